"""What people bring from other text games: pronouns, chains, aliases, verbs and dice."""

from typing import get_args

import pytest

from tests.game import bundled_world
from tests.tables import carried, party
from tests.throws import BOTH_FAIL, play
from world.content.verb_families import FAMILY_OF, Family

WORLD = bundled_world()


@pytest.fixture
def max_(game):
    return game.tks("Max")


class TestPronouns:
    def test_it_is_the_last_thing_named(self, game, max_):
        max_("look pie", "get it")
        assert carried(game, max_) == ["pie"]

    def test_them_is_the_last_list(self, game, max_):
        max_("get katana", "get pie and pistol", "drop them")
        assert carried(game, max_) == ["spare katana"]

    def test_each_finds_what_it_agrees_with(self, game, max_):
        ann = game.tks("Ann", "female")
        max_("look ann", "get pie", "give it to her")
        assert carried(game, ann) == ["pie"]

    def test_a_foe_can_be_them(self, game, max_):
        max_("east", "look sniper")
        assert "Laserness" in play(game, max_, "fight them", *BOTH_FAIL)

    def test_one_in_a_description_is_left_alone(self, game, max_):
        max_("look pie")
        assert "and mean it" in play(game, max_, "fight ninja and mean it", *BOTH_FAIL)

    def test_with_nothing_named_nothing_is_guessed(self, game, max_):
        max_("get it")
        assert carried(game, max_) == []


class TestChains:
    @pytest.mark.parametrize(
        "line",
        ["e. w. n", "e then w, then n", "e.w.n", "get pie; north", "e. fire escape. d. w. n"],
    )
    def test_each_part_is_run(self, max_, line):
        max_(line)
        assert max_.character.place.room == "alley"

    @pytest.mark.parametrize("line", ["e and w and n", "e. say hi there. w. n", "get pie and go n"])
    def test_and_or_speech_may_be_in_one(self, max_, line):
        max_(line)
        assert max_.character.place.room == "alley"

    def test_and_joins_an_order_as_well_as_a_thing(self, game, max_):
        max_("get pie and pistol and drop pie")
        assert carried(game, max_) == ["pistol"]

    def test_a_direction_is_never_the_start_of_a_command(self, max_):
        assert "`n` goes north" in max_("n tks male Zed")
        assert max_.character.name == "Max"

    def test_it_stops_at_the_first_refusal(self, max_):
        assert '"w" was not tried' in max_("e. s. w")
        assert max_.character.place.room == "street"

    @pytest.mark.parametrize(
        "line",
        ["say wait. north", "pose waits then east", "look. quit", "e then xyzzy", "e. " * 12],
    )
    def test_anything_less_plain_is_no_chain(self, max_, line):
        max_(line)
        assert max_.character.place.room == "yard"
        assert not max_.closed

    def test_a_description_is_no_chain(self, game, max_):
        line = "fight ninja I duck, then look smug"
        assert '"I duck, then look smug"' in play(game, max_, line, *BOTH_FAIL)


class TestAliases:
    def test_one_takes_more_words_and_outlasts_a_restart(self, game, max_):
        max_("alias gg get pie and")
        game.restart()
        max_ = game.log_in("Max")
        max_("gg pistol")
        assert carried(game, max_) == ["pie", "pistol"]
        assert "get pie and" in max_("alias")
        assert "no command" in max_("unalias gg", "gg")

    def test_one_can_be_a_chain(self, max_):
        max_("alias roof e. fire escape", "roof")
        assert max_.character.place.room == "roof"

    def test_they_never_expand_each_other(self, max_):
        assert "cannot use another" in max_("alias zork zork")
        assert 'no command "yarp"' in max_("alias zork yarp", "alias yarp look", "zork")

    @pytest.mark.parametrize(
        "line",
        ["alias look quit", "alias n quit", "alias pw password a b", "alias x1 " + "a" * 201],
    )
    def test_what_cannot_be_one(self, max_, line):
        max_(line)
        assert "no such alias" in max_("alias")

    def test_there_is_a_limit(self, max_):
        assert "the limit" not in max_(*(f"alias a{n} look" for n in range(40)))
        assert "the limit" in max_("alias extra look")


