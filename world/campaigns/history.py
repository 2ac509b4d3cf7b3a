"""The stories that a table has played to an end, and who played them."""

from dataclasses import replace
from textwrap import shorten

from world.campaigns.records import Finish, Run
from world.kernel.action import Act, View
from world.kernel.news import Credit, Ended, Finished, Unfinished
from world.kernel.records import Character, Table
from world.places import atlas
from world.presence import attendance

MOST_FINISHES = 100  # at one table, after which the oldest is forgotten
MOST_CREDITED = 40
LONGEST_ENDING = 400


def finishes(view: View, table: str) -> list[Finish]:
    """Oldest first."""
    return [each for each in view.store.find(Finish, "scope", table) if not each.undone]


def _finish_of(view: View, run: Run) -> Finish | None:
    finish = view.store.get(Finish, run.finish_id)
    return finish if finish and not finish.undone else None


def _credit(character: Character) -> Credit:
    return Credit(character.id, character.account, character.name)


def _with_the_party(view: View, table: Table, run: Run) -> Run:
    cast = {each.character: each for each in run.cast}
    cast |= {each.id: _credit(each) for each in attendance.party(view, table)}
    chair = attendance.in_the_chair(view, table)
    gm = _credit(chair) if chair else run.gm if run.gm and run.gm.account == table.gm else None
    return replace(run, cast=tuple(cast.values())[:MOST_CREDITED], gm=gm)


def _is_going_on(view: View, table: Table, run: Run, name: str) -> bool:
    false_start = run.first_scene >= table.scene_number and run.name != name  # which was undone
    return run.adventure == table.adventure and not false_start and not _finish_of(view, run)


def unfinished(view: View, table: Table) -> Run | None:
    """The written adventure that was last begun here, unless it reached an ending."""
    run = view.store.get(Run, table.id)
    return run if run and run.adventure and not _finish_of(view, run) else None


def note_the_cast(act: Act, table: Table, *, opening: bool = False) -> None:
    """Whoever is playing now has a part in the story, which may be a new one."""
    if not atlas.in_scene(table):
        return
    adventure = atlas.adventure(act, table)
    name = adventure.name if adventure else table.improvised_name
    run = stored = act.store.get(Run, table.id)
    if opening or run is None or not _is_going_on(act, table, run, name):
        run = Run(id=table.id, first_scene=table.scene_number, adventure=table.adventure, name=name)
    if (run := _with_the_party(act, table, run)) != stored:
        act.store.put(run)


def write_out(act: Act, table: Table, account: str) -> None:
    """An account that is being deleted has no part in the story that is being played."""
    if run := act.store.get(Run, table.id):
        cast = tuple(each for each in run.cast if each.account != account)
        act.store.put(replace(run, cast=cast))


def finish(act: Act, ended: Ended) -> None:
    table = act.store.need(Table, ended.table)
    run = act.store.get(Run, table.id)
    if run is None or run.adventure != ended.adventure:  # begun before tables kept count
        began = table.scene_number - 1
        run = Run(id=table.id, first_scene=began, adventure=ended.adventure, name=ended.name)
    if _finish_of(act, run):
        return
    run = act.store.put(_with_the_party(act, table, run))
    story = Finished(
        id=run.finish_id,
        table=table.id,
        adventure=run.adventure,
        name=run.name,
        ending=shorten(ended.ending.replace("`", "'"), LONGEST_ENDING, placeholder="..."),
        cast=tuple(each for each in run.cast if each.account != table.gm),
        gm=run.gm,
        scenes=table.scene_number - run.first_scene,
    )
    act.store.put(Finish(id=story.id, at=act.now, story=story))
    for id in act.store.ids(Finish, "scope", table.id)[:-MOST_FINISHES]:
        act.store.delete(Finish, id)
    act.news.append(story)


def after_undo(act: Act, table: Table) -> None:
    """Whichever step was taken back, a story that is being played has not been finished."""
    run = act.store.get(Run, table.id)
    if run and atlas.in_scene(table) and (undone := _finish_of(act, run)):
        act.store.put(replace(undone, undone=True))
        act.news.append(Unfinished(undone.story))


def run_unwound(before: Run | None, after: Run | None, now: Run | None) -> Run | None:
    """Within one story, nobody loses their credit."""
    if before is None or (now and now.first_scene == before.first_scene):
        return now
    return before
