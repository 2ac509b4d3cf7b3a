"""Backups. Each is one SQLite file, whichever database it came from or goes back to."""

import shutil
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from mud.storage import files, opening, revisions
from mud.storage.database import Database
from mud.storage.errors import Damaged, NewerFormat, StorageError
from mud.storage.sqlite import Sqlite

DAY = 24 * 60 * 60
_SQLITE_HEADER = b"SQLite format 3\0"
_LOGS = ("-wal", "-shm", "-journal")


def back_up(state: Path, url: str | None, target: Path) -> None:
    """Safe from any thread or process while a server runs. Replaces only an earlier backup."""
    database = opening.locate(state, url)
    with files.explained(f"write a backup to {target}"):
        if database.examine() is None:
            raise StorageError(
                f"There is no game to back up in {database.name}. Check --state and --database."
            )
        _check_target(database, target)
        opening.snapshot(database, target)


def restore(state: Path, url: str | None, source: Path) -> Path | None:
    """Returns where it kept the game that it replaced, if there was one."""
    database = opening.locate(state, url)
    with files.explained(f"restore {source} into {state}"):
        if not source.is_file():
            raise StorageError(f"There is no file at {source}. Give one made by `mud backup`.")
        files.private_folder(state)
        home = database.path if isinstance(database, Sqlite) else state / opening.DATABASE_FILE
        with opening.alone(state, database), files.draft_beside(home) as draft:
            backup = _checked_copy(source, draft)
            if isinstance(database, Sqlite):
                return _replace_file(state, database, draft)
            return _replace_rows(state, database, backup)


def daily_backup(state: Path, url: str | None, keep: int, now: float) -> float:
    """Make one if it is due, keep the newest `keep`, and return when the next is due.

    Backups made for other reasons are left alone, and so is everything if this one fails.
    """
    if keep <= 0:
        return now + DAY
    with files.explained(f"keep daily backups in {state / 'backups'}"):
        made = _daily_backups(state)
        # One dated in the future was made under a wrong clock, and must not hold up the rest.
        newest = max((when for when in made if when <= now), default=None)
        if newest is None or now >= newest + DAY:
            back_up(state, url, files.backup_path(state, "daily", now))
            made, newest = _daily_backups(state), now
        by_worth = sorted(made, key=lambda when: (when <= now, when), reverse=True)
        for when in by_worth[keep:]:
            made[when].unlink()
        _clear_abandoned_drafts(state / "backups")
    return newest + DAY


def _daily_backups(state: Path) -> dict[float, Path]:
    made = {}
    for path in state.glob("backups/daily-*.db"):
        with suppress(ValueError):  # renamed by the host, who must want it kept
            when = datetime.strptime(path.name, f"daily-{files.STAMP}.db")
            made[when.replace(tzinfo=UTC).timestamp()] = path
    return made


def _clear_abandoned_drafts(folder: Path) -> None:
    """A server killed in the middle of a backup leaves one."""
    for draft in folder.glob(f"{files.DRAFT}*"):
        with suppress(FileNotFoundError):
            if draft.stat().st_mtime < time.time() - DAY:
                shutil.rmtree(draft)


def _check_target(database: Database, target: Path) -> None:
    if target.is_dir():
        raise StorageError(f"{target} is a folder. Name a file, such as {target / 'backup.db'}.")
    # Before anything opens the target: closing the live file would drop SQLite's locks on it.
    if isinstance(database, Sqlite):
        live = [database.beside(suffix) for suffix in ("", ".lock", ".turn", ".unchecked", *_LOGS)]
        if target.resolve() in live or (target.exists() and target.samefile(database.path)):
            raise StorageError(f"{target} is part of the database itself. Choose another name.")
    if not target.exists():
        return
    if target.is_file():
        with target.open("rb") as file:
            header = file.read(20)
        # The last two bytes tell a backup from a database with a write-ahead log, such as a game's.
        if header.startswith(_SQLITE_HEADER) and header.endswith(b"\1\1"):
            return
        if not header and target.suffix not in (".lock", ".turn"):  # as `mktemp` leaves it
            return
    raise StorageError(f"{target} is already there, and is not a backup. Choose another name.")


def _checked_copy(source: Path, draft: Path) -> Sqlite:
    """In today's format."""
    copy = Sqlite(draft, str(source))
    try:
        Sqlite(source).copy_to(draft)
        if copy.examine(thorough=True) != revisions.latest():
            opening.upgrade(copy)
        opening.check_tables(copy)
    except Damaged as error:
        raise StorageError(
            f"{source} is damaged, or is not a backup ({error.cause}). "
            "Nothing was changed. Try another backup."
        ) from None
    return copy


def _replace_file(state: Path, database: Sqlite, draft: Path) -> Path | None:
    kept = None
    if database.path.exists() or database.beside("-wal").exists():
        kept = files.backup_path(state, "before-restore", time.time())
        try:
            opening.snapshot(database, kept)
        except StorageError:  # damaged or too new, so keep it byte for byte
            for suffix in ("", "-wal"):
                if (part := database.beside(suffix)).exists():
                    with files.draft_beside(kept) as copy:
                        shutil.copyfile(part, copy)
                        files.publish(copy, kept.with_name(kept.name + suffix))
    for suffix in _LOGS:  # SQLite would play an old log into the new file
        database.beside(suffix).unlink(missing_ok=True)
    files.publish(draft, database.path)
    return kept


def _replace_rows(state: Path, database: Database, backup: Sqlite) -> Path | None:
    from mud.storage.postgres import Postgres

    assert isinstance(database, Postgres)
    kept = None
    try:
        had_game = database.examine() is not None
        opening.prepare(state, database, holding_lock=True)
        with database.explained():
            lock = database.connect()
        with lock:
            database.take_over(lock, "a restore")
            if had_game:
                kept = files.backup_path(state, "before-restore", time.time())
                opening.snapshot(database, kept)
            database.replace_contents(backup)
    except NewerFormat:
        raise StorageError(
            f"{database.name} comes from a newer version, so this one cannot keep a copy of it. "
            "Create an empty database, and restore into that."
        ) from None
    except Damaged as error:
        raise StorageError(
            f"{database.name} is too damaged to keep a copy of ({error.cause}). "
            "Create an empty database, and restore into that."
        ) from None
    return kept
