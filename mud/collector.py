"""Keeping Python's garbage collector, which stops every thread, to short pauses."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEVER = 2**31 - 1
NEW_OBJECTS = 20_000  # between collections: more than a busy server has in flight
SWEEP_AFTER = 1000  # closed connections
MOST_OPEN_IN_A_SWEEP = 10


@contextmanager
def no_full_collections() -> Iterator[None]:
    """For work that makes a great many objects and no cycles, such as reading a world.

    Their number alone sets off one full collection after another. The short ones go on.
    """
    usual = gc.get_threshold()
    gc.set_threshold(*usual[:2], _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@contextmanager
def short_pauses() -> Iterator[None]:
    """Whatever outlives a collection is never looked at again, until a sweep.

    It is still freed when nothing refers to it, unless it is part of a cycle.
    """
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(NEW_OBJECTS)
    gc.callbacks.append(_set_survivors_aside)
    gc.enable()
    try:
        yield
    finally:
        gc.callbacks.remove(_set_survivors_aside)
        gc.set_threshold(*usual)
        gc.unfreeze()


def _set_survivors_aside(phase: str, _info: dict[str, int]) -> None:
    if phase == "stop":
        gc.freeze()


def sweep() -> None:
    """Look at everything. The pause grows with the number of players and rooms."""
    gc.unfreeze()
    gc.collect()


def dismantle(*parts: object) -> None:
    """Break the cycles in objects that will never be used again, so that they need no sweep."""
    for part in parts:
        getattr(part, "__dict__", {}).clear()


class Sweeper:
    """For the odd cycle that nothing has broken. It waits until few are there to feel it."""

    def __init__(self) -> None:
        self._open = self._closed = 0

    def opened(self) -> None:
        self._open += 1

    def closed(self) -> None:
        self._open -= 1
        self._closed += 1
        if self._closed >= SWEEP_AFTER and self._open <= MOST_OPEN_IN_A_SWEEP:
            self._closed = 0
            sweep()
