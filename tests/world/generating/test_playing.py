"""`start random`, `start daily` and `daily`, by typing."""

import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tests.game import PASSWORD
from tests.manual.pages import example
from tests.test_bundled_world import WORLD
from tests.throws import LOSE, WIN, play
from tests.web.players import open_page, sent
from world.generating import daily
from world.generating.dealing import Deal, deal
from world.generating.records import Daily, Viewer
from world.places import atlas

NOON = datetime(2026, 12, 26, 12, tzinfo=UTC).timestamp()
DAY = 86_400
STUNT = "try coat door, with a flourish of the hem"

PARTS = """
random:
  premises:
    door:
      name: The Door
      kind: break-in
      deed: shut it
      stake: the door
      lair: the Shed
      mended: It is open.
      scene:
        name: Outside
        rooms: step
        cast: door
        triggers: {when: defeat, npc: door, scene: next}
      decision: {options: [{label: Go home, end: Home.}, {label: Stay, end: Shed.}]}
      rooms:
        step: {name: Step, description: Worn., verbs: {knock: {narrate: Polite., flair: true}}}
        lair: {name: Shed, description: Dim.}
      npcs:
        door:
          name: door
          value: 5
          attack: none
          approaches: {skill: Trenchcoatness, win: {open: door}, lose: {narrate: Shut.}}
  villains:
    gnome:
      billing: of the garden
      minions: slugs
      motive: Draughts.
      signs: A tiny rod.
      twist: He is concrete.
      scene: {name: Inside, rooms: lair, cast: villain}
      npcs:
        villain: {name: gnome, value: 9, topics: {about: rod, open: villain, flair: true}}
        minion: {name: slug, value: 2}
"""


@pytest.fixture
def shed(load, make_game):
    return make_game(load(PARTS), now=NOON)


def flat(text):
    return " ".join(text.split())


def finish(game, player, line="try coat door"):
    """From the first scene. It is worth three stars: poise twice, and flair with the gnome."""
    play(game, player, line, *WIN)
    player("ask gnome about rod")
    return flat(player("choose 1"))


def board(player):
    return re.findall(r"^  (\d+\. \w+) +(.*)", player("daily"), re.M)


def playing(game, player):
    return atlas.pinned(game.view(), player.character.scope)


def test_a_seed_is_shown_and_gives_somebody_else_the_same_adventure(make_game):
    game = make_game(WORLD, seed=1)
    max, dot = game.tks("Max"), game.toon("Dot")
    seed = re.search(r"The seed is (\d+)\.", max("start random"))[1]
    dot(f"start random {seed}")
    assert playing(game, max).adventures == playing(game, dot).adventures != {}
    assert "To abandon it: `start random 7 anyway`" in flat(max("start random 7"))


def test_what_an_account_has_played_is_avoided_even_after_a_restart(make_game):
    game = make_game(WORLD, seed=2)
    max, names = game.tks("Max"), []
    for number in range(10):
        max("start random anyway" if number else "start random banana")
        file = playing(game, max)
        names += file.adventures["random"].name, file.npcs["villain"].name
        if number == 5:
            game.restart()
            max = game.log_in("Max")
    assert len(set(names)) == 20


def test_the_ending_gives_the_seed_and_leads_on(shed):
    max = shed.tks("Max")
    max("start random Banana")
    ending = finish(shed, max)
    assert "`start random banana` is that one again." in ending
    assert "`start daily` is today's" in ending and "star" not in ending.replace("start", "")
    assert "`start random` makes up a new story" in flat(max("hint"))


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("start random thoughts about lunch", "A seed is one word or number"),
        ("start random " + "9" * 33, "up to 32 letters and digits"),
        ("start random `quit`", "A seed is one word"),
        ("start daily 5", "it is just `start daily`"),
    ],
)
def test_a_bad_seed_starts_nothing(shed, line, reply):
    max = shed.tks("Max")
    assert reply in flat(max(line))
    assert shed.view().table(max.character.place) is None


def test_plain_english_is_not_taken_for_a_seed(shed):
    assert re.search(r"The seed is \d+\.", shed.tks("Max")("start a random adventure please"))


