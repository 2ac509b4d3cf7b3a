"""What the workshop can be asked, and what it answers. `mud.workshop` does the work."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypedDict, TypeVar

from world.content.drafting.edits import Edit
from world.content.drafting.outline import Outline

Answer = TypeVar("Answer")


class Job(Generic[Answer]):
    slow: ClassVar[bool] = False  # it has a queue of its own, so that it holds up no saving


class Remark(TypedDict):
    level: Literal["problem", "warning"]
    line: int
    path: list[str | int]
    what: str
    suggestion: str  # for somebody who is looking at the YAML,
    when_typing: str  # inside the draft,
    in_forms: str  # or at the editor's forms


class Way(TypedDict):
    scene: str
    to: str  # a scene, or empty for an ending
    label: str


@dataclass(frozen=True, slots=True)
class Review:
    source: str
    name: str  # empty if it cannot be read
    outline: Outline | None
    remarks: list[Remark]
    ways: list[Way]
    playable: bool

    @property
    def problems(self) -> list[Remark]:
        return [each for each in self.remarks if each["level"] == "problem"]


@dataclass(frozen=True, slots=True)
class Revise(Job[Review]):
    """With no edits, it only reads."""

    source: str
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True, slots=True)
class Staging:
    review: Review
    world: str  # as JSON, with what it borrows; empty unless it is playable


@dataclass(frozen=True, slots=True)
class Stage(Job[Staging]):
    source: str


@dataclass(frozen=True, slots=True)
class Checked:
    remarks: list[Remark]
    endings: dict[str, list[str]]  # by text, the fewest steps to each that can be reached
    states: int  # 0 if it has problems that come before a search
    clean: bool  # nothing is known to be wrong, though the search may have given up


@dataclass(frozen=True, slots=True)
class Check(Job[Checked]):
    slow = True

    source: str


class SceneTally(TypedDict):
    id: str
    name: str
    reached: int
    fell: int
    stalled: int


class Outcome(TypedDict):
    scene: str
    text: str
    runs: int


class Playtested(TypedDict):
    runs: int
    finished: int
    minutes: int
    scenes: list[SceneTally]
    endings: list[Outcome]
    options: list[Outcome]
    failures: list[str]


@dataclass(frozen=True, slots=True)
class Playtest(Job[Playtested]):
    slow = True

    source: str
    runs: int


@dataclass(frozen=True, slots=True)
class Export(Job[str]):
    """As a file that loads beside the bundled world."""

    source: str
    key: str  # put before any id that the bundled world has too
    credit: str


@dataclass(frozen=True, slots=True)
class Import(Job[list[Review]]):
    """Several files of one folder give one review for each adventure in them."""

    files: tuple[tuple[str, bytes], ...]  # each with its name


@dataclass(frozen=True, slots=True)
class CutOut(Job[Review]):
    """An adventure from the world's files, or from a table's own."""

    key: str
    world: str = ""  # as JSON
    changes: Mapping[str, Any] | None = None  # to the adventure's own keys


@dataclass(frozen=True, slots=True)
class WriteUp(Job[Review]):
    data: Mapping[str, Any]  # as a file would give it
