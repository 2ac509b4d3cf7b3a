"""Tables: starting one, finding one, joining and leaving."""

import asyncio
import math
from typing import NamedTuple

from mud.commands.players import looking
from mud.host import reminding
from mud.parser.definition import Call, Request, Section, Who
from mud.render import dates
from mud.storage.archive import Archive
from mud.storage.campaigns import adverts, schedules
from mud.storage.campaigns.adverts import Vacancy
from mud.storage.campaigns.schedules import Schedule
from mud.text import counted, inert
from world.exploring import movement
from world.generating import daily
from world.kernel.action import Refusal, Unplaced, View
from world.kernel.events import Listing, Tone
from world.kernel.records import PUBLIC, Table
from world.places import atlas
from world.presence import attendance
from world.sights import rooms
from world.story import intervals, scenes
from world.tables import regrouping, seating
from world.words import names, targets
from world.words.targets import Candidate

section = Section("tables", Who.SEATED, anytime=True)

MOST_LISTED, MOST_ADVERTISED = 30, 20
SEARCHED_AT_ONCE = 250  # names, before others get a turn


def _doing(view: View, table: Table) -> str:
    adventure, scene = atlas.adventure(view, table), atlas.scene(view, table)
    if adventure and scene:
        return f"{adventure.name}: {scene.name}"
    return table.improvised_name or "between adventures"


@section.command("table", who=Who.PLAYER, family=True, shows=True)
def table_(call: Call) -> None:
    """Show your table. A table is a private room with its own copy of any adventure."""
    act, table = call.act, call.act.table(call.character.place)
    if call.text:
        words = (each.name.removeprefix("table ") for each in section.commands if " " in each.name)
        raise Refusal(f"After `table` comes {names.listed(words, 'or')}. `help tables` says more.")
    if table is None:
        ways = "`table new NAME` starts one, `table join NAME` joins one, and `tables` lists them."
        raise Refusal(f"You are not at a table. {ways}")
    rows = [("Playing", _doing(act, table)), ("Door", "locked" if table.locked else "open")]
    for each in attendance.characters_at(act, table.id):
        rows.append(
            (each.name, rooms.character_note(act, each) + ", owner" * (each.account == table.owner))
        )
    films = tuple((name, "Films", f"filmography {name}") for name, _ in rows[2:])
    footer = "`help tables` lists what you can do, and `help campaigns` how to keep it going."
    call.reply(Listing(f"The table {table.name}", tuple(rows), footer, films))


class _Listed(NamedTuple):
    table: Table
    vacancy: Vacancy | None
    schedule: Schedule | None


async def _listed(request: Request) -> list[_Listed]:
    """Open seats first, and then coming games, the soonest first."""
    hub, account = request.services.hub, request.account
    now, busy = hub.clock(), _open_tables(hub.view())[:MOST_LISTED]

    def read(archive: Archive) -> list[_Listed]:
        found = adverts.vacancies(archive, now, MOST_ADVERTISED)
        wanting = {v.table.id: v for v in found if v.advert.account not in account.ignoring}
        shown = (*archive.tables_of(account.id), *(v.table for v in wanting.values()), *busy)
        by_id = {table.id: table for table in shown}
        dated = schedules.of_tables(archive, list(by_id))
        return [_Listed(table, wanting.get(id), dated.get(id)) for id, table in by_id.items()]

    def rank(each: _Listed) -> tuple[bool, float]:
        return not each.vacancy, (each.schedule and each.schedule.coming(now)) or math.inf

    return sorted(await hub.ledger.read(read), key=rank)


