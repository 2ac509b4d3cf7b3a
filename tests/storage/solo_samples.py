"""A table whose GM has gone, which has had the audience in, and has asked the oracle."""

from world.audience.records import Direction, Repertoire, SentHome, Stunt
from world.campaigns.records import Run
from world.games.terms import Intent
from world.kernel.news import Credit
from world.oracle.records import Idea, Ideas
from world.story.records import Retakes, Unattended
from world.turns.window import Window

STUNT = Stunt((2, 1), frozenset({"vault", "barrel"}), frozenset({"the barrel"}))
RECORDS = [
    Direction(id="t9", scope="t9", take=(2, 1), text="more weather", words=("rain", "fog")),
    Ideas(id="t9", scope="t9", latest=(Idea(3, "prop", "A stuffed pike."),)),
    Repertoire(id="t9/c3", scope="t9", stunts=(STUNT,)),
    Retakes(id="t9", last_takes=((1, 2), (4, 1))),
    SentHome(id="t9"),
    Unattended(id="t9"),
    Run(id="t9", first_scene=1, adventure="heist", name="Heist", gm=Credit("c4", "a4", "Gwen")),
]
WINDOW = Window(id=1, intent=Intent("c3"), unheard=("c3",))
