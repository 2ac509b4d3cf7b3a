"""Previously: the little that somebody who sits down needs to know."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from world.campaigns.records import Moment, Recap
from world.kernel.action import Act, View
from world.kernel.events import Envelope, Listing
from world.kernel.news import Arrived, Cheered, Chose, Fell, Finished
from world.kernel.records import Character, Table
from world.places import atlas
from world.presence import attendance
from world.tables import seating
from world.words import names

MOST_MOMENTS = 20
SCENES_TOLD, CHOICES_TOLD, FALLS_TOLD = 4, 2, 3
LONGEST_QUOTE = 200
STALE_SECONDS = 3600  # after which even somebody who missed nothing is reminded
GATHERING_SECONDS = 900  # what has only just happened does not make the rest fresh


def quoted(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 3]}..."


def _moments(view: View, table: Table) -> tuple[Moment, ...]:
    recap = view.store.get(Recap, table.id)
    return recap.moments if recap else ()


def _keep(act: Act, table: Table, moments: Sequence[Moment]) -> None:
    if (kept := tuple(moments[-MOST_MOMENTS:])) != _moments(act, table):
        act.store.put(Recap(id=table.id, moments=kept))


def _note(act: Act, table: Table, kind: Any, text: str, *credit: Any) -> None:
    moment = Moment(kind, text, table.scene_number, act.now, *credit)
    _keep(act, table, [*_moments(act, table), moment])


def _scene_name(view: View, table: Table) -> str:
    scene = atlas.scene(view, table)
    return scene.name if scene else table.improvised_name


def staged(act: Act, table: Table) -> None:
    if table.take:  # a retake unmakes the scene's choices and falls, though not its applause
        cut = [(kind, table.scene_number) for kind in ("choice", "fall")]
        _keep(act, table, [m for m in _moments(act, table) if (m.kind, m.scene_number) not in cut])
    elif name := _scene_name(act, table):
        _note(act, table, "scene", name)


def forget_since(act: Act, table: Table, scene_number: int) -> None:
    """The plot of a story that was given up. Its applause and the GM's words stay."""
    moments = _moments(act, table)
    kept = [m for m in moments if m.scene_number < scene_number or m.kind in ("stunt", "gm")]
    _keep(act, table, kept)


def chose(act: Act, news: Chose) -> None:
    if table := act.store.get(Table, news.scope):
        _note(act, table, "choice", quoted(news.label))


def fell(act: Act, news: Fell) -> None:
    character = act.store.get(Character, news.character)
    if character and (table := act.table(character.place)):
        where = _scene_name(act, table)
        text = f"{character.name} in {where}" if where else character.name
        _keep(act, table, [m for m in _moments(act, table) if (m.kind, m.text) != ("fall", text)])
        _note(act, table, "fall", text)


def cheered(act: Act, table: Table, character: Character, news: Cheered) -> None:
    """Only a scene's best is kept."""
    moments = _moments(act, table)
    rivals = [m for m in moments if (m.kind, m.scene_number) == ("stunt", table.scene_number)]
    if all(each.cheers < news.hands for each in rivals):
        _keep(act, table, [each for each in moments if each not in rivals])
        credit = character.name, character.account, news.hands
        _note(act, table, "stunt", quoted(news.description), *credit)


def finished(act: Act, story: Finished) -> None:
    text = f"{names.stopped(story.name)} {story.ending}".strip()
    _note(act, act.store.need(Table, story.table), "ending", text)


def rewrite(act: Act, table: Table, text: str, account: str) -> None:
    """It stands for all that has happened so far. With no text, that is told again as it was."""
    _keep(act, table, [each for each in _moments(act, table) if each.kind != "gm"])
    if text:
        _note(act, table, "gm", text, "", account)


def unwound(before: Recap | None, after: Recap | None, now: Recap | None) -> Recap | None:
    was, became = (each.moments if each else () for each in (before, after))
    since = [each for each in now.moments if each not in became] if now else []
    kept = [each for each in was if each.kind != "gm" or (now and each in now.moments)]
    return now and replace(now, moments=tuple([*kept, *since][-MOST_MOMENTS:]))


def fists(count: int) -> str:
    return names.counted(count, "fist")


def _still_of_interest(moments: Sequence[Moment]) -> Sequence[Moment]:
    """Nothing from before the GM's own words, or before an ending that more has followed."""
    last = len(moments) - 1
    cuts = (
        at for at, m in enumerate(moments) if m.kind == "gm" or (m.kind == "ending" and at < last)
    )
    return moments[max(cuts, default=0) :]


def _rows(moments: Sequence[Moment], playing: int) -> list[tuple[str, str, str]]:
    """Each is a label, a text, and the account that typed the text."""

    def latest(kind: str, count: int) -> list[str]:
        return [each.text for each in moments if each.kind == kind][-count:]

    def whole(kind: str, label: str, these: Sequence[Moment]) -> list[tuple[str, str, str]]:
        return [(label, each.text, each.account) for each in these if each.kind == kind]

    scenes = [m.text for m in moments if m.kind == "scene" and m.scene_number != playing]
    scenes = [name for name, _ in groupby(scenes)]
    summaries = (
        (
            "Latest scenes" if scenes[SCENES_TOLD:] else "Scenes",
            ", then ".join(scenes[-SCENES_TOLD:]),
        ),
        ("Chose", "; ".join(latest("choice", CHOICES_TOLD))),
        ("Fell", names.listed(latest("fall", FALLS_TOLD))),
    )
    rows = whole("gm", "The GM says", moments) + whole("ending", "Finished", moments[:1])
    rows += [(label, text, "") for label, text in summaries if text]
    if stunts := [each for each in moments if each.kind == "stunt"]:
        best = max(reversed(stunts), key=lambda each: each.cheers)
        text = f'{best.who}: "{best.text}" ({fists(best.cheers)})'
        rows.append(("Best stunt", text, best.account))
    return rows + whole("ending", "Finished", moments[1:])


def previously(view: View, table: Table) -> Listing | None:
    rows = _rows(_still_of_interest(_moments(view, table)), table.scene_number)
    if not rows:
        return None
    return Listing(
        f"Previously, at {table.name}:",
        tuple((label, text) for label, text, _ in rows),
        authors=tuple(author for *_, author in rows),
    )


def note_who_has_seen_it(act: Act, table: Table, only: str = "") -> None:
    for character in [act.character(only)] if only else attendance.characters_at(act, table.id):
        seat = seating.seat_of(act, table, character.account)
        if seat and seat.next_scene != table.scene_number + 1:
            act.store.put(replace(seat, next_scene=table.scene_number + 1))


def greet(act: Act, table: Table, news: Arrived) -> None:
    seat = seating.seat_of(act, table, act.character(news.character).account)
    missed = seat is not None and 0 < seat.next_scene <= table.scene_number
    ages = (act.now - each.at for each in _moments(act, table))
    settled = [age for age in ages if age > GATHERING_SECONDS]
    stale = bool(settled) and min(settled) > STALE_SECONDS
    if (news.sat_down or missed or stale) and (told := previously(act, table)):
        act.events.insert(0, Envelope(told, (news.character,)))  # before the scene that it leads to
