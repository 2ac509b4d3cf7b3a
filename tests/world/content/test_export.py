import pytest
import yaml

from tests.game import bundled_world
from world.content.export import SET_ASIDE, export
from world.content.load import load_world
from world.content.overlay import overlaid
from world.content.problems import BrokenWorld
from world.content.schema import Exit, RoomEntry
from world.places.records import Built

HALL = RoomEntry(
    name="Hall", description="Long.", shop=True, exits={"north": Exit(to="a"), "up": Exit(to="b")}
)


def room(key, **fields):
    return Built(id=f"rooms/{key}", section="rooms", key=key, fields=fields)


def test_built_fields_replace_the_files_but_exits_merge():
    result = overlaid(HALL, room("hall", description="A {box}.", exits={"N": None, "e": "C"}))
    assert (result.name, result.description, result.shop) == ("Hall", "A {box}.", True)
    assert result.exits == {"up": Exit(to="b"), "east": Exit(to="c")}


def test_a_record_can_be_a_whole_entry():
    built = Built(id="npcs/a", section="npcs", key="a", fields={"name": "ant", "value": 2})
    assert overlaid(None, built).stat_name == "Antness"


def test_a_change_to_an_entry_that_is_gone_is_refused():
    with pytest.raises(BrokenWorld, match="rooms/hall: 'hall' has no `name`"):
        overlaid(None, room("hall", description="Short."))


def test_the_bundled_world_loads_back_the_same(write):
    world = bundled_world()
    assert load_world(write(export(world, []).files)) == world


@pytest.mark.parametrize("text", ["null", "~", "", " a: b #c", "{actor}\n\n  *x", "007", "é😀"])
def test_built_text_loads_back_the_same(load, write, text):
    builts = [room("stage", exits={"up": "no"}), room("no", name="No", description=text)]
    world = load_world(write(export(load(""), builts).files))
    assert world.rooms["no"].description == text
    assert world.rooms["stage"].exits == {"up": Exit(to="no")}


def test_what_would_not_load_is_set_aside_and_not_lost(load, write):
    builts = [
        room("island", name="Island", description="Far."),
        room("stage", exits={"up": "deleted", "down": "lobby"}),
        room("deleted", description="Was here."),
    ]
    result = export(load(""), builts)
    assert load_world(write(result.files)) == result.world
    assert list(result.world.rooms["stage"].exits) == ["down"]
    assert yaml.safe_load(result.files[SET_ASIDE])["rooms"] == {
        "island": {"name": "Island", "description": "Far."},
        "stage": {"exits": {"up": "deleted"}},
        "deleted": {"description": "Was here."},
    }
