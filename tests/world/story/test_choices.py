"""Choices, alone and by vote."""

import pytest

from tests.tables import at_the_lighthouse, carried, edited_studio, party, scene_of
from tests.throws import play


def at_the_fork(game, *names, gm=False):
    people = at_the_lighthouse(game, *names, gm=gm)
    people[gm].put = people[gm]("say ahoy", "up")
    return people


@pytest.mark.parametrize(
    "line", ["choose 1", "1", "choose long", "CHOOSE the long one", "the long stair", "vote 1"]
)
def test_a_lone_player_chooses_by_number_or_by_words(coast, line):
    (max,) = at_the_fork(coast, "Max")
    assert max.put.endswith("  `choose 1`  The long stair\n  `choose 2`  The short stair\n")
    assert "choose?" in max.prompt
    assert "Max chooses: The long stair" in max(line)
    assert scene_of(coast, max) == "top"


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("choose stair", "more than one"),
        ("choose 3", "not on offer"),
        ("choose row", "not on offer"),
        ("long", "no command"),
        ("choose #999 1", "has been made"),
    ],
)
def test_a_doubtful_answer_chooses_nothing(coast, line, why):
    (max,) = at_the_fork(coast, "Max")
    assert why in max(line)
    assert "The stair forks" in max("choose")


def test_an_option_is_offered_only_while_its_conditions_hold(coast):
    (max,) = at_the_fork(coast, "Max")
    assert "`choose 3`  Row up it" in max("down", "get oar", "choose")
    coast.wait(180)
    assert "not on offer" in max("choose 3")


def test_an_options_effects_fall_on_whoever_meets_its_conditions(coast):
    max, dot = at_the_fork(coast, "Max", "Dot")
    dot("get oar", "choose row")
    assert "Unorthodox." in max("choose row")
    assert carried(coast, dot) == []


def test_a_majority_does_not_wait_for_the_rest(coast):
    max, ada, dot = at_the_fork(coast, "Max", "Ada", "Dot")
    assert "Waiting up to 45 s for Ada and Dot" in max("choose 2")
    assert "have voted for that" in max("choose 2")
    max("choose 1")
    assert "The party chooses: The long stair" in dot("choose 1")
    assert scene_of(coast, ada) == "top"


@pytest.mark.parametrize("how", ["dawdles", "idles", "quits", "leaves"])
def test_nobody_is_waited_for_for_long(coast, how):
    max, dot = at_the_fork(coast, "Max", "Dot")
    coast.wait(121 * (how == "idles"))
    max("choose 1")
    coast.wait(45 * (how == "dawdles"))
    dot({"quits": "quit", "leaves": "table leave"}.get(how, "idle"))
    assert scene_of(coast, max) == "top"


@pytest.mark.parametrize(("face", "scene"), [(3, "top"), (4, "")])
def test_a_die_settles_a_tie(coast, face, scene):
    max, dot = at_the_fork(coast, "Max", "Dot")
    max("choose 2")
    assert f"(1-3 for option 1, 4-6 for option 2). It shows {face}." in play(coast, dot, "1", face)
    assert scene_of(coast, max) == scene


@pytest.mark.parametrize("killed", [False, True])
def test_a_restart_keeps_the_choice_and_its_votes(coast, killed):
    max, _ = at_the_fork(coast, "Max", "Dot")
    max("choose 1")
    coast.restart(killed=killed)
    max, dot = coast.log_in("Max"), coast.log_in("Dot")
    assert "`choose 1`  The long stair" in dot.greeting
    dot("choose 1")
    assert scene_of(coast, max) == "top"


def test_a_gm_can_undo_a_choice_and_overrule_it(coast):
    gwen, max = at_the_fork(coast, "Gwen", "Max", gm=True)
    max("choose long")
    assert "top (The Top) READY" in gwen("gm")
    gwen("undo")
    assert "The stair forks" in max.read()
    assert "READY" not in gwen("gm")
    assert "The GM rules: The short stair" in gwen("choose short")
    assert "It was short of steps." in gwen("scene next")


def test_a_gm_can_take_any_ending(coast):
    gwen, _ = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    assert "ending 1 (Glug.); ending 2 (Row up it)" in gwen("scene")
    assert "no ending 4" in gwen("scene end 4")
    assert "Unorthodox." in gwen("scene end 2")


def test_a_retake_closes_the_choice_and_puts_it_again_when_it_comes(coast):
    (max,) = at_the_fork(coast, "Max")
    assert "nothing to choose" in max("retake", "choose 1")
    assert "The stair forks" in max("say ahoy", "up")


@pytest.mark.parametrize(
    "line", ["choice Which `way`? | left | {actor}", "choice Which `way`? left or {actor}"]
)
def test_a_gm_puts_a_choice_whose_words_stay_words(coast, line):
    gwen, max = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    gwen(line)
    assert max.read() == "[GM] Which `way`?\n  `choose 1`  Left\n  `choose 2`  {actor}\n"
    assert "open already" in gwen(line)
    assert "Max chooses: Left" in max("left")
    assert "2 to 9 different options" in gwen("choice Well? | yes")
    assert "nothing to choose" in gwen(line, "choice cancel", "choose")


def test_in_public_a_choice_is_one_characters_and_stays_in_its_room(make_game, tmp_path):
    def edit(data):
        choice = {"text": "Ride?", "options": [{"label": "Yes", "give": "car"}, "No"]}
        data["npcs"]["ninja"]["topics"] = [{"about": "cars", "choice": choice}]

    game = make_game(edited_studio(tmp_path, edit))
    max, ada = game.tks("Max"), game.tks("Ada")
    max("ask ninja about cars")
    assert "nothing to choose" in ada("choose 1")
    assert "nothing to choose" in max("east", "choose 1")
    max("west", "yes")
    assert (carried(game, max), carried(game, ada)) == (["sports car"], [])


def test_scene_next_does_not_make_the_partys_choice_for_it(make_game, tmp_path):
    def fork(data):
        options = [{"label": "Return it", "end": "Joy."}, {"label": "Jelly it", "end": "Supper."}]
        first = next(iter(data["adventures"]["heist"]["scenes"].values()))
        first["triggers"].insert(0, {"when": "start", "choice": {"options": options}})

    gwen, max, _ = party(make_game(edited_studio(tmp_path, fork)))
    asked = gwen("start heist", "scene new The Stairs", "scene next")
    assert "`scene end 1` (The End: Return it) or `scene end 2` (The End: Jelly it)" in asked
    assert "Joy." not in max.read()
    assert "Supper." in gwen("scene end 2")


def test_a_choice_left_open_overnight_is_put_again_and_not_settled_by_who_is_first(coast):
    gwen, *players = at_the_fork(coast, "Gwen", "Max", "Ada", "Dot", gm=True)
    players[0]("choose 1")
    for each in (*players, gwen):
        each("quit")
    coast.restart(after=7 * 86_400)
    coast.log_in("Gwen")
    max = coast.log_in("Max")
    assert "The stair forks" in max.greeting and "chooses" not in max.greeting
    coast.log_in("Ada")
    assert "Waiting up to 45 s for Ada" in max("choose 1")


def test_a_choice_is_not_settled_by_who_is_last_to_follow_the_gm_out(coast):
    gwen, max, ada, dot = at_the_fork(coast, "Gwen", "Max", "Ada", "Dot", gm=True)
    max("choose 1")
    for each in (gwen, ada, dot):
        each("quit")
    assert "chooses" not in max.read() + max("quit")
    assert "The stair forks" in coast.log_in("Ada").greeting
