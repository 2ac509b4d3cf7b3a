"""What GMCP clients and the browser are sent."""

import asyncio
import json
import re
from pathlib import Path

from tests.game import STUDIO
from tests.live import PATIENCE, Server
from tests.tables import party
from tests.web import declarations
from tests.web.players import sent, story, take_data


def commands(player):
    return [each["command"] for each in sent(player, "Katanas.Window")[-1].get("options", [])]


def test_a_plain_client_costs_no_data(game, monkeypatch):
    monkeypatch.setattr("mud.render.message.Message.packages", None)
    max_ = game.tks("Max")
    assert "The Street" in max_("say Hello.", "east")
    assert (max_.data, max_.session.outbox.panels) == ([], None)


def test_panels_are_sent_only_when_they_change(game):
    max_ = take_data(game.tks("Max", k=10))
    max_("look", "east", "west", "shout I AM THE ONE")
    yard, street, again = sent(max_, "Room.Info")
    assert (yard["exits"]["e"], street["exits"]["w"], again) == (street["num"], yard["num"], yard)
    before, after = sent(max_, "Char.Vitals")
    assert (before["hp"], before["maxhp"]) == (10, 10)
    assert (before["gauges"][-1]["value"], after["gauges"][-1]["value"]) == (3, 2)


def test_talk_is_rendered_once_and_honours_ignore(game):
    ann, bob, cy, dee = (take_data(game.tks(name)) for name in ("Ann", "Bob", "Cyd", "Dee"))
    dee("ignore ann")
    ann("say Hello.", "tell bob Psst.")
    said = {"channel": "say", "talker": "Ann", "text": 'Ann says, "Hello."'}
    assert sent(cy, "Comm.Channel.Text") == [said]
    assert sent(bob, "Comm.Channel.Text")[0] is sent(cy, "Comm.Channel.Text")[0]
    assert sent(bob, "Comm.Channel.Text")[1]["channel"] == "tell"
    assert sent(dee, "Comm.Channel.Text") == []


def test_a_window_counts_down_and_its_buttons_cannot_land_on_the_next(game):
    ann, bob = game.tks("Ann"), take_data(game.tks("Bob"))
    ann("try coat door I pick it with a moonbeam")
    window = sent(bob, "Katanas.Window")[-1]
    cool, *_, hold = old = commands(bob)
    assert old == [f"{word} #{window['id']}" for word in ("cool", "sucks", "pass", "hold")]
    game.wait(4)
    bob(hold)
    assert sent(bob, "Katanas.Window")[-1]["seconds"] == window["seconds"] * 4 - 4

    game.dice(1, 2, 6, 6)
    bob(cool)
    assert sent(bob, "Katanas.Window")[-1] == {}
    (roll,) = sent(bob, "Katanas.Roll")
    mine = roll["exchanges"][0]["throws"][0]
    assert (mine["name"], mine["dice"], mine["total"], roll["won"]) == ("Ann", (1, 2), 2, True)
    assert roll["votes"] == [{"name": "Bob", "hands": 1}]

    ann("fight ninja I cut the rain")
    assert "Too late" in bob(cool)
    assert commands(bob)[0] != cool


def test_a_defender_gets_buttons_that_answer_the_question(game):
    max_, bystander = take_data(game.tks("Max"), story=True), take_data(game.tks("Bob"))
    game.dice(6, 6, 6, 6)
    max_("fight ninja")
    assert sent(bystander, "Katanas.Window") == []
    id = sent(max_, "Katanas.Window")[-1]["id"]
    assert {f"block #{id} coat", f"shout #{id} I AM THE ONE"} <= set(commands(max_))
    asked = next(each for each in sent(max_, "Katanas.Story") if each["kind"] == "asked")
    assert asked["answers"]["block coat"] == f"block #{id} coat"
    game.dice(6, 6, 1, 1)
    assert max_(f"block #{id} coat") == ""  # the story comes as data alone
    assert "1+1 = 2 against Trenchcoatness" in story(max_)
    max_(f"shout #{id} I AM THE ONE")
    assert max_.character.sheet.oneness == 3


def test_a_puppet_cannot_be_told_from_an_npc_on_its_own(game):
    gwen, page = game.tks("Gwen", role="gm"), take_data(game.tks("Max"), story=True)
    gmcp = take_data(game.tks("Bob"))
    gwen("talk ninja", "as ninja say Hiss.")
    spoken = [each for each in sent(page, "Katanas.Story") if each["kind"] == "speech"]
    for own, puppeted in (spoken, sent(gmcp, "Comm.Channel.Text")):
        assert own == puppeted


def test_a_browser_in_screen_reader_mode_gets_sentences_for_dice(game):
    max_ = take_data(game.tks("Max"), story=True)
    game.dice(1, 2, 6, 6)
    max_("set screenreader on", "try coat door")
    assert "Max succeeds" in story(max_)
    assert not any("roll" in each for each in sent(max_, "Katanas.Story"))


def test_nothing_unsaved_is_sent(game):
    max_ = take_data(game.tks("Max"), story=True)
    max_.data.clear()
    game.scribe.holding = True
    max_("shout I AM THE ONE", "east", "look")
    assert {name for name, _ in max_.data} <= {"Katanas.Story"}
    game.do(game.scribe.fail)
    assert not re.search("Street|Oneness", str(max_.data))


