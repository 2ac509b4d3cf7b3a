"""Where dice come from. Every function that rolls takes one of these."""

import random
from collections import deque
from collections.abc import Iterable
from typing import Protocol

MOST_DICE = 3


class Dice(Protocol):
    def d6(self) -> int: ...


class RandomDice:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def d6(self) -> int:
        return self._random.choice((1, 2, 3, 4, 5, 6))


class ScriptedDice:
    """Shows the given faces in order, and raises IndexError when they run out."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.faces = deque(faces)

    def d6(self) -> int:
        return self.faces.popleft()


def throw(dice: Dice, count: int) -> tuple[int, ...]:
    if not 1 <= count <= MOST_DICE:
        raise ValueError(f"a roll is 1 to {MOST_DICE} dice, not {count}")
    return tuple([dice.d6() for _ in range(count)])
