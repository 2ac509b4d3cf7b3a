"""Building a draft by typing, and then playing what was built."""

import pytest

from rules.npc import Attack
from tests.drafting import PIE, imported, stored
from tests.game import studio
from tests.manual.pages import example, typed
from tests.tables import carried, clock, party
from tests.throws import WIN
from world.content.drafting.reading import read_draft


@pytest.fixture
def ann(game):
    author = game.tks("Ann")
    author("draft new Night Shift")
    return author


def test_rooms_cast_and_things(game, ann):
    ann(
        "describe here: A lobby.",
        "describe fountain: It burbles.",
        "dig north Vault: Cold and quiet.",
        "place door 4 bars=north",
        "n",
        "place 2 guard 6: Bored.",
        "place item ingot: Heavy.",
        "ending get ingot: You are rich.",
        "approach door sneak or shades -1: It swings open.",
    )
    assert "is clean" in ann("check")
    assert "north (barred by the door)" in ann("play")
    assert "It burbles." in ann("look fountain")
    game.dice(*WIN)
    assert "It swings open." in ann("try shades door")
    assert "guard 2" in ann("north")
    assert "Bored." in ann("look guard") and "Heavy." in ann("look ingot")
    assert "You are rich." in ann("get ingot")


def test_topics_verbs_clocks_decks_and_choices(game, ann):
    ann(
        "place clerk 5",
        "topic clerk: Evening.",
        "topic clerk about code, safe: It is 1234. -> flag told, give sticky note",
        "clock Alarm 2",
        "card noises: A pipe knocks.",
        "verb pull lever: Clunk. -> tick alarm, draw noises",
        "scene new The Street: Sirens.",
        "choice start: Which way?",
        "option Left -> end You get away, just, give or take.",
        "option Right: Bad idea. -> if told, end Caught.",
        "scene 1",
        "trigger full alarm if told -> scene street",
        "play",
    )
    assert "Evening." in ann("talk clerk")
    assert "It is 1234." in ann("ask clerk about safe")
    assert carried(game, ann) == ["sticky note"]
    assert "A pipe knocks." in ann("pull lever")
    assert clock(game, ann, "alarm") == 1
    reply = ann("pull lever")
    assert "Sirens." in reply and "Right" in reply and "Carry on" not in reply
    assert "You get away, just, give or take." in ann("choose left")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("trigger sneeze: Bless you.", "not a cause"),
        ("trigger start -> scene nowhere", 'no scene called "nowhere"'),
        ("trigger start -> explode", "is not a key here"),
        ("trigger sneeze -> give pie", "not a cause"),
        ("change scene triggers when start", "add one with new"),
        ("juggle", "`done` comes out"),
        ("trigger start -> damage 9", "from 0 to 3"),
        ("topic nobody about x: y", "no NPC"),
        ("change here colour red", "has no key"),
        ("place ogre 500", "from 1 to 99"),
        ("place door 4 bars=up", "no exit"),
        ("option Left", "no choice yet"),
        ("cut adventure", "draft delete"),
        ("Dig a hole in the garden.", "reads like a sentence"),
        ("west", "no exit"),
    ],
)
def test_a_slip_changes_nothing_and_says_why(game, ann, line, why):
    before = stored(game, ann)
    assert why in ann(line)
    assert stored(game, ann) == before


def test_undo_goes_back_edit_by_edit_even_after_a_restart(game, ann):
    sources = [stored(game, ann).source]
    for line in ("dig up Attic", "place bat 3", "change bat value 9", "unplace bat", "cut scene"):
        ann(line)
        sources.append(stored(game, ann).source)
    assert len(set(sources)) == len(sources)
    game.restart()
    ann = game.log_in("Ann")
    assert "inside the draft night-shift" in ann.greeting
    for source in reversed(sources[:-1]):
        assert "Taken back" in ann("undo")
        assert stored(game, ann).source == source
    assert "no edit to take back" in ann("undo")