def _about(request: Request, view: View, listed: _Listed) -> str:
    (table, vacancy, schedule), session = listed, request.session
    notes = [_doing(view, table), f"{len(attendance.characters_at(view, table.id))} there"]
    marks = (
        (table.gm, "with a GM"),
        (
            table.locked,
            f"locked: mail {vacancy.advert.name} to be invited" if vacancy else "locked",
        ),
        (table.owner == session.account, "yours"),
    )
    parts = [", ".join(notes + [note for holds, note in marks if holds])]
    if schedule and (at := schedule.coming(view.now)):
        when = dates.for_reader(at, view.now, session.preferences, schedule.zone)
        parts.insert(0, f"{'weekly, next on' if schedule.weekly else 'next game'} {when}")
    if vacancy:
        parts.insert(0, f'{counted(vacancy.seats, "open seat")}: "{vacancy.advert.text}"')
    return "; ".join(parts)


@section.command("tables", who=Who.ACCOUNT, aliases=("table list",), shows=True)
async def tables(request: Request) -> None:
    """List tables that want players, your own, and open ones with people at them."""
    found, view = await _listed(request), request.services.hub.view()
    rows = tuple((each.table.name, _about(request, view, each)) for each in found)
    footer = (
        "`table join NAME`, `table watch NAME` or `table new NAME`."
        if rows
        else "`table new NAME` starts one."
    )
    buttons = tuple(
        (name, verb.title(), f"table {verb} {name}")
        for name, _ in rows
        for verb in ("join", "watch")
    )
    request.session.tell(
        Listing("Tables" if rows else "No tables are in play.", rows, footer, buttons)
    )


async def check_may_start_table(request: Request) -> None:
    settings, account = request.services.settings, request.session.account
    if settings.unthrottled:
        return
    mine, total = await request.services.hub.ledger.read(
        lambda a: (a.tables_of(account), a.count_tables())
    )
    if sum(table.owner == account for table in mine) >= settings.tables_per_account:
        raise Refusal(
            f"You own {settings.tables_per_account} tables, which is the limit. `table close` one."
        )
    if total >= settings.max_tables:
        raise Refusal("This server has all the tables it can take. Join one: `tables`.")


def start_table(call: Call, name: str) -> Table:
    table = seating.create(call.act, call.character, name)
    call.services.shelf.done_with_table(table.id)
    return table


@section.command(
    "table new NAME", name="table new", who=Who.PLAYER, aliases=("table create",), wary=True
)
async def table_new(request: Request) -> None:
    """Start a table and go to its room. It lasts until you close it."""
    if not request.text:
        raise request.command.misused()
    await check_may_start_table(request)
    await request.services.shelf.table_named(names.checked_name(request.text, "table name"))

    def start(call: Call) -> None:
        start_table(call, call.spoken(call.text))
        movement.look_round(call.act, call.character)
        call.reply(
            "Next: `table invite` friends, then `start` an adventure, or be the GM with `table "
            "gm`.",
            Tone.HINT,
        )

    request.run(start)


def _open_tables(view: View) -> list[Table]:
    """Those that anyone may join, and that have somebody at them."""
    return [
        t for t in view.store.all(Table) if not t.locked and attendance.characters_at(view, t.id)
    ]


async def _table_like(request: Request, text: str) -> Table | None:
    """By part of its name or by who is at it, among those that `tables` would list."""
    hub = request.services.hub
    mine = [each.table for each in await _listed(request)]
    holder = await request.services.shelf.name_holder(text)
    view = hub.view()
    busy = _open_tables(view)
    by_name = [Candidate(table.id, table.name) for table in (*mine, *busy)]
    by_player = [
        Candidate(table.id, each.name)
        for table in busy
        for each in attendance.characters_at(view, table.id)
        if holder in (None, each.account)
    ]
    for known in (by_name, by_player):
        fits: set[str] = set()
        for first in range(0, len(known), SEARCHED_AT_ONCE):
            await asyncio.sleep(0)
            fits.update(targets.all_called(text, known[first : first + SEARCHED_AT_ONCE]))
            if len(fits) > 1:
                raise Refusal(f'Several tables answer to "{inert(text)}". `tables` lists them.')
        if fits:
            return await request.services.shelf.table(fits.pop())
    return None


