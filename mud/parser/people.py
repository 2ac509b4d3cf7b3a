"""Which person a name means. A whole name is its owner's, whether or not they are connected."""

import difflib
import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from mud.accounts.records import Account
from mud.host.session import Session
from mud.parser.definition import Call
from mud.text import inert
from world.kernel.action import Refusal, View
from world.kernel.records import Character, Presence
from world.presence import attendance
from world.words import names, targets
from world.words.slips import is_a_slip
from world.words.targets import Found

T = TypeVar("T")

LOOKED_UP = 3  # words, in the longest name that the database is asked about
_ENDS_A_NAME = ",:;="
_WORD = re.compile(r"[^\W_]+")


class NamesUnchecked(Exception):
    """The line has to be read again, once whoever has these names has been fetched."""

    def __init__(self, unchecked: Sequence[str]) -> None:
        self.names = unchecked


class Nobody(Refusal):
    """No name is like it, as against one that is ambiguous or out of reach."""


def is_spelt(typed: str, name: str) -> bool:
    """Spaces may be left out but not put in, or "al i said" would begin with Ali."""
    fits = len(typed.split()) <= max(len(name.split()), len(_WORD.findall(name)))
    return fits and names.name_key(typed) == names.name_key(name)


def _in_memory(view: View, name: str) -> Character | Account | None:
    store, key = view.store, names.name_key(name)
    return store.first(Character, "name_key", key) or store.first(Account, "name_key", key)


def _require_checked(call: Call, wanted: Iterable[str]) -> None:
    checked = call.session.memory.names_checked
    if unchecked := [n for n in wanted if n not in checked and not _in_memory(call.act, n)]:
        raise NamesUnchecked(unchecked)


def owner(call: Call, name: str) -> Character | Account | None:
    """Whoever has this whole name."""
    _require_checked(call, [name])
    found = _in_memory(call.act, name)
    return found if found and is_spelt(name, found.name) else None


def account_of(person: Character | Account) -> str:
    return person.account if isinstance(person, Character) else person.id


def _openings(text: str) -> list[Found[str]]:
    """Each way in which the text could start with a name, the longest first."""
    words = re.sub(r"^([^=]{1,40}?) ?= ?", r"\1= ", text).split(" ", targets.LONGEST_PHRASE)
    found = []
    for length, word in enumerate(words[: targets.LONGEST_PHRASE], start=1):
        name = " ".join(words[:length])
        if len(name) > 2 * names.LONGEST_NAME:
            break
        if _WORD.search(word):
            rest = text[len(name.rstrip(_ENDS_A_NAME)) :].lstrip(" ")
            rest = re.sub(rf"^(?:[{_ENDS_A_NAME}]|-+ ) ?", "", rest) if word[-1] != "." else rest
            found.append(Found(name.rstrip(_ENDS_A_NAME), rest))
        if word[-1:] in (":", "="):
            break
    return found[::-1]


def _by_whole_name(call: Call, text: str) -> Found[Character | Account] | None:
    openings = _openings(text)
    for at, (name, rest) in enumerate(openings):
        if (person := _in_memory(call.act, name)) and is_spelt(name, person.name):
            if not call.services.hub.ledger.outage:  # through which talk goes on
                _require_checked(call, _short(openings[:at]))
            return Found(person, rest)
    _require_checked(call, _short(openings))
    return None


def _short(openings: list[Found[str]]) -> list[str]:
    return [name for name, _ in openings if name.count(" ") < LOOKED_UP]


def _by_words(text: str, characters: Sequence[Character]) -> Found[Character] | None:
    """By whole words of a name, and only if they fit one character."""
    for name, rest in _openings(text):
        typed = set(_WORD.findall(name.casefold()))
        fits = [each for each in characters if typed <= set(_WORD.findall(each.name.casefold()))]
        if len(fits) > 1:
            raise several(name, fits)
        if fits and targets.without_filler(name):
            return Found(fits[0], rest)
    return None


def several(typed: str, characters: Sequence[Character]) -> Refusal:
    choices = names.listed((each.name for each in characters[:6]), "or")
    return Refusal(f'Several people are called "{inert(typed)}". Give the whole name: {choices}.')


