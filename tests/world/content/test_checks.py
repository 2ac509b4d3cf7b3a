import pytest

from world.content.load import load_world
from world.content.problems import BrokenWorld

THINGS = """
npcs:
  ninja: {name: ninja, value: 5, triggers: [%(npc)s]}
  clerk: {name: clerk, value: 5}
items:
  key: {name: key, use: {%(use)s}}
rooms:
  stage: {name: S, description: S, triggers: [%(room)s], exits: {up: {to: lobby, %(exit)s}}}
adventures:
  quest:
    name: Quest
    scenes:
      one: {name: One, rooms: [%(rooms)s], cast: [%(cast)s], props: key, triggers: [%(one)s]}
      two: {name: Two, rooms: stage, triggers: [%(two)s]}
"""
SOUND = {
    **dict.fromkeys(("npc", "use", "room", "exit"), ""),
    "rooms": "stage",
    "cast": "ninja",
    "one": "{when: defeat, scene: two}",
    "two": "{when: start, end: Done.}",
}


def things(**changes):
    return THINGS % (SOUND | changes)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"exit": "barred_by: ninja"},
        {"exit": "barred_by: clerk", "room": "{when: enter, spawn: clerk}"},
        {"one": "", "npc": "{when: talk, scene: two}"},
        {"one": "", "use": "scene: two"},
        {"one": "", "room": "{when: enter, scene: two}"},
        {"rooms": "stage, lobby"},
        {"npc": "{when: stat, mark: 6}", "cast": "{npc: ninja, grow: 2}"},
        {"room": "{when: flag, needs: Lit}", "use": "flag: lit"},
    ],
)
def test_a_sound_world_loads(load, changes):
    assert list(load(things(**changes)).adventures["quest"].scenes) == ["one", "two"]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"cast": "ninjq", "exit": "barred_by: ninja"}, "13: there is no NPC 'ninjq'. Did you"),
        ({"use": "give: anvil"}, "6: there is no item 'anvil'. Add it"),
        ({"use": "move: lobbby"}, "6: there is no room 'lobbby'. Did you mean 'lobby'?"),
        ({"use": "narate: Click."}, "6: unknown key 'narate'. Did you mean 'narrate'?"),
        ({"use": "damage: 9"}, "6: 'damage' cannot be '9'. Give a whole number from 0 to 3."),
        ({"use": "narrate: '{acter}'"}, "6: unknown placeholder '{acter}'. Did you mean '{actor}'"),
        ({"use": "flag: a, FLAG: b"}, "6: 'flag' is given twice"),
        ({"cast": "{npc: ninja, grow: nan}"}, "13: 'grow' cannot be 'nan'"),
        ({"cast": "{count: 2}"}, "13: this has no `npc`"),
        ({"cast": "{npc: ninja, room: lobby}"}, "13: 'lobby' is not one of this scene's rooms"),
        ({"exit": "barred_by: clerk"}, "8: 'clerk' is never in this room"),
        ({"npc": "{when: win, skill: Snaek}"}, "3: unknown skill 'Snaek'. Did you mean 'Sneak'?"),
        ({"npc": "{when: defaet}"}, "3: unknown `when` value 'defaet'. Did you mean 'defeat'?"),
        ({"npc": "{when: stat}"}, "3: a `stat` trigger has no `mark`"),
        ({"npc": "{when: stat, mark: half}"}, "3: 'mark' cannot be 'half'"),
        ({"npc": "{when: stat, mark: 7}"}, "3: this trigger can never fire: 'ninja' starts at 5"),
        ({"npc": "{when: talk, npc: clerk}"}, "3: this trigger can never fire: an NPC's"),
        ({"npc": "{when: enter}"}, "3: this trigger can never fire: an NPC's"),
        ({"room": "{when: start}"}, "8: this trigger can never fire: `start` is for scenes"),
        ({"room": "{when: enter, room: lobby}"}, "8: this trigger can never fire: a room's"),
        ({"room": "{when: enter, skill: Run}"}, "8: this trigger can never fire: `when: enter`"),
        ({"room": "{when: talk, npc: clerk}"}, "8: this trigger can never fire: 'clerk' is never"),
        ({"room": "{when: flag}"}, "8: this trigger can never fire: it waits for no flag"),
        ({"room": "{when: enter, flag: a, needs: a, unless: a}"}, "8: this trigger can never"),
        ({"room": "{when: enter, needs: lit}"}, "8: nothing sets the flag 'lit'"),
        ({"one": "{when: talk, npc: clerk, scene: two}"}, "13: this trigger can never fire"),
        ({"one": "{when: out, scene: twoo}"}, "13: the adventure 'quest' has no scene 'twoo'. Did"),
        ({"one": "{when: out, end: Done.}"}, "14: the scene 'two' cannot be reached"),
        ({"two": ""}, "10: the adventure 'quest' has no ending"),
        ({"two": "", "use": "end: Done."}, "14: no ending can be reached from the scene 'two'"),
        ({"cast": "", "npc": "{when: talk, end: Done.}"}, "3: `end` does nothing here"),
    ],
)
def test_one_mistake_is_one_problem(problems, changes, expected):
    (problem,) = problems(things(**changes))
    assert problem.startswith(expected)


