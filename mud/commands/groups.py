"""Several of a GM's charges at once: "all", "max and dot", "ninjas"."""

import re
from collections.abc import Sequence
from typing import TypeVar

from mud.commands import casting, finding
from mud.commands.definition import Call
from world import targets
from world.act import Actor, Refusal
from world.records import Character, Npc
from world.tables import directing
from world.targets import Candidate, Found

T = TypeVar("T")

_ALL = re.compile(r"(?i)(?:all|everyone|everybody|(?:the )?party)(?:[,:] ?| |$)(.*)")


def players(call: Call, text: str) -> Found[list[Character]]:
    """Those whom the text starts by naming, and the rest of it. "all" leaves out the GM."""
    if everyone := _ALL.fullmatch(text):
        return Found(_party(call), everyone[1])
    known = [
        Candidate(each.thing, each.name)
        for each in finding.in_the_gms_charge(call)
        if isinstance(each.thing, Character)
    ]
    return _listed(text, known) or _alone(finding.charge(call, text, Character))


def npcs(call: Call, text: str) -> Found[list[Npc]]:
    known = _cast(call)
    return _listed(text, known) or _plural(call, text) or _alone(finding.charge(call, text, Npc))


def anyone(call: Call, text: str) -> Found[Sequence[Actor]]:
    """Here "all" is the party, and "all ninjas" the ninjas."""
    if found := _listed(text, finding.in_the_gms_charge(call)) or _plural(call, text):
        return found
    if _ALL.fullmatch(text):
        return players(call, text)
    return _alone(finding.anyone_in_charge(call, text))


def _party(call: Call) -> list[Character]:
    charges = directing.charges(call.act, call.character)
    if others := [each for each in charges if each.id != call.character.id]:
        return others
    raise Refusal("There are no players here yet. `table invite` brings some.")


def _cast(call: Call) -> list[Candidate[Npc]]:
    return [
        Candidate(each.thing, each.name, each.number, each.rank)
        for each in finding.in_the_gms_charge(call)
        if isinstance(each.thing, Npc)
    ]


def _alone(found: Found[T]) -> Found[list[T]]:
    return Found([found.thing], found.rest)


def _listed(text: str, known: Sequence[Candidate[T]]) -> Found[list[T]] | None:
    """Names with "and" before the last."""
    first, joined, last = text.partition(" and ")
    if not joined or ":" in first:
        return None
    named = [targets.find(each.strip(), known) for each in first.rstrip(",").split(",")]
    more = _listed(last, known) or ((one := targets.find(last, known)) and _alone(one))
    if not more or not all(each and not each.rest for each in named):
        return None
    chosen = [*(each.thing for each in named if each), *more.thing]
    return Found([each for at, each in enumerate(chosen) if each not in chosen[:at]], more.rest)


def _plural(call: Call, text: str) -> Found[list[Npc]] | None:
    """Every NPC of a kind in the GM's room, unless the text is somebody's own name."""
    text = re.sub(r"(?i)^(?:all|both) ", "", text)
    own = targets.find(text, finding.in_the_gms_charge(call))
    here = [each for each in _cast(call) if each.thing.place == call.character.place]
    words = text.split(" ")
    for length in range(min(len(words), targets.LONGEST_PHRASE), 0, -1):
        name, rest = " ".join(words[:length]), " ".join(words[length:])
        if own and len(own.rest) <= len(rest):
            return None
        one = casting.singular(name)
        kind = [each.thing for each in here if (f := targets.find(one, [each])) and not f.rest]
        if one != name and kind:
            return Found(kind, rest)
    return None
