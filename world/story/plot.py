"""Which things an adventure both hands out and asks for, so that a party may need them to go on."""

from collections.abc import Iterator

from world.content.adventures import AdventureEntry, ItemEntry, Prop, RoomEntry, SceneEntry
from world.content.entries import Entry
from world.content.scripting import Conditional, Effects, Placement, Trigger
from world.kernel.action import View
from world.kernel.records import Table
from world.places import atlas
from world.things import items
from world.things.records import Item

_ONWARD = frozenset(("open", "flag", "tick", "give", "move", "scene", "end"))


def may_need(view: View, table: Table, item: Item) -> bool:
    if not item.definition or (adventure := atlas.adventure(view, table)) is None:
        return False
    known: tuple[object, set[str]] = view.memo.get("plot", (None, set()))
    if known[0] is not adventure:
        known = view.memo["plot"] = adventure, _needed(view, table.id, adventure)
    # A table's own id for something may be the public world's for something else.
    own = items.table_of(view, table.id, item.definition)
    return item.definition in known[1] and own in ("", item.bound_to)


def _needed(view: View, scope: str, adventure: AdventureEntry) -> set[str]:
    entries = list(_reached(view, scope, adventure))
    given = {key for each in entries for key in _handed_out(each)}
    asked = {key for each in entries for key in _asked_for(each)}
    return {key for key in given if key in asked or _acts(atlas.item_entry(view, scope, key))}


def _handed_out(entry: Entry) -> tuple[str, ...]:
    if isinstance(entry, Effects):
        return entry.give
    if isinstance(entry, RoomEntry):
        return entry.items
    return (entry.item,) if isinstance(entry, Prop) else ()


def _asked_for(entry: Entry) -> Iterator[str | None]:
    if isinstance(entry, Conditional):
        yield from entry.carrying
    if isinstance(entry, Trigger):
        yield from (entry.item, entry.on_item)


def _acts(item: ItemEntry | None) -> bool:
    """Whether its own entry can move a story on."""
    effects = (each for each in _within(item) if isinstance(each, Effects))
    return any(not each.model_fields_set.isdisjoint(_ONWARD) for each in effects)


def _within(value: object) -> Iterator[Entry]:
    if isinstance(value, Entry):
        yield value
        value = tuple(getattr(value, name) for name in value.model_fields_set)
    if isinstance(value, dict | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            if not isinstance(part, str):
                yield from _within(part)


def _named(view: View, scope: str, entry: Entry) -> Iterator[object]:
    yield from (atlas.item_entry(view, scope, key) for key in _handed_out(entry))
    if isinstance(entry, SceneEntry):
        yield from (atlas.room_entry(view, scope, key) for key in entry.rooms)
    elif isinstance(entry, Placement):
        yield atlas.npc_entry(view, scope, entry.npc)
    elif isinstance(entry, Effects):
        yield from (atlas.deck(view, scope, key) for key in entry.draw)


def _reached(view: View, scope: str, adventure: AdventureEntry) -> Iterator[Entry]:
    """Every part of it, and of the rooms, cast, things and decks that it uses."""
    waiting: list[object] = [adventure]
    met: set[int] = set()
    while waiting:
        if id(whole := waiting.pop()) not in met:
            met.add(id(whole))
            for entry in _within(whole):
                yield entry
                waiting += _named(view, scope, entry)
