"""What becomes of items at a change of scene, at a retake, and when their holder leaves.

As a scene begins, each carried item is stamped with its holder (`entered_with`). A retake hands
stamped items back and deletes the rest, which the scene supplied and will supply again.
"""

from dataclasses import replace

from world import atlas, items, names
from world.act import Act
from world.records import Character, Item, Place, Table


def _tell_it_stays(act: Act, character: Character, item: Item, where: str) -> None:
    act.tell(character.id, f"{names.capital(names.the(item.name))} stays {where}.")


def clear_floors(act: Act, table: Table) -> None:
    """For a set that is being struck. What a player left lying about goes to the table's room."""
    lost_property = Place(table.id, atlas.TABLE_ROOM)
    for item in act.store.find(Item, "scope", table.id):
        if item.place == lost_property:
            act.store.put(replace(item, entered_with=""))
        elif table.take and item.entered_with:
            _hand_back(act, item, table)
        elif table.take or item.for_scene or item.place == Place(table.id, items.SPENT):
            act.store.delete(Item, item.id)
        else:
            act.store.put(replace(item, place=lost_property, entered_with=""))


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
    for item in (*items.carried(act, character), *waiting):
        if item.entered_with:
            _hand_back(act, item, table)
        else:
            act.store.delete(Item, item.id)


def _hand_back(act: Act, item: Item, table: Table) -> None:
    owner = act.store.get(Character, item.entered_with)
    if owner and owner.scope == table.id:
        act.store.put(replace(item, holder=owner.id, place=None))
    else:
        act.store.put(replace(item, holder="", place=atlas.entrance(act, table)))


def leave_table(act: Act, character: Character, table: Table | None) -> None:
    """What belongs to the table stays on its floor or, if the table has gone, goes with it."""
    for item in items.carried(act, character):
        if not (item.bound_to or (item.for_scene and item.expires is None)):
            if item.entered_with:
                act.store.put(replace(item, entered_with=""))
        elif table is None:
            act.store.delete(Item, item.id)
        else:
            place = atlas.nearest(act, character.place)
            act.store.put(replace(item, holder="", place=place))
            _tell_it_stays(act, character, item, "at the table")
