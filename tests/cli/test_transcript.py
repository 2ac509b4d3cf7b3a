from contextlib import closing

import pytest
from click.testing import CliRunner

from mud.cli import main
from mud.storage.archive import open_archive
from tests.game import Game


@pytest.fixture
def mud(tmp_path):
    """Runs `mud transcript` beside a game that is being served."""
    with (
        closing(open_archive(tmp_path, serving=True)) as archive,
        closing(Game(archive=archive)) as game,
    ):
        game.tks("Zoë")("table new Friday Night", "say Café <b>noir</b>")
        yield lambda *words: CliRunner().invoke(main, ["transcript", "--state", tmp_path, *words])


def test_with_no_table_it_lists_them(mud):
    assert mud().stdout == "Friday Night\n"


def test_it_prints_markdown_unless_told_otherwise(mud):
    assert "> Café \\<b\\>noir" in mud("friday", "night").stdout
    assert "Café &lt;b&gt;noir" in mud("Friday Night", "--format", "HTML").stdout


def test_the_outputs_name_chooses_the_format(mud, tmp_path):
    assert mud("Friday Night", "--output", tmp_path / "a.html").exit_code == 0
    assert (tmp_path / "a.html").read_text("utf-8").startswith("<!doctype html>")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["Friday Nite"], "Did you mean Friday Night?"),
        (["--format", "html"], "name a table"),
        (["Friday Night", "-o", "{}/none/a.md"], "Name another file"),
        (["--state", "{}/none"], "no game is kept"),
    ],
)
def test_a_mistake_gets_one_line(mud, tmp_path, words, advice):
    result = mud(*(word.format(tmp_path) for word in words))
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
    assert advice in result.stderr
    assert not (tmp_path / "none").exists()
