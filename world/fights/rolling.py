"""Taking a roll through its window: the votes, the answer, the dice, and what they lead to."""

import re
from dataclasses import replace

from world.cast import bosses, harm, npcs
from world.fights import clash as clashes
from world.fights import results, voting, waiting
from world.fights.deadlines import MISSED_QUESTION_TIMER
from world.games import game_of
from world.games.events import Declared
from world.games.plug import Clash
from world.games.terms import Ask, Blow, Intent, Option
from world.kernel import timers
from world.kernel.action import Act, Actor, Refusal, View
from world.kernel.events import Narration, Speech, Tone
from world.kernel.records import Character, Npc, Place
from world.places import flavour
from world.presence import attendance
from world.turns import combatants, trays
from world.turns.deadlines import DUCKED_TIMER
from world.turns.records import DiceTray, Fight
from world.turns.window import Window
from world.words import names

CONSEQUENCE = "consequence"  # a topic that belongs to no game

_ATTACKS = "{actor} attacks {target}"
_HAS_NO_VERB = re.compile(r"(?:with|by|using|from|in|like|while|on|through|at) ", re.I)

_DOUBLE_LOSS = Ask(
    CONSEQUENCE,
    "Both lost. `consequence WHAT HAPPENS` picks their fate; Enter draws a gag.",
    (Option("Draw a gag", "pass"),),
)


def begin(act: Act, tray: DiceTray, intent: Intent) -> None:
    """Its turn has come, and it may no longer be possible."""
    trays.put(act, tray)
    intent = _carried_on(act, intent)
    try:
        clash = rebuilt(act, tray, intent)
        clashes.check_ready(act, clash)
    except Refusal as refusal:
        who = intent.called_by or attendance.voice_of(act, intent.actor)
        act.tell(who, str(refusal), Tone.REFUSAL)
        if act.store.get(Npc, intent.actor):
            combatants.mark_acted(act, tray.place, intent.actor)
    else:
        start(act, tray, clash)


def start(act: Act, tray: DiceTray, clash: Clash) -> None:
    """Bring both sides into the fight, if it is an attack, and open its roll."""
    intent = clash.intent
    if clash.defender and clashes.is_fighting(clash):
        combatants.engage(act, clash.attacker, clash.defender)
        if timers.running(act, DUCKED_TIMER, ducked := f"{intent.actor}/{intent.target}"):
            # Or striking and fleeing by turns would never give an NPC its go.
            timers.cancel(act, DUCKED_TIMER, ducked)
            act.tell(intent.actor, "Fleeing took your turn, so your attack comes next.", Tone.HINT)
            combatants.mark_acted(act, tray.place, intent.actor)
            trays.put(act, replace(tray, queue=(intent, *tray.queue)))
            return
    boss = clash.attacker
    if isinstance(boss, Npc) and boss.phases and bosses.stop_winding(act, boss):
        _open_on_everyone(act, tray, boss, intent)
    else:
        _open(act, tray, clash)


def _open_on_everyone(act: Act, tray: DiceTray, boss: Npc, intent: Intent) -> None:
    """A boss's big move: a window for each character, and all of them are asked at once."""
    if intent.description:
        _describe(act, boss, act.actor(intent.target), intent.description)
    shout = f"{names.subject(act, boss)} lets fly at everyone: {bosses.phase(boss).move}!"
    act.show(tray.place, shout, Tone.BAD)
    combatants.mark_acted(act, tray.place, boss.id)
    windows = []
    for id, fighter in act.store.need(Fight, tray.place.id).fighters.items():
        if not fighter.npc:
            part = Intent(boss.id, target=id, attack=True, sweep=True)
            window = Window(id=act.question_id(), intent=part)
            question = _question(rebuilt(act, tray, part))
            windows.append(waiting.ask(act, tray, window, *question) if question else window)
    trays.put(act, replace(tray, beside=tuple(windows)))


def _carried_on(view: View, intent: Intent) -> Intent:
    """Aimed at its target's twin, if somebody else got to the target first."""
    target = view.store.get(Npc, intent.target)
    if target is None or target.standing:
        return intent
    twins = (npc for npc in attendance.npcs_in(view, target.place) if npc.name == target.name)
    return intent._replace(target=next((npc.id for npc in twins if npc.standing), target.id))


def _open(act: Act, tray: DiceTray, clash: Clash) -> None:
    intent, attacker, defender = clash.intent, clash.attacker, clash.defender
    place, window = tray.place, Window(id=act.question_id(), intent=intent)
    if not intent.secret:
        _describe(act, attacker, defender, intent.description)
        question = _question(clash)
        described = bool(intent.description) and isinstance(attacker, Character)
        # The odds are for whoever has a choice to make, and for the GM who asked.
        if question or described or tray.held_by or intent.called_by:
            act.show(place, Declared(clash.attacker_name, *clashes.referee(clash).preview(clash)))
        if described:
            window = voting.open_vote(act, place, window, act.character(attacker.id))
        if question:
            window = waiting.ask(act, tray, window, *question)
    if window.asked or window.describer or tray.held_by:
        trays.put(act, replace(tray, window=window))
    else:
        _open_an_undo_step(act, place, intent)
        _roll(act, tray, window, clash)


