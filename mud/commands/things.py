"""Carrying things about."""

import re
from collections import Counter

from mud.commands import fighting, finding
from mud.commands.definition import Call, Section, Who
from mud.text import duration, inert
from world import items, names, targets
from world.act import Refusal
from world.events import Listing
from world.records import Item, Npc
from world.targets import Candidate

section = Section("things", Who.PLAYER)


def _within_reach(call: Call) -> list[Candidate[Item | str]]:
    """Items lying here, then the keys of the room's supplies."""
    act, place = call.act, call.character.place
    found: list[Candidate[Item | str]] = [
        Candidate(item, item.name) for item in items.lying(act, place)
    ]
    return found + [Candidate(key, entry.name) for key, entry in items.supplies(act, place).items()]


def _take(call: Call, thing: Item | str) -> None:
    if isinstance(thing, Item):
        items.pick_up(call.act, call.character, thing)
    else:
        items.take_supply(call.act, call.character, thing)


@section.command("get THING", "get all", aliases=("take", "grab"))
def get(call: Call) -> None:
    """Pick something up. A spare katana replaces a broken blade at once."""
    text, reach = re.sub(r"(?i)^up ", "", call.argument()), _within_reach(call)
    if text.lower() == "all":
        new = [
            c
            for c in reach
            if not (isinstance(c.thing, str) and items.holds(call.act, call.character, c.thing))
        ]
        if not new:
            raise Refusal("There is nothing more here to take.")
        for each in new:
            _take(call, each.thing)
        return
    found = targets.find(text, reach)
    if found is None:
        there = names.listed(dict.fromkeys(names.a(each.name) for each in reach))
        raise Refusal(
            f'You cannot take "{inert(text)}". '
            + (f"There is {there}." if there else "Nothing here is loose.")
        )
    _take(call, found.thing)


@section.command("pick up THING", "pick LOCK", name="pick")
def pick(call: Call) -> None:
    """The same as `get` for something loose, and as `unlock` for anything else."""
    text = call.argument()
    loose = text.lower().startswith("up ") or targets.find(text, _within_reach(call))
    (get if loose else fighting.unlock)(call)


def check_picked_up(call: Call, text: str) -> None:
    """For a thing that is not being carried: if it is lying here, say so."""
    reach = _within_reach(call)
    if near := targets.find(text, reach):
        name = next(each.name for each in reach if each.thing is near.thing)
        raise Refusal(f"Pick it up first: `get {name}`.")


@section.command("drop THING", "drop all")
def drop(call: Call) -> None:
    """Put something down. It stays there."""
    everything = items.carried(call.act, call.character) if call.text.lower() == "all" else []
    for item in everything or [finding.item_held(call, call.argument()).thing]:
        items.drop(call.act, call.character, item)


@section.command("give THING to WHO", "give WHO THING", aliases=("hand",))
def give(call: Call) -> None:
    """Hand something to another player. A GM's `award` conjures things up."""
    text = call.argument().replace("=", " to ")
    if found := targets.find(text, finding.held(call)):
        if not found.rest:
            raise call.command.misused()
        item, taker = found.thing, finding.actor_here(call, found.rest).thing
    elif " to " in text:
        raise finding.not_carried(text.partition(" to ")[0])
    else:
        taker, rest = finding.actor_here(call, text)
        if not rest:
            raise call.command.misused()
        item = finding.item_held(call, rest).thing
    if isinstance(taker, Npc):
        handle = names.handle(call.act, taker)
        raise Refusal(
            f"{names.subject(call.act, taker)} takes no gifts. `look {handle}` shows what works."
        )
    items.give(call.act, call.character, item, taker)


@section.command("use THING", aliases=("eat", "drink"))
def use(call: Call) -> None:
    """Use something that you carry."""
    if not targets.find(call.argument(), finding.held(call)):
        check_picked_up(call, call.text)
        if other := targets.find(call.text, finding.actors_near(call.act, call.character)):
            raise Refusal(f"`look {names.handle(call.act, other.thing)}` shows what works on that.")
    items.use(call.act, call.character, finding.item_held(call, call.text).thing)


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
