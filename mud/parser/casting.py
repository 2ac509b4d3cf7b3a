"""Reading the description of an NPC or an item that a GM types on one line."""

import re
from typing import Any, NamedTuple

from mud.accounts.works import Regular
from mud.parser import referents
from mud.parser.definition import Call
from mud.text import inert
from rules.boss import usual_marks
from rules.npc import Attack, Sex
from world.content.bosses import MOST_PHASES, BossEntry, PhaseEntry
from world.content.entries import HIGHEST_STAT
from world.content.schema import ItemEntry, NpcEntry
from world.content.vocabulary import BLOCKING_TRAITS
from world.kernel.action import Refusal
from world.kernel.records import PUBLIC, Character
from world.places import atlas
from world.things import inventions
from world.words import names, targets
from world.words.targets import Candidate

# So that `spawn door 5` does not bite. Any option for how it attacks overrides this.
_USUALLY_STILL = re.compile(
    r"(?i)\b(barrel|barricade|boulder|box|bridge|cage|car|chasm|chest|computer|crate|door|fence|gap"
    r"|gate|grate|hatch|ladder|ledge|lock|padlock|pit|river|rope|safe|statue|tree|vault|wall|window)$"
)
_COUNT_THE_HEADS = -1  # until the line's count is known
_WORDS: dict[str, dict[str, Any]] = {
    **{attack.value: {"attack": attack} for attack in Attack},
    **{sex.value: {"sex": sex} for sex in Sex},
    "passive": {"attack": Attack.NONE},
    "object": {"attack": Attack.NONE},
    "hostile": {"hostile": True},
    "boss": {"unflappable": True},
    "unflappable": {"unflappable": True},
    "mob": {"mob": _COUNT_THE_HEADS},
}
OPTIONS = (
    "melee, ranged, social, passive, hostile, boss, male, female, stat=NAME, block=ATTRIBUTE, "
    "bars=EXIT, mob, phases, phases=12,6, move=NAME, weak=WHERE"
)
# A boss's options come last, since a name runs on to the next of them.
_TRICK = re.compile(
    r"(?i),? (move|weak(?:[ _]?point)?|phases)(?: ?[=:] ?|(?<=phases)(?=,? move|,? weak|$))"
)
# A number just before the stat is part of the name, as in `spawn Agent 47 9`.
_LINE = re.compile(r"(?:([0-9]{1,4})x? )?(.+?)(?: ([0-9]{1,4})(?: (?![0-9])(.*))?)?")
_COUNTS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PLURALS = (  # the first that fits
    (r"(?<![aio])men|(?<=wo)men", "man"),
    (r"\bmice", "mouse"),
    (r"\bgeese", "goose"),
    (r"(?<=child)ren", ""),
    (r"(?:(?<=[lr])|(?<=ie))ves", "f"),
    (r"\b(zomb|p|hipp|cook|gen|pix|road|badd|rook)ies", r"\1ie"),
    (r"ies", "y"),
    (r"(ch|sh|ss|[^a]x)es", r"\1"),
    (r"(?<=[^su])s", ""),
)


def singular(name: str) -> str:
    for ending, instead in _PLURALS:
        one, fitted = re.subn(f"(?:{ending})$", instead, name)
        if fitted:
            return one
    return name


def _count_first(text: str) -> str:
    """With "three ninjas" and "ninja 8 x3" as "3 ninjas" and "3 ninja 8"."""
    first, _, rest = text.partition(" ")
    if rest and first in _COUNTS:  # with a capital it is a name, such as Two Ton Tony
        return f"{_COUNTS.index(first) + 2} {rest}"
    return re.sub(r"^(\D.*) x([0-9]{1,4})\b", r"\2 \1", text)


class Casting(NamedTuple):
    key: str  # empty if it is made up
    entry: NpcEntry
    copies: int
    bars: str


def scope_of(call: Call) -> str:
    """The author of a draft need not be playing anyone."""
    return call.character.scope if call.session.character else PUBLIC