def test_the_manuals_result_is_what_is_copied(make_game):
    stars = [
        "mystery/stunt",
        "mystery/flair",
        "mystery/poise",
        "chase/stunt",
        "chase/poise",
        "boss/stunt",
    ]
    scenes = ("mystery", "chase", "boss")
    score = Viewer(id="", day="2026-12-26", scenes=scenes, stars=stars, style=6, rolls=14, streak=3)
    assert daily.result(make_game(WORLD).view(), score).copy + "\n" == example("solo.md", "★")


def test_a_world_with_no_parts_says_so_and_offers_none(game):
    max = game.tks("Max")
    for line in ("start random", "start daily", "daily"):
        assert "no parts to make adventures from" in max(line)
    assert "random" not in max("adventures")
    assert game.view().table(max.character.place) is None


def test_a_worlds_own_adventure_keeps_its_name(load, make_game):
    scene = "{name: A, rooms: stage, triggers: {when: out, end: Z}}"
    own = "adventures: {daily: {name: Mine, scenes: {a: " + scene + "}}}"
    max = make_game(load(own + PARTS)).tks("Max")
    assert max("adventures").count("daily  ") == 1
    assert "Quiet on set for Mine." in max("start daily")


def test_the_daily_is_the_same_all_day_and_new_the_next(make_game):
    game = make_game(WORLD, seed=3, now=NOON)
    max, dot = game.tks("Max"), game.toon("Dot")
    assert "seed" not in max("start daily")
    first = playing(game, max)
    game.restart(after=DAY / 2 - 60)
    dot = game.log_in("Dot")
    dot("start daily")
    assert playing(game, dot) == first
    game.wait(120)
    assert "27 December 2026. This attempt counts." in flat(dot("start daily anyway"))
    second = playing(game, dot)
    assert second.adventures["daily"].name != first.adventures["daily"].name
    assert second.npcs["villain"] != first.npcs["villain"]
    assert "an earlier day's daily" in game.log_in("Max").greeting


def test_adding_parts_does_not_change_the_days_adventure(load, make_game):
    game = make_game(load(PARTS), seed=1, now=NOON)
    game.tks("Max")("start daily")
    shelves = {"premises": WORLD.random.premises, "villains": WORLD.random.villains}
    old = game.view().definitions
    more = {name: shelf | getattr(old.random, name) for name, shelf in shelves.items()}
    game.restart(old.model_copy(update={"random": old.random.model_copy(update=more)}))
    assert "Quiet on set for The Door." in game.tks("Ann")("start daily")
    game.restart(old.model_copy(update={"random": old.random.model_copy(update=shelves)}))
    assert "Quiet on set for" in game.tks("Bob")("start daily")
    assert game.view().store.need(Daily, "daily").premise in WORLD.random.premises


def test_stars_are_earned_and_the_board_ranks_by_them_and_then_by_rolls(shed):
    ann, bob, cat = (shed.tks(name) for name in ("Ann", "Bob", "Cat"))
    assert "Nobody is on the board. The next daily is in 12 h. `start daily` plays it." in flat(
        ann("daily")
    )
    for player in (ann, bob, cat):
        assert "This attempt counts." in flat(player("start daily"))
    play(shed, ann, "try coat door", *LOSE)
    finish(shed, ann)
    finish(shed, bob)
    assert "A star for flair!" in cat("knock")
    assert "A star" not in cat("knock")
    result = finish(shed, cat, STUNT)
    assert "break-in stunt, flair, poise boss flair, poise in all 5 of 6 stars, 1 roll" in result
    shed.restart()
    assert board(shed.log_in("Ann")) == [
        ("1. Cat", "5 of 6 stars, 1 roll"),
        ("2. Bob", "3 of 6 stars, 1 roll"),
        ("3. Ann", "3 of 6 stars, 2 rolls"),
    ]


def test_failing_costs_poise_and_a_failed_or_booed_stunt_earns_nothing(shed):
    max, dot = shed.tks("Max"), shed.tks("Dot")
    max("start daily")
    play(shed, max, STUNT, *LOSE)
    play(shed, max, "try coat door", *LOSE)
    dot("table watch Max's crew anyway")
    max("try coat door, by leaning on it a bit")
    play(shed, dot, "sucks", *WIN)
    max("ask gnome about rod")
    assert "break-in no stars" in flat(max("choose 1"))


