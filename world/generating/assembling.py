"""Putting the parts that were dealt together, as an ordinary world file with one adventure."""

from collections.abc import Collection, Iterable
from typing import Any

from world.content import slots
from world.content.checks.parts import SECTIONS
from world.content.parts import Parts, Premise, Villain
from world.content.schema import WorldFile
from world.content.slots import MINION, NEXT, VILLAIN
from world.generating.dealing import Deal
from world.words import names

BOSS = "boss"  # the last scene's id; each other scene's is its kind

Plain = dict[str, Any]  # an entry as a file would give it


def scene_ids(parts: Parts, deal: Deal) -> dict[str, str]:
    """By card, in the order of play."""
    premise, villain, *scenes = deal.cards
    kinds = [parts.premises[deal.premise].kind, *(parts.scenes[key].kind for key in deal.scenes)]
    ids = (kind.replace("_", "-") for kind in kinds)
    return dict(zip((premise, *scenes), ids, strict=True)) | {villain: BOSS}


def assemble(parts: Parts, deal: Deal, games: Collection[str], key: str) -> WorldFile:
    """The adventure has this key, and supplies for characters of these games."""
    premise, villain = parts.premises[deal.premise], parts.villains[deal.villain]
    journey = [premise, *(parts.scenes[each] for each in deal.scenes)]
    ids = list(scene_ids(parts, deal).values())
    words = _words(premise, villain, deal)
    written = [
        _filled(part.model_dump(mode="json", exclude_defaults=True), words, onward)
        for part, onward in zip([*journey, villain], [*ids[1:], BOSS], strict=True)
    ]
    first, *on_the_way, last = written
    file: Plain = {
        section: {id: entry for part in written for id, entry in part.get(section, {}).items()}
        for section in SECTIONS
    }
    for part, news in zip(on_the_way, first.get("meanwhile", ()), strict=False):
        _tell_at_start(part["scene"], news)
    for number, sign in enumerate(last["signs"]):
        _plant(sign, written[-2 if number else 0]["scene"], file["rooms"])
    _stage_the_showdown(first, on_the_way, last)
    for part in (first, last):
        part["scene"].setdefault("triggers", []).insert(0, {"when": "start", "rest": "shopping"})
    _stock(file["rooms"], [item for game in sorted(games) for item in parts.supplies.get(game, ())])
    scenes = {id: part["scene"] for id, part in zip(ids, written, strict=True)}
    adventure = {"name": first["name"], "blurb": first.get("blurb", ""), "scenes": scenes}
    return WorldFile.model_validate(file | {"adventures": {key: adventure}})


def _words(premise: Premise, villain: Villain, deal: Deal) -> dict[str, str]:
    minion = villain.npcs[MINION].name
    words = {
        "villain": names.the(villain.npcs[VILLAIN].name),
        "billing": villain.billing,
        "minion": minion,
        "a_minion": names.a(minion),
        "minions": villain.minions,
        "deed": premise.deed,
        "stake": premise.stake,
        "lair": premise.lair,
        "mended": premise.mended,
    }
    motive = villain.motives.get(deal.premise, villain.motive)
    return words | {slots.MOTIVE: slots.fill(motive, words)}


def _filled(value: Any, words: dict[str, str], onward: str) -> Any:
    if isinstance(value, str):
        return slots.fill(value, words)
    if isinstance(value, list):
        return [_filled(each, words, onward) for each in value]
    if isinstance(value, dict):
        return {
            key: onward if (key, each) == ("scene", NEXT) else _filled(each, words, onward)
            for key, each in value.items()
        }
    return value


def _tell_at_start(scene: Plain, text: str) -> None:
    scene.setdefault("triggers", []).append({"when": "start", "narrate": text})


def _plant(sign: Plain, scene: Plain, rooms: dict[str, Plain]) -> None:
    _tell_at_start(scene, sign["text"])
    room = rooms[scene["rooms"][0]]
    room["details"] = sign.get("details", {}) | room.get("details", {})


def _stage_the_showdown(premise: Plain, on_the_way: list[Plain], villain: Plain) -> None:
    scene, decision = villain["scene"], premise["decision"]
    texts = scene.get("text", "")
    arrival = premise.get("arrival", "")
    scene["text"] = [
        f"{arrival} {t}".strip() for t in ([texts] if isinstance(texts, str) else texts)
    ]
    triggers = scene.setdefault("triggers", [])
    triggers += [each for part in (premise, *on_the_way) for each in part.get("showdown", ())]
    helpers = [*scene["cast"], *(each for trigger in triggers for each in trigger.get("spawn", ()))]
    beaten = {"when": "defeat", "npc": VILLAIN}
    # The twist comes before whatever the other parts have to say about the win.
    twist = beaten | {"narrate": villain["twist"]}
    twist["open"] = sorted({each["npc"] for each in helpers} - {VILLAIN})
    decision["options"] += villain.get("options", ())
    scene["triggers"] = [twist, *triggers, beaten | {"choice": decision}]
    notes = (
        scene.get("notes", ""),
        f"The twist, told when the villain is beaten: {twist['narrate']}",
    )
    scene["notes"] = " ".join(notes).strip()


def _stock(rooms: dict[str, Plain], supplies: Iterable[str]) -> None:
    for room in rooms.values():
        room["items"] = list(dict.fromkeys([*supplies, *room.get("items", ())]))
