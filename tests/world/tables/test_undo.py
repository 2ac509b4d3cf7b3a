import random

import pytest

from tests.game import bundled_world
from tests.tables import HIT, MISS, carried, cast, copies, edited_studio, gauge, party, scene_of
from world.places import atlas
from world.turns.records import Fight


@pytest.fixture
def people(game):
    people = party(game)
    people[0]("start heist")
    return people


def test_commands_are_taken_back_in_order_in_sight_of_everyone(game, people):
    gwen, max, daffy = people
    gwen("spawn mime 4", "award max 2", "adjust max coat 3", "award daffy tuba", "remove ninja")
    gwen("house turn_limit 5", "house", "gm", "narrate Well.")
    gwen(*["undo"] * 6)
    assert max.read().count("The GM takes back") == 6
    assert (cast(game, max), carried(game, daffy)) == ([("ninja", 8)], [])
    assert (gauge(max, "Oneness"), gauge(max, "Trenchcoatness")) == (3, 9)
    assert "turn_limit 45" in gwen("house")
    gwen("undo")
    assert max.character.place.room == "table"
    assert "nothing to undo" in gwen("undo")


def test_it_goes_twenty_deep(game, people):
    gwen = people[0]
    gwen(*["adjust ninja +1"] * 25, *["undo"] * 21)
    assert cast(game, gwen) == [("ninja", 13)]


def test_rolls_are_taken_back_one_at_a_time_and_the_fight_goes_on(game, people):
    gwen, max, _ = people
    game.dice(*HIT, 3, *HIT, 4)
    max("fight ninja")
    gwen("undo")
    assert (gauge(max, "Katananess"), cast(game, max)) == (9, [("ninja", 5)])
    gwen("undo")
    assert cast(game, max) == [("ninja", 8)]
    game.dice(*HIT, 1, *MISS)
    assert "Round 2" in max("fight ninja")


def test_an_npcs_roll_is_made_again_at_a_pass(game, people):
    gwen, max, _ = people
    game.dice(*MISS, *HIT, 4)
    max("fight ninja")
    assert "picks up" in gwen("undo")
    game.dice(*HIT, 1)
    assert "9 -> 8" in max("pass")


def test_a_roll_that_changed_nothing_is_still_the_last_thing_done(game, people):
    gwen, _, daffy = people
    for _ in range(2):
        game.dice(6, 6)
        gwen("call daffy dodge")
        daffy("")
    assert gwen("undo", "undo").count("takes back Daffy's roll") == 2
    assert "the start of the adventure" in gwen("gm")


def test_a_call_that_has_not_been_rolled_is_called_off(game, people):
    gwen, max, _ = people
    assert "takes back the call" in gwen("call all coat or dodge", "undo")
    game.wait(60)
    assert "Nothing is waiting" in max("pass")


def test_taking_back_a_modifier_leaves_the_open_roll_open(game, people):
    gwen, _, daffy = people
    gwen("call daffy dodge", "mod +5", "undo")
    game.dice(3, 3)
    assert "3+3 = 6 against Dodge 7" in daffy("")


def test_a_roll_taken_back_keeps_its_modifier_and_its_oneness(game, people):
    gwen, max, _ = people
    gwen("mod +2")
    game.dice(6, 6, 6, 6, 6, *MISS)
    max("shout I AM THE ONE", "fight ninja")
    assert "+2 on the next roll" in gwen("undo", "undo", "gm")
    game.dice(1, 1, 6, 6, 6, 1, *MISS)
    assert "(6 dropped)" in max("fight ninja")


class TestSoaking:
    @pytest.fixture(autouse=True)
    def _hit(self, game, people):
        gwen, max, _ = people
        game.dice(*HIT)
        max("soak ask")
        gwen("as ninja fight max")
        assert "soak" in max.read()

    def test_the_roll_and_the_soak_go_together(self, game, people):
        gwen, max, _ = people
        game.dice(4)
        assert "9 -> 5" in max("soak")
        assert "the ninja's roll" in gwen("undo")
        assert gauge(max, "Trenchcoatness") == 9

    def test_an_unanswered_question_is_withdrawn(self, game, people):
        gwen, max, _ = people
        gwen("undo")
        assert "->" not in max("soak")

    @pytest.mark.parametrize("line", ["call daffy dodge", "spawn mime 4", "mod +1"])
    def test_the_question_outlasts_the_undoing_of_something_else(self, game, people, line):
        gwen, max, _ = people
        gwen(line, "undo")
        game.dice(4)
        assert "9 -> 5" in max("soak")

    def test_a_command_in_between_is_not_tangled_with_it(self, game, people):
        gwen, max, _ = people
        gwen("award max 1")
        game.dice(4)
        max("soak")
        gwen("undo")
        assert (gauge(max, "Trenchcoatness"), gauge(max, "Oneness")) == (9, 4)


