"""What a world file may say about an adventure, and the rooms, NPCs and items that it uses."""

from typing import Literal

from pydantic import Field

from rules import point
from rules.npc import Attack, Sex
from world.content.bosses import BossEntry
from world.content.entries import (
    HIGHEST_STAT,
    LARGEST_CLOCK,
    Attribute,
    Entry,
    ExitName,
    Flag,
    Id,
    ItemId,
    Name,
    Noun,
    NpcId,
    Prose,
    Reason,
    RoomId,
    Telling,
    Template,
    Trait,
)
from world.content.scripting import Approach, Conditional, Effects, Placement, Topic, Trigger, Verbs
from world.content.vocabulary import GAME_KEYS, USUAL_BLOCK, GameKey


class Lines(Entry):
    """Flavour, picked at random. {actor} and {target} are replaced by names."""

    attack: tuple[Template, ...] = ()
    """It ({actor}) attacks {target}."""
    hurt: tuple[Template, ...] = ()
    """It ({target}) is damaged by {actor}."""
    defeat: tuple[Template, ...] = ()
    """It ({target}) is defeated by {actor}."""


class Case(Entry):
    """A small matter in the public world, which each character can settle once."""

    name: Name
    flag: Flag
    """The case is closed for a character who has this flag."""
    lead: str = ""
    """Where to start, for `cases`."""
    mark: Name
    """What goes on the character's record."""
    greeting: Telling = ""
    """What the NPC says to that character from then on."""


