"""What campaigns add: a table's finished stories, lasting flags, recap and handouts."""

from dataclasses import replace

from world.campaigns import handouts, history, lore, margins, recap
from world.campaigns.records import Finish, Handout, Lore, Recap, Run
from world.kernel import news
from world.kernel.action import Act
from world.kernel.features import Feature, put_back
from world.kernel.records import Table
from world.story.left_behind import LeftBehind


def _staged(act: Act, staged: news.Staged) -> None:
    table = act.store.need(Table, staged.table)
    lore.set_for_take(act, table)
    handouts.set_for_take(act, table)
    if staged.opening and (abandoned := history.unfinished(act, table)):
        recap.forget_since(act, table, abandoned.first_scene)
    history.note_the_cast(act, table, opening=staged.opening)
    margins.who_is_here(act, table)
    recap.staged(act, table)
    recap.note_who_has_seen_it(act, table)


def _arrived(act: Act, arrived: news.Arrived) -> None:
    if table := act.table(act.character(arrived.character).place):
        history.note_the_cast(act, table)
        margins.who_is_here(act, table)
        recap.greet(act, table, arrived)
        recap.note_who_has_seen_it(act, table, arrived.character)


def _recast(act: Act, recast: news.Recast) -> None:
    if table := act.store.get(Table, recast.table):
        history.note_the_cast(act, table)
        margins.who_is_here(act, table)


def _cheered(act: Act, cheered: news.Cheered) -> None:
    character = act.character(cheered.character)
    if cheered.hands > character.cheers:
        best = recap.quoted(cheered.description)
        act.store.put(replace(character, stunt=best, cheers=cheered.hands))
    if table := act.table(character.place):
        margins.stunt(act, character, cheered)
        recap.cheered(act, table, character, cheered)


def _rewound(act: Act, rewound: news.Rewound) -> None:
    margins.undone(act, rewound)
    history.after_undo(act, act.store.need(Table, rewound.table))


FEATURE = Feature(
    records=(Run, Finish, Lore, Recap, Handout, LeftBehind),
    undone={
        Run: history.run_unwound,
        Lore: put_back,
        Recap: recap.unwound,
        Handout: handouts.unwound,
    },
    effects=(*lore.EFFECTS, handouts.EFFECT),
    conditions=lore.CONDITIONS,
    follows={
        news.Staged: _staged,
        news.Arrived: _arrived,
        news.Recast: _recast,
        news.Chose: recap.chose,
        news.Fell: recap.fell,
        news.Cheered: _cheered,
        news.Ended: history.finish,
        news.Finished: recap.finished,
        news.Rewound: _rewound,
    },
)
