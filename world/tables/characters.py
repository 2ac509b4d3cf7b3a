"""Characters being made, played, put away and retired."""

from dataclasses import replace

from world.exploring import hints, movement
from world.games import GAMES
from world.kernel import timers
from world.kernel.action import Act, Refusal, View
from world.kernel.events import Listing, Tone
from world.kernel.news import Arrived
from world.kernel.records import PUBLIC, Character, Presence
from world.places import atlas
from world.story import belongings, catching_up, left_behind
from world.tables import absences, holds, reminders, seating
from world.tables.deadlines import LINK_LOST_TIMER
from world.things import items
from world.things.records import Item
from world.turns import combatants
from world.turns.records import DiceTray
from world.words import names
from world.words.names import stopped


def name_taken(name: str) -> Refusal:
    return Refusal(f"The name {name}, or one that looks just like it, is taken. Pick another.")


def check_room_on_account(view: View, account: str) -> None:
    if len(view.store.ids(Character, "account", account)) >= (most := view.caps.characters):
        raise Refusal(f"An account can have {most} characters. `retire` one first.")


def create(act: Act, id: str, account: str, game_key: str, name: str, detail: str) -> Character:
    """The name is checked against those in memory. The caller has looked in the database."""
    game, name = GAMES[game_key], names.checked_name(name)
    check_room_on_account(act, account)
    if act.store.first(Character, "name_key", names.name_key(name)):
        raise name_taken(name)
    sheet, rows = game.create(act.dice, act.definitions.world.house, game.checked_detail(detail))
    character = Character(
        id=id,
        account=account,
        name=name,
        name_key=names.name_key(name),
        game=game_key,
        sheet=sheet,
        place=atlas.start(act),
    )
    act.tell(character.id, Listing(f"{name} ({game.summary(sheet)})", tuple(rows)))
    return act.store.put(character)


def _tell_the_room(act: Act, character: Character, what: str) -> None:
    act.show(character.place, f"{character.name} {what}.", Tone.OFFSTAGE, but=character.id)


def arrive(act: Act, character: Character, role: str, patience: int) -> None:
    """Start playing, or take up again where a dropped or replaced connection left off."""
    was = act.store.get(Presence, character.id)
    presence = was or Presence(id=character.id, account=character.account, scope=character.scope)
    act.store.put(replace(presence, role=role, patience=patience, linked=True, awaited=False))
    act.notice(character.id)
    timers.cancel(act, LINK_LOST_TIMER, character.id)
    if was is None:
        character = seating.come_back(act, character)
        _tell_the_room(act, character, "arrives on set")
    elif not was.linked:
        _tell_the_room(act, character, "is back")
    table = act.table(character.place)
    if table and (scene := atlas.scene(act, table)):
        adventure = atlas.adventure(act, table)
        where = f"{scene.name}, a scene of {adventure.name}" if adventure else scene.name
        act.tell(
            character.id, f"You are at {table.name}, in {stopped(where)} `recall` catches you up."
        )
    movement.look_round(act, character)
    if table:
        seating.greet(act, character)
        if was is None or was.awaited:
            act.news.append(Arrived(character.id, sat_down=False))
    if was is None:
        own_up_to_a_lost_fight(act, character)
    if was and was.awaited and reminders.restate(act, character):
        return
    if combatants.fighter(act, character):
        act.stir(character.place)
        act.tell(character.id, hints.hint(act, character)[0], Tone.HINT)
    elif character.scope == PUBLIC and (lesson := hints.next_lesson(act, character)):
        act.tell(character.id, f"Tip: {lesson.text}", Tone.HINT)


def own_up_to_a_lost_fight(act: Act, character: Character) -> None:
    if character.fighting_in_public:
        act.store.put(replace(act.character(character.id), fighting_in_public=False))
        text = "The server restarted in the middle of your fight, which ended it. Any damage stays."
        act.tell(character.id, text, Tone.SERVER)


def lose_link(act: Act, id: str) -> None:
    """The character stays for a while, on defaults, in case its player comes straight back.

    So does a GM's puppet, which acts by itself if its turn runs out.
    """
    presence, character = act.store.get(Presence, id), act.store.get(Character, id)
    if presence and presence.linked and character:
        table = act.table(character.place)
        presence = act.store.put(
            replace(presence, linked=False, awaited=bool(table and table.held))
        )
        if not presence.awaited:
            timers.start(act, LINK_LOST_TIMER, id, timers.NOWHERE, holds.LINK_GRACE_SECONDS)
        _tell_the_room(act, character, "freezes mid-frame (link lost)")
        _stop_waiting_for(act, character)


def _stop_waiting_for(act: Act, character: Character) -> None:
    act.stir(character.place)
    if character.scope != PUBLIC:  # a table's GM is waited for from any room
        for tray in act.store.find(DiceTray, "scope", character.scope):
            act.stir(tray.place)


def depart(act: Act, id: str) -> None:
    character = act.store.get(Character, id)
    if character is None or not act.store.get(Presence, id):
        return
    how = "flees the fight, and leaves" if combatants.fighter(act, character) else "leaves"
    seating.release_puppet(act, character)
    combatants.leave(act, character)
    timers.cancel(act, LINK_LOST_TIMER, id)
    if table := act.table(character.place):
        left_behind.leave_for_party(act, character, table)
    act.store.delete(Presence, id)
    _stop_waiting_for(act, character)
    _tell_the_room(act, character, f"{how} the set")
    seating.mind_the_table(act, character.scope)
    absences.see_off(act, character)


def retire(act: Act, character: Character) -> None:
    depart(act, character.id)
    if table := act.table(character.place):
        character = catching_up.catch_up(act, act.character(character.id), table)
        belongings.bequeath(act, character, table)
    for item in items.carried(act, character):
        act.store.delete(Item, item.id)
    act.store.delete(Character, character.id)
