"""Commands for Trenchcoats, Katanas & Sunglasses."""

import re
from collections.abc import Callable

from mud.commands.games.tks import actions, topics
from mud.commands.gms import narrating as gms
from mud.parser import catchphrases, help_topics, intents, referents
from mud.parser.definition import Call, Section, Who
from rules.tks.fourth import CYBER, HACKER, MAGIC
from rules.tks.sheet import SHADES, TksSheet
from rules.traits import Vocabulary
from world.exploring import talk
from world.fights import calls, voting
from world.games.tks import wording
from world.games.tks.rolls import DEFENCE, SOAK
from world.games.tks.wording import THE_ONE
from world.kernel.action import Refusal, View
from world.kernel.records import Character
from world.places import settings

section = Section("tks", Who.PLAYER, game="tks")
help_topics.TOPICS.update(topics.TOPICS)

_SOAK_CLAUSE = re.compile(r"(?:and |but |, ?)?(?:(no|don'?t|without) )?soak(?:ing)?\b[,: ]*", re.I)


def _traits(call: Call) -> Vocabulary:
    return wording.traits_of(call.character.sheet)


def _without(attribute: str) -> Callable[[View, Character], str]:
    why = f"That takes {attribute}, which credits buy. `help advanced` says how."
    return lambda view, character: "" if character.sheet.fourth == attribute else why


@section.command("wow TARGET [DESCRIPTION]", aliases=("dazzle",), aims=True)
def wow(call: Call) -> None:
    """Use Sunglassness. In a fight it costs an NPC its next action; outside one it charms."""
    intents.aim(call, SHADES, call.text, attack=True)


@section.command("hex TARGET [DESCRIPTION]", aims=True, unless=_without(MAGIC))
def hex_(call: Call) -> None:
    """Attack with Magicalness. A hit ricochets into another foe, for 1 damage."""
    intents.aim(call, MAGIC, call.text, attack=True)


@section.command("hack TARGET [DESCRIPTION]", aims=True, unless=_without(HACKER))
def hack(call: Call) -> None:
    """Attack with Hackerness, or open something. However mighty, it rolls against 7 at most,
    and a hit puts +1 on its next roll."""
    intents.aim(call, HACKER, call.text, attack=True)


@section.command("overclock TARGET [DESCRIPTION]", aims=True, unless=_without(CYBER))
def overclock(call: Call) -> None:
    """Attack with Cyberness, for two dice of damage. It lags, and so rolls at +1."""
    intents.aim(call, CYBER, call.text, attack=True)


@section.command(
    "block [ATTRIBUTE] [and soak] [DESCRIPTION]", aliases=("defend", "parry"), anytime=True
)
def block(call: Call) -> None:
    """Answer an attack. An attribute other than the one it names rolls at +3, though the coat
    can always stand in for the katana. Describe the block, and the table can vote on it."""
    meant, text = call.question_id(), call.text
    first, _, rest = re.sub(r"(?i)^with (?:my |the )?", "", text).partition(" ")
    # One or two letters start too many sentences to be taken for an attribute, unless alone.
    attribute = _traits(call).find(first) if len(first) > 2 or not rest else None
    text, soak = rest if attribute else text, ""
    if clause := _SOAK_CLAUSE.match(text):
        text, soak = text[clause.end() :], "no" if clause[1] else "yes"
    actions.block(call.act, call.character, attribute or "", soak, call.spoken(text), meant)


@section.command("dodge [DESCRIPTION]", anytime=True)
def dodge(call: Call) -> None:
    """The same as `block coat`."""
    call.text = f"coat {call.text}".strip()
    block(call)


@section.command("soak", "soak always|never|ask", anytime=True)
def soak(call: Call) -> None:
    """Take a hit's damage on Trenchcoatness, or give a standing order about it."""
    meant, word = call.question_id(), call.text.lower()
    orders = {"always": "yes", "never": "no", "ask": None}
    if word in orders:
        call.reply(f"Standing order: soak {word}.")
        actions.set_order(call.act, call.character, SOAK, orders[word])
    elif (yes := referents.on_or_off(word or "yes")) is not None:
        actions.soak(call.act, call.character, "yes" if yes else "no", meant)
    else:
        raise call.command.misused()


@section.command("stance katana|coat|shades|best|ask", anytime=True)
def stance(call: Call) -> None:
    """Defend without being asked: with one attribute where you can, or always with the best."""
    word = call.argument().lower()
    order = "best" if word in ("best", "auto") else _traits(call).find(word)
    if order is None and word not in ("ask", "off", "none"):
        raise call.command.misused()
    name = wording.called(call.character.sheet, order or "")
    call.reply(
        f"Standing order: defend with {name}." if order else "You will be asked how to defend."
    )
    actions.set_order(call.act, call.character, DEFENCE, order)


def _shout_the_one(call: Call, meant: int | None) -> None:
    act, character = call.act, call.character
    window = voting.tray_for(act, character).window
    open_ = window and window.id == meant and not window.rolled
    if meant is not None and not (open_ or calls.awaiting(act, character, meant)):
        raise Refusal("Too late: that roll has been made. You keep your Oneness.")
    if call.account.muted_until <= act.now:
        own = isinstance(character.sheet, TksSheet)
        words = wording.shout(character.sheet) if own else THE_ONE
        talk.speak(act, character, "shout", words, call.session.account)
    actions.invoke_oneness(act, character)


catchphrases.add(catchphrases.Catchphrase(THE_ONE, _shout_the_one), "I'm the one")


@gms.section.command("defence ATTRIBUTE", aliases=("defense",), undoable=True)
def defence(call: Call) -> None:
    """Name the attribute that the open or next attack on a TKS character has to be met with."""
    setting = settings.worn_at(call.act, call.character.scope)
    attribute = wording.traits_with("", setting).find(call.argument())
    if attribute is None:
        raise Refusal("That is `defence katana`, `defence coat` or `defence shades`.")
    actions.name_defence(call.act, call.character, attribute)
