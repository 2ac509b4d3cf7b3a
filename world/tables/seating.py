"""Starting, joining and leaving tables, and who runs them."""

import secrets
from dataclasses import replace

from world.authoring import containment
from world.cast import npcs, sheets
from world.cast.deadlines import GET_UP_TIMER
from world.exploring import movement
from world.growth import careers
from world.kernel import timers
from world.kernel.action import Act, Happening, Refusal, View, new_id
from world.kernel.events import Tone
from world.kernel.news import Arrived, Recast
from world.kernel.records import PUBLIC, Character, Npc, Place, Presence, Table
from world.kernel.store import Record
from world.kernel.timers import Timer
from world.places import atlas
from world.presence import attendance
from world.story import belongings, catching_up, choices, clocks, intervals, repair, scenes
from world.story.events import SceneBegan
from world.tables import absences, holds, undo
from world.tables.records import Absence, Seat
from world.things.records import Item
from world.turns import combatants
from world.turns.deadlines import PUPPET_TURN_TIMER
from world.turns.records import DiceTray
from world.words import names

KEY_PREFIX = "key-"
MOST_ANNOUNCED = 10  # people who leave a closing table one by one


def seat_of(view: View, table: Table, account: str) -> Seat | None:
    return view.store.get(Seat, f"{table.id}/{account}")


def _seat(
    act: Act, table: Table, account: str, *, barred: bool = False, watching: bool = False
) -> None:
    old = seat_of(act, table, account)
    seat = old or Seat(id=f"{table.id}/{account}", table=table.id, account=account, watcher=True)
    if (seat := replace(seat, barred=barred, watcher=seat.watcher and watching)) != old:
        act.store.put(seat)


def _new_key() -> str:
    return KEY_PREFIX + secrets.token_hex(10)


def _checked_name(text: str) -> str:
    name = names.checked_name(text, "table name")
    if name.startswith(KEY_PREFIX):
        raise Refusal("That looks like an invitation. `table join` takes those.")
    return name


def rename(act: Act, table: Table, name: str) -> None:
    name = _checked_name(name)
    taken = act.store.first(Table, "name_key", names.name_key(name))
    if taken and taken.id != table.id:
        raise Refusal(f"There is a table called {taken.name}. Pick another name.")
    act.store.put(replace(table, name=name, name_key=names.name_key(name)))
    act.show_table(table.id, f"This table is now called {name}.", Tone.HINT)


def create(act: Act, character: Character, name: str) -> Table:
    """The character is seated, but has yet to be shown the room: a scene may come first."""
    name = _checked_name(name)
    if taken := act.store.first(Table, "name_key", names.name_key(name)):
        raise Refusal(
            f"There is a table called {taken.name}. `table join {taken.name}`, or pick another "
            "name."
        )
    table = Table(
        id=new_id(act.now),
        name=name,
        name_key=names.name_key(name),
        key=_new_key(),
        owner=character.account,
    )
    sit_down(act, character, act.store.put(table))
    return table


def join(
    act: Act, character: Character, table: Table, *, watching: bool = False, invited: bool = False
) -> None:
    seat = seat_of(act, table, character.account)
    admin = act.store.need(Presence, character.id).role == "admin"
    if seat and seat.barred and not admin:
        raise Refusal(
            f"You were asked to leave {table.name}, and no link will let you back in. It takes a "
            f"new invitation by name: its owner or GM has to type `table invite {character.name}`."
        )
    if table.locked and not (seat or invited or admin):
        raise Refusal(f"{table.name} is locked. Ask someone at it to `table invite` you.")
    if watching and table.gm == character.account:
        raise Refusal("You are this table's GM. `table gm none` gives up the chair.")
    if character.scope == table.id:
        _change_part(act, character, table, watching)
    else:
        verb = "comes to watch" if watching else "joins"
        act.show_table(table.id, f"{character.name} {verb} {table.name}.")
        character = sit_down(act, character, table, watching=watching)
        if scene := atlas.scene(act, table):
            act.tell(character.id, SceneBegan(scene.name, names.fill(act, scene.text, character)))
        movement.look_round(act, character)
    mind_the_table(act, table.id)
    greet(act, character)


def greet(act: Act, character: Character) -> None:
    """Whoever has just come to a table, or come back to it, learns how things stand."""
    holds.mind(act, act.store.need(Table, character.scope))
    table = act.store.need(Table, character.scope)
    absences.welcome_back(act, character.id)
    for clock in clocks.seen_by(act, character):
        act.tell(character.id, clock.shown())
    if open_ := choices.open_to(act, character):
        act.tell(character.id, choices.as_put(act, open_))
    if table.held and holds.is_in_play(act, table):
        act.tell(character.id, holds.notice(act, table), Tone.HINT)
    elif intervals.is_on(act, table):
        act.tell(character.id, intervals.NOTICE, Tone.HINT)


