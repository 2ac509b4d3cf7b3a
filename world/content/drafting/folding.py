"""Hides the entries that an edit leaves alone, since the reader that keeps comments is slow."""

import re
import secrets
from collections.abc import Container, Iterator
from typing import Any

import yaml

from world.content.sources import printable
from world.content.tree import PARSER

INDENT = 2  # with which a patched text is written out
_SECTIONS = ("rooms", "npcs", "items", "decks")
_ANCHOR = re.compile(r"(?<![^\s\[{,:])&\S")  # by which one entry could reach into another
_ID = re.compile(r"(?!null$)[a-z0-9][a-z0-9_-]{0,59}")  # which no reader or writer respells


class Folded:
    """`text` has one line for each room, NPC, item, deck and scene whose id is not `wanted`."""

    def __init__(self, source: str, wanted: Container[object]) -> None:
        self._mark = f"folded{secrets.token_hex(6)}"
        self._hidden: list[str] = []
        self.text = source
        if source != printable(source) or _ANCHOR.search(source):
            return
        lines = source.removesuffix("\n").split("\n")
        for key, depth, start, end in sorted(_entries(f"{source}\n"), key=lambda each: -each[2]):
            opening = f"{' ' * INDENT * depth}{key}:"
            if key not in wanted and _ID.fullmatch(key) and lines[start].startswith(opening):
                self._hidden.append("\n".join(lines[start:end]))
                lines[start:end] = [f"{opening} {self._mark}{len(self._hidden) - 1}"]
        self.text = "\n".join(lines) + "\n"

    def unfolded(self, text: str) -> str:
        """With the hidden entries back as they were written, wherever their lines now are."""
        line = re.compile(rf"^ +[\w-]+: {self._mark}(\d+)$", re.MULTILINE)
        whole = line.sub(lambda found: self._hidden[int(found[1])], text)
        assert self._mark not in whole
        return whole

    def line_in_source(self, index: int) -> int:
        return self.unfolded("\n".join(self.text.split("\n")[:index])).count("\n") + 1 + bool(index)


def _entries(source: str) -> Iterator[tuple[str, int, int, int]]:
    """Each one's key, its depth, its first line and the line after its last."""
    for document in yaml.compose_all(source, PARSER):
        for name, section, _, _ in _members(document):
            if name in _SECTIONS:
                yield from ((key, 1, start, end) for key, _, start, end in _members(section))
            for _, adventure, _, _ in _members(section) if name == "adventures" else ():
                for scenes in (node for key, node, _, _ in _members(adventure) if key == "scenes"):
                    yield from ((key, 3, start, end) for key, _, start, end in _members(scenes))


def _members(node: Any) -> Iterator[tuple[str, Any, int, int]]:
    if isinstance(node, yaml.MappingNode) and not node.flow_style:
        starts = [*(key.start_mark.line for key, _ in node.value), node.end_mark.line]
        for at, (key, value) in enumerate(node.value):
            yield key.value, value, starts[at], starts[at + 1]
