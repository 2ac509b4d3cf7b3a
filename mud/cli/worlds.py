"""`mud world`: the builder's tools."""

import os
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from shlex import quote

import click

from mud import bundled
from mud.cli.folders import folder_argument, load_or_explain, review_or_explain
from mud.cli.options import settings_options, warn
from mud.cli.playtest import playtest
from mud.cli.stored import has_game, stored_game, where
from mud.reviewing import search_adventures
from mud.settings import Settings
from mud.text import counted
from world.content import json_schema
from world.content.diagram import mermaid
from world.content.export import export
from world.content.passed_over import SET_ASIDE
from world.content.problems import BrokenWorld, Report
from world.content.sources import world_files
from world.places.records import Built
from world.proving.findings import MOST_STATES

_FOLDER = click.Path(path_type=Path)


@click.group()
def world() -> None:
    """Write, check, playtest, draw and export worlds."""


world.add_command(playtest)


@world.command()
@click.argument("folder", metavar="DIR", type=_FOLDER)
@click.option("--adventure", is_flag=True, help="Only an adventure, to add to the bundled world.")
def new(folder: Path, adventure: bool) -> None:
    """Write a small commented world to start from."""
    names = ["adventure.yaml"] if adventure else ["world.yaml", "adventure.yaml"]
    starter = files("world.content") / "starter"
    texts = {name: json_schema.EDITOR_LINE + (starter / name).read_text("utf-8") for name in names}
    _write(folder, texts)
    click.echo(f"Check your edits:  mud world check {quote(str(folder))}")
    click.echo(f"Serve it:          mud serve --world {quote(str(folder))}")
    click.echo("Play it:           start lunch")


@world.command()
@folder_argument
@click.option("--strict", is_flag=True, help="Exit with status 1 after a warning too.")
@click.option(
    "--states",
    metavar="N",
    type=click.IntRange(min=1),
    default=MOST_STATES,
    show_default=True,
    help="How many to search, for each adventure and kind of party.",
)
def check(folder: Path | None, strict: bool, states: int) -> None:
    """Report every problem and warning in a world, or in the bundled one.

    Each adventure is searched for endings that no party can reach, and for ways to get stuck.
    """
    reviewed = review_or_explain(folder)
    loaded, searched = reviewed.definitions, search_adventures(reviewed, states)
    for warning in searched.warnings:
        warn(warning)
    if problems := searched.problems:
        heading = f"the world loads, but has {counted(len(problems), 'problem')}:"
        raise click.ClickException("\n".join(map(str, (heading, *problems))))
    warnings = (*reviewed.warnings, *searched.warnings)
    counts = (
        counted(len(loaded.rooms), "room"),
        counted(len(loaded.npcs), "NPC"),
        counted(len(loaded.items), "item"),
        counted(len(loaded.adventures), "adventure"),
    )
    which = "" if folder else " (the bundled world)"
    name = loaded.world.name + which
    verdict = f"No problems in {name}"
    if warnings:
        verdict = f"{name} loads, with {counted(len(warnings), 'warning')}"
    click.echo(f"{verdict}: {', '.join(counts)}.")
    if not folder and any(Path().glob("*.y*ml")):
        click.echo("To check the files in this folder: mud world check .")
    if strict and warnings:
        raise SystemExit(1)


@world.command("map")
@folder_argument
def draw(folder: Path | None) -> None:
    """Print the rooms and scenes as a Mermaid flowchart."""
    loaded = review_or_explain(folder)
    click.echo(mermaid(loaded.definitions, loaded.own).encode(), nl=False)


@world.command()
def schema() -> None:
    """Print the JSON Schema of world files, for editors."""
    click.echo(json_schema.json_schema(), nl=False)


@world.command("export")
@click.argument("folder", metavar="DIR", type=_FOLDER)
@settings_options(("state", "database", "world"))
def write_out(folder: Path, settings: Settings) -> None:
    """Write the whole world as files, with what was built in the game."""
    source = load_or_explain(settings.world)
    builts: list[Built] = []
    if {"state", "database"} & settings.model_fields_set or has_game(settings):
        with stored_game(settings) as archive:
            builts = [record for record in archive.load_public() if isinstance(record, Built)]
        note = f"Built or changed in the game: {len(builts):,}."
    else:
        note = f"No game is kept in {where(settings)}, so these are the files alone."
    result = export(source, builts)
    _write(folder, result.files)
    click.echo(note)
    if result.set_aside:
        click.echo(f"Set aside in {SET_ASIDE}, which says why: {', '.join(result.set_aside)}.")
    try:
        bundled.load(folder)
    except BrokenWorld as broken:
        message = f"the files need these mended before they can be served:\n{broken}"
        raise click.ClickException(message) from None


def _write(folder: Path, texts: Mapping[str, str]) -> None:
    """Into a folder that holds no world yet, with the schema beside them."""
    try:
        taken = world_files(folder, Report())
    except BrokenWorld:
        taken = [folder / name for name in texts if os.path.lexists(folder / name)]
    if taken:
        raise click.ClickException(f"{taken[0]} is already there. Name a new or empty folder.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in {**texts, json_schema.FILE_NAME: json_schema.json_schema()}.items():
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        message = f"cannot write to {folder} ({error.strerror}). Name another folder."
        raise click.ClickException(message) from None
    click.echo(f"Wrote {', '.join(texts)} in {folder}.")
