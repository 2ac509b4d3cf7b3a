"""The roll-under test that both games share."""

from typing import NamedTuple

from rules.dice import Dice, throw


class Modifier(NamedTuple):
    """Added to the dice, so a positive amount makes the test harder."""

    name: str
    amount: int


class Test(NamedTuple):
    """One side of a roll, before any die is thrown."""

    trait: str
    level: int
    modifiers: tuple[Modifier, ...] = ()
    drop_highest: bool = False

    def modified(self, more: tuple[Modifier, ...]) -> "Test":
        return self._replace(modifiers=self.modifiers + more) if more else self

    def bare(self) -> "Test":
        """With the same chances, but no names, and no level beyond what the dice can reach."""
        shift = sum(each.amount for each in self.modifiers)
        return Test("", min(self.level, 12 + shift), (Modifier("", shift),), self.drop_highest)


class Roll(NamedTuple):
    test: Test
    dice: tuple[int, ...]
    dropped: int | None
    total: int
    success: bool


def roll_under(dice: Dice, test: Test, *, two_succeeds: bool = False) -> Roll:
    faces, dropped = throw(dice, 3 if test.drop_highest else 2), None
    if test.drop_highest:
        dropped = max(faces)
        at = faces.index(dropped)
        faces = faces[:at] + faces[at + 1 :]
    natural = sum(faces)
    total = natural + sum([modifier.amount for modifier in test.modifiers])
    success = total <= test.level or (two_succeeds and natural == 2)
    return Roll(test, faces, dropped, total, success)


def beats(roll: Roll, other: Roll) -> bool:
    """Success beats failure, and the lower of two successes beats the higher."""
    return roll.success and (not other.success or roll.total < other.total)


def lose(value: int, amount: int) -> int:
    return max(0, value - amount)


def regain(value: int, amount: int, ceiling: int) -> int:
    return max(value, min(ceiling, value + amount))
