"""The Point of a scene, which a party can agree to defeat in place of playing it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rules import point as rules
from world.cast import sheets, spawning
from world.content.entries import HIGHEST_STAT
from world.content.schema import NpcEntry, PointEntry
from world.games import game_of
from world.games.plug import Shift
from world.kernel import timers
from world.kernel.action import Act, Happening, Refusal, View, new_id
from world.kernel.events import Narration, Tone
from world.kernel.news import Finished
from world.kernel.records import THE_POINT, Character, Npc, PlayState, Table
from world.kernel.timers import TimerKind
from world.places import atlas, flavour, house
from world.presence import attendance
from world.story import scenes, script, triggers
from world.turns import combatants
from world.words import names

NAME = "the Point"
TERMS = (
    "Beat it, and the scene gives up. That costs everyone half of their highest number, and a "
    "point of Oneness. `fight the point` asks the party."
)
AGREED_TIMER = TimerKind("fights the point")
AGREEING_SECONDS = 60
_DESCRIPTION = "It is what this scene is for. It has been here all along, going over your head."
_GIVES_UP = (
    "The scene looks round for a reason to go on, and cannot find one.",
    "Two stagehands carry off the rest of the scene, still in its wrapping.",
    "A caption reads LATER. It sounds hurt.",
    "Somewhere, a writer puts down a pen and takes up bees.",
    "The cast hand over everything that they were going to say, on a single sheet.",
    "The projectionist skips a reel. Nobody has the heart to tell him that it was the good one.",
)


@dataclass(frozen=True, slots=True, kw_only=True)
class MissedPoint(PlayState):
    """The latest scene whose Point a table defeated. Its id is the table's."""

    scene_number: int

    @property
    def scope(self) -> str:
        return self.id


def was_defeated(view: View, story: Finished) -> bool:
    missed, table = view.store.get(MissedPoint, story.table), view.store.need(Table, story.table)
    return missed is not None and missed.scene_number >= table.scene_number - story.scenes


def _entry(view: View, table: Table) -> PointEntry:
    scene = atlas.scene(view, table)
    return scene.point if scene else PointEntry()


def _table_of(view: View, character: Character) -> Table:
    """Whose Point is there to be fought."""
    table = view.table(character.place)
    if table is None or not atlas.in_scene(table):
        raise Refusal("There is no Point here. Only a scene has one: `adventures` lists some.")
    if not house.value(view, table.id, house.POINT):
        raise Refusal("This table's house rules protect the Point. `hint` has a next step.")
    if reason := _entry(view, table).protected:
        raise Refusal(reason)
    if script.due(table):
        raise Refusal("This scene has made its Point already, and is only waiting for the GM.")
    if there := next(iter(_on_set(view, table)), None):
        raise Refusal(f"The Point is being fought in {atlas.room(view, there.place).name}.")
    return table


def _on_set(view: View, table: Table) -> list[Npc]:
    cast = view.store.find(Npc, "scope", table.id)
    return [npc for npc in cast if npc.definition == THE_POINT and npc.standing]


def _made(view: View, table: Table, character: Character) -> Npc:
    written, party = _entry(view, table), attendance.party(view, table)
    value = rules.pointness(written.value, len(party)) + spawning.toughening_for(party)
    entry = NpcEntry(
        name=NAME,
        stat=rules.STAT,
        value=min(value, HIGHEST_STAT),
        description=written.description or _DESCRIPTION,
    )
    return spawning.from_entry(new_id(view.now), THE_POINT, entry, character.place, 1)


@contextmanager
def imagined(act: Act, character: Character) -> Iterator[Npc]:
    """As it would be if they fought it now, for working out odds. Nothing is stored."""
    npc = _made(act, _table_of(act, character), character)
    act.store.admit([npc])
    try:
        yield npc
    finally:
        act.store.evict([npc])


def challenge(act: Act, character: Character) -> Npc | None:
    """The Point, once all of the party who are paying attention have asked for it."""
    table, place = _table_of(act, character), character.place
    party = attendance.party(act, table)
    if character not in party:
        raise Refusal("Only those playing a scene can fight its Point.")
    timers.start(act, AGREED_TIMER, character.id, place, AGREEING_SECONDS)
    if rest := [
        each.name
        for each in party
        if attendance.attentive(act, each.id) and not timers.running(act, AGREED_TIMER, each.id)
    ]:
        act.show_table(
            table.id,
            f"{character.name} wants to skip this scene by defeating its Point, at a price "
            f"(`odds the point`). It needs `fight the point` from {names.listed(rest)} too.",
        )
        return None
    spawning.check_room_for(act, place, 1)
    for each in party:
        timers.cancel(act, AGREED_TIMER, each.id)
    act.undoable(place, "the Point's arrival")
    npc = act.store.put(_made(act, table, character))
    text = f"The Point of the scene is dragged into the open ({npc.stat.name} {npc.stat.value})."
    act.show_table(table.id, f"{text} Beat it, and the scene gives up, at a price.", Tone.BAD)
    combatants.join(act, npc)
    for each in attendance.players_in(act, place):
        if attendance.standing(each) and attendance.attentive(act, each.id):
            combatants.join(act, each)
    return npc


def _pay(act: Act, character: Character) -> None:
    game, sheet = game_of(character), character.sheet
    best = max((g for g in game.gauges(sheet) if g.maximum), key=lambda gauge: gauge.value)
    halved = game.with_gauge(sheet, best.name, rules.after_the_price(best.value))
    sheets.shift(act, character, Shift(halved, best.name, "pointlessness"))
    sheets.reward(act, act.character(character.id), -1, "pointlessness", to_start=False)


def defeated(act: Act, happening: Happening) -> None:
    """The scene's own triggers on `point` come first, and may choose the way on."""
    table = act.table(happening.place)
    if table is None:
        return
    act.store.put(MissedPoint(id=table.id, scene_number=table.scene_number))
    for character in attendance.party(act, table):
        _pay(act, character)
    happening = happening._replace(npc=None)
    if not any(each.narrate for each in triggers.awaiting(act, happening)):
        act.show_table(table.id, Narration(flavour.freshest(act, happening.place, _GIVES_UP)))
    triggers.fire(act, happening)
    now = act.store.need(Table, table.id)
    if (now.scene_number, now.take, now.ready) != (table.scene_number, table.take, table.ready):
        return
    scenes.offer(act, now, next(iter(script.ways(act, now)), ""))
    gm = attendance.in_the_chair(act, now)
    if gm and not now.adventure:
        act.tell(gm.id, "Your scene has given up: `scene new` or `scene end`.", Tone.BACKSTAGE)
