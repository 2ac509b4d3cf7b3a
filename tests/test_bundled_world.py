"""The bundled world covers both games, fits a terminal, and never leaves a sheet stuck."""

import re
import textwrap
from importlib.resources import files
from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

from mud.parser.verbs import DEEDS
from rules.npc import Attack, Sex
from rules.toon.skills import SKILLS
from tests.game import bundled_world
from tests.throws import LOSE, WIN, play
from world.cast import npcs as cast
from world.cast.rests import REST
from world.content.entries import variants
from world.content.load import load_world
from world.content.schema import Deed, Detail, Lines
from world.content.scripting import Approach, Effects
from world.content.verb_families import kin_of
from world.content.vocabulary import EVERY_TRAIT, MOMENTS
from world.exploring import movement
from world.games import GAMES
from world.kernel.events import Tone
from world.kernel.records import PUBLIC as IN_PUBLIC
from world.kernel.records import Npc, Place
from world.words import targets
from world.words.targets import Candidate

WORLD = bundled_world()
KATANA, SHADES, COAT = "Katananess", "Sunglassness", "Trenchcoatness"
STEPS = {"north": (0, 1), "south": (0, -1), "east": (1, 0), "west": (-1, 0)}
SCENES = {
    f"{film}/{name}": scene
    for film, adventure in WORLD.adventures.items()
    for name, scene in adventure.scenes.items()
}
each_scene = pytest.mark.parametrize("scene", SCENES.values(), ids=SCENES)


def walk(value):
    """The value and everything inside it."""
    yield value
    if isinstance(value, BaseModel):
        value = dict(value)
    if isinstance(value, dict):
        value = tuple(value.values())
    if isinstance(value, tuple):
        for part in value:
            yield from walk(part)


def every(kind, within=WORLD):
    return [value for value in walk(within) if isinstance(value, kind)]


def lay_out():
    """Where each public room lies, following compass exits from the start."""
    places = {WORLD.world.start: (0, 0)}
    queue = [WORLD.world.start]
    for room in queue:
        x, y = places[room]
        for direction, way in WORLD.rooms[room].exits.items():
            if way.to not in places:
                dx, dy = STEPS[direction]
                places[way.to] = (x + dx, y + dy)
                queue.append(way.to)
    return places


PUBLIC = lay_out()
PUBLIC_NPCS = [WORLD.npcs[placed.npc] for room in PUBLIC for placed in WORLD.rooms[room].npcs]


def height(text):
    return len(textwrap.wrap(text, 79))


def npcs_in(rooms, cast=()):
    placed = [*cast, *(each for room in rooms for each in WORLD.rooms[room].npcs)]
    return [WORLD.npcs[each.npc] for each in placed]


def named(name, entries):
    (entry,) = (entry for entry in entries if entry.name == name)
    return entry


def ways_on(scene):
    """For a party that is still standing."""
    return [way for way in scene.triggers if (way.scene or way.end) and way.when != "out"]


def traits_that_beat(npc_id, *, barring):
    npc = WORLD.npcs[npc_id]
    traits = {
        skill
        for approach in npc.approaches
        if approach.win.weaken or npc_id in approach.win.open
        for skill in approach.skill
    }
    if not npc.protected:
        traits |= {KATANA, "Break Down Door" if npc.attack is Attack.NONE else "Fight"}
    return traits | {COAT} if barring else traits


# Without a coat both hands are busy, so that sheet has lost its katana as well.
SHEETS = {
    "broken blade": {SHADES, COAT},
    "broken sunglasses": {KATANA, COAT},
    "no coat": {SHADES},
    "toon": set(SKILLS),
}


def test_public_rooms_lie_on_a_grid_with_a_way_back_from_each():
    assert len(PUBLIC) >= 30
    assert len(set(PUBLIC.values())) == len(PUBLIC)
    for room, (x, y) in PUBLIC.items():
        for direction, way in WORLD.rooms[room].exits.items():
            dx, dy = STEPS[direction]
            assert PUBLIC[way.to] == (x + dx, y + dy), (room, direction)
            assert room in [back.to for back in WORLD.rooms[way.to].exits.values()]


