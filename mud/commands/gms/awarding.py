"""A GM's awards: points for style, credits, and things."""

import re
from difflib import get_close_matches

from mud.commands.gms.narrating import section
from mud.parser import amounts, casting, groups, prose
from mud.parser.definition import Call
from mud.text import inert
from world.content.schema import ItemEntry
from world.growth import credits
from world.kernel.action import Refusal
from world.places import atlas
from world.tables import directing
from world.things import inventions
from world.words import names, targets
from world.words.targets import Candidate

LONGEST_REASON = 60
_POINTS = re.compile(
    r"(?i)(?:oneness ?)?(?P<amount>[+-]?[0-9]{1,6})?(?: ?(?:a )?points?(?: of)?)?(?: ?oneness)?"
    r"(?:,? ?(?P<why>for .+))?"
)
_CREDITS = re.compile(r"(?i)(?:an? |([+-]?[0-9]{1,6}) ?)?credits?(?:,? (for .+))?")
_PILE = re.compile(
    r"(?i)([0-9]{1,6}|[0-9]{1,3},[0-9]{3}) (?!(?:and|but|for|to|each|or|more)\b)(\D+)"
)


def _pile(call: Call, text: str) -> tuple[str, int] | None:
    """Not what may be a slip for points."""
    found = _PILE.fullmatch(text)
    word = found[2].lower().split()[0][:20] if found else ""
    if not found or get_close_matches(word, ("oneness", "points", "credits"), cutoff=0.75):
        return None
    prose.refuse_a_sentence(call.act, call.session, call.command)
    if not (amount := int(found[1].replace(",", ""))):
        return None
    name = names.checked_name(call.spoken(found[2]))
    invented = (
        inventions.known(call.act, call.table.id, n) for n in (name, casting.singular(name))
    )
    return next((each.name for each in invented if each), name), amount


def _prizes(call: Call, text: str) -> list[tuple[str, ItemEntry]]:
    """ "katana and pie" is two things, since the world has either, and "fish and chips" is one."""
    known = [each.name for each in call.act.definitions.items.values()]
    known += [each.name for each in atlas.pinned(call.act, call.character.scope).items.values()]

    def is_known(words: str) -> bool:
        found = targets.find(words, [Candidate(name, name) for name in known])
        return bool(found and not found.rest)

    parts = re.split(r"(?i),? (?:and|&) |, ", text, maxsplit=groups.MOST_NAMED)
    several = len(parts) > 1 and not is_known(text) and any(map(is_known, parts))
    return [casting.item(call, each) for each in (parts if several else [text])]


@section.command(
    "award WHO|all [ONENESS] [for REASON]",
    "award WHO|all [AMOUNT] THING",
    "award WHO|all NUMBER credits",
    undoable=True,
)
def award(call: Call) -> None:
    """Give Oneness, up to 12, or a thing: `award max katana` replaces a broken blade. What you
    hand out at a table stays at that table. Never to your own account. Credits need `house advanced
    on`."""
    act, gm, text = call.act, call.character, amounts.signed(call.argument())
    prize, to, who = text.rpartition(" to ")
    if to and not targets.find(prize, [Candidate(c, c.name) for c in directing.charges(act, gm)]):
        text = f"{who} {prize}"
    chosen, rest = groups.players(call, text)
    rest = amounts.with_coins_named(rest)
    if paid := _CREDITS.fullmatch(rest) or _CREDITS.fullmatch(amounts.in_figures(rest)):
        why = inert(call.spoken(paid[2] or ""), LONGEST_REASON)
        for character in chosen:
            credits.award(act, gm, character, int(paid[1] or 1), why)
        return
    points = _POINTS.fullmatch(rest) or _POINTS.fullmatch(amounts.in_figures(rest).rstrip(".!"))
    if points is None and act.table(gm.place) and (pile := _pile(call, rest)):
        for character in chosen:
            directing.award_pile(act, gm, character, *pile)
        return
    if points is None and re.match(r"(?i)\W*[0-9]+\b|(?:minus|and|but) ", rest):
        raise Refusal(
            "A number is points of Oneness: `award max 2`. At a table, things can come in amounts "
            "too: `award max 50 gold`."
        )
    if points is None and amounts.is_spelt_out(rest):
        raise Refusal(
            "Give an amount in figures: `award max 2` is Oneness, and `award max 20 gold` a pile. "
            "If that is the name of one thing, put `the` in front."
        )
    if points is None:
        prose.refuse_a_sentence(act, call.session, call.command)
        for character in chosen:
            for key, entry in _prizes(call, rest):
                directing.award_item(act, gm, character, key, entry)
    else:
        why = inert(call.spoken(points["why"] or ""), LONGEST_REASON)
        directing.award_style(act, gm, chosen, int(points["amount"] or 1), why)
