"""Clocks, table time and decks."""

from collections import Counter

import pytest

from tests.tables import at_the_lighthouse, clock, edited_studio, party, scene_of
from tests.throws import BOTH_FAIL, play


def test_table_time_fills_a_clock_and_a_full_clock_ends_the_story(coast):
    (max,) = at_the_lighthouse(coast, "Max")
    coast.wait(239)
    shown = max.read()
    assert "| Clock: The Tide [###-] 3 of 4 (+1)" in shown
    assert shown.count("foghorn") == 1
    coast.wait(1)
    assert "Glug." in max.read()


def test_a_round_ticks_it_too(coast):
    (max,) = at_the_lighthouse(coast, "Max")
    for rounds in (1, 2):
        play(coast, max, "fight keeper", 6, 6, 1, 1, 6, 6, 1, 1)
        assert clock(coast, max, "tide") == rounds


def test_a_secret_clock_is_the_gms_alone(coast):
    gwen, max = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    seen = max("ask keeper about drawers", "clocks", "clocks sulk", "recall", "gm")
    assert "slams a drawer" in seen
    assert "Sulk" not in seen
    assert "The Keeper's Sulk [##] 2 of 2, full (+2, secret)" in gwen.read()
    assert (clock(coast, max, "sulk"), clock(coast, max, "tide")) == (0, 1)
    assert "Sulk" not in repr(max.data)


def test_a_screen_reader_gets_words(coast):
    (max,) = at_the_lighthouse(coast, "Max")
    max("set screenreader on")
    coast.wait(60)
    assert max.read() == "Clock. The Tide: 1 of 4, up 1.\n"


def test_a_pause_and_a_restart_stop_table_time(coast):
    gwen, max = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    coast.wait(100)
    gwen("pause")
    coast.wait(200)
    gwen("unpause")
    coast.restart(after=3600)
    gwen, max = coast.log_in("Gwen"), coast.log_in("Max")
    assert "The Tide [#---]" in max.greeting
    coast.wait(19)
    assert clock(coast, max, "tide") == 1
    coast.wait(100)
    assert clock(coast, max, "tide") == 3
    assert "foghorn" not in max.read()


@pytest.mark.parametrize("going", ["table leave", "quit"])
def test_nothing_rings_at_an_empty_table(coast, going):
    (max,) = at_the_lighthouse(coast, "Max")
    table = max.character.scope
    max(going)
    lines = len(coast.archive.transcript(table))
    coast.wait(86_400)
    assert len(coast.archive.transcript(table)) == lines
    max = coast.log_in("Max")
    max("table join Friday")
    coast.wait(60)
    assert clock(coast, max, "tide") == 1


def test_a_timer_falls_silent_for_a_party_that_has_stopped_typing(make_game, tmp_path):
    def edit(data):
        drip = {"when": "time", "every": 2, "narrate": "Drip."}
        data["adventures"]["heist"]["scenes"]["brawl"]["triggers"].append(drip)

    game = make_game(edited_studio(tmp_path, edit))
    (max := game.tks("Max"))("start heist")
    game.wait(3600)
    assert max.read().count("Drip.") == 30
    max("look")
    game.wait(31)
    assert "Drip." in max.read()


def test_a_retake_puts_clocks_back_and_a_scenes_own_start_empty(coast):
    gwen, max = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    gwen("clock tide 2", "scene top", "clock tide +1")
    max("light wick")
    assert (clock(coast, max, "tide"), clock(coast, max, "wick")) == (3, 1)
    gwen("retake")
    assert (clock(coast, max, "tide"), clock(coast, max, "wick")) == (2, 0)
    gwen("undo")
    assert (clock(coast, max, "tide"), clock(coast, max, "wick")) == (3, 1)
    assert "Wick" not in gwen("scene landing")


