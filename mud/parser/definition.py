"""How a command is defined, and what it is given when it runs."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeVar

from mud.accounts.records import Account
from mud.host.services import Services
from mud.host.session import Session
from mud.text import duration
from world.kernel.action import Act, Actor, Refusal, View
from world.kernel.events import Event, Listing, Tone
from world.kernel.records import Character, Npc, Presence, Table
from world.tables import regrouping

Handler = TypeVar("Handler", bound=Callable[..., Any])


class Who(Enum):
    ANYONE = "anyone"
    VISITOR = "the first screen"
    ACCOUNT = "anyone logged in"
    AUTHOR = "anyone inside a draft"
    PLAYER = "anyone playing"
    SEATED = "anyone at a table"
    HOST = "a table's owner or GM"
    GM = "the GM"
    STAFF = "staff"
    ADMIN = "admins"


@dataclass(frozen=True, slots=True, kw_only=True)
class Command:
    name: str
    usage: tuple[str, ...]
    help: str
    run: Callable[..., Any]
    section: str
    who: Who
    aliases: tuple[str, ...] = ()
    game: str = ""  # the only one whose characters have it
    waits: bool = False  # it is a coroutine, and takes a Request rather than a Call
    in_full: bool = False  # too destructive to be cut short
    secret: bool = False  # its line may hold a password
    puppet: bool = False  # a GM's puppet does it in the GM's place
    undoable: bool = False
    family: bool = False  # other commands are this name and a second word
    shows: bool = False  # it changes nothing, so words that it has no use for do no harm
    slack: str = ""  # a pattern for what may harmlessly follow one that takes no words
    wary: bool = False  # it would make something of any words, so a sentence is taken for prose
    anytime: bool = False  # it works at a table that is held for its players to come back
    aims: bool = False  # its words name things here, for which a pronoun can stand
    # Why a character cannot use it as things stand, if so. `help` then leaves it out.
    unless: Callable[[View, Character], str] | None = None

    @property
    def takes_words(self) -> bool:
        return self.shows or self.usage != (self.name,)

    def misused(self) -> Refusal:
        forms = ", or ".join(self.usage)
        return Refusal(f"That goes: {forms}. `help {self.name}` says more.")


@dataclass(slots=True)
class Section:
    """A group of commands in `help`."""

    name: str
    who: Who
    game: str = ""
    anytime: bool = False
    commands: list[Command] = field(default_factory=list)

    def command(
        self, *usage: str, who: Who | None = None, **options: Any
    ) -> Callable[[Handler], Handler]:
        """The name is the first usage's first word, and the help is the docstring."""
        name = options.pop("name", usage[0].split()[0])
        in_play = (who or self.who) in (Who.PLAYER, Who.SEATED, Who.HOST, Who.GM)
        options.setdefault("anytime", self.anytime or options.get("shows", False) or not in_play)

        def define(handler: Handler) -> Handler:
            self._add(
                Command(
                    name=name,
                    usage=usage,
                    help=" ".join((handler.__doc__ or "").split()),
                    run=handler,
                    section=self.name,
                    who=who or self.who,
                    game=self.game,
                    waits=inspect.iscoroutinefunction(handler),
                    **options,
                )
            )
            return handler

        return define

    def _add(self, command: Command) -> None:
        self.commands.append(command)
        for word in (command.name, *command.aliases):
            if BY_WORD.setdefault(word, command) is not command:
                raise ValueError(f"two commands are called {word}")


BY_WORD: dict[str, Command] = {}  # filled as the modules that `catalogue` lists are imported

QUESTION_ID = re.compile(r"#(\d{1,12})(?: |$)")


@dataclass(slots=True)
class Call:
    """A command running inside one action: all of it happens, or none of it."""

    services: Services
    session: Session
    command: Command
    text: str
    act: Act
    voiced: str = ""  # an NPC that this one command is given to

    @property
    def account(self) -> Account:
        return self.act.store.need(Account, self.session.account)

    @property
    def character(self) -> Character:
        return self.act.store.need(Character, self.session.outbox.character)

    @property
    def actor(self) -> Actor:
        store, id = self.act.store, self.session.outbox.character
        puppet = self.voiced or store.need(Presence, id).puppet
        return (puppet and store.get(Npc, puppet)) or store.need(Character, id)

    @property
    def table(self) -> Table:
        if table := self.act.table(self.character.place):
            return table
        raise Refusal("That is for tables. `table new NAME` starts one.")

    def reply(self, what: Event | str, tone: Tone = Tone.PLAIN) -> None:
        if isinstance(what, Listing):
            what = self.session.outbox.first_page(what)
        self.act.tell(self.session.id, what, tone)

    def argument(self) -> str:
        if not self.text:
            raise self.command.misused()
        return self.text

    def spoken(self, text: str) -> str:
        """Words for others to read, which someone who is muted may not send."""
        if text and (left := self.account.muted_until - self.act.now) > 0:
            raise Refusal(
                f"You are muted for another {duration(left)}. You can still play, without words."
            )
        return text

    def question_id(self) -> int | None:
        """Take a leading #N off the text: the window that a button was made for."""
        if match := QUESTION_ID.match(self.text):
            self.text = self.text[match.end() :]
            return int(match[1])
        return None


@dataclass(slots=True)
class Request:
    """A command that has to wait for the database, a hash or an answer before it acts."""

    services: Services
    session: Session
    command: Command
    text: str
    check_access: Callable[[View], None]

    def run(self, action: Callable[[Call], object]) -> None:
        def whole(act: Act) -> None:
            self.check_access(act)  # again, since anything may have happened while it waited
            if not self.command.anytime:
                regrouping.before_play(act, self.session.character)
            action(Call(self.services, self.session, self.command, self.text, act))

        self.session.run(whole)

    async def commit(self, action: Callable[[Call], object]) -> None:
        self.run(action)
        await self.services.hub.ledger.all_saved()

    @property
    def account(self) -> Account:
        self.check_access(self.services.hub.view())
        return self.services.hub.store.need(Account, self.session.account)
