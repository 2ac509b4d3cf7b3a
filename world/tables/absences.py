"""A GM who is away: warned before the world takes over, and told afterwards what it did."""

from collections.abc import Iterator

from world.kernel import timers
from world.kernel.action import Act, View
from world.kernel.events import Listing, Tone
from world.kernel.records import Character, Npc, Table
from world.places import atlas
from world.presence import attendance
from world.presence.attendance import GM_AWAY_SECONDS
from world.story import intervals
from world.tables import undo
from world.tables.deadlines import GM_IDLE_TIMER
from world.tables.records import Absence
from world.words import names

WARNING_SECONDS = 60
MOST_NAMED = 8


def _chaired_by(view: View, id: str) -> Table | None:
    character = view.store.get(Character, id)
    table = character and view.table(character.place)
    return table if character and table and table.gm == character.account else None


def _scene_name(view: View, table: Table) -> str:
    scene = atlas.scene(view, table)
    return scene.name if scene else table.improvised_name or "the table's own room"


def _standing_cast(view: View, table: Table) -> dict[str, str]:
    cast = view.store.find(Npc, "scope", table.id)
    return {npc.id: names.label(view, npc) for npc in cast if npc.standing}


def note(act: Act, table: Table, *, overtaken: bool = False) -> None:
    """Remember how things stand, unless the GM was away already."""
    if table.gm and not act.store.get(Absence, table.id):
        party = attendance.party(act, table)
        absence = Absence(
            id=table.id,
            scene=_scene_name(act, table),
            take=(table.scene_number, table.take),
            paused=table.paused,
            cast=_standing_cast(act, table),
            standing=frozenset(each.id for each in party if attendance.standing(each)),
            overtaken=overtaken,
        )
        act.store.put(absence)


def _news(view: View, table: Table, then: Absence) -> Iterator[tuple[str, str]]:
    if then.overtaken:
        yield "Restart", "the players went on without you"
    if then.paused and not table.paused:
        yield "Pause", "lifted"
    if then.take[0] != table.scene_number and not atlas.in_scene(table):
        yield "Story", f"played on from {then.scene} to its end"
    elif then.take[0] != table.scene_number:
        yield "Scene", f"moved on from {then.scene} to {_scene_name(view, table)}"
    elif then.take[1] != table.take:
        yield "Scene", f"retaken, and now on take {table.take + 1}"
    cast = _standing_cast(view, table)
    gone = [label for id, label in then.cast.items() if id not in cast]
    if gone and then.take == (table.scene_number, table.take):  # a new take has a new cast
        more = [f"{len(gone) - MOST_NAMED} more"] if len(gone) > MOST_NAMED else []
        yield "Beaten or gone", names.listed(gone[:MOST_NAMED] + more)
    party = [each for each in attendance.party(view, table) if each.id in then.standing]
    if fallen := [each.name for each in party if not attendance.standing(each)]:
        yield "Out", names.listed(fallen)


def see_off(act: Act, character: Character) -> None:
    """For anyone who has just left a table. It does nothing unless they are its GM."""
    table = act.table(character.place)
    if table and table.gm == character.account and intervals.is_on(act, table):
        act.show_table(table.id, intervals.NOTICE, Tone.HINT)


def welcome_back(act: Act, id: str) -> None:
    """For anyone who arrives or wakes up. It does nothing unless they are the table's GM."""
    if (table := _chaired_by(act, id)) is None:
        return
    intervals.gm_is_back(act, table)
    timers.start(act, GM_IDLE_TIMER, id, timers.NOWHERE, GM_AWAY_SECONDS - WARNING_SECONDS)
    if then := act.store.get(Absence, table.id):
        act.store.delete(Absence, table.id)
        if news := tuple(_news(act, table, then)):
            steps = undo.pending(act, act.character(id).place)
            back = f" `undo` takes back {steps[-1].label}." if steps else ""
            act.tell(id, Listing("While you were away", news, f"`recall` has it all.{back}"))


def check_on(act: Act, id: str) -> None:
    """It sleeps until the GM could next be near the limit, so typing never has to reset it."""
    table, typed = _chaired_by(act, id), act.last_typed(id)
    if table is None or typed is None:
        return
    left = GM_AWAY_SECONDS - (act.now - typed)
    matters = not table.held and bool(attendance.party(act, table))
    if left < 0:
        note(act, table)
        if matters:
            act.tell(id, "The world is running the table until you type again.", Tone.BACKSTAGE)
        if table.held:
            timers.start(act, GM_IDLE_TIMER, id, timers.NOWHERE, WARNING_SECONDS)
        return
    near = left <= WARNING_SECONDS + 1
    if near and matters:
        text = "You have been quiet a while. In a minute the world takes over: Enter stops that."
        act.tell(id, text, Tone.BACKSTAGE)
    timers.start(
        act, GM_IDLE_TIMER, id, timers.NOWHERE, left + 1 if near else left - WARNING_SECONDS
    )
