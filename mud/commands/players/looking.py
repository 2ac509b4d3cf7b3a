"""Looking about and moving around."""

import re
from dataclasses import replace
from functools import partial
from itertools import islice

from mud.accounts.records import Account
from mud.parser import advice, people, referents
from mud.parser.definition import Call, Section, Who
from mud.text import duration, inert
from world.content.reader import fold_exit
from world.content.schema import Detail, ItemEntry
from world.exploring import hints, movement
from world.games import game_of
from world.kernel.action import Refusal, Unplaced
from world.kernel.events import Event, Listing, Narration, Tone
from world.kernel.records import Character, Npc, Place
from world.places import atlas, drawing, flavour, scenery
from world.presence import attendance
from world.sights import closeups, rooms
from world.sights import map as maps
from world.story import choices, intervals
from world.things import items
from world.words import targets
from world.words.targets import Candidate

section = Section("the world", Who.PLAYER)

MOST_LISTED = 40
_ONESELF = ("me", "self", "myself")
_ALWAYS_THERE = dict.fromkeys(("up", "ceiling", "sky"), "look_up")
_ALWAYS_THERE |= dict.fromkeys(("down", "floor", "ground"), "look_down")
_ALL_ROUND = ("", "here", "around", "about", "round", "room", "at room", "the room", "at the room")


def _sights(call: Call) -> list[Candidate[object]]:
    act, place = call.act, call.actor.place
    found: list[Candidate[object]] = [
        each._replace(rank=0) for each in referents.actors_near(act, call.actor)
    ]
    found += items.entries_named(act, call.character)
    found += [
        Candidate(detail, name, aliases=detail.aliases)
        for name, detail in atlas.room(act, place).details.items()
    ]
    for name, way in atlas.exits(act, place).items():
        beyond = atlas.room(act, Place(place.scope, way.to))
        found.append(
            Candidate(Narration(f"That way is {beyond.name}. {beyond.warning or ''}".strip()), name)
        )
    return found


def _scenery_that_way(
    moment: str | None, sights: list[Candidate[object]]
) -> targets.Found[object] | None:
    """`look up` finds a room's own sky or ceiling, and `look down` its floor."""
    details = [each for each in sights if isinstance(each.thing, Detail)]
    words = (word for word, its in _ALWAYS_THERE.items() if its == moment)
    return next(filter(None, (targets.find(word, details) for word in words)), None)


@section.command(
    "look [THING]",
    aliases=("l", "examine", "x", "read", "inspect"),
    puppet=True,
    aims=True,
    anytime=True,
)
def look(call: Call) -> None:
    """Look at the room, or at someone or something in it. It suggests what you might try."""
    act, text = call.act, call.text
    if text.lower() in _ALL_ROUND:
        call.reply(rooms.room_seen(act, call.character, call.actor.place))
        return
    sights = _sights(call)
    moment = _ALWAYS_THERE.get(targets.without_filler(text).lower() or text.lower())
    found = targets.find(fold_exit(text), sights) or _scenery_that_way(moment, sights)
    sight = call.actor if text.lower().removeprefix("at ") in _ONESELF else found and found.thing
    if isinstance(sight, Npc):
        call.reply(closeups.npc_seen(act, call.character, sight))
    elif isinstance(sight, Character):
        call.reply(closeups.character_seen(act, sight))
    elif isinstance(sight, ItemEntry):
        call.reply(closeups.item_seen(act, call.character, sight))
    elif isinstance(sight, Detail):
        look = drawing.text(act, call.actor.scope, sight.look)
        call.reply(Narration(look or scenery.NOTHING_SPECIAL))
    elif isinstance(sight, Event):
        call.reply(sight)
    elif mention := scenery.described(act, call.actor.place, text):
        call.reply(Listing("", (("", mention),), "That is as far as the set designer got."))
    elif referents.trait(game_of(call.character).traits, targets.without_filler(text)):
        call.reply(closeups.sheet_seen(act, call.character))  # `look at my coat`
    elif moment and (line := flavour.line(act, moment, call.actor, None)):
        call.reply(Narration(line))
    else:
        wanted = inert(targets.without_filler(text) or text)
        raise Unplaced(
            f'You see nothing special about "{wanted}". `look` shows what is here, and `hint` '
            "what to do about it."
        )


@section.command("go EXIT", aliases=("walk", "enter"), puppet=True)
def go(call: Call) -> None:
    """Take an exit. Its name alone works too, as do n, s, e, w, u and d, and `go back`."""
    text = call.text.lower()
    exits = atlas.exits(call.act, call.actor.place) if text in ("home", "back") else {}
    if text == "home" and text not in exits and call.actor is call.character:
        movement.go_home(call.act, call.character)
        return
    if text == "back":
        text = next((n for n, way in exits.items() if way.to == call.character.came_from), text)
    movement.go(call.act, call.character, call.actor, referents.exit_named(call, text))


