"""The one thread that touches the archive while the server runs."""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, TypeVar

from mud.storage.archive import Archive
from mud.storage.entries import Entry, TranscriptLine
from mud.storage.errors import Overtaken, Rejected, StorageError, Unreachable, first_line
from world.kernel.records import Table
from world.kernel.store import Change, net_changes

log = logging.getLogger(__name__)

WRITE_BEHIND_SECONDS = 0.5
ENTRIES_AT_ONCE = 200  # while commits are coming, each of which would wait for a longer write
COMMIT_GAP_SECONDS = 0.005  # the least between two commits: on a fast disk, fewer and fuller ones
RETRY_SECONDS = (0.05, 2.0)  # the first pause between probes in an outage, and the longest
WATCH_SECONDS = 1.0  # between looks at a lock that can be lost
BACKLOG_BYTES = 32 * 2**20  # of entries kept through an outage; the oldest go first
_ENTRY_OVERHEAD_BYTES = 200

T = TypeVar("T")


class _Commit(NamedTuple):
    serial: int
    changes: list[Change]
    failures_known: int  # to the loop when it was handed in; any failure since makes it void


class _Read(NamedTuple):
    fn: Callable[[Archive], Any]
    future: asyncio.Future[Any]


class _Doubt(NamedTuple):
    """A save that failed, but may have landed."""

    changes: list[Change]
    entries: list[Entry]


class Loss(NamedTuple):
    """What a writer that has closed could not save."""

    cause: StorageError
    entries: int
    doubt: bool  # changes that the game took back may be in the database all the same


_ENTRIES_WAIT, _STOP = "entries wait", "stop"


