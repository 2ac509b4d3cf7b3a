"""NPCs that a GM keeps: from table to table, or in the wings of this one."""

import re

from mud.accounts.works import Regular
from mud.commands.gms.puppeting import section
from mud.parser import groups, prose
from mud.parser.definition import Call, Who
from mud.text import inert
from world.improvising import wings
from world.improvising.writing_up import entry_from
from world.kernel.action import Refusal, Unplaced
from world.kernel.events import Listing, Tone
from world.kernel.records import Npc
from world.places import atlas
from world.sights import rooms
from world.tables import directing
from world.words import names, targets
from world.words.targets import Candidate

MOST_REGULARS = 50


def _regulars(call: Call) -> list[Regular]:
    found = call.act.store.find(Regular, "account", call.session.account)
    return sorted(found, key=lambda each: each.id)


def _billing(regular: Regular) -> str:
    entry = regular.entry()
    facts = [f"{entry.stat_name} {entry.value}", entry.attack.value.replace("none", "an object")]
    facts += ["hostile"] * entry.hostile + ["boss"] * bool(entry.boss or entry.unflappable)
    facts += [f"{entry.mob} heads"] * bool(entry.mob)
    return f"{', '.join(facts)}. {inert(entry.description, 80)}".strip()


@section.command("cast", family=True, shows=True, who=Who.ACCOUNT)
def cast(call: Call) -> None:
    """List the NPCs that you have kept. `spawn NAME` brings one on at any table of yours."""
    if call.text and call.text.lower() != "list":
        raise Unplaced(
            "The studio has no budget for magic. `hint` is the next best thing.", hint=True
        )
    rows = tuple((each.name, _billing(each)) for each in _regulars(call))
    buttons = tuple((name, "Spawn", f"spawn {name}") for name, _ in rows)
    footer = "As a GM, `cast save NPC` keeps one, and `spawn NAME` brings them back."
    call.reply(Listing("Your cast" + " is empty." * (not rows), rows, footer, buttons))


@section.command("cast save NPC", name="cast save", anytime=True)
def cast_save(call: Call) -> None:
    """Keep an NPC's stat, options and description in your own cast."""
    act, account = call.act, call.account
    if account.guest:
        raise Refusal("A guest's cast would not be kept. `keep NAME` makes you an account.")
    found = targets.find(call.argument(), _in_the_wings(call))
    npc = (
        found.thing
        if found and not found.rest
        else prose.only(call, groups.npcs(call, call.text))[0]
    )
    id = f"{account.id}/{names.name_key(npc.name)}"
    known = act.store.get(Regular, id)
    if not known and len(_regulars(call)) >= MOST_REGULARS:
        raise Refusal(f"A cast can have {MOST_REGULARS}. `cast forget NAME` makes room.")
    source = entry_from(npc).model_dump_json(exclude_defaults=True)
    act.store.put(Regular(id=id, account=account.id, name=npc.name, source=source))
    how = "is brought up to date in" if known else "joins"
    call.reply(f"{names.capital(names.the(npc.name))} {how} your `cast`.", Tone.BACKSTAGE)


@section.command("cast forget NAME", name="cast forget", who=Who.ACCOUNT, in_full=True)
def cast_forget(call: Call) -> None:
    """Take an NPC out of your cast for good. It takes the whole name."""
    name = re.sub(r"(?i)^the ", "", call.argument())
    ids = (f"{call.session.account}/{names.name_key(each)}" for each in (call.text, name))
    regular = next(filter(None, (call.act.store.get(Regular, id) for id in ids)), None)
    if regular is None:
        raise Refusal(f'Nobody in your `cast` has the whole name "{inert(call.text)}".')
    call.act.store.delete(Regular, regular.id)
    call.reply(f"You forget {regular.name} ({_billing(regular)})")


def _in_the_wings(call: Call) -> list[Candidate[Npc]]:
    return [Candidate(npc, npc.name) for npc, _ in wings.waiting(call.act, call.character.scope)]


def _chosen(call: Call) -> list[Npc]:
    call.act.undoable(call.character.place, f"the last {call.command.name}")
    _ = call.table
    return groups.exactly_these_npcs(call, call.argument())


@section.command("offstage NPC")
def offstage(call: Call) -> None:
    """Have an NPC wait in the wings, wounds and all, through any number of scenes. `reveal` or
    `spawn` brings it back."""
    directing.send_off(call.act, call.character, _chosen(call), hidden=False)


@section.command("conceal NPC")
def conceal(call: Call) -> None:
    """Hide an NPC in its room until you `reveal` it. To hide one that nobody has seen yet:
    `spawn ninja 6 hidden`."""
    directing.send_off(call.act, call.character, _chosen(call), hidden=True)


@section.command("reveal", "reveal NPC|all", aliases=("onstage", "unhide"))
def reveal(call: Call) -> None:
    """List who waits in the wings, or bring them on: the hidden where they are, and others in your
    room. `reveal all` is for those hidden in your room."""
    if not call.text:
        call.reply(_wings_listed(call))
    elif chosen := _to_reveal(call):
        call.act.undoable(call.character.place, "the last reveal")
        directing.bring_on(call.act, call.character, chosen)
    else:
        raise Refusal("Nobody like that is waiting. `reveal` lists who is.")


def _wings_listed(call: Call) -> Listing:
    rows = []
    for npc, hidden in wings.waiting(call.act, call.table.id):
        where = f"hidden in {atlas.room(call.act, npc.place).name}" if hidden else "off stage"
        rows.append((npc.name, f"{rooms.npc_note(call.act, npc)}, {where}"))
    buttons = tuple((name, "Reveal", f"reveal {name}") for name in dict(rows))
    footer = "`offstage NPC` and `conceal NPC` send one there."
    return Listing("In the wings" + ": nobody" * (not rows), tuple(rows), footer, buttons)


def _to_reveal(call: Call) -> list[Npc]:
    waiting, text = wings.waiting(call.act, call.table.id), call.text.lower()
    if text == "all":
        return [npc for npc, hidden in waiting if hidden and npc.place == call.character.place]
    if not (found := targets.find(call.text, _in_the_wings(call))):
        return []
    first = prose.only(call, found)
    plural = text.endswith("s") and not first.name.lower().endswith("s")
    return [npc for npc, _ in waiting if npc.name == first.name] if plural else [first]
