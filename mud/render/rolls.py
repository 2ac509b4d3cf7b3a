"""Dice in words. The shapes here are fixed, so that players can write triggers on them."""

from mud.render.lines import Line, Span, line
from rules.roll import Roll
from world.games.events import DiceThrown, Exchange, Rolled, StatChanged, Throw
from world.games.terms import Vote
from world.words.names import capital, listed

MARK: Span = ("| ", "dim")


def arithmetic(roll: Roll) -> str:
    dice = "+".join(map(str, roll.dice))
    dropped = f" ({roll.dropped} dropped)" if roll.dropped else ""
    text = dice + dropped
    for name, amount in roll.test.modifiers:
        text += f" {amount:+} {name}"
    return f"{text} = {roll.total}"


def _outcome(roll: Roll) -> str:
    if roll.success and roll.total > roll.test.level:
        return "success (a 2 always is)"
    return "success" if roll.success else "failure"


def _throw(throw: Throw) -> Line:
    roll = throw.roll
    against = f" against {roll.test.trait} {roll.test.level}: "
    outcome = (_outcome(roll), "good" if roll.success else "bad")
    return Line(
        (MARK, (f"{throw.name}: ", ""), (arithmetic(roll), "dice"), (against, ""), outcome), 4
    )


def _exchange(number: int, exchange: Exchange) -> Line:
    spans: list[Span] = [MARK, (f"{number}. ", "dim")]
    for at, (_, roll) in enumerate(exchange.throws):
        result = ("ok  ", "good") if roll.success else ("fail", "bad")
        spans += [(" v  " if at else "", "dim"), (f"{arithmetic(roll):<8} ", "dice"), result]
    return Line((*spans, (f"  -> {exchange.verdict}", "")), 4)


def _hands(votes: tuple[Vote, ...]) -> str:
    def who(sign: int) -> str:
        hands = [(vote.name, vote.hands * sign) for vote in votes]
        return listed(name + (f" ({n})" if n > 1 else "") for name, n in hands if n > 0)

    parts = (("Fists", who(1)), ("Fingers", who(-1)))
    return " ".join(f"{kind}: {names}." for kind, names in parts if names)


def shown(event: Rolled) -> list[Line]:
    lines = [Line((MARK, ("In secret:", "gm")))] if event.secret else []
    if event.voters:
        lines.append(Line((MARK, (_hands(event.voters), "")), 4))
    if len(event.exchanges) == 1:
        lines += map(_throw, event.exchanges[0].throws)
    else:
        sides = (f"{n} ({r.test.trait} {r.test.level})" for n, r in event.exchanges[0].throws)
        lines.append(Line((MARK, (" v ".join(sides), "")), 4))
        lines += (_exchange(number, each) for number, each in enumerate(event.exchanges, start=1))
    return [*lines, Line((MARK, (event.verdict, "strong")), 4)]


def spoken(event: Rolled) -> list[Line]:
    """Short sentences, with the result in each before its reasons."""

    def sentence(name: str, roll: Roll, *, first: bool) -> str:
        reasons = [
            f"{m.name} {'plus' if m.amount > 0 else 'minus'} {abs(m.amount)}"
            for m in roll.test.modifiers
        ]
        why = f", with {listed(reasons)}" if reasons else ""
        why += f", dropping a {roll.dropped}" if roll.dropped else ""
        trait = f"{roll.test.trait} " * first  # a contest's later exchanges are of the same two
        return (
            f"{capital(name)} {'succeeds' if roll.success else 'fails'}: {roll.total} against "
            f"{trait}{roll.test.level}{why}."
        )

    lines = [line(f"Roll. {_hands(event.voters)}")] if event.voters else []
    for number, exchange in enumerate(event.exchanges):
        sentences = [sentence(*throw, first=number == 0) for throw in exchange.throws]
        if exchange.verdict in (name for name, _ in exchange.throws):
            sentences.append(f"{capital(exchange.verdict)} takes it.")
        elif exchange.verdict:
            sentences.append("Nobody takes it.")
        lines.append(line("Roll. " + " ".join(sentences)))
    return [*lines, line(f"Roll. {'In secret. ' * event.secret}{event.verdict}")]


def change(event: StatChanged, *, aloud: bool) -> Line:
    cause = event.cause
    if event.dice:
        working = (
            f"{'+'.join(map(str, event.dice))} = " if len(event.dice) > 1 and not aloud else ""
        )
        amount = f"{working}{sum(event.dice)}"
        cause = f"{amount} {cause}" if cause.startswith("damage") else f"{cause}, rolled {amount}"
    if aloud:
        return line(
            f"Change. {event.name}: {event.stat} {event.after}, from {event.before}; {cause}."
        )
    ink = "good" if event.after > event.before else "bad"
    move = (f"{event.stat} {event.before} -> {event.after}", ink)
    return Line((MARK, (f"{event.name}: ", ""), move, (f" ({cause})" if cause else "", "")), 4)


def free_throw(event: DiceThrown, *, aloud: bool) -> list[Line]:
    """The reason has a line of its own, so that no words can pass for part of the result."""
    dice, faces = event.notation, event.dice
    (kept, dropped), total = dice.split(faces), dice.total(faces)
    left_out = " and ".join(map(str, dropped))
    if aloud:
        on = "d66" if dice.digits else f"{dice.thrown} {'dice' if dice.thrown > 1 else 'die'}"
        on += f", dropping {left_out}" * bool(dropped)
        on += f", {'plus' if dice.bonus > 0 else 'minus'} {abs(dice.bonus)}" * bool(dice.bonus)
        lines = [line(f"Roll. {'In secret. ' * event.secret}{event.name} throws {total} on {on}.")]
    else:
        working = (" and " if dice.digits else "+").join(map(str, kept))
        working += f" ({left_out} dropped)" * bool(dropped) + f" {dice.bonus:+}" * bool(dice.bonus)
        sum_ = f"{working} = {total}" if working != str(total) else working
        lines = [Line((MARK, ("In secret:", "gm")))] if event.secret else []
        lines.append(Line((MARK, (f"{event.name} throws {dice}: ", ""), (sum_, "dice")), 4))
    if event.reason:
        lines.append(Line((("* ", "dim"), (event.name, "name"), (f': "{event.reason}"', "")), 4))
    return lines
