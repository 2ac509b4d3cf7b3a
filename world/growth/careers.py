"""A character's career at one table, and keeping its sheet in step with it."""

from dataclasses import replace

from rules.growth import Growth
from world.cast import sheets
from world.games import game_of
from world.growth.records import Career
from world.kernel.action import Act, View
from world.kernel.events import Tone
from world.kernel.records import PUBLIC, Character
from world.places import house, settings
from world.presence import attendance

MOST_CAREERS = 200  # at one table, after which the least of those who are away is forgotten


def is_on(view: View, scope: str) -> bool:
    return scope != PUBLIC and bool(house.value(view, scope, house.ADVANCED))


def of(view: View, scope: str, character: str) -> Career:
    id = f"{scope}/{character}"
    return view.store.get(Career, id) or Career(id=id, scope=scope)


def keep(act: Act, career: Career) -> Career:
    if not act.store.get(Career, career.id):
        known = act.store.find(Career, "scope", career.scope)
        here = {f"{career.scope}/{id}" for id in act.store.ids(Character, "scope", career.scope)}
        if len(known) >= MOST_CAREERS and (away := [c for c in known if c.id not in here]):
            act.store.delete(Career, min(away, key=lambda each: each.earned).id)
    return act.store.put(career)


def _deal(act: Act, character: Character) -> dict[str, str | int]:
    """What the table's own choice of its game's house rules comes to for this character."""
    game, chosen, results = game_of(character), house.chosen(act, character.scope), {}
    for rule in (key.name for key in game.house_keys if key.name in chosen):
        career = of(act, character.scope, character.id)
        dealt = career.dealt.get(rule, 0)
        result = results[rule] = game.deal(act.dice, character.sheet, rule, chosen[rule], dealt)
        if isinstance(result, int) and result and not dealt:
            keep(act, replace(career, dealt={**career.dealt, rule: result}))
            text = f"{character.name} throws a {result} for {rule}, which counts at this table."
            act.show(character.place, text, Tone.GOOD)
    return results


def _growth(act: Act, character: Character) -> Growth | None:
    scope = character.scope
    rules, setting = _deal(act, character), settings.worn_at(act, scope)
    career, on = of(act, scope, character.id), is_on(act, scope)
    if not (on or rules or setting):
        return None
    growth = Growth(house=rules, used=career.used, setting=setting)
    if on:
        growth = replace(growth, credits=career.credits, spent=career.spent, bought=career.bought)
    return growth


def _wear(act: Act, character: Character, growth: Growth | None) -> None:
    game = game_of(character)
    if growth == game.growth(character.sheet):
        return
    if growth is None and act.table(character.place):
        career = of(act, character.scope, character.id)
        if (used := game.lent_and_used(character.sheet)) != career.used:
            keep(act, replace(career, used=used))
    sheet = game.grown(character.sheet, growth)
    if game.is_out(sheet) == game.is_out(character.sheet) or not game.is_out(sheet):
        act.store.put(replace(character, sheet=sheet))  # a change of words is no new misfortune
    else:
        sheets.put(act, character, sheet)


def refit(act: Act, id: str) -> None:
    """Make the sheet what this table has it as. It does nothing if that is so already."""
    character = act.store.get(Character, id)
    if character and act.table(character.place):
        _wear(act, character, _growth(act, character))


def refit_all(act: Act, scope: str) -> None:
    for character in attendance.characters_at(act, scope):
        refit(act, character.id)


def take_off(act: Act, id: str) -> None:
    """For one who is leaving. The sheet knows what to give back, even if the table has gone."""
    character = act.character(id)
    if (growth := game_of(character).growth(character.sheet)) and growth.bought:
        act.tell(id, "What your credits bought stays at the table, for when you come back.")
    _wear(act, character, None)


def put_by(act: Act, character: Character) -> None:
    """For one whose sheet stays behind: what no shop would restore is kept for their return."""
    gauges = game_of(character).gauges(character.sheet)
    if values := {each.name: each.value for each in gauges if each.maximum is None}:
        keep(act, replace(of(act, character.scope, character.id), put_by=values))


def take_up(act: Act, id: str) -> None:
    character = act.character(id)
    career, game, sheet = of(act, character.scope, id), game_of(character), character.sheet
    if career.put_by:
        keep(act, replace(career, put_by={}))
    if career.put_by and character.own_sheet is not None:  # or it could be carried out
        for name, value in career.put_by.items():
            sheet = game.with_gauge(sheet, name, value)
        act.store.put(replace(character, sheet=sheet))
