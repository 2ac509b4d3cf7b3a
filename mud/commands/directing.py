"""Calling the game."""

import re
from dataclasses import replace
from typing import Any

from mud.commands import casting, fighting, finding
from mud.commands.definition import Call, Section, Who
from rules.npc import Stat
from rules.traits import EVERY_TRAIT, TRAITS
from world import atlas, company, movement, names, sheets, targets
from world.act import Refusal
from world.events import Listing, Narration
from world.fights import moves, window
from world.files.schema import HIGHEST_STAT
from world.games import game_of
from world.live import Intent
from world.records import PUBLIC, Character, Npc, Place
from world.tables import directing, undo
from world.targets import Candidate
from world.views import status

section = Section("gm", Who.GM)

LARGEST_MODIFIER = 12


@section.command("gm")
def gm(call: Call) -> None:
    """Your screen: the scene and its notes, the ways on, everyone's stats, the open roll."""
    call.reply(status.gm_screen(call.act, call.character))


@section.command("narrate TEXT", "narrate to WHO: TEXT", aliases=("emit",))
def narrate(call: Call) -> None:
    """Tell the whole table what happens, or one player alone."""
    act, me, text = call.act, call.character, call.spoken(call.argument())
    aside = re.fullmatch(r"to (.{1,40}?) ?[:=] ?(.+)", text)
    if aside or (text.startswith("to ") and targets.find(text, finding.in_the_gms_charge(call))):
        listener, text = finding.charge(
            call, f"{aside[1]}: {aside[2]}" if aside else text, Character
        )
        act.tell(dict.fromkeys((me.id, listener.id)), Narration(text, by_gm=True, to=listener.name))
    elif me.scope == PUBLIC:
        act.show(me.place, Narration(text, by_gm=True))
    else:
        act.show_table(me.scope, Narration(text, by_gm=True))


def _modifier(text: str) -> int:
    amount = finding.whole_number(text)
    if amount is None or abs(amount) > LARGEST_MODIFIER:
        raise Refusal(
            f"A modifier is from -{LARGEST_MODIFIER} to +{LARGEST_MODIFIER}. Positive is harder."
        )
    return amount


_CALL = re.compile(
    r"(?P<mod>[+-]?[0-9]+)? ?(?:(?:vs\.?|v|against) (?P<against>.+?))? ?(?P<late>[+-][0-9]+)?", re.I
)


def _called_test(call: Call, character: Character, text: str) -> Intent:
    """Of several skills parted by "or", the first that this character's game has."""
    text, secret = re.subn(r"(?i)(?:^| )(?:in )?secret(?:ly)?\b", "", text)
    choices = re.split(r"(?i) or ", text.strip().removeprefix("for "))
    found = [finding.trait(game_of(character).traits, each) for each in choices]
    last = finding.trait(EVERY_TRAIT, choices[-1]) or found[-1]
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
        secret=bool(secret),
    )
    if not terms["against"]:
        return intent
    npc = targets.find(
        terms["against"],
        [c for c in finding.actors_near(call.act, character) if isinstance(c.thing, Npc)],
    )
    if npc and not npc.rest:
        return intent._replace(target=npc.thing.id)
    name, _, value = terms["against"].rpartition(" ")
    level = finding.whole_number(value)
    if level is None or not 1 <= level <= HIGHEST_STAT:
        raise Refusal("Put an NPC or a stat after vs: `vs 8`, `vs Slipperiness 8` or `vs door`.")
    return intent._replace(
        against=Stat(names.capital(names.checked_name(name or "Trickiness")), level, level)
    )


