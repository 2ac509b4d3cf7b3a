"""What a GM does to the game. Whether someone may is checked before any of this."""

from dataclasses import replace
from typing import Any

from rules.npc import Stat
from world.cast import npcs, rests, sheets, spawning
from world.cast.deadlines import RECOVER_TIMER
from world.content.entries import HIGHEST_STAT
from world.content.schema import ItemEntry, NpcEntry
from world.exploring import movement
from world.fights import calls, rounds, voting
from world.fights import clash as clashes
from world.games import game_of
from world.games.events import StatChanged
from world.games.plug import Shift
from world.games.terms import Intent
from world.improvising import wings
from world.kernel import timers
from world.kernel.action import Act, Actor, Refusal, View, new_id
from world.kernel.events import Tone
from world.kernel.records import PUBLIC, Character, Npc, Place, Presence, Table
from world.presence import attendance
from world.sights import rooms
from world.story import sketching
from world.tables import seating
from world.things import items
from world.turns import combatants, trays
from world.turns.records import Fight
from world.words import names


def charges(view: View, gm: Character) -> list[Character]:
    """Whom a GM's call to everyone reaches: the table's party, or those in a public room."""
    table = view.table(gm.place)
    return attendance.party(view, table) if table else attendance.characters_in(view, gm.place)


def spawn(act: Act, gm: Character, key: str, entry: NpcEntry, count: int, bars: str) -> list[Npc]:
    spawning.check_room_for(act, gm.place, count)
    made = spawning.spawn(act, gm.place, key, entry, count, bars=bars)
    spawning.announce(act, made)
    for npc in made:
        sketching.bill(act, npc)
    if combatants.fight_at(act, gm.place):
        for npc in made:
            if not clashes.is_passive(npc):
                combatants.join(act, npc)
    return made


def spawn_hidden(act: Act, gm: Character, key: str, entry: NpcEntry, count: int, bars: str) -> None:
    for _ in range(min(count, wings.MOST_WAITING + 1)):
        npc = spawning.from_entry(new_id(act.now), key, entry, gm.place, 1)
        wings.put(act, replace(npc, bars=bars), hidden=True)
        sketching.bill(act, replace(npc, bars=bars))
    act.tell(gm.id, f"Hidden here, until `reveal {entry.name}`.", Tone.BACKSTAGE)


def send_off(act: Act, gm: Character, chosen: list[Npc], *, hidden: bool) -> None:
    for npc in chosen:
        act.show(npc.place, f"{names.subject(act, npc)} slips out of sight.")
    for npc in chosen:
        wings.put(act, npc, hidden=hidden)
    act.tell(gm.id, f"`reveal {chosen[0].name}` brings them back as they are.", Tone.BACKSTAGE)


def bring_on(act: Act, gm: Character, chosen: list[Npc]) -> None:
    for npc in [wings.bring_on(act, each.id, gm.place) for each in chosen]:
        sketching.bill(act, npc)
        act.show(npc.place, f"{names.subject(act, npc)} appears ({rooms.npc_note(act, npc)}).")


def puppet(act: Act, gm: Character, npc: Npc) -> None:
    if attendance.voice_of(act, npc.id) not in (npc.id, gm.id):
        raise Refusal(f"Another GM is playing {names.label(act, npc)}.")
    seating.release_puppet(act, gm)
    act.store.put(replace(act.store.need(Presence, gm.id), puppet=npc.id))
    text = f"You are {names.label(act, npc)}: say, pose, move and fight as it, until you `release`."
    act.tell(gm.id, text, Tone.BACKSTAGE)
    if gm.place != npc.place:
        movement.look_round(act, movement.relocate(act, gm, npc.place))


def remove(act: Act, chosen: list[Npc]) -> None:
    for place in dict.fromkeys(npc.place for npc in chosen):
        labels = [names.label(act, npc) for npc in chosen if npc.place == place]
        verb = "is" if len(labels) == 1 else "are"
        act.show(place, f"{names.capital(names.listed(labels))} {verb} written out of the scene.")
    for npc in chosen:
        npcs.remove(act, npc)
        if npc.home and npc.scope == PUBLIC:
            # It belongs to the world's files, so it only steps out until its next cue.
            gone = act.store.put(replace(npc, stat=npc.stat.hurt(npc.stat.value)))
            npcs.leave_alone(act, gone)


def call_tests(act: Act, tests: list[tuple[Character, Intent]]) -> None:
    """Each room hears of them in one line."""
    heard: dict[Place, dict[str, list[str]]] = {}
    for character, intent in tests:
        if not intent.secret:
            test = intent.trait + (f" at {intent.modifier:+}" if intent.modifier else "")
            rival = act.actor(intent.target)
            test += f" against {names.label(act, rival)}" if rival else ""
            heard.setdefault(character.place, {}).setdefault(test, []).append(character.name)
    for place, asked in heard.items():
        what = ", and ".join(f"{test} from {names.listed(who)}" for test, who in asked.items())
        act.show(place, f"The GM calls for {what}.")
    for character, intent in tests:
        calls.call(act, character, intent)


