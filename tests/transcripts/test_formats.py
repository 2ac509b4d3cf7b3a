import subprocess
from datetime import UTC
from html.parser import HTMLParser

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from mud.storage.entries import TranscriptLine
from mud.transcripts.markdown import as_markdown
from mud.transcripts.page import as_page
from mud.transcripts.screenplay import Kind, screenplay
from tests.programs import needs
from tests.tables import HIT, MISS, party

KINDS = ("scene", "narration", "say", "shout", "pose", "description", "roll", "action")
FORMATS = {
    "page": as_page,
    "markdown": lambda play: (
        MarkdownIt().enable(["table", "strikethrough"]).render(as_markdown(play))
    ),
}


class Read(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, attributes))

    def handle_data(self, data):
        self.text += data


def everywhere(text):
    return screenplay(text, [TranscriptLine("t", 0, kind, text, text) for kind in KINDS], UTC)


@pytest.mark.parametrize("layout", FORMATS)
@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.text("ab1 \\*_[]()<>#|~&;$!-+=.:/\"'", min_size=1)
    .map(lambda t: " ".join(t.split()))
    .filter(bool)
)
@example("<script>alert(1)</script>")
@example("![x](y) [a](b) <b> &amp; ${title} **b**")
@example("1. one")
@example("---")
@example("@a b@c d@@")
def test_whatever_is_typed_stays_text(layout, text):
    plain, typed = (Read(FORMATS[layout](everywhere(each))) for each in ("XXX", text))
    assert typed.tags == plain.tags
    assert typed.text == plain.text.replace("XXX", text)


@needs("cmark-gfm")
@pytest.mark.parametrize(
    "text", ["bob@example.com", "mailto:a_b@example.com", "www.example.com", "http://example.com"]
)
def test_github_makes_no_link_of_an_address(text):
    def on_github(words):
        command, typed = ["cmark-gfm", "-e", "autolink"], as_markdown(everywhere(words))
        return Read(subprocess.check_output(command, input=typed, text=True))

    plain, typed = on_github("XXX"), on_github(text)
    assert (typed.tags, typed.text) == (plain.tags, plain.text.replace("XXX", text))


def test_the_page_fetches_nothing():
    page = as_page(everywhere("x"))
    links = [v for _, pairs in Read(page).tags for name, v in pairs if name in ("href", "src")]
    assert links == ["#scene-1"]
    assert "url(" not in page


def test_a_speaker_is_cued_once_and_a_new_evening_is_dated():
    lines = [TranscriptLine("t", at, "say", "Max", "Hm.") for at in (0, 60, 7 * 86400)]
    play = screenplay("Friday", lines, UTC)
    assert [(beat.kind, beat.lines) for beat in play.beats] == [
        (Kind.SCENE, ["Cold open"]),
        (Kind.SPEECH, ["Hm.", "Hm."]),
        (Kind.DATE, ["8 January 1970"]),
        (Kind.SPEECH, ["Hm."]),
    ]
    assert (play.billing.dates, play.billing.cast) == ("1 January 1970 to 8 January 1970", ["Max"])


def test_the_record_has_the_play_and_its_rolls_but_nothing_private(game):
    gwen, max, _ = party(game)
    gwen("start heist", "narrate Thunder.", "narrate to max: PRIVATE", "as ninja say Hiss.", "gm")
    max("pose yawns.", "ooc PRIVATE", "whisper daffy PRIVATE", "tell gwen PRIVATE", "chat PRIVATE")
    game.dice(*HIT, 3, *MISS, 3, 3)
    max("fight ninja")
    gwen("call daffy dodge secret", "table lock", "table invite")
    gwen.drop()
    text = as_markdown(screenplay("Friday", game.archive.transcript(max.character.scope)))
    for kept in ("## 1. The Heist: A Brawl", "Thunder.", "> Hiss.", "Max yawns.", "1+2 = 3"):
        assert kept in text
    assert [
        each for each in ("PRIVATE", "Dodge", "bluffing", "key-", "link lost") if each in text
    ] == []


def test_false_starts_and_sitting_down_are_cut_and_a_mime_is_credited():
    rows = [("action", "", "Max joins."), ("scene", "Oops", ""), ("scene", "The Lift", "")]
    lines = [TranscriptLine("t", 0, *row) for row in (*rows, ("pose", "Max", " waves."))]
    play = screenplay("Friday", lines, UTC)
    assert (play.billing.contents, play.billing.cast) == (["The Lift"], ["Max"])
    assert [beat.lines for beat in play.beats] == [["The Lift"], ["Max waves."]]


def test_votes_that_are_run_together_stay_separate_sentences(game):
    gwen, max, daffy = party(game)
    gwen("choice Pudding? cake or pie")
    max("choose cake"), daffy("choose cake")
    lines = game.archive.transcript(max.character.scope)
    text = as_markdown(screenplay("Friday", lines, UTC))
    assert "Max votes for: Cake. Daffy votes for: Cake. The party chooses: Cake." in text