def test_a_retake_earns_nothing_and_forgets_no_roll(shed):
    max = shed.tks("Max")
    max("start daily")
    play(shed, max, "try coat door", *LOSE)
    max("retake", "knock")
    assert "break-in no stars boss flair, poise in all 2 of 6 stars, 2 rolls" in finish(
        shed, max, STUNT
    )


def test_only_the_first_attempt_counts_even_if_it_was_abandoned(shed):
    max, ann = shed.tks("Max"), shed.tks("Ann")
    ann("start daily")
    assert "not your first attempt" in flat(ann("start daily anyway"))
    assert "That did not count." in finish(shed, ann)
    max("start daily")
    finish(shed, max)
    max("start daily", "knock")
    assert "That did not count." in finish(shed, max, STUNT)
    assert board(max) == [("1. Max", "3 of 6 stars, 1 roll")]


def test_an_attempt_outlasts_leaving_and_a_restart(shed):
    shed.tks("Max")("start daily", "knock", "table leave")
    shed.restart()
    max = shed.log_in("Max")
    assert "where you left off" in max("start daily")
    finish(shed, max)
    assert board(max) == [("1. Max", "4 of 6 stars, 1 roll")]


def test_a_seed_that_happens_to_give_the_days_adventure_uses_up_the_attempt(shed):
    assert deal(shed.view().definitions.random, "1") == Deal("door", "gnome", ())
    shed.tks("Ann")("start daily")
    max = shed.tks("Max")
    max("start random 1")
    assert "not your first attempt" in flat(max("start daily anyway"))


def test_a_gm_is_warned_first_and_one_who_comes_later_stops_it_counting(shed):
    gem, max = shed.tks("Gem"), shed.tks("Max")
    assert "`start daily anyway`" in flat(gem("table new Den", "table gm", "start daily"))
    assert "This attempt counts." in flat(gem("table leave", "start daily"))
    assert "no longer counts" in max("start daily", "table gm")
    max("table gm off")
    assert shed.view().table(max.character.place).gm == ""
    assert "That did not count." in finish(shed, max)
    assert board(max) == []


@pytest.mark.parametrize("lines", [("knock", "undo"), ("scene boss", "scene break-in")])
def test_an_admins_powers_stop_it_counting(shed, lines):
    boss = shed.tks("Boss", role="admin")
    boss("start daily", *lines)
    assert "That did not count." in finish(shed, boss)


def test_it_counts_for_friends_who_are_there_in_the_first_scene_and_not_for_the_rest(shed):
    max, ann, bob, cat = (shed.tks(name) for name in ("Max", "Ann", "Bob", "Cat"))
    max("start daily")
    assert "This attempt counts." in flat(ann("table join Max's crew anyway"))
    assert "as you are watching" in flat(bob("table watch Max's crew anyway"))
    play(shed, max, "try coat door", *WIN)
    assert "you missed the first scene" in flat(cat("table join Max's crew anyway"))
    max("ask gnome about rod", "choose 1")
    ann("choose 1")
    score = "3 of 6 stars, 1 roll, in a party of 3"
    assert sorted(board(max)) == [("1. Ann", score), ("1. Max", score)]
    assert "not your first attempt" in flat(bob("table leave", "start daily"))


@pytest.mark.parametrize(
    ("verb", "fate"), [("join", "It would count"), ("watch", "not count, as you are watching")]
)
def test_going_to_a_friends_daily_asks_before_using_the_attempt(shed, verb, fate):
    max, ann = shed.tks("Max"), shed.tks("Ann")
    max("start daily")
    asked = flat(ann(f"table {verb} max"))
    assert fate in asked and f"`table {verb} Max's crew anyway`" in asked
    assert "Worn" not in asked and max.read() == ""
    assert "This attempt counts." in flat(ann("start daily"))
    ann(f"table {verb} Max's crew")
    assert ann.character.scope == max.character.scope


