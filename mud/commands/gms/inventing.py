"""Things that a GM makes up."""

import re
from typing import Any

from mud.commands.gms import sets
from mud.commands.gms.narrating import section
from mud.parser import prose
from mud.parser.definition import Call
from mud.text import inert
from world.content.schema import Help
from world.content.vocabulary import EVERY_TRAIT
from world.kernel.action import Refusal
from world.kernel.events import Tone
from world.sights import closeups
from world.things import inventions
from world.words import names

_OPTIONS = re.compile(
    r"(?i)(?P<name>.+?)(?:,? (?:as |is )?(?:an? )?(?P<kind>katana|gun|missile|thing))??"
    r"(?:,? (?:damage[ =])?(?P<damage>\d)(?:d6?)?)?"
    r"(?:,? helps[ =](?P<skills>.+?)(?: (?P<modifier>[+-]?\d))?)?"
)


def _helps(skills: str, modifier: str | None) -> tuple[Help, ...]:
    traits = []
    for word in re.split(r"(?i),? (?:and|or) |, ?", skills):
        if not (trait := EVERY_TRAIT.find(word)):
            raise Refusal(f'"{inert(word)}" is no skill or attribute. `sheet` has a character\'s.')
        traits.append(trait)
    amount = int(modifier or 1)
    if not 0 < abs(amount) <= 6:
        raise Refusal("It can move a roll by 1 to 6. A number with a + makes the roll harder.")
    harder = (modifier or "").startswith("+")
    return (
        Help(skill=tuple(dict.fromkeys(traits)), modifier=abs(amount) if harder else -abs(amount)),
    )


@section.command("invent THING [as katana|gun|missile] [DICEd6] [helps SKILLS [-1]][: TEXT]")
def invent(call: Call) -> None:
    """Say what a made-up thing is at this table, before or after you `award` it. For example:
    `invent frozen haddock as missile 2d6`, or `invent monocle helps shades or fast-talk: Smug.`"""
    act, table = call.act, call.table
    head, colon, description = call.spoken(call.argument()).partition(":")
    prose.refuse_running_on(act, call.session, call.command, head)
    if not colon:
        prose.refuse_a_sentence(act, call.session, call.command)
    amount, head = sets.amount_and_name(head.strip())
    found = _OPTIONS.fullmatch(re.sub(r"(?i)^(?:an?|the) ", "", head))
    if found is None:
        raise call.command.misused()
    name, kind = found["name"], (found["kind"] or "").lower()
    if kind and not re.search(rf"(?i)(?:,| as| is)(?: an?)? {kind}", head):
        name = f"{name} {found['kind']}"  # as in "ray gun"
    fields: dict[str, Any] = {"kind": kind} if kind else {}
    if found["damage"]:
        if not 1 <= int(found["damage"]) <= 3:
            raise Refusal("A weapon does from 1d6 to 3d6.")
        fields["damage"] = int(found["damage"])
    if found["skills"]:
        fields["helps"] = _helps(found["skills"], found["modifier"])
    if description.strip():
        fields["description"] = description.strip()
    act.undoable(call.character.place, "the invention", secret=True)
    entry = inventions.alter(act, table.id, names.checked_name(name), fields)
    call.reply(closeups.item_seen(act, call.character, entry))
    what = f"{amount} {entry.name}" if amount else entry.name
    how = f"`award WHO {what}` hands it over, and `place {what}` puts it in this room."
    call.reply(f"Nobody has been told. {how}", Tone.BACKSTAGE)
