"""What of an event goes into a table's transcript."""

from mud.render.message import Message
from mud.render.style import PLAIN
from mud.storage.entries import NOTE, TranscriptLine
from world.games.events import DiceThrown, Rolled, StatChanged, Voted
from world.kernel import events
from world.kernel.events import Tone
from world.story.events import ChoicePut, ClockShown, SceneBegan

_SPOKEN = {
    "say": "say",
    "answer": "say",
    "shout": "shout",
    "pose": "pose",
    "description": "description",
    "attempt": "description",
}
_IN_CHARACTER = (Tone.PLAIN, Tone.GOOD, Tone.BAD)


def _text(message: Message) -> str:
    return "\n".join([each.text.removeprefix("| ") for each in message.lines(PLAIN)])


def _unmarked(text: str) -> str:
    """The game's own words, which a transcript cannot tell from a player's."""
    return text.replace("`", "") if text.count("`") % 2 == 0 else text


def transcribed(
    message: Message, table: str, payer: str = "", step: str = ""
) -> TranscriptLine | None:
    """Only what the whole room saw comes here, so never a secret roll or a whisper."""
    event = message.event
    if type(event) is events.Speech:  # much the commonest, and `match` is slow
        kind = _SPOKEN.get(event.mode)
        text = _unmarked(event.text) if event.mode == "answer" else event.text
        if kind == "description" and event.to:
            text += f"\n{event.to}"  # see `TranscriptLine.words_and_target`
        parts = (kind, event.speaker, text) if kind else None
    else:
        parts = _kind_speaker_and_text(message)
    return TranscriptLine(table, message.at, *parts, payer, step) if parts else None


def _kind_speaker_and_text(message: Message) -> tuple[str, str, str] | None:
    match message.event:
        case Rolled() | StatChanged() | DiceThrown() | ClockShown():
            return "roll", "", _text(message)
        case events.Narration(text, by_gm, verbatim=verbatim):
            return (
                "narration",
                "GM" if by_gm else "",
                text if by_gm or verbatim else _unmarked(text),
            )
        case ChoicePut(text=text, options=options, by_gm=by_gm):
            text = f"{text} ({' / '.join(label for _, label in options)})".lstrip()
            return "narration", "GM" if by_gm else "", text if by_gm else _unmarked(text)
        case SceneBegan(title, text):
            return "scene", title, _unmarked(text)
        case events.Noted(kind, who, text):
            return NOTE + kind, who, text
        case Voted():
            return "action", "", _text(message)
        case events.Notice(text, tone) if tone in _IN_CHARACTER:
            return "action", "", text
    return None


def recalled(entry: TranscriptLine) -> list[events.Event]:
    """A line of a transcript, as events to show again."""
    match entry.kind:
        case "scene":
            return [SceneBegan(entry.speaker, entry.text)]
        case "narration":
            return [
                events.Narration(
                    entry.text, by_gm=bool(entry.speaker), verbatim="\n" not in entry.text
                )
            ]
        case "roll":
            return [events.Notice(f"| {row}") for row in entry.text.splitlines()]
        case "action":
            return [events.Notice(entry.text)]
    return [events.Speech(entry.kind, entry.speaker, entry.words_and_target()[0])]
