import pytest

from mud.storage import works
from tests.drafting import PIE, finish_the_pie, imported, stored
from tests.tables import carried, seat


def test_an_import_keeps_every_space_and_runs_nothing(game):
    ann = game.tks("Ann")
    assert "is your draft great-pie-caper" in imported(ann)
    assert not ann.closed
    assert stored(game, ann).source == PIE


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("say hi\nquit\n" + "#" * 8000 * 26, "200,000 bytes"),
        ("\n\n", "empty"),
        ("quit\ncancel", ""),
    ],
    ids=["too large", "empty", "cancelled"],
)
def test_a_refused_import_is_still_read_to_its_end(game, text, why):
    ann = game.tks("Ann")
    reply = ann("draft import", *text.split("\n"), *["."] * bool(why))
    assert why in reply and "othing was imported" in reply and "says" not in reply
    assert not ann.closed
    assert "You have no drafts" in ann("drafts")


def test_a_guests_paste_is_not_run_either(game):
    guest = game.connect()
    game.dice(3, 3, 3)
    guest("guest tks")
    reply = guest("draft import", "say oops", ".")
    assert "`keep NAME`" in reply and "oops" not in reply


def test_a_long_paste_is_not_throttled(make_game):
    game = make_game(command_burst=20)
    ann = game.tks("Ann")
    assert "is your draft" in imported(ann, PIE + "# and more\n" * 300)


def test_a_broken_import_is_kept_with_its_problems_at_their_lines(game):
    ann = game.tks("Ann")
    reply = imported(ann, PIE.replace("cast: baker", "cast: bakre"))
    assert "'bakre'. Did you mean 'baker'? (scenes bakery cast 1 npc, line 12)" in reply
    assert "cannot be played" in ann("start pie")
    assert ann.character.scope == "public"


def test_an_export_imports_as_the_same_adventure(game):
    ann, bo = game.tks("Ann"), game.tks("Bo")
    imported(ann)
    ann("set width 20")
    printed = ann("draft export")
    assert "          text: Crumbs lead north.\n" in printed
    imported(bo, printed)
    assert "Crumbs lead north." in bo("start pie")
    finish_the_pie(bo)


def test_each_adventure_in_an_import_gets_a_draft(game):
    scene = "{name: A, rooms: shop, triggers: [{when: start, end: Full.}]}"
    second = f"---\nadventures:\n  b: {{name: Seconds, scenes: {{a: {scene}}}}}"
    ann = game.tks("Ann")
    imported(ann, PIE + second)
    assert "Full." in ann("start seconds")
    assert "Crumbs" in ann("start caper")


def test_a_draft_is_found_by_any_word_but_never_guessed(game):
    ann = game.tks("Ann")
    imported(ann)
    ann("draft new The Great Escape", "done")
    assert "Inside The Great Escape" in ann("draft edit escape")
    assert "Inside The Great Pie Caper" in ann("draft edit caper")
    ann("done")
    assert "great-escape (The Great Escape)" in ann("draft delete great")
    assert "Say which" in ann("draft check")


def test_nobody_else_can_reach_a_draft(game):
    ann, admin = game.tks("Ann"), game.tks("Root", role="admin")
    imported(ann)
    id = stored(game, ann).id
    for name in (id, "great-pie-caper", "caper"):
        for verb in ("edit", "check", "playtest", "export", "copy", "publish", "delete", "open"):
            assert "Pie" not in admin(f"draft {verb} {name}")
        for line in ("start", "start draft", "start published", "submissions", "adventures"):
            assert "Pie" not in admin(f"{line} {name}")
    assert "Pie" not in admin("drafts") + admin("adventures")


