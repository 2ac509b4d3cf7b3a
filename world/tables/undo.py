"""Taking back rolls and GM commands, from the same change sets that are saved."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from world.exploring import movement
from world.fights import calls
from world.fights.deadlines import CALL_TIMER
from world.kernel import timers
from world.kernel.action import Act, Refusal, View
from world.kernel.events import Tone
from world.kernel.news import Rewound
from world.kernel.records import PUBLIC, Character, Npc, Place, Presence, Table
from world.kernel.store import Change, Record, net_changes
from world.kernel.timers import Timer
from world.presence import attendance
from world.story import belongings, catching_up, choices, clocks, left_behind, repair, scenes
from world.story.deadlines import CHOICE_TIMER
from world.story.records import OpenChoice
from world.tables.records import UndoStep
from world.tables.rewinding import Rewind
from world.things import clutter
from world.things.records import Item
from world.turns import combatants, trays
from world.turns.deadlines import PUPPET_TURN_TIMER, TURN_TIMER, WINDOW_TIMER
from world.turns.records import DiceTray, Fight

DEPTH = 20
UNDONE: tuple[type[Record], ...] = (Table, Character, Npc, Item, Fight, DiceTray, Timer)
CALL = "the call for a test"

_FIGHT_CLOCKS = (
    WINDOW_TIMER,
    TURN_TIMER,
    PUPPET_TURN_TIMER,
    CALL_TIMER,
    CHOICE_TIMER,
)  # play starts these itself


def _key(place: Place) -> str:
    return place.id if place.scope == PUBLIC else place.scope


def _stack(view: View, place: Place) -> list[UndoStep]:
    return view.store.find(UndoStep, "stack", _key(place))


def _drop(act: Act, steps: Iterable[UndoStep]) -> None:
    for step in steps:
        act.store.delete(UndoStep, step.id)


def forget(act: Act, place: Place) -> None:
    _drop(act, _stack(act, place))


def forget_everything(act: Act) -> None:
    _drop(act, list(act.store.all(UndoStep)))


def remember(act: Act, log: list[Change]) -> None:
    """File away each undoable part of a finished action, where there is a GM to undo it."""
    ends = [later.at for later in act.marks[1:]] + [len(log)]
    for mark, end in zip(act.marks, ends, strict=True):
        table, stack = act.table(mark.place), _stack(act, mark.place)
        if not ((table and table.gm) or _staff_here(act, mark.place)):
            _drop(act, stack)
            continue
        part = [_timeless(act, each) for each in log[mark.at : end] if _is_undone(act, each)]
        if not mark.label and stack and _awaits_its_effect(stack[-1], mark.place):
            whole = tuple(net_changes([*stack[-1].log, *part]))
            act.store.put(replace(stack[-1], log=whole, tags=(*stack[-1].tags, mark.tag)))
            continue
        number = int(stack[-1].id.rpartition("/")[2]) + 1 if stack else 0
        step = UndoStep(
            id=f"{_key(mark.place)}/{number:09}",
            scope=mark.place.scope,
            stack=_key(mark.place),
            label=mark.label or "the effect of that roll",
            log=tuple(net_changes(part)),
            secret=mark.secret,
            tags=(mark.tag,),
        )
        _drop(act, stack[: 1 - DEPTH])
        act.store.put(step)


def catch_up_late(act: Act, character: Character, table: Table) -> None:
    """As part of the steps that they were away for, so that taking those back reaches them too."""
    scene, take = character.scene_number, character.take
    onward = [
        (step, was.take, now.scene_number)
        for step in _stack(act, character.place)
        for _, _, was, now in filter(_changes_scene, step.log)
        if isinstance(was, Table) and isinstance(now, Table) and was.scene_number == scene
    ]
    with _as_part_of(act, [step for step, cut, to in onward if (to, cut) == (scene, take)]):
        character = catching_up.lose_cut_take(act, character, table)
    with _as_part_of(act, [step for step, _, to in onward if to != scene]):
        catching_up.catch_up(act, character, table)


@contextmanager
def _as_part_of(act: Act, steps: list[UndoStep]) -> Iterator[None]:
    began = len(act.store.log)
    yield
    part = [_timeless(act, each) for each in act.store.log[began:] if _is_undone(act, each)]
    for step in steps if part else ():
        left = {(each.kind, each.id): each.after for each in step.log}
        # Joining two changes would hide whatever came between them, such as a pile's growing.
        sequels = (c for c in net_changes(part) if left.get((c.kind, c.id), c.before) == c.before)
        act.store.put(replace(step, log=tuple(net_changes([*step.log, *sequels]))))


def _is_undone(view: View, change: Change) -> bool:
    return change.kind in UNDONE or change.kind in view.features.undone


def _timeless(view: View, change: Change) -> Change:
    """A deadline that is put back has what it had left at the time."""
    if isinstance(change.before, Timer):
        return change._replace(before=timers.stopped(change.before, view.now))
    return change


def _staff_here(view: View, place: Place) -> bool:
    staff = [id for role in attendance.STAFF for id in view.store.ids(Presence, "staff", role)]
    return bool(staff) and any(_key(view.character(id).place) == _key(place) for id in staff)


def _awaits_its_effect(entry: UndoStep, place: Place) -> bool:
    """Whether it is a roll that stopped to ask about soaking, or for a consequence."""
    for change in entry.log:
        if isinstance(tray := change.after, DiceTray) and tray.place == place and tray.window:
            return tray.window.rolled and not _same_rolls(change)
    return False


def _same_rolls(change: Change) -> bool:
    before, after = (
        (each.window, each.queue, each.beside) if isinstance(each, DiceTray) else (None, (), ())
        for each in (change.before, change.after)
    )
    return before == after


def calls_in(entry: UndoStep) -> set[int]:
    """The ids of the tests that it called for."""

    def ids(tray: Record | None) -> set[int]:
        return {each.call for each in calls.unrolled(tray)} if isinstance(tray, DiceTray) else set()

    return {id for change in entry.log for id in ids(change.after) - ids(change.before)}


def _open_calls(view: View, scope: str, entry: UndoStep) -> Iterator[tuple[Place, int]]:
    made = calls_in(entry)
    for tray in view.store.find(DiceTray, "scope", scope):
        yield from ((tray.place, each.call) for each in calls.unrolled(tray) if each.call in made)


def pending(view: View, place: Place) -> list[UndoStep]:
    """What can be taken back, oldest first. A call cannot, once it has been rolled."""
    history = _stack(view, place)
    return [e for e in history if e.label != CALL or any(_open_calls(view, place.scope, e))]


def undo(act: Act, gm: Character) -> None:
    stack = pending(act, gm.place)
    if not stack:
        raise Refusal("There is nothing to undo here.")
    entry = stack[-1]
    table = act.table(gm.place)
    text = f"{gm.name if table and not table.gm else 'The GM'} takes back {entry.label}."
    if entry.secret:
        act.tell(gm.id, f"You take back {entry.label}, and nobody else is told.", Tone.BACKSTAGE)
    elif gm.scope == PUBLIC:
        act.show(gm.place, text, Tone.GOOD)
    else:
        act.show_table(gm.scope, text, Tone.GOOD)
    if entry.label == CALL:
        for place, id in list(_open_calls(act, gm.scope, entry)):
            calls.withdraw(act, place, id)
    else:
        _take_back(act, gm, entry)
    _drop(act, (step for step in _stack(act, gm.place) if step.id >= entry.id))
    if gm.scope != PUBLIC:
        act.news.append(Rewound(gm.scope, entry.tags))


def _take_back(act: Act, gm: Character, entry: UndoStep) -> None:
    was_in = {each.id: each.place for each in attendance.characters_at(act, gm.scope)}
    changes, table = list(entry.log), act.table(gm.place)
    dials = clocks.at(act, table).values()
    restaged = any(map(_changes_scene, changes))
    if restaged:
        scenes.strike(act, act.store.need(Table, gm.scope))
    rewind, began = Rewind(act, gm, entry.label, restaged), len(act.store.log)
    for change in sorted(changes, key=lambda each: each.kind is not Table):
        rewind.record(change)
    if table := act.table(gm.place):
        _gather_strays(act, table)
    clutter.check_put_back(act, entry.label, changes, net_changes(act.store.log[began:]))
    if table and restaged:  # what has gone back into a locker may be for someone who is here
        for character in attendance.characters_at(act, table.id):
            belongings.take_back(act, character, table)
    for change in changes:
        _restore_play(act, change)
    present = map(act.character, was_in)
    movement.all_look_round(act, [c for c in present if restaged or c.place != was_in[c.id]])
    for fight in act.store.find(Fight, "scope", gm.scope):
        if _key(fight.place) == _key(gm.place):
            _recast(act, fight)
    if table := act.table(gm.place):
        clocks.announce(act, table, but=dials)
        if any(change.kind is OpenChoice for change in changes):
            choices.put_the_next(act, table.id)


def _changes_scene(change: Change) -> bool:
    before, after = change.before, change.after
    if isinstance(before, Table) and isinstance(after, Table):
        return (before.scene_number, before.take) != (after.scene_number, after.take)
    return False


def _gather_strays(act: Act, table: Table) -> None:
    """See to whoever and whatever came after the thing that has been taken back."""
    for character in attendance.characters_at(act, table.id):
        catching_up.catch_up(act, character, table)
    for character in act.store.find(Character, "scope", table.id):
        if not act.store.get(Presence, character.id):
            left_behind.leave_for_party(act, character, table)
    kinds = (Npc, Item, Character)
    repair.records(act, [table, *(r for k in kinds for r in act.store.find(k, "scope", table.id))])
    scenes.watch_for_gm(act, table.id)


def _restore_play(act: Act, change: Change) -> None:
    before = change.before
    match before or change.after:
        case Timer() if before is None:
            act.store.delete(Timer, change.id)
        case Timer() as timer if timer.kind not in _FIGHT_CLOCKS:
            timers.ensure(act, timer.kind, timer.subject, timer.place, timer.seconds)
        case DiceTray(place=place):
            if not _same_rolls(change):
                _call_off_rolls(act, place)
            was = before if isinstance(before, DiceTray) else DiceTray(id=place.id, place=place)
            tray = trays.at(act, place)
            tray = replace(tray, nudges=was.nudges, edges=was.edges)
            trays.put(act, replace(tray, defend_with=was.defend_with))
        case Fight(place=place) if not _only_reinforced(change):
            _call_off_rolls(act, place)
            act.store.delete(Fight, change.id)
            if isinstance(before, Fight):
                act.store.put(replace(before, halted=True, prompted=False))


def _only_reinforced(change: Change) -> bool:
    """A fight that was only joined need not stop: the newcomers leave it as they are removed."""
    before, after = change.before, change.after
    if not (isinstance(before, Fight) and isinstance(after, Fight)):
        return False
    stayed = {id: each for id, each in after.fighters.items() if id in before.fighters}
    return len(stayed) < len(after.fighters) and replace(after, fighters=stayed) == before


def _call_off_rolls(act: Act, place: Place) -> None:
    tray = trays.at(act, place)
    trays.clear(act, place)
    trays.put(act, replace(tray, window=None, beside=(), queue=()))


def _recast(act: Act, fight: Fight) -> None:
    """Leave in a fight only those who are still there to fight it."""
    for character in attendance.characters_in(act, fight.place):
        if character.watching:
            combatants.leave(act, character)
    combatants.drop_absentees(act, act.store.need(Fight, fight.id))
    if fight.halted:
        act.show(fight.place, "The fight picks up at the next action, or a `pass`.", Tone.HINT)
