"""The public world's small cases."""

from mud.commands.players.dealt import section
from mud.parser.definition import Call
from world.cast import cases
from world.kernel.action import Refusal
from world.kernel.events import Listing


@section.command("cases", shows=True)
def cases_(call: Call) -> None:
    """List the small troubles of the public world's cast, and where to start on each. Settling
    one goes on your `sheet`, and whoever you helped will remember it."""
    every, flags = cases.every(call.act), call.character.flags
    if not every:
        raise Refusal("Nobody in this world needs a hand. `adventures` lists stories to play.")
    open_ = [(case.name, case.lead or "Open.") for case in every if case.flag not in flags]
    closed = [(case.name, f"Closed. {case.mark}.") for case in every if case.flag in flags]
    if not open_:
        footer = "There is nobody left to help. `adventures` lists bigger trouble."
    elif call.act.table(call.character.place):
        footer = "They are all in the public world: `table leave` goes back to it."
    else:
        footer = "`talk` to whoever it is. `map ROOM` gives the way."
    call.reply(Listing(f"Cases closed: {len(closed)} of {len(every)}", (*open_, *closed), footer))
