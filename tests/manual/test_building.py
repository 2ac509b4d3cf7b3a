"""The examples in builder.md and scripting.md."""

import re
from pathlib import Path

import pytest

from mud import bundled
from mud.reviewing import review
from tests.game import STUDIO
from tests.manual.pages import column, example, quoted, text_of, typed
from tests.manual.shell import commands, mud, settings_of
from tests.tables import carried, cast, clock, edited_studio, seat
from tests.throws import BOTH_FAIL, LOSE, WIN, play
from world.content.load import load_world

ADVENTURE = example("builder.md", "# heist/adventure.yaml")
SET = example("builder.md", "# heist/set.yaml")
TIP = example("builder.md", "# heist/tip.yaml")
FLAVOUR = example("builder.md", "# heist/flavour.yaml")
VAULT = example("scripting.md", "# heist/vault.yaml")


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Saves examples under the names in their first lines, and returns the folder."""
    monkeypatch.chdir(tmp_path)
    (folder := Path("heist")).mkdir()

    def save(*files):
        for text in files:
            Path(text.split()[1]).write_text(text, "utf-8")
        return folder

    return save


def check(status):
    return mud(quoted("builder.md", "mud world check heist").split(), status=status).splitlines()


def test_the_problems_shown_are_the_ones_reported(save):
    save(ADVENTURE)
    assert set(example("builder.md", "there is no room").splitlines()) <= set(check(status=1))


def test_the_only_warning_is_the_trap_that_is_shown(save):
    save(ADVENTURE, SET, TIP, FLAVOUR, VAULT)
    warnings = [line for line in check(status=0) if line.startswith("Warning")]
    assert warnings == example("builder.md", "Warning: heist").splitlines()


def test_the_first_adventure_is_finished_by_bots_and_by_typing(save, make_game):
    playtest, serve = commands(example("builder.md", "mud world playtest heist"))
    save(ADVENTURE, SET)
    assert "The anvil is yours" in mud(playtest, "--runs", "1", "--party", "1")

    game = make_game(bundled.load(settings_of(serve).world))
    max_, dot = game.tks("Max"), game.toon("Dot")
    seat(max_, dot, gm=False)
    max_(quoted("builder.md", "start heist"))
    assert "can't go" in max_("north")
    assert "half a visitor" in play(game, max_, "try shades turnstile", *WIN)
    assert "Lift with Your Knees" in max_("north")
    assert cast(game, max_) == [("curator", 9 + 2)]
    dot("table leave")
    play(game, max_, "fight curator", *WIN, 6, *LOSE)
    assert "a second pair" in play(game, max_, "fight curator", *WIN, 1, *LOSE)
    assert "The anvil is yours" in play(game, max_, "fight curator", *WIN, 6)


def test_flavour_replies_gags_and_lessons(save, make_game):
    world = load_world(save(FLAVOUR), beside=STUDIO)
    game = make_game(world.model_copy(update={"gags": world.gags[-1:]}))
    max_ = game.tks("Max")
    assert "to rob a museum" in max_("hint")
    assert "A guard is beside you" in max_("touch sign")
    assert "Max cuts the ninja out of the picture" in play(game, max_, "fight ninja", *WIN, 1)
    max_("flee")
    dot = game.toon("Dot")
    game.dice(*BOTH_FAIL * 6)
    assert "mistaken for exhibits" in dot("east", "fight lady")


@pytest.fixture
def vault(save, make_game):
    game = make_game(load_world(save(VAULT), beside=STUDIO))
    max_ = game.tks("Max")
    max_("start vault")
    return game, max_


def test_the_vault_opens_to_a_pass(vault):
    game, max_ = vault
    assert re.search("Tyres|Wellingtons", max_("smell pot"))
    assert "digs up a staff pass" in max_("search plant")
    assert "Soil." in max_("search plant")
    assert carried(game, max_) == ["staff pass"]
    assert "staff pass" in max_("odds guard")
    assert "pen on the chain" in max_("use pass on door", "north")
    assert "Nobody has ever had it" in max_("choose pen")


def test_the_vault_opens_to_a_word_and_asking_costs_the_pen(vault):
    game, max_ = vault
    assert "Not my department." in max_("ask guard about lunch")
    assert "It's a fish." in max_("ask guard about the password")
    game.wait(90)
    assert clock(game, max_, "alarm") == 2
    assert "pen on the chain" not in max_("say swordfish", "north")
    game.dice(1)  # in case it lands on his foot
    assert re.search("(A seam goes|Max's foot).*rich and stooped", max_("choose gold"), re.DOTALL)


def test_the_police_come_to_the_vault(vault):
    game, max_ = vault
    game.wait(4 * 90)
    assert "The police arrive" in max_.read()


def test_the_directors_request(save, make_game):
    request = example("scripting.md", "more weather")
    asking = VAULT.replace("        cast:", f"        {request}        cast:")
    game = make_game(load_world(save(asking), beside=STUDIO))
    max_ = game.tks("Max")
    assert "The director wants more weather" in max_("start vault")
    assert "-1 fists" in play(game, max_, "fight door by spinning an umbrella", *WIN, 1)


def test_lines_that_a_world_can_answer(make_game, tmp_path):
    def edit(data):
        yard = data["rooms"]["yard"]
        yard["details"] |= {"sky": "Painted.", "floor": "Swept."}
        yard["exits"]["shop"] = "street"
        yard["items"].append("pass")
        yard["npcs"].append("guard")
        yard["triggers"] = [{"when": "use", "item": "pass", "npc": "guard", "narrate": "He nods."}]
        data["items"]["pass"] = {"name": "pass"}
        data["npcs"]["guard"] = {"name": "guard", "value": 5}

    max_ = make_game(edited_studio(tmp_path, edit)).tks("Max")
    assert "Painted." in max_(quoted("scripting.md", "look up"))
    assert "Swept." in max_(quoted("scripting.md", "look down"))
    assert "He nods." in max_("get pass", quoted("scripting.md", "show pass to guard"))
    assert "The Street" not in max_("shop")
    assert "The Street" in max_(quoted("builder.md", "go shop"))


# What to type afterwards, or "" for the line's own reply, and what that has to show.
BUILDING = {
    "dig hatch The Prop Cupboard": ("", "Dug The Prop Cupboard"),
    "hatch": ("", "^The Prop Cupboard.*Exits: out"),
    "describe here: Shelves of rubber chickens, by size.": ("look", "Shelves of rubber"),
    "room shop on": ("look", r"\(shop\)"),
    "place 2 mannequin 4 passive": ("look", r"mannequin 2 \(Mannequinness 4\)"),
    "describe mannequin: It has seen things.": ("look mannequin", "It has seen things"),
    "place item rubber chicken": ("look", "Things: rubber chicken"),
    "unplace mannequin": ("look", "^(?!.*mannequin)"),
    "link chute stunt yard": ("exits", "chute +The Stunt Yard"),
    "unlink chute": ("exits", "^(?!.*chute)"),
}


def test_building_in_the_game(backlot):
    gwen = backlot.tks("Gwen", role="gm")
    for line in typed(example("builder.md", "> dig")):
        then, pattern = BUILDING[line]
        reply = gwen(line)
        assert re.search(pattern, gwen(then) if then else reply, re.DOTALL), line


@pytest.mark.parametrize("line", [row for row in column("builder.md", "You wrote") if ": " in row])
def test_a_slip_is_read_as_the_table_says_and_its_advice_ends_the_warning(tmp_path, line):
    key, _, slip = line.partition(": ")
    (row,) = (each for each in text_of("builder.md").splitlines() if f"| `{line}` |" in each)
    read_as, advice = (re.search("`(.+?)`", cell)[1] for cell in row.split(" | ")[1:])

    def loaded(value):
        room = {"name": "Bay", "description": "Wet.", key: value}
        keys = "".join(f"    {each}: {text}\n" for each, text in room.items())
        world = f"world: {{name: A, start: bay}}\nrooms:\n  bay:\n{keys}"
        (tmp_path / "a.yaml").write_text(world, "utf-8")
        return review(tmp_path)

    assert len((found := loaded(slip)).warnings) == 1
    assert repr(read_as) in repr(getattr(found.definitions.rooms["bay"], key))
    assert not loaded(advice).warnings
