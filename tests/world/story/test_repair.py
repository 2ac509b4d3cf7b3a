"""Edits to the world's files, made while the server runs or while it is off."""

import pytest

from tests.tables import MISS, carried, cast, edited_studio, party, write_studio
from world.turns.records import Fight


@pytest.fixture
def game(make_game, tmp_path):
    return make_game(edited_studio(tmp_path), world=tmp_path)


@pytest.fixture(params=["reloaded", "reloaded while offline", "restarted"])
def apply(request, game, tmp_path):
    """Applies an edit, and returns the player as they then are."""

    def apply(edit, player):
        name, definitions = player.character.name, edited_studio(tmp_path, edit)
        if request.param == "restarted":
            game.restart(definitions)
            return game.log_in(name)
        if request.param != "reloaded":
            player("quit")
        assert "Reloaded" in game.account("root", "admin")("reload")
        if request.param != "reloaded":
            return game.log_in(name)
        assert not player.closed
        return player

    return apply


def no_roof(world):
    del world["rooms"]["roof"], world["rooms"]["street"]["exits"]["fire escape"]


def test_whoever_and_whatever_is_in_a_deleted_room_goes_to_the_start(game, apply):
    max = game.tks("Max")
    game.dice(*MISS, 6, 6, 1, 2)
    max("stance best", "get pistol", "east", "fire escape", "drop pistol", "fight boss")
    max = apply(no_roof, max)
    assert max.character.place.room == "yard"
    assert "picks up the pistol" in max("get pistol")
    assert not game.view().store.all(Fight)


def test_a_deleted_item_stays_as_a_keepsake(game, apply):
    def edit(world):
        del world["items"]["pie"]
        world["rooms"]["yard"]["items"].remove("pie")

    max = game.tks("Max")
    max("get pie")
    max = apply(edit, max)
    assert carried(game, max) == ["pie"]
    assert "no use for the pie" in max("look pie", "use pie")


def test_a_table_in_a_deleted_scene_goes_to_the_first(game, apply):
    def edit(world):
        scenes = world["adventures"]["heist"]["scenes"]
        scenes["finale"] = scenes.pop("showdown")
        scenes["brawl"]["triggers"][0]["scene"] = "finale"

    gwen, max, _ = party(game)
    gwen("start heist", "scene next")
    max = apply(edit, max)
    assert (max.character.place.room, cast(game, max)) == ("bar", [("ninja", 8)])


def test_a_scene_that_has_changed_rooms_takes_its_party_and_its_cast_along(game, apply):
    def edit(world):
        world["rooms"]["pub"] = world["rooms"].pop("bar")
        world["adventures"]["heist"]["scenes"]["brawl"]["rooms"] = "pub"

    max = game.tks("Max")
    max("start heist")
    max = apply(edit, max)
    assert (max.character.place.room, cast(game, max)) == ("pub", [("ninja", 8)])


def test_a_table_in_a_deleted_adventure_goes_back_to_its_own_room(game, apply):
    def edit(world):
        del world["adventures"], world["rooms"]["bar"], world["rooms"]["lair"]

    max = game.tks("Max")
    max("get pistol", "start heist", "drop pistol")
    max = apply(edit, max)
    assert (max.character.place.room, cast(game, max)) == ("table", [])
    assert "cancelled" in max("recall")
    assert "picks up the pistol" in max("get pistol")


def test_a_rooms_npcs_follow_their_entries(game, apply):
    def edit(world):
        world["npcs"]["ninja"]["value"] = 11
        world["rooms"]["yard"]["npcs"].append("lady")

    max = apply(edit, game.tks("Max"))
    assert cast(game, max) == [("door", 5), ("ninja", 11), ("old lady", 4)]


def test_a_broken_edit_changes_nothing_and_says_why(game, tmp_path):
    root = game.tks("Root", role="admin")
    write_studio(tmp_path, lambda world: world["rooms"]["yard"].update(name="X", npcs=["ninjaa"]))
    told = root("reload")
    assert "Nothing has changed" in told
    assert "world.yaml:" in told
    assert "ninjaa" in told
    assert "The Yard" in root("look")


@pytest.mark.parametrize(("npc", "outcome"), [("ninja", "Reloaded"), ("nobody", "Nothing has")])
def test_reload_shows_warnings_whether_or_not_the_files_load(game, tmp_path, npc, outcome):
    root = game.tks("Root", role="admin")
    assert "Warnings" not in root("reload")
    write_studio(tmp_path, lambda world: world["rooms"]["yard"]["npcs"].append(npc))
    (tmp_path / "more.yaml.txt").touch()
    told = root("reload")
    assert (outcome in told, "more.yaml.txt: this is not read" in told) == (True, True)


def test_someone_whose_room_went_while_they_were_away_is_shown_the_new_one_once(game):
    max = game.tks("Max")
    character, room = max.character, max("look").splitlines()[1]
    max("quit")
    game.change(character.id, place=character.place._replace(room="cut"))
    greeting = game.log_in("Max").greeting
    assert "The crew has struck the set" in greeting
    assert greeting.count(room) == 1
