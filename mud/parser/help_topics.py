"""Help on things that are not commands."""

from mud.parser import verbs
from mud.parser.definition import BY_WORD
from world.games import GAMES
from world.kernel.events import Listing

RULINGS = "* marks our own ruling, where the rulebook is silent or can be read two ways."

TOPICS = {
    "basics": Listing(
        "The basics",
        (
            ("look", "shows the room; look at anything for ideas of what to try"),
            ("north", "or any other exit's name, moves you; map draws what is near"),
            ("say hello", "talks to the room; talk and a name gets the cast talking"),
            ("pose TEXT", "acts something out, as :waves and me waves do"),
            ("fight ninja", "attacks; add how you do it, and other players can cheer"),
            ("sheet", "shows your numbers"),
            ("adventures", "lists stories to play, alone or with friends"),
        ),
        "Nobody dies. `hint` always has a next step, and `home` is always safe.",
    ),
    "typing": Listing(
        "Ways to type less",
        (
            ("get it", "it, him, her and them are whatever you last named"),
            ("drop all but pie", "get, drop and give take lists, such as pie and katana"),
            ("n. e. get pie", "runs each in turn, as n then e does, and stops at a refusal"),
            ("brenda, hello", "talks to somebody"),
            ("smell pie", "most everyday verbs get an answer, or roll the closest skill"),
            ("alias", "makes a word of your own, and ! repeats the last line"),
        ),
        "With a GM, just say what you do: the table sees it, and the GM can call for a roll.",
    ),
    "solo": Listing(
        "Playing alone",
        (
            ("adventures", "lists stories, each of which runs with no GM and a party of one"),
            ("start random", "makes up a new one"),
            ("start daily", "is today's, the same for everyone; daily shows its board"),
            ("cases", "lists small troubles to settle in the public world"),
            ("audience", "says what the studio audience would cheer"),
            ("oracle", "answers yes or no, as a GM would"),
            ("house advanced on", "makes your table's stories pay credits, to grow with"),
        ),
        "`tables` lists people to play with.",
    ),
    "screenreader": Listing(
        "With a screen reader",
        (
            ("set screenreader on", "drops art, columns and prompts, and puts rolls in sentences"),
            ("set patience 3", "triples every time limit that waits for you"),
            ("set brief on", "drops a room's description as you walk in"),
            ("recall", "repeats the latest play at your table"),
        ),
        "Dice lines start with Odds, Roll or Change. Something to type is in quotation marks.",
    ),
    "rules": Listing(
        "The rules both games share",
        (
            (
                "Tests",
                "Throw 2d6 and add modifiers. At or under your level succeeds, so low is good.",
            ),
            ("Opposed", "Success beats failure. Of two successes, the lower total wins.*"),
            (
                "NPCs",
                "Each has one stat. It rolls against what is left of it, and is beaten at 0.*",
            ),
            ("Rounds", "Each character acts once, in the order they type, and then each NPC.*"),
            (
                "Waiting",
                "A roll waits only while someone has a choice. Alone, you are never hurried.*",
            ),
            ("Leaving", "flee always works, and so does walking out. Nobody dies.*"),
            (
                "Objects",
                "Attacking one starts no fight. After a failed try, others get a go first.*",
            ),
            ("Duels", "Characters fight each other only when both have typed pvp on.*"),
            ("Two games", "Between characters, the defender's game decides how it is rolled.*"),
            (
                "Rests",
                "A breather gives back 1d6, and shopping everything. With no GM: one breather "
                "after each fight, and any shop.*",
            ),
        ),
        f"{RULINGS}\nMore: {', '.join(f'`help {key}`' for key in GAMES)}, `help crowd`, "
        "`help advanced`.",
    ),
    "crowd": Listing(
        "The crowd",
        (
            (
                "Describe",
                "Put how you do it after the target: fight ninja from behind a cloud of doves.",
            ),
            ("cool", "Raises a fist: -1 on that roll. If all do, the describer gains Oneness."),
            ("sucks", "Points a finger: +1. If all do, the describer loses 1 Oneness."),
            (
                "Who votes",
                "Players in the room who typed in the last two minutes,* and the GM, who has "
                "three hands.",
            ),
            (
                "No GM",
                "Oneness moves up once and down once a scene, or in ten minutes; a jeer needs two "
                "voters.*",
            ),
            ("Nobody", "With no voter there, the studio audience has one hand.* Type audience."),
            ("Applause", "Toons vote like anyone, but votes on their rolls are only applause.*"),
        ),
        RULINGS,
    ),
    "gm": Listing(
        "The GM's crib",
        (
            ("Sit down", "table new NAME | table gm | table invite | gm (your screen)"),
            ("Scenes", "start ID | scene next | scene ID | scene new TITLE: TEXT | retake"),
            ("Tell", "narrate TEXT | narrate to WHO: TEXT | paste | roll secret 2d6"),
            (
                "Cast",
                "spawn 3 ninja 8 | spawn door 5 | spawn sniper 7 ranged block=shades | remove NPC",
            ),
            ("Set pieces", "spawn 12 goon 5 mob | spawn ogre 18 phases move=Flop weak=his knees"),
            (
                "Keep",
                "note TEXT | cast save NPC | offstage NPC | spawn ninja 6 hidden | reveal NPC",
            ),
            (
                "Build",
                "dig north Cellar | scene back | invent THING | place THING | award WHO 50 gold",
            ),
            ("Prepare", "draft new NAME | draft save (what you have made up tonight)"),
            ("Play them", "puppet NPC | release | as NPC say Hiss | as NPC fight WHO"),
            (
                "Tests",
                "call WHO coat +2 vs 8 | call all coat or dodge secret | mod +2 | defence shades",
            ),
            ("Suspense", "clock new Chase 6 | clock chase +1 | draw DECK | boggle WHO"),
            ("Ask", "choice Which door? red or blue | choose 2 (overrules them)"),
            ("Invent", "oracle Is it locked? | oracle name | oracle spawn | oracle spawn prop"),
            ("Judge", "cool 3 | cool 1 award 2 | sucks 2 | consequence 2 A piano lands."),
            ("Give", "award WHO 2 | award WHO katana | adjust WHO coat -3 | breather | shopping"),
            ("Time", "hold, then pass | pause | peace | undo | house"),
            ("Move", "goto ROOM | summon WHO"),
        ),
        "For more on one, type help and its name.",
    ),
}

_OTHER_NAMES = {
    "advanced": "advancement shticks mob mobs mooks boss bosses pointness magicalness hackerness "
    "cyberness",
    "basics": "me newbie new-player tutorial beginner intro please playing",
    "solo": "alone",
    "screenreader": "screen-reader reader blind accessibility",
    "rules": "dice rolls rolling death dying",
    "fight": "combat fighting attacking",
    "breather": "healing resting",
    "go": "movement moving directions",
    "say": "talking speech",
    "crowd": "voting votes",
    "typing": "pronouns chains verbs shortcuts",
    "set": "colour color width",
    "keep": "save saving",
    "schedule": "calendar timezone",
    "account": "download privacy",
}
_TOPIC_OF = {word: topic for topic, words in _OTHER_NAMES.items() for word in words.split()}


def topic_named(word: str) -> str | None:
    """The topic or command that covers a word."""
    if word in TOPICS or word in _TOPIC_OF:
        return _TOPIC_OF.get(word, word)
    if word in BY_WORD:
        return word
    games = (key for key, game in GAMES.items() if game.traits.exact(word) and key in TOPICS)
    return verbs.SYNONYMS.get(word) or next(games, "try" if word in verbs.DEEDS else None)
