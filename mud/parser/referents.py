"""The people, things and skills that a command's words refer to."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from mud.parser import people
from mud.parser.definition import Call
from mud.text import inert
from rules.npc import Attack
from rules.traits import Vocabulary
from world.content.reader import fold_exit
from world.exploring import movement
from world.fights import rounds
from world.kernel.action import Actor, Refusal, Unplaced, View
from world.kernel.records import Character, Npc
from world.places import atlas
from world.places.scenery import described, mentions
from world.presence import attendance
from world.sights import closeups, rooms
from world.tables import status
from world.things import items
from world.things.records import Item
from world.turns import combatants
from world.words import names, targets
from world.words.targets import Candidate, Found

T = TypeVar("T")

MOST_SUGGESTED = 6
_NOT_IN_CHARGE = "Nobody in your charge answers to _."
_PRONOUNS = ("him", "her", "it", "them", "all", "everyone", "enemy", "again", "back")


def foes(view: View, actor: Actor) -> list[str]:
    fight = combatants.fight_at(view, actor.place)
    return rounds.foes(fight, actor.id) if fight and actor.id in fight.fighters else []


def main_foe(view: View, actor: Actor) -> str:
    fight = combatants.fight_at(view, actor.place)
    return rounds.main_foe(fight, actor.id) if fight and actor.id in fight.fighters else ""


def actors_near(view: View, seeker: Actor, *, hostile: bool = False) -> list[Candidate[Actor]]:
    """The one being fought comes first, and one that is still standing before one that is not."""
    foe = main_foe(view, seeker)
    found: list[Candidate[Actor]] = [
        atlas.named(view, npc, npc, 0 if npc.standing else 2)
        for npc in attendance.npcs_in(view, seeker.place)
    ]
    bystander = 3 if hostile and isinstance(seeker, Character) else 0
    found += [
        Candidate(each, each.name, 0, 0 if each.id == foe else bystander)
        for each in attendance.characters_in(view, seeker.place)
    ]
    return sorted(found, key=lambda each: (each.thing.id != foe, each.thing.id == seeker.id))


def npc_named(view: View, seeker: Actor, text: str) -> Npc | None:
    found = targets.find(text, actors_near(view, seeker)) if text else None
    return found.thing if found and isinstance(found.thing, Npc) else None


def in_view(view: View, character: Character) -> list[Candidate[object]]:
    return [*actors_near(view, character), *items.entries_named(view, character)]


def not_that_way(view: View, character: Character, npc: Npc) -> Refusal:
    """For something that cannot be done to it. The refusal says what can."""
    if not npc.standing:
        return Refusal(f"{names.subject(view, npc)} has been dealt with. `hint` has a next step.")
    ideas = closeups.ideas(view, character, npc) or "`hint` has ideas."
    return Unplaced(f"That gets you nowhere with {names.label(view, npc)}. {ideas}")


def all_beaten(view: View, seeker: Actor, name: str) -> bool:
    """Whether it names some of a scene's cast, of whom none is left standing."""
    if (scene := atlas.scene(view, view.table(seeker.place))) is None:
        return False
    here = view.store.find(Npc, "scope", seeker.scope)
    # The beaten are cleared away after a fight, so the script has to say who they were.
    keys = {each.npc for each in scene.cast} | {npc.definition for npc in here}
    entries = ((key, atlas.npc_entry(view, seeker.scope, key)) for key in keys)
    cast = [Candidate(key, entry.name) for key, entry in entries if entry]
    named = set(targets.all_called(name, cast))
    return bool(named) and not any(npc.standing and npc.definition in named for npc in here)


def scenery(view: View, seeker: Actor, text: str) -> Refusal | None:
    """For doing anything but look at something that is only in the room's description."""
    here = attendance.npcs_in(view, seeker.place)
    miscounted = any(mentions(npc.name, text) for npc in here)  # a second ninja, where there is one
    if not text or miscounted or described(view, seeker.place, text) is None:
        return None
    if isinstance(seeker, Character):
        if prop := targets.find(text, items.entries_named(view, seeker)):
            return Unplaced(f"That is a prop. `look {prop.thing.name}` shows what it is for.")
        if idea := closeups.idea_about(view, seeker, text):
            return Unplaced(f"That sounds like `{idea}`.", hint=True)
    cast = [names.label(view, npc) for npc in here if npc.standing]
    real = f" Try {names.listed(cast[:MOST_SUGGESTED], 'or')}." if cast else ""
    return Unplaced(f"That is only scenery.{real}")


