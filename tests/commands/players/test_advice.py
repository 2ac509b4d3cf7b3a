"""What a player is pointed to."""

from tests.tables import party
from tests.throws import BOTH_FAIL, play


def test_a_katana_that_can_hardly_hit_is_not_the_move_offered(game):
    max = game.tks("Max")
    max("stance best", "soak never")
    game.set_sheet(max, katananess=1)
    assert "Your move: `wow ninja`," in play(game, max, "fight ninja", *BOTH_FAIL, *BOTH_FAIL)


def test_a_toon_is_not_told_to_block_with_a_katana(game):
    assert "Katananess" not in game.toon("Dot")("look ninja")


def test_help_leads_to_what_there_is_to_do_alone(game):
    max = game.tks("Max")
    assert "`help solo`" in " ".join(max("help").split())
    assert "oracle" in max("help solo")


def test_a_recap_with_nothing_to_tell_says_what_is_being_played(game):
    gwen, max, _ = party(game)
    gwen("start heist")
    assert "in A Brawl. `recall`" in max("recap")
