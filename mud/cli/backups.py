"""`mud backup` and `mud restore`."""

from pathlib import Path

import click

from mud.cli.options import state_options
from mud.cli.stored import where
from mud.settings import Settings
from mud.storage.errors import StorageError

file_argument = click.argument("file", type=click.Path(path_type=Path))


@click.command()
@file_argument
@state_options
def backup(file: Path, settings: Settings) -> None:
    """Copy the whole game to FILE. The server can keep running."""
    from mud.storage import backups  # here, so that `--help` does not wait for SQLAlchemy

    try:
        backups.back_up(settings.state, settings.database, file)
    except StorageError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Backed up {where(settings)} to {file}.")
    click.echo("It holds password hashes, so keep it private.")


@click.command()
@file_argument
@state_options
def restore(file: Path, settings: Settings) -> None:
    """Replace the game with the backup in FILE. Stop the server first."""
    from mud.storage import backups

    try:
        kept = backups.restore(settings.state, settings.database, file)
    except StorageError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Restored {file} into {where(settings)}.")
    if kept:
        click.echo(f"The game that it replaced is kept in {kept}.")
