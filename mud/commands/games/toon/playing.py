"""Commands for Toon."""

import re

from mud.commands.games.toon import actions, topics
from mud.parser import help_topics, intents, referents
from mud.parser.definition import Call, Section, Who
from rules.toon.shticks import SHTICKS
from rules.toon.skills import FAST_TALK, FIRE_GUN, THROW
from rules.traits import Vocabulary
from world.games.terms import Intent
from world.kernel.action import Refusal, View
from world.kernel.records import Character
from world.words import names, targets

section = Section("toon", Who.PLAYER, game="toon")
help_topics.TOPICS.update(topics.TOPICS)


@section.command("fasttalk TARGET [DESCRIPTION]", aliases=("fast-talk", "fast", "bluff"), aims=True)
def fasttalk(call: Call) -> None:
    """Talk someone into something. In a fight, it boggles them unless they resist."""
    intents.aim(call, FAST_TALK, re.sub(r"(?i)^talk\b ?", "", call.text))  # `fast talk X`


@section.command("contest SKILL TARGET [DESCRIPTION]", aims=True)
def contest(call: Call) -> None:
    """Pit one skill against someone, best of three. A draw boggles you both."""
    skill, rest = intents.trait_of(call, call.argument())
    intents.aim(call, skill, rest, contest=True)


def _launch(call: Call, skill: str) -> None:
    """THING at TARGET, TARGET with THING, or just TARGET."""
    weapon = referents.item_at_hand(call, call.text) if call.text else None
    near = referents.actors_near(call.act, call.character)
    if " at " in call.text and weapon is None and not targets.find(call.text, near):
        raise referents.not_carried(call.text.partition(" at ")[0])
    text, before = (weapon.rest, f"{weapon.thing.name} at ") if weapon else (call.text, "")
    target, description = referents.target_or_usual(call, text, before)
    if (
        not weapon
        and description.lower().startswith("with ")
        and (weapon := referents.item_at_hand(call, description))
    ):
        description = weapon.rest
    item = weapon.thing.id if weapon else ""
    intents.declare(
        call, Intent(call.character.id, skill, target.id, item, attack=True), description
    )


@section.command("shoot TARGET [with GUN] [DESCRIPTION]", aliases=("fire",), aims=True)
def shoot(call: Call) -> None:
    """Fire a gun that you carry: your Fire Gun, then their Dodge. Nobody hits you back."""
    _launch(call, FIRE_GUN)


@section.command("throw THING at TARGET [DESCRIPTION]", aims=True)
def throw(call: Call) -> None:
    """Throw anything that you carry, or that is lying here: your Throw, then their Dodge."""
    _launch(call, THROW)


def _no_shtick(view: View, character: Character) -> str:
    why = "You have no shtick here. Credits buy them: `help advanced` says how."
    return "" if character.sheet.shticks else why


@section.command("shtick [SHTICK] [TARGET] [DESCRIPTION]", aims=True, unless=_no_shtick)
def shtick(call: Call) -> None:
    """Attack with an impossible talent: a check against 9 that nobody can dodge. It is 2 harder
    for each time that you have tried it in this fight, and a failure goes wrong. `try SHTICK
    TARGET` uses it in place of a skill."""
    owned = call.character.sheet.shticks
    nicknames = {SHTICKS[name].nickname: name for name in owned}
    text = re.sub(r"(?i)^(?:an?|the|my) ", "", call.text)
    found = referents.trait(Vocabulary(owned, nicknames), text)
    if found is None and len(owned) > 1:
        raise Refusal(f"Which? {names.listed((f'`shtick {each}`' for each in nicknames), 'or')}.")
    name, rest = found or (owned[0], call.text)
    intents.aim(call, name, rest, attack=True)


@section.command("train SKILL LEVEL")
def train(call: Call) -> None:
    """Move your 30 skill points: lower one skill, then raise another, up to 9. After your first
    roll you can only spend points that are left."""
    skill, rest = intents.trait_of(call, call.argument())
    rest = rest.removeprefix("to ")
    if (level := referents.whole_number(rest)) is None:
        raise call.command.misused()
    actions.train(
        call.act,
        call.character,
        skill,
        level + (call.character.sheet.level(skill) if rest[0] in "+-" else 0),
    )