@pytest.mark.parametrize("room", PUBLIC)
def test_a_public_room_has_something_to_do_and_a_hint(room):
    assert WORLD.rooms[room].npcs
    assert "`" in WORLD.rooms[room].hint


@pytest.mark.parametrize(
    ("room", "word", "name"),
    [
        (WORLD.world.start, "ninja", "stunt ninja"),
        (WORLD.world.table_room, "robot", "sparring robot"),
    ],
)
def test_arrival_rooms_are_safe_shops_with_one_sparring_partner(room, word, name):
    entry, npcs = WORLD.rooms[room], npcs_in([room])
    assert entry.shop
    assert "katana" in entry.items
    assert not entry.warning
    assert not any(npc.hostile for npc in npcs)
    assert [npc.name for npc in npcs if word in npc.name] == [name]
    assert named(name, npcs).respawn <= 5


def test_every_skill_and_attribute_has_a_use_in_public():
    supplies = [WORLD.items[item] for room in PUBLIC for item in WORLD.rooms[room].items]
    used = {
        skill
        for thing in PUBLIC_NPCS + supplies
        for approach in thing.approaches
        for skill in approach.skill
    }
    # These need no approach: they are what `fight` rolls.
    by_fighting = {"Fight", "Break Down Door"}
    assert used | by_fighting >= {*SKILLS, SHADES, COAT}


def test_public_opposition_comes_in_every_kind():
    kinds = {(npc.attack, npc.blocking_attribute) for npc in PUBLIC_NPCS}
    assert kinds >= {
        (Attack.MELEE, KATANA),
        (Attack.MELEE, COAT),
        (Attack.RANGED, SHADES),
        (Attack.SOCIAL, SHADES),
        (Attack.NONE, KATANA),
    }
    assert {npc.sex for npc in PUBLIC_NPCS} >= set(Sex)
    assert {item.kind for item in WORLD.items.values()} == {"thing", "katana", "gun", "missile"}


def test_the_old_lady_can_be_talked_out_of_a_car_that_can_be_wrecked():
    lady = named("old lady", PUBLIC_NPCS)
    (patter,) = (each for each in lady.approaches if "Fast-Talk" in each.skill)
    (prize,) = patter.win.give
    car = WORLD.items[prize]
    (drive,) = (each for each in car.approaches if "Drive Vehicle" in each.skill)
    assert (lady.fast_talk, patter.modifier) == (2, 2)
    assert (car.name, car.lasts) == ("sports car", "scene")
    assert (drive.win.take, drive.lose.take) == (None, prize)


@pytest.mark.parametrize("sheet", SHEETS)
def test_any_sheet_can_get_past_anything_that_bars_an_exit(sheet):
    bars = {way.barred_by for room in WORLD.rooms.values() for way in room.exits.values()} - {None}
    assert bars
    assert [npc for npc in bars if not traits_that_beat(npc, barring=True) & SHEETS[sheet]] == []


@each_scene
def test_any_sheet_can_finish_a_scene(scene):
    for sheet, traits in SHEETS.items():
        assert any(
            way.when == "enter" or traits_that_beat(way.npc, barring=False) & traits
            for way in ways_on(scene)
        ), sheet


@each_scene
def test_a_scene_has_notes_a_hint_and_spare_katanas(scene):
    assert scene.notes
    assert "`" in scene.hint
    assert "katana" in WORLD.rooms[scene.rooms[0]].items


@each_scene
def test_a_fight_grows_with_the_party_and_is_never_retaken_half_dead(scene):
    hostile = [placed for placed in scene.cast if WORLD.npcs[placed.npc].hostile]
    assert all(placed.extra or placed.grow for placed in hostile)
    rests = [trigger.value(REST) for trigger in scene.triggers if trigger.when == "start"]
    moves_on = any(trigger.when == "out" and trigger.scene for trigger in scene.triggers)
    assert not hostile or "shopping" in rests or moves_on


