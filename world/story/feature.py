"""What stories add: narration, flags, clocks, decks, choices and ways on, and the triggers."""

from collections.abc import Iterable
from dataclasses import replace

from world.cast import cases
from world.content.entries import Amounts
from world.content.scripting import Choice, Trigger
from world.kernel.action import Act, Happening, View
from world.kernel.engine import RUNAWAY
from world.kernel.events import Narration
from world.kernel.features import Beat, Cause, Condition, Effect, Feature, Occasion, put_back
from world.kernel.records import PUBLIC, Character, Place, Table
from world.places import atlas, drawing
from world.places.records import Drawn, Luck, Pinned
from world.story import choices, clocks, decks, point, scenes, script, timing, triggers
from world.story.deadlines import CHOICE_TIMER, STORY_TIMER, WAY_ON_TIMER
from world.story.records import Clocks, OpenChoice, Retakes, Unattended
from world.words import names


def _narrate(act: Act, text: str, occasion: Occasion) -> None:
    when, place, _, npc, *_ = occasion.happening
    if not text:
        return
    told = Narration(names.fill(act, drawing.text(act, place.scope, text), occasion.character, npc))
    if place.scope != PUBLIC and when in (*triggers.TABLE_WIDE, "choice"):
        act.show_table(place.scope, told)
    else:
        act.show(place, told)


def _keeps_flags(view: View, table: Table) -> bool:
    """A member's props outlast their story, and must not mark anyone for the public world."""
    return bool(table.adventure or atlas.origin(view, table.id))


def _flags(view: View, place: Place, actor: str) -> frozenset[str]:
    table, character = view.table(place), view.store.get(Character, actor)
    if table and _keeps_flags(view, table):
        return table.flags
    return character.flags if character else frozenset()


def _change_flags(act: Act, occasion: Occasion, flags: Iterable[str], *, on: bool) -> None:
    place, actor = occasion.happening.place, occasion.character.id if occasion.character else ""
    before = _flags(act, place, actor)
    after = before.union(flags) if on else before.difference(flags)
    table, character = act.table(place), act.store.get(Character, actor)
    for_the_table = table and _keeps_flags(act, table)
    if character and on and occasion.happening.when == "defeat" and not for_the_table:
        cases.share(act, character, flags)
    if after == before:
        return
    if table and for_the_table:
        act.store.put(replace(table, flags=after))
    elif character:
        cases.announce(act, act.store.put(replace(character, flags=after)), after - before)
    act.happenings += [
        Happening("flag", place, actor, detail=f) for f in flags if f not in before and on
    ]


def _tick(act: Act, amounts: Amounts, occasion: Occasion) -> None:
    for key, amount in amounts.items():
        clocks.tick(act, occasion.happening.place, key, amount, _caused(occasion).actor)


def _caused(occasion: Occasion) -> Happening:
    """By a character, if there is any."""
    character = occasion.character
    return occasion.happening._replace(actor=character.id if character else "", effects=None)


def _draw(act: Act, keys: tuple[str, ...], occasion: Occasion) -> None:
    for key in keys:
        decks.draw(act, key, _caused(occasion))


def _ask(act: Act, choice: Choice, occasion: Occasion) -> None:
    if occasion.character or occasion.happening.place.scope != PUBLIC:
        choices.put(act, choice, _caused(occasion))


def _go_on(act: Act, _: str, occasion: Occasion) -> None:
    if table := act.table(occasion.happening.place):
        scenes.offer(act, table, script.way_of(occasion.effects))


def _end(act: Act, text: str, occasion: Occasion) -> None:
    if not occasion.effects.scene:
        _go_on(act, text, occasion)


def _all_set(view: View, flags: tuple[str, ...], happening: Happening) -> bool:
    return _flags(view, happening.place, happening.actor).issuperset(flags)


def _none_set(view: View, flags: tuple[str, ...], happening: Happening) -> bool:
    return _flags(view, happening.place, happening.actor).isdisjoint(flags)


def _all_reached(view: View, marks: Amounts, happening: Happening) -> bool:
    return all(clocks.filled(view, happening.place, key) >= mark for key, mark in marks.items())


def _none_passed(view: View, marks: Amounts, happening: Happening) -> bool:
    return all(clocks.filled(view, happening.place, key) <= mark for key, mark in marks.items())


def _is_the_detail(view: View, name: str, happening: Happening) -> bool:
    return happening.detail == name


def _is_its_time(act: Act, trigger: Trigger, happening: Happening, own: bool) -> bool:
    return happening.detail == timing.key_of(trigger)


FEATURE = Feature(
    records=(point.MissedPoint, Pinned, Luck, Drawn, Clocks, OpenChoice, Retakes, Unattended),
    undone={
        **dict.fromkeys((point.MissedPoint, Pinned, Luck, Drawn, Retakes), put_back),
        Clocks: clocks.unwound,
        OpenChoice: choices.reopened,
    },
    timers={
        WAY_ON_TIMER: lambda act, timer: scenes.check_on_gm(act, timer.subject),
        STORY_TIMER: timing.ring,
        CHOICE_TIMER: lambda act, timer: choices.time_is_up(act, timer.subject),
    },
    effects=(
        Effect("narrate", Beat.TELL, _narrate),
        Effect(
            "unflag", Beat.REMEMBER, lambda act, flags, at: _change_flags(act, at, flags, on=False)
        ),
        Effect(
            "flag", Beat.REMEMBER, lambda act, flags, at: _change_flags(act, at, flags, on=True)
        ),
        Effect("tick", Beat.REMEMBER, _tick),
        Effect("draw", Beat.REMEMBER, _draw),
        Effect("choice", Beat.GO_ON, _ask),
        Effect("scene", Beat.GO_ON, _go_on),
        Effect("end", Beat.GO_ON, _end),
    ),
    conditions=(
        Condition("needs", _all_set),
        Condition("unless", _none_set),
        Condition("at_least", _all_reached),
        Condition("at_most", _none_passed),
    ),
    narrowings=(
        Condition("clock", _is_the_detail),
        Condition("detail", _is_the_detail),
        Condition("on_item", lambda view, key, happening: happening.on_item == key),
    ),
    causes=(
        Cause("start", party_wide=True),
        Cause("flag", ("room",), lambda act, trigger, set_, own: set_.detail in trigger.needs),
        Cause("out", party_wide=True),
        Cause("point", party_wide=True),
        Cause("time", ("room", "after", "every"), _is_its_time, party_wide=True),
        Cause("full", ("room", "clock"), party_wide=True),
        Cause("use", ("room", "item", "npc", "detail", "on_item")),
    ),
    reactions={
        "": triggers.fire,
        "point": point.defeated,
        "down": triggers.somebody_fell,
        "next choice": lambda act, happening: choices.put_the_next(act, happening.detail),
        RUNAWAY: triggers.report_loop,
    },
)
