"""The default database: one SQLite file. Backups are in this form too."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import cast

from sqlalchemy import Connection, Engine, NullPool, create_engine, event
from sqlalchemy.dialects.sqlite import insert

from mud.storage import files, locks, revisions
from mud.storage.database import Database
from mud.storage.errors import Damaged, Rejected, StorageError, first_line

# A full check reads the whole file. Up to this size that is quick enough for every start. A
# larger file gets one after a crash or a sign of damage, and whenever it is backed up.
ALWAYS_CHECKED_BYTES = 8 * 2**20
_BROKEN = ("no such table", "no such column", "unsupported file format", "Could not decode")
_BUSY_SECONDS = 5
_CACHE_KIB = 16 * 2**10  # enough for the rows of 10,000 players
_LOG_KEPT_BYTES = 16 * 2**20  # the write-ahead log swells during a backup; shrink it afterwards


class Sqlite(Database):
    insert = staticmethod(insert)
    begin_writing = "BEGIN IMMEDIATE"

    def __init__(self, path: Path, name: str = "") -> None:
        self.path = path.resolve()
        self.name = name or str(path)
        self.engine = self._engine("rw")
        self._turn = locks.FileLock(self.beside(".turn"))
        self._suspect = False
        self._damage_seen = False

    def beside(self, suffix: str) -> Path:
        return self.path.with_name(self.path.name + suffix)

    def connect(self) -> Connection:
        connection = self.engine.connect()
        connection.connection.execute("PRAGMA journal_mode=WAL")
        connection.connection.execute(f"PRAGMA journal_size_limit={_LOG_KEPT_BYTES}")
        connection.connection.execute(f"PRAGMA cache_size=-{_CACHE_KIB}")
        return connection

    @contextmanager
    def turn_to_write(self) -> Iterator[None]:
        """SQLite's own lock ends before the checkpoint that a commit may go on to make.

        Before 3.51.3, another connection's write just then can corrupt the file (the WAL-reset
        bug). This covers every version, since each process may have a different one.
        """
        if not self._turn.acquire(_BUSY_SECONDS):
            raise self._busy()
        try:
            yield
        finally:
            self._turn.release()

    def close(self) -> None:
        self._turn.close()

    def _busy(self) -> StorageError:
        return StorageError(f"Another program has locked {self.name}. Close that program.")

    @contextmanager
    def serving(self) -> Iterator[None]:
        with locks.only_server(self.beside(".lock"), self.name):
            unchecked = self.beside(".unchecked")  # outlives a server that does not stop cleanly
            self._suspect = unchecked.exists()
            unchecked.touch(0o600)
            yield
            if not self._damage_seen:
                unchecked.unlink(missing_ok=True)

    def examine(self, *, thorough: bool = False) -> str | None:
        if not self.path.exists():
            if (log := self.beside("-wal")).exists() and log.stat().st_size:
                raise StorageError(
                    f"{self.name} is missing, but its log {log.name} is still there. Put it back, "
                    "`mud restore` a backup, or delete the log to start afresh."
                )
            return None
        small = self.path.stat().st_size <= ALWAYS_CHECKED_BYTES
        with self.explained(), self._engine("ro").begin() as connection:
            revision = revisions.read(connection, self.name)
            if revision is None:  # ours are never empty, as they are made elsewhere and moved in
                raise Damaged(self.name, "it is empty")
            if thorough or small or self._suspect:
                verdict = str(connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar())
                if verdict != "ok":
                    raise Damaged(self.name, verdict.splitlines()[-1])
        return revision

    def create(self) -> None:
        with files.draft_beside(self.path) as draft:
            made = Sqlite(draft, self.name)
            with made.transaction() as connection:
                revisions.create(connection)
            with made.explained():
                made.connect().close()  # into WAL now, while nobody else can be using it
            try:
                os.link(draft, self.path)  # unlike a rename, this never replaces another's work
            except OSError:
                if not self.path.exists():  # a file system without hard links
                    draft.rename(self.path)
        files.sync(self.path.parent)

    def copy_to(self, draft: Path) -> None:
        with (
            self.explained(),
            closing(self._open("ro")) as source,
            closing(sqlite3.connect(draft)) as copy,
        ):
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # one file, with no log to leave behind

    def explain_driver_error(self, error: BaseException) -> StorageError:
        cause = first_line(error)
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or cause.startswith(_BROKEN):
            self._damage_seen = True
            return Damaged(self.name, cause.partition(" with text")[0])
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return self._busy()
        if code != sqlite3.SQLITE_ERROR and isinstance(error, sqlite3.OperationalError | OSError):
            return StorageError(
                f"Cannot use {self.name} ({cause}). "
                "Check the free space on the disk, and the permissions of the file and its folder."
            )
        return Rejected(cause)

    def commit_is_in_doubt(self, error: BaseException) -> bool:
        unwritten = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE)
        return getattr(error, "sqlite_errorcode", None) not in unwritten

    def _open(self, mode: str) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self.path.as_uri()}?mode={mode}",
            uri=True,
            timeout=_BUSY_SECONDS,
            isolation_level=None,  # the driver would begin no transaction for DDL or a read
            check_same_thread=False,
        )
        try:
            connection.execute("PRAGMA synchronous=FULL")
            connection.execute("PRAGMA fullfsync=ON")  # on macOS, a plain sync stops at the cache
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _engine(self, mode: str) -> Engine:
        engine = create_engine(
            "sqlite://", creator=lambda: self._open(mode), poolclass=NullPool, hide_parameters=True
        )
        event.listen(engine, "begin", lambda connection: connection.connection.execute("BEGIN"))
        return engine


class Memory(Sqlite):
    """Each connection is a new database, with today's tables, that lasts until it is closed."""

    def __init__(self) -> None:
        super().__init__(Path("memory"), "the database in memory")

    def connect(self) -> Connection:
        connection = self.engine.connect()
        self._blank.backup(cast(sqlite3.Connection, connection.connection.driver_connection))
        return connection

    @cached_property
    def _blank(self) -> sqlite3.Connection:
        """Copying the tables is far quicker than making them."""
        blank = self._open("rw")
        with self.engine.connect() as connection:
            with connection.begin():
                revisions.create(connection)
            connection.connection.backup(blank)
        return blank

    @contextmanager
    def turn_to_write(self) -> Iterator[None]:
        yield

    def _open(self, mode: str) -> sqlite3.Connection:
        return sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
