"""Every command that the bundled world suggests is typed where it is shown, and has to work."""

import re
from functools import cache

import pytest

from mud.parser import advice
from tests.test_bundled_world import PUBLIC, SCENES, WORLD, every, npcs_in
from world.cast import npcs
from world.content.scripting import Effects
from world.exploring import movement
from world.kernel.events import Tone
from world.kernel.records import Place
from world.presence import attendance
from world.story import scenes
from world.things import items

GAMES = ("tks", "toon")
# These wait for their moment, so the right answer may be that it has not come.
NOT_YET = {
    "breather": "nothing that a breather would restore",
    "cool": "vote",
    "sucks": "vote",
    "flee": "not in a fight",
    "home": "there already",
}


def commands_in(*entries):
    found = (each for text in every(str, entries) for each in re.findall(r"`([^`]+)`", text))
    return list(dict.fromkeys(" ".join(each.split()) for each in found))


def things_in(rooms, cast=()):
    """The NPCs there, and the keys of the items to be had."""
    people = npcs_in(rooms, cast)
    gifts = [item for effects in every(Effects, tuple(people)) for item in effects.give]
    return people, [*gifts, *(item for room in rooms for item in WORLD.rooms[room].items)]


@pytest.fixture
def refusal(make_game):
    """What a newcomer is told is wrong with a command, having done what leads up to it."""

    def attempt(command, game_key, room, scene=None):
        game = make_game(WORLD, seed=1)
        player = game.connect()
        player(f"guest {game_key}")
        if scene or room == WORLD.world.table_room:
            player(f"start {scene.split('/')[0]}" if scene else "table new Matinee")
        id = player.character.id

        def set_up(act):
            if scene:
                scenes.begin(act, act.table(act.character(id).place), scene.split("/")[1])
            if room != WORLD.world.table_room:
                me = act.character(id)
                me = movement.relocate(act, me, Place(me.scope, room))
                npcs.wake(act, me.place)
            if not command.startswith("get "):
                for key in dict.fromkeys(things_in([room])[1]):
                    items.hand_over(act, act.character(id), key, WORLD.items[key])
            if way := WORLD.rooms[room].exits.get(command):
                for npc in attendance.npcs_in(act, act.character(id).place):
                    if npc.definition == way.barred_by:
                        npcs.remove(act, npc)

        game.do(game.lobby.services.hub.run, set_up)
        refused, tell = [], player.session.tell

        def overhear(what, tone=Tone.PLAIN):
            refused.extend([what] if tone is Tone.REFUSAL else [])
            tell(what, tone)

        player.session.tell = overhear
        assert player(command)
        return next((text for text in refused if NOT_YET.get(command, "\0") not in text), None)

    return attempt


def check_advice(refusal, rooms, scene=None):
    entry = SCENES[scene] if scene else WORLD.rooms[rooms[0]]
    people, loot = things_in(rooms, entry.cast if scene else ())
    shown = (entry, *people, *(WORLD.rooms[r] for r in rooms), *(WORLD.items[i] for i in loot))

    @cache
    def works(command, game):
        return any(refusal(command, game, room, scene) is None for room in rooms)

    for command in commands_in(*shown):
        assert any(works(command, game) for game in GAMES), refusal(command, "tks", rooms[0], scene)
    deeds = [each for each in commands_in(entry.hint) if " " in each]
    for game in GAMES:
        assert any(works(command, game) for command in deeds), f"nothing for {game} to do"


@pytest.mark.parametrize("room", [*PUBLIC, WORLD.world.table_room])
def test_what_a_room_suggests_works_there_and_suits_both_games(refusal, room):
    check_advice(refusal, [room])


@pytest.mark.parametrize("scene", SCENES)
def test_what_a_scene_suggests_works_there_and_suits_both_games(refusal, scene):
    check_advice(refusal, SCENES[scene].rooms, scene)


@pytest.mark.parametrize("game", GAMES)
def test_what_a_lesson_suggests_works_in_the_start_room(refusal, game):
    for command in commands_in(*(each for each in WORLD.lessons if game in each.games)):
        assert refusal(command, game, WORLD.world.start) is None


def test_a_command_that_names_nothing_there_is_noticed(refusal):
    assert refusal("fight goose", "tks", WORLD.world.start)
    assert refusal("wow ninja", "toon", WORLD.world.start)


@pytest.mark.parametrize("game_key", GAMES)
def test_a_hint_is_shown_with_only_the_commands_of_the_players_own_game(make_game, game_key):
    player = make_game(WORLD, seed=1).connect()
    player(f"guest {game_key}")
    foreign = {
        "tks": r"`(fasttalk|shoot|throw|try (?!coat|shades))",
        "toon": r"`(wow|shout|try coat|try shades)",
    }[game_key]
    for entry in (*WORLD.rooms.values(), *SCENES.values()):
        if entry.hint:
            shown = advice.suited(player.character, entry.hint)
            assert "`" in shown
            assert not re.search(foreign, shown), shown
            assert not shown.startswith(("Or ", "Then ")), shown


def test_coming_back_to_a_fight_brings_advice_for_ones_own_game(make_game):
    game = make_game(WORLD, seed=1)
    max = game.connect()
    max("create Max open sesame", "new tks male Max", "start rain", "stance best")
    max("soak never", "fight ninja")
    greeting = game.log_in("Max").greeting
    assert "`fight" in greeting and "fasttalk" not in greeting
