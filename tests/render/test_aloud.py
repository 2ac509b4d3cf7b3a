"""What screen-reader mode says where a screen would rely on marks."""

import pytest

from tests.throws import WIN, play


@pytest.fixture
def max(game):
    max = game.tks("Max")
    max("set screenreader on", "stance best", "soak never")
    return max


def test_something_to_type_is_quoted(max):
    assert '"hint" always has a next step' in max("help")


def test_odds_are_percentages_alone(max):
    odds = max("odds ninja")
    assert "%" in odds and "/" not in odds


def test_a_dropped_die_follows_the_sum(game, max):
    max("shout I AM THE ONE")
    assert "3 against Trenchcoatness 9, dropping a 6." in play(game, max, "try coat door", 6, *WIN)


@pytest.mark.parametrize("words", ["screenreader", "screen reader"])
def test_it_has_its_own_help(max, words):
    assert "set patience" in max(f"help {words}").lower()


def test_enter_is_a_key_to_press(game, max):
    asked = play(game, max, "stance ask") + play(game, max, "fight ninja", 6, 6, 6, 6)
    assert "Press Enter to block with " in asked
