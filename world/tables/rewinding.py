"""Putting saved records back as they were, in a world that may have moved on.

People walk about, pass things round and leave. So a change is taken out of each record as it
now stands, and whoever has left is out of reach.
"""

from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple

from world.cast import npcs
from world.kernel.action import Act, Refusal
from world.kernel.events import Tone
from world.kernel.records import Character, Npc, PlayState, Table
from world.kernel.store import Change
from world.places import atlas
from world.presence import attendance
from world.things import clutter
from world.things.records import Item
from world.turns import combatants

# Fields that are put back even if they have changed again: nothing is gained or lost by it.
_WHEREABOUTS = {"place", "came_from", "number", "scene_number", "take", "entry_sheet", "ready"}
_SCENE_STATE = ("flags", "entry_flags", "spent", "ready")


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


class Rewind(NamedTuple):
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
                case PlayState() as state if unwind := self.act.features.undone.get(type(state)):
                    if restored := unwind(before, after, now):
                        self.act.store.put(restored)
                    else:
                        self.act.store.delete(change.kind, change.id)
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
        self.act.store.put(replace(table, held=now.held, name=now.name, name_key=now.name_key))

    def _character(self, before: Character, after: Any, now: Any) -> None:
        if not self._within_reach(before.id):
            text = f"{before.name} has left, and keeps the sheet that they left with."
            self.act.tell(self.gm.id, text, Tone.BACKSTAGE)
            return
        character = _unwound(before, after, now, insist=self.restaged)
        if self.restaged:  # even if it came late to a take with the same number
            character = replace(character, take=before.take)
        if character.place != now.place or not attendance.standing(character):
            combatants.leave(self.act, now)
        self.act.store.put(character)

    def _npc(self, before: Any, after: Any, now: Any) -> None:
        if before is None:
            if now:
                npcs.remove(self.act, now, for_good=True)
            return
        npc = before if now is None else _unwound(before, after, now, insist=False)
        if now and (npc.place != now.place or not npc.standing):
            combatants.leave(self.act, now)
        self.act.store.put(npc)

    def _item(self, before: Any, after: Any, now: Any) -> None:
        if now and after and now.amount != after.amount:  # the difference is in another pile
            raise _Touched
        carried_off = now and not (now.scope == self.gm.scope or self._within_reach(now.holder))
        if carried_off or (after and now is None):
            if before is None or (
                after and after.amount > before.amount
            ):  # it could be had a second time
                raise _Touched
        elif before is None:
            self.act.store.delete(Item, now.id)
        elif before.place or self._within_reach(before.holder):
            self.act.store.put(before)
        else:  # whoever had it has left without it
            locked_up = now and now.place and now.place.room.startswith(clutter.LOCKER)
            place = now.place if locked_up else atlas.nearest(self.act, self.gm.place)
            self.act.store.put(replace(before, holder="", place=place))
