"""Tying a session to an account and a character, and untying it again."""

import logging
from dataclasses import replace

from mud.accounts.records import Account
from mud.host import guests, waiting
from mud.host.services import Services
from mud.host.session import Session
from world.exploring import hints
from world.games import GAMES
from world.kernel.action import Act, Refusal
from world.kernel.engine import Action
from world.kernel.events import Tone
from world.kernel.records import PUBLIC, Character, Presence
from world.tables import characters

log = logging.getLogger(__name__)

RELOAD_SECONDS = 15  # for which a browser that drops is taken to be still there
MOST_MEMORIES = 500

HOW_TO_START = "\n".join(
    ["Type `new` to be walked through making a character, or do it in one line:"]
    + [f"  {game.new_usage}" for game in GAMES.values()]
)


def sign_in(services: Services, session: Session, account: Account) -> None:
    attach(services, session, account)
    connection = session.connection
    log.info("%s logged in by %s from %s", account.name, connection.transport, connection.address)


def attach(services: Services, session: Session, account: Account) -> None:
    """Make the session the account's only one."""
    directory = services.directory
    if not session.open:
        raise Refusal("The connection has closed.")
    memory = directory.memories.pop(account.id, None)
    if reloading := directory.reloading.pop(account.id, None):
        reloading.cancel()
    if old := directory.by_account.get(account.id):
        memory = old.memory
        old.account = old.outbox.character = ""
        old.close("You have logged in from somewhere else, so this connection is closing.")
    if memory and session.connection.terminal.draws_text:
        memory.password_mark = session.memory.password_mark or memory.password_mark
        session.memory = memory
    directory.by_account[account.id] = session
    session.account = account.id
    if session.throttle:  # or connecting again would be a way round it
        session.throttle = directory.throttles.setdefault(account.id, session.throttle)
    if session.deadline:
        session.deadline.cancel()
        session.deadline = None
    if account.guest:
        guests.arrived(services, account.id)
    address = session.connection.address
    chosen = {**account.preferences, **session.preferences}
    updated = replace(account, last_address=address, preferences=chosen)
    if updated != account:
        services.hub.attempt(lambda act: _put(act, updated), "noting a login")
    session.adopt(updated)


def _put(act: Act, account: Account) -> None:
    act.store.put(account)


async def log_in(services: Services, session: Session, id: str) -> None:
    account = await services.shelf.account(id)
    news = account and await waiting.for_account(services, account)
    if (account := services.hub.store.get(Account, id)) is None:
        raise Refusal("That account has gone. `create` makes a new one.")
    services.guard.check_not_banned(account)
    sign_in(services, session, account)
    session.tell(f"Welcome back{'' if account.guest else f', {account.name}'}.", Tone.GOOD)
    if warning := services.hub.allowance.warning(id):
        session.tell(warning, Tone.SERVER)
    store = services.hub.store
    if character := store.get(Character, account.last_character):
        was = store.get(Presence, character.id)
        await play(services, session, character.id)
        if not news and (was is None or was.awaited):
            for text in hints.between_stories(services.hub.view(), character.id):
                session.tell(text, Tone.HINT)
    elif store.first(Character, "account", id):
        session.tell("`characters` lists who you can `play`.", Tone.HINT)
    else:
        session.tell(HOW_TO_START, Tone.HINT)
    if session.outbox.draft:
        session.tell(
            f"You are inside the draft {session.outbox.draft}. `done` comes out.", Tone.HINT
        )
    if news:
        session.tell(news)


def patience(session: Session) -> int:
    return int(session.preferences.get("patience", 1))


def take_the_stage(act: Act, session: Session, character: Character) -> None:
    account = act.store.need(Account, session.account)
    for presence in act.store.find(Presence, "account", account.id):
        if presence.id != character.id:
            characters.depart(act, presence.id)
    if account.last_character != character.id:
        act.store.put(replace(account, last_character=character.id))
    characters.arrive(act, act.character(character.id), account.role, patience(session))


def run_as(services: Services, session: Session, id: str, action: Action) -> None:
    """Run an action that puts the session in charge of the character with this id."""
    hub, outbox = services.hub, session.outbox
    if not session.open:
        raise Refusal("The connection has closed.")
    was, earlier = session.character, hub.readers.get(id)
    hub.readers[id], shown = outbox, len(outbox.queue)
    try:
        hub.run(action, session.account)
    except BaseException:
        del hub.readers[id]
        if earlier:
            hub.readers[id] = earlier
        raise
    outbox.character = id
    if was != id:
        hub.readers.pop(was, None)
    if earlier and earlier.connection is None and earlier.queue and earlier is not outbox:
        outbox.queue[shown:shown] = earlier.queue  # what happened while the link was down
        earlier.queue = []


async def play(services: Services, session: Session, id: str) -> None:
    store = services.hub.store
    if (scope := store.need(Character, id).scope) != PUBLIC:
        await services.shelf.table(scope)
    run_as(services, session, id, lambda act: take_the_stage(act, session, act.character(id)))


def stop_playing(services: Services, session: Session) -> None:
    services.hub.readers.pop(session.character, None)
    session.outbox.character = ""


def put_out(services: Services, session: Session, why: str, tone: Tone = Tone.SERVER) -> None:
    """End a session on purpose, so that its character does not linger as after a lost link."""
    character = session.character
    if character and services.hub.attempt(lambda act: characters.depart(act, character), "leaving"):
        stop_playing(services, session)
    session.close(why, tone)


def _forget_throttle(services: Services, account: str) -> None:
    directory, loop = services.directory, services.hub.loop
    throttle = directory.throttles.get(account)
    if throttle is None or account in directory.by_account:
        return
    if rest := throttle.rest_needed(loop.time()):
        loop.call_later(rest + 1, _forget_throttle, services, account)
    else:
        del directory.throttles[account]


def _lose_link(services: Services, account: str) -> None:
    services.directory.reloading.pop(account, None)
    presence = services.hub.store.first(Presence, "account", account)
    if presence and not services.hosting.stopping.is_set():
        services.hub.link_lost(presence.id)


def _expect_back(services: Services, session: Session) -> None:
    """Or a reload would settle an open question by default."""
    directory, account = services.directory, session.account
    directory.memories[account] = session.memory
    if len(directory.memories) > MOST_MEMORIES:
        del directory.memories[next(iter(directory.memories))]
    directory.reloading[account] = services.hub.loop.call_later(
        RELOAD_SECONDS, _lose_link, services, account
    )


def ended(services: Services, session: Session) -> None:
    directory = services.directory
    directory.sessions.pop(session, None)
    if directory.by_account.get(session.account) is not session:
        return
    del directory.by_account[session.account]
    _forget_throttle(services, session.account)
    if session.outbox.token and not session.outbox.closing:
        _expect_back(services, session)
    else:
        _lose_link(services, session.account)
    services.shelf.done_with_account(session.account)
    if session.account in directory.guests:
        guests.left(services, session.account)
