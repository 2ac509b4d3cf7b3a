"""What happened, as data. Names stand as they were at the time."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Event:
    __slots__ = ()


class Envelope(NamedTuple):
    event: Event
    audience: tuple[str, ...]  # characters
    table: str = ""  # whose transcript it belongs in
    step: str = ""  # the tag of the undoable thing that it is part of


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    HINT = "hint"
    OFFSTAGE = "dim"  # about the players, and no part of the story
    REFUSAL = "refusal"
    BACKSTAGE = "backstage"  # for a GM's eyes
    SERVER = "server"


@dataclass(frozen=True, slots=True)
class Notice(Event):
    """The game's own words, in which `backticks` mark something to type."""

    text: str
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class Speech(Event):
    mode: str  # say, shout, pose, description, ooc, whisper, tell or chat
    speaker: str
    text: str
    account: str = ""  # of whoever typed it, for `ignore`
    to: str = ""


@dataclass(frozen=True, slots=True)
class Narration(Event):
    text: str
    by_gm: bool = False
    to: str = ""  # set when it is for one character alone
    verbatim: bool = False  # somebody typed it, so backticks in it mark nothing


@dataclass(frozen=True, slots=True)
class Listing(Event):
    """Labelled rows. Only the title and the footer may mark something to type."""

    title: str
    rows: tuple[tuple[str, str], ...]
    footer: str = ""
    # For a client that has buttons:
    buttons: tuple[tuple[str, str, str], ...] = ()  # a row's label, the button's, and its command
    link: str = ""  # an address to pass on to friends
    authors: tuple[str, ...] = ()  # for each row, the account whose words it quotes, for `ignore`
    copy: str = ""  # a few lines to paste into a chat


@dataclass(frozen=True, slots=True)
class Noted(Event):
    """A fact for a table's transcript to use, and never to show as it is."""

    kind: str
    who: str
    text: str


@dataclass(frozen=True, slots=True)
class Drawing(Event):
    lines: tuple[str, ...]
    in_words: str
    narrow: tuple[str, ...] = ()  # a taller layout, for a browser or a narrow terminal


@dataclass(frozen=True, slots=True)
class SourceText(Event):
    """Part of a file, shown so that it can be copied."""

    text: str
