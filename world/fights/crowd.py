"""Fists and fingers: who may vote, who is waited for, and what the votes come to."""

from dataclasses import replace

from rules import crowd as rules
from world import atlas, company, sheets, timers
from world.act import Act, Refusal
from world.events import Tone, Voted, VoteOpened
from world.fights import floors
from world.games import game_of
from world.live import Floor, Vote, Window
from world.records import Character, Place
from world.timers import Kind

SAT_OUT_SECONDS = 120  # how long a voter who let a window go by is not waited for
LATE_SECONDS = 2  # how long after a missed deadline an answer is taken to be for that one
MISSED_SECONDS = 30  # how long a vote with no roll open is taken to be for the last one
LIMIT_SECONDS = 600


def _involved(act: Act, window: Window) -> set[str]:
    sides = (act.store.get(Character, id) for id in (window.intent.actor, window.intent.target))
    return {side.account for side in sides if side}


def _gm(act: Act, place: Place, window: Window) -> Character | None:
    gm = company.game_master(act, place)
    return gm if gm and gm.account not in _involved(act, window) else None


def window_seconds(act: Act, place: Place, waited_for: list[str]) -> float:
    return atlas.house_rules(act, place).reaction_window * company.patience(act, waited_for)


def open_vote(act: Act, place: Place, window: Window, describer: Character) -> Window:
    involved, gm = _involved(act, window), _gm(act, place, window)
    voters = [
        each.id
        for each in company.characters_in(act, place)
        if each.account not in involved and company.attentive(act, each.id)
    ]
    if gm and gm.id not in voters:
        voters.append(gm.id)
    awaited = [id for id in voters if not timers.running(act, Kind.SAT_OUT, id)]
    if awaited:
        seconds = window_seconds(act, place, awaited)
        applause = not game_of(describer).crowd_counts
        act.tell(voters, VoteOpened(window.id, describer.name, seconds, applause))
        act.tell(describer.id, f"The table has {seconds:g} s to react.", Tone.HINT)
    act.did(describer, "describe")
    return replace(window, describer=describer.id, awaited=frozenset(awaited), votes={})


def _still_here(act: Act, place: Place, id: str) -> bool:
    return company.linked(act, id) and id in act.audience(place)


def undecided(act: Act, place: Place, window: Window) -> list[str]:
    return [id for id in window.awaited if id not in window.votes and _still_here(act, place, id)]


def may_vote(act: Act, character: Character, window: Window | None) -> bool:
    return bool(window and window.describer and character.account not in _involved(act, window))


def floor_for(act: Act, character: Character) -> Floor:
    """The floor where the character stands or, for a table's GM, wherever a roll is open."""
    floor = floors.at(act, character.place)
    table = act.table(character.place)
    if floor.window is None and table and table.gm == character.account:
        return next(
            (each for each in act.store.find(Floor, "scope", table.id) if each.window), floor
        )
    return floor


def _came_too_late(
    act: Act, character: Character, window: Window | None, meant: int | None
) -> bool:
    """Whether an answer was for a window that has closed. `meant` is the id that it named."""
    missed = timers.running(act, Kind.MISSED_VOTE, character.id)
    timers.cancel(act, Kind.MISSED_VOTE, character.id)
    if meant is not None:
        return window is None or window.id != meant
    if missed and window and window.describer:
        return MISSED_SECONDS - timers.seconds_left(act, missed) < LATE_SECONDS
    return missed is not None


def abstain(window: Window, voter: Character) -> Window:
    """For a voter who has moved on to something else, and may yet vote before the roll."""
    return replace(window, votes={**window.votes, voter.id: Vote(voter.name, 0)})


def vote(
    act: Act, voter: Character, hands: int, *, award: int = 1, meant: int | None = None
) -> None:
    floor = floor_for(act, voter)
    window = floor.window
    timers.cancel(act, Kind.SAT_OUT, voter.id)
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
    gm = _gm(act, floor.place, window)
    is_gm = gm is not None and gm.id == voter.id
    if abs(hands) > (rules.GM_HANDS if is_gm else rules.PLAYER_HANDS) or (award != 1 and not is_gm):
        raise Refusal("A GM has three hands at most." if is_gm else "You have one hand to raise.")
    cast = Vote(voter.name, hands, award)
    if window.votes.get(voter.id) == cast:
        raise Refusal("That is how you voted already.")
    floors.put(act, replace(floor, window=replace(window, votes={**window.votes, voter.id: cast})))
    if hands or voter.id in window.votes:
        act.show(floor.place, Voted(cast))
    else:
        act.tell(voter.id, "You keep your hands down.")


def close_vote(act: Act, place: Place, window: Window) -> Window:
    """Count the hands. Whoever has left, dropped or was never waited for spoils nothing."""
    describer = act.character(window.describer)
    votes = {id: each for id, each in window.votes.items() if _still_here(act, place, id)}
    silent = undecided(act, place, window)
    for id in silent:
        timers.start(act, Kind.SAT_OUT, id, timers.ALWAYS_RUNNING, SAT_OUT_SECONDS)
    for id in act.audience(place):
        could_have = id not in (window.intent.actor, window.intent.target)
        if could_have and id not in window.votes and company.attentive(act, id):
            timers.start(act, Kind.MISSED_VOTE, id, timers.ALWAYS_RUNNING, MISSED_SECONDS)
    closed = replace(
        window,
        describer="",
        awaited=frozenset(),
        votes={},
        voters=window.voters + tuple(each for each in votes.values() if each.hands),
    )
    if not game_of(describer).crowd_counts:
        return closed
    gm = _gm(act, place, window)
    gms_vote = votes.get(gm.id) if gm else None
    hands = [each.hands for each in votes.values()] + [0] * len(silent)
    if verdict := rules.verdict(hands, with_gm=gms_vote is not None):
        _pass_verdict(act, describer, verdict, gms_vote)
    return replace(closed, crowd={**window.crowd, describer.id: rules.modifiers(hands)})


def _pass_verdict(act: Act, describer: Character, verdict: rules.Verdict, gm: Vote | None) -> None:
    cool = verdict is rules.Verdict.REALLY_COOL
    shout, tone = ("THAT'S REALLY COOL!", Tone.GOOD) if cool else ("THAT REALLY SUCKS!", Tone.BAD)
    amount = (gm.award if gm else 1) if cool else -1
    change = game_of(describer).rewarded(describer.sheet, amount, to_start=False)
    if change and gm is None and (limit := _use_allowance(act, describer, verdict)):
        shout += f" (With no GM, that moves {change.gauge} only once {limit}.)"
        change = None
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
    elif timers.running(act, Kind.CROWD_LIMIT, key):
        return "in ten minutes"
    else:
        timers.start(act, Kind.CROWD_LIMIT, key, timers.ALWAYS_RUNNING, LIMIT_SECONDS)
    return ""
