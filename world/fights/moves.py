"""What a player can do about a fight or an open roll: declare, answer, pass and hold."""

import math
from collections.abc import Mapping
from dataclasses import replace

from world import atlas, company, names, rests, timers
from world.act import Act, Actor, Refusal
from world.events import Tone
from world.fights import clash as clashes
from world.fights import crowd, results, roster, rounds
from world.live import Floor, Intent, Window
from world.records import Character
from world.timers import Kind

HOLD_WINDOWS = 3  # a hold adds this many reaction windows: time to type a sentence


def declare(act: Act, actor: Actor, intent: Intent) -> None:
    floor = roster.floor_at(act, actor.place)
    clash = clashes.build(act, intent, actor, floor)
    fight = roster.fight_at(act, actor.place)
    if fight and actor.id in fight.benched and clash.move.attack:
        raise Refusal("You fell down in this fight, so you have to sit the rest of it out.")
    for kind, key, why in (
        (Kind.BOGGLED, actor.id, "You are boggled. It wears off in"),
        (Kind.RETRY, results.retry_key(clash), "That just failed. Try another way, or again in"),
    ):
        if (timer := timers.running(act, kind, key)) and not roster.fighter(act, actor):
            seconds = math.ceil(timers.seconds_left(act, timer))
            raise Refusal(f"{why} {seconds} s.")
    window, voice = floor.window, company.voice_of(act, actor.id)
    if window and window.asked == actor.id:
        floor = replace(floor, window=_answered(window, {}))
    elif (
        window
        and isinstance(actor, Character)
        and actor.id in crowd.undecided(act, floor.place, window)
    ):
        floor = replace(floor, window=replace(window, awaited=window.awaited - {actor.id}))
        act.tell(voice, "That is lined up next. You can still vote on the open roll.", Tone.HINT)
    elif rounds.must_wait(act, floor, intent):
        act.tell(voice, "That is lined up for your next turn.", Tone.HINT)
    if fight and fight.halted:
        act.store.put(replace(fight, halted=False))
    others = tuple(each for each in floor.queue if each.actor != actor.id or each.called_by)
    roster.put_floor(act, replace(floor, queue=(*others, intent)))


def _answered(window: Window, answers: Mapping[str, str]) -> Window:
    return replace(window, asked="", answers={**window.answers, window.topic: "", **answers})


def question_for(
    act: Act, character: Character, topics: tuple[str, ...], meant: int | None, otherwise: str
) -> tuple[Floor, Window]:
    """The open question that an answer on one of these topics is for."""
    floor = crowd.floor_for(act, character)
    window = floor.window
    missed = timers.running(act, Kind.MISSED_QUESTION, character.id)
    if not (window and window.asked == character.id and window.topic in topics):
        raise Refusal("Too late: that has been settled." if missed or meant else otherwise)
    if meant != window.id if meant else missed:
        raise Refusal("Too late: that has been settled. Read the new question, then answer it.")
    return floor, window


def answer(
    act: Act, floor: Floor, window: Window, answers: Mapping[str, str], description: str = ""
) -> None:
    described = (window.asked, description) if description and not window.rolled else None
    answered = replace(_answered(window, answers), answer_described=described)
    roster.put_floor(act, replace(floor, window=answered))


def take_default(act: Act, character: Character, meant: int | None = None) -> bool:
    """What an empty line does. False if nothing was waiting for it."""
    floor = crowd.floor_for(act, character)
    window = floor.window
    if meant is not None and (window is None or window.id != meant):
        raise Refusal("Too late: that has been settled.")
    if window and window.asked == character.id:
        answer(act, floor, window, {})
    elif window and character.id in crowd.undecided(act, floor.place, window):
        crowd.vote(act, character, 0, meant=window.id)
    elif timers.running(act, Kind.BREATHER, character.id):
        timers.cancel(act, Kind.BREATHER, character.id)
        rests.breather_unanswered(act, character.id)
    else:
        return False
    return True


def pass_turn(act: Act, character: Character, actor: Actor, meant: int | None = None) -> None:
    floor = crowd.floor_for(act, character)
    if floor.held_by == character.id:
        timers.cancel(act, Kind.WINDOW, floor.place.id)
        roster.put_floor(act, replace(floor, held_by=""))
        act.show(floor.place, "The GM lets the dice roll.")
        take_default(act, character)
        return
    if take_default(act, character, meant):
        return
    fight, fighter = roster.fight_at(act, actor.place), roster.fighter(act, actor)
    if fight and fight.halted and fighter is None:
        act.store.put(replace(fight, halted=False))
        act.stir(fight.place)
        return
    if fight is None or fighter is None:
        raise Refusal("Nothing is waiting for you.")
    if actor.id in fight.acted or (floor.window and floor.window.intent.actor == actor.id):
        if not fight.halted:
            raise Refusal("You have had your turn this round.")
        act.store.put(replace(fight, halted=False))
    else:
        roster.update(act, actor.place, fighter._replace(missed_turns=0))
        roster.mark_acted(act, actor.place, actor.id)
        act.show(actor.place, f"{names.subject(act, actor)} waits, meaningfully.")
    floor = roster.floor_at(act, actor.place)
    queue = tuple(each for each in floor.queue if each.actor != actor.id or each.called_by)
    roster.put_floor(act, replace(floor, queue=queue))


def hold(act: Act, character: Character, meant: int | None = None) -> None:
    floor = crowd.floor_for(act, character)
    window, place = floor.window, floor.place
    gm = company.game_master(act, place)
    if gm and gm.id == character.id and not (window and window.rolled):
        timers.cancel(act, Kind.WINDOW, place.id)
        roster.put_floor(act, replace(floor, held_by=character.id))
        act.show(place, f"The GM holds {'this' if window else 'the next'} roll.")
        act.tell(character.id, "`pass` lets it go.", Tone.BACKSTAGE)
        return
    if window is None or meant not in (None, window.id):
        raise Refusal("No roll is waiting, so there is nothing to hold.")
    timer = timers.running(act, Kind.WINDOW, place.id)
    if timer is None or floor.held_by:
        raise Refusal("Take your time: no clock is running.")
    if window.extended:
        raise Refusal("This roll has been held once already.")
    extra = atlas.house_rules(act, place).reaction_window * HOLD_WINDOWS
    timers.start(act, Kind.WINDOW, place.id, place, timers.seconds_left(act, timer) + extra)
    roster.put_floor(act, replace(floor, window=replace(window, extended=True)))
    act.show(place, f"{character.name} holds the roll for {extra:g} s more.")
