"""Finding what a player means among the things they could mean."""

import re
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from world.names import name_key

Thing = TypeVar("Thing", covariant=True)

LONGEST_PHRASE = 10  # words
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_NUMBER_FIRST = re.compile(
    rf"(?:(\d{{1,3}})(?:\.\s*|(?:st|nd|rd|th) )|({'|'.join(_ORDINALS)}) )(.+)", re.I
)
_NUMBER_LAST = re.compile(r"(.+?)(?: ?#|-| )(\d{1,3})")
_FILLER = re.compile(r"(?:(?:at|to|on|with|past|against|from) )?(?:(?:the|a|an|my) )?", re.I)


class Candidate(NamedTuple, Generic[Thing]):
    thing: Thing
    name: str
    number: int = 0  # 0 to be numbered in order among those that match
    rank: int = 0  # lower wins, before the closeness of the name is looked at


class Found(NamedTuple, Generic[Thing]):
    thing: Thing
    rest: str


def _words(text: str) -> list[str]:
    """Folded as names are, but for the look-alikes, which would blur prefixes."""
    return [word for word in re.split(r"[\W_]+", text.casefold()) if word]


def _closeness(typed: str, name: str) -> int:
    """0 for no match. Every typed word has to begin a word of the name, in order."""
    if name_key(typed) == name_key(name):
        return 3
    wanted, words = _words(typed), iter(_words(name))
    whole = True
    for at, word in enumerate(wanted):
        # A later word has to be convincing, or "ninja I leap" would find the ninja instructor.
        found = next(
            (w for w in words if w == word or (w.startswith(word) and (at == 0 or len(word) > 2))),
            None,
        )
        if found is None:
            return 0
        whole = whole and found == word
    return (2 if whole else 1) if wanted else 0


def _readings(phrase: str) -> Iterable[tuple[str, int]]:
    """The phrase as a name and a number among twins, the most literal reading first."""
    filler = _FILLER.match(phrase)
    for text in dict.fromkeys((phrase, phrase[filler.end() if filler else 0 :])):
        if text.lower() in ("the", "a", "an", "at"):
            continue
        yield text, 0
        if match := _NUMBER_FIRST.fullmatch(text):
            yield match[3], int(match[1]) if match[1] else _ORDINALS.index(match[2].casefold()) + 1
        if match := _NUMBER_LAST.fullmatch(text):
            yield match[1], int(match[2])


def _best(phrase: str, candidates: Sequence[Candidate[Thing]]) -> Candidate[Thing] | None:
    for text, number in _readings(phrase):
        scored = [
            (each, closeness) for each in candidates if (closeness := _closeness(text, each.name))
        ]
        if number:
            numbered = enumerate(scored, start=1)
            scored = [
                (each, near) for at, (each, near) in numbered if (each.number or at) == number
            ]
        if scored:
            return min(scored, key=lambda pair: (0 if number else pair[0].rank, -pair[1]))[0]
    return None


def find(text: str, candidates: Sequence[Candidate[Thing]]) -> Found[Thing] | None:
    """The thing that `text` starts by naming, and the rest. The longest name wins.

    Among equals the earlier candidate is taken, and a comma or colon ends the name.
    """
    words = text.split(" ")
    for length in range(min(len(words), LONGEST_PHRASE), 0, -1):
        phrase, rest = " ".join(words[:length]), " ".join(words[length:])
        if parted := re.search(r"[,:]", phrase):
            exact = next(
                (c for c in candidates if c.name.casefold() == phrase.rstrip(",:").casefold()), None
            )
            if exact:
                return Found(exact.thing, rest)
            phrase, rest = phrase[: parted.start()].strip(), text[parted.end() :].strip()
        if phrase and (best := _best(phrase, candidates)):
            # "ninja 3" where there is no third must not become "ninja", described as "3".
            return None if rest.isdecimal() and best.number else Found(best.thing, rest)
    return None
