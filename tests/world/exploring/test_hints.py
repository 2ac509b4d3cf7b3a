import re

import pytest

from tests.drafting import PIE, imported
from tests.game import bundled_world
from tests.tables import party

WORLD = bundled_world()
ONE_HIT_WIN = (1, 1, 6, 6, 6)


def test_a_one_hit_win_brings_one_tip_after_the_fight_and_not_about_the_ninja(make_game):
    game = make_game(WORLD)
    max = game.tks("Max")
    game.dice(*ONE_HIT_WIN)
    during, after = max("fight ninja").split("The fight is over.")
    assert "Tip:" not in during
    assert after.count("Tip:") == 1
    assert "`look door`" in after


def test_no_tip_interrupts_a_fight_but_hint_has_one(make_game):
    game = make_game(WORLD)
    max = game.tks("Max")
    max("stance best")
    game.dice(6, 6, 6, 6, 6, 6, 6, 6)
    assert "Tip:" not in max("fight ninja")
    assert "until he lies down" in max("hint")


def test_a_tip_that_is_ignored_is_not_repeated(make_game):
    game = make_game(WORLD)
    max = game.tks("Max")
    game.dice(*ONE_HIT_WIN)
    assert "Tip:" in max("fight ninja")
    game.wait(5)
    game.dice(*ONE_HIT_WIN)
    assert "Tip:" not in max("fight ninja", "get katana")
    assert "`look door`" in max("hint")


def test_a_tip_follows_the_story_of_the_roll_and_the_first_is_not_said_twice(make_game):
    game = make_game(WORLD)
    max = game.tks("Max")
    game.dice(*ONE_HIT_WIN)
    max("fight ninja")
    game.dice(1, 1, 6, 6)
    shown = max("wow door")
    assert re.search("quite overcome|flings itself wide", shown).start() < shown.index("Tip:")
    assert "Tip:" not in game.tks("Deo")("get katana")


def test_away_from_the_start_nobody_is_told_to_fight_its_ninja(make_game):
    max = make_game(WORLD).tks("Max")
    assert "`adventures`" in max("north").partition("Tip:")[2]
    assert max("hint").startswith("`talk Maureen`")
    assert "`fight ninja`" in max("south", "hint").splitlines()[-1]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", ["tks", "toon"])
def test_doing_what_hint_says_leads_from_arrival_to_the_canteen(make_game, kind, seed):
    game = make_game(WORLD, seed=seed)
    player = game.connect()
    player(f"guest {kind}")
    for _ in range(60):
        advised = re.findall(r"`([^`]+)`", player("hint"))
        player(next((each for each in advised if not each.startswith(("look", "sheet"))), ""))
        game.wait(3)
        if player.character.place.room == "canteen":
            break
    lessons = {each.deed for each in WORLD.lessons if kind in each.games}
    assert lessons - player.character.deeds == {"adventure"}


def test_once_an_obstacle_is_beaten_the_hint_is_the_way_on(make_game):
    game = make_game(WORLD)
    pip = game.toon("Pip")
    game.dice(1, 1)
    pip("start gravity", "try track plinth")
    assert "`try jump bank`" in pip("hint")
    game.dice(1, 1)
    pip("try jump bank")
    assert pip("hint").splitlines()[0] == "The way is clear: go `up`."


def test_a_hint_in_a_fight_names_the_likeliest_way_to_do_harm(make_game):
    game = make_game(WORLD)
    max = game.tks("Max")
    max("stance best", "start rain")
    game.dice(*[6] * 12)
    max("fight ninja")
    game.set_sheet(max, katananess=12)
    assert "best chance is `fight holiday ninja 1`" in " ".join(max("hint").split())
    game.set_sheet(max, katananess=2)
    assert "best chance is `wow holiday ninja 1`" in " ".join(max("hint").split())


def test_starting_another_story_says_how_to_go_back_to_the_unfinished_one(coast):
    max_ = coast.tks("Max")
    max_("start lamp", "table leave")
    back = max_("start random").split("To carry on: `")[1].split("`")[0]
    assert "The Jetty" in max_(back)


def test_a_table_with_no_story_is_told_the_way_out(game):
    max_ = game.tks("Max")
    max_("table new Den")
    assert "`table leave` goes back out" in max_("hint")


def test_logging_in_names_the_adventure_that_is_being_played(game):
    game.tks("Max")("start heist", "quit")
    assert ", a scene of The Heist." in game.log_in("Max").greeting


def test_a_scenes_hint_leads_to_the_odds_against_whatever_bars_the_way(make_game):
    dot = make_game(bundled_world(), seed=1).connect()
    dot("guest toon", "table new Den", "table gm", "start gravity", "scene fork")
    assert "`odds inspector`" in dot("hint")
    assert "Fast-Talk 8: 72.2%" in dot("odds inspector")


def test_coming_back_to_a_finished_story_points_to_new_ones(make_game):
    game = make_game(bundled_world())
    max_ = game.tks("Max")
    max_("start rain", "quit")
    max_ = game.log_in("Max")
    assert "`start daily`" not in max_.greeting
    assert "Finished at this table" not in max_("adventures")
    max_("table gm", "scene end", "table gm off", "quit")
    game.restart(after=86_400)
    max_ = game.log_in("Max")
    assert "`start daily` is today's" in max_.greeting
    assert " ".join(max_("adventures").split()).count("Finished at this table") == 1
    assert "`start rain`" not in max_("adventures")


def test_a_scene_with_no_hint_of_its_own_points_at_whoever_is_hostile(game):
    ann = game.tks("Ann")
    imported(ann, PIE.replace("    value: 6", "    value: 6\n    hostile: true"))
    ann("start pie")
    assert "`fight baker`" in ann("hint")
    assert "fight" not in ann("north", "hint").rpartition("Wind.")[2]


def test_what_could_be_taken_instead_is_named_as_it_would_be_said(game):
    gwen, max, _ = party(game)
    gwen("award max 30 gold", "table gm none")
    assert "There is some gold." in max("drop gold", "get zeppelin")
