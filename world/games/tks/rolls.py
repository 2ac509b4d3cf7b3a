"""What an attack, a test and a defence mean in this game."""

from fractions import Fraction

from rules.dice import Dice
from rules.npc import Attack, Stat
from rules.roll import Roll, Test
from rules.tks import opposed
from rules.tks.fourth import BOUNCED, CYBER, FOURTHS, HACKER, MAGIC, WEAKEST_PASSWORD
from rules.tks.sheet import ATTRIBUTES, COAT, KATANA, SHADES, TksSheet, can_soak
from world.content.vocabulary import Moment
from world.games.events import Exchange, Throw
from world.games.plug import Clash, Move, Outcome, Situation, approach_for, stated
from world.games.terms import Ask, Blow, Option
from world.games.tks import fourths, wording
from world.kernel.action import Actor, Refusal
from world.kernel.records import Character, Npc

DEFENCE, SOAK = "defence", "soak"  # the topics of this game's questions
_DEFENDED = {KATANA: "Blocked.", SHADES: "Stared down.", COAT: "Dodged."}
_DEFENDED |= {MAGIC: "Warded off.", HACKER: "Access denied.", CYBER: "Clang."}
ORDINARY_TASK = Stat("Trickiness", 7, 7)  # opposes a test that nothing else does

NEW_BLADE = "`get` or `use` a spare katana, or `shop` in a shop."
REST = "A `breather` after a fight brings it back, as does `shop` in a shop."


def why_not(sheet: TksSheet, attribute: str) -> str:
    """Why an attribute cannot be used, and how to get it back."""
    if attribute in FOURTHS:
        return f"Your {attribute} is 0. {REST}"
    lacking = COAT if attribute == KATANA and not sheet.blade_broken else attribute
    if alias := wording.alias(sheet, lacking):
        remedy = f"For a new one, {NEW_BLADE}" if lacking == KATANA else REST
        name = wording.called(sheet, attribute)
        return f"With no {alias.gear}, you cannot use {name}. {remedy}"
    if attribute == SHADES:
        return f"Your sunglasses are broken, so every social test fails without a roll. {REST}"
    if attribute == COAT:
        return f"You have no coat: Trenchcoatness is 0. {REST}"
    if sheet.blade_broken:
        return f"Your blade is broken. You can still `wow` them; for a new one, {NEW_BLADE}"
    return f"Your hands are busy covering up: Trenchcoatness is 0. You can still `wow`. {REST}"


def move(character: Character, situation: Situation) -> Move:
    sheet: TksSheet = character.sheet
    intent, target = situation.intent, situation.target
    attribute = intent.trait or KATANA
    if attribute in FOURTHS:
        return fourths.move(sheet, attribute, situation)
    if not sheet.can_use(attribute):
        raise Refusal(why_not(sheet, attribute))
    approach = approach_for(situation, attribute) if intent.trait else None
    if not (target or approach or intent.called_by):
        short = wording.traits_of(sheet).short(attribute)
        raise Refusal(f"Every test is against something: `try {short} TARGET`.")
    test = opposed.attribute_test(sheet, attribute, situation.target_sex)
    if attribute == KATANA:
        return Move(test, Attack.MELEE, not (approach or intent.called_by), approach)
    if attribute == COAT:
        return Move(test, Attack.NONE, False, approach)
    in_earnest = situation.fighting or (intent.attack and isinstance(target, Character))
    attack = in_earnest and bool(target) and not situation.passive and not intent.called_by
    return Move(test, Attack.SOCIAL, attack, approach)


def _named(clash: Clash) -> str:
    if clash.defend_with:
        return clash.defend_with
    if isinstance(clash.attacker, Npc):
        return clash.attacker.blocked_by
    return {Attack.SOCIAL: SHADES, Attack.NONE: COAT}.get(clash.move.manner, KATANA)


def legal_defences(clash: Clash, sheet: TksSheet) -> list[Test]:
    return [
        clash.defending(test)
        for test in opposed.defences(sheet, _named(clash), clash.move.manner, clash.attacker_sex)
    ]


def _defence(clash: Clash) -> Test:
    defender = clash.defender
    if isinstance(defender, Character):
        legal = legal_defences(clash, defender.sheet)
        chosen = clash.answers.get(DEFENCE) or defender.orders.get(DEFENCE)
        picked = next((test for test in legal if test.trait == chosen), None)
        return picked or opposed.best_defence(clash.test, legal)
    test = (defender or clash.intent.against or ORDINARY_TASK).test()
    if clash.test.trait == HACKER and isinstance(clash.attacker, Character):
        test = test._replace(level=min(test.level, WEAKEST_PASSWORD))
    return test.modified(clash.defence_modifiers)


def _as_called(side: Actor | None, test: Test) -> Test:
    """Only for showing: everything else knows an attribute by its usual name."""
    if isinstance(side, Character) and isinstance(side.sheet, TksSheet) and side.sheet.extras:
        return test._replace(trait=wording.called(side.sheet, test.trait))
    return test


