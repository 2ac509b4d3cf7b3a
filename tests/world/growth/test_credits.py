import re

import pytest

from tests.tables import edited_studio, gauge, party, seat
from tests.throws import LOSE, WIN, npc, play, stats


def credits(player):
    return int(re.search(r"Credits +(-?\d+)", player("sheet"))[1])


def finish(gwen):
    gwen("start heist", "scene next")
    return gwen("scene end")


def test_the_books_rules_are_the_default(game):
    gwen, max_, _ = party(game)
    assert "credit" not in finish(gwen)
    assert "house advanced on" in max_("advance katana")
    assert "house advanced on" in gwen("award max 2 credits")
    assert "Credits" not in max_("sheet")
    assert "advance" not in max_("help")


def test_finishing_pays_the_party_and_undo_cannot_make_it_pay_twice(people):
    gwen, max_, daffy = people
    assert "Max earns 4 credits for The Heist, and has 24." in finish(gwen)
    gwen("undo")
    assert credits(max_) == 20
    gwen("scene end")
    assert (credits(max_), credits(daffy), credits(gwen)) == (24, 24, 0)


def test_leaving_with_the_pay_does_not_keep_it_from_an_undo(people):
    gwen, max_, _ = people
    finish(gwen)
    max_("table leave")
    gwen("undo")
    max_("table join Friday")
    gwen("scene end")
    assert credits(max_) == 24


@pytest.mark.parametrize("hero", [1, 2])
def test_a_cheer_from_everyone_pays_once_a_scene_whatever_is_retaken(game, people, hero):
    gwen, describer, other = people[0], people[hero], people[3 - hero]
    gwen("start heist")

    def cheered(vote="cool"):
        other.read()
        describer("sneak ninja, on tiptoe")
        assert ("earns a credit" in other.read()) == (hero == 2)
        other(vote)
        play(game, gwen, "cool", *(6, 6, 6, 6)[: 4 // hero])
        gwen("retake")

    cheered("pass")
    assert credits(describer) == 20
    cheered()
    assert credits(describer) == 21
    gwen("undo", "undo")
    assert credits(describer) == 20
    cheered()
    cheered()
    assert credits(describer) == 21


def test_prices_rise_and_stop_short_of_a_sure_thing(people):
    _, max_, daffy = people
    assert "for 2 credits" in max_("advance katana")
    assert "for 3 credits" in max_("advance Katananess")
    assert "no higher than 11" in max_("advance sword")
    assert (gauge(max_, "Katananess"), credits(max_)) == (11, 15)
    daffy("advance fight", "advance fight", "advance hp")
    assert "no higher than 10" in daffy("advance fight")
    assert "Fight 10" in daffy("sheet")
    assert (gauge(daffy, "Hit points"), credits(daffy)) == (11, 16)
    assert "takes it further" in daffy("train fight 5")


def test_a_button_tapped_twice_buys_once(people):
    _, max_, _ = people
    max_("advance Katananess for 2")
    assert "costs 3 credits now" in max_("advance Katananess for 2")
    assert credits(max_) == 18


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("advance wings", "is not on offer"),
        ("advance hackerness", "costs 4 credits, and you have 1"),
    ],
)
def test_what_cannot_be_bought_costs_nothing(people, line, why):
    gwen, max_, _ = people
    gwen("award max -19 credits")
    assert why in max_(line)
    assert credits(max_) == 1


@pytest.mark.parametrize(
    "line", ["award me 2 credits", "award max 990 credits", "award max 0 credits"]
)
def test_an_award_has_limits(people, line):
    gwen, max_, _ = people
    assert "earns" not in gwen(line)
    assert (credits(max_), credits(gwen)) == (20, 0)


def test_there_is_no_buying_in_a_fight(game, people):
    gwen, max_, _ = people
    gwen("spawn ninja 8")
    play(game, max_, "fight ninja", *LOSE, *LOSE)
    assert "in a fight" in max_("advance katana")


def test_growth_stays_at_its_table(game, people):
    _, max_, daffy = people
    own = (
        max_("table leave") and max_.character.sheet,
        daffy("table leave") and daffy.character.sheet,
    )
    max_("table join Friday", "advance katana", "advance oneness", "advance magic")
    daffy("table join Friday", "advance anvil", "advance hit points", "advance dodge")
    grown = max_.character.sheet, daffy.character.sheet
    max_("table new Other", "house advanced on")
    assert (stats(max_), credits(max_)) == ((9, 9, 9), 0)
    max_("table leave"), daffy("table leave")
    assert (max_.character.sheet, daffy.character.sheet) == own
    max_("table join Friday"), daffy("table join Friday")
    assert (max_.character.sheet, daffy.character.sheet) == grown


