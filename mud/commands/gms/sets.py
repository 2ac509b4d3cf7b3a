"""The builder's commands, as they work for a GM at a table."""

import re

from mud.parser import casting, referents
from mud.parser.definition import Call
from mud.text import inert
from world.authoring.building import OPPOSITE
from world.kernel.action import Refusal, new_id
from world.kernel.events import Tone
from world.kernel.records import Character
from world.places import atlas
from world.story import sketching
from world.things import inventions, items, piles
from world.things.records import Item
from world.words import names, targets
from world.words.targets import Candidate


def _join(call: Call, name: str, to: str) -> None:
    act, here, back = call.act, call.character.place, OPPOSITE.get(name, "out")
    two_way = sketching.link(act, call.table, here.room, name, to, back)
    act.show(here, f"There is a way {name} from here.")
    how = f"The way back is {back}." if two_way else "`link` a way back from there."
    call.reply(
        f"`go {name}` leads to {sketching.room(act, call.table, to).name}. {how}", Tone.BACKSTAGE
    )


def dig(call: Call, name: str, text: str) -> None:
    title, _, description = call.spoken(text).replace("`", "'").partition(":")
    names.check_description(description)
    call.act.undoable(call.character.place, "the last dig")
    title, description = names.checked_name(title, "room name"), description.strip()
    _join(
        call,
        name,
        sketching.add_room(call.act, call.table, title, description or "The GM sets the scene."),
    )


def link(call: Call, name: str, text: str) -> None:
    act, table = call.act, call.table
    sketching.room(act, table, atlas.IMPROVISED_ROOM)  # which refuses for a written scene
    known = [
        Candidate(key, sketching.room(act, table, key).name) for key in atlas.rooms_of(act, table)
    ]
    act.undoable(call.character.place, "the last link")
    _join(call, name, referents.pick(text, known, "No room of this scene is called _.", str).thing)


def amount_and_name(text: str) -> tuple[int, str]:
    """Of "40 doubloons". The amount is 0 for a single thing."""
    found = re.fullmatch(r"([0-9]{1,6}|[0-9]{1,3},[0-9]{3}) (\S.*)", text)
    return (int(found[1].replace(",", "")), found[2]) if found else (0, text)


def place(call: Call) -> None:
    """Always a made-up thing, or a GM could pick up the world's and set off their rewards."""
    act, here = call.act, call.character.place
    text, is_an_item = re.subn(r"(?i)^(?:item|thing) ", "", call.argument())
    head, _, description = text.partition(": ")
    amount, name = amount_and_name(head)
    if not is_an_item and re.search(r" [0-9]+\b", name):
        raise Refusal(f"At a table, `place` is for things. For an NPC: `spawn {inert(head)}`.")
    name = names.checked_name(call.spoken(re.sub(r"(?i)^(?:an?|the) ", "", name)))
    invented = inventions.called(act, here.scope, name)
    if amount and not invented:
        invented = inventions.known(act, here.scope, casting.singular(name))
    name = invented.name if invented else name
    act.undoable(here, "the last place")
    if description:
        inventions.alter(act, here.scope, name, {"description": call.spoken(description)})
    item = Item(id=new_id(act.now), definition="", name=name, amount=amount, bound_to=here.scope)
    if not items.set_down(act, item, here):
        raise Refusal("There is no room on this floor. `award WHO THING` hands it over instead.")
    label = piles.label(item) if amount else names.a(name)
    act.show(here, f"The crew brings in {label}.")


def describe_thing(call: Call, text: str) -> bool:
    """False unless it names something made up that is at this table."""
    store, table = call.act.store, call.act.table(call.character.place)
    if table is None:
        return False
    people = store.ids(Character, "scope", table.id)
    near = [
        *store.find(Item, "scope", table.id),
        *(i for id in people for i in store.find(Item, "holder", id)),
    ]
    found = targets.find(text, [Candidate(i.name, i.name) for i in near if not i.definition])
    if not (found and found.rest):
        return False
    inventions.alter(call.act, table.id, found.thing, {"description": found.rest})
    call.reply("Described.")
    return True
