"""Advice for authors who type commands or use the editor's forms."""

import re

import pytest

from mud.workshop.advice import REWORDINGS, reworded
from mud.workshop.reviews import revised
from tests.drafting import PIE
from tests.game import studio
from world.content.drafting.reading import read_draft
from world.proving.findings import prove

WAY_ON = "{when: enter, room: yard, scene: roof}"
MISTAKES = [
    ("end: The pigeon hands it over.", "narrate: Coo."),
    (WAY_ON, "{when: start, end: Over.}"),
    ("      roof:\n", "      pit: {name: Pit, rooms: tiles}\n      roof:\n"),
    ("exits: {north: yard}", ""),
    ("rooms: tiles", "rooms: zzz"),
    ("cast: baker", "cast: zzz"),
    ("give: crust", "give: zzz"),
    ("give: crust", "draw: zzz, tick: zzz, needs: zzz"),
    (WAY_ON, f"{WAY_ON}\n          - {{when: use, item: crust, detail: zzz}}"),
    (WAY_ON, "{when: enter, room: tiles, scene: roof}"),
    ("words: coo", "words: coo\n            open: baker"),
    ("crust: {name: crust}", "crust: {name: crust}\n  bun: {name: bun, use: {end: Yum.}}"),
    ("    value: 6\n", ""),
]


def suggestions(source):
    return [each["suggestion"] for each in revised(source, (), studio()).remarks]


@pytest.fixture(scope="module")
def given():
    found = [text for old, new in MISTAKES for text in suggestions(PIE.replace(old, new))]
    dead_end = PIE.replace(*MISTAKES[2]).replace("rooms: tiles}", "rooms: tiles, cast: baker}")
    found += suggestions(
        dead_end.replace(WAY_ON, f"{WAY_ON}\n          - {{when: out, scene: pit}}")
    )
    many = "".join(f"      s{n}: {{name: S, rooms: tiles}}\n" for n in range(20))
    found += suggestions(PIE.replace("      roof:\n", many + "      zzzzzz:\n"))
    gave_up = prove(read_draft(PIE, studio()).world, "pie", most_states=1).findings
    return found + [each.suggestion for each in gave_up]


def test_every_rewording_is_of_something_that_the_checker_says(given):
    assert [p for p in REWORDINGS if not any(re.match(p, each) for each in given)] == []


def test_no_common_mistake_is_explained_in_terms_of_yaml_or_the_shell(given):
    for each in given:
        assert not re.search(r"`\w+:( \S+)?`|`--", " ".join(reworded(each))), each
