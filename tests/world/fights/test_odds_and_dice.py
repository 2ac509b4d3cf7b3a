import pytest

from tests.throws import WIN, play


def test_odds_are_exact_with_and_without_oneness(game):
    reply = game.tks("Ada")("odds ninja")
    assert "44.8% (145/324); with Oneness 62.2% (403/648)" in reply


def test_odds_follow_the_damage_and_leave_out_what_cannot_be_done(game):
    ada = game.tks("Ada")
    play(game, ada, "fight ninja", *WIN, 3)
    game.set_sheet(ada, sunglassness=0, oneness=0)
    reply = ada("odds")
    assert "Katananess 9 against Ninjaness 5" in reply
    assert "wow" not in reply
    assert "Oneness" not in reply


def test_a_toons_odds_cover_weapons_and_modifiers(game):
    dot = game.toon("Dot")
    assert "shoot" not in dot("odds ninja")
    assert "then Dodge 7" in dot("get pistol", "odds ninja")
    assert "Fast-Talk 8 at +2: 41.7% (5/12)" in dot("east", "odds lady")


@pytest.mark.parametrize(("line", "count"), [("roll", 2), ("roll d6", 1), ("roll 3D6", 3)])
def test_open_dice_are_seen_by_the_room(game, line, count):
    ada, bo = game.tks("Ada"), game.tks("Bo")
    play(game, ada, line, *[5] * count)
    assert str(5 * count) in bo.read()


@pytest.mark.parametrize("line", ["roll 4d6", "roll 0d6", "roll d20", "roll 999"])
def test_there_are_only_three_six_sided_dice(game, line):
    assert "three at most" in game.tks("Ada")(line)
