import json

import pytest
from click.testing import CliRunner

from mud.cli import main


def odds(arguments):
    return CliRunner().invoke(main, ["odds", *arguments.split()])


@pytest.mark.parametrize(
    ("arguments", "win"),
    [
        ("tks 9 8", "145/324"),
        ("tks 9 8 --attack-oneness", "403/648"),
        ("tks 9 8 --defend-oneness", "2179/7776"),
        ("tks 9 8 --attack-mod -2", "433/648"),
        ("tks 9 8 --defend-mod 3", "935/1296"),
        ("tks 12 12", "575/1296"),
        ("tks 7 14", "245/648"),
        ("check 9 --mod 2", "7/12"),
        ("check 3 --mod 5", "1/36"),
        ("contest 9 5 --strict", "254035/629856"),
    ],
)
def test_json_gives_the_exact_chance(arguments, win):
    assert json.loads(odds(f"{arguments} --json").output)["win"] == win


def test_a_contest_gives_all_four_results():
    assert json.loads(odds("contest 9 5 --json").output) == {
        "win": "749910025/1088391168",
        "lose": "143504225/1088391168",
        "draw": "8414675/60466176",
        "both_lose": "25181/629856",
    }


def test_plain_output_has_a_percentage_and_the_fraction():
    assert odds("tks 9 8").output.split() == ["win", "44.75%", "145/324"]


def test_an_attribute_at_zero_is_a_usage_error():
    result = odds("tks 0 8")
    assert result.exit_code == 2
    assert "not in the range" in result.output
