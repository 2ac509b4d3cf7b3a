"""A GM's cast: bringing NPCs on, playing them, and writing them out."""

import re
from difflib import get_close_matches

from mud.parser import casting, groups, line_reader, prose
from mud.parser.definition import BY_WORD, Call, Command, Section, Who
from mud.text import inert
from world.improvising import wings
from world.kernel.action import Refusal, Unplaced
from world.kernel.events import Tone
from world.kernel.records import Npc
from world.places import atlas
from world.presence import attendance
from world.tables import directing, seating
from world.words import names, targets
from world.words.targets import Candidate, Found

section = Section("the GM's cast", Who.GM)


@section.command("spawn [COUNT] NAME STAT [OPTIONS][: TEXT]", "spawn [COUNT] NAME")
def spawn(call: Call) -> None:
    """Bring on one-stat NPCs: `spawn 3 ninja 8`, `spawn door 5`. With no stat, it takes one from
    the wings, your `cast` or the world's files. Options: hidden, melee, ranged, social, passive,
    hostile, boss, male, female, stat=NAME, block=ATTRIBUTE, bars=EXIT. They join a fight that is
    on. `spawn 12 goon 5 mob` is one NPC with twelve heads, and `spawn ogre 18 phases move=Belly
    Flop weak=his knees` a full boss."""
    prose.refuse_running_on(call.act, call.session, call.command, call.text)
    act, gm = call.act, call.character
    text, description = casting.without_description(call, call.argument())
    text, hidden = re.subn(r"(?<=\S) hidden\b", "", text)
    act.undoable(gm.place, "the last spawn", secret=bool(hidden))
    off = [Candidate(npc, npc.name) for npc, hiding in wings.waiting(act, gm.scope) if not hiding]
    if (
        not hidden
        and (found := targets.find(text, off))
        and not found.rest
        and not re.search(r"\d", text)
    ):
        directing.bring_on(act, gm, [found.thing])
    elif hidden and not act.table(gm.place):
        raise Refusal("NPCs can be hidden at a table. `table new NAME` starts one.")
    else:
        cast = casting.npc(call, text)
        if description:
            cast = cast._replace(entry=cast.entry.model_copy(update={"description": description}))
        (directing.spawn_hidden if hidden else directing.spawn)(act, gm, *cast)


def _one(call: Call, found: Found[list[Npc]]) -> Npc:
    npc, *others = prose.only(call, found)
    if others:
        handle = names.handle(call.act, npc)
        raise Refusal(f"That takes one at a time: `{call.command.name} {handle}`.")
    return npc


@section.command("puppet NPC", aliases=("switch", "possess"))
def puppet(call: Call) -> None:
    """Play an NPC: your say, pose, moves and fight are its own until you `release` it. Its
    description follows its name, as in a pose: fight max drops from the ceiling."""
    directing.puppet(call.act, call.character, _one(call, groups.npcs(call, call.argument())))


@section.command("release [NPC]", aliases=("return", "unpuppet"))
def release(call: Call) -> None:
    """Be yourself again. The NPC carries on by itself."""
    played = call.actor
    if not isinstance(played, Npc):
        raise Refusal("You are not playing an NPC. `puppet NAME` does that.")
    known = [Candidate(played, name, played.number) for name in (played.name, "puppet", "it")]
    prose.only(call, targets.find(call.text, known) or Found(played, call.text))
    seating.release_puppet(call.act, call.character)
    call.reply("You are yourself again, and it carries on alone.", Tone.BACKSTAGE)


_WHAT_IT_CAN_DO = "An NPC can say, pose, shout, whisper, look, go, fight, flee, pass and roll."
_TOLD = {"says": "say", "shouts": "shout", "attacks": "fight", "fights": "fight", "flees": "flee"}


def _cue(call: Call, npc: Npc, line: str, *, scripted: bool) -> tuple[Command, str]:
    """A command, or else what a GM would write in a script: "ninja: Hiss", "ninja bows"."""
    word, _, rest = line.partition(" ")
    if word in _TOLD and not (word == "flees" and rest):
        return BY_WORD[_TOLD[word]], rest.strip('"')
    if scripted and word[0].isalnum() and not (word in BY_WORD and BY_WORD[word].puppet):
        return BY_WORD["say"], line
    known_exit = line in atlas.exits(call.act, npc.place)
    known = word in BY_WORD or known_exit
    if re.fullmatch(r"[a-z]+s[,.!]?", word) and not known:
        prose.refuse_a_sentence(call.act, call.session, call.command)  # "As the ninja falls, ..."
        return BY_WORD["pose"], line
    command = BY_WORD.get(word.lower())
    if command and not command.puppet and not known_exit:
        raise _not_a_cue(call, npc, line)
    try:
        command, text = line_reader.read(call.act, call.session, line)
        prose.check_words(call.act, call.session, command, text)
    except Unplaced:
        raise _not_a_cue(call, npc, line) from None
    if not command.puppet:
        raise _not_a_cue(call, npc, line)
    return command, text


def _not_a_cue(call: Call, npc: Npc, line: str) -> Refusal:
    speech = f"`as {names.handle(call.act, npc)}: {inert(line)}`"
    cues = [each.name for each in BY_WORD.values() if each.puppet]
    near = get_close_matches(line.partition(" ")[0][:40].lower(), cues, 1, 0.75)
    can = f"Did you mean `{near[0]}`?" if near and not line.startswith(near[0]) else _WHAT_IT_CAN_DO
    return Refusal(f"{can} To have it say that, put a colon after its name: {speech}.")


@section.command("as NPC COMMAND", "as NPC: SPEECH")
def as_(call: Call) -> None:
    """Have an NPC do one thing: `as ninja fight max`, `as ninja: Hiss`, `as ninja bows`."""
    text = re.sub(r"^([^:]+) :(?=\w)", r"\1 pose ", call.argument())
    chosen, line = groups.npcs(call, text)
    npc = _one(call, Found(chosen, ""))
    if not line:
        raise call.command.misused()
    if attendance.voice_of(call.act, npc.id) not in (npc.id, call.character.id):
        raise Refusal(f"Another GM is playing {names.label(call.act, npc)}.")
    command, text = _cue(call, npc, line, scripted=text.removesuffix(line).rstrip().endswith(":"))
    command.run(Call(call.services, call.session, command, text, call.act, voiced=npc.id))


@section.command("remove NPC", "remove all", aliases=("despawn",), undoable=True, in_full=True)
def remove(call: Call) -> None:
    """Write NPCs out of the scene: `remove ninja 2`, `remove ninjas`, or all in the room."""
    if call.argument().lower().rstrip(".!") in ("all", "everyone"):
        chosen = attendance.npcs_in(call.act, call.character.place)
    else:
        chosen = groups.exactly_these_npcs(call, call.text)
    if not chosen:
        raise Refusal("There are no NPCs here.")
    directing.remove(call.act, chosen)
