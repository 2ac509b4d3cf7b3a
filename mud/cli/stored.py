"""The database, for a command that is not the server."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import click

from mud.settings import Settings
from mud.storage.errors import StorageError
from world.act import Refusal

if TYPE_CHECKING:
    from mud.storage.archive import Archive


@contextmanager
def stored_game(settings: Settings) -> Iterator["Archive"]:
    from mud.storage.archive import open_archive  # here, so that `mud odds` need not wait for it

    try:
        with closing(open_archive(settings.state, settings.database)) as archive:
            yield archive
    except (StorageError, Refusal) as error:
        raise click.ClickException(str(error)) from None