def test_staff_inside_a_draft_never_build_the_public_world(game):
    root = game.tks("Root", role="admin")
    world = root("look")
    root(
        "draft new Mine",
        "dig up Attic",
        "describe here: Mine.",
        "place ghost 4",
        "look. dig down Pit",
    )
    assert root.prompt == "[draft mine] > "
    assert "says" in root("say hello")
    assert root("done", "look").endswith(world)


def test_typing_keeps_an_imports_comments(game):
    ann = game.tks("Ann")
    imported(ann, PIE)
    ann(
        "draft edit",
        "place cat 3",
        "change north needs fed",
        "topic baker about cat: Hers. -> flag fed",
    )
    source = stored(game, ann).source
    assert "# Written on a napkin." in source and "# who is lying" in source
    ann("change baker protected He is needed.")
    assert "is clean" in ann("check")


def test_the_manuals_example_is_clean_and_plays_as_it_reads(game):
    ann = game.tks("Ann")
    assert "is clean" in ann(*typed(example("drafts.md", "> draft new")))
    assert "rolling pin" in ann("fight baker")
    assert "I heard wings." in ann("ask baker about pie")
    game.dice(*WIN)
    ann("try shades door", "north")
    assert "What about the pie?" in ann("use seed on pigeon")
    assert "it was delicious." in ann("choose eat")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("topci butler: I did it.", "Did you mean `topic`?"),
        ('butler says "I did it."', "`topic butler: I did it.`"),
        ("ask butler about murder: I did it.", "no NPC"),
        ("a butler did it", ""),
        ("put the butler did it in the notes", ""),
    ],
)
def test_a_slip_is_never_shown_to_the_authors_table(game, line, advice):
    gwen, max_, _ = party(game)
    max_("draft new Whodunnit")
    gwen.read()
    assert (reply := max_(line)).strip() and advice in reply
    assert gwen.read() == ""
    max_("say back soon")
    assert "back soon" in gwen.read()


def test_an_npc_can_be_described_before_it_is_placed(ann):
    ann("describe wu: Tiny, with a ladle.", "describe door: Oak.", "place item door key")
    assert "`place Mrs Wu 6`" in ann("add Mrs Wu")
    ann("add Mrs Wu 6")
    assert "Tiny, with a ladle." in ann("look at wu") and "Oak." in ann("look door")
    assert 'no key "friendly"' in ann("change mrs wu friendly")
    ann("ask wu about soup: Never.")
    assert "Never." in ann("talk to wu")
    ann("play")
    assert "Wuness 6" in (seen := ann("look wu")) and "Tiny, with a ladle." in seen


def test_things_are_renamed_and_notes_stay_apart(ann):
    ann("place guard 6", "rename here Road to Ruin", "rename scene: Act One", "rename guard to Bob")
    ann("note he naps", "note the key is fake")
    seen = ann("look")
    for each in ("Road to Ruin.", "Act One (1 of 1)", "Bob", "he naps. the key is fake."):
        assert each in seen


def test_causes_in_everyday_order(game, ann):
    ann("new scene The Vault", "place safe 4", "clock Alarm 1", "verb kick wall -> tick alarm")
    ann("when the alarm is full -> open safe", "ending safe opens: Rich.", "scene 1")
    ann("place gate 3", "verb pull lever -> open gate", "trigger open gate -> scene vault", "play")
    assert "The Vault" in ann("pull lever")
    assert "Rich." in ann("kick wall")


def test_the_check_says_how_to_keep_a_lead_alive(ann):
    ann("place nark 6", "topic nark about job: Done. -> end Solved.")
    assert "`protect nark`" in ann("publish")
    ann("protect nark: He bruises.")
    assert "is published" in ann("publish")
    assert "He bruises." in ann("play", "fight nark")


def test_a_long_paste_is_not_asked_for_line_by_line(ann):
    ann("import")
    assert "full stop" in ann.prompt
    ann(*PIE.split("\n"))
    assert ann.prompt == "... "
    assert "is your draft" in ann(".")


