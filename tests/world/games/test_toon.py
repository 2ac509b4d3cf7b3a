import pytest

from rules.toon.skills import ATTRIBUTES, SKILLS, SKILLS_OF
from tests.throws import BOTH_FAIL, LOSE, TIE, WIN, fighters, gm_table, npc, play, wait, with_house


@pytest.fixture
def dot(game):
    return game.toon("Dot")


def hit_points(player):
    return player.character.sheet.hit_points


def test_a_toon_is_four_dice_hit_points_and_a_species(game):
    dot = game.account("Dot")
    play(game, dot, "new toon Dot Matrix, a printer", 1, 2, 3, 4, 5)
    sheet = dot("sheet")
    for text in ("toon printer", "Muscle 1", "Zip 2", "Smarts 3", "Chutzpah 4", "11 of 11"):
        assert text in sheet


def test_skill_points_move_one_for_one_until_the_first_roll(game, dot):
    assert "you have 0" in dot("train swim 4")
    assert "Points left: 5" in dot("train fight 3")
    assert "up to 9" in dot("train dodge 10")
    assert "from your Muscle, 3" in dot("train fight 2")
    assert "Points left: 1" in dot("train swim 7")
    assert "against Swim 7" in play(game, dot, "try swim", 1, 2)
    assert "stay spent" in dot("train swim 3")
    assert "Points left: 0" in dot("train swim +1")


def test_every_skill_and_attribute_can_be_tried_and_untrained_is_the_attribute(game):
    dot = game.toon("Dot", muscle=2, zip=3, smarts=4, chutzpah=5)
    game.set_sheet(dot, training={})
    assert [len(SKILLS_OF[each]) for each in ATTRIBUTES] == [5, 7, 7, 4]
    assert len(set(SKILLS)) == 23
    for level, attribute in enumerate(ATTRIBUTES, start=2):
        for trait in (attribute, *SKILLS_OF[attribute]):
            assert f"against {trait} {level}: failure" in play(game, dot, f"try {trait}", 3, 3)


@pytest.mark.parametrize("verb", ["build", "repair", "mend", "disarm"])
def test_machines_come_under_traps(game, dot, verb):
    assert "against Set/Disarm Trap" in play(game, dot, f"{verb} door", 6, 6)


@pytest.mark.parametrize(("faces", "result"), [((3, 4), "It works!"), ((4, 4), "No good.")])
def test_a_check_succeeds_at_or_under_the_skill(game, dot, faces, result):
    assert result in play(game, dot, "try dodge", *faces)


def test_a_plain_two_succeeds_under_any_modifier(game, dot):
    gm_table(game, dot)("call Dot swim +5")
    assert "+5 GM = 7 against Swim 3: success" in play(game, dot, "", 1, 1)


@pytest.mark.parametrize(
    ("exchanges", "verdict"),
    [
        ((WIN, WIN), "Dot wins"),
        ((LOSE, LOSE), "The ninja wins"),
        ((WIN, LOSE, (1, 2, 2, 2)), "Dot wins"),
        ((BOTH_FAIL, WIN, WIN), "Dot wins"),
        ((WIN, TIE, TIE), "A draw!"),
        ((WIN, LOSE, BOTH_FAIL), "A draw!"),
        ((BOTH_FAIL, BOTH_FAIL), "Both lose!"),
        ((BOTH_FAIL, WIN, BOTH_FAIL), "Both lose!"),
    ],
)
def test_a_contest_is_two_exchanges_out_of_three(game, dot, exchanges, verdict):
    reply = play(game, dot, "contest dodge ninja", *sum(exchanges, ()))
    assert verdict in reply
    assert sum(f"| {number}. " in reply for number in (1, 2, 3)) == len(exchanges)
    assert reply.count("is boggled") == (0 if "wins" in verdict else 2)
    assert not fighters(game, dot)


@pytest.mark.parametrize(
    ("strict", "count", "verdict"), [(False, 2, "Dot wins"), (True, 3, "draw")]
)
def test_a_success_beats_a_lower_failure_unless_strict(make_game, strict, count, verdict):
    game = make_game(with_house(strict_contests=strict))
    dot = game.toon("Dot")
    dot("east")
    assert verdict in play(game, dot, "contest dodge lady", *(3, 4, 2, 3) * count)


