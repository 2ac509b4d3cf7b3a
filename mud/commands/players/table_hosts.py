"""Running a table: who may come in, who has the GM's chair, its name and its end."""

import re
from dataclasses import replace

from mud.commands.players.tables import section
from mud.host.session import Session
from mud.parser import groups, people, prose, referents
from mud.parser.definition import Call, Request, Who
from world.kernel.action import Refusal
from world.kernel.events import Listing, Tone
from world.kernel.records import Character
from world.presence import attendance
from world.tables import seating
from world.words import names, targets
from world.words.targets import Candidate


def _invited(call: Call) -> list[Session]:
    """Names parted by spaces, commas or "and"."""
    guests: list[Session] = []
    text = call.text
    while not (guests and targets.is_slack(text)):
        if len(guests) == groups.MOST_NAMED:
            raise Refusal(f"You can invite {groups.MOST_NAMED} at a time, or send them the link.")
        guest, rest = people.online(call, text)
        guests.append(guest)
        text = re.sub(r"(?i)^(?:and|&) ", "", rest)
    return list(dict.fromkeys(guests))


@section.command("table invite [WHO]", name="table invite")
def table_invite(call: Call) -> None:
    """Invite people who are connected, as in `table invite max and dot`. On its own, get a link
    and a key to send to friends."""
    act, table = call.act, call.table
    if call.text:
        guests, how = _invited(call), f"`table join {call.spoken(table.name)}`"
        for guest in guests:
            seating.invite(act, call.character, table, guest.account)
            if call.session.account not in guest.outbox.ignoring:
                act.tell(
                    guest.id, f"{call.character.name} invites you to a table: {how}", Tone.GOOD
                )
        who = names.listed(people.known_as(act, each) for each in guests)
        call.reply(f"{who} {'are' if guests[1:] else 'is'} invited.")
        return
    if table.locked and not seating.runs(act, call.character, table):
        raise Refusal("This table is locked, so only its owner or GM can invite people.")
    address = call.services.hosting.web_address
    link = address and f"{address}#{table.key}"
    rows = [("In a browser", link)] if link else []
    rows.append(("In the game", f"table join {table.key if table.locked else table.name}"))
    call.reply(
        Listing(
            f"To bring friends to {table.name}",
            tuple(rows),
            "Or, for someone connected: `table invite NAME`.",
            link=link,
        )
    )


@section.command("table lock", name="table lock", who=Who.HOST)
def table_lock(call: Call) -> None:
    """Keep out all but those who have been here or are invited."""
    call.act.store.put(replace(call.table, locked=True))
    call.act.show_table(
        call.table.id, "The table is locked: newcomers need an invitation.", Tone.HINT
    )


@section.command("table unlock", name="table unlock", who=Who.HOST)
def table_unlock(call: Call) -> None:
    """Let anyone join again."""
    call.act.store.put(replace(call.table, locked=False))
    call.act.show_table(call.table.id, "The table is open to anyone.", Tone.HINT)


def _at_table(call: Call, text: str) -> Character:
    seated = [
        Candidate(each, each.name) for each in attendance.characters_at(call.act, call.table.id)
    ]
    return prose.only(
        call, referents.one_of(call, text, seated, "Nobody at this table answers to _.")
    )


@section.command("table gm [WHO|none]", name="table gm", who=Who.HOST)
def table_gm(call: Call) -> None:
    """Take the GM's chair, give it to someone at the table, or leave it empty."""
    word = call.text.lower()
    if word in ("none", "off", "nobody"):
        seating.name_gm(call.act, call.table, None)
    else:
        seating.name_gm(
            call.act,
            call.table,
            call.character if word in ("", "me") else _at_table(call, call.text),
        )


@section.command(
    "table boot WHO", name="table boot", who=Who.HOST, aliases=("table kick",), in_full=True
)
def table_boot(call: Call) -> None:
    """Send someone away. Only `table invite NAME` lets them back, and old links stop working."""
    booted = _at_table(call, call.argument())
    seating.boot(call.act, call.table, booted)
    call.reply(f"Only `table invite {booted.name}` lets them back in.", Tone.HINT)


@section.command("table rename NAME", name="table rename", who=Who.HOST, wary=True)
async def table_rename(request: Request) -> None:
    """Give your table a new name. Its seats, its story and links to it stay as they are."""
    if not request.text:
        raise request.command.misused()
    await request.services.shelf.table_named(names.checked_name(request.text, "table name"))
    request.run(lambda call: seating.rename(call.act, call.table, call.spoken(call.text)))


@section.command("table close NAME", name="table close", who=Who.HOST, in_full=True)
def table_close(call: Call) -> None:
    """Delete your table and its transcript for good. It takes the table's name."""
    table = call.table
    if table.owner != call.session.account and call.account.role != "admin":
        raise Refusal("Only a table's owner can close it.")
    if names.name_key(call.text) != table.name_key:
        raise Refusal(
            f"That deletes the table and its transcript. If you are sure: table close {table.name}"
        )
    seating.close(call.act, table)