def test_a_called_breather_is_taken_back_with_its_dice(game, people):
    gwen, max, _ = people
    gwen("adjust max coat 2", "adjust max shades 2", "breather")
    game.dice(5)
    max("breather coat")
    gwen("undo", "undo")
    assert gauge(max, "Trenchcoatness") == 2
    assert "the ruling on Max" in gwen("gm")


def test_a_fight_that_was_stopped_comes_back(game, people):
    gwen, max, _ = people
    game.dice(*MISS, *MISS)
    max("fight ninja")
    assert "round 2" in gwen("peace", "undo", "gm")


def test_a_toon_who_is_put_back_down_between_scenes_still_gets_up(game):
    gwen, _, daffy = party(game)
    gwen("adjust daffy 0", "adjust daffy 5", "undo")
    assert gauge(daffy, "Hit") == 0
    game.wait(200)
    assert gauge(daffy, "Hit") == 10


def test_what_has_been_changed_again_is_refused_with_nothing_undone(game, people):
    gwen, max, _ = people
    gwen("award max 2")
    max("shout I AM THE ONE")
    assert "Too late to undo the last award: Max" in gwen("undo")
    assert "takes back" not in max.read()
    assert gauge(max, "Oneness") == 4


def test_an_award_is_taken_back_from_whoever_has_it_now(game, people):
    gwen, max, _ = people
    gwen("award max tuba")
    max("give tuba to daffy")
    gwen("undo")
    assert copies(game, "tuba") == 0


def test_someone_who_has_left_is_out_of_reach(game, people):
    gwen, max, _ = people
    game.dice(*HIT, 3, *HIT, 4)
    max("fight ninja", "leave")
    assert "Max has left" in gwen("undo", "undo")
    assert (gauge(max, "Katananess"), cast(game, gwen)) == (5, [("ninja", 8)])
    assert not game.view().store.all(Fight)


def test_in_public_it_reaches_only_the_room_that_the_gm_is_in(game):
    stef, max = game.tks("Stef", role="gm"), game.tks("Max")
    game.dice(*HIT, 5)
    max("fight door")
    assert "nothing to undo" in stef("east", "undo")
    stef("west", "undo")
    assert ("door", 5) in cast(game, max)


def two_rooms_and_a_gem(world):
    world["items"]["gem"] = {"name": "gem"}
    world["rooms"]["lair"]["exits"] = {"up": "attic"}
    ambush = {"when": "enter", "spawn": "thug"}
    world["rooms"]["attic"] = {"name": "The Attic", "description": "Dust.", "triggers": [ambush]}
    world["rooms"]["attic"]["exits"] = {"down": "lair"}
    showdown = world["adventures"]["heist"]["scenes"]["showdown"]
    showdown |= {"rooms": ["lair", "attic"], "props": ["gem"]}


class TestAChangeOfScene:
    @pytest.fixture
    def game(self, make_game, tmp_path):
        return make_game(edited_studio(tmp_path, two_rooms_and_a_gem))

    def test_is_taken_back_whatever_people_have_done_since(self, game, people):
        gwen, max, daffy = people
        gwen("award max car", "award max tuba", "adjust daffy 0", "adjust ninja 3", "scene next")
        max("get gem", "up", "drop tuba")
        late = game.tks("Late")
        late("join friday")
        gwen("undo")
        assert {each.character.place.room for each in (*people, late)} == {"bar"}
        assert (carried(game, max), gauge(daffy, "Hit")) == (["sports car", "tuba"], 0)
        assert (copies(game, "gem"), cast(game, max)) == (0, [("ninja", 3)])
        assert "thug" not in gwen("gm")

    @pytest.mark.parametrize("going", ["leave", "quit"])
    def test_is_taken_back_after_someone_has_gone(self, game, people, going):
        gwen, max, daffy = people
        gwen("award max tuba", "scene next")
        max(going)
        game.wait(200)
        gwen("undo")
        max = game.log_in("max")
        max("join friday")
        assert (max.character.place.room, daffy.character.place.room) == ("bar", "bar")
        assert copies(game, "tuba") == 1

    def test_is_refused_once_its_loot_has_been_carried_off(self, game, people):
        gwen, max, _ = people
        gwen("scene next")
        max("get gem", "leave")
        assert "Too late to undo the change of scene: gem" in gwen("undo")

    def test_a_retake_is_taken_back_too(self, game, people):
        gwen, max, _ = people
        gwen("scene next")
        max("get gem", "up")
        gwen("retake", "undo")
        assert (carried(game, max), copies(game, "gem")) == (["gem"], 1)
        assert (max.character.place.room, cast(game, max)) == ("attic", [("thug", 6)])

    def test_brings_back_the_fight_that_it_cut_short(self, game, people):
        gwen, max, _ = people
        game.dice(*HIT, 3, *MISS)
        max("fight ninja")
        gwen("scene next", "undo")
        game.dice(*HIT, 1, *MISS)
        assert "5 -> 4" in max("fight ninja")


