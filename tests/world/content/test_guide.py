import json
import re
from pathlib import Path

import pytest

from mud import bundled
from mud.reviewing import review, search_adventures
from world.content.entries import Entry
from world.content.json_schema import json_schema
from world.content.problems import BrokenWorld
from world.proving.findings import MOST_STATES

DOCS = Path(__file__).parents[3] / "docs"
GUIDE = "".join((DOCS / page).read_text("utf-8") for page in ("builder.md", "scripting.md"))
EXAMPLES = {name: text for text, name in re.findall(r"```yaml\n(# heist/(\S+).*?)```", GUIDE, re.S)}


def test_every_example_loads_beside_the_bundled_world(write):
    assert list(bundled.load(write(EXAMPLES)).adventures["heist"].scenes) == ["way_in", "the_lift"]


def test_the_problems_shown_are_the_ones_reported(write):
    folder = write({"adventure.yaml": EXAMPLES["adventure.yaml"]})
    with pytest.raises(BrokenWorld) as caught:
        bundled.load(folder)
    shown = re.findall(r"^heist/adventure.yaml:.*", GUIDE, re.M)
    assert shown
    assert set(shown) <= set(str(caught.value).replace(str(folder), "heist").splitlines())


def test_the_search_reports_the_trap_that_is_shown(write):
    folder = write(EXAMPLES)
    found = search_adventures(review(folder), MOST_STATES)
    shown = re.findall(r"^Warning: (heist/.*)", GUIDE, re.M)
    assert [str(each).replace(str(folder), "heist") for each in found.warnings] == shown != []


def kinds_of(entry):
    return [entry, *(kind for each in entry.__subclasses__() for kind in kinds_of(each))]


def test_the_guide_names_every_key():
    keys = {key for kind in kinds_of(Entry) for key in kind.model_fields}
    others = ("advanced", "rules", "parts")
    pages = GUIDE + "".join((DOCS / f"{page}.md").read_text("utf-8") for page in others)
    assert {key for key in keys if not re.search(rf"`{key}[`:]|\b{key}:", pages)} == set()


def test_the_published_schema_is_current():
    published = (DOCS / "world.schema.json").read_text("utf-8")
    assert json.loads(published) == json.loads(json_schema()), (
        "Run: mud world schema > docs/world.schema.json"
    )


def test_the_schema_allows_the_shorthands():
    kinds = json.loads(json_schema())["$defs"]
    for kind in ("Placement", "Exit", "Prop"):
        assert "string" in kinds[kind]["anyOf"][0]["type"]
    one, several = kinds["RoomEntry"]["properties"]["npcs"]["anyOf"]
    assert one == several["items"] == {"$ref": "#/$defs/Placement"}
