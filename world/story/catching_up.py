"""Bringing a character into its table's present, however much it was away for.

Those who are logged out may not be in memory, so a retake or a new scene reaches them later.
"""

from dataclasses import replace

from world.cast import sheets
from world.kernel.action import Act, View
from world.kernel.records import Character, Table
from world.places import atlas
from world.story import belongings
from world.story.records import Retakes

MOST_RETAKEN = 200  # scenes, of which a table remembers the latest


def _last_takes(view: View, table: Table) -> dict[int, int]:
    record = view.store.get(Retakes, table.id)
    return dict(record.last_takes) if record else {}


def note_retake(act: Act, table: Table) -> None:
    takes = _last_takes(act, table) | {table.scene_number: table.take}
    act.store.put(Retakes(id=table.id, last_takes=tuple(takes.items())[-MOST_RETAKEN:]))


def _was_cut(view: View, character: Character, table: Table) -> bool:
    """Whether the take that it was last in has been thrown away."""
    if character.scene_number == table.scene_number:
        return character.take != table.take
    return character.take < _last_takes(view, table).get(character.scene_number, 0)


def lose_cut_take(act: Act, character: Character, table: Table) -> Character:
    if not _was_cut(act, character, table):
        return character
    belongings.rewind(act, character, table)
    return act.store.put(replace(character, sheet=character.entry_sheet or character.sheet))


def catch_up(act: Act, character: Character, table: Table) -> Character:
    """At a retake or a change of scene, or on coming back."""
    if (character.scene_number, character.take) == (table.scene_number, table.take):
        return character
    character = lose_cut_take(act, character, table)
    if character.scene_number != table.scene_number:
        belongings.enter_scene(act, character)
        sheets.get_up(act, character.id)
        character = act.character(character.id)
        character = replace(character, entry_sheet=character.sheet)
    caught_up = replace(
        character,
        scene_number=table.scene_number,
        take=table.take,
        place=atlas.entrance(act, table),
        came_from="",
    )
    return act.store.put(caught_up)
