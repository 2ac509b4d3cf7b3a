"""The studio audience: its taste, and sending it home."""

import re

from mud.commands.players.dealt import section
from mud.parser import referents
from mud.parser.definition import Call
from world.audience import director, reacting, taste
from world.games import game_of
from world.kernel.action import Refusal, View
from world.kernel.events import Listing, Tone
from world.kernel.records import Character
from world.words import names

MOST_SHOWN = 10

_OUT = re.compile(r"(?i)^(?:(?:go |send )?(?:home|away|out)|dismiss|leave)$")
_IN = re.compile(r"(?i)^(?:come )?(?:back|in)$")


def _some(view: View, character: Character, likes: taste.Likes) -> list[str]:
    old = taste.spent(view, character)
    return [each for each in likes if each not in old][:MOST_SHOWN]


def _taste(view: View, character: Character) -> Listing:
    if reacting.is_home(view, character):
        rows = (("Seats", "Empty. It has been sent home."),)
        back = (("Seats", "Call back", "audience on"),)
        return Listing("The studio audience", rows, "`audience on` calls it back.", back)
    props = _some(view, character, taste.props(view, character))
    seats = "It votes on your stunts, since nobody else is here to."
    if reacting.has_company(view, character):
        seats = "It is keeping quiet, since somebody real is here to vote."
    listed = [("Seats", seats), ("Props", names.capital(", ".join(props)) or "None left here.")]
    if wanted := director.request(view, character.place):
        words = ", ".join(_some(view, character, taste.requested(view, character)))
        listed.append(("Request", director.wording(wanted) + f" Try: {words}." * bool(words)))
    counts = game_of(character).crowd_counts
    worth = "A fist (-1)" if counts else "Applause"
    listed.append(("Cheers", f"{worth} for doing something with one of those, once a scene each."))
    if wanted:
        prize = ": 1 Oneness, once a scene" * counts
        listed.append(("Stands up", f"For a prop and the request in one good sentence{prize}."))
    listed.append(("Groans", f"{'A finger (+1)' if counts else 'Loudly,'} at what it has heard."))
    footer = "Say how you do it, after any roll's target. `audience off` sends it home."
    home = (("Seats", "Send home", "audience off"),)
    return Listing("The studio audience", tuple(listed), footer, home)


@section.command("audience [on|off]", anytime=True)
def audience(call: Call) -> None:
    """See what the studio audience would like. It votes on a stunt that you describe when nobody
    else can, with one hand. It cheers the room's props and the director's request, and groans at
    repetition. `audience off` sends it home: for your table or, in public, for you."""
    act, character, text = call.act, call.character, call.text
    act.did(character, reacting.DEED)
    if not text:
        call.reply(_taste(act, character))
        return
    on = referents.on_or_off(_IN.sub("on", _OUT.sub("off", text)))
    if on is None:
        raise call.command.misused()
    if character.watching:
        raise Refusal("You are only watching, so you are part of it. That is for the players.")
    if on != reacting.is_home(act, character):
        raise Refusal("It is in its seats already." if on else "It has gone home already.")
    told = "calls the studio audience back" if on else "sends the studio audience home"
    told += ". It had only got as far as the car park." if on else ". It takes its sweets."
    if table := act.table(character.place):
        act.undoable(character.place, "the audience's coming or going")
        act.show_table(table.id, f"{character.name} {told}", Tone.HINT)
    else:
        call.reply(f"{character.name} {told}", Tone.HINT)
    reacting.send(act, character, home=not on)
