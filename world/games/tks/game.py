"""Sheets, as the world sees them."""

import random
from collections.abc import Collection
from dataclasses import replace
from itertools import compress
from types import MappingProxyType
from typing import Any, Literal

from rules.dice import Dice
from rules.growth import Growth
from rules.npc import Attack, Sex
from rules.tks import growing
from rules.tks import sheet as rules
from rules.tks.fourth import FOURTHS
from rules.tks.growing import ONENESS
from rules.tks.sheet import ATTRIBUTES, COAT, KATANA, SHADES, TksSheet
from world.content.schema import House, ItemEntry
from world.content.vocabulary import Key
from world.games.plug import Condition, Deed, Game, Gauge, Shift, credit_rows
from world.games.terms import Blow, Intent, Option
from world.games.tks import fourths, rolls, wording
from world.games.tks.wording import THE_ONE, called, usual
from world.kernel.action import Refusal
from world.kernel.records import Character, Npc

FEEBLE = 2  # Katananess at which only a double one hits, so something else is suggested
FORMIDABLE = 9  # a stat that is worth spending Oneness on

HIGH_POWER = Key(growing.HIGH_POWER, bool, False, "TKS characters start with 1d6+3 Oneness.")
RARELY_TIEBREAK = Key(
    growing.TIEBREAK,
    Literal["die", "katananess", "trenchcoatness"],
    "die",
    "Where Rarely's bonus goes when Katananess and Trenchcoatness tie.",
)

_SOCIAL: tuple[Deed, ...] = ("persuade", "appraise", "refuse", "decipher")
_NIMBLE: tuple[Deed, ...] = (
    *("climb", "jump", "lift", "steal", "tinker", "sneak"),
    *("dodge", "drive", "ride", "run", "swim"),
)
_DEEDS = dict.fromkeys(_SOCIAL, (SHADES,)) | dict.fromkeys(_NIMBLE, (COAT,))

_BLADE = Condition("blade broken", "is left holding a hilt.", f"For a new blade, {rolls.NEW_BLADE}")
_COAT = Condition(
    "no coat",
    "loses the coat, and everything under it. Both hands go to covering up.",
    "With no coat you cannot use your katana, but `wow` counts 1 higher against the opposite "
    f"sex (Rarely aside). {rolls.REST}",
)
_SHADES = Condition(
    "shades broken",
    "blinks through two empty frames, suddenly uncool.",
    f"With broken sunglasses every social test fails. {rolls.REST}",
)
_OUT = Condition(
    "out",
    "has nothing left to defend with, and is out of the fight.",
    "You are out, and nothing will attack you. You can talk, cheer and leave. Take a `breather` "
    "when the fight is over, or go `home` and `shop`.",
)
_THE_ONE = Condition("THE ONE")


_USES = {
    KATANA: "fight and block",
    SHADES: "wow, and anything social",
    COAT: "sneak, pick locks, dodge and soak",
}
_AT_ZERO = {_BLADE: KATANA, _COAT: COAT, _SHADES: SHADES}


def _dressed_gauges(sheet: TksSheet) -> list[Gauge]:
    """With a fourth attribute, or a setting's names."""
    shown = {name: called(sheet, name) for name in (*ATTRIBUTES, sheet.fourth) if name}
    width = 1 if len({each[0] for each in shown.values()}) == len(shown) else 3
    return [
        Gauge(name, name[:width], sheet.value(attribute), sheet.starting(attribute))
        for attribute, name in shown.items()
    ]


def _dressed_conditions(sheet: TksSheet, found: tuple[Condition, ...]) -> tuple[Condition, ...]:
    def dressed(condition: Condition) -> Condition:
        if alias := wording.alias(sheet, _AT_ZERO.get(condition, "")):
            loses = KATANA if alias.trait == COAT else alias.trait
            advice = rolls.why_not(replace(sheet, blade_broken=alias.trait == KATANA), loses)
            return Condition(f"no {alias.gear}", alias.zero, advice)
        return condition._replace(advice=wording.reworded(sheet, condition.advice))

    spent = sheet.fourth and not sheet.value(sheet.fourth)
    return tuple(map(dressed, (fourths.KINDS[sheet.fourth].at_zero, *found) if spent else found))


def _sex(text: str) -> Sex | None:
    word = text.strip(" ,")
    word = {"man": "male", "woman": "female"}.get(word, word.lower())  # but not Man Ray
    return next((sex for sex in Sex if word in (sex, sex[0])), None)


