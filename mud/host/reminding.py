"""Reminding those who are connected of their games. Nobody else's are ever looked at."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from mud.host.services import Services
from mud.render import dates
from mud.storage.campaigns import schedules
from mud.storage.campaigns.schedules import Game
from world.kernel.action import Refusal
from world.kernel.events import Tone
from world.kernel.records import Character

NOTICE_SECONDS = (30 * 60, 0)  # before a game
LONGEST_SLEEP = 3600  # so that a machine that dozes is never far out
RETRY_SECONDS = 30


def _reminders(games: Sequence[Game], since: float) -> Iterator[tuple[float, float, Game]]:
    """When each is due, and when its game is."""
    for game in games:
        for notice in NOTICE_SECONDS:
            if at := game.schedule.first_after(since + notice):
                yield at - notice, at, game


def set_alarm(services: Services, account: str, games: Sequence[Game], since: float) -> None:
    due = min((due for due, *_ in _reminders(games, since)), default=None)
    _wake(services, account, since, due and min(due - services.hub.clock(), LONGEST_SLEEP))


def _wake(services: Services, account: str, since: float, seconds: float | None) -> None:
    alarms = services.directory.reminders

    def ring() -> None:
        del alarms[account]
        if account in services.directory.by_account:
            services.hosting.begin(_remind(services, account, since))

    if old := alarms.pop(account, None):
        old.cancel()
    if seconds is not None:
        alarms[account] = services.hub.loop.call_later(max(0.01, seconds), ring)


async def _games(services: Services, account: str) -> list[Game]:
    now = services.hub.clock()
    return await services.hub.ledger.read(lambda archive: schedules.games_of(archive, account, now))


async def look_again(services: Services, account: str) -> None:
    """After a change to a connected account's games or tables."""
    with suppress(Refusal):
        set_alarm(services, account, await _games(services, account), services.hub.clock())


async def _remind(services: Services, account: str, since: float) -> None:
    """The games are read afresh, in case one has been called off or its table left."""
    try:
        games = await _games(services, account)
    except Refusal:
        _wake(services, account, since, RETRY_SECONDS)
        return
    now, session = services.hub.clock(), services.directory.by_account.get(account)
    if session is None:
        return
    character = services.hub.store.get(Character, session.character)
    for at, game in dict.fromkeys(rest[1:] for rest in _reminders(games, since) if rest[0] <= now):
        if game.answer_for(at) != "no":
            there = character and character.scope == game.schedule.table
            way = "" if there else f" `table join {game.name}` takes you there."
            when = dates.from_now(at - now)
            session.tell(f"The game at {game.name} is {when}.{way}", Tone.SERVER)
    set_alarm(services, account, games, now)
