"""A GM's cast: bringing NPCs on, playing them, and writing them out."""

import re

from mud.commands import casting, finding, groups, reading
from mud.commands.definition import BY_WORD, Call, Command, Section, Who
from world import atlas, company, names
from world.act import Refusal
from world.events import Tone
from world.live import Presence
from world.records import Npc
from world.tables import directing, seating

section = Section("the GM's cast", Who.GM)


@section.command("spawn [COUNT] NAME STAT [OPTIONS]", "spawn [COUNT] NAME", undoable=True)
def spawn(call: Call) -> None:
    """Bring on one-stat NPCs: `spawn 3 ninja 8`, `spawn door 5`. With no stat, it takes one from
    the world's files. Options: melee, ranged, social, passive, hostile, boss, male, female,
    stat=NAME, block=ATTRIBUTE, bars=EXIT. They join a fight that is on."""
    cast = casting.npc(call, call.argument())
    directing.spawn(call.act, call.character, cast.key, cast.entry, cast.copies, cast.bars)


@section.command("puppet NPC", aliases=("switch", "possess"))
def puppet(call: Call) -> None:
    """Play an NPC: your say, pose, moves and fight are its own until you `release` it. Its
    description follows its name, as in a pose: fight max drops from the ceiling."""
    directing.puppet(call.act, call.character, finding.charge(call, call.argument(), Npc).thing)


@section.command("release", aliases=("return", "unpuppet"))
def release(call: Call) -> None:
    """Be yourself again. The NPC carries on by itself."""
    if not call.act.store.need(Presence, call.character.id).puppet:
        raise Refusal("You are not playing an NPC. `puppet NAME` does that.")
    seating.release_puppet(call.act, call.character)
    call.reply("You are yourself again, and it carries on alone.", Tone.BACKSTAGE)


_TOLD = {"says": "say", "shouts": "shout", "attacks": "fight", "fights": "fight", "flees": "flee"}


def _cue(call: Call, npc: Npc, line: str, *, scripted: bool) -> tuple[Command, str]:
    """A command, or else what a GM would write in a script: "ninja: Hiss", "ninja bows"."""
    word, _, rest = line.partition(" ")
    if word in _TOLD:
        return BY_WORD[_TOLD[word]], rest.strip('"')
    if scripted and word[0].isalnum() and not (word in BY_WORD and BY_WORD[word].puppet):
        return BY_WORD["say"], line
    known = word in BY_WORD or line in atlas.exits(call.act, npc.place)
    if re.fullmatch(r"[a-z]+s[,.!]?", word) and not known:
        return BY_WORD["pose"], line
    return reading.read(call.act, call.session, line)


@section.command("as NPC COMMAND", "as NPC: SPEECH")
def as_(call: Call) -> None:
    """Have an NPC do one thing: `as ninja fight max`, `as ninja: Hiss`, `as ninja bows`."""
    text = re.sub(r"^([^:]+) :(?=\w)", r"\1 pose ", call.argument())
    npc, line = finding.charge(call, text, Npc)
    if not line:
        raise call.command.misused()
    if company.voice_of(call.act, npc.id) not in (npc.id, call.character.id):
        raise Refusal(f"Another GM is playing {names.label(call.act, npc)}.")
    command, text = _cue(call, npc, line, scripted=text.removesuffix(line).rstrip().endswith(":"))
    if not command.puppet:
        raise Refusal("An NPC can say, pose, shout, whisper, look, go, fight, flee, pass and roll.")
    command.run(Call(call.services, call.session, command, text, call.act, voiced=npc.id))


@section.command("remove NPC", "remove all", aliases=("despawn",), undoable=True, in_full=True)
def remove(call: Call) -> None:
    """Write NPCs out of the scene: `remove ninja 2`, `remove ninjas`, or all in the room."""
    if call.argument().lower() in ("all", "everyone"):
        chosen = company.npcs_in(call.act, call.character.place)
    else:
        chosen = groups.npcs(call, call.text).thing
    if not chosen:
        raise Refusal("There are no NPCs here.")
    directing.remove(call.act, chosen)
