"""What one reader has yet to be shown."""

from collections.abc import Awaitable, Callable, Container
from dataclasses import replace
from operator import attrgetter, itemgetter

from mud.gateway.connection import Connection
from mud.gateway.packages import Data
from mud.render import message as render
from mud.render import panels, sizes
from mud.render.message import Message
from mud.render.style import PLAIN
from mud.render.terminal import to_ascii
from world.kernel.action import View
from world.kernel.events import Listing, Notice, Speech, Tone
from world.kernel.records import Character, Presence
from world.tables import status

MOST_MISSED, MISSED_SIZE = 200, 2 * sizes.REPLY  # kept for someone whose link has dropped
PORTION = 6000  # the size of what one reader is written in one pass of the loop
_SIZE = attrgetter("size")
_NOT_KEPT = Notice(
    "More happened while you were away than could be kept, so this is only the end of it. "
    "`recall` has a table's play, or the latest chat.",
    Tone.SERVER,
)


class Outbox:
    __slots__ = (
        "affected",
        "answered",
        "answering",
        "before_data",
        "character",
        "closing",
        "connection",
        "draft",
        "ignoring",
        "laden",
        "panels",
        "prompt",
        "question",
        "queue",
        "rest",
        "stale",
        "style",
        "token",
    )

    def __init__(self, connection: Connection) -> None:
        self.connection: Connection | None = connection  # None once the link has dropped
        self.style = PLAIN
        self.queue: list[Message] = []
        self.laden = False  # more than a portion may be ready
        self.rest: Listing | Callable[[], Awaitable[None]] | None = None  # what `more` shows
        self.character = ""
        self.draft = ""  # that its reader is inside
        self.ignoring: Container[str] = ()
        self.question: str | None = None  # shown in place of the prompt; "" while a command works
        self.prompt = ""
        self.stale = True  # there has been more than talk, so panels may have changed
        self.affected = True  # and so may the prompt
        self.answering = False  # the reader's own line is being answered, so wants a prompt
        self.answered = 0  # lines that have run, which the connection has yet to be told
        self.closing = False
        self.panels: dict[str, Data] | None = None  # as last sent, to a client that takes data
        self.token = ""  # the id of the one that its browser holds
        self.before_data: Callable[[], None] | None = None  # called as a stale flush begins

    def first_page(self, listing: Listing) -> Listing:
        page, rest = sizes.first_page(listing)
        self.rest = rest or self.rest
        return page

    def flush(self, saved: int, view: View) -> None:
        """Write what is saved, in order, in one go: all of it, unless that leaves it `laden`."""
        queue, connection = self.queue, self.connection
        if connection is None:
            self._keep_latest()
            return
        if self.stale and self.before_data:
            self.before_data()
        ready, self.queue = queue, []
        size = 0
        for at, message in enumerate(queue) if self.stale else ():  # talk alone never waits
            if message.serial > saved:
                ready, self.queue = queue[:at], queue[at:]
                break
            size += message.size
        if self.laden or size > PORTION:
            fit = sizes.how_many_fit(map(_SIZE, ready), PORTION)
            self.laden = fit < len(ready)
            ready, self.queue = ready[:fit], ready[fit:] + self.queue
        if self.ignoring:
            ready = [self._censored(each) for each in ready if not self._ignores(each)]
        style, prompt, answering = self.style, None, self.answering
        if connection.terminal.wants_data:
            self._send_data(connection, ready, view)
            if connection.terminal.draws_text:
                ready = []
        if not self.queue and (self.stale or self.answering):
            prompt = self._next_prompt(view, connection)
        text = "".join(map(itemgetter(style), ready))
        if text or prompt is not None:
            connection.write(text, prompt)
        if answering and not self.queue:
            connection.caught_up(self.answered)
            self.answered = 0
        if self.closing and not self.queue:
            connection.close()

    def _keep_latest(self) -> None:
        self.laden, queue = False, self.queue
        if len(queue) > MOST_MISSED or sum(map(_SIZE, queue)) > MISSED_SIZE:
            fit = sizes.how_many_fit(map(_SIZE, reversed(queue[-MOST_MISSED:])), MISSED_SIZE)
            queue[:-fit] = [Message(_NOT_KEPT, 0, queue[-fit].at)]

    def _send_data(self, connection: Connection, ready: list[Message], view: View) -> None:
        story = self.style if connection.terminal.draws_text else None
        for message in ready:
            for package, data in message.packages(story):
                connection.send_data(package, data)
        if self.queue or self.closing:
            return  # the world is ahead of what this reader may be shown
        if self.stale:
            self._send_panels(connection, panels.FOR_BROWSER if story else panels.FOR_GMCP, view)
        elif self.answering:  # an answer to a window can be taken without a word
            self._send_panels(connection, panels.WINDOW, view)

    def _send_panels(self, connection: Connection, wanted: panels.Panels, view: View) -> None:
        sent = self.panels = self.panels or {}
        character = self._playing(view)
        for package, panel in wanted.items():
            data = panel.of(view, character) if character else {}
            if data != sent.get(package, {}):
                sent[package] = data
                connection.send_data(package, panels.as_sent(data, view.now))

    def _playing(self, view: View) -> Character | None:
        store = view.store
        return store.get(Character, self.character) if store.get(Presence, self.character) else None

    def _ignores(self, message: Message) -> bool:
        return isinstance(message.event, Speech) and message.event.account in self.ignoring

    def _censored(self, message: Message) -> Message:
        listing = message.event
        if not (isinstance(listing, Listing) and listing.authors):
            return message
        pairs = zip(listing.rows, listing.authors, strict=False)
        rows = tuple(row for row, author in pairs if author not in self.ignoring)
        return Message(replace(listing, rows=rows, authors=()), message.serial, message.at)

    def _next_prompt(self, view: View, connection: Connection) -> str | None:
        """None if the one on the screen will do."""
        shown, answering = self.prompt, self.answering
        if self.closing or self.question == "":
            return "" if self.closing else None
        if self.question:
            self.prompt = to_ascii(self.question) if self.style.ascii else self.question
        elif self.style.screen_reader or connection.terminal.draws_text:
            self.prompt = ""
        elif self.stale and (self.affected or answering):
            self.prompt, self.affected = self._usual_prompt(view), False
        self.stale = self.answering = False
        return self.prompt if answering or self.prompt != shown else None

    def _usual_prompt(self, view: View) -> str:
        if self.draft:
            return f"[draft {to_ascii(self.draft)}] > "
        character = self._playing(view)
        return render.prompt(status.vitals(view, character), self.style) if character else "> "
