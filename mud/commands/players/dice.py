"""Throwing dice: for a test that has been called for, or freely."""

import re

from mud.commands.players import trying
from mud.commands.players.fighting import section
from mud.parser import access, discretion, referents
from mud.parser.definition import Call, Who
from rules import notation
from rules.dice import throw
from rules.notation import Notation
from world.fights import calls, moves, voting
from world.games import game_of
from world.games.events import DiceThrown
from world.kernel.action import Refusal, Unplaced
from world.presence import attendance
from world.turns import trays
from world.words import names

LONGEST_REASON = 200
_TWO_DICE = notation.plain(2)


@section.command("roll [secret] [DICE] [REASON]", "roll DESCRIPTION", puppet=True, anytime=True)
def roll(call: Call) -> None:
    """Throw up to three six-sided dice for all to see: `roll 2d6+1 for luck`, `roll 3d6kl2`
    (keep the lowest two), `roll d66`. A GM can `roll secret 2d6`. When the GM calls for a
    test, it rolls that."""
    if _answered(call):
        return
    text, secret = discretion.without_secrecy(call.text)
    if dice := _dice(text):
        _throw(call, *dice, secret=secret)
    elif referents.trait(game_of(call.character).traits, text) and not secret:
        trying.try_(call)
    else:
        gm = attendance.has_gm_powers(call.act, call.character)
        ask = " To have a player roll, `call WHO SKILL`." if gm else ""
        raise Unplaced(f"That goes `roll 2d6`. To test a skill, `try` it.{ask}")


def _dice(text: str) -> tuple[Notation, str] | None:
    """With the reason that follows them."""
    try:
        if re.fullmatch(r"(?i)(?:the )?dice|", text):
            return _TWO_DICE, ""
        if counted := re.fullmatch(r"(?i)([0-9]{1,3})(?: dice)?|a die", text):
            return notation.plain(int(counted[1] or 1)), ""
        if re.match(r"[+-] ?[0-9]", text):
            text = f"2d6{text}"
        found = notation.parse(text)
    except notation.NotOurDice as error:
        raise Refusal(f"{error}: `roll 2d6`.") from None
    if found and re.match(r"(?i)[-+*/x!<>=^] ?[0-9(]|[0-9]*d[0-9]", found[1]):
        raise Refusal("Dice can have a number added or taken off, and no more: `roll 2d6+1`.")
    return found


def _answered(call: Call) -> bool:
    """Whether the game was waiting for this player's dice, which free ones would be taken for."""
    act, character, meant = call.act, call.character, call.question_id()
    called, tray = calls.awaiting(act, character, meant), voting.tray_for(act, character)
    if called:
        dice, description = _dice(call.text) or (_TWO_DICE, call.text)
        trait = game_of(character).traits.exact(description)
        if dice != _TWO_DICE or trait not in (None, called.intent.trait):
            raise Refusal(f"The GM has called for {called.intent.trait}: `roll` throws that.")
        calls.answer(act, character.place, called, "" if trait else call.spoken(description))
    elif meant:
        raise Refusal("Too late: that has been settled.")
    elif call.text or call.actor.id != character.id:
        return False
    elif tray.window and tray.window.asked == character.id and not tray.window.rolled:
        moves.take_default(act, character)
    elif any(
        each.actor == character.id and not each.secret
        for each in calls.unrolled(trays.at(act, character.place))
    ):
        raise Refusal("Your roll is on its way, as soon as the table has had its say.")
    else:
        return False
    return True


def _throw(call: Call, dice: Notation, reason: str, *, secret: bool) -> None:
    act = call.act
    if secret:
        access.require(act, call.session, Who.GM, "roll secret")
    if len(reason) > LONGEST_REASON:
        raise Refusal(f"A roll's reason can be {LONGEST_REASON} characters long. Cut it down.")
    if attendance.has_gm_powers(act, call.character):  # or `undo` would reach past it
        act.undoable(
            call.character.place, "a secret roll" if secret else "that roll", secret=secret
        )
    name, faces = names.label(act, call.actor), throw(act.dice, dice.thrown)
    event = DiceThrown(name, faces, dice, call.spoken(reason), secret)
    if secret:
        call.reply(event)
    else:
        act.show(call.actor.place, event)
