"""Keeping drafts. Each change is checked and saved in one turn of the database's thread."""

import re
from bisect import bisect_left
from collections.abc import Callable, Container
from dataclasses import replace
from itertools import chain, count
from typing import TypeVar

from mud.accounts.records import Account
from mud.accounts.works import CoAuthor, Draft, Revert, Standing
from mud.host.drafts.jobs import Review, Revise
from mud.host.drafts.workshop import Workshop
from mud.host.hub import Hub
from mud.settings import Settings
from mud.storage import works
from mud.storage.archive import Archive
from mud.storage.works import Title
from mud.text import inert
from world.authoring.building import BARE
from world.content.drafting.edits import Edit
from world.content.export import as_yaml
from world.kernel.action import Refusal, new_id
from world.kernel.store import Change, Record
from world.words import names, targets
from world.words.targets import Candidate

T = TypeVar("T")

MOST_CO_AUTHORS = 5
MOST_REVERTS, REVERT_CHARACTERS = 30, 100_000
MOST_REVIEWS = 16  # kept in memory
LONGEST_NAME = 60
MEMBERS_ONLY = "Drafts are for members, since a guest's are not kept. `keep NAME` makes you one."
GONE = "That draft has been deleted, or is no longer shared with you. `drafts` lists yours."


class Conflict(Refusal):
    """Somebody else has saved since."""


def slug(name: str, taken: Container[str] = ()) -> str:
    stem = re.sub(r"\W+", "-", re.sub(r"^(?:the|an?) |['’]", "", name.lower()))[:24].strip("-_")
    stem = stem or "untitled"
    keys = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(key for key in keys if key not in taken)


def handle(title: Title, titles: list[Title], account: Account) -> str:
    """What `titled` finds it by: its key, unless another of their drafts would answer to that."""
    has_namesake = any(each.key == title.key and each.id != title.id for each in titles)
    return title.id if has_namesake and title.owner != account.id else title.key


def blank(name: str) -> str:
    scene = {"name": "The Opening", "rooms": ["opening"]}
    room = {"name": "The Opening", "description": BARE}
    adventure = {"name": name, "scenes": {"opening": scene}}
    return as_yaml({"adventures": {slug(name): adventure}, "rooms": {"opening": room}})


def change(before: Record | None, after: Record | None) -> Change:
    record = before or after
    assert record
    return Change(type(record), record.id, before, after)


