"""Moving a table from one scene to the next, or back to the top of this one."""

from collections import deque
from dataclasses import replace

from world.cast import npcs, spawning
from world.content.schema import AdventureEntry, SceneEntry, WorldFile
from world.exploring import movement
from world.kernel import timers
from world.kernel.action import Act, Happening, Refusal, View, new_id
from world.kernel.events import Envelope, Event, Narration, Tone
from world.kernel.news import Ended, Staged
from world.kernel.records import Character, Npc, Place, Table
from world.kernel.timers import Timer
from world.places import atlas, drawing
from world.places.records import Luck, Origin, Sketch
from world.presence import attendance
from world.sights.events import RoomSeen
from world.story import (
    belongings,
    catching_up,
    clocks,
    intervals,
    script,
    sketching,
    spent_triggers,
    timing,
)
from world.story.deadlines import WANTS_RETAKE_TIMER, WAY_ON_TIMER
from world.story.events import SceneBegan
from world.story.records import Clocks, OpenChoice
from world.story.script import END
from world.things import items
from world.things.records import Item
from world.turns.records import DiceTray, Fight
from world.words import names

GM_CHECK_SECONDS = 30
RETAKE_VOTE_SECONDS = 60


def _gm_of(view: View, table: Table) -> Character | None:
    return attendance.game_master(view, Place(table.id, ""))


def start(
    act: Act,
    table: Table,
    key: str,
    own: WorldFile | str | None = None,
    origin: Origin | None = None,
    scene: str = "",
) -> None:
    """An adventure from the files, which the table then follows, or from `own`, which it keeps."""
    atlas.pin(act, table, own, origin)
    adventure = atlas.adventure(act, replace(table, adventure=key))
    if adventure is None:
        raise Refusal(
            "That adventure has just left the world's files. `adventures` lists the rest."
        )
    if scene and not (scene := script.scene_like(adventure, scene)):
        raise Refusal(
            f"That is not one of its scenes' ids: {names.listed(adventure.scenes, 'or')}."
        )
    _forget_the_story(act, table)
    act.show_table(table.id, f"Quiet on set for {names.stopped(adventure.name)}", Tone.GOOD)
    table = replace(table, adventure=key, flags=frozenset())
    intervals.end(act, table)  # a story that the players begin is their own
    for character in attendance.party(act, table):
        act.did(character, "adventure")
    begin(act, table, scene or next(iter(adventure.scenes)), opening=True)


def change_version(act: Act, table: Table, key: str, own: str, origin: Origin) -> None:
    """To one that has the scene being played."""
    atlas.pin(act, table, own, origin)
    which = f"version {origin.version}" if origin.version else "the latest draft"
    act.show_table(table.id, f"New pages! The table moves to {which}.", Tone.GOOD)
    if table.improvised_name:
        act.store.put(replace(table, adventure=key))
    else:
        retake(act, replace(table, adventure=key))


def _forget_the_story(act: Act, table: Table) -> None:
    act.store.delete(Clocks, table.id)
    drawing.forget(act, table)


def offer(act: Act, table: Table, way: str) -> None:
    """Take a way on or, if there is a GM, leave the choice to the GM."""
    adventure = atlas.adventure(act, table)
    if adventure is None or not script.leads_somewhere(adventure, way):
        return
    gm = _gm_of(act, table)
    if gm is None and not intervals.is_on(act, table):
        _take_unasked(act, table, way)
    elif way not in table.ready:
        act.store.put(replace(table, ready=(*table.ready, way)))
        if gm:
            command = script.command_for(act, table, way) if table.ready else "scene next"
            text = f"A way on is ready: {script.way_name(act, table, way)}. `{command}` takes it."
            act.tell(gm.id, text, Tone.BACKSTAGE)
        else:
            act.show_table(table.id, intervals.NOTICE, Tone.HINT)
        watch_for_gm(act, table.id)