def test_there_is_an_adventure_for_each_game_and_one_for_both():
    games = sorted(adventure.games for adventure in WORLD.adventures.values())
    assert games == [("tks",), ("tks", "toon"), ("toon",)]


@pytest.mark.parametrize("film", WORLD.adventures)
def test_an_adventure_branches_and_every_path_is_long_and_meets_the_boss(film):
    scenes = WORLD.adventures[film].scenes

    def paths(name):
        for following in {way.scene for way in ways_on(scenes[name])}:
            for rest in paths(following) if following else [[]]:
                yield [name, *rest]

    found = list(paths(next(iter(scenes))))
    assert len(found) >= 2
    for path in found:
        assert len(path) >= 5
        cast = npcs_in([], [placed for name in path for placed in scenes[name].cast])
        assert any(npc.value > 12 and npc.unflappable for npc in cast)


@pytest.mark.parametrize("game", GAMES)
def test_lessons_start_with_the_ninja_and_cover_every_deed(game):
    lessons = [lesson for lesson in WORLD.lessons if game in lesson.games]
    assert "`fight ninja`" in lessons[0].text
    deeds = set(get_args(Deed)) - ({"oneness"} if game == "toon" else set())
    assert sorted(lesson.deed for lesson in lessons) == sorted(deeds)
    assert all(lesson.oneness for lesson in lessons if lesson.deed == "oneness")


def test_there_is_enough_variety_for_an_evening():
    for moment in MOMENTS.names:
        assert len(set(WORLD.flavour[moment])) >= 12, moment
    assert len({gag.text for gag in WORLD.gags}) >= 20
    for game in GAMES:
        assert len(set(WORLD.world.guest_names[game])) >= 40


def test_text_fits_a_terminal():
    assert [text for text in every(str) if not text.isascii()] == []
    assert [room.name for room in WORLD.rooms.values() if height(room.description) > 4] == []
    assert [name for name, scene in SCENES.items() if height(scene.text) > 5] == []
    lines = [
        line.format(actor="Vex Noir", target="the ninja") for line in every(str, WORLD.flavour)
    ]
    assert [line for line in lines if height(line) > 1] == []


def test_lines_told_to_the_room_are_in_the_third_person():
    unshared = ("npc_shrug", "look_up", "look_down")  # spoken, or told to one player
    flavour = {moment: lines for moment, lines in WORLD.flavour.items() if moment not in unshared}
    told = every(str, (flavour, WORLD.gags, tuple(every(Lines))))
    # "the ninja" is capitalised only at the start of a line.
    assert [line for line in told if re.search(r"[.!?] \{", line)] == []
    # A part's triggers and options carry the story on, and so speak to the party as its scene does.
    written = WORLD.model_copy(update={"random": None})
    effects = every(Effects, (written, *every(Approach | Detail, WORLD.random)))
    told += [text for each in effects if each.narrate for text in variants(each.narrate)]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in told]
    assert [line for line in unquoted if re.search(r"\byour?\b", line, re.IGNORECASE)] == []


PLACES = {room: ([room], (), WORLD.rooms[room].hint) for room in PUBLIC} | {
    name: (scene.rooms, scene.cast, scene.hint) for name, scene in SCENES.items()
}


@pytest.mark.parametrize("place", PLACES)
def test_a_hint_names_only_what_is_there_and_what_works_on_it(place):
    rooms, cast, hint = PLACES[place]
    npcs = npcs_in(rooms, cast)
    gifts = [item for effects in every(Effects, tuple(npcs)) for item in effects.give]
    supplies = [item for room in rooms for item in WORLD.rooms[room].items]
    things = npcs + [WORLD.items[item] for item in {*gifts, *supplies}]
    for command in re.findall(r"`([^`]+)`", hint.lower()):
        verb, *words = command.split()
        if verb in {*STEPS, "up", "down"}:
            assert any(verb in WORLD.rooms[room].exits for room in rooms), command
        elif verb == "ask":
            (asked,) = (npc for npc in npcs if words[0] in npc.name.lower().split())
            assert any(words[-1] in topic.about for topic in asked.topics), command
        elif words and verb in ("try", "fight", "talk", "wow", "fasttalk", "sneak", "get"):
            matches = {
                thing.name: thing for thing in things if words[-1] in thing.name.lower().split()
            }
            assert len(matches) == 1, command
            (target,) = matches.values()
            if verb == "try":
                trait = EVERY_TRAIT.exact(words[0])
                assert any(trait in way.skill for way in target.approaches), command
            elif verb == "fight":
                assert not target.protected, command
            elif verb == "talk":
                assert target.talk, command


