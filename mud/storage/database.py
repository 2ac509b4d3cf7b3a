"""What the archive and the backups need from either kind of database."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import StatementError

from mud.storage import ownership
from mud.storage.errors import StorageError
from mud.storage.statements import Statements


class Database(ABC):
    name: str  # for messages, so without a password
    engine: Engine  # unpooled: each connection is its holder's own
    insert: Any  # the dialect's `insert`
    begin_writing = ""  # SQL, unless the driver begins a transaction by itself
    read_owner = ownership.READ  # SQL, after which the owner cannot change until the commit
    lock_can_be_lost = False  # while the process that took it lives
    stamp = ""  # once this process has taken the game over

    @cached_property
    def statements(self) -> Statements:
        return Statements(self.engine.dialect, self.insert)

    def connect(self) -> Connection:
        """The archive's connection, at first and whenever it has been lost."""
        return self.engine.connect()

    def turn_to_write(self) -> AbstractContextManager[None]:
        """Held from before a write begins until its commit has returned."""
        return nullcontext()

    def close(self) -> None:
        """Let go of what `turn_to_write` keeps open."""
        return

    def take_over(self, connection: Connection, who: str) -> None:
        """From here on, the previous owner can write nothing."""
        with self.explained(), self.turn_to_write(), connection.begin():
            self.stamp = ownership.claim(connection, who)

    def check_owner(self, connection: Connection) -> None:
        if self.stamp:
            rows = connection.exec_driver_sql(ownership.READ).all()
            ownership.check(rows, self.stamp, self.name)

    def fence(self, cursor: Any) -> None:
        """First in each transaction that writes, on the driver's own cursor."""
        if self.begin_writing:
            cursor.execute(self.begin_writing)
        if self.stamp:
            ownership.check(cursor.execute(self.read_owner).fetchall(), self.stamp, self.name)

    @abstractmethod
    def serving(self) -> AbstractContextManager[None]:
        """Keep other servers out, whatever their state folder."""

    @abstractmethod
    def examine(self, *, thorough: bool = False) -> str | None:
        """Its revision, or None if it is yet to be made. Changes nothing, and refuses the unfit."""

    @abstractmethod
    def create(self) -> None:
        """Make today's tables, unless another process has just done so."""

    @abstractmethod
    def copy_to(self, draft: Path) -> None:
        """Fill an empty SQLite file with one moment's contents, without holding up a server."""

    @abstractmethod
    def explain_driver_error(self, error: BaseException) -> StorageError: ...

    def commit_is_in_doubt(self, error: BaseException) -> bool:
        """Whether a COMMIT that failed like this may have landed all the same."""
        return True

    def explain(self, error: BaseException) -> StorageError:
        if isinstance(error, StatementError) and error.orig:
            error = error.orig
        return error if isinstance(error, StorageError) else self.explain_driver_error(error)

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            # The driver's own message may quote a row, and so must not reach a log.
            raise self.explain(error) from None

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """On a connection of its own, for work that may take long."""
        with self.explained(), self.engine.begin() as connection:
            yield connection
