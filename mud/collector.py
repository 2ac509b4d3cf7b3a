"""Keeping Python's garbage collector from looking for garbage where there is none."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_USUAL = gc.get_threshold()
_NEVER = 2**31 - 1


@contextmanager
def no_full_collections() -> Iterator[None]:
    """For work that makes a great many objects and no cycles, such as reading a world.

    Their number alone sets off one full collection after another, and each stops every thread.
    The short collections of new objects go on.
    """
    gc.set_threshold(*_USUAL[:2], _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(*_USUAL)
