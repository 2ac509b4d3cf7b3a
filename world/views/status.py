"""Where a character stands right now: for the prompt, for panels, and for the GM's screen."""

from typing import NamedTuple

from world import atlas, company, harm, names, timers
from world.act import Act
from world.events import Listing
from world.fights import crowd, roster
from world.games import game_of
from world.games.plug import Gauge
from world.live import Floor, Presence, Window
from world.records import Character, Npc
from world.tables import scenes
from world.timers import Kind
from world.views import rooms


class Vitals(NamedTuple):
    gauges: tuple[Gauge, ...]
    states: tuple[str, ...]
    waiting: str  # what the game wants from this player


def vitals(act: Act, character: Character) -> Vitals:
    game = game_of(character)
    puppet = act.store.get(Npc, act.store.need(Presence, character.id).puppet)
    if puppet:
        stat = puppet.stat
        gauges: tuple[Gauge, ...] = (Gauge(stat.name, stat.name, stat.value, stat.maximum),)
        states = [f"as {names.label(act, puppet)}"]
    else:
        gauges = game.gauges(character.sheet)
        states = [condition.name for condition in game.conditions(character.sheet)]
    if harm.is_stunned(act, puppet or character):
        states.append("boggled")
    if table := act.table(character.place):
        marks = ((table.gm == character.account, "GM"), (character.watching, "watching"))
        states += [name for holds, name in (*marks, (table.paused, "paused")) if holds]
    return Vitals(gauges, tuple(states), _waiting(act, character, puppet))


def _waiting(act: Act, character: Character, puppet: Npc | None) -> str:
    floor = crowd.floor_for(act, character)
    if window := floor.window:
        if window.asked == character.id and window.ask:
            return f"{window.ask.topic}?"
        if character.id in window.awaited and character.id not in window.votes:
            return "cool or sucks?"
    fight, actor = roster.fight_at(act, character.place), puppet or character
    if fight is None or actor.id not in fight.fighters:
        return ""
    if puppet:
        return "its move" if timers.running(act, Kind.PUPPET_TURN, puppet.id) else "fighting"
    return "fighting" if window or actor.id in fight.acted else "your move"


def open_roll(act: Act, floor: Floor, window: Window) -> str:
    actor, target = act.actor(window.intent.actor), act.actor(window.intent.target)
    text = names.fill(act, "{actor} against {target}" if target else "{actor}", actor, target)
    waiting = crowd.undecided(act, floor.place, window) + [window.asked] * bool(window.asked)
    if floor.held_by:
        return f"{text}, held by the GM"
    return f"{text}, waiting for {names.listed(act.character(id).name for id in waiting)}"


def cast(act: Act, gm: Character) -> list[Npc]:
    table = act.table(gm.place)
    found = act.store.find(Npc, "scope", table.id) if table else company.npcs_in(act, gm.place)
    present = [npc for npc in found if not npc.removed and atlas.exists(act, npc.place)]
    return sorted(present, key=lambda npc: (npc.place != gm.place, npc.place, npc.name, npc.number))


def gm_screen(act: Act, gm: Character) -> Listing:
    table = act.table(gm.place)
    rows: list[tuple[str, str]] = []

    def where(actor: Character | Npc) -> str:
        return "" if actor.place == gm.place else f", in {atlas.room(act, actor.place).name}"

    if table:
        rows += scenes.summary(act, table)
    players = company.party(act, table) if table else company.characters_in(act, gm.place)
    for each in players:
        gauges = game_of(each).gauges(each.sheet)
        stats = " ".join(
            f"{g.short} {g.value}" + (f"/{g.maximum}" if g.maximum else "") for g in gauges
        )
        rows.append((each.name, f"{stats} ({rooms.character_note(act, each)}){where(each)}"))
    for npc in cast(act, gm):
        puppet = ", puppeted" if company.voice_of(act, npc.id) != npc.id else ""
        attack = "object" if npc.attack == "none" else f"{npc.attack} on {npc.blocked_by}"
        rows.append(
            (names.label(act, npc), f"{rooms.npc_note(act, npc)}, {attack}{puppet}{where(npc)}")
        )
    floor = crowd.floor_for(act, gm)
    if fight := roster.fight_at(act, floor.place):
        left = [act.actor(id) for id in fight.fighters if id not in fight.acted]
        to_act = names.listed(names.label(act, each) for each in left if each)
        rows.append(("Fight", f"round {fight.round}; to act: {to_act or 'nobody'}"))
    if floor.window:
        rows.append(("Open roll", open_roll(act, floor, floor.window)))
    for id, amount in floor.nudges.items():
        whose = names.fill(act, "on {actor}'s", act.actor(id)) if id else "on the"
        rows.append(("Modifier", f"{amount:+} {whose} next roll"))
    if history := act.setting.history.get(table.id if table else gm.place.id):
        rows.append(("Undo", history[-1].label))
    title = f"GM screen: {table.name if table else atlas.room(act, gm.place).name}"
    paused = " (paused)" if table and table.paused else ""
    return Listing(title + paused, tuple(rows), "`help gm` is the crib.")
