"""What random play types. A new command goes in a theme, or in EXCUSED with its reason.

Each line is "WHO> TEXT", and a theme's lines work when they are typed in order. A newline parts
lines that are always typed together. {foe}, {player} and {item} are filled in with something that
is there, and a blank from `secrets.KINDS` with a word that only some may ever see.
"""

from tests.drafting import PIE


def by(who, *lines):
    return [f"{who}> {line}" for line in lines]


SECRET_PIE = PIE.replace("{", "{{").replace("}", "}}").replace("The baker did it.", "{drafted}")

THEMES = {
    "fights": [
        *by("gm", "spawn 2 ninja 5", "spawn thug", "spawn lady", "spawn critic"),
        *by("any", "odds {foe}", "pvp off", "pvp on", "sneak {foe}", "unlock", "wreck {item}"),
        *by("any", "fight {foe}", "fight {foe} in slow motion", "", "cool", "sucks") * 4,
        *by("any", "fight {player}", "fight {player} rudely", "pass", "hold", "flee", "roll"),
        *by("any", "roll boldly", "breather", "shop", "shout I AM THE ONE", "retake"),
        *by("tks", "wow {foe}", "wow {player} coolly", "try coat {foe}", "try coat {player} slyly"),
        *by("tks", "block", "block shades", "block and soak", "block coat with a twirl", "soak"),
        *by("tks", "dodge", "soak always", "soak ask", "stance ask", "stance best"),
        *by("toon", "fasttalk {foe}", "fasttalk {player}", "contest swim {foe}", "try jump"),
        *by("toon", "contest run {player}", "shoot {foe}", "shoot {player}", "try drive {item}"),
        *by("toon", "throw {item} at {foe} hard", "throw {item} at {player}"),
        *by("gm", "peace", "spawn ninja 9", "puppet {foe}", "fight {player}", "release"),
        *by("gm", "fight {foe}", "as {foe} fight {player}", "cool 3", "cool award 2", "sucks 2"),
        *by("gm", "hold", "pass", "", "mod +2", "defence shades", "consequence 2 Splat.", "flee"),
        *by("gm", "peace", "remove {foe}", "remove all thug"),
    ],
    "rulings": [
        *by("gm", "gm", "call {player} coat", "call all coat or dodge", "peace", "spawn lady"),
        *by("gm", "award {player} car", "award {player} 1", "adjust Bo coat -9", "undo"),
        *by("gm", "adjust Dot hp -9", "damage all 2", "heal all", "breather", "shopping"),
        *by("gm", "pause", "unpause", "boggle {player}", "goto {player}", "summon {player}"),
        *by("gm", "narrate It is {aloud}.", "narrate to {player}: It is {private}."),
        *by("gm", "paste\nIt rains.\n.", "roll secret 2d6 for {backstage}"),
        *by("gm", "oracle secret Is it {backstage}?", "oracle spawn name", "oracle spawn prop"),
        *by("gm", "oracle spawn complication", "draw director", "house pvp on"),
        *by("any", "audience", "audience off", "audience on", "oracle likely Is it?", "cases"),
        *by("any", "do swing from the {aloud}", "oracle prop"),
    ],
    "takes": [
        *by("gm", "start heist anyway", "next", "retake", "scene brawl", "scene next", "scene end"),
        *by("gm", "start lamp anyway", "retake", "scene top", "scene end 1"),
        *by("gm", "undo") * 8,
        *by("any", "scene", "retake", "campaign"),
    ],
    "things": [
        *by("gm", "award {player} 50 gold", "award all 7 gold", "award Bo pie", "award Bo wand"),
        *by("gm", "invent wand as gun 2d6: It fizzes.", "invent rope helps climb -1"),
        *by("gm", "place cup: Odd."),
        *by("tks", "drop 3 gold", "get 2 gold", "get all", "give 4 gold to Dot"),
        *by("tks", "drop pie", "pick up pie", "use pie", "drop all", "get {item}", "inventory"),
        *by("any", "drop {item}", "give {item} to {player}", "give 5 gold to {player}"),
        *by("any", "use {item}", "drop gold", "get gold", "use {item} on {foe}"),
    ],
    "puzzles": [
        *by("gm", "start lamp anyway"),
        *by("any", "get oar", "use oar on bell", "search barrel", "smell cask", "listen", "hint"),
        *by("any", "ask keeper about hatch", "ask keeper about drawers", "ask keeper about fish"),
        *by("any", "talk {foe}", "use key on hatch", "use crowbar", "say ahoy", "clocks", "go up"),
        *by("any", "choose", "choose 1", "choose long", "choose short", "up", "down", "light wick"),
        *by("gm", "choose 2", "draw mishaps", "draw noises for {player}", "clock tide +1"),
        *by("gm", "clock tide -1", "clock sulk +1", "clock new Chase 2", "clock chase +1"),
        *by("gm", "clock new {backstage} 4 secret", "clock remove chase", "clock wick +1"),
        *by("gm", "choice Which door? | Red | Green", "choice cancel"),
    ],
    "improvising": [
        *by("gm", "scene new The Docks: Fog.", "dig north The Shed", "link up docks", "unlink up"),
        *by("gm", "goto shed", "summon all", "goto docks"),
        *by("gm", "note It is {noted}.", "notes", "notes delete 1", "note So is {noted}."),
        *by("gm", "spawn smuggler 6", "cast save smuggler", "cast", "offstage smuggler"),
        *by("gm", "scene new The Pub", "reveal", "reveal smuggler", "conceal {foe}", "reveal all"),
        *by("gm", "spawn {hidden} 6 hidden", "spawn smuggler", "cast forget smuggler"),
        *by("gm", "offstage {foe}", "describe here: Damp.", "scene back", "scene back docks"),
        *by("gm", "draft save The Evening", "scene end All is well."),
        *by("any", "north", "south"),
    ],
    "growth": [
        *by("gm", "house advanced off", "house advanced on", "award all 9 credits"),
        *by("gm", "house high_power on", "house high_power off", "house point 8"),
        *by("gm", "house setting pirates", "house setting none", "award {player} -2 credits"),
        *by("tks", "advance cyber", "overclock {foe}"),
        *by("gm", "undo"),
        *by("tks", "advance magic", "advance katana", "advance oneness"),
        *by("any", "advance hacker"),
        *by("gm", "spawn 9 goon 4 mob", "spawn ogre 16 phases move=Flop weak=knees"),
        *by("tks", "hex {foe}", "overclock {player}", "block hacker"),
        *by("any", "hack {foe}"),
        *by("toon", "advance arm", "advance ink", "advance double", "advance script"),
        *by("toon", "advance hit points", "shtick arm {foe}", "shtick ink {foe}", "shtick double"),
        *by("toon", "shtick script", "try arm {foe}", "train dodge 6"),
        *by("any", "advance", "study", "fight the point", "odds the point", "fight {foe}"),
    ],
    "seats": [
        *by("any", "table leave\ntable join Den", "table watch Den", "table join Den", "table"),
        *by("gm", "table gm none", "table gm", "table lock", "table unlock", "continue"),
        *by("gm", "table rename DEN\ntable rename Den"),
    ],
    "wandering": [
        *by("any", "table leave", "east", "home", "get all", "north", "south", "west", "tables"),
        *by("any", "table quit Den", "table join Den", "table join Den", "table join Den"),
        *by("gm", "table boot Ed", "table invite Ed", "table gm Bo", "table gm", "table leave"),
        *by("gm", "table join Den", "table close Den\ntable new Den\ntable gm"),
    ],
    "talk": [
        *by("any", "say It is {aloud}.", "pose waves.", "semipose 's hat falls.", "ooc {aloud}"),
        *by("gm", "whisper {player} {private}", "tell {player} {private}"),
        *by("any", "reply Quite.", "chat Hello.", "ignore Ed", "ignore Ed", "recall", "more"),
        *by("any", "look", "look {foe}", "exits", "map", "who", "where", "sheet", "idle", "help"),
        *by("any", "describe me Tall.", "characters", "storage", "account", "account download"),
        *by("any", "alias fn fight ninja", "unalias fn", "set brief on", "report Too quiet."),
    ],
    "campaigns": [
        *by("any", "previously", "journal add It is {aloud}.", "journal", "journal delete 1"),
        *by("gm", "previously write It was {aloud}.", "previously auto"),
        *by("gm", "handout new Map: X is {handed}.", "handout show 1 to {player}"),
        *by("any", "handouts", "handout read 1", "filmography", "filmography forget"),
        *by("gm", "handout delete 1", "transcript", "transcript all", "transcript list"),
        *by("any", "transcript evening 1", "transcript"),
        *by("gm", "transcript revoke", "table advertise 2: Silly.", "table advertise off"),
        *by("gm", "mail {player} It is {private}.", "mail table It is {aloud}."),
        *by("any", "mail", "mail read 1", "mail reply 1 Noted.", "mail replyall 2 Yes."),
        *by("any", "mail report 1", "mail delete 1", "mail unsend all", "mail it"),
        *by("gm", "set timezone UTC\nschedule every friday 8pm", "schedule", "schedule relink"),
        *by("any", "rsvp yes", "rsvp no", "storage free Den\nyes"),
        *by("gm", "schedule cancel"),
    ],
    "publishing": [
        *by("gm", f"draft import\n{SECRET_PIE}.", "drafts", "draft", "draft export pie"),
        *by("gm", "draft check pie", "draft share pie with Ada"),
        *by(
            "gm", "start pie anyway", "draft edit pie\nchange baker value 7\ndone", "update anyway"
        ),
        *by("any", "ask baker about pie", "north", "say coo", "adventures", "drafts"),
        *by("gm", "draft unshare pie from Ada", "draft publish pie", "draft unpublish pie"),
        *by("toon", "draft copy heist", "draft open heist"),
        *by("any", "draft export pie", "draft copy pie", "start pie"),
        *by("gm", "draft delete pie\nyes"),
    ],
    "writing": [
        *by("gm", "draft new Lunch", "edit", "look", "describe here: A kitchen.", "note {drafted}"),
        *by("gm", "dig north The Larder", "link up larder", "unlink up", "go south", "go north"),
        *by("gm", "place cook 6", "place item spoon", "unplace spoon", "clock Soup 2"),
        *by("gm", "protect cook", "rename cook: chef", "rename chef: cook"),
        *by("gm", "topic cook about soup: It is hot. -> give pistol", "card gossip: Psst."),
        *by("gm", "approach cook sneak or shades: He stirs.", "verb listen: Bubbles. -> tick soup"),
        *by("gm", "trigger full soup: It boils. -> draw gossip", "ending defeat cook: Lunch."),
        *by("gm", "choice say hello: Stay?", "option Go -> end Gone.", "option Stay: Good."),
        *by("gm", "show cook", "change cook value 3", "cut cook topic 1", "undo", "scene"),
        *by("gm", "check", "play", "draft edit lunch", "done", "done", "done"),
        *by("any", "north", "listen", "say hello", "choose 1", "ask cook about soup"),
    ],
    "dealt": [
        *by("gm", "start random 7 anyway", "scene next", "draft save", "table gm none"),
        *by("gm", "start daily anyway", "table gm"),
        *by("any", "daily", "hint", "north", "fight {foe} in the rain", "choose 1", "retake"),
    ],
}

