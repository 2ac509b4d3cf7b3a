"""The lines that pages give in their prose and tables, `help`'s among them."""

import re
from dataclasses import dataclass

import pytest

from mud.parser.definition import BY_WORD
from rules.dice import RandomDice
from tests.manual.pages import FENCED, PAGES, claims, column, quoted, text_of
from tests.tables import seat


@dataclass
class Effect:
    """At a table where Gwen is the GM. She types any line with no `NAME> ` before it."""

    shown: str  # a pattern, for the reply to the last line of `then`
    then: str = "Max> "  # a name alone stands for what they saw
    by: str = "Gwen"
    after: tuple[str, ...] = ()


def own(shown, *after, then=""):
    """Of a line that Max types, in the reply to it or to what he types next."""
    return Effect(shown, f"Max> {then}", "Max", after)


def ruled(shown, *after, then="Max> "):
    """Of a line that Gwen types, as Max sees it."""
    return Effect(shown, then, "Gwen", after)


def drafted(shown, *after, then="show scene"):
    return Effect(shown, then, "Gwen", ("draft new Pie", *after))


NINJA, NINJAS = "spawn ninja 8", "spawn 3 ninja 8"
ATTACK = (NINJA, "as ninja fight max")
SURE_HIT = ("spawn ninja 30", "Max> soak ask", "mod max +6")
ADVANCED = ("house advanced on", "award max 20 credits", "award dot 20 credits")
ALONE = ("Max> table leave",)
STREET = (*ALONE, "Max> east")
CHOICE = "choice Well? red, green or blue"
ZONE = "set timezone UTC"
SHEET, CARRIED = "Max> sheet", "Max> inventory"
GUARD = "place guard 6"
PHASE = "change ogre boss phase new at 4, attack ranged"

