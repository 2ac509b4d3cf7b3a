"""The folder of world files that a command is given."""

from pathlib import Path

import click

from mud import bundled
from mud.text import counted
from world.files.problems import BrokenWorld
from world.files.schema import Definitions

folder_argument = click.argument(
    "folder", metavar="[DIR]", type=click.Path(path_type=Path), required=False, envvar="MUD_WORLD"
)


def load_or_explain(folder: Path | None) -> Definitions:
    try:
        return bundled.load(folder)
    except BrokenWorld as broken:
        heading = f"the world has {counted(len(broken.problems), 'problem')}"
        raise click.ClickException(f"{heading}:\n{broken}") from None
