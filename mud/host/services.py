"""The parts of a running server that a command may need."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from mud.accounts.guard import Guard
from mud.accounts.passwords import Passwords
from mud.host.drafts.library import Library
from mud.host.hub import Hub
from mud.host.memory import Memory
from mud.host.session import Session, Work
from mud.host.shelf import Shelf
from mud.host.throttle import Throttle
from mud.settings import Settings
from world.kernel.events import Speech, Tone


@dataclass(slots=True)
class Directory:
    """Who is connected, and their latest chat. None of it is game state."""

    sessions: dict[Session, None] = field(default_factory=dict)
    by_account: dict[str, Session] = field(default_factory=dict)
    throttles: dict[str, Throttle] = field(default_factory=dict)  # by account, until rested
    reminders: dict[str, asyncio.TimerHandle] = field(default_factory=dict)  # by account
    guests: set[str] = field(default_factory=set)
    guest_endings: dict[str, asyncio.TimerHandle] = field(default_factory=dict)
    # By account, for browsers that have dropped:
    memories: dict[str, Memory] = field(default_factory=dict)
    reloading: dict[str, asyncio.TimerHandle] = field(default_factory=dict)
    recent_chat: deque[Speech] = field(default_factory=lambda: deque(maxlen=20))

    def tell_offstage(self, account: str, text: str) -> None:
        if session := self.by_account.get(account):
            session.tell(text, Tone.OFFSTAGE)


@dataclass(slots=True)
class Hosting:
    """Facts about this run of the server."""

    started: float
    claim_code: str = ""
    web_address: str = ""
    telnet_port: int = 0
    restart: Callable[[], None] | None = None  # asks the gateway, if there is one
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    chores: set[asyncio.Task[None]] = field(default_factory=set)

    def begin(self, chore: Work) -> None:
        """In the background, until it is done or the game stops."""
        self.chores.add(task := asyncio.create_task(chore))
        task.add_done_callback(self.chores.discard)


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    hub: Hub
    shelf: Shelf
    library: Library
    guard: Guard
    passwords: Passwords
    directory: Directory
    hosting: Hosting
