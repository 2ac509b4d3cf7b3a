"""How a line is read: a catchphrase, an exact command, an exit, an everyday word, then a prefix."""

import difflib

from mud.host.session import Session
from mud.parser import access, plain_english, pronouns, prose, scripted, verbs
from mud.parser.catchphrases import phrase_in
from mud.parser.definition import BY_WORD, Command, Who
from mud.parser.first_words import FIRST_WORDS
from mud.text import inert
from world.content.reader import fold_exit
from world.content.verb_families import FAMILY_OF
from world.exploring import replies
from world.kernel.action import Refusal, Unplaced, View
from world.kernel.records import Character
from world.places import atlas, settings
from world.sights.rooms import DIRECTIONS
from world.words import targets
from world.words.names import listed

_QUOTES = "\"'“‘”’"
_CLOSING = {'"': '"', "'": "'", "“": "”", "‘": "’"}
_SIGNS = dict.fromkeys(_QUOTES, "say") | {":": "pose", ";": "semipose", "?": "help"}
# All that follows one of these is its text, and no exit or alias can take its name.
_SPOKEN = frozenset(("say", "pose", "semipose", "shout", "ooc"))
# Aliases that may mean something else when words follow.
_ALSO_ENGLISH = ("i", "run", "read", "leave", "point", "watch")


def open_words(view: View, session: Session) -> dict[str, Command]:
    return {word: c for word, c in BY_WORD.items() if not access.refusal(view, session, c)}


def exits_of(view: View, session: Session) -> list[str]:
    character = view.store.get(Character, session.character)
    return list(atlas.exits(view, character.place)) if character else []


def _is_an_exit(view: View, session: Session, line: str) -> bool:
    return fold_exit(line) in exits_of(view, session)


def outranks_an_exit(name: str) -> bool:
    return name in FIRST_WORDS


def may_hold_a_password(line: str) -> bool:
    """Errs on the side of yes: a mistyped `connect` holds a password too."""
    word = line.lstrip("@+/ ").partition(" ")[0].lower()
    if word in BY_WORD:
        return BY_WORD[word].secret
    secret = [each for each, command in BY_WORD.items() if command.secret]
    like = difflib.get_close_matches(word[:40], secret, 1, 0.7)
    return bool(like or (word and any(each.startswith(word) for each in secret)))


def plain_speech(line: str) -> tuple[Command, str] | None:
    """Talk, which is most of what is typed, and reads the same wherever it is said."""
    word, _, text = line.partition(" ")
    if word in _SPOKEN:
        return BY_WORD[word], text
    if line[0] in _QUOTES:
        if line[-1] in _QUOTES and phrase_in(line):
            return None
    elif line[0] not in ":;":
        return None
    return _after_a_sign(line)


def _after_a_sign(line: str) -> tuple[Command, str]:
    closed = len(line) > 1 and line[-1] == _CLOSING.get(line[0])
    return BY_WORD[_SIGNS[line[0]]], line[1 : -1 if closed else None].strip()


def read(view: View, session: Session, line: str) -> tuple[Command, str]:
    """The command that a line calls for, and the rest of the line."""
    command, text = _read(view, session, line)
    return command, pronouns.resolved(view, session, command.name, text) if command.aims else text


def with_names(view: View, session: Session, line: str) -> str:
    """A line that starts with an everyday verb, with any pronoun after it spelt out."""
    word, _, rest = line.partition(" ")
    verb = word.lower()
    if not rest or not (verb in FAMILY_OF or verb in verbs.DEEDS):
        return line
    return f"{word} {pronouns.resolved(view, session, verbs.SYNONYMS.get(verb, verb), rest)}"


def _is_the_tables_shout(view: View, session: Session, line: str) -> bool:
    character = view.store.get(Character, session.character)
    return character is not None and settings.is_its_shout(view, character.scope, line)


