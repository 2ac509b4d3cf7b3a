import pytest

from tests import game


@pytest.fixture(scope="session")
def bundled_world():
    return game.bundled_world()


@pytest.fixture
def backlot(make_game, bundled_world):
    """A game in the bundled world, in January 2027."""
    return make_game(bundled_world, now=1_800_000_000)
