"""A character who is deleted takes nothing of the table's with it."""

import pytest

from tests.tables import carried, copies, party


@pytest.fixture
def table(game):
    gwen, max, _ = party(game)
    gwen("house advanced on", "start heist", "award max 10 gold", "award max key", "scene next")
    guest = game.connect()
    game.dice(3, 3, 3)
    guest("guest tks", "table join Friday")
    max(f"give 4 gold to {guest.character.name}", f"give key to {guest.character.name}")
    assert carried(game, guest) == ["gold", "key"]
    return gwen, max, guest


def gone(game, guest):
    guest("quit", "quit")
    game.wait(1)


def test_a_guest_who_quits_leaves_what_is_the_tables_on_the_floor(game, table):
    _, max, guest = table
    gone(game, guest)
    assert "on the floor." in max.read()
    max("get all")
    assert "gold (10)" in max("inventory")
    assert "key" in carried(game, max)


@pytest.mark.parametrize("first", ["look", "table leave"])
def test_a_retake_gives_back_what_was_lent_to_a_guest_who_has_gone(game, table, first):
    gwen, max, guest = table
    guest(first)
    gone(game, guest)
    gwen("retake")
    assert "gold (10)" in max("inventory")


def test_a_guest_who_has_gone_earns_nothing_at_the_ending(game, table):
    gwen, _, guest = table
    name = guest.character.name
    gone(game, guest)
    gwen.read()
    told = gwen("scene end")
    assert "Max earns" in told
    assert name not in told
    assert "takes back the ending" in gwen("undo")


def test_a_character_retired_from_afar_leaves_the_tables_things_there(game):
    gwen, max, _ = party(game)
    gwen("start heist", "award max 10 gold")
    game.dice(3, 3, 3)
    max("new tks male Spare")
    game.restart()
    game.log_in("Max")("retire Max")
    assert "gold (10)" in game.log_in("Gwen")("look")


def test_what_a_guest_brought_goes_with_it(game):
    party(game)[0]("start heist")
    guest = game.connect()
    game.dice(3, 3, 3)
    guest("guest tks", "get pie", "table join Friday")
    assert copies(game, "pie") == 1
    gone(game, guest)
    assert copies(game, "pie") == 0


def test_a_pile_in_two_parts_is_moved_in_one_line(game, table):
    gwen, max, _ = table
    gwen("award max 5 gold")
    max.read()
    assert max("drop 11 gold") == "Max drops 11 gold.\n"
    assert max("get 11 gold") == "Max picks up 11 gold.\n"
    assert max("give 11 gold to daffy") == "Max gives 11 gold to Daffy.\n"
