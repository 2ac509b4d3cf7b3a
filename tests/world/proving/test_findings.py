"""What `mud world check` says of an adventure's states."""

from pathlib import Path
from textwrap import dedent, indent

import pytest
from click.testing import CliRunner

from mud.cli.worlds import world
from mud.reviewing import review
from tests.game import bundled_world
from tests.tables import lighthouse
from world.proving.findings import MOST_STATES, prove

SET = """\
world: {name: Test, start: lobby}
rooms:
  lobby: {name: Lobby, description: Bare., items: ticket}
  hall: {name: Hall, description: Long., exits: {north: {to: yard, NORTH}}}
  yard: {name: Yard, description: Wide., exits: {south: hall}}
items:
  key: {name: key}
  ticket: {name: ticket}
npcs:
  clerk: {name: clerk, value: 3, talk: Yes?}
  ghost: {name: ghost, value: 3, attack: none, protected: Boo.}
  giant: {name: giant, value: 20}
decks:
  again: [{choice: {options: [{label: Twist, draw: again}, {label: Stick, flag: stuck}]}}]
"""
HEAD = """\
adventures:
  test:
    name: Test
    clocks: {fuse: {name: Fuse, size: 3}}
    scenes:
      one:
        name: One
        rooms: [hall, yard]
        cast: [clerk, ghost, giant]
        triggers:
"""
FIRST_TRIGGER = HEAD.count("\n") + 1
DONE = "{when: say, words: done, end: Done.}"


@pytest.fixture
def check(tmp_path, monkeypatch):
    """The exit status and the findings, with lines counted from the first trigger."""
    monkeypatch.chdir(tmp_path)

    def check(*triggers, north="chance: 6", more="", options=()):
        Path("set.yaml").write_text(SET.replace("NORTH", north))
        listed = "".join(f"          - {each}\n" for each in triggers)
        Path("story.yaml").write_text(HEAD + listed + indent(dedent(more), " " * 6))
        result = CliRunner().invoke(world, ["check", ".", *options], catch_exceptions=False)
        found = []
        for line in result.output.replace("Warning: ", "").splitlines():
            if line.startswith("story.yaml"):
                _, number, text = line.split(":", 2)
                found.append(f"{int(number) - FIRST_TRIGGER + 1}:{text}")
            elif line.startswith("set.yaml"):
                found.append(line)
        return result.exit_code, found

    return check


def test_an_ending_whose_flag_comes_too_late_is_named(check):
    triggers = "{when: start, needs: late, end: Early.}", "{when: talk, flag: late}", DONE
    status, (found,) = check(*triggers)
    assert status == 0
    assert found.startswith("1: no party can reach the ending 'Early.'.")
    assert check(*triggers, options=["--strict"])[0] == 1
    assert check(DONE, options=["--strict"]) == (0, [])


@pytest.mark.parametrize(
    ("condition", "advice"),
    [
        ("carrying: key", "Give them a way to get there with the item 'key'."),
        ("at_least: {fuse: 2}", "The clock 'fuse' gets no further than 1 by then."),
        ("at_most: {fuse: 0}", "The clock 'fuse' is never below 1 by then."),
        ("needs: stuck", "Give them a way to get there with the flag 'stuck' set."),
        ("unless: begun", "Give them a way to get there without the flag 'begun'."),
    ],
)
def test_the_condition_that_never_holds_is_named(check, condition, advice):
    ending = f"{{when: talk, {condition}, end: Never.}}"
    _, (found,) = check(ending, "{when: start, tick: fuse, flag: begun}", DONE)
    assert found == f"1: no party can reach the ending 'Never.'. {advice}"


def test_a_clock_that_never_fills_is_named_with_how_far_it_gets(check):
    ending = "{when: full, clock: fuse, end: Bang.}"
    assert "Nothing moves the clock 'fuse'." in check(ending, DONE)[1][0]
    assert "no further than 1 of 3" in check(ending, "{when: talk, tick: fuse}", DONE)[1][0]
    assert check(ending, "{when: talk, tick: fuse, repeat: true}", DONE) == (0, [])


