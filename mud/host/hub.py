"""Where every action runs: action -> commit -> each listener's outbox -> one write."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence

from mud.host import transcribing
from mud.host.allowance import Allowance
from mud.host.ledger import CANNOT_SAVE, Ledger
from mud.host.outbox import Outbox
from mud.host.pacing import Pacer
from mud.render.message import Message
from mud.render.record import transcribed
from world.kernel.action import Refusal, View
from world.kernel.engine import Action, Engine, ring
from world.kernel.events import Envelope, Event, Notice, Speech, Tone
from world.kernel.records import Character, Presence, Table
from world.presence.attendance import GM_AWAY_SECONDS
from world.tables import absences, characters, status

log = logging.getLogger(__name__)

TIMERS_PER_PASS = 50
CHANGE_SIZE = 50  # the effort of changing a record, as so many characters shown
LONG_TALK = 500  # shorter talk is never weighed on its way out


class Hub:
    def __init__(
        self,
        engine: Engine,
        ledger: Ledger,
        allowance: Allowance,
        loop: asyncio.AbstractEventLoop,
        clock: Callable[[], float],
    ) -> None:
        self.engine = engine
        self.store = engine.store
        self.ledger = ledger
        self.allowance = allowance
        self.loop = loop
        self.clock = clock
        self.readers: dict[str, Outbox] = {}  # by character, and by session
        self.worst_lag = 0.0  # how late a deadline has been, since somebody last asked
        self.effort = 0  # the size of all that has been changed and shown, for throttles
        self._pacer = Pacer(loop.time)
        self._unflushed: dict[Outbox, None] = {}
        self._held: dict[Outbox, int] = {}  # each with the commit that it is waiting for
        self._flush_due = False
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = 0.0
        self._stopped = False
        ledger.when_saved = self._release_held

    def view(self) -> View:
        return View(self.engine.world, self.clock())

    def run(self, action: Action, by: str = "") -> None:
        """Raises Refusal, with nothing changed, if the world or the disk refuses.

        `by` is the account that typed it, whose storage allowance pays for what it stores.
        """
        now = self.clock()
        events, changes = self.engine.run(now, action)
        if not changes:
            self._deliver(events, now, True, by)
            return
        self.allowance.record(changes, by)
        self.set_alarm()
        self.effort += CHANGE_SIZE * len(changes)
        concerned = status.whose_vitals(View(self.engine.world, now), changes)
        self._deliver(events, now, concerned is not None, by)
        for id in (each.id for each in changes) if concerned is None else concerned:
            if reader := self.readers.get(id):
                reader.affected = True
        for change in changes:
            if change.kind is Presence and not self.store.get(Presence, change.id):
                self.engine.world.last_typed.pop(change.id, None)
                self._forget_if_dropped(change.id)

    def heard_from(self, character: str, now: float) -> None:
        """Its player has typed something, whatever comes of it."""
        typed = self.engine.world.last_typed
        before, typed[character] = typed.get(character, now), now
        if now - before > GM_AWAY_SECONDS:
            self.attempt(lambda act: absences.welcome_back(act, character), "coming back")

    def attempt(self, action: Action, what: str) -> bool:
        """For an action that nobody typed, and so nobody can be refused."""
        try:
            self.run(action)
        except Refusal:
            return False
        except Exception:
            log.exception("Error in %s", what)
            return False
        return True

    def _deliver(self, events: list[Envelope], now: float, personal: bool, by: str) -> None:
        shown: dict[Outbox, None] = {}
        gaps: list[tuple[str, str]] = []
        heard_by: tuple[str, ...] = ()
        listeners: dict[Outbox, None] = {}
        for event, audience, table, step in events:
            talk = type(event) is Speech
            message = Message(event, 0 if talk else self.ledger.serial, now)
            if audience != heard_by:
                heard_by = audience
                listeners = dict.fromkeys(filter(None, map(self.readers.get, audience)))
            for outbox in listeners:
                outbox.queue.append(message)
            self.effort += message.size + len(listeners) * (message.size // 100)
            if talk:
                if message.size > LONG_TALK:
                    for outbox in listeners:
                        outbox.laden = True
                self._unflushed |= listeners
                self._flush_soon()
            else:
                shown |= listeners
            if table and self.store.get(Table, table):
                try:
                    line = transcribed(message, table, by, step)
                    if line and not self.allowance.append_if_plenty(line, talk):
                        news = transcribing.write(self.store, self.allowance, line, by, talk)
                        gaps += [(table, news)] if news else []
                except Exception:  # the action stands, and the rest of it still has to be shown
                    log.exception("Error in writing a transcript")
        if shown:
            self._flush_when_saved(shown, personal)
        for table, news in gaps:
            seated = map(self.readers.get, self.store.ids(Character, "scope", table))
            self.send(list(filter(None, seated)), Notice(news, Tone.SERVER))

    def send(self, outboxes: Sequence[Outbox], event: Event) -> None:
        """Outside any action."""
        message = Message(event, self.ledger.serial, self.clock())
        for outbox in outboxes:
            outbox.queue.append(message)
        self._flush_when_saved(outboxes, personal=False)

    def _flush_when_saved(self, outboxes: Iterable[Outbox], personal: bool) -> None:
        """`personal` if what has happened leaves an onlooker's prompt as it was."""
        serial, waiting = self.ledger.serial, self.ledger.serial > self.ledger.saved
        for outbox in outboxes:
            outbox.stale = True
            outbox.affected |= not personal
            if waiting:
                self._held.setdefault(outbox, serial)
            else:
                self._unflushed[outbox] = None
        if not waiting:
            self._flush_soon()

    def touch(self, outbox: Outbox) -> None:
        """Have it flushed, even if there is nothing to show but a prompt."""
        if outbox not in self._held:
            self._unflushed[outbox] = None
            self._flush_soon()

    def _flush_soon(self) -> None:
        if not self._flush_due:
            self._flush_due = True
            self.loop.call_soon(self.flush)

    def _release_held(self) -> None:
        saved = self.ledger.saved
        for outbox in [each for each, serial in self._held.items() if serial <= saved]:
            del self._held[outbox]
            self._unflushed[outbox] = None
        self._flush_soon()

    def flush(self) -> None:
        self._flush_due = False
        outboxes, self._unflushed = self._unflushed, {}
        saved, view = self.ledger.saved, self.view()
        for outbox in self._pacer.turns(outboxes):
            try:
                outbox.flush(saved, view)
                if outbox.queue and outbox.connection:
                    if outbox.laden:
                        self._pacer.behind[outbox] = None
                    else:
                        self._held[outbox] = outbox.queue[0].serial
            except Exception:
                log.exception("Error in showing output")
        if self._pacer.behind:
            self._flush_soon()

    def flush_everything(self) -> None:
        """For when there will be no next pass."""
        self.flush()
        while self._pacer.behind:
            self.flush()

    def withdraw_unsaved(self, saved: int) -> None:
        """After a failed commit: nobody is shown what has been taken back."""
        apology = Message(Notice(CANNOT_SAVE, Tone.SERVER), 0, self.clock())
        for outbox in {*self._unflushed, *self._held, *self._pacer.behind, *self.readers.values()}:
            kept = [each for each in outbox.queue if each.serial <= saved]
            if len(kept) < len(outbox.queue):
                outbox.queue = [*kept, apology]
        self._release_held()

    def link_lost(self, character: str) -> None:
        self.attempt(lambda act: characters.lose_link(act, character), "losing a link")

    def _forget_if_dropped(self, character: str) -> None:
        reader = self.readers.get(character)
        if reader and reader.connection is None:
            del self.readers[character]

    def set_alarm(self) -> None:
        """One wake-up, for the earliest deadline. One that comes too early is harmless."""
        timer = self.engine.next_timer()
        if timer is None or timer.due is None or (self._alarm and self._alarm_at <= timer.due):
            return
        self.stop_alarm()
        self._alarm_at = timer.due
        self._alarm = self.loop.call_later(max(0, timer.due - self.clock()), self._ring)

    def stop_alarm(self, *, for_good: bool = False) -> None:
        self._stopped |= for_good
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _ring(self) -> None:
        self._alarm = None
        if self.ledger.outage or self._stopped:
            return  # the world holds still until it can be saved
        now = self.clock()
        self.worst_lag = max(self.worst_lag, now - self._alarm_at)
        for _ in range(TIMERS_PER_PASS):
            timer = self.engine.next_timer()
            if timer is None or timer.due is None or timer.due > now + 0.001:
                break
            if not self.attempt(ring(timer), f"the {timer.kind.name} timer"):
                self.store.evict([timer])  # or it would ring, and fail, for ever
        self.set_alarm()
