"""Hostile NPCs starting a fight."""

from world import company, npcs, timers
from world.act import Act
from world.fights import floors, roster, window
from world.live import Intent
from world.records import Place
from world.timers import Kind


def spring(act: Act, place: Place) -> None:
    """One of them attacks somebody who has not sneaked by, unless a GM is there to decide that."""
    if company.table_has_gm(act, place):
        return
    floor = floors.at(act, place)
    if roster.fight_at(act, place) or floor.window:
        npcs.threaten(act, place, npcs.LULL_SECONDS)
        return
    exposed = [
        each.id
        for each in company.players_in(act, place)
        if company.standing(each) and company.attentive(act, each.id)
    ]
    for npc in company.npcs_in(act, place):
        seen = [id for id in exposed if not timers.running(act, Kind.SNEAKED, f"{id}/{npc.id}")]
        puppet = company.voice_of(act, npc.id) != npc.id
        if not (seen and npc.hostile and roster.can_fight(npc)) or puppet:
            continue
        if timers.running(act, Kind.STUNNED, npc.id):
            npcs.threaten(act, place, npcs.AMBUSH_SECONDS)
        else:
            target = act.setting.chance.choice(seen)
            window.begin(act, floor, Intent(npc.id, target=target, attack=True))
            return
