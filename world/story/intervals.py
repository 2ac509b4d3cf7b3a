"""A story whose GM has left the table waits, unless the players choose to go on alone."""

from world.kernel.action import Act, View
from world.kernel.records import Table
from world.presence import attendance
from world.story.records import Unattended

NOTICE = "The story waits for the GM, who has gone. `continue` plays on without them."


def is_on(view: View, table: Table) -> bool:
    if not (table.gm and table.adventure) or view.store.get(Unattended, table.id):
        return False
    gm = attendance.in_the_chair(view, table)
    return not (gm and attendance.linked(view, gm.id))


def end(act: Act, table: Table) -> None:
    """Until the GM has come back, and gone again."""
    if is_on(act, table):
        act.store.put(Unattended(id=table.id))


def gm_is_back(act: Act, table: Table) -> None:
    act.store.delete(Unattended, table.id)
