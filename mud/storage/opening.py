"""From a state folder and a URL to a database that is fit to use."""

import logging
import shlex
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import make_url, select
from sqlalchemy.exc import ArgumentError

from mud.storage import files, locks, ownership, revisions, schema
from mud.storage.database import Database
from mud.storage.errors import Damaged, InUse, StorageError, first_line
from mud.storage.sqlite import Sqlite

DATABASE_FILE = "mud.db"
log = logging.getLogger(__name__)

_URL_ADVICE = "Give postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE, or leave it out."


def locate(state: Path, url: str | None) -> Database:
    if not url:
        return Sqlite(state / DATABASE_FILE)
    try:
        parts = make_url(url)
        if parts.get_backend_name() in ("postgresql", "postgres"):
            from mud.storage.postgres import Postgres

            return Postgres(parts)
    except (ArgumentError, ValueError):
        # Not quoted, as it may hold a password.
        raise StorageError(f"The database URL cannot be read. {_URL_ADVICE}") from None
    except ImportError:
        raise StorageError(
            "PostgreSQL needs a driver that is not installed. "
            f"Run: {shlex.quote(sys.executable)} -m pip install 'katanas-and-anvils[postgres]'"
        ) from None
    if parts.get_backend_name() != "sqlite" or parts.database in (None, "", ":memory:"):
        raise StorageError(f"The database URL names no database that can be used. {_URL_ADVICE}")
    return Sqlite(Path(str(parts.database)))


@contextmanager
def alone(state: Path, database: Database) -> Iterator[None]:
    """The one-server lock. PostgreSQL's part of it is taken by `database.connect`."""
    with locks.only_server(state / "server.lock", str(state)), database.serving():
        yield


def prepare(state: Path, database: Database, *, holding_lock: bool) -> None:
    """Make the tables or bring them up to date, or refuse without changing anything."""
    revision = database.examine()
    if revision is None:
        database.create()
    elif revision != revisions.latest():
        with ExitStack() as held:
            try:
                if not holding_lock:
                    held.enter_context(alone(state, database))
                with database.explained():
                    held.enter_context(database.connect())
            except InUse:
                advice = "It is an older version: stop it, and start this one, first."
                raise InUse(database.name, advice) from None
            backup = files.backup_path(state, f"before-upgrade-from-{revision}", time.time())
            snapshot(database, backup)
            upgrade(database)
            log.warning("The database is upgraded. A copy of it as it was is in %s.", backup)
    check_tables(database)


def upgrade(database: Database) -> None:
    try:
        with database.transaction() as connection:
            revisions.upgrade(connection)
            ownership.claim(connection, "an upgrade")
    except StorageError as error:
        raise StorageError(
            f"Upgrading {database.name} failed, so the previous version can still use it. {error}"
        ) from None


def check_tables(database: Database) -> None:
    """That every table and column is there, at a cost that does not grow with them."""
    with database.explained(), database.engine.begin() as connection:
        for table in schema.metadata.sorted_tables:
            try:
                connection.execute(select(table).limit(1)).all()
            except ValueError as error:  # from a JSON column
                raise Damaged(database.name, first_line(error)) from None


def snapshot(database: Database, target: Path) -> None:
    """Only a whole, checked copy ever takes the target's name."""
    with files.draft_beside(target) as draft:
        database.copy_to(draft)
        Sqlite(draft, database.name).examine(thorough=True)
        files.publish(draft, target)