class TestVerbs:
    @pytest.fixture(params=["tks", "toon"])
    def guest(self, make_game, request):
        guest = make_game(WORLD, seed=3).connect()
        guest(f"guest {request.param}", "get pie")
        return guest

    def test_the_bundled_world_answers_every_family_in_every_case(self):
        for family in get_args(Family):
            replies = WORLD.replies[family]
            assert all((replies.alone, replies.person, replies.thing)), family

    def test_no_verb_gets_a_blank_or_somebody_elses_command(self, guest):
        for verb in FAMILY_OF:
            reply = guest(f"{verb} trolley")
            assert reply, verb
            for blank in ("no command", "is for", "belongs to", "could be", "no character", "bug"):
                assert blank not in reply, (verb, reply)

    @pytest.mark.parametrize(
        ("line", "family", "target"),
        [
            ("cut trolley", "cut", "the trolley"),
            ("close kiosk", "close", "the kiosk"),
            ("put pie in barrel", "put", "the custard pie"),
            ("play crossword", "play", "the crossword"),
            ("I pull the trolley", "pull", "the trolley"),
        ],
    )
    def test_the_answer_is_the_worlds(self, guest, line, family, target):
        written = [each.format(target=target) for each in WORLD.replies[family].thing]
        assert guest(line).strip() in written

    @pytest.mark.parametrize("line", ["sit in door", "press", "steal", "disarm", "open brenda"])
    def test_no_dice_are_thrown_on_a_wild_guess(self, guest, line):
        guest(line)
        assert not guest.character.has_rolled

    @pytest.mark.parametrize("verb", ["release", "remove", "dig", "place"])
    def test_a_verb_is_not_taken_for_a_gms_or_a_builders_command(self, guest, verb):
        assert "You see no kraken" in guest(f"{verb} kraken")
        reply = guest(f"{verb} brenda")
        assert "Brenda" in reply
        assert "is for" not in reply

    @pytest.mark.parametrize(
        ("line", "shown"),
        [("get up", "stands up."), ("apologize", "apologizes."), ("nap", "naps."),
         ("watch trolley", "pulls to the left"), ("go to brenda", "`talk Brenda`")],
    )  # fmt: skip
    def test_everyday_lines_are_understood(self, guest, line, shown):
        assert shown in guest(line)

    def test_a_world_with_no_answers_gets_plain_ones(self, max_):
        assert max_("smell sign") == "You have a go at the sign, and nothing comes of it.\n"
        assert "You see no trumpet" in max_("polish trumpet")

    def test_somebody_can_be_spoken_to_by_name(self, guest):
        assert "Brenda says" in guest("brenda, hello")


class TestDice:
    @pytest.mark.parametrize(
        ("line", "faces", "shown"),
        [
            ("roll", (3, 4), "2d6: 3+4 = 7"),
            ("roll d6", (3,), "1d6: 3"),
            ("roll 2d6+1", (3, 4), "2d6+1: 3+4 +1 = 8"),
            ("/r 2D6 - 2 for luck", (3, 4), '2d6-2: 3+4 -2 = 5\n* Max: "for luck"'),
            ("3d6kl2", (3, 6, 1), "3d6kl2: 3+1 (6 dropped) = 4"),
            ("!roll 3d6dl1 # high", (3, 6, 1), '3d6kh2: 3+6 (1 dropped) = 9\n* Max: "high"'),
            ("roll 1d6+1d6+2", (1, 2), "2d6+2: 1+2 +2 = 5"),
            ("d66", (3, 4), "d66: 3 and 4 = 34"),
        ],
    )
    def test_dice_are_taken_as_dice_bots_take_them(self, game, max_, line, faces, shown):
        assert play(game, max_, line, *faces) == f"| Max throws {shown}\n"

    @pytest.mark.parametrize(
        "dice", ["d20", "4d6kh3", "2d6+2d6", "2d6kh3", "2d6*2", "2d6 x 2", "2d6+1d4", "0d6", "2d66"]
    )
    def test_other_dice_are_refused_unthrown(self, max_, dice):
        assert "`roll 2d6" in max_(f"roll {dice}")

    @pytest.mark.parametrize("line", ["roll secret 2d6", "roll 2d6 in secret", "/gmroll 2d6"])
    def test_a_gm_alone_can_roll_in_secret(self, game, line):
        gwen, max, _ = party(game)
        assert "In secret:\n| Gwen throws 2d6: 3+4" in play(game, gwen, line, 3, 4)
        assert "throws" not in max.read() + max("recall")
        assert "this table's GM" in max(line)
