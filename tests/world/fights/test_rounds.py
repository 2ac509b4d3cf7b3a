"""Turns, leaving, and how fights start and end."""

import pytest

from tests.throws import BOTH_FAIL, WIN, fighters, gm_table, npc, play, stats, wait, window_of


@pytest.fixture
def ada(game):
    ada = game.tks("Ada")
    ada("stance katana")
    return ada


def gang_up(game, ada, bo):
    """Leaves round 2 with Bo having acted, and Ada to act."""
    bo("stance katana")
    play(game, ada, "fight ninja", *BOTH_FAIL * 2)
    play(game, bo, "fight ninja", *BOTH_FAIL)


@pytest.fixture
def bo(game, ada):
    bo = game.tks("Bo")
    gang_up(game, ada, bo)
    return bo


def test_each_character_acts_once_and_then_the_npc(game, ada, bo):
    assert fighters(game, ada) == {"Ada", "Bo", "ninja"}
    assert "lined up" in play(game, bo, "fight ninja")
    reply = play(game, ada, "fight ninja", *BOTH_FAIL * 3)
    assert reply.index("Ada: 6+6") < reply.index("The ninja attacks") < reply.rindex("Bo: 6+6")


def test_pass_takes_back_a_lined_up_action(game, ada, bo):
    assert "think better" in bo("fight ninja", "pass")
    assert "had your turn" in bo("pass")
    play(game, ada, "pass", *BOTH_FAIL)


def test_in_a_fight_a_description_needs_no_target(game, ada):
    play(game, ada, "fight ninja", *BOTH_FAIL * 2)
    assert "Nobody here" in ada("fight walrus")
    assert '"with a backflip"' in play(game, ada, "fight with a backflip", *BOTH_FAIL * 2)


def test_one_roll_is_open_at_a_time(game, ada):
    cy, dee = game.tks("Cy"), game.tks("Dee")
    ada("fight door slowly")
    play(game, cy, "try coat ninja")
    reply = play(game, dee, "pass", *BOTH_FAIL, *WIN)
    assert reply.index("Ada: 6+6") < reply.index("Cy: 1+2")


def test_a_silent_fighter_passes_twice_and_steps_out(game, ada, bo):
    wait(game, 19)
    wait(game, 1, *BOTH_FAIL)
    assert "Ada lets the turn go by" in bo.read()
    bo("pass")
    wait(game, 20, *BOTH_FAIL)
    assert fighters(game, bo) == {"Bo", "ninja"}


def test_a_table_has_a_longer_turn_limit(game, ada):
    cy = game.tks("Cy")
    gm_table(game, ada, cy)("spawn ninja 8")
    gang_up(game, ada, cy)
    wait(game, 44)
    wait(game, 1, *BOTH_FAIL)


def test_nobody_misses_a_turn_while_the_gm_holds_a_roll(game, ada):
    cy, dee = game.tks("Cy"), game.tks("Dee")
    gm = gm_table(game, ada, cy, dee)
    gm("spawn ninja 8")
    gang_up(game, ada, cy)
    gm("hold"), dee("fight ninja")
    wait(game, 100)
    assert "lets the turn go by" not in ada.read()


def test_an_idle_fighter_is_not_waited_for(game, ada, bo):
    play(game, ada, "pass", *BOTH_FAIL)
    wait(game, 121)
    assert "Ada lets the turn go by" in play(game, bo, "pass", *BOTH_FAIL)


def test_alone_nobody_is_hurried_on_a_defence_or_a_turn(game, ada):
    ada("stance ask")
    play(game, ada, "fight ninja", *BOTH_FAIL)
    wait(game, 600)
    play(game, ada, "", *BOTH_FAIL)
    wait(game, 600)
    assert "your move" in ada.prompt


def test_a_newcomer_starts_the_clock_on_a_lone_defender(game, ada):
    ada("stance ask")
    play(game, ada, "fight ninja", *BOTH_FAIL)
    game.tks("Cy")("fight ninja")
    wait(game, 10, *BOTH_FAIL * 2)
    assert fighters(game, ada) == {"Ada", "Cy", "ninja"}


@pytest.mark.parametrize("how", ["flee", "east", "quit"])
def test_leaving_closes_the_window_and_the_npc_picks_another_target(game, ada, bo, how):
    ada("stance ask"), bo("stance ask"), ada("pass")
    first, second = (ada, bo) if window_of(game, ada).asked == ada.character.id else (bo, ada)
    play(game, first, how)
    assert window_of(game, second).asked == second.character.id


def test_striking_and_fleeing_does_not_cheat_an_npc_of_its_turn(game, ada):
    ada("stance ask")
    play(game, ada, "fight ninja", *WIN, 1)
    assert "The fight is over" in ada("flee")
    assert "The ninja attacks Ada" in play(game, ada, "fight ninja")
    play(game, ada, "", *WIN, 2, *WIN, 1)
    assert (stats(ada)[0], npc(game, ada, "ninja").stat.value) == (7, 6)


