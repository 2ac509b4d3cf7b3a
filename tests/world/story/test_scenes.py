import pytest

from tests.tables import HIT, MISS, carried, cast, copies, edited_studio, gauge, party, seat


def win_the_brawl(game, player):
    game.dice(*HIT, 4, *MISS, *HIT, 4)
    return player("fight ninja", "fight ninja")


def test_with_no_gm_an_adventure_runs_itself_to_the_end(game):
    max = game.tks("Max")
    max("stance best", "soak never", "start heist")
    shown = win_the_brawl(game, max)
    assert "The Heist: The Showdown" in shown
    game.dice(1, 1, 6, 6, 6, *MISS, *HIT, 6, *MISS, *HIT, 6)
    assert "The loot is yours." in max("fight boss", "fight boss", "fight boss")
    assert max.character.place.room == "table"


def test_a_gm_is_told_that_a_way_on_is_ready_and_chooses_when(game):
    gwen, max, _ = party(game)
    assert "The ninja is bluffing" in gwen("start heist")
    assert "Showdown" not in win_the_brawl(game, max)
    assert "A way on is ready: showdown" in gwen.read()
    game.wait(200)
    assert "showdown (The Showdown) READY" in gwen("gm")
    gwen("scene next")
    assert "The boss is waiting." in max.read()


def test_notes_are_for_the_gm_alone(game):
    gwen, max, _ = party(game)
    gwen("start heist", "gm", "scene")
    assert "bluffing" not in max.read() + max("scene", "recall", "hint")


def test_a_way_on_does_not_wait_for_a_gm_who_sits_idle(game):
    gwen, max, _ = party(game)
    gwen("start heist")
    win_the_brawl(game, max)
    gwen("look")
    game.wait(340)
    assert max.character.place.room == "lair"


def test_a_gm_jumps_improvises_and_ends(game):
    gwen, max, _ = party(game)
    gwen("start heist", "scene showdown", "scene a brawl")
    assert max.character.place.room == "bar"
    gwen("scene new The Car Wash: Foam = trouble.")
    assert "Foam = trouble." in max("look")
    assert "Foam = trouble." in max("recall")
    assert cast(game, max) == []
    assert "The loot is yours." in gwen("next", "scene end")
    assert "No adventure is running" in gwen("scene next")


def test_a_gms_own_ending_is_marked_as_the_gms(game):
    gwen, max, _ = party(game)
    gwen("start heist", "scene next", "scene end It was all a dream.")
    shown = max.read()
    assert "[GM] It was all a dream." in shown
    assert "loot" not in shown


def test_a_change_of_scene_moves_heals_ends_items_and_clears_rolls(game):
    gwen, max, daffy = party(game)
    gwen("start heist", "award max car", "award max pie", "adjust daffy 0", "mod +3")
    max("fight ninja I wind up for a very long time")
    gwen("scene next")
    game.wait(60)  # no die is scripted, so a roll would be an error
    assert {each.character.place.room for each in (gwen, max, daffy)} == {"lair"}
    assert (gauge(daffy, "Hit"), carried(game, max)) == (10, ["pie"])
    assert not {"Open roll", "Modifier", "Fight"} & set(gwen("gm").split("  "))


def test_what_is_dropped_in_a_scene_turns_up_in_the_tables_room(game):
    gwen, max, _ = party(game)
    gwen("award max tuba", "start heist")
    max("drop tuba")
    gwen("scene next", "retake", "scene end")
    assert "tuba" in max("look")


