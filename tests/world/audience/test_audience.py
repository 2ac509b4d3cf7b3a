import pytest

from tests.test_bundled_world import WORLD
from tests.throws import LOSE, WIN, gm_table, play
from world.audience import director, reading
from world.audience.records import Repertoire
from world.content.load import load_world

SET = """
world: {name: Sitcom, start: lounge}
rooms:
  lounge:
    name: The Lounge
    description: Cosy.
    npcs: safe
    items: [sword, cushion]
    exits: {north: hall}
    details:
      chandelier: {look: Low., aliases: lamp}
      grand piano: Shut.
      rug: Loose.
      sheet of glass: Clean.
  hall: {name: The Hall, description: Long., npcs: safe, details: {rug: Long.}}
npcs:
  safe:
    name: iron safe
    value: 5
    attack: none
    approaches: {skill: [Trenchcoatness, Run], win: {narrate: Click.}, lose: {narrate: Clunk.}}
  thug: {name: thug, value: 20}
items:
  sword: {name: katana, kind: katana}
  cushion: {name: cushion}
decks:
  director_requests:
    - request: {text: more weather, words: [rain, fog, thunder, snow]}
  second_thoughts:
    - request: More animals!
adventures:
  pilot:
    name: The Pilot
    scenes:
      one:
        name: One
        rooms: lounge
        request: {text: a song, words: [sing, hum, whistle]}
        triggers: {when: say, words: next, scene: two}
      two: {name: Two, rooms: lounge, triggers: {when: say, words: next, end: Fin.}}
"""
SWING = "by swinging from the chandelier"
SHOWSTOPPER = "by swinging from the chandelier and singing to my poor old mother"


@pytest.fixture
def game(make_game, tmp_path):
    (tmp_path / "world.yaml").write_text(SET)
    return make_game(load_world(tmp_path))


@pytest.fixture
def max_(game):
    return game.tks("Max")


def stunt(game, player, description, dice=WIN):
    return play(game, player, f"try coat safe {description}".strip(), *dice)


def hand(reply):
    """What the roll's own line shows."""
    return 1 if " -1 fists = " in reply else -1 if " +1 fingers = " in reply else 0


def oneness(player):
    return player.character.sheet.oneness


def test_a_cheer_is_one_fist_in_the_usual_roll_lines(game, max_):
    lines = stunt(game, max_, SWING).splitlines()
    at = lines.index("The audience liked the chandelier.")
    assert lines[at + 1 : at + 3] == [
        "| Fists: the audience.",
        "| Max: 1+2 -1 fists = 2 against Trenchcoatness 9: success",
    ]


def test_the_fist_can_turn_a_failure_into_a_success(game, max_):
    assert "Clunk." in stunt(game, max_, "", (5, 5, 6, 6))
    assert "Click." in stunt(game, max_, SWING, (5, 5, 6, 6))


def test_with_no_description_it_does_nothing(game, max_):
    assert "udience" not in stunt(game, max_, "")
    assert not list(game.view().store.all(Repertoire))


@pytest.mark.parametrize(
    ("description", "hands"),
    [
        ("I swing on the LAMP", 1),
        ("after rolling myself up in rugs", 1),
        ("hiding behind the piano", 1),
        ("from under a big fat cushion", 1),
        ("by leaping through the glass", 1),
        ("while it is raining outside", 1),
        ("by riding the rug over the piano in thick fog", 1),
        ("with a surprisingly large haddock", 0),
        ("by waving my katana about", 0),
        ("by kicking the safe very hard", 0),
        ("with a shrug and a lampoon", 0),
        ("chandelier", 0),
        ("with the chandelier", 0),
        ("chandelier piano rug rain", 0),
        ("chandelier rain spoon badger teapot", 0),
        ("with the chandelier, the rain, the spoon and the teapot", 0),
        ("using chandelier rain spoon badger", 0),
        ("by hurling the rug at the piano under the lamp in rain and fog", 0),
        ("?!", 0),
    ],
)
def test_its_taste(game, max_, description, hands):
    before = oneness(max_)
    assert hand(stunt(game, max_, description)) == hands
    assert hands or oneness(max_) == before


