import shutil
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from mud.storage.backups import DAY, back_up, daily_backup, restore
from mud.storage.errors import Damaged, InUse, StorageError
from tests.storage import campaign_samples
from tests.storage import samples as s
from tests.storage.samples import assert_whole, deleted, edited, fill, filled, line, wreck_table

NOON = 1_800_014_400


@pytest.fixture
def backup(new_site, tmp_path):
    back_up(filled(new_site("sqlite", "origin")).state, None, tmp_path / "backup.db")
    return tmp_path / "backup.db"


def restored(new_site, file):
    site = new_site("sqlite", f"from-{file.name}")
    restore(site.state, None, file)
    return site.open()


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_backup_of_either_database_restores_to_either(site, archive, new_site, kind, tmp_path):
    fill(archive)
    campaign_samples.fill(archive)
    target = tmp_path / "out" / "odd name?%20#.db"
    target.parent.mkdir()
    for _ in range(2):
        back_up(site.state, site.url, target)
    other = new_site(kind, "other")
    assert restore(other.state, other.url, target) is None
    assert list(target.parent.iterdir()) == [target]
    assert stat.S_IMODE(target.stat().st_mode) == 0o600
    moved = other.open(serving=True)
    assert_whole(moved)
    campaign_samples.assert_whole(moved)
    moved.save([], [line("and on")])
    assert moved.transcript("t1") == [*s.LINES, line("and on")]


def test_a_backup_during_writes_is_of_one_moment(site, archive, new_site, tmp_path):
    fill(archive)
    stop, writing = threading.Event(), threading.Event()

    def write():
        for take in range(1, 20_000):
            changes = [
                change
                for each in (s.BROODER, s.TABLE)
                for change in edited(replace(each, take=-1), take=take)
            ]
            archive.save(changes, [line(take)])
            writing.set()
            if stop.wait(0.001):
                return

    with ThreadPoolExecutor(1) as thread:
        writer = thread.submit(write)
        try:
            for number in range(3):
                writing.clear()
                assert writing.wait(30)
                back_up(site.state, site.url, tmp_path / f"{number}.db")
        finally:
            stop.set()
        writer.result()
    takes = []
    for number in range(3):
        copy = restored(new_site, tmp_path / f"{number}.db")
        takes.append(copy.all_tables()[0].take)
        assert copy.load_account("a1")[3].take == takes[-1] == len(copy.transcript("t1")) - 2
    assert takes[0] < takes[-1]


def test_a_backup_overwrites_nothing_but_a_backup(sqlite, new_site, tmp_path):
    archive = sqlite.open(serving=True)
    fill(archive)
    (tmp_path / "novel.txt").write_text("It was a dark and stormy coat.")
    for target, advice in [
        (sqlite.file, "the database itself"),
        (sqlite.state / "mud.db-wal", "the database itself"),
        (sqlite.state / "server.lock", "not a backup"),
        (filled(new_site("sqlite", "neighbour")).file, "not a backup"),
        (tmp_path / "novel.txt", "not a backup"),
        (tmp_path, "is a folder"),
        (tmp_path / "no/such/folder.db", "Check the path"),
    ]:
        with pytest.raises(StorageError, match=advice):
            back_up(sqlite.state, None, target)
    assert_whole(sqlite.open())


def test_there_is_no_backup_of_nothing(site, tmp_path):
    with pytest.raises(StorageError, match="no game to back up"):
        back_up(site.state, site.url, tmp_path / "backup.db")
    assert list(tmp_path.iterdir()) == []


def test_a_restore_keeps_what_it_replaces(site, backup, new_site):
    archive = site.open()
    fill(archive)
    archive.save(deleted(s.BAN) + s.made(replace(s.BAN, id="later")))
    archive.close()
    kept = restore(site.state, site.url, backup)
    assert_whole(site.open(serving=True))
    assert replace(s.BAN, id="later") in restored(new_site, kept).load_public()


def test_a_restore_after_a_crash_does_not_replay_the_old_log(sqlite, backup, new_site):
    archive = sqlite.open()
    archive.save(s.made(replace(s.BAN, id="only in the log")))
    crashed = new_site("sqlite", "crashed")
    shutil.copytree(sqlite.state, crashed.state)
    kept = restore(crashed.state, None, backup)
    assert_whole(crashed.open(serving=True))
    assert restored(new_site, kept).load_public() == [replace(s.BAN, id="only in the log")]


