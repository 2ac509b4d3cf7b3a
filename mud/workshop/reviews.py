"""A draft's text, changed if that is asked for, with all that an editor shows of it."""

from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import Literal

from mud.host.drafts.jobs import Remark, Review, Way
from mud.workshop.advice import reworded
from mud.workshop.defusing import defused_line
from world.content.checks.survey import Footprint, Survey
from world.content.drafting.edits import BadEdit, Edit, renaming
from world.content.drafting.limits import LARGEST_SOURCE
from world.content.drafting.outline import at
from world.content.drafting.patching import patched
from world.content.drafting.reading import FILE, Reading, read_draft
from world.content.problems import Problem
from world.content.reader import fold_id
from world.content.schema import WorldFile
from world.content.scripting import Effects, Option, Topic, Trigger
from world.kernel.action import Refusal

MOST_REMARKS = 100
LONGEST_LABEL = 40


def revised(source: str, edits: Sequence[Edit], base: WorldFile) -> Review:
    try:
        if edits:
            source = patched(source, _with_their_mentions(edits, source, base))
    except BadEdit as bad:
        raise Refusal(f"{bad} Nothing was changed.") from None
    if (size := len(source.encode())) > LARGEST_SOURCE:
        raise Refusal(
            f"That comes to {size:,} bytes, and a draft can have {LARGEST_SOURCE:,}. Nothing was "
            "changed. Split the adventure in two."
        )
    return review_of(source, read_draft(source, base))


def _with_their_mentions(edits: Sequence[Edit], source: str, base: WorldFile) -> list[Edit]:
    renames = {each.path: fold_id(str(each.value)) for each in edits if each.how == "rename"}
    outliner = read_draft(source, base).outliner if renames else None
    mentions = list(renaming(outliner.outline, renames)) if outliner else []
    return [each for each in edits if each.how != "rename" or not outliner] + mentions


def remark(reading: Reading, problem: Problem, level: Literal["problem", "warning"]) -> Remark:
    line = max(1, problem.line if problem.file == FILE else 1)
    path = list(reading.outliner.path_at(line)) if reading.outliner else []
    when_typing, in_forms = reworded(problem.suggestion)
    return Remark(
        level=level,
        line=line,
        path=path,
        what=problem.what,
        suggestion=problem.suggestion,
        when_typing=when_typing,
        in_forms=in_forms,
    )


def review_of(source: str, reading: Reading) -> Review:
    remarks = [remark(reading, each, "problem") for each in reading.problems[:MOST_REMARKS]]
    remarks += [remark(reading, each, "warning") for each in reading.warnings[:MOST_REMARKS]]
    outliner = reading.outliner
    name = at(outliner.outline, ("adventures", reading.key, "name")) if outliner else ""
    return Review(
        source=source,
        name=defused_line(" ".join((name or "").split())),
        outline=outliner.outline if outliner else None,
        remarks=remarks,
        ways=list(_ways(reading)),
        playable=reading.playable,
    )


def _ways(reading: Reading) -> Iterator[Way]:
    for (adventure, scene), uses in Survey(reading.world).uses.items():
        for each in uses.effects if adventure == reading.key else ():
            if each.scene or each.end:
                words = _cause(each, uses, reading) if each.scene else each.end or ""
                label = shorten(words, LONGEST_LABEL, placeholder="...")
                yield Way(scene=scene, to=each.scene or "", label=label)


def _cause(effects: Effects, uses: Footprint, reading: Reading) -> str:
    if isinstance(effects, Topic):
        return f"ask about {''.join(effects.about[:1])}"
    if not isinstance(effects, Trigger):
        return effects.label if isinstance(effects, Option) else ""
    if effects.when != "flag":
        return f"{effects.when} {_subject(effects, reading)}".strip()
    topics = (each for each in uses.effects if isinstance(each, Topic))
    asked = next((each for each in topics if set(effects.needs) <= set(each.flag)), None)
    return _cause(asked, uses, reading) if asked else ", ".join(effects.needs).replace("_", " ")


def _subject(trigger: Trigger, reading: Reading) -> str:
    world = reading.world
    clocks = world.adventures[reading.key].clocks
    for key, entries in (
        (trigger.npc, world.npcs),
        (trigger.item, world.items),
        (trigger.room, world.rooms),
        (trigger.clock, clocks),
    ):
        if key:
            return entries[key].name if key in entries else key
    return "".join(trigger.words[:1])