@pytest.mark.parametrize(
    "again",
    [SWING, SWING.upper(), "I swing from chandeliers", f"{SWING} in the rain, by the piano, twice"],
)
def test_it_groans_at_repetition_which_costs_a_finger_and_no_oneness(game, max_, again):
    stunt(game, max_, SWING)
    before = oneness(max_)
    assert hand(stunt(game, max_, again)) == -1
    assert oneness(max_) == before


def test_each_prop_is_cheered_once_a_scene(game, max_):
    max_("start pilot")
    stunt(game, max_, SWING)
    assert "chandelier" not in max_("audience")
    reply = stunt(game, max_, "by dropping the lamp on top of it")
    assert (hand(reply), "has had the chandelier" in reply) == (0, True)
    max_("say next")
    assert hand(stunt(game, max_, "by polishing the chandelier until it dazzles")) == 1
    assert hand(stunt(game, max_, SWING)) == -1


def test_an_ovation_is_still_one_hand_and_gives_oneness_once_a_scene(game, max_):
    assert "The director wants a song." in max_("start pilot")
    before, reply = oneness(max_), stunt(game, max_, SHOWSTOPPER)
    assert (hand(reply), oneness(max_)) == (1, before + 1)
    reply = stunt(game, max_, "by rolling the piano downhill while I whistle for a cab")
    assert (hand(reply), oneness(max_)) == (1, before + 1)


def test_one_line_cannot_be_pasted_for_oneness_anywhere_ever(game, max_):
    max_("start pilot")
    stunt(game, max_, SHOWSTOPPER)
    won = oneness(max_)
    max_("start pilot anyway")
    stunt(game, max_, SHOWSTOPPER)
    game.restart(after=86_400)
    max_ = game.log_in("Max")
    max_("table leave", "table new Elsewhere", "start pilot")
    assert "only pays once" in stunt(game, max_, SHOWSTOPPER.replace("poor", "dear"))
    assert oneness(max_) == won


def test_it_is_silent_when_a_real_voter_is_there_and_back_when_they_idle(game, max_):
    dot = game.toon("Dot")
    assert "udience" not in stunt(game, max_, SWING, ())
    assert "keeping quiet" in max_("audience")
    play(game, dot, "", *WIN)
    assert "udience" not in max_.read()
    game.wait(121)
    assert hand(stunt(game, max_, SWING)) == 1


def test_it_is_silent_for_a_voter_who_is_there_but_not_waited_for(game, max_):
    game.toon("Dot")
    stunt(game, max_, "quietly", ())
    game.dice(*WIN)
    game.wait(11)
    assert "udience" not in stunt(game, max_, SWING)


def test_it_only_applauds_a_toon(game):
    dot = game.toon("Dot")
    dot("start pilot")
    reply = play(game, dot, f"try run safe {SHOWSTOPPER}", 1, 2)
    assert ("| Fists: the audience." in reply, hand(reply), "COOL" in reply) == (True, 0, False)


def test_it_votes_on_a_described_defence(game, max_):
    gm = gm_table(game, max_)
    gm("start pilot", "spawn thug")
    gm("table leave")
    play(game, max_, "fight thug", *LOSE)
    reply = play(game, max_, f"block {SWING}", 6, 6, 1, 2)
    assert "| Max: 1+2 -1 fists = 2 against Katananess 9" in reply


def test_a_table_can_send_it_home_and_that_is_saved(game, max_):
    max_("start pilot")
    assert "sends the studio audience home" in max_("audience off")
    assert "already" in max_("audience go home")
    game.restart()
    max_ = game.log_in("Max")
    assert "udience" not in stunt(game, max_, SWING)
    assert "director" not in max_("say next")
    max_("audience on")
    assert hand(stunt(game, max_, SWING)) == 1


def test_in_public_it_goes_home_for_one_player_only(game, max_):
    max_("audience off")
    assert "udience" not in stunt(game, max_, SWING)
    max_("north")
    assert hand(stunt(game, game.tks("Ada"), SWING)) == 1


