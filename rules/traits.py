"""The attributes and skills of every game, and the names people type for them."""

from collections.abc import Iterable, Mapping

from rules.tks import sheet as tks
from rules.toon import skills as toon


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


class Vocabulary:
    """Finds a trait by name, nickname or unique prefix, whatever the case and punctuation."""

    def __init__(self, traits: Iterable[str], nicknames: Mapping[str, str]) -> None:
        self.traits = tuple(traits)
        self.nicknames = nicknames
        spellings = {**nicknames, **{trait: trait for trait in self.traits}}
        self._by_letters = {_letters(name): trait for name, trait in spellings.items()}

    def short(self, trait: str) -> str:
        """The handiest thing to type for it."""
        return next((name for name, full in self.nicknames.items() if full == trait), trait.lower())

    def exact(self, text: str) -> str | None:
        return self._by_letters.get(_letters(text))

    def find(self, text: str) -> str | None:
        if not (letters := _letters(text)):
            return None
        found = {trait for name, trait in self._by_letters.items() if name.startswith(letters)}
        return self.exact(text) or (found.pop() if len(found) == 1 else None)


TRAITS = {
    "tks": Vocabulary(tks.ATTRIBUTES, tks.NICKNAMES),
    "toon": Vocabulary(toon.ATTRIBUTES + toon.SKILLS, toon.NICKNAMES),
}
EVERY_TRAIT = Vocabulary(
    [trait for game in TRAITS.values() for trait in game.traits],
    {name: trait for game in TRAITS.values() for name, trait in game.nicknames.items()},
)
