"""Definitions as they stand now: the files, with what was built in the game laid over them."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from world.act import Act
from world.files.overlay import overlaid
from world.files.problems import BrokenWorld
from world.files.schema import Exit, ItemEntry, NpcEntry, RoomEntry, SceneEntry
from world.records import PUBLIC, Built, Place, Table

TABLE_ROOM = "table"
IMPROVISED_ROOM = "improvised"

_PLAIN_TABLE_ROOM = RoomEntry(
    name="The Table", description="A table, some chairs and a great many dice.", shop=True
)
# Stands in for a room deleted from the files, until whoever is there has been moved.
_NOWHERE = RoomEntry(name="Nowhere", description="The set has been struck. Type `home`.")

E = TypeVar("E", RoomEntry, NpcEntry, ItemEntry)


def _entry(act: Act, section: str, entries: Mapping[str, E], key: str) -> E | None:
    built = act.store.get(Built, f"{section}/{key}")
    entry = entries.get(key)
    if built is None:
        return entry
    known = act.setting.overlays.get(built.id)
    if known is None or known[0] is not built or known[1] is not entry:
        try:
            known = built, entry, overlaid(entry, built)
        except BrokenWorld:  # an alteration to an entry that has since left the files
            known = built, entry, entry
        act.setting.overlays[built.id] = known
    result: E | None = known[2]
    return result


def room_entry(act: Act, key: str) -> RoomEntry | None:
    return _entry(act, "rooms", act.definitions.rooms, key)


def npc_entry(act: Act, key: str) -> NpcEntry | None:
    return _entry(act, "npcs", act.definitions.npcs, key)


def item_entry(act: Act, key: str) -> ItemEntry | None:
    return _entry(act, "items", act.definitions.items, key)


def keys(act: Act, section: str) -> list[str]:
    built = [each.key for each in act.store.find(Built, "section", section)]
    return list(dict.fromkeys([*getattr(act.definitions, section), *built]))


def public_rooms(act: Act) -> dict[str, RoomEntry]:
    return {key: entry for key in keys(act, "rooms") if (entry := room_entry(act, key))}


def start(act: Act) -> Place:
    return Place(PUBLIC, act.definitions.world.start)


def scene(act: Act, table: Table | None) -> SceneEntry | None:
    """The written scene being played, if there is one."""
    if table is None or table.improvised_name:
        return None
    adventure = act.definitions.adventures.get(table.adventure)
    return adventure.scenes.get(table.scene) if adventure else None


def in_scene(table: Table | None) -> bool:
    return bool(table and (table.adventure or table.improvised_name))


def rooms_of(act: Act, table: Table) -> tuple[str, ...]:
    """Where people at this table can be. They start in the first."""
    if table.improvised_name:
        return (IMPROVISED_ROOM,)
    playing = scene(act, table)
    return playing.rooms if playing else (TABLE_ROOM,)


def entrance(act: Act, table: Table) -> Place:
    return Place(table.id, rooms_of(act, table)[0])


def nearest(act: Act, place: Place) -> Place:
    """The place itself or, if it has gone, where people start in its scope."""
    if exists(act, place):
        return place
    table = act.table(place)
    return entrance(act, table) if table else start(act)


def exists(act: Act, place: Place) -> bool:
    if place.scope == PUBLIC:
        return room_entry(act, place.room) is not None
    table = act.table(place)
    return table is not None and place.room in rooms_of(act, table)


def room(act: Act, place: Place) -> RoomEntry:
    if place.room == TABLE_ROOM:
        return room_entry(act, act.definitions.world.table_room or "") or _PLAIN_TABLE_ROOM
    if place.room == IMPROVISED_ROOM and (table := act.table(place)):
        return RoomEntry(name=table.improvised_name, description=table.improvised_text)
    return room_entry(act, place.room) or _NOWHERE


def exits(act: Act, place: Place) -> dict[str, Exit]:
    return {
        name: way
        for name, way in room(act, place).exits.items()
        if exists(act, Place(place.scope, way.to))
    }


class HouseRules(NamedTuple):
    strict_contests: bool
    reaction_window: float
    turn_limit: float


def house_rules(act: Act, place: Place) -> HouseRules:
    house, table = act.definitions.world.house, act.table(place)
    if table is None:
        return HouseRules(house.strict_contests, house.reaction_window, house.turn_limit)
    return HouseRules(
        house.strict_contests if table.strict_contests is None else table.strict_contests,
        table.reaction_window or house.reaction_window,
        table.turn_limit or house.table_turn_limit,
    )