def test_with_no_gm_a_double_loss_draws_a_gag(game, dot):
    reply = play(game, dot, "contest swim ninja", *BOTH_FAIL * 2)
    assert "A piano lands on Dot and the ninja." in reply
    assert (hit_points(dot), npc(game, dot, "ninja").stat.value) == (9, 7)


@pytest.mark.parametrize("answers", [True, False])
def test_the_gm_picks_the_consequence_if_in_time(game, dot, answers):
    gm = gm_table(game, dot)
    gm("spawn ninja 8")
    assert "piano" not in play(game, dot, "contest swim ninja", *BOTH_FAIL * 2)
    if answers:
        gm("consequence 2 A whale lands.")
    game.wait(44)
    assert "piano" not in (early := dot.read())
    game.wait(1)
    assert ("whale" if answers else "piano") in early + dot.read()
    assert hit_points(dot) == (8 if answers else 9)


def test_outside_a_fight_a_boggle_lasts_one_reaction_window(game, dot):
    play(game, dot, "contest swim ninja", *TIE * 3)
    assert "boggled" in dot.prompt
    game.wait(9)
    assert "wears off in 1 s" in dot("try jump")
    game.wait(1)
    assert "It works!" in play(game, dot, "try jump", 1, 1)


def test_a_boggle_does_not_follow_a_toon_away_from_a_paused_table(game, dot):
    gm_table(game, dot)("spawn ninja 8", "pause")
    play(game, dot, "contest swim ninja", *TIE * 3)
    dot("table leave")
    assert "It works!" in play(game, dot, "try jump", 1, 1)


def test_whoever_loses_a_fight_contest_takes_a_die(game, dot):
    play(game, dot, "fight ninja", *LOSE * 2, 3, *LOSE * 2, 2)
    assert (hit_points(dot), npc(game, dot, "ninja").stat.value) == (7, 6)


def test_a_drawn_fight_costs_each_side_one_turn(game, dot):
    reply = play(game, dot, "fight ninja", *TIE * 3, *WIN * 2, 1)
    assert reply.count("misses a turn") == 2
    assert "Round 3. Your move" in reply


@pytest.mark.parametrize(
    ("line", "faces", "verdict", "left"),
    [
        ("shoot boss", (6, 6), "A miss.", 14),
        ("shoot boss", (3, 4, 3, 4), "Dodged.", 14),
        ("shoot boss with pistol", (3, 4, 4, 4, 2, 3), "A hit!", 9),
        ("throw pie at boss", (3, 4, 4, 4, 2), "A hit!", 12),
        ("throw pistol at boss", (3, 4, 4, 4, 2, 1), "A hit!", 11),
    ],
)
def test_a_shot_is_a_check_then_a_dodge_at_seven_at_most(game, dot, line, faces, verdict, left):
    dot("get all", "east", "go fire escape")
    game.set_sheet(dot, training={"Fire Gun": 4, "Throw": 4})
    assert verdict in play(game, dot, line, *faces, *(1, 1, 6, 6) * 2, 1)
    assert npc(game, dot, "boss").stat.value == left


def test_shooting_and_throwing_say_how_to_get_a_weapon(dot):
    assert "`get` a gun" in dot("shoot ninja")
    assert "not carrying" in dot("throw brick at ninja")
    assert "no gun" in dot("get pie", "shoot ninja with pie")


def test_a_ranged_npc_meets_dodge(game, dot):
    dot("east")
    reply = play(game, dot, "fight sniper", *WIN * 2, 1, *WIN, 4)
    assert "against Dodge 7: failure" in reply
    assert hit_points(dot) == 6


def test_a_social_npc_boggles_a_toon_who_fails_to_resist(game, dot):
    dot("east")
    reply = play(game, dot, "fight critic", *WIN * 2, 1, *WIN, 6, 6)
    assert "against Resist Fast-Talk 6: failure" in reply
    assert "Dot stares blankly" in reply
    assert hit_points(dot) == 10


