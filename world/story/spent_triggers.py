"""Which of a scene's once-only triggers have fired, in a form that outlasts edits to the scene.

`Table.spent` holds a mark for each one that has fired, and a sketch of every one that the scene
had then. Comparing the sketches with today's triggers tells an edited trigger from a new one, and
from a neighbour that only looks like it. Both are stored, so their form must not change.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from hashlib import blake2s
from typing import Any, NamedTuple

from world.content.scripting import Effects, Trigger

_FIRED, _SKETCH = "fired/", "sketch/"
_BY_POSITION = re.compile(r"trigger/(\d+)")  # as version 0.1.0 stored them
_NAMED = "id:"
_OPENING = 60  # characters of text in a sketch
_ALIKE = 0.75  # how much of two openings has to agree for them to be one text, touched up


class _Sketch(NamedTuple):
    name: str  # its id, or else a digest of all that it says and a count of its twins
    cause: str
    effects: str  # empty if it only narrates
    opening: str


def has_fired(spent: frozenset[str], triggers: tuple[Trigger, ...], position: int) -> bool:
    return _FIRED + _sketches(triggers)[position].name in up_to_date(spent, triggers)


def after_firing(
    spent: frozenset[str], triggers: tuple[Trigger, ...], position: int
) -> frozenset[str]:
    mark = _FIRED + _sketches(triggers)[position].name
    return up_to_date(spent, triggers) | {mark} | _stored_sketches(triggers)


def rearmed(spent: frozenset[str], triggers: tuple[Trigger, ...], position: int) -> frozenset[str]:
    sketch = _sketches(triggers).get(position)
    return up_to_date(spent, triggers) - {_FIRED + sketch.name} if sketch else spent


def up_to_date(spent: frozenset[str], triggers: tuple[Trigger, ...]) -> frozenset[str]:
    """`spent` in terms of these triggers, whatever the scene had when it was written."""
    stored = {each for each in spent if each.startswith(_SKETCH)}
    positions = {each: int(found[1]) for each in spent if (found := _BY_POSITION.fullmatch(each))}
    if not positions and (not stored or stored == _stored_sketches(triggers)):
        return spent
    now = _sketches(triggers)
    before = [_Sketch(*json.loads(each.removeprefix(_SKETCH))) for each in stored]
    renamed = {_FIRED + old: _FIRED + new for old, new in _edits(before, now.values()).items()}
    renamed |= {each: _FIRED + now[at].name for each, at in positions.items() if at in now}
    # The mark of a deleted trigger stays, in case it is put back.
    kept = {renamed.get(each, each) for each in spent - stored}.difference(positions)
    return _stored_sketches(triggers) | kept


def _edits(before: Iterable[_Sketch], now: Iterable[_Sketch]) -> dict[str, str]:
    """The new name of each trigger that was edited. The likest pairs are settled first."""
    old, new = ({each.name: each for each in side} for side in (before, now))
    pairs = [
        (likeness, gone, come)
        for gone in old.keys() - new.keys()
        for come in new.keys() - old.keys()
        if (likeness := _likeness(old[gone], new[come]))
    ]
    edits: dict[str, str] = {}
    for _, gone, come in sorted(pairs, reverse=True):
        if gone not in edits and come not in edits.values():
            edits[gone] = come
    return edits


def _likeness(old: _Sketch, new: _Sketch) -> float:
    """Zero unless two of cause, effects and text agree, and they share more than a cause."""
    if old.name.startswith(_NAMED) and new.name.startswith(_NAMED):
        return 0
    cause, effects = old.cause == new.cause, old.effects == new.effects
    if not (cause or effects):
        return 0
    text = SequenceMatcher(None, old.opening, new.opening).ratio()
    alike = text >= _ALIKE
    if cause + effects + alike >= 2 and ((effects and old.effects) or (alike and old.opening)):
        return cause + effects + text
    return 0


@lru_cache(maxsize=256)
def _sketches(triggers: tuple[Trigger, ...]) -> dict[int, _Sketch]:
    """Of those that fire once, by position."""
    sketches, twins = {}, Counter[str]()
    for position, trigger in enumerate(triggers):
        if not trigger.once:
            continue
        # Without defaults, so that a key added to the schema changes no digest.
        said = trigger.model_dump(mode="json", exclude_defaults=True)
        name = _NAMED + trigger.id if trigger.id else _digest(said)
        twins[name] += 1
        cause = {key: said[key] for key in said.keys() - Effects.fields().keys() - {"id"}}
        effects = {key: said[key] for key in said.keys() & Effects.fields().keys()}
        text = "".join(effects.pop("narrate", ""))
        if "end" in effects:
            text, effects["end"] = text + "".join(effects["end"]), True
        sketches[position] = _Sketch(
            name if trigger.id else f"{name}.{twins[name]}",
            _digest(cause),
            _digest(effects) if effects else "",
            text[:_OPENING],
        )
    return sketches


@lru_cache(maxsize=256)
def _stored_sketches(triggers: tuple[Trigger, ...]) -> frozenset[str]:
    sketches = _sketches(triggers).values()
    return frozenset(_SKETCH + json.dumps(each, ensure_ascii=False) for each in sketches)


def _digest(fields: dict[str, Any]) -> str:
    return blake2s(json.dumps(fields, sort_keys=True).encode(), digest_size=5).hexdigest()
