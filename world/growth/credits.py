"""Earning credits, and spending them."""

from dataclasses import replace

from rules import growth as rules
from rules.growth import Advance
from world.games import game_of
from world.growth import careers
from world.growth.records import Career
from world.kernel.action import Act, Refusal, View
from world.kernel.events import Listing, Tone
from world.kernel.news import Acclaimed, Finished
from world.kernel.records import Character
from world.story import point
from world.turns import combatants
from world.words import names
from world.words.names import capital, listed

SWITCHED_OFF = (
    "Credits belong to a table with the advanced rules, which its GM or owner switches on with "
    "`house advanced on`. `help advanced` says more."
)


def counted(credits: int) -> str:
    return names.counted(credits, "credit")


def _earn(act: Act, career: Career, id: str, name: str, amount: int, why: str) -> None:
    had, amount = career.credits, min(amount, rules.MOST_CREDITS - career.credits)
    career = careers.keep(act, replace(career, earned=career.earned + amount))
    verb = "earns" if amount > 0 else "loses"
    text = f"{name} {verb} {counted(abs(amount))} {why}, and has {career.credits}."
    act.show_table(career.scope, text, Tone.GOOD if amount > 0 else Tone.BAD)
    character = act.store.get(Character, id)
    if character and character.scope == career.scope:
        careers.refit(act, id)
        prices = [each.price for each in on_offer(act.character(id)) if not each.why_not]
        if not career.bought and had < min(prices, default=0) <= career.credits:
            act.tell(id, "`advance` shows what you can buy.", Tone.HINT)


def for_finishing(act: Act, story: Finished) -> None:
    if not careers.is_on(act, story.table):
        return
    cheated = point.was_defeated(act, story)
    pay = rules.FOR_AN_ADVENTURE // (2 if cheated else 1)
    why = f"for {story.name}" + " (half, having missed the Point)" * cheated
    for id, _, name in story.cast:
        career = careers.of(act, story.table, id)
        if career.paid_for != story.id and career.credits < rules.MOST_CREDITS:
            _earn(act, replace(career, paid_for=story.id), id, name, pay, why)


def for_a_cheer(act: Act, news: Acclaimed) -> None:
    """Once a scene, however many takes it has."""
    character = act.character(news.character)
    table = act.table(character.place)
    if table and careers.is_on(act, table.id):
        career = careers.of(act, table.id, character.id)
        if career.cheered_in < table.scene_number and career.credits < rules.MOST_CREDITS:
            career = replace(career, cheered_in=table.scene_number)
            _earn(act, career, character.id, character.name, rules.FOR_A_CHEER, "for the cheer")


def award(act: Act, gm: Character, character: Character, amount: int, why: str) -> None:
    if not careers.is_on(act, gm.scope):
        raise Refusal(SWITCHED_OFF)
    if character.account == gm.account:
        raise Refusal("A GM cannot award anything to their own account.")
    career = careers.of(act, gm.scope, character.id)
    if not amount or not 0 <= career.credits + amount <= rules.MOST_CREDITS:
        raise Refusal(
            f"{character.name} has {counted(career.credits)}, and can have from 0 to "
            f"{rules.MOST_CREDITS}. Give a number that moves it within that."
        )
    _earn(act, career, character.id, character.name, amount, why or "by the GM's ruling")


def on_offer(character: Character) -> list[Advance]:
    return game_of(character).advances(character.sheet)


def _called(character: Character, advance: Advance) -> str:
    return game_of(character).called(character.sheet, advance.name)


def groups(character: Character) -> list[str]:
    return list(dict.fromkeys(each.group for each in on_offer(character) if each.group))


def catalogue(view: View, character: Character, group: str = "") -> Listing:
    """A group is one row, unless it is the one asked for."""
    credits = careers.of(view, character.scope, character.id).credits
    offers = [each for each in on_offer(character) if each.group == group]
    rows, buttons = [], []
    for each in (each for each in offers if not each.why_not):
        name = _called(character, each)
        rows.append((name, f"{counted(each.price)}: {each.about}"))
        if each.price <= credits:
            buttons.append((name, f"Buy for {each.price}", f"advance {name} for {each.price}"))
    for name in () if group else groups(character):
        rows.append((name, f"advance {name.lower()} lists its skills"))
        buttons.append((name, "List them", f"advance {name}"))
    capped = [_called(character, each) for each in offers if each.why_not]
    footer = f"Yours already, or at the limit: {listed(capped)}.\n" * bool(capped) + (
        f"Type advance and a name to buy it. Finishing an adventure earns "
        f"{rules.FOR_AN_ADVENTURE}, and a cheer from everyone {rules.FOR_A_CHEER} a scene."
    )
    title = f"{character.name} has {counted(credits)} at this table"
    return Listing(title, tuple(rows), footer, tuple(buttons))


def buy(act: Act, character: Character, advance: Advance) -> None:
    career, name = careers.of(act, character.scope, character.id), _called(character, advance)
    if advance.why_not:
        raise Refusal(advance.why_not)
    if combatants.fighter(act, character):
        raise Refusal("There is no time for a training montage in a fight. Finish it, or `flee`.")
    if advance.price > career.credits:
        raise Refusal(f"{name} costs {counted(advance.price)}, and you have {career.credits}.")
    act.undoable(character.place, f"{character.name}'s advance")
    career = replace(career, spent=career.spent + advance.price)
    careers.keep(act, replace(career, bought=(*career.bought, advance.name)))
    careers.refit(act, character.id)
    text = f"One montage later, {character.name} has bought {name} for {counted(advance.price)}."
    act.show(character.place, text, Tone.GOOD)
    act.tell(character.id, f"{capital(advance.about)}. You have {counted(career.credits)} left.")
