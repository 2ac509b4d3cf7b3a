"""Putting a draft in front of everyone, and taking it away again."""

from dataclasses import replace

from mud.accounts.records import Account
from mud.accounts.works import Draft, Edition, Standing
from mud.host.drafts.jobs import Check, Playtest, Remark, Stage
from mud.host.drafts.library import Library, change, slug, withdrawal
from mud.host.drafts.workshop import Progress
from mud.storage import works
from mud.storage.archive import Archive
from mud.text import counted, inert
from world.games import GAMES
from world.kernel.action import Refusal
from world.kernel.store import Change
from world.words import names

RUNS_FOR_LENGTH = 6
LONGEST_BLURB = 300
# Words that `start` and `adventures` have a use for.
RESERVED = ("random", "daily", "draft", "waiting", "anyway", "update")


class NotClean(Refusal):
    def __init__(self, remarks: list[Remark]) -> None:
        count = counted(len(remarks), "thing")
        super().__init__(f"Publishing needs a clean check, and this has {count} to mend.")
        self.remarks = remarks


def _check_may_publish(library: Library, archive: Archive, account: Account, id: str) -> Draft:
    draft = library.owned(archive, account, id, "publish it")
    if library.settings.publishing == "off":
        raise Refusal(
            "This server's host has switched publishing off. You can still `start` a draft at "
            "your table, and `draft export` it."
        )
    if draft.taken_down:
        raise Refusal("The staff took this adventure down. Ask them about it with `report`.")
    if account.muted_until > library.hub.clock():
        raise Refusal("You cannot publish while you are muted.")
    for standing in Standing:
        if (known := works.edition(archive, id, standing)) and known.source == draft.source:
            state = "published" if standing is Standing.LISTED else "waiting for approval"
            raise Refusal(f"Version {known.version} is {state}, and nothing has changed since.")
    return draft


async def publish(library: Library, account: Account, id: str, progress: Progress) -> Edition:
    draft = await library.read(lambda archive: _check_may_publish(library, archive, account, id))
    ask = library.workshop.ask
    checked = await ask(account.id, Check(draft.source), progress)
    if not checked.clean:
        raise NotClean(checked.remarks)
    progress("The check is clean. Bots are timing it.")
    timed = await ask(account.id, Playtest(draft.source, RUNS_FOR_LENGTH), lambda text: None)
    staging = await ask(account.id, Stage(draft.source))
    if not (staging.world and staging.review.outline):
        raise NotClean(staging.review.remarks)
    adventure = next(iter(staging.review.outline["adventures"].values()))
    moderated = library.settings.publishing == "approval"
    standing = Standing.WAITING if moderated else Standing.LISTED
    now, in_files = library.hub.clock(), {*library.hub.engine.world.definitions.adventures}

    def plan(archive: Archive) -> tuple[Edition, list[Change]]:
        stored = _check_may_publish(library, archive, account, id)
        key = stored.public_key or _free_key(archive, draft.name, {*in_files, *RESERVED})
        authors = names.listed(works.authors(archive, stored).values())
        blurb = inert(" ".join(adventure.get("blurb", "").split()), LONGEST_BLURB)
        edition = Edition(
            id=f"{id}/{standing}",
            draft=id,
            owner=stored.owner,
            standing=standing,
            key=key,
            version=stored.versions + 1,
            at=now,
            name=draft.name,
            blurb=blurb,
            authors=authors,
            credit=stored.credit,
            games=tuple(adventure.get("games") or GAMES),
            scenes=len(adventure["scenes"]),
            minutes=timed["minutes"],
            words=f"{key} {draft.name} {authors} {blurb}".casefold(),
            source=draft.source,
            world=staging.world,
        )
        return edition, [
            change(stored, replace(stored, public_key=key, versions=edition.version)),
            *([] if moderated else withdrawal(archive, id, Standing.WAITING)),
            change(works.edition(archive, id, standing), edition),
        ]

    return await library.save(plan)


def _free_key(archive: Archive, name: str, taken: set[str]) -> str:
    while works.published_as(archive, key := slug(name, taken)):
        taken.add(key)
    return key


async def unpublish(library: Library, account: Account, id: str) -> None:
    def plan(archive: Archive) -> tuple[None, list[Change]]:
        draft = library.owned(archive, account, id, "unpublish it")
        if not (changes := withdrawal(archive, id, *Standing)):
            raise Refusal(f"{inert(draft.name)} is not published.")
        return None, changes

    await library.save(plan)


def _published(archive: Archive, key: str) -> Draft:
    draft = works.draft(archive, works.published_as(archive, key.lower()) or "")
    if draft is None:
        raise Refusal(f'No published adventure has the id "{inert(key)}". `adventures` shows ids.')
    return draft


async def approve(library: Library, key: str, version: int) -> Edition:
    """Only the version that was read, since its author may have sent another meanwhile."""
    now = library.hub.clock()

    def plan(archive: Archive) -> tuple[Edition, list[Change]]:
        id = _published(archive, key).id
        waiting = works.edition(archive, id, Standing.WAITING)
        if waiting is None or waiting.version != version:
            raise Refusal(f"Version {version} of it is not waiting. `submissions` lists what is.")
        listed = replace(waiting, id=f"{id}/{Standing.LISTED}", standing=Standing.LISTED, at=now)
        before = works.edition(archive, id, Standing.LISTED)
        return listed, [change(waiting, None), change(before, listed)]

    return await library.save(plan)


async def decline(library: Library, key: str) -> Edition:
    def plan(archive: Archive) -> tuple[Edition, list[Change]]:
        waiting = works.edition(archive, _published(archive, key).id, Standing.WAITING)
        if waiting is None:
            raise Refusal("No version of it is waiting. `submissions` lists what is.")
        return waiting, [change(waiting, None)]

    return await library.save(plan)


async def set_taken_down(library: Library, key: str, *, down: bool) -> str:
    """Gives its owner."""

    def plan(archive: Archive) -> tuple[str, list[Change]]:
        draft = _published(archive, key)
        if draft.taken_down == down:
            raise Refusal("It has been taken down already." if down else "It was not taken down.")
        changes = withdrawal(archive, draft.id, *Standing)
        return draft.owner, [*changes, change(draft, replace(draft, taken_down=down))]

    return await library.save(plan)