def test_fleeing_a_hit_does_not_escape_it(game, ada):
    play(game, ada, "fight ninja", *BOTH_FAIL, *WIN)
    play(game, ada, "flee", 4)
    assert stats(ada) == (5, 9, 9)


def test_a_dropped_link_plays_on_defaults_and_flees_after_a_minute(game, ada):
    ada("stance ask")
    play(game, ada, "fight ninja", *BOTH_FAIL)
    cy = game.tks("Cy")
    game.dice(*WIN, 2)
    ada.drop()
    assert "Katananess 9 -> 7" in cy.read()
    game.wait(59)
    assert fighters(game, cy) == {"Ada", "ninja"}
    game.wait(1)
    assert not fighters(game, cy)


def test_a_fighter_who_drops_is_not_waited_for_and_can_come_back(game, ada, bo):
    game.dice(*BOTH_FAIL)
    ada.drop()
    assert "Ada lets the turn go by" in bo.read()
    assert "Your move" in game.log_in("Ada").greeting


def test_a_fight_ends_after_ten_rounds_running_without_damage(game, ada):
    play(game, ada, "fight ninja", *WIN, 1, *BOTH_FAIL)
    for _ in range(9):
        play(game, ada, "pass", *BOTH_FAIL)
    assert "Ten rounds" in play(game, ada, "pass", *BOTH_FAIL)
    assert not fighters(game, ada)


def test_the_gm_can_end_a_fight(game, ada):
    gm = gm_table(game, ada)
    gm("spawn ninja 8")
    play(game, ada, "fight ninja", *BOTH_FAIL * 2)
    gm("peace")
    assert not fighters(game, ada)


def test_an_attack_carries_on_to_a_twin_and_no_further(game, ada):
    cy = game.tks("Cy")
    gm_table(game, ada, cy)("spawn 2 ninja 1")
    cy("stance katana")
    play(game, ada, "fight ninja", *BOTH_FAIL * 3)
    play(game, cy, "fight ninja", *BOTH_FAIL)
    cy("fight ninja 1")
    assert "The fight is over" in play(game, ada, "fight ninja 1", *WIN, 1, *BOTH_FAIL, *WIN, 1)


def test_an_npc_left_alone_for_a_minute_recovers(game, ada):
    play(game, ada, "fight ninja", *WIN, 3, *BOTH_FAIL)
    game.wait(100)
    ada("flee")
    game.wait(59)
    assert npc(game, ada, "ninja").stat.value == 5
    game.wait(1)
    assert npc(game, ada, "ninja").stat.value == 8


@pytest.fixture
def victor(game, ada):
    play(game, ada, "fight ninja", *WIN, 6, *BOTH_FAIL)
    assert "The fight is over" in play(game, ada, "fight ninja", *WIN, 6)
    return ada


def test_a_defeated_npc_says_when_it_is_back(game, victor):
    game.wait(2)
    assert "back in 3 s" in victor("fight ninja")
    game.wait(3)
    assert npc(game, victor, "ninja").stat.value == 8


def test_a_first_attack_does_not_wait_for_an_npc_that_is_nearly_back(game, victor):
    assert "Ninjaness 8 -> 7" in play(game, game.tks("Cy"), "fight ninja", *WIN, 1)


def test_a_restart_ends_the_fight_and_keeps_the_damage(game, ada):
    ada("soak never")
    play(game, ada, "fight ninja", *WIN, 3, *WIN, 2)
    game.restart()
    ada = game.log_in("Ada")
    assert not fighters(game, ada)
    assert (stats(ada)[0], npc(game, ada, "ninja").stat.value) == (7, 5)


def test_a_hostile_npc_attacks_where_there_is_a_warning_and_fleeing_runs_back(game, ada):
    assert "A thug lurks" in ada("north")
    wait(game, 8, *BOTH_FAIL)
    assert fighters(game, ada) == {"Ada", "thug"}
    assert "The Yard" in ada("flee")


def test_without_a_warning_a_hostile_npc_only_joins_in(game):
    ada = game.tks("Ada", role="gm")
    ada("east", "spawn thug", "stance katana")
    wait(game, 100)
    play(game, ada, "fight sniper", *BOTH_FAIL * 3)
    assert fighters(game, ada) == {"Ada", "sniper", "thug"}


def test_nobody_ambushes_someone_who_is_out_or_has_sneaked_by(game, ada):
    cy = game.tks("Cy")
    game.set_sheet(cy, sunglassness=0, trenchcoatness=0)
    ada("north"), cy("north")
    assert "unnoticed" in play(game, ada, "sneak", *WIN)
    wait(game, 60)
    assert not fighters(game, ada)
