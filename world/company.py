"""Who is here, who is paying attention, and who is running the game."""

from world.act import Act, Actor
from world.games import game_of
from world.live import Presence
from world.records import PUBLIC, Character, Npc, Place, Table

IDLE_SECONDS = 120
GM_AWAY_SECONDS = 300
STAFF = ("gm", "admin")


def _played(act: Act, index: str, value: Place | str) -> list[Character]:
    found = act.store.find(Character, index, value)
    return [character for character in found if act.store.get(Presence, character.id)]


def characters_in(act: Act, place: Place) -> list[Character]:
    return _played(act, "place", place)


def characters_at(act: Act, scope: str) -> list[Character]:
    return _played(act, "scope", scope)


def npcs_in(act: Act, place: Place) -> list[Npc]:
    """Twins come together, in the order of their numbers."""
    found = [npc for npc in act.store.find(Npc, "place", place) if not npc.removed]
    if len(found) < 2:
        return found
    kinds = [npc.name for npc in found]
    return sorted(found, key=lambda npc: (kinds.index(npc.name), npc.number))


def takes_part(act: Act, character: Character) -> bool:
    """False for someone who only watches, and for the GM in the chair."""
    table = act.table(character.place)
    return not character.watching and not (table and table.gm == character.account)


def party(act: Act, table: Table) -> list[Character]:
    return [each for each in characters_at(act, table.id) if takes_part(act, each)]


def players_in(act: Act, place: Place) -> list[Character]:
    return [each for each in characters_in(act, place) if takes_part(act, each)]


def standing(actor: Actor) -> bool:
    return actor.standing if isinstance(actor, Npc) else not game_of(actor).is_out(actor.sheet)


def linked(act: Act, id: str) -> bool:
    presence = act.store.get(Presence, id)
    return presence is not None and presence.linked


def attentive(act: Act, id: str, within: float = IDLE_SECONDS) -> bool:
    typed = act.setting.last_typed.get(id)
    return typed is not None and act.now - typed <= within and linked(act, id)


def patience(act: Act, ids: list[str]) -> int:
    return max((p.patience for id in ids if (p := act.store.get(Presence, id))), default=1)


def has_gm_powers(act: Act, character: Character) -> bool:
    """Where the character stands: at a table as its GM, in public by role, anywhere as admin."""
    role = act.store.need(Presence, character.id).role
    if table := act.table(character.place):
        return table.gm == character.account or role == "admin"
    return role in STAFF


def game_master(act: Act, place: Place) -> Character | None:
    """Whoever is running the game here right now. One who is away or gone counts as nobody."""
    if place.scope == PUBLIC:
        staff = (each for each in characters_in(act, place) if has_gm_powers(act, each))
        return next((each for each in staff if attentive(act, each.id, GM_AWAY_SECONDS)), None)
    table = act.table(place)
    presence = act.store.first(Presence, "account", table.gm) if table else None
    if presence is None or not attentive(act, presence.id, GM_AWAY_SECONDS):
        return None
    gm = act.character(presence.id)
    return gm if gm.scope == place.scope else None


def table_has_gm(act: Act, place: Place) -> bool:
    """Whether a GM is running a table here, so that the world leaves rests and ambushes alone."""
    return place.scope != PUBLIC and game_master(act, place) is not None


def voice_of(act: Act, actor: str) -> str:
    """The character whose player speaks for this actor: a puppet's GM, else the actor itself."""
    puppeteer = act.store.first(Presence, "puppet", actor)
    return puppeteer.id if puppeteer else actor
