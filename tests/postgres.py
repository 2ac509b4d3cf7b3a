"""A private PostgreSQL cluster for tests, on a free loopback port."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

BIN = os.environ.get("MUD_TEST_POSTGRES_BIN")


class PostgresCluster:
    """`with PostgresCluster() as cluster:` starts one, or skips the test if it cannot be had."""

    def __init__(self):
        if not BIN:
            pytest.skip("set MUD_TEST_POSTGRES_BIN to PostgreSQL's bin folder to run this")
        # Not under pytest's own folder, which the user postgres cannot enter.
        self._folder = Path(tempfile.mkdtemp(prefix="mud-postgres-"))
        self._data = self._folder / "data"
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._numbers = itertools.count(1)
        self.running = False
        with socket.socket() as listener:
            listener.bind(("127.0.0.1", 0))
            self.port = listener.getsockname()[1]
        self.url = self._url("postgres")

    def __enter__(self):
        try:
            if self._user:
                shutil.chown(self._folder, self._user)
            self._run("initdb", "-U", "mud", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
            self.start()
        except BaseException:
            shutil.rmtree(self._folder)
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        if not self.running:
            # No fsync, since the tests kill processes but not the machine.
            options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories='' -c fsync=off"
            self._run("pg_ctl", "start", "-w", "-l", self._folder / "log", "-o", options)
            self.running = True

    def stop(self):
        """As abruptly as a crash."""
        if self.running:
            self._run("pg_ctl", "stop", "-w", "-m", "immediate")
            self.running = False

    def new_database(self):
        """The URL of an empty one."""
        import psycopg

        name = f"game{next(self._numbers)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, database):
        return f"postgresql://mud@127.0.0.1:{self.port}/{database}"

    def _run(self, program, *arguments):
        done = subprocess.run(
            [Path(BIN, program), "-D", self._data, *arguments],
            user=self._user,
            cwd=self._folder,
            capture_output=True,
            text=True,
            timeout=90,
        )
        assert done.returncode == 0, f"{program} failed: {done.stdout}{done.stderr}"
