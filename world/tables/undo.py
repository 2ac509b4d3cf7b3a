"""Taking back rolls and GM commands, from the same change sets that are saved."""

from dataclasses import fields, is_dataclass, replace
from itertools import pairwise
from typing import Any

from world import company, movement, timers
from world.act import Act, Refusal, Undoable
from world.events import Tone
from world.fights import roster
from world.live import Fight, Floor, Presence, Timer
from world.records import PUBLIC, Character, Item, Npc, Place, Table
from world.store import Change, net_changes

DEPTH = 20


def _key(place: Place) -> str:
    return place.id if place.scope == PUBLIC else place.scope


def remember(act: Act, log: list[Change]) -> None:
    """File away each undoable part of a finished action, where there is a GM to undo it."""
    history = act.setting.history
    ends = [later.at for _, later in pairwise(act.marks)] + [len(log)]
    for mark, end in zip(act.marks, ends, strict=True):
        key, table = _key(mark.place), act.table(mark.place)
        if not ((table and table.gm) or _staff_here(act, mark.place)):
            history.pop(key, None)
            continue
        stack = history.setdefault(key, [])
        if mark.label and mark.at < end:
            stack.append(Undoable(mark.label, log[mark.at : end]))
            del stack[:-DEPTH]
        elif stack and not mark.label:
            stack[-1].log.extend(log[mark.at : end])


def _staff_here(act: Act, place: Place) -> bool:
    staff = (id for role in company.STAFF for id in act.store.ids(Presence, "staff", role))
    return any(_key(act.character(id).place) == _key(place) for id in staff)


class _Touched(Exception):
    pass


def _unwound(before: Any, after: Any, now: Any) -> Any:
    """`now` without the difference between `before` and `after`."""
    if before == after:
        return now
    if now == after:
        return before
    if not (type(before) is type(after) is type(now) and is_dataclass(type(now))):
        raise _Touched
    values = {
        field.name: _unwound(*(getattr(each, field.name) for each in (before, after, now)))
        for field in fields(before)
    }
    return replace(now, **values)


def undo(act: Act, gm: Character) -> None:
    stack = act.setting.history.get(_key(gm.place))
    if not stack:
        raise Refusal("There is nothing to undo here.")
    label, log = stack[-1]
    changes = net_changes(log)
    was_in = {
        each.id: each.place
        for each in company.characters_at(act, gm.scope)
        if _key(each.place) == _key(gm.place)
    }
    for change in changes:
        if change.kind.saved:
            _unwind(act, gm, change, label)
    _restore_play(act, gm, changes)
    text = f"The GM takes back {label}."
    if gm.scope == PUBLIC:
        act.show(gm.place, text, Tone.GOOD)
    else:
        act.show_table(gm.scope, text, Tone.GOOD)
    for id, place in was_in.items():
        if act.character(id).place != place:
            movement.look_round(act, act.character(id))
    if (fight := roster.fight_at(act, act.character(gm.id).place)) and fight.halted:
        act.show(fight.place, "The fight picks up at the next action, or a `pass`.", Tone.HINT)
    stack.pop()


def _unwind(act: Act, gm: Character, change: Change, label: str) -> None:
    now = act.store.get(change.kind, change.id)
    try:
        record = _unwound(change.before, change.after, now)
        if isinstance(now, Character) and now.scope != gm.scope:
            raise _Touched
        if isinstance(record, Item) and record.holder:
            holder = act.store.get(Character, record.holder)
            if holder is None or holder.scope != gm.scope:
                raise _Touched
    except _Touched:
        name = getattr(now or change.after or change.before, "name", "something")
        raise Refusal(
            f"Too late to undo {label}: {name} has changed since. Try `adjust`."
        ) from None
    if isinstance(now, Character | Npc) and (record is None or record.place != now.place):
        roster.leave(act, now)
    if isinstance(now, Table) and record and record.paused != now.paused:
        timers.set_paused(act, now.id, record.paused)
    if record:
        act.store.put(record)
    else:
        act.store.delete(change.kind, change.id)
        for presence in act.store.find(Presence, "puppet", change.id):
            act.store.put(replace(presence, puppet=""))


def _restore_play(act: Act, gm: Character, changes: list[Change]) -> None:
    """Put fights back as they were, halted, with whoever is still there to fight them."""
    for change in changes:
        record = change.before or change.after
        if isinstance(record, Timer) and change.before is None:
            act.store.delete(Timer, change.id)
        elif isinstance(record, Floor):
            roster.clear_rolls(act, record.place)
            if isinstance(change.before, Floor):
                roster.put_floor(act, replace(change.before, window=None, queue=()))
        elif isinstance(record, Fight):
            floor = roster.floor_at(act, record.place)
            roster.clear_rolls(act, record.place)
            roster.put_floor(act, replace(floor, window=None, queue=()))
            act.store.delete(Fight, change.id)
            if isinstance(change.before, Fight):
                act.store.put(replace(change.before, halted=True, prompted=False))
    for fight in act.store.find(Fight, "scope", gm.scope):
        if _key(fight.place) == _key(gm.place):
            roster.drop_absentees(act, fight)