def test_a_room_needs_a_way_in(load, problems):
    attic = "rooms:\n  attic: {name: A, description: A, exits: {down: lobby}}\n"
    assert problems(attic)[0].startswith("2: the room 'attic' cannot be reached from 'lobby'")
    lift = "  stage: {name: S, description: S, items: rope}\nitems: {rope: {name: r, use: {move: attic}}}"  # noqa: E501
    assert "attic" in load(attic + lift).rooms


def test_a_scenes_rooms_have_to_join_up_without_leaving_it(problems):
    (problem,) = problems("""\
        rooms:
          attic: {name: A, description: A, exits: {down: lobby}}
        adventures:
          a: {name: A, scenes: {s: {name: S, rooms: [attic, stage], triggers: {when: out, end: E}}}}
    """)
    assert problem.startswith("4: 'stage' cannot be reached from 'attic' in this scene")


def test_every_problem_is_reported_at_once_and_none_breeds_another(write):
    folder = write(
        {
            "a.yaml": """\
                world: {name: W, start: hall}
                rooms:
                  hall:
                    name: Hall
                    descripton: Long.
                    shop: perhaps
                    exits: {north: kitchn, east: vault, west: nowhere, n: hall}
                  kitchen: {name: "", description: Hot.}
                  island: {name: Island, description: Far.}
                  cellar: {name: Cellar, description: Only the vault leads here.}
                  table: {name: Table, description: Taken.}
            """,
            "b.yaml": "rooms:\n  vault:\n\tname: Vault\n    exits: {down: cellar, up: table}\n",
            "c.yaml": "world: {name: X, start: hall}\nrooms:\n  Hall: {name: H, description: H}\n",
        }
    )
    with pytest.raises(BrokenWorld) as caught:
        load_world(folder)
    lines = str(caught.value).replace(f"{folder}/", "").splitlines()
    assert [line.partition(". ")[0] for line in lines] == [
        "a.yaml:5: unknown key 'descripton'",
        "a.yaml:6: 'shop' cannot be 'perhaps'",
        "a.yaml:7: 'n' is given twice",
        "a.yaml:7: there is no room 'kitchn'",
        "a.yaml:7: there is no room 'nowhere'",
        "a.yaml:8: 'name' is blank",
        "a.yaml:9: the room 'island' cannot be reached from 'hall'",
        "a.yaml:11: the room id 'table' is the game's own",
        "b.yaml:3: this line is indented with a tab",
        "c.yaml:1: a second `world:` header",
        "c.yaml:3: 'hall' is in `rooms` twice",
    ]
    assert lines[-1].endswith("the one at a.yaml:3.")


@pytest.mark.parametrize("nothing", ["", "[]", "{}", '""'])
def test_an_empty_entry_is_not_passed_over(problems, nothing):
    assert problems(f"items:\n  key: {nothing}") == ["2: 'key' has no `name`. Add `name: ...`."]


@pytest.mark.parametrize(
    ("second", "what"),
    [
        ("Sunglassness, name: staplerness, gear: visor", "both Katananess and Sunglassness"),
        ("Sunglassness, name: Visorness, gear: stapler", "both Katananess and Sunglassness"),
        ("Sunglassness, name: Visorness, gear: coat", "both Trenchcoatness and Sunglassness"),
        ("katana, name: Pencilness, gear: pencil", "Katananess is renamed twice"),
    ],
)
def test_each_of_a_settings_words_stands_for_one_attribute(problems, second, what):
    (problem,) = problems(f"""\
        settings:
          office:
            name: Office
            renames:
              - {{attribute: Katananess, name: Staplerness, gear: stapler, zero: jams}}
              - {{attribute: {second}, zero: squints}}
        """)
    assert problem.startswith("6: ") and what in problem
