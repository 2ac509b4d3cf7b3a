"""Several of a GM's charges at once: "all", "max and dot", "ninjas"."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from mud.parser import casting, prose, referents
from mud.parser.definition import Call
from world.kernel.action import Actor, Refusal
from world.kernel.records import Character, Npc
from world.presence import attendance
from world.tables import directing
from world.words import names, targets
from world.words.targets import Candidate, Found

T = TypeVar("T")

MOST_NAMED = 20
_ALL = re.compile(r"(?i)(?:all|everyone|everybody|(?:the )?party)(?:[,:] ?| |$)(.*)")
_SAYS_WHICH = re.compile(r"(?i)[0-9]|\b(?:first|second|third|\w{3,5}th) ")
_AND = re.compile(r"(?i)(?:and|&|\+) ")


def players(call: Call, text: str) -> Found[list[Character]]:
    """Those whom the text starts by naming, and the rest of it. "all" leaves out the GM."""
    return listed(text, lambda each: _party(call, each) or _alone(call, each, Character))


def npcs(call: Call, text: str) -> Found[list[Npc]]:
    return listed(text, lambda each: _plural(call, each) or _alone(call, each, Npc))


def exactly_these_npcs(call: Call, text: str) -> list[Npc]:
    """For what takes them out of play, so with no guessing between twins."""
    chosen = prose.only(call, npcs(call, text))
    if npc := unnumbered_twin(call, text, chosen):
        name = call.command.name
        raise Refusal(
            f"Which {npc.name}? Give its number, as in `{name} {names.handle(call.act, npc)}`, or "
            f"`{name} all {npc.name}`."
        )
    return chosen


def unnumbered_twin(call: Call, text: str, chosen: Sequence[Actor]) -> Npc | None:
    """One of the chosen that the text does not tell from another who is standing beside it."""
    if _SAYS_WHICH.search(text):
        return None
    for npc in (each for each in chosen if isinstance(each, Npc)):
        others = (each for each in attendance.npcs_in(call.act, npc.place) if each not in chosen)
        if any(each.standing and names.are_twins(each.name, npc.name) for each in others):
            return npc
    return None


def anyone(call: Call, text: str) -> Found[list[Actor]]:
    """Here "all" is the party, and "all ninjas" the ninjas."""

    def one(each: str) -> Found[Sequence[Actor]]:
        if found := _plural(call, each) or _party(call, each):
            return found
        actor, rest = referents.anyone_in_charge(call, each)
        return Found([actor], rest)

    return listed(text, one)


def listed(text: str, one: Callable[[str], Found[Sequence[T]]]) -> Found[list[T]]:
    """Names parted by commas or "and". What follows "and" has to be a name too."""
    chosen: list[T] = []
    found = one(text)
    for _ in range(MOST_NAMED):
        chosen += [each for each in found.thing if each not in chosen]
        parting, text = text.removesuffix(found.rest).rstrip()[-1:], found.rest
        if parting != ":" and (joiner := _AND.match(text)):
            text = text[joiner.end() :]
            found = one(text)
        elif parting == "," and text and (more := _if_named(text, one)):
            found = more
        else:
            return Found(chosen, text)
    raise Refusal(f"You can name {MOST_NAMED} at a time, or `all`.")


def _if_named(text: str, one: Callable[[str], Found[T]]) -> Found[T] | None:
    try:
        return one(text)
    except Refusal:
        return None


def _party(call: Call, text: str) -> Found[list[Character]] | None:
    everyone = _ALL.fullmatch(text)
    if everyone is None:
        return None
    charges = directing.charges(call.act, call.character)
    others = [each for each in charges if each.id != call.character.id]
    if not others:
        raise Refusal("There are no players here yet. `table invite` brings some.")
    if but := re.match(r"(?i)(?:but|except)(?: for)? ", everyone[1]):
        spared, rest = listed(everyone[1][but.end() :], lambda each: _alone(call, each, Character))
        if not (others := [each for each in others if each not in spared]):
            raise Refusal("That leaves nobody.")
        return Found(others, rest)
    return Found(others, everyone[1])


def _alone(call: Call, text: str, kind: type[T]) -> Found[list[T]]:
    thing, rest = referents.charge(call, text, kind)
    return Found([thing], rest)


def _plural(call: Call, text: str) -> Found[list[Npc]] | None:
    """Every NPC of a kind in the GM's room, unless the plural is in somebody's own name."""
    every = re.match(r"(?i)(?:all|both|every|each) (?:(?:of )?the )?", text)
    text = text[every.end() :] if every else text
    charges = referents.in_the_gms_charge(call)
    here = [
        Candidate(each.thing, each.name)
        for each in charges
        if isinstance(each.thing, Npc) and each.thing.place == call.character.place
    ]
    words = text.split(" ", targets.LONGEST_PHRASE)
    for length in range(min(len(words), targets.LONGEST_PHRASE), 0, -1):
        name = " ".join(words[:length]).rstrip(",:.!").casefold()
        one, last = casting.singular(name), name.rpartition(" ")[2]
        if one == name and not every:
            continue
        if not every and any(last in each.name.casefold().split() for each in charges):
            return None
        if kind := [c.thing for c in here if (f := targets.find(one, [c])) and not f.rest]:
            return Found(kind, " ".join(words[length:]))
    return None
