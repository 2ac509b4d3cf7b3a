"""`mud serve`."""

import asyncio

import click

from mud.cli.options import settings_options
from mud.cli.worlds import load_or_explain
from mud.settings import Settings
from mud.storage.errors import StorageError
from world.act import Refusal


@click.command()
@settings_options(Settings.model_fields)
def serve(settings: Settings) -> None:
    """Run the game. Each option can also be a MUD_ variable or a line in the --config file."""
    definitions = load_or_explain(settings.world)
    from mud import server  # here, so that other commands do not wait for its imports

    try:
        asyncio.run(server.serve(settings, definitions, click.echo))
    except (StorageError, server.CannotServe) as error:
        raise click.ClickException(str(error)) from None
    except Refusal as refusal:  # from loading the game, and worded for players
        raise click.ClickException(str(refusal.__cause__ or refusal)) from None
