import asyncio
import os
import resource
import signal
import threading
import time
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from mud.storage import writer as writer_module
from mud.storage.archive import Archive, memory_archive, open_archive
from mud.storage.errors import InUse, Overtaken, Rejected, StorageError, Unreachable
from mud.storage.writer import Writer
from tests.storage import samples as s
from tests.storage.samples import assert_whole, deleted, edited, fill, line, made


class Rig:
    """A writer, and what it has reported."""

    def __init__(self, archive):
        self.reports = asyncio.Queue()
        report = self.reports.put_nowait
        self.writer = Writer(
            archive,
            asyncio.get_running_loop(),
            on_saved=report,
            on_failed=report,
            on_recovered=lambda: report("recovered"),
        )
        self.commit, self.append, self.read = (
            self.writer.commit,
            self.writer.append,
            self.writer.read,
        )

    async def report(self):
        return await asyncio.wait_for(self.reports.get(), 30)

    async def hold(self):
        """Keeps the thread busy until the returned function is called."""
        loop, entered, gate = asyncio.get_running_loop(), asyncio.Event(), threading.Event()

        def wait(_):
            loop.call_soon_threadsafe(entered.set)
            gate.wait(30)

        self._held = asyncio.create_task(self.read(wait))
        await entered.wait()
        return gate.set

    def transcript(self):
        return self.read(lambda archive: archive.transcript("t1"))


@pytest.fixture
async def start(new_site, monkeypatch):
    monkeypatch.setattr(writer_module, "RETRY_SECONDS", (0.01, 0.02))
    rigs = []
    yield lambda archive: rigs.append(Rig(archive)) or rigs[-1]
    for rig in rigs:
        await asyncio.wait_for(rig.writer.close(), 30)


def after_each(archive, method):
    """An event that is set whenever that method has returned or raised."""
    loop, event, real = asyncio.get_running_loop(), asyncio.Event(), getattr(archive, method)

    def watched(*args):
        try:
            return real(*args)
        finally:
            loop.call_soon_threadsafe(event.set)

    setattr(archive, method, watched)
    return event


async def twice(event):
    for _ in range(2):
        event.clear()
        await asyncio.wait_for(event.wait(), 30)


@contextmanager
def page_limit(archive):
    driver = archive._connection.connection
    driver.execute("PRAGMA max_page_count = 1")  # which SQLite raises to the present size
    yield
    driver.execute("PRAGMA max_page_count = 1000000")


