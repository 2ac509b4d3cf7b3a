"""Lines that are not commands, typed at the bundled world as a stranger would type them."""

import pytest

from mud.commands.catalogue import BY_WORD
from mud.parser import verbs
from tests.game import bundled_world
from tests.tables import party
from world.story import scenes

WORLD = bundled_world()


@pytest.fixture
def arrive(make_game):
    """A guest, in the start room or in a scene."""

    def make(game_key, scene=""):
        game = make_game(WORLD, seed=3)
        player = game.connect()
        player(f"guest {game_key}")
        if scene:
            adventure, name = scene.split("/")
            player(f"start {adventure}")
            place = player.character.place
            game.do(game.lobby.services.hub.run, lambda a: scenes.begin(a, a.table(place), name))
            player.read()
        return player

    return make


@pytest.mark.parametrize(
    "line",
    [
        "I attack the ninja",
        "i want to fight",
        "can I hit the ninja?",
        "try to kill ninja",
        "stab ninja",
        "cut ninja",
        "kill ninjas",
        "kill all",
        "use sword on ninja",
        "use pie on ninja",
    ],
)
def test_ways_to_attack(arrive, line):
    assert "against Ninjaness 5:" in arrive("tks")(line)


@pytest.mark.parametrize(
    ("game_key", "scene", "line", "trait"),
    [
        ("tks", "rain/informant", "lift manhole", "Trenchcoatness"),
        ("tks", "rain/informant", "jump over the barrier", "Trenchcoatness"),
        ("tks", "rain/informant", "try to open the manhole", "Trenchcoatness"),
        ("tks", "rain/informant", "pay barrier", "Sunglassness"),
        ("tks", "rain/drains", "try climb pipe", "Trenchcoatness"),
        ("tks", "rain/lobby", "press button", "Trenchcoatness"),
        ("tks", "rain/stopcock", "sit in the deckchair", "Sunglassness"),
        ("tks", "gravity/theft", "search", "Trenchcoatness"),
        ("tks", "", "taunt ninja", "Sunglassness"),
        ("toon", "rain/informant", "push manhole", "Pick Up Heavy Thing"),
        ("toon", "gravity/theft", "investigate plinth", "Hide/Spot Hidden"),
        ("toon", "gravity/theft", "threaten apple", "Fast-Talk"),
        ("toon", "gravity/holdup", "run at the sheep", "Run"),
        ("toon", "gravity/holdup", "run after the sheep", "Run"),
        ("toon", "gravity/boss", "drop anvil on emperor", "Throw"),
        ("toon", "", "toss pie at ninja", "Throw"),
        ("toon", "", "jump", "Jump"),
        ("toon", "budget/corridor", "read tape", "Read"),
        ("tks", "budget/legal", "sneak north", "Trenchcoatness"),
        ("tks", "budget/merger", "intimidate", "Sunglassness"),
    ],
)
def test_a_verb_tests_the_closest_trait(arrive, game_key, scene, line, trait):
    assert f"against {trait} " in arrive(game_key, scene)(line)


@pytest.mark.parametrize("line", ["eat", "jump", "smell door", "lick door", "get door"])
def test_a_verb_that_fits_nothing_rolls_nothing(arrive, line):
    player = arrive("tks")
    assert "`" in player(line)
    assert not player.character.has_rolled


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("hello", 'says, "hello"'),
        ("hi brenda", "Brenda says"),
        ("ask brenda about adventures", "a proper part"),
        ("tell brenda hi", "`talk Brenda`"),
        ("talk", "`talk Brenda`"),
        ("talk door", "`try coat door`"),
        ("cry", " cries."),
        ("wave at Brenda", " waves at Brenda."),
        ("brenda", "stunt coordinator"),
        ("who is brenda", "stunt coordinator"),
        ("what is the door?", "Doorness 4"),
        ("look under the trolley", "pulls to the left"),
        ("look idea", "always has an idea"),
        ("look at my coat", "Trenchcoatness"),
        ("talk to the kiosk", "only scenery"),
        ("fight 2.ninja", "Nobody here answers"),
        ("ask soundman about his heart", 'answers to "soundman".'),
        ("get kiosk", "glued to the set"),
        ("clean door", "`try coat door`"),
        ("what do I do?", "`fight ninja`"),
        ("i am lost", "`fight ninja`"),
        ("how do i flee", "Leave a fight"),
        ("help combat", "fight TARGET"),
        ("where am i", "@ The Stunt Yard"),
        ("where is my master?", '"my master" is not one who is connected'),
        ("north.", "The Canteen"),
        ("run north", "The Canteen"),
        ("buy pie", "takes a custard pie"),
        ("heal", "`breather`"),
        ("throw pie at ninja", "`use custard pie on stunt ninja`"),
        ("i like turtles", "start with `say`"),
        ("do the crossword", "`pose`"),
        ("take a breather", "a breather would restore"),
        ("Go shopping", "perfect shape"),
        ("fight the little old stunt ninja", "against Ninjaness 5"),
        ("roll coat door", "against Doorness 4"),
        ("try oneness", "`help oneness`"),
    ],
)
def test_a_natural_line_gets_a_useful_reply(arrive, line, reply):
    assert reply in " ".join(arrive("tks")(line).split())


