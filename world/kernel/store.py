"""Frozen records in a keyed store, with a log of every change."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, TypeVar


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """Records refer to each other by id. Treat a mapping in one as frozen too."""

    indexes: ClassVar[tuple[str, ...]] = ()  # attributes to find by; empty values are left out

    id: str

    @property
    def saved(self) -> bool:
        """False for what a restart may forget."""
        return True

    @property
    def ordered(self) -> bool:
        """Whether it is found in order of id, which no restart changes, or else of arrival."""
        return False


R = TypeVar("R", bound=Record)


class Change(NamedTuple):
    kind: type[Record]
    id: str
    before: Record | None
    after: Record | None

    def is_saved(self) -> bool:
        return bool((self.after and self.after.saved) or (self.before and self.before.saved))


def net_changes(log: Iterable[Change]) -> list[Change]:
    """One change for each record, from its first before to its last after."""
    merged: dict[tuple[type[Record], str], Change] = {}
    for change in log:
        first = merged.get(key := (change.kind, change.id))
        merged[key] = Change(*key, first.before, change.after) if first else change
    return [change for change in merged.values() if change.before is not change.after]


_NOTHING: Mapping[Any, Any] = {}


class Records:
    """A store, to someone who may only read it."""

    def __init__(self) -> None:
        self._records: dict[type[Record], dict[str, Any]] = defaultdict(dict)
        self._indexes: dict[tuple[type[Record], str, Hashable], dict[str, Any]] = {}

    def get(self, kind: type[R], id: str) -> R | None:
        record: R | None = self._records[kind].get(id)
        return record

    def need(self, kind: type[R], id: str) -> R:
        record: R = self._records[kind][id]
        return record

    def all(self, kind: type[R]) -> Collection[R]:
        return self._records[kind].values()

    def find(self, kind: type[R], index: str, value: Hashable) -> list[R]:
        return list(self._indexes.get((kind, index, value), _NOTHING).values())

    def ids(self, kind: type[Record], index: str, value: Hashable) -> tuple[str, ...]:
        return tuple(self._indexes.get((kind, index, value), _NOTHING))

    def first(self, kind: type[R], index: str, value: Hashable) -> R | None:
        return next(iter(self._indexes.get((kind, index, value), _NOTHING).values()), None)


class Store(Records):
    def __init__(self) -> None:
        super().__init__()
        self.log: list[Change] = []
        self.watchers: dict[type[Record], Callable[[Any], None]] = {}

    def put(self, record: R) -> R:
        kind = type(record)
        self.log.append(Change(kind, record.id, self._set(kind, record.id, record), record))
        return record

    def delete(self, kind: type[Record], id: str) -> None:
        if before := self._set(kind, id, None):
            self.log.append(Change(kind, id, before, None))

    def admit(self, records: Iterable[Record]) -> None:
        """Take in records that need no saving, such as those just loaded."""
        for record in records:
            self._set(type(record), record.id, record)

    def evict(self, records: Iterable[Record]) -> None:
        """Forget records without deleting them."""
        for record in records:
            self._set(type(record), record.id, None)

    def revert(self, log: list[Change]) -> None:
        for change in reversed(log):
            self._set(change.kind, change.id, change.before)

    def _set(self, kind: type[Record], id: str, record: Record | None) -> Record | None:
        records = self._records[kind]
        before: Record | None = records.get(id)
        if record is not None:
            records[id] = record
            if watcher := self.watchers.get(kind):
                watcher(record)
        elif before is not None:
            del records[id]
        for index in kind.indexes:
            old = getattr(before, index) if before else None
            new = getattr(record, index) if record else None
            if new and old == new:
                self._indexes[kind, index, new][id] = record
                continue
            if old:
                bucket = self._indexes[kind, index, old]
                del bucket[id]
                if not bucket:
                    del self._indexes[kind, index, old]
            if new:
                bucket = self._indexes.setdefault((kind, index, new), {})
                out_of_turn = bucket and id < next(reversed(bucket))
                bucket[id] = record
                if out_of_turn and record and record.ordered:
                    self._indexes[kind, index, new] = dict(sorted(bucket.items()))
        return before
