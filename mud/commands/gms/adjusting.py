"""A GM's rulings on stats."""

import re

from mud.commands.gms.narrating import section
from mud.parser import amounts, casting, gauges, groups, prose, referents
from mud.parser.definition import Call
from mud.text import inert
from world.content.vocabulary import EVERY_TRAIT
from world.games import game_of
from world.games.plug import Gauge
from world.kernel.action import Actor, Refusal
from world.kernel.records import Character, Npc
from world.tables import directing
from world.words import names, targets

_NUMBER = r"=?([+-]?[0-9]{1,6})"
_ORDERS = (  # each gives the number, and the words round it
    (re.compile(rf"(.+?)(?: to| by| for)? {_NUMBER}"), r"\2", r"\1"),
    (re.compile(rf"(.+) {_NUMBER} (?:to |on |from )?(\D+)"), r"\2", r"\1 \3"),
)


@section.command("adjust WHO|all [STAT] [+|-]NUMBER")
def adjust(call: Call) -> None:
    """Change a stat: `adjust max coat -3`, `adjust ninja 12`. A character's cannot go above its
    starting value."""
    words, number = _words_and_number(call)
    if not number:
        raise call.command.misused()
    if number.isdecimal() and re.search(r"(?i) by \w+$", call.text):
        raise Refusal(f"Up or down? Type +{number} or -{number}.")
    _rule(call, words, int(number), relative=number[0] in "+-")


@section.command("damage WHO|all [STAT] NUMBER", aliases=("hurt",))
def damage(call: Call) -> None:
    """Take points off a stat, or the first on the sheet: `damage max coat 3`, `damage all 2`."""
    words, number = _words_and_number(call)
    if not number:
        raise call.command.misused()
    _rule(call, words, -abs(int(number)), relative=True)


@section.command("heal WHO|all [STAT] [NUMBER]")
def heal(call: Call) -> None:
    """Give points back to a stat, or to the one most hurt: `heal max coat 3`. With no number, it
    gives them all back, and mends a broken blade."""
    whole = re.fullmatch(r"(?i)(.+) (?:all|fully|up|completely)", call.argument())
    words, number = (whole[1], "") if whole else _words_and_number(call)
    if number.startswith("-"):
        raise Refusal("`heal` only gives points back. `damage` takes them off.")
    twin = targets.find(call.text, referents.in_the_gms_charge(call)) if number else None
    if twin and isinstance(twin.thing, Npc) and not twin.rest and number.isdecimal():
        handle = names.handle(call.act, twin.thing)
        if handle.endswith(f" {number}") and casting.singular(words) == words:
            raise Refusal(
                f"That is either all of {handle}, or {number} points. Type `heal {handle} all` "
                f"or `heal {handle} +{number}`."
            )
    _rule(call, words, int(number) if number else None, relative=True)


def _words_and_number(call: Call) -> tuple[str, str]:
    for pattern, number, words in _ORDERS:
        if found := pattern.fullmatch(amounts.in_figures(call.argument())):
            return found.expand(words), found.expand(number)
    return call.text, ""


def _rule(call: Call, words: str, amount: int | None, *, relative: bool) -> None:
    """With no amount, back to the maximum."""
    act, (chosen, stat) = call.act, groups.anyone(call, words)
    if stat and len(chosen) > 1 and not _is_a_stat(chosen, stat):
        raise prose.spare(act, call.session, call.command, stat)
    _check_which_twin(call, words, chosen, amount, relative)
    who = names.listed(names.label(act, each) for each in chosen)
    act.undoable(call.character.place, f"the ruling on {who}")
    changed, stuck = False, ""
    for target in chosen:
        for gauge in _gauges(target, stat, amount, relative, len(chosen) > 1):
            value = (
                (gauge.maximum or gauge.value)
                if amount is None
                else amount + gauge.value * relative
            )
            changed |= _set(call, target, gauge, value)
            stuck = f"{names.subject(act, target)}'s {gauge.name} stays at {gauge.value}"
        if amount is None and isinstance(target, Character) and _is_whole(call, target):
            changed |= directing.mend(act, call.character, act.character(target.id))
    if not changed and amount is None:
        raise Refusal("There is nothing to heal.")
    if not changed:
        raise Refusal(f"{stuck}: it cannot go below 0 or past its limit.")


def _check_which_twin(
    call: Call, words: str, chosen: list[Actor], amount: int | None, relative: bool
) -> None:
    """The 2 in `damage ninja 2` may say which ninja, and if it does not then nothing does."""
    if npc := groups.unnumbered_twin(call, words, chosen):
        name = call.command.name
        signed = relative and name == "adjust"
        number = "all" if amount is None else f"{amount:+}" if signed else abs(amount)
        raise Refusal(
            f"Which {npc.name}? Give its number and then the amount, as in `{name} "
            f"{names.handle(call.act, npc)} {number}`, or `{name} all {npc.name} {number}`."
        )


def _is_a_stat(chosen: list[Actor], words: str) -> bool:
    def has_it(actor: Actor) -> bool:
        if isinstance(actor, Npc):
            return _names_the_stat(actor, words)
        return gauges.like(actor, words) is not None

    return any(map(has_it, chosen)) or EVERY_TRAIT.exact(words) is not None


def _is_whole(call: Call, character: Character) -> bool:
    """Whether no numbers are left to heal, so that only something broken could be."""
    own = game_of(character).gauges(call.act.character(character.id).sheet)
    return all(each.maximum in (None, each.value) for each in own)


def _gauges(
    target: Actor, stat: str, amount: int | None, relative: bool, in_a_group: bool
) -> list[Gauge]:
    if isinstance(target, Npc):
        if stat and not in_a_group and not _names_the_stat(target, stat):
            raise Refusal(
                f'"{inert(stat)}" is not its stat, which is {target.stat.name}. Leave that out.'
            )
        return [Gauge(target.stat.name, "", target.stat.value, target.stat.maximum)]
    own = list(game_of(target).gauges(target.sheet))
    if len(own) == 1 and (in_a_group or not stat):  # the stat was for the other game
        return own
    if stat:
        name = gauges.named(target, stat)
        return [each for each in own if each.name == name]
    healable = [each for each in own if each.maximum]
    if amount is None:
        return healable
    if not relative:
        choices = names.listed((each.name for each in own), "or")
        raise Refusal(f"Say which after the name: {choices}.")
    if amount < 0:
        return own[:1]
    return [min(healable, key=lambda each: each.value - (each.maximum or 0))]


def _names_the_stat(npc: Npc, words: str) -> bool:
    usual = ("stat", "hp", "health", "hit points", "points")
    return words.lower() in usual or npc.stat.name.lower().startswith(words.lower())


def _set(call: Call, target: Actor, gauge: Gauge, value: int) -> bool:
    current = call.act.actor(target.id)  # an earlier gauge may have changed it
    if isinstance(current, Character):
        return directing.adjust_character(call.act, call.character, current, gauge.name, value)
    if current is None or value == gauge.value:
        return False
    directing.adjust_npc(call.act, current, value)
    return True