@pytest.mark.parametrize("line", ["climb down", "enter manhole", "go through the manhole"])
def test_an_exit_goes_by_what_bars_it_and_the_refusal_has_ideas(arrive, line):
    assert "bars the way. Ideas: `try coat" in arrive("tks", "rain/informant")(line)


@pytest.mark.parametrize(
    ("game_key", "scene", "line", "idea"),
    [
        ("tks", "rain/boss", "mention the hurricane", "`try shades Weatherman"),
        ("tks", "rain/boss", "pull sheet", "`try coat Weatherman"),
        ("toon", "gravity/palace", "turn the map", "`try read bear`"),
        ("toon", "gravity/palace", "help bear", "`try read bear`"),
        ("toon", "gravity/palace", "give directions to bear", "`try read bear`"),
        ("toon", "gravity/fork", "board train", "`east`"),
        ("toon", "", "play gravity", "`start gravity`"),
        ("toon", "budget/boss", "throw vase", "`throw priceless vase at bean counter`"),
        ("tks", "budget/merger", "stop the bailiffs", "`fight bailiff 1`"),
    ],
)
def test_the_right_idea_in_the_wrong_words_is_given_its_command(
    arrive, game_key, scene, line, idea
):
    assert idea in " ".join(arrive(game_key, scene)(line).split())


def test_a_number_alone_picks_among_twins(arrive):
    assert "| burly bailiff 2:" in arrive("tks", "budget/merger")("kill 2")


def test_the_end_of_a_common_noun_names_it(arrive):
    assert "takes a prop raygun" in arrive("toon")("east", "get gun")


def test_back_retraces_a_step(arrive):
    assert "The Stunt Yard" in arrive("toon")("north", "back").split("Exits:")[1]


@pytest.mark.parametrize(
    "line", ["i quit", "please quit", "i retire", "try to quit", "leave the room"]
)
def test_a_guess_is_never_destructive(arrive, line):
    player = arrive("tks", "rain/informant")
    place = player.character.place
    player(line)
    assert not player.closed
    assert player.character.place == place


@pytest.mark.parametrize("line", ["try " * 1500, "i try to " * 800, "please try to " * 500])
def test_a_line_that_is_all_preamble_is_refused(arrive, line):
    assert "bug" not in arrive("tks")(f"{line}x")


@pytest.mark.parametrize(
    ("word", "trait"),
    [("coat", "Trenchcoatness"), ("duck", "Trenchcoatness"), ("yes", "Katananess")],
)
def test_one_word_answers_an_attack(game, word, trait):
    max = game.tks("Max")
    game.dice(6, 6, 6, 6)
    max("fight ninja")
    game.dice(6, 6, 1, 1)
    assert f"= 2 against {trait}" in max(word)


@pytest.mark.parametrize(("word", "trait"), [("y", "Trenchcoatness"), ("n", "Katananess")])
def test_yes_and_no_answer_an_offer_to_soak(game, word, trait):
    max = game.tks("Max")
    game.dice(6, 6, 6, 6)
    max("fight ninja")
    game.dice(1, 1, 6, 6)
    assert "`soak`" in max("block katana")
    game.dice(2)
    assert f"{trait} 9 -> 7" in max(word)


def test_every_synonym_stands_for_a_command():
    assert set(verbs.SYNONYMS.values()) <= set(BY_WORD)


@pytest.mark.parametrize("game_key", ["tks", "toon"])
def test_any_everyday_word_gets_an_answer(arrive, game_key):
    player = arrive(game_key)
    for word in {*verbs.SYNONYMS, *verbs.DEEDS, *verbs.GESTURES, *verbs.REMARKS}:
        for line in (word, f"{word} brenda"):
            assert player(line), line


def test_a_skill_that_ends_in_its_target_is_aimed_at_it_and_the_way_is_said_to_be_clear(game):
    daffy = game.toon("Daffy")
    game.dice(1, 2, 5)
    said = daffy("break down door")
    assert "Doorness 5 -> 0" in said
    assert "The way `west` is clear." in said


@pytest.mark.parametrize(
    ("line", "idea"),
    [("give max katana", "`award WHO"), ("roll max coat", "`call WHO"), ("test max", "`call Max")],
)
def test_a_gm_who_uses_a_players_words_is_shown_their_own(game, line, idea):
    gwen, max, _ = party(game)
    assert idea in " ".join(gwen(line).split())
    assert idea not in " ".join(max(line).split())


@pytest.mark.parametrize(
    ("line", "name"), [("man Ray", "Ray"), ("woman Ray", "Ray"), ("Man Ray male", "Man Ray")]
)
def test_man_and_woman_are_a_sex_unless_they_are_a_name(game, line, name):
    player = game.account("ray")
    game.dice(1, 1, 1)
    player(f"new tks {line}")
    assert player.character.name == name


def test_where_takes_a_question(game):
    game.toon("Dot")("north")
    assert "The Alley" in game.tks("Max")("where is Dot?")
