"""What there is for somebody playing alone: the director's request, the oracle and the cases."""

from typing import TypedDict

from mud.render.panels.panel import Button, Panel
from world.audience import director, reacting
from world.cast import cases
from world.kernel.action import View
from world.kernel.records import PUBLIC, Character


class Studio(TypedDict):
    request: str  # empty while the audience is not voting
    options: list[Button]


def _draw(view: View, character: Character) -> Studio:
    wanted = reacting.is_watching(view, character) and director.request(view, character.place)
    options = [Button(label="Audience", command="audience")]
    if character.scope == PUBLIC and cases.every(view):
        options.append(Button(label="Cases", command="cases"))
    options.append(Button(label="Oracle", command="oracle"))
    return {"request": director.wording(wanted) if wanted else "", "options": options}


PANEL = Panel("Katanas.Studio", Studio, _draw, lambda view, character, data: character.id)
