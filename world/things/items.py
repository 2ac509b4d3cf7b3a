"""Things that are carried, dropped, given and used."""

from dataclasses import replace

from rules.roll import Modifier
from world.cast import rests, sheets
from world.content.schema import ItemEntry
from world.games import game_of
from world.kernel import timers
from world.kernel.action import Act, Happening, Refusal, View, new_id
from world.kernel.events import Tone
from world.kernel.records import PUBLIC, Character, Place
from world.places import atlas
from world.places.conditions import PUBLIC_SCENE_SECONDS
from world.presence import attendance
from world.things import clutter, inventions, piles
from world.things.deadlines import ITEM_ENDS_TIMER
from world.things.inventions import made_up
from world.things.records import Item
from world.words import names
from world.words.targets import Candidate


def entry_of(view: View, item: Item) -> ItemEntry:
    """An item whose entry has left the files stays on as a keepsake."""
    scope = item.bound_to or PUBLIC
    if item.definition:
        return atlas.item_entry(view, scope, item.definition) or made_up(item.name)
    return inventions.known(view, scope, item.name) or made_up(item.name)


def table_of(view: View, scope: str, key: str) -> str:
    """The table that such an item could never leave, since nowhere else has its definition."""
    return scope if key in atlas.pinned(view, scope).items else ""


def carried(view: View, character: Character) -> list[Item]:
    return view.store.find(Item, "holder", character.id)


def lying(view: View, place: Place) -> list[Item]:
    return view.store.find(Item, "place", place)


def in_sight(view: View, place: Place) -> list[Item]:
    held = [item for each in attendance.characters_in(view, place) for item in carried(view, each)]
    return lying(view, place) + held


def supplies(view: View, place: Place) -> dict[str, ItemEntry]:
    entries = {
        key: atlas.item_entry(view, place.scope, key) for key in atlas.room(view, place).items
    }
    return {key: entry for key, entry in entries.items() if entry}


def at_hand_by_key(view: View, character: Character) -> list[tuple[str, ItemEntry]]:
    """Whatever they carry or could pick up."""
    near = [*carried(view, character), *lying(view, character.place)]
    entries = [(item.definition, entry_of(view, item)) for item in near]
    return [*entries, *supplies(view, character.place).items()]


def at_hand(view: View, character: Character) -> list[ItemEntry]:
    return [entry for _, entry in at_hand_by_key(view, character)]


def named(view: View, item: Item) -> Candidate[Item]:
    return Candidate(item, item.name, aliases=entry_of(view, item).aliases)


def entries_named(view: View, character: Character) -> list[Candidate[ItemEntry]]:
    return [Candidate(each, each.name, aliases=each.aliases) for each in at_hand(view, character)]


def aids(view: View, character: Character) -> dict[str, tuple[Modifier, ...]]:
    """By trait, what their things add to a roll. A second of the same thing adds nothing."""
    found: dict[str, tuple[Modifier, ...]] = {}
    for entry in {item.name: entry_of(view, item) for item in carried(view, character)}.values():
        for trait, amount in {s: h.modifier for h in entry.helps for s in h.skill}.items():
            found[trait] = (*found.get(trait, ()), Modifier(entry.name, amount))
    return found


def holds(view: View, character: Character, key: str) -> Item | None:
    # A table's own id for something may be the public world's for something else.
    table = table_of(view, character.scope, key)
    alike = (item for item in carried(view, character) if item.definition == key)
    return next((item for item in alike if not table or item.bound_to == table), None)


def start_clock(act: Act, item: Item) -> None:
    if item.expires is not None:
        timers.ensure(act, ITEM_ENDS_TIMER, item.id, timers.NOWHERE, item.expires - act.now)


def expire(act: Act, id: str) -> None:
    if item := act.store.get(Item, id):
        act.store.delete(Item, id)
        text = f"{names.capital(names.the(item.name))} goes back to the props department."
        if item.place:
            act.show(item.place, text)
        else:
            act.tell(item.holder, text)


