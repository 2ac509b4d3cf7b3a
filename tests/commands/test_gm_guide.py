import re
from pathlib import Path

from mud import bundled
from mud.render.message import Message
from world.events import Tone

GUIDE = (Path(__file__).parents[2] / "docs" / "gm.md").read_text("utf-8")


def test_the_crib_is_the_one_in_the_game(game):
    crib = re.search(r"```text\n(.*?)```", GUIDE, re.DOTALL)[1]
    _title, *rows, _footer = game.tks("Gwen")("help gm").splitlines()
    assert crib.split() == " ".join(rows).split()
    assert len(rows) <= 22


def test_every_example_works_in_the_order_given(make_game, monkeypatch):
    game, refusals, make = make_game(bundled.load(None), seed=1), [], Message.__init__

    def noting_refusals(message, event, *rest):
        if getattr(event, "tone", None) is Tone.REFUSAL:
            refusals.append(event.text)
        make(message, event, *rest)

    monkeypatch.setattr(Message, "__init__", noting_refusals)
    gwen, players = game.tks("Gwen", role="admin"), [game.tks("Max"), game.toon("Dot")]
    first, *rest = re.findall(r"^> (.+)", GUIDE, re.MULTILINE)
    gwen(first)
    for player in players:
        player("table join Friday")
    for line in rest:
        gwen(line)
        assert refusals == [], line
    gwen("unlink chute")
    assert refusals, "a refusal would have been noticed"
