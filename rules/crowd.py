"""Fists, fingers, and when a table is unanimous."""

from collections.abc import Sequence
from enum import Enum

from rules.roll import Modifier

PLAYER_HANDS = 1
GM_HANDS = 3


class Verdict(Enum):
    REALLY_COOL = "really cool"
    REALLY_SUCKS = "really sucks"


def modifiers(votes: Sequence[int]) -> tuple[Modifier, ...]:
    """Each vote is a count of fists if positive, of fingers if negative."""
    fists = Modifier("fists", -sum(vote for vote in votes if vote > 0))
    fingers = Modifier("fingers", -sum(vote for vote in votes if vote < 0))
    return tuple(modifier for modifier in (fists, fingers) if modifier.amount)


def verdict(votes: Sequence[int], *, with_gm: bool) -> Verdict | None:
    """`votes` has one entry for every voter, with 0 for a voter whose hands stayed down."""
    if votes and all(vote > 0 for vote in votes):
        return Verdict.REALLY_COOL
    if len(votes) >= (1 if with_gm else 2) and all(vote < 0 for vote in votes):
        return Verdict.REALLY_SUCKS
    return None
