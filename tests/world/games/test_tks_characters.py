import pytest

from tests.throws import play, stats, with_house


def made(game, line, *faces):
    player = game.account("Ada")
    play(game, player, line, *faces)
    return player


@pytest.mark.parametrize("sex", ["male", "female"])
def test_each_attribute_is_a_die_and_six_and_oneness_is_three(game, sex):
    ada = made(game, f"new tks {sex} Ada", 1, 4, 6)
    assert stats(ada) == (7, 10, 12)
    assert "One 3" in ada.prompt


def test_a_high_power_campaign_adds_a_die_of_oneness(make_game):
    ada = made(make_game(with_house(high_power=True)), "new tks female Ada", 1, 1, 1, 5)
    assert ada.character.sheet.oneness == ada.character.sheet.starting_oneness == 8


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ((1, 4, 6), (8, 9, 12)),
        ((6, 1, 2), (12, 6, 9)),
        ((2, 4, 2, 3), (9, 9, 8)),
        ((2, 4, 2, 4), (8, 9, 9)),
    ],
)
def test_rarely_trades_shades_for_the_lower_of_the_others(game, faces, expected):
    ada = made(game, "new tks rarely Ada", *faces)
    ada("shop")
    assert stats(ada) == expected


def test_a_house_rule_settles_rarelys_tie_without_a_die(make_game):
    game = make_game(with_house(rarely_tiebreak="trenchcoatness"))
    assert stats(made(game, "new tks rarely Ada", 2, 4, 2)) == (8, 9, 9)


def test_a_name_is_kept_as_typed_and_is_unique_whatever_its_case(game):
    assert made(game, "new tks male vEx Von Doom", 1, 1, 1).character.name == "vEx Von Doom"
    other = game.account("Bo")
    assert "taken" in other("new tks male VEX VON DOOM")
    assert "32" in other(f"new tks male {'x' * 33}")
