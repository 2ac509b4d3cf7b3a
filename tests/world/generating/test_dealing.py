"""The bundled parts, and what is made of them."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from mud.parser import advice
from tests.test_bundled_world import WORLD, every
from world.content.entries import variants
from world.content.export import export
from world.content.load import read_world
from world.content.schema import Definitions, Header, Request, RoomEntry
from world.content.scripting import Effects
from world.games import GAMES
from world.generating.assembling import BOSS, assemble, scene_ids
from world.generating.dealing import deal, fresh_seed
from world.generating.feature import FLAIR
from world.kernel.events import Tone
from world.proving.findings import prove
from world.story import scenes

PARTS = WORLD.random
SHELVES = ("premises", "villains", "scenes")
BY_CARD = {
    f"{shelf}/{key}": part for shelf in SHELVES for key, part in getattr(PARTS, shelf).items()
}


def made(seed, games=GAMES):
    return assemble(PARTS, deal(PARTS, seed), games, "random")


def in_a_row(count, games, luck):
    """The seeds that one player is given."""
    chance, seen, seeds = random.Random(luck), [], []
    for _ in range(count):
        seeds.append(fresh_seed(PARTS, games, seen, chance))
        seen += deal(PARTS, seeds[-1]).cards
    return seeds


@cache
def seeds_by_card():
    """Few adventures that have every part between them."""
    found = {card: s for s in in_a_row(18, GAMES, 1)[::-1] for card in deal(PARTS, s).cards}
    assert found.keys() == BY_CARD.keys()
    return found


COVERING = sorted(set(seeds_by_card().values()))


def sentences(file):
    """Each once, of all that its players could be shown."""
    notes = {scene.notes for scene in file.adventures["random"].scenes.values()}
    texts = (text for each in every(str, file) if each not in notes for text in variants(each))
    split = (each for text in texts for each in re.split(r"(?<=[.!?])\"? +", text))
    return {each for each in split if re.search(r" .*[.!?]\"?$", each)}


def repeated_share(seeds):
    """Of the sentences in these adventures, those that were in an earlier one."""
    counts = Counter(each for seed in seeds for each in sentences(made(seed)))
    return 1 - len(counts) / counts.total()


def test_a_seed_always_gives_the_same_adventure_whatever_the_order_of_the_files():
    backwards = {shelf: dict(reversed(getattr(PARTS, shelf).items())) for shelf in SHELVES}
    reordered = PARTS.model_copy(update=backwards)
    for seed in ("0", "7", "20291", "banana", "9" * 32, "٣"):
        assert assemble(reordered, deal(reordered, seed), GAMES, "random") == made(seed)
    assert deal(PARTS, "Banana") == deal(PARTS, "banana") != deal(PARTS, "bananas")


def test_the_games_change_only_the_supplies():
    alone, both = made("5", ["tks"]), made("5")
    assert alone.adventures == both.adventures
    assert {room.items[:1] for room in alone.rooms.values()} == {("katana",)}
    assert not any("pie" in room.items for room in alone.rooms.values())
    assert {room.items[:2] for room in both.rooms.values()} == {("katana", "pie")}


def test_an_adventure_has_three_to_five_scenes_of_different_kinds():
    lengths = set()
    for seed in range(2000):
        dealt = deal(PARTS, str(seed))
        ids = list(scene_ids(PARTS, dealt).values())
        assert len(set(ids)) == len(ids) and ids[-1] == BOSS
        assert "break-in" not in ids[1:-2]
        lengths.add(len(ids))
    assert lengths == {3, 4, 5}


@pytest.mark.parametrize("game", GAMES)
def test_ten_in_a_row_suit_the_game_and_hardly_repeat_themselves(game):
    for luck in range(20):
        deals = [deal(PARTS, seed) for seed in in_a_row(10, [game], luck)]
        assert len({each.premise for each in deals}) == len({each.villain for each in deals}) == 10
        assert all(game in BY_CARD[card].games for each in deals for card in each.cards)
    assert repeated_share(in_a_row(10, [game], 0)) < 0.2
    assert repeated_share(["1", "1"]) == 0.5


def test_once_all_have_been_seen_the_oldest_comes_round_again():
    villains = [deal(PARTS, seed).villain for seed in in_a_row(2 * len(PARTS.villains), GAMES, 3)]
    assert villains[: len(PARTS.villains)] == villains[len(PARTS.villains) :]


def test_every_villain_has_a_motive_of_its_own_for_every_premise():
    assert {
        key for key, v in PARTS.villains.items() if v.motives.keys() != PARTS.premises.keys()
    } == set()


@pytest.mark.parametrize("card", BY_CARD)
def test_a_part_has_notes_a_request_and_a_star_for_flair(card):
    part = BY_CARD[card]
    assert part.scene.notes and part.scene.hint and every(Request, part)
    assert any(effects.value(FLAIR) for effects in every(Effects, part))


@pytest.mark.parametrize("seed", COVERING)
def test_an_adventure_survives_export_passes_the_checker_and_reaches_every_ending(seed, write):
    file, dealt = made(seed), deal(PARTS, seed)
    assert [text for text in every(str, file) if "$" in text] == []
    world = Definitions(
        **dict(file)
        | {
            "world": Header(name="Draft", start="lot"),
            "rooms": file.rooms | {"lot": RoomEntry(name="Lot", description="Bare.")},
            "items": file.items | {key: WORLD.items[key] for key in ("katana", "pie")},
        }
    )
    loaded = read_world(write(export(world, ()).files))
    assert (loaded.definitions, loaded.warnings) == (world, ())
    proof = prove(loaded.definitions, "random")
    assert [finding.what for finding in proof.findings] == []
    assert len(proof.endings) == 3

    first, *_, before, last = file.adventures["random"].scenes.values()
    villain = PARTS.villains[dealt.villain]
    assert villain.motives[dealt.premise] in last.text
    for scene, sign in zip((first, before), villain.signs, strict=True):
        assert sign.text in [trigger.narrate for trigger in scene.triggers]
        assert sign.details.items() <= file.rooms[scene.rooms[0]].details.items()


@pytest.mark.parametrize("game_key", GAMES)
def test_every_command_in_a_hint_works_in_its_scene(make_game, game_key):
    game = make_game(WORLD, seed=1)
    player = game.connect()
    player(f"guest {game_key}")
    refused, tell = [], player.session.tell

    def overhear(what, tone=Tone.PLAIN):
        refused.extend([(card, command, what)] if tone is Tone.REFUSAL else [])
        tell(what, tone)

    def begin(act):
        scenes.begin(act, act.table(player.character.place), scene)

    player.session.tell = overhear
    for card, seed in seeds_by_card().items():
        command = f"start random {seed} anyway"
        player(command)
        scene = scene_ids(PARTS, deal(PARTS, seed))[card]
        hint = made(seed).adventures["random"].scenes[scene].hint
        shown = re.findall(r"`([^`]+)`", advice.suited(player.character, hint))
        deeds = [each for each in shown if " " in each]
        assert deeds, card
        for command in deeds:
            game.do(game.lobby.services.hub.run, begin)
            assert "changes nothing" not in player(command), (card, command)
    assert refused == []


def test_every_bundled_villain_can_wear_down_both_coat_and_shades():
    for key, villain in WORLD.random.villains.items():
        npc = villain.npcs["villain"]
        attacks = {npc.attack, *(phase.attack for phase in npc.boss.phases)}
        assert attacks == {"melee", "social"}, key