def test_a_damaged_database_can_be_restored_over_and_is_kept(sqlite, backup):
    wreck_table(filled(sqlite).file, "npcs")
    wreck = sqlite.file.read_bytes()
    assert restore(sqlite.state, None, backup).read_bytes() == wreck
    assert_whole(sqlite.open(serving=True))


def test_a_restore_is_refused_while_a_server_runs(site, archive, backup, tmp_path):
    for state in (site.state, tmp_path / "elsewhere"):
        with pytest.raises(InUse):
            restore(state, site.url or f"sqlite:///{site.file}", backup)
    assert archive.accounts() == []


def test_a_bad_backup_is_refused_and_changes_nothing(site, backup, new_site, tmp_path):
    filled(site)
    (tmp_path / "text").write_text("not a database " * 99)
    (tmp_path / "empty").touch()
    (tmp_path / "short").write_bytes(backup.read_bytes()[:-4096])
    wreck_table(backup, "ix_seats_account")
    newer = filled(new_site("sqlite", "newer"))
    newer.sql("UPDATE mud_version SET version_num = '9000'")
    for source, advice in [
        (tmp_path / "missing", "no file"),
        (tmp_path / "text", "not a backup"),
        (tmp_path / "empty", r"not a backup \(it is empty\)"),
        (tmp_path / "short", "damaged"),
        (backup, "damaged"),
        (newer.file, "newer version"),
    ]:
        with pytest.raises(StorageError, match=advice):
            restore(site.state, site.url, source)
    assert_whole(site.open(serving=True))
    assert not (site.state / "backups").exists()


def test_daily_backups_are_made_when_due_and_rotate(site, archive, new_site):
    fill(archive)
    assert daily_backup(site.state, site.url, 2, NOON) == NOON + DAY
    [first] = site.state.glob("backups/*")
    for name in ("before-restore-20200101-000000.db", "daily-keep-this-one.db"):
        shutil.copy(first, first.with_name(name))
    assert daily_backup(site.state, site.url, 2, NOON + DAY - 1) == NOON + DAY
    for day in (1, 5):
        assert daily_backup(site.state, site.url, 2, NOON + day * DAY) == NOON + (day + 1) * DAY
    assert sorted(path.name for path in site.state.glob("backups/*")) == [
        "before-restore-20200101-000000.db",
        "daily-20270116-120000.db",
        "daily-20270120-120000.db",
        "daily-keep-this-one.db",
    ]
    assert_whole(restored(new_site, first.with_name("daily-20270120-120000.db")))


def test_a_backup_dated_by_a_wrong_clock_does_not_hold_up_the_rest(sqlite):
    daily_backup(filled(sqlite).state, None, 1, NOON + 999 * DAY)
    assert daily_backup(sqlite.state, None, 1, NOON) == NOON + DAY
    assert [path.name for path in sqlite.state.glob("backups/*")] == ["daily-20270115-120000.db"]


def test_damage_never_rotates_a_good_backup_away(sqlite, new_site, monkeypatch):
    monkeypatch.setattr("mud.storage.sqlite.ALWAYS_CHECKED_BYTES", 0)
    daily_backup(filled(sqlite).state, None, 1, NOON)
    wreck_table(sqlite.file, "npcs")
    with pytest.raises(Damaged):
        daily_backup(sqlite.state, None, 1, NOON + DAY)
    [survivor] = sqlite.state.glob("backups/*")
    assert_whole(restored(new_site, survivor))


def test_keeping_none_turns_daily_backups_off(sqlite):
    assert daily_backup(filled(sqlite).state, None, 0, NOON) == NOON + DAY
    assert not (sqlite.state / "backups").exists()


def test_going_back_a_version_on_postgresql_takes_an_empty_database(postgres, new_site, backup):
    filled(postgres).sql("UPDATE mud_version SET version_num = '9000'")
    with pytest.raises(StorageError, match=r"newer version.*Create an empty database"):
        restore(postgres.state, postgres.url, backup)
    assert postgres.sql("SELECT * FROM mud_version") == [("9000",)]
    empty = new_site("postgres", "empty")
    restore(empty.state, empty.url, backup)
    assert_whole(empty.open())
