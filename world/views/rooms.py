"""Rooms, and what is in them."""

from collections import Counter
from itertools import compress

from rules.npc import Attack
from world import atlas, company, items, names, npcs
from world.act import Act
from world.events import ExitSeen, RoomSeen, Seen
from world.fights import roster
from world.games import game_of
from world.records import Character, Npc, Place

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


def exits_seen(act: Act, place: Place) -> tuple[ExitSeen, ...]:
    seen = []
    for name, way in atlas.exits(act, place).items():
        beyond = atlas.room(act, Place(place.scope, way.to))
        bars = [names.label(act, npc) for npc in npcs.barring(act, place, name, way)]
        bar = names.listed(bars) if bars else ""
        seen.append(ExitSeen(name, beyond.name, bar, beyond.warning is not None))
    return tuple(seen)


def npc_note(act: Act, npc: Npc) -> str:
    if not npc.standing:
        return "given way" if npc.gave_way else "down"
    stat = npc.stat
    value = f"{stat.value}" if stat.value == stat.maximum else f"{stat.value} of {stat.maximum}"
    mood = ", fighting" if roster.fighter(act, npc) else ", hostile" if npc.hostile else ""
    return f"{stat.name} {value}{mood}"


def character_note(act: Act, character: Character) -> str:
    table, game = act.table(character.place), game_of(character)
    holds = (
        table and table.gm == character.account,
        character.watching,
        roster.fighter(act, character),
        not company.linked(act, character.id),
    )
    notes = compress(("GM", "watching", "fighting", "link lost"), holds)
    states = [each.name for each in game.conditions(character.sheet) if each.onset]
    return ", ".join([game.summary(character.sheet), *notes, *states])


def contents(act: Act, viewer: Character, place: Place) -> tuple[Seen, ...]:
    others = [each for each in company.characters_in(act, place) if each.id != viewer.id]
    seen = [Seen(c.name, "character", character_note(act, c)) for c in others[:MOST_NAMED]]
    if len(others) > MOST_NAMED:
        seen.append(Seen(f"{len(others) - MOST_NAMED} others", "character"))
    for npc in company.npcs_in(act, place):
        kind = "object" if npc.attack is Attack.NONE else "npc"
        seen.append(Seen(names.label(act, npc), kind, npc_note(act, npc)))
    seen += [Seen(entry.name, "item", "plenty") for entry in items.supplies(act, place).values()]
    if lying := [item.name for item in items.lying(act, place)]:
        seen += [Seen(name, "item", f"{n}" if n > 1 else "") for name, n in Counter(lying).items()]
    return tuple(seen)


def room_seen(act: Act, viewer: Character, place: Place, *, walked_in: bool = False) -> RoomSeen:
    room, table = atlas.room(act, place), act.table(place)
    return RoomSeen(
        id=place.id,
        name=room.name,
        area=table.name if table else "",
        description=room.description,
        warning=room.warning or "",
        shop=room.shop,
        contents=contents(act, viewer, place),
        exits=exits_seen(act, place),
        walked_in=walked_in,
    )