def _from_files(call: Call, section: str, text: str) -> str:
    """By id or whole name if there is one, else by any word of a name."""
    act, scope, wanted = call.act, scope_of(call), names.name_key(text)
    find = atlas.npc_entry if section == "npcs" else atlas.item_entry
    if find(act, scope, text.lower()):
        return text.lower()
    known = [
        Candidate(key, entry.name)
        for key in atlas.keys(act, scope, section)
        if (entry := find(act, scope, key))
    ]
    exact = next((each.thing for each in known if names.name_key(each.name) == wanted), "")
    found = targets.find(text, known)
    return exact or (found.thing if found and not found.rest else "")


def _options(call: Call, text: str) -> tuple[dict[str, Any], str]:
    fields: dict[str, Any] = {}
    bars, words = "", iter(re.sub(r" ?[=:] ?", " ", text.replace(",", " ")).split())
    for word in words:
        option = word.lower()
        if option in _WORDS:
            fields |= _WORDS[option]
        elif option == "attack":
            continue  # the next word says how
        elif option.endswith("ness") and not BLOCKING_TRAITS.exact(option):
            fields["stat"] = names.capital(names.checked_name(word, "stat's name"))
        elif option == "stat":
            fields["stat"] = names.capital(names.checked_name(next(words, ""), "stat's name"))
        elif option in ("block", "blocked", "blocked_by") or BLOCKING_TRAITS.exact(option):
            fields["blocked_by"] = BLOCKING_TRAITS.exact(option) or BLOCKING_TRAITS.find(
                next(words, "")
            )
            if fields["blocked_by"] is None:
                choices = (f"block={BLOCKING_TRAITS.short(t)}" for t in BLOCKING_TRAITS.traits)
                raise Refusal(f"That is {names.listed(choices, 'or')}.")
        elif option == "bars":
            bars = referents.exit_named(call, next(words, "nowhere"))
        else:
            raise Refusal(f'"{inert(word)}" is not an option. They are: {OPTIONS}.')
    return fields, bars


def _regular(call: Call, name: str) -> NpcEntry | None:
    """From this GM's own cast."""
    kept = call.act.store.find(Regular, "account", call.session.account)
    for words in (name, singular(name)):
        found = targets.find(words, [Candidate(each, each.name) for each in kept])
        if found and not found.rest:
            _checked_npc_name(call, found.thing.name)
            return found.thing.entry()
    return None


def _from_the_cast_list(call: Call, text: str, copies: int) -> Casting:
    """The name runs up to the first option that leaves one that the world's files have."""
    words = text.split(" ")
    options = [at for at, word in enumerate(words) if at and (word in _WORDS or "=" in word)]
    for at in (len(words), *options):
        name = " ".join(words[:at])
        entry = _regular(call, name)
        key = (
            ""
            if entry
            else _from_files(call, "npcs", name) or _from_files(call, "npcs", singular(name))
        )
        if entry := entry or atlas.npc_entry(call.act, scope_of(call), key):
            fields, bars = _options(call, " ".join(words[at:]))
            return Casting(key, entry.model_copy(update=fields), copies, bars)
    at = min(options, default=len(words))
    count = [str(copies)] * (copies > 1)
    example = inert(
        " ".join([call.command.name.split()[-1], *count, *words[:at], "6", *words[at:]])
    )
    raise Refusal(
        f'The world has no "{inert(" ".join(words[:at]))}". '
        f"Give it a stat to make one up: `{example}`."
    )


def _checked_npc_name(call: Call, text: str) -> str:
    """An NPC speaks as a character does, so it must not be able to pass for one."""
    name = names.checked_character_name(call.spoken(text))
    namesake = call.act.store.first(Character, "name_key", names.name_key(name))
    if namesake and namesake.scope == scope_of(call):
        raise Refusal(f"{namesake.name} is a player here. Give the NPC another name.")
    return name


def _marks(text: str, value: int) -> list[int]:
    words = re.split(r"[ ,/]+", text.strip(" ,")) if text else []
    marks = {referents.whole_number(word) or 0 for word in words}
    if len(marks) > MOST_PHASES or not all(0 < mark < value for mark in marks):
        raise Refusal(
            f"Phases begin at up to {MOST_PHASES} marks below its stat of {value}: "
            f"`phases={value // 2}`, or just `phases`. They go last on the line, with move= and "
            "weak=."
        )
    return sorted(marks) or usual_marks(value)


