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


def _take_that_stands(view: View, character: Character, table: Table) -> int:
    """Of the scene that the character was last in."""
    if character.scene_number == table.scene_number:
        return table.take
    return _last_takes(view, table).get(character.scene_number, character.take)


def missed_a_retake(view: View, character: Character, table: Table) -> bool:
    return _take_that_stands(view, character, table) != character.take


def _on_set(act: Act, character: Character, table: Table) -> Character:
    return act.store.put(replace(character, place=atlas.entrance(act, table), came_from=""))


def lose_cut_take(act: Act, character: Character, table: Table) -> Character:
    if (take := _take_that_stands(act, character, table)) == character.take:
        return character
    belongings.rewind(act, character, table)
    sheet = character.entry_sheet or character.sheet
    return _on_set(act, replace(character, sheet=sheet, take=take), table)


def catch_up(act: Act, character: Character, table: Table) -> Character:
    """At a retake or a change of scene, or on coming back."""
    character = lose_cut_take(act, character, table)
    if character.scene_number == table.scene_number:
        return character
    belongings.enter_scene(act, character)
    sheets.get_up(act, character.id)
    character = act.character(character.id)
    entered = replace(
        character, entry_sheet=character.sheet, scene_number=table.scene_number, take=table.take
    )
    return _on_set(act, entered, table)
