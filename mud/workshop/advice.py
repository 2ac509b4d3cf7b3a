"""The checker's advice is about files. This says the same to authors who never see the YAML."""

import re
from typing import NamedTuple


class Advice(NamedTuple):
    when_typing: str
    in_forms: str


_UNDER_THINGS = "Choose another, or add it under “Cast and things”."

# By how the checker's own begins. \1 is what its brackets matched.
REWORDINGS = {
    r"Give a trigger in its last scene an `end:`": Advice(
        "Go to its last scene, and type `ending WHEN: TEXT`.",
        "Press “End here” in its last scene.",
    ),
    r"Lead to it with `scene: (.+)`": Advice(
        r"Go to the scene before it, and type `trigger WHEN -> scene \1`.",
        "Press “Lead on to a scene” in the scene before it.",
    ),
    r"Give one of its triggers a `scene:`": Advice(
        "Go to it, and type `trigger WHEN -> scene TITLE` or `ending WHEN: TEXT`.",
        "Press “Lead on to a scene” or “End here” in it.",
    ),
    r"Give one of the scene's other rooms an exit": Advice(
        "Go to one of the scene's other rooms, and type `link EXIT ROOM`.",
        "Give one of the scene's other rooms an exit to it, under “More”.",
    ),
    r"Add it under `scenes:`": Advice(
        "`scene new TITLE` makes one.", "Choose another, or press “Add a scene”."
    ),
    r"Add it under `rooms:`": Advice("`dig EXIT NAME` makes one.", _UNDER_THINGS),
    r"Add it under `npcs:`": Advice("`place NAME STAT` makes one.", _UNDER_THINGS),
    r"Add it under `items:`": Advice("`place item NAME` makes one.", _UNDER_THINGS),
    r"Add it under `decks:`": Advice("`card DECK: TEXT` makes one.", _UNDER_THINGS),
    r"Add it under th\w+ adventure's `clocks:`": Advice(
        "`clock NAME SIZE` makes one.", _UNDER_THINGS
    ),
    r"Add it under a room's `details:`": Advice(
        "`describe NAME: TEXT` makes scenery.", "Add it to a room's Scenery, under “More”."
    ),
    r"Set it somewhere with `flag:`": Advice(
        "End a topic, a verb or a trigger with: -> flag NAME.",
        "Give a topic or a trigger “Set flags”, under “More”.",
    ),
    r"Add it to the scene's `cast`|Add it to this room's `npcs`": Advice(
        "Go there, and `place NPC`.", "Press “Add an NPC” in the scene, and choose that one."
    ),
    r"Add it to the scene's `rooms`": Advice(
        "`link EXIT ROOM` brings it into the scene.", "Choose one of the scene's own rooms."
    ),
    r"Put it in a scene's `rooms`, `cast` or `props`": Advice(
        "Go to a scene, and `place` it there, or `link` to it if it is a room.",
        "Add it to a scene, or remove it under “Cast and things”.",
    ),
    r"Add `(\w+): \.\.\.`": Advice(r"`change THING \1 VALUE` sets it.", "Fill it in."),
    r"(Most were in the scene .*), or raise `--states`": Advice(r"\1.", r"\1."),
}


def reworded(suggestion: str) -> Advice:
    for pattern, advice in REWORDINGS.items():
        if found := re.match(pattern, suggestion):
            return Advice(*map(found.expand, advice))
    return Advice(suggestion, suggestion)
