"""Taking back rolls and GM commands, from the same change sets that are saved.

The world may have moved on since: people walk about, pass things round, leave and arrive. So a
change is taken out of each record as it now stands, and whoever has left is out of reach.
"""

from dataclasses import fields, is_dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

from world import atlas, company, movement, npcs, repair, timers
from world.act import Act, Refusal, Undoable
from world.events import Tone
from world.fights import roster
from world.live import Fight, Floor, Presence, Timer
from world.records import PUBLIC, Character, Item, Npc, Place, Table
from world.store import Change, net_changes
from world.tables import scenes
from world.timers import Kind

DEPTH = 20
CALL = "the call for a test"

# Fields that are put back even if they have changed again: nothing is gained or lost by it.
_WHEREABOUTS = {"place", "came_from", "number", "scene_number", "take", "entry_sheet", "ready"}
_SCENE_STATE = ("flags", "entry_flags", "spent", "ready")
_FIGHT_CLOCKS = (Kind.WINDOW, Kind.TURN, Kind.PUPPET_TURN)  # a fight starts these for itself


def _key(place: Place) -> str:
    return place.id if place.scope == PUBLIC else place.scope


def remember(act: Act, log: list[Change]) -> None:
    """File away each undoable part of a finished action, where there is a GM to undo it."""
    history = act.setting.history
    ends = [later.at for _, later in pairwise(act.marks)] + [len(log)]
    for mark, end in zip(act.marks, ends, strict=True):
        key, table, part = _key(mark.place), act.table(mark.place), log[mark.at : end]
        if not ((table and table.gm) or _staff_here(act, mark.place)):
            history.pop(key, None)
            continue
        stack = history.setdefault(key, [])
        if not mark.label and stack and _awaits_its_effect(stack[-1], mark.place):
            stack[-1].log.extend(part)
        else:
            stack.append(Undoable(mark.label or "the effect of that roll", part))
            del stack[:-DEPTH]


def _staff_here(act: Act, place: Place) -> bool:
    staff = (id for role in company.STAFF for id in act.store.ids(Presence, "staff", role))
    return any(_key(act.character(id).place) == _key(place) for id in staff)


def _awaits_its_effect(entry: Undoable, place: Place) -> bool:
    """Whether it is a roll that stopped to ask about soaking, or for a consequence."""
    for change in net_changes(entry.log):
        if isinstance(floor := change.after, Floor) and floor.place == place and floor.window:
            return floor.window.rolled and not _same_rolls(change)
    return False


def _same_rolls(change: Change) -> bool:
    before, after = (
        (each.window, each.queue) if isinstance(each, Floor) else (None, ())
        for each in (change.before, change.after)
    )
    return before == after


def pending(act: Act, place: Place) -> list[Undoable]:
    """What can be taken back, oldest first. A call is not, once it has been rolled."""
    floors = (
        f for f in act.store.find(Floor, "scope", place.scope) if _key(f.place) == _key(place)
    )
    calling = any(
        intent.called_by
        for floor in floors
        for intent in (*floor.queue, *([floor.window.intent] if floor.window else ()))
    )
    history = act.setting.history.get(_key(place), [])
    return [entry for entry in history if calling or entry.label != CALL]


def undo(act: Act, gm: Character) -> None:
    stack = pending(act, gm.place)
    if not stack:
        raise Refusal("There is nothing to undo here.")
    label, log = stack.pop()
    was_in = {each.id: each.place for each in company.characters_at(act, gm.scope)}
    text = f"The GM takes back {label}."
    if gm.scope == PUBLIC:
        act.show(gm.place, text, Tone.GOOD)
    else:
        act.show_table(gm.scope, text, Tone.GOOD)

    changes = net_changes(log)
    rewind = _Rewind(act, gm, label, restaged=any(map(_changes_scene, changes)))
    if rewind.restaged:
        scenes.strike(act, act.store.need(Table, gm.scope))
    for change in sorted(changes, key=lambda each: each.kind is not Table):
        rewind.record(change)
    if table := act.table(gm.place):
        _gather_strays(act, table)
    for change in changes:
        _restore_play(act, change)

    for id, place in was_in.items():
        if rewind.restaged or act.character(id).place != place:
            movement.look_round(act, act.character(id))
    for fight in act.store.find(Fight, "scope", gm.scope):
        if _key(fight.place) == _key(gm.place):
            _recast(act, fight)
    act.setting.history[_key(gm.place)] = stack


def _changes_scene(change: Change) -> bool:
    before, after = change.before, change.after
    if isinstance(before, Table) and isinstance(after, Table):
        return (before.scene_number, before.take) != (after.scene_number, after.take)
    return False


class _Touched(Exception):
    pass