# The public world, played.

OPEN_ROOMS = [*PUBLIC, WORLD.world.table_room]
SPEAKERS = {
    placed.npc: room
    for room in OPEN_ROOMS
    for placed in WORLD.rooms[room].npcs
    if WORLD.npcs[placed.npc].speaks
}


def put_in(game, player, room):
    """With whatever is hostile there not yet stirring, since the clock stands still."""

    def move(act):
        here = movement.relocate(act, player.character, Place(IN_PUBLIC, room))
        cast.wake(act, here.place)

    game.do(game.lobby.services.hub.run, move)
    player.read()


@pytest.fixture
def lot(make_game):
    """With no dice to hand: whatever is done here needs no luck, unless the test scripts some."""
    return make_game(WORLD)


def understood(player, line):
    refused, tell = [], player.session.tell

    def overhear(what, tone=Tone.PLAIN):
        refused.extend([what] if tone is Tone.REFUSAL else [])
        tell(what, tone)

    player.session.tell = overhear
    reply = player(line)
    player.session.tell = tell
    assert not refused, line
    return " ".join(reply.split())


def says_one_of(reply, texts):
    pieces = (max(re.split(r"\{\w+\}", text), key=len) for text in texts)
    return any(" ".join(piece.split()) in reply for piece in pieces)


def test_whoever_speaks_has_aliases_topics_and_an_answer_to_anything_else():
    for key in SPEAKERS:
        npc = WORLD.npcs[key]
        assert npc.aliases, key
        assert len({topic.about[0] for topic in npc.topics}) >= 4, key
        assert len(variants(npc.shrug)) >= 2, key


def test_every_topic_is_answered_by_its_own_word_under_every_alias(lot):
    max_ = lot.tks("Max")
    for key, room in SPEAKERS.items():
        npc = WORLD.npcs[key]
        put_in(lot, max_, room)
        for alias in npc.aliases:
            reply = understood(max_, f"ask {alias} about xylography")
            assert says_one_of(reply, variants(npc.shrug)), alias
        for topic in (each for each in npc.topics if each.is_unconditional):
            reply = understood(max_, f"ask {npc.name} about {topic.about[0]}")
            assert says_one_of(reply, variants(topic.say or topic.narrate)), (key, topic.about)


# What follows "a" or "the" in a description without being anything that is there.
FIGURES_OF_SPEECH = re.compile(
    "idea|others|film|studio|left|right|finger|middle|end|west|east|north|south|management|city|"
    "town|usual|future|disaffected|size|width|shape|hurry|limp|studio's|spot|far|few|motions|"
    "sixteenth|exact|lot|yard|quick|inside|career|toe|roof|inch|sentence"
)


@pytest.mark.parametrize("room", OPEN_ROOMS)
def test_whatever_a_description_mentions_is_there(room):
    entry = WORLD.rooms[room]
    there = [*npcs_in([room]), *(WORLD.items[key] for key in entry.items)]
    known = [Candidate(None, each.name, aliases=each.aliases) for each in there]
    known += [Candidate(None, name, aliases=each.aliases) for name, each in entry.details.items()]
    missing = []
    for phrase in re.findall(r"\b(?:[Aa]n?|[Tt]he) (?=([\w' -]+))", entry.description):
        words = [word for word in phrase.split()[:3] if len(word) > 2 and word != "the"]
        named = any(targets.find(word, known) for word in words)
        if words and not named and not FIGURES_OF_SPEECH.fullmatch(phrase.split()[0].lower()):
            missing.append(phrase)
    assert missing == []


