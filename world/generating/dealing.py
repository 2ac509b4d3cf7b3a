"""From a seed to the parts of an adventure, and from the parts that are wanted to a seed.

A seed's digits are the choices: the premise, the villain, how many scenes, and each scene. So a
seed for any wish can be written down without searching, and is no longer than it has to be.
"""

import random
from collections.abc import Callable, Collection, Sequence
from hashlib import blake2s
from typing import NamedTuple

from world.content.parts import Parts

LENGTHS = (1, 2, 2, 2, 3)  # of the way between the first scene and the villain's, in scenes
LAST_KIND = "break_in"  # which leads into the lair


class Deal(NamedTuple):
    premise: str
    villain: str
    scenes: tuple[str, ...]

    @property
    def cards(self) -> tuple[str, ...]:
        """Its parts, each as SHELF/ID."""
        scenes = (f"scenes/{key}" for key in self.scenes)
        return (f"premises/{self.premise}", f"villains/{self.villain}", *scenes)

    def is_in(self, parts: Parts) -> bool:
        """Whether the files, which may have been edited since, still allow it."""
        shelved = (card.partition("/") for card in self.cards)
        if not all(key in getattr(parts, shelf) for shelf, _, key in shelved):
            return False
        kinds = {parts.premises[self.premise].kind, *(parts.scenes[k].kind for k in self.scenes)}
        return len(kinds) > len(self.scenes)


# Given a shelf's name and its ids in an order, the place in that order of the one to take.
Chooser = Callable[[str, Sequence[str]], int]


def _number(text: str) -> int:
    return int.from_bytes(blake2s(text.encode(), digest_size=8).digest())


def _deal(parts: Parts, choose: Chooser) -> Deal:
    taken: list[str] = []

    def take(shelf: str, keys: Collection[str]) -> str:
        # Cut by what went before, so that neighbouring seeds differ in more than the premise.
        order, cut = sorted(keys), _number("/".join(taken)) % len(keys)
        order = order[cut:] + order[:cut]
        taken.append(order[choose(shelf, order)])
        return taken[-1]

    premise, villain = take("premises", parts.premises), take("villains", parts.villains)
    kinds, scenes = {parts.premises[premise].kind}, list[str]()
    for _ in range(int(take("", [str(length) for length in LENGTHS]))):
        if left := [key for key, part in parts.scenes.items() if part.kind not in kinds]:
            scenes.append(take("scenes", left))
            kinds.add(parts.scenes[scenes[-1]].kind)
    scenes.sort(key=lambda key: parts.scenes[key].kind == LAST_KIND)
    return Deal(premise, villain, tuple(scenes))


def deal(parts: Parts, seed: str) -> Deal:
    """A seed is a number or any words."""
    left = int(seed) if seed.isascii() and seed.isdigit() else _number(seed.casefold())

    def next_digit(shelf: str, keys: Sequence[str]) -> int:
        nonlocal left
        left, digit = divmod(left, len(keys))
        return digit

    return _deal(parts, next_digit)


def fresh_seed(
    parts: Parts, games: Collection[str], seen: Sequence[str], chance: random.Random
) -> str:
    """For parts that suit these games, and are new or else were seen longest ago.

    `seen` is cards, with the latest last.
    """
    staleness = {card: place for place, card in enumerate(seen, start=1)}
    seed, unit = 0, 1

    def rank(shelf: str, key: str) -> tuple[bool, int]:
        unsuited = bool(shelf) and set(getattr(parts, shelf)[key].games).isdisjoint(games)
        return unsuited, staleness.get(f"{shelf}/{key}", 0)

    def freshest(shelf: str, keys: Sequence[str]) -> int:
        nonlocal seed, unit
        ranks = [rank(shelf, key) for key in keys]
        best = min(ranks)
        digit = chance.choice([place for place, each in enumerate(ranks) if each == best])
        seed, unit = seed + digit * unit, unit * len(keys)
        return digit

    _deal(parts, freshest)
    return str(seed)
