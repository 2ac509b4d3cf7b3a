"""The code in contributing.md. Its effect is in tests/world/kernel/test_features.py."""

from dataclasses import replace
from typing import TypedDict

from mud.commands import catalogue
from mud.commands.players import talking
from mud.gateway.packages import SHAPES
from mud.parser.definition import BY_WORD
from mud.render import panels
from mud.render.panels import panel
from tests.manual.pages import example, quoted
from tests.throws import LOSE, play
from tests.web.players import sent, take_data


def test_a_new_command_passes_its_test(make_game, monkeypatch):
    section = replace(talking.section, commands=[])
    names = {**vars(talking), "section": section}
    exec(quoted("contributing.md", "from world.turns import combatants"), names)
    try:
        exec(example("contributing.md", "def brood("), names)
        monkeypatch.setattr(catalogue, "COMMANDS", [*catalogue.COMMANDS, *section.commands])
        exec(example("contributing.md", "def test_brooding"), names)
        names["test_brooding"](game := make_game())
        play(game, ann := game.tks("Ann"), "fight ninja", *LOSE)
        assert "`flee` first" in ann("brood")
    finally:
        BY_WORD.pop("brood", None)


def test_a_new_panel_is_sent_to_the_browser(game, monkeypatch):
    names = {**vars(panel), "TypedDict": TypedDict}
    exec(example("contributing.md", "class Weather"), names)
    # It has listed its own shape, which must not outlast this test.
    monkeypatch.setitem(SHAPES, "Katanas.Weather", SHAPES.pop("Katanas.Weather"))
    weather = replace(names["PANEL"], draw=lambda view, character: {"sky": "Rain", "options": []})
    monkeypatch.setitem(panels.FOR_BROWSER, weather.name, weather)
    (drawn,) = sent(take_data(game.tks("Max"), story=True), "Katanas.Weather")
    assert drawn["sky"] == "Rain"
