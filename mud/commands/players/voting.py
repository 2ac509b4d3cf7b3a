"""What anyone can do about an open roll."""

import re

from mud.commands.players.fighting import section
from mud.parser import (
    prose,
)
from mud.parser.definition import Call
from world.fights import moves, voting

_VOTE = re.compile(r"([1-9][0-9]?)?(?: ?award ([1-9][0-9]?))?[!. ]*")
_REMARK = re.compile(r"(?!award)[^\d ]+(?: [^\d ]+){0,2}")  # as in `cool move`


@section.command(
    "pass", aliases=("wait",), puppet=True, slack="turn|go|round|vote|here", anytime=True
)
def pass_(call: Call) -> None:
    """Take the default answer, keep your hands down in a vote, or skip your turn. An empty line
    does the first two."""
    moves.pass_turn(call.act, call.character, call.actor, call.question_id())


@section.command("hold", slack="on|it|up|roll|dice|that", anytime=True)
def hold(call: Call) -> None:
    """Get more time on the open roll, once. A GM's hold lasts until the GM types `pass`."""
    moves.hold(call.act, call.character, call.question_id())


def _vote(call: Call, sign: int) -> None:
    meant = call.question_id()
    text = call.text.lower()
    found = _VOTE.fullmatch(text)
    if found is None:
        if re.search(r"^award|\d", text):
            raise call.command.misused()
        if call.session.memory.sentence or not _REMARK.fullmatch(text):
            raise prose.spare(call.act, call.session, call.command, call.text)
    hands, award = found.groups("1") if found else ("1", "1")
    voting.vote(call.act, call.character, sign * int(hands), award=int(award), meant=meant)


@section.command("cool [FISTS] [award ONENESS]", aliases=("cool!", "fist"), anytime=True)
def cool(call: Call) -> None:
    """Raise a fist for a description: -1 on the roll. If everyone does, the describer gains
    Oneness. For a toon it is only applause. A GM has up to three fists, and can name a
    bigger award."""
    _vote(call, 1)


@section.command("sucks [FINGERS]", aliases=("sucks!", "point"), anytime=True)
def sucks(call: Call) -> None:
    """Point at a dull description: +1 on the roll. If everyone does, it costs 1 Oneness."""
    _vote(call, -1)