def test_no_ending_at_all_is_an_error_but_the_world_still_loads(check):
    status, (found,) = check("{when: talk, carrying: key, end: Never.}")
    assert status == 1
    assert found.startswith("1: no party can reach any ending of the adventure 'test'.")
    assert review(Path()).warnings == ()


def test_defeating_whom_they_had_to_talk_to_is_a_trap(check):
    assert check("{when: talk, npc: clerk, end: Told.}") == (
        0,
        [
            "set.yaml:10: a party is stuck in the scene 'one', with no way to any ending, after "
            "these steps: defeat the clerk. Only a `retake` gets them out. Leave them another way "
            "on, or keep them from taking that last step."
        ],
    )
    assert check("{when: talk, npc: ghost, end: Told.}") == (0, [])


def test_leaving_a_scene_without_what_the_next_needs_is_a_trap_that_no_retake_mends(check):
    two = "two: {name: Two, rooms: yard, triggers: {when: say, words: x, carrying: key, end: In.}}"
    triggers = "{when: talk, npc: ghost, give: key}", "{when: enter, room: yard, scene: two}"
    _, (found,) = check(*triggers, more=two)
    assert found.startswith("2: a party is stuck in the scene 'two'")
    assert "after these steps: `go north`. Leave them" in found
    assert check(*triggers, more=two, north="carrying: key") == (0, [])


def test_a_scene_that_nobody_gets_to_is_named_at_the_way_in(check):
    two = "two: {name: Two, rooms: yard, triggers: {when: start, scene: one}}"
    _, (found,) = check(DONE, "{when: talk, carrying: key, scene: two}", more=two)
    assert found.startswith("2: no party can reach the scene 'two'. Give them a way")


def test_steps_that_repeat_are_counted(check):
    ticking = "{when: talk, npc: ghost, tick: fuse, repeat: true}"
    _, (found,) = check(ticking, "{when: say, words: go, at_most: {fuse: 2}, end: Gone.}")
    assert found.startswith("1: ")
    assert "after these steps: `talk ghost` 3 times." in found


def test_timers_ring_in_order(check):
    fuse = "{when: time, every: 60, tick: fuse}", "{when: full, clock: fuse, end: Bang.}"
    assert check("{when: time, after: 170, end: Saved.}", *fuse)[1][0].startswith("3: no party")
    assert check("{when: time, after: 190, end: Saved.}", *fuse)[1][0].startswith("1: no party")


def test_an_exit_that_chance_has_shut_stays_shut(check):
    _, (found,) = check("{when: enter, room: yard, end: Out.}", north="chance: 5")
    assert found.startswith("set.yaml:4: a party is stuck")
    assert "`go north` (the chance fails). Only a `retake`" in found


def test_a_game_that_cannot_finish_alone_is_named(check):
    _, (found,) = check("{when: enter, room: yard, end: Out.}", north="game: toon")
    assert "a lone `tks` character can reach no ending" in found


@pytest.mark.parametrize(
    "triggers",
    [
        ["{when: talk, game: tks, flag: a}", "{when: talk, game: toon, needs: a, end: Both.}"],
        ["{when: talk, carrying: ticket, end: Brought from the lobby.}"],
        [
            "{when: start, give: key}",
            "{when: say, words: go, carrying: key, end: With it.}",
            "{when: say, words: go, end: Having put it down.}",
        ],
    ],
)
def test_an_ending_that_takes_more_than_a_lone_character_is_not_called_unreachable(check, triggers):
    assert check(*triggers, DONE) == (0, [])


@pytest.mark.parametrize(("mark", "traps"), [(5, 1), (6, 0)])
def test_one_blow_can_skip_only_a_low_mark(check, mark, traps):
    cracks = f"{{when: stat, npc: giant, mark: {mark}, flag: cracked}}"
    assert len(check(cracks, "{when: defeat, npc: giant, needs: cracked, end: Won.}")[1]) == traps