class Tks(Game[TksSheet]):
    key = "tks"
    title = "Trenchcoats, Katanas & Sunglasses"
    pitch = "slow motion, long coats and shouting I AM THE ONE"
    invitation = "Play in a trenchcoat"
    sheet_type = TksSheet
    traits = wording.TRAITS
    bought_traits = FOURTHS
    deeds = _DEEDS
    usual_block = MappingProxyType(dict.fromkeys(Attack, KATANA) | {Attack.SOCIAL: SHADES})
    moments = tuple(f"tks_{m}" for m in ("hit", "miss", "wow", "block", "hurt", "oneness", "shop"))
    house_keys = (HIGH_POWER, RARELY_TIEBREAK)
    boost = Option(THE_ONE, "shout I AM THE ONE")
    new_usage = "new tks male|female|rarely NAME"
    detail_question = "Sex: male, female or rarely?"
    default_detail = None
    detail_choices = tuple(Sex)
    new_form = "{detail} {name}"
    crowd_counts = True
    out = _OUT
    falls_down = False
    stunned = "dazzled"
    sneaking, picking, smashing, improvising = COAT, COAT, KATANA, COAT
    dazing = "wow"
    hit, hurt, shop = "tks_hit", "tks_hurt", "tks_shop"

    move = staticmethod(rolls.move)
    preview = staticmethod(rolls.preview)
    resolve = staticmethod(rolls.resolve)
    defence_question = staticmethod(rolls.defence_question)
    blow_question = staticmethod(rolls.blow_question)
    grown = staticmethod(growing.grown)
    lent_and_used = staticmethod(growing.lent_and_used)
    advances = staticmethod(fourths.advances)
    talents = staticmethod(fourths.talents)
    traits_of = staticmethod(wording.traits_of)
    called = staticmethod(wording.called)

    def growth(self, sheet: TksSheet) -> Growth | None:
        return sheet.extras.growth if sheet.extras else None

    def deal(self, dice: Dice, sheet: TksSheet, rule: str, value: Any, dealt: int) -> str | int:
        if rule == growing.TIEBREAK:
            return self.traits.exact(value) or ""
        if value and growing.own_oneness(sheet) > rules.BASE_ONENESS:
            return ""  # it was made that way
        return (dealt or dice.d6()) if value else 0

    def split_new(self, text: str) -> tuple[str, str]:
        first, _, rest = text.partition(" ")
        if _sex(first):
            return rest, first
        most, _, last = text.rpartition(" ")
        return (most.rstrip(","), last) if last.lower() in tuple(Sex) else (text, "")

    def checked_detail(self, text: str) -> str:
        if sex := _sex(text):
            return sex
        raise Refusal("Sex is male, female or rarely.")

    def random_detail(self, chance: random.Random) -> str:
        return chance.choice(list(Sex))

    def create(
        self, dice: Dice, house: House, detail: str
    ) -> tuple[TksSheet, list[tuple[str, str]]]:
        tiebreak = self.traits.exact(house.value(RARELY_TIEBREAK))
        made = rules.create(
            dice, Sex(detail), high_power=house.value(HIGH_POWER), tiebreak=tiebreak
        )
        rows, base = [], rules.BASE_ATTRIBUTE
        for attribute, die in zip(ATTRIBUTES, made.attribute_dice, strict=True):
            value = made.sheet.value(attribute)
            change = {1: " + 1 for Rarely", -1: " - 1 for Rarely"}.get(value - die - base, "")
            tie = made.tiebreak_die and attribute == made.rarely_bonus
            note = f" (a tie, settled by a {made.tiebreak_die})" if tie else ""
            rows.append((attribute, f"rolled {die} + {base}{change} = {value}{note}"))
        rolled = f"rolled {made.oneness_die} + {rules.BASE_ONENESS} = " if made.oneness_die else ""
        return made.sheet, [*rows, (ONENESS, f"{rolled}{made.sheet.oneness}")]

    def summary(self, sheet: TksSheet) -> str:
        return f"TKS, {sheet.sex}"

    def gauges(self, sheet: TksSheet) -> tuple[Gauge, ...]:
        oneness = Gauge(ONENESS, "One", sheet.oneness, None)
        if sheet.extras:
            return (*_dressed_gauges(sheet), oneness)
        return (
            Gauge(KATANA, "K", sheet.katananess, sheet.starting_katananess),
            Gauge(SHADES, "S", sheet.sunglassness, sheet.starting_sunglassness),
            Gauge(COAT, "T", sheet.trenchcoatness, sheet.starting_trenchcoatness),
            oneness,
        )

    def conditions(self, sheet: TksSheet) -> tuple[Condition, ...]:
        holds = sheet.blade_broken, sheet.coat_lost, sheet.shades_broken, sheet.out
        found = tuple(compress((_BLADE, _COAT, _SHADES, _OUT), holds))
        if sheet.extras:
            found = _dressed_conditions(sheet, found)
        return (*found, _THE_ONE) if sheet.oneness_armed else found

    def sheet_rows(self, character: Character) -> list[tuple[str, str]]:
        sheet: TksSheet = character.sheet
        uses = _USES | ({sheet.fourth: fourths.KINDS[sheet.fourth].use} if sheet.fourth else {})
        soak = {"yes": "always", "no": "never"}.get(character.orders.get(rolls.SOAK, ""), "ask")
        stance = called(sheet, character.orders.get(rolls.DEFENCE, "ask"))
        shout = wording.shout_command(sheet)
        return [
            *(
                (called(sheet, name), f"{sheet.value(name)} of {sheet.starting(name)}: {use}")
                for name, use in uses.items()
            ),
            (ONENESS, f"{sheet.oneness}: {shout} to roll 3 dice and drop the highest"),
            *credit_rows(self.growth(sheet)),
            ("Orders", f"stance {stance}, soak {soak}"),
        ]

    def is_out(self, sheet: TksSheet) -> bool:
        return sheet.out

    def sex(self, sheet: TksSheet) -> str:
        return sheet.sex

    def take_blow(self, sheet: TksSheet, blow: Blow, points: int, answer: str) -> Shift[TksSheet]:
        attribute, cause = rolls.struck(sheet, blow), "damage"
        if answer == "yes" and rules.can_soak(sheet, attribute):
            attribute, cause = COAT, "damage soaked"
        elif (through := rules.after_plating(attribute, points)) < points:
            points, cause = through, f"damage, less {points - through} for plating"
        return Shift(rules.hurt(sheet, attribute, points), called(sheet, attribute), cause)

    def breather(self, dice: Dice, sheet: TksSheet, gauge: str) -> Shift[TksSheet]:
        rested, die = rules.breather(dice, sheet, usual(sheet, gauge))
        return Shift(rested, gauge, "breather", (die,))

    def restored(self, sheet: TksSheet) -> TksSheet:
        return rules.shopping(sheet)

    def with_gauge(self, sheet: TksSheet, gauge: str, value: int) -> TksSheet:
        if gauge == ONENESS:
            return rules.gain_oneness(replace(sheet, oneness=0), value)
        return rules.with_value(sheet, usual(sheet, gauge), value)

    def rewarded(self, sheet: TksSheet, amount: int, *, to_start: bool) -> Shift[TksSheet]:
        if amount < 0:
            return Shift(rules.lose_oneness(sheet, -amount), ONENESS, "")
        ceiling = sheet.starting_oneness if to_start else rules.MOST_ONENESS
        return Shift(rules.gain_oneness(sheet, amount, ceiling), ONENESS, "")

    def equipped(self, dice: Dice, sheet: TksSheet, item: ItemEntry) -> Shift[TksSheet] | None:
        if item.kind != "katana" or not sheet.blade_broken:
            return None
        mended, die = rules.take_spare(dice, sheet)
        return Shift(mended, called(sheet, KATANA), "new blade", (die,) if die else ())

    def after_roll(self, sheet: TksSheet) -> TksSheet:
        return rules.after_test(sheet)

    def at_best(self, sheet: TksSheet) -> tuple[str, TksSheet] | None:
        invoked = rules.invoke_oneness(sheet)
        return (ONENESS, invoked) if invoked.oneness_armed else None

    def sensible_answer(self, sheet: TksSheet, topic: str, blow: Blow | None) -> str:
        if topic != rolls.SOAK or blow is None:
            return ""
        coat_to_spare = sheet.trenchcoatness > max(6, sheet.value(rolls.struck(sheet, blow)) - 2)
        return "soak" if coat_to_spare else ""

    def worth_carrying(self, sheet: TksSheet, *, in_danger: bool) -> Collection[str]:
        return ("katana",)

    def worth_using(self, sheet: TksSheet) -> Collection[str]:
        return ("katana",) if sheet.blade_broken else ()

    def worth_boosting(self, sheet: TksSheet, foe: Npc) -> bool:
        if sheet.oneness_armed or not sheet.oneness:
            return False
        return foe.stat.value >= FORMIDABLE and (foe.unflappable or sheet.oneness > 2)

    def attack_command(self, sheet: TksSheet) -> str:
        if sheet.can_swing and (sheet.katananess > FEEBLE or sheet.shades_broken):
            return "fight"
        if sheet.fourth and sheet.value(sheet.fourth):
            return fourths.KINDS[sheet.fourth].verb
        return "" if sheet.shades_broken else "wow"

    def repertoire(self, actor: str, target: str) -> list[tuple[str, Intent]]:
        return [
            ("fight", Intent(actor, "", target, attack=True)),
            ("wow", Intent(actor, SHADES, target, attack=True)),
            ("try coat", Intent(actor, COAT, target)),
        ]
