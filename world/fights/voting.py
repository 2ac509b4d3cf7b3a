"""Fists and fingers: who may vote, who is waited for, and what the votes come to."""

from dataclasses import replace

from rules import crowd as rules
from world.audience import reacting
from world.audience.taste import Reaction
from world.cast import sheets
from world.fights.deadlines import CROWD_LIMIT_TIMER, MISSED_VOTE_TIMER, SAT_OUT_TIMER
from world.games import game_of
from world.games.events import Voted, VoteOpened
from world.games.terms import Vote
from world.kernel import timers
from world.kernel.action import Act, Refusal, View
from world.kernel.events import Tone
from world.kernel.news import Acclaimed, Cheered
from world.kernel.records import Character, Place
from world.places import atlas
from world.presence import attendance
from world.turns import trays
from world.turns.records import DiceTray
from world.turns.window import Window

SAT_OUT_SECONDS = 120  # how long a voter who let a window go by is not waited for
LATE_SECONDS = 2  # how long after a missed deadline an answer is taken to be for that one
MISSED_SECONDS = 30  # how long a vote with no roll open is taken to be for the last one
LIMIT_SECONDS = 600


def _involved(view: View, window: Window) -> set[str]:
    sides = (view.store.get(Character, id) for id in (window.intent.actor, window.intent.target))
    return {side.account for side in sides if side}


def _gm(view: View, place: Place, window: Window) -> Character | None:
    gm = attendance.game_master(view, place)
    return gm if gm and gm.account not in _involved(view, window) else None


def window_seconds(view: View, place: Place, waited_for: list[str]) -> float:
    return atlas.house_rules(view, place).reaction_window * attendance.patience(view, waited_for)


def _voters(view: View, place: Place, window: Window) -> list[str]:
    involved, gm = _involved(view, window), _gm(view, place, window)
    voters = [
        each.id
        for each in attendance.characters_in(view, place)
        if each.account not in involved and attendance.attentive(view, each.id)
    ]
    return [*voters, gm.id] if gm and gm.id not in voters else voters


def open_vote(act: Act, place: Place, window: Window, describer: Character) -> Window:
    voters = _voters(act, place, window)
    awaited = [id for id in voters if not timers.running(act, SAT_OUT_TIMER, id)]
    if awaited:
        seconds = window_seconds(act, place, awaited)
        applause = not game_of(describer).crowd_counts
        growth = game_of(describer).growth(describer.sheet)
        pays = growth is not None and growth.credits is not None
        act.tell(voters, VoteOpened(window.id, describer.name, seconds, applause, pays))
        act.tell(describer.id, f"The table has {seconds:g} s to react.", Tone.HINT)
    act.did(describer, "describe")
    return window.open_vote(describer.id, frozenset(awaited))


def _still_here(view: View, place: Place, id: str) -> bool:
    return attendance.linked(view, id) and id in view.audience(place)


def undecided(view: View, place: Place, window: Window) -> list[str]:
    silent = sorted(window.awaited - window.votes.keys())
    return [id for id in silent if _still_here(view, place, id)]


def may_vote(view: View, character: Character, window: Window | None) -> bool:
    return bool(window and window.describer and character.account not in _involved(view, window))


def tray_for(view: View, character: Character) -> DiceTray:
    """The floor where the character stands or, for a table's GM, wherever a roll is open."""
    tray = trays.at(view, character.place).facing(character.id)
    table = view.table(character.place)
    if tray.window is None and table and table.gm == character.account:
        return next(
            (each for each in view.store.find(DiceTray, "scope", table.id) if each.window), tray
        )
    return tray


def _came_too_late(
    act: Act, character: Character, window: Window | None, meant: int | None
) -> bool:
    """Whether an answer was for a window that has closed. `meant` is the id that it named."""
    missed = timers.running(act, MISSED_VOTE_TIMER, character.id)
    timers.cancel(act, MISSED_VOTE_TIMER, character.id)
    if meant is not None:
        return window is None or window.id != meant
    if missed and window and window.describer:
        return MISSED_SECONDS - timers.seconds_left(act, missed) < LATE_SECONDS
    return missed is not None


def abstain(window: Window, voter: Character) -> Window:
    """For a voter who has moved on to something else, and may yet vote before the roll."""
    return window.vote(voter.id, Vote(voter.name, 0))


