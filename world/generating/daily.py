"""The daily adventure: whose attempt counts, the stars that it earns, and the result."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from world.generating.records import Showing, Viewer
from world.kernel.action import Act, View
from world.kernel.events import Listing, Tone
from world.kernel.news import Finished, Tested
from world.kernel.records import Character, Table
from world.places import atlas
from world.presence import attendance
from world.words import names

KEY = "daily"
STUNT, FLAIR, POISE = REASONS = "stunt", "flair", "poise"
SHORTEST_STUNT = 3  # words
HOW = (
    "Each scene has three stars: a stunt (describe a roll, and win it without being booed), flair "
    "(find the best way through) and poise (win as many rolls as you lose)."
)


def today(view: View) -> str:
    return datetime.fromtimestamp(view.now, UTC).date().isoformat()


def in_words(day: str) -> str:
    when = date.fromisoformat(day)
    return f"{when.day} {when:%B %Y}"


def viewer(view: View, account: str) -> Viewer:
    return view.store.get(Viewer, account) or Viewer(id=account)


def at(view: View, table: str) -> Showing | None:
    """The daily that is being played there."""
    showing = view.store.get(Showing, table)
    return showing if showing and showing.day else None


def would_use_attempt(view: View, table: str, account: str) -> bool:
    """Whether being at that table would show them today's daily for the first time."""
    showing = at(view, table)
    return bool(showing and viewer(view, account).tried < showing.day == today(view))


def warning(view: View, table: Table, character: Character, command: str) -> str:
    why = _why_not(view, table, view.store.need(Showing, table.id), character)
    return (
        f"{table.name} is playing today's daily, so going there uses your one attempt. "
        + (f"It would not count, as {why}." if why else "It would count, with their stars.")
        + f" To go in: `{command} anyway`. To play it by yourself first: `start daily`."
    )


def spoil(act: Act, characters: Iterable[Character], day: str) -> None:
    """They have seen that day's adventure, so no later attempt is their first."""
    for character in characters:
        if (seen := viewer(act, character.account)).tried < day:
            act.store.put(replace(seen, tried=day))


def admit(act: Act, table: Table, characters: Sequence[Character]) -> None:
    """Settle whether it counts for each of those who are seeing it, and tell them."""
    showing = act.store.need(Showing, table.id)
    counted, title = showing.counted, f"The daily for {in_words(showing.day)}."
    for character in characters:
        why = "" if character.account in counted else _why_not(act, table, showing, character)
        if character.account not in counted and not why:
            counted += (character.account,)
            act.tell(character.id, f"{title} This attempt counts. {HOW}", Tone.HINT)
        elif why:
            act.tell(character.id, f"{title} It will not count for you, as {why}.", Tone.HINT)
        if showing.day < today(act):
            stale = "This is an earlier day's daily. For today's: `start daily anyway`."
            act.tell(character.id, stale, Tone.HINT)
    spoil(act, characters, showing.day)
    act.store.put(replace(showing, counted=counted))


def _why_not(view: View, table: Table, showing: Showing, character: Character) -> str:
    reasons = {
        "this is not your first attempt": viewer(view, character.account).tried >= showing.day,
        "the table has a GM": table.gm,
        "you are watching": character.watching,
        "you missed the first scene": table.scene_number > showing.began,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def disqualify(act: Act, table: str) -> None:
    if (showing := at(act, table)) and showing.counted:
        act.store.put(replace(showing, counted=()))
        act.show_table(table, "With a GM's help, this daily no longer counts.", Tone.HINT)


def award(act: Act, table: str, reason: str) -> None:
    """A scene gives each star once, and none in a retake."""
    showing = at(act, table)
    if showing is None or showing.retaken or not showing.scenes:
        return
    if (star := f"{showing.scenes[-1]}/{reason}") not in showing.stars:
        act.store.put(replace(showing, stars=(*showing.stars, star)))
        if reason != POISE:  # which is known only once the next scene has begun
            act.show_table(table, f"A star for {'the ' * (reason == STUNT)}{reason}!", Tone.GOOD)


def note_roll(act: Act, roll: Tested) -> None:
    if showing := at(act, roll.table):
        lead = showing.lead + (1 if roll.won else -1)
        act.store.put(replace(showing, lead=lead, rolls=showing.rolls + 1))
        if roll.won and roll.hands >= 0 and len(roll.description.split()) >= SHORTEST_STUNT:
            award(act, roll.table, STUNT)


def _close_the_scene(act: Act, showing: Showing) -> Showing:
    if showing.lead >= 0:
        award(act, showing.id, POISE)
    return act.store.need(Showing, showing.id)


def note_scene(act: Act, table: Table) -> None:
    if (showing := at(act, table.id)) and table.take:
        act.store.put(replace(showing, retaken=True))
    elif showing and table.scene:
        showing = _close_the_scene(act, showing)
        act.store.put(
            replace(showing, scenes=(*showing.scenes, table.scene), retaken=False, lead=0)
        )


def finish(act: Act, showing: Showing, finished: Finished) -> None:
    table, showing = act.store.need(Table, showing.id), _close_the_scene(act, showing)
    adventure = atlas.pinned(act, table.id).adventures[KEY]
    whole = showing.scenes == tuple(adventure.scenes)  # an admin can skip without being the GM
    score = Viewer(
        id="",
        day=showing.day,
        scenes=showing.scenes,
        stars=showing.stars,
        style=len(showing.stars),
        rolls=showing.rolls,
        party=len(finished.cast),
    )
    for character in attendance.party(act, table):
        before = viewer(act, character.account)
        if whole and character.account in showing.counted and before.day < showing.day:
            streak = streak_before(before, showing.day) + 1
            own = replace(score, id=before.id, seen=before.seen, tried=before.tried)
            own = act.store.put(replace(own, name=character.name, streak=streak))
            act.tell(
                character.id,
                result(act, own, "`daily` shows the board. There is a new one at midnight UTC."),
            )
        else:
            footer = "That did not count. `daily` shows the board."
            act.tell(character.id, replace(result(act, score, footer), copy=""))


def streak_before(viewer: Viewer, day: str) -> int:
    eve = date.fromisoformat(day) - timedelta(days=1)
    return viewer.streak if viewer.day == eve.isoformat() else 0


def summary(score: Viewer) -> str:
    rolls = names.counted(score.rolls, "roll")
    party = f", in a party of {score.party}" * (score.party > 1)
    streak = f", {score.streak} days running" * (score.streak > 1)
    return f"{score.style} of {len(REASONS) * len(score.scenes)} stars, {rolls}{party}{streak}"


def result(view: View, score: Viewer, footer: str = "") -> Listing:
    """It gives nothing away, so that it can be shown to those who have yet to play."""
    title = f"{view.definitions.world.name} daily, {in_words(score.day)}"
    rows, lines = [], [title]
    for scene in score.scenes:
        earned = [reason for reason in REASONS if f"{scene}/{reason}" in score.stars]
        rows.append((scene, ", ".join(earned) or "no stars"))
        lines.append("".join("★" if each in earned else "☆" for each in REASONS) + f" {scene}")
    rows.append(("in all", summary(score)))
    return Listing(title, tuple(rows), footer, copy="\n".join([*lines, summary(score)]))
