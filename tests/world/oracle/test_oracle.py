from collections import Counter
from itertools import product

import pytest

from rules import oracle
from rules.dice import ScriptedDice
from rules.oracle import Likelihood, Rider
from tests.test_bundled_world import WORLD
from tests.throws import gm_table, play
from world.oracle import consulting
from world.oracle.records import Idea
from world.presence import attendance
from world.words import names


@pytest.fixture
def game(make_game):
    return make_game(WORLD)


@pytest.fixture
def max_(game):
    return game.tks("Max")


def texts(deck):
    return [card.narrate.replace("{actor}", "Max") for card in WORLD.decks[deck]]


@pytest.mark.parametrize("likelihood", Likelihood)
def test_the_odds_over_every_throw(likelihood):
    answers = []
    for faces in product(range(1, 7), repeat=3):
        dice = ScriptedDice()
        dice.faces.extend(faces)
        answers.append(oracle.ask(dice, likelihood))
    assert sum(each.yes for each in answers) == 36 * likelihood
    riders = Counter(each.rider for each in answers if each.die == 1)
    assert riders == {Rider.NONE: 20, Rider.AND: 6, Rider.BUT: 7, Rider.TWIST: 3}


def test_the_room_sees_the_question_the_dice_and_the_answer(game, max_):
    dot = game.toon("Dot")
    dot.read()
    play(game, max_, "oracle Is the door locked?", 3, 2, 5)
    assert dot.read().splitlines() == [
        '* Max asks the oracle, "Is the door locked?"',
        "| The oracle throws 1d6: 3",
        "| The oracle throws 2d6: 2+5 = 7",
        "The oracle: Yes. (Even odds: yes on 1 to 3. The 7 adds nothing.)",
    ]


@pytest.mark.parametrize(
    ("line", "question", "most"),
    [
        ("oracle likely Is the door locked?", "Is the door locked?", 4),
        ("oracle VERY unlikely: is it?", "is it?", 1),
        ("oracle is it? very likely", "is it?", 5),
        ("oracle is it, unlikely", "is it", 2),
        ("oracle is it (not likely)", "is it", 2),
        ("oracle 50/50 is it", "is it", 3),
        ("oracle is rain likely", "is rain likely", 3),
        ("Oracle is it raining?", "is it raining?", 3),
        ("oracle did he, then look", "did he, then look", 3),
        ("oracle name on the list?", "name on the list?", 3),
    ],
)
def test_a_likelihood_moves_the_line_between_yes_and_no(game, max_, line, question, most):
    reply = play(game, max_, line, most, 3, 4)
    assert f'"{question}"' in reply
    assert "The oracle: Yes." in reply
    assert "The oracle: No." in play(game, max_, line, most + 1, 3, 4)


@pytest.mark.parametrize(
    ("dice", "answer", "deck"),
    [
        ((1, 1, 3), "Yes, and...", "oracle_yes_and"),
        ((1, 4, 5), "Yes, but...", "oracle_yes_but"),
        ((6, 1, 1), "No, and...", "oracle_no_and"),
        ((6, 5, 5), "No, but...", "oracle_no_but"),
        ((6, 5, 6), "No, with a twist.", "oracle_twists"),
    ],
)
def test_a_rider_comes_with_a_card(game, max_, dice, answer, deck):
    *_, said, card = play(game, max_, "oracle Is it?", *dice).splitlines()
    assert said.startswith(f"The oracle: {answer}")
    assert card in texts(deck)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("oracle who did it?", "only says yes or no"),
        ("oracle " + "is it " * 40, "200 characters"),
        ("oracle secret Is it?", "for a GM"),
        ("oracle spawn", "for a GM"),
        ("Oracle bones lie all over the floor.", "reads like a sentence"),
    ],
)
def test_what_it_cannot_answer_throws_no_dice(max_, line, why):
    assert why in max_(line)


def test_a_world_without_its_decks_still_gets_yes_or_no(make_game):
    game = make_game()
    max_ = game.tks("Max")
    assert play(game, max_, "oracle Is it?", 1, 6, 6).endswith(
        "twist. (Even odds: yes on 1 to 3. The 12 adds the twist.)\n"
    )
    assert "no deck oracle_names" in max_("oracle name")


def test_a_screen_reader_hears_the_dice(game, max_):
    max_("set reader on")
    assert "Roll. The oracle throws 7 on 2 dice." in play(game, max_, "oracle Is it?", 3, 2, 5)


def test_no_name_comes_twice_until_all_have_even_across_a_restart(game, max_):
    max_("table new Den")
    drawn = "".join(max_("oracle name") for _ in range(10))
    game.restart()
    max_ = game.log_in("Max")
    drawn += "".join(max_("oracle a name") for _ in texts("oracle_names")[10:])
    assert all(text in drawn for text in texts("oracle_names"))


def test_a_gms_ideas_and_secret_questions_reach_nobody(game, max_):
    gm = gm_table(game, max_)
    max_.read()
    assert "Prop" in gm("oracle prop")
    assert "The oracle: No" in play(game, gm, "oracle secret likely Is Max the mole?", 5, 3, 4)
    assert "shown to nobody" in gm("oracle Is Max the mole? (secret)")
    gm("undo")
    assert max_.read() == ""


def cast(game, player):
    return {npc.name: npc for npc in attendance.npcs_in(game.view(), player.character.place)}


def test_a_gm_spawns_what_a_player_drew_even_after_a_restart_and_can_undo_it(game, max_):
    gm_table(game, max_)
    drawn = max_("oracle name")
    game.restart()
    gm, max_ = game.log_in("Gem"), game.log_in("Max")
    gm("oracle spawn")
    (made,) = (npc for npc in cast(game, max_).values() if not npc.definition)
    assert f"{made.name}. {made.description}" in drawn
    gm("undo")
    assert made.name not in cast(game, max_)


def test_a_button_spawns_its_own_idea_and_not_the_latest(game, max_):
    gm = gm_table(game, max_)
    drawn = gm("oracle complication")
    gm("oracle name", "oracle spawn #1")
    (made,) = (npc for npc in cast(game, max_).values() if not npc.definition)
    assert (made.passive, made.name in drawn) == (True, True)
    assert "forgotten" in gm("oracle spawn #7")


def test_a_prop_can_be_picked_up_and_stays_at_the_table(game, max_):
    name = gm_table(game, max_)("oracle spawn prop").partition(" turns up")[0].partition(" ")[2]
    max_(f"get {name}")
    assert name in max_("inventory")
    max_("table leave")
    assert name not in max_("inventory")


def test_a_place_becomes_the_scene(game, max_):
    gm_table(game, max_)("oracle spawn place")
    title, setting, *_ = max_("look").splitlines()
    assert f"{title.partition(' (')[0]}. {setting.strip()}" in texts("oracle_places")


@pytest.mark.parametrize("kind", consulting.KINDS)
def test_every_bundled_idea_has_a_whole_name_and_a_description(kind):
    for text in texts(consulting.deck_of(kind)):
        title, rest = consulting.title_and_rest(Idea(1, kind, text))
        assert text.endswith(f"{names.checked_character_name(title)}. {rest}")
        assert rest


def test_a_misspelt_likelihood_throws_nothing(game):
    assert '"unlikely"' in game.tks("Ann")("oracle is the door locked, unlikly")
