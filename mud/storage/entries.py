"""Rows that are only ever appended, and never held in memory."""

from typing import NamedTuple

NOTE = "note:"  # begins the kind of a line that holds a fact, and is never shown


class TranscriptLine(NamedTuple):
    table: str
    at: float
    kind: str  # scene, narration, say, shout, pose, description, roll or action
    speaker: str
    text: str
    payer: str = ""  # the account whose storage allowance it counts against
    step: str = ""  # the thing that a GM could undo, if it is part of one

    def words_and_target(self) -> tuple[str, str]:
        """A description is one line. A second names whom the stunt was aimed at."""
        words, _, target = self.text.partition("\n")
        return (words, target) if self.kind == "description" else (self.text, "")


class StaffNote(NamedTuple):
    at: float
    kind: str  # "action" by staff, or "report" by a player
    account: str  # a name, which outlives the account
    text: str
    payer: str = ""  # for a report, the id of its sender


Entry = TranscriptLine | StaffNote
