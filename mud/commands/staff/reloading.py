"""Applying edited world files to the running game."""

from collections.abc import Sequence

from mud.commands.staff.subjects import section
from mud.parser.definition import Request
from mud.reviewing import review
from mud.text import counted
from world.content.problems import BrokenWorld, Problem
from world.kernel.action import Act
from world.kernel.events import Listing, Tone
from world.story import repair
from world.tables import undo

MOST_PROBLEMS = 20


@section.command("reload", in_full=True, slack="world|files")
async def reload(request: Request) -> None:
    """Read the world's files again, with nobody dropped. A broken edit changes nothing."""
    services = request.services
    try:
        definitions, warnings, *_ = await services.hub.loop.run_in_executor(
            None, review, services.settings.world
        )
    except BrokenWorld as broken:
        _list(request, "Nothing has changed, because the files have problems", broken.problems)
        _list(request, "Warnings", broken.warnings)
        return
    world = services.hub.engine.world
    old, world.definitions = world.definitions, definitions
    try:
        await request.commit(lambda call: _put_right(call.act))
    except Exception:
        world.definitions = old
        raise
    rooms = counted(len(definitions.rooms), "room")
    adventures = counted(len(definitions.adventures), "adventure")
    request.session.tell(
        f"Reloaded: {rooms}, {adventures}. A scene in play keeps its cast until it begins again.",
        Tone.GOOD,
    )
    _list(request, "Warnings", warnings)


def _put_right(act: Act) -> None:
    repair.everything(act)
    undo.forget_everything(act)


def _list(request: Request, title: str, problems: Sequence[Problem]) -> None:
    if problems:
        more = "`mud world check` lists the rest." if len(problems) > MOST_PROBLEMS else ""
        rows = tuple(("", str(problem)) for problem in problems[:MOST_PROBLEMS])
        request.session.tell(Listing(title, rows, more))
