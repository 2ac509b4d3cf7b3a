"""Testing a skill on something, or trying what no command covers."""

import re
from dataclasses import replace

from mud.commands.players.fighting import section
from mud.parser import (
    access,
    attempts,
    intents,
    line_reader,
    plain_english,
    prose,
    referents,
)
from mud.parser.definition import Call
from mud.text import inert
from world.cast import npcs
from world.content.verb_families import verb_in
from world.exploring import movement, replies
from world.games import game_of
from world.games.terms import Intent
from world.kernel.action import Actor, Refusal
from world.presence import attendance
from world.sights import closeups
from world.things import items
from world.things.records import Item
from world.words import names, targets


def _ran_as_a_command(call: Call, text: str) -> bool:
    """`try to open the door` is `open the door`, and `try climb wall` is whatever climbs."""
    traits = game_of(call.character).traits_of(call.character.sheet)
    if referents.trait(traits, text) or not plain_english.is_an_order(text):
        return False
    command, rest = line_reader.read(call.act, call.session, text)
    if reason := access.refusal(call.act, call.session, command):
        raise Refusal(reason)
    prose.check_words(call.act, call.session, command, rest)
    command.run(replace(call, command=command, text=rest))
    return True


def _reach_for(call: Call, trait: str, text: str) -> None:
    """Pick up something that is lying here, if this skill is what it is for."""
    found = targets.find(text, items.entries_named(call.act, call.character))
    if found and any(trait in each.skill for each in found.thing.approaches):
        referents.item_at_hand(call, text)


@section.command("try SKILL [TARGET] [DESCRIPTION]", aims=True)
def try_(call: Call) -> None:
    """Test a skill or attribute on someone or something: `try coat door`, `try climb wall`.
    Looking at a thing shows what works on it."""
    act, character = call.act, call.character
    text = re.sub(r"(?i)^(?:to |and |try )*", "", call.argument())
    if _ran_as_a_command(call, text):
        return
    trait, rest = intents.trait_of(call, text)
    *before, last = text.removesuffix(rest).split()
    if not referents.npc_named(act, character, rest):
        if before and referents.npc_named(act, character, last):
            rest = f"{last} {rest}".strip()  # `break down door` names the skill and the target
        elif rest:
            _reach_for(call, trait, rest)
    near: list[targets.Candidate[Actor | Item]] = [
        *referents.actors_near(act, character),
        *referents.held(call),
    ]
    found = targets.find(rest, near) if rest else None
    intent = Intent(character.id, trait)
    if found is None:
        # An obvious target is one that has an answer to this very skill.
        ready = [
            npc
            for npc in attendance.npcs_in(act, character.place)
            if closeups.invites(act, npc, trait)
        ]
        if len(rest.split()) == 1:
            referents.actor_here(call, rest)  # one word was meant as a target, so say it is missing
        usual = referents.main_foe(act, character)
        intents.declare(call, intent._replace(target=ready[0].id if ready else usual), rest)
    elif isinstance(found.thing, Item):
        second = (
            targets.find(found.rest, referents.actors_near(act, character)) if found.rest else None
        )
        aimed = intent._replace(item=found.thing.id, target=second.thing.id if second else "")
        intents.declare(call, aimed, second.rest if second else found.rest)
    else:
        intents.declare(call, intent._replace(target=found.thing.id), found.rest)


@section.command("sneak [TARGET] [DESCRIPTION]", aims=True)
def sneak(call: Call) -> None:
    """Slip past someone who bars the way or would attack you."""
    trait = game_of(call.character).sneaking
    act, place, text = call.act, call.character.place, call.text
    guards = npcs.in_the_way(act, place)
    way = movement.exit_found(act, place, text) if text else None
    if not referents.npc_named(act, call.character, text) and (
        way or not targets.without_filler(text)
    ):  # `sneak north`, or `sneak past`
        manner = way.rest if way else ""
        if len(guards) != 1 and manner:
            raise prose.spare(act, call.session, call.command, manner)
        text = f"{names.handle(act, guards[0])}, {manner}".rstrip(", ") if len(guards) == 1 else ""
    if text or referents.usual_target(call):
        intents.aim(call, trait, text)
    else:
        intents.declare(call, Intent(call.character.id, trait), "")


@section.command("unlock [TARGET] [DESCRIPTION]", aliases=("open",), aims=True)
def unlock(call: Call) -> None:
    """Open something that bars the way, quietly: with your coat, or Sleight of Hand."""
    act, character = call.act, call.character
    text = re.sub(r"(?i)^(?:the )?lock\b(?: (?:on|of)\b)? ?", "", call.text)
    trait = game_of(character).picking
    if key := re.search(r"(?i)\b(?:with|using) (?:(?:the|a|my) )?((?:\w+ )?key)[.!]?$", text):
        held = targets.find(key[1], referents.held(call))
        if held is None:
            raise Refusal(f"You have no {inert(key[1])}. `unlock` by itself tries without one.")
        raise Refusal(f"{names.capital(names.the(held.thing.name))} does not fit.")
    locks = closeups.locks(act, character)
    if len(locks) == 1 and not text:
        intents.declare(call, Intent(character.id, trait, locks[0].id), "")
    elif (npc := referents.npc_named(act, character, text)) and (
        replies.subject(act, character, text).case == "person"
        and not closeups.invites(act, npc, trait)
    ):
        raise referents.not_that_way(act, character, npc)
    else:
        intents.aim(call, trait, text)


@section.command("do DESCRIPTION", wary=True, anytime=True)
def do(call: Call) -> None:
    """Try something that no command covers: `do swing from the chandelier`. With a GM, the table
    sees it and the GM can call for a roll. There, most such lines work without the `do`."""
    act, character, text = call.act, call.character, call.argument()
    if attempts.gm_for(act, character) and not re.match(r"(?i)(?:i|we|you|they|not)\b", text):
        attempts.offer(call)
    elif verb_in(text):
        attempts.answer(call)
    else:
        raise Refusal(
            "That needs a GM to rule on it. To act it out, `pose` it. To talk, start with `say`."
        )
