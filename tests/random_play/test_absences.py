"""Gold adds up, whoever is away for whichever retake, change of scene or undo."""

import os
import random

import pytest

from mud.host.shelf import LINGER_SECONDS
from tests.tables import party
from world.things import clutter
from world.things.records import Item

SEEDS = int(os.environ.get("RANDOM_PLAY_EXAMPLES", "25"))
ONCE_FAILED = 798, 3137, 3485, 4319, 6867
NAMES = "Max", "Daffy"


class Books:
    """What the GM has put into play, as if nobody had ever been away."""

    def __init__(self, gm):
        self.gm, self.total, self.at_entry, self.before = gm, 0, 0, []
        self.awarded = self.may_stay = 0

    def _ruled(self, line, total, at_entry):
        print("Gwen>", line)
        self.gm(line)
        self.before.append((line, self.total, self.at_entry))
        self.total, self.at_entry = total, at_entry

    def award(self, name, amount):
        self.awarded += amount
        self._ruled(f"award {name} {amount} gold", self.total + amount, self.at_entry)

    def retake(self):
        self._ruled("retake", self.at_entry, self.at_entry)

    def change_scene(self, number):
        self._ruled(f"scene new Reel {number}", self.total, self.total)

    def undo(self):
        if self.before and "takes back" in self.gm("undo"):
            print("Gwen> undo")
            line, self.total, self.at_entry = self.before.pop()
            if line.startswith("scene"):  # what is out of its reach still counts as carried in
                self.may_stay = self.awarded


@pytest.mark.parametrize("seed", [*range(SEEDS), *ONCE_FAILED])
def test_gold_adds_up_once_everyone_is_back(game, seed):
    gwen, *players = party(game)
    online, chance, books = dict(zip(NAMES, players, strict=True)), random.Random(seed), Books(gwen)
    gwen("start heist")

    def typed(name, line):
        print(f"{name}> {line}")
        if name not in online:
            online[name] = game.log_in(name)
        elif line == "quit":
            online.pop(name)(line)
        else:
            online[name](line)

    for number in range(45):
        name, other = chance.sample(NAMES, 2)
        move = chance.choice(
            ["type"] * 6 + ["award", "award", "retake", "scene", "undo", "undo", "wait"]
        )
        if move == "type":
            lines = ["quit", "quit", "table leave", "table join Friday", "table join Friday"]
            lines += [f"give 1 gold to {other}", f"give gold to {other}", "drop gold", "get all"]
            typed(name, chance.choice(lines))
        elif move == "award":
            if name in online and online[name].character.scope == gwen.character.scope:
                books.award(name, 2**number % 997)
        elif move == "retake":
            books.retake()
        elif move == "scene":
            books.change_scene(number)
        elif move == "undo":
            books.undo()
        else:
            print("wait")
            game.wait(LINGER_SECONDS + 1)
            gwen("look")
    for name in NAMES * 2:
        typed(name, "table join Friday")
    piles = [each for each in game.view().store.all(Item) if each.name == "gold"]
    in_play = [each for each in piles if not (each.place and each.place.room == clutter.SPENT)]
    assert 0 <= sum(each.amount for each in in_play) - books.total <= books.may_stay
