import json
import re
from contextlib import closing

import pytest
from click.testing import CliRunner

from mud import bundled
from mud.cli.serve import serve
from mud.cli.worlds import world
from mud.storage.archive import open_archive
from tests.game import bundled_world
from world.content.load import load_world
from world.kernel.store import Change
from world.places.records import Built


def run(*arguments):
    return CliRunner().invoke(world, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def folder(tmp_path):
    assert run("new", tmp_path / "mine").exit_code == 0
    return tmp_path / "mine"


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_a_new_world_is_sound_and_has_its_schema_beside_it(folder):
    result = run("check", folder)
    assert result.output == "No problems in Second Unit: 4 rooms, 4 NPCs, 1 item, 1 adventure.\n"
    named = (folder / "world.yaml").read_text().splitlines()[0].partition("$schema=")[2]
    assert json.loads((folder / named).read_text()) == json.loads(run("schema").output)


def test_a_new_adventure_joins_the_bundled_world(tmp_path):
    run("new", "--adventure", tmp_path)
    assert list(bundled.load(tmp_path).adventures) == [*bundled_world().adventures, "lunch"]


def test_new_overwrites_nothing(folder):
    edit(folder / "world.yaml", "Second Unit", "Mine")
    result = run("new", folder)
    assert (result.exit_code, "already there" in result.output) == (1, True)
    assert load_world(folder).world.name == "Mine"


def test_check_with_no_folder_checks_the_bundled_world():
    result = run("check")
    assert (result.exit_code, "(the bundled world)" in result.output) == (0, True)


def test_check_lists_each_problem_and_fails(folder):
    edit(folder / "world.yaml", "south: car_park", "south: car_prak")
    edit(folder / "adventure.yaml", "skill: Fast-Talk", "skill: Fast-Walk")
    result = run("check", folder)
    heading, first, second = result.output.splitlines()
    assert (result.exit_code, heading) == (1, "Error: the world has 2 problems:")
    assert first.endswith("unknown skill 'Fast-Walk'. Did you mean 'Fast-Talk'?")
    assert second.startswith(f"{folder / 'world.yaml'}:29: there is no room 'car_prak'")


@pytest.mark.parametrize(
    ("command", "path", "cause"),
    [
        ("check", "missing", "no such folder"),
        ("map", "world.yaml", "not a folder"),
        ("new", "world.yaml/inside", "cannot write"),
    ],
)
def test_a_wrong_path_is_explained(folder, command, path, cause):
    result = run(command, folder / path)
    assert (result.exit_code, cause in result.output) == (1, True)


def test_map_draws_rooms_and_scenes_with_names_as_plain_text(folder):
    edit(folder / "world.yaml", "The Prop Store", 'The "Prop" <b>')
    lines = [line.strip() for line in run("map", folder).output.splitlines()]
    assert lines[0] == "flowchart LR"
    assert {
        'r2(["The Car Park"])',
        'r3["The #34;Prop#34; #60;b#62;"]',
        'r0 -->|"north (kitchen door)"| r1',
        'a0s0 -->|"enter lunch_kitchen"| a0s1',
        'a0s0 -->|"full bites"| a0fin',
    } <= set(lines)


def export_after_building(folder, **rooms):
    state, target = folder.parent / "state", folder.parent / "exported"
    builts = [
        Built(id=f"rooms/{key}", section="rooms", key=key, fields=fields)
        for key, fields in rooms.items()
    ]
    with closing(open_archive(state)) as archive:
        archive.save([Change(Built, built.id, None, built) for built in builts])
    return run("export", target, "--state", state, "--world", folder), target


def test_export_writes_what_was_built_as_files_that_load(folder):
    result, target = export_after_building(
        folder,
        car_park={"exits": {"up": "roof"}},
        roof={"name": "The Roof", "description": "Windy."},
        island={"name": "The Island", "description": "Far."},
    )
    assert (result.exit_code, "rooms/island" in result.output) == (0, True)
    exported, source = load_world(target), load_world(folder)
    assert exported.rooms.keys() - source.rooms.keys() == {"roof"}
    assert list(exported.rooms["car_park"].exits) == ["north", "up"]
    assert exported.adventures == source.adventures


def test_export_says_when_building_has_broken_the_world(folder):
    result, _ = export_after_building(folder, lunch_corridor={"exits": {"north": None}})
    assert (result.exit_code, "'lunch_kitchen' cannot be reached" in result.output) == (1, True)


def test_export_does_not_take_a_mistyped_state_for_an_empty_game(tmp_path):
    result = run("export", tmp_path / "out", "--state", tmp_path / "stat")
    assert (result.exit_code, "no game is kept in" in result.output) == (1, True)
    assert not list(tmp_path.iterdir())


def test_an_id_that_the_bundled_world_has_is_the_authors_to_rename(tmp_path):
    taken = bundled_world().world.start
    (tmp_path / "mine.yaml").write_text(f"rooms: {{{taken}: {{name: Mine, description: Mine.}}}}")
    said = run("check", tmp_path).output
    assert f"the bundled world already has '{taken}' in `rooms`. Give yours another id" in said


def test_the_map_of_an_added_adventure_leaves_out_the_bundled_world(tmp_path):
    run("new", "--adventure", tmp_path)
    drawn = run("map", tmp_path).output
    assert re.findall(r'r\d+\["(.*)"', drawn) == ["The Service Corridor", "The Crew Kitchen"]
    assert drawn.count("The End") == 3


def test_check_with_no_folder_points_out_files_in_this_one(folder, monkeypatch):
    monkeypatch.chdir(folder)
    assert "mud world check ." in run("check").output


def test_export_before_any_game_copies_the_bundled_world(tmp_path, monkeypatch):
    monkeypatch.setattr("mud.settings.user_data_path", lambda name: tmp_path / "unused")
    assert "the files alone" in run("export", tmp_path / "copy").output
    assert load_world(tmp_path / "copy").rooms == bundled_world().rooms
    assert not (tmp_path / "unused").exists()


def test_check_passes_a_world_with_warnings_and_does_not_call_it_free_of_problems(folder):
    edit(folder / "world.yaml", "The Prop Store", "Prop Store #2")
    edit(folder / "world.yaml", "north: prop_store", "shop: prop_store")
    result = run("check", folder)
    clash, comment = result.stderr.splitlines()
    assert clash.startswith(f"Warning: {folder / 'world.yaml'}:22: the exit 'shop' is also a")
    assert "YAML takes '#2' for a comment" in comment
    assert (result.exit_code, result.stdout[:36]) == (0, "Second Unit loads, with 2 warnings: ")


def test_serve_warns_of_its_settings_and_its_world_before_it_starts(folder, monkeypatch):
    async def start(settings, definitions, say):
        say("ready")

    monkeypatch.setattr("mud.server.serving.serve", start)
    (folder / "more.yaml.txt").touch()
    (config := folder / "mud.toml").write_text("world = '.'\nguests = false\nGuests = true")
    twice, skipped, ready = CliRunner().invoke(serve, ["--config", config]).output.splitlines()
    assert ("same setting" in twice, "more.yaml.txt" in skipped, ready) == (True, True, "ready")


def test_map_draws_each_option_to_its_scene_or_ending(tmp_path):
    (tmp_path / "fork.yaml").write_text(
        "adventures: {fork: {name: Fork, scenes: {only: {name: Only, rooms: diner, triggers: {"
        "when: start, choice: {options: [{label: Left, end: Lost.}, {label: Right, end: Found.},"
        "{label: Round, scene: only}]}}}}}}"
    )
    assert {
        'a0fin1(["The End (Found.)"])',
        'a0s0 -->|"choose Left"| a0fin',
        'a0s0 -->|"choose Right"| a0fin1',
        'a0s0 -->|"choose Round"| a0s0',
    } <= {line.strip() for line in run("map", tmp_path).output.splitlines()}
