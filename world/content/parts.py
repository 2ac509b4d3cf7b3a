"""What a world file may say about the parts that random adventures are dealt from."""

from typing import Literal

from pydantic import Field

from world.content.adventures import Detail, ItemEntry, NpcEntry, RoomEntry, SceneEntry
from world.content.entries import Entry, Id, ItemId, Name, Template
from world.content.scripting import Card, Choice, Option, Trigger
from world.content.vocabulary import GAME_KEYS, GameKey

SceneKind = Literal["mystery", "negotiation", "fight", "chase", "break_in"]


class Part(Entry):
    """One scene of a random adventure, with what it uses. Its texts may hold $slots."""

    games: tuple[GameKey, ...] = Field(default_factory=lambda: tuple(GAME_KEYS.names))
    """Whom a bare `start random` deals it to."""
    scene: SceneEntry
    """It leads on with `scene: next`."""
    rooms: dict[Id, RoomEntry] = {}
    npcs: dict[Id, NpcEntry] = {}
    items: dict[Id, ItemEntry] = {}
    decks: dict[Id, tuple[Card, ...]] = {}


class ScenePart(Part):
    """A scene on the way to the villain."""

    kind: SceneKind
    """An adventure has no two of a kind."""
    showdown: tuple[Trigger, ...] = ()
    """Added to the villain's scene, so that what was done here counts there."""


class Premise(ScenePart):
    """What has gone wrong, the first scene, and the endings. It has to define the room `lair`."""

    name: Name
    blurb: str = ""
    deed: Name
    """$deed: what the villain did, as in "whoever stole Thursday"."""
    stake: Name
    """$stake: what it is all about, as in "we are here about Thursday"."""
    lair: Name
    """$lair: the building that the villain is in, with its article."""
    mended: Name
    """$mended: a sentence in which all is put right, for a villain's own ending."""
    meanwhile: tuple[Template, ...] = ()
    """How things are getting worse: one for each scene on the way."""
    arrival: Template = ""
    """Opens the villain's scene."""
    decision: Choice
    """Put once the villain is beaten. Each option has an `end`."""


class Sign(Entry):
    """Something that makes sense after the twist. A bare text stands for one with no scenery."""

    shorthand = "text"

    text: Template
    details: dict[Id, Detail] = {}
    """Scenery that it adds to the scene's first room."""


class Villain(Part):
    """The last scene, which is set in the room `lair`. It has to define the NPCs `villain` and
    `minion`, which give $villain, $minion and $a_minion."""

    billing: Name
    """$billing: what follows the name, after a comma."""
    minions: Name
    """$minions: the plural of the minion's name."""
    motive: Template
    """$motive: why, in the villain's own words, for any premise."""
    motives: dict[Id, Template] = {}
    """A better one for each of these premises."""
    signs: tuple[Sign, ...] = Field(min_length=1)
    """The first is seen in the first scene, and the rest in the scene before the villain's."""
    twist: Template
    """Told when the villain is beaten."""
    options: tuple[Option, ...] = ()
    """Added to the premise's decision. Each has an `end`."""


class Parts(Entry):
    """What `start random` and `start daily` make their adventures of."""

    premises: dict[Id, Premise] = {}
    villains: dict[Id, Villain] = {}
    scenes: dict[Id, ScenePart] = {}
    supplies: dict[GameKey, tuple[ItemId, ...]] = {}
    """What every room has plenty of, if the party has a character of that game."""

    @property
    def are_enough(self) -> bool:
        return bool(self.premises and self.villains)
