"""Lines laid out for a terminal: wrapped by display cells, and coloured."""

import unicodedata
from collections.abc import Iterable, Iterator

from mud.render.lines import INK, TEXT, Line, Span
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


def _fit(text: str, start: int, room: int) -> int:
    """Where the most that fits in `room` cells ends, without splitting a letter from its marks."""
    if text.isascii():
        return start + room
    from wcwidth import iter_graphemes

    end = start
    for grapheme in iter_graphemes(text, start):
        room -= cells(grapheme)
        if room < 0:
            break
        end += len(grapheme)
    return max(end, start + 1)


def _rows(text: str, width: int, hang: int) -> Iterator[tuple[int, int]]:
    start, room = 0, width
    while (end := _fit(text, start, room)) < len(text):
        space = text.rfind(" ", start + 1, end + 1)
        # Scripts without spaces break anywhere, rather than leave most of a row empty.
        yield start, (end := space if space > start + (end - start) // 3 else end)
        start, room = len(text) - len(text[end:].lstrip(" ")), width - hang
    if start < len(text):
        yield start, len(text)


def _between(spans: Iterable[Span], start: int, end: int) -> Iterator[Span]:
    at = 0
    for text, ink in spans:
        if at < end and at + len(text) > start:
            yield text[max(0, start - at) : end - at], ink
        at += len(text)


def _painted(spans: Iterable[Span]) -> str:
    return "".join(
        [f"{_START[ink]}{text}\x1b[0m" if text and ink in _START else text for text, ink in spans]
    )


def to_ascii(text: str) -> str:
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFKD", text.translate(_PUNCTUATION))
    letters = "".join(char for char in parts if unicodedata.category(char) not in ("Mn", "Cf"))
    return letters.encode("ascii", "replace").decode()


def lay_out(line: Line, style: Style, *, wrap: bool = True) -> str:
    """Without a final newline."""
    spans: Iterable[Span] = line.spans
    if style.ascii:
        spans = [(to_ascii(text), ink) for text, ink in spans]
    if not style.screen_reader and "command" in map(INK, spans):
        spans = [(f"`{text}`", ink) if ink == "command" else (text, ink) for text, ink in spans]
    text = "".join(map(TEXT, spans))
    width = style.width - 1  # some terminals add a blank row after a full one
    if not wrap or style.screen_reader or cells(text) <= width:
        return _painted(spans) if style.colour else text
    hang = min(line.hang, width // 2)
    rows = [
        _painted(_between(spans, start, end)) if style.colour else text[start:end]
        for start, end in _rows(text, width, hang)
    ]
    return ("\n" + " " * hang).join(rows)
