"""What one reader has yet to be shown."""

from collections.abc import Container

from mud.render import message as render
from mud.render.message import Message
from mud.render.style import PLAIN
from mud.render.terminal import to_ascii
from mud.transports.connection import Connection
from world.act import Act
from world.events import Speech
from world.live import Presence
from world.records import Character
from world.views import status

MOST_MISSED = 200  # messages kept for someone whose link has dropped


class Outbox:
    __slots__ = (
        "answering",
        "character",
        "closing",
        "connection",
        "ignoring",
        "prompt",
        "question",
        "queue",
        "stale",
        "style",
    )

    def __init__(self, connection: Connection) -> None:
        self.connection: Connection | None = connection  # None once the link has dropped
        self.style = PLAIN
        self.queue: list[Message] = []
        self.character = ""
        self.ignoring: Container[str] = ()
        self.question: str | None = None  # shown in place of the prompt; "" while a command works
        self.prompt = ""
        self.stale = True  # the prompt may have changed
        self.answering = False  # the reader's own line is being answered, so wants a prompt
        self.closing = False

    def flush(self, saved: int, view: Act) -> bool:
        """Write all that is saved, in order, in one go. True if that was everything."""
        queue, connection = self.queue, self.connection
        if connection is None:
            del queue[:-MOST_MISSED]
            return True
        held = len(queue)
        if self.stale:  # talk alone never waits
            held = next((at for at, each in enumerate(queue) if each.serial > saved), held)
        ready, self.queue = (queue, []) if held == len(queue) else (queue[:held], queue[held:])
        if self.ignoring:
            ready = [each for each in ready if not self._ignores(each)]
        style, prompt = self.style, None
        if not self.queue and (self.stale or self.answering):
            prompt = self._next_prompt(view)
        text = "".join([each[style] for each in ready])
        if text or prompt is not None:
            connection.write(text, prompt)
        if self.closing and not self.queue:
            connection.close()
        return not self.queue

    def _ignores(self, message: Message) -> bool:
        return isinstance(message.event, Speech) and message.event.account in self.ignoring

    def _next_prompt(self, view: Act) -> str | None:
        """None if the one on the screen will do."""
        shown, answering = self.prompt, self.answering
        if self.closing or self.question == "":
            return "" if self.closing else None
        if self.question:
            self.prompt = to_ascii(self.question) if self.style.ascii else self.question
        elif self.style.screen_reader:
            self.prompt = ""
        elif self.stale:
            character = view.store.get(Character, self.character)
            playing = character and view.store.get(Presence, character.id)
            self.prompt = (
                render.prompt(status.vitals(view, character), self.style)
                if character and playing
                else "> "
            )
        self.stale = self.answering = False
        return self.prompt if answering or self.prompt != shown else None
