"""Blocking, soaking, and the three states at zero."""

import pytest

from tests.throws import BOTH_FAIL, LOSE, WIN, fighters, gm_table, npc, play, stats, window_of


@pytest.fixture
def ada(game):
    return game.tks("Ada", "female")


def attacked_by(game, player, name):
    """Miss it, so that its attack is waiting for an answer."""
    if name != "ninja":
        player("east")
    return play(game, player, f"fight {name}", *BOTH_FAIL)


@pytest.mark.parametrize(
    ("foe", "answer", "row", "after"),
    [
        ("ninja", "block katana", "6+6 = 12 against Katananess", (5, 9, 9)),
        ("ninja", "block coat", "6+6 = 12 against Trenchcoatness", (9, 9, 5)),
        ("ninja", "dodge", "6+6 = 12 against Trenchcoatness", (9, 9, 5)),
        ("ninja", "block shades", "+3 wrong attribute = 15 against Sunglassness", (9, 5, 9)),
        ("sniper", "block with my shades", "6+6 = 12 against Sunglassness", (9, 5, 9)),
        ("sniper", "block katana", "+3 wrong attribute = 15 against Katananess", (5, 9, 9)),
        ("sniper", "block coat", "+3 wrong attribute = 15 against Trenchcoatness", (9, 9, 5)),
        ("critic", "block", "6+6 = 12 against Sunglassness", (9, 5, 9)),
    ],
)
def test_a_hit_comes_off_the_attribute_that_defended(game, ada, foe, answer, row, after):
    ada("soak never")
    attacked_by(game, ada, foe)
    assert row in play(game, ada, answer, *WIN, 4)
    assert stats(ada) == after


def test_a_katana_cannot_block_a_social_attack_even_at_a_penalty(game, ada):
    assert "block katana" not in attacked_by(game, ada, "critic")
    assert "anything but Sunglassness" in ada("block katana")


def test_the_gm_can_name_the_defence(game, ada):
    gm = gm_table(game, ada)
    gm("spawn ninja 8", "defence shades")
    play(game, ada, "fight ninja", *BOTH_FAIL)
    assert "+3 wrong attribute" in play(game, ada, "block katana", *LOSE)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [("block", "Blocked."), ("dodge", "Dodged."), ("block shades", "Stared down.")],
)
def test_a_defender_who_wins_deals_no_damage(game, ada, answer, verdict):
    attacked_by(game, ada, "ninja")
    assert verdict in play(game, ada, answer, *LOSE)
    assert npc(game, ada, "ninja").stat.value == 8


@pytest.mark.parametrize(
    ("lost", "offer"),
    [
        ({}, "`fight ninja`, `odds`"),
        ({"blade_broken": True}, "`wow ninja`, `odds`"),
        ({"trenchcoatness": 0}, "`wow ninja`, `odds`"),
        ({"blade_broken": True, "sunglassness": 0}, "`odds`"),
    ],
)
def test_a_turn_offers_only_an_attack_that_can_be_made(game, ada, lost, offer):
    attacked_by(game, ada, "ninja")
    game.set_sheet(ada, **lost)
    assert f"Your move: {offer}" in play(game, ada, "", *BOTH_FAIL)


@pytest.mark.parametrize(("answer", "after"), [("soak", (9, 9, 5)), ("", (5, 9, 9))])
def test_soaking_is_chosen_after_the_hit_and_before_the_damage_die(game, ada, answer, after):
    attacked_by(game, ada, "ninja")
    assert "`soak` moves it" in play(game, ada, "block", *WIN)
    play(game, ada, answer, 4)
    assert stats(ada) == after


@pytest.mark.parametrize(
    ("answer", "after"),
    [
        ("", (5, 9, 9)),
        ("pass", (5, 9, 9)),
        ("block and soak", (9, 9, 5)),
        ("block katana, no soak", (5, 9, 9)),
        ("soak", (9, 9, 5)),
    ],
)
def test_one_answer_can_settle_both_questions(game, ada, answer, after):
    attacked_by(game, ada, "ninja")
    play(game, ada, answer, *WIN, 4)
    assert stats(ada) == after


def test_typing_the_next_action_takes_the_defaults(game, ada):
    attacked_by(game, ada, "ninja")
    play(game, ada, "fight ninja", *WIN, 4, *WIN, 2)
    assert stats(ada) == (5, 9, 9)
    assert npc(game, ada, "ninja").stat.value == 6


@pytest.mark.parametrize(
    ("values", "chosen"),
    [
        ({}, "Katananess 9"),
        ({"katananess": 3}, "Trenchcoatness 9"),
        ({"katananess": 1, "trenchcoatness": 1}, "Sunglassness 9"),
    ],
)
def test_the_default_defence_has_the_best_odds_and_is_the_named_on_a_tie(game, ada, values, chosen):
    game.set_sheet(ada, **values)
    attacked_by(game, ada, "ninja")
    assert f"against {chosen}" in play(game, ada, "", *LOSE)


