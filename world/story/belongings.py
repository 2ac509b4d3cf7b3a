"""What becomes of items at a change of scene, at a retake, and when their holder leaves.

As a scene begins, each carried item is stamped with its holder (`entered_with`). A retake hands
stamped items back and deletes the rest, which the scene supplied and will supply again.

What cannot leave a table waits for its holder in a locker there. A scene's props, and whatever
the story may need later, wait on the floor instead (`left_behind`).
"""

from dataclasses import replace

from world.kernel.action import Act, View
from world.kernel.records import Character, Place, Presence, Table
from world.places import atlas
from world.story import left_behind, plot
from world.things import clutter, items, piles
from world.things.records import Item
from world.words import names

LOCKER_FLOORS = 5  # a table's lockers together hold as much as this many floors


def _locker(table: str, character: str) -> Place:
    return Place(table, clutter.LOCKER + character)


def _in_lockers(view: View, table: Table) -> list[Item]:
    lying = view.store.find(Item, "scope", table.id)
    return [each for each in lying if each.place and each.place.room.startswith(clutter.LOCKER)]


def _tell_it_stays(act: Act, character: Character, item: Item, where: str) -> None:
    act.tell(character.id, f"{names.capital(names.the(item.name))} stays {where}.")


def clear_floors(act: Act, table: Table, *, opening: bool) -> None:
    """For a set that is being struck.

    What a player left lying about goes to the table's room, unless the story may still need it.
    """
    lost_property = Place(table.id, atlas.TABLE_ROOM)
    props = len(scene.props) if (scene := atlas.scene(act, table)) else 0
    owners = left_behind.holders(act, table)
    kept = {each.id: each for each in _in_lockers(act, table)}
    for item in kept.values():
        _keep_up(act, item, table)
    lying = [each for each in act.store.find(Item, "scope", table.id) if each.id not in kept]
    for item in sorted(lying, key=lambda each: bool(each.entered_with)):  # the rest make room
        if item.place == lost_property:
            act.store.put(replace(item, entered_with=""))
        elif table.take and item.entered_with:
            _hand_back(act, item, table, keep_free=props)
        elif table.take or item.for_scene or item.place == Place(table.id, clutter.SPENT):
            act.store.delete(Item, item.id)
        elif opening or not _bring_along(act, item, table, owners.get(item.id, table.id), props):
            act.store.put(replace(item, place=lost_property, entered_with=""))
    left_behind.forget_the_taken(act, table)


def _bring_along(act: Act, item: Item, table: Table, owner: str, keep_free: int) -> bool:
    """It is stamped, with the table if it is nobody's, so that a retake puts it back."""
    stamped, entrance = replace(item, entered_with=owner), atlas.entrance(act, table)
    needed = plot.may_need(act, table, item)
    return needed and items.set_down(act, stamped, entrance, keep_free=keep_free)


def _keep_up(act: Act, item: Item, table: Table) -> None:
    """What is in a locker enters a scene with its owner, as if it were carried."""
    assert item.place
    owner = item.place.room.removeprefix(clutter.LOCKER)
    if item.entered_with == owner:
        return
    if not table.take:
        act.store.put(replace(item, entered_with=owner))
    elif item.entered_with:
        _hand_back(act, item, table)
    else:
        act.store.delete(Item, item.id)


def enter_scene(act: Act, character: Character) -> None:
    for item in items.carried(act, character):
        if item.for_scene:
            act.store.delete(Item, item.id)
            _tell_it_stays(act, character, item, "with its scene")
        else:
            act.store.put(replace(item, entered_with=character.id))


def rewind(act: Act, character: Character, table: Table) -> None:
    """For a retake, which this character may have been away for."""
    waiting = [i for i in act.store.find(Item, "scope", table.id) if i.entered_with == character.id]
    settled = _locker(table.id, character.id), Place(table.id, clutter.SPENT)
    for item in (*items.carried(act, character), *(i for i in waiting if i.place not in settled)):
        if item.entered_with:
            _hand_back(act, item, table)
        else:
            act.store.delete(Item, item.id)


def _is_here(view: View, character: str, table: Table) -> bool:
    found = view.store.get(Character, character)
    return found is not None and found.scope == table.id


