"""Clocks, choices, decks, topics and verbs, as data."""

import pytest

from tests.tables import at_the_lighthouse, carried, clock, party, scene_of
from tests.web.players import sent, take_data


def now(player, package):
    return sent(player, f"Katanas.{package}")[-1]


def offered(player, group, label):
    thing = next(each for each in now(player, "Here")[group] if each["label"] == label)
    return [each["command"] for each in thing["actions"]]


def test_the_way_on_is_offered_in_a_scene_and_in_a_fight(game):
    def steps():
        return [each["command"] for each in now(max_, "Here")["next"]]

    max_ = take_data(game.tks("Max"), story=True)
    max_("stance best", "soak never")
    assert steps() == []
    game.dice(6, 6, 6, 6, 6, 6, 6, 6)
    max_("fight ninja")
    assert steps() == ["fight ninja", "flee"]
    max_("flee", "table new Matinee")
    assert steps() == ["adventures", "table leave"]
    max_("start heist")
    assert steps() == ["talk ninja", "hint"]  # who is not hostile


@pytest.mark.parametrize("story", [False, True], ids=["gmcp", "browser"])
def test_a_secret_clock_is_sent_to_the_gm_alone(coast, story):
    gwen, max_ = (
        take_data(p, story=story) for p in at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    )
    told = len(max_.data)
    gwen("clock new Doom 6 secret", "clock doom +1", "clock sulk +1")
    assert max_.data[told:] == []
    assert [(each["name"], each["filled"]) for each in now(gwen, "Clocks")["clocks"]] == [
        ("The Tide", 0),
        ("The Keeper's Sulk", 1),
        ("Doom", 1),
    ]
    coast.wait(60)
    (tide,) = now(max_, "Clocks")["clocks"]
    assert (tide["filled"], tide["size"], tide["higher"], tide["lower"]) == (1, 4, "", "")
    assert not any(word in str(max_.data) for word in ("Sulk", "Doom"))

    gwen("table gm max")
    assert [len(now(each, "Clocks")["clocks"]) for each in (gwen, max_)] == [1, 3]


@pytest.mark.parametrize("name", ["Chase", "Round 2", "New Moon", "Remove Me", "Self Delete"])
def test_a_gms_buttons_move_and_remove_a_clock_whatever_it_is_called(coast, name):
    gwen, _ = at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    take_data(gwen)(f"clock new {name} 2")
    for key, filled in (("higher", 1), ("higher", 2), ("lower", 1)):
        gwen(now(gwen, "Clocks")["clocks"][-1][key])
        made = now(gwen, "Clocks")["clocks"][-1]
        assert (made["name"], made["filled"], bool(made["higher"])) == (name, filled, filled < 2)
    gwen(made["remove"])
    assert [each["remove"] for each in now(gwen, "Clocks")["clocks"]] == ["", ""]


def test_a_choice_shows_its_votes_and_its_time_and_comes_back_when_undone(coast):
    gwen, max_, ada = map(take_data, at_the_lighthouse(coast, "Gwen", "Max", "Ada", gm=True))
    gwen("choice Which `wire`? | Red | Blue")
    put = now(ada, "Choice")
    assert (put["text"], put["seconds"], put["waiting_for"]) == (
        "Which `wire`?",
        None,
        ["Max", "Ada"],
    )
    red, blue = (each["command"] for each in put["options"])
    max_(blue)
    voting = now(ada, "Choice")
    assert [each["votes"] for each in voting["options"]] == [[], ["Max"]]
    assert [now(each, "Choice")["options"][1]["mine"] for each in (max_, ada)] == [True, False]
    assert (voting["basis"], voting["waiting_for"]) == (put["basis"], ["Ada"])
    coast.wait(5)
    gwen("pause on")
    assert now(ada, "Choice")["seconds"] is None
    gwen("pause off")
    assert now(ada, "Choice")["seconds"] == voting["seconds"] - 5

    assert (now(gwen, "Choice")["overrules"], voting["overrules"]) == (True, False)
    assert "The GM rules: Red" in gwen(red)
    assert now(ada, "Choice") == {}
    gwen("undo")
    assert [each["votes"] for each in now(ada, "Choice")["options"]] == [[], []]
    gwen("choice cancel", "choice Which now? | Green | Grey")
    assert "has been made" in ada(red)


def test_an_option_is_sent_only_while_it_is_on_offer_and_not_for_a_watcher_to_press(coast):
    max_, ada = map(take_data, at_the_lighthouse(coast, "Max", "Ada"))
    ada("table watch")
    max_("say ahoy", "up")
    assert [each["command"] for each in now(ada, "Choice")["options"]] == ["", ""]
    long, _ = now(max_, "Choice")["options"]
    assert "Row" not in str(max_.data)
    max_(long["command"])
    assert scene_of(coast, max_) == "top"


def test_a_choice_in_the_story_is_tied_to_its_question(coast):
    (max_,) = at_the_lighthouse(coast, "Max")
    take_data(max_, story=True)("say ahoy", "up")
    (put,) = (each for each in sent(max_, "Katanas.Story") if each["kind"] == "choice-put")
    assert list(put["answers"].values()) == [o["command"] for o in now(max_, "Choice")["options"]]


def test_only_a_gm_is_sent_the_decks(coast):
    gwen, max_ = (
        take_data(p, story=True) for p in at_the_lighthouse(coast, "Gwen", "Max", gm=True)
    )
    assert sent(max_, "Katanas.Decks") == []
    coast.dice(1)
    gwen(now(gwen, "Decks")["decks"][-1]["command"])
    assert sent(max_, "Katanas.Story")[-1]["lines"][0][0][0] in ("Plop.", "Squawk.")


def test_topics_and_plain_verbs_are_offered_but_not_secrets(coast):
    (max_,) = at_the_lighthouse(coast, "Max")
    take_data(max_, story=True)
    topics = ["talk keeper", "ask keeper about hatch", "ask keeper about fish"]
    assert offered(max_, "contents", "the keeper") == topics
    assert offered(max_, "scenery", "barrel") == ["smell barrel", "kick barrel", "search barrel"]
    assert now(max_, "Here")["actions"] == [{"label": "listen", "command": "listen"}]
    max_(topics[1], "search barrel", "get oar", "get crowbar", "use oar on bell")
    assert (clock(coast, max_, "sulk"), carried(coast, max_)[0]) == (1, "brass key")
    assert offered(max_, "contents", "the keeper") == [*topics, "ask keeper about bell"]
    assert offered(max_, "carried", "oar") == ["eat oar"]
    assert offered(max_, "carried", "crowbar") == ["use crowbar"]


def test_the_sheet_says_how_much_is_in_a_pile(game):
    gwen, max_, _ = party(game)
    take_data(max_, story=True)
    gwen("award Max 50 gold")
    assert "gold (50)" in now(max_, "Sheet")["carrying"]
