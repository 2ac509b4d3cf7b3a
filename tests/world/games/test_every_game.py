"""What the shared machinery expects of a game. A new game is put through these by being listed."""

from itertools import product

import pytest

from tests.throws import fighters
from world.games import GAMES
from world.games.plug import Game


@pytest.fixture
def game(make_game):
    return make_game(seed=1)


@pytest.fixture(params=GAMES)
def plug(request):
    return GAMES[request.param]


def newcomer(game, plug, name="Ada"):
    player = game.connect()
    player(f"guest {plug.key}", f"keep {name} open sesame")
    assert player.character.game == plug.key
    return player


def knock_out(game, plug, player):
    sheet = player.character.sheet
    for gauge in plug.gauges(sheet):
        sheet = plug.with_gauge(sheet, gauge.name, 0)
    game.change(player.character.id, sheet=sheet)
    return sheet


def test_it_sets_every_attribute_and_names_its_own_traits(plug):
    assert [name for name in Game.__annotations__ if not hasattr(plug, name)] == []
    assert {plug.sneaking, plug.picking, plug.smashing} <= set(plug.traits.traits)


def test_its_character_has_odds_and_fights_an_npc_to_the_end(game, plug):
    ada = newcomer(game, plug)
    assert "%" in ada("odds ninja")
    assert "The fight is over" in ada(*["fight ninja", ""] * 40)


def test_its_sheet_comes_back_after_a_restart(game, plug):
    ada = newcomer(game, plug)
    sheet = ada("sheet")
    game.restart()
    assert game.log_in("Ada")("sheet") == sheet


def test_someone_who_is_out_is_told_the_way_back(game, plug):
    ada = newcomer(game, plug)
    sheet = knock_out(game, plug, ada)
    assert plug.is_out(sheet)
    assert not plug.is_out(plug.restored(sheet))
    assert plug.out in plug.conditions(sheet)
    assert plug.out.advice.split(".")[0] in ada("fight ninja")


@pytest.mark.parametrize(("first", "second"), list(product(GAMES, repeat=2)))
def test_any_game_can_attack_any_other(game, first, second):
    ada, bo = newcomer(game, GAMES[first]), newcomer(game, GAMES[second], "Bo")
    bo("pvp on")
    shown = ada("pvp on", f"fight {bo.character.name}") + bo("")
    game.wait(10)
    assert " = " in shown + ada.read()
    assert fighters(game, ada) == {ada.character.name, bo.character.name}
