"""Carrying things about."""

import re
from collections import Counter
from dataclasses import replace

from mud.commands.players import trying
from mud.parser import access, intents, item_lists, prose, referents
from mud.parser.definition import BY_WORD, Call, Section, Who
from mud.text import duration, inert
from world.exploring import handling, movement
from world.exploring.handling import Thing
from world.games import game_of
from world.games.terms import Intent
from world.kernel.action import Refusal, Unplaced
from world.kernel.events import Listing
from world.kernel.records import Npc
from world.places.scenery import described
from world.presence import attendance
from world.sights import closeups
from world.story import using
from world.things import items, piles
from world.things.records import Item
from world.words import names, targets
from world.words.targets import Candidate

section = Section("things", Who.PLAYER)

_FROM = re.compile(r"(?i)(?:from|off|out of|in|on) ")
_ONTO = re.compile(r"(?i)(?:on|with|in|at) ")
_BESIDE = re.compile(r"(?i)(?:on|by|beside|near|next to) ")
_THE_FLOOR = re.compile(r"(?i)(?:down|here|(?:on|to|from|off) (?:the )?(?:floor|ground))[.!]?")


@section.command(
    "get THING [and THING]", "get all [but THING]", aliases=("take", "grab"), aims=True
)
def get(call: Call) -> None:
    """Pick things up. A spare katana replaces a broken blade at once."""
    act, reach = call.act, referents.within_reach(call)
    text = re.sub(r"(?i)^up | up$", "", call.argument())
    things_, rest = item_lists.chosen(
        call.act, text, reach, lambda words: _not_loose(call, words, reach)
    )
    if not _is_somewhere_here(call, _FROM, rest):
        raise prose.spare(act, call.session, call.command, rest)
    if item_lists.is_everything(text):
        held = {item.definition for item in items.carried(act, call.character)}
        things_ = [each for each in things_ if each not in held]
    if not things_:
        raise Refusal("There is nothing more here to take.")
    for lot in piles.lots(each for each in things_ if isinstance(each, Item)):
        items.pick_up(act, call.character, *lot)
    for supply in (each for each in things_ if isinstance(each, str)):
        items.take_supply(act, call.character, supply)


def _is_somewhere_here(call: Call, preposition: re.Pattern[str], rest: str) -> bool:
    """Whether the rest only says where in the room, as "from the trolley" does."""
    if targets.is_slack(rest) or _THE_FLOOR.fullmatch(rest):
        return True
    found = preposition.match(rest)
    where = rest[found.end() :] if found else ""
    return 0 < len(where.split()) <= 3 and bool(described(call.act, call.character.place, where))


def _not_loose(call: Call, text: str, reach: list[Candidate[Item | str]]) -> Refusal:
    act, character = call.act, call.character
    if npc := referents.npc_named(act, character, text):
        return referents.not_that_way(act, character, npc)
    if way := movement.exit_named(act, character.place, text):
        return Refusal(f"To go that way, type `{way}`.")
    piled = {each.name for each in reach if isinstance(each.thing, Item) and each.thing.amount}
    loose = (f"some {each.name}" if each.name in piled else names.a(each.name) for each in reach)
    there = names.listed(dict.fromkeys(loose))
    fixed = ": it is glued to the set" if described(act, character.place, text) else ""
    return Unplaced(
        f'You cannot take "{inert(text)}"{fixed}. '
        + (f"There is {there}." if there else "Nothing here is loose.")
    )


@section.command("pick up THING", "pick LOCK", name="pick", aims=True)
def pick(call: Call) -> None:
    """The same as `get` for something loose, and as `unlock` for anything else."""
    text = call.argument()
    loose = text.lower().startswith("up ") or targets.find(text, referents.within_reach(call))
    (get if loose else trying.unlock)(call)


@section.command("drop THING [and THING]", "drop all [but THING]", aims=True)
def drop(call: Call) -> None:
    """Put things down. They stay there."""
    if referents.npc_named(call.act, call.character, call.text.partition(" on ")[2]):
        use(call)  # `drop anvil on goose`
        return
    things_, rest = item_lists.chosen(
        call.act, call.argument(), referents.held(call), referents.not_carried
    )
    if not _is_somewhere_here(call, _BESIDE, rest):
        raise prose.spare(call.act, call.session, call.command, rest)
    if not things_:
        raise Refusal("That leaves nothing to drop. `inventory` shows what you have.")
    for lot in piles.lots(things_):
        items.drop(call.act, call.character, *lot)


