"""Loads a folder of YAML as one checked world."""

from collections.abc import Callable, Container, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from world.content.checks.parts import check_parts, merged_parts
from world.content.checks.reach import check_reach
from world.content.checks.references import check_references
from world.content.checks.scripts import check_scripts
from world.content.checks.settings import check_settings
from world.content.checks.survey import Survey
from world.content.checks.triggers import check_triggers
from world.content.entries import Entry, Role
from world.content.problems import BrokenWorld, Problem, Report, Spot, quoted
from world.content.reader import Reader
from world.content.schema import Definitions, Replies, WorldFile
from world.content.scripting import Card
from world.content.sources import label, read_text, world_files
from world.content.tree import Node, flatten, from_data, parse

Document = tuple[str, Node]  # with the name of its file


class Loaded(NamedTuple):
    definitions: Definitions
    warnings: tuple[Problem, ...]
    exits: tuple[tuple[str, Spot], ...]  # the names of those in the folder itself
    own: WorldFile  # the folder's own part
    spot: Callable[[Entry, str], Spot]  # where an entry, or one of its fields, was written


def load_world(folder: Path, beside: Path | None = None) -> Definitions:
    return read_world(folder, beside).definitions


def read_world(folder: Path, beside: Path | None = None) -> Loaded:
    """A folder with no `world:` header is added to the world in `beside`.

    Raises BrokenWorld with every problem that can be found.
    """
    report = Report()
    try:
        documents = list(_documents(folder, report))
    except BrokenWorld as broken:
        raise BrokenWorld(broken.problems, report.warnings) from None
    reader = Reader(report)
    parts, base = _read(documents, reader), list[Document]()
    own, exits = parts, tuple(reader.mentions[Role.EXIT])
    if beside and _headless(parts, report) and beside.resolve() != folder.resolve():
        if not report.problems and all(part == WorldFile() for part in parts):
            what = "nothing is defined in this folder, so this is the bundled world alone"
            suggestion = "Check that your files are saved here. `mud world new` writes some."
            report.warn(Spot(label(folder), 0), what, suggestion)
        base = list(_documents(beside, report))
        documents, parts = base + documents, _read(base, reader) + parts
    if _headless(parts, report):
        suggestion = "Add one to any file, with a `name` and a `start` room."
        report.add(Spot(label(folder), 0), "no file has a `world:` header", suggestion)

    world = merge(parts, reader, borrowed={file for file, _ in base})
    if corrections := check_references(world, reader):
        # Go on as if each typo were mended, so that it does not also strand what it meant.
        reader = Reader(Report(), corrections)
        world = merge(_read(documents, reader), reader)
        reader.report = report
    survey = Survey(world)
    check_triggers(survey, reader)
    check_scripts(survey, reader)
    check_reach(survey, reader)
    check_parts(world, reader)
    check_settings(world, reader)
    if report.problems:
        raise BrokenWorld(report.problems, report.warnings)
    warnings = tuple(sorted(set(report.warnings)))
    return Loaded(Definitions(**dict(world)), warnings, exits, merge(own, reader), reader.spot)


def _documents(folder: Path, report: Report) -> Iterator[Document]:
    for path in world_files(folder, report):
        text = None
        try:
            text = read_text(path, report)
            yield from ((label(path), node) for node in parse(text, label(path), report))
        except BrokenWorld as broken:
            report.problems.extend(broken.problems)
            if text is None:
                report.blind = True
            else:
                report.skip(text)


def _headless(parts: list[WorldFile], report: Report) -> bool:
    return not any(part.world for part in parts) and not report.may_define("world")


def _read(documents: list[Document], reader: Reader) -> list[WorldFile]:
    return [part for file, node in documents if (part := reader.read(WorldFile, node, file))]


def merge(parts: list[WorldFile], reader: Reader, borrowed: Container[str] = ()) -> WorldFile:
    """The `borrowed` files are not the author's to change."""
    merged: dict[str, Any] = {
        "rooms": {},
        "npcs": {},
        "items": {},
        "adventures": {},
        "settings": {},
    }
    decks: dict[str, tuple[Card, ...]] = {}
    header = None
    flavour: dict[Any, tuple[str, ...]] = {}
    replies: dict[Any, Replies] = {}
    for part in parts:
        if part.world and header:
            suggestion = f"Keep this one or the one at {reader.spot(header)}."
            reader.report.add(reader.spot(part.world), "a second `world:` header", suggestion)
        header = header or part.world
        for section, entries in merged.items():
            for key, entry in getattr(part, section).items():
                if (first := entries.setdefault(key, entry)) is not entry:
                    what = f"{quoted(key)} is in `{section}` twice"
                    suggestion = f"Rename or remove this one or the one at {reader.spot(first)}."
                    if reader.spot(first).file in borrowed:
                        what = f"the bundled world already has {quoted(key)} in `{section}`"
                        suggestion = f"Give yours another id, such as {quoted(f'my_{key}')}."
                    reader.report.add(reader.spot(entry), what, suggestion)
                    reader.report.skip(
                        flatten(from_data(entry.model_dump(exclude_defaults=True, warnings=False)))
                    )
        for key, cards in part.decks.items():
            decks[key] = decks.get(key, ()) + cards
        for moment, lines in part.flavour.items():
            flavour[moment] = flavour.get(moment, ()) + lines
        for family, more in part.replies.items():
            known = dict(replies.get(family, Replies()))
            replies[family] = Replies(**{case: known[case] + lines for case, lines in more})
    return WorldFile(
        world=header,
        decks=decks,
        flavour=flavour,
        replies=replies,
        gags=tuple(gag for part in parts for gag in part.gags),
        lessons=tuple(lesson for part in parts for lesson in part.lessons),
        random=merged_parts([part.random for part in parts], reader),
        **merged,
    )
