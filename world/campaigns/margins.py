"""Notes in a transcript's margin, from which its credits and awards are worked out."""

from world.campaigns.history import MOST_CREDITED
from world.campaigns.recap import quoted
from world.kernel.action import Act
from world.kernel.events import Envelope, Noted
from world.kernel.news import Cheered, Rewound
from world.kernel.records import Character, Table
from world.presence import attendance

PRESENT, STUNT, UNDONE = "present", "stunt", "undone"


def _note(act: Act, table: str, noted: Noted, step: str = "") -> None:
    if (envelope := Envelope(noted, (), table, step)) not in act.events:
        act.events.append(envelope)


def who_is_here(act: Act, table: Table) -> None:
    """The GM, and the party with a name to a line."""
    gm, party = attendance.in_the_chair(act, table), attendance.party(act, table)
    cast = "\n".join(each.name for each in party[:MOST_CREDITED])
    _note(act, table.id, Noted(PRESENT, gm.name if gm else "", cast))


def stunt(act: Act, character: Character, cheered: Cheered) -> None:
    text = f"{cheered.hands} {quoted(cheered.description)}"
    _note(act, character.scope, Noted(STUNT, character.name, text), act.step)


def undone(act: Act, rewound: Rewound) -> None:
    if tags := " ".join(rewound.tags).strip():
        _note(act, rewound.table, Noted(UNDONE, "", tags))
