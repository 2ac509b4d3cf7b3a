"""Beginning, listing, sharing and deleting drafts."""

import re
from typing import TypedDict

from mud.accounts import bookmarks
from mud.accounts.records import Account
from mud.accounts.works import Draft, Edition, Standing
from mud.commands.authors import overviews, published
from mud.commands.authors.naming import draft_named, move_to
from mud.gateway.packages import Package
from mud.host.drafts.jobs import CutOut, Revise
from mud.host.drafts.library import MEMBERS_ONLY, handle
from mud.host.services import Services
from mud.parser import prose
from mud.parser.definition import Request, Section, Who
from mud.render.story import Posted
from mud.storage import works
from mud.storage.works import Title
from mud.text import duration, inert
from world.kernel.action import Refusal
from world.kernel.events import Listing, Tone
from world.words import names

section = Section("writing", Who.ACCOUNT)


class Editor(TypedDict):
    draft: str  # empty for the list of them


EDITOR = Package("Katanas.Editor", Editor)


def in_a_browser(request: Request) -> bool:
    return request.session.connection.terminal.draws_text


def _state(title: Title, account: str, now: float) -> str:
    notes = [
        "shared with you" * (title.owner != account),
        f"published as {title.public_key}, version {title.listed}" * bool(title.listed),
        f"version {title.waiting} waits for approval" * bool(title.waiting),
        "taken down by the staff" * title.taken_down,
        f"edited {duration(max(0, now - title.edited))} ago by {title.edited_by}",
    ]
    return f"{title.name} ({'; '.join(filter(None, notes))})"


@section.command("drafts")
async def drafts(request: Request) -> None:
    """List the adventures that you are writing. Only their authors can see them."""
    account, now = request.account, request.services.hub.clock()
    if account.guest:
        raise Refusal(MEMBERS_ONLY)
    titles = await request.services.library.titles(account)
    if not titles:
        offer = "editor", "Write one with forms and a map of its scenes."
        offers = (offer,) if in_a_browser(request) else ()
        footer = "`draft new NAME` begins one, and `draft copy ADVENTURE` starts from another."
        opener = (("editor", "Open the editor", "draft open"),)
        request.session.tell(Listing("You have no drafts", offers, footer, opener))
        return
    rows = tuple((each.key, _state(each, account.id, now)) for each in titles)
    actions = ("Edit", "draft open"), ("Start", "start draft")
    buttons = tuple(
        (each.key, label, f"{words} {handle(each, titles, account)}")
        for each in titles
        for label, words in actions
    )
    key = titles[0].key
    footer = (
        f"`draft edit {key}` goes inside one, and `start {key}` plays it. `help draft` has more."
    )
    request.session.tell(Listing("Your drafts", rows, footer, buttons))


@section.command("draft", family=True, shows=True)
async def draft(request: Request) -> None:
    """Write adventures of your own, to play at your table or publish for everyone. A draft is
    found by its id or any word of its name."""
    if request.text and request.text.lower() != "list":
        raise Refusal(f"There is no `draft {inert(request.text.split()[0])}`. See `help draft`.")
    await drafts(request)


async def begun(request: Request, made: Draft) -> None:
    request.session.tell(f"{inert(made.name, 60)} is your draft {made.key}.", Tone.GOOD)
    if in_a_browser(request):
        _open_editor(request, made.id)
    else:
        await overviews.step_inside(request, made)


@section.command("draft new NAME", name="draft new", wary=True)
async def draft_new(request: Request) -> None:
    """Begin an adventure, with one scene and one room."""
    if not request.text:
        raise request.command.misused()
    await begun(request, await request.services.library.new(request.account, request.text))


@section.command("draft edit [DRAFT]", name="draft edit")
async def draft_edit(request: Request) -> None:
    """Go inside a draft, to build it by typing. `done` comes out."""
    await overviews.step_inside(request, await draft_named(request, request.text))


def _open_editor(request: Request, id: str) -> None:
    request.session.tell(Posted(EDITOR({"draft": id})))
    request.session.tell("The editor is open. To build by typing instead: `draft edit`.", Tone.HINT)