def test_a_player_cannot_copy_an_npc_out_of_the_draft_that_their_table_is_playing(game):
    gwen, max_, _ = party(game)
    imported(gwen, PIE)
    gwen("start pie")
    max_("draft new Peek")
    for line in ("place baker", "place 2 bakers", "place baker hostile"):
        assert "Give it a stat" in max_(line)
    assert "Never heard of it." not in stored(game, max_).source
    max_("place thug hostile")
    assert "hostile: true" in stored(game, max_).source


def test_a_new_gift_is_made_and_taken_back_with_its_line_and_never_by_prose(game, ann):
    before = stored(game, ann).source
    assert "now a mop and a fork." in ann("trigger start -> give mop and fork, end Go, give up.")
    assert "name: up" not in stored(game, ann).source
    ann("undo")
    assert stored(game, ann).source == before


def test_a_clock_replaces_only_one_of_the_same_name(ann):
    ann("clock Fire Alarm 4", "clock Alarm 2", "clock alarm 3")
    assert "4" in ann("show fire alarm size")
    assert "3" in ann("show alarm size")


def test_keys_with_parts_of_their_own_can_be_typed(game, ann):
    ann(
        "place ogre 9",
        "change ogre boss phase new at 6, narrate It finds a second head.",
        "change ogre boss phase new 3, move Big Stomp",
        "change ogre boss phase 2 attack ranged",
        "change ogre approach new skill sneak, win open ogre",
        "change here verbs listen new Dripping.",
        "change adventure clocks doom name Doom, size 4",
        "ending defeat ogre: Done.",
    )
    assert "is clean" in ann("check")
    world = read_draft(stored(game, ann).source, studio()).world
    first, second = world.npcs["ogre"].boss.phases
    assert (first.at, first.narrate) == (6, "It finds a second head.")
    assert (second.at, second.move, second.attack) == (3, "Big Stomp", Attack.RANGED)
    assert world.npcs["ogre"].approaches[0].win.open == ("ogre",)
    assert world.adventures["night-shift"].clocks["doom"].size == 4
    assert "Dripping." in ann("play", "listen")


def test_the_checks_advice_is_what_to_type_and_following_it_mends_the_draft(ann):
    ann("scene new The Roof")
    reply = " ".join(ann("check").split())
    assert "`ending WHEN: TEXT`" in reply and "`trigger WHEN -> scene roof`" in reply
    assert "line" not in reply and ":`" not in reply
    ann("ending start: Home.", "scene 1", "place guard 6", "protect guard")
    ann("topic guard about stairs: Up. -> flag told", "trigger flag told -> scene roof")
    assert "The Roof (ask about stairs)" in ann("look")
    assert "is clean" in ann("check")


def test_the_way_on_that_is_suggested_is_never_to_beat_someone_protected(ann):
    ann("place baker 6", "protect baker")
    assert "`ending say please: TEXT`" in ann("look")
    ann("place 2 rat 4")
    assert "`ending defeat rat: TEXT`" in ann("look")


def test_a_scenes_own_keys_need_no_word_before_them(game, ann):
    ann("trigger start: Thunder.", "trigger after 5: Rain.", "change trigger 2 narrate Hail.")
    assert "Cut: when start" in ann("cut trigger 1")
    source = stored(game, ann).source
    assert "Hail." in source and "Thunder." not in source


def test_a_later_answer_on_the_same_topic_is_never_hidden_by_an_earlier_one(game, ann):
    ann(
        "place vicar 6", "topic vicar about groom: Laet.", "topic vicar about ring: Lost. -> flag a"
    )
    assert "replaces their topic 1" in ann("topic vicar about Groom: Late.")
    ann("topic vicar about groom, him: Looking for it. -> if a", "play")
    assert "Late." in ann("ask vicar about groom")
    assert "Looking for it." in ann("ask vicar about ring", "ask vicar about groom")
