import re

from tests.manual.pages import example, typed

ATTRIBUTES = ("katananess", "sunglassness", "trenchcoatness")
SESSIONS = (
    example("gm.md", "> table new"),
    example("gm.md", "> scene next"),
    example("gm.md", "> puppet"),
    example("gm.md", "> narrate"),
    example("gm.md", "> clock new"),
    example("gm.md", "> cast save"),
)


def test_the_crib_fits_on_one_screen(game):
    _title, *rows, _footer = game.tks("Gwen")("help gm").splitlines()
    assert 0 < len(rows) <= 22


# What each example is for: who has to see what, and who must not.
EFFECTS = {
    "table new Friday": ("Gwen", "You sit down at Friday"),
    "table gm": ("Max", "Gwen takes the GM's chair"),
    "table invite": ("Gwen", "table join Friday", "Max"),
    "start rain": ("Max", "Quiet on set"),
    "gm": ("Gwen", "Ways on", "Max"),
    "scene next": ("Max", "==="),
    "scene boss": ("Max", "Weatherman"),
    "retake": ("Max", r"\(take 2\)"),
    "scene new The Lift: Muzak. Eleven floors of it.": ("Max", "=== The Lift ===.*Muzak"),
    "spawn 3 ninja 8": ("Max", r"Ninja 1, ninja 2 and ninja 3 appear \(Ninjaness 8\)"),
    "spawn door 5": ("Max", r"door appears \(Doorness 5\)"),
    "spawn sniper 7 ranged stat=Laserness block=shades": ("Max", "Laserness 7"),
    "spawn stunt ninja": ("Max", r"stunt ninja appears \(Ninjaness 5\)"),
    "as sniper: Hold still.": ("Max", 'The sniper says, "Hold still."'),
    "as sniper polishes his laser.": ("Max", "^The sniper polishes his laser"),
    "puppet ninja 2": ("Gwen", "You are ninja 2", "Max"),
    "pose bows, not very far.": ("Max", "^Ninja 2 bows"),
    "fight max drops from the ceiling": ("Max", "^Ninja 2 drops from the ceiling.*Enter blocks"),
    "release": ("Gwen", "yourself again", "Max"),
    "peace": ("Max", "the fight is over"),
    "damage ninjas 2": ("Max", r"(ninja \d: Ninjaness 8 -> 6.*){3}"),
    "remove ninjas": ("Max", "Ninja 1, ninja 2,? (and )?ninja 3 .*written out"),
    "remove all": ("Max", "door.*sniper.* written out"),
    "narrate The lift stops between floors.": ("Dot", r"^\[GM\] The lift stops"),
    "narrate to max: You can smell burning.": ("Max", "smell burning", "Dot"),
    "call max coat +2 vs Slipperiness 8": ("Max", r"Trenchcoatness at \+2.*Enter throws"),
    "undo": ("Max", "takes back the call"),
    "call all coat or dodge secret": ("Gwen", "secret.*Trenchcoatness.*secret.*Dodge", "Max"),
    "roll secret 2d6": ("Gwen", "In secret.*throws 2d6", "Max"),
    "mod +2": ("Max", r"\+2 on the next roll"),
    "defence shades": ("Max", "Sunglassness as the next defence"),
    "award max 2 for the backflip": ("Max", "Oneness 3 -> 5.*for the backflip"),
    "award max katana": ("Max", "Max gets a spare katana"),
    "adjust max coat 4": ("Max", "Trenchcoatness 9 -> 4"),
    "damage all 2": ("Max", "Katananess 9 -> 7.*Hit points 10 -> 8"),
    "heal dot": ("Dot", "Hit points 8 -> 10"),
    "breather": ("Max", "Which attribute"),
    "shopping": ("Max", "Max is as good as new"),
    "pause": ("Max", "stops the clocks"),
    "unpause": ("Max", "restarts the clocks"),
    "house turn_limit 60": ("Max", "turn_limit is now 60"),
    "scene new The Docks: Fog, and a smell of eel.": ("Max", "=== The Docks ==="),
    "note The harbourmaster is three eels in a coat.": ("Gwen", "note 1", "Max"),
    "notes": ("Gwen", "three eels", "Max"),
    "spawn Harbourmaster Quill 11 social": ("Max", "Quill appears"),
    "cast save quill": ("Gwen", "joins your", "Max"),
    "offstage quill": ("Max", "Quill slips out of sight"),
    "dig north The Net Loft: Nets, and something in them.": ("Max", "a way north"),
    "spawn gull 4 hidden": ("Gwen", "Hidden here", "Max"),
    "reveal gull": ("Max", "gull appears"),
    "invent frozen haddock as missile 2d6: Still surprised.": ("Gwen", "surprised.*2d6", "Max"),
    "award dot frozen haddock": ("Dot", "gets a frozen haddock"),
    "award max 50 gold": ("Max", "gets 50 gold"),
    "scene new The Lighthouse": ("Max", "=== The Lighthouse ==="),
    "spawn quill": ("Max", "Quill appears"),
    "scene back": ("Max", "=== The Docks ===.*gull"),
    "draft save Eel Night": ("Gwen", "your draft eel-night", "Max"),
    "clock new Chase 6": ("Max", r"Chase \[------\]"),
    "clock chase +2": ("Max", "2 of 6"),
    "clock new Betrayal 4 secret": ("Gwen", "Betrayal", "Max"),
    "clock remove chase": ("clocks", "^(?!.*Chase)"),
    "choice Which door? red, green or blue": ("Max", "Which door.*choose 3.*Blue"),
    "choose green": ("Max", "The GM rules: Green"),
    "boggle max": ("Max", "Max is boggled"),
}


def test_every_example_has_its_effect_in_the_order_given(make_game, bundled_world):
    game = make_game(bundled_world, seed=1)
    people = {
        "Gwen": game.tks("Gwen"),
        "Max": game.tks("Max"),
        "Dot": game.toon("Dot"),
    }
    game.set_sheet(people["Dot"], hit_points=10, most_hit_points=10)
    game.set_sheet(people["Max"], **{f"{s}{a}": 9 for s in ("", "starting_") for a in ATTRIBUTES})
    examples = typed("".join(SESSIONS))
    assert set(examples) == set(EFFECTS)
    for line in examples:
        for each in people.values():
            each.read()
        seen = {"Gwen": people["Gwen"](line), **{n: people[n].read() for n in ("Max", "Dot")}}
        witness, pattern, *unaware = EFFECTS[line]
        shown = seen[witness] if witness in seen else people["Gwen"](witness)
        assert re.search(pattern, shown, re.DOTALL), (line, shown)
        assert [seen[name] for name in unaware] == [""] * len(unaware), line
        if line == examples[0]:
            people["Max"]("table join Friday")
            people["Dot"]("table join Friday")
