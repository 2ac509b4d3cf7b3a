"""Everything the server saves and loads. All of it blocks, so the server goes through a Writer."""

import json
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import ClauseElement, Connection, Executable, RowMapping

from mud.accounts.records import Account
from mud.storage import charges, documents, files, opening, queries
from mud.storage.charges import Charge
from mud.storage.database import Database
from mud.storage.documents import SHEET_SLOTS
from mud.storage.entries import Entry, StaffNote, TranscriptLine
from mud.storage.erasing import Erasure
from mud.storage.errors import Damaged, StorageError, Unreachable, first_line
from mud.storage.mapping import RECORDS
from mud.storage.sqlite import Memory
from mud.storage.statements import Step
from world.generating.records import Viewer
from world.kernel.records import PUBLIC, Character, PlayState, Table
from world.kernel.store import Change, Record

T = TypeVar("T")

_BALLAST_BYTES = 32 * 1024
_ALL = 2**62


def open_archive(state: Path, url: str | None = None, *, serving: bool = False) -> "Archive":
    database = opening.locate(state, url)
    with files.explained(f"keep the game's state in {state}"), ExitStack() as held:
        files.private_folder(state)
        if serving:
            held.enter_context(opening.alone(state, database))
        opening.prepare(state, database, holding_lock=serving)
        with database.explained():
            connection = database.connect()
        held.callback(database.close)
        if serving:
            held.callback(connection.close)
            database.take_over(connection, "another server")
        archive = Archive(database, connection, held.pop_all())
    if serving:
        try:
            archive.sweep()  # which finds out whether the last server left any to do
        except StorageError:
            archive.close()
            raise
    return archive


_memory = cache(Memory)  # only one, so that what it compiles serves every rehearsal


def memory_archive() -> "Archive":
    database = _memory()
    return Archive(database, database.connect(), ExitStack())


