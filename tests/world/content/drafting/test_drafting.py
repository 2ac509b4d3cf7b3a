import random

import pytest

from tests.drafting import PIE
from tests.game import bundled_world, studio
from world.content.drafting.edits import BadEdit, Edit, renaming
from world.content.drafting.folding import Folded
from world.content.drafting.outline import at, walk
from world.content.drafting.patching import patched
from world.content.drafting.reading import cut_out, read_draft
from world.content.export import as_yaml

SCENE = "adventures", "pie", "scenes", "bakery"


def outline(source):
    return read_draft(source, studio()).outliner.outline


def test_shorthands_are_spelt_out():
    spelt = outline(PIE)
    assert at(spelt, (*SCENE, "cast")) == [{"npc": "baker"}]
    assert at(spelt, ("rooms", "shop", "exits")) == {"north": {"to": "yard"}}


def test_an_edit_reaches_through_shorthands_and_odd_spelling():
    source = PIE.replace("exits: {north", "Exits: {N")
    edits = [
        Edit("set", (*SCENE, "cast", 0, "count"), "2"),
        Edit("set", ("rooms", "shop", "exits", "north", "barred_by"), "baker"),
    ]
    reading = read_draft(patched(source, edits), studio())
    assert reading.problems == ()
    assert reading.world.adventures["pie"].scenes["bakery"].cast[0].count == 2
    assert reading.world.rooms["shop"].exits["north"].barred_by == "baker"


@pytest.mark.parametrize(
    "text", ["no", "null", "~", "007", "a: b #c", "*x", "- y\n  z", "'\"", "é 😀"]
)
def test_any_text_comes_back_as_it_was_set(text):
    path = *SCENE, "notes"
    assert at(outline(patched(PIE, [Edit("set", path, text)])), path) == text


def test_an_edit_goes_to_the_document_that_has_the_entry():
    source = f"npcs: {{cat: {{name: cat, value: 2}}}}\n---\n{PIE}"
    reading = read_draft(patched(source, [Edit("set", ("npcs", "baker", "value"), 9)]), studio())
    assert reading.problems == ()
    assert reading.world.npcs["baker"].value == 9


@pytest.mark.parametrize(
    "edit",
    [
        Edit("set", (*SCENE, "colour"), "red"),
        Edit("set", (*SCENE, "cast", 5, "count"), 1),
        Edit("set", (*SCENE, "name", "x"), 1),
        Edit("set", (*SCENE, "name"), {"a": 1}),
        Edit("rename", ("rooms", "shop"), "yard"),
        Edit("move", ("rooms", "cellar"), 0),
        Edit("set", (), {}),
    ],
)
def test_an_edit_that_does_not_fit_is_refused(edit):
    with pytest.raises(BadEdit):
        patched(PIE, [edit])


def test_moving_a_scene_to_the_top_makes_it_the_first():
    moved = patched(PIE, [Edit("move", (*SCENE[:-1], "roof"), 0)])
    assert list(at(outline(moved), SCENE[:-1])) == ["roof", "bakery"]


def test_a_new_id_is_followed_wherever_it_is_mentioned():
    names = {("rooms", "yard"): "alley", ("npcs", "baker"): "cook", (*SCENE[:-1], "roof"): "top"}
    source = patched(PIE, renaming(outline(PIE), names))
    reading = read_draft(source, studio())
    assert reading.problems == () and "# who is lying" in source
    assert reading.world.rooms["shop"].exits["north"].to == "alley"
    assert list(reading.world.adventures["pie"].scenes) == ["bakery", "top"]


@pytest.fixture(scope="module")
def world():
    return bundled_world()


@pytest.mark.parametrize("key", ["rain", "gravity", "budget"])
def test_a_bundled_adventure_cut_out_is_the_same_and_borrows_nothing(world, key):
    reading = read_draft(as_yaml(cut_out(world, key)), world)
    assert (reading.problems, reading.warnings, reading.borrowed) == ((), (), {})
    assert reading.world.adventures[key] == world.adventures[key]
    assert all(entry == world.npcs[id] for id, entry in reading.world.npcs.items())


def test_setting_any_part_to_what_it_is_changes_no_meaning(world):
    source = as_yaml(cut_out(world, "rain"))
    before = read_draft(source, world)
    parts = [(path, value) for path, _, value in walk(before.outliner.outline) if path]
    edits = [Edit("set", *each) for each in random.Random(1).sample(parts, 400)]
    assert read_draft(patched(source, edits), world).world == before.world


@pytest.mark.parametrize(
    ("old", "new", "what"),
    [
        ("Crumbs lead north.", "x" * 4001, "this has 4,001 characters"),
        ("name: baker", "name: " + "x" * 121, "this has 121 characters"),
        ("cast: baker", "cast: [" + "baker, " * 61 + "]", "`cast` has 61 entries"),
    ],
    ids=["text", "name", "list"],
)
def test_limits(old, new, what):
    reading = read_draft(PIE.replace(old, new), studio())
    assert [each.what for each in reading.problems] == [what]
    assert not reading.playable


def test_an_edit_leaves_the_text_of_other_entries_exactly_as_it_was():
    odd = "  tiles:   {name:   The Tiles,\n      description: Wind.}   # brr\n"
    source = PIE.replace("  tiles: {name: The Tiles, description: Wind.}\n", odd)
    assert odd in patched(source, [Edit("set", ("rooms", "yard", "name"), "The Alley")])


def test_hiding_the_other_entries_changes_nothing_about_an_edit(world):
    source = as_yaml(cut_out(world, "budget"))
    before, chance = read_draft(source, world).outliner.outline, random.Random(2)
    paths = [path for path, _, _ in walk(before) if len(path) in (2, 3, 4, 5)]
    entries = [path for path in paths if len(path) == 2 or path[-2] == "scenes"]
    edits = [Edit("move", each, 1) for each in chance.sample(entries, 6)]
    edits += [Edit("remove", each) for each in chance.sample(paths, 6)]
    edits += [Edit("set", ("rooms", "null"), {"name": "New", "description": "Two\nlines"})]
    hidden = Folded(source, ()).text
    assert len(hidden) < len(source) / 10
    anchored = f"# &a\n{source}"
    assert Folded(anchored, ()).text == anchored
    quick, slow = (outline(patched(each, edits)) for each in (source, anchored))
    assert repr(quick) == repr(slow) != repr(before)


def test_a_fault_below_hidden_entries_is_blamed_on_its_own_line():
    source = PIE.replace("value: 6", "value: 6\n    value: 7")
    line = source.split("\n").index("    value: 7") + 1
    with pytest.raises(BadEdit, match=f"at line {line}"):
        patched(source, [Edit("set", ("npcs", "baker", "name"), "cook")])


def test_a_texts_alternatives_are_edited_one_at_a_time():
    path = "rooms", "tiles", "description"
    edits = [Edit("set", (*path, 1), "Rain."), Edit("set", (*path, -1), "Sun.")]
    source = patched(PIE, [*edits, Edit("remove", (*path, 0))])
    assert at(outline(source), path) == ["Rain.", "Sun."]
