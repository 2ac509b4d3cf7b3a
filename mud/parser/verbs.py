"""Everyday words that are not commands, and what a player is likely to mean by each.

Unlike aliases these are not promised: a command or an exit of the same name comes first.
"""

from collections.abc import Mapping
from typing import TypeVar

from world.content.verb_families import FAMILY_OF
from world.games import GAMES
from world.games.plug import Deed

T = TypeVar("T")


def _by_word(table: Mapping[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in table.items() for word in words.split()}


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


SYNONYMS = _by_word(
    {
        "fight": "bash batter battle beat behead bite bonk bop break chop clobber cut destroy duel "
        "engage headbutt hurt murder slap slay slice smack stab strike swing tackle thump wallop "
        "whack",
        "talk": "t topics address answer consult converse interview question speak",
        "get": "borrow collect fetch loot order pickup pocket purchase",
        "drop": "discard",
        "give": "offer",
        "throw": "chuck fling hurl lob toss",
        "use": "activate apply consume operate quaff sip",
        "look": "check ex exa exam glance ls observe peek peer scan study view",
        "go": "follow head move proceed travel visit",
        "flee": "escape surrender withdraw yield",
        "block": "counter deflect guard",
        "pass": "skip z",
        "breather": "recover",
        "inventory": "bag eq equipment gear items pockets",
        "sheet": "full fullscore diagnose attributes char character health hp info level whoami xp",
        "hint": "clue clues walkthrough solution goal hints mission objective quest quests tips",
        "adventures": "films",
        "where": "group party",
        "recall": "history recap script transcript",
        "help": "about credits instructions man manual verbs version",
    }
)

_DEEDS: dict[Deed, str] = {
    "persuade": "accuse argue beg bribe charm coax compliment con convince distract "
    "flatter flirt fool glare impress insult interrogate intimidate mock negotiate persuade "
    "promise reason reassure scare seduce shame stare taunt teach tease threaten trick",
    "appraise": "appraise detect pay validate",
    "refuse": "refuse resist",
    "decipher": "decipher hack",
    "climb": "ascend clamber climb cross descend scale",
    "jump": "dive hop jump leap slide vault",
    "lift": "carry drag heave lift prise pry pull push raise shake shift shove turn twist "
    "tip topple unscrew",
    "steal": "pickpocket press rob snatch steal",
    "tinker": "build defuse disable disarm dismantle fix mend repair sabotage unplug",
    "search": "find investigate search spot",
    "track": "follow track",
    "identify": "identify",
    "sense": "hear listen smell sniff",
    "sneak": "crawl creep hide slip squeeze tiptoe",
    "dodge": "avoid duck evade sidestep",
    "drive": "board drive hijack steer",
    "ride": "mount ride sit",
    "run": "chase outrun race run sprint",
    "swim": "swim wade",
}
# The game with more traits has the closer word for a thing.
_MOST_SPECIFIC_FIRST = sorted(GAMES.values(), key=lambda game: -len(game.traits.traits))
DEEDS = {  # each verb's traits in any game, the closest first
    word: tuple(trait for game in _MOST_SPECIFIC_FIRST for trait in game.deeds.get(deed, ()))
    for word, deed in _by_word(_DEEDS).items()
}

PERSUADING = _set_of(_DEEDS["persuade"])
# Alone, these say too little about what is meant for dice to be thrown on a guess.
NEED_AN_OBJECT = _set_of(f"{_DEEDS['steal']} {_DEEDS['tinker']} {_DEEDS['lift']}")

# Lines that begin as another command does.
IDIOMS = {
    "take a breather": "breather",
    "take a rest": "breather",
    "take inventory": "inventory",
    "go shopping": "shop",
    "write an adventure": "help draft",
    "new adventure": "help draft",
    "create adventure": "help draft",
    "get up": "stand up",
    "get out": "go out",
    "inside": "go in",
    "outside": "go out",
    "upstairs": "go up",
    "downstairs": "go down",
}

# Without this, each of these would leave the table.
LEAVING = {"room": "exits", "here": "exits", "fight": "flee", "combat": "flee"}

# Followed by a way out, these take it.
MOVING = _set_of("ascend board clamber climb crawl cross descend dive jump leap run sprint swim")

GREETINGS = _set_of("bye goodbye greetings hello hey hi hiya howdy sorry thank thanks yo")

GESTURES = _set_of(
    "applaud billow blink blush bow brood cackle cheer chuckle clap cry curtsey dance facepalm "
    "faint frown gasp giggle glare grin groan hug hum kiss kneel laugh meditate nod pat poke pray "
    "salute scream shrug sigh sing sit sleep smile smirk smoulder sneeze stand stare stretch sulk "
    "curse spit swear think tickle wave weep whistle wink yawn apologise apologize beam beckon "
    "cough cringe crouch cuddle doze embrace fidget flex flinch gape gloat growl grumble grunt "
    "howl lean moan nap pace panic pout relax roar scowl shiver shudder snarl sneer snicker "
    "snore snort sob squint tremble twirl wince"
)

REMARKS = _by_word(
    {
        "It is all saved as it happens. A guest lasts once you type `keep`.": "load restore save",
        "You are dressed and armed. Just `fight`.": "draw equip sheathe unsheathe wield",
        "No money changes hands here. In a shop, `shop` mends you, and you can `get` what is "
        "on show.": "browse gold list money sell",
        "A `breather` mends a little after a fight, and `shop` mends everything in a "
        "shop.": "bandage cure heal mend repair",
        "`table invite WHO` asks a friend to your table.": "invite",
        "Your own numbers are on your `sheet`.": "status",
        "A scene moves on when it is solved. `hint` says how.": "next",
        "`retake` plays a scene again, and `start` a whole adventure.": "reset restart",
        "Only a GM can take things back. `retake` plays a whole scene again.": "oops undo",
        "Film sets go by the compass. `exits` lists the ways out.": "aft backward fore forward "
        "left port right sb starboard",
        "`!` repeats your last line.": "again g repeat retry",
        "To talk, start with `say`. To act something out, `pose` it. `hint` has ideas.": "be i",
        "No question is waiting for that. To talk, start with `say`.": "no ok okay y yeah yes",
        "`set brief on` drops a room's description as you walk in.": "brief superbrief verbose",
        "`chat` talks to the whole server.": "channel gossip newbie pub public",
        "`help basics` is the short tour, and `hint` always has a next step.": "menu tutorial",
        "`quit` leaves the game.": "logoff q",
        "Nobody dies here. We are not insured for it.": "die suicide",
        "The studio has no budget for magic. `hint` is the next best thing.": "plugh xyzzy",
    }
)


def is_everyday(word: str) -> bool:
    return word in SYNONYMS or word in DEEDS or word in GESTURES or word in FAMILY_OF


def acted_out(gesture: str) -> str:
    """As a pose has it: "cries" for cry."""
    if gesture.endswith(("s", "sh", "ch")):
        return f"{gesture}es"
    return f"{gesture[:-1]}ies" if gesture.endswith("ry") else f"{gesture}s"
