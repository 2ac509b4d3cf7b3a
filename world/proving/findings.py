"""Searches an adventure for each kind of party, and says what its author should know."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from world.content.checks.survey import Survey
from world.content.entries import Entry
from world.content.problems import quoted
from world.content.schema import AdventureEntry, WorldFile
from world.content.scripting import Conditional, Effects, Trigger
from world.games import GAMES
from world.proving.relevance import Stage, stages_of
from world.proving.search import START, Search, Step
from world.proving.steps import Steps
from world.words import names

MOST_STATES = 50_000  # for each kind of party
MOST_TRAPS = 5  # that are reported for one adventure

Kind = Literal["no ending", "unreached ending", "unreached scene", "trap", "loop", "gave up"]


class Finding(NamedTuple):
    kind: Kind
    what: str
    suggestion: str
    entry: Entry  # where it is written, for `Loaded.spot`
    field: str = ""
    scene: str = ""
    steps: tuple[str, ...] = ()  # that lead there, which `what` tells too

    @property
    def is_error(self) -> bool:
        return self.kind == "no ending"


@dataclass(frozen=True, slots=True)
class Proof:
    findings: tuple[Finding, ...]
    endings: Mapping[str, tuple[str, ...]]  # by text, the fewest steps to each that was reached
    states: int
    complete: bool


def prove(world: WorldFile, key: str, most_states: int = MOST_STATES) -> Proof:
    """For an adventure of a world that loads. The same arguments give the same proof."""
    adventure = world.adventures[key]
    stages = stages_of(world, adventure)
    steps = Steps(stages, crowd=False)
    alone = [Search(steps, game).run(most_states) for game in GAMES]
    written = _endings(stages)
    searches, sure = list(alone), all(each.complete for each in alone)
    if sure and (missing := _missing([*written, *stages], alone)):
        searches.append(_as_a_crowd(world, key).run(most_states, missing))
    reached = {
        text: _told(search, step)
        for search in reversed(searches)
        for text, step in search.endings.items()
    }
    complete = all(each.complete for each in searches)
    findings = list(_loops(alone))
    if complete and not reached:
        findings.append(_no_ending(key, adventure, written, searches))
    else:
        findings += _traps(alone)
        findings += _unreached(stages, written, searches) if sure else ()
    if not sure:
        findings.append(_gave_up(key, adventure, alone, most_states))
    return Proof(tuple(findings), reached, sum(len(each.states) for each in searches), complete)


def _endings(stages: Mapping[str, Stage]) -> dict[str, tuple[str, Effects]]:
    """By text, the first scene and effects that have each."""
    found: dict[str, tuple[str, Effects]] = {}
    for key, stage in stages.items():
        for effects in stage.effects:
            if effects.end and not effects.scene:
                found.setdefault(effects.end, (key, effects))
    return found


def _missing(wanted: Sequence[str], searches: Sequence[Search]) -> list[str]:
    return [w for w in wanted if not any(w in s.endings or w in s.scenes for s in searches)]


def _as_a_crowd(world: WorldFile, key: str) -> Search:
    """A crowd of every game gets the benefit of the doubt. It can leave somebody in each room, hand
    things round or put them down, and bring along whatever the rest of the world gives away."""
    survey = Survey(world)
    elsewhere = [uses for (other, _), uses in survey.uses.items() if other != key]
    elsewhere += [survey.explore([world.world.start], roam=True)] if world.world else []
    items = sorted({item for uses in elsewhere for item in uses.items})
    brought = [item for item in items if world.items[item].lasts == "always"]
    stages = stages_of(world, world.adventures[key], brought)
    return Search(Steps(stages, crowd=True), brought=brought)


def _told(search: Search, last: Step) -> tuple[str, ...]:
    steps = search.way_to(last)
    return tuple(str(step) for step in (steps if steps[0].outcome.remarks else steps[1:]))


def _in_a_row(steps: Sequence[str]) -> str:
    runs = ((step, len(list(run))) for step, run in groupby(steps))
    return ", ".join(step if count == 1 else f"{step} {count} times" for step, count in runs)


def _never_full(clock: str, most: int, size: int) -> str:
    if not most:
        return f"Nothing moves the clock {quoted(clock)}. Have a trigger tick it."
    return (
        f"The clock {quoted(clock)} gets no further than {most} of {size}. Tick it more, or have "
        "its trigger repeat: a scene's fires only once otherwise."
    )


def _why_not(scene: str, effects: Effects, searches: Sequence[Search]) -> str:
    if not any(scene in search.scenes for search in searches):
        return f"Nobody gets as far as the scene {quoted(scene)}, so see to that first."

    def found(kind: str, key: str) -> set[int]:
        return {value for search in searches for value in search.values_in(scene, (kind, key))}

    if isinstance(effects, Conditional) and any(scene in each.sizes() for each in searches):
        if isinstance(effects, Trigger) and (clock := effects.clock):
            size = searches[0].steps.scripts[scene].stage.clocks[clock].size
            if (most := max(found("clock", clock))) < size:
                return _never_full(clock, most, size)
        for flag in effects.needs:
            if 1 not in found("flag", flag):
                return f"Give them a way to get there with the flag {quoted(flag)} set."
        for flag in effects.unless:
            if 0 not in found("flag", flag):
                return f"Give them a way to get there without the flag {quoted(flag)}."
        for item in effects.carrying:
            if 1 not in found("item", item):
                return f"Give them a way to get there with the item {quoted(item)}."
        for clock, mark in effects.at_least.items():
            if (most := max(found("clock", clock))) < mark:
                return f"The clock {quoted(clock)} gets no further than {most} by then."
        for clock, mark in effects.at_most.items():
            if (least := min(found("clock", clock))) > mark:
                return f"The clock {quoted(clock)} is never below {least} by then."
    return "Check that its conditions can hold together, and that nothing else comes first."


def _no_ending(
    key: str,
    adventure: AdventureEntry,
    written: Mapping[str, tuple[str, Effects]],
    searches: Sequence[Search],
) -> Finding:
    what = f"no party can reach any ending of the adventure {quoted(key)}"
    ways_on = [
        (scene, effects)
        for scene, script in searches[0].steps.scripts.items()
        for effects in script.stage.effects
        if any(scene in search.scenes for search in searches)
        and (_missing([effects.scene], searches) if effects.scene else effects.end)
    ]
    if first := next(iter((*ways_on, *written.values())), None):
        scene, effects = first
        if effects.scene:
            what += f", nor take this way on from the scene {quoted(scene)}"
        why, field = _why_not(scene, effects, searches), "scene" if effects.scene else "end"
        return Finding("no ending", what, why, effects, field, scene)
    return Finding("no ending", what, "Give a trigger in its last scene an `end:` text.", adventure)


def _unreached(
    stages: Mapping[str, Stage],
    written: Mapping[str, tuple[str, Effects]],
    searches: Sequence[Search],
) -> Iterator[Finding]:
    who = "no party" if searches[-1].complete else "no lone character"
    for text in _missing(list(written), searches):
        scene, effects = written[text]
        what = f"{who} can reach the ending {quoted(text)}"
        why = _why_not(scene, effects, searches)
        yield Finding("unreached ending", what, why, effects, "end", scene)
    lost = _missing(list(stages), searches)
    for key in lost:
        ways_in = (
            (s, e) for s in stages if s not in lost for e in stages[s].effects if e.scene == key
        )
        if way_in := next(ways_in, None):
            what = f"{who} can reach the scene {quoted(key)}"
            why = _why_not(*way_in, searches)
            yield Finding("unreached scene", what, why, way_in[1], "scene", key)


def _blame(step: Step, *, changed_scene: bool) -> tuple[Entry, str]:
    for cause in step.outcome.causes if changed_scene else ():
        if isinstance(cause, Effects) and cause.scene:
            return cause, "scene"
    return next(iter(step.outcome.causes), step.outcome.move.entry), ""


def _traps(searches: Sequence[Search]) -> list[Finding]:
    """Each step that takes a party from where it could finish to where it cannot."""
    found: dict[int, tuple[Finding, list[str]]] = {}  # by what is to blame, with whom it catches
    for search in searches:
        hopeless, title = search.hopeless(), f"`{search.game}`"
        for at in sorted(hopeless - {START}):
            step, scene = search.arrival(at), search.scene_of(at)
            if step.source == START or step.source not in hopeless:
                same_scene = step.source != START and search.scene_of(step.source) == scene
                entry, field = _blame(step, changed_scene=not same_scene)
                advice = "Leave them another way on, or keep them from taking that last step."
                if same_scene:
                    advice = "Only a `retake` gets them out. " + advice
                if step.source == START and not step.outcome.remarks:
                    entry, field = search.steps.scripts[scene].stage.scene, ""
                    advice = "Give a lone character of each game a way through."
                if id(entry) not in found:
                    trap = Finding("trap", "", advice, entry, field, scene, _told(search, step))
                    found[id(entry)] = trap, []
                found[id(entry)][1].append(title)
    return [_worded(trap, set(titles)) for trap, titles in found.values()][:MOST_TRAPS]


def _worded(trap: Finding, titles: set[str]) -> Finding:
    who = (
        "a party"
        if len(titles) == len(GAMES)
        else f"a lone {names.listed(sorted(titles), 'or')} character"
    )
    if not trap.steps:
        return trap._replace(what=f"{who} can reach no ending")
    where = f"{who} is stuck in the scene {quoted(trap.scene)}, with no way to any ending"
    return trap._replace(what=f"{where}, after these steps: {_in_a_row(trap.steps)}")


def _loops(searches: Sequence[Search]) -> Iterator[Finding]:
    found = {scene: (s, step) for s in reversed(searches) for scene, step in s.loops.items()}
    for scene, (search, step) in found.items():
        steps = _told(search, step)
        what = f"triggers keep setting each other off in the scene {quoted(scene)}"
        what += f", after these steps: {_in_a_row(steps)}" if steps else ""
        advice = "Play would stop them. Give one a condition that ends the loop."
        yield Finding("loop", what, advice, step.outcome.causes[-1], "", scene, steps)


def _gave_up(
    key: str, adventure: AdventureEntry, searches: Sequence[Search], most_states: int
) -> Finding:
    sizes = sum((search.sizes() for search in searches), Counter[str]())
    worst = max(adventure.scenes, key=lambda scene: sizes[scene])
    what = (
        f"the search of {quoted(key)} gave up at its limit of {most_states:,} states, "
        "so it may have missed an ending that cannot be reached or a way to get stuck"
    )
    advice = (
        f"Most were in the scene {quoted(worst)}. Split that up or let fewer flags and clocks "
        "decide its ways on, or raise `--states`."
    )
    return Finding("gave up", what, advice, adventure.scenes[worst], "", worst)
