"""Saying things, and NPCs answering."""

from world import atlas, names
from world.act import Act, Actor, Happening, Refusal
from world.events import Narration, Speech
from world.records import Character, Npc


def speak(act: Act, actor: Actor, mode: str, text: str, account: str) -> None:
    name = actor.name if isinstance(actor, Character) else names.subject(act, actor)
    if mode == "pose" and isinstance(actor, Npc):
        act.show(actor.place, Narration(name + text, verbatim=True))  # as its own moves are shown
    else:
        act.show(actor.place, Speech(mode, name, text, account))


def whisper(act: Act, speaker: Character, actor: Actor, listener: Character, text: str) -> None:
    speech = Speech("whisper", names.subject(act, actor), text, speaker.account, listener.name)
    act.tell(dict.fromkeys((speaker.id, listener.id)), speech)


def talk_to(act: Act, character: Character, npc: Npc, turn: int) -> None:
    """`turn` counts this player's conversations with it, so that its answers come in order."""
    if npc.stat.defeated:
        raise Refusal(f"{names.subject(act, npc)} is in no state to talk.")
    entry = atlas.npc_entry(act, npc.definition)
    if entry and entry.talk:
        answer = names.fill(act, entry.talk[turn % len(entry.talk)], character, npc)
        act.show(npc.place, Speech("answer", names.subject(act, npc), answer, to=character.name))
    else:
        act.show(npc.place, f"{character.name} talks to {names.label(act, npc)}, who listens.")
    if not character.watching:
        act.happenings.append(Happening("talk", npc.place, character.id, npc))
        act.did(character, "talk")