def _no_gifts(call: Call, npc: Npc) -> Refusal:
    ideas = closeups.ideas(call.act, call.character, npc)
    return Unplaced(f"{names.subject(call.act, npc)} takes no gifts. {ideas}".rstrip())


@section.command("give THING to WHO", "give WHO THING", aliases=("hand",), aims=True)
def give(call: Call) -> None:
    """Hand things to another player. A GM's `award` conjures things up."""
    try:
        _hand_over(call, call.argument().replace("=", " to "))
    except Refusal as refusal:
        if attendance.has_gm_powers(call.act, call.character):
            raise type(refusal)(f"{refusal} To conjure it up, `award WHO THING`.") from None
        raise


def _hand_over(call: Call, text: str) -> None:
    held = referents.held(call)
    thing, to, whom = text.partition(" to ")
    if to and (npc := referents.npc_named(call.act, call.character, whom)):
        raise _no_gifts(call, npc)
    if to or item_lists.is_everything(text) or targets.find(text, held):
        gifts, rest = item_lists.chosen(
            call.act, text, held, lambda _: referents.not_carried(thing)
        )
        if not rest:
            raise call.command.misused()
        taker = prose.only(call, referents.actor_here(call, rest))
    else:
        taker, rest = referents.actor_here(call, text)
        if not rest:
            raise call.command.misused()
        gifts = prose.only(call, item_lists.chosen(call.act, rest, held, referents.not_carried))
    if isinstance(taker, Npc):
        raise _no_gifts(call, taker)
    if not gifts:
        raise Refusal("That leaves nothing to give. `inventory` shows what you have.")
    for lot in piles.lots(gifts):
        items.give(call.act, call.character, call.act.character(taker.id), *lot)


@section.command("use THING [on TARGET]", aliases=("eat", "drink"), aims=True)
def use(call: Call) -> None:
    """Use something that you carry, or that is lying here. A weapon is used on a target, and a
    key on its door."""
    act, character, text = call.act, call.character, call.argument()
    trait = referents.trait(game_of(character).traits, targets.without_filler(text))
    if trait and referents.npc_named(act, character, trait.rest):  # `use coat on door`
        intents.aim(call, trait.thing, trait.rest)
        return
    found = referents.item_at_hand(call, text)
    if found is None:
        if call.character.sheet != character.sheet:
            return  # it was a spare katana, and went straight into use
        if npc := referents.npc_named(act, character, text):
            raise referents.not_that_way(act, character, npc)
        raise referents.scenery(act, character, text) or referents.not_carried(
            text.partition(" on ")[0]
        )
    item, entry = found.thing, items.entry_of(act, found.thing)
    near = targets.find(found.rest, handling.things_near(act, character)) if found.rest else None
    on = near.thing if near else None
    written = on and using.works_on(act, character, item.definition, entry, on)
    if entry.kind != "thing" and not written and referents.npc_named(act, character, found.rest):
        _attack_with(call, item, entry.kind, found.rest)
        return
    if not _ONTO.match(found.rest) or (call.session.memory.sentence and not written):
        prose.only(call, found)
    elif on is None:
        on = Thing("that", {})
    using.use(act, call.character, item, on)


def _attack_with(call: Call, item: Item, kind: str, text: str) -> None:
    """In a game with no rule for the weapon, it is a matter of style."""
    command = BY_WORD.get({"gun": "shoot", "missile": "throw"}.get(kind, ""))
    if command and not access.refusal(call.act, call.session, command):
        command.run(replace(call, command=command, text=f"{item.name} {text}"))
    else:
        target, manner = referents.actor_here(call, text, hostile=True)
        intent = Intent(call.character.id, target=target.id, attack=True)
        intents.declare(call, intent, f"with {names.a(item.name)} {manner}".rstrip())


@section.command("inventory", aliases=("i", "inv"), shows=True)
def inventory(call: Call) -> None:
    """List what you carry."""

    def note(item: Item) -> str:
        if item.expires:
            return f"for another {duration(item.expires - call.act.now)}"
        return (
            "for this scene" if item.for_scene else "stays at this table" if item.bound_to else ""
        )

    counts: Counter[tuple[str, str]] = Counter()
    for item in items.carried(call.act, call.character):
        counts[item.name, note(item)] += item.amount or 1
    rows = tuple((name + (f" ({n})" if n > 1 else ""), text) for (name, text), n in counts.items())
    call.reply(Listing("You are carrying" if rows else "You are carrying nothing.", rows))