EFFECTS = {
    # Typing
    "@LOOK": own("^The Green Room"),
    "+who": own("Playing now: 3"),
    "inven": own("carrying nothing"),
    "!": own("Max waves", "Max> :waves"),
    '"hi': own('Max says, "hi"'),
    ":waves": own(r"\* Max waves"),
    "pose waves": own(r"\* Max waves"),
    ";'s hat blows off": own(r"\* Max's hat blows off"),
    "page dot=hi": Effect(r"\(tell\).*Max.*hi", "Dot> ", "Max"),
    "look at lady": own("^The old lady", *STREET),
    "talk to her": own("old lady", *STREET, "Max> look at lady"),
    "get pie and katana": own("pie.*katana|katana.*pie", *ALONE, then="inventory"),
    "drop all but pie": own("^(?!.*katana).*pie", *ALONE, "Max> get all", then="inventory"),
    "e. w": own("The Street.*The Yard", *ALONE),
    "e then w": own("The Street.*The Yard", *ALONE),
    "go back": own("^The Yard", *STREET),
    "alias fn fight ninja": own("against Ninjaness 8", NINJA, then="fn"),
    "roll 2d6+1": own(r"throws 2d6\+1: \d\+\d \+1 = "),
    "roll 2d6+1 for luck": own(r"throws 2d6\+1: .*for luck"),
    "/r 2d6-2 for luck": own("throws 2d6-2: .*for luck"),
    "3d6kl2": own(r"throws 3d6kl2: \d\+\d \(\d dropped\)"),
    "roll 3d6kl2": own(r"throws 3d6kl2: \d\+\d \(\d dropped\)"),
    "d66": own(r"(\d) and (\d) = \1\2"),
    "roll d66": own(r"(\d) and (\d) = \1\2"),
    "I threaten the ninja": own("against Sunglassness 9", *ALONE),
    "ninja, hello": own("The ninja says.*Hiss", *ALONE),
    "smile": own(r"\* Max smiles"),
    "what now?": own("Fight the ninja", "start heist"),
    "Quit stalling": own("^The Green Room", then="look"),
    "I swing from the chandelier": Effect("chandelier.*`call Max", "Gwen> ", "Max"),
    "do swing from the chandelier": Effect("chandelier.*`call Max", "Gwen> ", "Max"),
    "say Exits: up": own('"exits: up"'),
    "set screenreader on": own(r"^Roll\. ", then="roll 2d6"),
    "set patience 3": Effect("30 s to react", "Dot> fight ninja by sneezing", "Max", (NINJA,)),
    "set colour on": own("\x1b\\[", then="look"),
    "set width 100": own(r"^Max says.{80,92}\n +very", then="say" + " very" * 30),
    "set width 250": own(
        r"^Max says[^\n]{200,}\n$", "Max> set width 80", then="say" + " very" * 40
    ),
    "set ascii on": own('"Zoe"', then="say Zoë"),
    "set brief on": own("^The Street\n(?!.*quiet)", *ALONE, then="east"),
    "set timestamps on": own(r"\d\d:\d\d.*Max says", then="say hi"),
    # Playing
    "fight ninja": own("Katananess 9.*Ninjaness 8", NINJA),
    "guest toon": Effect("toon", "New> sheet", "New"),
    "quit anyway": Effect("Playing now: 3", "who", "New", ("New> guest", "New> east")),
    "start random": own(r"The seed is \d+", *ALONE),
    "start random 20291": own("The seed is 20291", *ALONE),
    "start random banana": own("The seed is banana", *ALONE),
    "start daily anyway": own("not count", *ALONE, "Max> start daily"),
    "scene end": ruled("1\\. .*Hall", "scene new Hall", then="campaign"),
    "scene back": ruled("=== Hall ===", "scene new Hall", "scene new Attic"),
    "try coat door": own("Trenchcoatness 9.*Doorness 5", "spawn door 5"),
    "try climb wall": Effect("against Climb", by="Dot", after=("spawn wall 5",)),
    "block coat": own("Max: .* against Trenchcoatness 9", *ATTACK),
    "block and soak": own(r"Trenchcoatness 9 -> \d", *SURE_HIT, ATTACK[1]),
    "stance best": Effect("Max: .* against Katananess 9", ATTACK[1], "Max", (NINJA,)),
    "soak always": Effect(
        r"Trenchcoatness 9 -> \d", "as ninja fight max\nMax> block", "Max", SURE_HIT
    ),
    "soak never": Effect(r"Katananess 9 -> \d", "as ninja fight max\nMax> block", "Max", SURE_HIT),
    "pvp on": own(r"v Dot \(Fight 8\)", "Dot> pvp on", then="fight dot"),
    "choose 2": Effect("Green", by="Dot", after=(CHOICE, "Max> choose green")),
    "fight the point": own("Pointness", "Dot> table leave", "start heist"),
    "odds the point": own(r"Pointness 11: \d+", "start heist"),
    "audience off": own("sent home", *ALONE, then="audience"),
    "oracle likely Is the door locked?": own(r"The oracle: (Yes|No).*yes on 1 to 4"),
    "help rules": own("2d6"),
    # Campaigns
    "mail Dot Bring the anvil.": Effect("Bring the anvil", "Dot> mail 1", "Max"),
    "filmography Dot": own("Dot.*The Heist", "start heist", "scene end They win."),
    "table invite max and dot": ruled("invite.*Friday", "Dot> table leave", *ALONE, then="Dot> "),
    "table join Friday": own(r"\(table Friday", *ALONE, then="look"),
    "table watch Friday": Effect("Max.*watch", "table", "Max", ALONE),
    "table advertise 2: Fridays, silly, beginners welcome": ruled(
        "Friday.*2.*Fridays, silly", *ALONE, then="Max> tables"
    ),
    "schedule friday 8pm": ruled(r"Friday \d+ \w+ 2027, 8:00 pm UTC(?!.*every week)", ZONE),
    "schedule every friday 8pm": ruled(r"Friday \d+ \w+ 2027, 8:00 pm UTC.*every week", ZONE),
    "schedule 4 July 2031 8pm": ruled("Friday 4 July 2031, 8:00 pm UTC", ZONE),
    "handout show 2 to max and dot": ruled(
        "Bring pies",
        "handout new One: No.",
        "handout new Two: Bring pies.",
        then="Dot> handout two",
    ),
    "storage free Friday keep 30": own("Deleted 0 lines", "Max> say Hello.", then="yes"),
    "storage free reports": own("Deleted 1 line", "Max> report Dot is a duck.", then="yes"),
    # Running a game
    "help gm": ruled("table gm.*spawn.*undo", then="Gwen> "),
    "roll secret 2d6": ruled("In secret.*throws 2d6", then="Gwen> "),
    "breather all": ruled(r"7 -> \d \(breather.*8 -> \d+ \(breather", "damage all 2"),
    "oracle spawn": ruled(r"appears \(\w+ 6\)", "oracle name"),
    "draw director": ruled("director wants", "start rain"),
    "clock new Chase 6": ruled(r"Chase \[------\]"),
    "clock chase +1": ruled("1 of 6", "clock new Chase 6"),
    "choice Which door? red, green or blue": ruled("Which door.*Red.*Green.*choose 3.*Blue"),
    "choice Well? | Yes, but | No": ruled("choose 1.*Yes, but.*choose 2.*No"),
    "spawn 3 ninja 8": ruled(r"ninja 3 appear \(Ninjaness 8\)"),
    "spawn door 5": ruled(r"door appears \(Doorness 5\)"),
    "spawn 12 goon 5 mob": ruled("Heads 12, Goonness 8"),
    "spawn ogre 18 phases move=Belly Flop weak=his knees": Effect(
        "his knees", "mod max -6\nMax> study ogre"
    ),
    "spawn ninja 6 hidden": ruled("^(?!.*ninja)", then="Max> look"),
    "reveal all": ruled("ninja appears", "spawn ninja 6 hidden"),
    "as ninja fight max": ruled("ninja tries Ninjaness 8 against Katananess 9", NINJA),
    "as ninja: Hiss": ruled('The ninja says, "Hiss"', NINJA),
    "as ninja bows": ruled("^The ninja bows", NINJA),
    "remove ninja 2": ruled("^(?!.*ninja 2).*ninja 1.*ninja 3", NINJAS, then="Max> look"),
    "remove ninjas": ruled("^(?!.*ninja)", NINJAS, then="Max> look"),
    "narrate to max and dot: It ticks.": ruled(r"\[GM, to Max and Dot\] It ticks", then="Dot> "),
    "call max coat +2 vs Slipperiness 8": ruled(r"Trenchcoatness at \+2"),
    "call all coat or dodge": ruled("Dodge", then="Dot> "),
    "cool 1 award 2": ruled(
        "Oneness 3 -> 5", NINJA, "Max> fight ninja with a flourish", "Dot> cool"
    ),
    "adjust max coat -3": ruled("Trenchcoatness 9 -> 6"),
    "adjust ninja 12": ruled("Ninjaness 8 -> 12", NINJA),
    "damage max coat 3": ruled("Trenchcoatness 9 -> 6"),
    "damage all 2": ruled("Katananess 9 -> 7.*Hit points 10 -> 8"),
    "damage ninja 2 3": ruled("ninja 2: Ninjaness 8 -> 5", NINJAS),
    "heal max coat 3": ruled("Trenchcoatness 4 -> 7", "damage max coat 5"),
    "award max katana": ruled("spare katana", then=CARRIED),
    "invent frozen haddock as missile 2d6": ruled(
        "2d6", "award max frozen haddock", then="Max> look haddock"
    ),
    "invent monocle helps shades or fast-talk: Smug.": ruled(
        "wow.*monocle", NINJA, "award max monocle", then="Max> odds ninja"
    ),
    "place 40 gold": ruled(r"Things: gold \(40\)", then="Max> look"),
    "dig north The Prop Cupboard": ruled("^The Prop Cupboard", "scene new Hall", then="Max> north"),
    "house turn_limit 60": ruled("turn_limit +60", then="house"),
    # The advanced rules
    "house advanced on": ruled("Magicalness", then="Max> advance"),
    "award max 2 credits": ruled("Credits +2,", "house advanced on", then=SHEET),
    "shtick anvil ninja": Effect(
        "against Chance of Anvils 9", by="Dot", after=(*ADVANCED, "Dot> advance anvil", NINJA)
    ),
    "house point off": ruled("protect the Point", "start heist", then="Max> fight the point"),
    "house setting": ruled("pirates.*western.*regency", then="Gwen> "),
    "house setting pirates": ruled("Cutlassness", then=SHEET),
    "house setting none": ruled(
        "^(?!.*Cutlassness).*Katananess", "house setting pirates", then=SHEET
    ),
    "house high_power on": ruled(r"Oneness +[4-9]", then=SHEET),
    "house high_power off": ruled(r"Oneness +3", "house high_power on", then=SHEET),
    "house rarely_tiebreak katananess": ruled("rarely_tiebreak +katananess", then="house"),
    # Inside a draft
    "place door 5 bars=north": drafted("barred.by.*door", "dig north Attic", then="show north"),
    "topic guard about key, door: Under the mat. -> flag told": drafted(
        "key.*door.*Under the mat.*told", GUARD, then="show guard"
    ),
    "approach guard sneak or shades +1: He sees nothing.": drafted(
        "Sneak.*Sunglassness.*1.*He sees nothing", GUARD, then="show guard"
    ),
    "verb pull lever: Clunk. -> open gate": drafted(
        "pull.*Clunk.*open.*gate", "place gate 5", "describe lever: Brass.", then="show lever"
    ),
    "verb listen: Rain.": drafted("listen.*Rain", then="show here"),
    "trigger defeat ninja: He drops a map. -> scene Roof": drafted(
        "defeat.*ninja.*drops a map.*roof", "scene new Roof", "scene 1", "place ninja 8"
    ),
    "ending defeat fridge: Lunch is saved.": drafted("fridge.*end.*Lunch", "place fridge 5"),
    "option Run -> end You flee.": drafted("Run.*end.*You flee", "choice start: Well?"),
    "change ninja value 8": drafted("value.{1,9}8", "place ninja 5", then="show ninja"),
    PHASE: drafted("at.{1,9}4.*ranged", "place ogre 18", then="show ogre boss"),
    "change ogre boss phase 1 at 5": drafted(
        "at.{1,9}5.*ranged", "place ogre 18", PHASE, then="show ogre boss"
    ),
    "change north needs tipped": drafted("needs.*tipped", "dig north Attic", then="show north"),
    "change scene trigger 2 give key": drafted(
        "One.*Two.*give.*key", "place item key", "trigger start: One.", "trigger out: Two."
    ),
    "cut guard topic 2": drafted(
        "^(?!.*Two).*One",
        *(GUARD, "topic guard about a: One.", "topic guard about b: Two."),
        then="show guard",
    ),
    "cut scene": drafted("^(?!.*Roof)", "scene new Roof", then="scene"),
}
for twin in ("ninja 2", "2.ninja", "ninja#2", "2nd ninja"):
    EFFECTS[f"odds {twin}"] = own("against ninja 2", NINJAS)
