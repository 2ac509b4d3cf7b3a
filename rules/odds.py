"""Exact chances, found by running the real resolvers over every face of every die."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import TypeVar

from rules.dice import Dice, ScriptedDice
from rules.roll import Roll, Test

Outcome = TypeVar("Outcome", bound=Hashable)
Roller = Callable[[Dice, Test], Roll]


@lru_cache(maxsize=1024)
def every_roll(roller: Roller, test: Test) -> tuple[tuple[Roll, int], ...]:
    """Each roll that a comparison can tell from the others, with how many throws give it."""
    throws = list(product(range(1, 7), repeat=3 if test.drop_highest else 2))
    rolls = [roller(ScriptedDice(faces), test) for faces in throws]
    examples = {(roll.total, roll.success): roll for roll in rolls}
    counts = Counter((roll.total, roll.success) for roll in rolls)
    return tuple((examples[key], n) for key, n in counts.items())


def of_success(roller: Roller, test: Test) -> Fraction:
    rolls = every_roll(roller, test)
    return Fraction(sum(n for roll, n in rolls if roll.success), sum(n for _, n in rolls))


def of_pair(
    roller: Roller, first: Test, second: Test, judge: Callable[[Roll, Roll], Outcome]
) -> dict[Outcome, Fraction]:
    """The chance of each verdict that `judge` can pass on two rolls."""
    ways: dict[Outcome, int] = defaultdict(int)
    for (one, n), (other, m) in product(every_roll(roller, first), every_roll(roller, second)):
        ways[judge(one, other)] += n * m
    total = sum(ways.values())
    return defaultdict(Fraction, {verdict: Fraction(n, total) for verdict, n in ways.items()})