def test_talk_cannot_keep_a_toon_from_ever_having_a_turn(game, dot):
    dot("east")
    reply = play(game, dot, "fight critic", *WIN * 2, 1, *WIN, *WIN)
    assert reply.count("Dot stares blankly") == 1
    assert "keeps the next turn" in reply
    assert "your move" in dot.prompt


def test_fast_talk_is_a_plain_check_until_there_is_a_fight(game, dot):
    assert "It works!" in play(game, dot, "fast talk ninja", 4, 4)
    play(game, dot, "fight ninja", *LOSE * 2, 1, *WIN * 2, 1)
    reply = play(game, dot, "fasttalk ninja", 4, 4, 4, 4)
    assert "against Resist Fast-Talk 7: failure" in reply
    assert "The ninja is boggled" in reply


def test_an_object_is_broken_down_and_never_hits_back(game, dot):
    assert "A miss." in play(game, dot, "fight door", 6, 6)
    assert "against Break Down Door 7" in play(game, dot, "fight door", 3, 4, 2)
    assert "does not compete" in dot("contest break down door door")
    assert "Only Break Down Door" in dot("get pie", "throw pie at door")
    assert (hit_points(dot), npc(game, dot, "door").stat.value) == (10, 3)
    assert not fighters(game, dot)


def test_a_toon_who_falls_alone_is_back_as_the_fight_ends(game, dot):
    game.set_sheet(dot, hit_points=1)
    reply = play(game, dot, "fight ninja", *LOSE * 2, 6)
    assert reply.index("FALLS DOWN") < reply.index("The fight is over") < reply.index("pops back")
    assert hit_points(dot) == 10


@pytest.fixture
def fallen(game, dot):
    """Dot has fallen, and Ada fights on."""
    ada = game.tks("Ada")
    play(game, ada, "fight ninja", *BOTH_FAIL)
    play(game, ada, "", *BOTH_FAIL)
    game.set_sheet(dot, hit_points=1)
    dot("get pie")
    play(game, dot, "fight ninja", *LOSE * 2, 1)
    return dot, ada


def test_the_fallen_can_only_watch_talk_and_cheer(game, fallen):
    dot, ada = fallen
    assert "fallen down" in dot.prompt
    for line in ("fight ninja", "try jump", "get pistol", "drop pie", "give pie to Ada", "shop"):
        assert "fallen down" in dot(line)
    assert "Ow" in dot("say Ow")
    ada("fight ninja avenging the duck")
    assert "-1 fists" in play(game, dot, "cool", *BOTH_FAIL)


def test_after_three_minutes_a_toon_is_up_but_sits_out_that_fight(game, fallen):
    dot, ada = fallen
    game.wait(179)
    assert hit_points(dot) == 0
    game.wait(1)
    assert hit_points(dot) == 10
    assert "sit the rest of it out" in dot("fight ninja", "pvp on")
    assert "sitting it out" in ada("pvp on", "fight Dot")
    ada("flee")
    assert "Dot wins" in play(game, dot, "fight ninja", *WIN * 2, 6, *LOSE * 2, 2)


def test_in_an_adventure_a_fallen_toon_waits_for_the_next_scene(game, dot):
    ada = game.tks("Ada")
    ada("table new Den")
    dot("table join Den")
    ada("start heist", "stance katana")
    game.set_sheet(dot, hit_points=1)
    play(game, dot, "fight ninja", *LOSE * 2, 1)
    wait(game, 600)
    assert hit_points(dot) == 0
    play(game, ada, "fight ninja", *WIN, 6, *BOTH_FAIL)
    assert "The Showdown" in play(game, ada, "fight ninja", *WIN, 6)
    assert hit_points(dot) == 10


def test_a_fall_outside_a_fight_lasts_one_reaction_window(game, dot):
    game.set_sheet(dot, hit_points=1)
    assert "FALLS DOWN" in play(game, dot, "contest swim ninja", *BOTH_FAIL * 2)
    game.wait(10)
    assert hit_points(dot) == 10


def test_a_fallen_toon_is_up_after_a_restart(game, fallen):
    game.restart()
    assert hit_points(game.log_in("Dot")) == 10
