"""The character's sheet."""

from collections.abc import Sequence
from typing import TypedDict

from mud.accounts.records import Account
from mud.render.panels.panel import Button, Panel
from world.games import game_of
from world.kernel.action import View
from world.kernel.records import Character
from world.sights import closeups
from world.things import items


class Sheet(TypedDict):
    name: str
    game: str
    summary: str
    guest: bool
    rows: Sequence[tuple[str, str]]
    carrying: list[str]
    boosts: list[Button]


def boosts(character: Character) -> list[tuple[str, str]]:
    game = game_of(character)
    best = game.at_best(character.sheet)
    can = best and best[1] != character.sheet  # it is the same if this roll is boosted already
    growth = game.growth(character.sheet)
    shout = growth and growth.setting and growth.setting.shout
    return [(shout or game.boost.label, game.boost.command)] if can and game.boost else []


def _spending(character: Character) -> list[tuple[str, str]]:
    growth = game_of(character).growth(character.sheet)
    return [(f"Advance ({growth.credits})", "advance")] if growth and growth.credits else []


def _draw(view: View, character: Character) -> Sheet:
    game, account = game_of(character), view.store.get(Account, character.account)
    return {
        "name": character.name,
        "game": game.key,
        "summary": game.summary(character.sheet),
        "guest": bool(account and account.guest),
        "rows": closeups.sheet_seen(view, character).rows,
        "carrying": [
            f"{item.name} ({item.amount})" if item.amount else item.name
            for item in items.carried(view, character)
        ],
        "boosts": [
            {"label": label, "command": command}
            for label, command in boosts(character) + _spending(character)
        ],
    }


PANEL = Panel("Katanas.Sheet", Sheet, _draw, lambda view, character, data: character.id)
