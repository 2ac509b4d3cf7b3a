"""A host's own parts: the manual's examples, and what the checker says about mistakes in them."""

import json
import re

import pytest
from click.testing import CliRunner

from mud import bundled
from mud.cli.worlds import world
from tests.manual.pages import example, text_of
from tests.throws import WIN, play
from tests.world.content.conftest import BASE, STAGE
from world.content.export import export
from world.content.load import load_world, read_world
from world.generating.assembling import assemble
from world.generating.dealing import Deal

EXAMPLE = example("parts.md", "# mine/parts.yaml")
ALONE = {"base.yaml": BASE, "stage.yaml": STAGE, "parts.yaml": EXAMPLE}


def test_the_examples_play_as_one_adventure(load, make_game):
    game = make_game(load(EXAMPLE))
    max = game.tks("Max")
    assert "Somebody has dropped a throat sweet." in max("start random")
    way = " ".join(play(game, max, "try coat cliff", *WIN).split())
    assert "It was the Mime, who never says a word. To the Old Sound Mirror!" in way
    assert "An invisible dog is sitting on the only stile." in way
    assert "A bat goes by" in way
    lair = " ".join(play(game, max, "fight dog", *WIN, 6).split())
    assert 'repeating itself. The Mime holds up a card. "It never once gave me' in lair


def test_the_slots_read_as_the_table_says(load, make_game):
    rows = re.findall(r"^\| (`\$.*`) \| (.*) \|$", text_of("parts.md"), re.MULTILINE)
    assert len(rows) > 3
    slots = ", ".join(names.replace("`", "") for names, _ in rows)
    game = make_game(load(EXAMPLE.replace("The yodellers of the valley", f"So {slots}")))
    shown = " ".join(game.tks("Max")("start random").split())
    assert ", ".join(reading for _, reading in rows) in shown


def test_the_examples_mix_with_the_bundled_parts(write):
    parts = bundled.load(write({"parts.yaml": EXAMPLE})).random

    def showdown(*deal):
        return assemble(parts, Deal(*deal), (), "it").adventures["it"].scenes["boss"]

    assert "It is all about Thursday." in showdown("thursday", "mime", ("troll",)).text
    assert "you have learned to play with it" in showdown("echo", "nanny", ("stile",)).text
    endings = showdown("sea", "mime", ()).triggers[-1].choice.options
    assert endings[-1].end.endswith("run the cold tap. Nobody has slept since.")


def test_parts_survive_the_export_of_a_world(load, write):
    before = load(EXAMPLE)
    assert load_world(write(export(before, ()).files)) == before


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("To $lair!", "To $liar!", "unknown slot '$liar'. Did you mean '$lair'?"),
        ("kind: fight", "kind: fihgt", "unknown `kind` value 'fihgt'. Did you mean 'fight'?"),
        ("      deed: stole the echo\n", "", "'echo' has no `deed`. Add `deed: ...`."),
        ("cast: echo_cliff", "cast: echo_clif", "no NPC 'echo_clif'. Did you mean 'echo_cliff'?"),
        ("cast: minion", "cast: [minion, echo_cliff]", "there is no NPC 'echo_cliff'."),
        ("needs: stile_lost", "needs: stile_won", "nothing sets the flag 'stile_won'."),
        (
            "        lair: {",
            "        den: {",
            "Add `lair:` under its `rooms:`.",
        ),
        ("        minion: {", "        dog: {", "this villain does not define 'minion'."),
        ("stile_field", "echo_valley", "has 'echo_valley' in `rooms` too."),
        ("stile_field", "lair", "only a premise defines 'lair'."),
        (
            "end: It has a week",
            "narrate: It has a week",
            "'Let it out' does not end the adventure.",
        ),
        ("- {label: ", "- {game: tks, label: ", "a party might be offered none."),
        ("cast: {npc: villain,", "cast: {npc: minion,", "the villain is not in this scene."),
        ("when: start, needs", "when: stat, needs", "a `stat` trigger has no `mark`."),
    ],
)
def test_a_mistake_is_one_problem_at_its_line(problems, right, wrong, complaint):
    assert right in EXAMPLE
    (problem,) = problems(EXAMPLE.replace(right, wrong))
    assert complaint in problem


def test_a_slot_is_reported_at_its_own_line(problems):
    line = EXAMPLE[: EXAMPLE.index("$A_minion is")].count("\n") + 1
    (problem,) = problems(EXAMPLE.replace("$A_minion is", "$Hench is"))
    assert problem.startswith(f"{line}: unknown slot '$Hench'. Choose from: $villain, ")


def test_a_scene_that_does_not_lead_on_is_reported(problems):
    found = problems(EXAMPLE.replace('To $lair!", scene: next', 'To $lair!"'))
    assert any(each.endswith("Lead to it with `scene: next`.") for each in found)


def test_a_part_cannot_be_defined_twice(write):
    with pytest.raises(ValueError, match="'echo' is in `premises` twice"):
        load_world(write(ALONE | {"again.yaml": EXAMPLE}))


def test_a_motive_for_no_premise_is_a_warning(write):
    files = ALONE | {"parts.yaml": EXAMPLE.replace("{echo: It", "{ecko: It")}
    (warning,) = read_world(write(files)).warnings
    assert str(warning).endswith("so this motive is never given. Did you mean 'echo'?")


def test_a_world_may_use_the_ids_that_parts_share(load):
    own = "npcs: {villain: {name: Bob, value: 3}}\n"
    assert load(own + EXAMPLE).npcs["villain"].name == "Bob"


def playtest(*arguments):
    return CliRunner().invoke(world, ["playtest", *map(str, arguments)])


def test_bots_play_random_adventures_and_report_by_part_and_party(write):
    result = playtest(write(ALONE), "--random", 4, "--party", 1, "--json")
    figures = json.loads(result.output)
    assert (result.exit_code, figures["overall"]["finished"]) == (0, 4)
    assert [(each["name"], each["runs"]) for each in (*figures["parts"], *figures["parties"])] == [
        *(("premises/echo", 4), ("scenes/stile", 4), ("villains/mime", 4)),
        *(("1 tks", 2), ("1 toon", 2)),
    ]


def test_a_part_that_bots_cannot_get_through_fails_with_a_way_to_watch(write):
    stuck = EXAMPLE.replace("{when: defeat, npc: echo_cliff,", "{when: defeat, chance: 0,")
    result = playtest(write(ALONE | {"parts.yaml": stuck}), "--random", 1, "--seed", 7)
    assert result.exit_code == 1
    assert "Dead end in random 7, scene mystery" in result.output
    assert "--random 1 --game tks --party 1 --seed 7 --show" in result.output


def test_playtesting_needs_parts(write):
    result = playtest(write({"base.yaml": BASE, "stage.yaml": STAGE}), "--random", 1)
    assert "--random needs a premise and a villain" in result.output
