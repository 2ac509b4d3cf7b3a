"""A hint that was written for both games, cut down to what one character can type now."""

import re
from collections.abc import Callable

from mud.parser import referents
from mud.parser.definition import BY_WORD
from world.content.vocabulary import EVERY_TRAIT
from world.games import game_of
from world.kernel.action import View
from world.kernel.records import Character
from world.words import names

_COMMAND = re.compile(r"`[^`]+`")
_CHOICE = re.compile(r"`[^`]+`(?:(?:,| or|, or) `[^`]+`)*")
_FOLLOWS_ON = re.compile(r"^(?:Then|Or),? ")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) (?=[A-Z`])")


def _is_foreign(character: Character, line: str) -> bool:
    word, _, rest = line.strip("`").partition(" ")
    command = BY_WORD.get(word.lower())
    if command and command.name == "try" and (trait := referents.trait(EVERY_TRAIT, rest)):
        return trait.thing not in game_of(character).traits.traits
    return bool(command and command.game and command.game != character.game)


def is_done(view: View, character: Character, line: str) -> bool:
    """Whether the command ends by naming some of a scene's cast, who are all beaten."""
    *verb, word = line.strip("`").split()
    return bool(verb) and referents.all_beaten(view, character, word)


def _suited(character: Character, sentence: str, done: Callable[[str], bool]) -> str:
    """Empty if any step of it is left with no command."""
    for choice in _CHOICE.findall(sentence):
        offered = _COMMAND.findall(choice)
        usable = [each for each in offered if not (_is_foreign(character, each) or done(each))]
        if not usable:
            return ""
        if usable != offered:
            sentence = sentence.replace(choice, names.listed(usable, "or"))
    return sentence


def suited(character: Character, hint: str, done: Callable[[str], bool] = lambda _: False) -> str:
    """Without the other game's commands or what is done, unless that would leave nothing to try."""
    hint = " ".join(hint.split())
    sentences = [_suited(character, each, done) for each in _BETWEEN_SENTENCES.split(hint)]
    kept = " ".join(filter(None, sentences))
    if not sentences[0]:
        kept = names.capital(_FOLLOWS_ON.sub("", kept))
    return kept if "`" in kept else hint