def test_damage_and_weakening_can_finish_somebody_off(check):
    two = "two: {name: Two, rooms: yard, cast: ghost, triggers: [%s]}"
    hurt = "{when: talk, damage: 1, repeat: true}, {when: out, end: Out.}"
    exorcised = "{when: talk, weaken: 1, repeat: true}, {when: defeat, npc: ghost, end: Gone.}"
    for triggers in (hurt, exorcised):
        assert check("{when: start, scene: two}", more=two % triggers) == (0, [])
        harmless = triggers.replace("damage: 1", "narrate: A").replace("weaken: 1", "narrate: A")
        assert check("{when: start, scene: two}", more=two % harmless)[0] == 1


def test_a_deck_may_come_round_again_through_a_choice(check):
    assert check("{when: start, draw: again}", "{when: flag, needs: stuck, end: Done.}") == (0, [])


def test_a_loop_on_the_way_to_an_ending_is_named(check):
    there, back = (
        f"{{when: enter, room: {a}, needs: dizzy, repeat: true, move: {b}}}"
        for a, b in (("hall", "yard"), ("yard", "hall"))
    )
    _, (found,) = check(there, back, "{when: say, words: spin, flag: dizzy}", DONE)
    assert "keep setting each other off in the scene 'one', after these steps: `say spin`" in found


SWITCHES = [f"{{when: say, words: w{n}, flag: f{n}}}" for n in range(8)]
ALL_ON = f"{{when: say, words: go, needs: [{', '.join(f'f{n}' for n in range(8))}], end: Lit.}}"


def test_a_search_that_gives_up_says_so_and_claims_nothing(check):
    status, (found,) = check(*SWITCHES, ALL_ON, options=["--states", "100"])
    assert status == 0
    assert "the search of 'test' gave up at its limit of 100 states" in found
    assert check(*SWITCHES, ALL_ON) == (0, [])


def test_what_cannot_affect_an_ending_is_not_searched(check):
    gossip = ALL_ON.replace("end:", "narrate:")
    assert check(*SWITCHES, gossip, DONE, options=["--states", "3"]) == (0, [])


def test_a_step_with_too_many_turns_of_luck_is_given_up_on(check):
    coins = [f"{{when: start, chance: 3, flag: f{n % 8}}}" for n in range(40)]
    assert "gave up" in check(*coins, ALL_ON, options=["--states", "100"])[1][0]


def test_an_ending_that_adventures_share_needs_only_one_of_them(check, tmp_path):
    (tmp_path / "other.yaml").write_text(
        "adventures: {other: {name: Other, scenes: {only: {name: Only, rooms: shrine,"
        " triggers: {when: start, flag: holy}}}}}\n"
        "rooms: {shrine: {name: Shrine, description: Hushed.,"
        " verbs: {pray: {needs: holy, end: Heard.}}}}"
    )
    two = f"two: {{name: Two, rooms: shrine, triggers: {DONE}}}"
    assert check("{when: start, scene: two}", more=two) == (0, [])


def test_the_proof_has_the_shortest_way_to_each_ending():
    proof = prove(lighthouse(), "lamp")
    assert proof.complete
    assert proof.findings == ()
    assert proof.endings["Unorthodox."] == (
        *("`get oar`", "`say ahoy`", "`go up`"),
        "choose 'Row up it'",
    )


@pytest.mark.parametrize("adventure", bundled_world().adventures)
def test_the_bundled_adventures_are_searched_whole_and_have_no_faults(adventure):
    proof = prove(bundled_world(), adventure, MOST_STATES)
    assert [each.what for each in proof.findings] == []
    assert proof.complete


def test_a_trigger_that_fires_once_cannot_fill_a_clock(check):
    full = "{when: full, clock: fuse, end: Bang.}"
    assert check("{when: talk, npc: ghost, tick: fuse}", full)[0] == 1
    assert check("{when: talk, npc: ghost, tick: fuse, repeat: true}", full) == (0, [])


def test_a_flag_that_only_forbids_is_followed(check):
    _, (found,) = check("{when: say, words: boo, flag: rude}", DONE.replace("{", "{unless: rude, "))
    assert "after these steps: `say boo`." in found
