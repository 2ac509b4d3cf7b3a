"""What a world file may say. The descriptions here are what editors show as help."""

from typing import Literal

from pydantic import Field

from world.content.adventures import (
    AdventureEntry,
    Case,
    ClockEntry,
    Detail,
    Exit,
    Help,
    ItemEntry,
    Lines,
    NpcEntry,
    PointEntry,
    Request,
    RoomEntry,
    SceneEntry,
)
from world.content.entries import Entry, Id, Name, OpenEntry, RoomId, Template
from world.content.parts import Parts
from world.content.scripting import Card
from world.content.settings import SettingEntry
from world.content.verb_families import Family
from world.content.vocabulary import GAME_KEYS, HOUSE_KEYS, GameKey, Moment

__all__ = [
    "AdventureEntry",
    "Case",
    "ClockEntry",
    "Deed",
    "Definitions",
    "Detail",
    "Exit",
    "Gag",
    "Header",
    "Help",
    "House",
    "ItemEntry",
    "Lesson",
    "Lines",
    "NpcEntry",
    "PointEntry",
    "Replies",
    "Request",
    "RoomEntry",
    "SceneEntry",
    "WorldFile",
]


class Gag(Entry):
    """What befalls both sides of a contest that both lose: {actor} and {target}."""

    text: Template
    damage: int = Field(default=0, ge=0, le=3)
    """Points, to each."""


Deed = Literal[
    "attack", "win", "oneness", "describe", "try", "rest", "move", "talk", "get", "adventure"
]


class Lesson(Entry):
    """A tip, shown in order until the character has done the deed."""

    deed: Deed
    text: Template
    games: tuple[GameKey, ...] = Field(default_factory=lambda: tuple(GAME_KEYS.names))
    oneness: int = Field(default=0, ge=0, le=3)
    """Given back for doing it, up to the starting value."""


class Replies(Entry):
    """Answers to a family of verbs, picked at random, for the one who typed it."""

    alone: tuple[Template, ...] = ()
    """When it is done to nothing in particular."""
    person: tuple[Template, ...] = ()
    """When {target} is a character, or an NPC that can attack or talk."""
    thing: tuple[Template, ...] = ()
    """When {target} is an object, an item or scenery. It may be plural."""
    absent: tuple[Template, ...] = ()
    """When there is no {target} here."""


class House(OpenEntry):
    added = (HOUSE_KEYS,)

    strict_contests: bool = False
    advanced: bool = False
    """Whether tables start with credits, fourth attributes and shticks."""
    point: bool = True
    """Whether tables start with `fight the point` allowed."""
    reaction_window: float = Field(default=10, ge=1, le=600)
    """Seconds."""
    turn_limit: float = Field(default=20, ge=1, le=3600)
    """Seconds, in the public world."""
    table_turn_limit: float = Field(default=45, ge=1, le=3600)
    """Seconds, at a table."""


class Header(Entry):
    name: Name
    start: RoomId
    """The room where new characters appear, and where `home` leads."""
    table_room: RoomId | None = None
    """The room that every table gets its own copy of. A plain one unless given."""
    welcome: str = ""
    """Shown on the first screen."""
    guest_names: dict[GameKey, tuple[Name, ...]] = {}
    """For guests' characters. Each is written as it would be after `new GAME`."""
    house: House = House()


class WorldFile(Entry):
    """One file. A world is every such file in a folder, merged; ids are shared between them."""

    world: Header | None = None
    """In one file only. A folder without it is added to the bundled world."""
    rooms: dict[Id, RoomEntry] = {}
    npcs: dict[Id, NpcEntry] = {}
    items: dict[Id, ItemEntry] = {}
    adventures: dict[Id, AdventureEntry] = {}
    settings: dict[Id, SettingEntry] = {}
    decks: dict[Id, tuple[Card, ...]] = {}
    """Random tables, for `draw`."""
    flavour: dict[Moment, tuple[Template, ...]] = {}
    """Lines for any NPC that has none of its own, and for characters. {actor} is the attacker
    and {target} the defender; in a shop, oneness, boggle or fall line, {actor} is the one it
    happens to."""
    replies: dict[Literal[Family, "any"], Replies] = {}
    """Answers to everyday verbs that change nothing. `any` is for whatever a family leaves out."""
    gags: tuple[Gag, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    random: Parts = Parts()


class Definitions(WorldFile):
    """A whole world, merged and checked."""

    world: Header
