"""Lines that a GM types before learning the exact one."""

import pytest

from tests.tables import carried, cast, party


def flat(text):
    return " ".join(text.split())


@pytest.fixture
def people(game):
    gwen, max, daffy = party(game)
    gwen("spawn 2 guard 5", "spawn ogre 9 male")
    max.read(), daffy.read()
    return gwen, max, daffy


@pytest.mark.parametrize("words", ["you will die", "who goes there", "flee for the hills, fools"])
def test_speech_with_no_colon_is_shown_the_colon(people, words):
    gwen, max, _ = people
    assert f"`as ogre: {words}`" in flat(gwen(f"as ogre {words}"))
    assert max.read() == ""


def test_hide_points_to_conceal(people):
    gwen, max, _ = people
    assert "`conceal ogre`" in gwen("hide the ogre")
    assert max.read() == ""


@pytest.mark.parametrize("verb", ["remove", "offstage", "conceal"])
def test_one_of_twins_is_not_taken_out_on_a_guess(game, people, verb):
    gwen = people[0]
    assert f"`{verb} guard 1`, or `{verb} all guard`" in flat(gwen(f"{verb} guard"))
    assert len(cast(game, gwen)) == 3
    gwen(f"{verb} all guard")
    assert cast(game, gwen) == [("ogre", 9)]
    gwen("undo", f"{verb} guard 2", f"{verb} guard")
    assert cast(game, gwen) == [("ogre", 9)]


@pytest.mark.parametrize("words", ["twenty", "Twenty", "twenty-five gold", "a hundred", "#50"])
def test_an_amount_never_becomes_the_name_of_a_thing(game, people, words):
    gwen, max, _ = people
    assert "`award max 2`" in gwen(f"award max {words}")
    assert carried(game, max) == []


def test_money_is_a_pile_and_a_name_may_hold_a_number(people):
    gwen, max, _ = people
    gwen("award max $50", "award 25$ to max", "award max the seven league boots")
    assert "dollars (75)" in max("inventory") and "seven league boots" in max("inventory")


def test_summoning_everyone_takes_one_line_and_one_look(people):
    gwen, max, daffy = people
    gwen("scene new Heist", "dig north Vault", "north")
    max.read(), daffy.read()
    assert gwen("summon all") == "Max and Daffy are called in.\n"
    heard = max.read()
    assert "called" not in heard and heard.count("Vault") == 1
    assert max.character.place == daffy.character.place == gwen.character.place


def test_a_made_up_scene_never_hints_at_a_retake(people):
    gwen, max, _ = people
    gwen("scene new Heist")
    assert "`gm` shows the scene" in gwen("hint")
    assert "Gwen is the GM" in max("hint")
    gwen("table leave")
    assert "only a GM can move it on" in flat(max("hint"))


def test_an_npcs_sex_is_not_among_what_blocks_it(people):
    assert "blocked by Katananess Sex male" in flat(people[1]("look ogre"))


@pytest.mark.parametrize("names", ["abe bo cy", "abe, bo and cy", "Abe Lincoln, Bo, Cy, abe"])
def test_several_are_invited_at_once_or_nobody_is(game, people, names):
    gwen, guests = people[0], [game.tks(name) for name in ("Abe Lincoln", "Bo", "Cy")]
    gwen("table lock")
    assert '"zed"' in gwen("table invite abe and zed")
    assert "is locked" in guests[0]("table join Friday")
    assert gwen(f"table invite {names}") == "Abe Lincoln, Bo and Cy are invited.\n"
    for guest in guests:
        guest("table join Friday")
        assert guest.character.scope == gwen.character.scope