def withdraw_for_clock(act: Act, table: Table, key: str) -> None:
    """A clock that is no longer full takes back the ways on that it alone made ready."""
    scene = atlas.scene(act, table)
    triggers = scene.triggers if scene else ()
    fired = {
        at: each
        for at, each in enumerate(triggers)
        if not each.once or spent_triggers.has_fired(table.spent, triggers, at)
    }
    its = [at for at, each in fired.items() if each.when == "full" and each.clock in (key, None)]
    others = (effects for at in fired if at not in its for effects in fired[at].unfolded())
    withdrawn = set(table.ready).difference(map(script.way_of, others))
    for at in its:
        if (way := script.way_of(fired[at])) in withdrawn:
            ready = tuple(each for each in table.ready if each != way)
            spent = spent_triggers.rearmed(table.spent, triggers, at)
            table = act.store.put(replace(table, ready=ready, spent=spent))
            if gm := _gm_of(act, table):
                text = f"That way on is no longer ready: {script.way_name(act, table, way)}."
                act.tell(gm.id, text, Tone.BACKSTAGE)


def _for_the_gm_to_undo(act: Act, table: Table, label: str) -> None:
    """Or `undo` would reach past it, to a step of a scene that is no longer there.

    The step takes in whatever a player did to cause it, such as walking out, so that it can be
    done again. A deadline stays passed, or it would only fall a second time.
    """
    if act.marks:
        return
    act.undoable(Place(table.id, ""), label)
    first = act.store.log[0].before if act.store.log else None
    if not (isinstance(first, Timer) and first.due is not None and first.due <= act.now):
        act.marks[0] = act.marks[0]._replace(at=0)


def _take_unasked(act: Act, table: Table, way: str) -> None:
    _for_the_gm_to_undo(act, table, "the ending" if way.startswith(END) else "the change of scene")
    take(act, table, way)


def go_on_without_the_gm(act: Act, table: Table, character: Character) -> None:
    if character.watching:
        raise Refusal("That is up to those who are playing.")
    intervals.end(act, table)
    text = f"{character.name} plays on without the GM, so the world runs itself."
    act.show_table(table.id, text, Tone.HINT)
    check_on_gm(act, table.id)


def _nobody_stands(view: View, table: Table, party: list[Character]) -> bool:
    return atlas.in_scene(table) and bool(party) and not any(map(attendance.standing, party))


def party_is_out(view: View, table: Table) -> bool:
    """Of those who are connected."""
    party = [each for each in attendance.party(view, table) if attendance.linked(view, each.id)]
    return _nobody_stands(view, table, party)


def after_wipe_out(act: Act, table: Table) -> None:
    """For a party that is out, in a scene that has no way on from that."""
    if gm := _gm_of(act, table):
        act.tell(gm.id, "The whole party is out. `retake`, or move the `scene` on.", Tone.BACKSTAGE)
        watch_for_gm(act, table.id)
    else:
        act.show_table(table.id, Narration("The whole party is out. The director sighs."))
        _for_the_gm_to_undo(act, table, "the retake")
        retake(act, table)


def _is_held_up(view: View, table: Table) -> bool:
    party = attendance.party(view, table)
    return bool(party and script.due(table)) or _nobody_stands(view, table, party)


def watch_for_gm(act: Act, id: str) -> None:
    """If the story cannot go on by itself, see shortly whether there is a GM to move it."""
    if _is_held_up(act, act.store.need(Table, id)):
        timers.ensure(act, WAY_ON_TIMER, id, Place(id, ""), GM_CHECK_SECONDS)


def check_on_gm(act: Act, id: str) -> None:
    table = act.store.get(Table, id)
    if table is None or not _is_held_up(act, table):
        return
    if _gm_of(act, table) or (script.due(table) and intervals.is_on(act, table)):
        watch_for_gm(act, id)
    elif script.due(table):
        _take_unasked(act, table, table.ready[0])
    else:
        lead = attendance.party(act, table)[0]
        act.happenings.append(Happening("down", lead.place, lead.id))


def take(act: Act, table: Table, way: str) -> None:
    if way.startswith(END):
        finish(act, table, drawing.text(act, table.id, script.as_written(act, table, way)))
    else:
        begin(act, table, way)


