"""Random and daily adventures: their part of `start` and `adventures`, and the daily's board."""

import re
from dataclasses import replace
from typing import NamedTuple

from mud.parser.definition import Call, Request, Section, Who
from mud.text import counted, duration
from world.generating import daily as dailies
from world.generating import starting
from world.generating.records import Viewer
from world.generating.starting import DAILY, RANDOM
from world.kernel.action import Refusal, View
from world.kernel.events import Listing

section = Section("adventures", Who.PLAYER)

BOARD_ROWS = 10
LONGEST_SEED = 32
DAY_SECONDS = 86_400

_ASKED = re.compile(
    rf"(?:an? |the |today's )?({RANDOM}|{DAILY})(?: adventure| one)?(?: seed)?(?: (.*?))??"
    r"(?:,? please)?[.!]?"
)
_BLURBS = {
    RANDOM: "A new one every time, in about twenty minutes (any cast).",
    DAILY: "The same for everyone today, with stars for style (any cast).",
}


class Wanted(NamedTuple):
    key: str
    seed: str = ""

    @property
    def words(self) -> str:
        """What follows `start`."""
        return f"{self.key} {self.seed}".strip()

    def start(self, call: Call, *, sure: bool) -> None:
        _check_for_parts(call.act)
        if self.key == DAILY:
            starting.start_daily(call.act, call.table, sure=sure)
        else:
            seed = self.seed if self.seed.isdigit() else call.spoken(self.seed)
            starting.start_random(call.act, call.table, call.character, seed)


def _check_for_parts(view: View) -> None:
    if not view.definitions.random.are_enough:
        raise Refusal(
            "This world has no parts to make adventures from. `adventures` lists the written ones."
        )


def wanted(view: View, text: str) -> Wanted | None:
    """A world's own adventure of the same name comes first."""
    match, written = _ASKED.fullmatch(text.lower()), view.definitions.adventures
    if match is None or match[1] in written:
        return None
    if any(text.lower() in (key, each.name.lower()) for key, each in written.items()):
        return None
    key, seed = match[1], match[2] or ""
    if seed and key == DAILY:
        raise Refusal("The daily is the same for everyone, so it is just `start daily`.")
    if not re.fullmatch(rf"[\w-]{{0,{LONGEST_SEED}}}", seed):
        raise Refusal(
            f"A seed is one word or number, of up to {LONGEST_SEED} letters and digits, as in "
            "`start random banana`. `start random` picks one for you."
        )
    return Wanted(key, seed)


def rows(view: View) -> list[tuple[str, str]]:
    """For the list of adventures."""
    world = view.definitions
    return [
        row for row in _BLURBS.items() if world.random.are_enough and row[0] not in world.adventures
    ]


@section.command("daily", shows=True)
async def daily(request: Request) -> None:
    """Show today's board for `start daily`, and your result. Each scene has a star for a described
    stunt, one for flair and one for poise. Only your first attempt counts, and only with no GM."""
    hub = request.services.hub
    _check_for_parts(hub.view())
    day = dailies.today(hub.view())
    best, finishers = await hub.ledger.read(lambda archive: archive.board(day, BOARD_ROWS))

    def show(call: Call) -> None:
        own = dailies.viewer(call.act, call.account.id)
        call.reply(_board(call, day, best, finishers, own))
        if own.day == day:
            call.reply(dailies.result(call.act, own))

    request.run(show)


def _board(call: Call, day: str, best: list[Viewer], finishers: int, own: Viewer) -> Listing:
    ranks = [(-each.style, each.rolls) for each in best]
    listed = tuple(
        (f"{ranks.index(rank) + 1}. {each.name}", dailies.summary(each))
        for rank, each in zip(ranks, best, strict=True)
    )
    title = f"The daily for {dailies.in_words(day)}"
    tally = f"{counted(finishers, 'player')} finished." if finishers else "Nobody is on the board."
    left = duration(DAY_SECONDS - call.act.now % DAY_SECONDS)
    board = Listing(title, listed, f"{tally} The next daily is in {left}.")
    if own.tried < day:
        streak = dailies.streak_before(own, day)
        advice = "`start daily` plays it" + f", and would make {streak + 1} days running" * (
            streak > 0
        )
    elif own.day == day and call.account.guest:
        advice = "Guests are not listed: `keep` makes an account, and puts you on it"
    else:
        return board
    return replace(board, footer=f"{board.footer} {advice}.")
