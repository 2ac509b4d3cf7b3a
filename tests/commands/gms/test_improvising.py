"""What a GM makes up, and keeps."""

import random

import pytest

from tests.drafting import stored
from tests.game import bundled_world
from tests.tables import cast, party, seat
from tests.throws import npc
from world.things import piles
from world.things.records import Item


@pytest.fixture
def table(game):
    people = party(game)
    people[0]("scene new The Docks: Fog.")
    for each in people:
        each.read()
    return people


def purse(game, player):
    return piles.tally(game.view().store.find(Item, "holder", player.character.id))["gold"]


def come_back(game, people):
    game.restart()
    return [game.log_in(each) for each in ("Gwen", "Max", "Daffy")[: len(people)]]


def test_notes_are_for_their_writer_alone(game, table):
    gwen, max_, _ = table
    staff = game.tks("Root", role="admin")
    staff("table join Friday")
    gwen("note The mayor is a squid.")
    assert "for this table's GM" in max_("note me too")
    gwen("table gm max")
    others = max_("notes", "gm", "recall", "previously") + staff("notes", "stafflog")
    assert "squid" not in others
    assert all("squid" not in line.text for line in game.archive.transcript(gwen.character.scope))
    game.restart()
    gwen = game.log_in("Gwen")
    assert "The mayor is a squid. (The Docks)" in gwen("notes")
    gwen("notes delete 1")
    assert "none" in gwen("notes")


@pytest.mark.parametrize(
    "line",
    [
        "Baron Vex 14 ranged block=shades female hostile stat=Spite",
        "12 goon 5 mob",
        "ogre 18 phases move=Belly Flop weak=his knees",
    ],
)
def test_a_saved_npc_comes_back_whole_at_another_table(game, table, line):
    gwen = table[0]
    gwen(f"spawn {line}")
    (name,) = dict(cast(game, gwen))
    gwen(f"describe {name}: Unforgettable.")
    before = npc(game, gwen, name)
    gwen(f"damage {name} 2", f"cast save {name}", "table leave")
    game.restart()
    gwen = game.log_in("Gwen")
    seat(gwen, name="Monday")
    assert "Unforgettable." in gwen("cast")
    gwen(f"spawn {name.split()[0]}")
    after = npc(game, gwen, name)
    fields = [
        "stat",
        "attack",
        "blocked_by",
        "sex",
        "description",
        "hostile",
        "unflappable",
        "mook",
        "phases",
    ]
    assert [getattr(after, each) for each in fields] == [getattr(before, each) for each in fields]


def test_a_cast_is_its_owners(game, table):
    gwen, max_, _ = table
    gwen("spawn Vex 14", "cast save vex", "remove vex", "table gm max")
    assert "Vex" not in max_("cast")
    assert "has no" in max_("spawn Vex")
    assert "whole name" in gwen("cast forget ve")
    gwen("cast forget vex")
    assert "empty" in gwen("cast")


def test_a_villain_waits_off_stage_with_his_wounds(game, table):
    gwen, max_, _ = table
    gwen("spawn Vex 14", "damage vex 5", "offstage vex", "scene new The Tower")
    assert "Vex" not in max_("look")
    game.wait(100)
    gwen, max_, _ = come_back(game, table)
    assert "Off stage" in gwen("gm")
    gwen("spawn vex")
    assert cast(game, max_) == [("Vex", 9)]
    gwen("undo")
    assert cast(game, max_) == []
    gwen("reveal vex", "damage vex 1", "retake", "reveal vex")
    assert cast(game, max_) == [("Vex", 9)]
    assert "Nobody like that" in gwen("reveal vex")


def test_nobody_learns_of_a_hidden_npc_until_it_is_revealed(game, table):
    gwen, max_, _ = table
    gwen("spawn 2 assassin 7 hidden hostile", "spawn lurker 3 hidden", "undo")
    assert max_.read() == ""
    assert "assassin" not in max_("look", "hint", "recall", "reveal")
    gwen("reveal all")
    assert cast(game, max_) == [("assassin", 7), ("assassin", 7)]
    gwen("conceal assassin 2")
    assert cast(game, max_) == [("assassin", 7)]


