"""The games that can be played."""

from typing import Any

from world.games.plug import Game
from world.games.tks.game import Tks
from world.games.toon.game import Toon
from world.records import Character

GAMES: dict[str, Game[Any]] = {game.key: game for game in (Tks(), Toon())}
BETWEEN_NPCS = GAMES["tks"]


def game_of(character: Character) -> Game[Any]:
    return GAMES[character.game]
