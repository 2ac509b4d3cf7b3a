"""Adventures, and moving a table from one scene to the next."""

from collections import deque
from dataclasses import replace

from world import atlas, company, items, movement, names, npcs, sheets, timers
from world.act import Act, Happening, Refusal, new_id
from world.events import Narration, SceneBegan, Tone
from world.files.schema import AdventureEntry, Effects, SceneEntry
from world.live import Fight, Floor, Presence, Timer
from world.records import Character, Item, Npc, Place, Table
from world.timers import Kind

END = "end:"
GM_CHECK_SECONDS = 30
RETAKE_VOTE_SECONDS = 60


def way_of(effects: Effects) -> str:
    return effects.scene or (END + effects.end if effects.end is not None else "")


def ways(act: Act, table: Table) -> list[str]:
    """The ways on from the written scene, those that are ready first."""
    adventure = act.definitions.adventures.get(table.adventure)
    scene = adventure.scenes.get(table.scene) if adventure else None
    if adventure is None or scene is None:
        return []
    written = sorted(scene.triggers, key=lambda trigger: trigger.when == "out")
    found = [way for way in (*table.ready, *map(way_of, written)) if way]
    order = [*adventure.scenes, END]
    return list(dict.fromkeys(found)) or [order[order.index(table.scene) + 1]]


def way_name(act: Act, table: Table, way: str) -> str:
    if way.startswith(END):
        return "the ending"
    return f"{way} ({act.definitions.adventures[table.adventure].scenes[way].name})"


def summary(act: Act, table: Table) -> list[tuple[str, str]]:
    """What a GM needs to know about the scene."""
    adventure, scene = act.definitions.adventures.get(table.adventure), atlas.scene(act, table)
    if scene and adventure:
        rows = [("Scene", f"{table.scene} ({scene.name}), of {adventure.name}")]
        rows += [("Notes", scene.notes)] if scene.notes else []
    else:
        rows = [("Scene", table.improvised_name or "none: start an adventure, or scene new TITLE")]
    onward = [
        way_name(act, table, way) + (" READY" if way in table.ready else "")
        for way in ways(act, table)
    ]
    return rows + ([("Ways on", "; ".join(dict.fromkeys(onward)))] if onward else [])


def start(act: Act, table: Table, key: str) -> None:
    adventure = act.definitions.adventures[key]
    act.show_table(table.id, f"Quiet on set for {adventure.name}.", Tone.GOOD)
    table = replace(table, adventure=key, flags=frozenset())
    for character in company.party(act, table):
        act.did(character, "adventure")
    begin(act, table, next(iter(adventure.scenes)))


def offer(act: Act, table: Table, way: str) -> None:
    """Take a way on or, if there is a GM, leave the choice to the GM."""
    adventure = act.definitions.adventures.get(table.adventure)
    if adventure is None or not (way.startswith(END) or way in adventure.scenes):
        return
    place = Place(table.id, "")
    gm = company.game_master(act, place)
    if gm is None:
        take(act, table, way)
    elif way not in table.ready:
        act.store.put(replace(table, ready=(*table.ready, way)))
        command = "scene next" if not table.ready or way.startswith(END) else f"scene {way}"
        text = f"A way on is ready: {way_name(act, table, way)}. `{command}` takes it."
        act.tell(gm.id, text, Tone.BACKSTAGE)
        watch_for_gm(act, table.id)


def watch_for_gm(act: Act, id: str) -> None:
    if act.store.need(Table, id).ready:
        timers.ensure(act, Kind.WAY_ON, id, Place(id, ""), GM_CHECK_SECONDS)


def check_on_gm(act: Act, id: str) -> None:
    """A way on does not wait for a GM who has gone."""
    table = act.store.get(Table, id)
    if table and table.ready and company.party(act, table):
        if company.game_master(act, Place(id, "")):
            watch_for_gm(act, id)
        else:
            take(act, table, table.ready[0])


def take(act: Act, table: Table, way: str) -> None:
    if way.startswith(END):
        finish(act, table, way.removeprefix(END))
    else:
        begin(act, table, way)


def begin(act: Act, table: Table, key: str) -> None:
    _change(act, replace(table, scene=key, improvised_name="", improvised_text=""))


def improvise(act: Act, table: Table, name: str, text: str) -> None:
    # A room's description may mark commands, which a player's text must not.
    text = text.replace("`", "'") or "The GM sets the scene."
    _change(
        act, replace(table, improvised_name=names.checked_name(name, "title"), improvised_text=text)
    )


def finish(act: Act, table: Table, text: str) -> None:
    actor = next(iter(company.party(act, table)), None)
    act.show_table(table.id, SceneBegan("The End", names.fill(act, text, actor)))
    over = replace(table, adventure="", scene="", improvised_name="", improvised_text="")
    _change(act, replace(over, flags=frozenset()))
    act.show_table(table.id, "`adventures` lists others; `table leave` goes back out.", Tone.HINT)


def _change(act: Act, table: Table) -> None:
    number = table.scene_number + 1
    _stage(act, replace(table, scene_number=number, take=0, entry_flags=table.flags))


def retake(act: Act, table: Table) -> None:
    act.show_table(table.id, "Cut! From the top, with everything as it was.", Tone.GOOD)
    _stage(act, replace(table, take=table.take + 1, flags=table.entry_flags))