class TestAPartyThatIsOut:
    def test_retakes_the_scene_when_there_is_no_gm(self, game):
        daffy = game.toon("Daffy", hp=7)
        game.set_sheet(daffy, hit_points=2)
        daffy("start heist")
        game.dice(6, 6, 1, 2, 6, 6, 1, 2, 6)
        assert "(take 2)" in daffy("fight ninja")
        assert (gauge(daffy, "Hit"), cast(game, daffy)) == (2, [("ninja", 8)])

    def test_goes_where_the_scene_says(self, make_game, tmp_path):
        def edit(world):
            brawl = world["adventures"]["heist"]["scenes"]["brawl"]
            brawl["triggers"].append({"when": "out", "narrate": "Captured!", "scene": "showdown"})

        game = make_game(edited_studio(tmp_path, edit))
        daffy = game.toon("Daffy", hp=7)
        game.set_sheet(daffy, hit_points=2)
        daffy("start heist")
        game.dice(6, 6, 1, 2, 6, 6, 1, 2, 6)
        assert "Captured!" in daffy("fight ninja")
        assert (daffy.character.place.room, gauge(daffy, "Hit")) == ("lair", 7)

    def test_waits_for_the_gm_only_while_there_is_one(self, game):
        gwen, daffy = game.tks("Gwen"), game.toon("Daffy")
        seat(gwen, daffy)
        assert "The whole party is out" in gwen("start heist", "adjust daffy 0")
        game.wait(200)
        assert gauge(daffy, "Hit") == 0
        game.wait(200)
        assert gauge(daffy, "Hit") == 10

    @pytest.mark.parametrize("going", ["leave", "quit", "table watch"])
    def test_is_noticed_when_the_last_one_standing_goes(self, game, going):
        gwen, max, daffy = party(game)
        gwen("start heist", "adjust daffy 0", "leave")
        max(going)
        game.wait(31)
        assert "(take 2)" in daffy.read()


class TestRetakes:
    @pytest.fixture
    def game(self, make_game, tmp_path):
        def edit(world):
            world["items"]["gem"] = {"name": "gem"}
            world["items"]["pie"]["use"] = {"narrate": "Yum."}
            world["adventures"]["heist"]["scenes"]["brawl"]["props"] = ["gem"]

        return make_game(edited_studio(tmp_path, edit))

    @pytest.fixture
    def people(self, game):
        gwen, max, daffy = party(game)
        max("leave", "get pie", "get pistol", "join friday")
        gwen("adjust max coat 7", "start heist")
        return gwen, max, daffy

    def test_without_a_gm_it_takes_everyones_word(self, game):
        gwen, max, daffy = party(game, gm=False)
        assert "from Max and Daffy" in gwen("start heist", "retake")
        assert "take 2" not in max("retake")
        assert "take 2" in daffy("retake")

    @pytest.mark.parametrize("how", ["table leave", "quit"])
    def test_those_who_asked_are_told_when_the_last_holdout_goes(self, game, how):
        gwen, max, daffy = party(game, gm=False)
        gwen("start heist", "retake")
        max("retake")
        daffy(how)
        assert max.read().count("`retake` once more") == 1
        assert "take 2" in max("retake")

    def test_with_a_gm_players_can_only_ask(self, people):
        gwen, max, daffy = people
        assert "take 2" not in max("retake") + daffy("retake")
        assert "grants it" in gwen.read()

    def test_everyone_and_everything_is_as_it_entered(self, game, people):
        gwen, max, daffy = people
        max("get gem", "eat pie", "give pistol to daffy", "shout I AM THE ONE")
        gwen("adjust max coat 1", "adjust ninja 2", "spawn mime 3", "award daffy tuba", "retake")
        assert (carried(game, max), carried(game, daffy)) == (["pie", "pistol"], [])
        assert [copies(game, name) for name in ("gem", "pie", "pistol", "tuba")] == [1, 1, 1, 0]
        assert (gauge(max, "Trenchcoatness"), gauge(max, "Oneness")) == (7, 3)
        assert cast(game, max) == [("ninja", 8)]

    @pytest.mark.parametrize("absent", ["max", "daffy"])
    @pytest.mark.parametrize("seconds", [1, 200], ids=["in memory", "put away"])
    def test_nothing_is_lost_or_doubled_by_being_offline(self, game, people, absent, seconds):
        gwen, max, daffy = people
        players = {"max": max, "daffy": daffy}
        max("eat pie", "give pistol to daffy")
        players[absent]("get gem", "quit")
        game.wait(seconds)
        gwen("retake")
        players[absent] = game.log_in(absent)
        assert [carried(game, each) for each in players.values()] == [["pie", "pistol"], []]
        assert [copies(game, name) for name in ("gem", "pie", "pistol")] == [1, 1, 1]

    def test_what_someone_who_left_had_to_leave_behind_is_not_lost(self, game, people):
        gwen, max, _ = people
        gwen("award max tuba", "scene next")
        max("leave")
        gwen("retake")
        assert "You have the tuba again." in max("table join Friday")


def test_a_title_that_ends_in_a_mark_gets_no_second_one(make_game, tmp_path):
    game = make_game(edited_studio(tmp_path, lambda w: w["adventures"]["heist"].update(name="Eh?")))
    assert "Quiet on set for Eh?\n" in game.tks("Max")("start heist")