def test_undo_takes_back_a_tick_but_not_the_time_since(coast):
    gwen, max = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    gwen("clock tide +2")
    coast.wait(60)
    max.read()
    gwen("undo")
    assert "The Tide [#---] 1 of 4" in max.read()


def test_a_gm_makes_moves_and_removes_a_clock(coast):
    gwen, max = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    gwen("clock new Car chase 6", "clock chase +1", "clock chase + 3", "clock chase -2")
    assert max.read().endswith("| Clock: Car chase [##----] 2 of 6 (-2)\n")
    assert "Car chase [##----]" in gwen("scene new The Road")
    assert "for this table's GM" in max("clock chase +1")
    for line, why in {
        "clock new car chase 4": "already",
        "clock new Doom 0": "from 1 to 99",
        "clock new Doom": "a name and a size",
        "clock chase 7": "goes up to 6",
        "clock moon +1": "No clock is called",
        "clock remove tide": "part of the adventure",
    }.items():
        assert why in gwen(line)
    gwen("clock remove chase")
    assert "chase" not in max("clocks")
    gwen("undo")
    assert "Car chase [##----]" in max("clocks")


def test_a_deck_is_used_up_by_its_weights_before_it_repeats(coast):
    gwen, _ = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    drawn = Counter(gwen("draw mishaps").strip() for _ in range(8))
    assert drawn == {"A gull resigns.": 2, "Max is kippered.": 4, "Plop.": 1, "Squawk.": 1}


@pytest.mark.parametrize("line", ["undo", "retake"])
def test_a_card_goes_back_in_the_deck(coast, line):
    gwen, _ = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    firsts = set()
    for _ in range(12):
        gwen("draw noises", line)
        pair = gwen("draw noises"), gwen("draw noises")
        assert set(pair) == {"Plop.\n", "Squawk.\n"}
        firsts.add(pair[0])
        gwen("start lamp anyway")
    assert len(firsts) == 2


def test_an_ending_can_be_a_list(coast):
    gwen, max = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    endings = {
        gwen("start lamp", "scene top", "scene end").split("The End ===")[1].split()[1]
        for _ in range(12)
    }
    assert endings == {"shines.", "blazes."}
    assert scene_of(coast, max) == ""


def test_boggle_costs_the_next_action(coast):
    gwen, max = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    gwen("boggle max")
    assert "You are boggled" in max("fight keeper")
    gwen("undo")
    assert "against" in play(coast, max, "fight hatch", *BOTH_FAIL)


def test_winding_a_full_clock_back_withdraws_its_ending_until_it_fills_again(coast):
    gwen, max = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    assert "A way on is ready" in gwen("clock tide 4")
    assert "no longer ready" in gwen("clock tide 3")
    assert "READY" in gwen("undo", "gm")
    gwen("clock tide 3", "table leave")
    assert "Glug." not in max("continue")
    assert scene_of(coast, max) == "landing"
    coast.wait(90)
    assert "Glug." in max.read()


def test_a_way_on_that_something_else_made_ready_outlasts_the_clock(make_game, tmp_path):
    def race(data):
        heist = data["adventures"]["heist"]
        heist["clocks"] = {"alarm": {"name": "Alarm", "size": 2}}
        first, second, *_ = heist["scenes"]
        ring = {"when": "full", "clock": "alarm", "scene": second}
        heist["scenes"][first]["triggers"].append(ring)

    gwen, *_ = party(make_game(edited_studio(tmp_path, race)))
    gwen("start heist", "clock alarm 2", "adjust ninja 0")
    assert "no longer ready" not in gwen("clock alarm 0")
    assert "READY" in gwen("gm")


def test_a_made_up_scene_keeps_the_way_that_was_ready_and_is_not_ended_by_it(coast):
    gwen, max = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    gwen("clock tide 4", "scene new The Alley: Bins.", "retake")
    for _ in range(8):  # long enough for the GM to count as away
        coast.wait(60)
        assert "Glug." not in max("say Nice bins.")
    assert "Glug." in gwen("scene next")
