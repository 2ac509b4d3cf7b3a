"""Each event as lines of text."""

import re
from functools import singledispatch

from mud.render import rolls
from mud.render.lines import UNWRAPPED, Line, Span, line, marked, paragraphs
from mud.render.style import Style
from mud.render.terminal import cells
from world.games.events import Asked, Declared, DiceThrown, Rolled, StatChanged, Voted, VoteOpened
from world.kernel import events
from world.kernel.events import Tone
from world.sights.events import RoomSeen
from world.story.events import ChoicePut, ClockShown, SceneBegan
from world.words.names import capital

WIDEST_LABEL = 24


@singledispatch
def lines_of(event: events.Event, style: Style) -> list[Line]:
    """No lines, unless the kind of event has its own rendering below."""
    return []


_SECONDS = re.compile(r"\b(\d+) s\b")


def _timed(text: str, style: Style) -> str:
    """A screen reader says "10 s" as "ten ess"."""
    if not style.screen_reader:
        return text
    return _SECONDS.sub(lambda time: f"{time[1]} second{'s' * (time[1] != '1')}", text)


_ENTER = re.compile(r"\bEnter (\w+)s\b")  # aloud, "Enter blocks" is an order to type `blocks`
_FRACTION = re.compile(r"(?<=\d%) \(\d+(?:/\d+)?\)")  # an exact chance, which is noise aloud
_MARKS = {Tone.SERVER: "[server] ", Tone.BACKSTAGE: "(GM) "}


@lines_of.register
def _notice(event: events.Notice, style: Style) -> list[Line]:
    ink = "" if event.tone is Tone.PLAIN else event.tone.value
    mark = _MARKS.get(event.tone, "")
    return [Line(marked(mark + text, ink)) for text in _timed(event.text, style).split("\n")]


@lines_of.register
def _speech(event: events.Speech, style: Style) -> list[Line]:
    name, text, to = (event.speaker, "name"), event.text, event.to
    spans: tuple[Span, ...]
    match event.mode:
        case "say":
            spans = name, (f' says, "{text}"', "")
        case "shout":
            spans = name, (" shouts, ", ""), (f'"{text}"', "strong")
        case "pose":
            spans = ("* ", "dim"), name, (text, "")
        case "description":
            spans = ("* ", "dim"), name, (": ", ""), (f'"{text}"', "story")
        case "attempt":
            spans = ("* ", "dim"), name, (" tries: ", ""), (f'"{text}"', "story")
        case "answer":
            spans = name, (' says, "', ""), *marked(text), ('"', "")
        case "whisper":
            spans = name, (f' whispers to {to}, "{text}"', "aside")
        case "tell":
            spans = ("(tell) ", "aside"), name, (f" to {to}: {text}", "aside")
        case channel:
            spans = (f"({channel}) ", "aside"), name, (f": {text}", "")
    return [Line(spans, 4)]


@lines_of.register
def _narration(event: events.Narration, style: Style) -> list[Line]:
    if event.by_gm:
        mark = f"[GM, to {event.to}] " if event.to else "[GM] "
        return [Line(((mark, "gm"), (row, "story")), 4) for row in event.text.split("\n")]
    if event.verbatim:
        return [line(event.text, "story")]
    return [each._replace(hang=2) for each in paragraphs(event.text, "story")]


@lines_of.register
def _declared(event: Declared, style: Style) -> list[Line]:
    if style.screen_reader:
        return [line(f"Odds. {event.actor}: {event.matchup}, {float(event.chance):.0%}.")]
    return [
        Line(
            (
                rolls.MARK,
                (f"{event.actor} tries {event.matchup} ({float(event.chance):.0%})", "dim"),
            ),
            4,
        )
    ]


@lines_of.register
def _vote_opened(event: VoteOpened, style: Style) -> list[Line]:
    effect = "applause only" if event.applause_only else "each hand moves the roll by 1"
    if event.applause_only and event.pays:
        effect = "a cheer from everyone earns a credit, once a scene"
    text = f"Was that cool? `cool`, `sucks` or `pass` ({event.seconds:g} s; {effect})."
    return [Line(marked(_timed(text, style), "ask"))]


@lines_of.register
def _voted(event: Voted, style: Style) -> list[Line]:
    name, hands, _ = event.vote
    if hands == 0:
        return [Line(((name, "name"), (" thinks better of it.", "")))]
    count = {1: "a", 2: "two", 3: "three"}[abs(hands)]
    plural = "" if abs(hands) == 1 else "s"
    if hands > 0:
        return [
            Line(
                (
                    (name, "name"),
                    (f" raises {count} fist{plural}. ", ""),
                    ('"That\'s cool!"', "good"),
                )
            )
        ]
    return [
        Line(((name, "name"), (f" points {count} finger{plural}. ", ""), ('"THAT SUCKS!"', "bad")))
    ]


@lines_of.register
def _asked(event: Asked, style: Style) -> list[Line]:
    clock = f" ({event.seconds:g} s)" if event.seconds else ""
    text = (
        _ENTER.sub(r"Press Enter to \1", event.ask.text) if style.screen_reader else event.ask.text
    )
    return [Line(marked(text + _timed(clock, style), "ask"))]


@lines_of.register
def _rolled(event: Rolled, style: Style) -> list[Line]:
    return rolls.spoken(event) if style.screen_reader else rolls.shown(event)