def _missing(text: str, what: str, labels: Iterable[str]) -> Refusal:
    known = list(dict.fromkeys(labels))[:MOST_SUGGESTED]
    there = f" Try {names.listed(known, 'or')}." if known else ""
    return Unplaced(what.replace("_", f'"{inert(text)}"') + there)


def pick(
    text: str, candidates: Sequence[Candidate[T]], complaint: str, label: Callable[[T], str]
) -> Found[T]:
    """`complaint` has an underscore where the text goes."""
    if found := targets.find(text, candidates):
        return found
    raise _missing(text, complaint, (label(each.thing) for each in candidates))


def actor_here(call: Call, text: str, *, hostile: bool = False) -> Found[Actor]:
    act, seeker = call.act, call.actor
    first, _, rest = text.partition(" ")
    if first.lower() in ("me", "myself", "self"):
        return Found(seeker, rest)
    fought = act.store.get(Npc, main_foe(act, seeker))
    if fought and fought.name == text and fought.standing:  # which nobody else could outrank
        return Found(fought, "")
    candidates = actors_near(act, seeker, hostile=hostile)
    if found := targets.find(text, candidates):
        return people.vetted(call, text, found)
    if first.lower() in _PRONOUNS and (foe := usual_target(call)):
        return Found(foe, rest)
    if first.lower() == "the":  # "the little old lady", of whom only "old lady" is known
        for skipped in (1, 2):
            if found := targets.find(rest.split(" ", skipped)[-1], candidates):
                return found
    if first.isdecimal() and (foe := usual_target(call)):  # `fight 2`, among twins
        twins = [each for each in candidates if each.name == foe.name]
        if found := targets.find(f"{foe.name} {text}", twins):
            return found
    if all_beaten(
        act, seeker, targets.first_noun(targets.without_filler(text.split(" about ")[0]))
    ):
        raise Unplaced("They have been dealt with. `hint` has a next step.", hint=True)
    others = [names.label(act, each.thing) for each in candidates if each.thing.id != seeker.id]
    wanted = targets.without_filler(text) or text
    raise scenery(act, seeker, text) or _missing(wanted, "Nobody here answers to _.", others)


def _fair_game(view: View, seeker: Actor) -> list[Npc]:
    def protected(npc: Npc) -> bool:
        return bool((entry := atlas.entry_of(view, npc)) and entry.protected)

    cast = attendance.npcs_in(view, seeker.place)
    soon_back = not atlas.in_scene(view.table(seeker.place))
    found = [
        npc for npc in cast if (npc.standing or (npc.home and soon_back)) and not protected(npc)
    ]
    return sorted(found, key=lambda npc: not npc.standing)


def usual_target(call: Call) -> Actor | None:
    """Whom a command with no target means: the foe, or else the only one it could be."""
    act, seeker = call.act, call.actor
    if foe := main_foe(act, seeker):
        return act.actor(foe)
    others: Sequence[Actor] = attendance.players_in(act, seeker.place)
    if isinstance(seeker, Character):
        cast, fight = _fair_game(act, seeker), combatants.fight_at(act, seeker.place)
        threats = [
            npc
            for npc in cast
            if npc.standing and (npc.hostile or (fight and npc.id in fight.fighters))
        ]
        others = threats or [npc for npc in cast if npc.attack is not Attack.NONE] or cast
    return others[0] if len({each.name for each in others}) == 1 else None


def target_or_usual(call: Call, text: str, before: str = "") -> Found[Actor]:
    """`before` is whatever comes between the command and its target, for the examples."""
    if text:
        return actor_here(call, text, hostile=True)
    if target := usual_target(call):
        return Found(target, "")
    near = _fair_game(call.act, call.actor)[:MOST_SUGGESTED]
    handles = [names.handle(call.act, each) for each in near]
    ideas = names.listed((f"`{call.command.name} {before}{each}`" for each in handles), "or")
    raise Refusal(f"Who? Try {ideas}." if ideas else "There is nobody here for that.")


def exit_named(call: Call, text: str) -> str:
    act, place = call.act, call.actor.place
    if name := movement.exit_named(act, place, text):
        return name
    known = names.listed((f"`{each}`" for each in atlas.exits(act, place)), "or")
    problem = f'No exit here answers to "{inert(text)}".' if text else "Which way?"
    if (way := fold_exit(text)) in (*rooms.DIRECTIONS, "back"):
        problem = f"You can't go {way} from here."  # words that mappers know for a failed move
    elif text and (near := targets.find(text, in_view(act, call.character))) and not near.rest:
        thing, handle = near.thing, inert(targets.without_filler(text))
        ideas = closeups.ideas(act, call.character, thing) if isinstance(thing, Npc) else ""
        raise Unplaced(f"You are close enough already. {ideas or f'Try `look {handle}`.'}")
    raise Unplaced(f"{problem} Try {known}." if known else f"{problem} `hint` has ideas.")


