"""Getting over a fight."""

from mud.commands.players.fighting import section
from mud.parser import access, gauges, prose, referents
from mud.parser.definition import Call, Who
from world.cast import rests
from world.tables import directing
from world.things import items
from world.words import targets


@section.command("breather [ATTRIBUTE]", aliases=("rest",))
def breather(call: Call) -> None:
    """Regain 1d6 of one attribute, or of hit points: once after each fight. From a table's GM it
    calls a breather for everyone, as `breather all` does from staff in public."""
    act, character = call.act, call.character
    table = act.table(character.place)
    if call.text.lower() == "all" or (table and table.gm == character.account and not call.text):
        access.require(act, call.session, Who.GM, "breather all")
        act.undoable(character.place, "the last breather")
        directing.call_rest(act, character, shopping=False)
    else:
        rests.breather(act, character, gauges.named(character, call.text) if call.text else "")


@section.command("shop [THING]", aliases=("buy",), aims=True)
def shop(call: Call) -> None:
    """In a shop, restore everything but Oneness, a broken blade included. It is free, and so is
    anything on show."""
    if call.text and (wanted := targets.find(call.text, referents.within_reach(call))):
        items.take(call.act, call.character, prose.only(call, wanted))
        return
    if targets.without_filler(call.text).count(" ") > 1 or call.session.memory.sentence:
        raise prose.spare(call.act, call.session, call.command, call.text)
    rests.shop(call.act, call.character)
    if call.text:
        call.reply("Repairs are all that is on offer, besides the Things that `look` lists.")
