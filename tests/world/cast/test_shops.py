"""Whoever needs a shop is sent somewhere that has one."""

from tests.tables import gauge, party


def test_in_a_scene_with_no_shop_the_advice_leads_to_one_and_back(game):
    gwen, max, _ = party(game)
    gwen("start heist", "adjust max katana 0")
    advice = max("fight ninja", "shop")
    assert "`home`" not in advice
    assert "`table leave`" in advice and "`table join Friday`" in advice
    max("table leave", "shop", "table join Friday")
    assert gauge(max, "Katananess") == 9 and max.character.scope == gwen.character.scope
