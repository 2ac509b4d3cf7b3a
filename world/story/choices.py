"""Choices: putting one to a party, counting its votes, and carrying out the winner."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rules.dice import throw
from world.content.scripting import Choice, Option
from world.kernel import timers
from world.kernel.action import Act, Happening, Refusal, View, new_id
from world.kernel.events import Narration, Tone
from world.kernel.news import Chose
from world.kernel.records import PUBLIC, Character, Npc, Table
from world.places import atlas, conditions, drawing
from world.presence import attendance
from world.story import intervals
from world.story.deadlines import CHOICE_TIMER
from world.story.events import ChoicePut
from world.story.records import OpenChoice
from world.words import names

MOST_WAITING = 10
PUBLIC_SECONDS = 600  # for which a choice outside a table stays open
FACES = 6


class Offer(NamedTuple):
    number: int
    option: Option
    label: str
    happening: Happening  # caused by somebody who meets its conditions

    @property
    def sentence(self) -> str:
        """For the end of a line, which a transcript may run together with the next."""
        return self.label + "." * self.label[-1:].isalnum()


@lru_cache(maxsize=256)
def _parsed(source: str) -> Choice:
    return Choice.model_validate_json(source)


def open_to(view: View, character: Character) -> OpenChoice | None:
    if character.scope != PUBLIC:
        return view.store.first(OpenChoice, "asked", character.scope)
    found = view.store.first(OpenChoice, "asked", character.id)
    return found if found and found.place == character.place else None


def _met_by(view: View, option: Option, happening: Happening) -> Happening | None:
    alone = happening.place.scope == PUBLIC
    causes = [happening] if alone else conditions.as_each_player(view, happening)
    return next((each for each in causes if conditions.hold(view, option, each)), None)


def offers(view: View, open_: OpenChoice, chooser: str = "") -> list[Offer]:
    """Those whose conditions hold just now. Each keeps its number while others come and go."""
    npc = view.store.get(Npc, open_.npc)
    asking = Happening("choice", open_.place, chooser or open_.actor, npc)
    actor = view.store.get(Character, open_.actor)
    return [
        Offer(
            number,
            option,
            option.label if open_.by_gm else names.fill(view, option.label, actor, npc),
            met,
        )
        for number, option in enumerate(_parsed(open_.source).options, start=1)
        if (met := _met_by(view, option, asking))
    ]


def as_put(view: View, open_: OpenChoice) -> ChoicePut:
    options = tuple((each.number, each.label) for each in offers(view, open_))
    several = len(_voters(view, open_)) > 1
    return ChoicePut(open_.question, _parsed(open_.source).text, options, open_.by_gm, several)


def put(act: Act, choice: Choice, happening: Happening, *, by_gm: bool = False) -> None:
    place, actor = happening.place, act.store.get(Character, happening.actor)
    asked = happening.actor if place.scope == PUBLIC else place.scope
    if place.scope == PUBLIC:
        _withdraw_all(act, asked)
    text = drawing.text(act, place.scope, choice.text)
    text = text if by_gm else names.fill(act, text, actor, happening.npc)
    waiting = act.store.find(OpenChoice, "asked", asked)
    labels = {option.label for option in choice.options}
    if any(labels >= {o.label for o in _parsed(each.source).options} for each in waiting):
        if waiting[0].question and actor:
            act.tell(actor.id, as_put(act, waiting[0]))
        return
    lucky = [each for each in choice.options if conditions.is_lucky(act, each)]
    lucky.sort(
        key=lambda option: _met_by(act, option, happening) is None
    )  # so no gap gives one away
    if not (lucky and _met_by(act, lucky[0], happening)) or len(waiting) >= MOST_WAITING:
        if text:
            act.show(place, Narration(text))
        return
    source = Choice(text=text, options=tuple(lucky)).model_dump_json(exclude_defaults=True)
    npc = happening.npc.id if happening.npc else ""
    act.store.put(
        OpenChoice(
            id=new_id(act.now),
            asked=asked,
            place=place,
            source=source,
            actor=happening.actor,
            npc=npc,
            by_gm=by_gm,
        )
    )
    if not waiting:
        put_the_next(act, asked)


def put_the_next(act: Act, asked: str) -> None:
    if open_ := act.store.first(OpenChoice, "asked", asked):
        open_ = act.store.put(replace(open_, question=act.question_id()))
        _tell(act, open_, as_put(act, open_))
        if open_.scope == PUBLIC:
            timers.start(act, CHOICE_TIMER, asked, open_.place, PUBLIC_SECONDS)


def _tell(act: Act, open_: OpenChoice, what: ChoicePut | str, tone: Tone = Tone.PLAIN) -> None:
    if open_.scope == PUBLIC:
        act.tell(open_.asked, what, tone)
    else:
        act.show_table(open_.scope, what, tone)


def _withdraw_all(act: Act, asked: str) -> None:
    timers.cancel(act, CHOICE_TIMER, asked)
    for id in act.store.ids(OpenChoice, "asked", asked):
        act.store.delete(OpenChoice, id)


def withdraw(act: Act, open_: OpenChoice) -> None:
    timers.cancel(act, CHOICE_TIMER, open_.asked)
    act.store.delete(OpenChoice, open_.id)
    put_the_next(act, open_.asked)


def _voters(view: View, open_: OpenChoice) -> list[Character]:
    """Whoever is idle or has lost their link is not waited for, but a vote once cast counts."""
    table = view.table(open_.place)
    party = attendance.party(view, table) if table else [view.character(open_.asked)]
    return [each for each in party if each.id in open_.votes or attendance.attentive(view, each.id)]


def ballots(view: View, open_: OpenChoice) -> list[tuple[str, int | None]]:
    """Each voter's name, and the option that they are for."""
    return [(each.name, open_.votes.get(each.id)) for each in _voters(view, open_)]


