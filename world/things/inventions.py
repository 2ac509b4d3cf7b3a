"""What a GM has said that made-up things are, at one table."""

from collections.abc import Mapping
from typing import Any

from world.content.schema import ItemEntry
from world.kernel.action import Act, Refusal, View
from world.places.records import Invention
from world.words import names

MOST_INVENTIONS = 100


def _id(table: str, name: str) -> str:
    return f"{table}/{names.name_key(name)}"


def known(view: View, table: str, name: str) -> ItemEntry | None:
    found = view.store.get(Invention, _id(table, name))
    return found.entry() if found else None


def called(view: View, table: str, text: str) -> ItemEntry | None:
    """By its whole name or, if only one fits, by its last words: "ladle" for the golden ladle."""
    if whole := known(view, table, text):
        return whole
    invented = view.store.find(Invention, "scope", table)
    fitting = [each for each in invented if each.name.lower().endswith(f" {text.lower()}")]
    return fitting[0].entry() if len(fitting) == 1 else None


def made_up(name: str) -> ItemEntry:
    """Something that nobody has defined is whatever its name says it is."""
    word = name.split()[-1].lower()
    if word in ("katana", "sword", "blade"):
        return ItemEntry(name=name, kind="katana")
    fires = word.endswith(("gun", "pistol", "rifle", "blaster", "cannon", "bazooka"))
    return ItemEntry(name=name, kind="gun" if fires else "thing")


def alter(act: Act, table: str, name: str, fields: Mapping[str, Any]) -> ItemEntry:
    before = known(act, table, name)
    if before is None and len(act.store.ids(Invention, "scope", table)) >= MOST_INVENTIONS:
        raise Refusal(f"A table holds {MOST_INVENTIONS} inventions. `award` still takes any name.")
    names.check_description(fields.get("description", ""))
    entry = (before or made_up(name)).model_copy(update=fields)
    source = entry.model_dump_json(exclude_defaults=True)
    act.store.put(Invention(id=_id(table, name), scope=table, name=entry.name, source=source))
    return entry
