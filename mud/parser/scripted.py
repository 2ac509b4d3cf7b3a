"""Lines that an author has written an answer for, which come before a verb's usual meaning."""

import re
from dataclasses import replace
from functools import partial

from mud.host.session import Session
from mud.parser import plain_english, pronouns, verbs
from mud.parser.definition import BY_WORD, Call, Command
from world.content.verb_families import KNOWN_VERBS, kin_of
from world.exploring import handling, replies
from world.exploring.handling import Thing
from world.kernel.action import View
from world.kernel.records import Character
from world.presence import attendance
from world.story import using
from world.things import items
from world.words import targets
from world.words.targets import Candidate

# Commands that are plain English too. No other command's word can be taken over.
_YIELDING = frozenset(("give", "hand", "drop", "pick", "watch", "point", "wait", "rest", "draw"))
_TWO_THINGS = re.compile(r"(?i)(.+?) (with|using|on|onto|in|into|to|at) (.+)")
_WITH = ("with", "using")


def read(view: View, session: Session, line: str) -> tuple[Command, str] | None:
    word = line.partition(" ")[0].lower().rstrip(".!")
    ours = word in BY_WORD and word not in KNOWN_VERBS and word not in _YIELDING
    if line == "look" or (ours and word != "look"):
        return None
    character = view.store.get(Character, session.character)
    if character is None or not attendance.takes_part(view, character):
        return None
    words = plain_english.after_lead_in(line).rstrip(".!").split(" ")
    near = handling.things_near(view, character) if words[1:] else []  # as for `look`, or an exit
    for length in range(min(len(words), 2), 0, -1):
        verb, rest = " ".join(words[:length]).lower(), " ".join(words[length:])
        if verb == "look" or (verb in BY_WORD and verb not in (*KNOWN_VERBS, *_YIELDING)):
            continue
        rest = pronouns.resolved(view, session, "use", rest)
        talking = kin_of(verb) == "talk"
        if not talking and (verb in KNOWN_VERBS or verb in _YIELDING or verbs.is_everyday(verb)):
            pair = _as_a_use(view, character, near, verb, rest)
            if pair:
                return BY_WORD["use"], pair
        found = targets.find(rest, near) if rest else None
        if found and _leads_on(found.rest):
            continue
        thing = found.thing if found else None
        if thing is None and replies.means_nothing_much(rest):
            thing = handling.the_room(view, character)
        if talking and not (thing and thing.detail):  # an NPC has topics instead
            continue
        if thing and handling.answers(view, character, thing, verb):
            run = partial(_handle, thing, verb)
            return replace(BY_WORD["use"], run=run), rest
    return None


def _leads_on(rest: str) -> bool:
    """As in `get pie and katana`, which is not about the pie alone."""
    return rest.lower().startswith(("and ", "then "))


def _handle(thing: Thing, verb: str, call: Call) -> None:
    first, *particle = verb.split(" ")
    doing = " ".join([verbs.acted_out(first), *particle])
    doing = "talks to" if kin_of(verb) == "talk" else doing
    handling.handle(call.act, call.character, thing, verb, doing)


def _as_a_use(
    view: View, character: Character, near: list[Candidate[Thing]], verb: str, rest: str
) -> str | None:
    """What follows `use`, for `unlock door with key`, `put key in lock` or `show chef the egg`."""
    held = [
        Candidate(pair, pair[1].name, aliases=pair[1].aliases)
        for pair in items.at_hand_by_key(view, character)
    ]
    if two := _TWO_THINGS.fullmatch(rest):
        tool, target = (two[3], two[1]) if two[2].lower() in _WITH else (two[1], two[3])
        item, on = targets.find(tool, held), targets.find(target, near)
        meant = [item.thing] if item else []
    elif (on := targets.find(rest, near)) and on.rest:
        item, target = targets.find(on.rest, held), rest.removesuffix(on.rest).strip()
        meant = [item.thing] if item else []
    else:  # `unlock door`, by somebody who has its key
        target, opening = rest, verb in ("unlock", "open")
        meant = [c.thing for c in held if opening and items.holds(view, character, c.thing[0])]
        meant = [each for each in meant if on and using.unlocks(view, character, *each, on.thing)]
    for key, entry in meant:
        if on and using.works_on(view, character, key, entry, on.thing):
            return f"{entry.name}, on {target}"
    return None
