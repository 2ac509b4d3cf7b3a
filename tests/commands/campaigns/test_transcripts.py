from datetime import UTC

import pytest

from mud.storage import schema
from mud.storage.campaigns import reels
from mud.transcripts.markdown import as_markdown
from mud.transcripts.screenplay import screenplay
from tests.campaigns import WEEK, follow, link_in
from tests.tables import HIT, MISS, party


@pytest.fixture(autouse=True)
def short_stretches(monkeypatch):
    monkeypatch.setattr(reels, "ROWS_AT_ONCE", 7)


def read(game, player, line="transcript"):
    return follow(game, link_in(player(line)))


def next_week(game, *names):
    game.restart(after=WEEK)
    return [game.log_in(name) for name in names]


def test_everyone_who_played_is_credited_whether_or_not_they_spoke(game):
    gwen, max, _ = party(game)
    game.tks("Nosy")("table watch Friday")
    game.tks("Early")("table join Friday", "table leave")
    gwen("start heist", "as ninja say Hiss.")
    assert "With Daffy, Max.\n\nDirected by Gwen.\n\nAlso heard: The ninja." in read(game, max)


def test_an_evening_ends_with_its_awards(game):
    gwen, max, daffy = party(game)
    gwen("start heist")
    max("fight ninja from a chandelier")
    game.dice(*MISS, *HIT, 2)
    gwen("cool")
    daffy("cool")
    assert read(game, daffy).endswith(
        "### The evening's awards\n\n"
        '- Best stunt: Max, for "from a chandelier" (2 fists).\n'
        "- Worst roll: Max, for 6+6 = 12 against Katananess 9.\n"
        "- Most anvils: Max, for taking 1 blow.\n"
    )


def test_a_throw_in_a_contest_can_be_the_worst_roll(game):
    gwen, _, daffy = party(game)
    gwen("start heist")
    game.dice(*HIT, *HIT, 1, 1, 2, 5, 6, 1, 2, 5, 6, 1)  # her contest, and then the ninja's
    daffy("fight ninja")
    assert "- Worst roll: Daffy, for 5+6 = 11 against Fight " in read(game, daffy)


def test_what_was_undone_is_left_out_and_wins_nothing(game):
    gwen, max, _ = party(game)
    gwen("start heist")
    game.dice(*MISS, *MISS)
    max("fight ninja", "say Oh no.")
    gwen("undo", "undo", "scene next", "undo")
    text = read(game, max)
    assert ["Oh no." in text, "The GM takes back Max's roll." in text] == [True, True]
    assert [each for each in ("6+6", "Showdown", "awards") if each in text] == []


def test_nothing_private_is_in_either_format(game):
    gwen, max, _ = party(game)
    gwen("start heist", "narrate to max: HUSH", "handout new HUSH: HUSH", "handout show 1 to max")
    gwen("previously write HUSH", "clock new HUSH 4 secret", "undo", "table lock", "table invite")
    max("ooc HUSH", "whisper daffy HUSH", "journal add HUSH", "say Hello.")
    game.dice(6, 6)
    gwen("call daffy dodge secret")
    token = link_in(max("transcript"))
    for text in (follow(game, token), follow(game, token, "")):
        assert "Hello." in text
        assert [w for w in ("HUSH", "Dodge", "bluffing", "key-", "note:") if w in text] == []


def test_an_evenings_link_shows_that_evening_and_no_other(game):
    gwen, max, _ = party(game)
    max("say First.")
    first = link_in(max("transcript"))
    whole = link_in(gwen("transcript all"))
    assert link_in(gwen("transcript")) == first
    next_week(game, "Gwen")[0]("table leave", "table join Friday", "quit")
    (max,) = next_week(game, "Max")
    max("say Second.")
    (daffy,) = next_week(game, "Daffy")
    daffy("say Third.")
    assert daffy("transcript list").count("1970") == 3
    texts = follow(game, first), read(game, daffy, "transcript evening 2"), follow(game, whole)
    found = [[word for word in ("First", "Second", "Third") if word in each] for each in texts]
    assert found == [["First"], ["Second"], ["First", "Second", "Third"]]
    assert "has had 3 evenings" in daffy("transcript evening 4")