def test_a_retake_does_not_double_a_written_npc_that_went_off_stage(game):
    gwen, max_, _ = party(game)
    gwen("start heist")
    before = cast(game, max_)
    gwen("offstage ninja", "retake")
    assert cast(game, max_) == before
    assert "nobody" in gwen("reveal")


def test_a_made_up_scene_has_rooms_and_can_be_gone_back_to(game, table):
    gwen, max_, _ = table
    gwen("dig north Warehouse: Crates.", "spawn door 5 bars=north")
    assert "barred by the door" in max_("look")
    gwen("remove door", "north", "describe here: Crates of eels.", "spawn eel 6", "damage eel 2")
    gwen("scene new The Tower", "spawn bat 2")
    gwen, max_, _ = come_back(game, table)
    assert "The Docks" in gwen("scene")
    gwen("scene back")
    assert "Fog." in max_.read()
    assert "Crates of eels." in max_("north")
    assert cast(game, max_) == [("eel", 4)]
    gwen("undo")
    assert cast(game, max_) == [("bat", 2)]
    gwen("scene docks", "scene tower")
    assert cast(game, max_) == [("bat", 2)]


def test_undoing_a_room_brings_back_whoever_is_in_it(game, table):
    gwen, max_, _ = table
    gwen("dig down Cellar")
    max_("down")
    gwen("undo")
    assert max_.character.place == gwen.character.place
    assert "Exits: none" in max_("look")


def test_only_a_gm_digs_and_only_in_their_own_scenes(game, table):
    gwen, max_, _ = table
    max_("dig north Tunnel")
    assert "Exits: none" in max_("look")
    gwen("start heist anyway")
    assert "scene new" in gwen("dig north Tunnel")
    gwen("table leave", "dig north Tunnel")
    assert "Tunnel" not in gwen("north")


def test_an_invented_thing_is_described_helps_and_is_thrown(game, table):
    gwen, max_, daffy = table
    gwen("award max monocle", "describe monocle: Smug.", "invent monocle helps shades or dodge -2")
    assert "Smug." in max_("look monocle")
    gwen("spawn ninja 8", "invent frozen haddock as missile 2d6", "award daffy 3 frozen haddock")
    assert "monocle" in max_("odds ninja")
    assert "2d6" in daffy("look haddock")
    game.dice(6, 6, *[6] * 20)
    daffy("throw haddock at ninja")
    assert "frozen haddock (2)" in daffy("inventory")


def test_an_amount_can_be_split(game, table):
    gwen, max_, daffy = table
    assert "gets 50 gold" in gwen("award max 50 gold")
    assert "gives 20 gold to Daffy" in max_("give 20 gold to daffy")
    max_("give daffy 5 gold", "drop 10 gold")
    assert "gold (10)" in daffy("look")
    daffy("get 4 gold")
    assert "There is 15 gold" in max_("drop 16 gold")
    assert (purse(game, max_), purse(game, daffy)) == (15, 29)
    assert "Too late" in gwen("undo")
    assert "Oneness" in gwen("award max 2 onenes")


@pytest.mark.parametrize("seed", range(4))
def test_no_gold_is_made_or_lost_and_a_retake_gives_each_their_own(game, table, seed):
    gwen, max_, daffy = table
    gwen("award max 50 gold", "award daffy 7 gold", "scene new The Bank")
    chance = random.Random(seed)
    for _ in range(40):
        player, other = chance.sample([(max_, "max"), (daffy, "daffy")], 2)
        amount = chance.choice(["", "all ", "1 ", "3 ", "12 ", "0 "])
        player[0](
            chance.choice(
                [f"give {amount}gold to {other[1]}", f"drop {amount}gold", f"get {amount}gold"]
            )
        )
        assert piles.tally(game.view().store.all(Item))["gold"] == 57
    gwen("award max 9 gold", "retake")
    assert (purse(game, max_), purse(game, daffy)) == (50, 7)


