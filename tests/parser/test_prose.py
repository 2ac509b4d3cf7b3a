"""A sentence that happens to begin with a command does not run it."""

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from mud.commands.catalogue import BY_WORD, COMMANDS
from tests.game import Game
from tests.tables import party

# These take any words and show them, so a sentence loses nothing and does what it says.
SPEAKING = {"say", "pose", "semipose", "shout", "ooc", "chat", "narrate", "report"}
# No sentence begins with these by chance, and what follows them is meant as prose.
SPEAKING |= {"previously write", "journal add", "handout new", "mail table", "table advertise"}
SPEAKING |= {"note"}  # which keeps the words, and shows them to nobody else
ENDINGS = [
    "is at ten tonight.",
    "to the door is a bell.",
    "stalling, he thinks.",
    "the ninja from the picture, says the director.",
    "Max from the pub, if you dare!",
    "a hole in the garden.",
    "heist films are all alike.",
    "showdown music is playing.",
    "all hope, you who enter here.",
    "of the crime: a bar.",
]


def world(game):
    store = game.view().store
    return {kind: dict(records) for kind, records in store._records.items() if records}


@pytest.fixture(scope="module")
def evening():
    """An admin in the chair with a scene running, and another out in the public world."""
    game = Game(seed=1)
    gwen, max, daffy = party(game)
    game.change(gwen.session.account, role="admin")
    gwen("start heist", "puppet ninja", "release")
    stef = game.tks("Stef", role="admin")
    yield game, {"gm": gwen, "staff": stef}, (max, daffy)
    game.close()
    game.archive.close()


def assert_nothing_comes_of(evening, who, line):
    game, typists, others = evening
    game.wait(2)
    typist = typists[who]
    typist("look")
    before = world(game)
    for each in others:
        each.read()
    reply = typist(line)
    assert world(game) == before, (line, reply)
    assert [each.read() for each in others] == ["", ""], line
    assert not typist.closed
    assert typist.prompt.endswith("> "), line
    assert not game.lobby.services.hosting.stopping.is_set()
    assert "bug" not in reply
    return reply


def quiet_words(who):
    """All but those for talk and, out of the GM's chair, those that take a description."""
    talk = SPEAKING | {"tell", "whisper", "talk", "password", "point"}
    rolls = {c.name for c in COMMANDS if "[DESCRIPTION]" in c.usage[0]} | {"pick", "run"}
    left_out = talk if who == "gm" else talk | rolls
    return [word for word, c in BY_WORD.items() if left_out.isdisjoint((word, c.name))]


@pytest.mark.parametrize("who", ["gm", "staff"])
@pytest.mark.parametrize("ending", ENDINGS)
def test_no_command_in_the_catalogue_acts_on_a_sentence(evening, who, ending):
    for word in quiet_words(who):
        assert_nothing_comes_of(evening, who, f"{word.capitalize()} {ending}")


WORDLESS = [
    word for word, c in BY_WORD.items() if not c.takes_words and word not in ("point", "run")
]
prose = st.lists(
    st.sampled_from(["is", "to", "bell,", "Max", "ninja", "he", "of", "7pm", "coming"]),
    min_size=2,
    max_size=6,
)


@seed(12)
@settings(max_examples=200, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(word=st.sampled_from(WORDLESS), words=prose)
def test_a_command_that_takes_no_words_refuses_any(evening, word, words):
    assert assert_nothing_comes_of(evening, "gm", " ".join([word, *words]))


def test_only_commands_that_change_nothing_are_marked_so(evening):
    for command in (each for each in COMMANDS if each.shows):
        assert_nothing_comes_of(evening, "gm", command.name)


@pytest.mark.parametrize(
    "line",
    [
        "puppet ninja behind the bar",
        "remove ninja masks",
        "summon max to the bar",
        "goto bar later",
        "start heist tomorrow",
        "scene next week",
        "scene showdown music",
        "table boot max gently out",
        "table gm max for a bit",
        "mod max on fire +2",
        "damage ninja on the head 2",
        "resetpassword max if he asks",
        "ignore max he is drunk",
        "ban max and daffy",
    ],
)
def test_words_left_over_after_a_name_are_refused(evening, line):
    assert assert_nothing_comes_of(evening, "gm", line)


@pytest.mark.parametrize(
    "line",
    ["Scene end of the road.", "Scene end of the road", "Scene new to them all, the bar is dark.",
     "Chat with the guard", "chat with max", "Report to the bridge", "report to the bridge",
     "Alias Smith and Jones", "Chat is forbidden here.", "Spawn of Satan 6"],
)  # fmt: skip
def test_prose_that_runs_on_from_a_command_does_nothing(evening, line):
    assert "nothing was done" in assert_nothing_comes_of(evening, "gm", line)


def test_the_refusal_says_how_to_speak(game):
    gwen, max, _ = party(game)
    assert "`narrate`" in gwen("Next to the door is a bell.")
    assert "`say`" in max("Quit stalling, he thinks.")


@pytest.mark.parametrize("line", ["flee now", "run away!", "flee from the ninja", "Run for it"])
def test_harmless_slack_is_kept(game, line):
    max = game.tks("Max")
    game.dice(6, 6, 6, 6)
    max("fight ninja")
    assert "flees the fight" in max(line)


def test_a_phones_capital_and_full_stop_do_not_stop_a_whole_command(game):
    gwen, _, _ = party(game)
    assert "appear" in gwen("Spawn 2 ninja 8")
    assert "are written out" in gwen("Remove the ninjas.")
    assert "[GM] It rains." in gwen("Narrate It rains.")


def test_the_rest_of_a_pasted_aside_is_not_run_whatever_it_starts_with(game):
    gwen, max, daffy = party(game)
    reply = gwen("narrate to max: You are the spy.", "Say nothing to Daffy", "Shout if he asks.")
    assert reply.count("`paste`") == 2
    assert daffy.read() == ""
    game.wait(2)
    gwen("Say hello to everyone")
    assert "hello to everyone" in max.read()


class TestPaste:
    def test_several_lines_are_one_narration_and_none_is_run(self, game):
        gwen, max, _ = party(game)
        gwen("start heist", "paste", "The door creaks.", "", "next")
        assert "creaks" not in max.read()
        gwen("quit", ".")
        assert max.read() == "[GM] The door creaks.\n[GM] next\n[GM] quit\n"
        assert "[GM] quit" in max("recall 1")
        assert "creaks" in max("recall 1")

    def test_it_can_be_for_some(self, game):
        gwen, max, daffy = party(game)
        gwen("paste to max", "One.", "Two.", ".")
        assert max.read() == "[GM, to Max] One.\n[GM, to Max] Two.\n"
        assert "One" not in daffy.read() + daffy("recall")

    @pytest.mark.parametrize(
        ("lines", "why"),
        [
            (["One.", "cancel"], "Nothing was sent"),
            (["It is dark.", "To Max: you can see.", "."], "addressed"),
            (["next"] * 70 + ["."], "60 lines"),
        ],
    )
    def test_what_is_not_sent_is_not_run_either(self, game, lines, why):
        gwen, max, _ = party(game)
        gwen("start heist")
        max.read()
        assert why in gwen("paste", *lines)
        assert max.read() == ""

    def test_the_lines_after_a_refused_one_are_dropped(self, game):
        gwen, max, _ = party(game)
        gwen("start heist")
        max.read()
        assert "`paste to WHO`" in gwen("paste to Mxa", "say you are the spy", "next", ".")
        assert max.read() == ""
        gwen("say back")
        assert "back" in max.read()