def _change_part(act: Act, character: Character, table: Table, watching: bool) -> None:
    if character.watching == watching:
        raise Refusal(f"You are at {table.name} already.")
    combatants.leave(act, character)
    _seat(act, table, character.account, watching=watching)
    act.store.put(replace(character, watching=watching))
    verb = "sits back to watch" if watching else "joins in"
    act.show_table(table.id, f"{character.name} {verb}.")


def sit_down(act: Act, character: Character, table: Table, *, watching: bool = False) -> Character:
    _seat(act, table, character.account, watching=watching)
    act.show(character.place, f"{character.name} heads off to a table.", but=character.id)
    came_from = character.scope
    character = movement.relocate(act, _pack_up(act, character), atlas.entrance(act, table))
    character = act.store.put(replace(character, watching=watching))
    careers.refit(act, character.id)
    containment.keep_sheets(act, table.id)
    careers.take_up(act, character.id)
    character = act.character(character.id)
    mind_the_table(act, came_from)
    text = f"You {'watch' if watching else 'sit down at'} {table.name}."
    act.tell(character.id, f"{text} It keeps a transcript of play: `recall` reads it.", Tone.HINT)
    if atlas.in_scene(table):
        character = catching_up.catch_up(act, character, table)
    else:
        character = act.store.put(replace(character, scene_number=table.scene_number))
    belongings.take_back(act, character, table)
    act.news.append(Arrived(character.id, sat_down=True))
    return character


def come_back(act: Act, character: Character) -> Character:
    """For a character that is being played again, in a world that went on without it."""
    table = act.table(character.place)
    seat = seat_of(act, table, character.account) if table else None
    if character.scope != PUBLIC and (table is None or (seat and seat.barred)):
        act.tell(character.id, "Your place at that table has gone, so you are back at the start.")
        character = movement.relocate(act, _pack_up(act, character), atlas.start(act))
    elif table:
        if catching_up.missed_a_retake(act, character, table):
            act.tell(character.id, "A scene was retaken while you were away.", Tone.HINT)
        undo.catch_up_late(act, character, table)
        belongings.take_back(act, character, table)
        mind_the_table(act, table.id)
    repair.find_a_place(act, act.character(character.id))
    in_scene = atlas.in_scene(act.table(character.place))
    if not in_scene and not timers.running(act, GET_UP_TIMER, character.id):
        sheets.get_up(act, character.id)
    return act.character(character.id)


def mind_the_table(act: Act, scope: str) -> None:
    """After somebody has come or gone: nothing waits for a person who is not there."""
    table = act.store.get(Table, scope)
    if table is None:
        return
    present = attendance.characters_at(act, scope)
    if all(each.account != table.gm for each in present):
        absences.note(act, table)
        if table.paused and present:
            _set_clocks(act, table, paused=False)
            act.show_table(scope, "With the GM gone, the clocks run again.", Tone.HINT)
    act.news.append(Recast(scope))
    holds.mind(act, act.store.need(Table, scope))
    scenes.watch_for_gm(act, scope)
    scenes.recount_retake(act, table)
    choices.recount(act, scope)


def _set_clocks(act: Act, table: Table, *, paused: bool) -> None:
    timers.keep_time(act, act.store.put(replace(table, paused=paused)))


def set_paused(act: Act, table: Table, paused: bool) -> None:
    if paused == table.paused:
        raise Refusal(f"The clocks are {'stopped' if paused else 'running'} already.")
    _set_clocks(act, table, paused=paused)
    act.show_table(table.id, f"The GM {'stops' if paused else 'restarts'} the clocks.", Tone.HINT)


def release_puppet(act: Act, character: Character) -> None:
    presence = act.store.get(Presence, character.id)
    if presence and presence.puppet:
        act.store.put(replace(presence, puppet=""))
        timers.cancel(act, PUPPET_TURN_TIMER, presence.puppet)
        if npc := act.store.get(Npc, presence.puppet):
            act.stir(npc.place)
    table = act.table(character.place)
    floors = act.store.find(DiceTray, "scope", table.id) if table else []
    for place in (character.place, *(tray.place for tray in floors)):
        act.stir(place)  # a roll that was waiting for this GM need wait no longer


def _pack_up(act: Act, character: Character) -> Character:
    """Leave behind whatever belongs to the scope that the character is leaving."""
    release_puppet(act, character)
    combatants.leave(act, character)
    if character.scope == PUBLIC:
        return character
    table = act.table(character.place)
    seat = seat_of(act, table, character.account) if table else None
    if table:
        character = catching_up.lose_cut_take(act, character, table)
    belongings.leave_table(act, character, table, welcome=bool(seat and not seat.barred))
    if table and character.own_sheet is not None:
        careers.put_by(act, act.character(character.id))
    containment.give_back_sheet(act, character.id)
    careers.take_off(act, character.id)
    sheets.get_up(act, character.id)
    latest = act.character(character.id)
    return act.store.put(replace(latest, watching=False, entry_sheet=None, scene_number=0, take=0))


