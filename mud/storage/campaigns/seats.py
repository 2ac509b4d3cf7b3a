"""Who belongs to which table, found without loading either."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import ColumnElement, select

from mud.storage.archive import Archive
from mud.storage.schema import accounts, characters, seats, tables

IS_MEMBER: ColumnElement[bool] = ~seats.c.barred & ~seats.c.watcher


class Membership(NamedTuple):
    id: str  # the table's, as is the rest
    name: str
    owner: str
    gm: str


def memberships(archive: Archive, account: str) -> list[Membership]:
    query = (
        select(*(tables.c[name] for name in Membership._fields))
        .join(seats, seats.c.table == tables.c.id)
        .where(seats.c.account == account, IS_MEMBER)
    )
    return [Membership(**row) for row in archive.fetch(query.order_by(tables.c.id))]


def table_name(archive: Archive, table: str) -> str | None:
    rows = archive.fetch(select(tables.c.name).filter_by(id=table))
    return rows[0]["name"] if rows else None


def moved_on(archive: Archive, account: str) -> list[tuple[str, int]]:
    """The names of its tables that have begun scenes without it, and how many."""
    missed = tables.c.scene_number - seats.c.next_scene + 1
    query = (
        select(tables.c.name, missed.label("missed"))
        .join(seats, seats.c.table == tables.c.id)
        .where(seats.c.account == account, IS_MEMBER, seats.c.next_scene > 0, missed > 0)
        .order_by(tables.c.id)
    )
    return [(row["name"], row["missed"]) for row in archive.fetch(query)]


def members(archive: Archive, table: str) -> dict[str, str]:
    """Their accounts' names, by id."""
    query = (
        select(accounts.c.id, accounts.c.name)
        .join(seats, seats.c.account == accounts.c.id)
        .where(seats.c.table == table, IS_MEMBER)
    )
    return {row["id"]: row["name"] for row in archive.fetch(query.order_by(accounts.c.id))}


def known_as(archive: Archive, table: str) -> dict[str, str]:
    """As `members`, but by character wherever it is plain which of theirs plays here."""
    query = (
        select(characters.c.account, characters.c.name, characters.c.scope)
        .join(seats, seats.c.account == characters.c.account)
        .where(seats.c.table == table, IS_MEMBER)
    )
    owned = defaultdict(list)
    for row in archive.fetch(query):
        owned[row["account"]].append(row)
    known = members(archive, table)
    for account, rows in owned.items():
        first, *others = [row for row in rows if row["scope"] == table] or rows
        if not others:
            known[account] = first["name"]
    return known
