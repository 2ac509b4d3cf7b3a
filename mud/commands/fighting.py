"""Fighting, trying things and resting, in either game."""

import re
from dataclasses import replace

from mud.commands import access, finding, guessing, reading
from mud.commands.definition import Call, Section, Who
from mud.text import inert
from rules.dice import MOST_DICE, throw
from world import company, items, movement, names, npcs, rests, targets
from world.act import Actor, Refusal
from world.events import DiceThrown
from world.fights import crowd, moves, window
from world.games import game_of
from world.live import Intent
from world.records import Character, Item, Npc
from world.tables import directing
from world.views import things

section = Section("either game", Who.PLAYER)

# Hands and an award, or else a remark with no number in it, as in `cool move`.
_VOTE = re.compile(r"([1-9][0-9]?)?(?: ?award ([1-9][0-9]?))?[!. ]*|(?!award)\D+")
_MANNER = re.compile(r"(?:with|by|using|from|in|like|while|i) ", re.I)


def declare(call: Call, intent: Intent, description: str) -> None:
    if intent.trait and isinstance(call.actor, Npc):
        raise Refusal("Your puppet has one stat: `fight` with it, or `release` it.")
    described = call.spoken(description.strip('"“”'))
    moves.declare(call.act, call.actor, intent._replace(description=described))


def _target(call: Call, text: str) -> targets.Found[Actor]:
    """In a fight, `fight with a backflip` needs no name."""
    try:
        return finding.target_or_usual(call, text)
    except Refusal:
        foe = call.act.actor(finding.main_foe(call.act, call.actor))
        if foe and _MANNER.match(text):
            return targets.Found(foe, text)
        raise


def aim(call: Call, trait: str, text: str, *, attack: bool = False, contest: bool = False) -> None:
    """Declare something at the target that the text names, or at the obvious one."""
    target, description = _target(call, text)
    declare(
        call, Intent(call.actor.id, trait, target.id, attack=attack, contest=contest), description
    )


def trait_of(call: Call, text: str) -> targets.Found[str]:
    game = game_of(call.character)
    if found := finding.trait(game.traits, text):
        return found
    word, _, rest = text.partition(" ")
    if gauge := next(
        (g for g in game.gauges(call.character.sheet) if g.name == word.title()), None
    ):
        raise Refusal(f"{gauge.name} is never tested. `help {word.lower()}` says what it is for.")
    if npc := finding.npc_named(call.act, call.character, text):
        raise Refusal(f"Say what with. {things.ideas(call.act, call.character, npc)}".rstrip())
    npc = finding.npc_named(call.act, call.character, rest)
    ideas = things.ideas(call.act, call.character, npc) if npc else ""
    raise Refusal(
        f'"{inert(word)}" is not one of your skills or attributes, or fits several. '
        + (ideas or "`sheet` lists them.")
    )


@section.command(
    "fight TARGET [DESCRIPTION]",
    aliases=("kill", "attack", "hit", "kick", "punch", "slash", "smash", "wreck", "k"),
    puppet=True,
)
def fight(call: Call) -> None:
    """Attack: with your katana, or as a toon with Fight. Describe how, and the table can vote on
    it. With no target, it means whoever you are fighting. A thing that can be crashed, such as a
    car, can be wrecked this way too."""
    try:
        target, description = _target(call, call.text)
    except Refusal:
        props = [targets.Candidate(i, i.name) for i in items.in_sight(call.act, call.actor.place)]
        if (prop := targets.find(call.text, props)) is None:
            raise
        smashing = game_of(call.character).smashing
        declare(call, Intent(call.actor.id, smashing, item=prop.thing.id, wreck=True), prop.rest)
    else:
        declare(call, Intent(call.actor.id, target=target.id, attack=True), description)


def _ran_as_a_command(call: Call, text: str) -> bool:
    """`try to open the door` is `open the door`, and `try climb wall` is whatever climbs."""
    if finding.trait(game_of(call.character).traits, text) or not guessing.is_an_order(text):
        return False
    command, rest = reading.read(call.act, call.session, text)
    command.run(replace(call, command=command, text=rest))
    return True


def _reach_for(call: Call, trait: str, text: str) -> None:
    """Pick up something that is lying here, if this skill is what it is for."""
    entries = [
        targets.Candidate(each, each.name) for each in items.at_hand(call.act, call.character)
    ]
    found = targets.find(text, entries)
    if found and any(trait in each.skill for each in found.thing.approaches):
        finding.item_at_hand(call, text)


