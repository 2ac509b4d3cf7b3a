"""A GM's own notes, which nobody else is ever shown."""

from mud.commands.gms.narrating import section
from mud.parser import referents
from mud.parser.definition import Call, Who
from mud.text import inert
from world.improvising.records import GmNote
from world.kernel.action import Refusal, View, new_id
from world.kernel.events import Listing, Tone
from world.places import atlas

LONGEST_NOTE = 1000
MOST_NOTES = 300  # at one table


def own(view: View, table: str, account: str) -> list[GmNote]:
    return [each for each in view.store.find(GmNote, "scope", table) if each.account == account]


# Not for `Who.GM`, whose lines go in the staff log when staff type them at another's table.
@section.command("note TEXT", who=Who.SEATED, anytime=True)
def note(call: Call) -> None:
    """As a table's GM or owner, make a note that only you can read. No transcript has it."""
    act, table, account = call.act, call.table, call.session.account
    if not call.text:
        notes(call)
        return
    if account not in (table.gm, table.owner):
        raise Refusal("`note` is for this table's GM or owner. `journal add TEXT` is for everyone.")
    if len(call.text) > LONGEST_NOTE:
        raise Refusal(f"A note can have {LONGEST_NOTE:,} characters. Make two of it.")
    if len(act.store.ids(GmNote, "scope", table.id)) >= MOST_NOTES:
        raise Refusal(f"A table holds {MOST_NOTES} notes. `notes delete NUMBER` makes room.")
    written = atlas.scene(act, table)
    scene = written.name if written else table.improvised_name
    act.store.put(
        GmNote(id=new_id(act.now), scope=table.id, account=account, text=call.text, scene=scene)
    )
    call.reply(f"That is note {len(own(act, table.id, account))} in your `notes`.", Tone.BACKSTAGE)


@section.command("notes", who=Who.SEATED, family=True, shows=True)
def notes(call: Call) -> None:
    """Read the notes that you have made at this table."""
    rows = tuple(
        (f"{number}.", each.text + f" ({each.scene})" * bool(each.scene))
        for number, each in enumerate(own(call.act, call.table.id, call.session.account), start=1)
    )
    footer = "`note TEXT` adds one, for your eyes only."
    call.reply(Listing("Your notes" + ": none" * (not rows), rows, footer))


@section.command(
    "notes delete NUMBER", name="notes delete", who=Who.SEATED, in_full=True, anytime=True
)
def notes_delete(call: Call) -> None:
    """Delete one of your notes."""
    known, number = (
        own(call.act, call.table.id, call.session.account),
        referents.whole_number(call.text),
    )
    if number is None or not 1 <= number <= len(known):
        raise Refusal("Give the number that `notes` shows beside it.")
    call.act.store.delete(GmNote, known[number - 1].id)
    call.reply(f'Deleted: "{inert(known[number - 1].text, 200)}"', Tone.BACKSTAGE)
