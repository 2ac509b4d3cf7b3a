"""What a player meant by a line that is not a command: `lift manhole`, `I hit him`, `what now?`"""

import re

from mud.parser import discretion, options, referents, verbs
from mud.parser.definition import BY_WORD, Command, Who
from mud.parser.help_topics import TOPICS, topic_named
from mud.text import inert
from world.content.verb_families import FAMILY_OF
from world.exploring import movement, replies
from world.fights import voting
from world.fights.clash import is_passive
from world.games import game_of
from world.kernel.action import Refusal, Unplaced, View
from world.kernel.records import Character, Npc, Table
from world.places import atlas
from world.presence import attendance
from world.sights import closeups
from world.story import choices
from world.things import items
from world.words import names, targets

_LEAD_IN = re.compile(
    r"(?:(?:please|now|then|ok|okay|just|let'?s|let me|i'?ll|i'?d like to|(?:can|could|may) i|"
    r"(?:i'?m|i am|we'?re) (?:(?:going|trying|about) to(?! (?:the|an?|my) )|gonna)|"
    r"(?:quick|slow|careful|brave|sudden)ly|"
    r"i (?:want|would like|try|attempt) to|i will|i|we|attempt to|try to),? )+",
    re.I,
)
_QUESTION = re.compile(
    r"(?:what|how|why|which)(?:'?s)?\b(?: (?:is|are|do|does|can|should|to|i)\b)*(?: an?\b)?", re.I
)
_AT_A_LOSS = re.compile(
    r"(?:i am|i'?m) (?:lost|stuck|confused|new)|i (?:don'?t|do not) know|now what"
)
_SECRET_ROLLS = ("gr", "gmroll", "sr", "secretroll")
_TOWARDS = ("after", "on", "onto", "over", "across")
_DICE = re.compile(
    rf"(?i)(?:!?(?:r|roll|dice|{'|'.join(_SECRET_ROLLS)})(?: |$)|(?=[0-9]*d[0-9]))"
    r"([0-9]*d[0-9]+.*|secret .+)?"
)
_DOES = re.compile(r"(?:[a-z]+ly )?(?:[a-z]+(?:s|ed)|will)\b(?![0-9])")
_YES, _NO = ("y", "yes", "yeah", "yep", "ok", "okay"), ("n", "no", "nope", "nah")


def answer(view: View, character: Character, word: str) -> str | None:
    """The command for one word in reply to an open question: `yes`, or `coat` for `block coat`."""
    window = voting.tray_for(view, character).window
    if not (window and window.asked == character.id and window.ask and window.ask.options):
        return None
    default, *others = commands = [option.command for option in window.ask.options]
    if default == "pass" and len(others) == 1:  # a plain offer, to take or leave
        return others[0] if word in _YES else default if word in _NO else None
    if word in _YES:
        return default
    traits = game_of(character).traits
    wanted = (traits.exact(word), *verbs.DEEDS.get(word, ()))
    return next((c for c in commands if (traits.exact(c.split()[-1]) or "") in wanted), None)


def meant(view: View, character: Character, line: str) -> str | None:
    """The line in the game's own words, for one that starts with a skill or plain English."""
    word, _, rest = line.partition(" ")
    word = word.lower()
    if not rest and (bare := word.rstrip(".!?")) and bare != word:
        return bare
    if dice := _DICE.fullmatch(line):
        return f"roll {'secret ' * (word in _SECRET_ROLLS)}{dice[1] or ''}"
    if options.is_one(view, character, line):
        return f"choose {line}"
    if line.isdecimal() or (len(line) == 1 and word in "abcfp"):
        raise Unplaced("No menu is open. `talk` to somebody, or ask for a `hint`.", hint=True)
    if addressed := _addressed(view, character, line):
        return addressed
    if word in ("vote", "select", "option") and choices.open_to(view, character):
        return f"choose {rest}"
    at_a_table = view.table(character.place) is not None
    if word == "hide" and rest and at_a_table and attendance.has_gm_powers(view, character):
        npc = referents.npc_named(view, character, rest)
        who = names.handle(view, npc) if npc else "NPC"
        raise Refusal(f"`conceal {who}` hides one of the cast, until you `reveal` it.")
    if word == "point":
        window = voting.tray_for(view, character).window
        return None if voting.may_vote(view, character, window) else f"pose points {rest}"
    if word == "watch":
        return f"look {rest}" if _is_a_sight(view, character, rest) else None
    if word == "leave":
        return verbs.LEAVING.get(targets.without_filler(rest).lower())
    command = BY_WORD.get(word)
    if command and command.who is not Who.PLAYER and not referents.npc_named(view, character, rest):
        return None  # a GM's word, such as `cut`, is an everyday verb only when done to someone
    return (
        _reworded(view, character, word, rest)
        or _without_lead_in(line)
        or _question(view, character, line)
    )


