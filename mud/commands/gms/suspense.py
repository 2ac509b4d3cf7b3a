"""Clocks, decks and choices, live."""

import re

from mud.commands.players.choosing import section
from mud.parser import access, groups, prose, referents
from mud.parser.definition import Call, Who
from world.cast import harm
from world.content.entries import LARGEST_CLOCK
from world.content.scripting import MOST_OPTIONS, Choice, Option
from world.kernel.action import Happening, Refusal
from world.kernel.events import Listing, Tone
from world.kernel.records import Character
from world.places import atlas
from world.presence import attendance
from world.story import choices, clocks, decks, scenes
from world.story.records import Dial
from world.tables import regrouping
from world.words import names
from world.words.targets import Candidate

LONGEST_QUESTION = 400
LONGEST_OPTION = 100

_NEW = re.compile(
    r"(?i)new (?P<early>secret )?(?P<name>.+?),? (?P<size>[0-9]{1,6})(?P<late>,? secret)?"
)
_MOVE = re.compile(r"(?i)(?P<name>.+?) ?(?:(?P<sign>[+-]) ?| (?:to |= ?)?)(?P<amount>[0-9]{1,6})")
_REMOVE = re.compile(r"(?i)(?:remove|delete) (?!.* [+-][0-9]+$)(.+)|(.+) (?:remove|delete)")


def _named(call: Call, text: str) -> clocks.Clock:
    known = [
        Candidate(each, name)
        for each in clocks.seen_by(call.act, call.character)
        for name in (each.name, each.key.removeprefix("GM "))
    ]
    found = referents.pick(text, known, "No clock is called _.", lambda each: each.name)
    return prose.only(call, found)


@section.command(
    "clocks",
    "clock new NAME SIZE [secret]",
    "clock NAME +1|-1|NUMBER",
    "clock remove NAME",
    aliases=("clock",),
    who=Who.SEATED,
    anytime=True,
)
def clock(call: Call) -> None:
    """Show the clocks. The GM can make one, move it and remove it: `clock new Chase 6`, then
    `clock chase +1`. Only the GM sees a secret one."""
    act, text = call.act, call.text
    change = _NEW.fullmatch(text) or _REMOVE.fullmatch(text) or _MOVE.fullmatch(text)
    if change is None:
        _show(call)
        return
    access.require(act, call.session, Who.GM, "clock")
    regrouping.before_play(act, call.character.id)
    if change.re is _NEW:
        size, secret = int(change["size"]), bool(change["early"] or change["late"])
        if not 1 <= size <= LARGEST_CLOCK:
            raise Refusal(f"A clock has from 1 to {LARGEST_CLOCK} segments.")
        name = names.capital(names.checked_name(call.spoken(change["name"])))
        act.undoable(call.character.place, f"the clock {name}", secret=secret)
        clocks.make(act, call.table, Dial(name, size, secret))
    elif change.re is _REMOVE:
        found = _named(call, change[1] or change[2])
        act.undoable(call.character.place, f"the removal of {found.name}", secret=found.secret)
        clocks.remove(act, call.table, found)
    else:
        _move(call, _named(call, change["name"]), change["sign"], int(change["amount"]))


def _show(call: Call) -> None:
    if call.text.lower().partition(" ")[0] == "new":
        raise Refusal("A clock needs a name and a size: `clock new Chase 6`.")
    shown = [_named(call, call.text)] if call.text else clocks.seen_by(call.act, call.character)
    for each in shown:
        call.reply(each.shown())
    if not shown:
        may_make = access.allows(call.act, call.session, Who.GM)
        call.reply("No clocks are running." + " `clock new Chase 6` makes one." * may_make)


