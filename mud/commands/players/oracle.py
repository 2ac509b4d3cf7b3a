"""The oracle, which stands in for a GM's yes or no."""

import re
from difflib import get_close_matches

from mud.commands.players.dealt import section
from mud.parser import access, casting, discretion, prose
from mud.parser.definition import Call, Who
from rules.oracle import Likelihood
from world.kernel.action import Refusal
from world.kernel.events import Listing, Narration
from world.oracle import consulting
from world.oracle.consulting import KINDS
from world.oracle.records import Idea
from world.presence import attendance
from world.story import scenes
from world.tables import directing
from world.things import items
from world.words import names

LONGEST_QUESTION = 200
STAT = 6  # of whatever it makes up: a little more than a mook's

_LIKELIHOODS = {
    words: likelihood
    for likelihood, all_words in {
        Likelihood.VERY_UNLIKELY: "very unlikely, highly unlikely, long shot, no way, impossible",
        Likelihood.UNLIKELY: "unlikely, not likely, probably not, doubtful, improbable",
        Likelihood.EVEN: "even odds, evens, even, 50/50, 50-50, fifty-fifty, maybe",
        Likelihood.VERY_LIKELY: "very likely, highly likely, almost certain, certain, sure thing",
        Likelihood.LIKELY: "likely, probably, probable",
    }.items()
    for words in all_words.split(", ")
}
_ODDS = "|".join(_LIKELIHOODS)
_ODDS_FIRST = re.compile(rf"(?i)\(?(?P<odds>{_ODDS})\)?(?:[,:]? (?P<question>.+))?")
# Set apart from the question, or "is rain likely" would lose its last word.
_ODDS_LAST = re.compile(rf"(?i)(?P<question>.+?)(?:(?<=\?) ?|, | (?=\())\(?(?P<odds>{_ODDS})\)?")
_KIND = rf"(?:(?:give me |for )?(?:an? |another )?(?P<kind>{'|'.join(KINDS)})s?)"
_IDEA = re.compile(rf"(?i){_KIND}[.?!]?")
_SPAWN = re.compile(rf"(?i)spawn(?: (?:it|that|#(?P<id>[0-9]{{1,12}})|{_KIND}))?")
_SECRET = re.compile(r"(?i)(?:in )?secret(?:ly)?[,:]? (.+)")
_OPEN = re.compile(r"(?i)(?:who|what|where|when|why|how|which)\b")

_MENU = Listing(
    "The oracle",
    (
        ("QUESTION", "yes or no, on dice: oracle Is the door locked?"),
        ("LIKELIHOOD", "before or after it: very unlikely, unlikely, likely or very likely"),
        ("name", "somebody to meet"),
        ("place", "somewhere to be"),
        ("prop", "something to pick up"),
        ("complication", "something in the way"),
    ),
    "Ask with `oracle QUESTION`. Its word is as good as a GM's, if you take it.",
    tuple((kind, "Draw", f"oracle {kind}") for kind in KINDS),
)


@section.command(
    "oracle [secret] [LIKELIHOOD] QUESTION",
    "oracle name|place|prop|complication",
    "oracle spawn [name|place|prop|complication]",
)
def oracle(call: Call) -> None:
    """Ask a yes-or-no question, and have dice answer it: `oracle likely Is the door locked?` One
    die says yes on 1 to 3, or on fewer or more if it is very unlikely, unlikely, likely or very
    likely. Two more add "and" on 2 to 4, "but" on 9 or 10, and a twist on 11 or 12. It also makes
    things up. A GM can ask in secret, and `oracle spawn` brings on the last thing it made up."""
    if not call.text.endswith("?"):
        prose.refuse_a_sentence(call.act, call.session, call.command)
    if not call.text:
        call.reply(_MENU)
    elif spawning := _SPAWN.fullmatch(call.text):
        _spawn(call, (spawning["kind"] or "").lower(), spawning["id"])
    elif wanted := _IDEA.fullmatch(call.text):
        _offer(call, consulting.think_of(call.act, call.character, wanted["kind"].lower()))
    else:
        _ask(call)
    call.act.did(call.character, consulting.DEED)


def _ask(call: Call) -> None:
    act, character, text = call.act, call.character, call.text
    if hushed := _SECRET.fullmatch(text):
        access.require(act, call.session, Who.GM, "oracle secret")
        text = hushed[1]
    elif discretion.without_secrecy(text)[1] and attendance.has_gm_powers(act, character):
        raise Refusal(
            "That may be private, so it was shown to nobody. `oracle secret QUESTION` is for your "
            "eyes only. For everyone's, put it another way."
        )
    found = _ODDS_FIRST.fullmatch(text) or _ODDS_LAST.fullmatch(text)
    if not found and (tail := re.search(r"[,?(] ?([a-z ]{6,16})\)?$", text)):
        for meant in get_close_matches(tail[1], _LIKELIHOODS, 1, 0.85):
            raise Refusal(f'Did you mean "{meant}"? Spell it so, and ask again.')
    question = (found["question"] or "") if found else text
    if len(question) > LONGEST_QUESTION:
        raise Refusal(f"A question can be {LONGEST_QUESTION} characters long. Cut it down.")
    if _OPEN.match(question):
        ideas = names.listed((f"`oracle {kind}`" for kind in KINDS), "or")
        raise Refusal(f"The oracle only says yes or no. Put a guess to it, or try {ideas}.")
    if attendance.has_gm_powers(act, character):  # or `undo` would reach past it
        act.undoable(character.place, "the oracle's answer", secret=bool(hushed))
    likelihood = _LIKELIHOODS[found["odds"].lower()] if found else Likelihood.EVEN
    consulting.ask(act, character, call.spoken(question), likelihood, secret=bool(hushed))


def _offer(call: Call, idea: Idea) -> None:
    """A GM's is for the GM alone, who may not care for it."""
    act, character, row = call.act, call.character, names.capital(idea.kind)
    again = (row, "Another", f"oracle {idea.kind}")
    plain = Listing("", ((row, idea.text),), buttons=(again,))
    spawn = (row, "Spawn", f"oracle spawn #{idea.id}")
    for_gm = Listing("", plain.rows, "`oracle spawn` brings it on.", (spawn, again))
    if attendance.has_gm_powers(act, character):
        call.reply(for_gm)
        return
    gm = attendance.game_master(act, character.place)
    act.show(character.place, f"{character.name} asks the oracle for a {idea.kind}.")
    act.show(character.place, plain, but=gm.id if gm else "")
    if gm:
        act.tell(gm.id, for_gm)


def _spawn(call: Call, kind: str, id: str | None) -> None:
    act, gm = call.act, call.character
    access.require(act, call.session, Who.GM, "oracle spawn")
    act.undoable(gm.place, "what the oracle made up")
    if kind:
        idea = consulting.think_of(act, gm, kind)
    elif recalled := consulting.recalled(act, gm, int(id) if id else None):
        idea = recalled
    else:
        gone = "has forgotten that one" if id else "has made nothing up yet"
        raise Refusal(f"The oracle {gone}. `oracle spawn name` brings on somebody new.")
    title, rest = consulting.title_and_rest(idea)
    if idea.kind == "place":
        scenes.improvise(act, call.table, title, rest)
        return
    if idea.kind == "prop":
        items.put_out(act, gm.place, title)
    else:
        cast = casting.npc(call, f"{title} {STAT} {'melee' if idea.kind == 'name' else 'passive'}")
        directing.spawn(act, gm, "", cast.entry.model_copy(update={"description": rest}), 1, "")
    if rest:
        act.show(gm.place, Narration(rest))
