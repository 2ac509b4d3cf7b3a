"""What the world remembers across restarts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rules.npc import Attack, Stat
from world.store import Record

PUBLIC = "public"


class Place(NamedTuple):
    scope: str  # PUBLIC or a table's id
    room: str

    @property
    def id(self) -> str:
        return f"{self.scope}/{self.room}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Character(Record):
    indexes = ("account", "name_key", "first_name", "place", "scope")

    account: str
    name: str
    name_key: str  # unique
    game: str
    sheet: Any  # only its game looks inside
    place: Place
    came_from: str = ""
    description: str = ""
    pvp: bool = False
    watching: bool = False
    has_rolled: bool = False
    breather_due: bool = False
    orders: Mapping[str, str] = field(default_factory=dict)  # standing answers, by question
    deeds: frozenset[str] = frozenset()
    flags: frozenset[str] = frozenset()
    scene_number: int = 0  # the table's `scene_number` and `take` when this one last caught up
    take: int = 0
    entry_sheet: Any = None  # as it entered the scene, for a retake

    @property
    def scope(self) -> str:
        return self.place.scope

    @property
    def first_name(self) -> str:
        return self.name.partition(" ")[0].casefold()


@dataclass(frozen=True, slots=True, kw_only=True)
class Npc(Record):
    indexes = ("place", "scope")

    definition: str  # empty if a GM made it up
    name: str
    number: int  # tells twins apart
    stat: Stat
    place: Place
    home: str = ""  # the room whose entry lists it; such an NPC comes back when defeated
    attack: Attack = Attack.MELEE
    blocked_by: str
    sex: str = ""
    description: str = ""
    hostile: bool = False
    unflappable: bool = False
    bars: str = ""  # an exit
    gave_way: bool = False
    removed: bool = False  # only for one with a home, whose entry would otherwise bring it back

    @property
    def scope(self) -> str:
        return self.place.scope

    @property
    def passive(self) -> bool:
        """An object, which never hits back."""
        return self.attack is Attack.NONE

    @property
    def standing(self) -> bool:
        return self.stat.value > 0 and not self.gave_way and not self.removed


@dataclass(frozen=True, slots=True, kw_only=True)
class Item(Record):
    """Either held, with no place, or lying in a place, with no holder."""

    indexes = ("holder", "place", "scope")

    definition: str  # empty if a GM made it up
    name: str
    holder: str = ""
    place: Place | None = None
    bound_to: str = ""  # a table that it cannot leave
    for_scene: bool = False
    expires: float | None = None
    entered_with: str = ""  # who held it as the scene began, for a retake

    @property
    def scope(self) -> str:
        return self.place.scope if self.place else ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(Record):
    indexes = ("name_key", "key", "owner")

    name: str
    name_key: str  # unique
    key: str  # unique and unguessable: whoever has it is invited
    owner: str  # an account, as is the GM
    gm: str = ""
    locked: bool = False
    paused: bool = False
    pvp: bool = False
    strict_contests: bool | None = None  # None is the world's house rule
    reaction_window: float | None = None
    turn_limit: float | None = None
    adventure: str = ""
    scene: str = ""
    improvised_name: str = ""  # a scene that the GM made up, played in place of `scene`
    improvised_text: str = ""
    scene_number: int = 0  # counts every scene ever begun here
    take: int = 0  # counts retakes of this one
    flags: frozenset[str] = frozenset()
    entry_flags: frozenset[str] = frozenset()
    spent: frozenset[str] = frozenset()  # what happens once a scene, and has
    ready: tuple[str, ...] = ()  # ways on that wait for the GM: scene ids, or "end:" and a text


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat(Record):
    """An account's standing at a table. Its id is "TABLE/ACCOUNT"."""

    indexes = ("table",)

    table: str
    account: str
    barred: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Built(Record):
    """Part or all of a definition, made in the game. Its id is "SECTION/KEY"."""

    indexes = ("section",)

    section: str  # "rooms", "npcs" or "items"
    key: str
    fields: Mapping[str, Any]  # as a world file would give them; an exit of None removes it
