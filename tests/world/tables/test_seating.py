import re

import pytest

from tests.tables import HIT, MISS, carried, cast, gauge, party, seat
from world.kernel.records import PUBLIC, Table
from world.sights.rooms import MOST_NAMED
from world.tables.seating import MOST_ANNOUNCED


def test_two_tables_play_their_own_copies_of_one_adventure(game):
    ann, bob = game.tks("Ann"), game.tks("Bob")
    ann("start heist")
    bob("start heist")
    game.dice(*HIT, 5, *MISS)
    ann("stance best", "fight ninja")
    assert (cast(game, ann), cast(game, bob)) == ([("ninja", 3)], [("ninja", 8)])
    assert "Ann" not in bob.read()


def test_starting_from_the_public_world_goes_straight_to_the_first_scene(game):
    shown = game.tks("Max")("start heist")
    assert "Green Room" not in shown
    assert shown.index("transcript") < shown.index("A Brawl") < shown.index("(table Max's crew)")


def test_starting_again_from_outside_goes_back_to_the_same_table(game):
    max = game.tks("Max")
    max("start heist", "table gm", "scene next", "table gm none", "leave")
    assert "The Lair" in max("start heist")
    assert "The Bar" in max("leave", "start heist anyway")
    assert game.archive.count_tables() == 1


def test_a_table_named_after_a_player_is_not_taken_from_its_owner(game):
    game.tks("Ann")("table new Max's crew")
    assert "(table Max's crew 2)" in game.tks("Max")("start heist")


@pytest.mark.parametrize("gap", ["restart", "put away"])
def test_a_table_is_as_it_was_left(game, gap):
    gwen, max, daffy = party(game)
    gwen("start heist", "scene next", "adjust boss 9", "spawn 2 butler 6", "house turn_limit 90")
    gwen("award max rubber duck", "award daffy tuba", "table lock")
    daffy("drop tuba")
    for player in (gwen, max, daffy):
        player("quit")
    if gap == "restart":
        game.restart()
    game.wait(7 * 24 * 3600)
    assert not game.view().store.all(Table)
    max, gwen = game.log_in("max"), game.log_in("gwen")
    assert "The Lair" in max.greeting
    assert "tuba" in max.greeting
    assert cast(game, max) == [("boss", 9), ("butler", 6), ("butler", 6)]
    assert carried(game, max) == ["rubber duck"]
    assert "turn_limit 90" in gwen("house")
    assert "locked" in gwen("table")


def test_a_latecomer_is_read_the_scene_and_plays(game):
    gwen, max, _ = party(game)
    gwen("start heist", "scene next")
    late = game.tks("Late")
    shown = late("join max")
    assert "The boss is waiting" in shown
    assert "Late joins Friday" in max.read()
    game.dice(*HIT, 2, *MISS)
    assert "14 -> 12" in late("stance best", "fight boss")


def test_part_of_a_name_finds_a_table_if_it_fits_only_one(game):
    game.tks("Ann")("table new Friday Night")
    game.tks("Bob")("table new Friday Lunch")
    max = game.tks("Max")
    assert "Several tables" in max("join friday")
    assert "(table Friday Lunch" in max("join lunch")


def test_a_watcher_votes_but_neither_fights_nor_is_fought(game):
    gwen, max, _ = party(game)
    gwen("start heist")
    wes = game.tks("Wes")
    wes("table watch friday")
    assert "only watching" in wes("fight ninja")
    assert "only watching" in gwen("as ninja fight wes")
    assert "Wes is only watching" in gwen("call wes coat")
    assert "Only those playing" in wes("retake")
    max("fight ninja I pirouette")
    assert "Wes raises a fist" in wes("cool")
    assert "joins in" in wes("table join")


def test_someone_who_was_offline_catches_up(game):
    gwen, _, daffy = party(game)
    gwen("start heist", "award daffy car", "adjust daffy 0")
    daffy("quit")
    game.wait(200)
    gwen("scene next", "narrate The lights go out.")
    daffy = game.log_in("daffy")
    assert "The Lair" in daffy.greeting
    assert (gauge(daffy, "Hit"), carried(game, daffy)) == (10, [])
    assert "The lights go out." in daffy("recall")


def test_a_locked_table_takes_an_invitation_or_its_key(game):
    gwen, max, _ = party(game)
    ann, bob = game.tks("Ann"), game.tks("Bob")
    gwen("table lock")
    assert "locked" in ann("join friday")
    assert "no table called" in ann("join max")
    assert "Only this table's owner or GM" in max("table invite ann")
    gwen("table invite ann")
    assert "Green Room" in ann("join friday")
    assert "Green Room" in bob("join " + re.search(r"key-\w+", gwen("table invite"))[0])


def test_a_renamed_table_keeps_its_people_and_its_key_and_frees_its_name(game):
    gwen, max, _ = party(game)
    key = re.search(r"key-\w+", gwen("table lock", "table invite", "table unlock"))[0]
    gwen("start heist", "scene next", "table rename The Eels", "undo")
    assert "This table is now called The Eels." in max.read()
    game.restart()
    ann, bob = game.tks("Ann"), game.tks("Bob")
    assert "(table Friday" in ann("table new Friday")
    assert "(table The Eels" in bob(f"table join {key}")
    assert "(table The Eels" in game.log_in("max").greeting


def test_a_table_cannot_take_the_name_of_one_that_is_put_away(game):
    game.tks("Ann")("table new Monday", "quit")
    game.restart()
    gwen, max, _ = party(game)
    assert "There is a table called Monday." in gwen("table rename monday")
    assert "invitation" in gwen("table rename key-123")
    assert "owner or GM" in max("table rename Mine")
    assert "now called FRIDAY" in gwen("table rename FRIDAY")