for word, attribute in (("magic", "Magicalness"), ("hacker", "Hackerness"), ("cyber", "Cyberness")):
    bought = (*ADVANCED, f"Max> advance {word}")
    EFFECTS[f"block {word}"] = own(f"Max: .* against {attribute} 9", *bought, *ATTACK)
    EFFECTS[f"try {word} door"] = own(f"against {attribute} 9", *bought, "spawn door 5")


NEED_THE_BUNDLED_WORLD = ("start random", "start daily", "oracle spawn", "draw", "house setting")
FRAGMENTS = {"next friday", "look under", "narrate to all:", "set timezone", "sshkey list"}


def lines_in_passing(page):
    """In backticks: a command with particular words after it, which is more than naming it."""
    prose = FENCED.sub("", text_of(page))
    if page == "commands.md":
        prose = "\n".join(re.findall(r"^\| `.*?` \| (.*) \|.*\|$", prose, re.MULTILINE))
    named = {form for each in BY_WORD.values() for form in (each.name, *each.usage)}
    for line in re.findall(r"`([^`\n]+)`", prose):
        first, _, rest = line.partition(" ")
        is_command = first in BY_WORD or f"edit {first}" in BY_WORD
        if is_command and rest and line not in named and not re.search(r"\b[A-Z]{2,}\b|\w\|", line):
            yield line