@lines_of.register
def _dice_thrown(event: DiceThrown, style: Style) -> list[Line]:
    return rolls.free_throw(event, aloud=style.screen_reader)


@lines_of.register
def _stat_changed(event: StatChanged, style: Style) -> list[Line]:
    return [rolls.change(event, aloud=style.screen_reader)]


@lines_of.register
def _scene_began(event: SceneBegan, style: Style) -> list[Line]:
    if style.screen_reader:
        return [line(f"Scene. {event.title}."), *paragraphs(event.text)]
    return [
        line(""),
        line(f"=== {event.title} ===", "title"),
        *paragraphs(event.text, "story"),
        line(""),
    ]


WIDEST_DIAL = 20  # segments; a larger clock is only a number


@lines_of.register
def _clock_shown(event: ClockShown, style: Style) -> list[Line]:
    count = f"{event.filled} of {event.size}" + ", full" * (event.filled == event.size)
    if style.screen_reader:
        moved = f", {'up' if event.moved > 0 else 'down'} {abs(event.moved)}" * bool(event.moved)
        return [
            line(f"{'Secret clock' if event.secret else 'Clock'}. {event.name}: {count}{moved}.")
        ]
    dial = f"[{'#' * event.filled}{'-' * (event.size - event.filled)}] " * (
        event.size <= WIDEST_DIAL
    )
    notes = [f"{event.moved:+}"] * bool(event.moved) + ["secret"] * event.secret
    after = f" ({', '.join(notes)})" if notes else ""
    return [
        Line((rolls.MARK, (f"Clock: {event.name} ", ""), (dial, "dice"), (count + after, "")), 4)
    ]


@lines_of.register
def _choice_put(event: ChoicePut, style: Style) -> list[Line]:
    lines = _narration(events.Narration(event.text, event.by_gm), style) if event.text else []
    for number, label in event.options:
        gap = ": " if style.screen_reader else "  "
        lines.append(Line((("  ", ""), (f"choose {number}", "command"), (gap + label, "ask")), 12))
    if event.voted_on:
        lines.append(line("  Everyone has a vote, and a die settles a tie.", "hint"))
    return lines


_LISTED_UNDER = {"character": "Players", "npc": "Here", "object": "Here", "item": "Things"}


@lines_of.register
def _room_seen(event: RoomSeen, style: Style) -> list[Line]:
    notes = [note for note in (event.area and f"table {event.area}", event.shop and "shop") if note]
    lines = [Line(((event.name, "title"), (f" ({', '.join(notes)})" if notes else "", "dim")))]
    if not (style.brief and event.walked_in):
        lines += paragraphs(event.description, indent=2)
    if event.warning:
        lines.append(Line(marked(f"Danger: {event.warning}", "bad")))
    listed: dict[str, list[str]] = {"Players": [], "Here": [], "Things": []}
    for name, kind, note in event.contents:
        listed[_LISTED_UNDER[kind]].append(f"{name} ({note})" if note else name)
    for label, found in listed.items():
        if found:
            lines.append(Line(((f"{label}: ", "dim"), (", ".join(found), "")), 4))
    ways: list[Span] = []
    for way in event.exits:
        notes = [
            n
            for n in (way.barred_by and f"barred by {way.barred_by}", way.dangerous and "danger")
            if n
        ]
        ways += [
            (", " if ways else "", ""),
            (way.name, "exit"),
            (f" ({', '.join(notes)})" if notes else "", ""),
        ]
    return [*lines, Line((("Exits: ", "dim"), *(ways or [("none", "")])), 4)]


@lines_of.register
def _listing(event: events.Listing, style: Style) -> list[Line]:
    lines = [Line(marked(event.title, "title"))] if event.title else []
    widest = min(WIDEST_LABEL, style.width // 3)
    column = max((n for label, _ in event.rows if (n := cells(label)) <= widest), default=0)
    for label, text in event.rows:
        if style.screen_reader and label:
            text = _FRACTION.sub("", text)
            pause = "" if label.endswith((".", "?", "!")) else ":"
            lines.append(line(f"  {capital(label)}{pause} {text}" if text else f"  {label}"))
        elif label:
            gap = " " * max(2, column + 2 - cells(label))
            # An address that is broken across rows cannot be clicked or copied.
            hang = UNWRAPPED if event.link and text.startswith(event.link) else column + 4
            lines.append(
                Line((("  ", ""), (label, "label"), (gap + text if text else "", "")), hang)
            )
        else:
            lines.append(Line(((f"  {' '.join(text.split())}", ""),)))
    return lines + [Line(marked(text, "hint")) for text in event.footer.splitlines()]


@lines_of.register
def _drawing(event: events.Drawing, style: Style) -> list[Line]:
    for rows in () if style.screen_reader else (event.lines, event.narrow):
        if rows and max(map(cells, rows)) < style.width:
            return [line(row, "art") for row in rows]
    return [line(event.in_words)]


@lines_of.register
def _source_text(event: events.SourceText, style: Style) -> list[Line]:
    """Indented, since the first column is the game's. YAML does not mind, but for its rules."""
    rows = (row if row in ("", "---", "...") else f"  {row}" for row in event.text.split("\n"))
    return [Line(((row, "art"),), UNWRAPPED) for row in rows]
