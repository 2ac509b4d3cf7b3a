from contextlib import ExitStack
from pathlib import Path

import pytest

from mud.storage.archive import open_archive
from mud.storage.opening import locate
from tests.postgres import PostgresCluster


class Site:
    """A state folder and its database."""

    def __init__(self, state: Path, url, cleanup):
        self.state, self.url, self._cleanup = state, url, cleanup
        self.file = state / "mud.db"

    def open(self, **options):
        archive = open_archive(self.state, self.url, **options)
        self._cleanup.callback(archive.close)
        return archive

    def connection(self):
        return locate(self.state, self.url).engine.begin()

    def sql(self, statement):
        with self.connection() as connection:
            result = connection.exec_driver_sql(statement)
            return [tuple(row) for row in result] if result.returns_rows else None


@pytest.fixture(scope="session")
def cluster():
    with PostgresCluster() as cluster:
        yield cluster


@pytest.fixture
def new_site(request, tmp_path):
    def make(kind, name="state"):
        url = None
        if kind == "postgres":
            cluster = request.getfixturevalue("cluster")
            cluster.start()
            url = cluster.new_database()
        return Site(tmp_path / name, url, cleanup)

    with ExitStack() as cleanup:
        yield make


@pytest.fixture(params=["sqlite", "postgres"])
def site(request, new_site):
    return new_site(request.param)


@pytest.fixture
def sqlite(new_site):
    return new_site("sqlite")


@pytest.fixture
def postgres(new_site):
    return new_site("postgres")


@pytest.fixture
def archive(site):
    return site.open(serving=True)
