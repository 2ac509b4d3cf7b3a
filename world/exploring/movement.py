"""Getting from one room to another."""

from dataclasses import replace

from world.cast import cases, npcs, spawning
from world.content.reader import fold_exit
from world.content.schema import Exit
from world.fights.deadlines import SNEAKED_TIMER
from world.kernel import timers
from world.kernel.action import Act, Actor, Happening, Refusal, View
from world.kernel.events import Tone
from world.kernel.records import Character, Npc, Place, Presence
from world.places import atlas, conditions
from world.presence import attendance
from world.sights import closeups, rooms
from world.turns import combatants
from world.turns.deadlines import STUNNED_TIMER
from world.words import names, targets


def relocate(act: Act, character: Character, place: Place) -> Character:
    """Move a character, and say nothing about it."""
    combatants.leave(act, character)
    if character.scope != place.scope:
        timers.cancel(act, STUNNED_TIMER, character.id)  # the table's clocks may be stopped
        presence = act.store.get(Presence, character.id)
        if presence and presence.awaited:
            act.store.delete(Presence, presence.id)  # nobody is waiting for them there
        elif presence:
            act.store.put(replace(presence, scope=place.scope))
    came_from = character.place.room if character.scope == place.scope else ""
    return act.store.put(replace(act.character(character.id), place=place, came_from=came_from))


def look_round(act: Act, character: Character) -> None:
    """For a character who has just come into a room."""
    npcs.wake(act, character.place)
    act.tell(character.id, rooms.room_seen(act, character, character.place, walked_in=True))


def all_look_round(act: Act, party: list[Character]) -> None:
    """As `look_round` for each of them, in time that does not grow with the square."""
    for place in dict.fromkeys(each.place for each in party):
        npcs.wake(act, place)
        here = [each for each in party if each.place == place]
        for viewers, seen in rooms.seen_on_arrival(act, here, place):
            act.tell(viewers, seen)


def travel(act: Act, character: Character, place: Place, leaving: str, arriving: str) -> Character:
    act.show(character.place, f"{character.name} {leaving}.", but=character.id)
    character = relocate(act, character, place)
    act.show(place, f"{character.name} {arriving}.", but=character.id)
    look_round(act, character)
    _enter(act, character)
    return character


def travel_together(act: Act, party: list[Character], place: Place, gone: str, come: str) -> None:
    """Each room hears of it once, and they are not told of each other."""
    ids = {each.id for each in party}
    hosts = {each.id for each in attendance.characters_in(act, place)}  # a GM hears every room

    def tell_of(room: Place, who: list[Character], what: str, but: set[str]) -> None:
        verb = "are" if who[1:] else "is"
        act.show(room, f"{names.listed(each.name for each in who)} {verb} {what}.", but=but)

    for room in dict.fromkeys(each.place for each in party):
        tell_of(room, [each for each in party if each.place == room], gone, ids | hosts)
    arrived = [relocate(act, each, place) for each in party]
    tell_of(place, arrived, come, ids)
    all_look_round(act, arrived)
    for character in arrived:
        _enter(act, character)


def _enter(act: Act, character: Character) -> None:
    if attendance.takes_part(act, character) and attendance.standing(character):
        cases.greet(act, character)
        act.happenings.append(Happening("enter", character.place, character.id))


def _check_way_is_open(view: View, character: Character, name: str, way: Exit) -> None:
    if not attendance.takes_part(view, character):
        return
    if not conditions.are_open(view, way, character.place, character.id):
        why = names.fill(view, way.shut, character) or "That way is shut, for now."
        raise Refusal(f"You can't go {_heading(name)}. {why}")
    for npc in npcs.barring(view, character.place, name, way):
        if not timers.running(view, SNEAKED_TIMER, f"{character.id}/{npc.id}"):
            ideas = closeups.ideas(view, character, npc)
            who = names.subject(view, npc)
            raise Refusal(f"You can't go {_heading(name)}. {who} bars the way. {ideas}".rstrip())


def exit_named(view: View, place: Place, text: str) -> str | None:
    """The exit that the whole of the text names."""
    found = exit_found(view, place, text)
    return found.thing if found and targets.is_slack(found.rest) else None


def exit_found(view: View, place: Place, text: str) -> targets.Found[str] | None:
    """By its own name, the room that it leads to, or whatever stands or stood in it."""
    exits = atlas.exits(view, place)
    name = fold_exit(text)
    if name in exits or name in rooms.DIRECTIONS:
        return targets.Found(name, "") if name in exits else None
    ways = [targets.Candidate(name, name) for name in exits]
    for name, way in exits.items():
        ways.append(targets.Candidate(name, atlas.room(view, Place(place.scope, way.to)).name))
        if bar := atlas.npc_entry(view, place.scope, way.barred_by or ""):
            ways.append(targets.Candidate(name, bar.name, aliases=bar.aliases))
    return targets.find(text, ways)


def _heading(name: str) -> str:
    return name if name in rooms.DIRECTIONS else f"by the {name}"


def _leaving(name: str, *, fleeing: bool) -> str:
    verb = "goes" if name in ("up", "down", "in", "out") else "leaves"
    return f"{'flees' if fleeing else verb} {_heading(name)}"


def go(act: Act, character: Character, actor: Actor, name: str) -> None:
    way = atlas.exits(act, actor.place)[name]
    place = Place(actor.place.scope, way.to)
    fleeing = bool(combatants.fighter(act, actor))
    leaving = _leaving(name, fleeing=fleeing)
    if isinstance(actor, Npc):
        _lead(act, character, actor, place, leaving)
        return
    _check_way_is_open(act, character, name, way)
    if fleeing:
        act.tell(character.id, "You flee the fight.")
    act.did(travel(act, character, place, leaving, "arrives"), "move")


def _lead(act: Act, gm: Character, npc: Npc, place: Place, leaving: str) -> None:
    """A GM goes wherever the puppet does, unannounced."""
    spawning.check_room_for(act, place, 1)
    act.show(npc.place, f"{names.subject(act, npc)} {leaving}.")
    combatants.leave(act, npc)
    npcs.wake(act, place)
    number = spawning.next_number(act, place, npc.name)
    npc = act.store.put(replace(npc, place=place, number=number))
    act.show(place, f"{names.subject(act, npc)} arrives.", but=gm.id)
    if attendance.voice_of(act, npc.id) == gm.id:
        look_round(act, relocate(act, gm, place))


def flee(act: Act, actor: Actor) -> None:
    """Out of the fight and, where staying would only start another, back the way they came."""
    if not combatants.fighter(act, actor):
        raise Refusal("You are not in a fight.")
    act.show(actor.place, f"{names.subject(act, actor)} flees the fight!", Tone.BAD)
    combatants.leave(act, actor)
    if isinstance(actor, Npc):
        npcs.leave_alone(act, actor)
    elif atlas.room(act, actor.place).warning:
        for name, way in atlas.exits(act, actor.place).items():
            is_open = conditions.are_open(act, way, actor.place, actor.id)
            if (
                way.to == actor.came_from
                and is_open
                and not npcs.barring(act, actor.place, name, way)
            ):
                back = Place(actor.scope, way.to)
                travel(act, actor, back, f"runs off {_heading(name)}", "runs in")
                return


def go_home(act: Act, character: Character) -> None:
    table = act.table(character.place)
    home = Place(table.id, atlas.rooms_of(act, table)[0]) if table else atlas.start(act)
    if character.place == home:
        away = " `table leave` goes back to the public world." if table else ""
        raise Refusal(f"You are there already.{away}")
    travel(act, character, home, "exits, stage left", "enters, stage right")
