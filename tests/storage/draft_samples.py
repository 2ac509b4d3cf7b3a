"""A draft that two people wrote and published, and a table that is playing it."""

from dataclasses import replace

from mud.accounts.works import CoAuthor, Draft, Edition, Regular, Revert, Standing
from mud.storage import works
from rules.npc import Stat
from tests.storage import samples
from world.authoring.feature import Screening
from world.growth.records import Career
from world.improvising.records import GmNote, InTheWings
from world.kernel.records import Character, Npc, Place
from world.kernel.store import Change
from world.places.records import Invention, Origin, Pinned, Sketch, SketchedRoom
from world.things.records import Item

SINCE = "0007"

DRAFT = Draft(
    id="d1",
    owner="a7",
    key="pie",
    name="Pie",
    revision=4,
    edited=12.5,
    edited_by="Bo",
    credit="Based on Tart.",
    public_key="pie-2",
    versions=2,
    taken_down=True,
    reverts=(Revert("dig north", 3, 9, samples.AWKWARD),),
    source=f"# {samples.AWKWARD}\nadventures: {{}}\n",
)
SHARE = CoAuthor(id="d1/a8", draft="d1", account="a8")
EDITION = Edition(
    id="d1/listed",
    draft="d1",
    owner="a7",
    standing="listed",
    key="pie-2",
    version=2,
    at=11.0,
    name="Pie",
    blurb=samples.AWKWARD,
    authors="Al and Bo",
    credit="Based on Tart.",
    games=("toon",),
    scenes=3,
    minutes=12,
    words="pie-2 pie al and bo",
    source="adventures: {}\n",
    world="{}",
)
SCREENING = Screening(id="f7", draft="d1", table="t7")
PINNED = Pinned(id="t7", source="{}", origin=Origin("d1", 2, "pie-2"))
PLAYER = Character(
    id="c7",
    account="a7",
    name="Seven",
    name_key="seven",
    game="tks",
    sheet=samples.TKS,
    own_sheet=replace(samples.TKS, oneness=1),
    place=Place("t7", "bakery"),
)
REGULAR = Regular(id="a7/bat", account="a7", name="bat", source='{"name":"bat","value":3}')
GOLD = Item(id="i7", definition="", name="gold", holder="c7", bound_to="t7", amount=50)
BAT = Npc(
    id="n7",
    definition="",
    name="bat",
    number=1,
    stat=Stat("Batness", 2, 3),
    place=Place("t7", "improvised"),
    blocked_by="Katananess",
)
OF_TABLE = [
    Career(id="t7/c7", scope="t7", put_by={"Oneness": 4}),
    GmNote(id="g7", scope="t7", account="a7", text=samples.AWKWARD, scene="Cave"),
    InTheWings(id="n7", scope="t7", npc=BAT, hidden=True, lair="t7/000000002", at_entry=BAT),
    Invention(id="t7/gold", scope="t7", name="gold", source='{"name":"gold"}'),
    PINNED,
    Sketch(
        id="t7/000000002",
        scope="t7",
        scene_number=3,
        name="Cave",
        rooms={"improvised": SketchedRoom("Cave", "Damp.", {"in": "improvised"})},
        billed=(BAT,),
        left=(BAT,),
        ending="Fin.",
    ),
]
RECORDS = [DRAFT, SHARE, EDITION, SCREENING, REGULAR, PLAYER, GOLD, *OF_TABLE]


def fill(archive):
    archive.save(Change(type(each), each.id, None, each) for each in RECORDS)


def assert_whole(archive):
    assert works.draft(archive, "d1") == DRAFT
    assert works.shares(archive, "d1") == [SHARE]
    assert works.edition(archive, "d1", Standing.LISTED) == EDITION
    assert works.screenings_of(archive, "d1") == [SCREENING]
    assert sorted(archive.load_table("t7"), key=repr) == sorted(OF_TABLE, key=repr)
    assert archive.load_account("a7") == [REGULAR, PLAYER, GOLD]
