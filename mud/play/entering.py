"""Tying a session to an account and a character, and untying it again."""

import logging
from dataclasses import replace
from functools import partial

from mud.accounts.records import Account
from mud.play import guests
from mud.play.services import Services
from mud.play.session import Session
from world import characters
from world.act import Act, Refusal
from world.engine import Action
from world.events import Tone
from world.games import GAMES
from world.live import Presence
from world.names import name_key
from world.records import PUBLIC, Character

log = logging.getLogger(__name__)

HOW_TO_START = "\n".join(
    ["Type `new` to be walked through making a character, or do it in one line:"]
    + [f"  {game.new_usage}" for game in GAMES.values()]
)


class WrongPassword(Refusal):
    pass


async def stored_account(services: Services, name: str) -> Account | None:
    """With its password and role as the database has them, since `mud account` writes there."""
    store = services.hub.store
    was_loaded = store.first(Account, "name_key", name_key(name))
    account = await services.shelf.account_named(name)
    if account and was_loaded:
        loaded = await services.hub.ledger.read(lambda archive: archive.load_account(was_loaded.id))
        stored = next((record for record in loaded if isinstance(record, Account)), None)
        if stored and store.get(Account, account.id) is account:
            store.admit([replace(account, password_hash=stored.password_hash, role=stored.role)])
        return store.get(Account, account.id)
    return account


async def authenticate(services: Services, address: str, name: str, password: str) -> Account:
    account = await stored_account(services, name)
    familiar = account is not None and account.last_address == address
    services.guard.count_guess(address, name_key(name), familiar=familiar)
    if not account or not await services.passwords.matches(account.password_hash, password):
        # Not a name that does not exist: people type passwords into the wrong place.
        log.info("Wrong password from %s%s", address, f" for {account.name}" if account else "")
        raise WrongPassword("That name and password do not match.")
    services.guard.guess_was_right(address, account.name_key)
    services.guard.check_not_banned(account)
    return account


def sign_in(services: Services, session: Session, account: Account) -> None:
    """Make the session the account's only one."""
    directory = services.directory
    if not session.open:
        raise Refusal("The connection has closed.")
    if old := directory.by_account.get(account.id):
        old.account = old.outbox.character = ""
        old.close("You have logged in from somewhere else, so this connection is closing.")
    directory.by_account[account.id] = session
    session.account = account.id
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
    log.info("%s logged in by %s from %s", account.name, session.connection.transport, address)


def _put(act: Act, account: Account) -> None:
    act.store.put(account)


async def log_in(services: Services, session: Session, id: str) -> None:
    account = await services.shelf.account(id)
    if account is None:
        raise Refusal("That account has gone. `create` makes a new one.")
    services.guard.check_not_banned(account)
    sign_in(services, session, account)
    session.tell(f"Welcome back{'' if account.guest else f', {account.name}'}.", Tone.GOOD)
    store = services.hub.store
    if character := store.get(Character, account.last_character):
        await play(services, session, character.id)
    elif store.first(Character, "account", id):
        session.tell("`characters` lists who you can `play`.", Tone.HINT)
    else:
        session.tell(HOW_TO_START, Tone.HINT)


async def name_is_free(services: Services, name: str) -> bool:
    """For a character. It stays so until the caller next waits for anything."""
    key, hub = name_key(name), services.hub
    if hub.store.first(Character, "name_key", key):
        return False
    stored = await hub.ledger.read(lambda archive: archive.account_of_character(key))
    return not stored and not hub.store.first(Character, "name_key", key)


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
        hub.run(action)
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


def ended(services: Services, session: Session) -> None:
    hub, directory = services.hub, services.directory
    directory.sessions.pop(session, None)
    if directory.by_account.get(session.account) is not session:
        return
    del directory.by_account[session.account]
    if presence := hub.store.first(Presence, "account", session.account):
        hub.link_lost(presence.id)
    services.shelf.done_with_account(session.account)
    if session.account in directory.guests:
        guests.left(services, session.account)


def reconcile(services: Services) -> None:
    """After changes were taken back or refused, make the world agree with who is connected."""
    hub, store, directory = services.hub, services.hub.store, services.directory
    for session in list(directory.by_account.values()):
        account, character = (
            store.get(Account, session.account),
            store.get(Character, session.character),
        )
        if account is None:
            session.close("Your account could not be saved. Please try again shortly.")
            continue
        session.adopt(account)
        if character is None or (
            character.scope != PUBLIC and not hub.view().table(character.place)
        ):
            stop_playing(services, session)
        elif not ((presence := store.get(Presence, character.id)) and presence.linked):
            back = presence or Presence(id=character.id, account=account.id, role=account.role)
            store.admit([replace(back, linked=True)])
    for presence in list(store.all(Presence)):
        playing = directory.by_account.get(presence.account)
        if playing is None:
            hub.link_lost(presence.id)
        elif playing.character != presence.id:
            hub.attempt(partial(characters.depart, id=presence.id), "leaving")