def _question(clash: Clash) -> tuple[str, Ask] | None:
    """Who is asked what, before the dice."""
    if isinstance(defender := clash.defender, Character) and not clash.intent.called_by:
        question = game_of(defender).defence_question(clash)
        return (defender.id, question) if question else None
    return None


def _describe(act: Act, actor: Actor, target: Actor | None, description: str) -> None:
    """A puppet's own words take the place of a stock line, and look just like one."""
    if isinstance(actor, Npc):
        own = npcs.lines_of(act, actor).attack
        if description:
            lead = _ATTACKS if _HAS_NO_VERB.match(description) else "{actor}"
            stop = "." if description[-1].isalnum() else ""
            text = f"{names.fill(act, lead, actor, target)} {description}{stop}"
        else:
            text = flavour.line(act, "npc_attack", actor, target, own)
            text = text or names.fill(act, f"{_ATTACKS}.", actor, target)
        act.show(actor.place, Narration(text, verbatim=True))
    elif description:
        at = names.label(act, target) if target else ""
        act.show(actor.place, Speech("description", actor.name, description, actor.account, to=at))


def step(act: Act, tray: DiceTray, window: Window) -> None:
    """Leave the window open, with the right deadline, or move it on a stage."""
    if tray.held:
        waiting.for_gm(act, tray)
    elif not waiting.for_players(act, tray, window):
        if window.asked:
            late = voting.LATE_SECONDS
            timers.start(act, MISSED_QUESTION_TIMER, window.asked, tray.place, late)
            window = window.answer({})
        _next_stage(act, tray, window)


def _next_stage(act: Act, tray: DiceTray, window: Window) -> None:
    if window.rolled:
        trays.put(act, replace(tray, window=None))
        act.undoable(tray.place, "")
        if window.blow:
            harm.land(act, window.blow, window.answers[window.topic])
        else:
            results.double_loss(act, tray.place, window.intent, window.answers[CONSEQUENCE])
        return
    if not window.answer_described:  # before the count, since its verdict goes with the roll
        _open_an_undo_step(act, tray.place, window.intent)
    if window.describer:
        window = voting.close_vote(act, tray.place, window)
    if window.answer_described:
        who, description = window.answer_described
        window = window.describe_answer(act.question_id())
        _describe(act, act.character(who), None, description)
        window = voting.open_vote(act, tray.place, window, act.character(who))
        trays.put(act, replace(tray, window=window))
        return
    tray = replace(tray, window=window)
    try:
        clash = rebuilt(act, tray, window.intent)
    except Refusal as refusal:
        # Something changed while the window was open.
        trays.put(act, replace(tray, window=None))
        act.tell(attendance.voice_of(act, window.intent.actor), str(refusal), Tone.REFUSAL)
    else:
        _roll(act, tray, window, clash)


def rebuilt(view: View, tray: DiceTray, intent: Intent) -> Clash:
    attacker = view.actor(intent.actor)
    if attacker is None or attacker.place != tray.place:
        raise Refusal("That roll has been called off.")
    return clashes.build(view, intent, attacker, tray)


def _open_an_undo_step(act: Act, place: Place, intent: Intent) -> None:
    if actor := act.actor(intent.actor):
        label = "a secret roll" if intent.secret else f"{names.label(act, actor)}'s roll"
        act.undoable(place, label, secret=intent.secret)


def _roll(act: Act, tray: DiceTray, window: Window, clash: Clash) -> None:
    secret = clash.intent.secret
    if window.unheard:
        window = voting.ask_the_audience(act, window)
        clash = rebuilt(act, replace(tray, window=window), window.intent)
    used = ("", clash.intent.actor, clash.intent.target)
    if tray.window or tray.nudges or tray.defend_with:
        nudges = {id: amount for id, amount in tray.nudges.items() if id not in used}
        named = "" if isinstance(clash.defender, Character) else tray.defend_with
        trays.put(act, replace(tray, window=None, nudges=nudges, defend_with=named))
    act.stir(tray.place)
    outcome = results.roll(act, clash, window.voters)
    if outcome.blow:
        _strike(act, window, outcome.blow, tray.place)
    elif outcome.double_loss and not secret:
        gm = attendance.game_master(act, tray.place)
        if gm is None or gm.id in used:
            results.double_loss(act, tray.place, clash.intent, "")
        else:
            _reopen(act, window.double_loss(act.question_id()), tray.place, gm.id, _DOUBLE_LOSS)


def _strike(act: Act, window: Window, blow: Blow, place: Place) -> None:
    """Land the blow, unless its victim has a choice about it that is still to be made."""
    victim = act.store.get(Character, blow.victim)
    question = game_of(victim).blow_question(victim, blow) if victim else None
    if victim is None or question is None:
        harm.land(act, blow)
        return
    settled = window.answers.get(question.topic) or victim.orders.get(question.topic, "")
    # Whoever took one default takes the next, and an attack on everyone asks only once.
    if settled or "" in window.answers.values() or window.intent.sweep:
        harm.land(act, blow, settled)
    else:
        _reopen(act, window.hit(act.question_id(), blow), place, victim.id, question)


def _reopen(act: Act, window: Window, place: Place, who: str, question: Ask) -> None:
    tray = trays.at(act, place)
    trays.put(act, replace(tray, window=waiting.ask(act, tray, window, who, question)))