def test_someone_booted_needs_a_new_invitation(game):
    gwen, max, _ = party(game)
    gwen("table boot max")
    assert max.character.scope == PUBLIC
    assert "new invitation" in max("join friday")
    gwen("table invite max")
    assert "Green Room" in max("join friday")


def test_the_owner_can_name_another_gm_who_cannot_turn_on_the_owner(game):
    gwen, max, _ = party(game)
    gwen("table gm max")
    assert "appears" in max("spawn ninja 4")
    assert "for this table's GM" in gwen("spawn ninja 4")
    assert "cannot be booted" in max("table boot gwen")
    assert "Only a table's owner" in max("table close friday")


def test_closing_a_table_sends_home_even_those_who_are_offline(game):
    gwen, max, daffy = party(game)
    max("leave", "get pistol", "join friday")
    gwen("start heist", "award max crown", "adjust daffy 0")
    max("quit")
    game.wait(200)
    gwen("table close friday")
    max = game.log_in("max")
    assert "The Yard" in max.greeting
    assert (carried(game, max), gauge(daffy, "Hit")) == (["pistol"], 10)
    assert game.archive.count_tables() == 0


@pytest.mark.parametrize("size", [2, MOST_NAMED + 1, MOST_NAMED + 4])
def test_a_crowd_that_arrives_together_sees_what_each_would_by_looking(make_game, size):
    game = make_game(unthrottled=True)
    gwen, *others = crowd = [game.tks(f"Extra{number + 200}") for number in range(size)]
    seat(gwen, *others)
    for each in crowd:
        each.read()
    game.together((gwen, "start heist"))
    shown = [each.read() for each in crowd]
    for each, text in zip(crowd, shown, strict=True):
        assert each("look") in text


def test_a_crowd_leaves_a_closing_table_together(make_game):
    game = make_game(unthrottled=True)
    gwen, *others = crowd = [game.tks(f"Extra{n + 200}") for n in range(MOST_ANNOUNCED + 1)]
    bystander = game.tks("Wes")
    seat(gwen, *others)
    gwen("start heist", "award all crown")
    bystander.read()
    game.together((gwen, "table close friday"))
    assert bystander.read() == f"{len(crowd)} people come in from a table.\n"
    for each in crowd:
        assert each.read().endswith(each("look"))
        assert (each.character.place, carried(game, each)) == (bystander.character.place, [])
    assert game.archive.count_tables() == 0


@pytest.mark.parametrize("going", ["leave", "quit"])
def test_the_clocks_run_again_when_the_gm_goes(game, going):
    gwen, max, _ = party(game)
    gwen("pause", going)
    assert "the clocks run again" in max.read()


def test_a_table_left_paused_does_not_stay_so_for_a_party_without_its_gm(game):
    gwen, max = game.tks("Gwen"), game.tks("Max")
    seat(gwen, max)
    max("leave")
    gwen("pause", "leave")
    assert "the clocks run again" in max("join friday")


class TestLimitsOfATablesGm:
    @pytest.mark.parametrize(
        "line",
        ["award ann 1", "adjust ann coat 1", "summon ann", "call ann coat", "narrate to ann: Boo",
         "mod ann +2", "goto yard", "goto ann", "puppet ninja", "remove door", "table boot ann"],
    )  # fmt: skip
    def test_nothing_outside_the_table_is_in_reach(self, game, line):
        gwen, _, _ = party(game)
        ann = game.tks("Ann")
        before = ann.character
        assert re.search("Nobody|Nowhere|Ann is not here", gwen(line))
        assert (ann.character, ann.read()) == (before, "")

    def test_starting_values_cannot_be_raised(self, game):
        gwen, max, daffy = party(game)
        gwen("adjust max coat 2", "adjust max coat 50", "adjust daffy +5")
        assert (gauge(max, "Trenchcoatness"), gauge(daffy, "Hit")) == (9, 10)

    @pytest.mark.parametrize("line", ["award max 50", "adjust max oneness 50"])
    def test_oneness_stops_at_twelve(self, game, line):
        gwen, max, _ = party(game)
        gwen(line, line)
        assert gauge(max, "Oneness") == 12

    @pytest.mark.parametrize("line", ["award me 2", "award gwen pie", "adjust gwen oneness +1"])
    def test_nothing_is_awarded_to_the_gms_own_account(self, game, line):
        gwen, _, _ = party(game)
        assert "own account" in gwen(line)

    def test_what_the_gm_hands_out_stays_at_the_table_whoever_holds_it(self, game):
        gwen, max, daffy = party(game)
        gwen("award max doomsday gun")
        max("give gun to daffy")
        assert "stays at the table" in daffy("leave")
        assert carried(game, daffy) == []
        daffy("table join Friday")
        assert carried(game, daffy) == ["doomsday gun"]

    def test_the_gm_role_has_powers_in_public_but_not_at_other_tables(self, game):
        party(game)
        staff = game.tks("Stef", role="gm")
        assert "appears" in staff("spawn mime 4")
        assert "for this table's GM" in staff("join friday", "spawn mime 4")


def test_what_is_kept_for_a_leaver_is_named_once(game):
    gwen, max, _ = party(game)
    gwen("award max ring", "award max ring", "award max tuba")
    assert "The ring (2) and the tuba stay at the table" in max("table leave")
    assert "You have the ring (2) and the tuba again." in max("table join Friday")