# Most lines are refused unless the table is in some state, so these keep bringing it back to one.
PROMPTS = {
    "takes": [by("gm", "start heist anyway", "next"), by("gm", "scene next", "retake", "undo")],
    "things": [
        by("gm", "award all 20 gold", "scene new The Bank") + by("tks", "give 4 gold to Dot"),
        by("any", "drop 3 gold", "get 2 gold", "give 5 gold to {player}") + by("gm", "retake"),
    ],
    "puzzles": [
        by("gm", "start lamp anyway") + by("any", "get oar", "say ahoy", "up"),
        by("gm", "choice Which? | Red | Green") + by("any", "choose 1", "choose 2") * 3,
        by("any", "choose 2") * 5 + by("gm", "choose 3", "undo"),
    ],
    "improvising": [by("gm", "scene new The Docks", "spawn smuggler 6", "offstage smuggler")],
    "growth": [
        by("gm", "house advanced on", "award all 9 credits") + by("any", "advance oneness"),
        by("gm", "house advanced on", "start heist anyway", "scene end 1", "undo"),
    ],
    "publishing": [THEMES["publishing"][:1] + by("gm", "start pie anyway")],
    "writing": [THEMES["writing"][:1]],
    "dealt": [by("gm", "start random 7 anyway")],
}
REGROUPING = [
    *by("gm", "done", "table join Den", "table gm", "continue", "unpause", "shopping"),
    *by("any", "table join Den") * 4,
]

