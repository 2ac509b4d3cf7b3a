"""What things are called: checking new names, comparing them, and putting them in sentences."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from world.kernel.action import Actor, Refusal, View
from world.kernel.records import Character, Npc

LONGEST_NAME = 32
LONGEST_DESCRIPTION = 2000

# Letters of other scripts, and digits, that pass for Latin letters in one case or the other.
_LOOK_ALIKES = str.maketrans(
    dict(
        zip(
            "авсԁеһніјкӏморԛѕтѵԝху" + "αβεηικμνορτυχζϲ" + "օսոհց" + "ıɡɑǀi10",
            "abcdehhljklmopqstvwxy" + "abehlkmnoptyxzc" + "ounhg" + "lgalllo",
            strict=True,
        )
    )
)
_FROM_ASCII = (
    bytes(ord(chr(code).translate(_LOOK_ALIKES)) for code in range(256)),
    bytes(code for code in range(128) if not chr(code).isalnum()),
)
BLANKS = "\u115f\u1160\u3164\uffa0\u2800"  # classed as letters or symbols, but drawn as nothing
_LINE_MARKS = "[|*=(>ǀǁ"  # what the server's own lines begin with, and letters drawn as bars
_ACCENTS = re.compile("[\u0300-\u036f]")  # which a plain ASCII terminal leaves off
_SPEECH = re.compile(r"[:=]|\b(?:says|shouts|whispers to .*), ", re.IGNORECASE)


def name_key(name: str) -> str:
    """Equal for names that a reader could take for each other."""
    if len(name) > 4 * LONGEST_NAME:  # a whole line, tried in case it is a name: it matches none
        return f"{name[: 4 * LONGEST_NAME]}..."
    return _key(name)


@lru_cache(maxsize=2048)
def _key(name: str) -> str:
    if name.isascii() and (letters := name.lower().encode().translate(*_FROM_ASCII)):
        return letters.decode()  # as below, but several times as fast
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", name).casefold())
    folded = unicodedata.normalize("NFC", _ACCENTS.sub("", parts))
    kept = [
        char
        for char in folded
        if unicodedata.category(char)[0] in "LNM"
        and char not in BLANKS
        and not unicodedata.name(char, "").startswith("VARIATION")
    ]
    return "".join(kept).translate(_LOOK_ALIKES) or folded.strip(BLANKS + " ")


@lru_cache(maxsize=4096)
def are_twins(one: str, other: str) -> bool:
    """Whether NPCs with these names need numbers to tell them apart."""
    return name_key(one) == name_key(other)


_RESERVED = {
    name_key(word)
    for word in ("me", "here", "all", "new", "guest", "GM", "the GM", "server", "the server")
}


def check_description(text: str, longest: int = LONGEST_DESCRIPTION) -> None:
    if len(text) > longest:
        raise Refusal(f"A description can be {longest} characters long. Cut it down.")


def checked_name(text: str, what: str = "name") -> str:
    name = " ".join(text.split())
    if not name_key(name):
        raise Refusal(f"That needs a {what}.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A {what} can be {LONGEST_NAME} characters long; that is {len(name)}.")
    if not name.replace("\u200c", "").replace("\u200d", "").isprintable() or "`" in name:
        raise Refusal(f"A {what} has to be printable, with no backticks. Try another.")
    first = unicodedata.normalize("NFKC", name)[0]
    if first in _LINE_MARKS or not (first.isascii() or first.isalnum()) or name[0] in BLANKS:
        raise Refusal(f"A {what} cannot begin with {first}. Start it with a letter.")
    if name_key(name) in _RESERVED:
        raise Refusal(f'"{name}" means something else here. Pick another {what}.')
    if any(_mixes_alphabets(word) for word in name.split()):
        raise Refusal(f"Keep each word of a {what} to one alphabet, so that others can type it.")
    return name


def _mixes_alphabets(word: str) -> bool:
    """Latin beside a letter that might pass for Latin, and that `name_key` does not know."""
    if word.isascii():
        return False
    latin = {
        unicodedata.name(char, "").startswith("LATIN")
        for char in unicodedata.normalize("NFKC", word)
        if unicodedata.category(char) in ("Lu", "Ll", "Lo")
        and unicodedata.east_asian_width(char) != "W"
        and (char.isascii() or not name_key(char).isascii())
    }
    return len(latin) > 1


def checked_character_name(text: str) -> str:
    """It begins lines, so it must not read as the start of a roll or of another's speech."""
    name = checked_name(text)
    if _SPEECH.search(unicodedata.normalize("NFKC", name)):
        raise Refusal("That reads like a line of play rather than a name. Pick another.")
    return name


def the(name: str) -> str:
    return f"the {name}" if name[0].islower() and not name.startswith("the ") else name


def a(name: str) -> str:
    if not name[0].islower() or name.startswith(("a ", "an ", "the ", "some ")):
        return name
    return f"an {name}" if name[0] in "aeiou" else f"a {name}"


def label(view: View, actor: Actor) -> str:
    """What to call it mid-sentence. Typing this back finds the same one."""
    if isinstance(actor, Character):
        return actor.name
    numbered = actor.number > 1 or _has_twin(view, actor)
    return f"{actor.name} {actor.number}" if numbered else the(actor.name)


def _has_twin(view: View, npc: Npc) -> bool:
    for other in view.store.find(Npc, "place", npc.place):
        if other.id != npc.id and not other.removed and are_twins(other.name, npc.name):
            return True
    return False


def subject(view: View, actor: Actor) -> str:
    """What to call it at the start of a sentence. A character's capitals are its own affair."""
    return actor.name if isinstance(actor, Character) else capital(label(view, actor))


def handle(view: View, actor: Actor) -> str:
    """What to call it in a command."""
    return label(view, actor).removeprefix("the ")


def stopped(text: str) -> str:
    """With a full stop, unless it has a mark of its own."""
    return text if text.endswith((".", "?", "!")) else f"{text}."


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


_PLACEHOLDER = re.compile(r"\{(actor|target)\}")


def fill(view: View, text: str, actor: Actor | None, target: Actor | None = None) -> str:
    """Put names into a line from the world's files, in one pass, so a name stays only a name."""
    parts = _PLACEHOLDER.split(text)
    for at in range(1, len(parts), 2):
        who, before = actor if parts[at] == "actor" else target, parts[at - 1]
        after_a_stop = before[-1:].isspace() and before.rstrip().endswith((".", "!", "?"))
        if after_a_stop or (at == 1 and not before):
            parts[at] = subject(view, who) if who else "Someone"
        else:
            parts[at] = label(view, who) if who else "someone"
    return "".join(parts)
