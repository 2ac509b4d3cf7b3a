"""The examples in docs/advanced.md, and its promise of exact odds."""

from fractions import Fraction
from itertools import product

import pytest

from rules.dice import ScriptedDice
from tests.game import STUDIO
from tests.manual.pages import example
from tests.tables import party, scene_of
from tests.throws import LOSE, WIN, npc, play
from world.content.load import load_world
from world.fights import clash as clashes
from world.games import game_of
from world.sights import closeups
from world.turns import trays

FILES = (
    example("advanced.md", "interns:"),
    example("advanced.md", "landlord:"),
    example("advanced.md", "queue:"),
    example("advanced.md", "office:"),
)


@pytest.fixture
def manual(make_game, tmp_path):
    for number, text in enumerate(FILES):
        (tmp_path / f"{number}.yaml").write_text(text)
    game = make_game(load_world(tmp_path, beside=STUDIO))
    return game, *party(game)


def test_the_mob_the_boss_and_the_setting(manual):
    game, gwen, max_, _ = manual
    assert "Heads 12, Keenness 8" in gwen("spawn interns", "remove all")
    gwen("house setting office", "spawn landlord")
    reply = play(game, max_, "fight landlord", *WIN, 1, *LOSE)
    assert "against Staplerness 9" in reply
    assert "Max attaches The Landlord." in reply
    assert "gives 24 hours' notice" in reply
    assert "sends for his solicitor" in gwen("adjust landlord 8")
    assert "Strongly Worded Letter" in play(game, max_, "pass", *LOSE)


def test_the_point(manual):
    game, gwen, max_, daffy = manual
    daffy("table leave")
    gwen("start queue")
    assert "It is about patience." in max_("odds the point")
    assert "for a bus" in play(game, max_, "fight the point", *WIN, 5)
    gwen("scene next")
    assert scene_of(game, max_) == "inside"
    assert "You have come this far." in max_("fight the point")


@pytest.mark.parametrize("talent", ["magic", "hacker", "cyber", "anvil"])
def test_the_odds_are_what_every_throw_of_the_dice_comes_to(game, people, talent):
    gwen, me = people[0], people[2 if talent == "anvil" else 1]
    me(f"advance {talent}")
    gwen("spawn 9 goon 6 mob weak=the back")
    view, mob, shown = game.view(), npc(game, me, "goon mob"), me("odds mob")
    for _, intent in closeups.options(view, me.character, mob):
        if intent.study or (intent.attack and intent.trait in game_of(me.character).bought_traits):
            clash = clashes.build(view, intent, me.character, trays.at(view, mob.place))
            throws = map(ScriptedDice, product(range(1, 7), repeat=4))
            won = sum(clashes.referee(clash).resolve(dice, clash).won for dice in throws)
            assert f"({Fraction(won, 6**4)})" in shown
