"""The world as it is read, and as one action changes it."""

import random
import secrets
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple

from rules.dice import Dice
from world.content.schema import Definitions
from world.content.scripting import Effects
from world.kernel.events import Envelope, Event, Notice, Tone
from world.kernel.news import News
from world.kernel.records import PUBLIC, Character, Npc, Place, Presence, Table
from world.kernel.store import Records, Store

if TYPE_CHECKING:
    from world.kernel.features import Features

Actor = Character | Npc


class Refusal(Exception):
    """The action cannot be done. The message says why, and what to do instead."""


class Unplaced(Refusal):
    """The words fit nothing that the game can do by itself, though a GM might rule on them."""

    def __init__(self, why: str = "", *, hint: bool = False) -> None:
        """With no `why` the world answers the verb. A `hint` is better than that answer."""
        super().__init__(why)
        self.hint = hint


@dataclass(frozen=True, slots=True)
class Caps:
    characters: int = 10  # for each account
    spawns: int = 40  # NPCs in one room
    table_spawns: int = 200
    dropped_items: int = 60  # in one room
    carried_items: int = 30


class Happening(NamedTuple):
    """Something that a trigger or a lesson may be waiting for."""

    when: str  # a trigger's cause, or one of the features' own reactions
    place: Place
    actor: str = ""
    npc: Npc | None = None
    detail: str = ""  # the skill, flag, deed, clock, words or scenery
    item: str = ""
    before: int = 0  # the NPC's stat
    effects: Effects | None = None  # to carry out first
    on_item: str = ""


class Mark(NamedTuple):
    """Where in an action's changes something that can be undone begins."""

    at: int
    place: Place
    label: str  # empty to add to the last such thing
    secret: bool
    tag: str = ""  # at a table with a GM, for its lines in the transcript


@dataclass(slots=True)
class World:
    """What lasts from one action to the next. All of the game's state is in the store."""

    definitions: Definitions
    features: "Features"
    dice: Dice
    chance: random.Random  # for flavour and NPCs' choices, so that they never use up dice
    caps: Caps = Caps()
    store: Store = field(default_factory=Store)
    # By character. Like the time, it is something observed, which no refusal or undo takes back.
    last_typed: dict[str, float] = field(default_factory=dict)
    last_question: int = 0  # ids only have to differ, so one that is wasted does no harm
    memo: dict[str, Any] = field(default_factory=dict)  # of what can be worked out again


class View:
    """The world at one moment, for reading. Whatever changes it takes an `Act`."""

    __slots__ = ("_world", "now", "store")

    def __init__(self, world: World, now: float) -> None:
        self._world = world
        self.store: Records = world.store
        self.now = now

    @property
    def definitions(self) -> Definitions:
        """The files alone. `places.atlas` knows what a scope has laid over them."""
        return self._world.definitions

    @property
    def features(self) -> "Features":
        return self._world.features

    @property
    def caps(self) -> Caps:
        return self._world.caps

    @property
    def memo(self) -> dict[str, Any]:
        return self._world.memo

    def last_typed(self, character: str) -> float | None:
        return self._world.last_typed.get(character)

    def actor(self, id: str) -> Actor | None:
        return self.store.get(Character, id) or self.store.get(Npc, id)

    def character(self, id: str) -> Character:
        return self.store.need(Character, id)

    def table(self, place: Place) -> Table | None:
        return self.store.get(Table, place.scope)

    def audience(self, place: Place) -> tuple[str, ...]:
        """Those in the room, and a table's GM from anywhere at that table."""
        here = self.store.ids(Character, "place", place)
        if place.scope != PUBLIC and (table := self.table(place)) and table.gm:
            gm = self.store.first(Presence, "account", table.gm)
            if gm and gm.id not in here and gm.scope == place.scope:
                return (*here, gm.id)
        return here


class Act(View):
    __slots__ = ("events", "happenings", "marks", "news", "step", "steps", "stirred")

    store: Store

    def __init__(self, world: World, now: float) -> None:
        self._world = world
        self.store = world.store
        self.now = now
        self.events: list[Envelope] = []
        self.happenings: deque[Happening] = deque()
        self.stirred: dict[Place, None] = {}
        self.marks: list[Mark] = []
        self.news: list[News] = []
        self.step = ""
        self.steps = 0  # happenings and cards so far, which the engine limits

    @property
    def dice(self) -> Dice:
        return self._world.dice

    @property
    def chance(self) -> random.Random:
        return self._world.chance

    def question_id(self, *, after: int = 0) -> int:
        self._world.last_question = max(self._world.last_question, after) + 1
        return self._world.last_question

    def notice(self, character: str) -> None:
        """Count its player as paying attention from now."""
        self._world.last_typed[character] = self.now

    def tell(self, who: str | Iterable[str], what: Event | str, tone: Tone = Tone.PLAIN) -> None:
        audience = (who,) if isinstance(who, str) else tuple(who)
        self.events.append(Envelope(_event(what, tone), audience))

    def show(
        self, place: Place, what: Event | str, tone: Tone = Tone.PLAIN, *, but: str | set[str] = ""
    ) -> None:
        audience = self.audience(place)
        if but:
            left_out = (but,) if isinstance(but, str) else but
            audience = tuple(id for id in audience if id not in left_out)
        table = "" if place.scope == PUBLIC else place.scope
        self.events.append(Envelope(_event(what, tone), audience, table, self.step))

    def show_table(self, table: str, what: Event | str, tone: Tone = Tone.PLAIN) -> None:
        audience = self.store.ids(Character, "scope", table)
        self.events.append(Envelope(_event(what, tone), audience, table, self.step))

    def stir(self, place: Place) -> None:
        """Have the room's fight and open roll looked at again before this action ends."""
        self.stirred[place] = None

    def did(self, character: Character, deed: str) -> None:
        if deed not in character.deeds:
            self.happenings.append(Happening("deed", character.place, character.id, detail=deed))

    def undoable(self, place: Place, label: str, *, secret: bool = False) -> None:
        table = self.table(place)
        self.step = new_id(self.now) if table and table.gm else ""
        self.marks.append(Mark(len(self.store.log), place, label, secret, self.step))


def _event(what: Event | str, tone: Tone) -> Event:
    return Notice(what, tone) if isinstance(what, str) else what


_serials = count()


def new_id(now: float) -> str:
    """Later ids sort after earlier ones. The rest is never from the seeded sources, which repeat
    themselves after a restart."""
    return f"{int(now * 1000):011x}{next(_serials) % 16**5:05x}{secrets.token_hex(4)}"
