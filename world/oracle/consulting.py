"""Putting a question to the oracle, or asking it for an idea."""

import re
from collections.abc import Sequence

from rules import notation, oracle
from rules.oracle import Answer, Likelihood, Rider
from world.games.events import DiceThrown
from world.kernel.action import Act, Happening, Refusal, View
from world.kernel.events import Event, Narration, Notice, Speech, Tone
from world.kernel.records import Character
from world.oracle.records import Idea, Ideas
from world.places import atlas, conditions, drawing
from world.words import names

KINDS = ("name", "place", "prop", "complication")
DEED = "oracle"
REMEMBERED = 8  # ideas, which a GM can still spawn

_NAME = "The oracle"
_TITLE = re.compile(r"(.+?)(?:[.:!?](?: (.*))?)?", re.DOTALL)


def deck_of(kind: str) -> str:
    return f"oracle_{kind}s"


def kinds_on_offer(view: View, scope: str) -> list[str]:
    return [kind for kind in KINDS if atlas.deck(view, scope, deck_of(kind))]


def _card(act: Act, character: Character, key: str) -> str:
    """Only its text: anyone may ask, so a card's effects would be theirs for the asking."""
    asking = Happening("", character.place, character.id)
    cards = [card for card in atlas.deck(act, character.scope, key) for _ in range(card.weight)]
    eligible = [at for at, c in enumerate(cards) if c.narrate and conditions.hold(act, c, asking)]
    if not eligible:
        return ""
    card = cards[drawing.position(act, character.scope, f"deck/{key}", eligible, deck=True)]
    return names.fill(act, drawing.text(act, character.scope, card.narrate or ""), character)


def _verdict(act: Act, character: Character, answer: Answer) -> Sequence[Event]:
    word, odds = "Yes" if answer.yes else "No", answer.likelihood
    faces = f"1 to {odds.value}" if odds.value > 1 else "1"
    likely = "Even odds" if odds is Likelihood.EVEN else odds.name.capitalize().replace("_", " ")
    adds = {Rider.NONE: "nothing", Rider.TWIST: "the twist"}.get(answer.rider, f'"{answer.rider}"')
    terms = f"{likely}: yes on {faces}. The {sum(answer.rider_dice)} adds {adds}."
    rider = {Rider.NONE: ".", Rider.TWIST: ", with a twist."}.get(answer.rider)
    said = Notice(
        f"{_NAME}: {word}{rider or f', {answer.rider}...'} ({terms})",
        Tone.GOOD if answer.yes else Tone.BAD,
    )
    deck = deck_of("twist") if rider else f"oracle_{word.lower()}_{answer.rider}"
    more = _card(act, character, deck) if answer.rider else ""
    return (said, Narration(more)) if more else (said,)


def ask(
    act: Act, character: Character, question: str, likelihood: Likelihood, *, secret: bool
) -> None:
    answer = oracle.ask(act.dice, likelihood)
    whom = "the oracle" + " in secret" * secret
    pose = f' asks {whom}, "{question}"' if question else f" consults {whom}."
    for event in (
        Speech("pose", character.name, pose, character.account),
        DiceThrown(_NAME, (answer.die,), notation.plain(1), secret=secret),
        DiceThrown(_NAME, answer.rider_dice, notation.plain(2), secret=secret),
        *_verdict(act, character, answer),
    ):
        if secret:
            act.tell(character.id, event)
        else:
            act.show(character.place, event)


def _memory(view: View, character: Character) -> Ideas:
    id = character.scope if view.table(character.place) else character.place.id
    return view.store.get(Ideas, id) or Ideas(id=id, scope=character.scope, latest=())


def think_of(act: Act, character: Character, kind: str) -> Idea:
    if not (text := _card(act, character, deck_of(kind))):
        raise Refusal(
            f"This world's files have no deck {deck_of(kind)}, so the oracle has no {kind}s. "
            "It can still answer a question: `oracle Is it raining?`"
        )
    memory = _memory(act, character)
    idea = Idea(memory.latest[-1].id + 1 if memory.latest else 1, kind, text)
    latest = (*memory.latest, idea)[-REMEMBERED:]
    act.store.put(Ideas(id=memory.id, scope=memory.scope, latest=latest))
    return idea


def recalled(view: View, character: Character, id: int | None) -> Idea | None:
    """The one with this id, or else the latest."""
    latest = reversed(_memory(view, character).latest)
    return next((idea for idea in latest if id in (None, idea.id)), None)


def title_and_rest(idea: Idea) -> tuple[str, str]:
    """A card's first sentence names the thing, and the rest describes it."""
    found = _TITLE.fullmatch(idea.text)
    title, rest = (found[1], found[2] or "") if found else (idea.text, "")
    if idea.kind != "place":
        title = re.sub(r"^(?:An?|The) ", "", title)
    return title[: names.LONGEST_NAME].strip(), rest