def test_secrets_and_the_gm_panel_reach_only_the_gm(game):
    gwen, max_ = (take_data(game.tks(name), story=True) for name in ("Gwen", "Max"))
    gwen("table new Friday", "table gm")
    max_("table join friday")
    gwen("start heist", "hold")
    game.dice(1, 2, 6, 6)
    gwen("call max shades vs 7 secret", "pass")
    assert "bluffing" in str(sent(gwen, "Katanas.GM"))
    assert [each["roll"]["secret"] for each in sent(gwen, "Katanas.Story") if "roll" in each] == [
        True
    ]
    assert not re.search("bluffing|Katanas.GM|Katanas.Window|exchanges", str(max_.data))
    gwen("table gm none")
    assert sent(gwen, "Katanas.GM")[-1] == {}


def test_the_manual_names_every_package():
    root = Path(__file__).parents[2]
    sources = "".join(path.read_text() for path in (root / "mud").rglob("*.py"))
    packages = set(re.findall(r'"((?:Katanas|Char|Room|Comm)\.[A-Z][\w.]+)"', sources))
    manual = (root / "docs" / "clients.md").read_text()
    assert "Katanas.Roll" in packages
    assert [name for name in packages if f"`{name}`" not in manual] == []


def test_the_browsers_types_are_up_to_date():
    assert declarations.FILE.read_text() == declarations.declarations()


async def test_gmcp_arrives_over_real_telnet(tmp_path):
    async with Server(tmp_path, "--world", STUDIO) as server:
        client = await server.telnet()
        client.writer.write(b"\xff\xfd\xc9guest\r\n")  # DO GMCP
        async with asyncio.timeout(PATIENCE):
            await client.reader.readuntil(b"\xff\xfa\xc9Room.Info ")
            body = await client.reader.readuntil(b"\xff\xf0")
        assert json.loads(body[:-2])["name"] == "The Yard"


def test_the_gm_has_three_hands_and_ways_on_but_no_moves(game):
    gwen, max_, daffy = party(game)
    take_data(gwen, story=True)("start heist")
    take_data(daffy, story=True)
    assert sent(gwen, "Katanas.Here")[-1]["moves"] == []
    max_("fight ninja I cut the rain")
    three = f"cool #{sent(gwen, 'Katanas.Window')[-1]['id']} 3"
    assert three in commands(gwen)
    assert three not in commands(daffy)
    gwen(three)
    assert "three fists" in max_.read()
    assert [way["ready"] for way in sent(gwen, "Katanas.GM")[-1]["ways"]][:1] == [False]
    gwen("damage ninja 8")
    way = sent(gwen, "Katanas.GM")[-1]["ways"][0]
    assert (way["command"], way["ready"]) == ("scene showdown", True)


def test_a_question_leaves_what_to_type_to_its_buttons(game):
    gwen, max_, _ = party(game)
    take_data(max_)
    gwen("call max coat")
    assert sent(max_, "Katanas.Window")[-1]["text"] == "The GM calls for this roll: Trenchcoatness."


def test_a_vote_repeats_the_stunt_unless_its_author_is_ignored(game):
    ann, bob, cy = game.tks("Ann"), take_data(game.tks("Bob")), take_data(game.tks("Cyd"))
    cy("ignore ann")
    ann("fight ninja I cut the rain")
    stunts = [sent(each, "Katanas.Window")[-1]["stunt"] for each in (bob, cy)]
    assert stunts == ["I cut the rain", ""]


def test_a_vote_on_a_defence_repeats_the_defence(game):
    gwen, max_, daffy = party(game)
    take_data(daffy)
    max_("stance ask")
    gwen("spawn butler 6", "as butler fight max")
    max_("block coat I become a curtain")
    assert sent(daffy, "Katanas.Window")[-1]["stunt"] == "I become a curtain"


def test_one_button_blocks_now_and_from_now_on(game):
    max_ = game.tks("Max")
    max_.terminal.wants_data = True
    game.dice(6, 6, 6, 6)
    max_("fight ninja")
    box = [data for name, data in max_.data if name == "Katanas.Window"][-1]
    [command] = [each["command"] for each in box["options"] if "Always" in each["label"]]
    game.dice(6, 6, 6, 6)
    assert "A miss" in max_(command)
    game.dice(*[6] * 8)
    assert "Enter blocks" not in max_("fight ninja")


def test_an_obstacle_that_has_been_hit_gets_a_button_to_hit_it_again(game):
    max_ = game.tks("Max")
    max_.terminal.wants_data = max_.terminal.draws_text = True
    max_("table new Den", "table gm", "scene new Hall", "spawn door")
    game.dice(1, 2, 6, 6, 1)

    def offered():
        here = [data for name, data in max_.data if name == "Katanas.Here"][-1]
        return [each["command"] for each in here["next"]]

    max_("table gm off")
    assert offered() == ["hint"]
    max_("fight door")
    assert offered() == ["fight door", "hint"]


def test_each_row_of_the_odds_has_a_button_that_makes_that_roll(make_game):
    for make in ("tks", "toon"):
        game = make_game(seed=1)
        player = take_data(getattr(game, make)("Max"), story=True)
        player("odds door")
        buttons = sent(player, "Katanas.Story")[-1]["buttons"]
        assert len(buttons) > 1
        for each in buttons:
            fresh = getattr(make_game(seed=1), make)("Max")
            assert re.search(r"^\| Max: .* against ", fresh(each["command"]), re.M), each
