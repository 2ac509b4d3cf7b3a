"""The expected fractions were worked out by enumeration, apart from this code."""

from fractions import Fraction

import pytest

from rules import odds, roll
from rules.tks.opposed import chance_to_win
from rules.toon.checks import Result, check_chance, contest_chances, resisted_chance


def side(level, modifier=0, *, oneness=False):
    return roll.Test("Any", level, (roll.Modifier("any", modifier),), oneness)


@pytest.mark.parametrize(
    ("attack", "defence", "chance"),
    [
        (side(9), side(8), "145/324"),
        (side(9, oneness=True), side(8), "403/648"),
        (side(9), side(8, oneness=True), "2179/7776"),
        (side(9, -2), side(8), "433/648"),
        (side(9), side(8, 3), "935/1296"),
        (side(12), side(12), "575/1296"),
        (side(7), side(14), "245/648"),
    ],
)
def test_opposed_test(attack, defence, chance):
    assert chance_to_win(attack, defence) == Fraction(chance)


@pytest.mark.parametrize(("test", "chance"), [(side(9, 2), "7/12"), (side(3, 5), "1/36")])
def test_check(test, chance):
    assert check_chance(test) == Fraction(chance)


def test_contest():
    assert contest_chances(side(9), side(5)) == {
        Result.WIN: Fraction(749910025, 1088391168),
        Result.LOSE: Fraction(143504225, 1088391168),
        Result.DRAW: Fraction(8414675, 60466176),
        Result.BOTH_LOSE: Fraction(25181, 629856),
    }


def test_strict_contest():
    assert contest_chances(side(9), side(5), strict=True)[Result.WIN] == Fraction(254035, 629856)


def test_a_strict_contest_takes_no_notice_of_a_weaker_opponent():
    wins = {contest_chances(side(9), side(level), strict=True)[Result.WIN] for level in (3, 9)}
    assert len(wins) == 1


def test_a_shot_needs_a_success_and_then_a_failed_dodge():
    assert resisted_chance(side(7), side(7)) == Fraction(21, 36) * Fraction(15, 36)


@pytest.mark.parametrize("shift", [-4, 0, 3])
@pytest.mark.parametrize("level", [0, 7, 11, 12, 13, 15, 16, 40])
def test_a_bare_test_has_the_chances_of_the_named_one(level, shift):
    named = roll.Test("Ninjaness", level, (roll.Modifier("GM", shift - 1), roll.Modifier("x", 1)))
    other = roll.Test("Katananess", 9)
    for pair in ((named, other), (other, named)):
        assert chance_to_win(*pair) == odds.of_pair(roll.roll_under, *pair, roll.beats)[True]