@section.command("try SKILL [TARGET] [DESCRIPTION]")
def try_(call: Call) -> None:
    """Test a skill or attribute on someone or something: `try coat door`, `try climb wall`.
    Looking at a thing shows what works on it."""
    act, character = call.act, call.character
    text = re.sub(r"(?i)^(?:to |and |try )*", "", call.argument())
    if _ran_as_a_command(call, text):
        return
    trait, rest = trait_of(call, text)
    *before, last = text.removesuffix(rest).split()
    if not finding.npc_named(act, character, rest):
        if before and finding.npc_named(act, character, last):
            rest = f"{last} {rest}".strip()  # `break down door` names the skill and the target
        elif rest:
            _reach_for(call, trait, rest)
    near: list[targets.Candidate[Actor | Item]] = [
        *finding.actors_near(act, character),
        *finding.held(call),
    ]
    found = targets.find(rest, near) if rest else None
    intent = Intent(character.id, trait)
    if found is None:
        # An obvious target is one that has an answer to this very skill.
        ready = [
            npc for npc in company.npcs_in(act, character.place) if things.invites(act, npc, trait)
        ]
        if len(rest.split()) == 1:
            finding.actor_here(call, rest)  # one word was meant as a target, so say it is missing
        usual = finding.main_foe(act, character)
        declare(call, intent._replace(target=ready[0].id if ready else usual), rest)
    elif isinstance(found.thing, Item):
        second = (
            targets.find(found.rest, finding.actors_near(act, character)) if found.rest else None
        )
        aimed = intent._replace(item=found.thing.id, target=second.thing.id if second else "")
        declare(call, aimed, second.rest if second else found.rest)
    else:
        declare(call, intent._replace(target=found.thing.id), found.rest)


@section.command("sneak [TARGET] [DESCRIPTION]")
def sneak(call: Call) -> None:
    """Slip past someone who bars the way or would attack you."""
    trait = game_of(call.character).sneaking
    act, place, text = call.act, call.character.place, call.text
    guards = npcs.in_the_way(act, place)
    if not finding.npc_named(act, call.character, text) and (
        not targets.without_filler(text) or movement.exit_named(act, place, text)
    ):  # `sneak past`, or `sneak north`
        text = names.handle(act, guards[0]) if len(guards) == 1 else ""
    if text or finding.usual_target(call):
        aim(call, trait, text)
    else:
        declare(call, Intent(call.character.id, trait), "")


@section.command("unlock [TARGET] [DESCRIPTION]", aliases=("open",))
def unlock(call: Call) -> None:
    """Open something that bars the way, quietly: with your coat, or Sleight of Hand."""
    act, character = call.act, call.character
    text = re.sub(r"(?i)^(?:the )?lock\b(?: (?:on|of)\b)? ?", "", call.text)
    trait = game_of(character).picking
    locks = things.locks(act, character)
    if len(locks) == 1 and not text:
        declare(call, Intent(character.id, trait, locks[0].id), "")
    else:
        aim(call, trait, text)


@section.command("flee", aliases=("run", "retreat"), puppet=True)
def flee(call: Call) -> None:
    """Leave a fight. It always works. In a dangerous room, you run back the way you came."""
    movement.flee(call.act, call.actor)


@section.command("pass", aliases=("wait",), puppet=True)
def pass_(call: Call) -> None:
    """Take the default answer, keep your hands down in a vote, or skip your turn. An empty line
    does the first two."""
    moves.pass_turn(call.act, call.character, call.actor, call.question_id())


@section.command("hold")
def hold(call: Call) -> None:
    """Get more time on the open roll, once. A GM's hold lasts until the GM types `pass`."""
    moves.hold(call.act, call.character, call.question_id())


def _vote(call: Call, sign: int) -> None:
    meant = call.question_id()
    found = _VOTE.fullmatch(call.text.lower())
    if found is None:
        raise call.command.misused()
    crowd.vote(
        call.act, call.character, sign * int(found[1] or 1), award=int(found[2] or 1), meant=meant
    )


@section.command("cool [FISTS] [award ONENESS]", aliases=("cool!", "fist"))
def cool(call: Call) -> None:
    """Raise a fist for a description: -1 on the roll. If everyone does, the describer gains
    Oneness. A GM has up to three fists, and can name a bigger award."""
    _vote(call, 1)