def held(call: Call) -> list[Candidate[Item]]:
    return [items.named(call.act, item) for item in items.carried(call.act, call.character)]


def within_reach(call: Call) -> list[Candidate[Item | str]]:
    """Items lying here, then the keys of the room's supplies."""
    act, place = call.act, call.character.place
    found: list[Candidate[Item | str]] = [
        items.named(act, item) for item in items.lying(act, place)
    ]
    return found + [
        Candidate(key, entry.name, aliases=entry.aliases)
        for key, entry in items.supplies(act, place).items()
    ]


def item_at_hand(call: Call, text: str) -> Found[Item] | None:
    """Something carried, or else something within reach, which is picked up on the way."""
    found = targets.find(text, held(call))
    if found is None and (loose := targets.find(text, within_reach(call))):
        if npc_named(call.act, call.character, text):
            return None  # `throw coconut` is at the coconut shy
        items.take(call.act, call.character, loose.thing)
        return targets.find(text, held(call))
    return found


def not_carried(text: str) -> Refusal:
    return Unplaced(f'You are not carrying "{inert(text)}". `inventory` shows what you have.')


def in_the_gms_charge(call: Call) -> list[Candidate[Actor]]:
    """A whole table, or one public room, with those in the GM's own room preferred."""
    act, gm = call.act, call.character
    people = (
        attendance.characters_at(act, gm.scope)
        if act.table(gm.place)
        else attendance.characters_in(act, gm.place)
    )
    cast: list[Candidate[Actor]] = [
        atlas.named(act, npc, npc, (npc.place != gm.place) + 2 * (not npc.standing))
        for npc in status.cast(act, gm)
    ]
    return cast + [
        Candidate(each, each.name) for each in sorted(people, key=lambda c: c.id == gm.id)
    ]


def one_of(call: Call, text: str, candidates: Sequence[Candidate[T]], complaint: str) -> Found[T]:
    """Somebody for a ruling to fall on, so with no guessing between players."""

    def label(each: T) -> str:
        assert isinstance(each, Actor)
        return names.label(call.act, each)

    found = pick(text, candidates, complaint, label)
    if not isinstance(player := found.thing, Character):
        return found
    typed = text.removesuffix(found.rest).strip(" ,:-")
    name, _, number = typed.rpartition(" ")
    if name and number.isdecimal() and number not in player.name:  # players are never numbered
        return Found(one_of(call, name, candidates, complaint).thing, text[len(name) + 1 :])
    players = [each for each in candidates if isinstance(each.thing, Character)]
    fits = [c.thing for c in players if (f := targets.find(typed, [c])) and not f.rest]
    rivals = [each for each in fits if isinstance(each, Character) and each.id != call.character.id]
    whole = [each for each in rivals if typed.casefold() in each.name.casefold().split()]
    if len(rivals) > 1 and whole != [player] and not people.is_spelt(typed, player.name):
        raise people.several(typed, rivals)
    return people.vetted(call, text, found)


def charge(call: Call, text: str, kind: type[T]) -> Found[T]:
    """Somebody that this GM has power over."""
    first, _, rest = text.partition(" ")
    if first.lower() == "me" and isinstance(me := call.character, kind):
        return Found(me, rest)
    candidates = [each for each in in_the_gms_charge(call) if isinstance(each.thing, kind)]
    found = one_of(call, text, candidates, _NOT_IN_CHARGE)
    assert isinstance(found.thing, kind)
    return Found(found.thing, found.rest)


def anyone_in_charge(call: Call, text: str) -> Found[Actor]:
    return one_of(call, text, in_the_gms_charge(call), _NOT_IN_CHARGE)


def trait(vocabulary: Vocabulary, text: str) -> Found[str] | None:
    """The skill or attribute that the text starts with: whole names before prefixes."""
    words = text.split(" ")
    for find in (vocabulary.exact, vocabulary.find):
        for length in range(min(len(words), 4), 0, -1):
            phrase = " ".join(words[:length])
            if phrase.rstrip(",:")[-1:].isalpha() and (found := find(phrase)):
                return Found(found, " ".join(words[length:]))
    return None


def whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,6}", text) else None


def on_or_off(text: str) -> bool | None:
    return {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}.get(
        text.lower()
    )
