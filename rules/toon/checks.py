"""Checks, resisted checks and contests."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache, partial

from rules import odds
from rules.dice import Dice
from rules.roll import Roll, Test, beats, roll_under

HIGHEST_NPC_EVASION = 7


class Result(StrEnum):
    """Of one exchange or a whole contest, as the first side sees it."""

    WIN = "win"
    LOSE = "lose"
    DRAW = "draw"
    BOTH_LOSE = "both_lose"

    @property
    def boggles_both(self) -> bool:
        return self in (Result.DRAW, Result.BOTH_LOSE)


@dataclass(frozen=True, slots=True)
class Exchange:
    first: Roll
    second: Roll
    result: Result


@dataclass(frozen=True, slots=True)
class Contest:
    exchanges: tuple[Exchange, ...]
    result: Result


@dataclass(frozen=True, slots=True)
class Resisted:
    attack: Roll
    defence: Roll | None  # not rolled against a failure
    won: bool


def check(dice: Dice, test: Test) -> Roll:
    return roll_under(dice, test, two_succeeds=True)


def npc_evasion(skill: str, stat: int) -> Test:
    """Capped, so that even a boss can be shot or talked round."""
    return Test(skill, min(stat, HIGHEST_NPC_EVASION))


def _gets_through(attack: Roll, defence: Roll | None) -> bool:
    return attack.success and not (defence and defence.success)


def resisted(dice: Dice, attack: Test, defence: Test) -> Resisted:
    first = check(dice, attack)
    second = check(dice, defence) if first.success else None
    return Resisted(first, second, _gets_through(first, second))


def judge_exchange(first: Roll, second: Roll, *, strict: bool) -> Result:
    """When `strict`, a success has to be lower than the other roll even if that one failed."""
    if not first.success and not second.success:
        return Result.BOTH_LOSE
    for one, other, result in ((first, second, Result.WIN), (second, first, Result.LOSE)):
        if beats(one, other) and (not strict or one.total < other.total):
            return result
    return Result.DRAW


def judge_contest(results: Sequence[Result]) -> Result | None:
    """None while there is another exchange to play."""
    for result in (Result.WIN, Result.LOSE, Result.BOTH_LOSE):
        if results.count(result) == 2:
            return result
    return Result.DRAW if len(results) == 3 else None


def _in_exchange(number: int, test: Test, opening: Test | None) -> Test:
    return opening if opening and number == 0 else test


def contest(
    dice: Dice, first: Test, second: Test, *, strict: bool = False, opening: Test | None = None
) -> Contest:
    """`opening` replaces the first side's test in the first exchange alone."""
    exchanges: list[Exchange] = []
    while (result := judge_contest([each.result for each in exchanges])) is None:
        one = check(dice, _in_exchange(len(exchanges), first, opening))
        other = check(dice, second)
        exchanges.append(Exchange(one, other, judge_exchange(one, other, strict=strict)))
    return Contest(tuple(exchanges), result)


@lru_cache(maxsize=1024)
def check_chance(test: Test) -> Fraction:
    return odds.of_success(check, test)


@lru_cache(maxsize=1024)
def resisted_chance(attack: Test, defence: Test) -> Fraction:
    return odds.of_pair(check, attack, defence, _gets_through)[True]


@lru_cache(maxsize=1024)
def contest_chances(
    first: Test, second: Test, *, strict: bool = False, opening: Test | None = None
) -> Mapping[Result, Fraction]:
    judge = partial(judge_exchange, strict=strict)
    exchanges = [
        odds.of_pair(check, _in_exchange(number, first, opening), second, judge)
        for number in range(3)
    ]
    chances: dict[Result, Fraction] = defaultdict(Fraction)

    def play_on(results: tuple[Result, ...], chance: Fraction) -> None:
        if final := judge_contest(results):
            chances[final] += chance
            return
        for result, next_chance in exchanges[len(results)].items():
            play_on((*results, result), chance * next_chance)

    play_on((), Fraction(1))
    return {result: chances[result] for result in Result}