async def _join(request: Request, *, watching: bool) -> None:
    hub, text = request.services.hub, request.text
    here = hub.view().character(request.session.character).scope
    shelf = request.services.shelf
    sure = text.lower().endswith(" anyway") and not await shelf.table_named(text)
    text = text.rpartition(" ")[0] if sure else text
    if not text and here == PUBLIC:
        raise Refusal(f"Which one? `tables` lists them: `{request.command.name} NAME`.")
    table = await (shelf.table_named(text) if text else shelf.table(here))
    if table is None and not request.session.memory.sentence:
        table = await _table_like(request, text)
    if table is None and text.startswith(seating.KEY_PREFIX):
        raise Refusal("That invitation no longer works. Ask for a new one, or look in `tables`.")
    if table is None:
        raise Unplaced(f'There is no table called "{inert(text)}". `tables` lists them.')
    invited = text == table.key

    def join(call: Call) -> None:
        act = call.act
        seating.join(act, call.character, table, watching=watching, invited=invited)
        # After the door's own refusals. This one takes back the joining too.
        if not sure and daily.would_use_attempt(act, table.id, call.session.account):
            again = f"{call.command.name} {table.key if invited else table.name}"
            raise Refusal(daily.warning(act, table, call.character, again))
        # A browser can log a guest in again, but nothing else can.
        if call.account.guest and not call.session.outbox.token and not watching:
            call.reply("If your link drops, a guest cannot get back in: `keep` first.", Tone.HINT)

    request.run(join)
    await reminding.look_again(request.services, request.session.account)


@section.command("table join NAME", name="table join", who=Who.PLAYER, aliases=("join",))
async def table_join(request: Request) -> None:
    """Go to a table and play, even in the middle of an adventure. Part of its name will do, or
    that of somebody at it. You are asked first if it would use your attempt at the daily."""
    await _join(request, watching=False)


@section.command("table watch NAME", name="table watch", who=Who.PLAYER, aliases=("watch",))
async def table_watch(request: Request) -> None:
    """Go to a table to watch. You can talk and vote, and nothing attacks you."""
    await _join(request, watching=True)


@section.command("table leave", name="table leave", aliases=("leave",), slack="table")
def table_leave(call: Call) -> None:
    """Go back to the public world. The table stays as it is, and you can join it again."""
    call.reply(f"You leave {call.table.name}. `table join {call.table.name}` brings you back.")
    seating.leave(call.act, call.character)


@section.command("table quit NAME", name="table quit", who=Who.ACCOUNT, in_full=True)
async def table_quit(request: Request) -> None:
    """Give up your seat at a table, so that its mail and its dates stop reaching you. You lose
    what it was keeping for you."""
    if not request.text:
        raise Refusal("That gives up your seat for good, so it takes the name: `table quit NAME`.")
    found = await request.services.shelf.table_named(request.text)

    def give_up(call: Call) -> None:
        table, account = found and call.act.store.get(Table, found.id), call.session.account
        seat = table and seating.seat_of(call.act, table, account)
        if not table or not seat or seat.barred:
            raise Refusal(f'You have no seat at "{inert(call.text)}". `tables` lists yours.')
        if table.owner == account:
            raise Refusal("You own that table. Once you are at it, `table close` ends it.")
        call.reply(f"You give up your seat at {table.name}.")
        seating.give_up_seat(call.act, table, account)

    request.run(give_up)


@section.command("continue", who=Who.PLAYER, slack="playing|anyway|without them")
def continue_(call: Call) -> None:
    """After a restart, go on without whoever is not back. It takes the GM's word, or with no GM
    that of everyone who is back. If the GM has left, it lets the story go on without them. At any
    other time, it is the same as `hint`."""
    table = call.act.table(call.character.place)
    if table and table.held:
        regrouping.ask_to_go_on(call.act, call.character)
    elif table and intervals.is_on(call.act, table):
        scenes.go_on_without_the_gm(call.act, table, call.character)
    else:
        looking.hint(call)