def test_logging_in_at_a_table_that_has_begun_the_daily_keeps_the_attempt(shed):
    max, ann = shed.tks("Max"), shed.tks("Ann")
    max("table new Den")
    ann("table join Den", "quit")
    max("start daily")
    ann = shed.log_in("Ann")
    assert "`table join Den anyway`" in flat(ann.greeting)
    assert "This attempt counts." in flat(ann("start daily"))
    assert ann.character.scope != max.character.scope


def test_starting_the_daily_asks_before_using_a_watchers_attempt(shed):
    max, ann = shed.tks("Max"), shed.tks("Ann")
    max("table new Den")
    ann("table watch Den")
    assert "first attempt of Ann" in flat(max("start daily"))
    ann("table join")
    max("start daily")
    assert "This attempt counts." in flat(ann.read())


def test_a_guest_joins_the_board_by_keeping_the_account(shed):
    guest = shed.connect()
    shed.dice(3, 3, 3)
    guest("guest tks", "start daily")
    shed.script.faces.clear()
    finish(shed, guest)
    assert "`keep` makes an account" in flat(guest("daily")) and board(guest) == []
    guest(f"keep Zed {PASSWORD}")
    assert len(board(guest)) == 1


def test_a_streak_grows_by_the_day_and_ends_with_a_gap(shed):
    shed.tks("Max")
    for days, streak in ((0, ""), (1, ", 2 days running"), (1, ", 3 days running"), (2, "")):
        shed.restart(after=days * DAY)
        max = shed.log_in("Max")
        assert board(max) == []
        max("start daily")
        finish(shed, max)
        assert board(max) == [("1. Max", f"3 of 6 stars, 1 roll{streak}")]


def test_the_board_has_ten_rows_and_counts_the_rest(shed):
    max = shed.tks("Max")
    max("start daily")
    finish(shed, max)
    own = shed.view().store.need(Viewer, max.session.account)
    for number in range(11):
        rival = replace(
            own, id=shed.account(f"Rival{'abcdefghijk'[number]}").session.account, style=6
        )
        shed.do(shed.lobby.services.hub.run, lambda act, rival=rival: act.store.put(rival))
    assert len(board(max)) == 10
    assert "12 players finished." in max("daily") and "3 of 6 stars" in max("daily")


def test_the_browser_is_given_the_result_to_copy(shed):
    page = open_page(shed)
    shed.dice(3, 3, 3)
    page("guest tks", "start daily")
    shed.script.faces.clear()
    finish(shed, page)
    page("daily")
    name = shed.view().definitions.world.name
    copied = f"{name} daily, 26 December 2026\n☆☆★ break-in\n☆★★ boss\n3 of 6 stars, 1 roll"
    assert [each["copy"] for each in sent(page, "Katanas.Story") if "copy" in each] == [copied] * 2


def test_a_gm_gets_notes_with_the_twist_and_can_undo_the_start(shed):
    gem, max = shed.tks("Gem"), shed.tks("Max")
    gem("table new Den", "table gm")
    max("table join Den")
    gem("start random 4", "start daily anyway", "undo")
    assert shed.view().table(max.character.place).adventure == "random"
    assert "when the villain is beaten: He is concrete." in flat(gem("scene boss"))
    assert "He is concrete." in max("ask gnome about rod")
    ending = gem("choose 2", "scene next")
    assert "Shed." in ending and "stars" not in ending
    assert "start random" not in max.read()  # what comes next is the GM's to say


def test_somebody_who_has_played_a_daily_hears_of_the_next_on_logging_in(shed):
    max = shed.tks("Max")
    shed.tks("Ann")("quit")
    max("start daily")
    finish(shed, max)
    max("quit")
    max = shed.log_in("Max")
    assert "a new one is out" not in max.greeting
    max("quit")
    shed.restart(after=DAY)
    assert "would make 2 days running" in flat(shed.log_in("Max").greeting)
    assert "daily" not in shed.log_in("Ann").greeting


def test_a_villain_who_has_been_beaten_is_not_called_scenery(shed):
    max = shed.tks("Max")
    max("start random", "stance best", "soak never")
    play(shed, max, "try coat door", *WIN)
    play(shed, max, "fight gnome", *WIN, 6, 6, 6, 6, 6)
    play(shed, max, "fight gnome", *WIN, 6)
    for line in ("ask gnome about rod", "fight the gnome"):
        assert "dealt with" in max(line)
