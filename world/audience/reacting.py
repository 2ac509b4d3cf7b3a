"""Whether the audience is watching, and what it does about a stunt."""

import zlib
from dataclasses import replace

from world.audience import director, reading, taste
from world.audience.records import Repertoire, SentHome, Stunt
from world.audience.taste import Opinion, Reaction
from world.games import game_of
from world.kernel import timers
from world.kernel.action import Act, View
from world.kernel.events import Narration, Tone
from world.kernel.news import Staged
from world.kernel.records import PUBLIC, Character, Table
from world.kernel.timers import TimerKind
from world.places import flavour
from world.presence import attendance
from world.words import names

NAME = "the audience"
DEED = "audience"
FORGET_TIMER = TimerKind("audience forgets")
FORGET_SECONDS = 3600  # in public, where nothing else would clear its memory away
REMEMBERED = 24  # stunts, and as many ovations

_ORDER = "audience"  # among a character's standing orders: they have sent it away in public
_OVATION = "ovation"  # begins a deed, before its number and the marks of its words
_MOMENTS = {
    Reaction.GROAN: "audience_groan",
    Reaction.CHEER: "audience_cheer",
    Reaction.OVATION: "audience_ovation",
}


def is_home(view: View, character: Character) -> bool:
    if character.scope == PUBLIC:
        return _ORDER in character.orders
    return view.store.get(SentHome, character.scope) is not None


def send(act: Act, character: Character, *, home: bool) -> None:
    """For the character's table or, in public, for that character alone."""
    if character.scope == PUBLIC:
        orders = {key: value for key, value in character.orders.items() if key != _ORDER}
        act.store.put(replace(character, orders=orders | ({_ORDER: "off"} if home else {})))
    elif home:
        act.store.put(SentHome(id=character.scope))
    else:
        act.store.delete(SentHome, character.scope)


def has_company(view: View, character: Character) -> bool:
    """Whether anybody real could vote on what this character does."""
    gm = attendance.game_master(view, character.place)
    others = (
        id for id in view.store.ids(Character, "place", character.place) if id != character.id
    )
    return bool(gm and gm.id != character.id) or any(attendance.attentive(view, o) for o in others)


def is_watching(view: View, character: Character) -> bool:
    playing = attendance.takes_part(view, character)
    return playing and not is_home(view, character) and not has_company(view, character)


def brief(act: Act, staged: Staged) -> None:
    """As a scene begins, tell a lone player what the director wants of it."""
    table = act.store.need(Table, staged.table)
    for character in attendance.party(act, table) if table.adventure else ():
        if is_watching(act, character) and (wanted := director.request(act, character.place)):
            is_new = staged.opening and DEED not in character.deeds
            how = " `audience` says how to play to the crowd." if is_new else ""
            act.tell(character.id, director.wording(wanted) + how, Tone.HINT)


def _why(view: View, character: Character, opinion: Opinion) -> str:
    word = opinion.word and f'"{opinion.word}"'
    likes = (
        opinion.prop and f"the audience liked {opinion.prop}",
        word and f"the director liked {word}",
    )
    named = opinion.prop or word
    match opinion.reaction:
        case Reaction.GROAN:
            return "The audience has heard that one."
        case Reaction.LIST:
            return "The audience knows a list when it hears one. Pick a thing, and do something."
        case Reaction.THIN:
            return f"The audience wants a few more words: what do you do with {named}?"
        case Reaction.STALE:
            return f"The audience has had {named} in this scene. `audience` lists what is left."
        case Reaction.CHEER | Reaction.OVATION:
            only = (
                "" if game_of(character).crowd_counts else " That is applause, and moves no dice."
            )
            return f"{names.capital(', and '.join(filter(None, likes)))}.{only}"
    now = director.take_at(view, character.place)
    if any(each.take == now for each in taste.seen(view, character)):
        return ""  # it has been said once
    wanted = director.request(view, character.place)
    asked = f" {director.wording(wanted)}" if wanted else ""
    return f"The studio `audience` likes the scenery to be used.{asked}"


def react(act: Act, character: Character, description: str, target: str) -> Opinion:
    place, opinion = character.place, taste.opinion(act, character, description, target)
    moment = _MOMENTS.get(opinion.reaction, "audience_silence")
    if line := flavour.line(act, moment, character, None):
        act.show(place, Narration(line))
    if why := _why(act, character, opinion):
        act.tell(character.id, why, Tone.HINT)
    if opinion.gist:
        stunt = Stunt(director.take_at(act, place), opinion.gist, opinion.spent)
        stunts = (*taste.seen(act, character), stunt)[-REMEMBERED:]
        memory = act.store.put(replace(taste.repertoire(act, character), stunts=stunts))
        if place.scope == PUBLIC:
            timers.start(act, FORGET_TIMER, memory.id, place, FORGET_SECONDS)
    return opinion


def forget(act: Act, id: str) -> None:
    act.store.delete(Repertoire, id)


def is_a_first_ovation(act: Act, character: Character, opinion: Opinion) -> bool:
    """Ovations stay with the character, so that a line cannot be taken from table to table."""
    marks = sorted({f"{zlib.crc32(stem.encode()) & 0xFFFF:04x}" for stem in opinion.gist})
    earlier = sorted(deed for deed in character.deeds if deed.startswith(f"{_OVATION} "))
    if any(reading.alike(marks, deed.split()[2:]) for deed in earlier):
        return False
    number = int(earlier[-1].split()[1]) + 1 if earlier else 0
    deed = " ".join([_OVATION, f"{number:06}", *marks[:20]])
    deeds = character.deeds.difference(earlier[: 1 - REMEMBERED]) | {deed}
    act.store.put(replace(character, deeds=deeds))
    return True