def leave(act: Act, character: Character, how: str = "leaves the table") -> None:
    character = _pack_up(act, character)
    if act.store.get(Presence, character.id):
        movement.travel(act, character, atlas.start(act), how, "comes in from a table")
    else:
        movement.relocate(act, character, atlas.start(act))
    mind_the_table(act, character.scope)
    absences.see_off(act, character)


def give_up_seat(act: Act, table: Table, account: str) -> None:
    """For good, with whatever the table was keeping for the account's characters."""
    act.store.delete(Seat, f"{table.id}/{account}")
    for character in act.store.find(Character, "account", account):
        belongings.empty_locker(act, character.id, table.id)
        if character.scope == table.id:
            leave(act, character)
    if table.gm == account:
        name_gm(act, act.store.need(Table, table.id), None)


def invite(act: Act, host: Character, table: Table, account: str) -> None:
    seat = seat_of(act, table, account)
    if (table.locked or (seat and seat.barred)) and not runs(act, host, table):
        raise Refusal("Only this table's owner or GM can let that person in.")
    _seat(act, table, account)


def runs(view: View, character: Character, table: Table) -> bool:
    return table.owner == character.account or attendance.has_gm_powers(view, character)


def boot(act: Act, table: Table, character: Character) -> None:
    if character.account == table.owner:
        raise Refusal("The table's owner cannot be booted from it.")
    _seat(act, table, character.account, barred=True)
    gm = "" if table.gm == character.account else table.gm
    act.store.put(replace(table, gm=gm, key=_new_key()))
    act.tell(character.id, f"You have been asked to leave {table.name}.", Tone.BAD)
    leave(act, character, "is shown the door")


def name_gm(act: Act, table: Table, gm: Character | None) -> None:
    for character in attendance.characters_at(act, table.id):
        if character.account == table.gm:
            release_puppet(act, character)
    _set_clocks(act, replace(table, gm=gm.account if gm else ""), paused=False)
    undo.forget(act, Place(table.id, ""))
    act.store.delete(Absence, table.id)
    act.news.append(Recast(table.id))
    if gm:
        absences.welcome_back(act, gm.id)
        combatants.leave(act, gm)
        act.store.put(replace(act.character(gm.id), watching=False))
    scenes.watch_for_gm(act, table.id)
    if gm is None:
        act.show_table(table.id, "This table has no GM now, so the world runs itself.")
        return
    act.show_table(table.id, f"{gm.name} takes the GM's chair.", Tone.GOOD)
    act.tell(gm.id, "`gm` is your screen, and `help gm` your crib.", Tone.BACKSTAGE)


def records_of(view: View, table: Table) -> list[Record]:
    """Everything in memory that belongs to the table."""
    found: list[Record] = [table, *view.store.find(Seat, "table", table.id)]
    kinds: list[type[Record]] = [Npc, Item, *view.features.records]
    for kind in kinds:
        found += view.store.find(kind, "scope", table.id)
    return found


def _file_out(act: Act, crowd: list[Character]) -> None:
    """Together, or each of them would be shown every other one leaving and arriving."""
    start = atlas.start(act)
    act.show(start, f"{len(crowd)} people come in from a table.")
    moved = [movement.relocate(act, _pack_up(act, each), start) for each in crowd]
    arrived = [each for each in moved if act.store.get(Presence, each.id)]
    movement.all_look_round(act, arrived)
    act.happenings += [
        Happening("enter", start, each.id) for each in arrived if attendance.standing(each)
    ]


def close(act: Act, table: Table) -> None:
    act.show_table(table.id, f"{table.name} is closed for good.")
    for seat in act.store.ids(Seat, "table", table.id):  # so that nothing is kept for anyone
        act.store.delete(Seat, seat)
    if len(crowd := attendance.characters_at(act, table.id)) > MOST_ANNOUNCED:
        _file_out(act, crowd)
    for character in act.store.find(Character, "scope", table.id):
        leave(act, character)
    for npc in act.store.find(Npc, "scope", table.id):
        npcs.remove(act, npc, for_good=True)
    for timer in act.store.find(Timer, "scope", table.id):
        if timer.kind.steady:  # it is about a person, and closing a table must not reset it
            timers.start(
                act, timer.kind, timer.subject, timers.NOWHERE, timers.seconds_left(act, timer)
            )
    for record in records_of(act, table):
        act.store.delete(type(record), record.id)
