import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wcwidth import width

from mud.gateway.connection import Terminal
from mud.render.lines import Line
from mud.render.style import style_for
from mud.render.terminal import lay_out

COLOUR = re.compile(r"\x1b\[[0-9;]*m")
words = st.text(["a", "é", "世", "😀", "-"], min_size=1, max_size=50) | st.just("e\u0301" * 30)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(words, min_size=1, max_size=12), st.integers(20, 60))
def test_wrapping_fits_the_window_loses_nothing_and_ignores_colour(parts, columns):
    line = Line((("Max", "name"), (" " + " ".join(parts), "good")), 4)
    plain = lay_out(line, style_for(Terminal(width=columns), {}))
    coloured = lay_out(line, style_for(Terminal(width=columns, colour=True), {}))
    rows = plain.split("\n")
    assert all(width(row) < columns for row in rows)
    assert all(row.startswith("    ") and row[4] not in " \u0301" for row in rows[1:])
    assert "".join(plain.split()) == "".join(line.text.split())
    assert COLOUR.sub("", coloured) == plain != coloured


def test_labels_in_any_script_line_up(game):
    game.tks("忍者 太郎")
    game.tks("Zoë")
    rows = game.tks("Max")("who").splitlines()[1:]
    assert len({width(row[: row.index("TKS")]) for row in rows}) == 1
    assert len(rows) == 3


def test_settings_work_before_login_and_are_remembered(game):
    player = game.connect()
    player("set width 30", "set colour on", "create ann open sesame", "quit")
    game.restart()
    again = game.log_in("ann")
    shown = again("help")
    assert "\x1b[" in shown
    assert max(map(len, COLOUR.sub("", shown).splitlines())) < 30
    again("set colour auto")
    assert "\x1b[" not in again("help")


def test_ascii_only(game):
    player = game.tks("Zoë")
    player("set ascii on")
    assert player("say “café” 世") == 'Zoe says, ""cafe" ?"\n'


def test_ascii_only_makes_one_mark_of_a_character_with_no_latin_in_it(game):
    player = game.tks("Max")
    player("set ascii on")
    assert player("say \ufdfa 한 ½ ﬁ…") == 'Max says, "? ? 1?2 fi..."\n'


def test_brief_drops_the_description_only_when_walking_in(game):
    player = game.tks("Max")
    player("set brief on")
    assert "A quiet street" not in player("east")
    assert "A quiet street" in player("look")


def test_timestamps(game):
    player = game.tks("Max")
    player("set timestamps on")
    assert re.fullmatch(r'\d\d:\d\d Max says, "hi"\n', player("say hi"))


@pytest.mark.parametrize(
    "line", ["set width 5", "set width wide", "set colour purple", "set volume 11"]
)
def test_a_bad_setting_is_refused_with_the_way_forward(game, line):
    player = game.connect()
    assert re.search(r"`set|from 20 to 250", player(line))
    assert not player.session.preferences


@pytest.mark.parametrize("by_mtts", [True, False])
def test_a_screen_reader_gets_sentences_and_no_art_tables_or_prompts(game, by_mtts):
    player = game.connect(terminal=Terminal(screen_reader=by_mtts))
    if not by_mtts:
        player("set screen reader on")
    game.dice(3, 3, 3)
    player("create max open sesame", "new tks male Max", "stance best")
    assert "North is The Alley." in player("map")
    assert "[@]" not in player("map")
    assert "Katananess: 9 of 9" in player("sheet")
    game.dice(1, 2, 6, 6, 4, 6, 6, 6, 6)
    fight = player("fight ninja")
    assert "Max succeeds: 3 against Katananess 9. The ninja fails: 12 against Ninjaness 8." in (
        " ".join(fight.split())
    )
    assert "Ninjaness 4, from 8; 4 damage." in fight
    assert not re.search(r"[|`]|->", fight)
    assert player.prompt == ""


def test_patience_lengthens_the_window_that_waits_for_you(game):
    max_, pip = game.tks("Max"), game.toon("Pip")
    pip("set patience 3")
    max_("fight door with a flourish")
    assert "30 s" in pip.read()
    game.wait(29)
    assert "against" not in max_.read()
    game.dice(6, 6, 6, 6)
    game.wait(1)
    assert "against Katananess" in max_.read()


def test_a_screen_reader_gets_seconds_in_full_and_one_pause_after_a_number(game):
    max_, dot = game.tks("Max"), game.tks("Dot")
    for player in (max_, dot):
        player("set screenreader on")
    assert "10 seconds to react" in max_("fight ninja from behind some doves")
    assert "(10 seconds; each hand" in dot.read()
    assert '"in 5 s"' in dot("say in 5 s")
    ann = game.tks("Ann")
    ann("set screenreader on", "table new Club", "journal add Doves.")
    assert "  1. Doves." in ann("journal")


def test_a_screen_reader_hears_who_takes_each_throw_of_a_contest(game):
    dot = game.toon("Dot")
    dot("set screenreader on")
    game.dice(3, 3, 3, 3, 3, 3, 1, 2, 3, 3, 1, 2, 1, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6)
    heard = re.findall(r"\. ([\w ]+) takes it\.", dot("fight ninja"))
    assert heard[:3] == ["Nobody", "The ninja", "The ninja"]
