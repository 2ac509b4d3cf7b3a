import json
import re
from pathlib import Path

from world.content.entries import Entry
from world.content.json_schema import json_schema

DOCS = Path(__file__).parents[3] / "docs"
GUIDE = "".join((DOCS / page).read_text("utf-8") for page in ("builder.md", "scripting.md"))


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
