"""Lines laid out for a terminal: wrapped by display cells, and coloured."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from mud.render.lines import INK, TEXT, UNWRAPPED, Line, Span
from mud.render.style import Style

_ANSI = {
    "dim": "2",
    "strong": "1",
    "name": "1",
    "dice": "1",
    "title": "1;33",
    "label": "36",
    "command": "1;36",
    "exit": "1;36",
    "good": "32",
    "bad": "31",
    "refusal": "33",
    "ask": "1;33",
    "hint": "36",
    "story": "3",
    "aside": "35",
    "gm": "1;35",
    "backstage": "35",
    "server": "1;33",
}
_START = {ink: f"\x1b[{code}m" for ink, code in _ANSI.items()}
_PUNCTUATION = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "--", "ß": "ss"}
)


def cells(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import width  # here, since its tables take a tenth of a second to load

    return width(text)


@lru_cache(maxsize=8)  # one line is wrapped to many widths in a row
def _ruler(text: str) -> tuple[list[int], list[int]]:
    """Each place where the text can be cut, and how many cells come before it."""
    from wcwidth import iter_graphemes, width

    graphemes = list(iter_graphemes(text))
    widths = {each: width(each) for each in set(graphemes)}
    return (
        list(accumulate(map(len, graphemes), initial=0)),
        list(accumulate(map(widths.__getitem__, graphemes), initial=0)),
    )


def _fit(text: str, start: int, room: int) -> int:
    """Where the most that fits in `room` cells ends, without splitting a letter from its marks."""
    if text.isascii():
        return start + room
    cuts, before = _ruler(text)
    last = bisect_right(before, before[bisect_right(cuts, start) - 1] + room) - 1
    return max(cuts[last], start + 1)


def _rows(text: str, width: int, hang: int) -> Iterator[tuple[int, int]]:
    start, room = 0, width
    while (end := _fit(text, start, room)) < len(text):
        space = text.rfind(" ", start + 1, end + 1)
        # Scripts without spaces break anywhere, rather than leave most of a row empty.
        yield start, (end := space if space > start + (end - start) // 3 else end)
        start, room = end, width - hang
        while text.startswith(" ", start):
            start += 1
    if start < len(text):
        yield start, len(text)


def _painted_rows(spans: Sequence[Span], rows: Iterable[tuple[int, int]]) -> Iterator[str]:
    starts = list(accumulate(map(len, map(TEXT, spans)), initial=0))
    for start, end in rows:
        yield _painted(
            [
                (spans[at][0][max(0, start - starts[at]) : end - starts[at]], spans[at][1])
                for at in range(bisect_right(starts, start) - 1, bisect_left(starts, end))
            ]
        )


def _painted(spans: Iterable[Span]) -> str:
    return "".join(
        [f"{_START[ink]}{text}\x1b[0m" if text and ink in _START else text for text, ink in spans]
    )


@lru_cache(maxsize=4096)
def _nearest_ascii(char: str) -> str:
    parts = unicodedata.normalize("NFKD", char.translate(_PUNCTUATION))
    letters = "".join([each for each in parts if unicodedata.category(each) not in ("Mn", "Cf")])
    found = letters.encode("ascii", "replace").decode()
    return "?" if found.startswith("?") and not found.strip("? ") else found  # U+FDFA makes 18


def to_ascii(text: str) -> str:
    return text if text.isascii() else "".join(map(_nearest_ascii, text))


def lay_out(line: Line, style: Style, *, wrap: bool = True) -> str:
    """Without a final newline."""
    spans: Sequence[Span] = line.spans
    if style.ascii:
        spans = [(to_ascii(text), ink) for text, ink in spans]
    if "command" in map(INK, spans):
        mark = '"' if style.screen_reader else "`"  # which would be read out as "grave"
        spans = [
            (mark + text + mark, ink) if ink == "command" else (text, ink) for text, ink in spans
        ]
    text = "".join(map(TEXT, spans))
    width = style.width - 1  # some terminals add a blank row after a full one
    if not wrap or line.hang == UNWRAPPED or style.screen_reader or cells(text) <= width:
        return _painted(spans) if style.colour else text
    hang = min(line.hang, width // 2)
    rows = _rows(text, width, hang)
    shown = _painted_rows(spans, rows) if style.colour else (text[start:end] for start, end in rows)
    return ("\n" + " " * hang).join(shown)
