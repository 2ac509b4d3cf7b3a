import shutil
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mud.storage import revisions
from mud.storage import sqlite as sqlite_module
from mud.storage.archive import open_archive
from mud.storage.backups import back_up, restore
from mud.storage.errors import Damaged, InUse, StorageError
from tests.storage.samples import assert_whole, fill, filled, wreck_table


@pytest.fixture
def next_revision(tmp_path, monkeypatch):
    """Makes this a later version, whose upgrade adds a table and then runs the given line."""

    def install(then="pass"):
        folder = shutil.copytree(revisions.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions/9000_later.py").write_text(
            f"from alembic import op\nrevision = '9000'\ndown_revision = {revisions.latest()!r}\n"
            f"def upgrade():\n    op.execute('CREATE TABLE later (x TEXT)')\n    {then}\n"
        )
        monkeypatch.setattr(revisions, "MIGRATIONS", folder)

    return install


def test_the_state_is_private_to_its_owner(sqlite):
    fill(sqlite.open(serving=True))
    paths = [sqlite.state, *sqlite.state.rglob("*")]
    assert {"mud.db", "mud.db-wal"} <= {path.name for path in paths}
    assert [path for path in paths if stat.S_IMODE(path.stat().st_mode) & 0o077] == []


def test_sqlite_syncs_every_commit_to_a_write_ahead_log(sqlite):
    driver = sqlite.open()._connection.connection
    assert driver.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert driver.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_second_server_is_refused_from_any_state_folder_until_the_first_stops(site, tmp_path):
    first = site.open(serving=True)
    url = site.url or f"sqlite:///{site.file}"
    for state in (site.state, tmp_path / "elsewhere"):
        with pytest.raises(InUse, match="already running"):
            open_archive(state, url, serving=True)
    fill(site.open())  # but a command may
    first.close()
    assert_whole(site.open(serving=True))


def test_a_killed_server_leaves_its_commits_and_no_lock(site):
    script = (
        "import os, pathlib, sys\n"
        "from mud.storage.archive import open_archive\n"
        "from tests.storage.samples import fill\n"
        "archive = open_archive(pathlib.Path(sys.argv[1]), sys.argv[2], serving=True)\n"
        "fill(archive)\n"
        "os.kill(os.getpid(), 9)"
    )
    command = [sys.executable, "-c", script, site.state, site.url or ""]
    assert subprocess.run(command, cwd=Path(__file__).parents[2], timeout=60).returncode == -9
    assert_whole(site.open(serving=True))


def test_several_can_make_a_new_database_at_once(site):
    with ThreadPoolExecutor(4) as threads:
        archives = list(threads.map(lambda _: site.open(), range(4)))
    fill(archives[0])
    for archive in archives:
        assert_whole(archive)


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_bytes(b"Dear diary, " * 500),
        lambda file: file.write_bytes(b""),
        lambda file: file.write_bytes(file.read_bytes()[:-8192]),
        lambda file: wreck_table(file, "characters"),
        lambda file: wreck_table(file, "ix_seats_account"),
    ],
    ids=["overwritten", "emptied", "cut short", "a table", "an index"],
)
def test_a_damaged_file_is_refused_untouched(sqlite, damage):
    damage(filled(sqlite).file)
    before = sqlite.file.read_bytes()
    with pytest.raises(Damaged, match="mud restore"):
        sqlite.open(serving=True)
    assert sqlite.file.read_bytes() == before


def test_a_large_file_is_read_through_after_a_crash(sqlite, new_site, monkeypatch):
    monkeypatch.setattr(sqlite_module, "ALWAYS_CHECKED_BYTES", 0)
    wreck_table(filled(sqlite).file, "ix_seats_account")
    sqlite.open(serving=True)
    crashed = new_site("sqlite", "crashed")
    shutil.copytree(sqlite.state, crashed.state)
    with pytest.raises(Damaged):
        crashed.open(serving=True)


def test_a_large_file_is_read_through_after_a_sign_of_damage(sqlite, monkeypatch):
    monkeypatch.setattr(sqlite_module, "ALWAYS_CHECKED_BYTES", 0)
    wreck_table(filled(sqlite).file, "ix_seats_account")
    archive = sqlite.open(serving=True)
    with pytest.raises(Damaged):
        archive.tables_of("a2")
    archive.close()
    for _ in range(2):
        with pytest.raises(Damaged):
            sqlite.open(serving=True)