def _unwound(before: Any, after: Any, now: Any, *, insist: bool) -> Any:
    """`now` without the difference between `before` and `after`."""
    if before in (after, now):
        return now
    if now == after:
        return before
    if isinstance(now, frozenset):
        return now - (after - before) | (before - after)
    if type(before) is type(after) is type(now) and is_dataclass(type(now)):
        values = {
            name: _unwound(
                *(getattr(each, name) for each in (before, after, now)),
                insist=insist or name in _WHEREABOUTS,
            )
            for name in (field.name for field in fields(before))
        }
        return replace(now, **values)
    if insist:
        return before
    raise _Touched


class _Rewind(NamedTuple):
    """Puts saved records back."""

    act: Act
    gm: Character
    label: str
    restaged: bool  # a change of scene is taken back whatever has happened in the new one

    def record(self, change: Change) -> None:
        before, after = change.before, change.after
        now = self.act.store.get(change.kind, change.id)
        try:
            match before or after:
                case Table():
                    self._table(before, after, now)
                case Character() as character:
                    self._character(character, after, now)
                case Npc():
                    self._npc(before, after, now)
                case Item():
                    self._item(before, after, now)
        except _Touched:
            name = getattr(before or after, "name", "something")
            raise Refusal(
                f"Too late to undo {self.label}: {name} has changed since. Try `adjust`."
            ) from None

    def _within_reach(self, character: str) -> bool:
        found = self.act.store.get(Character, character)
        return found is not None and found.scope == self.gm.scope

    def _table(self, before: Any, after: Any, now: Any) -> None:
        table = _unwound(before, after, now, insist=self.restaged)
        if self.restaged:
            table = replace(table, **{name: getattr(before, name) for name in _SCENE_STATE})
        self.act.store.put(table)

    def _character(self, before: Character, after: Any, now: Any) -> None:
        if not self._within_reach(before.id):
            text = f"{before.name} has left, and stays as they are."
            self.act.tell(self.gm.id, text, Tone.BACKSTAGE)
            return
        character = _unwound(before, after, now, insist=self.restaged)
        if character.place != now.place or not company.standing(character):
            roster.leave(self.act, now)
        self.act.store.put(character)

    def _npc(self, before: Any, after: Any, now: Any) -> None:
        if before is None:
            if now:
                npcs.remove(self.act, now, for_good=True)
            return
        npc = before if now is None else _unwound(before, after, now, insist=False)
        if now and (npc.place != now.place or not npc.standing):
            roster.leave(self.act, now)
        self.act.store.put(npc)

    def _item(self, before: Any, after: Any, now: Any) -> None:
        carried_off = now and not (now.scope == self.gm.scope or self._within_reach(now.holder))
        if carried_off or (after and now is None):
            if before is None:  # it could be had a second time
                raise _Touched
        elif before is None:
            self.act.store.delete(Item, now.id)
        elif before.place or self._within_reach(before.holder):
            self.act.store.put(before)
        elif now is None or now.scope == "" or now.place != atlas.nearest(self.act, now.place):
            place = atlas.nearest(self.act, self.gm.place)
            self.act.store.put(replace(before, holder="", place=place))


def _gather_strays(act: Act, table: Table) -> None:
    """See to whoever and whatever came after the thing that has been taken back."""
    for character in company.characters_at(act, table.id):
        scenes.catch_up(act, character, table)
    strays = (
        each for kind in (Item, Character) for each in act.store.find(kind, "scope", table.id)
    )
    repair.records(act, strays)
    scenes.watch_for_gm(act, table.id)


def _restore_play(act: Act, change: Change) -> None:
    before = change.before
    match before or change.after:
        case Timer() if before is None:
            act.store.delete(Timer, change.id)
        case Timer() as timer if timer.kind not in _FIGHT_CLOCKS:
            timers.ensure(act, Kind(timer.kind), timer.subject, timer.place, timer.seconds)
        case Floor(place=place):
            if not _same_rolls(change):
                _call_off_rolls(act, place)
            was = before if isinstance(before, Floor) else Floor(id=place.id, place=place)
            floor = roster.floor_at(act, place)
            roster.put_floor(act, replace(floor, nudges=was.nudges, defend_with=was.defend_with))
        case Fight(place=place):
            _call_off_rolls(act, place)
            act.store.delete(Fight, change.id)
            if isinstance(before, Fight):
                act.store.put(replace(before, halted=True, prompted=False))


def _call_off_rolls(act: Act, place: Place) -> None:
    floor = roster.floor_at(act, place)
    roster.clear_rolls(act, place)
    roster.put_floor(act, replace(floor, window=None, queue=()))


def _recast(act: Act, fight: Fight) -> None:
    """Leave in a fight only those who are still there to fight it."""
    for character in company.characters_in(act, fight.place):
        if character.watching:
            roster.leave(act, character)
    roster.drop_absentees(act, act.store.need(Fight, fight.id))
    if fight.halted:
        act.show(fight.place, "The fight picks up at the next action, or a `pass`.", Tone.HINT)
