"""A table some evenings into a campaign, as formats from `SINCE` on can store it."""

from dataclasses import replace

from mud.accounts.records import Account
from mud.storage import schema
from mud.storage.entries import TranscriptLine
from tests.storage import samples
from world.campaigns.records import Finish, Handout, Lore, Moment, Recap, Run
from world.kernel.news import Credit, Finished
from world.kernel.records import Table
from world.story.left_behind import LeftBehind
from world.tables.records import Seat, UndoStep

SINCE = "0005"

ACCOUNT = Account(id="a18", name="Uma", name_key="uma", password_hash="x", created=9.0)
STAR = replace(
    samples.AXOLOTL, id="c18", account="a18", name="Uma", name_key="uma", stunt="Up.", cheers=3
)
TABLE = Table(id="t18", name="Monday", name_key="monday", key="key-18", owner="a18")
SEAT = Seat(id="t18/a18", table="t18", account="a18", watcher=True, next_scene=4)
UMA, GEM = Credit("c18", "a18", "Uma"), Credit("c4", "a4", "Gem")
STORY = Finished("t18/000000002", "t18", "heist", "The Heist", "Rich.", (UMA,), GEM, 3)
PLAY = [
    Finish(id=STORY.id, at=5.5, story=STORY, undone=True),
    Handout(
        id="h1",
        scope="t18",
        title="A Map",
        text="X.",
        author="a18",
        readers=frozenset({"c18"}),
        for_all=True,
        scene_number=2,
    ),
    LeftBehind(id="t18", holders={"i18": "c18"}),
    Lore(id="t18", flags=frozenset({"spared"}), entry_flags=frozenset({"rich"})),
    Recap(id="t18", moments=(Moment("stunt", "Up.", 2, 4.5, "Uma", "a18", 3),)),
    Run(id="t18", first_scene=2, adventure="heist", name="The Heist", cast=(UMA, GEM)),
    UndoStep(id="t18/000000000", scope="t18", stack="t18", label="a roll", tags=("s1", "s2")),
]
RECORDS = [ACCOUNT, STAR, TABLE, SEAT, *PLAY]
LINE = TranscriptLine("t18", 4.0, "roll", "", "Uma wins.", "a18", "s1")
_SAID = {"table": "t18", "text": samples.AWKWARD, "at": 6.5}
_UMA = {"account": "a18", "name": "Uma"}
ROWS = {
    schema.journal: {"id": "j1", "number": 1, **_UMA, **_SAID},
    schema.mail: {
        **{"id": "m1", "recipient": "a18", "number": 1, "size": 99, "opened": True},
        **{"sender": "a4", "sender_name": "Gem", "addressed_to": "Monday", **_SAID},
    },
    schema.schedules: {"table": "t18", "zone": "UTC", "start": 9.0, "set_at": 8.0, "weekly": True},
    schema.rsvps: {"table": "t18", "answer": "yes", "game": 9.0, **_UMA},
    schema.links: {"id": "l1", "subject": "t18", "kind": "evening", "zone": "UTC", "at": 4.0},
    schema.adverts: {"places": 4, **_UMA, **_SAID},
    schema.roles: {
        **{"character": "c18", "finish": "t18/000000001", "account": "a18"},
        **{"title": "Rain", "as_gm": True, "at": 2.0},
    },
}


def fill(archive):
    archive.save(samples.made(*RECORDS), [LINE])
    archive.apply(table.insert().values(row) for table, row in ROWS.items())


def assert_whole(archive):
    assert archive.load_account("a18") == [ACCOUNT, STAR]
    table, seat, *play = archive.load_table("t18")
    assert (table, seat, archive.transcript("t18")) == (TABLE, SEAT, [LINE])
    assert sorted(play, key=lambda each: type(each).__name__) == PLAY
    for table, row in ROWS.items():
        assert [dict(each) for each in archive.fetch(table.select())] == [row]
