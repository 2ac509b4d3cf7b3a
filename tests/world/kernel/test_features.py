"""What the kernel promises to whoever adds to the game."""

from typing import Annotated

import pytest
from pydantic import Field

from tests.manual.pages import example
from tests.tables import edited_studio
from world.content import reader, vocabulary
from world.content.problems import BrokenWorld
from world.content.vocabulary import Key
from world.features import FEATURES
from world.kernel import features
from world.kernel.action import Act
from world.kernel.store import Records, Store


@pytest.fixture
def confetti(monkeypatch):
    """The contributor's guide's own example."""
    names = {**vars(features), "Annotated": Annotated, "Field": Field, "Key": Key}
    exec(example("contributing.md", "CONFETTI ="), names)
    added = features.Features(names["FEATURE"])
    monkeypatch.setattr(FEATURES, "effects", [*added.effects, *FEATURES.effects])
    added.add_to_the_schema()
    reader._fields.cache_clear()
    yield
    del vocabulary.EFFECT_KEYS["confetti"]
    reader._fields.cache_clear()


def with_confetti(folder, handfuls):
    trigger = {"when": "enter", "confetti": handfuls}
    return edited_studio(folder, lambda data: data["rooms"]["street"].update(triggers=[trigger]))


@pytest.mark.usefixtures("confetti")
def test_an_effect_is_added_in_one_place(make_game, tmp_path):
    assert "3 handfuls of confetti" in make_game(with_confetti(tmp_path, 3)).tks("Max")("east")
    with pytest.raises(BrokenWorld, match="confetti"):
        with_confetti(tmp_path, 10)


def test_without_it_the_key_is_unknown(tmp_path):
    with pytest.raises(BrokenWorld, match="confetti"):
        with_confetti(tmp_path, 3)


def test_a_view_offers_no_way_to_change_anything(game):
    """So the type checker refuses a write through one."""
    view = game.view()
    for_acting = {"dice", "chance", "tell", "show", "stir", "happenings"}
    for_writing = {"put", "delete", "admit", "evict", "revert"}
    assert for_acting <= set(dir(Act)) - set(dir(view))
    assert for_writing <= set(dir(Store)) - set(dir(Records))
