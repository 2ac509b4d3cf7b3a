"""Things that wait on the floor while their holder is away, since the others may need them."""

from collections.abc import Mapping
from dataclasses import dataclass

from world.kernel.action import Act, View
from world.kernel.records import Character, PlayState, Table
from world.places import atlas
from world.presence import attendance
from world.story import plot
from world.things import clutter, items, piles
from world.things.records import Item


@dataclass(frozen=True, slots=True, kw_only=True)
class LeftBehind(PlayState):
    """Whose they are, unless somebody picks them up. Its id is the table's."""

    holders: Mapping[str, str]  # by item

    @property
    def scope(self) -> str:
        return self.id


def holders(view: View, table: Table) -> dict[str, str]:
    """Of those that are still lying there."""
    left = view.store.get(LeftBehind, table.id)
    if left is None:
        return {}
    lying = {
        item.id
        for item in view.store.find(Item, "scope", table.id)
        if item.place and not clutter.is_put_away(item.place)
    }
    return {id: holder for id, holder in left.holders.items() if id in lying}


def note(act: Act, table: Table, item: Item, holder: str) -> None:
    act.store.put(LeftBehind(id=table.id, holders=holders(act, table) | {item.id: holder}))


def forget_the_taken(act: Act, table: Table) -> None:
    if left := holders(act, table):
        act.store.put(LeftBehind(id=table.id, holders=left))
    else:
        act.store.delete(LeftBehind, table.id)


def leave_for_party(act: Act, character: Character, table: Table) -> None:
    """Whatever the story may need is put down where the others are."""
    needed = [each for each in items.carried(act, character) if plot.may_need(act, table, each)]
    if not needed:
        return
    others = [each for each in attendance.party(act, table) if each.id != character.id]
    apart = others and all(each.place != character.place for each in others)
    place = atlas.nearest(act, (others[0] if apart else character).place)
    left = [each for each in needed if items.set_down(act, each, place)]
    for item in left:
        note(act, table, item, character.id)
    if left:
        things, room = piles.listed(left), atlas.room(act, place).name
        text = f"{character.name} leaves {things} for the party, on the floor of {room}."
        act.show_table(table.id, text)