def _is_a_sight(view: View, character: Character, text: str) -> bool:
    """And not a table, or a player who might be at one."""
    if seen := targets.find(text, referents.in_view(view, character)):
        return not isinstance(seen.thing, Character)
    table = view.store.first(Table, "name_key", names.name_key(text))
    return not table and replies.subject(view, character, text).case == "thing"


def in_the_third_person(character: Character, line: str) -> bool:
    """As in "Max swings from the rafters", typed by Max."""
    for name in (character.name, character.name.partition(" ")[0]):
        if line[: len(name) + 1].casefold() == f"{name} ".casefold():
            return bool(_DOES.match(line, len(name) + 1))
    return False


def _addressed(view: View, character: Character, line: str) -> str | None:
    """`brenda, hello`."""
    name, comma, _ = line.partition(", ")
    found = targets.find(name, referents.actors_near(view, character)) if comma else None
    if not found or found.rest or len(name) < 3 or verbs.is_everyday(name.lower()):
        return None
    return f"talk {line}" if isinstance(found.thing, Npc) else f"say {line}"


def names_an_exit(view: View, id: str, text: str) -> bool:
    return bool(text) and _only_names_an_exit(view, view.character(id), text)


def _reworded(view: View, character: Character, word: str, rest: str) -> str | None:
    if word == "back" and not rest:
        return "go back"
    if word in verbs.MOVING and _only_names_an_exit(view, character, rest):
        return f"go {rest}"
    if not rest and word in verbs.NEED_AN_OBJECT:
        return None
    way, _, quarry = rest.partition(" ")
    towards = word in verbs.DEEDS and way.lower() in _TOWARDS
    if towards and referents.npc_named(view, character, quarry):
        word, rest = "chase" if word == "run" else word, quarry  # which is no way to flee
    if skill := game_of(character).traits.exact(word):
        # `run away` is the command, and `run sheep` the skill.
        command, npc = BY_WORD.get(word), referents.npc_named(view, character, rest)
        invited = npc and closeups.invites(view, npc, skill)
        return f"try {word} {rest}" if invited or not command or command.game else None
    if word in verbs.DEEDS and (test := _deed(view, character, word, rest)):
        return f"try {test}"
    if word in verbs.GREETINGS:
        npc = referents.npc_named(view, character, rest)
        return f"talk {rest}" if npc else f"say {word} {rest}"
    if word == "put":
        down = re.fullmatch(r"(?i)down (.+)|(.+) (?:down|on (?:the )?(?:floor|ground))", rest)
        return f"drop {down[1] or down[2]}" if down else None
    if word in verbs.GESTURES:
        return _gesture(view, character, word, rest)
    if word in verbs.SYNONYMS:
        return f"{verbs.SYNONYMS[word]} {rest}"
    return None


def _gesture(view: View, character: Character, word: str, rest: str) -> str:
    if rest and discretion.may_be_private(view, character, f"{word} {rest}"):
        raise Refusal(discretion.NOT_SHOWN)
    leads_on = re.search(r"(?i)\b(?:and|then) ", rest)
    if leads_on and attendance.table_has_gm(view, character.place):
        raise Unplaced("To act that out, start with `pose`.", hint=True)
    stop = "." * (not rest or rest[-1].isalnum())
    return f"pose {verbs.acted_out(word)} {rest}".rstrip() + stop


def _only_names_an_exit(view: View, character: Character, text: str) -> bool:
    way = movement.exit_named(view, character.place, text) if text else None
    npc = referents.npc_named(view, character, text)
    return way is not None and not (npc and npc.standing)


def _deed(view: View, character: Character, verb: str, rest: str) -> str | None:
    """What follows `try`: whichever of the character's traits the verb comes closest to."""
    wanted = verbs.DEEDS[verb]
    known = [each for each in wanted if each in game_of(character).traits.traits]
    if wanted[0] in known:
        wanted = tuple(known)  # their own game has a word for it, so the other's is no help
    if not rest and verb not in (*verbs.GESTURES, *verbs.REMARKS):
        for each in attendance.npcs_in(view, character.place):
            exactly = wanted if verb in verbs.PERSUADING else wanted[:1]
            if trait := _way_with(view, character, verb, each, exactly):
                return f"{trait} {names.handle(view, each)}"
    npc = referents.npc_named(view, character, rest)
    if npc is None:
        return _deed_with_item(view, character, wanted, rest)
    if trait := _way_with(view, character, verb, npc, wanted):
        return f"{trait} {rest}"
    # Anyone can be talked at, and a GM can rule on anything.
    talked_at = verb in verbs.PERSUADING and not is_passive(npc)
    if known and (talked_at or attendance.game_master(view, npc.place)):
        return f"{known[0]} {rest}"
    if verb in verbs.GESTURES:
        return None
    raise referents.not_that_way(view, character, npc)


