"""`mud world playtest`: bots play the adventures."""

import json
import shlex
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mud.cli.folders import folder_argument, review_or_explain
from mud.playtest import MIXED
from world.content.schema import Definitions
from world.games import GAMES

if TYPE_CHECKING:
    from mud.playtest.run import Run, Setup

PARTIES = (*GAMES, MIXED)
SIZES = (1, 3, 5)


@click.command()
@folder_argument
@click.option(
    "--adventure", "adventures", metavar="ID", multiple=True, help="[default: all in DIR]"
)
@click.option(
    "--game",
    "games",
    type=click.Choice(PARTIES, case_sensitive=False),
    multiple=True,
    help="What the party plays.  [default: all]",
)
@click.option(
    "--party",
    "sizes",
    metavar="N",
    type=click.IntRange(1, 12),
    multiple=True,
    help="How many play.  [default: 1, 3 and 5]",
)
@click.option(
    "--runs",
    metavar="N",
    type=click.IntRange(min=1),
    default=25,
    show_default=True,
    help="For each adventure, game and party size.",
)
@click.option(
    "--seed",
    metavar="N",
    type=click.IntRange(min=0),
    default=1,
    show_default=True,
    help="Of the first run; the others count up.",
)
@click.option(
    "--random",
    "random_runs",
    metavar="N",
    type=click.IntRange(min=1),
    help="Play this many random adventures instead, each once. The parties take turns.",
)
@click.option("--show", is_flag=True, help="Play only the first run, and print it.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def playtest(
    folder: Path | None,
    adventures: tuple[str, ...],
    games: tuple[str, ...],
    sizes: tuple[int, ...],
    runs: int,
    seed: int,
    random_runs: int | None,
    show: bool,
    as_json: bool,
) -> None:
    """Have bots play the adventures, and report how they fare.

    --adventure, --game and --party can each be repeated. The exit status is 1 after a dead end or
    a server error.
    """
    # Here, so that other commands do not wait for the whole server to load.
    from rich.console import Console
    from rich.progress import track

    from mud.playtest import dealt, report
    from mud.playtest.run import play

    if show and as_json:
        raise click.UsageError("--show prints play and --json prints figures. Choose one.")
    if random_runs and adventures:
        raise click.UsageError("--random makes its own adventures. Leave out --adventure.")
    loaded = review_or_explain(folder)
    definitions = loaded.definitions
    if random_runs:
        _check_for_parts(definitions)
        plan = dealt.plan(_setups([""], games or PARTIES, sizes or SIZES), random_runs, seed)
    else:
        if folder and not adventures:
            adventures = tuple(loaded.own.adventures)
        setups = _setups(_chosen(definitions, adventures), games or PARTIES, sizes or SIZES)
        plan = [(setup, seed + number) for setup in setups for number in range(runs)]
    if show:
        played = [play(definitions, *plan[0], partial(click.echo, nl=False))]
    else:
        stderr = Console(stderr=True)
        steps = track(
            plan, "Playing", console=stderr, transient=True, disable=not stderr.is_terminal
        )
        played = [play(definitions, *step) for step in steps]
    found: report.Report | dealt.RandomReport
    if random_runs:
        found = dealt.sum_up(definitions.random, played, partial(_replay, folder, random=True))
        tables, verdict = dealt.tables(found), dealt.verdict(found)
    else:
        found = report.sum_up(definitions, played, partial(_replay, folder))
        tables, verdict = report.tables(definitions, found), report.verdict(found)
    if as_json:
        click.echo(json.dumps(asdict(found), indent=2))
    else:
        if not show:
            Console().print(*tables, sep="\n")
        click.echo("\n".join(["", *verdict]))
    if found.problems:
        raise SystemExit(1)


def _check_for_parts(definitions: Definitions) -> None:
    if not definitions.random.are_enough:
        raise click.ClickException("--random needs a premise and a villain, under `random:`.")
    if "random" in definitions.adventures:
        raise click.ClickException("the adventure 'random' hides `start random`. Rename it.")


def _chosen(definitions: Definitions, asked: tuple[str, ...]) -> list[str]:
    known = list(definitions.adventures)
    if not known:
        raise click.ClickException("this world has no adventures. Add one under `adventures:`.")
    for key in asked:
        if key.lower() not in known:
            message = f"there is no adventure {key!r}. This world has: {', '.join(known)}."
            raise click.BadParameter(message, param_hint="--adventure")
    return [key.lower() for key in asked] or known


def _setups(adventures: list[str], games: tuple[str, ...], sizes: tuple[int, ...]) -> "list[Setup]":
    from mud.playtest.run import Setup

    setups = [
        Setup(adventure, game, size)
        for adventure in adventures
        for game in games
        for size in sizes
        if size > 1 or game != MIXED
    ]
    if not setups:
        raise click.UsageError("A mixed party needs two or more. Raise --party, or change --game.")
    return list(dict.fromkeys(setups))


def _replay(folder: Path | None, run: "Run", *, random: bool = False) -> str:
    adventure, game, size = run.setup
    where = [str(folder)] if folder else []
    which = ["--random", "1"] if random else ["--adventure", adventure]
    which += ["--game", game, "--party", str(size)]
    return shlex.join(
        ["mud", "world", "playtest", *where, *which, "--seed", str(run.seed), "--show"]
    )
