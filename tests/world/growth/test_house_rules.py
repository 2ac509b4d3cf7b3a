import pytest

from tests.game import bundled_world
from tests.tables import gauge, seat
from tests.throws import LOSE, WIN, play, stats, with_house


@pytest.fixture
def gwen(game):
    gwen = game.toon("Gwen")
    seat(gwen)
    return gwen


def test_high_power_throws_one_die_for_each_character_and_it_stays_at_the_table(game, gwen):
    gwen("house high_power on")
    max_ = game.tks("Max")
    assert "throws a 4 for high_power" in play(game, max_, "table join Friday", 4)
    assert gauge(max_, "Oneness") == 7
    max_("table leave")
    assert gauge(max_, "Oneness") == 3
    max_("table join Friday")
    gwen("house high_power off")
    assert gauge(max_, "Oneness") == 3
    gwen("house high_power on")
    assert gauge(max_, "Oneness") == 7


def test_undo_does_not_throw_the_die_again(game, gwen):
    max_ = game.tks("Max")
    max_("table join Friday")
    play(game, gwen, "house high power on", 1)
    gwen("undo")
    assert gauge(max_, "Oneness") == 3
    gwen("house high power on")
    assert gauge(max_, "Oneness") == 4


def test_a_table_can_do_without_the_servers_high_power(make_game):
    game = make_game(with_house(high_power=True))
    max_ = game._character("Max", "player", "new tks male Max", 3, 3, 3, 5)
    max_("table new Den", "house high_power on")
    assert gauge(max_, "Oneness") == 8
    max_("house high_power off")
    assert gauge(max_, "Oneness") == 3
    max_("table leave")
    assert gauge(max_, "Oneness") == 8


@pytest.mark.parametrize(("coat_die", "at_the_table"), [(3, (9, 8, 10)), (5, (10, 8, 11))])
def test_the_table_settles_rarelys_tie_and_only_a_tie(game, gwen, coat_die, at_the_table):
    gwen("house rarely_tiebreak trench")
    ash = game._character("Ash", "player", "new tks rarely Ash", 3, 3, coat_die, 1)
    own = stats(ash)
    ash("table join Friday")
    assert stats(ash) == at_the_table
    ash("table leave")
    assert ash.character.sheet.starting_katananess == own[0] == 10


def test_a_wrong_value_lists_the_right_ones(gwen):
    assert "house rarely_tiebreak katananess" in " ".join(gwen("house rarely maybe").split())
    assert "no such setting" in gwen("house setting mars")


@pytest.fixture
def pirates(make_game):
    game = make_game(bundled_world())
    gwen, max_ = game.toon("Gwen"), game.tks("Max")
    gwen("table new Den", "table gm", "house setting pirates", "spawn eel 8")
    max_("table join Den")
    return game, gwen, max_


def test_a_setting_renames_a_roll_and_keeps_its_shape(pirates):
    game, _, max_ = pirates
    reply = " ".join(play(game, max_, "fight eel", *LOSE).split())
    assert "| Max: 6+6 = 12 against Cutlassness 9: failure" in reply
    assert "`block eyepatch`" in reply
    assert "Katananess" not in reply + max_("sheet") + max_("look eel") + max_("odds eel")
    reply = play(game, max_, "block greatcoat", *WIN, 2)
    assert "| Max: Greatcoatness 9 -> 7 (2 damage)" in reply


@pytest.mark.parametrize("word", ["coat", "greatcoat", "Trenchcoatness", "greatcoatness"])
def test_both_sets_of_words_work(pirates, word):
    game, gwen, max_ = pirates
    assert "against Greatcoatness 9" in play(game, max_, f"try {word} eel", *WIN)
    assert "Greatcoatness 9 -> 8" in gwen(f"adjust max {word} -1")
    gwen(f"call max {word}")
    assert "against Greatcoatness 8" in play(game, max_, "", *WIN)


@pytest.mark.parametrize(
    "line", ["shout I am the captain", "I AM THE CAPTAIN!", "shout I AM THE ONE"]
)
def test_either_shout_spends_oneness(pirates, line):
    _, _, max_ = pirates
    assert 'shouts, "I AM THE CAPTAIN!"' in max_(line)
    assert max_.character.sheet.oneness_armed


def test_a_setting_has_its_own_zero_states_and_ends_at_the_door(pirates):
    _, gwen, max_ = pirates
    assert "Max is down to a strategically held parrot." in gwen("adjust max coat 0")
    assert "With no greatcoat, you cannot use Cutlassness" in max_("fight eel")
    max_("table leave")
    assert "no coat" in max_("sheet")


def test_three_settings_ship_and_each_renames_everything(pirates):
    game, gwen, max_ = pirates
    keys = game.view().definitions.settings
    assert len(keys) == 3
    for key in keys:
        assert key in gwen("house setting")
        gwen(f"house setting {key}")
        usual = ("Katananess", "Sunglassness", "Trenchcoatness", "THE ONE")
        assert not any(word in max_("sheet") for word in usual)
    gwen("house setting none")
    assert "Katananess" in max_("sheet")
