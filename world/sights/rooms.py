"""Rooms, and what is in them."""

from collections.abc import Iterator
from dataclasses import replace

from rules.npc import Attack
from world.cast import bosses, npcs
from world.games import game_of
from world.games.plug import stated
from world.kernel.action import Act, View
from world.kernel.records import Character, Npc, Place
from world.places import atlas, drawing
from world.presence import attendance
from world.sights.events import ExitSeen, RoomSeen, Seen
from world.things import items, piles
from world.turns import combatants
from world.words import names

COMPASS = {
    "north": (0, -1),
    "northeast": (1, -1),
    "east": (1, 0),
    "southeast": (1, 1),
    "south": (0, 1),
    "southwest": (-1, 1),
    "west": (-1, 0),
    "northwest": (-1, -1),
}
DIRECTIONS = (*COMPASS, "up", "down", "in", "out")
MOST_NAMED = 30  # characters in one room's description


def exits_seen(view: View, place: Place) -> tuple[ExitSeen, ...]:
    seen = []
    for name, way in atlas.exits(view, place).items():
        beyond = atlas.room(view, Place(place.scope, way.to))
        bars = [names.label(view, npc) for npc in npcs.barring(view, place, name, way)]
        bar = names.listed(bars) if bars else ""
        seen.append(ExitSeen(name, beyond.name, bar, beyond.warning is not None))
    return tuple(seen)


def npc_note(view: View, npc: Npc) -> str:
    if not npc.standing:
        return "given way" if npc.gave_way else "down"
    stat = npc.stat
    value = f"{stat.value}" if stat.value == stat.maximum else f"{stat.value} of {stat.maximum}"
    mood = ", fighting" if combatants.fighter(view, npc) else ", hostile" if npc.hostile else ""
    more = [stated(npc.test())] if npc.mook else []
    more += bosses.notes(view, npc) if npc.phases else []
    return ", ".join([f"{stat.name} {value}", *more]) + mood


def character_note(view: View, character: Character) -> str:
    table, game = view.table(character.place), game_of(character)
    note = game.summary(character.sheet)
    if table and table.gm == character.account:
        note += ", GM"
    if character.watching:
        note += ", watching"
    if combatants.fighter(view, character):
        note += ", fighting"
    if not attendance.linked(view, character.id):
        note += ", not back yet" if table and table.held else ", link lost"
    for condition in game.conditions(character.sheet):
        if condition.onset:
            note += f", {condition.name}"
    return note


def _person(view: View, character: Character) -> Seen:
    return Seen(character.name, "character", character_note(view, character))


def contents(view: View, viewer: Character, place: Place) -> tuple[Seen, ...]:
    others = [each for each in attendance.characters_in(view, place) if each.id != viewer.id]
    seen = [_person(view, each) for each in others[:MOST_NAMED]]
    if len(others) > MOST_NAMED:
        seen.append(Seen(f"{len(others) - MOST_NAMED} others", "character"))
    for npc in attendance.npcs_in(view, place):
        kind = "object" if npc.attack is Attack.NONE else "npc"
        seen.append(Seen(names.label(view, npc), kind, npc_note(view, npc)))
    seen += [Seen(entry.name, "item", "plenty") for entry in items.supplies(view, place).values()]
    if lying := items.lying(view, place):
        counts = piles.tally(lying).items()
        seen += [Seen(name, "item", f"{n}" if n > 1 else "") for name, n in counts]
    return tuple(seen)


def room_seen(act: Act, viewer: Character, place: Place, *, walked_in: bool = False) -> RoomSeen:
    room, table = atlas.room(act, place), act.table(place)
    return RoomSeen(
        id=place.id,
        name=room.name,
        area=table.name if table else "",
        description=drawing.text(act, place.scope, room.description),
        warning=room.warning or "",
        shop=room.shop,
        contents=contents(act, viewer, place),
        exits=exits_seen(act, place),
        walked_in=walked_in,
    )


def seen_on_arrival(
    act: Act, party: list[Character], place: Place
) -> Iterator[tuple[list[str], RoomSeen]]:
    """Who sees what, of a party that has come in together. The room is looked over only once."""
    named = attendance.characters_in(act, place)[: MOST_NAMED + 1]
    last_sees = room_seen(act, named[-1], place, walked_in=True)
    people = (*last_sees.contents[: len(named) - 1], _person(act, named[-1]))
    the_rest = last_sees.contents[len(named) - 1 :]
    waiting = dict.fromkeys(each.id for each in party)
    for at, viewer in enumerate(named[:-1]):
        if viewer.id in waiting:
            del waiting[viewer.id]
            others = (*people[:at], *people[at + 1 :], *the_rest)
            yield [viewer.id], replace(last_sees, contents=others)
    if waiting:
        yield list(waiting), last_sees