@section.command("sucks [FINGERS]", aliases=("sucks!", "point"))
def sucks(call: Call) -> None:
    """Point at a dull description: +1 on the roll. If everyone does, it costs 1 Oneness."""
    _vote(call, -1)


@section.command("odds [TARGET]", aliases=("consider",))
def odds(call: Call) -> None:
    """Show your exact chances for each thing you could do to a target now."""
    target = finding.target_or_usual(call, call.text).thing
    call.reply(things.odds_seen(call.act, call.character, target))


@section.command("roll [1d6|2d6|3d6]", "roll DESCRIPTION", puppet=True)
def roll(call: Call) -> None:
    """Throw up to three dice for all to see. When the GM calls for a test, it rolls that."""
    act, meant = call.act, call.question_id()
    dice = re.fullmatch(r"([0-9]{0,3}) ?d ?([0-9]{0,3})|([0-9]{1,3})|", call.text.lower())
    asking = crowd.floor_for(act, call.character).window
    if asking and asking.asked == call.character.id and asking.topic == window.CALL:
        floor, asking = moves.question_for(act, call.character, (window.CALL,), meant, "")
        moves.answer(act, floor, asking, {}, "" if dice else call.spoken(call.text))
        return
    if dice is None:
        if finding.trait(game_of(call.character).traits, call.text):
            try_(call)
            return
        gm = company.has_gm_powers(act, call.character)
        ask = " To have a player roll, `call WHO SKILL`." if gm else ""
        raise Refusal(f"That goes `roll 2d6`. To test a skill, `try` it.{ask}")
    count = int(dice[1] or dice[3] or (1 if call.text else 2))
    if dice[2] not in (None, "", "6") or not 1 <= count <= MOST_DICE:
        raise Refusal("These games have only six-sided dice, three at most: `roll 2d6`.")
    act.show(call.actor.place, DiceThrown(names.label(act, call.actor), throw(act.dice, count)))


def gauge_named(character: Character, text: str) -> str:
    game, gauges = game_of(character), game_of(character).gauges(character.sheet)
    trait, typed = game.traits.find(text), text.lower()
    for gauge in gauges:
        if (
            trait == gauge.name
            or typed == gauge.short.lower()
            or gauge.name.lower().startswith(typed)
        ):
            return gauge.name
    raise Refusal(f"That is not {names.listed((gauge.name for gauge in gauges), 'or')}.")


@section.command("breather [ATTRIBUTE]", aliases=("rest",))
def breather(call: Call) -> None:
    """Regain 1d6 of one attribute, or of hit points: once after each fight. From a table's GM it
    calls a breather for everyone, as `breather all` does from staff in public."""
    act, character = call.act, call.character
    table = act.table(character.place)
    if call.text.lower() == "all" or (table and table.gm == character.account and not call.text):
        access.require(act, call.session, Who.GM, "breather all")
        act.undoable(character.place, "the last breather")
        directing.call_rest(act, character, shopping=False)
    else:
        rests.breather(act, character, gauge_named(character, call.text) if call.text else "")


@section.command("shop [THING]", aliases=("buy",))
def shop(call: Call) -> None:
    """In a shop, restore everything but Oneness, a broken blade included. It is free, and so is
    anything on show."""
    if call.text and (wanted := targets.find(call.text, finding.within_reach(call))):
        items.take(call.act, call.character, wanted.thing)
        return
    rests.shop(call.act, call.character)
    if call.text:
        call.reply("Repairs are all that is on offer, besides the Things that `look` lists.")


@section.command("pvp on|off")
def pvp(call: Call) -> None:
    """Agree to fight other characters. Both sides have to, unless a table's GM allows it."""
    on, character = finding.on_or_off(call.text), call.character
    if on is None:
        raise Refusal(
            f"Your pvp is {'on' if character.pvp else 'off'}. Type `pvp on` or `pvp off`."
        )
    if not on and any(
        call.act.store.get(Character, id) for id in finding.foes(call.act, character)
    ):
        raise Refusal("Not in the middle of a duel. `flee` first.")
    call.act.store.put(replace(character, pvp=on))
    call.act.show(
        character.place,
        f"{character.name} is {'open to a duel' if on else 'not looking for a duel'}.",
    )
