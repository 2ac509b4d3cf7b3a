"""A table coming back from the disk: as it was, and waiting for those who were playing."""

from collections.abc import Sequence
from dataclasses import replace

from world.fights import calls
from world.kernel import timers
from world.kernel.action import Act, Refusal
from world.kernel.events import Tone
from world.kernel.records import PUBLIC, Character, Presence, Table
from world.kernel.store import Record
from world.kernel.timers import Timer
from world.presence import attendance
from world.story import intervals, repair
from world.story.records import OpenChoice
from world.tables import absences, characters, holds, undo
from world.tables.deadlines import WANTS_TO_GO_ON_TIMER
from world.tables.records import UndoStep
from world.turns import combatants, trays
from world.turns.records import DiceTray, Fight
from world.words import names


def stop_the_clocks(act: Act) -> None:
    """As the server stops, so that each deadline keeps exactly what it has left."""
    for timer in [each for each in act.store.all(Timer) if each.scope != PUBLIC and each.due]:
        act.store.put(timers.stopped(timer, act.now))


def as_found(stored: Sequence[Record], *, all_connected: bool = False) -> list[Record]:
    """A table's records, with nobody connected and its clocks stopped.

    After a crash they stop at the last moment that one was set, so nobody loses time by it.
    If the restart has dropped nobody, somebody who had dropped before it is not waited for.
    """
    set_at = [each.due - each.seconds for each in stored if isinstance(each, Timer) and each.due]

    def found(record: Record) -> Record:
        match record:
            case Table():
                return replace(record, held=any(isinstance(each, Presence) for each in stored))
            case Presence():
                awaited = record.linked or record.awaited or not all_connected
                return replace(record, linked=False, awaited=awaited)
            case Timer() if set_at:
                return timers.stopped(record, max(set_at))
        return record

    return [found(each) for each in stored]


def take_stock(act: Act, id: str, stored: Sequence[Record]) -> None:
    """Once what `as_found` gave is in the store, with the characters who were playing."""
    for presence in act.store.find(Presence, "scope", id):
        character = act.store.get(Character, presence.id)
        if character is None or character.scope != id:
            act.store.delete(Presence, presence.id)
    _skip_used_questions(act, id)
    _drop_absentees(act, id)
    repair.records(act, [*stored, *attendance.characters_at(act, id)])
    table = act.store.need(Table, id)
    if table.held and not act.store.first(Presence, "scope", id):
        table = act.store.put(replace(table, held=False))
    timers.keep_time(act, table)


def _skip_used_questions(act: Act, id: str) -> None:
    used = [call for step in act.store.find(UndoStep, "scope", id) for call in undo.calls_in(step)]
    for tray in act.store.find(DiceTray, "scope", id):
        used += [each.call for each in calls.unrolled(tray)]
        used += [tray.window.id] if tray.window else []
    used += [each.question for each in act.store.find(OpenChoice, "scope", id)]
    if used:
        act.question_id(after=max(used))


def _drop_absentees(act: Act, id: str) -> None:
    """For a character that has gone, or gone elsewhere, while its table was put away."""

    def is_missing(actor: str) -> bool:
        found = act.actor(actor)
        return bool(actor) and (found is None or found.scope != id)

    for tray in act.store.find(DiceTray, "scope", id):
        intent = tray.window and tray.window.intent
        if intent and (is_missing(intent.actor) or is_missing(intent.target)):
            trays.clear(act, tray.place)
    for fight in act.store.find(Fight, "scope", id):
        combatants.drop_absentees(act, fight)


def before_play(act: Act, id: str) -> None:
    """Refuse to play on at a held table, unless it is between things and nobody could mind."""
    character = act.store.get(Character, id)
    table = character and act.table(character.place)
    if character and table and table.held:
        if holds.is_in_play(act, table):
            raise Refusal(holds.notice(act, table))
        go_on(act, character)


def ask_to_go_on(act: Act, character: Character) -> None:
    table = act.store.need(Table, character.scope)
    if attendance.has_gm_powers(act, character):
        go_on(act, character)
    elif character.watching:
        raise Refusal("That is up to those who are playing.")
    elif gm := attendance.game_master(act, character.place):
        act.show_table(table.id, f"{character.name} is ready to go on.", Tone.HINT)
        act.tell(gm.id, "`continue` goes on without whoever is not back.", Tone.BACKSTAGE)
    else:
        _vote_to_go_on(act, table, character)


def _vote_to_go_on(act: Act, table: Table, voter: Character) -> None:
    timers.start(act, WANTS_TO_GO_ON_TIMER, voter.id, voter.place, 1)  # stopped, like all of them
    rest = names.listed(
        each.name
        for each in attendance.party(act, table)
        if attendance.attentive(act, each.id)
        and not timers.running(act, WANTS_TO_GO_ON_TIMER, each.id)
    )
    if rest:
        text = f"{voter.name} is ready to go on. It needs `continue` from {rest} too."
        act.show_table(table.id, text, Tone.HINT)
    else:
        go_on(act, voter)


def go_on(act: Act, character: Character) -> None:
    """Without whoever is not back."""
    table = act.store.need(Table, character.scope)
    missing = holds.awaited(act, table)
    if holds.is_in_play(act, table):
        who = names.listed(each.name for each in missing)
        act.show_table(table.id, f"The table goes on without {who}.", Tone.HINT)
        if any(each.account == table.gm for each in missing):
            absences.note(act, table, overtaken=True)
            intervals.end(act, table)
    for each in missing:
        characters.depart(act, each.id)
    holds.mind(act, act.store.need(Table, table.id))
