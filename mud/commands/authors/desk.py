"""A draft as somebody inside it has it: where they stand, and how a change is made."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from mud.accounts import bookmarks
from mud.accounts.bookmarks import Bookmark
from mud.accounts.works import Draft
from mud.commands.authors.naming import move_to
from mud.commands.authors.readouts import remarks_listed
from mud.host.drafts.jobs import Review
from mud.host.drafts.library import GONE, slug
from mud.parser.definition import Request
from mud.text import inert
from world.content.checks.references import RESERVED_ROOMS
from world.content.drafting.edits import Edit
from world.content.drafting.outline import Outline, Path, at
from world.content.export import plain
from world.kernel.action import Refusal
from world.kernel.events import Tone
from world.things.inventions import made_up
from world.words import names, targets
from world.words.targets import Candidate

NOUNS = {"rooms": "room", "npcs": "NPC", "items": "thing", "decks": "deck"}
NOUNS |= {"scenes": "scene", "clocks": "clock"}
_LENT = ("npcs", "items", "decks")


@dataclass(slots=True)
class Desk:
    request: Request
    draft: Draft
    review: Review
    scene: str = ""
    room: str = ""
    gifts: list[Edit] = field(default_factory=list)  # new things, saved with the next change

    @property
    def outline(self) -> Outline:
        return self.review.outline or {}

    @property
    def adventure(self) -> Path:
        return "adventures", next(iter(self.outline.get("adventures", {})), self.draft.key)

    @property
    def this_scene(self) -> Path:
        if not self.scene:
            raise Refusal("This draft has no scene. `scene new TITLE` makes one.")
        return *self.adventure, "scenes", self.scene

    @property
    def here(self) -> Path:
        if self.room not in self.own("rooms"):
            raise Refusal("This is not one of the draft's own rooms. `goto` one, or `scene new`.")
        return "rooms", self.room

    def get(self, *path: str | int) -> Any:
        return at(self.outline, path)

    def listed(self, *path: str | int) -> list[Any]:
        return [each for each in self.get(*path) or () if each is not None]

    def path_of(self, section: str) -> Path:
        return (*self.adventure, section) if section in ("scenes", "clocks") else (section,)

    def own(self, section: str) -> dict[str, Any]:
        return self.get(*self.path_of(section)) or {}

    def _lent(self, section: str) -> dict[str, Any]:
        return (
            getattr(self.request.services.hub.view().definitions, section)
            if section in _LENT
            else {}
        )

    def name_of(self, section: str, key: str) -> str:
        own = self.own(section).get(key)
        if isinstance(own, dict):
            return str(own.get("name", key))
        return str(getattr(self._lent(section).get(key), "name", key))

    def new_id(self, section: str, name: str) -> str:
        """Never one of the world's, which would hide that entry from this draft."""
        return slug(name, {*self.own(section), *self._lent(section), *RESERVED_ROOMS})

    def called(self, section: str, name: str) -> str | None:
        """One of the draft's own, by its whole name."""
        keys = self.own(section)
        return next((k for k in keys if self.name_of(section, k).lower() == name.lower()), None)

    def find(self, section: str, text: str, *, lent: bool = True) -> str | None:
        """The draft's own come first, by any word of a name."""
        for entries in (self.own(section), self._lent(section) if lent else {}):
            if text.lower() in entries:
                return text.lower()
            known = [Candidate(key, self.name_of(section, key)) for key in entries]
            if section == "scenes":
                known += [Candidate(key, str(n)) for n, key in enumerate(entries, start=1)]
            whole = (each for each in known if each.name.lower() == text.lower())
            if same := next(whole, None):
                return same.thing
            if (found := targets.find(text, known)) and not found.rest:
                return found.thing
        return None

    def need(self, section: str, text: str, *, lent: bool = True) -> str:
        if key := self.find(section, text, lent=lent):
            return key
        own = [inert(self.name_of(section, key)) for key in self.own(section)]
        known = f"It has {names.listed(own[:12])}." if own else "It has none yet."
        raise Refusal(f'This draft has no {NOUNS[section]} called "{inert(text)}". {known}')

    def item(self, text: str, description: str = "") -> tuple[str, list[Edit]]:
        """Its id, and the edit that makes it if it is new."""
        name = names.checked_name(re.sub(r"(?i)^(?:an?|the) ", "", text))
        if key := self.find("items", name, lent=not description):
            whole = name.lower() in (key, self.name_of("items", key).lower())
            if whole or key in self.own("items"):
                return key, []
        fields = plain(made_up(name)) | ({"description": description} if description else {})
        key = self.new_id("items", name)
        return key, [Edit("set", ("items", key), fields)]

    def gift(self, text: str) -> str:
        """`give` may name a thing that nothing has defined yet."""
        if key := self.find("items", text):
            return key
        key, making = self.item(text)
        self.gifts += making
        return key

    def settle(self) -> None:
        """On a scene and a room that exist, whatever has been done to the draft meanwhile."""
        if self.scene not in (scenes := self.own("scenes")):
            self.scene = next(iter(scenes), "")
        rooms = self.listed(*self.adventure, "scenes", self.scene, "rooms")
        if self.room not in rooms:
            self.room = rooms[0] if rooms else ""

    async def stay(self) -> None:
        self.settle()
        await move_to(self.request, Bookmark(self.draft.id, self.draft.key, self.scene, self.room))

    async def change(self, edits: Sequence[Edit], news: str) -> None:
        """Saves the edits, and says what they have put wrong, if anything."""
        request, before = self.request, self.review
        label = f"{request.command.name.removeprefix('edit ')} {inert(request.text)}".strip()
        self.draft, self.review = await request.services.library.revise(
            request.account, self.draft, label, [*self.gifts, *edits]
        )
        await self.stay()
        if made := names.listed(dict.fromkeys(names.a(each.value["name"]) for each in self.gifts)):
            news = f"There is now {inert(made, 200)}. {news}"
        request.session.tell(news, Tone.GOOD)
        known = {each["what"] for each in before.remarks}
        # Scenes that are not joined up yet are the usual state of a draft, and `look` shows it.
        if not self.review.playable and (
            new := [each for each in self.review.problems if each["what"] not in known]
        ):
            request.session.tell(remarks_listed("Now it", new))
            request.session.tell("`undo` takes that back, or you can mend it later.", Tone.HINT)


async def sit_at(request: Request, draft: Draft, bookmark: Bookmark | None) -> Desk:
    review = await request.services.library.review(request.account, draft)
    desk = Desk(request, draft, review)
    if bookmark and bookmark.draft == draft.id:
        desk.scene, desk.room = bookmark.scene, bookmark.room
    desk.settle()
    return desk


async def desk_of(request: Request, *, readable: bool = True) -> Desk:
    bookmark = bookmarks.of(request.account.preferences)
    assert bookmark
    try:
        draft = await request.services.library.open(request.account, bookmark.draft)
    except Refusal as refusal:
        if str(refusal) == GONE:
            await move_to(request, None)
        raise
    desk = await sit_at(request, draft, bookmark)
    if readable and desk.review.outline is None:
        request.session.tell(remarks_listed(inert(draft.name, 60), desk.review.remarks))
        raise Refusal("Its YAML has to be mended first: `undo`, or export it and import it again.")
    return desk
