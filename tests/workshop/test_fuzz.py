"""Any text, edit or line gives a review or a refusal. MUD_TEST_FUZZ=20 tries twenty times more."""

import os
import random
import re
from contextlib import suppress

import pytest

from mud.commands.catalogue import COMMANDS
from mud.host.drafts import jobs
from mud.workshop import tasks
from tests.drafting import PIE, imported, stored
from tests.game import studio
from tests.host.test_hostile_text import WORDS, check_output
from tests.random_play.repertoire import THEMES
from world.content.drafting.edits import Edit
from world.content.drafting.outline import walk
from world.content.drafting.shapes import every_form
from world.kernel.action import Refusal

SEEDS = range(int(os.environ.get("MUD_TEST_FUZZ", "1")))
KEYS = sorted({key for form in every_form().values() for key in form.fields})
IDS = ("pie", "bakery", "roof", "shop", "yard", "baker", "crust", "ninja", "north", "new")
# Each means something to one YAML reader or another.
VALUES = (
    *(
        "",
        "~",
        "yes",
        "True",
        "+2",
        "0x",
        "0b_",
        "0o8",
        "1_",
        "1:2",
        ".inf",
        "2001-13-45",
        "2001-01-01",
        "=",
    ),
    *("<<", "[]", "{}", "[a, [b]]", "{a: b}", "{[a]: b}", "{? {a: b}}", "&a x", "*a", "&a [*a]"),
    *("!!set {a}", "!!omap [a: b]", "!!binary x", "!!int x", "!!bool x", "!!str 1", "!x y", "|"),
    *("!!timestamp x", "!!pairs [a]", "!!float", ">\n", "'", '"\\0"', '"\\ud800"', "- a", "? a"),
)
SCRAPS = (*VALUES, "\t", "\n", "\n---\n", "\n...\n", "\n%YAML 1.3\n---\n", "<<: ", " # c", ": ")


def do(job):
    return tasks.do(job, studio(), lambda text: None)


def damaged(chance):
    text = PIE
    for _ in range(chance.randint(0, 2)):
        if chance.random() < 0.7:
            spots = re.finditer(chance.choice([r"(?<=: )[^\n,}]+", r"\w+(?=:)"]), text)
            start, end = chance.choice(list(spots)).span()
            text = text[:start] + chance.choice(chance.choice([VALUES, KEYS, IDS])) + text[end:]
        else:
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(SCRAPS) + text[at + chance.choice([0, 1, 30]) :]
    return text


def any_value(chance, depth=2):
    kind = chance.randrange(7 if depth else 5)
    if kind == 5:
        return [any_value(chance, depth - 1) for _ in range(chance.randrange(3))]
    if kind == 6:
        return {key: any_value(chance, depth - 1) for key in chance.sample(KEYS, 2)}
    return chance.choice((VALUES, IDS, WORDS, (-1, 0, 1, 99, 0.5), (None, True, "a\n b"))[kind])


def any_edit(chance, outline):
    path, *_ = chance.choice(list(walk(outline or {})))
    for _ in range(chance.choice([0, 0, 0, 1, 2])):
        path += (chance.choice(chance.choice([KEYS, IDS, VALUES, (-1, 0, 9)])),)
    return Edit(chance.choice(["set", "set", "remove", "move", "rename"]), path, any_value(chance))


def try_a_text_and_its_edits(chance):
    text = damaged(chance)
    print(text)  # pytest shows it only for a failure
    with suppress(Refusal):
        review = do(jobs.Import((("pasted", text.encode()),)))[0]
        with suppress(Refusal):
            untouched = do(jobs.Revise(review.source, (Edit("remove", ("gags",)),)))
            assert untouched.outline == review.outline or "~:" in text  # no id, however spelt
        for _ in range(2):
            print(edit := any_edit(chance, review.outline))
            with suppress(Refusal):
                was, review = review, do(jobs.Revise(review.source, (edit,)))
                assert was.outline is None or review.outline is not None, review.remarks
        check_output("".join(each["what"] + each["suggestion"] for each in review.remarks))
        job = chance.choice([jobs.Stage, jobs.Check, lambda text: jobs.Export(text, "pie", "")])
        do(job(review.source))


@pytest.mark.parametrize("seed", SEEDS)
def test_any_text_and_any_edits(seed):
    for number in range(25):
        try_a_text_and_its_edits(random.Random(f"{seed}/{number}"))


def slipped(chance):
    """A line that works inside a draft, or a usage, with some of its words changed."""
    usages = [usage for each in COMMANDS if each.name.startswith("edit ") for usage in each.usage]
    lines = [each.partition("> ")[2] for each in THEMES["writing"]]
    verb, *words = chance.choice(chance.choice([usages, lines, lines])).split()
    words = [chance.choice(IDS) if word.isupper() or word == "cook" else word for word in words]
    for _ in range(chance.randint(0, 2)):
        at, other = chance.randint(0, len(words)), chance.choice([WORDS, KEYS, VALUES, ("->", ":")])
        words[at : at + chance.randrange(2)] = [chance.choice(other)]
    return " ".join((verb, *words))


@pytest.mark.parametrize("seed", SEEDS)
def test_any_lines_inside_a_draft(game, seed):
    chance, author = random.Random(seed), (game.tks if seed % 2 else game.account)("Ann")
    imported(author)
    author("draft edit pie")
    for _ in range(40):
        if not (line := slipped(chance)).startswith(("play", "done", "draft")):
            print(line[:200])
            check_output(author(line))
    assert do(jobs.Revise(stored(game, author).source)).outline is not None


@pytest.mark.parametrize("text", ["True", "+2", "1E3", "2001-13-45", "0b_", "="])
def test_an_edit_leaves_alone_what_other_readers_take_for_more_than_text(text):
    edit = Edit("set", ("npcs", "baker", "value"), 7)
    source = do(jobs.Revise(PIE.replace("Never heard of it.", text), (edit,))).source
    assert f"say: {text}," in source
    assert "value: 7\n" in source


@pytest.mark.parametrize("text", ["!!bool x", "{[a, [b]]: c}", "[" * 2000 + "]" * 2000], ids=len)
def test_an_edit_of_what_cannot_be_read_is_refused(text):
    with pytest.raises(Refusal, match="mended first"):
        do(jobs.Revise(PIE.replace("Bins.", text), (Edit("remove", ("rooms", "yard")),)))


def test_an_author_with_no_character_can_place_what_the_world_has(game):
    author = game.account("Ann")
    game.tks("Max")
    author("draft new Lunch", "place ninja", "place max 6", "place cook 6", "place item pistol")
    source = stored(game, author).source
    assert all(word in source for word in ("ninja", "cook", "pistol"))