def _read(view: View, session: Session, line: str) -> tuple[Command, str]:
    if line[0] in _SIGNS and (spoken := plain_speech(line)):
        return spoken
    if phrase_in(line) or (line.isupper() and _is_the_tables_shout(view, session, line)):
        return BY_WORD["shout"], line
    if line[0] == "?":
        return _after_a_sign(line)
    marked, line = line[0] in "@+/", line.lstrip("@+/ ") or line
    if (idiom := verbs.IDIOMS.get(line.lower())) and not _is_an_exit(view, session, line):
        line = idiom
    if not marked and (written := scripted.read(view, session, line)):
        return written
    word, _, rest = line.partition(" ")
    exact = BY_WORD.get(word := word.lower())
    refused = exact and access.refusal(view, session, exact)
    settled = exact and (word in FIRST_WORDS or marked or not _is_an_exit(view, session, line))
    if exact and not refused and settled and (word == exact.name or not rest):
        if rest and not exact.takes_words and _is_an_exit(view, session, line):
            return BY_WORD["go"], line  # an exit such as "home stretch"
        if exact.name != "flee" or not plain_english.names_an_exit(view, session.character, rest):
            return _in_family(exact, rest)
        return BY_WORD["go"], rest
    character = view.store.get(Character, session.character)
    if character and not rest and (reply := plain_english.answer(view, character, word)):
        return _read(view, session, reply)
    # An alias that only begins an exit's name, as `fire` does "fire escape", gives way to it.
    if ((way := fold_exit(line)) in DIRECTIONS and character) or _is_an_exit(view, session, line):
        return BY_WORD["go"], way
    if character and not exact and (way := fold_exit(word)) in DIRECTIONS and way != word:
        if not targets.is_slack(rest):  # and it is never the start of `new` or `say`
            raise Refusal(
                f'`{word}` goes {way}, and has no use for "{inert(rest)}", so nothing '
                f"was done. Commands can be chained like this: `{word}. look`."
            )
        return BY_WORD["go"], way
    if character and (refused or not exact) and plain_english.in_the_third_person(character, line):
        raise Unplaced("To act that out, put `pose` in place of your name.", hint=True)
    if character and (refused or not exact or word in _ALSO_ENGLISH):
        if meant := plain_english.meant(view, character, with_names(view, session, line)):
            return _read(view, session, meant.strip())
        if exact and refused:
            _refuse_anothers_command(view, character, exact, refused, f"{word} {rest}".strip())
        elif word in verbs.REMARKS and not (rest and word in FAMILY_OF):
            raise Unplaced(verbs.REMARKS[word], hint=True)
        elif word in FAMILY_OF and not exact and word not in verbs.DEEDS:
            raise Unplaced()
    return _in_family(exact, rest) if exact else _by_prefix(view, session, word, rest)


def _refuse_anothers_command(
    view: View, character: Character, command: Command, why: str, line: str
) -> None:
    """Where the word is an everyday verb too, or there is something better to suggest."""
    word, _, rest = line.partition(" ")
    if idea := plain_english.instead(view, character, command, word, rest):
        raise Unplaced(f"{why.partition('. ')[0].rstrip('.')}. {idea}", hint=True)
    if word in FAMILY_OF:
        # `remove ninja` and `dig north Shed` may come from somebody who thinks they are the GM.
        about = replies.subject(view, character, rest)
        if word == command.name and not command.game:
            if about.case == "absent":
                raise Unplaced(
                    f"You see no {inert(about.label)} here. As a command, {why}", hint=True
                )
            if about.case == "person" and command.who is Who.GM and view.table(character.place):
                raise Unplaced(why, hint=True)
        raise Unplaced()


def _in_family(command: Command, rest: str) -> tuple[Command, str]:
    """`table j` is `table join`."""
    if command.family and rest:
        second, _, after = rest.partition(" ")
        words = f"{command.name} {second.lower()}"
        if member := BY_WORD.get(words):
            return member, after
        members = {
            c.name: c for word, c in BY_WORD.items() if word.startswith(words) and not c.in_full
        }
        if len(members) == 1:
            return members.popitem()[1], after
    return command, rest


def _by_prefix(view: View, session: Session, word: str, rest: str) -> tuple[Command, str]:
    exits = exits_of(view, session)
    words = {
        each: command for each, command in open_words(view, session).items() if " " not in each
    }
    begun = {each: command for each, command in words.items() if each.startswith(word)}
    # Full names come first, so that an alias never makes a natural prefix ambiguous.
    named = {c.name: c for each, c in begun.items() if each == c.name} or {
        c.name: c for c in begun.values()
    }
    ways = [name for name in exits if name.startswith(word) and not rest]
    everyday = word in verbs.DEEDS and bool(session.character)  # so not the start of another
    if everyday:
        named, ways = {}, []
    if len(named) == 1:
        (command,) = named.values()
        if command.in_full:
            raise Refusal(f"Type `{command.name}` in full if you mean it.")
        if not command.shows and len(word) < 4:
            prose.refuse_a_sentence(view, session, command)  # "So it begins." is not `soak`
        return _in_family(command, rest)
    if len(ways) == 1 and not named:
        return BY_WORD["go"], ways[0]
    if named:
        raise Unplaced(f"That could be {listed((f'`{name}`' for name in list(named)[:8]), 'or')}.")
    alike = [each for each in (*words, *exits) if each[0] == word[:1] and not everyday]
    near = difflib.get_close_matches(word[:40], alike, 3, 0.75)
    guess = f" Did you mean {listed((f'`{each}`' for each in near), 'or')}?" if near else ""
    if not session.account:
        # Not quoted, in case it was a password.
        ways_in = "`guest` plays at once, `create` makes an account, and `connect` logs in."
        raise Refusal(f"That is not a command.{guess} {ways_in}")
    character = view.store.get(Character, session.character)
    if character and (meant := plain_english.last_resort(view, character, word, rest, guess)):
        return _read(view, session, meant.strip())
    chatty = prose.how_to_speak(view, session) if rest.count(" ") or not near else ""
    lost = "`hint` has a next step" if character and not near else "`help all` lists them"
    raise Unplaced(f'There is no command "{inert(word)}".{guess}{chatty} {lost}.')