def begin(act: Act, table: Table, key: str, *, opening: bool = False) -> None:
    _change(act, replace(table, scene=key, improvised_name="", improvised_text=""), opening)


def improvise(act: Act, table: Table, name: str, text: str) -> None:
    title = names.checked_name(name, "title")
    setting = text or "The GM sets the scene."
    _change(act, replace(table, improvised_name=title, improvised_text=setting))
    if text:  # everyone has read it as the room's description, so this is for the transcript
        act.events.append(Envelope(Narration(text, by_gm=True), (), table.id, act.step))


def go_back(act: Act, table: Table, sketch: Sketch) -> None:
    """To a made-up scene, as it was left."""
    act.store.put(replace(sketch, scene_number=table.scene_number + 1))
    text = sketch.rooms[atlas.IMPROVISED_ROOM].description
    _change(act, replace(table, improvised_name=sketch.name, improvised_text=text))


def finish(act: Act, table: Table, text: str, last_words: str = "") -> None:
    """`text` is the script's ending, and `last_words` are a GM's own."""
    actor = next(iter(attendance.party(act, table)), None)
    text, played = names.fill(act, text, actor), atlas.adventure(act, table)
    act.show_table(table.id, SceneBegan("The End", text))
    if played or not table.adventure:  # or else it has been cut from the files
        name = played.name if played else table.improvised_name
        act.news.append(Ended(table.id, table.adventure, name, last_words or text))
    if last_words:
        act.show_table(table.id, Narration(last_words, by_gm=True))
    _forget_the_story(act, table)
    sketching.put_away(act, table, last_words or text or "The End")
    over = replace(table, adventure="", scene="", improvised_name="", improvised_text="")
    _change(act, replace(over, flags=frozenset()))
    act.show_table(table.id, "`adventures` lists others; `table leave` goes back out.", Tone.HINT)


def _change(act: Act, table: Table, opening: bool = False) -> None:
    sketching.put_away(act, act.store.need(Table, table.id))
    number = table.scene_number + 1
    _stage(act, replace(table, scene_number=number, take=0, entry_flags=table.flags), opening)


def retake(act: Act, table: Table) -> None:
    act.show_table(table.id, "Cut! From the top, with everything as it was.", Tone.GOOD)
    drawing.return_cards(act, table)
    table = replace(table, take=table.take + 1, flags=table.entry_flags)
    catching_up.note_retake(act, table)
    _stage(act, table)


def ask_for_retake(act: Act, character: Character) -> None:
    table = act.table(character.place)
    if table is None or not atlas.in_scene(table):
        chaired = table and attendance.has_gm_powers(act, character)
        way = "`undo` takes back an ending." if chaired else "`adventures` lists what to start."
        raise Refusal(f"No scene is being played, so there is none to retake. {way}")
    if character.watching:
        raise Refusal("Only those playing a scene can retake it.")
    if attendance.has_gm_powers(act, character):
        act.undoable(character.place, "the retake")
        retake(act, table)
    elif gm := _gm_of(act, table):
        act.show_table(table.id, f"{character.name} asks the GM for a retake.")
        act.tell(gm.id, "`retake` grants it.", Tone.BACKSTAGE)
    elif table.gm and table.improvised_name:
        raise Refusal("The GM made this scene up, and a retake would lose its cast. Wait for them.")
    else:
        _vote_for_retake(act, table, character)


def _yet_to_ask(view: View, table: Table) -> list[str]:
    return [
        each.name
        for each in attendance.party(view, table)
        if attendance.attentive(view, each.id)
        and not timers.running(view, WANTS_RETAKE_TIMER, each.id)
    ]


def recount_retake(act: Act, table: Table) -> None:
    """After somebody has gone. It is not simply done, since that may have changed their minds."""
    party = attendance.party(act, table)
    asking = [each.id for each in party if timers.running(act, WANTS_RETAKE_TIMER, each.id)]
    if asking and not _yet_to_ask(act, table):
        act.tell(asking, "Nobody else has to agree now: `retake` once more does it.", Tone.HINT)


