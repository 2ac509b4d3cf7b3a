"""Dump the samples in today's format: `python -m tests.storage.formats.write`.

Once a format is released its dump never changes, and every later version must open it whole.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from mud.storage.archive import open_archive
from mud.storage.revisions import latest
from tests.storage import (
    every_sample,
)

if __name__ == "__main__":
    with TemporaryDirectory() as state:
        with closing(open_archive(Path(state))) as archive:
            every_sample.fill(archive)
        with closing(sqlite3.connect(Path(state, "mud.db"))) as connection:
            dump = "\n".join(connection.iterdump()).replace(" \n", "\n")
    Path(__file__).with_name(f"{latest()}.sql").write_text(dump + "\n", "utf-8")
