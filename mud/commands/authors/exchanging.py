"""Drafts as text, pasted in or printed out."""

from mud.commands.authors.drafts import in_a_browser, section
from mud.commands.authors.naming import draft_named
from mud.commands.authors.readouts import remarks_listed, show_text
from mud.host.drafts.jobs import Export, Import
from mud.parser.definition import Request
from mud.text import inert
from world.content.drafting.limits import LARGEST_SOURCE
from world.kernel.action import Refusal
from world.kernel.events import Tone

_ENDS = (".", "cancel")
_QUESTION = "YAML, up to a line holding only a full stop:"
_TIMES_ASKED = 3  # enough for somebody who came by mistake; a screen reader speaks every one


async def _pasted(request: Request) -> str:
    """It is read to its end whatever is wrong with it, or the rest would be run."""
    session, lines, size = request.session, list[str](), 0
    while True:
        question = _QUESTION if len(lines) < _TIMES_ASKED else "..."
        line = await session.ask(question, verbatim=size <= LARGEST_SOURCE)
        if line.rstrip() in _ENDS:
            break
        size += len(line.encode(errors="replace")) + 1
        if size <= LARGEST_SOURCE:
            lines.append(line)
    if line.rstrip() != ".":
        raise Refusal("Nothing was imported.")
    if size > LARGEST_SOURCE:
        raise Refusal(f"A draft can have {LARGEST_SOURCE:,} bytes, so nothing was imported.")
    return "\n".join(lines)


@section.command("draft import", name="draft import", wary=True)
async def draft_import(request: Request) -> None:
    """Make a draft of an adventure's YAML. Paste it, with `---` between files, and end with a line
    holding only a full stop. None of it is run as commands, and `cancel` drops it."""
    library, session = request.services.library, request.session
    session.tell("Paste it. A full stop alone ends it; `cancel` drops it.", Tone.HINT)
    text = await _pasted(request)
    await library.check_room_for_another(account := request.account)
    session.tell("Reading it.", Tone.OFFSTAGE)
    job = Import((("What was pasted", text.encode("utf-8-sig", "replace")),))
    reviews = await library.workshop.ask(account.id, job)
    for draft, review in zip(await library.add(account, reviews), reviews, strict=True):
        if review.remarks:
            session.tell(remarks_listed(inert(draft.name, 60), review.remarks, pasted=True))
        how = f"`draft {'open' if in_a_browser(request) else 'edit'} {draft.key}` edits it"
        play = f", and `start {draft.key}` plays it" * review.playable
        session.tell(f"{inert(draft.name, 60)} is your draft {draft.key}. {how}{play}.", Tone.GOOD)


@section.command("draft export [DRAFT]", name="draft export")
async def draft_export(request: Request) -> None:
    """Print a draft as YAML, which `draft import` takes, and `mud serve --world` on any server."""
    draft = await draft_named(request, request.text)
    job = Export(draft.source, draft.key, draft.credit)
    await show_text(request, await request.services.library.workshop.ask(request.account.id, job))
    if in_a_browser(request):
        request.session.tell(f"The editor downloads it: `draft open {draft.key}`.", Tone.HINT)
