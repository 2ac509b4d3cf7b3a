"""What is worth offering as a tap on a thing, without giving a puzzle away."""

from functools import lru_cache

from mud.render.panels.panel import Button
from world.content.entries import variants
from world.content.scripting import Verbs
from world.content.verb_families import KNOWN_VERBS
from world.exploring import talk
from world.fights import rounds
from world.games import game_of
from world.kernel.action import View
from world.kernel.records import Character, Npc, Place
from world.places import atlas, scenery
from world.presence import attendance
from world.turns import combatants
from world.words import names

MOST_VERBS = 6
MOST_SCENERY = 20

_mentions = lru_cache(maxsize=4096)(scenery.mentions)


def obvious(verbs: Verbs, handle: str = "") -> list[Button]:
    """Everyday verbs that always have an answer. The others are for a player to think of."""
    found = [
        Button(label=verb, command=f"{verb} {handle}".rstrip())
        for verb, responses in verbs.items()
        if verb in KNOWN_VERBS and any(each.is_unconditional for each in responses)
    ]
    return found[:MOST_VERBS]


def for_npc(view: View, character: Character, npc: Npc) -> list[Button]:
    entry = atlas.entry_of(view, npc)
    if entry is None or npc.stat.defeated:
        return []
    handle = names.handle(view, npc)
    topics = talk.worth_asking(view, character, npc)[: talk.MOST_SUGGESTED]
    return [
        *([Button(label="talk", command=f"talk {handle}")] if entry.speaks else []),
        *(Button(label=f"ask about {t}", command=f"ask {handle} about {t}") for t in topics),
        *obvious(entry.verbs, handle),
    ]


def scenery_in_sight(view: View, place: Place) -> list[tuple[str, Verbs]]:
    """The details that the room's description names. Any other has to be found."""
    room = atlas.room(view, place)
    prose = " ".join(variants(room.description))
    found = [
        (name, detail.verbs)
        for name, detail in room.details.items()
        if any(_mentions(prose, each) for each in (name, *detail.aliases))
    ]
    return found[:MOST_SCENERY]


def next_steps(view: View, character: Character) -> list[Button]:
    """The way on, wherever that is not an exit: in a fight, in a story's scene, and after one."""
    attack = game_of(character).attack_command(character.sheet)
    fight = combatants.fight_at(view, character.place)
    if fight and character.id in fight.fighters:
        foe = view.actor(rounds.main_foe(fight, character.id))
        commands = [f"{attack} {names.handle(view, foe)}"] if attack and foe else []
        commands.append("flee")
    elif atlas.in_scene(view.table(character.place)):
        cast = [npc for npc in attendance.npcs_in(view, character.place) if npc.standing]
        marks = [n for n in cast if n.hostile or (n.passive and n.stat.value < n.stat.maximum)]
        commands = [f"{attack} {names.handle(view, n)}" for n in marks if attack]
        commands += [f"talk {names.handle(view, n)}" for n in cast if _speaks(view, n)]
        commands = [*commands[:1], "hint"]
    elif _is_between_stories(view, character.place):
        return [
            Button(label="adventures", command="adventures"),
            Button(label="leave the table", command="table leave"),
        ]
    else:
        commands = []
    return [Button(label=command, command=command) for command in commands]


def _is_between_stories(view: View, place: Place) -> bool:
    """With no exit to take, and no GM to say what comes next."""
    is_led = atlas.exits(view, place) or attendance.game_master(view, place)
    return bool(view.table(place)) and not is_led


def _speaks(view: View, npc: Npc) -> bool:
    entry = atlas.entry_of(view, npc)
    return bool(entry and entry.speaks)
