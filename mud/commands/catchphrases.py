"""The three things that are rules when shouted."""

from enum import StrEnum


class Phrase(StrEnum):
    THE_ONE = "I AM THE ONE!"
    COOL = "That's cool!"
    SUCKS = "THAT SUCKS!"


_BY_LETTERS = {
    "iamtheone": Phrase.THE_ONE,
    "imtheone": Phrase.THE_ONE,
    "thatscool": Phrase.COOL,
    "thatiscool": Phrase.COOL,
    "thatsreallycool": Phrase.COOL,
    "thatsucks": Phrase.SUCKS,
    "thatreallysucks": Phrase.SUCKS,
}
_ENDINGS = ("one", "cool", "sucks")


def phrase_in(text: str) -> Phrase | None:
    """The catchphrase that is the whole of the text, however it is punctuated."""
    lowered = text.lower()
    if not lowered.rstrip("!.?\"'”’ ").endswith(_ENDINGS):
        return None
    return _BY_LETTERS.get("".join(filter(str.isalnum, lowered)))