class NpcEntry(Entry):
    """A person, creature, object or obstacle: anything with one stat."""

    name: Noun
    """Without an article. "the" is put before a name that starts in lower case."""
    aliases: tuple[Name, ...] = ()
    """Other names that it answers to."""
    stat: Name | None = None
    """The stat's name. The last word of the name plus "ness" unless given."""
    value: int = Field(ge=1, le=HIGHEST_STAT)
    description: Prose = ""
    attack: Attack = Attack.MELEE
    blocked_by: Attribute | None = None
    """Sunglassness for a social attack, otherwise Katananess, unless given."""
    sex: Sex | None = None
    hostile: bool = False
    """Joins any fight in its room, and starts one in a room that has a warning."""
    unflappable: bool = False
    """Has to act between one lost action and the next, as a boss should."""
    mob: int = Field(default=0, ge=0, le=HIGHEST_STAT)
    """A head count, which makes it a mob. `value` is then the stat of one of them."""
    boss: BossEntry | None = None
    protected: Reason | None = None
    """If given, it cannot be attacked, and this says why."""
    fast_talk: int = Field(default=0, ge=-6, le=6)
    """The modifier to fast-talk it outside a fight, where no approach gives one."""
    respawn: float = Field(default=60, ge=1)
    """Seconds until it is back, outside an adventure."""
    talk: tuple[Template, ...] = ()
    """Its answers to `talk`, in turn."""
    topics: tuple[Topic, ...] = ()
    shrug: Telling = ""
    """Its answer when asked about anything else."""
    case: Case | None = None
    verbs: Verbs = {}
    lines: Lines = Lines()
    approaches: tuple[Approach, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    @property
    def speaks(self) -> bool:
        return bool(self.talk or self.topics or self.shrug)

    @property
    def stat_name(self) -> str:
        return self.stat or f"{self.name.split()[-1].capitalize()}ness"

    @property
    def blocking_attribute(self) -> str:
        return self.blocked_by or USUAL_BLOCK.get(self.attack, "")


class Help(Entry):
    """What an item does for the rolls of whoever carries it."""

    skill: tuple[Trait, ...] = Field(min_length=1)
    modifier: int = Field(default=-1, ge=-6, le=6)
    """Added to the dice, so negative is easier."""


class ItemEntry(Entry):
    name: Noun
    """Without an article."""
    aliases: tuple[Name, ...] = ()
    description: Prose = ""
    kind: Literal["thing", "katana", "gun", "missile"] = "thing"
    """A katana replaces a broken blade, a gun is fired and a missile is thrown."""
    damage: int = Field(default=1, ge=1, le=3)
    """Dice of damage when it is fired or thrown."""
    lasts: Literal["always", "scene"] = "always"
    """A scene is ten minutes outside an adventure."""
    used_up: bool = False
    """Gone once it is used or thrown."""
    use: Effects | None = None
    """If it opens something, it works only on that, and in the same room."""
    helps: tuple[Help, ...] = ()
    verbs: Verbs = {}
    approaches: tuple[Approach, ...] = ()


class Exit(Conditional):
    """A bare room id stands for an exit with nothing in the way."""

    shorthand = "to"

    to: RoomId
    barred_by: NpcId | None = None
    """An NPC in this room. The way is shut until it is defeated, gives way or is sneaked past."""
    shut: Template = ""
    """What a character is told while its conditions do not hold."""
    hidden: bool = False
    """It is not listed while they do not hold."""


class Detail(Entry):
    """Scenery. A bare text stands for what a look at it shows."""

    shorthand = "look"

    look: Prose = ""
    aliases: tuple[Name, ...] = ()
    verbs: Verbs = {}


class RoomEntry(Entry):
    name: Name
    description: Prose
    exits: dict[ExitName, Exit] = {}
    """By direction or any other name."""
    npcs: tuple[Placement, ...] = ()
    items: tuple[ItemId, ...] = ()
    """Supplies that never run out. A character can carry one of each."""
    details: dict[Id, Detail] = {}
    """Scenery, by name."""
    verbs: Verbs = {}
    """For what is done to nothing in particular, such as `listen`."""
    shop: bool = False
    warning: Reason | None = None
    """Shown here and beside every exit that leads here. Only then do hostile NPCs attack first."""
    hint: Prose | None = None
    triggers: tuple[Trigger, ...] = ()


class Prop(Entry):
    """One item lying in a scene. A bare id puts it in the first room."""

    shorthand = "item"

    item: ItemId
    room: RoomId | None = None


class ClockEntry(Entry):
    """It fills as it is ticked, and serves as a counter too."""

    name: Name
    size: int = Field(ge=1, le=LARGEST_CLOCK)
    secret: bool = False
    """Only the GM sees it."""


class Request(Entry):
    """What the director wants of described stunts. A bare text is met by its own words."""

    shorthand = "text"

    text: Name
    """It follows "The director wants", as in: more weather."""
    words: tuple[Name, ...] = ()
    """A description meets it with any of these, in any of their forms."""


class PointEntry(Entry):
    """What `fight the point` meets. A bare number stands for its value."""

    shorthand = "value"

    value: int = Field(default=point.USUAL, ge=1, le=HIGHEST_STAT)
    """Its Pointness against one character."""
    description: str = ""
    """What the point of the scene is."""
    protected: Reason | None = None
    """If given, it cannot be fought, and this says why."""


class SceneEntry(Entry):
    name: Name
    rooms: tuple[RoomId, ...] = Field(min_length=1)
    """The party starts in the first. Exits to rooms that are not listed are hidden."""
    text: Telling = ""
    """Read out as the scene begins."""
    notes: str = ""
    """For the GM alone."""
    hint: Prose = ""
    request: Request | None = None
    """For the studio audience. One from the deck `director_requests` unless given."""
    cast: tuple[Placement, ...] = ()
    props: tuple[Prop, ...] = ()
    point: PointEntry = PointEntry()
    clocks: dict[Id, ClockEntry] = {}
    """Those that last for this scene only."""
    triggers: tuple[Trigger, ...] = ()


class AdventureEntry(Entry):
    name: Name
    blurb: str = ""
    games: tuple[GameKey, ...] = Field(default_factory=lambda: tuple(GAME_KEYS.names))
    """Who it was written for. Any character may play it."""
    clocks: dict[Id, ClockEntry] = {}
    """Those that last from scene to scene."""
    scenes: dict[Id, SceneEntry] = Field(min_length=1)
    """It starts with the first."""
