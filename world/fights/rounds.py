"""Whose turn it is, and when a fight is over."""

from collections import defaultdict
from dataclasses import replace

from world.cast import bosses, npcs, rests, sheets
from world.fights import rolling, waiting
from world.games import game_of
from world.games.terms import Intent
from world.kernel import timers
from world.kernel.action import Act, Happening, View
from world.kernel.events import Tone
from world.kernel.records import Character, Npc, Place
from world.places import atlas
from world.presence import attendance
from world.turns import combatants, trays
from world.turns.deadlines import PUPPET_TURN_TIMER, TURN_TIMER
from world.turns.records import DiceTray, Fight, Fighter
from world.words import names

QUIET_ROUNDS = 10
MISSED_TURNS = 2


def step(act: Act, place: Place) -> None:
    """Do the next thing that needs nobody's say, and stir the room again if there was one."""
    if attendance.is_held(act, place):
        return
    tray, fight = trays.at(act, place), combatants.fight_at(act, place)
    if tray.beside and (window := waiting.next_of_several(act, tray)):
        tray = act.store.put(tray.fronting(window))
    if tray.window:
        rolling.step(act, tray, tray.window)
        return
    to_act = _to_act(fight) if fight else []
    if fight and not _contested(fight):
        end(act, fight, "The fight is over.")
    elif fight and (dazed := [each for each in to_act if each.stunned]):
        _lose_turn(act, fight, dazed[0])
    elif ready := [each for each in tray.queue if _may_go(fight, each)]:
        queue = tuple(each for each in tray.queue if each is not ready[0])
        rolling.begin(act, replace(tray, queue=queue), ready[0])
    elif fight and not fight.halted:
        _next_turn(act, tray, fight, to_act)


def _contested(fight: Fight) -> bool:
    return bool(fight.feuds) or len({each.npc for each in fight.fighters.values()}) == 2


def _to_act(fight: Fight) -> list[Fighter]:
    """The characters who have yet to act this round or, once they all have, the next NPC."""
    left = [each for id, each in fight.fighters.items() if id not in fight.acted]
    return [each for each in left if not each.npc] or left[:1]


def _may_go(fight: Fight | None, intent: Intent) -> bool:
    if fight is None or intent.called_by:
        return True
    fighter = fight.fighters.get(intent.actor)
    if fighter and fighter.npc:
        return fighter in _to_act(fight)
    return intent.actor not in fight.acted


def must_wait(view: View, tray: DiceTray, intent: Intent) -> bool:
    if tray.window or attendance.is_held(view, tray.place):
        return True
    return not _may_go(combatants.fight_at(view, tray.place), intent)


def _lose_turn(act: Act, fight: Fight, fighter: Fighter) -> None:
    combatants.update(act, fight.place, fighter._replace(stunned=False, just_stunned=True))
    combatants.mark_acted(act, fight.place, fighter.id)
    if actor := act.actor(fighter.id):
        act.show(fight.place, f"{names.subject(act, actor)} stares blankly, and misses a turn.")


def _next_turn(act: Act, tray: DiceTray, fight: Fight, to_act: list[Fighter]) -> None:
    place = fight.place
    if not to_act:
        timers.cancel(act, TURN_TIMER, place.id)
        if fight.round - fight.last_damage >= QUIET_ROUNDS:
            end(act, fight, "Ten rounds without a scratch. Everyone agrees to call it a draw.")
        else:
            following = replace(fight, round=fight.round + 1, acted=frozenset(), prompted=False)
            bosses.begin_round(act, act.store.put(following))
            act.happenings.append(Happening("round", place, detail=str(fight.round)))
            act.stir(place)
    elif to_act[0].npc:
        _npc_turn(act, tray, fight, act.store.need(Npc, to_act[0].id))
    else:
        _await_characters(act, tray, fight, [each.id for each in to_act])


def _await_characters(act: Act, tray: DiceTray, fight: Fight, to_act: list[str]) -> None:
    place = fight.place
    done = [*fight.fighters.keys() & fight.acted, *[each.actor for each in tray.queue]]
    hurried = any(attendance.linked(act, id) for id in done)
    if hurried and (absent := [id for id in to_act if not attendance.attentive(act, id)]):
        _miss_turns(act, place, absent)
        return
    if not fight.prompted:
        act.store.put(replace(fight, prompted=True))
        readers = defaultdict(list)
        for id in to_act:
            readers[your_move(act, act.character(id))].append(id)
        for text, ids in readers.items():
            act.tell(ids, f"Round {fight.round}. {text}", Tone.HINT)
    if not hurried:
        timers.cancel(act, TURN_TIMER, place.id)
    elif not timers.running(act, TURN_TIMER, place.id):
        seconds = atlas.house_rules(act, place).turn_limit * attendance.patience(act, to_act)
        timers.start(act, TURN_TIMER, place.id, place, seconds)
        who = names.listed(act.character(id).name for id in to_act)
        act.tell(fight.fighters, f"Waiting up to {seconds:g} s for {who}.", Tone.HINT)