def ask_for_retake(act: Act, character: Character) -> None:
    table = act.table(character.place)
    if table is None or not atlas.in_scene(table) or character.watching:
        raise Refusal("Only those playing a scene can retake it.")
    if company.has_gm_powers(act, character):
        act.undoable(character.place, "retake")
        retake(act, table)
        return
    if gm := company.game_master(act, character.place):
        act.show_table(table.id, f"{character.name} asks the GM for a retake.")
        act.tell(gm.id, "`retake` grants it.", Tone.BACKSTAGE)
        return
    timers.start(act, Kind.WANTS_RETAKE, character.id, character.place, RETAKE_VOTE_SECONDS)
    active = [each for each in company.party(act, table) if company.attentive(act, each.id)]
    if rest := [
        each.name for each in active if not timers.running(act, Kind.WANTS_RETAKE, each.id)
    ]:
        text = (
            f"{character.name} asks for a retake. It needs `retake` from {names.listed(rest)} too."
        )
        act.show_table(table.id, text)
    else:
        retake(act, table)


def _stage(act: Act, table: Table) -> None:
    """Strike the old set, build the new one, and put everybody on it."""
    table = act.store.put(replace(table, spent=frozenset(), ready=()))
    first = Place(table.id, atlas.rooms_of(act, table)[0])
    _strike(act, table, first)
    adventure, scene = act.definitions.adventures.get(table.adventure), atlas.scene(act, table)
    if adventure and scene:
        _dress(act, table, adventure, scene, first)
    elif table.improvised_name:
        act.show_table(table.id, SceneBegan(table.improvised_name, ""))
    for character in company.characters_at(act, table.id):
        catch_up(act, character, table)
    for character in company.characters_at(act, table.id):
        movement.look_round(act, character)
    if scene:
        if scene.notes and (gm := company.game_master(act, first)):
            act.tell(gm.id, f"Notes: {scene.notes}", Tone.BACKSTAGE)
        lead = next((each.id for each in company.party(act, table)), "")
        act.happenings += [Happening("start", first, lead), Happening("enter", first, lead)]


def _strike(act: Act, table: Table, first: Place) -> None:
    store = act.store
    # What was about to happen belongs to the old scene.
    act.happenings = deque(
        each for each in act.happenings if each.place.scope != table.id or each.when == "deed"
    )
    for kind in (Fight, Floor, Timer):
        for id in store.ids(kind, "scope", table.id):
            store.delete(kind, id)
    for npc in store.find(Npc, "scope", table.id):
        npcs.remove(act, npc, for_good=True)
    green_room = Place(table.id, atlas.TABLE_ROOM)
    for item in store.find(Item, "scope", table.id):
        if table.take and item.entered_with:
            _hand_back(act, item, first)
        elif item.place == green_room:
            continue
        elif table.take or item.for_scene or item.place == Place(table.id, items.SPENT):
            store.delete(Item, item.id)
        else:  # left behind, so it goes to lost property
            store.put(replace(item, place=green_room, entered_with=""))


def _hand_back(act: Act, item: Item, first: Place) -> None:
    owner = act.store.get(Character, item.entered_with)
    if owner and owner.scope == first.scope:
        act.store.put(replace(item, holder=owner.id, place=None))
    else:
        act.store.put(replace(item, holder="", place=first))


def _dress(
    act: Act, table: Table, adventure: AdventureEntry, scene: SceneEntry, first: Place
) -> None:
    lead = next(iter(company.party(act, table)), None)
    title = f"{adventure.name}: {scene.name}" + (f" (take {table.take + 1})" if table.take else "")
    act.show_table(table.id, SceneBegan(title, names.fill(act, scene.text, lead)))
    for room in scene.rooms:
        npcs.furnish(act, Place(table.id, room))
    for placement in scene.cast:
        npcs.place_cast(act, first, placement)
    for prop in scene.props:
        if entry := atlas.item_entry(act, prop.item):
            place = Place(table.id, prop.room or first.room)
            made = Item(
                id=new_id(), definition=prop.item, name=entry.name, place=place, for_scene=True
            )
            act.store.put(made)


def catch_up(act: Act, character: Character, table: Table) -> Character:
    """Bring one character into the table's present: at a change of scene, or on coming back."""
    first = Place(table.id, atlas.rooms_of(act, table)[0])
    if character.scene_number != table.scene_number:
        for item in items.carried(act, character):
            if item.for_scene:
                act.store.delete(Item, item.id)
                act.tell(
                    character.id, f"{names.capital(names.the(item.name))} stays with its scene."
                )
            else:
                act.store.put(replace(item, entered_with=character.id))
        sheets.get_up(act, character.id)
        character = act.character(character.id)
        character = replace(character, entry_sheet=character.sheet)
    elif character.take != table.take:
        for item in items.carried(act, character):
            if item.entered_with:
                _hand_back(act, item, first)
            else:
                act.store.delete(Item, item.id)
        character = replace(character, sheet=character.entry_sheet or character.sheet)
    else:
        return character
    caught_up = replace(character, scene_number=table.scene_number, take=table.take)
    return act.store.put(replace(caught_up, place=first, came_from=""))


def party_is_out(act: Act, table: Table) -> bool:
    party = [each for each in company.party(act, table) if act.store.need(Presence, each.id).linked]
    return atlas.in_scene(table) and bool(party) and not any(map(company.standing, party))


def after_wipe_out(act: Act, table: Table) -> None:
    """For a party that is out, in a scene that has no way on from that."""
    if gm := company.game_master(act, Place(table.id, "")):
        act.tell(gm.id, "The whole party is out. `retake`, or move the `scene` on.", Tone.BACKSTAGE)
    else:
        act.show_table(table.id, Narration("The whole party is out. The director sighs."))
        retake(act, table)
