"""Starting a random adventure or the daily one at a table."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from world.games import GAMES
from world.generating import daily, dealing
from world.generating.assembling import assemble
from world.generating.dealing import Deal
from world.generating.records import Daily, Showing
from world.kernel.action import Act, Refusal, View
from world.kernel.events import Tone
from world.kernel.records import Character, Table
from world.presence import attendance
from world.story import scenes
from world.words import names

RANDOM, DAILY = "random", daily.KEY
MOST_NAMED = 6
MOST_SEEN = 120  # cards that are remembered


def _with(seen: Iterable[str], more: Collection[str]) -> tuple[str, ...]:
    return (*(card for card in seen if card not in more), *more)[-MOST_SEEN:]


def _todays(view: View) -> Deal | None:
    dealt = view.store.get(Daily, DAILY)
    if dealt is None or dealt.day != daily.today(view):
        return None
    return Deal(dealt.premise, dealt.villain, dealt.scenes)


def _start(act: Act, table: Table, key: str, deal: Deal, games: Collection[str]) -> None:
    scenes.start(act, table, key, assemble(act.definitions.random, deal, games, key))
    for character in attendance.party(act, table):
        viewer = daily.viewer(act, character.account)
        act.store.put(replace(viewer, seen=_with(viewer.seen, deal.cards)))


def start_random(act: Act, table: Table, starter: Character, seed: str = "") -> None:
    """With no seed, it is as new as can be to the party, and above all to whoever asked."""
    parts, party = act.definitions.random, attendance.party(act, table)
    games = {each.game for each in party} or set(GAMES)
    if not seed:
        seen: tuple[str, ...] = ()
        for character in (*party, starter):
            seen = _with(seen, daily.viewer(act, character.account).seen)
        seed = dealing.fresh_seed(parts, games, seen, act.chance)
    deal = dealing.deal(parts, seed)
    act.show_table(table.id, f"The seed is {seed}.", Tone.HINT)
    act.store.put(Showing(id=table.id, began=table.scene_number + 1, seed=seed))
    _start(act, table, RANDOM, deal, games)
    if deal == _todays(act):
        daily.spoil(act, attendance.characters_at(act, table.id), daily.today(act))


def start_daily(act: Act, table: Table, *, sure: bool) -> None:
    day, present = daily.today(act), attendance.characters_at(act, table.id)
    fresh = [each for each in present if daily.viewer(act, each.account).tried < day]
    if table.gm and fresh and not sure:
        raise Refusal(
            "With a GM the daily does not count, and it would use up everyone's first attempt. "
            "`table leave` and `start daily` at a table of your own, or `start daily anyway`."
        )
    if (watchers := [each.name for each in fresh if each.watching]) and not sure:
        raise Refusal(
            f"That would use up the first attempt of {names.listed(watchers[:MOST_NAMED])}, and it "
            "does not count for those who watch. `table join` brings them in, or `start daily "
            "anyway`."
        )
    act.store.put(Showing(id=table.id, began=table.scene_number + 1, day=day))
    daily.admit(act, table, present)  # first, so that it does not push the opening off a screen
    _start(act, table, DAILY, _deal_the_day(act), GAMES)


def _deal_the_day(act: Act) -> Deal:
    """By chance and not from the date, so that nobody can work it out and rehearse it."""
    parts, deal = act.definitions.random, _todays(act)
    if deal and deal.is_in(parts):
        return deal
    last = act.store.get(Daily, DAILY)
    seen = last.seen if last else ()
    deal = dealing.deal(parts, dealing.fresh_seed(parts, GAMES, seen, act.chance))
    day = daily.today(act)
    act.store.put(Daily(id=DAILY, day=day, seen=_with(seen, deal.cards), **deal._asdict()))
    return deal