def foes(fight: Fight, id: str) -> list[str]:
    """Whom a fighter is up against, its latest foe first."""
    me, feuds = fight.fighters[id], fight.feuds
    found = [
        other.id
        for other in fight.fighters.values()
        if other.npc != me.npc or (feuds and frozenset((id, other.id)) in feuds)
    ]
    return sorted(found, key=lambda other: other != me.foe) if len(found) > 1 else found


def main_foe(fight: Fight, id: str) -> str:
    """The first of `foes`, or an empty id."""
    me = fight.fighters[id]
    latest = fight.fighters.get(me.foe)
    return me.foe if latest and latest.npc != me.npc else next(iter(foes(fight, id)), "")


def your_move(view: View, character: Character) -> str:
    fight = view.store.need(Fight, character.place.id)
    foe = view.actor(main_foe(fight, character.id))
    game = game_of(character)
    commands = [game.attack_command(character.sheet)]
    for command, intent in game.talents(character.sheet, character.id, ""):
        commands += [command] * (intent.attack and command not in commands)
    handle = names.handle(view, foe) if foe else ""
    attack = "".join([f"`{command} {handle}`, " for command in commands if command and handle])
    return f"Your move: {attack}`odds`, `pass` or `flee`."


def _npc_turn(act: Act, tray: DiceTray, fight: Fight, npc: Npc) -> None:
    gm = attendance.voice_of(act, npc.id)
    # A GM whose link has dropped may only be reloading a page, and has the turn limit to do it in.
    if not attendance.typed_within(act, gm, attendance.GM_AWAY_SECONDS):
        _npc_acts(act, tray, fight, npc)
    elif not timers.running(act, PUPPET_TURN_TIMER, npc.id):
        seconds = atlas.house_rules(act, fight.place).turn_limit
        timers.start(act, PUPPET_TURN_TIMER, npc.id, fight.place, seconds)
        text = f"Your puppet's move: `fight WHO`, `pass` or `release`, within {seconds:g} s."
        act.tell(gm, text, Tone.BACKSTAGE)


def puppet_turn_is_up(act: Act, id: str, place: Place) -> None:
    tray, fight = trays.at(act, place), combatants.fight_at(act, place)
    if fight and tray.window is None and [each.id for each in _to_act(fight)] == [id]:
        _npc_acts(act, tray, fight, act.store.need(Npc, id))


def _npc_acts(act: Act, tray: DiceTray, fight: Fight, npc: Npc) -> None:
    targets = foes(fight, npc.id)
    rivals = [id for id in targets if fight.fighters[id].npc]
    if not targets or npc.passive:
        combatants.leave(act, npc)
        return
    target = act.chance.choice(rivals or targets)
    rolling.begin(act, tray, Intent(npc.id, target=target, attack=True))


def _miss_turns(act: Act, place: Place, ids: list[str]) -> None:
    for id in ids:
        character, fighter = act.character(id), act.store.need(Fight, place.id).fighters[id]
        missed = fighter.missed_turns + attendance.linked(act, id)  # a lost link has its own clock
        combatants.update(act, place, fighter._replace(missed_turns=missed))
        combatants.mark_acted(act, place, id)
        if missed < MISSED_TURNS:
            act.show(place, f"{character.name} lets the turn go by.")
        else:
            act.show(place, f"{character.name} steps out of the fight.")
            combatants.leave(act, character)


def turn_is_up(act: Act, place: Place) -> None:
    tray, fight = trays.at(act, place), combatants.fight_at(act, place)
    busy = {intent.actor for intent in tray.queue}
    if tray.window:
        busy |= {tray.window.intent.actor, tray.window.intent.target}
    if fight and not fight.halted and not tray.held:
        _miss_turns(act, place, [f.id for f in _to_act(fight) if not f.npc and f.id not in busy])
    act.stir(place)


def end(act: Act, fight: Fight, text: str) -> None:
    place, fought = fight.place, {*fight.fighters, *fight.acted}
    act.store.delete(Fight, fight.id)
    for id in fight.fighters:
        combatants.stand_down(act, id)
    timers.cancel(act, TURN_TIMER, place.id)
    act.show(place, text)
    tray = trays.at(act, place)
    # Attacks lined up for a round that never came must not start the next fight.
    trays.put(act, replace(tray, queue=tray.queue_without(*fight.fighters), edges={}))
    if not atlas.in_scene(act.table(place)):
        for id in sorted(fight.benched):
            sheets.get_up(act, id)
    npcs.sweep(act, place)
    for npc in attendance.npcs_in(act, place):
        if npc.id in fought:
            npcs.leave_alone(act, npc)
    rests.suggest(act, place, fought)
    for character in attendance.characters_in(act, place):
        if character.id in fought:
            act.happenings.append(Happening("fought", place, character.id))
    npcs.threaten(act, place, npcs.LULL_SECONDS)