def test_standing_orders_skip_the_questions_until_they_are_withdrawn(game, ada):
    ada("stance shades", "soak always")
    assert "against Sunglassness" in play(game, ada, "fight ninja", *BOTH_FAIL, *WIN, 4)
    assert stats(ada) == (9, 9, 5)
    assert "stance Sunglassness, soak always" in ada("sheet")
    ada("stance ask")
    assert "Enter blocks" in play(game, ada, "fight ninja", *BOTH_FAIL)


def test_an_order_answers_the_open_question(game, ada):
    attacked_by(game, ada, "ninja")
    assert "against Trenchcoatness" in play(game, ada, "stance coat", *LOSE)


def test_damage_beyond_zero_is_lost_and_a_lost_coat_cannot_soak(game, ada):
    game.set_sheet(ada, trenchcoatness=2)
    attacked_by(game, ada, "ninja")
    play(game, ada, "block and soak", *WIN, 6)
    assert stats(ada) == (9, 9, 0)
    ada("pass")
    assert "no coat" in ada("soak")
    play(game, ada, "block", *WIN, 2)
    assert stats(ada) == (9, 7, 0)


@pytest.fixture
def bladeless(game, ada):
    game.set_sheet(ada, katananess=2)
    attacked_by(game, ada, "ninja")
    assert "holding a hilt" in play(game, ada, "block katana no soak", *WIN, 6)
    return ada


def test_a_broken_blade_neither_attacks_nor_blocks(bladeless):
    assert "blade broken" in bladeless.prompt
    assert "blade broken" in bladeless("sheet")
    assert "spare katana" in bladeless("fight ninja")
    bladeless("pass")
    assert "blade is broken" in bladeless("block katana")


def test_a_breather_restores_the_points_but_not_the_blade(game, bladeless):
    bladeless("flee")
    play(game, bladeless, "breather katana", 4)
    assert stats(bladeless)[0] == 4
    assert "blade is broken" in bladeless("fight ninja")
    assert "has a blade again" in play(game, bladeless, "get katana")
    assert stats(bladeless)[0] == 4


def test_a_spare_taken_up_at_zero_restores_a_die(game, bladeless):
    play(game, bladeless, "get katana", 5)
    assert stats(bladeless)[0] == 5
    assert "blade broken" not in bladeless.prompt
    assert "nothing" in bladeless("inventory")


@pytest.mark.parametrize("line", ["use katana", "get katana"])
def test_a_spare_carried_ahead_replaces_the_blade(game, ada, line):
    ada("get katana")
    game.set_sheet(ada, katananess=0, blade_broken=True)
    assert "has a blade again" in play(game, ada, line, 3)
    assert "nothing" in ada("inventory")


def test_shopping_replaces_the_blade(bladeless):
    bladeless("flee", "shop")
    assert bladeless.character.sheet.can_swing


def test_with_no_coat_both_hands_are_busy(game, ada):
    attacked_by(game, ada, "ninja")
    game.set_sheet(ada, trenchcoatness=0)
    assert "covering up" in ada("block katana")
    assert "`breather`" in ada("fight ninja")
    assert "no coat" in ada("try coat door")
    assert "no coat" in ada.prompt


@pytest.mark.parametrize(
    ("sex", "target", "level"),
    [
        ("male", "critic", 10),
        ("female", "critic", 9),
        ("rarely", "critic", 8),
        ("male", "sniper", 9),
    ],
)
def test_no_coat_is_worth_one_against_the_opposite_sex(game, sex, target, level):
    bo = game.tks("Bo", sex, k=8)
    game.set_sheet(bo, trenchcoatness=0)
    bo("east")
    assert f"against Sunglassness {level}:" in play(game, bo, f"wow {target}", *WIN)


def test_the_bonus_counts_in_defence_but_not_against_rarely_or_a_toon(game, ada):
    others = game.tks("Bo"), game.tks("Cy", "rarely", k=8), game.toon("Dot")
    game.set_sheet(ada, trenchcoatness=0)
    for each in (ada, *others):
        each("pvp on")
    assert "Sunglassness 10 against" in ada("odds Bo")
    assert "Sunglassness 9 against" in ada("odds Cy")
    assert "Sunglassness 9, then" in ada("odds Dot")
    assert "against Sunglassness 10" in others[0]("odds Ada")


def test_broken_shades_fail_every_social_test_without_a_roll(game, ada):
    game.set_sheet(ada, sunglassness=0, trenchcoatness=1)
    ada("shout I AM THE ONE")
    assert "fails without a roll" in play(game, ada, "wow ninja with great style")
    assert "shades broken" in ada.prompt


def test_someone_with_nothing_left_is_out_until_an_attribute_is_back(game, ada):
    game.set_sheet(ada, sunglassness=1)
    attacked_by(game, ada, "ninja")
    game.set_sheet(ada, trenchcoatness=0)
    assert "out of the fight" in play(game, ada, "", *WIN, 1)
    assert not fighters(game, ada)
    assert window_of(game, ada) is None
    assert "`breather`" in ada("wow ninja")
    assert "Ouch" in ada("say Ouch")
    play(game, ada, "breather coat", 1)
    assert "no coat" not in ada.prompt
    assert "A hit!" in play(game, ada, "fight door", *WIN, 1)
