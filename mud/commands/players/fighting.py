"""Picking a fight, sizing it up and leaving it, in either game."""

import re
from dataclasses import replace

from mud.parser import (
    intents,
    referents,
)
from mud.parser.definition import BY_WORD, Call, Section, Who
from world.cast import bosses
from world.exploring import movement
from world.games import game_of
from world.games.terms import Intent
from world.kernel.action import Refusal, View
from world.kernel.records import Character, Npc
from world.places import atlas
from world.presence import attendance
from world.sights import closeups
from world.story import point
from world.things import items
from world.words import targets

section = Section("either game", Who.PLAYER)
_POINT = re.compile(r"(?i)(?:the )?point(?: of (?:the|this) scene)?(?:[,:.!]* (.*)|[.!]*)")


def _the_point(call: Call, text: str) -> re.Match[str] | None:
    """If that is what the text names, and nothing in the room answers to it."""
    found = _POINT.fullmatch(text) if "oint" in text.lower() else None
    here = attendance.npcs_in(call.act, call.actor.place) if found else []
    taken = any("point" in npc.name.lower().split() for npc in here)
    return found if isinstance(call.actor, Character) and not taken else None


@section.command(
    "fight TARGET [DESCRIPTION]",
    aliases=("kill", "attack", "hit", "kick", "punch", "slash", "smash", "wreck", "k"),
    aims=True,
    puppet=True,
)
def fight(call: Call) -> None:
    """Attack: with your katana, or as a toon with Fight. Describe how, and the table can vote on
    it. With no target, it means whoever you are fighting. A thing that can be crashed, such as a
    car, can be wrecked this way too. In a scene, a party that is stuck or bored can agree to `fight
    the point`."""
    if named := _the_point(call, call.text):
        if npc := point.challenge(call.act, call.character):
            command = game_of(call.character).attack_command(call.character.sheet)
            if command == "fight" and attendance.standing(call.character):
                intents.declare(
                    call, Intent(call.actor.id, target=npc.id, attack=True), named[1] or ""
                )
        return
    try:
        target, description = intents.target_of(call, call.text)
    except Refusal:
        props = [targets.Candidate(i, i.name) for i in items.in_sight(call.act, call.actor.place)]
        if (prop := targets.find(call.text, props)) is None:
            raise
        smashing = game_of(call.character).smashing
        intents.declare(
            call, Intent(call.actor.id, smashing, item=prop.thing.id, wreck=True), prop.rest
        )
    else:
        intents.declare(call, Intent(call.actor.id, target=target.id, attack=True), description)


def _bosses_near(view: View, character: Character) -> list[Npc]:
    return [*filter(bosses.has_weak_point, attendance.npcs_in(view, character.place))]


def _no_boss(view: View, character: Character) -> str:
    return "" if _bosses_near(view, character) else "Nobody here has a weak point. Try `look`."


@section.command("study [BOSS] [DESCRIPTION]", aims=True, unless=_no_boss)
def study(call: Call) -> None:
    """Spend a turn looking for a boss's weak point. Find it, and everyone's hits do an extra die
    until its next phase. Each look that fails makes the next one easier."""
    act, character = call.act, call.character
    near = _bosses_near(act, character)
    named = [atlas.named(act, npc, npc) for npc in near]
    text = re.sub(
        r"(?i)^(?:(?:the|his|her|its) )?weak (?:point|spot)s?(?: of| on)? ?", "", call.text
    )
    found = targets.find(text, named) if text else targets.Found(near[0], "")
    if found is None:
        look = BY_WORD["look"]
        look.run(replace(call, command=look))
    else:
        intents.declare(call, closeups.studying(character, found.thing), found.rest)


@section.command("odds [TARGET]", aliases=("consider",), aims=True, anytime=True)
def odds(call: Call) -> None:
    """Show your exact chances for each thing you could do to a target now."""
    if _the_point(call, call.text):
        with point.imagined(call.act, call.character) as npc:
            chances = closeups.odds_seen(call.act, call.character, npc)
            call.reply(replace(chances, footer=f"{npc.description}\n{point.TERMS}", buttons=()))
        return
    target = referents.target_or_usual(call, call.text).thing
    call.reply(closeups.odds_seen(call.act, call.character, target))


@section.command(
    "flee",
    aliases=("run", "retreat"),
    puppet=True,
    slack=r"(?:away |off )?from(?: \w+){1,3}|away|off|back|for (?:it|my life)|fight|battle|combat",
)
def flee(call: Call) -> None:
    """Leave a fight. It always works. In a dangerous room, you run back the way you came."""
    movement.flee(call.act, call.actor)


@section.command("pvp on|off", anytime=True)
def pvp(call: Call) -> None:
    """Agree to fight other characters. Both sides have to, unless a table's GM allows it."""
    on, character = referents.on_or_off(call.text), call.character
    if on is None:
        raise Refusal(
            f"Your pvp is {'on' if character.pvp else 'off'}. Type `pvp on` or `pvp off`."
        )
    if not on and any(
        call.act.store.get(Character, id) for id in referents.foes(call.act, character)
    ):
        raise Refusal("Not in the middle of a duel. `flee` first.")
    call.act.store.put(replace(character, pvp=on))
    call.act.show(
        character.place,
        f"{character.name} is {'open to a duel' if on else 'not looking for a duel'}.",
    )
