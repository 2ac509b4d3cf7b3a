from tests.tables import HIT, MISS, party

WEEK = 7 * 86400


def stunt(game, hero, crowd, words):
    hero(f"fight ninja {words}")
    game.dice(*MISS, *MISS)
    for each in crowd:
        each("cool")


def an_evening(game):
    gwen, max, daffy = party(game)
    gwen("start heist")
    stunt(game, max, (gwen, daffy), "from a chandelier")
    gwen("peace", "choice Which door? red or blue", "choose 2", "damage daffy 20", "scene next")
    return gwen, max, daffy


def test_whoever_sits_down_is_told_the_story_so_far_before_the_scene(game):
    an_evening(game)
    told = game.tks("Ann")("table join Friday")
    assert told.startswith(
        "Previously, at Friday:\n"
        "  Scenes      A Brawl\n"
        "  Chose       Blue\n"
        "  Fell        Daffy in A Brawl\n"
        '  Best stunt  Max: "from a chandelier" (2 fists)\n'
    )


def test_it_is_told_next_week_but_not_after_a_blip(game):
    _, max, _ = an_evening(game)
    max.drop()
    assert "Previously" not in game.log_in("Max").greeting
    game.restart()
    assert "Previously" not in game.log_in("Max").greeting
    game.restart(after=WEEK)
    assert "from a chandelier" in game.log_in("Max").greeting


def test_what_is_undone_or_retaken_is_not_told(game):
    gwen, max, _ = party(game)
    gwen("start heist", "damage daffy 20")
    assert "Daffy" in max("previously")
    gwen("undo", "choice Which? red or blue", "choose 1")
    assert "Daffy" not in max("previously")
    gwen("retake")
    assert "You are playing The Heist, in A Brawl." in max("previously")
    gwen("undo")
    assert "Red" in max("previously")


def test_a_story_given_up_for_another_is_not_told_as_part_of_it(game):
    gwen, max, _ = an_evening(game)
    gwen("start heist anyway")
    assert max("previously").splitlines()[1:] == [
        '  Best stunt  Max: "from a chandelier" (2 fists)'
    ]
    gwen("undo")
    assert "Blue" in max("previously")


def test_an_ending_is_told_and_then_replaces_its_story(game):
    gwen, max, _ = an_evening(game)
    gwen("scene end")
    assert max("previously").endswith("The Heist. The loot is yours.\n")
    assert "A Brawl, then The Showdown" in max("previously")
    gwen("scene new Picnic")
    assert max("previously").splitlines()[1:] == ["  Finished  The Heist. The loot is yours."]


def test_the_gm_can_rewrite_it_and_take_that_back(game):
    gwen, max, _ = an_evening(game)
    assert "owner or GM" in max("previously write I won.")
    gwen("previously write You were `magnificent`.", "choice Tea? yes or no", "choose 1")
    game.restart()
    gwen, max = game.log_in("Gwen"), game.log_in("Max")
    assert max("previously").splitlines()[1:] == [
        "  The GM says  You were `magnificent`.",
        "  Chose        Yes",
    ]
    gwen("Previously the door was shut.", "previously auto")
    assert "chandelier" in max("previously")
    assert "magnificent" not in max("previously")


def test_an_ignored_players_words_are_left_out(game):
    an_evening(game)
    ann = game.tks("Ann")
    told = ann("ignore Max", "table join Friday")
    assert ("A Brawl" in told, "chandelier" in told) == (True, False)


def test_a_jeered_stunt_is_no_highlight(game):
    gwen, max, daffy = party(game)
    gwen("start heist")
    max("fight ninja dully")
    game.dice(*HIT, 1, *MISS)
    gwen("sucks")
    daffy("cool")
    assert "dully" not in max("previously")


def test_login_says_which_table_moved_on(game):
    gwen, max, daffy = party(game)
    nosy = game.tks("Nosy")
    nosy("table watch Friday", "quit")
    daffy("table leave", "quit")
    gwen("start heist", "scene next")
    max("quit")
    game.restart(after=WEEK)
    assert "Friday  has moved on by 2 scenes without you" in game.log_in("Daffy").greeting
    assert ["moved on" in game.log_in(name).greeting for name in ("Max", "Nosy")] == [False] * 2
    game.log_in("Daffy")("table join Friday", "quit")
    assert "moved on" not in game.log_in("Daffy").greeting


def test_what_the_first_to_arrive_have_just_done_costs_nobody_their_recap(game):
    gwen, max, _ = party(game)
    gwen("start heist", "scene next", "choice Which door? red or blue")
    max("quit")
    game.wait(86_400)
    gwen("choose blue")
    max = game.log_in("Max")
    assert "Previously" in max.greeting and "Blue" in max.greeting
    game.wait(1000)
    max("quit")
    assert "Previously" not in game.log_in("Max").greeting
