"""Agreeing when to play."""

from functools import partial

from mud.commands.campaigns import belonging, saving
from mud.commands.campaigns.story import section
from mud.commands.members import profile
from mud.host import linking, reminding
from mud.host.session import Session
from mud.host.throttle import COMMAND_SIZE
from mud.host.waiting import ANSWERS
from mud.parser import appointments, people, referents, time_zones
from mud.parser.definition import Request, Who
from mud.render import dates
from mud.storage.archive import Archive
from mud.storage.campaigns import links, schedules, seats
from mud.storage.campaigns.schedules import Game, Schedule
from mud.storage.campaigns.seats import Membership
from mud.text import inert
from world.kernel.action import Refusal
from world.kernel.events import Listing, Tone
from world.words import names

MOST_SHOWN, MOST_NAMED = 10, 12

command = partial(section.command, who=Who.ACCOUNT)


def _when(session: Session, schedule: Schedule, now: float) -> str:
    text = dates.for_reader(schedule.coming(now) or now, now, session.preferences, schedule.zone)
    city = schedule.zone.rpartition("/")[2].replace("_", " ")
    return text + f", and every week by {city} time" * schedule.weekly


def _rsvp_buttons(label: str, table: str) -> tuple[tuple[str, str, str], ...]:
    return tuple((label, word.title(), f"rsvp {word} {table}") for word in ANSWERS)


def _turnout(archive: Archive, game: Game, now: float) -> str:
    table = game.schedule.table
    given = schedules.answers(archive, table, game.schedule.coming(now) or now)
    groups: dict[str, list[str]] = {word: [] for word in (*ANSWERS, "no answer")}
    for id, member in seats.known_as(archive, table).items():
        name, word = given.get(id, (member, "no answer"))
        groups[word].append(name)
    for who in groups.values():
        who[MOST_NAMED:] = ["others"] * (len(who) > MOST_NAMED)
    return " ".join(f"{w.capitalize()}: {names.listed(who)}." for w, who in groups.items() if who)


async def _show(request: Request) -> None:
    services, session, account = request.services, request.session, request.account
    now = services.hub.clock()

    def read(archive: Archive) -> list[tuple[Game, str]]:
        games = schedules.games_of(archive, account.id, now)[:MOST_SHOWN]
        return [(game, _turnout(archive, game, now)) for game in games]

    if not (games := await services.hub.ledger.read(read)):
        how = "A table's owner or GM sets one: `schedule friday 8pm`, for instance."
        session.tell(Listing("None of your tables has a game coming.", (), how))
        return
    rows: list[tuple[str, str]] = []
    buttons: tuple[tuple[str, str, str], ...] = ()
    for game, turnout in games:
        rows.append((game.name, f"{_when(session, game.schedule, now)}. {turnout}"))
        buttons += _rsvp_buttons(game.name, game.name)
    feed = ""
    if not services.hub.ledger.outage:
        link = await saving.save(request, lambda a: links.obtain(a, links.CALENDAR, account.id))
        rows.append(("Calendar feed", feed := linking.address(services, link, ".ics")))
    footer = "`rsvp yes`, `rsvp no` or `rsvp maybe` answers."
    if not dates.zone_name(session.preferences):
        footer += " For times by your own clock: `set timezone CITY`."
    session.tell(Listing("Your next games", tuple(rows), footer, buttons, feed))


async def _table_they_run(request: Request, name: str, form: str) -> Membership:
    table = await belonging.table(request, name, form)
    if request.session.account not in (table.owner, table.gm):
        raise Refusal(
            f"That is up to the owner or GM of {table.name}. `mail table TEXT` asks them."
        )
    return table


async def _own_zone(request: Request) -> str:
    session = request.session
    if not (zone := dates.zone_name(session.preferences)):
        answer = await session.ask("Which time zone are you in? A large city will do:")
        zone = await request.services.hub.loop.run_in_executor(None, time_zones.named, answer)
        await profile.change(request, dates.CHOSEN, zone)
    return zone


async def _settle(request: Request, meant: appointments.Appointment, table: str) -> float:
    if len(meant.readings) == 1:
        return meant.readings[0]
    zone = dates.zone(meant.zone)
    rows = tuple((f"{n}.", dates.in_full(at, zone)) for n, at in enumerate(meant.readings, 1))
    buttons = tuple(
        (label, "This one", f"schedule {appointments.spelt(at, meant)} for {table}")
        for (label, _), at in zip(rows, meant.readings, strict=True)
    )
    request.session.tell(Listing("That can be read in more than one way.", rows, "", buttons))
    number = referents.whole_number((await request.session.ask("Which number?")).rstrip("."))
    if not number or not 0 < number <= len(rows):
        raise Refusal("Nothing was scheduled.")
    return meant.readings[number - 1]


async def _others_connected(request: Request, table: str) -> list[Session]:
    everyone = await request.services.hub.ledger.read(lambda a: seats.members(a, table))
    connected, me = request.services.directory.by_account, request.session.account
    return [connected[id] for id in everyone if id in connected and id != me]