@section.command("draft open [DRAFT]", name="draft open", aliases=("editor",))
async def draft_open(request: Request) -> None:
    """Open the browser's editor beside the game."""
    if request.account.guest:
        raise Refusal(MEMBERS_ONLY)
    if not in_a_browser(request):
        address = request.services.hosting.web_address or "this server's web page"
        raise Refusal(f"The editor is in the browser, at {address}. Here, use `draft edit`.")
    is_one_meant = (
        request.text
        or bookmarks.of(request.account.preferences)
        or len(await request.services.library.titles(request.account)) == 1
    )
    _open_editor(request, (await draft_named(request, request.text)).id if is_one_meant else "")


@section.command("draft copy ADVENTURE|DRAFT", name="draft copy")
async def draft_copy(request: Request) -> None:
    """Begin a draft from a bundled or published adventure, or from another draft. It keeps the
    credit."""
    if not request.text:
        raise request.command.misused()
    await request.services.library.check_room_for_another(request.account)
    found = await published.adventure_named(request, request.text)
    await begun(request, await copy_of(request.services, request.account, found))


async def copy_of(services: Services, account: Account, found: str | Draft | Edition) -> Draft:
    library = services.library
    if isinstance(found, str):
        review = await library.workshop.ask(account.id, CutOut(found))
        world = services.hub.view().definitions.world.name
        credit = f"Based on {review.name}, from {world}."
    else:
        review = await library.workshop.ask(account.id, Revise(found.source))
        credit = found.credit
        if found.owner != account.id:
            by = await library.read(lambda archive: works.byline(archive, found))
            credit = f"Based on {found.name}, by {by}. {credit}"
    return (await library.add(account, [review], credit.strip()))[0]


@section.command("draft delete DRAFT", name="draft delete", in_full=True)
async def draft_delete(request: Request) -> None:
    """Delete a draft for good, and unpublish it. It asks first. Tables that are playing it keep
    their copy."""
    if not request.text:
        raise request.command.misused()
    library, session, account = request.services.library, request.session, request.account
    doomed = await draft_named(request, request.text)
    await library.read(lambda archive: library.owned(archive, account, doomed.id, "delete it"))
    listed = await library.read(lambda a: works.edition(a, doomed.id, Standing.LISTED))
    also = ", and takes it out of `adventures`" if listed else ""
    session.tell(f"That deletes {inert(doomed.name, 60)} for good{also}.")
    if (await session.ask("Type yes to delete it:")).lower() != "yes":
        raise Refusal("Nothing was deleted.")
    await library.delete(request.account, doomed.id)
    if (inside := bookmarks.of(request.account.preferences)) and inside.draft == doomed.id:
        await move_to(request, None)
    session.tell("It is deleted.", Tone.GOOD)


async def _draft_and_friend(request: Request, joint: str) -> tuple[Draft, str]:
    found = re.fullmatch(rf"(?i)(?:(.+) )?{joint} (\S.*)", request.text)
    if not found:
        raise request.command.misused()
    prose.refuse_a_sentence(request.services.hub.view(), request.session, request.command)
    return await draft_named(request, found[1] or ""), found[2]


@section.command("draft share [DRAFT] with WHO", name="draft share")
async def draft_share(request: Request) -> None:
    """Make somebody a co-author, by their whole name. They can read, edit and play the draft, but
    not publish or delete it."""
    await _change_authors(request, "with")


@section.command("draft unshare [DRAFT] from WHO|me", name="draft unshare")
async def draft_unshare(request: Request) -> None:
    """Take a co-author off a draft, or leave one that was shared with you."""
    await _change_authors(request, "from")


async def _change_authors(request: Request, joint: str) -> None:
    services, account = request.services, request.account
    shared, name = await _draft_and_friend(request, f"(?:{joint}|with)")
    await change_authors(services, account, shared, name, adding=joint == "with")
    authors = await services.library.read(lambda archive: works.authors(archive, shared))
    request.session.tell(f"{inert(shared.name, 60)} is by {names.listed(authors.values())}.")


async def change_authors(
    services: Services, account: Account, shared: Draft, name: str, *, adding: bool
) -> None:
    shelf = services.shelf
    friend = account if name.lower() == "me" else await shelf.account(await shelf.name_holder(name))
    if friend is None:
        raise Refusal(f'Nobody is called "{inert(name)}". Give their whole name.')
    if adding:
        await services.library.share(account, shared.id, friend)
        if session := services.directory.by_account.get(friend.id):
            session.tell(
                f"{account.name} has shared a draft with you. `drafts` lists it.", Tone.HINT
            )
    else:
        await services.library.unshare(account, shared.id, friend)