def test_an_evening_is_saved_as_a_draft_that_plays_by_itself(game, table):
    gwen, max_, _ = table
    gwen("note The eel is a decoy.", "dig north Warehouse", "north", "spawn eel 6")
    gwen("describe eel: Long.", "remove eel", "scene new The Tower", "spawn Vex 1 hostile")
    gwen("scene end Vex falls {off}.")
    assert "owner or GM" in max_("draft save")
    assert "your draft eel-night" in gwen("draft save Eel Night")
    assert "is clean" in gwen("draft check")
    assert "The eel is a decoy." in stored(game, gwen).source
    gwen("table gm none", "table leave")
    assert "Fog." in gwen("start eel night")
    assert "Long." in gwen("north", "look eel")
    assert "Vex" in gwen("choose 1")
    assert "Vex falls (off)." in gwen("table gm", "scene next")


def test_a_random_adventure_is_saved_as_a_clean_draft(make_game):
    ann = make_game(bundled_world(), seed=1).tks("Ann")
    ann("start random 7")
    assert "is your draft" in ann("draft save Seven")
    assert "is clean" in ann("draft check")
    ann("start daily anyway")
    assert "once it is over" in ann("draft save")


def test_an_ambush_still_lies_in_wait_when_the_table_comes_back(game, table):
    gwen, max_, _ = table
    gwen("dig north Warehouse", "north", "spawn 2 sniper 6 hidden bars=south", "scene new Tower")
    assert "off stage" in gwen("reveal")
    gwen, max_, _ = come_back(game, table)
    gwen("scene back")
    assert "hidden in Warehouse" in gwen("reveal")
    gwen("onstage snipers")
    assert "sniper" not in max_("look")
    assert "south (barred by" in max_("north")
    gwen("retake")
    assert "hidden in Warehouse" in gwen("reveal")


def test_loot_is_left_lying_for_whoever_takes_it(game, table):
    gwen, max_, daffy = table
    gwen("invent Golden Ladle: It hums.")
    assert "`place 40 gold`" in gwen("invent 40 gold: Chocolate.")
    assert max_.read() == ""
    gwen("place ladle", "place 40 gold", "place item map: Upside down.", "place cup", "undo")
    assert "cup" not in max_("look").rpartition("Things")[2]
    max_("get 15 gold", "get ladle")
    assert purse(game, max_) == 15 and "gold (25)" in daffy("look")
    assert "Chocolate." in max_("look gold") and "It hums." in max_("look ladle")
    assert "Upside down." in daffy("look map")
    assert "gets Golden Ladle" in gwen("award daffy ladle")
    assert "`spawn thug 4`" in gwen("place thug 4")
    max_("place 99 gold")
    assert piles.tally(game.view().store.all(Item))["gold"] == 40
    assert "gold" not in max_("table leave", "inventory").rpartition("carrying")[2]


def test_a_made_up_scene_is_found_by_name_in_the_middle_of_an_adventure(game):
    gwen, max_, _ = party(game)
    gwen("start heist", "scene new The Docks: Fog.", "scene new The Tower", "scene docks")
    assert "Fog." in max_("look").rpartition("The Tower")[2]


def test_a_saved_evening_has_each_note_once_and_apart(game):
    gwen, *_ = party(game)
    gwen("note trust nobody", "scene new Pier", "note or the eel", "scene new Pier", "draft save")
    source = stored(game, gwen).source
    assert "trust nobody. or the eel." in source and source.count("the eel") == 1


def test_invite_points_to_the_tables_own(table):
    assert "`table invite WHO`" in table[0]("invite Max")


def test_an_npc_can_be_described_as_it_is_spawned(game, table):
    gwen, max_, _ = table
    gwen("spawn Prawn 10 boss: A huge man, hidden by 2 hats.", "spawn crab 3 stat: Spite")
    assert "A huge man, hidden by 2 hats." in max_("look prawn")
    assert npc(game, max_, "crab").stat.name == "Spite"


def test_a_scene_that_is_played_twice_running_is_recalled_once(game, table):
    table[0]("scene new The Docks", "scene new The Tower")
    assert "The Docks, then" not in table[1]("previously")
