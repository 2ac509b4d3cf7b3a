"""Calling the game."""

import re

from mud.commands.gms.narrating import section
from mud.parser import amounts, destinations, discretion, groups, people, prose, referents
from mud.parser.definition import Call, Request
from rules.npc import Stat
from world.content.entries import HIGHEST_STAT
from world.content.vocabulary import EVERY_TRAIT
from world.fights import moves, rolling
from world.games import game_of
from world.games.terms import Intent
from world.kernel.action import Refusal
from world.kernel.records import Character
from world.presence import attendance
from world.tables import directing, regrouping, seating, status, undo
from world.words import names, targets
from world.words.targets import Candidate

LARGEST_MODIFIER = 12


@section.command("gm", shows=True)
def gm(call: Call) -> None:
    """Your screen: the scene and its notes, the ways on, everyone's stats, the open roll."""
    call.reply(status.gm_screen(call.act, call.character))


def _modifier(text: str) -> int:
    amount = referents.whole_number(text)
    if amount is None or abs(amount) > LARGEST_MODIFIER:
        raise Refusal(
            f"A modifier is from -{LARGEST_MODIFIER} to +{LARGEST_MODIFIER}. Positive is harder."
        )
    return amount


_CALL = re.compile(
    r"(?P<mod>[+-]?[0-9]+)? ?(?:(?:vs\.?|v|against) (?P<against>.+?))? ?(?P<late>[+-][0-9]+)?", re.I
)


_PADDING = re.compile(  # as in "to make a coat test"
    r"(?i)^(?:(?:for|to|roll|make|test|an?) )+| (?:test|roll|check)\b| at(?= [+-]?[0-9])"
)


def _called_test(call: Call, character: Character, text: str) -> Intent:
    """Of several skills parted by "or", the first that this character's game has."""
    text, secret = discretion.without_secrecy(amounts.signed(text))
    test, *opposition = re.split(r"(?i)( (?:vs\.?|v|against) )", text.strip(), maxsplit=1)
    choices = re.split(r"(?i) or ", _PADDING.sub("", test))
    choices[-1] += "".join(opposition)
    found = [
        referents.trait(game_of(character).traits_of(character.sheet), each) for each in choices
    ]
    last = referents.trait(EVERY_TRAIT, choices[-1]) or found[-1]
    chosen = next(filter(None, found), None)
    if chosen is None or last is None:
        known = names.listed(game_of(character).traits.traits[:4], "or")
        raise Refusal(
            f"{character.name} has no such skill: try {known}. For a mixed party: `call all coat "
            "or dodge`."
        )
    terms = _CALL.fullmatch(last.rest)
    if terms is None:
        raise call.command.misused()
    modifier = _modifier(terms["mod"] or terms["late"] or "0")
    intent = Intent(
        character.id,
        chosen.thing,
        called_by=call.character.id,
        modifier=modifier,
        secret=secret,
    )
    if not terms["against"]:
        return intent
    rival = targets.find(terms["against"], referents.actors_near(call.act, character))
    if rival and not rival.rest:
        return intent._replace(target=people.vetted(call, terms["against"], rival).thing.id)
    name, _, value = terms["against"].rpartition(" ")
    level = referents.whole_number(value)
    if level is None or not 1 <= level <= HIGHEST_STAT:
        raise Refusal(
            "After vs comes somebody who is with them, or a stat: `vs door`, `vs 8` or "
            "`vs Slipperiness 8`."
        )
    return intent._replace(
        against=Stat(names.capital(names.checked_name(name or "Trickiness")), level, level)
    )


@section.command("call WHO|all SKILL [MODIFIER] [vs STAT|NPC|WHO] [secret]")
def call_(call: Call) -> None:
    """Call for a test: `call max coat +2 vs Slipperiness 8`. Only you see a secret one. For a
    mixed party, give a skill from each game: `call all coat or dodge`. Everyone is asked at once,
    and an attempt that a player has just made becomes the roll's description."""
    chosen, rest = groups.players(call, call.argument())
    if not rest:
        raise call.command.misused()
    able = [each for each in chosen if attendance.standing(each)] or chosen
    tests = [(each, _called_test(call, each, rest)) for each in able]
    tests = [(each, test) for each, test in tests if test.target != each.id]
    if not tests:
        raise Refusal("That would pit them against themselves. Name somebody else after vs.")
    call.act.undoable(call.character.place, undo.CALL, secret=tests[0][1].secret)
    directing.call_tests(call.act, tests)


