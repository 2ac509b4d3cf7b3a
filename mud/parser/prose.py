"""Telling prose from a command, so that a sentence which begins with one does not run it."""

import re
from typing import TypeVar

from mud.host.session import Session
from mud.parser import access, referents
from mud.parser.definition import QUESTION_ID, Call, Command, Request, Who
from mud.text import inert
from world.kernel.action import Unplaced, View
from world.kernel.records import Character
from world.words import targets
from world.words.targets import Found

T = TypeVar("T")

PASTE_SECONDS = 1.5  # nobody types a sentence faster

_CAPITALISED = re.compile(r"\S+ \S+ \S")
_FULL_STOP = re.compile(r"[.!?…][\"'”’)]*$")
_RUNS_ON = re.compile(
    r"(?:and|or|of|to|with|at|in|on|for|from|about|among|between|back|is|are|was|were|has|had) "
)
_ERRAND = re.compile(r"(?:with|to) (?P<whom>(?P<the>the )?[\w']+(?: [\w']+)?)\.?")


def opens_as_prose(line: str) -> bool:
    return line[0].isupper() and not line[1:2].isupper() and bool(_CAPITALISED.match(line))


def ends_as_prose(line: str) -> bool:
    return bool(_FULL_STOP.search(line[-8:]))


def how_to_speak(view: View, session: Session) -> str:
    if access.allows(view, session, Who.GM):
        return " To tell the table that, start with `narrate` or `say`."
    return " To talk, start with `say`." if session.character else ""


def spare(view: View, session: Session, command: Command, words: str) -> Unplaced:
    return Unplaced(
        f'`{command.name}` has no use for "{inert(words)}", so nothing was done.'
        + how_to_speak(view, session)
    )


def only(call: Call | Request, found: Found[T]) -> T:
    """What was found, if that used up the words."""
    if targets.is_slack(found.rest):
        return found.thing
    raise spare(call.services.hub.view(), call.session, call.command, found.rest)


def refuse_a_sentence(view: View, session: Session, command: Command) -> None:
    if session.memory.sentence:
        raise _a_sentence(view, session, command)


def refuse_running_on(view: View, session: Session, command: Command, text: str) -> None:
    """For free text that carries on from the command's own word: "Report to the bridge"."""
    if session.memory.capitalised and _RUNS_ON.match(text) and not text.endswith("?"):
        raise _a_sentence(view, session, command)


def _a_sentence(view: View, session: Session, command: Command) -> Unplaced:
    return Unplaced(
        f"That reads like a sentence, so nothing was done.{how_to_speak(view, session)} "
        f"If you meant `{command.name}`, type it with a small letter.",
        hint=True,
    )


def _refuse_an_errand(view: View, session: Session, command: Command, text: str) -> None:
    """`chat with the guard` is something to do in the story, and not a message for the server."""
    refuse_running_on(view, session, command, text)
    errand, character = _ERRAND.fullmatch(text), view.store.get(Character, session.character)
    if errand and character:
        near = targets.find(errand["whom"], referents.actors_near(view, character))
        if errand["the"] or (near and not near.rest):
            raise Unplaced(
                f"`{command.name}` would send those words out of the game, so nothing was done. "
                "`talk` is for the cast, and `say` for the room.",
                hint=True,
            )


def check_words(view: View, session: Session, command: Command, text: str) -> None:
    """Refuse words that the command has no use for."""
    if command.wary:
        refuse_a_sentence(view, session, command)
    if command.who is Who.ACCOUNT and command.usage[0] == f"{command.name} TEXT":
        _refuse_an_errand(view, session, command, text)
    if command.takes_words or targets.is_slack(words := QUESTION_ID.sub("", text, count=1)):
        return
    slack = command.slack and re.match(rf"(?i)(?:the |my |this )?(?:{command.slack})\b", words)
    if not (slack and targets.is_slack(words[slack.end() :])):
        raise spare(view, session, command, words)


def refuse_the_rest_of_a_paste(view: View, session: Session, line: str) -> None:
    """The later lines of a pasted narration, whatever they begin with."""
    memory = session.memory
    if view.now - memory.narrated_at > PASTE_SECONDS or not opens_as_prose(line):
        return
    if line.partition(" ")[0].lower() not in ("narrate", "emit"):
        memory.narrated_at = view.now
        raise Unplaced(
            f'"{inert(line)}" looks like more of that narration, so it was neither run nor sent. '
            "`narrate` takes one line, and `paste` takes several.",
            hint=True,
        )
