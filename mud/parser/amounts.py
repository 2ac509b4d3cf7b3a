"""Numbers as a GM may write them: "- 1", "minus 1", "two"."""

import re

_SPELT = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(number) for number, word in enumerate(_SPELT.split())}
_WORD = re.compile(rf"(?i)(?<![^ +-])({'|'.join(_DIGITS)})(?=$|[.!,]| (?:points?|oneness|for)\b)")
_SPELT_AMOUNT = re.compile(  # with a capital it is a name, and "one ring" is one thing
    rf"(?:{'|'.join(_SPELT.split()[2:])}|(?:thir|four|fif|six|seven|eigh|nine)teen|"
    r"(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]+)?|"
    r"(?:a |one )?(?:dozen|hundred|thousand|million))(?= |[.!]*$)"
)
_COINS = {"$": "dollar", "£": "pound", "€": "euro"}
_MONEY = re.compile(r"([$£€]) ?([0-9][0-9,]*)|([0-9][0-9,]*) ?([$£€])")
_LESS = re.compile(r"(?i)(?:(?<![^ ])(?:-=?|minus) ?|[−–] ?)(?=[0-9])")
_MORE = re.compile(r"(?i)(?<![^ ])(?:\+=?|plus) ?(?=[0-9])")


def signed(text: str) -> str:
    """With each sign joined to its number, so that it is not taken for punctuation."""
    return _MORE.sub("+", _LESS.sub("-", text))


def in_figures(text: str) -> str:
    return signed(_WORD.sub(lambda word: _DIGITS[word[1].lower()], text, count=1))


def is_spelt_out(text: str) -> bool:
    """Whether it begins with an amount in words."""
    return bool(_SPELT_AMOUNT.match(text if " " in text else text.lower()))


def with_coins_named(text: str) -> str:
    """ "$50" as "50 dollars"."""
    if money := _MONEY.fullmatch(text.rstrip(".!")):
        return f"{money[2] or money[3]} {_COINS[money[1] or money[4]]}s"
    return text