def vote(
    act: Act, voter: Character, hands: int, *, award: int = 1, meant: int | None = None
) -> None:
    tray = tray_for(act, voter)
    window = tray.window
    timers.cancel(act, SAT_OUT_TIMER, voter.id)
    late = _came_too_late(act, voter, window, meant)
    if late or window is None or not window.describer:
        text = "No description is open to vote on. You are asked when someone describes a roll."
        if late:
            again = " Another is open now: vote again to vote on that."
            text = "Too late: that roll has been made." + again * may_vote(act, voter, window)
        act.tell(voter.id, text, Tone.REFUSAL)
        return
    if not may_vote(act, voter, window):
        raise Refusal("You have no vote on a roll that you are part of.")
    gm = _gm(act, tray.place, window)
    is_gm = gm is not None and gm.id == voter.id
    if abs(hands) > (rules.GM_HANDS if is_gm else rules.PLAYER_HANDS) or (award != 1 and not is_gm):
        raise Refusal("A GM has three hands at most." if is_gm else "You have one hand to raise.")
    cast = Vote(voter.name, hands, award)
    if window.votes.get(voter.id) == cast:
        raise Refusal("That is how you voted already.")
    trays.put(act, replace(tray, window=window.vote(voter.id, cast)))
    if hands or voter.id in window.votes:
        act.show(tray.place, Voted(cast))
    else:
        act.tell(voter.id, "You keep your hands down.")


def close_vote(act: Act, place: Place, window: Window) -> Window:
    """Count the hands. Whoever has left, dropped or was never waited for spoils nothing."""
    if not (window.awaited or window.votes or _voters(act, place, window)):
        return window.close_unheard()
    describer = act.character(window.describer)
    votes = {id: each for id, each in window.votes.items() if _still_here(act, place, id)}
    silent = undecided(act, place, window)
    for id in silent:
        timers.start(act, SAT_OUT_TIMER, id, place, SAT_OUT_SECONDS)
    for id in act.audience(place):
        could_have = id not in (window.intent.actor, window.intent.target)
        if could_have and id not in window.votes and attendance.attentive(act, id):
            timers.start(act, MISSED_VOTE_TIMER, id, place, MISSED_SECONDS)
    counted = tuple(each for each in votes.values() if each.hands)
    if (cheers := sum(each.hands for each in counted)) > 0:
        words = window.intent.description if describer.id == window.intent.actor else ""
        act.news.append(Cheered(describer.id, words or window.answer_text, cheers))
    if votes and not silent and all(each.hands > 0 for each in votes.values()):
        act.news.append(Acclaimed(describer.id))
    if not game_of(describer).crowd_counts:
        return window.close_vote(counted, ())
    gm = _gm(act, place, window)
    gms_vote = votes.get(gm.id) if gm else None
    hands = [each.hands for each in votes.values()] + [0] * len(silent)
    if verdict := rules.verdict(hands, with_gm=gms_vote is not None):
        _pass_verdict(act, describer, verdict, gms_vote)
    return window.close_vote(counted, rules.modifiers(hands))


def ask_the_audience(act: Act, window: Window) -> Window:
    """As the dice fall, so that whatever takes the roll back takes this back too."""
    intent = window.intent
    for id in window.unheard:
        if reacting.is_home(act, describer := act.character(id)):
            continue
        acting = id == intent.actor
        text = intent.description if acting else window.answer_text
        opinion = reacting.react(act, describer, text, intent.target if acting else intent.actor)
        counts = game_of(describer).crowd_counts
        if opinion.hands:
            modifiers = rules.modifiers([opinion.hands]) if counts else ()
            window = window.audience_vote(id, Vote(reacting.NAME, opinion.hands), modifiers)
        if counts and opinion.reaction is Reaction.OVATION:
            if reacting.is_a_first_ovation(act, describer, opinion):
                _pass_verdict(act, act.character(id), rules.Verdict.REALLY_COOL, None)
            else:
                act.tell(id, "That line has had its ovation, and only pays once.", Tone.HINT)
    return window


def _pass_verdict(act: Act, describer: Character, verdict: rules.Verdict, gm: Vote | None) -> None:
    cool = verdict is rules.Verdict.REALLY_COOL
    shout, tone = ("THAT'S REALLY COOL!", Tone.GOOD) if cool else ("THAT REALLY SUCKS!", Tone.BAD)
    amount = (gm.award if gm else 1) if cool else -1
    change = game_of(describer).rewarded(describer.sheet, amount, to_start=False)
    if change and gm is None and (limit := _use_allowance(act, describer, verdict)):
        shout += f" (With no GM, that moves {change.gauge} only once {limit}.)"
        change = None
    if change and not act.marks:  # the dice are still to come, after a vote on the answer
        act.undoable(describer.place, "the table's verdict")
    act.show(describer.place, shout, tone)
    if change:
        sheets.shift(act, describer, change._replace(cause="the table's verdict"))


def _use_allowance(act: Act, describer: Character, verdict: rules.Verdict) -> str:
    """Empty if the allowance was there to use; otherwise how often it comes round."""
    key, table = f"{verdict.value}/{describer.id}", act.table(describer.place)
    if table and atlas.in_scene(table):
        if key in table.spent:
            return "a scene"
        act.store.put(replace(table, spent=table.spent | {key}))
    elif timers.running(act, CROWD_LIMIT_TIMER, key):
        return "in ten minutes"
    else:
        timers.start(act, CROWD_LIMIT_TIMER, key, describer.place, LIMIT_SECONDS)
    return ""
