"""From a command's words to what its actor declares: the skill, the target and the description."""

import re

from mud.parser import prose, referents
from mud.parser.definition import Call
from mud.text import inert
from world.fights import moves
from world.games import game_of
from world.games.terms import Intent
from world.kernel.action import Actor, Refusal, Unplaced
from world.kernel.records import Npc
from world.sights import closeups
from world.words import names, targets

_MANNER = re.compile(r"(?:with|by|using|from|in|like|while|i) ", re.I)


def declare(call: Call, intent: Intent, description: str) -> None:
    if intent.trait and isinstance(call.actor, Npc):
        raise Refusal("Your puppet has one stat: `fight` with it, or `release` it.")
    if call.session.memory.sentence and call.actor is call.character and _chairs(call):
        prose.refuse_a_sentence(call.act, call.session, call.command)  # it will be narration
    if description and intent.target:
        _check_one_target(call, description)
    described = call.spoken(description.strip('"“”'))
    moves.declare(call.act, call.actor, intent._replace(description=described))


def _chairs(call: Call) -> bool:
    table = call.act.table(call.character.place)
    return table is not None and table.gm == call.session.account


def _check_one_target(call: Call, description: str) -> None:
    """`fight max and dot` must not attack one, with the other for a description."""
    joined = re.match(r"(?i)(?:and|&) ", description)
    words = description[joined.end() :] if joined else description
    second = targets.find(words, referents.actors_near(call.act, call.actor))
    listed = joined or words == targets.without_filler(words)
    if not (second and listed) or second.thing.id == call.actor.id or (second.rest and not joined):
        return
    typed = targets.without_filler(words.removesuffix(second.rest)).casefold().split()
    if typed and typed[0].strip(",:.!").removesuffix("s") in _stems(second.thing.name):
        other = names.label(call.act, second.thing)
        raise Refusal(f"A roll has one target, so nothing was done. Leave {other} for next time.")


def _stems(name: str) -> list[str]:
    return [word.removesuffix("s") for word in name.casefold().split()]


def target_of(call: Call, text: str) -> targets.Found[Actor]:
    """In a fight, `fight with a backflip` needs no name."""
    try:
        return referents.target_or_usual(call, text)
    except Refusal:
        foe = call.act.actor(referents.main_foe(call.act, call.actor))
        if foe and _MANNER.match(text):
            return targets.Found(foe, text)
        raise


def aim(call: Call, trait: str, text: str, *, attack: bool = False, contest: bool = False) -> None:
    """Declare something at the target that the text names, or at the obvious one."""
    target, description = target_of(call, text)
    declare(
        call, Intent(call.actor.id, trait, target.id, attack=attack, contest=contest), description
    )


def trait_of(call: Call, text: str) -> targets.Found[str]:
    game = game_of(call.character)
    if found := referents.trait(game.traits_of(call.character.sheet), text):
        return found
    word, _, rest = text.partition(" ")
    if gauge := next(
        (g for g in game.gauges(call.character.sheet) if g.name == word.title()), None
    ):
        raise Refusal(f"{gauge.name} is never tested. `help {word.lower()}` says what it is for.")
    if npc := referents.npc_named(call.act, call.character, text):
        raise Refusal(f"Say what with. {closeups.ideas(call.act, call.character, npc)}".rstrip())
    npc = referents.npc_named(call.act, call.character, rest)
    ideas = closeups.ideas(call.act, call.character, npc) if npc else ""
    raise Unplaced(
        f'"{inert(word)}" is not one of your skills or attributes, or fits several. '
        + (ideas or "`sheet` lists them.")
    )
