"""Events for a client that lays the text out itself. docs/clients.md lists every field."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NotRequired, TypedDict

from mud.gateway.packages import Package, Parcel
from mud.render.lines import Line, Span
from mud.render.packages import Roll, answer_to, roll_of
from mud.render.panels import here
from mud.render.panels.panel import Button
from world.games.events import Asked, DiceThrown, Rolled, StatChanged, VoteOpened
from world.kernel import events
from world.sights.events import RoomSeen
from world.story.events import ChoicePut, ClockShown


@dataclass(frozen=True, slots=True)
class Posted(events.Event):
    """A package that keeps its place in the story, and so waits for what is being saved."""

    parcel: Parcel


class RowButton(Button):
    row: str  # its label


class Story(TypedDict):
    kind: str
    lines: list[list[Span]]
    at: NotRequired[float]
    roll: NotRequired[Roll]
    dice: NotRequired[Sequence[int]]
    clock: NotRequired[tuple[int, int]]
    in_words: NotRequired[str]
    answers: NotRequired[dict[str, str]]
    basis: NotRequired[str]
    buttons: NotRequired[list[RowButton]]
    link: NotRequired[str]
    copy: NotRequired[str]


STORY = Package("Katanas.Story", Story)


def _spans(line: Line, event: events.Event) -> list[Span]:
    spans = [span for span in line.spans if span[0]]
    if not isinstance(event, events.Speech):
        return spans
    # Joined up, so that how the line was cut cannot tell a puppet from an NPC on its own.
    runs = groupby(spans, key=lambda span: span[1])
    return [("".join(text for text, _ in run), ink) for ink, run in runs]


def story_of(event: events.Event, lines: list[Line], at: float, *, aloud: bool) -> list[Parcel]:
    if isinstance(event, Posted):
        return [event.parcel]
    if not lines:
        return []
    kind = re.sub(r"(?<=.)(?=[A-Z])", "-", type(event).__name__).lower()
    story: Story = {"kind": kind, "lines": [_spans(each, event) for each in lines], "at": at}
    match event:
        case Rolled() if not aloud:  # sentences suit a screen reader better than dice
            story["roll"] = roll_of(event)
        case DiceThrown(dice=dice) | StatChanged(dice=dice) if not aloud:
            story["dice"] = dice
        case ClockShown(filled=filled, size=size):
            story["clock"] = filled, size
        case events.Drawing(in_words=words, narrow=narrow):
            story["in_words"] = words
            if narrow and not aloud:  # the page may be a phone's
                story["lines"] = [[(row, "art")] for row in narrow]
        case RoomSeen():
            story["basis"] = here.basis_in(event)
        case events.Listing() if event.copy:
            story["copy"] = event.copy
        case events.Listing() if event.buttons or event.link:
            shown = {label for label, _ in event.rows}
            story["link"] = event.link
            story["buttons"] = [
                RowButton(row=row, label=label, command=command)
                for row, label, command in event.buttons
                if row in shown
            ]
        case Asked(id=id) | VoteOpened(id=id) | ChoicePut(id=id):
            typed = [text for each in lines for text, ink in each.spans if ink == "command"]
            story["answers"] = {
                text: tied for text in typed if (tied := answer_to(id, text)) != text
            }
    return [STORY(story)]
