"""Turns changes into the few statements that save them, each compiled only once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, Dialect, bindparam, column, table, text
from sqlalchemy import Table as SqlTable

from mud.accounts.records import Account
from mud.storage import charges, documents, erasing, schema
from mud.storage.campaigns import dependants
from mud.storage.documents import SHEET_SLOTS
from mud.storage.entries import Entry
from mud.storage.mapping import ENTRIES, RECORDS, Row, Shape
from world.kernel.records import Character, PlayState, Table, scope_of
from world.kernel.store import Change, net_changes

Step = tuple[str, list[Row]]  # SQL, and the parameters for each time that it is run
Freeings = dict[str, list[Row]]
Upserts = dict[
    tuple["Shape | _Layout", tuple[str, ...]], list[Row]
]  # by shape and the columns to update
_EVERY_COLUMN = ()

# Rows go in many to a statement, since for each one that it runs the driver gives up the
# interpreter's lock and must win it back from the event loop.
_ROWS_AT_ONCE = (64, 16, 4, 1)


class _Layout(NamedTuple):
    """The columns of a table that holds JSON, in the order of its rows."""

    table: SqlTable
    columns: tuple[str, ...]


_SHEETS = _Layout(schema.sheets, ("character", "slot", "data"))
_DOCUMENTS = _Layout(schema.play_state, ("id", "scope", "data"))


class Statements:
    def __init__(self, dialect: Dialect, insert: Any) -> None:
        """`insert` is the dialect's own, which knows ON CONFLICT."""
        self._dialect = dialect
        self._insert = insert
        self._upsert = cache(self._compile_upsert)
        self._delete = cache(self._compile_delete)
        self._vacate = cache(self._compile_vacate)
        self._append = cache(self._compile_append)
        self._sweep = cache(self._compile_sweep)
        self._erase = cache(self._compile_erase)
        self._charge = cache(self._compile_charge)
        self._constant = cache(lambda statement: statement.compile(dialect=dialect))

    def plan(self, log: list[Change], entries: list[Entry]) -> list[Step]:
        """Whatever frees a name runs before whatever might take it."""
        freeing: Freeings = defaultdict(list)
        writing: Upserts = defaultdict(list)
        changes = net_changes(log)
        for change in changes:
            kind, id, before, after = change
            if (shape := RECORDS.get(kind)) is None:
                self._plan_document(change, freeing, writing)
                continue
            if after is None:
                freeing[self._delete(shape.table, "id")].append((id,))
            elif before is None:
                writing[shape, _EVERY_COLUMN].append(shape.row(after))
            elif kind not in (Character, Table) or shape.values(before) != shape.values(after):
                self._plan_update(shape, before, after, freeing, writing)
            if kind is Character:
                self._plan_sheets(id, before, after, freeing, writing)
        appending: dict[type[Entry], list[Row]] = defaultdict(list)
        for entry in entries:
            appending[type(entry)].append(entry)

        steps = list(freeing.items())
        for target, rows in writing.items():
            steps += _in_groups(rows, self._upsert, *target)
        for entry_kind, rows in appending.items():
            steps += _in_groups(rows, self._append, entry_kind)
        steps += self._plan_charges(changes, entries)
        steps += (_step(self._constant(s), values) for s, values in dependants.following(changes))
        # From the whole log, since a table made and deleted within it has no net change.
        tables = {change.id: change.after for change in log if change.kind is Table}
        for id in (id for id, after in tables.items() if after is None):
            steps += self.plan_sweep(id)
        return steps

    def plan_direct(
        self, statements: Iterable[ClauseElement], growth: Iterable[charges.Charge] = ()
    ) -> list[Step]:
        """Compiled each time, so only for what is rare."""
        steps = [_step(self._compiled(each), {}) for each in statements]
        return steps + [(self._charge(True, 1), [each]) for each in growth]

    def plan_sweep(self, table_id: str) -> list[Step]:
        """Delete some of a closed table's transcript, and leave a note if there is more."""
        return [(sql, [(table_id,)]) for sql in self._sweep(erasing.ROWS_AT_ONCE)]

    def plan_reprieve(self, table_id: str) -> list[Step]:
        return [(self._delete(schema.charges, "kind", "subject"), [(charges.CLOSED, table_id)])]

    def plan_probe(self, ballast: str | None) -> list[Step]:
        steps: list[Step] = [(self._delete(schema.probes, "id"), [("probe",)])]
        if ballast:
            insert = self._insert_rows(schema.probes, ("id", "ballast"), 1)
            steps.append((self._compile(insert), [("probe", ballast)]))
        return steps

    def plan_erasure(
        self, target: SqlTable, ids: list[int], refund: charges.Charge, notices: list[Entry]
    ) -> list[Step]:
        return [
            *self.plan([], notices),  # first, or SQLite could give it a deleted line's number
            *_in_groups([(id,) for id in ids], self._erase, target),
            (self._charge(True, 1), [refund]),
        ]

    def _plan_charges(self, changes: list[Change], entries: list[Entry]) -> Iterator[Step]:
        """A record's charge is set, so that saving it twice does no harm. An entry's is added."""
        if altered := list(charges.altered(changes)):
            if ended := [old[:3] for old, _ in altered if old]:
                yield self._delete(schema.charges, "account", "kind", "subject"), [*ended]
            yield from _in_groups([new for _, new in altered if new], self._charge, False)
        if entries:
            yield from _in_groups([*charges.of_entries(entries)], self._charge, True)

    def _plan_update(
        self, shape: Shape, before: Any, after: Any, freeing: Freeings, writing: Upserts
    ) -> None:
        for name in shape.unique:
            if getattr(before, name) != getattr(after, name):
                # No name holds a line break, so this stand-in lets even two rows swap names.
                freeing[self._vacate(shape.table, name)].append((f"\n{after.id}", after.id))
        row = shape.row(after)
        if shape.kind is not Account:
            # Setting a column writes its index again, even if the value is the same.
            moved = any(getattr(before, name) != getattr(after, name) for name in shape.indexed)
            writing[shape, _EVERY_COLUMN if moved else shape.unindexed].append(row)
            return
        # `mud account` may have changed the other columns since this one was loaded.
        pairs = zip(shape.columns, shape.row(before), row, strict=True)
        if changed := tuple(name for name, old, new in pairs if old != new):
            writing[shape, changed].append(row)

    def _plan_sheets(
        self, id: str, before: Any, after: Any, freeing: Freeings, writing: Upserts
    ) -> None:
        for slot in SHEET_SLOTS:
            old, new = getattr(before, slot, None), getattr(after, slot, None)
            if old is new:
                continue
            if new is None:
                freeing[self._delete(schema.sheets, "character", "slot")].append((id, slot))
            else:
                row = id, slot, documents.encode_sheet(after.game, new)
                writing[_SHEETS, _EVERY_COLUMN].append(row)

    def _plan_document(self, change: Change, freeing: Freeings, writing: Upserts) -> None:
        kind, id, before, after = change
        key = documents.key(kind, id)
        if isinstance(after, PlayState) and after.saved:
            scope = scope_of(after)
            stayed = isinstance(before, PlayState) and scope_of(before) == scope
            row = key, scope, documents.encode(after)
            writing[_DOCUMENTS, ("data",) if stayed else _EVERY_COLUMN].append(row)
        elif before and before.saved:
            freeing[self._delete(schema.play_state, "id")].append((key,))

    def _compile_upsert(
        self, shape: "Shape | _Layout", changed: tuple[str, ...], count: int
    ) -> str:
        key = shape.table.primary_key.columns.keys()
        rest = [name for name in shape.columns if name not in key]
        insert = self._insert_rows(shape.table, shape.columns, count)
        updates = {name: insert.excluded[name] for name in changed or rest}
        return self._compile(insert.on_conflict_do_update(index_elements=key, set_=updates))

    def _compile_append(self, kind: type[Entry], count: int) -> str:
        return self._compile(self._insert_rows(ENTRIES[kind], kind._fields, count))

    def _compile_charge(self, adding: bool, count: int) -> str:
        insert = self._insert_rows(schema.charges, charges.Charge._fields, count)
        size = insert.excluded.size + insert.table.c.size if adding else insert.excluded.size
        key = schema.charges.primary_key.columns.keys()
        return self._compile(insert.on_conflict_do_update(index_elements=key, set_={"size": size}))

    def _compile_delete(self, target: SqlTable, *names: str) -> str:
        return self._compile(target.delete().filter_by(**{name: bindparam(name) for name in names}))

    def _compile_erase(self, target: SqlTable, count: int) -> str:
        ids: list[Any] = [bindparam(f"id{number}") for number in range(count)]
        return self._compile(target.delete().where(target.c.id.in_(ids)))

    def _compile_sweep(self, at_once: int) -> list[str]:
        """Each takes the table's id, and nothing else."""
        its_lines = 'FROM transcript_lines WHERE "table" = :id'
        kinds = f"'{charges.TRANSCRIPT}', '{charges.CLOSED}'"
        statements = (
            f"DELETE FROM transcript_lines WHERE id IN (SELECT id {its_lines} LIMIT {at_once})",
            f"DELETE FROM charges WHERE subject = :id AND kind IN ({kinds})",
            "INSERT INTO charges (account, kind, subject, size)"
            f" SELECT '', '{charges.CLOSED}', \"table\", 0 {its_lines} LIMIT 1",
        )
        return [self._compile(text(sql)) for sql in statements]

    def _compile_vacate(self, target: SqlTable, name: str) -> str:
        update = target.update().values({name: bindparam("stand_in")})
        return self._compile(update.filter_by(id=bindparam("row")))

    def _insert_rows(self, target: SqlTable, names: Iterable[str], count: int) -> Any:
        # Parameters follow the table's order of columns, so restate it in the order of our rows.
        ordered = table(target.name, *(column(name, target.c[name].type) for name in names))
        return self._insert(ordered).values([(None,) * len(ordered.c)] * count)

    def _compiled(self, statement: ClauseElement) -> Any:
        return statement.compile(dialect=self._dialect, compile_kwargs={"render_postcompile": True})

    def _compile(self, statement: ClauseElement) -> str:
        return str(statement.compile(dialect=self._dialect))


def _step(compiled: Any, given: dict[str, object]) -> Step:
    values = compiled.params | given
    return str(compiled), [tuple(values[name] for name in compiled.positiontup)]


def _in_groups(rows: list[Row], sql_for: Callable[..., str], *target: object) -> Iterator[Step]:
    for size in _ROWS_AT_ONCE:
        if len(rows) >= size:
            whole = len(rows) - len(rows) % size
            groups = (rows[start : start + size] for start in range(0, whole, size))
            yield sql_for(*target, size), [tuple(chain.from_iterable(group)) for group in groups]
            rows = rows[whole:]