def _vote_for_retake(act: Act, table: Table, voter: Character) -> None:
    timers.start(act, WANTS_RETAKE_TIMER, voter.id, voter.place, RETAKE_VOTE_SECONDS)
    if rest := names.listed(_yet_to_ask(act, table)):
        act.show_table(
            table.id, f"{voter.name} asks for a retake. It needs `retake` from {rest} too."
        )
    else:
        act.undoable(voter.place, "the retake")
        retake(act, table)


def _stage(act: Act, table: Table, opening: bool = False) -> None:
    """Strike the old set, build the new one, and put everybody on it."""
    ready = table.ready if table.improvised_name else ()  # a made-up scene is only an interlude
    table = act.store.put(replace(table, spent=frozenset(), ready=ready))
    act.news.append(Staged(table.id, opening))
    # A room that was entered only to end the scene is not worth a look.
    act.events[:] = [each for each in act.events if not _is_view_of(each.event, table)]
    strike(act, table)
    belongings.clear_floors(act, table, opening=opening)
    clocks.set_for_take(act, table)
    act.store.put(Luck(id=table.id, seed=act.chance.getrandbits(32)))
    adventure, scene = atlas.adventure(act, table), atlas.scene(act, table)
    take = f" (take {table.take + 1})" if table.take else ""
    if adventure and scene:
        _dress(act, table, adventure, scene, take)
    elif table.improvised_name:
        act.show_table(table.id, SceneBegan(table.improvised_name + take, ""))
        sketching.dress(act, table)
    for character in attendance.characters_at(act, table.id):
        catching_up.catch_up(act, character, table)
    movement.all_look_round(act, attendance.characters_at(act, table.id))
    clocks.announce(act, table)
    timing.wind(act, table)
    if scene:
        if scene.notes and (gm := _gm_of(act, table)):
            act.tell(gm.id, f"Notes: {' '.join(scene.notes.split())}", Tone.BACKSTAGE)
        first = atlas.entrance(act, table)
        lead = next((each.id for each in attendance.party(act, table)), "")
        act.happenings += [Happening("start", first, lead), Happening("enter", first, lead)]


def _is_view_of(event: Event, table: Table) -> bool:
    return isinstance(event, RoomSeen) and event.id.startswith(Place(table.id, "").id)


def strike(act: Act, table: Table) -> None:
    """Clear away the cast, the fights, the open rolls and choices, and the deadlines."""
    # What was about to happen belongs to the old scene.
    act.happenings = deque(
        each for each in act.happenings if each.place.scope != table.id or each.when == "deed"
    )
    for kind in (Fight, DiceTray, OpenChoice):
        for id in act.store.ids(kind, "scope", table.id):
            act.store.delete(kind, id)
    for timer in act.store.find(Timer, "scope", table.id):
        if not timer.kind.steady:
            act.store.delete(Timer, timer.id)
    for npc in act.store.find(Npc, "scope", table.id):
        npcs.remove(act, npc, for_good=True)


def _dress(act: Act, table: Table, adventure: AdventureEntry, scene: SceneEntry, take: str) -> None:
    lead, first = next(iter(attendance.party(act, table)), None), atlas.entrance(act, table)
    title, text = f"{adventure.name}: {scene.name}{take}", drawing.text(act, table.id, scene.text)
    act.show_table(table.id, SceneBegan(title, names.fill(act, text, lead)))
    for room in scene.rooms:
        spawning.furnish(act, Place(table.id, room))
    for placement in scene.cast:
        spawning.place_cast(act, first, placement)
    for prop in scene.props:
        if entry := atlas.item_entry(act, table.id, prop.item):
            made = Item(
                id=new_id(act.now),
                definition=prop.item,
                name=entry.name,
                place=Place(table.id, prop.room or first.room),
                bound_to=items.table_of(act, table.id, prop.item),
                for_scene=True,
            )
            act.store.put(made)