def test_a_restart_keeps_its_memory_and_a_retake_clears_the_take(game, max_):
    max_("start pilot")
    stunt(game, max_, SWING)
    game.restart()
    max_ = game.log_in("Max")
    assert hand(stunt(game, max_, SWING)) == -1
    assert "The director wants a song." in max_("retake")
    assert hand(stunt(game, max_, SWING)) == 1


def test_undo_takes_back_its_vote_its_memory_and_the_oneness(game, max_):
    gm = gm_table(game, max_)
    gm("start pilot")
    game.wait(301)  # the GM is away
    before = oneness(max_)
    stunt(game, max_, SHOWSTOPPER)
    assert oneness(max_) == before + 1
    gm("undo")
    assert oneness(max_) == before
    game.wait(301)
    assert (hand(stunt(game, max_, SHOWSTOPPER)), oneness(max_)) == (1, before + 1)


def test_a_card_can_change_the_request_until_it_is_undone_or_the_scene_ends(game, max_):
    gm = gm_table(game, max_)
    gm("start pilot", "draw second")
    assert "The director wants More animals! Try: animals" in max_("audience")
    gm("undo")
    assert "wants a song" in max_("audience")
    gm("draw second", "scene two")
    assert "wants more weather" in max_("audience")


def test_in_public_it_forgets_after_an_hour(game, max_):
    stunt(game, max_, SWING)
    game.wait(3601)
    assert not list(game.view().store.all(Repertoire))


def test_a_screen_reader_hears_the_vote(game, max_):
    max_("set reader on")
    reply = stunt(game, max_, SWING)
    assert "Roll. Fists: the audience.\n" in reply
    assert "with fists minus 1" in reply


def test_a_table_meets_every_bundled_request_before_any_comes_again(make_game):
    game = make_game(WORLD)
    gm, asked = game.tks("Gem"), []
    gm("table new Den", "table gm")
    for _ in WORLD.decks[director.DECK]:
        gm("scene new Next")
        asked.append(director.request(game.view(), gm.character.place))
    assert len(set(asked)) == len(asked) >= 20
    assert all(reading.stems(word) for each in asked for word in each.words)


def test_hint_leads_a_lone_player_to_the_audience_then_the_oracle_then_the_cases(make_game):
    game = make_game(WORLD)
    max_ = game.tks("Max")
    max_("north")
    for command in ("audience", "oracle", "cases"):
        assert f"`{command}`" in max_("hint").splitlines()[-1]
        max_(command)
    game.toon("Dot")("north")
    assert "`cases`" not in max_("hint")


def test_hint_offers_cases_at_once_and_keeps_to_the_story_in_a_scene(make_game):
    max_ = make_game(WORLD).tks("Max")
    max_("north")
    assert "`cases`" in max_("hint")
    max_("start rain")
    hint = max_("hint")
    assert "The director wants" in hint and "`oracle`" not in hint


def test_the_lessons_example_is_cheered(make_game):
    game = make_game(WORLD)
    reply = play(game, game.tks("Max"), "fight ninja by vaulting over the barrel", *WIN, 6)
    assert hand(reply) == 1


def test_the_daily_adventure_asks_the_same_of_everyone(make_game):
    game, asked = make_game(WORLD, seed=1), set()
    for _ in range(3):
        player = game.connect()
        player("guest tks", "start daily")
        assert player.character.scope != "public"
        asked.add(director.request(game.view(), player.character.place))
    assert len(asked) == 1


def test_the_audience_is_explained_only_as_a_story_opens(max_):
    assert "`audience` says how" in max_("start pilot")
    second = max_("say next")
    assert ("The director" in second, "`audience` says how" in second) == (True, False)


def test_a_toon_is_told_that_a_cheer_moves_no_dice(game, max_):
    assert "moves no dice" not in stunt(game, max_, SWING)
    max_("quit")
    assert "applause, and moves no dice" in play(
        game, game.toon("Dot"), f"try run safe {SWING}", 1, 2
    )
