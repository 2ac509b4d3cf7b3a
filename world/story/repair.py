"""Putting play right after the definitions have changed under it."""

from collections.abc import Iterable
from dataclasses import replace

from rules.npc import Stat
from world.cast import bosses, npcs, spawning
from world.exploring import movement
from world.kernel.action import Act
from world.kernel.records import PUBLIC, Character, Npc, Place, Presence, Table
from world.kernel.store import Record
from world.places import atlas
from world.story import scenes, script, spent_triggers, timing
from world.things import clutter, items
from world.things.records import Item
from world.turns import combatants


def everything(act: Act) -> None:
    kinds = (Table, Npc, Item, Character)
    records(act, [record for kind in kinds for record in act.store.all(kind)])
    for place in {act.character(each.id).place for each in act.store.all(Presence)}:
        npcs.wake(act, place)


def records(act: Act, loaded: Iterable[Record]) -> None:
    """Tables go first, since they decide which rooms exist for the rest."""
    for record in sorted(loaded, key=lambda each: not isinstance(each, Table)):
        match act.store.get(type(record), record.id):
            case Table() as table:
                _table(act, table)
            case Npc() as npc:
                _npc(act, npc)
            case Item() as item:
                _item(act, item)
            case Character() as character:
                _character(act, character)


def _table(act: Act, table: Table) -> None:
    adventure = atlas.adventure(act, table)
    if table.adventure and adventure is None:
        scenes.finish(act, table, "The studio has cancelled this picture.")
    elif adventure and table.scene not in adventure.scenes:
        act.show_table(table.id, "This scene has been cut from the script.")
        scenes.begin(act, table, next(iter(adventure.scenes)))
    elif adventure:
        ready = tuple(way for way in table.ready if script.leads_somewhere(adventure, way))
        spent = spent_triggers.up_to_date(table.spent, adventure.scenes[table.scene].triggers)
        if (ready, spent) != (table.ready, table.spent):
            act.store.put(replace(table, ready=ready, spent=spent))
        timing.wind(act, table)


def _npc(act: Act, npc: Npc) -> None:
    in_scene, on_set = atlas.in_scene(act.table(npc.place)), atlas.exists(act, npc.place)
    if npc.home and not in_scene:
        _follow_entry(act, npc)
    elif not on_set and in_scene and not npc.home:
        # The scene's triggers may be waiting for it, so it goes where the party goes.
        place = atlas.nearest(act, npc.place)
        combatants.leave(act, npc)
        act.store.put(replace(npc, place=place, number=spawning.next_number(act, place, npc.name)))
    elif not on_set:
        npcs.remove(act, npc, for_good=True)


def _follow_entry(act: Act, npc: Npc) -> None:
    """A room's own NPC becomes what its entry says now, and keeps its damage."""
    residents = spawning.residents(act, Place(npc.scope, npc.home))
    fresh = next((each for each in residents if each.id == npc.id), None)
    if fresh is None or not atlas.exists(act, npc.place):
        npcs.remove(act, npc, for_good=True)
        return
    old, most = npc.stat, fresh.stat.maximum
    value = most if old.value == old.maximum else min(old.value, most)
    kept = replace(fresh, stat=Stat(fresh.stat.name, value, most), place=npc.place)
    kept = replace(kept, number=npc.number, gave_way=npc.gave_way, removed=npc.removed)
    if (kept := bosses.in_phase(kept)) != npc:
        act.store.put(kept)


def _item(act: Act, item: Item) -> None:
    items.start_clock(act, item)
    place = item.place
    if place is None or clutter.is_put_away(place):
        return
    if place.room == atlas.TABLE_ROOM or atlas.exists(act, place):
        return
    items.set_down(act, item, atlas.nearest(act, place))  # or it waits for a repair that finds room


def _character(act: Act, character: Character) -> None:
    if find_a_place(act, character) and act.store.get(Presence, character.id):
        movement.look_round(act, act.character(character.id))


def find_a_place(act: Act, character: Character) -> bool:
    """False if it is somewhere that still exists."""
    place = character.place
    # One whose table is not in memory is seen to when it is next played.
    if atlas.exists(act, place) or (place.scope != PUBLIC and act.table(place) is None):
        return False
    if act.store.get(Presence, character.id):
        act.tell(character.id, "The crew has struck the set you were standing on.")
    movement.relocate(act, character, atlas.nearest(act, place))
    return True
