"""The timers behind a scene's `when: time` triggers. Those with the same times share one."""

from dataclasses import replace

from world.content.scripting import Trigger
from world.kernel import timers
from world.kernel.action import Act, Happening, View
from world.kernel.records import Place, Table
from world.kernel.timers import Timer
from world.places import atlas
from world.presence import attendance
from world.story import intervals
from world.story.deadlines import STORY_TIMER

# With nobody typing, a timer falls silent after this many rings or this long, whichever is first.
UNHEEDED_RINGS = 30
UNHEEDED_SECONDS = 900
DOZE_SECONDS = 30  # the least for which it then waits, before looking again

_RANG = "rang/"


def key_of(trigger: Trigger) -> str:
    return f"{trigger.after or 0:g}+{trigger.every or 0:g}"


def _written(view: View, table: Table) -> dict[str, Trigger]:
    scene = atlas.scene(view, table)
    return {key_of(t): t for t in (scene.triggers if scene else ()) if t.when == "time"}


def wind(act: Act, table: Table) -> None:
    """Start those that are neither running nor over."""
    for key, trigger in _written(act, table).items():
        if _RANG + key not in table.spent:
            seconds = trigger.after or trigger.every or 0
            timers.ensure(act, STORY_TIMER, f"{table.id}/{key}", Place(table.id, ""), seconds)


def ring(act: Act, timer: Timer) -> None:
    table, key = act.store.need(Table, timer.scope), timer.subject.partition("/")[2]
    if (trigger := _written(act, table).get(key)) is None:
        return
    period = trigger.every or trigger.after or 0
    party = attendance.party(act, table)
    lately = min(UNHEEDED_RINGS * period, UNHEEDED_SECONDS + period)
    heeded = (*party, *filter(None, [attendance.in_the_chair(act, table)]))
    played = party and any(attendance.attentive(act, each.id, lately) for each in heeded)
    if not played or intervals.is_on(act, table):
        timers.start(act, STORY_TIMER, timer.subject, timer.place, max(period, DOZE_SECONDS))
        return
    if trigger.every:
        timers.start(act, STORY_TIMER, timer.subject, timer.place, trigger.every)
    else:
        act.store.put(replace(table, spent=table.spent | {_RANG + key}))
    act.happenings.append(Happening("time", party[0].place, party[0].id, detail=key))
