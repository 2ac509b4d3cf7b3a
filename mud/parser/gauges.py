"""Which of the numbers on a character's sheet a word means."""

from world.games import game_of
from world.kernel.action import Unplaced
from world.kernel.records import Character
from world.words import names


def like(character: Character, text: str) -> str | None:
    game, typed = game_of(character), text.lower()
    trait = game.called(character.sheet, game.traits_of(character.sheet).find(text) or "")
    for gauge in game.gauges(character.sheet):
        if (
            trait == gauge.name
            or typed == gauge.short.lower()
            or gauge.name.lower().startswith(typed)
        ):
            return gauge.name
    return None


def named(character: Character, text: str) -> str:
    if name := like(character, text):
        return name
    gauges = game_of(character).gauges(character.sheet)
    raise Unplaced(f"That is not {names.listed((gauge.name for gauge in gauges), 'or')}.")