class Archive:
    """For one thread at a time. Records of one kind are loaded in order of id."""

    def __init__(self, database: Database, connection: Connection, locks: ExitStack) -> None:
        self.sweep_due = False  # there may be work for `sweep`
        self._database = database
        self._connection: Connection | None = connection
        self._locks = locks
        self._closed = False
        self._statements = database.statements

    def save(self, changes: Iterable[Change], entries: Iterable[Entry] = ()) -> None:
        """All or nothing. Saving the same changes twice does no harm."""
        log = list(changes)
        self._commit(lambda: self._statements.plan(log, list(entries)))
        self.sweep_due |= any(each.kind is Table and each.after is None for each in log)

    def fetch(self, query: Executable) -> Sequence[RowMapping]:
        """For what is never held in memory, as is `apply`."""
        return self._rows(query)

    def apply(self, statements: Iterable[ClauseElement], growth: Iterable[Charge] = ()) -> None:
        """All or nothing, and with these sizes added to what is charged."""
        self._commit(lambda: self._statements.plan_direct(statements, growth))

    def sweep(self) -> None:
        """Delete a little more of a long transcript whose table has been closed."""
        self.sweep_due = False
        if id := self._id(queries.A_CLOSED_TABLE, ""):
            back = self._rows(queries.TABLE_RECORDS[Table], id)  # its closing was taken back
            plan = self._statements.plan_reprieve if back else self._statements.plan_sweep
            self._commit(lambda: plan(id))
            self.sweep_due = True

    def probe(self) -> None:
        """Raise unless a write lands. It is too big to fit in the gaps of a full disk."""
        self._commit(lambda: self._statements.plan_probe(secrets.token_hex(_BALLAST_BYTES)))
        self._commit(lambda: self._statements.plan_probe(None))

    @property
    def needs_watching(self) -> bool:
        """Whether `keep_hold` should be called every so often."""
        return bool(self._database.stamp) and self._database.lock_can_be_lost

    def keep_hold(self) -> None:
        """Take back a lock that was lost. Raises Overtaken if that is too late."""

        def check(connection: Connection) -> None:
            with connection.begin():
                self._database.check_owner(connection)

        self._attempt(check)

    def ends_with(self, entry: Entry) -> bool:
        """Whether this is the newest line of its transcript, or the newest note of its kind."""
        if isinstance(entry, TranscriptLine):
            return self.transcript(entry.table, 1) == [entry]
        return self.notes(entry.kind, 1) == [entry]

    def load_public(self) -> list[Record]:
        return self._load(queries.PUBLIC_RECORDS, PUBLIC)

    def load_account(self, id: str) -> list[Record]:
        return self._load(queries.ACCOUNT_RECORDS, id)

    def load_accounts(self, ids: list[str]) -> tuple[list[Record], dict[str, int]]:
        """Some hundreds at most, with the total charge of each that has any."""
        [totals] = self._select([queries.TOTAL_CHARGES], ids)
        records = self._load(queries.MANY_ACCOUNTS_RECORDS, ids)
        return records, {row["account"]: int(row["size"]) for row in totals}

    def load_table(self, id: str) -> list[Record]:
        return self._load(queries.TABLE_RECORDS, id)

    def account_id(self, name_key: str) -> str | None:
        return self._id(queries.ACCOUNT_ID, name_key)

    def account_of_character(self, name_key: str) -> str | None:
        return self._id(queries.ACCOUNT_OF_CHARACTER, name_key)

    def name_holder(self, name_key: str) -> str | None:
        """The account that has this name, as its own or a character's."""
        return self.account_of_character(name_key) or self.account_id(name_key)

    def account_of_token(self, token_id: str) -> str | None:
        return self._id(queries.ACCOUNT_OF_TOKEN, token_id)

    def table_id(self, name_key_or_key: str) -> str | None:
        return self._id(queries.TABLE_ID, name_key_or_key)

    def tables_of(self, account_id: str) -> list[Table]:
        """Those it owns, or has a seat at and is not barred from."""
        return self._load({Table: queries.TABLES_OF}, account_id)

    def all_tables(self) -> list[Table]:
        return self._load({Table: queries.ALL_TABLES})

    def accounts(self) -> list[Account]:
        return self._load({Account: queries.ALL_ACCOUNTS})

    def guest_ids(self) -> list[str]:
        return [row["id"] for row in self._rows(queries.GUEST_IDS)]

    def count_accounts(self) -> int:
        """Guests aside."""
        return int(self._rows(queries.COUNT_ACCOUNTS)[0]["count"])

    def count_tables(self) -> int:
        return int(self._rows(queries.COUNT_TABLES)[0]["count"])

    def board(self, day: str, most: int) -> tuple[list[Viewer], int]:
        """The best of those who finished that day's daily, and how many did. Guests aside."""
        best = [RECORDS[Viewer].build(row) for row in self._rows(queries.BOARD, day, most)]
        return best, int(self._rows(queries.COUNT_BOARD, day)[0]["count"])

    def has_admin(self) -> bool:
        return bool(self._rows(queries.AN_ADMIN))

    def transcript(self, table_id: str, last: int | None = None) -> list[TranscriptLine]:
        """Oldest first."""
        rows = self._rows(queries.NEWEST_LINES, table_id, last)
        return [TranscriptLine(*row.values()) for row in reversed(rows)]

    def lines_before(
        self, table_id: str, last: int, number: int | None
    ) -> list[tuple[int, TranscriptLine]]:
        """Newest first, each with its number. With no number, from the end of the transcript."""
        rows = self._rows(queries.lines_before(number), table_id, last)
        fields = TranscriptLine._fields
        return [(row["id"], TranscriptLine(*(row[name] for name in fields))) for row in rows]

    def notes(self, kind: str, last: int | None = None) -> list[StaffNote]:
        """Oldest first."""
        rows = self._rows(queries.NEWEST_NOTES, kind, last)
        return [StaffNote(*row.values()) for row in reversed(rows)]

    def total_charge(self, account_id: str) -> int:
        return int(self._rows(queries.TOTAL_CHARGE, account_id)[0]["size"] or 0)

    def largest_charges(self, account_id: str, count: int) -> list[tuple[Charge, str]]:
        """Each with the name of the table that is its subject, if one is."""
        rows = self._rows(queries.LARGEST_CHARGES, account_id, count)
        return [(Charge(*(row[f] for f in Charge._fields)), row["name"] or "") for row in rows]

    def erase_some(self, erasure: Erasure) -> None:
        """Call it until the erasure is done. Each part is saved with its refund."""
        rows = self._rows(erasure.next_rows())
        found = {row["id"]: erasure.kind(*(row[f] for f in erasure.kind._fields)) for row in rows}
        if taken := {id: entry for id, entry in found.items() if erasure.takes(entry)}:
            size = sum(charges.entry_size(entry) for entry in taken.values())
            refund = erasure.charge._replace(size=-size)
            notices = [erasure.notice] if erasure.notice and not erasure.entries else []
            self._commit(
                lambda: self._statements.plan_erasure(erasure.table, list(taken), refund, notices)
            )
            erasure.entries += len(taken)
            erasure.size += size
        erasure.below, erasure.done = min(found, default=None), not found

    def close(self) -> None:
        self._closed = True
        self._disconnect()
        self._locks.close()

    def _id(self, query: Executable, key: str) -> str | None:
        rows = self._rows(query, key)
        return rows[0]["id"] if rows else None

    def _rows(
        self, query: Executable, key: str = "", last: int | None = None
    ) -> Sequence[RowMapping]:
        return self._select([query], key, last)[0]

    def _load(self, wanted: dict[type[Any], Executable], key: str | list[str] = "") -> list[Any]:
        found = dict(zip(wanted, self._select(wanted.values(), key), strict=True))
        records: list[Any] = []
        sheets: dict[str, dict[str, str]] = defaultdict(dict)
        for row in found.pop(queries.SHEETS, ()):
            sheets[row["character"]][row["slot"]] = row["data"]
        try:
            for kind, rows in found.items():
                records += [_built(kind, row, sheets) for row in rows]
        except (TypeError, ValueError) as error:
            raise Damaged(self._database.name, first_line(error)) from None
        return records

    def _select(
        self, selects: Iterable[Executable], key: str | list[str], last: int | None = None
    ) -> list[Sequence[RowMapping]]:
        if not _storable("".join(key)):  # a stranger's typing, which can match nothing
            return [[] for _ in selects]
        values = {"key": key, "last": _ALL if last is None else max(0, min(last, _ALL))}

        def read(connection: Connection) -> list[Sequence[RowMapping]]:
            with connection.begin():
                try:
                    return [connection.execute(query, values).mappings().all() for query in selects]
                except ValueError as error:  # from a JSON column
                    raise Damaged(self._database.name, first_line(error)) from None

        return self._attempt(read)

    def _commit(self, plan: Callable[[], list[Step]]) -> None:
        """Every write goes through here."""
        sent = False

        def write(connection: Connection) -> None:
            nonlocal sent
            with self._database.turn_to_write():
                driver = self._write(connection, steps)
                sent = True
                try:
                    driver.commit()
                except Exception as error:
                    sent = self._database.commit_is_in_doubt(error)
                    raise

        try:
            with self._database.explained():
                steps = plan()
            if steps:
                self._attempt(write, may_repeat=lambda: not sent)
        except StorageError as error:
            error.rolled_back = not sent
            raise

    def _write(self, connection: Connection, steps: list[Step]) -> Any:
        """Straight to the driver, since SQLAlchemy's work for each call outweighs a small one's."""
        driver = connection.connection.dbapi_connection
        assert driver is not None
        cursor = driver.cursor()
        self._database.fence(cursor)
        for sql, rows in steps:
            if len(rows) == 1:
                cursor.execute(sql, rows[0])
            else:
                cursor.executemany(sql, rows)
        return driver

    def _attempt(
        self, work: Callable[[Connection], T], may_repeat: Callable[[], bool] = lambda: True
    ) -> T:
        """A connection that was lost while it lay idle costs nobody their turn."""
        if self._closed:
            raise StorageError("The database has been closed. Open it again first.")
        was_connected = self._connection is not None
        try:
            if self._connection is None:
                self._connection = self._database.connect()
            return work(self._connection)
        except Exception as cause:
            error = self._database.explain(cause)
        if isinstance(error, Unreachable) or not self._roll_back():
            self._disconnect()
            if was_connected and may_repeat():
                return self._attempt(work)
        raise error

    def _roll_back(self) -> bool:
        if self._connection is None or self._connection.invalidated:
            return False
        try:
            self._connection.connection.rollback()
        except Exception:
            return False
        return True

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(Exception):
                connection.invalidate()  # closes it without waiting on the other end
                connection.close()


def _built(kind: type[Any], row: RowMapping, sheets: dict[str, dict[str, str]]) -> Any:
    if kind is PlayState:
        return documents.decode(row["id"], row["data"])
    if kind is not Character:
        return RECORDS[kind].build(row)
    stored = {slot: json.loads(sheets[row["id"]].get(slot, "null")) for slot in SHEET_SLOTS}
    own = {slot: documents.decode_sheet(row["game"], data) for slot, data in stored.items()}
    return RECORDS[kind].build(row, **own)


def _storable(text: str) -> bool:
    try:
        return b"\0" not in text.encode()
    except UnicodeEncodeError:
        return False
