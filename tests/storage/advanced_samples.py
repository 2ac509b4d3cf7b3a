"""A table with the advanced rules in use."""

from dataclasses import replace

from mud.accounts.records import Account
from rules.boss import Phase, Routine
from rules.growth import Alias, Growth, Setting
from rules.mob import Mook
from rules.npc import Attack, Stat
from rules.roll import Modifier
from rules.tks.sheet import Extras
from tests.storage import samples
from world.games.terms import Intent
from world.growth.records import Career
from world.kernel.records import Npc, Place, Table
from world.places.house import TableRules
from world.story.point import MissedPoint
from world.turns.records import DiceTray, Fight, Fighter
from world.turns.window import Window

SINCE = "0006"
LAIR = Place("t9", "lair")

TABLE = Table(id="t9", name="Epic", name_key="eplc", key="key-9", owner="a3")
HORDE = Npc(
    id="n9",
    definition="",
    name="goon mob",
    number=1,
    stat=Stat("Heads", 7, 12),
    place=LAIR,
    blocked_by="Katananess",
    mook=Mook("Goonness", 5),
    phases=(Phase(12, samples.AWKWARD, Attack.SOCIAL, "Sunglassness", "Boo", "Hm.", "the back"),),
)
SWEEP = Window(id=4, intent=Intent("n9", target="c9", sweep=True, study=True))
GROWTH = Growth(
    credits=2,
    spent=6,
    bought=("Hackerness", "Oneness"),
    house={"high_power": 4, "rarely_tiebreak": "Katananess"},
    used=1,
    setting=Setting((Alias("Katananess", "Cutlassness", "cutlass", "sinks."),), "ARR!"),
)
EXTRAS = Extras(
    growth=GROWTH,
    raised={"Oneness": 5},
    benched=1,
    fourth="Hackerness",
    fourth_value=3,
    starting_fourth=9,
)
SHEETS = [
    replace(samples.TKS, won_the_tie="Trenchcoatness", extras=EXTRAS),
    replace(samples.TOON, growth=GROWTH, doubled=True),
]
OF_ACCOUNT = [
    Account(id="a9", name="Vet", name_key="vet", password_hash="x", created=9.0),
    replace(
        samples.BROODER,
        id="c8",
        account="a9",
        name_key="v1",
        place=LAIR,
        sheet=SHEETS[0],
        description="",
    ),
    replace(samples.AXOLOTL, id="c9", account="a9", name_key="v2", place=LAIR, sheet=SHEETS[1]),
]
OF_TABLE = [
    Career(
        id="t9/c8",
        scope="t9",
        earned=8,
        spent=6,
        bought=GROWTH.bought,
        paid_for="t9/1",
        cheered_in=3,
        dealt={"high_power": 4},
        used=1,
    ),
    DiceTray(
        id=LAIR.id,
        place=LAIR,
        beside=(SWEEP, replace(SWEEP, id=5)),
        edges={"c9": Modifier("Own Orchestra", -3)},
    ),
    Fight(
        id=LAIR.id,
        place=LAIR,
        fighters={"n9": Fighter("n9", True, routine=Routine(5, True, True, 2))},
        repeats={"c9/Own Orchestra": 1},
    ),
    MissedPoint(id="t9", scene_number=2),
    HORDE,
    TableRules(id="t9", values={"advanced": True, "setting": "pirates"}),
]
RECORDS = [*OF_ACCOUNT, TABLE, *OF_TABLE]


def fill(archive):
    archive.save(samples.made(*RECORDS))


def assert_whole(archive):
    assert archive.load_account("a9") == OF_ACCOUNT
    table, *rest = archive.load_table("t9")
    assert table == TABLE
    assert sorted(rest, key=lambda each: type(each).__name__) == OF_TABLE