def resembling(typed: str, characters: Iterable[Character], *, strictly: bool = False) -> list[str]:
    """The names that this could be the start of, or a slip for."""
    word = typed.casefold()

    def alike(name: str) -> bool:
        parts = [name, *_WORD.findall(name)]
        begun = len(word) > 1 and any(part.startswith(word) for part in parts)
        if strictly:  # it may well be another word
            return begun or is_a_slip(word, parts, strictly=True)
        return begun or bool(difflib.get_close_matches(word, parts, 1, 0.65))

    return [each.name for each in characters if alike(each.name.casefold())]


def _nobody(text: str, where: str, characters: Sequence[Character]) -> Refusal:
    typed = re.split(f"[ {_ENDS_A_NAME}]", text)[0]
    near = names.listed(resembling(typed[:40], characters)[:6], "or")
    advice = f"If you meant {near}, spell that out." if near else "`who` shows who is."
    return Nobody(f'Nobody called "{inert(typed)}" is {where}, so nothing was sent. {advice}')


def among(call: Call, text: str, characters: Sequence[Character], where: str) -> Found[Character]:
    """For private words, so never by the start of a name."""
    whole = _by_whole_name(call, text)
    if whole and whole.thing in characters:
        assert isinstance(whole.thing, Character)
        return Found(whole.thing, whole.rest)
    theirs = [each for each in characters if whole and each.account == account_of(whole.thing)]
    part = _by_words(text, theirs or characters)
    if part and (whole is None or theirs or len(part.rest) < len(whole.rest)):
        return part
    if whole and theirs and isinstance(whole.thing, Account):
        return Found(theirs[0], whole.rest)
    if whole:
        raise Refusal(f"{whole.thing.name} is not {where}, so nothing was sent.")
    raise _nobody(text, where, characters)


def online(call: Call, text: str) -> Found[Session]:
    """Anyone connected, by character or account name, without looking through them all."""
    act, sessions = call.act, call.services.directory.by_account
    whole = _by_whole_name(call, text)
    session = sessions.get(account_of(whole.thing)) if whole else None
    if whole and session and whole.thing.id in (session.account, session.character):
        played = act.store.get(Character, session.character)
        longer = played and _by_words(text, [played])
        return Found(session, min(whole.rest, longer.rest, key=len) if longer else whole.rest)
    first = re.split(f"[ {_ENDS_A_NAME}]", text)[0].casefold()
    near = attendance.characters_in(act, call.character.place) if call.session.character else []
    near += [each for each in act.store.find(Character, "first_name", first) if each not in near]
    playing = [c for c in near if c.account in sessions and act.store.get(Presence, c.id)]
    character, rest = among(call, text, playing, "connected")
    return Found(sessions[character.account], rest)


def anyone(call: Call, text: str) -> Found[Character | Account]:
    """By a whole name, connected or not, or else as `online` would have it."""
    whole = _by_whole_name(call, text)
    if whole and account_of(whole.thing) not in call.services.directory.by_account:
        return whole
    try:
        session, rest = online(call, text)
    except Refusal:
        if whole:  # one of their other characters
            return whole
        raise
    store = call.act.store
    return Found(
        store.get(Character, session.character) or store.need(Account, session.account), rest
    )


def away(call: Call, text: str) -> Found[Character | Account] | None:
    """A member who is not playing under the whole name that the text begins with."""
    whole = _by_whole_name(call, text)
    account = whole and call.act.store.get(Account, account_of(whole.thing))
    return whole if account and not account.guest else None


def vetted(call: Call, text: str, found: Found[T]) -> Found[T]:
    """Refuse a character who was found by part of a name that is the whole of somebody else's."""
    character = found.thing
    if isinstance(character, Character):
        typed = targets.without_filler(text.removesuffix(found.rest)).strip(" ,:-")
        other = None if is_spelt(typed, character.name) else owner(call, typed)
        if other and account_of(other) != character.account:
            raise Refusal(
                f"{other.name} is somebody else, who is not here. "
                f"For {character.name}, give the whole name."
            )
    return found


def known_as(view: View, session: Session) -> str:
    character = view.store.get(Character, session.character)
    return character.name if character else view.store.need(Account, session.account).name
