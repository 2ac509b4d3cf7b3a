"""A closer look at one character, NPC or item."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from rules.npc import Attack
from world.cast import bosses, cases, npcs
from world.content.entries import variants
from world.content.schema import ItemEntry
from world.content.scripting import Approach
from world.fights import clash as clashes
from world.games import GAMES, game_of
from world.games.terms import Intent
from world.kernel.action import Act, Actor, Refusal, View
from world.kernel.events import Listing
from world.kernel.records import Character, Npc
from world.places import atlas, conditions, drawing, scenery
from world.presence import attendance
from world.sights import rooms
from world.things import items
from world.turns import trays
from world.words import names


def _approaches(viewer: Character, approaches: Iterable[Approach]) -> list[str]:
    known = game_of(viewer).traits_of(viewer.sheet).traits
    return list(dict.fromkeys(s for each in approaches for s in each.skill if s in known))


def _try(viewer: Character, trait: str) -> str:
    return f"try {game_of(viewer).traits_of(viewer.sheet).short(trait)}"


def invites(view: View, npc: Npc, trait: str) -> bool:
    return npc.standing and any(trait in each.skill for each in _written_approaches(view, npc))


def _written_approaches(view: View, npc: Npc, viewer: str = "") -> tuple[Approach, ...]:
    entry = atlas.entry_of(view, npc)
    return conditions.open_ones(view, entry.approaches, npc.place, viewer) if entry else ()


def closest_trait(
    character: Character, approaches: Sequence[Approach], wanted: Sequence[str]
) -> str | None:
    """Their own trait for the first approach that takes one of these, from either game."""
    known = game_of(character).traits.traits
    closest = next(game.traits.traits for game in GAMES.values() if wanted[0] in game.traits.traits)
    # The coat stands in for many skills, but not where the approach says that it is another.
    unspecific = [each for each in approaches if set(each.skill).isdisjoint(closest)]
    for trait in wanted:
        pool = approaches if trait in closest else unspecific
        if mine := _approaches(character, [each for each in pool if trait in each.skill]):
            return trait if trait in known else mine[0]
    return None


def _approaches_to(view: View, npc: Npc, viewer: Character) -> list[Approach]:
    """Those in its entry, and the one that gets past anything that bars the way."""
    found = list(_written_approaches(view, npc, viewer.id))
    if npc in npcs.in_the_way(view, npc.place):
        past = (game.picking if npc.passive else game.sneaking for game in GAMES.values())
        found.append(Approach(skill=tuple(past)))
    return found if npc.standing else []


def way_with(view: View, character: Character, npc: Npc, wanted: Sequence[str]) -> str | None:
    return closest_trait(character, _approaches_to(view, npc, character), wanted)


def short_handle(view: View, npc: Npc) -> str:
    """The last word of a common name, where nothing else here could be taken for it."""
    handle, last = names.handle(view, npc), npc.name.split()[-1]
    here: list[Actor] = [
        *attendance.npcs_in(view, npc.place),
        *attendance.characters_in(view, npc.place),
    ]
    rivals = any(last in each.name.lower() for each in here if each.name != npc.name)
    plain = last.isalpha() and npc.name.islower() and " of " not in npc.name
    return handle[handle.rindex(last) :] if plain and not rivals else handle


def _has_a_secret(view: View, npc: Npc) -> bool:
    return bosses.has_weak_point(npc) and not bosses.routine(view, npc).exposed


def studying(character: Character, boss: Actor) -> Intent:
    game = game_of(character)
    return Intent(character.id, game.studying or game.improvising, boss.id, study=True)


def ideas(view: View, viewer: Character, npc: Npc) -> str:
    """A sentence of commands to try on it, or nothing."""
    entry, handle = atlas.entry_of(view, npc), short_handle(view, npc)
    verbs = [
        _try(viewer, trait) for trait in _approaches(viewer, _approaches_to(view, npc, viewer))
    ]
    verbs += ["fight"] if npc.standing and not (entry and entry.protected) else []
    if "fight" in verbs:
        talents = game_of(viewer).talents(viewer.sheet, viewer.id, npc.id)
        verbs += [command for command, intent in talents if intent.attack]
    verbs += ["study"] if _has_a_secret(view, npc) else []
    verbs += ["talk"] if entry and entry.speaks and not npc.stat.defeated else []
    return "Ideas: " + ", ".join(f"`{verb} {handle}`" for verb in verbs) if verbs else ""


def idea_about(view: View, viewer: Character, text: str) -> str | None:
    """The command for an approach whose story has this in it, as "the hurricane" might be."""
    for npc in attendance.npcs_in(view, viewer.place):
        for approach in _approaches_to(view, npc, viewer):
            traits = _approaches(viewer, [approach])
            if traits and scenery.mentions(approach.win.narrate or "", text):
                return f"{_try(viewer, traits[0])} {short_handle(view, npc)}"
    return None


def locks(view: View, character: Character) -> list[Npc]:
    """The objects here that this character might open quietly."""
    barring, picking = npcs.in_the_way(view, character.place), game_of(character).picking
    objects = filter(clashes.is_passive, attendance.npcs_in(view, character.place))
    return [npc for npc in objects if npc in barring or invites(view, npc, picking)]


def npc_seen(act: Act, viewer: Character, npc: Npc) -> Listing:
    entry, description = atlas.entry_of(act, npc), npc.description
    if entry and description == variants(entry.description)[0]:  # and so no GM has changed it
        description = drawing.text(act, npc.scope, entry.description)
    rows = [("", description)] if description else []
    protected = bool(entry and entry.protected)
    if npc.attack is not Attack.NONE and not protected:
        block = game_of(viewer).called(viewer.sheet, npc.blocked_by)
        blocks = npc.blocked_by in game_of(viewer).traits.traits
        rows.append(("Attack", f"{npc.attack}, blocked by {block}" if blocks else npc.attack))
        if npc.sex:
            rows.append(("Sex", npc.sex))
    if npc.phases and bosses.routine(act, npc).exposed:
        rows.append(("Weak point", bosses.phase(npc).weak_point))
    title = f"{names.subject(act, npc)} ({rooms.npc_note(act, npc)})"
    footer = ideas(act, viewer, npc)
    if footer.count("`try ") > 1:
        footer += f". `odds {short_handle(act, npc)}` compares them."
    return Listing(title, tuple(rows), footer)


def _record(view: View, character: Character) -> list[tuple[str, str]]:
    marks = cases.marks(view, character)
    return [("Record", "; ".join(marks))] if marks else []


def character_seen(view: View, character: Character) -> Listing:
    gauges = game_of(character).gauges(character.sheet)
    rows = [("", character.description)] if character.description else []
    rows.append(("Stats", ", ".join(f"{gauge.name} {gauge.value}" for gauge in gauges)))
    if held := items.carried(view, character):
        rows.append(("Carrying", ", ".join(item.name for item in held)))
    rows += _record(view, character)
    return Listing(f"{character.name} ({rooms.character_note(view, character)})", tuple(rows))


def item_seen(act: Act, viewer: Character, entry: ItemEntry) -> Listing:
    rows = [("", drawing.text(act, viewer.scope, entry.description) or scenery.NOTHING_SPECIAL)]
    for aid in entry.helps:
        if traits := [each for each in aid.skill if each in game_of(viewer).traits.traits]:
            rows.append(("Carried", f"{aid.modifier:+} on {names.listed(traits)}"))
    approaches = conditions.open_ones(act, entry.approaches, viewer.place, viewer.id)
    if entry.kind in ("gun", "missile"):
        how = "fires" if entry.kind == "gun" else "throws"
        rows.append(("Damage", f"{entry.damage}d6, for anyone whose game {how} such things"))
    if entry.lasts == "scene":
        rows.append(("Lasts", "for the scene"))
    uses = [f"{_try(viewer, trait)} {entry.name}" for trait in _approaches(viewer, approaches)]
    uses += [f"use {entry.name}"] if entry.use else []
    uses += [f"use {entry.name} on WHO"] if entry.kind in ("gun", "missile") else []
    footer = "Ideas: " + ", ".join(f"`{each}`" for each in uses) if uses else ""
    return Listing(names.capital(entry.name), tuple(rows), footer)


def sheet_seen(view: View, character: Character) -> Listing:
    game = game_of(character)
    conditions = game.conditions(character.sheet)
    rows = game.sheet_rows(character)
    if conditions:
        rows.append(("State", ", ".join(each.name for each in conditions)))
    if character.pvp:
        rows.append(("PvP", "on"))
    rows += _record(view, character)
    advice = " ".join(each.advice for each in conditions if each.advice)
    return Listing(f"{character.name} ({game.summary(character.sheet)})", tuple(rows), advice)


def options(view: View, character: Character, target: Actor) -> list[tuple[str, Intent]]:
    """Commands that might work on the target, its own approaches included."""
    written = _written_approaches(view, target, character.id) if isinstance(target, Npc) else ()
    found = game_of(character).repertoire(character.id, target.id)
    found += game_of(character).talents(character.sheet, character.id, target.id)
    usual = {intent.trait for _, intent in found}
    if isinstance(target, Npc) and _has_a_secret(view, target):
        found.append(("study", studying(character, target)))
    return found + [
        (_try(character, trait), Intent(character.id, trait, target.id))
        for trait in _approaches(character, written)
        if trait not in usual
    ]


def best_blow(view: View, character: Character, foe: Actor) -> tuple[str, Fraction] | None:
    """The command that is likeliest to hurt it or see it off, and the chance."""
    tray, chances = trays.at(view, character.place), {}
    for command, intent in options(view, character, foe):
        try:
            clash = clashes.build(view, intent, character, tray)
        except Refusal:
            continue
        move = clash.move
        trick = move.approach and (move.approach.win.weaken or move.approach.win.open)
        if trick or (move.attack and move.manner is not Attack.SOCIAL):
            chances[f"{command} {names.handle(view, foe)}"] = clashes.referee(clash).preview(clash)[
                1
            ]
    return max(chances.items(), key=lambda each: each[1], default=None)


def odds_seen(view: View, character: Character, target: Actor) -> Listing:
    game, tray = game_of(character), trays.at(view, character.place)
    boost = game.at_best(character.sheet)
    plain = replace(character, sheet=game.after_roll(character.sheet))
    rows, refusals = [], []
    for command, intent in options(view, character, target):
        try:
            clash = clashes.build(view, intent, plain, tray)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        matchup, chance = clashes.referee(clash).preview(clash)
        text = f"{matchup}: {float(chance):.1%} ({chance})"
        if aids := items.aids(view, character).get(clash.test.trait):
            text += f", counting {names.listed(f'{each.amount:+} {each.name}' for each in aids)}"
        if boost:
            clash = clashes.build(view, intent, replace(character, sheet=boost[1]), tray)
            chance = clashes.referee(clash).preview(clash)[1]
            text += f"; with {boost[0]} {float(chance):.1%} ({chance})"
        rows.append((command, text))
    if not rows:
        raise refusals[0]
    handle = names.handle(view, target)
    buttons = tuple((command, "Do it", f"{command} {handle}") for command, _ in rows)
    return Listing(f"Your chances against {names.label(view, target)}", tuple(rows), "", buttons)
