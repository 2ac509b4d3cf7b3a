"""The game as the gateway sees it: it puts the parts together and lets people in."""

import asyncio
import random
import secrets
from collections.abc import Callable, Mapping
from functools import partial

from mud.accounts.guard import Guard
from mud.accounts.passwords import Passwords
from mud.accounts.records import SshKey
from mud.commands import catalogue
from mud.commands.visitors.welcome import first_screen
from mud.gateway.connection import Connection
from mud.host import credentials, entering, guests, handover, outages
from mud.host.allowance import Allowance
from mud.host.drafts.library import Library
from mud.host.hub import Hub
from mud.host.ledger import Ledger, Scribe
from mud.host.services import Directory, Hosting, Services
from mud.host.session import Session
from mud.host.shelf import Shelf
from mud.parser.interpreter import Interpreter
from mud.settings import Settings
from mud.storage.errors import Overtaken
from mud.storage.writer import Loss
from rules.dice import Dice, RandomDice
from world.content.schema import Definitions
from world.features import FEATURES
from world.kernel.action import Refusal, World
from world.kernel.engine import Engine
from world.kernel.events import Tone
from world.tables import regrouping


class Lobby:
    def __init__(
        self,
        settings: Settings,
        definitions: Definitions,
        scribe_for: Callable[[Ledger], Scribe],
        clock: Callable[[], float],
        passwords: Passwords,
        dice: Dice | None = None,
    ) -> None:
        dice, chance = dice or RandomDice(settings.seed), random.Random(settings.seed)
        engine = Engine(World(definitions, FEATURES, dice, chance, settings.caps()))
        ledger = Ledger(engine.store, scribe_for)
        allowance = Allowance(engine.store, ledger, settings.storage_bytes(), self._notify)
        hub = Hub(engine, ledger, allowance, asyncio.get_running_loop(), clock)
        directory = Directory()
        self.services = Services(
            settings=settings,
            hub=hub,
            shelf=Shelf(hub, directory.by_account.__contains__),
            library=Library(hub, settings, directory.tell_offstage),
            guard=Guard(settings, engine.store, clock),
            passwords=passwords,
            directory=directory,
            hosting=Hosting(started=clock()),
        )
        self._interpreter = Interpreter(self.services, catalogue.COMMANDS)
        ledger.when_failed = partial(outages.began, self.services)
        ledger.when_recovered = partial(outages.ended, self.services)

    def _notify(self, account: str, text: str) -> None:
        if session := self.services.directory.by_account.get(account):
            session.tell(text, Tone.SERVER)

    async def start(self) -> None:
        services = self.services
        await services.shelf.load_public()
        await guests.clear_leftovers(services)
        if not await services.hub.ledger.read(lambda archive: archive.has_admin()):
            services.hosting.claim_code = secrets.token_hex(6)

    async def stop(self) -> Loss | None:
        """Save everything, and tell everyone how that went. Characters stay where they are."""
        sessions = self._end_sessions()
        loss = await self._save_all()
        for session in sessions:
            session.close(self._farewell(session, loss))
        self.services.hub.flush_everything()
        return loss

    async def hand_over(self, take_notes: Callable[[], None]) -> Loss | None:
        """Stop, with no farewells. `take_notes` is called once all has been saved and shown."""
        services = self.services
        await handover.wind_down(services.directory.sessions, services.hub.loop)
        services.hub.flush_everything()  # while it can still issue a token
        services.hosting.stopping.set()
        loss = await self._save_all()
        services.hub.flush_everything()
        take_notes()
        self._end_sessions()
        return loss

    def stop_the_clocks(self) -> None:
        self.services.hub.attempt(regrouping.stop_the_clocks, "stopping the clocks")
        self.services.hub.stop_alarm(for_good=True)

    def _end_sessions(self) -> list[Session]:
        self.services.hosting.stopping.set()
        sessions = list(self.services.directory.sessions)
        self.services.directory.by_account.clear()
        for session in sessions:
            session.end()
        return sessions

    async def _save_all(self) -> Loss | None:
        services, hub = self.services, self.services.hub
        for chore in services.hosting.chores:
            chore.cancel()
        self.stop_the_clocks()
        services.passwords.close()
        services.library.workshop.close()
        return await hub.ledger.close()

    def _farewell(self, session: Session, loss: Loss | None) -> str:
        if isinstance(self.services.hub.ledger.outage, Overtaken):
            news = " Its game has been taken over, by another server or a restore."
        elif loss and loss.entries:
            news = " It could not save the latest lines of transcripts and reports."
        elif loss or (
            session.account in self.services.directory.guests and not session.outbox.token
        ):
            news = ""  # only a browser has a way back to its guest
        else:
            news = " Everything is saved."
        return f"The server is shutting down.{news} See you soon."

    # What the gateway's callers come to.

    def seat(self, connection: Connection) -> Session:
        """A session that has been shown nothing."""
        services = self.services
        session = Session(connection, services.hub, self._interpreter, services.settings)
        services.directory.sessions[session] = None
        too_slow = "You did not log in, so this connection is closing. Come back any time."
        session.deadline = services.hub.loop.call_later(
            services.settings.login_seconds, session.close, too_slow
        )
        return session

    def open(self, connection: Connection, account: str | None = None) -> Session:
        return self.welcome(self.seat(connection), account)

    def welcome(self, session: Session, account: str | None) -> Session:
        """At the first screen, or as the account name that was proved."""
        if account:
            session.begin(self._log_in(session, account))
        else:
            first_screen(self.services, session)
            session.outbox.answering = True
        return session

    async def _log_in(self, session: Session, name: str) -> None:
        account = await self.services.shelf.account_afresh(name)
        await entering.log_in(self.services, session, account.id if account else "")

    async def check_password(self, address: str, account: str, password: str) -> str | None:
        try:
            await credentials.authenticate(self.services, address, account, password)
        except Refusal as refusal:
            return str(refusal)
        return None

    async def public_keys(self, account: str) -> list[str]:
        try:
            if found := await self.services.shelf.account_afresh(account):
                self.services.guard.check_not_banned(found)
                return [
                    each.key for each in self.services.hub.store.find(SshKey, "account", found.id)
                ]
        except Refusal:
            pass
        return []

    def status(self) -> Mapping[str, str]:
        services = self.services
        return {
            "NAME": services.hub.engine.world.definitions.world.name,
            "PLAYERS": str(len(services.directory.by_account)),
            "UPTIME": str(int(services.hosting.started)),
            "CODEBASE": "Katanas & Anvils",
            "PORT": str(services.hosting.telnet_port),
            "CHARSET": "UTF-8",
        }
