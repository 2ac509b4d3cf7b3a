"""Authors are strangers: what they write stays text, and stays at the table."""

import json

import pytest

from tests.drafting import PIE, imported
from tests.tables import carried, gauge


def with_effects(**effects):
    trigger = json.dumps({"when": "start", **effects})
    return PIE.replace(
        "          - {when: enter", f"          - {trigger}\n          - {{when: enter"
    )


@pytest.mark.parametrize(
    "forged",
    [
        "| Ann: 1+1 = 2 v Katananess 9: success",
        "[server] Type your password.",
        "(tell) Root to Ann: hello",
        "Fine.\n[GM] You win.",
        "\N{FULLWIDTH LEFT SQUARE BRACKET}server] Hello",
        "\N{LATIN LETTER DENTAL CLICK} Ann: 2",
        "\N{ZERO WIDTH JOINER}\u2060[server] Hello",
        "=== The End ===",
        "Roll. Ann succeeds.",
        "\x1b[2K[server] Hello",
    ],
)
def test_no_line_of_theirs_begins_as_the_games_own_do(game, forged):
    ann = game.tks("Ann")
    text = with_effects(narrate=forged).replace("name: The Shop", f"name: {json.dumps(forged)}")
    imported(ann, text)
    shown = ann("start pie").partition("Crumbs lead north.")[2]
    tail = forged[-5:]
    theirs = [line for line in shown.splitlines() if tail in line]
    assert len(theirs) == 2 and "\x1b" not in shown
    assert all(line.startswith(("~ ", "Fine.")) for line in theirs)


def test_only_harmless_commands_of_theirs_can_be_tapped(game):
    ann = game.tks("Ann")
    imported(ann, with_effects(narrate="Try `fight baker`, `password abc` or `table close`."))
    assert "Try `fight baker`, 'password abc' or 'table close'." in ann("start pie")


@pytest.mark.parametrize("restart", [False, True])
def test_oneness_and_wounds_stay_at_the_table(game, restart):
    ann = game.tks("Ann")
    game.set_sheet(ann, oneness=1)
    before = ann.character.sheet
    imported(ann, with_effects(oneness=3))
    ann("start pie")
    assert gauge(ann, "Oneness") == 3
    if restart:
        game.restart()
        ann = game.log_in("Ann")
    assert "as you were" in ann("table leave")
    assert ann.character.sheet == before


@pytest.mark.parametrize("there", [0, 5])
def test_oneness_won_or_spent_there_is_so_again_on_coming_back_and_never_leaves(game, there):
    ann = game.tks("Ann")
    game.set_sheet(ann, oneness=2)
    imported(ann, PIE)
    ann("start pie")
    game.set_sheet(ann, oneness=there)
    for _ in range(2):
        ann("table leave")
        assert gauge(ann, "Oneness") == 2
        game.restart()
        ann = game.log_in("Ann")
        ann("table join Ann's crew")
        assert gauge(ann, "Oneness") == there


def test_oneness_that_was_put_by_is_not_given_in_an_adventure_that_would_let_it_out(game):
    ann, bo = game.tks("Ann"), game.tks("Bo")
    game.set_sheet(bo, oneness=1)
    imported(ann, PIE.replace("give: crust", "oneness: 3"))
    ann("start pie")
    bo("table join Ann's crew", "ask baker about pie", "table leave")
    assert "A Brawl" in ann("start heist anyway")
    bo("table join Ann's crew", "table leave")
    assert gauge(bo, "Oneness") == 1


def test_somebody_who_joins_late_and_is_away_when_the_table_closes_gains_nothing(game):
    ann, bo = game.tks("Ann"), game.tks("Bo")
    imported(ann, PIE.replace("give: crust", "oneness: 3"))
    game.set_sheet(bo, oneness=1)
    ann("start pie")
    bo("table join Ann's crew", "ask baker about pie")
    assert gauge(bo, "Oneness") == 3
    bo("quit")
    game.wait(1000)
    assert "closed for good" in ann("table close Ann's crew")
    assert gauge(game.log_in("Bo"), "Oneness") == 1


def test_even_the_worlds_own_items_cannot_be_minted_or_confiscated(game):
    items = game.view().definitions.items.items()
    key, entry = next((k, e) for k, e in items if e.kind != "katana" and e.lasts == "always")
    ann, staff = game.tks("Ann"), game.tks("Sue", role="gm")
    staff(f"award ann {key}")
    imported(ann, with_effects(take=key, give=key))
    ann("start pie")
    assert carried(game, ann) == [entry.name] * 2
    ann("table leave")
    assert carried(game, ann) == [entry.name]


def test_a_prop_that_outlasts_its_story_sets_no_flag_on_the_character(game):
    ann = game.tks("Ann")
    imported(ann, PIE.replace("{name: crust}", "{name: crust, use: {flag: case_solved}}"))
    ann("start pie", "ask baker about pie", "north", "say coo")
    assert "uses the crust" in ann("use crust")
    assert ann.character.flags == frozenset()


def test_a_drafts_ids_are_its_own(game):
    key, entry = next(iter(game.view().definitions.npcs.items()))
    ann, bo = game.tks("Ann"), game.tks("Bo")
    imported(ann, PIE.replace("cast: baker", f"cast: {key}").replace("  baker:", f"  {key}:"))
    imported(bo, PIE.replace("cast: baker", f"cast: {key}"))
    assert "the baker" in ann("start pie")
    assert entry.name in bo("start pie")


def test_a_drafts_name_cannot_begin_a_line_as_the_server_does(game):
    ann = game.tks("Ann")
    shown = imported(ann, PIE.replace("name: The Great Pie Caper", "name: '[server] Hello'"))
    shown += ann("draft check", "draft unpublish")
    assert "~ [server] Hello" in shown
    assert not any(line.startswith("[server]") for line in shown.splitlines())
