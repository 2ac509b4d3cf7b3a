"""One roll's way from declaration to its last effect.

A window waits at a stage only while somebody has something to decide, so most rolls pass
through every stage within one action:

    DECLARED -> ANSWERED (if the answer was described) -> the dice -> BLOW or CONSEQUENCE
"""

from dataclasses import replace

from world import atlas, company, flavour, harm, names, npcs, timers
from world.act import Act, Actor, Refusal
from world.events import Asked, Declared, Narration, Speech, Tone
from world.fights import clash as clashes
from world.fights import crowd, results, roster
from world.games import game_of
from world.games.plug import Clash
from world.live import Ask, Floor, Intent, Option, Stage, Window
from world.records import Character, Npc, Place
from world.timers import Kind

CALL, CONSEQUENCE = "call", "consequence"  # the topics that belong to no game

_CALLED = Ask(
    CALL,
    "The GM calls for this roll. Enter throws the dice, or `roll HOW YOU DO IT`.",
    (Option("Roll", "pass"),),
)
_DOUBLE_LOSS = Ask(
    CONSEQUENCE,
    "Both lost. `consequence WHAT HAPPENS` picks their fate; Enter draws a gag.",
    (Option("Draw a gag", "pass"),),
)


def open_window(act: Act, floor: Floor, clash: Clash) -> None:
    intent, attacker, defender = clash.intent, clash.attacker, clash.defender
    game, place = clashes.referee(clash), floor.place
    window = Window(id=next(act.setting.question_ids), intent=intent)
    if not intent.secret:
        _describe(act, attacker, defender, intent.description)
        act.show(place, Declared(clash.attacker_name, *game.preview(clash)))
        if intent.description and isinstance(attacker, Character):
            window = crowd.open_vote(act, place, window, attacker)
        if intent.called_by:
            window = _ask(act, floor, window, attacker.id, _CALLED)
        elif isinstance(defender, Character) and (question := game.defence_question(clash)):
            window = _ask(act, floor, window, defender.id, question)
    if window.asked or window.describer or floor.held_by:
        roster.put_floor(act, replace(floor, window=window))
    else:
        _roll(act, floor, window, clash)


def _describe(act: Act, actor: Actor, target: Actor | None, description: str) -> None:
    """A puppet's own words take the place of a stock line, and look just like one."""
    if isinstance(actor, Npc):
        own = npcs.lines_of(act, actor).attack
        stock = flavour.line(act, "npc_attack", actor, target, own)
        plain = names.fill(act, "{actor} attacks {target}.", actor, target)
        posed = description and f"{names.subject(act, actor)} {description}"
        act.show(actor.place, Narration(posed or stock or plain, verbatim=True))
    elif description:
        act.show(actor.place, Speech("description", actor.name, description, actor.account))


def _ask(act: Act, floor: Floor, window: Window, who: str, question: Ask) -> Window:
    window = replace(window, asked=who, ask=question)
    if not _owes_answer(act, floor, window):
        return replace(window, asked="", answers={**window.answers, question.topic: ""})
    seconds = _seconds(act, floor.place, [who]) if _hurried(act, floor, window) else None
    act.tell(who, Asked(window.id, question, seconds))
    return window


def _seconds(act: Act, place: Place, waited_for: list[str]) -> float:
    return atlas.house_rules(act, place).reaction_window * company.patience(act, waited_for)


def _hurried(act: Act, floor: Floor, window: Window) -> bool:
    """Whether anybody else is kept waiting by the question. Alone, nobody is hurried."""
    if window.intent.called_by or window.stage is Stage.CONSEQUENCE:
        return True
    fight = roster.fight_at(act, floor.place)
    others = [*(fight.fighters if fight else ()), window.intent.actor]
    others += [intent.actor for intent in floor.queue]
    return any(id != window.asked and company.linked(act, id) for id in others)


def _owes_answer(act: Act, floor: Floor, window: Window) -> bool:
    if not company.linked(act, window.asked):
        return False
    within = company.GM_AWAY_SECONDS if window.stage is Stage.CONSEQUENCE else company.IDLE_SECONDS
    return company.attentive(act, window.asked, within) or not _hurried(act, floor, window)


