"""The game's end of the link: it turns the gateway's callers into the lobby's sessions."""

import asyncio
import json
import logging
from collections.abc import Coroutine, Iterable, Mapping
from typing import Any

from mud.accounts.records import Account, Ban
from mud.collector import Sweeper
from mud.gateway.link import Link
from mud.host import handover
from mud.host.notes import Note
from mud.server.browser_connection import BrowserConnection
from mud.server.lobby import Lobby
from mud.server.remote import Post, Remote
from mud.text import clean, inert
from mud.web import mudlet
from world.kernel.events import Tone

log = logging.getLogger(__name__)

Introduction = Mapping[str, Any]

_FACTS_SECONDS = 30  # a ban's notice says how long it has left
_LONGEST_NEWS = 1500
_BUG = "That hit a bug in the server. It is in the log."


class Relay:
    def __init__(self, lobby: Lobby, link: Link) -> None:
        self._lobby = lobby
        self._services = lobby.services
        self._link = link
        self._post = Post(link.send)
        self._remotes: dict[int, Remote] = {}
        self._sweeper = Sweeper()
        self._published: object = None
        self._answering: set[asyncio.Task[None]] = set()

    async def start(
        self, keepsake: bytes | None, callers: Iterable[tuple[int, Introduction]]
    ) -> None:
        """Take up everything that the last game left with the gateway."""
        hosting, link = self._services.hosting, self._link
        if keepsake:
            kept = json.loads(keepsake)
            hosting.started = kept["started"]
            hosting.claim_code = hosting.claim_code and (kept["claim_code"] or hosting.claim_code)
        kept = {"started": hosting.started, "claim_code": hosting.claim_code}
        link.send("keepsake", json.dumps(kept).encode())
        hosting.restart = lambda: link.send("restart")
        hosting.begin(self._refresh_facts())
        link.before_flush = self._end_batch
        held = [each for id, introduction in callers if (each := self._call(id, introduction))]
        await handover.take_up(self._services, held)
        link.handlers = {
            "call": self._new_call,
            "line": lambda id, line: self._remotes[id].received(line),
            "too long": lambda id: self._remotes[id].session.line_too_long(),
            "terminal": self._terminal,
            "ended": lambda id: self._remotes[id].session.input_ended(),
            "lost": self._lost,
            "ask": self._ask,
            "news": self._news,
        }

    def take_notes(self) -> None:
        """The last that the gateway hears of these sessions."""
        for remote in self._remotes.values():
            remote.leave_note(parting=True)
        self.close()

    def close(self) -> None:
        self._post.close()
        self._link.handlers, self._link.before_flush = {}, lambda: None
        for task in self._answering:
            task.cancel()

    def _new_call(self, id: int, introduction: Introduction) -> None:
        self._call(id, introduction)

    def _call(self, id: int, introduction: Introduction) -> handover.Held | None:
        """Returns what there is to take up, if another game has had this caller."""
        remote = self._remotes[id] = (
            BrowserConnection(self._post, id, introduction, self._services)
            if introduction["transport"] == "web"
            else Remote(self._post, id, introduction)
        )
        self._sweeper.opened()
        session = remote.session = self._lobby.seat(remote)
        note = Note.read(introduction["note"]) if introduction["note"] else None
        doubts = remote.doubts(introduction["doubtful"])
        remote.greet(note)
        if ban := self._services.guard.address_ban(remote.address):  # made a moment ago
            session.close(ban)
        elif note:
            return handover.Held(session, note, introduction["hidden"], doubts)
        else:
            handover.report_doubts(handover.Held(session, Note(), False, doubts))
            self._lobby.welcome(session, clean(introduction["account"] or ""))
        return None

    def _terminal(self, id: int, facts: Mapping[str, Any]) -> None:
        remote = self._remotes[id]
        remote.terminal = remote.terminal_from(facts)
        remote.session.terminal_changed()

    def _lost(self, id: int) -> None:
        if remote := self._remotes.pop(id, None):
            remote.lost()
            self._sweeper.closed()

    def _ask(self, number: int, question: str, *words: Any) -> None:
        if question == "password":
            address, name, password = words
            checked = self._lobby.check_password(address, clean(name), clean(password))
            self._answer_later(number, checked, _BUG)
        elif question == "keys":
            self._answer_later(number, self._lobby.public_keys(clean(words[0])), [])
        else:
            remote, line = self._remotes.get(words[0]), words[1]
            if question == "completions":
                self._post.send(
                    "answer", number, remote.session.completions(line) if remote else []
                )
            else:
                self._post.send("answer", number, not remote or remote.session.holds_password(line))

    def _answer_later(self, number: int, work: Coroutine[Any, Any, Any], failed: object) -> None:
        async def answer() -> None:
            try:
                value = await work
            except Exception:
                log.exception("Error in an SSH login")
                value = failed
            if not self._services.hosting.stopping.is_set():  # or the next game is asked
                self._post.send("answer", number, value)

        self._answering.add(task := asyncio.create_task(answer()))
        task.add_done_callback(self._answering.discard)

    def _news(self, text: str) -> None:
        store, text = self._services.hub.store, inert(clean(text), _LONGEST_NEWS)
        for id, session in self._services.directory.by_account.items():
            if (account := store.get(Account, id)) and account.role == "admin":
                session.tell(text, Tone.SERVER)

    def _end_batch(self) -> None:
        self._post.next_batch()
        services = self._services
        gist = len(services.directory.by_account), *services.hub.store.all(Ban)
        if gist != self._published:
            self._published = gist
            self._publish_facts()

    def _publish_facts(self) -> None:
        """What the gateway has to know without asking."""
        facts = {
            "status": dict(self._lobby.status()),
            "barred": self._services.guard.barred_networks(),
            "mudlet": (mudlet.version(), mudlet.FILE_NAME),
        }
        self._post.send("facts", facts)

    async def _refresh_facts(self) -> None:
        while True:
            await asyncio.sleep(_FACTS_SECONDS)
            self._publish_facts()