def test_every_room_has_a_sound_and_all_of_its_scenery_can_be_seen_and_handled(make_game):
    game = make_game(WORLD, seed=1)
    max_ = game.connect()
    max_("guest tks")
    for room in OPEN_ROOMS:
        entry = WORLD.rooms[room]
        put_in(game, max_, room)
        assert "listen" in entry.verbs, room
        written = [("", entry.verbs), *((n.name, n.verbs) for n in npcs_in([room]))]
        written += [(WORLD.items[key].name, WORLD.items[key].verbs) for key in entry.items]
        for name, detail in entry.details.items():
            written.append((name, detail.verbs))
            for word in (name, *detail.aliases):
                assert says_one_of(understood(max_, f"look {word}"), variants(detail.look)), word
        for name, verbs in written:
            for verb, responses in verbs.items():
                if all(each.only_narrates for each in responses):
                    texts = [text for each in responses for text in variants(each.narrate)]
                    reply = understood(max_, f"{verb} {name}".strip())
                    assert says_one_of(reply, texts), (room, verb, name)


@pytest.mark.parametrize(
    ("room", "line", "answer"),
    [
        ("canteen", "eat special", "spoon|its hat|Monday"),
        ("canteen", "look up", "trifle is still up there"),
        ("canteen", "talk to the hippo", "Like a ladle"),
        ("canteen", "buy chips", "gets a bag of chips"),
        ("reception", "look down", "missed its audition"),
        ("yard", "listen", "Brenda saying"),
        ("yard", "rummage in the barrel", "counts to ten"),
        ("library", "look collar", "FINES"),
        ("street", "look at her shoes", "and squelch"),
        ("street", "search the detective's shoes", "Size six"),
        ("gate", "read his list", "HOBBS"),
        ("canteen", "ask Maureen who are you", "handed me a ladle"),
        ("canteen", "ask Maureen why zips stick", "It's off|with chips"),
    ],
)
def test_the_obvious_thing_to_type_has_an_answer(lot, room, line, answer):
    max_ = lot.tks("Max")
    put_in(lot, max_, room)
    assert re.search(answer, understood(max_, line))


def test_no_verb_takes_the_place_of_the_roll_that_it_names():
    for npc in PUBLIC_NPCS:
        skills = {skill for approach in npc.approaches for skill in approach.skill}
        plainest = ("climb", "swim", "jump", "ride", "drive", "lift", "smell")
        rolled = {kin_of(word) for word in plainest if DEEDS[word][0] in skills}
        for verb, responses in npc.verbs.items():
            spared = all(each.game == ("tks",) for each in responses)
            assert kin_of(verb) not in {"hit", *rolled} or spared, (npc.name, verb)


def test_every_approach_has_more_than_one_joke_each_way():
    supplies = [WORLD.items[key] for room in PUBLIC for key in WORLD.rooms[room].items]
    for thing in PUBLIC_NPCS + supplies:
        for approach in thing.approaches:
            assert len(variants(approach.win.narrate)) > 1, thing.name
            assert len(variants(approach.lose.narrate)) > 1, thing.name


WITHOUT_DICE = {
    "receptionist": ("reception", "search carpet", "give ticket to receptionist"),
    "padlock": ("alley", "search boxes", "unlock padlock with key"),
    "bouncer": ("square", "say Whatever."),
    "blastdoor": ("atrium", "look under mat"),
    "ledge": ("street", "ask seller for noodles", "servers", "feed noodles to pigeon"),
    "tunnel": ("desert", "paint tunnel"),
    "cliff": ("desert", "pull branch"),
}
BARRED = {
    way.barred_by: (name, way.to)
    for room in PUBLIC
    for name, way in WORLD.rooms[room].exits.items()
    if way.barred_by
}


def follow(game, player, steps):
    """A step is a line to type, or a room to be in."""
    replies = []
    for step in steps:
        if step in WORLD.rooms:
            put_in(game, player, step)
        else:
            replies.append(understood(player, step))
    return replies[-1]