def test_a_missing_table_is_damage(site):
    filled(site).sql("DROP TABLE seats")
    with pytest.raises(Damaged, match="seats"):
        site.open()


def test_a_log_without_its_database_is_not_thrown_away(sqlite):
    sqlite.state.mkdir()
    (sqlite.state / "mud.db-wal").write_bytes(b"the last hour of play")
    with pytest.raises(StorageError, match="is missing"):
        sqlite.open()
    assert not sqlite.file.exists()


def test_another_programs_database_is_refused_untouched(site):
    site.state.mkdir()
    site.file.touch()
    site.sql("CREATE TABLE alembic_version (version_num TEXT)")
    before = site.file.read_bytes()
    with pytest.raises(StorageError, match="another program's tables"):
        site.open(serving=True)
    assert site.file.read_bytes() == before
    with site.connection() as connection:
        assert connection.dialect.get_table_names(connection) == ["alembic_version"]


def test_a_newer_database_is_refused_untouched(site):
    filled(site).sql("UPDATE mud_version SET version_num = '9000'")
    before = site.url or site.file.read_bytes()
    with pytest.raises(StorageError, match=r"newer version.*Upgrade"):
        site.open(serving=True)
    assert (site.url or site.file.read_bytes()) == before
    assert site.sql("SELECT * FROM mud_version") == [("9000",)]


def test_an_upgrade_leaves_a_backup_for_the_old_version(site, new_site, next_revision, monkeypatch):
    filled(site)
    next_revision()
    assert_whole(site.open(serving=True))
    assert site.sql("SELECT * FROM later") == []
    site.open()
    [backup] = site.state.glob("backups/*")
    monkeypatch.undo()
    old = new_site("sqlite", "old")
    restore(old.state, None, backup)
    assert_whole(old.open())


def test_a_failed_upgrade_changes_nothing(site, next_revision, monkeypatch):
    filled(site)
    next_revision("op.execute('DELETE FROM npcs'); op.execute('gibberish')")
    with pytest.raises(StorageError, match=r"Upgrading .* failed"):
        site.open(serving=True)
    monkeypatch.undo()
    assert_whole(site.open(serving=True))
    site.sql("CREATE TABLE later (x TEXT)")


def test_there_is_no_upgrade_under_a_running_server(site, archive, next_revision, tmp_path):
    next_revision()
    with pytest.raises(InUse, match="older version"):
        open_archive(tmp_path / "elsewhere", site.url or f"sqlite:///{site.file}")


def test_an_older_backup_is_upgraded_as_it_is_restored(sqlite, new_site, next_revision, tmp_path):
    back_up(filled(sqlite).state, None, tmp_path / "old.db")
    next_revision()
    later = new_site("sqlite", "later")
    restore(later.state, None, tmp_path / "old.db")
    assert later.sql("SELECT * FROM mud_version") == [("9000",)]
    assert_whole(later.open())


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "mysql://me:hunter2@127.0.0.1/x",
        "postgres://me:hunter2@127.0.0.1:x/",
        "sqlite://",
    ],
)
def test_a_bad_url_gets_advice_that_does_not_repeat_it(tmp_path, url):
    with pytest.raises(StorageError, match="Give postgresql://") as refusal:
        open_archive(tmp_path, url)
    assert "hunter2" not in str(refusal.value)


def test_a_missing_driver_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "mud.storage.postgres", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StorageError, match=r"katanas-and-anvils\[postgres\]"):
        open_archive(tmp_path, f"postgresql:///game?host={tmp_path}")


def test_a_stopped_postgresql_is_named_without_its_password(postgres, cluster):
    cluster.stop()
    with pytest.raises(StorageError, match=r"Cannot reach.*running") as refusal:
        open_archive(postgres.state, postgres.url.replace("mud@", "mud:hunter2@"))
    assert "hunter2" not in str(refusal.value) and "\n" not in str(refusal.value)


def test_a_state_folder_that_is_a_file_is_explained(tmp_path):
    (tmp_path / "state").touch()
    with pytest.raises(StorageError, match="Cannot keep the game's state"):
        open_archive(tmp_path / "state")