def destroy(act: Act, item: Item, scope: str) -> None:
    if item.entered_with:
        act.store.put(replace(item, holder="", place=Place(scope, clutter.SPENT)))
    else:
        act.store.delete(Item, item.id)


def can_be_wrecked(view: View, item: Item) -> bool:
    """Whatever a failed roll could wreck, somebody can wreck on purpose."""
    mishaps = (each.lose for each in entry_of(view, item).approaches)
    return any(mishap and mishap.take == item.definition for mishap in mishaps)


def wreck(act: Act, character: Character, item: Item) -> None:
    destroy(act, item, character.scope)
    text = f"{character.name} wrecks {names.the(item.name)}. Something small and round rolls away."
    act.show(character.place, text, Tone.BAD)


def _check_hands(view: View, character: Character, *, theirs: bool = False) -> None:
    if len(carried(view, character)) >= (most := view.caps.carried_items):
        who = f"{character.name} is" if theirs else "You are"
        raise Refusal(f"{who} carrying {most} things, which is the limit. `drop` one first.")


def set_down(act: Act, item: Item, place: Place, *, keep_free: int = 0) -> bool:
    """False, with nothing changed, if there is no room for it."""
    if clutter.why_no_room(act, item, place, keep_free=keep_free):
        return False
    piles.merged(act, act.store.put(replace(item, holder="", place=place)))
    return True


def put_out(act: Act, place: Place, name: str) -> None:
    """Something made up, for anyone to pick up. At a table, it stays at that table."""
    bound_to = place.scope if act.table(place) else ""
    item = Item(id=new_id(act.now), definition="", name=name, bound_to=bound_to)
    if reason := clutter.why_no_room(act, item, place):
        raise Refusal(reason)
    act.store.put(replace(item, place=place))
    act.show(place, f"{names.capital(names.a(name))} turns up.")


def _receive(act: Act, character: Character, item: Item) -> None:
    item = piles.merged(act, act.store.put(replace(item, holder=character.id, place=None)))
    start_clock(act, item)
    act.happenings.append(Happening("gain", character.place, character.id, item=item.definition))
    _equip(act, character, item)


def _equip(act: Act, character: Character, item: Item) -> bool:
    change = game_of(character).equipped(act.dice, character.sheet, entry_of(act, item))
    if change:
        destroy(act, piles.one_of(act, item), character.scope)
        act.show(character.place, f"{character.name} has a blade again.", Tone.GOOD)
        sheets.shift(act, character, change)
    return change is not None


def _create(act: Act, character: Character, key: str, entry: ItemEntry, bound_to: str = "") -> None:
    for_scene = entry.lasts == "scene"
    timed = for_scene and not atlas.in_scene(act.table(character.place))
    item = Item(
        id=new_id(act.now),
        definition=key,
        name=entry.name,
        bound_to=bound_to or table_of(act, character.scope, key),
        for_scene=for_scene,
        expires=act.now + PUBLIC_SCENE_SECONDS if timed else None,
    )
    _receive(act, character, item)


def award(act: Act, character: Character, key: str, entry: ItemEntry, bound_to: str = "") -> None:
    _check_hands(act, character, theirs=True)
    hand_over(act, character, key, entry, bound_to)


def award_pile(act: Act, character: Character, name: str, amount: int) -> None:
    """It is bound to their table."""
    _check_hands(act, character, theirs=True)
    pile = Item(
        id=new_id(act.now), definition="", name=name, amount=amount, bound_to=character.scope
    )
    act.show(character.place, f"{character.name} gets {piles.label(pile)}.", Tone.GOOD)
    _receive(act, character, pile)