class Writer:
    """Call it on the loop, where its callbacks run too.

    `on_saved(n)` means that all commits up to n are saved. `on_failed` means that every commit not
    yet reported saved is void; hand in no more until `on_recovered`, which never follows
    `Overtaken`. The caller closes the archive.
    """

    def __init__(
        self,
        archive: Archive,
        loop: asyncio.AbstractEventLoop,
        *,
        on_saved: Callable[[int], None],
        on_failed: Callable[[StorageError], None],
        on_recovered: Callable[[], None],
    ) -> None:
        self.commit_seconds = 0.0  # a moving average
        self._archive = archive
        self._loop = loop
        self._on_saved = on_saved
        self._on_failed = on_failed
        self._on_recovered = on_recovered

        # Shared
        self._jobs: SimpleQueue[list[_Commit] | _Read | str] = SimpleQueue()
        self._appended: deque[Entry] = deque()
        self._entries_announced = False

        # The loop's own
        self._this_pass: list[_Commit] = []
        self._failures_known = 0
        self._refusal = ""
        self._closing = False
        self._stopped: asyncio.Future[Loss | None] = loop.create_future()

        # The thread's own
        self._failures = 0
        self._outage: StorageError | None = None
        self._doubt: _Doubt | None = None
        self._commits: list[_Commit] = []
        self._reads: deque[_Read] = deque()
        self._backlog: list[Entry] = []
        self._due: float | None = None  # for the next write behind, or in an outage the next probe
        self._watch_due = time.monotonic() + WATCH_SECONDS if archive.needs_watching else None
        self._lock_lost = False
        self._trimmed = 0  # entries, in this outage
        self._pause = 0.0
        self._stopping = False
        self._next_commit = 0.0

        threading.Thread(target=self._run, name="writer", daemon=True).start()

    def commit(self, serial: int, changes: list[Change]) -> None:
        if self._refusal:
            raise StorageError(self._refusal)
        if not self._this_pass:
            self._loop.call_soon(self._hand_over)
        self._this_pass.append(_Commit(serial, changes, self._failures_known))

    def _hand_over(self) -> None:
        """A pass's commits go together, so that a record which it changed twice is written once."""
        if self._this_pass:
            self._jobs.put(self._this_pass)
            self._this_pass = []

    def append(self, entry: Entry) -> None:
        self._appended.append(entry)
        if not self._entries_announced:
            self._entries_announced = True
            self._jobs.put(_ENTRIES_WAIT)

    async def read(self, fn: Callable[[Archive], T]) -> T:
        """Runs after all that was handed in before it, and never sees a void commit."""
        if self._closing:
            raise StorageError(self._refusal)
        future: asyncio.Future[T] = self._loop.create_future()
        self._hand_over()
        self._jobs.put(_Read(fn, future))
        return await future

    async def close(self) -> Loss | None:
        """Saves all that is waiting. In an outage it tries once more, and then gives up."""
        self._closing = True
        self._refusal = "The server is shutting down. Try again when it is back."
        self._hand_over()
        self._jobs.put(_STOP)
        return await asyncio.shield(self._stopped)

    def _report_failure(self, error: StorageError) -> None:
        self._failures_known += 1
        self._refusal = self._refusal or str(error)
        self._on_failed(error)

    def _report_recovery(self) -> None:
        if not self._closing:
            self._refusal = ""
            self._on_recovered()

    # All that follows runs on the thread.

    def _run(self) -> None:
        while self._reads or not self._stopping:
            self._collect_jobs()
            due = self._due is not None and time.monotonic() >= self._due
            if self._outage is None:
                if due or self._commits or self._reads or self._stopping:
                    self._write(due=due)
                else:
                    self._watch()
                    self._sweep()
            elif due:
                self._recover()
            if self._reads:  # one at a time, so that a rush of logins holds up no commit
                self._answer(self._reads.popleft())
        if self._outage:
            self._recover()
        lost, doubt = self._trimmed + len(self._backlog), bool(self._doubt and self._doubt.changes)
        loss = Loss(self._outage, lost, doubt) if self._outage and (lost or doubt) else None
        self._tell(self._stopped.set_result, loss)

    def _watch(self) -> None:
        """An idle server would otherwise leave its lost lock for anyone to take."""
        if self._watch_due is None or time.monotonic() < self._watch_due:
            return
        try:
            self._archive.keep_hold()
        except Overtaken as error:
            self._fail(error)
        except StorageError as error:  # no outage for players, until something has to be saved
            if not self._lock_lost:
                log.warning("Lost the lock on the database, and trying to get it back. %s", error)
            self._lock_lost = True
        else:
            if self._lock_lost:
                log.warning("The lock on the database is held again.")
            self._lock_lost = False
        self._watch_due = time.monotonic() + WATCH_SECONDS

    @property
    def _sweeping(self) -> bool:
        return self._archive.sweep_due and not self._outage

    def _sweep(self) -> None:
        try:
            if self._sweeping:
                self._archive.sweep()
        except StorageError as error:
            log.warning("A closed table's transcript will be deleted later. %s", error)

    def _collect_jobs(self) -> None:
        due = self._watch_due if self._due is None and not self._outage else self._due
        timeout = None if due is None else max(0, due - time.monotonic())
        try:
            jobs = [self._jobs.get(block=not (self._reads or self._sweeping), timeout=timeout)]
        except Empty:
            return
        if isinstance(jobs[0], list) and (early := self._next_commit - time.monotonic()) > 0:
            time.sleep(early)
        jobs += [self._jobs.get() for _ in range(self._jobs.qsize())]
        for job in jobs:
            if isinstance(job, list):
                self._commits += [each for each in job if each.failures_known == self._failures]
            elif isinstance(job, _Read):
                self._reads.append(job)
            elif job == _STOP:
                self._stopping = True
            elif self._due is None:
                self._due = time.monotonic() + WRITE_BEHIND_SECONDS

    def _collect_entries(self) -> None:
        self._entries_announced = False  # first, so that an entry left behind is announced anew
        self._backlog += [self._appended.popleft() for _ in range(len(self._appended))]

    def _entries_to_write(self, changes: list[Change], *, due: bool) -> int:
        """How many of the backlog. Those not due stay behind: they add to the pages to sync."""
        # A closing table's lines must not be written after it has gone.
        closing = any(each.kind is Table and each.after is None for each in changes)
        quiet = time.monotonic() > self._next_commit + WRITE_BEHIND_SECONDS
        whole = closing or self._reads or self._stopping or (due and quiet)
        if whole or (due and not self._backlog):
            self._due = None
            self._collect_entries()
            if not whole:
                self._backlog.sort(key=_transcript)  # so that each part changes few index pages
        waiting = len(self._backlog)
        return waiting if whole else min(waiting, max(ENTRIES_AT_ONCE, waiting // 6))  # to keep up

    def _write(self, *, due: bool) -> None:
        commits, self._commits = self._commits, []
        started = time.perf_counter()
        try:
            changes = [change for commit in commits for change in commit.changes]
            try:
                self._save(changes, self._entries_to_write(changes, due=due))
            except Rejected:
                if not self._backlog:
                    raise
                self._save_backlog()  # a bad line must not cost anyone their action
                self._save(changes, 0)
        except Exception as error:
            self._fail(_explained(error))
            return
        if self._backlog:
            self._due = time.monotonic() + COMMIT_GAP_SECONDS
        if commits:
            self._next_commit = time.monotonic() + COMMIT_GAP_SECONDS
            seconds = time.perf_counter() - started
            self.commit_seconds += (seconds - self.commit_seconds) / (
                8 if self.commit_seconds else 1
            )
            self._tell(self._on_saved, commits[-1].serial)

    def _save(self, changes: list[Change], entry_count: int) -> None:
        """With that many entries from the front of the backlog."""
        entries = self._backlog[:entry_count]
        try:
            if changes or entries:
                self._archive.save(changes, entries)
        except Exception as error:
            if not (isinstance(error, StorageError) and error.rolled_back):
                self._doubt = _Doubt(changes, entries)
            raise
        del self._backlog[:entry_count]

    def _save_backlog(self) -> None:
        """Narrows in on any entry that can never be stored, and drops it."""
        count = len(self._backlog)
        while self._backlog:
            try:
                self._save([], count)
                count = min(count * 2, len(self._backlog))
            except Rejected as error:
                if count == 1:
                    log.error("Dropped a transcript line or note. %s", error)
                    del self._backlog[0]
                count = max(1, count // 2)

    def _fail(self, error: StorageError) -> None:
        self._failures += 1
        self._outage = error
        self._pause = RETRY_SECONDS[0]
        self._due = time.monotonic()
        self._tell(self._report_failure, error)

    def _recover(self) -> None:
        self._collect_entries()
        if isinstance(self._outage, Overtaken):
            self._due = None
            return
        try:
            self._settle_doubt()
            self._archive.probe()
            self._save_backlog()
        except Overtaken as overtaken:
            self._fail(overtaken)
            return
        except Exception as cause:
            error = _explained(cause)
            if str(error) != str(self._outage):
                log.warning("Still not saving. %s", error)
            self._outage = error
            self._trim_backlog()
            self._due = time.monotonic() + self._pause
            self._pause = min(self._pause * 2, RETRY_SECONDS[1])
            return
        self._outage = self._due = None
        self._trimmed = 0
        self._tell(self._report_recovery)

    def _settle_doubt(self) -> None:
        """The game has undone these changes, so the database must not keep them."""
        if self._doubt is None:
            return
        changes, entries = self._doubt
        if entries:
            if self._archive.ends_with(entries[-1]):
                landed = {id(entry) for entry in entries}
                self._backlog = [entry for entry in self._backlog if id(entry) not in landed]
            self._doubt = _Doubt(changes, [])
        try:
            self._archive.save(
                change._replace(before=change.after, after=change.before)
                for change in net_changes(changes)
            )
        except Rejected as error:
            log.error("A failed commit could not be taken back. %s", error)
        self._doubt = None

    def _trim_backlog(self) -> None:
        room = BACKLOG_BYTES
        for kept, entry in enumerate(reversed(self._backlog)):
            room -= _ENTRY_OVERHEAD_BYTES + len(str(getattr(entry, "text", "")))
            if room < 0:
                dropped = len(self._backlog) - kept
                log.warning("Dropped the %d oldest unsaved transcript lines and notes.", dropped)
                del self._backlog[:dropped]
                self._trimmed += dropped
                return

    def _answer(self, read: _Read) -> None:
        if self._outage and self._due is not None and time.monotonic() >= self._due:
            self._recover()
        try:
            # A full disk can still be read, so people can still log in and talk.
            if self._outage and (self._doubt or isinstance(self._outage, Unreachable | Overtaken)):
                raise StorageError(str(self._outage))
            self._tell(_resolve, read.future, read.fn(self._archive), None)
        except Exception as error:
            self._tell(_resolve, read.future, None, _explained(error))
            # Spare the rest from each waiting out a timeout of their own.
            while isinstance(error, Unreachable) and self._reads:
                self._tell(_resolve, self._reads.popleft().future, None, Unreachable(str(error)))

    def _tell(self, callback: Callable[..., object], *args: object) -> None:
        with suppress(RuntimeError):  # the loop has closed, and there is nobody to tell
            self._loop.call_soon_threadsafe(callback, *args)


def _transcript(entry: Entry) -> str:
    return entry.table if isinstance(entry, TranscriptLine) else ""


def _resolve(future: asyncio.Future[Any], result: object, error: StorageError | None) -> None:
    if future.cancelled():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(result)


def _explained(error: Exception) -> StorageError:
    if isinstance(error, StorageError):
        return error
    explained = StorageError(f"Storage failed ({first_line(error)}). Report this as a bug.")
    explained.__cause__ = error
    return explained