@section.command("mod [WHO] MODIFIER", undoable=True)
def mod(call: Call) -> None:
    """Put a modifier on the open or next roll, or on someone's next: +2 is harder, -2 easier."""
    who, _, amount = amounts.in_figures(call.argument()).rpartition(" ")
    modifier = _modifier(amount)
    for target in prose.only(call, groups.anyone(call, who)) if who else [None]:
        directing.nudge(call.act, call.character, target, modifier)


@section.command("consequence [DAMAGE] TEXT", anytime=True)
def consequence(call: Call) -> None:
    """Say what befalls both sides of a contest that both lost, with up to 6 damage to each."""
    meant, nothing = (
        call.question_id(),
        "No double loss is waiting for a consequence. Just `narrate`.",
    )
    tray, asking = moves.question_for(
        call.act, call.character, (rolling.CONSEQUENCE,), meant, nothing
    )
    found = re.fullmatch(r"(?:([0-6]) )?(.+)", call.spoken(call.argument()))
    assert found
    moves.answer(call.act, tray, asking, {rolling.CONSEQUENCE: f"{found[1] or 0} {found[2]}"})


@section.command("shopping", undoable=True, slack="trip|time|(?:for )?(?:all|everyone)")
def shopping(call: Call) -> None:
    """Send everyone shopping, which restores all but Oneness. `breather` is the smaller rest."""
    directing.call_rest(call.act, call.character, shopping=True)


@section.command("peace", aliases=("cut",), undoable=True, slack="fight|all|everyone")
def peace(call: Call) -> None:
    """End the fight, and call off any open roll."""
    directing.peace(call.act, call.character)


@section.command("pause [on|off]")
def pause(call: Call) -> None:
    """Stop your table's clocks, or start them again."""
    on = referents.on_or_off(call.text) if call.text else not call.table.paused
    if on is None:
        raise call.command.misused()
    seating.set_paused(call.act, call.table, on)


@section.command("unpause", aliases=("resume",), slack="game|table|play|clocks?", anytime=True)
def unpause(call: Call) -> None:
    """Start your table's clocks again."""
    held = call.table.held
    if held:
        regrouping.go_on(call.act, call.character)
    if call.table.paused or not held:
        seating.set_paused(call.act, call.table, False)


@section.command("undo", slack=r"that|it|(?:last )?(?:roll|move|one)|last|\d+")
def undo_(call: Call) -> None:
    """Take back the last roll or GM command, in sight of everyone. It goes 20 deep."""
    if referents.whole_number(call.text) not in (None, 1):
        raise Refusal("`undo` takes back one thing at a time, and `gm` shows what is next.")
    undo.undo(call.act, call.character)


@section.command("goto ROOM|WHO")
async def goto(request: Request) -> None:
    """Go straight to a room or a player: in your scene or, for staff, in the public world."""
    if not request.text:
        raise request.command.misused()
    view = request.services.hub.view()
    scope = view.character(request.session.character).scope
    present = attendance.characters_at(view, scope)
    place = await destinations.room_named(
        request, scope, request.text, "Nowhere is called _.", present
    )
    request.run(lambda call: directing.go_to(call.act, call.character, place))


@section.command("summon WHO|all", undoable=True)
def summon(call: Call) -> None:
    """Bring players to your room: any at your table or, for staff, in the public world."""
    act, me = call.act, call.character
    others = [each for each in attendance.characters_at(act, me.scope) if each.id != me.id]
    known = [Candidate(each, each.name) for each in others]

    def one(text: str) -> targets.Found[list[Character]]:
        character, rest = referents.one_of(call, text, known, "Nobody in your charge answers to _.")
        return targets.Found([character], re.sub(r"(?i)^(?:here|to me)$", "", rest))

    if call.argument().lower() in ("all", "everyone") and act.table(me.place):
        chosen = [each for each in others if each.place != me.place]
    else:
        chosen = prose.only(call, groups.listed(call.text, one))
    if not chosen:
        raise Refusal("Everyone is here already.")
    directing.summon(act, me, chosen)
