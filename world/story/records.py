"""Where a story stands, beyond its scene and flags."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from world.kernel.records import Place, PlayState


class Dial(NamedTuple):
    """What a clock is, apart from how full it is."""

    name: str
    size: int
    secret: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Clocks(PlayState):
    """How full a table's clocks are, by key. Its id is the table's."""

    take: tuple[int, int] = (0, 0)  # so that every change of scene changes it, for `undo`
    filled: Mapping[str, int] = field(default_factory=dict)
    entry_filled: Mapping[str, int] = field(default_factory=dict)  # for a retake
    made: Mapping[str, Dial] = field(default_factory=dict)  # by the GM

    @property
    def scope(self) -> str:
        return self.id


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenChoice(PlayState):
    """A question that is waiting for an answer. Only the oldest of a party's is put to it."""

    indexes = ("scope", "asked")

    asked: str  # a table's id or, in public, a character's
    place: Place
    source: str  # the `Choice`, as JSON, so that no edit to the files can change it
    question: int = 0  # its id for buttons, once it has been put
    actor: str = ""
    npc: str = ""
    by_gm: bool = False
    votes: Mapping[str, int] = field(default_factory=dict)  # by character, an option's number

    @property
    def scope(self) -> str:
        return self.place.scope


@dataclass(frozen=True, slots=True, kw_only=True)
class Retakes(PlayState):
    """For those who were logged out at the time. Its id is the table's."""

    last_takes: tuple[tuple[int, int], ...] = ()  # a retaken scene's number, and its last take

    @property
    def scope(self) -> str:
        return self.id


@dataclass(frozen=True, slots=True, kw_only=True)
class Unattended(PlayState):
    """The players have chosen to go on while their GM is gone. Its id is the table's."""

    @property
    def scope(self) -> str:
        return self.id