@section.command("call WHO|all SKILL [MODIFIER] [vs STAT|NPC] [secret]")
def call_(call: Call) -> None:
    """Call for a test: `call max coat +2 vs Slipperiness 8`. Only you see a secret one. For a
    mixed party, give a skill from each game: `call all coat or dodge`."""
    first, _, rest = call.argument().partition(" ")
    if first.lower() in ("all", "everyone"):
        called = [
            each for each in directing.charges(call.act, call.character) if company.standing(each)
        ]
        called = [each for each in called if each.id != call.character.id]
    else:
        character, rest = finding.charge(call, call.text, Character)
        called = [character]
    if not rest or not called:
        raise call.command.misused() if not rest else Refusal("There is nobody to call on.")
    for character in called:
        directing.call_test(
            call.act, call.character, character, _called_test(call, character, rest)
        )


@section.command("mod [WHO] MODIFIER", undoable=True)
def mod(call: Call) -> None:
    """Put a modifier on the open or next roll, or on someone's next: +2 is harder, -2 easier."""
    who, _, amount = call.argument().rpartition(" ")
    target = finding.anyone_in_charge(call, who).thing if who else None
    directing.nudge(call.act, call.character, target, _modifier(amount))


@section.command("defence ATTRIBUTE", aliases=("defense",), undoable=True)
def defence(call: Call) -> None:
    """Name the attribute that the open or next attack on a TKS character has to be met with."""
    attribute = TRAITS["tks"].find(call.argument())
    if attribute is None:
        raise Refusal("That is `defence katana`, `defence coat` or `defence shades`.")
    directing.name_defence(call.act, call.character, attribute)


@section.command("award WHO [ONENESS]", "award WHO THING", undoable=True)
def award(call: Call) -> None:
    """Give Oneness, up to 12, or a thing: `award max katana` replaces a broken blade. What you
    hand out at a table stays at that table. Never to your own account."""
    character, rest = finding.charge(call, call.argument(), Character)
    amount = finding.whole_number(re.sub(r"(?i) ?oneness ?", "", rest) or "1")
    if amount is None:
        directing.award_item(call.act, call.character, character, *casting.item(call, rest))
    else:
        directing.award_style(call.act, call.character, character, amount)


@section.command("adjust WHO [STAT] [+|-]NUMBER", undoable=True)
def adjust(call: Call) -> None:
    """Change a stat: `adjust max coat -3`, `adjust ninja 12`. A character's cannot go above its
    starting value."""
    who, _, number = call.argument().rpartition(" ")
    amount = finding.whole_number(number.lstrip("="))
    if amount is None or not who:
        raise call.command.misused()
    relative = number[0] in "+-"
    target, stat = finding.anyone_in_charge(call, who.removesuffix(" to"))
    if isinstance(target, Npc):
        directing.adjust_npc(call.act, target, amount + target.stat.value * relative)
        return
    gauges = game_of(target).gauges(target.sheet)
    gauge = (
        gauges[0].name
        if len(gauges) == 1 and not stat
        else fighting.gauge_named(target, stat or "?")
    )
    value = amount + sheets.gauge_value(target, target.sheet, gauge) * relative
    directing.adjust_character(call.act, call.character, target, gauge, value)


@section.command("consequence [DAMAGE] TEXT")
def consequence(call: Call) -> None:
    """Say what befalls both sides of a contest that both lost, with up to 6 damage to each."""
    meant, nothing = (
        call.question_id(),
        "No double loss is waiting for a consequence. Just `narrate`.",
    )
    floor, asking = moves.question_for(
        call.act, call.character, (window.CONSEQUENCE,), meant, nothing
    )
    found = re.fullmatch(r"(?:([0-6]) )?(.+)", call.spoken(call.argument()))
    assert found
    moves.answer(call.act, floor, asking, {window.CONSEQUENCE: f"{found[1] or 0} {found[2]}"})


@section.command("shopping", undoable=True)
def shopping(call: Call) -> None:
    """Send everyone shopping, which restores all but Oneness. `breather` is the smaller rest."""
    directing.call_rest(call.act, call.character, shopping=True)


@section.command("peace", aliases=("cut",), undoable=True)
def peace(call: Call) -> None:
    """End the fight, and call off any open roll."""
    directing.peace(call.act, call.character)