class Library:
    def __init__(self, hub: Hub, settings: Settings, tell: Callable[[str, str], None]) -> None:
        self.workshop = Workshop(lambda: hub.engine.world.definitions, tell)
        self.hub = hub
        self.settings = settings
        self._reviews: dict[tuple[str, int, int], Review] = {}

    async def read(self, query: Callable[[Archive], T]) -> T:
        return await self.hub.ledger.read(query)

    async def save(self, plan: Callable[[Archive], tuple[T, list[Change]]]) -> T:
        """`plan` reads what it needs, and gives an answer and the changes. It may refuse."""
        return await self.hub.allowance.save(plan)

    async def titles(self, account: Account) -> list[Title]:
        return await self.read(lambda archive: works.titles(archive, account.id))

    async def titled(self, account: Account, text: str) -> Title | None:
        """By its id, or any word of its name. Refused if that could be several."""
        titles = await self.titles(account)
        wanted = text.lower()
        exact = [each for each in titles if wanted in (each.id, each.key)]
        own = [each for each in exact if each.owner == account.id]
        fitting = own or exact or [each for each in titles if each.name.lower() == wanted]
        for each in () if fitting else titles:
            found = targets.find(text, [Candidate(each, each.name)])
            fitting += [each] if found and not found.rest else []
        if len(fitting) > 1:
            same = len({each.key for each in fitting}) < len(fitting)
            which = (
                f"{each.id if same else each.key} ({inert(each.name)})" for each in fitting[:6]
            )
            raise Refusal(f"That could be {names.listed(which, 'or')}. Give the id.")
        return fitting[0] if fitting else None

    async def open(self, account: Account, id: str) -> Draft:
        return await self.read(lambda archive: self.theirs(archive, account, id))

    @staticmethod
    def theirs(archive: Archive, account: Account, id: str) -> Draft:
        """The one way to a draft's text, so that only its authors ever have it."""
        draft = works.draft(archive, id)
        if draft is None or not (
            draft.owner == account.id
            or any(each.account == account.id for each in works.shares(archive, id))
        ):
            raise Refusal(GONE)
        return draft

    @classmethod
    def owned(cls, archive: Archive, account: Account, id: str, doing: str) -> Draft:
        draft = cls.theirs(archive, account, id)
        if draft.owner != account.id:
            owner = works.authors(archive, draft).get(draft.owner, "its owner")
            raise Refusal(f"Only {owner}, who owns {inert(draft.name)}, can {doing}.")
        return draft

    async def review(self, account: Account, draft: Draft) -> Review:
        known = self._reviews.get(self._key(draft))
        return known or self._keep(draft, await self.workshop.ask(account.id, Revise(draft.source)))

    def _key(self, draft: Draft) -> tuple[str, int, int]:
        return draft.id, draft.revision, id(self.hub.engine.world.definitions)

    def _keep(self, draft: Draft, review: Review) -> Review:
        others = [(key, each) for key, each in self._reviews.items() if key[0] != draft.id]
        self._reviews = dict([*others, (self._key(draft), review)][-MOST_REVIEWS:])
        return review

    async def check_room_for_another(self, account: Account, count: int = 1) -> None:
        self._check_count(account, await self.titles(account), count)

    def _check_count(self, account: Account, titles: list[Title], more: int) -> None:
        if account.guest:
            raise Refusal(MEMBERS_ONLY)
        most = self.settings.drafts_per_account
        if sum(each.owner == account.id for each in titles) + more > most:
            raise Refusal(
                f"An account can have {most} drafts. `draft export` one that you are done with, "
                "and `draft delete` it."
            )

    async def add(self, account: Account, reviews: list[Review], credit: str = "") -> list[Draft]:
        now = self.hub.clock()

        def plan(archive: Archive) -> tuple[list[Draft], list[Change]]:
            titles = works.titles(archive, account.id)
            self._check_count(account, titles, len(reviews))
            drafts: list[Draft] = []
            for review in reviews:
                name = review.name[:LONGEST_NAME] or "Untitled"
                key = slug(name, {each.key for each in titles} | {each.key for each in drafts})
                drafts.append(
                    Draft(
                        id=new_id(now),
                        owner=account.id,
                        key=key,
                        name=name,
                        edited=now,
                        edited_by=account.name,
                        credit=credit,
                        source=review.source,
                    )
                )
            return drafts, [change(None, each) for each in drafts]

        drafts = await self.save(plan)
        for draft, review in zip(drafts, reviews, strict=True):
            self._keep(draft, review)
        return drafts

    async def new(self, account: Account, name: str) -> Draft:
        await self.check_room_for_another(account)
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal(f"A draft's name has from 1 to {LONGEST_NAME} characters.")
        review = await self.workshop.ask(account.id, Revise(blank(name)))
        return (await self.add(account, [review]))[0]

    async def revise(
        self, account: Account, draft: Draft, label: str, change: str | list[Edit]
    ) -> tuple[Draft, Review]:
        """To a new source, or by edits. Raises Conflict unless `draft` is still as it is stored."""
        job = Revise(change) if isinstance(change, str) else Revise(draft.source, tuple(change))
        review = await self.workshop.ask(account.id, job)
        if review.source == draft.source:
            return draft, review
        reverts = _within_limits((*draft.reverts, _revert(label, draft.source, review.source)))
        return await self._replace(account, draft, review, reverts)

    async def undo(self, account: Account, draft: Draft) -> tuple[Draft, Review]:
        if not draft.reverts:
            raise Refusal("There is no edit to take back.")
        _, start, end, text = draft.reverts[-1]
        job = Revise(draft.source[:start] + text + draft.source[end:])
        review = await self.workshop.ask(account.id, job)
        return await self._replace(account, draft, review, draft.reverts[:-1])

    async def _replace(
        self, account: Account, draft: Draft, review: Review, reverts: tuple[Revert, ...]
    ) -> tuple[Draft, Review]:
        now = self.hub.clock()

        def plan(archive: Archive) -> tuple[Draft, list[Change]]:
            stored = self.theirs(archive, account, draft.id)
            if stored.revision != draft.revision:
                who = f"{stored.edited_by} has just changed this draft"
                if stored.edited_by == account.name:
                    who = "You have just changed this draft in the editor"
                raise Conflict(f"{who}, so that was not saved. Look at it, and try again.")
            revised = replace(
                stored,
                name=review.name[:LONGEST_NAME] or stored.name,
                revision=stored.revision + 1,
                edited=now,
                edited_by=account.name,
                reverts=reverts,
                source=review.source,
            )
            return revised, [change(stored, revised)]

        saved = await self.save(plan)
        return saved, self._keep(saved, review)

    async def delete(self, account: Account, id: str) -> None:
        await self.save(lambda a: (None, deletion(a, self.owned(a, account, id, "delete it"))))

    async def share(self, account: Account, id: str, friend: Account) -> None:
        def plan(archive: Archive) -> tuple[None, list[Change]]:
            draft = self.owned(archive, account, id, "add a co-author")
            if friend.id in (authors := works.authors(archive, draft)):
                raise Refusal(f"{friend.name} is one of its authors already.")
            if len(authors) > MOST_CO_AUTHORS:
                raise Refusal(f"A draft can have {MOST_CO_AUTHORS} co-authors. Remove one first.")
            full = len(works.shared_with(archive, friend.id)) >= self.settings.drafts_per_account
            if full or friend.guest or account.id in friend.ignoring:
                raise Refusal(f"{friend.name} cannot be made a co-author just now.")
            added = CoAuthor(id=f"{id}/{friend.id}", draft=id, account=friend.id)
            return None, [change(None, added)]

        await self.save(plan)

    async def unshare(self, account: Account, id: str, friend: Account) -> None:
        def plan(archive: Archive) -> tuple[None, list[Change]]:
            if friend.id != account.id:
                self.owned(archive, account, id, "remove somebody else")
            shares = [each for each in works.shares(archive, id) if each.account == friend.id]
            if not shares:
                raise Refusal(f"{friend.name} is not a co-author of it.")
            return None, [change(each, None) for each in shares]

        await self.save(plan)


def withdrawal(archive: Archive, id: str, *standings: Standing) -> list[Change]:
    editions = (works.edition(archive, id, each) for each in standings)
    return [change(each, None) for each in editions if each]


def deletion(archive: Archive, draft: Draft) -> list[Change]:
    records = draft, *works.shares(archive, draft.id), *works.screenings_of(archive, draft.id)
    return [change(each, None) for each in records] + withdrawal(archive, draft.id, *Standing)


def _in_common(one: str, other: str) -> int:
    """How many characters they begin with."""
    most = min(len(one), len(other))
    return bisect_left(range(most), True, key=lambda at: not other.startswith(one[: at + 1]))


def _revert(label: str, old: str, new: str) -> Revert:
    start = _in_common(old, new)
    same_end = _in_common(old[start:][::-1], new[start:][::-1])
    return Revert(label, start, len(new) - same_end, old[start : len(old) - same_end])


def _within_limits(reverts: tuple[Revert, ...]) -> tuple[Revert, ...]:
    """The latest is always kept."""
    reverts = reverts[-MOST_REVERTS:]
    while reverts[1:] and sum(len(each.text) for each in reverts) > REVERT_CHARACTERS:
        reverts = reverts[1:]
    return reverts
