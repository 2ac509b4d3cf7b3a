"""Building the public world from inside it. What is built lies over the files."""

import re
from collections.abc import Mapping
from typing import Any

from world.cast import spawning
from world.content.overlay import overlaid
from world.content.problems import BrokenWorld
from world.content.schema import ItemEntry, NpcEntry
from world.kernel.action import Act, Refusal, View
from world.kernel.records import PUBLIC, Place
from world.places import atlas
from world.places.records import Built
from world.story import repair
from world.words import names

_PAIRS = (
    ("north", "south"),
    ("east", "west"),
    ("northeast", "southwest"),
    ("northwest", "southeast"),
    ("up", "down"),
    ("in", "out"),
)
OPPOSITE = {**dict(_PAIRS), **{second: first for first, second in _PAIRS}}
BARE = "Bare boards and wet paint."
MOST_COPIES = 20  # in one placement, as in a file


def _alter(act: Act, section: str, key: str, fields: Mapping[str, Any]) -> None:
    built = act.store.get(Built, id := f"{section}/{key}")
    merged = {**(built.fields if built else {}), **fields}
    if built and "exits" in fields:
        merged["exits"] = {**built.fields.get("exits", {}), **fields["exits"]}
    altered = Built(id=id, section=section, key=key, fields=merged)
    try:
        overlaid(getattr(act.definitions, section).get(key), altered)
    except BrokenWorld as broken:
        raise Refusal(
            f"That cannot be built: {broken.problems[0].what}. {broken.problems[0].suggestion}"
        ) from None
    act.store.put(altered)


def _new_key(view: View, section: str, name: str) -> str:
    stem = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-") or section.removesuffix("s")
    taken = {*atlas.keys(view, PUBLIC, section), atlas.TABLE_ROOM, atlas.IMPROVISED_ROOM}
    numbered = (f"{stem}-{number}" for number in range(2, len(taken) + 3))
    return stem if stem not in taken else next(key for key in numbered if key not in taken)


def link(act: Act, here: Place, name: str, to: str) -> str:
    """Returns the name of the way back, if one could be made."""
    if name in atlas.exits(act, here):
        raise Refusal(f"There is an exit {name} already. `unlink {name}` first.")
    _alter(act, "rooms", here.room, {"exits": {name: {"to": to}}})
    back = OPPOSITE.get(name, "out")
    if back in atlas.exits(act, Place(PUBLIC, to)):
        return ""
    _alter(act, "rooms", to, {"exits": {back: {"to": here.room}}})
    return back


def unlink(act: Act, here: Place, name: str) -> None:
    _alter(act, "rooms", here.room, {"exits": {name: None}})


def dig(act: Act, here: Place, exit_name: str, room_name: str) -> tuple[str, str]:
    name = names.checked_name(room_name, "room name")
    key = _new_key(act, "rooms", name)
    _alter(act, "rooms", key, {"name": name, "description": BARE})
    return key, link(act, here, exit_name, key)


def alter_room(act: Act, here: Place, **fields: Any) -> None:
    _alter(act, "rooms", here.room, fields)


def describe(act: Act, section: str, key: str, text: str) -> None:
    _alter(act, section, key, {"description": text})
    repair.everything(act)


def _define(act: Act, section: str, entry: NpcEntry | ItemEntry) -> str:
    key = _new_key(act, section, entry.name)
    _alter(act, section, key, entry.model_dump(mode="json", exclude_defaults=True))
    return key


def _set_residents(act: Act, here: Place, placements: list[dict[str, Any]]) -> None:
    _alter(act, "rooms", here.room, {"npcs": placements})
    repair.everything(act)
    spawning.furnish(act, here)


def _placements(view: View, here: Place) -> list[dict[str, Any]]:
    return [each.model_dump(exclude_defaults=True) for each in atlas.room(view, here).npcs]


def place_npc(act: Act, here: Place, key: str, entry: NpcEntry, count: int, bars: str) -> None:
    if count > MOST_COPIES:
        raise Refusal(f"You can place {MOST_COPIES} at a time.")
    spawning.check_room_for(act, here, count)
    if entry != atlas.npc_entry(act, PUBLIC, key):  # made up, or altered from the files' own
        key = _define(act, "npcs", entry)
    if bars:
        barred = {"to": atlas.exits(act, here)[bars].to, "barred_by": key}
        _alter(act, "rooms", here.room, {"exits": {bars: barred}})
    _set_residents(act, here, [*_placements(act, here), {"npc": key, "count": count}])


def unplace_npc(act: Act, here: Place, key: str) -> None:
    exits = atlas.exits(act, here).items()
    if freed := {name: {"to": way.to} for name, way in exits if way.barred_by == key}:
        _alter(act, "rooms", here.room, {"exits": freed})
    _set_residents(act, here, [each for each in _placements(act, here) if each["npc"] != key])


def place_item(act: Act, here: Place, key: str, entry: ItemEntry) -> None:
    key = key or _define(act, "items", entry)
    _alter(
        act, "rooms", here.room, {"items": list(dict.fromkeys((*atlas.room(act, here).items, key)))}
    )


def unplace_item(act: Act, here: Place, key: str) -> None:
    _alter(act, "rooms", here.room, {"items": [k for k in atlas.room(act, here).items if k != key]})