@section.command("pause [on|off]", aliases=("unpause",))
def pause(call: Call) -> None:
    """Stop your table's clocks, or start them again."""
    on = finding.on_or_off(call.text)
    directing.set_paused(call.act, call.table, not call.table.paused if on is None else on)


@section.command("undo")
def undo_(call: Call) -> None:
    """Take back the last roll or GM command, in sight of everyone. It goes 20 deep."""
    undo.undo(call.act, call.character)


@section.command("goto ROOM|WHO")
def goto(call: Call) -> None:
    """Go straight to a room or a player: in your scene or, for staff, in the public world."""
    act, me, text = call.act, call.character, call.argument()
    table = act.table(me.place)
    keys = (
        atlas.rooms_of(act, table)
        if table
        else [text.lower()]
        if atlas.room_entry(act, text.lower())
        else atlas.keys(act, "rooms")
    )
    places = [Place(me.scope, key) for key in keys]
    known = [
        Candidate(place, name)
        for place in places
        for name in (atlas.room(act, place).name, place.room)
    ]
    known += [Candidate(each.place, each.name) for each in company.characters_at(act, me.scope)]
    place = finding.pick(
        text, known, "Nowhere is called _.", lambda each: atlas.room(act, each).name
    ).thing
    if place == me.place or not atlas.exists(act, place):
        raise Refusal("You are there already.")
    movement.travel(act, me, place, "steps out of frame", "steps into frame")


@section.command("summon WHO|all", undoable=True)
def summon(call: Call) -> None:
    """Bring a player to your room: one at your table or, for staff, in the public world."""
    act, me = call.act, call.character
    others = [each for each in company.characters_at(act, me.scope) if each.id != me.id]
    if call.argument().lower() == "all" and act.table(me.place):
        chosen = [each for each in others if each.place != me.place]
    else:
        known = [Candidate(each, each.name) for each in others]
        chosen = [
            finding.pick(
                call.text, known, "Nobody in your charge answers to _.", lambda c: c.name
            ).thing
        ]
    if not chosen:
        raise Refusal("Everyone is here already.")
    for character in chosen:
        directing.summon(act, me, character)


_HOUSE = {
    "strict_contests": "a success has to roll lower even than a failure",
    "reaction_window": "seconds to vote or defend",
    "turn_limit": "seconds to act while others wait",
    "pvp": "characters can fight each other without pvp on",
}


@section.command("house", "house RULE VALUE", undoable=True)
def house(call: Call) -> None:
    """Show or change your table's house rules: strict_contests, reaction_window, turn_limit,
    pvp."""
    act = call.act
    if not call.text:
        rules, table = atlas.house_rules(act, call.character.place), act.table(call.character.place)
        values = (
            "on" if rules.strict_contests else "off",
            f"{rules.reaction_window:g}",
            f"{rules.turn_limit:g}",
            "on" if table and table.pvp else "off",
        )
        rows = tuple(
            (f"{name} {value}", text)
            for (name, text), value in zip(_HOUSE.items(), values, strict=True)
        )
        call.reply(Listing("House rules", rows, "Change one like this: `house turn_limit 60`."))
        return
    typed, _, value = call.text.lower().replace("=", " ").rpartition(" ")
    typed = typed.strip().replace(" ", "_").replace("-", "_")
    rule = next(
        (name for name in _HOUSE if typed and (name.startswith(typed) or name.endswith(typed))),
        None,
    )
    if rule is None:
        raise Refusal("There is no such house rule. `house` lists them.")
    seconds, on = finding.whole_number(value.removesuffix("s")), finding.on_or_off(value)
    timed = rule in ("reaction_window", "turn_limit")
    if (seconds is None or not 1 <= seconds <= 600) if timed else on is None:
        raise Refusal(f"The {rule} is " + ("from 1 to 600 seconds." if timed else "on or off."))
    changed: dict[str, Any] = {rule: seconds if timed else on}
    act.store.put(replace(call.table, **changed))
    act.show_table(call.table.id, f"House rule: {rule} is now {value}.")
