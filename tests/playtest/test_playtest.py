import json
import os
import shlex
import subprocess
import sys

import pytest
from click.testing import CliRunner

from mud import bundled
from mud.cli.worlds import world
from mud.playtest.run import Setup, play
from tests.game import bundled_world
from world.cast import rests

# `check` passes this, but the vault opens only for a party that came by the office.
HEIST = """
world: {name: Test, start: street}
rooms:
  street: {name: Street, description: Wet., exits: {north: office, south: sewer}}
  office: {name: Office, description: Dull.}
  sewer: {name: Sewer, description: Wetter.}
  vault: {name: Vault, description: Shut.}
npcs:
  clerk: {name: clerk, value: 3, attack: none, protected: "No.", talk: Got the code?}
adventures:
  heist:
    name: Heist
    scenes:
      way_in:
        name: In
        rooms: [street, office, sewer]
        triggers:
          - {when: enter, room: office, flag: code, scene: safe}
          - {when: enter, room: sewer, scene: safe}
      safe:
        name: Safe
        rooms: vault
        cast: clerk
        triggers:
          - {when: talk, npc: clerk, needs: code, end: Rich.}
"""

ONE_SCENE = """
world: {name: Test, start: hall}
rooms:
  hall: {name: Hall, description: Bare., exits: {hatch: attic}}
  attic: {name: Attic, description: Dusty., exits: {down: hall}}
items:
  key: {name: brass key, use: {flag: unlocked}}
npcs:
  ogre: {name: ogre, value: 99, hostile: true, unflappable: true}
adventures:
  trial:
    name: Trial
    scenes:
      only: {name: Only, rooms: [hall, attic], SCENE}
"""


def run(*arguments):
    return CliRunner().invoke(world, list(map(str, arguments)), catch_exceptions=False)


def figures(*arguments, status=0):
    result = run("playtest", "--json", *arguments)
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)


def written(folder, text):
    (folder / "world.yaml").write_text(text)
    return folder


@pytest.mark.parametrize("adventure", bundled_world().adventures)
@pytest.mark.parametrize(("game", "size"), [("tks", 1), ("toon", 1), ("mixed", 3)])
def test_bots_finish_the_bundled_adventures(adventure, game, size):
    report = figures("--adventure", adventure, "--game", game, "--party", size, "--runs", 2)
    (party,) = report["parties"]
    assert party["finished"] == party["scenes"]["boss"]["reached"] == 2
    assert party["commands"] > 20 * size
    assert party["minutes"] > 10


def test_bots_finish_the_starter_world(tmp_path):
    run("new", tmp_path)
    result = run("playtest", tmp_path, "--runs", 2, "--party", 1, "--party", 2)
    assert result.exit_code == 0
    rows = [line.split()[:4] for line in result.output.splitlines()]
    for party in ("1 tks", "2 tks", "1 toon", "2 toon", "2 mixed"):
        assert [*party.split(), "2", "100%"] in rows
    assert result.output.endswith("No dead ends and no server errors.\n")


def test_a_dead_end_on_one_branch_is_reported_and_its_command_reproduces_it(tmp_path):
    folder = written(tmp_path, HEIST)
    report = figures(folder, "--game", "tks", "--party", 1, "--runs", 5, status=1)
    (party,), problems = report["parties"], report["problems"]
    assert 0 < party["finished"] == 5 - len(problems) < 5
    assert {(each["kind"], each["scene"]) for each in problems} == {("Dead end", "safe")}

    replay = run(*shlex.split(problems[0]["command"])[2:])
    assert replay.exit_code == 1
    assert "> go south" in replay.output
    assert "> go north" not in replay.output
    assert "Dead end in heist, scene safe: no way on was found" in replay.output
    assert problems[0]["command"] in replay.output


def test_only_the_folders_own_adventures_are_played_unless_another_is_named(tmp_path):
    run("new", "--adventure", tmp_path)
    one = (tmp_path, "--game", "tks", "--party", 1, "--runs", 1)
    assert [party["adventure"] for party in figures(*one)["parties"]] == ["lunch"]
    assert figures(*one, "--adventure", "rain")["parties"][0]["adventure"] == "rain"


def test_a_party_that_defeats_whom_it_had_to_talk_to_is_reported_as_stalled(tmp_path):
    scene = "cast: clerk, triggers: {when: talk, npc: clerk, end: Told.}"
    text = ONE_SCENE.replace("npcs:", "npcs:\n  clerk: {name: clerk, value: 1, talk: Yes?}")
    folder = written(tmp_path, text.replace("SCENE", scene))
    result = run("playtest", folder, "--game", "tks", "--party", 1, "--runs", 4)
    assert "Stall in trial, scene only: the party found no way on" in result.output
    command = next(line for line in result.output.splitlines() if "--show" in line)
    replay = run(*shlex.split(command)[2:]).output
    assert replay.index("clerk is defeated") < replay.index("> retake")


def test_a_fight_that_cannot_be_won_is_a_dead_end(tmp_path):
    scene = "cast: {npc: ogre, count: 6}, triggers: [{when: defeat, npc: ogre, end: Won.}]"
    world = bundled.load(written(tmp_path, ONE_SCENE.replace("SCENE", scene)))
    played = play(world, Setup("trial", "toon", 1), seed=1)
    assert played.dead_end == "wiped out 30 times running"
    assert played.wipe_outs["only"] == played.falls["only"] >= 30


def test_bots_explore_and_use_what_they_find(tmp_path):
    scene = "props: {item: key, room: attic}, triggers: {when: flag, needs: unlocked, end: Open.}"
    folder = written(tmp_path, ONE_SCENE.replace("SCENE", scene))
    shown = run("playtest", folder, "--party", 1, "--show")
    typed = [line.partition("> ")[2] for line in shown.output.splitlines()]
    assert typed.index("go hatch") < typed.index("get brass key") < typed.index("use brass key")
    assert shown.exit_code == 0


def test_a_server_error_is_reported_with_its_cause(monkeypatch):
    monkeypatch.setattr(rests, "restore", lambda act, character: 1 / 0)
    report = figures("--adventure", "rain", "--game", "tks", "--party", 1, "--runs", 1, status=1)
    (problem,) = report["problems"]
    assert problem["kind"] == "Server error"
    assert "ZeroDivisionError" in problem["what"]


def test_a_seed_plays_the_same_in_another_process():
    arguments = ["playtest", "--game", "mixed", "--party", "3", "--seed", "7", "--show"]
    elsewhere = subprocess.run(
        [sys.executable, "-m", "mud", "world", *arguments],
        capture_output=True,
        text=True,
        check=True,
        env={**os.environ, "PYTHONHASHSEED": "1"},
    )
    assert "=== The End ===" in elsewhere.stdout
    assert run(*arguments).stdout == elsewhere.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--adventure", "snow"], "no adventure 'snow'. This world has: budget, gravity, rain."),
        (["--game", "mixed", "--party", 1], "A mixed party needs two or more."),
        (["--show", "--json"], "Choose one."),
    ],
)
def test_options_that_cannot_work_are_explained(arguments, message):
    result = run("playtest", *arguments)
    assert result.exit_code == 2
    assert message in result.output