@pytest.mark.parametrize("obstacle", BARRED)
def test_whatever_bars_the_way_can_be_got_past_without_dice(lot, obstacle):
    dot, (way, beyond) = lot.toon("Dot"), BARRED[obstacle]
    follow(lot, dot, (*WITHOUT_DICE[obstacle], way))
    assert dot.character.place.room == beyond


def test_a_lone_player_who_fails_can_try_again_at_once_and_gets_a_new_joke(lot):
    max_ = lot.tks("Max")
    first, second = (play(lot, max_, "wow door", *LOSE).splitlines() for _ in range(2))
    jokes = variants(WORLD.npcs["practicedoor"].approaches[1].lose.narrate)
    told = {line for line in (*first, *second) if says_one_of(line, jokes)}
    assert len(told) == 2


TALKED_THROUGH = {
    "stuntman": ("yard", "say Is it celery?"),
    "tourist": ("tank", "push horizon", "gate", "tell the tourist about the toilets"),
    "dinnerlady": ("canteen", "talk hippo", "talk Colin", "ask Maureen about trifle", "choose 3"),
    "monkey": ("writers", "write page", "choose rubbish"),
    "detective": ("street", "search puddles", "search shoes", "ask detective about case", "3"),
    "gran": ("square", "use telephone", "choose grandmother"),
    "bull": ("canteen", "get tea", "fair", "give tea to bull"),
}
CASES = {key: npc.case for key, npc in WORLD.npcs.items() if npc.case}


@pytest.mark.parametrize("key", CASES)
def test_each_case_can_be_closed_and_changes_the_greeting(lot, key):
    max_, case, npc = lot.tks("Max"), CASES[key], WORLD.npcs[key]
    if key in TALKED_THROUGH:
        reply = follow(lot, max_, TALKED_THROUGH[key])
    else:
        put_in(lot, max_, SPEAKERS[key])
        (foe,) = (n for n in lot.view().store.find(Npc, "place", max_.character.place))
        lot.change(foe.id, stat=foe.stat.hurt(foe.stat.value - 1))
        reply = " ".join(play(lot, max_, f"fight {npc.name}", *WIN, 3).split())
        max_("home")
        lot.wait(npc.respawn + 1)
    assert f"Case closed: {case.name}" in reply
    assert case.mark in max_("sheet")
    put_in(lot, max_, SPEAKERS[key])
    assert says_one_of(understood(max_, f"talk {npc.name}"), variants(case.greeting))


def test_the_detective_needs_both_clues_and_the_right_name(lot):
    max_ = lot.tks("Max")
    assert "fresh eyes" in follow(lot, max_, ("street", "search puddles", "ask cop about case"))
    assert "no prints" in follow(lot, max_, ("search shoes", "ask cop about case", "choose ninjas"))
    assert "Record" not in max_("sheet")
    assert "Case closed" in play(lot, max_, "wow detective", *WIN)


@pytest.mark.parametrize("deck", [key for key in WORLD.decks if key.startswith("studio_")])
def test_a_gm_can_draw_every_card_of_a_general_deck_in_any_scene(make_game, deck):
    game = make_game(WORLD, seed=1)
    gm, dot = game.account("Gem"), game.account("Dot")
    gm("new tks female Gem", "table new Den", "table gm", "scene new Somewhere")
    dot("new toon Dot, duck", "table join Den")
    cards = WORLD.decks[deck]
    drawn = " ".join(understood(gm, f"draw {deck}") + gm("shopping") for _ in cards)
    assert [card.narrate for card in cards if not says_one_of(drawn, [card.narrate])] == []


def test_the_starter_shows_a_topic_a_verb_a_clock_and_a_choice(make_game):
    game = make_game(load_world(Path(str(files("world.content") / "starter"))))
    dot = game.toon("Dot")
    dot("start lunch")
    assert "`push alarm`" in dot("ask runner about the door")
    game.wait(121)
    assert "Bites Taken" in dot.read()
    assert "Best Before" in dot("press alarm", "north")
    assert "Eat the evidence" in play(game, dot, "try fast-talk fridge", 1, 2)
    assert "six months" in dot("choose eat")
