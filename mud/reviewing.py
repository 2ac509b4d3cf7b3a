"""Loading a world for someone who can mend it, with everything that they should be warned of."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from mud.bundled import BUNDLED
from mud.collector import no_full_collections
from mud.parser.first_words import FIRST_WORDS
from world.content.load import Loaded, read_world
from world.content.problems import Problem, Spot, quoted
from world.proving.findings import prove


@no_full_collections()
def review(folder: Path | None) -> Loaded:
    """As `bundled.load` does, this raises BrokenWorld."""
    loaded = read_world(folder or BUNDLED, beside=BUNDLED)
    warnings = sorted({*loaded.warnings, *_exits_named_like_commands(loaded.exits)})
    return loaded._replace(warnings=tuple(warnings))


def _exits_named_like_commands(exits: Sequence[tuple[str, Spot]]) -> Iterator[Problem]:
    for name, spot in exits:
        if name in FIRST_WORDS:
            what = f"the exit {quoted(name)} is also a command"
            yield Problem(*spot, what, f"Rename it, or players will have to type `go {name}`.")


class Searched(NamedTuple):
    problems: list[Problem]
    warnings: list[Problem]


@no_full_collections()
def search_adventures(loaded: Loaded, most_states: int) -> Searched:
    """Those of the folder itself. This is too slow for start-up, and stops no server."""
    proofs = [prove(loaded.definitions, key, most_states) for key in loaded.own.adventures]
    reached = {text for proof in proofs for text in proof.endings}
    found = Searched([], [])
    for each in (finding for proof in proofs for finding in proof.findings):
        # A room or a deck that adventures share may hold an ending for just one of them.
        if each.kind != "unreached ending" or getattr(each.entry, "end", "") not in reached:
            problem = Problem(*loaded.spot(each.entry, each.field), each.what, each.suggestion)
            (found.problems if each.is_error else found.warnings).append(problem)
    return Searched(sorted(found.problems), sorted(found.warnings))
