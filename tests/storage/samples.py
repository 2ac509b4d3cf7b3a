"""A small game with every kind of record, and every field off its default somewhere."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from mud.accounts.records import Account, Ban, Invitation, ResumeToken, SshKey
from mud.storage.charges import Charge
from mud.storage.entries import StaffNote, TranscriptLine
from rules.npc import Attack, Sex, Stat
from rules.tks.sheet import TksSheet
from rules.toon.sheet import ToonSheet
from world.generating.records import Daily
from world.kernel.records import PUBLIC, Character, Npc, Place, Table
from world.kernel.store import Change
from world.places.records import Built
from world.tables.records import Seat
from world.things.records import Item

SINCE = "0001"
AWKWARD = 'Robert\'); DROP TABLE npcs;-- 100% :sure %s ? \\ "刀" 🔨'

ACCOUNT = Account(
    id="a1",
    name="Zoë",
    name_key="zoe",
    password_hash="$argon2id$not-a-real-hash",
    role="admin",
    created=1_800_000_000.123456,
    last_character="c1",
    last_address="::1",
    preferences={"width": "72", "colour": "off"},
    ignoring={"a2": "Guest7"},
    muted_until=1_800_000_600.5,
)
GUEST = Account(id="a2", name="Guest7", name_key="guest7", password_hash="", created=2.0)
KEY = SshKey(id="k1", account="a1", key="ssh-ed25519 AAAA zoe@laptop")
TOKEN = ResumeToken(id="f00d", account="a1", expires=1_900_000_000.25)
TKS = TksSheet(
    sex=Sex.RARELY,
    katananess=0,
    sunglassness=7,
    trenchcoatness=8,
    oneness=2,
    starting_katananess=9,
    starting_sunglassness=10,
    starting_trenchcoatness=11,
    starting_oneness=3,
    blade_broken=True,
    oneness_armed=True,
)
TOON = ToonSheet(
    species="axolotl",
    muscle=1,
    zip=2,
    smarts=3,
    chutzpah=4,
    hit_points=5,
    most_hit_points=9,
    training={"Fight": 6, "Dodge": 2},
)
BROODER = Character(
    id="c1",
    account="a1",
    name="Dusk Vendetta",
    name_key="duskvendetta",
    game="tks",
    sheet=TKS,
    place=Place("t1", "docks:pier"),
    came_from="docks:gate",
    description=AWKWARD,
    pvp=True,
    watching=True,
    has_rolled=True,
    breather_due=True,
    orders={"soak": "always"},
    deeds=frozenset({"shouted", "shopped"}),
    flags=frozenset({"wet"}),
    scene_number=4,
    take=2,
    entry_sheet=replace(TKS, katananess=9, blade_broken=False),
)
AXOLOTL = Character(
    id="c2",
    account="a1",
    name="Gill",
    name_key="gill",
    game="toon",
    sheet=TOON,
    place=Place(PUBLIC, "lot:gate"),
)
HELD = Item(id="i1", definition="", name="mallet", holder="c2", bound_to="t1", entered_with="c1")
DROPPED = Item(id="i2", definition="lot:pie", name="pie", place=AXOLOTL.place, expires=99.5)
PROP = Item(id="i3", definition="docks:rope", name="rope", place=BROODER.place, for_scene=True)
DOORMAN = Npc(
    id="n1",
    definition="lot:doorman",
    name="doorman",
    number=1,
    stat=Stat("Officiousness", 3, 8),
    place=AXOLOTL.place,
    home="lot:gate",
    attack=Attack.SOCIAL,
    blocked_by="Sunglassness",
    sex="male",
    description="He has a list.",
    hostile=True,
    unflappable=True,
    bars="north",
    gave_way=True,
    removed=True,
)
NINJA = Npc(
    id="n2",
    definition="",
    name="ninja",
    number=2,
    stat=Stat("Ninjaness", 7, 7),
    place=BROODER.place,
    blocked_by="Katananess",
)
TABLE = Table(
    id="t1",
    name="Friday",
    name_key="friday",
    key="plum-anvil-42",
    owner="a1",
    gm="a2",
    locked=True,
    paused=True,
    pvp=True,
    strict_contests=False,
    reaction_window=7.5,
    turn_limit=45.0,
    adventure="docks",
    scene="pier",
    improvised_name="Suddenly, gulls",
    improvised_text="So many gulls.",
    scene_number=4,
    take=2,
    flags=frozenset({"alarm", "fog"}),
    entry_flags=frozenset({"fog"}),
    spent=frozenset({"speech"}),
    ready=("warehouse", "end:Everyone goes home."),
)
SEAT = Seat(id="t1/a2", table="t1", account="a2", barred=True)
BUILT = Built(
    id="rooms/lot:shed",
    section="rooms",
    key="lot:shed",
    fields={"name": AWKWARD, "exits": {"up": None, "out": "lot:gate"}, "npcs": ["a"], "safe": True},
)
BAN = Ban(id="address/192.0.2.0/24", until=None, reason="anvil misuse")
INVITATION = Invitation(id="come-on-in", issued_by="Zoë")

OF_ACCOUNT = [ACCOUNT, KEY, TOKEN, BROODER, AXOLOTL, HELD]
OF_TABLE = [TABLE, SEAT, NINJA, PROP]
OF_PUBLIC = [DOORMAN, DROPPED, BUILT, BAN, INVITATION]
RECORDS = [*OF_ACCOUNT, GUEST, *OF_TABLE, *OF_PUBLIC]
LINES = [
    TranscriptLine("t1", 10.5, "scene", "", "The pier", "a1"),
    TranscriptLine("t1", 11.25, "say", "Dusk Vendetta", AWKWARD, "a1"),
]
NOTES = [
    StaffNote(12.0, "action", "Zoë", "ban"),
    StaffNote(13.0, "report", "Guest7", "gulls", "a2"),
]
CHARGES = [
    Charge("a1", "transcript", "t1", 2 * 120 + len(f"The pierDusk Vendetta{AWKWARD}".encode())),
    Charge("a1", "description", "c1", len(AWKWARD.encode())),
    Charge("a2", "reports", "", 120 + len("Guest7gulls")),
]


def made(*records):
    return [Change(type(record), record.id, None, record) for record in records]


def deleted(*records):
    return [Change(type(record), record.id, record, None) for record in records]


def edited(record, **fields):
    return [Change(type(record), record.id, record, replace(record, **fields))]


def line(text, table="t1"):
    return TranscriptLine(table, 20.0, "say", "Gill", str(text))


def fill(archive):
    archive.save(made(*RECORDS), [*LINES, *NOTES])


def assert_whole(archive):
    assert archive.load_account("a1") == OF_ACCOUNT
    assert archive.load_account("a2") == [GUEST]
    assert archive.load_table("t1") == OF_TABLE
    assert [each for each in archive.load_public() if type(each) is not Daily] == OF_PUBLIC
    assert archive.transcript("t1") == LINES
    assert archive.notes("action", 9) + archive.notes("report", 9) == NOTES
    assert [each for id in ("a1", "a2") for each, _ in archive.largest_charges(id, 9)] == CHARGES


def filled(site):
    archive = site.open(serving=True)
    fill(archive)
    archive.close()
    return site


def wreck_table(file, table):
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        [(page,)] = connection.execute(query, [table])
        [(size,)] = connection.execute("PRAGMA page_size")
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(b"\xff" * size)