_ACCOUNTS = "it makes, opens or ends an account or a character, which the play itself sees to"
_STAFF = "it is for staff, whom no invariant here binds"
EXCUSED = {
    **dict.fromkeys(("guest", "keep", "reconnect", "play", "retire", "account delete"), _ACCOUNTS),
    **dict.fromkeys(("password", "sshkey", "sshkey add", "sshkey remove", "claim"), _ACCOUNTS),
    **dict.fromkeys(("whois", "grant", "resetpassword", "invite", "reports", "stafflog"), _STAFF),
    **dict.fromkeys(("wall", "status", "shutdown", "restart", "reload", "boot", "mute"), _STAFF),
    **dict.fromkeys(("unmute", "ban", "unban", "submissions", "approve", "decline"), _STAFF),
    **dict.fromkeys(("takedown", "reinstate", "unplace", "room"), _STAFF),
    **dict.fromkeys(("draft playtest", "edit playtest"), "its bots take seconds, in a world apart"),
    "zoneinfo": "only a browser sends it",
}
# These are refused unless the dice have led to their moment, so it is enough that they are tried.
OF_THE_MOMENT = {
    *("study", "sneak", "unlock", "flee", "pass", "hold", "cool", "sucks", "breather", "shop"),
    *("wow", "hex", "hack", "overclock", "block", "dodge", "fasttalk", "contest", "shoot", "try"),
    *("throw", "shtick", "train", "consequence", "as", "continue", "more", "mail it"),
    "filmography forget",
}
