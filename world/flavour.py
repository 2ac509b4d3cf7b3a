"""Lines from the world's files that make a roll read like a film."""

from collections.abc import Sequence

from world import names
from world.act import Act, Actor
from world.events import Narration
from world.files.schema import Moment


def line(
    act: Act, moment: Moment, actor: Actor | None, target: Actor | None, own: Sequence[str] = ()
) -> str:
    """`own` lines are preferred, but the common stock keeps a short list from wearing thin."""
    chance, stock = act.setting.chance, act.definitions.flavour.get(moment, ())
    lines = own if own and (not stock or chance.random() < 0.75) else stock
    return names.fill(act, chance.choice(lines), actor, target) if lines else ""


def narrate(
    act: Act, moment: Moment, actor: Actor | None, target: Actor | None, own: Sequence[str] = ()
) -> None:
    if (who := target or actor) and (text := line(act, moment, actor, target, own)):
        act.show(who.place, Narration(text))
