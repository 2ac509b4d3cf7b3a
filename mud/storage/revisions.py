"""Which format a database is in, and bringing it up to date. Only an upgrade imports Alembic."""

from functools import cache
from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, select

from mud.storage.errors import Damaged, NewerFormat, StorageError
from mud.storage.schema import metadata

MIGRATIONS = Path(__file__).with_name("migrations")

# Alembic's own table, under a name that tells our databases from those of its other users.
version = Table("mud_version", MetaData(), Column("version_num", String(32), primary_key=True))


def known() -> list[str]:
    """Oldest first. Each revision's file is named NUMBER_what_it_does.py."""
    return list(_found_in(MIGRATIONS))


@cache  # a running game's files may have been replaced by the next version's
def _found_in(folder: Path) -> list[str]:
    return sorted(path.name.partition("_")[0] for path in folder.glob("versions/[0-9]*.py"))


def latest() -> str:
    return known()[-1]


def read(connection: Connection, name: str) -> str | None:
    """None if there are no tables at all. Refuses what this version cannot use."""
    tables = inspect(connection).get_table_names()
    if not tables:
        return None
    if version.name not in tables:
        raise StorageError(
            f"{name} is not a Katanas & Anvils database: it holds another program's tables. "
            "Check the path or URL."
        )
    revision: str | None = connection.scalar(select(version.c.version_num))
    if revision is None:
        raise Damaged(name, "it does not say which format it is in")
    if revision not in known():
        raise NewerFormat(
            f"{name} comes from a newer version of Katanas & Anvils (format {revision!r}; this "
            f"one reads up to {latest()!r}). Upgrade, or `mud restore` an older backup."
        )
    return revision


def create(connection: Connection) -> None:
    """What running every revision would make, but quicker."""
    metadata.create_all(connection, checkfirst=False)
    version.create(connection)
    connection.execute(version.insert().values(version_num=latest()))


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Within the caller's transaction, so that a failure undoes all of it."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
