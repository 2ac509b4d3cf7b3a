"""A retake reaches whoever was logged out for it, however late they return."""

import random

import pytest

from mud.host.shelf import LINGER_SECONDS
from tests.tables import at_the_lighthouse, carried, gauge, lighthouse, party
from world.kernel.records import PUBLIC
from world.story import catching_up


@pytest.fixture
def people(game):
    people = party(game)
    people[0]("start heist")
    return people


@pytest.fixture(params=["in memory", "put away", "restarted"])
def log_out(request, game):
    """Returns the GM, who stays or comes back."""

    def log_out(gm, player):
        player("quit")
        if request.param == "put away":
            game.wait(LINGER_SECONDS + 1)
        elif request.param == "restarted":
            game.restart()
            gm = game.log_in("Gwen")
            gm("continue")
        return gm

    return log_out


@pytest.mark.parametrize("after", ["scene next", "scene new Picnic", "scene end"])
def test_what_a_cut_take_gave_and_cost_is_gone_after_later_scenes(game, people, log_out, after):
    gwen, max, _ = people
    gwen("award max key", "damage max 5")
    log_out(gwen, max)("retake", after, "retake")
    max = game.log_in("Max")
    assert "key" not in carried(game, max)
    assert gauge(max, "Katananess") == 9


def test_a_retake_of_a_scene_that_they_missed_takes_nothing(game, people, log_out):
    gwen, max, _ = people
    gwen("retake", "award max key", "damage max 5")
    log_out(gwen, max)("scene next", "retake", "scene new Picnic")
    max = game.log_in("Max")
    assert "key" in carried(game, max)
    assert gauge(max, "Katananess") == 4


def test_a_retake_that_was_undone_takes_nothing(game, people, log_out):
    gwen, max, _ = people
    gwen("award max key")
    log_out(gwen, max)("retake", "undo", "scene next")
    assert "key" in carried(game, game.log_in("Max"))


def test_a_thing_lent_in_a_cut_take_goes_back_to_its_owner(game, people):
    gwen, max, daffy = people
    gwen("award max key", "scene next")
    max("give key to daffy")
    daffy("quit")
    gwen("retake", "scene new Picnic")
    assert "key" not in carried(game, game.log_in("Daffy"))
    assert "key" in carried(game, max)


def test_one_whose_table_closes_while_they_are_away_takes_nothing_from_a_cut_take(game, people):
    gwen, max, _ = people
    gwen("damage max 5")
    max("quit")
    gwen("retake", "table close Friday")
    max = game.log_in("Max")
    assert max.character.scope == PUBLIC
    assert gauge(max, "Katananess") == 9


def test_only_the_latest_retaken_scenes_are_remembered(game, people, monkeypatch):
    monkeypatch.setattr(catching_up, "MOST_RETAKEN", 1)
    gwen, max, _ = people
    gwen("award max key")
    max("quit")
    gwen("retake", "scene next", "retake")
    assert "key" in carried(game, game.log_in("Max"))


@pytest.mark.parametrize("seed", range(8))
def test_being_logged_out_ends_the_same_as_sitting_still(game, seed):
    gwen, max, _ = party(game)
    twin, chance = game.tks("Twin"), random.Random(seed)
    twin("table join Friday")
    gwen("start heist")

    def go_on():
        for number in range(chance.randrange(4)):
            gwen(*chance.choice(["retake", f"scene new Reel {number}", "retake\nundo"]).split("\n"))

    for _ in range(4):
        gwen("award max hat", "award twin hat", "damage max and twin 1")
        max("quit")
        go_on()
        max = game.log_in("Max")
        assert carried(game, max) == carried(game, twin)
        assert max.character.sheet == twin.character.sheet
        go_on()


def test_undoing_a_retake_reaches_one_who_was_away_for_it_and_is_back(game, people, log_out):
    gwen, max, _ = people
    gwen("award max key", "award max 20 gold", "damage max 5")
    gwen = log_out(gwen, max)
    gwen("retake")
    max = game.log_in("Max")
    assert carried(game, max) == []
    gwen("undo")
    assert carried(game, max) == ["gold", "key"]
    assert gauge(max, "Katananess") == 4


@pytest.mark.parametrize("missed", ["retake", "scene next"])
def test_an_undo_reaches_one_who_left_the_table_for_it_and_is_back(game, people, missed):
    gwen, max, _ = people
    gwen("award max 20 gold")
    max("table leave")
    gwen(missed)
    max("table join Friday")
    gwen("undo")
    assert "gold (20)" in max("inventory")


@pytest.mark.parametrize("seed", range(12))
def test_coming_and_going_among_undos_ends_the_same_as_sitting_still(game, seed):
    gwen, max, _ = party(game)
    twin, chance = game.tks("Twin"), random.Random(seed)
    twin("table join Friday")
    gwen("start heist")
    steps = 0
    for number in range(40):
        line = chance.choice(["come or go", "come or go", "retake", "scene", "undo", "undo", "act"])
        if line == "come or go" and max:
            max("quit")
            max = None
        elif line == "come or go":
            max = game.log_in("Max")
        elif line == "undo" and steps:
            assert "takes back" in gwen("undo")
            steps -= 1
        elif line in ("retake", "scene"):
            gwen(f"scene new Reel {number}" if line == "scene" else line)
            steps += 1
        elif line == "act" and max:
            gwen(chance.choice(["award max and twin hat", "damage max and twin 1"]))
            steps += 1
        if max:
            assert carried(game, max) == carried(game, twin)
            assert max.character.sheet == twin.character.sheet


def test_a_locker_stays_shut_through_an_undo(game, people):
    gwen, max, _ = people
    gwen("award max 20 gold", "scene next")
    max("table leave")
    assert "gold" not in gwen("undo")
    assert "You have the gold (20) again." in max("table join Friday")


def test_piles_that_a_retake_puts_on_one_floor_add_up(make_game):
    gwen, dot = at_the_lighthouse(make_game(lighthouse()), "Gwen", "Dot", gm=True)
    gwen("award dot 20 gold", "start lamp anyway")
    dot("drop 5 gold", "east", "drop gold", "table leave")
    assert "gold (20)" in gwen("retake")


def test_a_retake_after_the_ending_says_that_no_scene_is_on(people):
    gwen, max, _ = people
    gwen("scene end")
    assert "none to retake. `undo` takes back an ending" in gwen("retake")
    assert "none to retake. `adventures`" in max("retake")
