"""The GM's rulings that only this game has."""

from dataclasses import replace

from world.act import Act
from world.fights import crowd, floors
from world.records import Character


def name_defence(act: Act, gm: Character, attribute: str) -> None:
    floor = crowd.floor_for(act, gm)
    floors.put(act, replace(floor, defend_with=attribute))
    act.show(floor.place, f"The GM names {attribute} as the next defence; any other is at +3.")
