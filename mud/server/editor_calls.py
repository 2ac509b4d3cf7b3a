"""What the browser's editor can ask for. Each call is a model of its JSON, which runs itself."""

from abc import abstractmethod
from contextlib import suppress
from dataclasses import asdict, dataclass, is_dataclass
from functools import cache
from http import HTTPStatus
from typing import Annotated, Any, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, JsonValue, ValidationError

from mud.accounts.records import Account
from mud.accounts.works import Draft, Edition, Standing
from mud.commands.authors.drafts import change_authors, copy_of
from mud.commands.authors.proofing import RUNS, tell_the_staff
from mud.host.drafts import jobs, publishing
from mud.host.drafts.library import Conflict, Library, handle
from mud.host.drafts.workshop import Progress
from mud.host.services import Services
from mud.storage import works
from mud.web.calls import Rejection
from world.content.drafting import edits
from world.content.drafting.shapes import ROOT, every_form
from world.content.sources import printable
from world.games import GAMES
from world.kernel.action import Refusal

MOST_EDITS, MOST_FILES, MOST_POSTERS = 100, 50, 30

Word = Annotated[str, Field(max_length=120, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
Step = Word | Annotated[int, Field(ge=-1, le=10_000)]


@dataclass(frozen=True, slots=True)
class Author:
    services: Services
    account: Account
    progress: Progress

    @property
    def library(self) -> Library:
        return self.services.library

    async def open(self, id: str) -> Draft:
        return await self.library.open(self.account, id)

    async def ask(self, job: jobs.Job[jobs.Answer]) -> jobs.Answer:
        return await self.library.workshop.ask(self.account.id, job, self.progress)

    async def handle(self, draft: Draft) -> str:
        is_theirs = draft.owner == self.account.id
        titles = [] if is_theirs else await self.library.titles(self.account)
        return next(
            (handle(t, titles, self.account) for t in titles if t.id == draft.id), draft.key
        )

    async def view(self, draft: Draft) -> dict[str, object]:
        review = await self.library.review(self.account, draft)
        adventure: Any = next(iter((review.outline or {}).get("adventures", {}).values()), {})
        return {
            "id": draft.id,
            "key": await self.handle(draft),
            "name": draft.name,
            "revision": draft.revision,
            "edited_by": draft.edited_by,
            "edited_by_you": draft.edited_by == self.account.name,
            "undo": draft.reverts[-1].label if draft.reverts else "",
            "source": draft.source,
            "outline": review.outline,
            "start": next(iter(adventure.get("scenes", ())), ""),
            "remarks": review.remarks,
            "ways": review.ways,
        }


class Call(BaseModel):
    model_config = ConfigDict(defer_build=True, extra="forbid", strict=True)

    @abstractmethod
    async def run(self, author: Author) -> object: ...


class AboutADraft(Call):
    draft: Word


def _brief(value: Any) -> Any:
    """Without the fields that are empty, which are most of them."""
    if is_dataclass(value):
        fields = ((name, getattr(value, name)) for name in value.__dataclass_fields__)
        return {name: _brief(each) for name, each in fields if each or type(each) is int}
    return {k: _brief(v) for k, v in value.items()} if isinstance(value, dict) else value


@cache
def _forms() -> object:
    return _brief(every_form())


class Schema(Call):
    async def run(self, author: Author) -> object:
        hub = author.services.hub
        world = hub.view().definitions

        def gathered() -> object:
            lent = {}
            for section in ("npcs", "items", "decks"):
                names = {k: getattr(v, "name", k) for k, v in getattr(world, section).items()}
                lent[section] = dict(sorted(names.items(), key=lambda each: each[1].casefold()))
            traits = {g.title: (*g.traits.traits, *g.bought_traits) for g in GAMES.values()}
            return {"root": _brief(ROOT), "forms": _forms(), "world": lent, "traits": traits}

        return await hub.loop.run_in_executor(None, gathered)


class List(Call):
    async def run(self, author: Author) -> object:
        titles = await author.library.titles(author.account)
        posters = await author.library.read(
            lambda archive: works.posters(archive, Standing.LISTED, [], 0, MOST_POSTERS)
        )
        bundled = author.services.hub.view().definitions.adventures
        return {
            "drafts": [t._asdict() | {"owner": t.owner == author.account.id} for t in titles],
            "bundled": {key: each.name for key, each in bundled.items()},
            "published": {each.draft: f"{each.name}, by {each.authors}" for each in posters},
        }


class New(Call):
    name: Word

    async def run(self, author: Author) -> object:
        return [(await author.library.new(author.account, self.name.strip())).id]


class Copy(Call):
    among: Literal["bundled", "published", "drafts"]
    id: Word

    async def run(self, author: Author) -> object:
        found: str | Draft | Edition | None = None
        if self.among == "drafts":
            found = await author.open(self.id)
        elif self.among == "published":
            found = await author.library.read(lambda a: works.edition(a, self.id, Standing.LISTED))
        elif self.id in author.services.hub.view().definitions.adventures:
            found = self.id
        if not found:
            raise Refusal("That adventure is no longer there to copy.")
        await author.library.check_room_for_another(author.account)
        return [(await copy_of(author.services, author.account, found)).id]


class Upload(Call):
    files: Annotated[list[tuple[Word, Base64Bytes]], Field(min_length=1, max_length=MOST_FILES)]

    async def run(self, author: Author) -> object:
        await author.library.check_room_for_another(author.account)
        reviews = await author.ask(jobs.Import(tuple(self.files)))
        return [each.id for each in await author.library.add(author.account, reviews)]


class Download(AboutADraft):
    async def run(self, author: Author) -> object:
        draft = await author.open(self.draft)
        text = await author.ask(jobs.Export(draft.source, draft.key, draft.credit))
        return {"name": f"{draft.key}.yaml", "text": text}


class Delete(AboutADraft):
    async def run(self, author: Author) -> object:
        await author.library.delete(author.account, self.draft)
        return None


class Open(AboutADraft):
    """It answers null if the page has this revision already."""

    revision: int = 0

    async def run(self, author: Author) -> object:
        draft = await author.open(self.draft)
        return None if draft.revision == self.revision else await author.view(draft)


class Revision(AboutADraft):
    """Nothing is saved unless the draft is still at this revision. Either way, it is sent back."""

    revision: int

    @abstractmethod
    async def revise(self, author: Author, draft: Draft) -> tuple[Draft, jobs.Review]: ...

    async def run(self, author: Author) -> object:
        if (draft := await author.open(self.draft)).revision == self.revision:
            with suppress(Conflict):
                draft, _ = await self.revise(author, draft)
                return {"saved": True, "draft": await author.view(draft)}
        return {"saved": False, "draft": await author.view(await author.open(self.draft))}


class Edit(Revision):
    label: Word
    edits: Annotated[
        list[tuple[Literal["set", "remove", "move", "rename"], tuple[Step, ...], JsonValue]],
        Field(max_length=MOST_EDITS),
    ]

    async def revise(self, author: Author, draft: Draft) -> tuple[Draft, jobs.Review]:
        made = [edits.Edit(*each) for each in self.edits]
        return await author.library.revise(author.account, draft, self.label, made)


class Write(Revision):
    """New lines in place of those from `start` up to `end`."""

    start: Annotated[int, Field(ge=0)]
    end: Annotated[int, Field(ge=0)]
    lines: list[str]

    async def revise(self, author: Author, draft: Draft) -> tuple[Draft, jobs.Review]:
        lines = draft.source.split("\n")
        lines[self.start : self.end] = self.lines
        source = printable("\n".join(lines))
        return await author.library.revise(author.account, draft, "typing in the YAML", source)


class Undo(Revision):
    async def revise(self, author: Author, draft: Draft) -> tuple[Draft, jobs.Review]:
        return await author.library.undo(author.account, draft)


class Check(AboutADraft):
    async def run(self, author: Author) -> object:
        draft = await author.open(self.draft)
        return asdict(await author.ask(jobs.Check(draft.source))) | {"revision": draft.revision}


class Playtest(AboutADraft):
    async def run(self, author: Author) -> object:
        return await author.ask(jobs.Playtest((await author.open(self.draft)).source, RUNS))


class About(AboutADraft):
    async def run(self, author: Author) -> object:
        library, account = author.library, author.account
        draft = await author.open(self.draft)
        authors = await library.read(lambda archive: works.authors(archive, draft))
        title = next((t for t in await library.titles(account) if t.id == draft.id), None)
        return {
            "authors": list(authors.values()),
            "owner": draft.owner == account.id,
            "credit": draft.credit,
            "public_key": draft.public_key,
            "listed": title and title.listed,
            "waiting": title and title.waiting,
        }


class Share(AboutADraft):
    name: Word
    adding: bool

    async def run(self, author: Author) -> object:
        draft, name = await author.open(self.draft), self.name.strip()
        await change_authors(author.services, author.account, draft, name, adding=self.adding)
        return None


class Publish(AboutADraft):
    async def run(self, author: Author) -> object:
        made = await publishing.publish(author.library, author.account, self.draft, author.progress)
        if made.standing == Standing.WAITING:
            tell_the_staff(author.services)
        return None


class Unpublish(AboutADraft):
    async def run(self, author: Author) -> object:
        await publishing.unpublish(author.library, author.account, self.draft)
        return None


_ON_THE_SHELF = Schema, List, New, Copy, Upload, Download, Delete
_AT_THE_DESK = Open, Edit, Write, Undo, Check, Playtest, About, Share, Publish, Unpublish
CALLS: dict[str, type[Call]] = {
    each.__name__.lower(): each for each in (*_ON_THE_SHELF, *_AT_THE_DESK)
}


async def call(
    services: Services, account: Account, name: str, body: bytes, progress: Progress
) -> object:
    if name not in CALLS:
        raise Rejection(HTTPStatus.NOT_FOUND, "There is no such call.")
    try:
        asked = CALLS[name].model_validate_json(body)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        where = str(next(iter(fault["loc"]), "the request"))[:40]
        raise Rejection(HTTPStatus.BAD_REQUEST, f"In {where}: {fault['msg']}.") from None
    return await asked.run(Author(services, account, progress))
