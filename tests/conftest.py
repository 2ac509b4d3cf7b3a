import gc
import logging

import pytest

from tests.game import Game
from tests.tables import lighthouse


def pytest_configure():
    """At its usual pace, the collector takes a sixth of the run, and finds little."""
    gc.set_threshold(100_000)


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests last to the end


@pytest.fixture
def make_game(caplog):
    """Makes games, and fails the test if the server swallowed an exception in one of them."""
    made = []

    def make(*args, **options):
        made.append(Game(*args, **options))
        return made[-1]

    yield make
    for game in made:
        game.close()
        game.archive.close()
    bugs = [r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.ERROR]
    if bugs and not any(getattr(game, "expects_errors", False) for game in made):
        raise AssertionError(bugs[0].getMessage()) from bugs[0].exc_info[1]


@pytest.fixture
def game(make_game):
    return make_game()


@pytest.fixture
def coast(make_game):
    """A game that has the lighthouse adventure."""
    return make_game(lighthouse())
