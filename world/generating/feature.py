"""What dealt adventures add: the daily's scoring, and a pointer to them at every ending."""

from world.content.vocabulary import Key
from world.generating import daily
from world.generating.records import Showing
from world.kernel.action import Act
from world.kernel.events import Tone
from world.kernel.features import Beat, Effect, Feature, Occasion
from world.kernel.news import Arrived, Finished, Recast, Rewound, Staged, Tested
from world.kernel.records import Table
from world.presence import attendance
from world.tables import seating

FLAIR = Key("flair", bool, False, "This was the best way through: in the daily, it earns a star.")


def _flair(act: Act, _: bool, occasion: Occasion) -> None:
    daily.award(act, occasion.happening.place.scope, daily.FLAIR)


def _staged(act: Act, news: Staged) -> None:
    table, showing = act.store.need(Table, news.table), act.store.get(Showing, news.table)
    if showing and news.opening and table.scene_number != showing.began:
        act.store.delete(Showing, table.id)
    else:
        daily.note_scene(act, table)


def _rewound(act: Act, news: Rewound) -> None:
    table, showing = act.store.need(Table, news.table), act.store.get(Showing, news.table)
    if showing and table.scene_number < showing.began:  # its start has been taken back
        act.store.delete(Showing, table.id)
    daily.disqualify(act, table.id)


def _recast(act: Act, news: Recast) -> None:
    if (table := act.store.get(Table, news.table)) and table.gm:
        daily.disqualify(act, table.id)


def _arrived(act: Act, news: Arrived) -> None:
    character = act.character(news.character)
    table = act.table(character.place)
    if not (table and table.adventure == daily.KEY and daily.at(act, table.id)):
        return
    if not news.sat_down and daily.would_use_attempt(act, table.id, character.account):
        # It began while they were logged out, so they have not been asked.
        seating.leave(act, character)
        command = f"table {'watch' if character.watching else 'join'} {table.name}"
        act.tell(character.id, daily.warning(act, table, character, command), Tone.HINT)
    else:
        daily.admit(act, table, [character])


def _finished(act: Act, news: Finished) -> None:
    showing = act.store.get(Showing, news.table)
    if showing and showing.day:
        daily.finish(act, showing, news)
    act.store.delete(Showing, news.table)
    if news.gm or not (news.adventure and act.definitions.random.are_enough):
        return
    again = f"`start random {showing.seed}` is that one again. " if showing and showing.seed else ""
    for character in attendance.characters_at(act, news.table):
        untried = daily.viewer(act, character.account).tried < daily.today(act)
        today = ", and `start daily` is today's, for everyone" * untried
        act.tell(character.id, f"{again}`start random` makes up a new one{today}.", Tone.HINT)


FEATURE = Feature(
    records=(Showing,),
    effects=(Effect(FLAIR, Beat.REWARD, _flair),),
    follows={
        Staged: _staged,
        Rewound: _rewound,
        Recast: _recast,
        Arrived: _arrived,
        Tested: daily.note_roll,
        Finished: _finished,
    },
)
