"""A transcript's lines, gathered into beats for any format to lay out, a few at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from enum import Enum
from typing import NamedTuple

from mud.storage.entries import NOTE, TranscriptLine
from mud.text import day
from mud.transcripts.awards import Awards
from mud.transcripts.billing import BREAK_SECONDS, OPENING, Billing, Survey

LONGEST_BEAT = 20_000  # characters, after which a speaker is cued again


class Kind(Enum):
    SCENE = "scene"  # its heading
    DATE = "date"  # an evening begins
    STORY = "story"
    SPEECH = "speech"
    DICE = "dice"
    ASIDE = "aside"  # the game's own remarks
    AWARDS = "awards"


@dataclass(slots=True)
class Beat:
    kind: Kind
    lines: list[str]
    speaker: str = ""
    manner: str = ""
    number: int = 0  # of a scene


class Screenplay(NamedTuple):
    billing: Billing
    beats: list[Beat]


class Layout(NamedTuple):
    """One format. Called, it lays out a whole screenplay."""

    opening: Callable[[Billing, str], str]  # given the address of the Markdown, if there is one
    beat: Callable[[Beat], str]
    closing: str = ""

    def __call__(self, play: Screenplay) -> str:
        return "".join((self.opening(play.billing, ""), *map(self.beat, play.beats), self.closing))


_MANNERS = {"say": "", "shout": "shouting", "description": "with a flourish"}


def _beat(line: TranscriptLine) -> Beat:
    if line.kind in _MANNERS:
        words, target = line.words_and_target()
        manner = f"going for {target}" if target else _MANNERS[line.kind]
        return Beat(Kind.SPEECH, [words], line.speaker, manner)
    if line.kind == "pose":
        return Beat(Kind.STORY, [line.speaker + line.text])
    if line.kind == "roll":
        return Beat(Kind.DICE, line.text.splitlines())
    if line.kind == "action":
        return Beat(Kind.ASIDE, [line.text.replace("`", "")])
    paragraphs = (" ".join(each.split()) for each in line.text.split("\n\n"))
    return Beat(Kind.STORY, [each for each in paragraphs if each])


class Scriptwriter:
    """Give it the lines, oldest first. It holds back only the beat that may yet grow."""

    def __init__(self, billing: Billing) -> None:
        self._billing = billing
        self._awards = Awards(billing.cast)
        self._latest: float | None = None
        self._begun = billing.cold_open
        self._heading = OPENING if billing.cold_open else None  # unused if its scene is empty
        self._scenes = 0
        self._open: Beat | None = None
        self._size = 0

    def write(self, lines: Iterable[TranscriptLine]) -> Iterator[Beat]:
        for line in lines:
            if not line.kind.startswith(NOTE):
                yield from self._turn_the_calendar(line.at)
            if line.step in self._billing.undone:
                continue
            self._awards.consider(line)
            if line.kind == "scene":
                self._heading, self._begun = line.speaker, True
            if self._begun and not line.kind.startswith(NOTE):
                yield from self._add(_beat(line))

    def end(self) -> Iterator[Beat]:
        """Of an evening, or of the whole."""
        yield from self._close()
        if citations := self._awards.citations():
            yield Beat(Kind.AWARDS, citations)
        self._awards = Awards(self._billing.cast)

    def _turn_the_calendar(self, at: float) -> Iterator[Beat]:
        if self._begun and self._latest is not None and at - self._latest > BREAK_SECONDS:
            yield from self.end()
            yield Beat(Kind.DATE, [day(at, self._billing.zone)])
        self._latest = at

    def _close(self) -> Iterator[Beat]:
        if self._open:
            yield self._open
        self._open, self._size = None, 0

    def _add(self, beat: Beat) -> Iterator[Beat]:
        if not beat.lines:
            return
        if self._heading is not None:
            yield from self._close()
            self._scenes += 1
            yield Beat(Kind.SCENE, [self._heading], number=self._scenes)
            self._heading = None
        last = self._open
        cue = last and (last.kind, last.speaker, last.manner)
        if last and cue == (beat.kind, beat.speaker, beat.manner) and self._size < LONGEST_BEAT:
            last.lines += beat.lines
        else:
            yield from self._close()
            self._open = beat
        self._size += sum(map(len, beat.lines))


def screenplay(
    title: str, lines: Sequence[TranscriptLine], zone: tzinfo | None = None
) -> Screenplay:
    """Dates are in this machine's time zone unless one is given."""
    survey = Survey()
    for line in reversed(lines):
        survey.read(line)
    writer = Scriptwriter(billing := survey.billing(title, zone))
    return Screenplay(billing, [*writer.write(lines), *writer.end()])
