import re
from pathlib import Path

from mud import bundled
from mud.play.hub import Hub
from world.events import Tone

GUIDE = (Path(__file__).parents[2] / "docs" / "gm.md").read_text("utf-8")


def test_the_crib_is_the_one_in_the_game(game):
    crib = re.search(r"```text\n(.*?)```", GUIDE, re.DOTALL)[1]
    _title, *rows, _footer = game.tks("Gwen")("help gm").splitlines()
    assert crib.split() == " ".join(rows).split()
    assert len(rows) <= 22


def test_every_example_works_in_the_order_given(make_game, monkeypatch):
    game, refusals, send = make_game(bundled.load(None), seed=1), [], Hub.send

    def noting_refusals(hub, outboxes, event, *rest):
        if getattr(event, "tone", None) is Tone.REFUSAL:
            refusals.append(event.text)
        return send(hub, outboxes, event, *rest)

    monkeypatch.setattr(Hub, "send", noting_refusals)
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