def _move(call: Call, found: clocks.Clock, sign: str | None, amount: int) -> None:
    by = int(f"{sign}{amount}") if sign else amount - found.filled
    if not sign and amount > found.size:
        raise Refusal(f"{found.name} goes up to {found.size}.")
    if max(0, min(found.filled + by, found.size)) == found.filled:
        raise Refusal(f"{found.name} is at {found.filled} of {found.size} already.")
    call.act.undoable(call.character.place, f"the change to {found.name}", secret=found.secret)
    clocks.tick(call.act, call.character.place, found.key, by)
    if found.filled == found.size:
        scenes.withdraw_for_clock(call.act, call.table, found.key)


def _on_behalf(call: Call, who: Character | None = None) -> Happening:
    """Scripts happen to a player: the one named, or else the first in the GM's room or party."""
    act, place = call.act, call.character.place
    table = act.table(place)
    players = attendance.players_in(act, place) or (attendance.party(act, table) if table else [])
    who = who or next(iter(players), None)
    return Happening("ruling", who.place if who else place, who.id if who else "")


@section.command("draw [DECK] [for WHO]", who=Who.GM)
def draw(call: Call) -> None:
    """Draw a card from one of the world's random tables. On its own, it lists them."""
    act, scope = call.act, call.character.scope
    keys = [*atlas.pinned(act, scope).decks, *act.definitions.decks]
    if not call.text:
        rows = tuple((key, f"{len(atlas.deck(act, scope, key))} cards") for key in keys)
        call.reply(Listing("Decks" if rows else "This world has no decks.", rows))
        return
    key, rest = referents.pick(
        call.text, [Candidate(k, k) for k in keys], "No deck is called _.", str
    )
    chosen = prose.only(call, groups.players(call, rest.removeprefix("for "))) if rest else [None]
    act.undoable(call.character.place, "the last draw")
    for each in chosen:
        if not decks.draw(act, key, _on_behalf(call, each)):
            raise Refusal(f"No card of {key} can come up just now.")


def _question_and_options(text: str) -> tuple[str, list[str]]:
    if "|" in text:
        question, *labels = text.split("|")
    else:  # `Which door? red, green or blue`
        found = re.fullmatch(r"(.*[?:]) (.+)", text)
        question, listed = found.groups() if found else (text, "")
        labels = re.split(r",? or |, | / ", listed)
    return question.strip(), [names.capital(each.strip()) for each in labels if each.strip()]


@section.command("choice QUESTION | OPTION | OPTION", "choice cancel", who=Who.GM, undoable=True)
def choice(call: Call) -> None:
    """Put a choice to the party, who vote on it. `choice Which door? red, green or blue` works
    too. To overrule them, `choose` it yourself."""
    act, table = call.act, call.table
    open_ = choices.open_to(act, call.character)
    if call.argument().lower() == "cancel":
        if open_ is None:
            raise Refusal("No choice is open.")
        act.show_table(table.id, "The GM withdraws the choice.", Tone.HINT)
        choices.withdraw(act, open_)
        return
    if open_:
        raise Refusal(
            "A choice is open already. `choose` settles it, and `choice cancel` drops it."
        )
    question, labels = _question_and_options(call.spoken(call.text))
    if not 2 <= len(labels) <= MOST_OPTIONS or len(set(labels)) < len(labels):
        raise Refusal(
            f"Give 2 to {MOST_OPTIONS} different options: `choice Which way? | Left | Right`."
        )
    if len(question) > LONGEST_QUESTION or max(map(len, labels)) > LONGEST_OPTION:
        raise Refusal(
            f"A question can be {LONGEST_QUESTION} characters long, and an option {LONGEST_OPTION}."
        )
    asked = Choice(text=question, options=tuple(Option(label=each) for each in labels))
    choices.put(act, asked, _on_behalf(call), by_gm=True)


@section.command("boggle WHO", who=Who.GM, undoable=True)
def boggle(call: Call) -> None:
    """Cost characters or NPCs their next turn, as something astounding would."""
    for each in prose.only(call, groups.anyone(call, call.argument())):
        if not attendance.standing(each):
            raise Refusal(f"{names.subject(call.act, each)} is past being astounded.")
        harm.stun(call.act, each, "boggled", by_talk=False)