@section.command("exits", puppet=True, shows=True)
def exits(call: Call) -> None:
    """List the ways out, and where each leads."""
    rows = [
        (
            way.name,
            way.to
            + (f", barred by {way.barred_by}" if way.barred_by else "")
            + " (danger)" * way.dangerous,
        )
        for way in rooms.exits_seen(call.act, call.actor.place)
    ]
    call.reply(Listing("Exits", tuple(rows), "" if rows else "None. `hint` has ideas."))


@section.command("map [ROOM]", shows=True)
def map_(call: Call) -> None:
    """Draw the rooms nearby, or give the way to one."""
    act, here = call.act, call.character.place
    drawn = targets.is_slack(call.text)
    call.reply(maps.nearby(act, here) if drawn else maps.route(act, here, call.text))


@section.command("home")
def home(call: Call) -> None:
    """Go straight to the start, which is safe and a shop. At a table, to the scene's first room."""
    movement.go_home(call.act, call.character)


@section.command("hint", aliases=("stuck",), shows=True)
def hint(call: Call) -> None:
    """Suggest what to do next."""
    act, character = call.act, call.character
    if (open_ := choices.open_to(act, character)) and character.id not in open_.votes:
        call.reply(choices.as_put(act, open_))
        scene = atlas.scene(act, act.table(character.place))
        if not (scene and scene.hint):  # if there is one, the choice may not be the way on
            return
    found = [*hints.hint(act, character), *hints.alone(act, character)]
    if (table := act.table(character.place)) and intervals.is_on(act, table):
        found.append(intervals.NOTICE)
    done = partial(advice.is_done, act, character)
    texts = (drawing.text(act, character.scope, tip) for tip in found)
    tips = (advice.suited(character, text, done) for text in texts)
    call.reply("\n".join(tips), Tone.HINT)


def _whereabouts(call: Call, character: Character) -> str:
    table = call.act.table(character.place)
    if table is None:
        return atlas.room(call.act, character.place).name
    if call.session.character and table.id == call.character.scope:
        return atlas.room(call.act, character.place).name
    return "at a locked table" if table.locked else f"at the table {table.name}"


def _roll_call(call: Call, title: str, rows: list[tuple[str, str]], total: int) -> None:
    more = f"And {total - len(rows)} more." if total > len(rows) else ""
    call.reply(Listing(f"{title}: {total}", tuple(rows), more))


@section.command("who", who=Who.ANYONE, shows=True)
def who(call: Call) -> None:
    """List who is playing."""
    act, sessions, rows = call.act, call.services.directory.by_account, []
    if call.session.character and (asked := re.match(r"(?i)am (i)\b|(?:is|are) (.+)", call.text)):
        look(replace(call, text=asked[2] or "me"))
        return
    for id, session in islice(sessions.items(), MOST_LISTED):
        account, character = (
            act.store.need(Account, id),
            act.store.get(Character, session.character),
        )
        notes = [
            game_of(character).summary(character.sheet) if character else "choosing a character"
        ]
        notes += ["guest" if account.guest else account.name]
        notes += [account.role] if account.role != "player" else []
        idle = act.now - (act.last_typed(session.character) or act.now)
        notes += [f"idle {duration(idle)}"] if idle > attendance.IDLE_SECONDS else []
        rows.append((people.known_as(act, session), ", ".join(notes)))
    _roll_call(call, "Playing now", rows, len(sessions))


@section.command("where [WHO]", anytime=True)
def where(call: Call) -> None:
    """Show where people are. At a table, it shows your party."""
    act, sessions = call.act, call.services.directory.by_account
    if re.match(r"(?i)(?:am i|are we|do i|to|now)\b", call.text):
        call.reply(maps.nearby(act, call.character.place))
        return
    if call.text:
        found = [_sought(call)]
    elif act.table(call.character.place):
        found = [*attendance.characters_at(act, call.character.scope)]
    else:
        found = [
            act.store.get(Character, each.character)
            for each in islice(sessions.values(), MOST_LISTED)
        ]
    rows = [(each.name, _whereabouts(call, each)) for each in found if each]
    everyone = not call.text and not act.table(call.character.place)
    _roll_call(
        call,
        "Whereabouts",
        rows,
        len(sessions) if everyone and len(found) == MOST_LISTED else len(rows),
    )


def _sought(call: Call) -> Character | None:
    name = re.sub(r"(?i)^(?:is|are) ", "", call.text).rstrip("?")
    try:
        return call.act.store.get(Character, people.online(call, name).thing.character)
    except Refusal:
        raise Refusal(
            f'`where` finds players, and "{inert(name)}" is not one who is connected. '
            "For anything else, `hint` has a next step."
        ) from None


@section.command("idle", who=Who.ANYONE, shows=True)
def idle(call: Call) -> None:
    """Do nothing, silently, to keep a connection open."""
