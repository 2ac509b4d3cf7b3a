import gc
import weakref

import pytest

from mud import bundled, collector
from tests.web.players import open_page

ROOMS = 10_000


@pytest.fixture(autouse=True)
def pythons_own_thresholds():
    """The suite's are too high for anything here to set off a full collection."""
    suites = gc.get_threshold()
    gc.set_threshold(700, 10, 10)
    yield
    gc.set_threshold(*suites)
    gc.freeze()


def test_reading_a_large_world_sets_off_no_full_collection_and_leaves_them_on(tmp_path):
    room = "  r{}: {{name: Hall, description: Long., exits: {{north: r{}}}}}\n"
    rooms = "".join(room.format(number, (number + 1) % ROOMS) for number in range(ROOMS))
    (tmp_path / "world.yaml").write_text(f"world: {{name: Big, start: r0}}\nrooms:\n{rooms}")
    thresholds = gc.get_threshold()
    gc.freeze()  # as the server does, which makes a full collection fall due sooner
    try:
        gc.collect()
        before = gc.get_stats()[-1]["collections"]
        assert len(bundled.load(tmp_path).rooms) == ROOMS
        assert gc.get_stats()[-1]["collections"] == before
    finally:
        gc.unfreeze()
    assert gc.get_threshold() == thresholds


class Knot:
    def __init__(self):
        self.itself = self


def test_a_dead_cycle_is_collected_while_young_and_otherwise_waits_for_a_sweep():
    thresholds = gc.get_threshold()
    with collector.short_pauses():
        knot = Knot()
        old, young = weakref.ref(knot), weakref.ref(Knot())
        crowd = [[] for _ in range(5 * collector.NEW_OBJECTS)]
        assert young() is None
        assert len(gc.get_objects()) < len(crowd) / 2, "what a collection would look at"
        del knot
        gc.collect()
        assert old() is not None
        collector.sweep()
        assert old() is None
    assert gc.get_threshold() == thresholds


def test_a_sweep_waits_for_the_crowd_to_thin(monkeypatch):
    left_at_each_sweep, sweeper = [], collector.Sweeper()
    monkeypatch.setattr(collector, "sweep", lambda: left_at_each_sweep.append(left))
    for _ in range(2100):
        sweeper.opened()
    for left in reversed(range(2100)):  # noqa: B007
        sweeper.closed()
    assert left_at_each_sweep == [collector.MOST_OPEN_IN_A_SWEEP]


def test_players_who_have_come_and_gone_leave_the_game_nothing_to_sweep(make_game):
    game = make_game(seed=1)
    with collector.short_pauses():
        players = [game.connect(), open_page(game)]
        sessions = weakref.WeakSet(each.session for each in players)
        for player in players:
            player("guest tks", "nonsense", "start heist", "fight", "look")
            gc.collect()  # which sets all that is still alive aside
            player.drop()
            del player.session  # as a real connection does
        game.wait(2 * 3600)
        assert not sessions