def test_a_table_closed_behind_someones_back_takes_its_growth_with_it(game, people):
    gwen, max_, _ = people
    max_("advance katana", "advance cyber", "quit")
    game.wait(120)
    gwen("table close Friday")
    back = game.log_in("Max")
    assert (stats(back), back.character.sheet.extras) == ((9, 9, 9), None)


def test_bought_oneness_is_not_renewed_by_coming_and_going(game, people):
    _, max_, _ = people
    max_("advance oneness")
    game.set_sheet(max_, oneness=0)
    max_("table leave", "table join Friday")
    assert max_.character.sheet.oneness == 0


def test_a_purchase_outlasts_a_retake_and_a_restart_but_not_an_undo(game, people):
    gwen, max_, _ = people
    gwen("start heist")
    max_("advance coat")
    gwen("retake")
    assert (stats(max_), credits(max_)) == ((9, 9, 10), 18)
    game.restart()
    gwen, max_, _ = map(game.log_in, ("Gwen", "Max", "Daffy"))
    max_("advance shades")
    assert stats(max_) == (9, 10, 10)
    gwen("undo")
    assert (stats(max_), credits(max_)) == ((9, 9, 10), 18)


def test_switching_off_keeps_what_was_bought_for_later(people):
    gwen, max_, _ = people
    max_("advance coat")
    gwen("house advanced off")
    assert stats(max_) == (9, 9, 9)
    gwen("house advanced on")
    assert stats(max_) == (9, 9, 10)


def test_a_lone_players_table_is_their_campaign(game):
    max_ = game.tks("Max", k=12)
    max_("start heist", "house advanced on", "stance best")
    game.change(npc(game, max_, "ninja").id, stat=npc(game, max_, "ninja").stat.hurt(7))
    play(game, max_, "fight ninja", *WIN, 6)
    game.change(npc(game, max_, "boss").id, stat=npc(game, max_, "boss").stat.hurt(13))
    assert "earns 4 credits" in play(game, max_, "fight boss", *WIN, 6)
    max_("advance hackerness", "table leave")
    assert "Hackerness" not in max_("sheet")
    max_("start heist")
    assert gauge(max_, "Hackerness") == 9


def test_only_the_gm_or_an_owner_without_one_sets_house_rules(game):
    owner, guest = game.tks("Olive"), game.tks("Pat")
    seat(owner, guest, gm=False)
    assert "its owner" in guest("house advanced on")
    owner("table gm pat")
    assert "is for this table's GM" in owner("house advanced on")


def test_enemies_toughen_with_what_the_party_has_spent(make_game, tmp_path):
    game = make_game(edited_studio(tmp_path, lambda d: d["npcs"]["ninja"].update(hostile=True)))
    gwen, max_, daffy = party(game)
    gwen("house advanced on", "award all 20 credits", "start heist")
    assert npc(game, max_, "ninja").stat.value == 8
    max_("advance magic", *["advance katana", "advance coat"] * 2)
    daffy("advance anvil", "advance hole")
    gwen("retake")
    assert npc(game, max_, "ninja").stat.value == 9


def test_a_toons_skills_are_listed_an_attribute_at_a_time(people):
    _, _, daffy = people
    assert "Dodge  " not in daffy("advance")
    assert re.search(r"Dodge +1 credit: from 7 to 8", daffy("advance zip"))
    assert credits(daffy) == 20


def test_what_was_bought_is_suggested_in_a_fight(game, people):
    gwen, max_, _ = people
    max_("advance magic")
    gwen("spawn ninja 8")
    assert "`hex ninja`" in max_("look ninja")
    assert "`fight ninja`, `hex ninja`, `odds`" in play(game, max_, "fight ninja", *LOSE, *LOSE)


def test_advance_is_suggested_only_as_something_first_comes_within_reach(game):
    gwen, max_, _ = party(game)
    gwen("house advanced on")
    for _ in range(12):
        gwen("award max 1 credit")
    assert max_.read().count("`advance` shows") == 1
    assert "has bought" in max_("advance katana")
    gwen("award max 20 credits")
    assert "`advance` shows" not in max_.read()


def test_pay_stops_at_the_limit(people):
    gwen, max_, _ = people
    gwen("award max 978 credits")
    assert "Max earns 1 credit for The Heist, and has 999." in finish(gwen)
    assert credits(max_) == 999


def test_somebody_who_leaves_is_told_where_their_purchases_are(people):
    _, max_, daffy = people
    max_("advance katana")
    assert "bought stays at the table" in max_("table leave")
    assert "bought" not in daffy("table leave")
