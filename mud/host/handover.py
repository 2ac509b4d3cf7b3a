"""Sessions going from one game process to the next, while the gateway holds their connections."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

from mud.accounts.records import Account
from mud.host import entering, notes, reminding
from mud.host.notes import Note
from mud.host.services import Services
from mud.host.session import Session
from mud.render import panels
from mud.text import clean, counted, inert
from world.kernel.events import Event, Tone
from world.kernel.records import PUBLIC, Character
from world.tables import resuming

SETTLE_SECONDS = 5  # for commands that are waiting for a hash or the database
MOST_QUOTED = 5

RESTARTED = "The game has restarted. Play on."
RECOVERED = "The game is back, with all that you were told saved."
CUT_SHORT = "The game is restarting, which cut your last command short. See whether it was done."
DOUBTED = "The game stopped, so this may or may not have been done."
LAPSED = "The restart lost what you were in the middle of. Press Enter, then begin it again:"
_LOGGED_OUT = "Your login did not survive the restart. `connect` or `guest` starts again."
_ALL_STALE = {"stale": True}  # unlike any panel, so that each is sent again


class Doubt(NamedTuple):
    """A line that a game died with."""

    line: str
    id: str = ""  # if it was numbered


class Held(NamedTuple):
    session: Session
    note: Note
    hidden: bool = False
    doubts: Sequence[Doubt] = ()


async def wind_down(sessions: Collection[Session], loop: asyncio.AbstractEventLoop) -> None:
    """Afterwards, each line has either been run or not been begun."""
    for session in sessions:
        session.frozen = True
    for session in await _still_busy(sessions, loop):
        session.cut_short(CUT_SHORT)
    await _still_busy(sessions, loop)


async def _still_busy(
    sessions: Collection[Session], loop: asyncio.AbstractEventLoop
) -> list[Session]:
    deadline, busy = loop.time() + SETTLE_SECONDS, list(sessions)
    while (busy := [each for each in busy if each.busy]) and loop.time() < deadline:
        await asyncio.sleep(0.001)
    return busy


async def take_up(services: Services, held: Sequence[Held]) -> None:
    """Raises Refusal if the database cannot be read."""
    shelf, hub = services.shelf, services.hub
    for each in held:
        each.session.outbox.connection = None  # nothing is shown until it is all as it was
    await shelf.accounts_in_play(list({each.note.account for each in held} - {""}))
    scopes: dict[str, list[Session]] = defaultdict(list)
    crashed = not all(each.note.parting for each in held)
    for each in held:
        if character := _log_in(services, each):
            scopes[character.scope].append(each.session)
    await shelf.tables_in_play(scopes.keys() - {PUBLIC})
    for each in held:
        report_doubts(each)
    for scope, sessions in scopes.items():
        playing = [each for each in sessions if each.open]
        players = [_take_the_stage(services, each) for each in playing]
        action = partial(resuming.carry_on, scope=scope, players=players, crashed=crashed)
        if not hub.attempt(action, "carrying on after a restart"):
            for session in playing:
                entering.stop_playing(services, session)
                session.tell("`characters` lists who you can `play`.", Tone.HINT)
    asked = [each for each in held if each.session.open and _was_asked(each)]
    await asyncio.gather(*(_ask_again(services, each) for each in asked))
    for session in (each.session for each in held):
        session.outbox.connection = session.connection
        session.outbox.answered, session.outbox.answering = 0, True
    hub.send([each.session.outbox for each in held], Event())
    services.hosting.begin(_set_reminders(services))


async def _set_reminders(services: Services) -> None:
    for account in list(services.directory.by_account):
        await reminding.look_again(services, account)


def _log_in(services: Services, held: Held) -> Character | None:
    """Returns the character that it was playing."""
    session, note, store = held.session, held.note, services.hub.store
    notes.remind(session, note)
    session.tell(RESTARTED if note.parting else RECOVERED, Tone.SERVER)
    if session.connection.terminal.wants_data:
        session.outbox.panels = dict.fromkeys((*panels.FOR_BROWSER, *panels.FOR_GMCP), _ALL_STALE)
    account = store.get(Account, note.account)
    if not session.open:
        return None
    if account is None:
        if note.account:
            session.tell(_LOGGED_OUT, Tone.SERVER)
        return None
    if ban := services.guard.account_ban(account):
        session.close(ban)
        return None
    session.outbox.token = note.token
    entering.attach(services, session, account)
    return store.get(Character, account.last_character) if note.playing else None


def _take_the_stage(services: Services, session: Session) -> resuming.Player:
    account = services.hub.store.need(Account, session.account)
    session.outbox.character = account.last_character
    services.hub.readers[session.character] = session.outbox
    return resuming.Player(session.character, account.role, entering.patience(session))


def report_doubts(held: Held) -> None:
    session, doubts = held.session, held.doubts
    if not doubts:
        return
    text = f"{counted(len(doubts), 'line')} of yours may or may not have been run"
    if not _was_asked(held):
        quoted = [f'"{inert(clean(each.line), 60)}"' for each in doubts[:MOST_QUOTED]]
        text += f": {', '.join(quoted)}{' and the rest' * (len(doubts) > MOST_QUOTED)}"
    session.tell(f"{text}. Look before you type anything again.", Tone.SERVER)
    for each in doubts:
        if each.id:
            session.memory.take(each.id)
            session.post_receipt(each.id, DOUBTED)


def _was_asked(held: Held) -> bool:
    """Whether its next line may be an answer, such as a password or prose, and no command."""
    return (held.hidden or held.note.asking) or any(
        held.session.holds_password(each.line) or each.line.lower().startswith("paste")
        for each in held.doubts
    )


async def _ask_again(services: Services, held: Held) -> None:
    session, dialogue = held.session, held.note.dialogue
    if held.doubts or not dialogue or not await _retrace(services, session, dialogue):
        session.begin(_lapse(session, held.hidden))


async def _retrace(services: Services, session: Session, dialogue: Sequence[Sequence[str]]) -> bool:
    """Type it all again unseen. It did nothing but ask, so nothing is done twice."""
    hub, outbox, throttle = services.hub, session.outbox, session.throttle
    session.muted, session.throttle = True, None
    try:
        for line, question in dialogue:
            outbox.answering = False  # so that it is taken at once
            session.line_received(line)
            await _still_busy([session], hub.loop)
            if outbox.question != f"{question} ":
                session.cut_short("")
                await asyncio.sleep(0)
                return False
        return True
    finally:
        session.muted, session.throttle = False, throttle


async def _lapse(session: Session, hidden: bool) -> None:
    """Until an empty line that is not part of a paste, all was meant for the lost question."""
    with session.hidden_input() if hidden else nullcontext():
        while await session.ask(LAPSED) or session.has_lines:
            pass
