"""A GM's cast: bringing NPCs on, playing them, and writing them out."""

import re

from mud.commands import casting, finding, reading
from mud.commands.definition import Call, Section, Who
from world import company, names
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


@section.command("as NPC COMMAND")
def as_(call: Call) -> None:
    """Have an NPC do one thing: `as ninja say Hiss`."""
    npc, line = finding.charge(call, re.sub(r"^([^:]+) :(?=\w)", r"\1 pose ", call.argument()), Npc)
    if not line:
        raise call.command.misused()
    if company.voice_of(call.act, npc.id) not in (npc.id, call.character.id):
        raise Refusal(f"Another GM is playing {names.label(call.act, npc)}.")
    command, text = reading.read(call.act, call.session, line)
    if not command.puppet:
        raise Refusal("An NPC can say, pose, shout, whisper, look, go, fight, flee, pass and roll.")
    command.run(Call(call.services, call.session, command, text, call.act, voiced=npc.id))


@section.command("remove NPC", "remove all", aliases=("despawn",), undoable=True, in_full=True)
def remove(call: Call) -> None:
    """Write an NPC out of the scene, or every NPC in the room."""
    act = call.act
    if call.argument().lower() == "all":
        chosen = company.npcs_in(act, call.character.place)
    else:
        chosen = [finding.charge(call, call.text, Npc).thing]
    if not chosen:
        raise Refusal("There are no NPCs here.")
    for npc in chosen:
        directing.remove(act, npc)
