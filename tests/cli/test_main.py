"""The `mud` command itself."""

import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

from mud.cli import main

_LIST_MODULES_AT_EXIT = """
import atexit, sys
from mud.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""
SERVERS = {"aiohttp", "asyncssh", "telnetlib3", "sqlalchemy", "alembic"}


@pytest.mark.parametrize("name", main.list_commands(click.Context(main)))
def test_every_listed_command_has_help(name):
    assert f"  {name}  " in CliRunner().invoke(main, ["--help"]).output
    assert CliRunner().invoke(main, [name, "-h"]).output.startswith(f"Usage: main {name} ")


def test_an_unknown_command_gets_the_list():
    result = CliRunner().invoke(main, ["start"])
    assert (result.exit_code, "Choose from: serve, account" in result.output) == (2, True)


@pytest.mark.parametrize(
    ("words", "unneeded"),
    [
        ("--help", {*SERVERS, "pydantic", "world", "rules"}),
        ("odds check 7", {*SERVERS, "pydantic", "world"}),
        ("world check", SERVERS),
        ("serve --help", SERVERS),
    ],
)
def test_a_command_imports_only_what_it_needs(words, unneeded):
    command = [sys.executable, "-c", _LIST_MODULES_AT_EXIT, *words.split()]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert unneeded & set(done.stderr.split()) == set()