GM_LINES = (
    *["undo"] * 6, "scene next", "scene brawl", "scene new Limbo", "retake", "start heist anyway",
    "spawn 2 ninja 4", "remove ninja", "puppet ninja", "release", "peace", "as ninja fight max",
    "call all coat or dodge", "mod +1", "adjust daffy 0", "adjust ninja 0", "breather", "shopping",
)  # fmt: skip
PLAYER_LINES = (
    *["fight"] * 4, "", "pass", "flee", "up", "down", "leave", "join friday", "join friday",
    "table watch", "get gem", "drop crown", "get crown", "give crown to max", "give crown to daffy",
)  # fmt: skip


@pytest.mark.parametrize("seed", range(8))
def test_no_evening_doubles_an_item_strands_a_player_or_stalls_a_fight(make_game, tmp_path, seed):
    game, chance = (
        make_game(edited_studio(tmp_path, two_rooms_and_a_gem), seed=seed),
        random.Random(seed),
    )
    gwen, *players = party(game)
    players[0]("soak ask", "stance ask")
    gwen("award max crown", "table gm", "start heist")  # a new GM cannot undo the old one's gift
    for _ in range(150):
        if chance.random() < 0.45:
            gwen(chance.choice(GM_LINES))
        else:
            chance.choice(players)(chance.choice(PLAYER_LINES))
        game.wait(chance.choice((0, 0, 3)))
        assert copies(game, "crown") == 1
        assert all(atlas.exists(game.view(), each.character.place) for each in (gwen, *players))
    gwen("release")
    rounds = {fight.id: fight.round for fight in game.view().store.all(Fight)}
    for _ in range(15):
        for player in players:
            player("pass")
        game.wait(15)
    assert all(each.round > rounds.get(each.id, 0) for each in game.view().store.all(Fight))


def test_a_roll_is_taken_back_with_the_oneness_that_its_cheer_won(game, people):
    gwen, max, daffy = people
    max("fight ninja by sliding across the ice")
    daffy("cool")
    game.dice(*HIT, 2, *MISS)
    gwen("cool 2")
    assert gauge(max, "Oneness") == 4
    assert "takes back Max's roll" in gwen("undo", "undo")
    assert (gauge(max, "Oneness"), cast(game, max)) == (3, [("ninja", 8)])


def test_a_verdict_that_came_before_a_described_answer_is_a_step_of_its_own(game, people):
    gwen, max, daffy = people
    ann = game.tks("Ann")
    ann("table join Friday")
    gwen("house pvp on")
    max("fight ann by sliding across the ice")
    ann("block with a yawn")
    daffy("cool"), gwen("cool")
    assert gauge(max, "Oneness") == 4
    game.dice(*MISS)
    daffy("pass"), gwen("pass")
    assert "takes back the table's verdict" in gwen("undo", "undo")
    assert gauge(max, "Oneness") == 3


def test_walking_out_of_a_scene_is_taken_back_with_the_scene(make_game):
    game = make_game(bundled_world())
    zed = game.tks("Zed", role="admin")
    zed("start rain", "next", "choose 2")
    began = zed.character.place, scene_of(game, zed)
    zed("up")
    walked_to = scene_of(game, zed)
    assert walked_to != began[1]
    assert "Zed takes back the change of scene." in zed("undo")
    assert (zed.character.place, scene_of(game, zed)) == began
    zed("up")
    assert scene_of(game, zed) == walked_to


def test_somebody_who_walked_on_after_an_undone_choice_is_told_the_way_back(make_game):
    game = make_game(bundled_world())
    gwen, max, _ = party(game)
    gwen("start rain", "scene next", "choose 2")
    began = max.character.place
    max("up")
    assert "takes back the choice" in gwen("undo")
    assert "`home` goes back" in max("hint")
    max("home")
    assert max.character.place == began