def test_a_co_author_edits_and_plays_but_does_not_publish_or_delete(game):
    ann, bo = game.tks("Ann"), game.tks("Bobby")
    imported(ann)
    assert "whole name" in ann("draft share pie with bob")
    assert "by Ann and Bobby" in ann("draft share pie with bobby")
    bo("draft edit pie", "describe here: Flour everywhere.")
    assert "Flour everywhere." in stored(game, ann).source
    assert "Only Ann" in bo("draft publish")
    assert "Only Ann" in bo("draft delete pie")
    ann("draft unshare pie from bobby")
    assert "no longer shared" in bo("describe here: Mine now.")
    assert "Mine now." not in stored(game, ann).source
    assert "draft" not in bo.prompt


def test_of_two_edits_at_once_neither_is_lost_in_silence(game):
    ann, bo = game.tks("Ann"), game.tks("Bo")
    imported(ann)
    ann("draft share pie with bo", "draft edit")
    bo("draft edit")
    game.together((ann, "note First."), (bo, "note Second."))
    assert "Noted" in ann.read()
    assert "Ann has just changed this draft, so that was not saved" in bo.read()
    assert "The baker did it. First." in stored(game, ann).source


def test_deleting_asks_first_and_frees_the_storage(game):
    ann = game.tks("Ann")
    imported(ann)
    assert game.archive.total_charge(ann.session.account) > len(PIE)
    assert "a draft of yours" in ann("storage")
    assert "Nothing was deleted" in ann("draft delete pie", "no")
    ann("draft delete pie", "yes")
    assert works.titles(game.archive, ann.session.account) == []
    assert game.archive.total_charge(ann.session.account) == 0


def test_drafts_are_limited_in_number_and_by_the_allowance(make_game):
    ann = make_game(drafts_per_account=1).tks("Ann")
    imported(ann)
    assert "can have 1 drafts" in ann("draft new Another")
    bo = make_game(storage_megabytes=0.002).tks("Bo")
    assert "does not fit" in imported(bo, PIE + "# padding\n" * 200)
    assert "no drafts" in bo("drafts")


def test_nothing_is_acknowledged_that_was_not_saved(game):
    ann = game.tks("Ann")
    imported(ann)
    ann("draft edit")
    game.do(game.scribe.fail)
    assert "cannot save" in ann("note Lost?")
    assert "Lost?" not in stored(game, ann).source


def test_a_copy_of_a_bundled_adventure_keeps_its_credit_and_leaves_the_original(coast):
    ann = coast.tks("Ann")
    key, original = next(iter(coast.view().definitions.adventures.items()))
    ann(f"draft copy {key}", "describe scene: All mine.", "done")
    draft = stored(coast, ann)
    assert draft.credit.startswith(f"Based on {original.name}")
    assert draft.credit in ann("draft export")
    assert "All mine." in ann(f"start draft {draft.key}")
    assert "All mine." not in ann(f"start {key} anyway")


def test_a_table_keeps_what_it_began_through_edits_deletion_and_a_restart(game):
    ann = game.tks("Ann")
    imported(ann)
    ann("start pie", "ask baker about pie")
    ann("draft edit", "scene 2", "change scene trigger 1 end Changed.", "done")
    ann("draft delete pie", "yes")
    game.restart()
    ann = game.log_in("Ann")
    assert carried(game, ann) == ["crust"]
    finish_the_pie(ann)


def test_play_from_a_scene(game):
    ann, bo = game.tks("Ann"), game.tks("Bo")
    imported(ann)
    assert "Wind." in ann("start pie from roof")
    assert "Crumbs" in ann("start pie from bakery")
    assert "Wind." in ann("start pie from the roo")
    assert "bakery or roof" in ann("start pie from cellar")
    bo("table join Ann's crew")
    assert "`start draft great-pie-caper from roof anyway`" in ann("start pie from roof")


def test_a_gm_can_run_scenes_that_are_not_joined_up(game):
    gm, bo = game.tks("Ann"), game.tks("Bo")
    seat(gm, bo)
    gm("draft new Loose Ends", "note Only a note.", "scene new Second: Later.")
    assert "Only a note." in gm("play")
    assert "Only a note." not in bo.read() + bo("scene", "recall")
    assert "Later." in gm("scene next")
    assert "clean check" in gm("draft publish")
