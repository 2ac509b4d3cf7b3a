"""Carrying things about."""

import re
from collections import Counter
from dataclasses import replace

from mud.commands import access, fighting, finding
from mud.commands.definition import BY_WORD, Call, Section, Who
from mud.text import duration, inert
from world import company, items, movement, names, targets
from world.act import Refusal
from world.events import Listing
from world.games import game_of
from world.live import Intent
from world.records import Item, Npc
from world.targets import Candidate
from world.views import things
from world.views.scenery import described

section = Section("things", Who.PLAYER)


@section.command("get THING", "get all", aliases=("take", "grab"))
def get(call: Call) -> None:
    """Pick something up. A spare katana replaces a broken blade at once."""
    text, reach = re.sub(r"(?i)^up ", "", call.argument()), finding.within_reach(call)
    if text.lower() in ("all", "everything"):
        new = [
            c
            for c in reach
            if not (isinstance(c.thing, str) and items.holds(call.act, call.character, c.thing))
        ]
        if not new:
            raise Refusal("There is nothing more here to take.")
        for each in new:
            items.take(call.act, call.character, each.thing)
        return
    found = targets.find(text, reach)
    if found is None:
        raise _not_loose(call, text, reach)
    items.take(call.act, call.character, found.thing)


def _not_loose(call: Call, text: str, reach: list[Candidate[Item | str]]) -> Refusal:
    act, character = call.act, call.character
    if npc := finding.npc_named(act, character, text):
        return finding.not_that_way(act, character, npc)
    if way := movement.exit_named(act, character.place, text):
        return Refusal(f"To go that way, type `{way}`.")
    there = names.listed(dict.fromkeys(names.a(each.name) for each in reach))
    fixed = ": it is glued to the set" if described(act, character.place, text) else ""
    return Refusal(
        f'You cannot take "{inert(text)}"{fixed}. '
        + (f"There is {there}." if there else "Nothing here is loose.")
    )


@section.command("pick up THING", "pick LOCK", name="pick")
def pick(call: Call) -> None:
    """The same as `get` for something loose, and as `unlock` for anything else."""
    text = call.argument()
    loose = text.lower().startswith("up ") or targets.find(text, finding.within_reach(call))
    (get if loose else fighting.unlock)(call)


@section.command("drop THING", "drop all")
def drop(call: Call) -> None:
    """Put something down. It stays there."""
    if finding.npc_named(call.act, call.character, call.text.partition(" on ")[2]):
        use(call)  # `drop anvil on goose`
        return
    all_of_it = call.text.lower() in ("all", "everything")
    everything = items.carried(call.act, call.character) if all_of_it else []
    for item in everything or [finding.item_held(call, call.argument()).thing]:
        items.drop(call.act, call.character, item)


def _no_gifts(call: Call, npc: Npc) -> Refusal:
    ideas = things.ideas(call.act, call.character, npc)
    return Refusal(f"{names.subject(call.act, npc)} takes no gifts. {ideas}".rstrip())


@section.command("give THING to WHO", "give WHO THING", aliases=("hand",))
def give(call: Call) -> None:
    """Hand something to another player. A GM's `award` conjures things up."""
    try:
        _hand_over(call, call.argument().replace("=", " to "))
    except Refusal as refusal:
        if company.has_gm_powers(call.act, call.character):
            raise Refusal(f"{refusal} To conjure it up, `award WHO THING`.") from None
        raise


def _hand_over(call: Call, text: str) -> None:
    if found := targets.find(text, finding.held(call)):
        if not found.rest:
            raise call.command.misused()
        item, taker = found.thing, finding.actor_here(call, found.rest).thing
    elif " to " in text:
        thing, _, whom = text.partition(" to ")
        npc = finding.npc_named(call.act, call.character, whom)
        raise _no_gifts(call, npc) if npc else finding.not_carried(thing)
    else:
        taker, rest = finding.actor_here(call, text)
        if not rest:
            raise call.command.misused()
        item = finding.item_held(call, rest).thing
    if isinstance(taker, Npc):
        raise _no_gifts(call, taker)
    items.give(call.act, call.character, item, taker)


@section.command("use THING [on TARGET]", aliases=("eat", "drink"))
def use(call: Call) -> None:
    """Use something that you carry, or that is lying here. A weapon is used on a target."""
    act, character, text = call.act, call.character, call.argument()
    trait = finding.trait(game_of(character).traits, targets.without_filler(text))
    if trait and finding.npc_named(act, character, trait.rest):  # `use coat on door`
        fighting.aim(call, trait.thing, trait.rest)
        return
    found = finding.item_at_hand(call, text)
    if found is None:
        if call.character.sheet != character.sheet:
            return  # it was a spare katana, and went straight into use
        if npc := finding.npc_named(act, character, text):
            raise finding.not_that_way(act, character, npc)
        raise finding.scenery(act, character, text) or finding.not_carried(
            text.partition(" on ")[0]
        )
    item, kind = found.thing, items.entry_of(act, found.thing).kind
    if kind != "thing" and finding.npc_named(act, character, found.rest):
        _attack_with(call, item, kind, found.rest)
    else:
        items.use(act, call.character, item)


def _attack_with(call: Call, item: Item, kind: str, text: str) -> None:
    """In a game with no rule for the weapon, it is a matter of style."""
    command = BY_WORD.get({"gun": "shoot", "missile": "throw"}.get(kind, ""))
    if command and not access.refusal(call.act, call.session, command):
        command.run(replace(call, command=command, text=f"{item.name} {text}"))
    else:
        target, manner = finding.actor_here(call, text, hostile=True)
        intent = Intent(call.character.id, target=target.id, attack=True)
        fighting.declare(call, intent, f"with {names.a(item.name)} {manner}".rstrip())


@section.command("inventory", aliases=("i", "inv"))
def inventory(call: Call) -> None:
    """List what you carry."""

    def note(item: Item) -> str:
        if item.expires:
            return f"for another {duration(item.expires - call.act.now)}"
        return (
            "for this scene" if item.for_scene else "stays at this table" if item.bound_to else ""
        )

    counts = Counter((item.name, note(item)) for item in items.carried(call.act, call.character))
    rows = tuple((name + (f" ({n})" if n > 1 else ""), text) for (name, text), n in counts.items())
    call.reply(Listing("You are carrying" if rows else "You are carrying nothing.", rows))
