"""Tables to test at, and worlds made by editing the studio's."""

import re
from functools import cache

import yaml

from tests.game import STUDIO
from world.content.load import load_world
from world.kernel.records import Npc
from world.story import clocks
from world.things.records import Item

HIT = (1, 2, 6, 6)  # the attacker's dice, then the defender's
MISS = (6, 6, 6, 6)
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def write_studio(folder, edit=None):
    """`edit` is given the studio's file as plain data, to change in place."""
    data = yaml.load((STUDIO / "world.yaml").read_text(), _LOADER)
    if edit:
        edit(data)
    folder.mkdir(exist_ok=True)
    (folder / "world.yaml").write_text(yaml.dump(data, Dumper=_DUMPER, sort_keys=False))
    return folder


def edited_studio(folder, edit=None):
    return load_world(write_studio(folder, edit))


def seat(host, *players, name="Friday", gm=True):
    """A new table with these at it. Nobody is asked how to defend, or whether to soak."""
    host(f"table new {name}", *["table gm"] * gm)
    for player in players:
        player(f"table join {name}")
    for player in (host, *players):
        if player.character.game == "tks":
            player("stance best", "soak never")
    for player in (host, *players):
        player.read()


def party(game, *, gm=True):
    """Gwen, in the chair or not, with Max of TKS and Daffy the toon."""
    people = game.tks("Gwen"), game.tks("Max"), game.toon("Daffy")
    seat(*people, gm=gm)
    return people


def gauge(player, name):
    """As the player's own sheet shows it."""
    row = next(line for line in player("sheet").splitlines() if line.strip().startswith(name))
    return int(re.search(r"\d+", row)[0])


def cast(game, player):
    """The stat of everyone in the player's room, by name."""
    found = game.view().store.find(Npc, "place", player.character.place)
    return sorted((npc.name, npc.stat.value) for npc in found if npc.standing)


def carried(game, player):
    return sorted(item.name for item in game.view().store.find(Item, "holder", player.character.id))


def copies(game, name):
    """How many of a thing there are, in hands and on floors."""
    found = game.view().store.all(Item)
    return sum(item.name == name and bool(item.holder or item.place.room) for item in found)


@cache
def lighthouse():
    return load_world(STUDIO.parent / "lighthouse", beside=STUDIO)


def at_the_lighthouse(game, *names, gm=False):
    """Their table is playing it. The first is its host, and Dot is a toon."""
    people = [(game.toon if name == "Dot" else game.tks)(name) for name in names]
    seat(*people, gm=gm)
    people[0]("start lamp")
    for each in people:
        each.read()
    return people


def clock(game, player, key):
    return clocks.filled(game.view(), player.character.place, key)


def scene_of(game, player):
    return game.view().table(player.character.place).scene