def test_a_link_to_a_deleted_evening_does_not_slide_on_to_the_next(game):
    ann = game.tks("Ann")
    token = link_in(ann("table new Solo", "say First.", "transcript"))
    (ann,) = next_week(game, "Ann")
    ann("say Second.", "storage free Solo keep 1", "yes")
    assert follow(game, token) == "# Solo\n"


def test_streaming_gives_what_the_hosts_export_gives(game):
    gwen, max, _ = party(game)
    for number in range(4):
        gwen(f"scene new Part {number}: Rain.", "scene new Oops", "undo")
        max(*(f"say {n}" for n in range(9)))
        game.wait(86400 * (number % 2))
    lines = game.archive.transcript(max.character.scope)
    assert read(game, max, "transcript all") == as_markdown(screenplay("Friday", lines, UTC))


def test_links_are_for_players_wherever_they_are_and_the_owner_revokes_them(game):
    gwen, max, daffy = party(game)
    assert "Nothing has been played" in max("transcript")
    max("say Hm.", "table leave")
    token = link_in(max("transcript"))
    nosy = game.tks("Nosy")
    assert "do not play" in nosy("transcript Friday")
    assert "those who play" in nosy("table watch Friday", "transcript")
    gwen("table boot daffy")
    assert "do not play" in daffy("transcript Friday")
    assert "Only a table's owner" in max("transcript revoke")
    assert "Revoked 1 link" in gwen("transcript revoke")
    assert follow(game, token) is None
    assert link_in(max("transcript")) != token
    gwen("table close Friday")
    assert not game.archive.fetch(schema.links.select())


def test_recall_pages_back_to_the_beginning(game):
    _, max, _ = party(game)
    max(*(f"say line {n}." for n in range(12)))
    pages = [max("recall 5"), max("more"), max("more")]
    assert [page.count("line ") for page in pages] == [5, 5, 2]
    assert "note:" not in "".join(pages)
    assert "where it begins" in pages[-1]


def test_a_gms_damage_is_an_anvil_and_healing_is_not(game):
    gwen, max, _ = party(game)
    gwen(
        "damage daffy 1",
        "damage daffy 1",
        "damage max coat 3",
        "heal max coat 1",
        "heal max coat 1",
    )
    assert "Most anvils: Daffy, for taking 2 blows." in read(game, max)


@pytest.mark.parametrize("setting", ["timestamps off", "timestamps on"])
def test_a_link_is_not_broken_on_a_narrow_terminal(game, setting):
    _, max, _ = party(game)
    assert "Hm." in follow(
        game, link_in(max("say Hm.", "set width 30", f"set {setting}", "transcript"))
    )


def test_an_undone_stunt_is_nobodys_best(game):
    gwen, max, daffy = party(game)
    gwen("start heist")
    max("fight ninja from a chandelier")
    game.dice(*MISS, *MISS)
    gwen("cool")
    daffy("cool")
    assert "ninja" in gwen("undo")
    assert ("Best stunt" in read(game, max), "Best stunt" in max("previously")) == (True, True)
    assert "takes back Max's roll" in gwen("undo")
    assert "Best stunt" not in read(game, max) + max("previously") + max("filmography")


def test_a_stunt_says_whom_it_was_aimed_at(game):
    gwen, max, _ = party(game)
    gwen("start heist")
    max("fight ninja with a chip fork")
    assert "**Max** *(going for the ninja)*\n\n> with a chip fork\n" in read(game, max)
    assert '* Max: "with a chip fork"\n' in max("recall")


def test_a_choice_is_given_with_its_options(game):
    gwen, max, _ = party(game)
    gwen("start heist", "choice Pudding? | Cake | Pie")
    assert "Pudding? (Cake / Pie)" in read(game, max)
