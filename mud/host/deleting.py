"""Deleting an account. What is only in the database follows it: see mud/storage/holdings.py."""

from dataclasses import replace

from mud.accounts.records import Account
from mud.host.services import Services
from world.campaigns import history
from world.improvising.records import GmNote
from world.kernel.action import Act
from world.kernel.records import Character, Table
from world.presence import attendance
from world.story import belongings
from world.tables import characters, seating
from world.tables.records import Seat


async def load_tables(services: Services, account: str) -> list[str]:
    """Their ids, for `erase`."""
    tables = await services.hub.ledger.read(lambda archive: archive.tables_of(account))
    for table in tables:
        await services.shelf.table(table.id)
    return [table.id for table in tables]


def erase(act: Act, services: Services, account: Account, table_ids: list[str]) -> None:
    for character in act.store.find(Character, "account", account.id):
        characters.retire(act, character)
        for id in table_ids:
            belongings.empty_locker(act, character.id, id)
    for table in filter(None, (act.store.get(Table, id) for id in table_ids)):
        act.store.delete(Seat, f"{table.id}/{account.id}")
        history.write_out(act, table, account.id)
        for note in act.store.find(GmNote, "scope", table.id):
            if note.account == account.id:
                act.store.delete(GmNote, note.id)
        if table.gm == account.id:
            seating.name_gm(act, table, None)
        if table.owner == account.id:
            _pass_on(act, act.store.need(Table, table.id))
    for record in services.shelf.records_of(account):
        act.store.delete(type(record), record.id)


def _pass_on(act: Act, table: Table) -> None:
    """A table outlives its owner if anyone else has a seat at it."""
    present = {each.account for each in attendance.characters_at(act, table.id)}
    seats = [seat for seat in act.store.find(Seat, "table", table.id) if not seat.barred]
    if not seats:
        seating.close(act, table)
        return
    heir = min(seats, key=lambda s: (s.watcher, s.account != table.gm, s.account not in present))
    act.store.put(replace(heir, watcher=False))
    act.store.put(replace(table, owner=heir.account))
