"""Breathers and shopping, whether the GM, a scene or the world itself allows them."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from world.cast import sheets
from world.cast.deadlines import BREATHER_TIMER
from world.content.vocabulary import Key
from world.games import game_of
from world.games.plug import Gauge
from world.kernel import timers
from world.kernel.action import Act, Refusal, View
from world.kernel.events import Tone
from world.kernel.records import Character, Place
from world.places import atlas, flavour
from world.presence import attendance
from world.turns import combatants
from world.words import names

CHOOSING_SECONDS = 30
REST = Key[str | None](
    "rest", Literal["breather", "shopping"] | None, None, "For every character in the room."
)


def _depleted(character: Character) -> list[Gauge]:
    """What a breather could help, the most urgent first."""
    game, sheet = game_of(character), character.sheet
    gauges, out = game.gauges(sheet), game.is_out(sheet)

    def urgency(gauge: Gauge) -> tuple[bool, int]:
        stays_out = out and game.is_out(game.with_gauge(sheet, gauge.name, gauge.value + 1))
        return stays_out, gauge.value

    low = [gauge for gauge in gauges if gauge.maximum is not None and gauge.value < gauge.maximum]
    return sorted(low, key=urgency)


def could_use_breather(character: Character) -> bool:
    return character.breather_due and bool(_depleted(character))


def suggest(act: Act, place: Place, fought: Collection[str]) -> None:
    """Tell those whom a fight has hurt how to mend, where that is up to them."""
    hurt = [
        each.id
        for each in attendance.characters_in(act, place)
        if each.id in fought and could_use_breather(each) and not sheets.is_fallen(each)
    ]
    if hurt and not attendance.table_has_gm(act, place):
        act.tell(hurt, remedy(act, place), Tone.HINT)


def remedy(view: View, place: Place) -> str:
    rest = "`shop` restores everything" if atlas.room(view, place).shop else "Take a `breather`"
    return f"You are hurt. {rest}."


def _check_may_rest(view: View, character: Character) -> None:
    if combatants.fighter(view, character):
        raise Refusal("Not in the middle of a fight. Finish it, or `flee`.")
    if sheets.is_fallen(character):
        raise Refusal("You have fallen down. You are back with all your hit points next scene.")
    if attendance.table_has_gm(view, character.place):
        raise Refusal("While a GM runs the scene, only the GM calls a rest. Ask for one.")


def _breathe(act: Act, character: Character, gauge: str) -> None:
    timers.cancel(act, BREATHER_TIMER, character.id)
    act.show(character.place, f"{character.name} takes a breather.")
    sheets.shift(act, character, game_of(character).breather(act.dice, character.sheet, gauge))
    act.did(character, "rest")


def touch_up(act: Act, character: Character, cause: str) -> None:
    """What a breather would do for whatever is lowest, with no questions asked."""
    if low := _depleted(character):
        change = game_of(character).breather(act.dice, character.sheet, low[0].name)
        sheets.shift(act, character, change._replace(cause=cause))


def breather(act: Act, character: Character, gauge: str = "") -> None:
    act.undoable(character.place, f"{character.name}'s breather")
    called = timers.running(act, BREATHER_TIMER, character.id)
    if not called:
        _check_may_rest(act, character)
    low = [each.name for each in _depleted(character)]
    if not low:
        raise Refusal("You have nothing that a breather would restore.")
    if gauge and gauge not in low:
        raise Refusal(f"A breather cannot raise your {gauge}. Try {names.listed(low, 'or')}.")
    if not called:
        fight = combatants.fight_at(act, character.place)
        if fight and not attendance.standing(character):
            raise Refusal("The fight is still on. Take your breather when it is over.")
        if not character.breather_due:
            raise Refusal(
                "You get one breather after each fight, and have none due. "
                "`shop` in a shop restores everything."
            )
        character = act.store.put(replace(character, breather_due=False))
    _breathe(act, character, gauge or low[0])


def offer_breather(act: Act, character: Character) -> None:
    low = [] if sheets.is_fallen(character) else _depleted(character)
    if len(low) == 1:
        _breathe(act, character, low[0].name)
    elif low:
        timers.start(act, BREATHER_TIMER, character.id, character.place, CHOOSING_SECONDS)
        choices = (f"`breather {g.name.lower()}` ({g.value} of {g.maximum})" for g in low)
        text = f"A breather! Which attribute? {names.listed(choices, 'or')}. Enter picks the first."
        act.tell(character.id, text, Tone.HINT)


def breather_unanswered(act: Act, id: str) -> None:
    character = act.store.get(Character, id)
    if character and not sheets.is_fallen(character) and (low := _depleted(character)):
        act.undoable(character.place, f"{character.name}'s breather")
        _breathe(act, character, low[0].name)


def restore(act: Act, character: Character) -> bool:
    """Shopping. False if there was nothing to restore."""
    game = game_of(character)
    sheet = character.sheet if sheets.is_fallen(character) else game.restored(character.sheet)
    if sheet == character.sheet:
        return False
    sheets.put(act, character, sheet)
    full = ", ".join(f"{g.name} {g.value}" for g in game.gauges(sheet) if g.maximum is not None)
    act.show(character.place, f"{character.name} is as good as new: {full}.", Tone.GOOD)
    return True


def _way_to_a_shop(view: View, place: Place) -> str:
    table = view.table(place)
    if table is None:
        return "`map` marks those nearby, and `home` is one."
    rooms = (atlas.room(view, Place(table.id, key)) for key in atlas.rooms_of(view, table))
    if any(room.shop for room in rooms):
        return "`map` marks the one in this scene."
    again = " Or `retake` plays the scene again, with you as you were." * atlas.in_scene(table)
    return (
        "There is none here, but `table leave` goes out to one, and "
        f"`table join {table.name}` comes back.{again}"
    )


def shop(act: Act, character: Character) -> None:
    if not atlas.room(act, character.place).shop:
        raise Refusal(f"This is not a shop. {_way_to_a_shop(act, character.place)}")
    _check_may_rest(act, character)
    flavour.narrate(act, game_of(character).shop, character, None)
    if not restore(act, character):
        act.tell(character.id, "You were in perfect shape already.")
    act.did(character, "rest")
