"""Starting, joining and leaving tables, and who runs them."""

import secrets
from dataclasses import replace

from world import atlas, company, items, movement, names, npcs, sheets, timers
from world.act import Act, Refusal, new_id
from world.events import Tone
from world.fights import roster
from world.live import Fight, Floor, Presence, Timer
from world.records import Character, Item, Npc, Place, Seat, Table
from world.store import Record
from world.tables import scenes
from world.timers import Kind

KEY_PREFIX = "key-"


def seat_of(act: Act, table: Table, account: str) -> Seat | None:
    return act.store.get(Seat, f"{table.id}/{account}")


def _seat(act: Act, table: Table, account: str, *, barred: bool = False) -> None:
    seat = Seat(id=f"{table.id}/{account}", table=table.id, account=account, barred=barred)
    if seat != seat_of(act, table, account):
        act.store.put(seat)


def _new_key() -> str:
    return KEY_PREFIX + secrets.token_hex(10)


def create(act: Act, character: Character, name: str) -> Table:
    name = names.checked_name(name, "table name")
    if name.startswith(KEY_PREFIX):
        raise Refusal("That looks like an invitation. `table join` takes those.")
    if taken := act.store.first(Table, "name_key", names.name_key(name)):
        raise Refusal(
            f"There is a table called {taken.name}. `table join {taken.name}`, or pick another "
            "name."
        )
    table = Table(
        id=new_id(),
        name=name,
        name_key=names.name_key(name),
        key=_new_key(),
        owner=character.account,
    )
    join(act, character, act.store.put(table))
    return table


def join(
    act: Act, character: Character, table: Table, *, watching: bool = False, invited: bool = False
) -> None:
    seat = seat_of(act, table, character.account)
    admin = act.store.need(Presence, character.id).role == "admin"
    if seat and seat.barred and not admin:
        raise Refusal(f"You were asked to leave {table.name}. It takes a new invitation.")
    if table.locked and not (seat or invited or admin):
        raise Refusal(f"{table.name} is locked. Ask someone at it to `table invite` you.")
    if character.scope == table.id:
        if character.watching == watching:
            raise Refusal(f"You are at {table.name} already.")
        roster.leave(act, character)
        act.store.put(replace(character, watching=watching))
        act.show_table(
            table.id, f"{character.name} {'sits back to watch' if watching else 'joins in'}."
        )
        return
    _seat(act, table, character.account)
    act.show(character.place, f"{character.name} heads off to a table.", but=character.id)
    character = _pack_up(act, character)
    first = Place(table.id, atlas.rooms_of(act, table)[0])
    character = act.store.put(replace(movement.relocate(act, character, first), watching=watching))
    act.show_table(
        table.id, f"{character.name} {'comes to watch' if watching else 'joins'} {table.name}."
    )
    act.tell(character.id, "This table keeps a transcript of play: `recall` reads it.", Tone.HINT)
    if atlas.in_scene(table):
        character = scenes.catch_up(act, character, table)
    else:
        character = act.store.put(replace(character, scene_number=table.scene_number))
    movement.look_round(act, character)
    scenes.watch_for_gm(act, table.id)


def release_puppet(act: Act, character: Character) -> None:
    presence = act.store.get(Presence, character.id)
    if presence and presence.puppet:
        act.store.put(replace(presence, puppet=""))
        timers.cancel(act, Kind.PUPPET_TURN, presence.puppet)
    table = act.table(character.place)
    floors = act.store.find(Floor, "scope", table.id) if table else []
    fights = act.store.find(Fight, "scope", table.id) if table else []
    for place in (character.place, *(f.place for f in floors), *(f.place for f in fights)):
        act.stir(place)  # whatever was waiting for this GM need wait no longer


def _pack_up(act: Act, character: Character) -> Character:
    """Leave behind whatever belongs to the scope that the character is leaving."""
    release_puppet(act, character)
    roster.leave(act, character)
    table = act.table(character.place)
    if table is None:
        return character
    for item in items.carried(act, character):
        if item.bound_to or (item.for_scene and item.expires is None):
            left = replace(item, holder="", place=character.place, entered_with="")
            act.store.put(left)
            act.tell(character.id, f"{names.capital(names.the(item.name))} stays at the table.")
        elif item.entered_with:
            act.store.put(replace(item, entered_with=""))
    if atlas.in_scene(table):
        sheets.get_up(act, character.id)
    character = act.character(character.id)
    return act.store.put(
        replace(character, watching=False, scene_number=0, take=0, entry_sheet=None)
    )


def leave(act: Act, character: Character, how: str = "leaves the table") -> Character:
    character = _pack_up(act, character)
    if not act.store.get(Presence, character.id):
        return movement.relocate(act, character, atlas.start(act))
    return movement.travel(act, character, atlas.start(act), how, "comes in from a table")


def invite(act: Act, host: Character, table: Table, account: str) -> None:
    seat = seat_of(act, table, account)
    if (table.locked or (seat and seat.barred)) and not runs(act, host, table):
        raise Refusal("Only this table's owner or GM can let that person in.")
    _seat(act, table, account)


def runs(act: Act, character: Character, table: Table) -> bool:
    return table.owner == character.account or company.has_gm_powers(act, character)


def boot(act: Act, table: Table, character: Character) -> None:
    if character.account == table.owner:
        raise Refusal("The table's owner cannot be booted from it.")
    _seat(act, table, character.account, barred=True)
    gm = "" if table.gm == character.account else table.gm
    act.store.put(replace(table, gm=gm, key=_new_key()))
    act.tell(character.id, f"You have been asked to leave {table.name}.", Tone.BAD)
    leave(act, character, "is shown the door")


def name_gm(act: Act, table: Table, gm: Character | None) -> None:
    for character in company.characters_at(act, table.id):
        if character.account == table.gm:
            release_puppet(act, character)
    act.store.put(replace(table, gm=gm.account if gm else "", paused=False))
    timers.set_paused(act, table.id, False)
    act.setting.history.pop(table.id, None)
    if gm is None:
        act.show_table(table.id, "This table has no GM now, so the world runs itself.")
        return
    act.show_table(table.id, f"{gm.name} takes the GM's chair.", Tone.GOOD)
    act.tell(gm.id, "`gm` is your screen, and `help gm` your crib.", Tone.BACKSTAGE)


def records_of(act: Act, table: Table) -> list[Record]:
    """Everything in memory that belongs to the table."""
    found: list[Record] = [table, *act.store.find(Seat, "table", table.id)]
    for kind in (Npc, Item, Fight, Floor, Timer):
        found += act.store.find(kind, "scope", table.id)
    return found


def close(act: Act, table: Table) -> None:
    act.show_table(table.id, f"{table.name} is closed for good.")
    for character in act.store.find(Character, "scope", table.id):
        leave(act, character)
    for npc in act.store.find(Npc, "scope", table.id):
        npcs.remove(act, npc, for_good=True)
    for record in records_of(act, table):
        act.store.delete(type(record), record.id)
    act.setting.history.pop(table.id, None)
