"""Reading an adventure's script: the ways on from a scene, and what a GM needs to know of it.

A way on is a scene's id, or END followed by the ending's text.
"""

from itertools import takewhile
from operator import eq
from textwrap import shorten

from world.content.schema import AdventureEntry
from world.content.scripting import Effects, Option
from world.kernel.action import View
from world.kernel.records import Table
from world.places import atlas
from world.words import names, targets

END = "end:"
GIST = 48  # characters of an ending, where a GM has to tell it from the others


def way_of(effects: Effects) -> str:
    return effects.scene or (END + effects.end if effects.end is not None else "")


def leads_somewhere(adventure: AdventureEntry, way: str) -> bool:
    return way.startswith(END) or way in adventure.scenes


def _written(view: View, table: Table) -> list[Effects]:
    """The effects of the scene that is being played or was left, those for a beaten party last."""
    adventure = atlas.adventure(view, table)
    scene = adventure.scenes.get(table.scene) if adventure else None
    ordered = sorted(
        scene.triggers if scene else (), key=lambda each: each.when in ("out", "point")
    )
    return [effects for trigger in ordered for effects in trigger.unfolded()]


def due(table: Table) -> tuple[str, ...]:
    """The ready ways, unless a made-up scene is being played, which only its GM ends."""
    return () if table.improvised_name else table.ready


def ways(view: View, table: Table) -> list[str]:
    """Those that are ready come first."""
    adventure = atlas.adventure(view, table)
    if adventure is None or table.scene not in adventure.scenes:
        return []
    found = [way for way in (*table.ready, *map(way_of, _written(view, table))) if way]
    order = [*adventure.scenes, END]
    return list(dict.fromkeys(found)) or [order[order.index(table.scene) + 1]]


def unchosen(view: View, table: Table) -> list[str]:
    """The ways that a choice leads, if the scene's usual way on is one and none is ready."""
    options = [way_of(each) for each in _written(view, table) if isinstance(each, Option)]
    offered = [way for way in dict.fromkeys(options) if way]
    return offered if offered[1:] and not table.ready and ways(view, table)[0] in offered else []


def endings(view: View, table: Table) -> list[str]:
    """As ways, in an order that does not change when one becomes ready."""
    known = (*map(way_of, _written(view, table)), *ways(view, table))
    return list(dict.fromkeys(way for way in known if way.startswith(END)))


def likeliest_ending(view: View, table: Table) -> str:
    return next((way for way in ways(view, table) if way.startswith(END)), END)


def as_written(view: View, table: Table, way: str) -> str:
    """An ending's text, with its variants if it was a list."""
    texts = (each.end for each in _written(view, table) if each.end and way_of(each) == way)
    return next(texts, way.removeprefix(END))


def way_name(view: View, table: Table, way: str) -> str:
    if not way.startswith(END):
        return f"{way} ({title(view, table, way)})"
    several = endings(view, table)
    if way not in several or len(several) == 1:
        return "the ending"
    return f"ending {several.index(way) + 1} ({_gist(view, table, way)})"


def _gist(view: View, table: Table, way: str) -> str:
    """Its option's label, or else the first words that no other ending starts with."""
    for effects in _written(view, table):
        if isinstance(effects, Option) and way_of(effects) == way:
            return effects.label
    rivals = [each.split() for each in endings(view, table) if each != way]
    words = way.split()
    shared = max((len([*takewhile(bool, map(eq, words, each))]) for each in rivals), default=0)
    own = " ".join(words[shared:]).removeprefix(END) or way.removeprefix(END)
    return shorten(names.fill(view, own, None), GIST, placeholder="...")


def title(view: View, table: Table, way: str) -> str:
    adventure = atlas.adventure(view, table)
    if scene := adventure.scenes.get(way) if adventure else None:
        return scene.name
    return f"The End: {_gist(view, table, way)}" if len(endings(view, table)) > 1 else "The End"


def command_for(view: View, table: Table, way: str) -> str:
    if not way.startswith(END):
        return f"scene {way}"
    several = endings(view, table)
    return f"scene end {several.index(way) + 1}" if way in several and several[1:] else "scene end"


def summary(view: View, table: Table) -> list[tuple[str, str]]:
    adventure, scene = atlas.adventure(view, table), atlas.scene(view, table)
    if scene and adventure:
        rows = [("Scene", f"{table.scene} ({scene.name}), of {adventure.name}")]
        rows += [("Notes", " ".join(scene.notes.split()))] if scene.notes else []
    else:
        rows = [("Scene", table.improvised_name or "none: start an adventure, or scene new TITLE")]
        if adventure and table.scene in adventure.scenes:
            rows.append(("Left off", f"{way_name(view, table, table.scene)}, of {adventure.name}"))
    onward: dict[str, str] = {}
    for way in ways(view, table):
        name = way_name(view, table, way)
        onward.setdefault(name, name + " READY" * (way in table.ready))
    return rows + ([("Ways on", "; ".join(onward.values()))] if onward else [])


def scene_like(adventure: AdventureEntry, text: str) -> str:
    """By id, by name, or by its place in the list."""
    if text in adventure.scenes:
        return text
    known = [
        targets.Candidate(key, name)
        for number, (key, each) in enumerate(adventure.scenes.items(), start=1)
        for name in (key, each.name, str(number))
    ]
    found = targets.find(text, known)
    return found.thing if found and targets.is_slack(found.rest) else ""