def _with_tricks(call: Call, entry: NpcEntry, given: list[str]) -> NpcEntry:
    """`given` has each of a boss's options, and then its words."""
    fields: dict[str, Any] = {}
    for option, text in zip(given[::2], given[1::2], strict=True):
        if option.lower() == "phases":
            marks = _marks(text, entry.mob or entry.value)
            fields["phases"] = tuple(PhaseEntry(at=mark) for mark in marks)
        else:
            key = "move" if option.lower() == "move" else "weak_point"
            fields[key] = names.checked_name(call.spoken(text.strip('" ,')), key.replace("_", " "))
    return entry.model_copy(update={"boss": (entry.boss or BossEntry()).model_copy(update=fields)})


def _as_a_mob(cast: Casting) -> Casting:
    if not 2 <= cast.copies <= HIGHEST_STAT:
        raise Refusal(f"A mob has from 2 to {HIGHEST_STAT} heads: `spawn 12 goon 5 mob`.")
    one = cast.entry
    name = one.name if one.name.endswith(" mob") else f"{one.name} mob"
    entry = one.model_copy(update={"name": name, "stat": one.stat_name, "mob": cast.copies})
    return cast._replace(entry=entry, copies=1)


_DESCRIBED = re.compile(r"(.*? [0-9]+\b[^:]*): (.+)")
_TAKE_A_VALUE = (
    "stat",
    "block",
    "blocked",
    "blocked_by",
    "bars",
    "attack",
    "move",
    "weak",
    "phases",
)


def without_description(call: Call, text: str) -> tuple[str, str]:
    """It follows a colon, unless that is an option's, as in `stat: Spite`."""
    found = _DESCRIBED.fullmatch(text)
    if not found or found[1].split()[-1].lower() in _TAKE_A_VALUE:
        return text, ""
    names.check_description(found[2])
    return found[1], call.spoken(found[2])


def npc(call: Call, text: str) -> Casting:
    """With a stat, it is made up on the spot. Without one, it comes from the world's files."""
    text, *tricks = _TRICK.split(text)
    cast = _plain(call, text)
    if cast.entry.mob == _COUNT_THE_HEADS:
        cast = _as_a_mob(cast)
    return cast._replace(entry=_with_tricks(call, cast.entry, tricks)) if tricks else cast


def _plain(call: Call, text: str) -> Casting:
    found = _LINE.fullmatch(_count_first(text))
    if found is None:
        raise call.command.misused()
    copies, name = int(found[1] or 1), found[2]
    if copies < 1:
        raise Refusal("That would be nobody. Give a count of 1 or more.")
    if found[3] is None:
        return _from_the_cast_list(call, name, copies)
    if not 1 <= int(found[3]) <= HIGHEST_STAT:
        raise Refusal(
            f"A stat is from 1 to {HIGHEST_STAT}. A mook has about 5, and a boss over 12."
        )
    name = re.sub(r"^(?:a|an|the) ", "", name)
    name = _checked_npc_name(call, singular(name) if copies > 1 else name)
    fields, bars = _options(call, found[4] or "")
    still = {"attack": Attack.NONE} if _USUALLY_STILL.search(name) else {}
    entry = NpcEntry(name=name, value=int(found[3]))
    return Casting("", entry.model_copy(update=still | fields), copies, bars)


def item(call: Call, text: str) -> tuple[str, ItemEntry]:
    """From the world's files if it has such a thing, and otherwise made up."""
    name = names.checked_name(call.spoken(re.sub(r"(?i)^(?:a|an|the) ", "", text)))
    if invented := inventions.known(call.act, scope_of(call), name):
        return "", invented
    if name.lower() in ("katana", "spare katana", "blade", "sword"):
        blades = (
            key
            for key in atlas.keys(call.act, scope_of(call), "items")
            if (e := atlas.item_entry(call.act, scope_of(call), key)) and e.kind == "katana"
        )
        key = next(blades, "")
    else:
        key = _from_files(call, "items", name)
    if entry := atlas.item_entry(call.act, scope_of(call), key):
        return key, entry
    return "", inventions.called(call.act, scope_of(call), name) or inventions.made_up(name)
