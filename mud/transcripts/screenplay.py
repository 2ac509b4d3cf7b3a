"""A transcript's lines, gathered into scenes and beats for any format to lay out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from enum import Enum

from mud.storage.entries import TranscriptLine

BREAK_SECONDS = 4 * 3600  # a longer silence ends a sitting
OPENING = "Cold open"  # for whatever comes before the first scene


class Kind(Enum):
    DATE = "date"  # a sitting begins
    STORY = "story"
    SPEECH = "speech"
    DICE = "dice"
    ASIDE = "aside"  # the game's own remarks


@dataclass(slots=True)
class Beat:
    kind: Kind
    lines: list[str]
    speaker: str = ""
    manner: str = ""


@dataclass(slots=True)
class Scene:
    title: str
    beats: list[Beat] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Screenplay:
    title: str
    dates: str
    cast: list[str]  # whoever has most to say comes first
    scenes: list[Scene]


_MANNERS = {"say": "", "shout": "shouting", "description": "with a flourish"}


def _beat(line: TranscriptLine) -> Beat:
    if line.kind in _MANNERS:
        return Beat(Kind.SPEECH, [line.text], line.speaker, _MANNERS[line.kind])
    if line.kind == "pose":
        return Beat(Kind.STORY, [line.speaker + line.text])
    if line.kind == "roll":
        return Beat(Kind.DICE, line.text.splitlines())
    if line.kind == "action":
        return Beat(Kind.ASIDE, [line.text.replace("`", "")])
    paragraphs = (" ".join(each.split()) for each in line.text.split("\n\n"))
    return Beat(Kind.STORY, [each for each in paragraphs if each])


def _add(scene: Scene, beat: Beat) -> None:
    last = scene.beats[-1] if scene.beats else None
    if last and (last.kind, last.speaker, last.manner) == (beat.kind, beat.speaker, beat.manner):
        last.lines += beat.lines
    elif beat.lines:
        scene.beats.append(beat)


def screenplay(
    title: str, lines: Iterable[TranscriptLine], zone: tzinfo | None = None
) -> Screenplay:
    """Dates are in this machine's time zone unless one is given."""
    scenes, dates, latest = [Scene(OPENING)], [], float("-inf")
    parts: Counter[str] = Counter()
    for line in lines:
        if line.kind in (*_MANNERS, "pose"):
            parts[line.speaker] += 1
        if line.kind == "scene":
            scenes.append(Scene(line.speaker))
        if line.at - latest > BREAK_SECONDS:
            day = datetime.fromtimestamp(line.at, zone)
            dates.append(f"{day.day} {day:%B %Y}")
            if len(dates) > 1:
                _add(scenes[-1], Beat(Kind.DATE, dates[-1:]))
        latest = line.at
        _add(scenes[-1], _beat(line))
    opening = scenes[0].beats
    if len(scenes) > 1 and all(beat.kind is Kind.ASIDE for beat in opening):
        opening.clear()  # it is only people sitting down
    scenes = [scene for scene in scenes if scene.beats]
    span = " to ".join(dict.fromkeys(dates[:1] + dates[-1:]))
    return Screenplay(title, span, [name for name, _ in parts.most_common()], scenes)
