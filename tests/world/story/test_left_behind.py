"""What a story needs stays with its party, whoever goes away."""

import os
import random

import pytest

from mud.host.shelf import LINGER_SECONDS
from tests.drafting import imported
from tests.tables import carried, copies, edited_studio, party

SEEDS = int(os.environ.get("RANDOM_PLAY_EXAMPLES", "15"))
LOCK = "{when: say, words: sesame, carrying: latchkey, end: Out at last.}"
CELLS = f"""\
adventures:
  cells:
    name: Three Cells
    scenes:
      first:
        name: First
        rooms: [cell, nook]
        props: [latchkey, spoon]
        triggers: [{{when: say, words: onward, scene: second}}]
      second:
        name: Second
        rooms: [cell, nook]
        triggers: [{{when: say, words: onward, scene: third}}]
      third:
        name: Third
        rooms: cell
        triggers: [{LOCK}]
rooms:
  cell: {{name: The Cell, description: Damp., exits: {{north: nook}}}}
  nook: {{name: The Nook, description: Damper., exits: {{south: cell}}}}
items:
  latchkey: {{name: latchkey}}
  spoon: {{name: spoon}}
"""


def locked_in(game, text=CELLS, *, gm=False):
    """Max has carried the key and the spoon into the second scene."""
    gwen, max, daffy = party(game, gm=gm)
    imported(gwen, text)
    gwen("start cells")
    max("get latchkey", "get spoon", "say onward")
    gwen(*["scene next"] * gm)
    assert carried(game, max) == ["latchkey", "spoon"]
    return gwen, max, daffy


def come_back(game, player, how):
    if how == "quit":
        return game.log_in("Max")
    player("table join Friday")
    return player


GOING = pytest.mark.parametrize("how", ["table leave", "quit"])


@GOING
@pytest.mark.parametrize("meanwhile", [(), ("retake",), ("say onward",), ("say onward", "retake")])
def test_the_others_can_finish(game, how, meanwhile):
    gwen, max, daffy = locked_in(game)
    gwen("table leave")
    max(how)
    assert "Max leaves the latchkey for the party, on the floor of The Cell." in daffy.read()
    daffy(*meanwhile)
    assert "Out at last." in daffy("get latchkey", "say onward", "say sesame")


@GOING
@pytest.mark.parametrize("meanwhile", [(), ("retake",), ("scene third",), ("scene end",)])
def test_it_is_theirs_again_if_nobody_picked_it_up(game, how, meanwhile):
    gwen, max, _ = locked_in(game, gm=True)
    max(how)
    game.wait(LINGER_SECONDS + 1)
    gwen(*meanwhile)
    assert carried(game, come_back(game, max, how)) == ["latchkey", "spoon"]
    assert copies(game, "latchkey") == 1


@GOING
def test_what_the_story_never_asks_for_is_not_left(game, how):
    _, max, daffy = locked_in(game)
    max(how)
    daffy("get all")
    assert carried(game, daffy) == ["latchkey"]
    assert carried(game, come_back(game, max, how)) == ["spoon"]


def test_it_is_left_where_the_others_are(game):
    _, max, daffy = locked_in(game)
    max("north", "quit")
    daffy("get latchkey")
    assert carried(game, daffy) == ["latchkey"]


def test_whoever_is_first_back_finds_it(game):
    gwen, max, daffy = locked_in(game)
    for each in (gwen, daffy, max):
        each("quit")
    game.restart()
    assert "Out at last." in game.log_in("Daffy")("get latchkey", "say onward", "say sesame")


def test_one_that_was_dropped_comes_along(game):
    _, max, daffy = locked_in(game)
    max("north", "drop all", "say onward")
    daffy("get all")
    assert carried(game, daffy) == ["latchkey"]


@pytest.mark.parametrize("line", ["retake", "undo"])
def test_it_is_not_handed_back_to_someone_who_is_logged_out(game, line):
    gwen, max, daffy = locked_in(game, gm=True)
    max("give latchkey to daffy", "quit")
    gwen(line)
    daffy("get latchkey")
    assert carried(game, daffy) == ["latchkey"]