def _way_with(
    view: View, character: Character, verb: str, npc: Npc, wanted: tuple[str, ...]
) -> str | None:
    """One way of talking somebody round is as good as another, but sitting is no way to pick."""
    choices = [wanted, wanted[-1:]] if verb in verbs.PERSUADING else [wanted]
    return next(filter(None, (closeups.way_with(view, character, npc, c) for c in choices)), None)


def _deed_with_item(
    view: View, character: Character, traits: tuple[str, ...], text: str
) -> str | None:
    found = targets.find(text, items.entries_named(view, character)) if text else None
    trait = found and closeups.closest_trait(character, found.thing.approaches, traits)
    return f"{trait} {text}" if trait else None


def is_an_order(text: str) -> bool:
    """Whether it starts with a verb that is safe to act on, though it was not the first word."""
    word = text.partition(" ")[0].lower()
    if command := BY_WORD.get(word):
        everyones = command.who in (Who.PLAYER, Who.ANYONE) and not command.family
        return everyones and not command.waits and word not in ("i", "me")
    return verbs.is_everyday(word)


def after_lead_in(line: str) -> str:
    """`I attack the ninja` as `attack the ninja`."""
    lead_in = _LEAD_IN.match(line)
    return line[lead_in.end() :].rstrip("?") if lead_in else line


def _without_lead_in(line: str) -> str | None:
    order = after_lead_in(line)
    if order == line or not is_an_order(order):
        return None
    # These would run without complaint, but "I map the room" and "I pose as a waiter" are deeds.
    word, _, rest = order.lower().partition(" ")
    command = BY_WORD.get(word)
    aimed = word in ("say", "shout", "yell", "pose") and re.match(r"(?:to|at|as|for) ", rest)
    return None if aimed or (command and command.shows and rest) else order


def _question(view: View, character: Character, line: str) -> str | None:
    """The command that best answers a question in plain English."""
    asked = _QUESTION.match(line)
    if asked is None:
        return "hint" if _AT_A_LOSS.match(line.lower()) else None
    subject = line[asked.end() :].strip(" ?").lower()
    if referents.npc_named(view, character, subject):
        return f"look {subject}"
    topic = topic_named(subject.partition(" ")[0]) if subject.count(" ") < 3 else None
    return f"help {topic}" if topic else "hint"


def instead(view: View, character: Character, command: Command, word: str, rest: str) -> str:
    """What a player could do in place of a command that is not theirs, if anything."""
    npc = _mentioned(view, character, rest) if command.game else None
    if npc is None:
        return verbs.REMARKS.get(word, "")
    weapons = [each for each in items.at_hand(view, character) if each.kind != "thing"]
    if found := targets.find(rest, [targets.Candidate(each.name, each.name) for each in weapons]):
        return f"For show, `use {found.thing} on {names.handle(view, npc)}`."
    return closeups.ideas(view, character, npc)


def _mentioned(view: View, character: Character, text: str) -> Npc | None:
    """An NPC that is named at the start of the text, or after a word such as "at"."""
    parts = [text, *re.split(r"(?i) (?:at|on|to|with) ", text)[1:3]]
    return next(filter(None, (referents.npc_named(view, character, part) for part in parts)), None)


def last_resort(view: View, character: Character, word: str, rest: str, guess: str) -> str | None:
    """A name on its own is looked at. Otherwise, refuse with whatever help the room can give."""
    named = targets.find(f"{word} {rest}".strip(), referents.in_view(view, character))
    if named and not named.rest and len(word) > 2:
        return f"look {word} {rest}"
    if word in TOPICS and not rest:
        return f"help {word}"
    if npc := _mentioned(view, character, rest):
        ideas = closeups.ideas(view, character, npc) or "`hint` has ideas."
        raise Unplaced(f'There is no command "{inert(word)}".{guess} {ideas}')
    if guess:
        return None
    if attendance.has_gm_powers(view, character):
        players = [
            targets.Candidate(c, c.name) for c in attendance.players_in(view, character.place)
        ]
        if found := targets.find(rest, players):
            call = f"To have them roll, `call {found.thing.name} SKILL`. `help gm` is the crib."
            raise Unplaced(f'There is no command "{inert(word)}". {call}')
    if idea := closeups.idea_about(view, character, rest):
        raise Unplaced(f"That sounds like `{idea}`.", hint=True)
    absent = word in verbs.MOVING and replies.subject(view, character, rest).case == "absent"
    if absent and atlas.exits(view, character.place):
        return f"go {rest}"
    if refusal := referents.scenery(view, character, rest):
        raise refusal
    if word in FAMILY_OF:
        raise Unplaced()
    if word in verbs.NEED_AN_OBJECT and not rest:
        raise Unplaced(f"{names.capital(word)} what? `look` shows what is here.")
    if word in verbs.DEEDS:
        raise Unplaced(f"There is nothing here to {word}, or not like that. `hint` has ideas.")
    return None