def _reworded(clash: Clash, throws: tuple[Throw, ...]) -> tuple[Throw, ...]:
    for at, side in enumerate((clash.attacker, clash.defender)):
        if isinstance(side, Character) and isinstance(side.sheet, TksSheet) and side.sheet.extras:
            name, roll = throws[at]
            renamed = Throw(name, roll._replace(test=_as_called(side, roll.test)))
            throws = (*throws[:at], renamed, *throws[at + 1 :])
    return throws


def preview(clash: Clash) -> tuple[str, Fraction]:
    attack, defence = clash.test, _defence(clash)
    sides = _as_called(clash.attacker, attack), _as_called(clash.defender, defence)
    return " against ".join(map(stated, sides)), opposed.chance_to_win(attack, defence)


def _why(attack: Roll, defence: Roll) -> str:
    """What settled it, unless one success and one failure make that plain."""
    if attack.success != defence.success:
        return ""
    if not attack.success:
        return "Both fail. "
    if attack.total == defence.total:
        return "The defender takes a tie. "
    return f"{min(attack.total, defence.total)} is lower. "


def _dazzles(clash: Clash) -> bool:
    """Whether a success costs an NPC its next action, be there a fight on or not."""
    move, defender = clash.move, clash.defender
    if move.manner is not Attack.SOCIAL or not isinstance(defender, Npc):
        return False
    return move.attack or (clash.intent.attack and not move.approach and not defender.passive)


def resolve(dice: Dice, clash: Clash) -> Outcome:
    result = opposed.oppose(dice, clash.test, _defence(clash))
    attack, defence, defender = result.attack, result.defence, clash.defender
    throws = Throw(clash.attacker_name, attack), Throw(clash.defender_name or "the task", defence)
    rows, why = (Exchange(_reworded(clash, throws)),), _why(attack, defence)
    if result.won and defender and _dazzles(clash):
        return Outcome(rows, f"{why}Wowed!", True, "tks_wow", stunned=(defender.id,))
    if not clash.move.attack or defender is None:
        return Outcome(rows, why + ("It works!" if result.won else "No good."), result.won)
    met_with = defence.test.trait
    if result.won:
        blow = Blow(defender.id, clash.attacker.id, clash.move.damage_dice, met_with)
        return Outcome(rows, f"{why}A hit!", True, blow=blow)
    if clash.move.manner is Attack.SOCIAL:
        return Outcome(rows, f"{why}Not impressed.", False)
    if isinstance(defender, Npc):
        return Outcome(rows, f"{why}A miss.", False, "tks_miss")
    if not defence.success:
        return Outcome(rows, f"{why}A miss.", False)
    flavour: Moment | None = "tks_block" if met_with == KATANA else None
    bounce = Blow(clash.attacker.id, defender.id, points=BOUNCED) if met_with == HACKER else None
    return Outcome(rows, why + _DEFENDED[met_with], False, flavour, bounce)


def defence_question(clash: Clash) -> Ask | None:
    defender = clash.defender
    if not isinstance(defender, Character) or DEFENCE in defender.orders:
        return None
    sheet: TksSheet = defender.sheet
    legal = legal_defences(clash, sheet)
    can_shout = sheet.oneness > 0 and not sheet.oneness_armed
    if len(legal) == 1 and not can_shout:
        return None
    best = opposed.best_defence(clash.test, legal)

    def described(test: Test) -> str:
        safe = 1 - opposed.chance_to_win(clash.test, test)
        return f"{stated(_as_called(defender, test))} ({float(safe):.0%} safe)"

    options = [
        Option(described(test), f"block {wording.traits_of(sheet).short(test.trait)}")
        for test in sorted(legal, key=lambda test: test is not best)
    ]
    if can_soak(sheet, best.trait):
        options.append(Option("Block and soak", "block and soak"))
    if can_shout:
        options.append(Option(wording.shout(sheet), wording.shout_command(sheet)))
    others = ", ".join(f"`{option.command}`" for option in options[1:])
    options.append(Option("Always the best", "stance best"))  # a button, and no more to read
    return Ask(DEFENCE, f"Enter blocks with {described(best)}. Or {others}.", tuple(options))


def struck(sheet: TksSheet, blow: Blow) -> str:
    """A blow that no defence met, such as a trap's, lands on the coat."""
    return blow.trait if blow.trait in ATTRIBUTES or blow.trait == sheet.fourth != "" else COAT


def blow_question(victim: Character, blow: Blow) -> Ask | None:
    sheet: TksSheet = victim.sheet
    attribute = struck(sheet, blow)
    if not can_soak(sheet, attribute):
        return None
    keep = f"{wording.called(sheet, attribute)} {sheet.value(attribute)}"
    coat = f"{wording.called(sheet, COAT)} {sheet.trenchcoatness}"
    text = f"Enter takes the damage on {keep}. `soak` moves it to {coat}."
    return Ask(SOAK, text, (Option(f"Take it on {keep}", "pass"), Option("Soak", "soak")))
