"""Each part of a random adventure has to work with whichever others it is dealt with.

So each is checked alone, as a small adventure in which stand-ins play the rest.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from world.content import slots
from world.content.checks.reach import check_reach
from world.content.checks.references import check_references
from world.content.checks.scripts import check_scripts
from world.content.checks.survey import Survey
from world.content.checks.triggers import check_triggers
from world.content.entries import Entry, Role, variants
from world.content.parts import Part, Parts, Premise, ScenePart, Villain
from world.content.problems import advice, quoted
from world.content.reader import Reader
from world.content.schema import AdventureEntry, NpcEntry, RoomEntry, SceneEntry, WorldFile
from world.content.scripting import MOST_OPTIONS, Choice, Option, Placement, Trigger
from world.content.slots import LAIR, MINION, NEXT, VILLAIN

SHELVES = ("premises", "villains", "scenes")
SECTIONS = ("rooms", "npcs", "items", "decks")
MOST_VILLAINS_OPTIONS = 3

# The ids by which parts find each other, and the only kind of part that defines each.
_SHARED: dict[tuple[str, str], type[Part]] = {
    ("rooms", LAIR): Premise,
    ("npcs", VILLAIN): Villain,
    ("npcs", MINION): Villain,
}


def merged_parts(files: Sequence[Parts], reader: Reader) -> Parts:
    shelves: dict[str, Any] = {name: {} for name in SHELVES}
    supplies: dict[str, tuple[str, ...]] = {}
    for file in files:
        for name, shelf in shelves.items():
            for key, part in getattr(file, name).items():
                if (first := shelf.setdefault(key, part)) is not part:
                    what = f"{quoted(key)} is in `{name}` twice"
                    suggestion = f"Rename this one or the one at {reader.spot(first)}."
                    reader.report.add(reader.spot(part), what, suggestion)
        for game, items in file.supplies.items():
            supplies[game] = tuple(dict.fromkeys(supplies.get(game, ()) + items))
    return Parts(supplies=supplies, **shelves)


def check_parts(world: WorldFile, reader: Reader) -> None:
    shelved = [pair for name in SHELVES for pair in getattr(world.random, name).items()]
    _check_ids([part for _, part in shelved], reader)
    for key, part in shelved:
        _check_slots(part, reader)
        if reader.damaged(part):  # what is missing would be reported again, in other words
            continue
        if isinstance(part, Premise):
            _check_endings(part, "decision", part.decision.options, reader)
        elif isinstance(part, Villain):
            _check_villain(part, world.random.premises, reader)
        _check_alone(key, part, world, reader)


def _check_ids(parts: list[Part], reader: Reader) -> None:
    owners: dict[tuple[str, str], Part] = {}
    for part in parts:
        own = [(section, key) for section in SECTIONS for key in getattr(part, section)]
        for section, key in own:
            kind = _SHARED.get((section, key))
            if kind and not isinstance(part, kind):
                what = f"only a {kind.__name__.lower()} defines {quoted(key)}"
                reader.report.add(reader.spot(part, section), what, "Give yours another id.")
            elif not kind and (first := owners.setdefault((section, key), part)) is not part:
                what = f"the part at {reader.spot(first)} has {quoted(key)} in `{section}` too"
                reader.report.add(reader.spot(part, section), what, "Give one of them another id.")
        for (section, key), kind in _SHARED.items():
            if isinstance(part, kind) and (section, key) not in own and not reader.damaged(part):
                what = f"this {kind.__name__.lower()} does not define {quoted(key)}"
                reader.report.add(reader.spot(part), what, f"Add `{key}:` under its `{section}:`.")


def _texts(value: object, holder: Entry, field: str) -> Iterator[tuple[str, Entry, str]]:
    if isinstance(value, str):
        yield from ((text, holder, field) for text in variants(value))
    elif isinstance(value, Entry):
        for name in value.model_fields_set:
            yield from _texts(getattr(value, name), value, name)
    elif isinstance(value, tuple | Mapping):
        for member in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(member, holder, field)


def _check_slots(part: Part, reader: Reader) -> None:
    known = [f"${name}" for name in slots.SLOTS]
    for text, holder, field in _texts(part, part, ""):
        for name in slots.unknown_in(text) if "$" in text else ():
            suggestion = advice(reader.report.nearest(f"${name}", known), known)
            reader.report.add(reader.spot(holder, field), f"unknown slot '${name}'", suggestion)


def _check_endings(part: Part, field: str, options: Sequence[Option], reader: Reader) -> None:
    for option in options:
        if not any(effects.end for effects in option.unfolded()):
            what = f"the option {quoted(option.label)} does not end the adventure"
            reader.report.add(reader.spot(option), what, "Give it an `end:` text.")
    spot, most = reader.spot(part, field), MOST_VILLAINS_OPTIONS
    if isinstance(part, Premise):
        most = MOST_OPTIONS - most
        if not any(option.is_unconditional for option in options):
            what = "every option has conditions, so a party might be offered none"
            reader.report.add(spot, what, "Leave one without any.")
    if len(options) > most:
        reader.report.add(spot, f"there are {len(options)} options here", f"Keep it to {most}.")


def _check_villain(villain: Villain, premises: Mapping[str, Premise], reader: Reader) -> None:
    report, scene = reader.report, villain.scene
    _check_endings(villain, "options", villain.options, reader)
    if scene.rooms[0] != LAIR:
        what = "a villain's scene has to begin in the premise's room"
        report.add(reader.spot(scene, "rooms"), what, f"Put `{LAIR}` first.")
    if not any(placed.npc == VILLAIN for placed in scene.cast):
        what = "the villain is not in this scene"
        report.add(reader.spot(scene, "cast"), what, f"Add `{VILLAIN}` to its `cast`.")
    for key in villain.motives.keys() - premises.keys():
        what = f"there is no premise {quoted(key)}, so this motive is never given"
        suggestion = advice(report.nearest(key, premises), (), "Remove it.")
        report.warn(reader.spot(villain, "motives"), what, suggestion)


def _check_alone(key: str, part: Part, world: WorldFile, reader: Reader) -> None:
    options = part.options if isinstance(part, Villain) else ()
    options = part.decision.options if isinstance(part, Premise) else options
    choice = Choice(options=options[:MOST_OPTIONS]) if options else None
    ending = Trigger(when="defeat", choice=choice, end="The end.")
    lair = RoomEntry(name=LAIR, description="", triggers=(ending,) * isinstance(part, Villain))
    showdown = SceneEntry(
        name=NEXT,
        rooms=(LAIR,),
        cast=(Placement(npc=VILLAIN), Placement(npc=MINION)),
        triggers=(*part.showdown, ending) if isinstance(part, ScenePart) else (),
    )
    scenes = {key: part.scene} | ({NEXT: showdown} if showdown.triggers else {})
    adventure = AdventureEntry(name=key, scenes=scenes)
    anyone = NpcEntry(name="stand-in", value=99)
    alone = reader.within(part, ending, lair, showdown, adventure)
    borrowed = {name for name, _ in alone.mentions[Role.ITEM]} & world.items.keys()
    small = WorldFile(
        rooms={LAIR: lair} | part.rooms,
        npcs={VILLAIN: anyone, MINION: anyone} | part.npcs,
        items={name: world.items[name] for name in borrowed} | part.items,
        decks=part.decks,
        adventures={key: adventure},
    )
    before = len(reader.report.problems)
    check_references(small, alone)
    if len(reader.report.problems) == before:
        own = Survey(small)
        for check in (check_triggers, check_scripts, check_reach):
            check(own, alone)