async def _tell_the_others(request: Request, table: str, news: str) -> None:
    for other in await _others_connected(request, table):
        if request.session.account not in other.outbox.ignoring:
            other.tell(news, Tone.HINT)


async def _set(request: Request) -> None:
    services, session = request.services, request.session
    words, _, name = request.text.partition(" for ")
    form = f"schedule {words[: appointments.LONGEST]} for {{}}".replace("`", "'")
    await _table_they_run(request, name, form)
    zone = await _own_zone(request)
    session.charge(2 * COMMAND_SIZE)  # dates are slow to read
    understand = partial(appointments.understand, words, services.hub.clock(), zone)
    meant = await services.hub.loop.run_in_executor(None, understand)
    start = await _settle(request, meant, (await _table_they_run(request, name, form)).name)
    table = await _table_they_run(request, name, form)  # again, after the wait for an answer
    schedule = Schedule(table.id, meant.zone, start, meant.weekly, now := services.hub.clock())
    await saving.save(request, partial(schedules.put, schedule=schedule))
    footer = "`rsvp yes`, `rsvp no` or `rsvp maybe` answers, and `schedule` shows who is coming."
    for reader in (session, *await _others_connected(request, table.id)):
        if session.account not in reader.outbox.ignoring:
            row = table.name, _when(reader, schedule, now)
            buttons = _rsvp_buttons(table.name, table.name)
            reader.tell(Listing("The next game is set", (row,), footer, buttons))
        await reminding.look_again(services, reader.account)


@command("schedule", "schedule [every] DAY TIME [for TABLE]", family=True, wary=True)
async def schedule_(request: Request) -> None:
    """Show your next games, in your own time zone, with a feed for your calendar. A table's owner
    or GM sets one: `schedule friday 8pm`, `schedule every friday 8pm` or
    `schedule 4 July 2031 8pm`."""
    await (_set if request.text else _show)(request)


@command("schedule cancel [TABLE]", name="schedule cancel", aliases=("schedule off",), in_full=True)
async def schedule_cancel(request: Request) -> None:
    """Call off a table's next game and, if it is weekly, all the rest."""
    hub = request.services.hub
    table = await _table_they_run(request, request.text, "schedule cancel {}")
    old = (await hub.ledger.read(lambda a: schedules.of_tables(a, [table.id]))).get(table.id)
    if not (old and old.coming(hub.clock())):
        raise Refusal(f"{table.name} has no game coming.")
    await saving.save(request, partial(schedules.cancel, table=table.id))
    news = f"The {'weekly' if old.weekly else 'next'} game at {table.name} is off."
    request.session.tell(f"{news} `mail table TEXT` tells those who are away.")
    await _tell_the_others(request, table.id, news)


@command("schedule relink", name="schedule relink", in_full=True)
async def schedule_relink(request: Request) -> None:
    """End the link to your calendar feed. `schedule` then gives you a new one."""
    id = request.account.id
    await saving.save(request, lambda archive: links.revoke(archive, id, links.CALENDAR))
    request.session.tell("Your calendar's old link leads nowhere now. `schedule` gives a new one.")


@command("rsvp yes|no|maybe [TABLE]")
async def rsvp(request: Request) -> None:
    """Say whether you are coming to a table's next game. A weekly game asks afresh each week."""
    services, session, account = request.services, request.session, request.account
    typed, _, name = request.text.partition(" ")
    word = next((w for w in ANSWERS if typed and w.startswith(typed.lower().rstrip(".!,"))), None)
    if word is None:
        raise request.command.misused()
    now = services.hub.clock()
    found = await services.hub.ledger.read(lambda a: schedules.games_of(a, account.id, now))
    games = {game.schedule.table: game for game in found}
    if not games:
        raise Refusal("None of your tables has a game coming, so there is nothing to answer.")
    tables = [Membership(id, game.name, "", "") for id, game in games.items()]
    if name and not belonging.called(tables, name):
        raise Refusal(
            f'No table of yours called "{inert(name)}" has a game coming. `rsvp {word}` by itself '
            "answers, and `mail table TEXT` says more."
        )
    here = belonging.sitting_at(request)
    table = belonging.pick(tables, name, f"rsvp {word} {{}}", here if here in games else "")
    schedule, who = games[table.id].schedule, people.known_as(services.hub.view(), session)
    at = schedule.coming(now) or now
    await saving.save(request, lambda a: schedules.answer(a, table.id, account.id, who, at, word))
    when = dates.for_reader(at, now, session.preferences, schedule.zone)
    session.tell(f"You have said {word} to {table.name}, {when}.", Tone.GOOD)
    if word != games[table.id].answer_for(at):
        await _tell_the_others(request, table.id, f"{who} says {word} to the game at {table.name}.")
    await reminding.look_again(services, account.id)
