"""Several commands on one line, as in `n. e` or `get pie then north`."""

import re

from mud.host.session import Session
from mud.parser import line_reader, referents, verbs
from mud.parser.definition import BY_WORD, Command, Who
from world.content.reader import fold_exit
from world.kernel.action import Refusal, View
from world.places import atlas
from world.sights.rooms import DIRECTIONS
from world.words import targets

MOST_LINKS = 10
LONGEST_LINK = 5  # words
_BETWEEN = re.compile(r"(?i)[,.]? (?:and )?then |\. |; ?|(?<=\b[nsewud])[.,] ?(?=[nsewud]{1,2}\b)")
_AND = re.compile(r"(?i),? and (?!then )")
_JOINED_BY_AND = ("get", "pick", "drop", "go", "look", "use", "give")  # none takes a description
_ALOUD = ("say", "pose", "shout")
_FREE_TEXT = re.compile(r"TEXT|COMMAND|TOPIC|QUESTION|REASON|NAME")
_DESCRIBED = "DESCRIPTION"


def _command_of(part: str) -> Command | None:
    word = part.partition(" ")[0].lower()
    return BY_WORD.get(word) or BY_WORD.get(verbs.SYNONYMS.get(word, ""))


def _is_plain(part: str, exits: list[str], *, first: bool = False, last: bool = False) -> bool:
    if fold_exit(part) in (*DIRECTIONS, *exits):
        return True
    if not first and part.partition(" ")[0] in _ALOUD:
        return True
    if not part or part.count(" ") >= LONGEST_LINK:
        return False
    word, _, rest = part.lower().partition(" ")
    if (command := _command_of(part)) is None:
        return verbs.is_everyday(word) and word not in verbs.GESTURES
    everyones = command.who in (Who.PLAYER, Who.ANYONE) and not (command.in_full or command.waits)
    if not last and rest and _FREE_TEXT.search(" ".join(command.usage)):
        return command.name == "talk" and " about " not in rest
    return everyones and (not rest or (command.takes_words and not command.shows))


def _parted_at_and(view: View, session: Session, part: str, exits: list[str]) -> list[str]:
    """`get pie and eat it` is two commands, and `get pie and hammer` is one."""
    head, *others = _AND.split(part, MOST_LINKS)
    command = _command_of(head)
    if not (others and (fold_exit(head) in exits or (command and command.name in _JOINED_BY_AND))):
        return [part]
    things = referents.in_view(view, view.character(session.character))
    parts = [head]
    for each in others:
        word, _, rest = each.lower().partition(" ")
        a_thing = (found := targets.find(each, things)) and not found.rest
        an_order = not a_thing and (word in BY_WORD or (rest and verbs.is_everyday(word)))
        if fold_exit(each) in exits or an_order:
            parts.append(each)
        else:
            parts[-1] += f" and {each}"
    return parts


def _may_be_several(line: str) -> bool:
    if " and " in line:
        return True
    only_words = line.replace(" ", "").isalnum()
    return " then " in line.lower() if only_words else bool(_BETWEEN.search(line))


def links(view: View, session: Session, line: str) -> list[str]:
    """The commands in the line, if every part is plainly one. Otherwise just the line."""
    if not (session.character and _may_be_several(line)):
        return [line]
    here = [*DIRECTIONS, *line_reader.exits_of(view, session)]
    if fold_exit(line) in here:
        return [line]
    parts = [part.strip() for part in _BETWEEN.split(line.rstrip(". "), MOST_LINKS)]
    parts = [each for part in parts for each in _parted_at_and(view, session, part, here)]
    if len(parts) < 2 or not _is_plain(parts[0], here, first=True):
        return [line]
    # A later part may name an exit of some other room.
    own = atlas.pinned(view, view.character(session.character).scope)
    exits = [name for room in (view.definitions.rooms | own.rooms).values() for name in room.exits]
    if len(parts) > MOST_LINKS and all(_is_plain(p, exits) for p in parts[:-1]):
        raise Refusal(f"A line can hold {MOST_LINKS} commands, so none of these was run.")
    if not all(_is_plain(part, exits) for part in parts[1:-1]):
        return [line]
    if not _is_plain(parts[-1], exits, last=True) or _reads_as_a_description(parts):
        return [line]
    return parts


def _reads_as_a_description(parts: list[str]) -> bool:
    """`fight ninja I duck, then look smug` is one attack, and `fight ninja then flee` is not."""
    command = _command_of(parts[0])
    if not (command and _DESCRIBED in command.usage[0]):
        return False
    words = targets.without_filler(parts[0].partition(" ")[2]).split()
    more = any(word.lower() == "i" or not targets.without_filler(word) for word in words)
    return more or any(" " in part and not part.lower().startswith("go ") for part in parts[1:])
