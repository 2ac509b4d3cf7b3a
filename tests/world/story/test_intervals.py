"""A story whose GM has gone."""

import pytest

from tests.tables import at_the_lighthouse, clock, lighthouse, scene_of, seat
from tests.throws import play

WAITS = "The story waits for the GM"


@pytest.fixture
def game(make_game):
    return make_game(lighthouse())


def chat(game, player, minutes):
    for _ in range(minutes):
        player("say Same time next week?")
        game.wait(60)


@pytest.mark.parametrize("going", ["quit", "table leave"])
def test_its_timers_wait_while_the_players_chat_and_run_when_they_say(game, going):
    gwen, max = at_the_lighthouse(game, "Gwen", "Max", gm=True)
    gwen(going)
    assert WAITS in max.read()
    chat(game, max, 10)
    assert clock(game, max, "tide") == 0 and WAITS in max("hint")
    assert "Max plays on without the GM" in max("continue")
    chat(game, max, 2)
    assert clock(game, max, "tide") == 2


def test_it_waits_next_week_too_and_again_each_time_the_gm_goes(game):
    gwen, max = at_the_lighthouse(game, "Gwen", "Max", gm=True)
    gwen("quit"), max("quit")
    game.restart()
    max = game.log_in("Max")
    assert WAITS in max.greeting
    max("continue")
    game.log_in("Gwen")("quit")
    chat(game, max, 3)
    assert clock(game, max, "tide") == 0


def test_a_way_on_waits_and_a_watcher_cannot_take_it(game):
    gwen, max, wes = game.tks("Gwen"), game.tks("Max"), game.tks("Wes")
    seat(gwen, max)
    gwen("start heist", "adjust ninja 0", "quit")
    wes("table watch Friday")
    chat(game, max, 3)
    assert "those who are playing" in wes("continue")
    assert scene_of(game, max) == "brawl"
    play(game, max, "continue")
    assert scene_of(game, max) == "showdown"


def test_an_ending_that_time_brought_credits_the_gm_as_gm_and_can_be_undone(game):
    gwen, max = at_the_lighthouse(game, "Gwen", "Max")
    gwen("table gm", "house advanced on", "quit")
    max("continue")
    chat(game, max, 4)
    assert "With Max. GM: Gwen." in " ".join(max("campaign").split())
    game.restart()
    max, gwen = game.log_in("Max"), game.log_in("Gwen")
    note = " ".join(gwen.greeting.split())
    assert "from The Landing to its end" in note and "takes back the ending" in note
    assert "Beaten" not in note and "has 0 credits" in gwen("advance")
    gwen("undo")
    assert scene_of(game, max) == "landing"
    assert "nothing yet" in max("campaign") and "has 0 credits" in max("advance")