SHOWN = {line for page in PAGES for line in lines_in_passing(page)} | {
    *column("player.md", "As in")
}


def test_every_line_in_passing_has_its_effect_listed():
    elsewhere = {line for _, line in claims(quoted)}
    assert sorted(SHOWN - {*EFFECTS, *elsewhere, *FRAGMENTS}) == []


def test_every_line_listed_is_in_the_manual():
    manual = "".join(map(text_of, PAGES)).replace("\\|", "|")
    assert [line for line in {*EFFECTS, *FRAGMENTS} if f"`{line}`" not in manual] == []


@pytest.mark.parametrize("line", EFFECTS)
def test_the_effect_of(make_game, bundled_world, line):
    game = make_game(
        bundled_world if line.startswith(NEED_THE_BUNDLED_WORLD) else None, now=1_800_000_000
    )
    people = {"Gwen": game.tks("Gwen"), "Max": game.tks("Max"), "Dot": game.toon("Dot")}
    game.lobby.services.hub.engine.world.dice = RandomDice(1)
    seat(*people.values())
    people["Max"]("stance ask")
    people["New"] = game.connect()

    def enter(line):
        name, words = re.fullmatch(r"(?:(\w+)> )?(.*)", line).groups("Gwen")
        return people[name](words) if words else people[name].read()

    effect = EFFECTS[line]
    for each in effect.after:
        enter(each)
    for each in people.values():
        each.read()
    shown = reply = people[effect.by](line)
    if effect.then != f"{effect.by}> ":
        *_, shown = map(enter, effect.then.splitlines())
    assert re.search(effect.shown, shown, re.DOTALL), f"{reply}\nand then\n{shown}"
