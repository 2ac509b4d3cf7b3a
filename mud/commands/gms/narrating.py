"""A GM telling the table, or some of it, what happens."""

from mud.parser import addressing, discretion
from mud.parser.definition import Call, Request, Section, Who
from world.kernel.action import Refusal
from world.kernel.events import Narration, Tone
from world.kernel.records import PUBLIC, Character
from world.words import names

MOST_PASTED = 60  # lines
_ENDS = (".", "cancel")


section = Section("the GM", Who.GM)


@section.command("narrate TEXT", "narrate to WHO: TEXT", aliases=("emit",), anytime=True)
def narrate(call: Call) -> None:
    """Tell the whole table what happens, or only some: `narrate to max and dot: It ticks.` If a
    line looks addressed and a name is in doubt, nothing is sent; `narrate to all:` settles it.
    For several lines, use `paste`."""
    call.session.memory.narrated_at = call.act.now
    listeners, text = addressing.audience(call, call.spoken(call.argument()))
    if not text:
        raise call.command.misused()
    _tell(call, listeners, text)


def _tell(call: Call, listeners: list[Character], text: str) -> None:
    act, me = call.act, call.character
    if listeners:
        told = Narration(text, by_gm=True, to=names.listed(each.name for each in listeners))
        act.tell(dict.fromkeys(each.id for each in (me, *listeners)), told)
    elif me.scope == PUBLIC:
        act.show(me.place, Narration(text, by_gm=True))
    else:
        act.show_table(me.scope, Narration(text, by_gm=True))


def _pasted_for(call: Call) -> list[Character]:
    who = call.text.rstrip(":")
    if who and not who.lower().startswith("to "):
        raise call.command.misused()
    listeners, rest = addressing.audience(call, f"{who}:") if who else ([], "")
    if rest:
        raise call.command.misused()
    return listeners


@section.command("paste", "paste to WHO", wary=True, anytime=True)
async def paste(request: Request) -> None:
    """Narrate several lines as one, to everyone or to some. None of them is run as a command. A
    line holding only a full stop sends them, and `cancel` drops them."""
    session, most = request.session, request.services.settings.line_bytes
    try:
        request.run(_pasted_for)  # so that a doubtful name is refused before anything is typed
    except Refusal as refusal:
        if not _is_addressed(request):
            raise
        # The lines may be on their way already, and must not be run.
        session.tell(f"{refusal} Type a full stop alone, then try again.", Tone.REFUSAL)
        while (await session.ask("Dropped, up to a full stop:")).lower() not in _ENDS:
            pass
        raise Refusal("Nothing was sent.") from None
    session.tell("Paste or type it. A full stop alone sends it; `cancel` drops it.", Tone.BACKSTAGE)
    lines: list[str] = []
    size = 0
    # An overlong paste is read to its end, or the rest of it would be run.
    while (line := await session.ask("Narration:")).lower() not in _ENDS:
        size += len(line.encode())
        if line and size <= most and len(lines) <= MOST_PASTED:
            lines.append(line)
    if size > most or len(lines) > MOST_PASTED:
        raise Refusal(
            f"A narration can be {MOST_PASTED} lines and {most} bytes, so nothing was sent. "
            "Paste it in parts."
        )
    if line != "." or not lines:
        raise Refusal("Nothing was sent.")
    request.run(lambda call: _send(call, lines))


def _is_addressed(request: Request) -> bool:
    view, text = request.services.hub.view(), request.text
    gm = view.character(request.session.character)
    return text.lower().startswith("to ") or discretion.names_a_player(view, gm, text)


def _send(call: Call, lines: list[str]) -> None:
    listeners = _pasted_for(call)
    if not call.text and any(addressing.heads_an_aside(call, line) for line in lines):
        raise Refusal(
            "A line of that is addressed to somebody, so nothing was sent. `paste to WHO` is for "
            "some of the table, and `paste to all` for everyone."
        )
    _tell(call, listeners, call.spoken("\n".join(lines)))