def step(act: Act, floor: Floor, window: Window) -> None:
    """Leave the window open, with the right deadline, or move it on a stage."""
    place = floor.place
    if floor.held_by and not window.rolled:
        gm = company.game_master(act, place)
        if gm and gm.id == floor.held_by:
            # The deadline only comes to see whether the GM is still there.
            timers.ensure(act, Kind.WINDOW, place.id, place, company.GM_AWAY_SECONDS + 1)
            return
        floor = replace(floor, held_by="")
        roster.put_floor(act, floor)
        timers.cancel(act, Kind.WINDOW, place.id)
    voters = crowd.undecided(act, place, window) if window.describer else []
    owed = bool(window.asked) and _owes_answer(act, floor, window)
    if (voters or owed) and not window.expired:
        if voters or _hurried(act, floor, window):
            seconds = _seconds(act, place, [*voters, window.asked])
            timers.ensure(act, Kind.WINDOW, place.id, place, seconds)
        else:
            timers.cancel(act, Kind.WINDOW, place.id)
        return
    timers.cancel(act, Kind.WINDOW, place.id)
    if window.ask and window.asked:
        late = crowd.LATE_SECONDS
        timers.start(act, Kind.MISSED_QUESTION, window.asked, timers.ALWAYS_RUNNING, late)
        window = replace(window, asked="", answers={**window.answers, window.ask.topic: ""})
    _next_stage(act, floor, window)


def _next_stage(act: Act, floor: Floor, window: Window) -> None:
    if window.rolled:
        roster.put_floor(act, replace(floor, window=None))
        act.undoable(floor.place, "")
        if window.blow:
            harm.land(act, window.blow, window.answers[window.topic])
        else:
            results.double_loss(act, floor.place, window.intent, window.answers[CONSEQUENCE])
        return
    if window.describer:
        window = crowd.close_vote(act, floor.place, window)
    if window.answer_described:
        who, description = window.answer_described
        window = _at_stage(act, replace(window, answer_described=None), Stage.ANSWERED)
        _describe(act, act.character(who), None, description)
        window = crowd.open_vote(act, floor.place, window, act.character(who))
        roster.put_floor(act, replace(floor, window=window))
        return
    floor = replace(floor, window=window)
    try:
        clash = rebuilt(act, floor, window.intent)
    except Refusal as refusal:
        # Something changed while the window was open.
        roster.put_floor(act, replace(floor, window=None))
        act.tell(company.voice_of(act, window.intent.actor), str(refusal), Tone.REFUSAL)
    else:
        _roll(act, floor, window, clash)


def rebuilt(act: Act, floor: Floor, intent: Intent) -> Clash:
    attacker = act.actor(intent.actor)
    if attacker is None or attacker.place != floor.place:
        raise Refusal("That roll has been called off.")
    return clashes.build(act, intent, attacker, floor)


def _at_stage(act: Act, window: Window, stage: Stage) -> Window:
    id = next(act.setting.question_ids)
    return replace(window, id=id, stage=stage, ask=None, extended=False, expired=False)


def _roll(act: Act, floor: Floor, window: Window, clash: Clash) -> None:
    used = ("", clash.intent.actor, clash.intent.target)
    floor = replace(
        floor,
        window=None,
        nudges={id: amount for id, amount in floor.nudges.items() if id not in used},
        defend_with="" if isinstance(clash.defender, Character) else floor.defend_with,
    )
    roster.put_floor(act, floor)
    outcome = results.roll(act, clash, window.voters)
    if outcome.blow:
        victim = act.actor(outcome.blow.victim)
        question = None
        if isinstance(victim, Character):
            question = game_of(victim).blow_question(victim, outcome.blow)
        if question is None or not isinstance(victim, Character):
            harm.land(act, outcome.blow)
            return
        settled = window.answers.get(question.topic) or victim.orders.get(question.topic)
        if settled or "" in window.answers.values():  # whoever took one default takes the next
            harm.land(act, outcome.blow, settled or "")
            return
        window = replace(_at_stage(act, window, Stage.BLOW), blow=outcome.blow)
        window = _ask(act, floor, window, victim.id, question)
    elif outcome.double_loss:
        gm = company.game_master(act, floor.place)
        if gm is None or gm.id in used:
            results.double_loss(act, floor.place, clash.intent, "")
            return
        window = _ask(act, floor, _at_stage(act, window, Stage.CONSEQUENCE), gm.id, _DOUBLE_LOSS)
    else:
        return
    roster.put_floor(act, replace(roster.floor_at(act, floor.place), window=window))


def time_is_up(act: Act, place: Place) -> None:
    floor = roster.floor_at(act, place)
    if floor.window and not (floor.held_by and not floor.window.rolled):
        roster.put_floor(act, replace(floor, window=replace(floor.window, expired=True)))
    act.stir(place)