def test_a_gift_that_a_retake_took_back_is_the_absent_givers_again(game):
    gwen, max, _ = party(game)
    gwen("award max 30 gold", "start heist")
    max("give 5 gold to daffy", "table leave")
    gwen("retake")
    assert "You have the gold (30) again." in max("table join Friday")


def test_one_used_up_after_a_retake_stays_used_up(game):
    eaten = CELLS.replace("{name: latchkey}", "{name: latchkey, used_up: true, use: {flag: fed}}")
    gwen, max, daffy = locked_in(game, eaten, gm=True)
    max("quit")
    gwen("retake")
    daffy("get latchkey", "use latchkey")
    assert "retaken while you were away" in game.log_in("Max").greeting
    assert copies(game, "latchkey") == 0


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Damp.,", f"Damp., triggers: [{LOCK}],"),
        ("{south: cell}", "{south: {to: cell, carrying: latchkey}}"),
        ("{name: latchkey}", "{name: latchkey, use: {end: Free.}}"),
        ("name: Third", "name: Third\n        cast: jailer"),
    ],
)
def test_any_part_of_the_adventure_can_ask_for_it(game, old, new):
    jailer = "{name: jailer, value: 5, triggers: [{when: use, item: latchkey, end: Free.}]}"
    text = CELLS.replace(LOCK, "{when: say, words: bye, end: Bye.}").replace(old, new)
    _, max, daffy = locked_in(game, text + f"npcs:\n  jailer: {jailer}\n" * ("jailer" in new))
    max("quit")
    daffy("get latchkey")
    assert carried(game, daffy) == ["latchkey"]


def test_an_adventure_from_the_files_keeps_its_key_until_it_ends(game, tmp_path):
    def edit(data):
        data["items"]["latchkey"] = {"name": "latchkey"}
        lock = {"when": "say", "words": "sesame", "carrying": "latchkey", "end": "Out."}
        room = next(iter(data["adventures"]["heist"]["scenes"].values()))["rooms"]
        scene = {"name": "Cell", "rooms": room, "props": "latchkey", "triggers": [lock]}
        data["adventures"]["cell"] = {"name": "The Cell", "scenes": {"cell": scene}}

    game.restart(edited_studio(tmp_path, edit))
    _, max, daffy = party(game, gm=False)
    daffy("start cell")
    max("get latchkey", "table leave")
    daffy("get latchkey", "say sesame", "table leave")
    assert (carried(game, max), carried(game, daffy)) == ([], ["latchkey"])


@pytest.mark.parametrize("seed", range(SEEDS))
def test_in_any_order_there_is_one_key_and_those_present_can_reach_it(game, seed):
    gwen, *players = locked_in(game, gm=True)
    gwen("table gm none", "table gm")  # so that no undo reaches the first scene
    online, chance = dict(zip(("Max", "Daffy"), players, strict=True)), random.Random(seed)
    for _ in range(30):
        name, other = chance.sample(("Max", "Daffy"), 2)
        lines = ["quit", "table leave", "table join Friday", "get latchkey", "drop latchkey"]
        lines += [f"give latchkey to {other}", "wait"]
        rulings = ["retake", "undo", "scene second", "scene third", "scene new Picnic"]
        print(name, line := chance.choice(lines * 2 + rulings))
        if line in rulings:
            gwen(line)
        elif line == "wait":
            game.wait(LINGER_SECONDS + 1)
            gwen("look")
        elif name not in online:
            online[name] = game.log_in(name)
        else:
            (online.pop(name) if line == "quit" else online[name])(line)
        present = [each for each in online.values() if each.character.scope == gwen.character.scope]
        held = sum(carried(game, each).count("latchkey") for each in present)
        assert held + ("latchkey" in gwen("look").rpartition("Things")[2]) == 1
        assert copies(game, "latchkey") == 1
