"""What a table remembers from one evening to the next."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from world.kernel.news import Credit, Finished
from world.kernel.records import PlayState


@dataclass(frozen=True, slots=True, kw_only=True)
class OnePerTable(PlayState):
    """Its id is the table's."""

    @property
    def scope(self) -> str:
        return self.id


@dataclass(frozen=True, slots=True, kw_only=True)
class Run(OnePerTable):
    """The story that is being played, or was last."""

    first_scene: int  # the table's `scene_number` as it began
    adventure: str
    name: str
    cast: tuple[Credit, ...] = ()
    gm: Credit | None = None  # who may not be there at the end

    @property
    def finish_id(self) -> str:
        return f"{self.id}/{self.first_scene:09}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Finish(PlayState):
    """An ending that was reached. Its id is its run's `finish_id`."""

    at: float
    story: Finished
    undone: bool = False

    @property
    def scope(self) -> str:
        return self.story.table


@dataclass(frozen=True, slots=True, kw_only=True)
class Lore(OnePerTable):
    """Flags that outlast their adventure."""

    flags: frozenset[str] = frozenset()
    entry_flags: frozenset[str] = frozenset()  # for a retake


class Moment(NamedTuple):
    kind: Literal["scene", "choice", "fall", "stunt", "ending", "gm"]
    text: str
    scene_number: int
    at: float
    who: str = ""  # a name
    account: str = ""  # of whoever typed the text
    cheers: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Recap(OnePerTable):
    """The latest things worth telling somebody who sits down, oldest first."""

    moments: tuple[Moment, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Handout(PlayState):
    scope: str
    title: str
    text: str
    author: str = ""  # an account, unless an adventure gave it
    readers: frozenset[str] = frozenset()  # characters
    for_all: bool = False  # which takes in whoever joins later
    scene_number: int = 0  # as an adventure first gave it, for a retake