def hand_over(
    act: Act, character: Character, key: str, entry: ItemEntry, bound_to: str = ""
) -> None:
    """Even into full hands: a story must not stall on that."""
    lasting = ", for this scene" if entry.lasts == "scene" else ""
    act.show(character.place, f"{character.name} gets {names.a(entry.name)}{lasting}.", Tone.GOOD)
    _create(act, character, key, entry, bound_to)


def check_able(character: Character) -> None:
    if character.watching:
        raise Refusal("You are only watching. `table join` to take part.")
    if sheets.is_fallen(character):
        raise Refusal("You have fallen down: for now you can watch, talk and cheer.")


def take(act: Act, character: Character, thing: Item | str) -> None:
    """An item that is lying here, or one of the room's supplies by its key."""
    if isinstance(thing, Item):
        pick_up(act, character, thing)
    else:
        take_supply(act, character, thing)


def take_supply(act: Act, character: Character, key: str) -> None:
    check_able(character)
    entry = supplies(act, character.place)[key]
    if spare := holds(act, character, key):
        if _equip(act, character, spare):
            return
        raise Refusal(f"You have {names.a(entry.name)} already. One each.")
    _check_hands(act, character)
    act.show(character.place, f"{character.name} takes {names.a(entry.name)}.")
    _create(act, character, key, entry)
    act.did(character, "get")


def pick_up(act: Act, character: Character, *lot: Item) -> None:
    check_able(character)
    act.show(character.place, f"{character.name} picks up {piles.label(*lot)}.")
    for item in lot:
        _check_hands(act, character)
        # A scene's props are cleared away with it only if nobody has taken them.
        _receive(act, character, replace(item, for_scene=entry_of(act, item).lasts == "scene"))
    act.did(character, "get")


def drop(act: Act, character: Character, *lot: Item) -> None:
    check_able(character)
    for item in lot:
        if reason := clutter.why_no_room(act, item, character.place):
            raise Refusal(reason)
        piles.merged(act, act.store.put(replace(item, holder="", place=character.place)))
    act.show(character.place, f"{character.name} drops {piles.label(*lot)}.")


def give(act: Act, giver: Character, taker: Character, *lot: Item) -> None:
    check_able(giver)
    if taker.id == giver.id:
        raise Refusal("You have it already.")
    if taker.watching:
        raise Refusal(f"{taker.name} is only watching.")
    act.show(giver.place, f"{giver.name} gives {piles.label(*lot)} to {taker.name}.")
    for item in lot:
        _check_hands(act, taker, theirs=True)
        _receive(act, taker, item)


def throw_away(act: Act, character: Character, item: Item) -> None:
    """On a full floor it bounces back, rather than be lost."""
    item = piles.one_of(act, item)
    if entry_of(act, item).used_up:
        destroy(act, item, character.scope)
    else:
        set_down(act, item, character.place)


def use(act: Act, character: Character, item: Item, happening: Happening) -> None:
    """For what its own entry says that it does."""
    check_able(character)
    entry, name = entry_of(act, item), names.the(item.name)
    if _equip(act, character, item):
        return
    if entry.use is None:
        traits = game_of(character).traits
        skills = [s for each in entry.approaches for s in each.skill if s in traits.traits]
        if skills:
            raise Refusal(f"That takes a roll: `try {traits.short(skills[0])} {item.name}`.")
        advice = {
            "katana": "It replaces a broken blade. Keep it until one breaks.",
            "gun": f"It is for pointing at people: `use {item.name} on WHO`.",
            "missile": f"It is strictly ammunition: `use {item.name} on WHO`.",
        }
        raise Refusal(advice.get(entry.kind, f"You find no use for {name} just now."))
    if not attendance.standing(character) and entry.use.value(rests.REST) is None:
        raise Refusal("You are out. Take a `breather` first, or go `home` and `shop`.")
    if not entry.use.narrate:
        act.show(character.place, f"{character.name} uses {name}.")
    if entry.used_up:
        destroy(act, item, character.scope)
    act.happenings.append(happening._replace(effects=entry.use))