def nudge(act: Act, gm: Character, who: Actor | None, amount: int) -> None:
    tray = trays.at(act, who.place) if who else voting.tray_for(act, gm)
    nudges = {**tray.nudges, who.id if who else "": amount}
    trays.put(act, replace(tray, nudges={id: n for id, n in nudges.items() if n}))
    whose = f"{names.label(act, who)}'s next" if who else "this" if tray.window else "the next"
    text = f"The GM puts {amount:+} on {whose} roll ({'harder' if amount > 0 else 'easier'})."
    act.show(tray.place, text if amount else f"The GM takes the modifier off {whose} roll.")


def _check_not_own(gm: Character, character: Character) -> None:
    if character.account == gm.account:
        raise Refusal("A GM cannot award anything to their own account.")


def award_style(act: Act, gm: Character, chosen: list[Character], amount: int, why: str) -> None:
    """To those of them whose game has points for style, and who have room for more."""
    awarded, passed_over = False, []
    for character in chosen:
        _check_not_own(gm, character)
        change = game_of(character).rewarded(character.sheet, amount, to_start=False)
        if change is None:
            why_not = "game has no such points. Award a thing, or `adjust`."
            passed_over.append(f"{character.name}'s {why_not}")
        elif change.sheet == character.sheet:
            passed_over.append(f"{character.name}'s {change.gauge} is as far as it goes.")
        else:
            sheets.shift(act, character, change._replace(cause=f"the GM's award {why}".strip()))
            awarded = True
    if not awarded:
        raise Refusal(" ".join(passed_over))
    if passed_over:
        act.tell(gm.id, " ".join(passed_over), Tone.BACKSTAGE)


def award_item(act: Act, gm: Character, character: Character, key: str, entry: ItemEntry) -> None:
    """What a GM hands out at a table stays at that table."""
    _check_not_own(gm, character)
    items.award(act, character, key, entry, bound_to="" if gm.scope == PUBLIC else gm.scope)


def award_pile(act: Act, gm: Character, character: Character, name: str, amount: int) -> None:
    _check_not_own(gm, character)
    items.award_pile(act, character, name, amount)


def adjust_character(act: Act, gm: Character, character: Character, gauge: str, value: int) -> bool:
    """False if the gauge is already as near to that as it can go."""
    if value > sheets.gauge_value(character, character.sheet, gauge):
        _check_not_own(gm, character)
    sheet = game_of(character).with_gauge(character.sheet, gauge, value)
    if sheet != character.sheet:
        sheets.shift(act, character, Shift(sheet, gauge, "the GM's ruling"))
    return bool(sheet != character.sheet)


def mend(act: Act, gm: Character, character: Character) -> bool:
    """All that shopping would restore beyond the numbers. False if nothing is broken."""
    sheet = game_of(character).restored(character.sheet)
    if sheet == character.sheet:
        return False
    _check_not_own(gm, character)
    sheets.put(act, character, sheet)
    act.show(character.place, f"{character.name} is as good as new.", Tone.GOOD)
    return True


def adjust_npc(act: Act, npc: Npc, value: int) -> None:
    value, old = max(0, min(value, HIGHEST_STAT)), npc.stat
    act.show(
        npc.place, StatChanged(names.label(act, npc), old.name, old.value, value, "the GM's ruling")
    )
    timers.cancel(act, RECOVER_TIMER, npc.id)
    npcs.set_stat(
        act, replace(npc, gave_way=False), Stat(old.name, value, max(value, old.maximum)), None
    )


def call_rest(act: Act, gm: Character, *, shopping: bool) -> None:
    resting = charges(act, gm)
    if fighting := [each.name for each in resting if combatants.fighter(act, each)]:
        raise Refusal(f"No rest while {names.listed(fighting)} can still fight. `peace` ends it.")
    text = "The GM sends everyone shopping." if shopping else "The GM calls a breather."
    for place in dict.fromkeys((gm.place, *(each.place for each in resting))):
        act.show(place, text, Tone.GOOD, but=gm.id if place != gm.place else "")
    for character in resting:
        if shopping:
            rests.restore(act, character)
        else:
            rests.offer_breather(act, character)


def peace(act: Act, gm: Character) -> None:
    table = act.table(gm.place)
    here = combatants.fight_at(act, gm.place)
    fights = act.store.find(Fight, "scope", table.id) if table else [here] if here else []
    tray = voting.tray_for(act, gm)
    if not fights and not tray.window and not tray.calls:
        raise Refusal("There is no fight to end.")
    if not fights:
        act.show(tray.place, "The GM calls off the roll.")
    trays.clear(act, tray.place)
    for fight in fights:
        trays.clear(act, fight.place)
        rounds.end(act, fight, "The GM calls cut, and the fight is over.")


def set_house_rule(act: Act, table: Table, rule: str, value: float | bool, shown: str) -> None:
    changed: dict[str, Any] = {rule: value}
    act.store.put(replace(table, **changed))
    act.show_table(table.id, f"House rule: {rule} is now {shown}.", Tone.HINT)


def go_to(act: Act, gm: Character, place: Place) -> None:
    if place == gm.place:
        raise Refusal("You are there already.")
    if place.scope == PUBLIC:  # where a GM sees only one room
        seating.release_puppet(act, gm)
    movement.travel(act, gm, place, "steps out of frame", "steps into frame")


def summon(act: Act, gm: Character, chosen: list[Character]) -> None:
    if here := next((each for each in chosen if each.place == gm.place), None):
        raise Refusal(f"{here.name} is here already.")
    act.tell([each.id for each in chosen], "The GM calls you over.")
    movement.travel_together(act, chosen, gm.place, "called away", "called in")