def _hand_back(act: Act, item: Item, table: Table, *, keep_free: int = 0) -> None:
    """Or else to the scene's first room. With no room there, it stays carried or used up."""
    item = act.store.need(Item, item.id)  # a pile may have been joined by one handed back earlier
    owner = item.entered_with
    if item.holder == owner:
        return
    # Someone who has left and come back has entered the scene with more than one load.
    load = sum(each.entered_with == owner for each in act.store.find(Item, "holder", owner))
    for_party = not act.store.get(Presence, owner) and plot.may_need(act, table, item)
    away = for_party or not _is_here(act, owner, table)
    if not away and load < act.caps.carried_items:
        act.store.put(replace(item, holder=owner, place=None))
        return
    fitted = items.set_down(act, item, atlas.entrance(act, table), keep_free=keep_free)
    if fitted and away:
        left_behind.note(act, table, item, owner)
    if not fitted and item.place and item.place.room != clutter.SPENT:
        act.store.put(replace(item, place=Place(table.id, atlas.TABLE_ROOM), entered_with=""))


def leave_table(act: Act, character: Character, table: Table | None, *, welcome: bool) -> None:
    """What belongs to the table stays there, and is kept for one who is `welcome` back."""
    if table:
        left_behind.leave_for_party(act, character, table)
    place = atlas.nearest(act, character.place)
    space = _space_in_lockers(act, table) if table and welcome else 0
    unwanted: list[str] = []
    kept: list[Item] = []
    for item in items.carried(act, character):
        if not _is_the_tables(item):
            if item.entered_with:
                act.store.put(replace(item, entered_with=""))
        elif table is None:
            act.store.delete(Item, item.id)
        elif space > 0 and not item.for_scene:
            space -= 1
            act.store.put(replace(item, holder="", place=_locker(table.id, character.id)))
            kept.append(item)
        elif not unwanted and items.set_down(act, item, place):
            _tell_it_stays(act, character, item, "at the table, on the floor")
            if item.for_scene:
                left_behind.note(act, table, item, character.id)
        else:
            items.destroy(act, item, table.id)
            unwanted.append(names.the(item.name))
    if kept:
        stay = "stay at the table, and are" if kept[1:] else "stays at the table, and is"
        text = f"{names.capital(piles.listed(kept))} {stay} yours when you come back."
        act.tell(character.id, text)
    if unwanted:
        text = f"With no room on the floor, the props department takes {names.listed(unwanted)}."
        act.show(character.place, text)
    if table:
        _forget_spent(act, character, table)


def bequeath(act: Act, character: Character, table: Table) -> None:
    """For one who is being deleted: what is the table's, or was lent in this scene, stays."""
    place, left = atlas.nearest(act, character.place), []
    for item in items.carried(act, character):
        if _is_the_tables(item) or _is_lent(item, character.id):
            if items.set_down(act, item, place):
                left.append(item)
            else:
                items.destroy(act, item, table.id)
    if left:
        act.show_table(table.id, f"{character.name} leaves {piles.listed(left)} on the floor.")


def _is_the_tables(item: Item) -> bool:
    return bool(item.bound_to or (item.for_scene and item.expires is None))


def _is_lent(item: Item, to: str) -> bool:
    return item.entered_with not in ("", to)


def _space_in_lockers(view: View, table: Table) -> int:
    return LOCKER_FLOORS * view.caps.dropped_items - len(_in_lockers(view, table))


def take_back(act: Act, character: Character, table: Table) -> None:
    """On coming back: what is in their locker, and what they left that nobody has picked up."""
    left = left_behind.holders(act, table)
    theirs = items.lying(act, _locker(table.id, character.id))
    theirs += [act.store.need(Item, id) for id, holder in left.items() if holder == character.id]
    if not theirs:
        return
    room = max(0, act.caps.carried_items - len(items.carried(act, character)))
    taken = [
        act.store.put(replace(each, holder=character.id, place=None)) for each in theirs[:room]
    ]
    left_behind.forget_the_taken(act, table)
    if taken:
        act.tell(character.id, f"You have {piles.listed(taken)} again.")
    if theirs[room:]:
        things = piles.listed(theirs[room:])
        act.tell(character.id, f"Your hands are too full for {things}. Sit down again with less.")


def empty_locker(act: Act, character: str, table: str) -> None:
    for item in items.lying(act, _locker(table, character)):
        if _is_lent(item, character):
            items.destroy(act, item, table)  # which a retake takes back
        else:
            act.store.delete(Item, item.id)


def _forget_spent(act: Act, leaver: Character, table: Table) -> None:
    """Of what absent people used up, a retake can bring back one floor's worth at most."""
    spent = items.lying(act, Place(table.id, clutter.SPENT))
    orphans = [
        item
        for item in spent
        if item.entered_with == leaver.id or not _is_here(act, item.entered_with, table)
    ]
    for item in orphans[act.caps.dropped_items :]:
        act.store.delete(Item, item.id)
