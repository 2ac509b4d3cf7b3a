"""Bots playing random adventures, each a different one, and the figures for each part."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median_low

from rich.console import RenderableType
from rich.text import Text

from mud.playtest import report
from mud.playtest.report import Problem, Report
from mud.playtest.run import Run, Setup
from world.content.parts import Parts
from world.generating.assembling import scene_ids
from world.generating.dealing import deal
from world.generating.starting import RANDOM


@dataclass(frozen=True, slots=True)
class Figures:
    """For a party, the falls are anywhere in the adventure. For a part, they are in its scene."""

    name: str
    runs: int
    finished: int
    minutes: int | None  # the median of the whole runs that finished
    someone_fell: int
    wiped_out: int


@dataclass(frozen=True, slots=True)
class RandomReport:
    method: str
    overall: Figures
    parties: list[Figures]
    parts: list[Figures]
    problems: list[Problem]
    stalls: list[Problem]


def plan(parties: Sequence[Setup], count: int, first_seed: int) -> list[tuple[Setup, int]]:
    """The parties take turns. A run's seed is its adventure's too."""
    return [
        (parties[number % len(parties)]._replace(adventure=f"{RANDOM} {seed}"), seed)
        for number, seed in enumerate(range(first_seed, first_seed + count))
    ]


def _figures(name: str, runs: Sequence[tuple[Run, str]]) -> Figures:
    """Each run comes with the scene to count its falls in, or none for all."""
    seconds = [run.seconds for run, _ in runs if run.finished]
    return Figures(
        name,
        runs=len(runs),
        finished=len(seconds),
        minutes=round(median_low(seconds) / 60) if seconds else None,
        someone_fell=sum(at in run.falls if at else bool(run.falls) for run, at in runs),
        wiped_out=sum(at in run.wipe_outs if at else bool(run.wipe_outs) for run, at in runs),
    )


def sum_up(parts: Parts, runs: Sequence[Run], replay: Callable[[Run], str]) -> RandomReport:
    by_party: dict[str, list[tuple[Run, str]]] = defaultdict(list)
    by_part: dict[str, list[tuple[Run, str]]] = defaultdict(list)
    for run in runs:
        by_party[f"{run.setup.size} {run.setup.game}"].append((run, ""))
        for card, scene in scene_ids(parts, deal(parts, str(run.seed))).items():
            by_part[card].append((run, scene))
    return RandomReport(
        report.METHOD,
        _figures("all", [(run, "") for run in runs]),
        [_figures(*each) for each in by_party.items()],
        [_figures(*each) for each in sorted(by_part.items())],
        *report.mishaps(runs, replay),
    )


def _row(each: Figures) -> Sequence[object]:
    finished, *falls = (
        report.share(count, each.runs)
        for count in (each.finished, each.someone_fell, each.wiped_out)
    )
    return each.name, each.runs, finished, each.minutes, *falls


def tables(found: RandomReport) -> Iterator[RenderableType]:
    for heading, rows in (("part", found.parts), ("party", [*found.parties, found.overall])):
        headings = heading, "runs", "finished", "minutes", "one fell", "all fell"
        yield report.table(headings, map(_row, rows))
        yield ""
    yield Text(
        "A part's falls are those in its own scene. Minutes are medians of the whole runs that "
        f"finished. {found.method}"
    )


def verdict(found: RandomReport) -> Iterator[str]:
    return report.verdict(Report(found.method, [], found.problems, found.stalls, []))
