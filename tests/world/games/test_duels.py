"""Characters against each other, within a game and across the two."""

import pytest

from tests.throws import BOTH_FAIL, LOSE, TIE, WIN, fighters, gm_table, play, stats, wait


def willing(*players):
    for player in players:
        player("pvp on")
    return players


@pytest.fixture
def coats(game):
    return willing(game.tks("Ada", "female"), game.tks("Bo"))


@pytest.fixture
def mixed(game):
    return willing(game.tks("Ada", "female"), game.toon("Dot"))


def test_both_have_to_consent(game):
    ada, bo = game.tks("Ada"), game.tks("Bo")
    assert "you have not" in ada("fight Bo")
    assert "Bo has not" in ada("pvp on", "wow Bo")
    bo("pvp on")
    ada("fight Bo")
    assert fighters(game, ada) == {"Ada", "Bo"}
    assert "`flee` first" in bo("pvp off")


def test_a_tables_gm_can_allow_it(game):
    ada, bo = game.tks("Ada"), game.tks("Bo")
    gm_table(game, ada, bo)("house pvp on")
    ada("fight Bo")
    assert fighters(game, ada) == {"Ada", "Bo"}


def test_a_katana_names_katananess_and_they_take_turns(game, coats):
    ada, bo = coats
    ada("fight Bo")
    assert "+3 wrong attribute" in play(game, bo, "block shades and soak", *WIN, 4)
    assert stats(bo) == (9, 9, 5)
    assert "lined up" in ada("fight Bo")
    bo("fight Ada")
    play(game, ada, "", *WIN, 2)
    assert stats(ada) == (7, 9, 9)


def test_sunglassness_does_damage_to_a_character(game, coats):
    ada, bo = coats
    ada("wow Bo")
    assert "anything but Sunglassness" in bo("block katana")
    play(game, bo, "", *WIN, 3)
    assert stats(bo) == (9, 6, 9)


def test_a_silent_defender_gets_the_default_after_one_window(game, coats):
    ada, bo = coats
    ada("fight Bo")
    wait(game, 9)
    wait(game, 1, *WIN, 3)
    assert stats(bo) == (6, 9, 9)
    assert "Too late" in bo("block coat")


def test_an_attacker_who_runs_does_not_rob_the_victim_of_a_soak(game, coats):
    ada, bo = coats
    ada("fight Bo")
    play(game, bo, "block", *WIN)
    play(game, ada, "flee")
    assert "The fight is over" in play(game, bo, "soak", 4)
    assert stats(bo) == (9, 9, 5)


def test_the_attacker_is_told_when_the_target_walks_off(game, coats):
    ada, bo = coats
    ada("fight Bo")
    bo("east")
    assert "called off" in ada.read()


def test_toons_contest_the_same_skill(game):
    dot, _ = willing(game.toon("Dot", zip=2), game.toon("Ed", zip=5))
    assert "Dot (Swim 2) v Ed (Swim 5)" in play(game, dot, "contest swim Ed", *LOSE * 2)


def test_a_boggled_toon_still_defends_and_loses_one_turn(game):
    dot, ed = willing(game.toon("Dot"), game.toon("Ed"))
    play(game, dot, "fight Ed", *WIN * 2, 1)
    play(game, ed, "fasttalk Dot", *WIN)
    assert "Dot stares blankly" in dot.read()
    assert "Dot wins" in play(game, ed, "fight Dot", *LOSE * 2, 2)
    assert (dot.character.sheet.hit_points, ed.character.sheet.hit_points) == (10, 7)
    assert "your move" in dot.prompt


def test_fleeing_does_not_shake_off_a_boggle(game):
    dot, ed, flo = willing(game.toon("Dot"), game.toon("Ed"), game.toon("Flo"))
    play(game, dot, "fight Ed", *WIN * 2, 1)
    play(game, flo, "fight Ed", *WIN * 2, 1)
    play(game, ed, "pass")
    play(game, dot, "fight Ed", *TIE * 3)
    assert "You are boggled" in dot("flee", "fight Ed")
    wait(game, 10)
    assert "boggled" not in dot("fight Ed")


def test_a_katana_meets_a_toons_fight(game, mixed):
    ada, dot = mixed
    assert "Ada (Katananess 9) v Dot (Fight 8)" in play(game, ada, "fight Dot", *WIN * 2, 4)
    assert dot.character.sheet.hit_points == 6


@pytest.mark.parametrize(("answer", "after"), [("", (5, 9, 9)), ("soak", (9, 9, 5))])
def test_a_trenchcoat_who_loses_the_contest_takes_it_or_soaks_it(game, mixed, answer, after):
    ada, _ = mixed
    play(game, ada, "fight Dot", *LOSE * 2)
    play(game, ada, answer, 4)
    assert stats(ada) == after


def test_a_trenchcoat_can_be_boggled(game, mixed):
    assert "Ada stares blankly" in play(game, mixed[0], "fight Dot", *TIE * 3)


def test_sunglassness_boggles_a_toon_who_fails_to_resist(game, mixed):
    reply = play(game, mixed[0], "wow Dot", *WIN)
    assert "against Resist Fast-Talk 6: failure" in reply
    assert "Dot is boggled" in reply


def test_oneness_and_fists_count_on_the_first_roll_of_a_contest(game, mixed):
    ada, _ = mixed
    cy = game.tks("Cy")
    ada("fight Dot upside down", "shout I AM THE ONE")
    reply = play(game, cy, "cool", 6, *WIN, *WIN, 1)
    assert reply.count("dropped") == reply.count("-1 fists") == 1


def test_a_toon_attacks_a_trenchcoat_as_an_npc_would(game, mixed):
    ada, dot = mixed
    dot("fight Ada")
    assert "against Fight 8: success" in play(game, ada, "", *WIN, 3)
    assert stats(ada) == (6, 9, 9)


def test_a_toon_who_misses_a_trenchcoat_takes_no_damage(game, mixed):
    ada, dot = mixed
    dot("get pistol", "shoot Ada")
    assert "against Fire Gun" in play(game, ada, "", *BOTH_FAIL)
    assert dot.character.sheet.hit_points == 10
