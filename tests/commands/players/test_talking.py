import pytest

from tests.web.players import open_page, sent


@pytest.fixture
def three(game):
    players = game.tks("Max Ample"), game.toon("Pip"), game.tks("Nyx Overdraft")
    for each in players:
        each.read()
    return players


def test_the_room_hears_a_say_and_the_next_room_does_not(three):
    max_, pip, nyx = three
    nyx("east")
    pip.read()
    max_("say {0} %s <b>hi</b> `quit`")
    assert pip.read() == 'Max Ample says, "{0} %s <b>hi</b> `quit`"\n'
    assert nyx.read() == ""


@pytest.mark.parametrize(
    "line", ["whisper nyx psst", "whisper nyx=psst", "whisper to Nyx Overdraft, psst"]
)
def test_only_one_person_hears_a_whisper(three, line):
    max_, pip, nyx = three
    assert max_(line) == nyx.read() == 'Max Ample whispers to Nyx Overdraft, "psst"\n'
    assert pip.read() == ""


@pytest.mark.parametrize(
    "line",
    ["tell nyx 1+1=2", "page nyx=1+1=2", "tell Nyx Overdraft 1+1=2", "page nyx overdraft = 1+1=2"],
)
def test_a_tell_reaches_anywhere_and_can_be_replied_to(three, line):
    max_, pip, nyx = three
    nyx("east")
    pip.read()
    max_(line)
    assert nyx.read() == "(tell) Max Ample to Nyx Overdraft: 1+1=2\n"
    nyx("reply yes")
    assert max_.read() == "(tell) Nyx Overdraft to Max Ample: yes\n"
    assert pip.read() == ""


def test_a_tell_to_nobody_says_so(three):
    assert 'Nobody called "zed"' in three[0]("tell zed hello")
    assert "Nobody has sent you" in three[0]("reply hello")


def test_chat_is_server_wide_and_can_be_recalled(game, three):
    max_, _, nyx = three
    nyx("table new Elsewhere")
    max_("chat anyone about?")
    assert nyx.read() == "(chat) Max Ample: anyone about?\n"
    assert "anyone about?" in game.tks("Late")("recall")


def test_ooc_is_marked(three):
    assert three[0]("ooc brb") == "(ooc) Max Ample: brb\n"


def test_an_npc_gives_its_answers_in_turn(three):
    assert [
        '"Hiss."' in three[0]("talk ninja"),
        '"Hiss again."' in three[0]("talk to the ninja"),
    ] == [True, True]


def test_who_and_where_show_everyone(three):
    max_, _, nyx = three
    nyx("east")
    assert "Playing now: 3" in max_("who")
    assert [row.split()[-1] for row in max_("where").splitlines()[1:]] == ["Yard", "Yard", "Street"]


def test_looking_at_people_things_scenery_and_exits(three):
    max_, pip, _ = three
    pip("describe me A duck of action.")
    assert "A duck of action." in max_("look at pip")
    assert "It says YARD." in max_("look sign")
    assert "1d6" in max_("look pie")
    assert "The Alley" in max_("look n")
    assert "`try coat door`" in max_("look door")
    assert "nothing special" in max_("look unicorn")


def test_the_maps_key_goes_under_it_where_there_may_be_no_room_beside(three):
    max_ = three[0]
    assert "@ " in max_("map").splitlines()[0]
    narrow = max_("set width 36", "map").splitlines()
    under = narrow[narrow.index("  [b]---[@]---[c]") :]
    assert "  b The Vault" in under


def test_a_browser_has_the_maps_key_under_it(game):
    page = open_page(game)
    game.dice(3, 3, 3)
    page("guest tks", "map")
    rows = [row[0][0] for row in sent(page, "Katanas.Story")[-1]["lines"]]
    assert rows.index("  b The Vault") > rows.index("  [b]---[@]---[c]")


def test_the_map_draws_rooms_where_their_exits_point(three):
    picture = [row[:18].rstrip() for row in three[0]("map").splitlines()]
    assert picture[:3] == ["        [a]", "         |", "  [b]---[@]---[c]"]
