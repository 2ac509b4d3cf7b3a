import re

import pytest

from tests.test_bundled_world import WORLD
from tests.throws import LOSE, WIN, gm_table, play

MARK = "Finished Keith's crossword"


@pytest.fixture
def game(make_game):
    return make_game(WORLD)


def is_greeted(reply):
    return "brains of the outfit" in reply or "the scholar" in reply


def test_the_mark_is_that_characters_alone_and_is_saved(game):
    max_, dot = game.tks("Max"), game.toon("Dot")
    assert "That is 1 of" in max_("say celery")
    assert "Case closed" not in max_("say celery")
    game.restart()
    max_, dot = game.log_in("Max"), game.log_in("Dot")
    assert MARK in max_("sheet")
    assert MARK in dot("look max")
    assert MARK in dot("filmography max")
    assert f"Closed. {MARK}." in max_("cases")
    assert MARK not in dot("sheet") + dot("cases")
    assert (is_greeted(max_("talk keith")), is_greeted(dot("talk keith"))) == (True, False)


def test_walking_in_gets_the_greeting_once_in_ten_minutes_and_nobody_else_hears_it(game):
    max_, dot = game.tks("Max"), game.toon("Dot")
    assert not is_greeted(max_("north", "south"))
    max_("say celery")
    assert is_greeted(max_("north", "south"))
    assert not is_greeted(dot.read())
    assert not is_greeted(max_("north", "south"))
    game.wait(601)
    assert is_greeted(max_("north", "south"))


def test_a_gm_can_undo_it(game):
    max_ = game.tks("Max")
    gm = gm_table(game, max_)
    gm("scene new The Wings", "spawn stuntman")
    assert "Case closed" in max_("say celery")
    gm("undo")
    assert MARK not in max_("sheet")


def test_a_world_with_no_cases_says_so(make_game):
    assert "Nobody in this world" in make_game().tks("Max")("cases")


def test_what_is_handed_over_is_not_used_as_well(game):
    max_ = game.tks("Max")
    max_("north", "get tea", "east", "east", "east", "south")
    assert "drinks" not in max_("give tea to bull")
    assert "tea" not in max_("inventory")


def test_a_fight_closes_its_case_for_all_who_fought_and_no_onlooker(game):
    max_, ada, dot = party = game.tks("Max"), game.tks("Ada"), game.toon("Dot")
    for player in party:
        player("north", "east", "east", "north")
    ada("stance best")
    play(game, ada, "fight mayor", *WIN, 1, *LOSE)
    play(game, max_, "fight mayor", *WIN, 6)
    assert ["Voted in" in each("sheet") for each in (max_, ada, dot)] == [True, True, False]


def test_telling_an_npc_something_that_is_no_topic_shows_nobody(game):
    max_, dot = game.tks("Max"), game.toon("Dot")
    dot.read()
    assert "for players" in max_("tell brenda about my overdraft")
    max_("tell brenda about my overdraft and my insurance")
    heard = dot.read()
    assert ("asks Brenda about dying" in heard, "overdraft" in heard) == (True, False)


def test_hint_keeps_a_case_in_mind_until_it_is_closed(game):
    max_ = game.tks("Max")
    assert "Keith, the stunt ninja" in max_("cases")
    assert "The Last Clue" not in max_("hint")
    max_("ask ninja about crossword")
    assert "An open case, The Last Clue" in max_("hint")
    max_("say celery")
    assert "The Last Clue" not in max_("hint")


def test_map_gives_a_way_to_a_case_that_can_be_walked(game):
    max_ = game.tks("Max")
    told = max_("map writers room")
    assert told.startswith("The Writers' Room: ")
    assert "monkey" in max_(*re.findall("`(.+?)`", told), "look")
    assert max_("map writers") == "The Writers' Room: you are there.\n"
    assert "No room within reach" in max_("map Narnia")


def test_the_adventure_that_is_suggested_suits_the_players_game(game):
    assert "To play one: `start rain`" in game.tks("Max")("adventures")
    assert "To play one: `start gravity`" in game.toon("Dot")("adventures")
