import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import MISSING, fields
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, create_engine, inspect

from mud.storage import queries, revisions, schema
from mud.storage.holdings import HOLDINGS
from mud.storage.mapping import ENTRIES, RECORDS
from tests.storage import (
    advanced_samples,
    every_sample,
    play_samples,
    samples,
    solo_samples,
)
from world.campaigns.records import OnePerTable
from world.features import FEATURES
from world.games import GAMES
from world.kernel.records import PlayState
from world.kernel.store import Record
from world.turns.window import Window

FORMATS = Path(__file__).with_name("formats")
STORED = [*RECORDS, *FEATURES.records, Window, *(game.sheet_type for game in GAMES.values())]


def kinds_below(kind):
    """A dataclass with slots leaves its discarded first self among the subclasses."""
    named = (getattr(sys.modules[k.__module__], k.__name__) for k in kind.__subclasses__())
    return {each for below in named for each in (below, *kinds_below(below))}


def test_every_kind_of_record_has_a_table_or_is_a_features_document():
    kinds = {kind for kind in kinds_below(Record) if not kind.__module__.startswith("tests")}
    assert kinds - {PlayState, OnePerTable} == {*RECORDS, *FEATURES.records}


@pytest.mark.parametrize("shape", RECORDS.values(), ids=lambda shape: shape.table.name)
def test_every_field_has_a_column_and_every_column_a_field(shape):
    assert sorted(shape.columns) == sorted(shape.table.c.keys())


def test_every_table_that_names_an_account_is_among_its_holdings():
    owners = {"account", "owner", "payer", "recipient", "sender", "author"}
    personal = {
        name for name, table in schema.metadata.tables.items() if owners & {*table.c.keys()}
    }
    assert personal - {each.table.name for each in HOLDINGS} == set()


def test_every_field_of_an_entry_has_a_column():
    for kind, table in ENTRIES.items():
        assert {"id", *kind._fields} == set(table.c.keys())


@pytest.mark.parametrize("kind", STORED, ids=lambda kind: kind.__name__)
def test_the_samples_put_every_field_through_a_round_trip(kind):
    records = [r for each in (*every_sample.MODULES, solo_samples) for r in each.RECORDS]
    sheets = samples.TKS, samples.TOON, *advanced_samples.SHEETS
    windows = play_samples.WINDOW, solo_samples.WINDOW
    values = [v for v in (*records, *sheets, *windows) if type(v) is kind]
    for field in (each for each in fields(kind) if each.name != "held"):  # which is never stored
        default = field.default if field.default_factory is MISSING else field.default_factory()
        assert any(getattr(v, field.name) != default for v in values), f"set {field.name} in one"


def test_the_revisions_make_the_same_tables_as_the_schema(site):
    site.state.mkdir()
    site.file.touch()
    with site.connection() as connection:
        revisions.upgrade(connection)
        context = MigrationContext.configure(connection, opts={"version_table": "mud_version"})
        assert compare_metadata(context, schema.metadata) == []
        for name, table in schema.metadata.tables.items():  # which Alembic does not compare
            key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()
    archive = site.open()
    every_sample.fill(archive)
    every_sample.assert_whole(archive, revisions.latest())


def test_the_revisions_file_names_follow_their_chain():
    chain = ScriptDirectory(str(revisions.MIGRATIONS)).walk_revisions()
    assert [script.revision for script in chain] == revisions.known()[::-1]


def test_alembic_is_not_imported_without_an_upgrade(tmp_path):
    script = (
        "import pathlib, sys\n"
        "from mud.storage import archive, backups, writer\n"
        "for _ in 'new', 'current': archive.open_archive(pathlib.Path(sys.argv[1])).close()\n"
        "print({'alembic', 'psycopg'} & set(sys.modules))"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], cwd=root) == b"set()\n"


def test_no_load_or_lookup_scans_a_table():
    loads = [
        *queries.ACCOUNT_RECORDS.values(),
        *queries.TABLE_RECORDS.values(),
        *(queries.ACCOUNT_ID, queries.ACCOUNT_OF_CHARACTER, queries.ACCOUNT_OF_TOKEN),
        *(queries.TABLE_ID, queries.TABLES_OF, queries.AN_ADMIN, queries.GUEST_IDS),
        *(
            queries.NEWEST_LINES,
            queries.NEWEST_NOTES,
            queries.TOTAL_CHARGE,
            queries.LARGEST_CHARGES,
            queries.A_CLOSED_TABLE,
            queries.BOARD,
        ),
    ]
    with create_engine("sqlite://").connect() as connection:
        revisions.create(connection)
        for query in loads:
            sql = str(query.compile(connection))
            plan = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", (1,) * sql.count("?"))
            scans = [step for *_, step in plan if "SCAN" in step and "guests" not in step]
            assert scans == [], sql


@pytest.mark.parametrize("revision", revisions.known())
def test_a_database_of_each_format_ever_released_opens_whole(sqlite, revision):
    sqlite.state.mkdir()
    with closing(sqlite3.connect(sqlite.file)) as connection:
        connection.executescript((FORMATS / f"{revision}.sql").read_text("utf-8"))
    every_sample.assert_whole(sqlite.open(serving=True), revision)


@pytest.mark.parametrize("revision", revisions.known())
def test_each_format_ever_released_is_upgraded_in_postgresql(postgres, tmp_path, revision):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript((FORMATS / f"{revision}.sql").read_text("utf-8"))
    old, tables = create_engine(f"sqlite:///{tmp_path / 'old.db'}"), MetaData()
    with old.connect() as source, postgres.connection() as target:
        revisions.upgrade(target, revision)
        tables.reflect(target, only=lambda name, _: name != revisions.version.name)
        for table in tables.sorted_tables:
            if rows := source.execute(table.select()).mappings().all():
                target.execute(table.insert(), [dict(row) for row in rows])
    old.dispose()
    every_sample.assert_whole(postgres.open(serving=True), revision)
