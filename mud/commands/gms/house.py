"""A table's house rules."""

import re
from typing import Any

from mud.commands.gms.narrating import section
from mud.parser import referents
from mud.parser.definition import Call, Who
from rules.traits import Vocabulary
from world.content.vocabulary import HOUSE_KEYS, Key
from world.growth import careers
from world.kernel.action import Refusal, View
from world.kernel.events import Listing, Tone
from world.kernel.records import Character
from world.places import atlas
from world.places import house as choices
from world.places.house import ADVANCED, POINT, SETTING
from world.presence import attendance
from world.tables import directing
from world.turns.records import Fight
from world.words import names, targets

_OF_THE_TABLE = {
    "strict_contests": "a success has to roll lower even than a failure",
    "reaction_window": "seconds to vote or defend",
    "turn_limit": "seconds to act while others wait",
    "pvp": "characters can fight each other without pvp on",
}
_CHOSEN = {
    ADVANCED: "credits, fourth attributes and shticks",
    POINT: "a party can fight the Point of a scene",
    SETTING: "other names for the attributes",
}
_TIMED = ("reaction_window", "turn_limit")
_NO_SETTING = ("none", "off", "usual", "default")
LONGEST_WAIT = 600  # seconds


def _rules() -> dict[str, str]:
    of_games = {name: key.about.rstrip(".") for name, key in HOUSE_KEYS.items()}
    return _OF_THE_TABLE | _CHOSEN | of_games


def _shown(value: float | bool | str) -> str:
    if isinstance(value, str):
        return value or "none"
    return ("off", "on")[value] if isinstance(value, bool) else f"{value:g}"


def _listed(call: Call) -> Listing:
    act, place = call.act, call.character.place
    table = act.table(place)
    values = {**atlas.house_rules(act, place)._asdict(), "pvp": bool(table and table.pvp)}
    values |= {rule: choices.value(act, place.scope, rule) for rule in _rules() - values.keys()}
    rows = tuple((f"{name} {_shown(values[name])}", text) for name, text in _rules().items())
    buttons = tuple(
        (f"{name} {_shown(on)}", f"Turn {_shown(not on)}", f"house {name} {_shown(not on)}")
        for name, on in values.items()
        if table and isinstance(on, bool)
    )
    return Listing("House rules", rows, "Change one like this: `house turn_limit 60`.", buttons)


def _settings(view: View) -> Listing:
    rows = {
        key: f"{entry.name}: {names.listed(each.name for each in entry.renames)}"
        for key, entry in view.definitions.settings.items()
    } | {_NO_SETTING[0]: "the usual names"}
    buttons = tuple((key, "Use", f"house setting {key}") for key in rows)
    footer = "Type house setting and one of these. The usual words go on working."
    return Listing("Settings", tuple(rows.items()), footer, buttons)


def _setting(view: View, text: str) -> str:
    known = view.definitions.settings
    if text in known or text in _NO_SETTING:
        return text if text in known else ""
    named = [targets.Candidate(key, entry.name, aliases=(key,)) for key, entry in known.items()]
    found = targets.find(text, named)
    if key := Vocabulary(known, {}).find(text) or (found and not found.rest and found.thing):
        return key
    raise Refusal("This world has no such setting. `house setting` lists them.")


def _one_of(key: Key[Any], text: str) -> str:
    options = key.adapter.json_schema()["enum"]
    if found := Vocabulary(options, {}).find(text):
        return found
    raise Refusal(f"That is {names.listed((f'`house {key.name} {o}`' for o in options), 'or')}.")


def _value(view: View, rule: str, text: str) -> float | bool | str:
    if rule in _TIMED:
        seconds = referents.whole_number(text.removesuffix("s"))
        if seconds is None or not 1 <= seconds <= LONGEST_WAIT:
            raise Refusal(f"The {rule} is from 1 to {LONGEST_WAIT} seconds.")
        return seconds
    if rule == SETTING:
        return _setting(view, text)
    if rule in HOUSE_KEYS and isinstance(HOUSE_KEYS[rule].default, str):
        return _one_of(HOUSE_KEYS[rule], text)
    on = referents.on_or_off(text)
    if on is None:
        raise Refusal(f"That is `house {rule} on` or `house {rule} off`.")
    return on


def _not_in_charge(view: View, character: Character) -> str:
    table = view.table(character.place)
    if attendance.has_gm_powers(view, character):
        return ""
    if table is None:
        return "`house` is for a GM, or for the owner of a table without one: `table new NAME`."
    owner = table.owner == character.account and not table.gm
    return "" if owner else "`house` is for this table's GM or, if it has none, its owner."


def _choose(call: Call, rule: str, value: bool | str) -> None:
    act, table = call.act, call.table
    if rule != POINT and act.store.first(Fight, "scope", table.id):
        raise Refusal("That changes people's sheets, so it has to wait until the fight is over.")
    choices.choose(act, table.id, rule, value)
    act.show_table(table.id, f"House rule: {rule} is now {_shown(value)}.", Tone.HINT)
    if rule == ADVANCED and value:
        text = "Adventures and cheers now earn credits here, and `advance` spends them."
        act.show_table(table.id, text, Tone.HINT)
    elif rule == SETTING and value:
        entry = act.definitions.settings[str(value)]
        renamed = names.listed(f"{each.attribute} is {each.name}" for each in entry.renames)
        shout = f" The shout is {entry.shout}" if entry.shout else ""
        act.show_table(table.id, f"{entry.name}: {renamed}.{shout}", Tone.GOOD)
    careers.refit_all(act, table.id)


@section.command("house", "house RULE VALUE", who=Who.PLAYER, unless=_not_in_charge)
def house(call: Call) -> None:
    """Show or change your table's house rules: strict_contests, reaction_window, turn_limit, pvp,
    advanced, point, setting, high_power, rarely_tiebreak. With no GM, the table's owner can."""
    if not call.text:
        call.reply(_listed(call))
        return
    *words, text = re.split(r"[ =]+", call.text.lower())
    if words and words[0] in (SETTING, f"{SETTING}s"):
        words, text = [SETTING], " ".join([*words[1:], text])
    elif not words and text in (SETTING, f"{SETTING}s"):
        call.reply(_settings(call.act))
        return
    typed = "_".join(words or [text]).replace("-", "_")
    rule = next((name for name in _rules() if name.startswith(typed) or name.endswith(typed)), None)
    if rule is None or not typed:
        raise Refusal("There is no such house rule. `house` lists them.")
    value = _value(call.act, rule, text)
    call.act.undoable(call.character.place, "the house rule")
    if isinstance(value, str) or rule not in _OF_THE_TABLE:
        _choose(call, rule, value if isinstance(value, str) else bool(value))
    else:
        directing.set_house_rule(call.act, call.table, rule, value, _shown(value))