@contextmanager
def file_size_limit(archive):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = archive._database.beside("-wal").stat().st_size
    resource.setrlimit(resource.RLIMIT_FSIZE, (size + 20_000, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


HUGE = made(replace(s.NINJA, id="n3", description="x" * 200_000))


async def test_all_that_piles_up_is_one_commit_that_a_later_read_sees(archive, start):
    rig = start(archive)
    release = await rig.hold()
    for serial, record in enumerate(s.RECORDS, 1):
        rig.commit(serial, made(record))
    rig.commit(98, made(replace(s.GUEST, id="a3")))
    rig.commit(99, deleted(replace(s.GUEST, id="a3")))
    for entry in s.LINES + s.NOTES:
        rig.append(entry)
    release()
    await rig.read(assert_whole)
    assert rig.reports.get_nowait() == 99 and rig.reports.empty()
    assert rig.writer.commit_seconds > 0


async def test_the_commits_of_one_pass_are_saved_together(start):
    archive = memory_archive()
    saves, save = [], archive.save
    archive.save = lambda changes, entries: saves.append(len(changes)) or save(changes, entries)
    rig = start(archive)
    rig.commit(1, made(s.TABLE))
    assert rig.writer._jobs.empty() and not saves
    rig.commit(2, edited(s.TABLE, take=9))
    assert await rig.report() == 2
    assert saves == [2]


async def test_lines_wait_through_commits_but_never_outlast_their_table(
    archive, start, monkeypatch
):
    monkeypatch.setattr(writer_module, "WRITE_BEHIND_SECONDS", 3600)
    fill(archive)
    saves, save = [], archive.save
    archive.save = lambda changes, entries: saves.append(len(entries)) or save(changes, entries)
    rig = start(archive)
    rig.append(line(1))
    for serial, changes in enumerate((edited(s.TABLE, take=9), deleted(s.TABLE)), 1):
        rig.commit(serial, changes)
        assert await rig.report() == serial
    assert await rig.transcript() == []
    assert saves == [0, 1]


async def test_many_lines_go_in_parts_between_commits_and_each_table_keeps_its_order(
    archive, start, monkeypatch
):
    monkeypatch.setattr(writer_module, "ENTRIES_AT_ONCE", 4)
    archive.save(made(s.TABLE, replace(s.TABLE, id="t0", name_key="other", key="key-other")))
    saves, save = [], archive.save
    archive.save = lambda changes, entries: saves.append(len(entries)) or save(changes, entries)
    saved, rig = after_each(archive, "save"), start(archive)
    rig.writer._next_commit = time.monotonic() + 3600  # as if commits were still coming
    lines = [line(n)._replace(table=f"t{n % 2}") for n in range(10)]
    for each in lines:
        rig.append(each)
    while sum(saves) < len(lines):
        saved.clear()
        await asyncio.wait_for(saved.wait(), 30)
    assert saves == [4, 4, 2]
    assert await rig.transcript() == lines[1::2]


async def test_a_commit_with_no_changes_is_reported_saved(start):
    rig = start(memory_archive())
    rig.commit(1, [])
    assert await rig.report() == 1


async def test_entries_are_written_unprompted_and_then_the_thread_sleeps(
    sqlite, start, monkeypatch
):
    monkeypatch.setattr(writer_module, "WRITE_BEHIND_SECONDS", 0.01)
    archive = sqlite.open()
    saved, rig = after_each(archive, "save"), start(archive)
    for number in range(2):
        saved.clear()
        rig.append(line(number))
        await asyncio.wait_for(saved.wait(), 30)
        assert sqlite.open().transcript("t1", 1) == [line(number)]
    assert rig.writer._due is None and rig.reports.empty()


async def test_closing_saves_everything_and_refuses_more(site, archive, start):
    rig = start(archive)
    rig.commit(1, made(*s.RECORDS))
    for entry in s.LINES + s.NOTES:
        rig.append(entry)
    assert await rig.writer.close() is None
    assert rig.reports.get_nowait() == 1
    assert_whole(site.open())
    with pytest.raises(StorageError, match="shutting down"):
        await rig.transcript()


async def test_a_read_that_fails_or_is_abandoned_harms_no_other(start):
    rig = start(memory_archive())
    with pytest.raises(StorageError, match="division"):
        await rig.read(lambda _: 1 / 0)
    release = await rig.hold()
    rig._held.cancel()
    release()
    assert await rig.read(Archive.count_tables) == 0


async def test_a_bad_batch_voids_all_that_was_not_reported_and_then_recovers(archive, start):
    fill(archive)
    saved, rig = threading.Event(), start(archive)
    real_probe = archive.probe
    archive.probe = lambda: (real_probe(), saved.set())
    rig.commit(1, deleted(s.BAN) + made(replace(s.ACCOUNT, id="a3")))
    await asyncio.sleep(0)  # the pass ends, and hands it to the thread
    assert saved.wait(30)  # the thread is well again, but the loop has yet to hear of any of it
    rig.commit(2, deleted(s.TABLE))
    assert isinstance(await rig.report(), Rejected)
    assert await rig.report() == "recovered"
    await rig.read(assert_whole)
    rig.commit(3, deleted(s.BAN))
    assert await rig.report() == 3


async def test_a_change_that_is_not_one_does_not_kill_the_thread(start):
    rig = start(memory_archive())
    rig.commit(1, ["nonsense"])
    assert isinstance(await rig.report(), StorageError)
    assert await rig.report() == "recovered"


async def test_a_line_that_cannot_be_stored_is_dropped_alone(archive, start, caplog):
    rig = start(archive)
    release = await rig.hold()
    for text in (*range(20), "\ud800", *range(20, 40)):
        rig.append(line(text))
    rig.commit(1, made(s.TABLE))
    release()
    assert await rig.report() == 1
    assert await rig.transcript() == [line(number) for number in range(40)]
    assert caplog.text.count("Dropped") == 1


@pytest.mark.parametrize("full_disk", [page_limit, file_size_limit])
async def test_a_full_disk_stops_commits_but_not_reads_or_talk(sqlite, start, full_disk):
    archive = sqlite.open(serving=True)
    fill(archive)
    probed, rig = after_each(archive, "probe"), start(archive)
    with full_disk(archive):
        rig.commit(1, deleted(s.BAN) + HUGE)
        assert "free space" in str(await rig.report())
        with pytest.raises(StorageError, match="free space"):
            rig.commit(2, deleted(s.BAN))
        rig.append(line("meanwhile"))
        await twice(probed)
        await rig.read(assert_whole)
        assert rig.reports.empty()
    assert await rig.report() == "recovered"
    assert await rig.transcript() == [*s.LINES, line("meanwhile")]
    rig.commit(3, HUGE)
    assert await rig.report() == 3


async def test_a_long_outage_keeps_only_the_newest_lines(sqlite, start, monkeypatch):
    monkeypatch.setattr(writer_module, "BACKLOG_BYTES", 2100)
    archive = sqlite.open()
    probed, rig = after_each(archive, "probe"), start(archive)
    with page_limit(archive):
        rig.commit(1, HUGE)
        await rig.report()
        for number in range(100):
            rig.append(line(number))
        await twice(probed)
        await twice(probed)
    assert await rig.report() == "recovered"
    assert await rig.transcript() == [line(number) for number in range(90, 100)]


async def test_closing_in_an_outage_gives_up_and_says_so(sqlite, start):
    archive = sqlite.open()
    rig = start(archive)
    with page_limit(archive):
        rig.commit(1, HUGE)
        await rig.report()
        rig.append(line("lost"))
        loss = await rig.writer.close()
    assert (loss.entries, loss.doubt) == (1, False) and "free space" in str(loss.cause)


async def test_lines_dropped_earlier_in_the_outage_count_as_lost(sqlite, start, monkeypatch):
    monkeypatch.setattr(writer_module, "BACKLOG_BYTES", 2100)
    archive = sqlite.open()
    rig = start(archive)
    with page_limit(archive):
        rig.commit(1, HUGE)
        await rig.report()
        for number in range(100):
            rig.append(line(number))
        assert (await rig.writer.close()).entries == 100


async def test_closing_with_a_commit_in_doubt_says_so(sqlite, start):
    def lose_the_reply(*_):
        raise Unreachable("The line went dead.")

    archive = sqlite.open()
    archive.save = lose_the_reply
    rig = start(archive)
    rig.commit(1, made(s.TABLE))
    assert (await rig.writer.close()).doubt


@pytest.mark.parametrize("landed", [True, False])
async def test_a_commit_whose_reply_was_lost_is_taken_back(archive, start, landed):
    fill(archive)

    def lose_the_reply(changes, entries):
        del archive.save
        if landed:
            archive.save(changes, entries)
        raise Unreachable("The line went dead.")

    archive.save = lose_the_reply
    rig = start(archive)
    release = await rig.hold()
    rig.append(line("once"))
    rig.commit(1, deleted(s.BROODER, s.HELD) + made(replace(s.BROODER, id="c3")))
    hurt = edited(s.AXOLOTL, sheet=replace(s.TOON, hit_points=0), entry_sheet=s.TOON)
    rig.commit(2, edited(s.ACCOUNT, role="gm") + hurt)
    release()
    assert await rig.read(lambda archive: archive.load_account("a1")) == s.OF_ACCOUNT
    assert isinstance(await rig.report(), Unreachable)
    assert await rig.report() == "recovered"
    assert await rig.transcript() == [*s.LINES, line("once")]


async def test_postgresql_going_away_and_coming_back(postgres, cluster, start, tmp_path):
    rig = start(postgres.open(serving=True))
    rig.commit(1, made(*s.RECORDS))
    assert await rig.report() == 1
    cluster.stop()
    rig.commit(2, deleted(s.TABLE))
    assert isinstance(await rig.report(), Unreachable)
    for entry in s.LINES + s.NOTES:
        rig.append(entry)
    with pytest.raises(StorageError, match="Cannot reach"):
        await rig.transcript()
    cluster.start()
    assert await rig.report() == "recovered"
    await rig.read(assert_whole)
    with pytest.raises(InUse):
        open_archive(tmp_path / "elsewhere", postgres.url, serving=True)


async def test_a_restart_of_postgresql_between_commits_goes_unnoticed(postgres, cluster, start):
    rig = start(postgres.open(serving=True))
    cluster.stop()
    cluster.start()
    rig.commit(1, made(s.TABLE))
    assert await rig.report() == 1


async def test_an_idle_server_takes_its_lost_lock_back(postgres, cluster, start, tmp_path):
    archive = postgres.open(serving=True)
    cluster.stop()
    cluster.start()
    watched, rig = after_each(archive, "keep_hold"), start(archive)
    await asyncio.wait_for(watched.wait(), 30)
    with pytest.raises(InUse):
        open_archive(tmp_path / "elsewhere", postgres.url, serving=True)
    assert rig.reports.empty()


async def test_an_idle_server_learns_that_it_was_overtaken(postgres, cluster, start, tmp_path):
    archive = postgres.open(serving=True)
    cluster.stop()
    cluster.start()
    with closing(open_archive(tmp_path / "elsewhere", postgres.url, serving=True)):
        assert isinstance(await start(archive).report(), Overtaken)


async def test_a_server_overtaken_in_an_outage_takes_nothing_back(
    postgres, cluster, start, tmp_path
):
    archive = postgres.open(serving=True)
    fill(archive)

    def overtaken_in_mid_commit(*_):
        del archive.save
        cluster.stop()
        cluster.start()
        with closing(open_archive(tmp_path / "elsewhere", postgres.url, serving=True)) as other:
            other.save(edited(s.TABLE, name="Theirs"))
        raise Unreachable("The line went dead.")

    archive.save = overtaken_in_mid_commit
    rig = start(archive)
    rig.commit(1, edited(s.TABLE, name="Ours"))
    assert isinstance(await rig.report(), Unreachable)
    assert isinstance(await rig.report(), Overtaken)
    await rig.writer.close()
    assert rig.reports.empty()
    assert postgres.sql("SELECT name FROM tables") == [("Theirs",)]


async def test_a_hung_postgresql_times_out(postgres, start):
    archive = postgres.open(serving=True)
    fill(archive)
    driver = archive._connection.connection.driver_connection
    driver.patience, backend = 0.2, driver.info.backend_pid
    rig = start(archive)
    os.kill(backend, signal.SIGSTOP)
    try:
        rig.commit(1, deleted(s.TABLE))
        assert isinstance(await rig.report(), StorageError)
    finally:
        os.kill(backend, signal.SIGCONT)
    assert await rig.report() == "recovered"
    await rig.read(assert_whole)


async def test_a_commit_still_running_in_postgresql_cannot_land_later(postgres, start):
    archive = postgres.open(serving=True)
    fill(archive)
    postgres.sql(
        "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS "
        "'BEGIN PERFORM pg_sleep(600); RETURN NULL; END';"
        "CREATE CONSTRAINT TRIGGER slow_commit AFTER DELETE ON bans INITIALLY DEFERRED "
        "FOR EACH ROW EXECUTE FUNCTION dawdle()"
    )
    archive._connection.connection.driver_connection.patience = 1
    rig = start(archive)
    rig.commit(1, deleted(s.BAN))
    failure = await rig.report()
    assert "no reply" in str(failure) and not failure.rolled_back
    assert await rig.report() == "recovered"
    assert postgres.sql("SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'") == []
    await rig.read(assert_whole)


async def test_a_closed_tables_long_transcript_goes_unprompted(site, archive, start):
    archive.save(made(s.TABLE), [line("on and on")] * 1700)
    swept, rig = after_each(archive, "sweep"), start(archive)
    rig.commit(1, deleted(s.TABLE))
    assert await rig.report() == 1
    while site.sql("SELECT id FROM transcript_lines LIMIT 1"):
        await asyncio.wait_for(swept.wait(), 30)
        swept.clear()
