"""A GM's commands for Trenchcoats, Katanas & Sunglasses. The GM's own game does not matter."""

from mud.commands.definition import Call, Section
from rules.traits import TRAITS
from world.act import Refusal
from world.games.tks import directing


def add_to(section: Section) -> None:
    section.command("defence ATTRIBUTE", aliases=("defense",), undoable=True)(defence)


def defence(call: Call) -> None:
    """Name the attribute that the open or next attack on a TKS character has to be met with."""
    attribute = TRAITS["tks"].find(call.argument())
    if attribute is None:
        raise Refusal("That is `defence katana`, `defence coat` or `defence shades`.")
    directing.name_defence(call.act, call.character, attribute)
