"""The few lines that say, at login, what has been waiting."""

from typing import NamedTuple

from mud.accounts.records import Account
from mud.host import reminding
from mud.host.services import Services
from mud.render import dates
from mud.storage.archive import Archive
from mud.storage.campaigns import mail, schedules, seats
from mud.text import counted
from world.generating import daily
from world.kernel.action import Refusal, View
from world.kernel.events import Listing
from world.kernel.records import Presence
from world.words.names import listed

MOST_NAMED = 3  # of each sort of thing
ANSWERS = ("yes", "no", "maybe")


class _Waiting(NamedTuple):
    letters: list[tuple[str, str]]
    games: list[schedules.Game]
    moved_on: list[tuple[str, int]]


def _gather(archive: Archive, id: str, now: float) -> _Waiting:
    games = schedules.games_of(archive, id, now)
    return _Waiting(mail.unopened(archive, id), games, seats.moved_on(archive, id))


def _new_daily(view: View, account: Account) -> str:
    """Only for those who have finished one, and so know what it is."""
    own, today = daily.viewer(view, account.id), daily.today(view)
    if not own.day or own.tried >= today or not view.definitions.random.are_enough:
        return ""
    streak = daily.streak_before(own, today)
    return "a new one is out" + f", and would make {streak + 1} days running" * bool(streak)


def _listing(view: View, account: Account, waiting: _Waiting, now: float) -> Listing | None:
    rows: list[tuple[str, str]] = []
    buttons: list[tuple[str, str, str]] = []
    advice: dict[str, None] = {}
    if senders := [name for id, name in waiting.letters if id not in account.ignoring]:
        some = list(dict.fromkeys(senders))
        who = listed(some[:MOST_NAMED] + ["others"] * bool(some[MOST_NAMED:]))
        rows.append(("Mail", f"{counted(len(senders), 'new letter')}, from {who}"))
        buttons.append(("Mail", "Read", "mail"))
        advice["`mail` lists your letters."] = None
    for game in waiting.games[:MOST_NAMED]:
        at, label = game.schedule.coming(now) or now, f"Game at {game.name}"
        rows.append((label, dates.for_reader(at, now, account.preferences, game.schedule.zone)))
        if not game.answer_for(at):
            buttons += [(label, word.title(), f"rsvp {word} {game.name}") for word in ANSWERS]
            advice["Coming? `rsvp yes`, `rsvp no` or `rsvp maybe`."] = None
    for name, missed in waiting.moved_on[-MOST_NAMED:]:
        rows.append((name, f"has moved on by {counted(missed, 'scene')} without you"))
    if news := _new_daily(view, account):
        rows.append(("The daily", news))
        buttons.append(("The daily", "Play", "start daily"))
        advice["`start daily` plays it."] = None
    listing = Listing("Waiting for you", tuple(rows), " ".join(advice), tuple(buttons))
    return listing if rows else None


async def for_account(services: Services, account: Account) -> Listing | None:
    """Nothing for somebody who has only been gone for a moment, as when a page reloads."""
    hub = services.hub
    presence, now = hub.store.first(Presence, "account", account.id), hub.clock()
    try:
        waiting = await hub.ledger.read(lambda archive: _gather(archive, account.id, now))
    except Refusal:  # a database that is away keeps nobody out
        return None
    reminding.set_alarm(services, account.id, waiting.games, now)
    away = presence is None or presence.awaited
    return _listing(hub.view(), account, waiting, now) if away else None
