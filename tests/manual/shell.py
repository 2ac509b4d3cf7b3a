"""Running the manual's shell examples."""

import shlex

import click
from click.testing import CliRunner

from mud.cli import main
from mud.cli.options import settings_options
from mud.settings import Settings


def commands(script):
    """Each as its words, without comments."""
    lines = script.replace("\\\n", " ").splitlines()
    return [shlex.split(line, comments=True) for line in lines]


def mud(words, *more, typed=None, status=0):
    """Run a `mud` command in this process, and return what it printed."""
    assert words[0] == "mud"
    result = CliRunner().invoke(main, [*words[1:], *more], input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def settings_of(words):
    """What a `mud serve` would be run with, for one that must not listen where it says."""
    assert words[:2] == ["mud", "serve"]
    found = []

    @click.command()
    @settings_options(Settings.model_fields)
    def serve(settings):
        found.append(settings)

    serve.main(words[2:], standalone_mode=False)
    return found[0]
