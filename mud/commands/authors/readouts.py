"""What several of these commands show."""

import asyncio
from collections.abc import Sequence

from mud.host.drafts.jobs import Remark
from mud.parser.definition import Request
from mud.text import counted, inert
from world.kernel.events import Listing, SourceText

LINES_AT_ONCE = 60


def where(remark: Remark) -> str:
    """By its entry, which is how somebody who is typing finds it."""
    path = remark["path"]
    steps = (path[2:] or ["adventure"]) if path[:1] == ["adventures"] else path
    return " ".join(str(step + 1) if isinstance(step, int) else step for step in steps)


def remarks_listed(name: str, remarks: Sequence[Remark], *, pasted: bool = False) -> Listing:
    """Lines, and advice about YAML, are for somebody who has the text before them."""
    problems = sum(each["level"] == "problem" for each in remarks)
    counts = [(problems, "problem"), (len(remarks) - problems, "warning")]
    rows = []
    for each in remarks:
        text = f"{each['what']}. {each['suggestion' if pasted else 'when_typing']}"
        line = f"line {each['line']}"
        place = ", ".join(filter(None, (where(each), line))) if pasted else where(each) or line
        rows.append((each["level"].capitalize(), f"{text} ({place})"))
    title = f"{name} has {' and '.join(counted(*each) for each in counts if each[0])}"
    return Listing(title, tuple(rows), _remedy(remarks))


def _remedy(remarks: Sequence[Remark]) -> str:
    """For the commonest trap, which is a party that beats up its only lead."""
    for each in remarks:
        if each["path"][:1] == ["npcs"] and "is stuck" in each["what"]:
            npc = inert(str(each["path"][1]))
            return f"Inside the draft, `protect {npc}` keeps that NPC from being attacked."
    return ""


async def show_text(request: Request, text: str) -> None:
    lines = text.splitlines()
    for start in range(0, len(lines), LINES_AT_ONCE):
        request.session.tell(SourceText("\n".join(lines[start : start + LINES_AT_ONCE])))
        await asyncio.sleep(0)  # others get their turn between the parts