def _tally(view: View, open_: OpenChoice) -> Counter[int]:
    offered = {each.number for each in offers(view, open_)}
    votes = (open_.votes.get(each.id, 0) for each in _voters(view, open_))
    return Counter(number for number in votes if number in offered)


def vote(act: Act, voter: Character, open_: OpenChoice, offer: Offer) -> None:
    if voter.watching:
        raise Refusal("You are only watching. `table join` to take part.")
    if open_.votes.get(voter.id) == offer.number:
        raise Refusal(f"You have voted for that. {_waiting_for(act, open_)}")
    open_ = act.store.put(replace(open_, votes={**open_.votes, voter.id: offer.number}))
    voters = _voters(act, open_)
    if len(voters) == 1:
        _carry_out(act, open_, offer, f"{voter.name} chooses")
        return
    _tell(act, open_, f"{voter.name} votes for: {offer.sentence}")
    if not count(act, open_) and not timers.running(act, CHOICE_TIMER, open_.asked):
        patience = attendance.patience(act, [each.id for each in voters])
        seconds = atlas.house_rules(act, open_.place).turn_limit * patience
        timers.start(act, CHOICE_TIMER, open_.asked, open_.place, seconds)
        _tell(act, open_, _waiting_for(act, open_), Tone.HINT)


def _waiting_for(view: View, open_: OpenChoice) -> str:
    who = names.listed(each.name for each in _voters(view, open_) if each.id not in open_.votes)
    timer = timers.running(view, CHOICE_TIMER, open_.asked)
    limit = f"up to {timers.time_left(view, timer)} " if timer else ""
    return f"Waiting {limit}for {who or 'the count'}."


def count(act: Act, open_: OpenChoice, *, time_is_up: bool = False) -> bool:
    """Settle it, if no votes that are still to come could change the result."""
    tally = _tally(act, open_)
    if not tally or attendance.is_held(act, open_.place):
        return False
    most, second, *_ = *sorted(tally.values(), reverse=True), 0
    to_come = 0 if time_is_up else sum(each.id not in open_.votes for each in _voters(act, open_))
    if to_come and most <= second + to_come:
        return False
    leading = [each for each in offers(act, open_) if tally[each.number] == most]
    winner = leading[0] if len(leading) == 1 else _by_a_die(act, open_, leading[:FACES])
    backer = next(id for id, number in open_.votes.items() if number == winner.number)
    if open_.votes.get(open_.actor) != winner.number:
        winner = next(each for each in offers(act, open_, backer) if each.number == winner.number)
    _carry_out(act, open_, winner, "The party chooses")
    return True


def _by_a_die(act: Act, open_: OpenChoice, tied: list[Offer]) -> Offer:
    share = FACES // len(tied)
    while (face := throw(act.dice, 1)[0]) > share * len(tied):
        continue  # a face that nobody has
    ranges = (
        f"{at * share + 1}{f'-{(at + 1) * share}' * (share > 1)} for option {offer.number}"
        for at, offer in enumerate(tied)
    )
    _tell(act, open_, f"A tie, so a die settles it ({', '.join(ranges)}). It shows {face}.")
    return tied[(face - 1) // share]


def time_is_up(act: Act, asked: str) -> None:
    open_ = act.store.first(OpenChoice, "asked", asked)
    if open_ and open_.scope == PUBLIC:
        chooser = act.store.get(Character, asked)
        if chooser and chooser.place == open_.place:
            act.tell(asked, "The moment for choosing has passed.", Tone.HINT)
        _withdraw_all(act, asked)
    elif open_:
        count(act, open_, time_is_up=True)


def recount(act: Act, scope: str) -> None:
    """After somebody has gone. They need not be waited for, and their vote goes with them."""
    if (open_ := act.store.first(OpenChoice, "asked", scope)) is None:
        return
    here = {each.id for each in attendance.characters_at(act, scope)}
    if votes := {id: number for id, number in open_.votes.items() if id in here}:
        open_ = act.store.put(replace(open_, votes=votes))
        if not intervals.is_on(act, act.store.need(Table, scope)):  # or the evening is ending
            count(act, open_)
    elif open_.votes:
        act.store.put(replace(open_, votes={}))
        timers.cancel(act, CHOICE_TIMER, scope)


def overrule(act: Act, open_: OpenChoice, offer: Offer) -> None:
    _carry_out(act, open_, offer, "The GM rules")


def _carry_out(act: Act, open_: OpenChoice, offer: Offer, how: str) -> None:
    act.undoable(open_.place, "the choice")
    _tell(act, open_, f"{how}: {offer.sentence}", Tone.GOOD)
    act.news.append(Chose(open_.scope, offer.label))
    timers.cancel(act, CHOICE_TIMER, open_.asked)
    act.store.delete(OpenChoice, open_.id)
    actor = act.store.get(Character, offer.happening.actor)
    place = actor.place if actor and actor.scope == open_.scope else open_.place
    act.happenings.append(offer.happening._replace(place=place, effects=offer.option))
    if act.store.first(OpenChoice, "asked", open_.asked):
        act.happenings.append(Happening("next choice", place, detail=open_.asked))


def reopened(
    before: OpenChoice | None, after: OpenChoice | None, now: OpenChoice | None
) -> OpenChoice | None:
    """When it is undone, everyone votes afresh."""
    return before and replace(before, votes={})
