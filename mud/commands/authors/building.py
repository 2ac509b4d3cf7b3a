"""Inside a draft: its rooms, and who and what is in them."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, NamedTuple

from mud.commands.authors import phrasing
from mud.commands.authors.desk import Desk, desk_of
from mud.commands.authors.overviews import alternatives, overview
from mud.parser import casting
from mud.parser.definition import BY_WORD, Call, Handler, Request, Section, Who
from mud.text import inert
from world.authoring.building import BARE, OPPOSITE
from world.content.drafting.edits import Edit
from world.content.drafting.outline import Path
from world.content.export import plain
from world.content.reader import fold_exit
from world.kernel.action import Refusal
from world.kernel.events import Listing
from world.places import atlas
from world.words import names, targets

section = Section("inside a draft", Who.AUTHOR)


CRIB = Listing(
    "Inside a draft",
    (
        ("Get about", "look | go north | scene 2 | scenes | done"),
        ("Scenes", "scene new The Roof: Wind howls. | note The butler did it."),
        ("Rooms", "describe here: TEXT | dig north Cellar | link up Attic | rename here: NAME"),
        ("Cast", "place 2 ninja 6 hostile | place door 5 bars=north | protect guard"),
        ("Things", "place item key | describe key: TEXT | describe statue: TEXT (scenery)"),
        ("Talk", "topic guard: Evening. | topic guard about key: Under the mat. -> flag told"),
        ("Puzzles", "approach door sneak or shades: It opens. | verb pull lever: Clunk."),
        ("Ways on", "trigger defeat ninja -> scene Roof | ending defeat boss: You win."),
        ("Decisions", "choice start: Which way? | option Left: Off you go. -> scene Cellar"),
        ("Suspense", "clock Alarm 4 | trigger every 60 -> tick alarm | card mishaps: TEXT"),
        ("After ->", "scene X, end TEXT, give X, take X, open NPC, spawn NPC, flag X, if FLAG"),
        ("Revise", "show ninja | change ninja value 8 | cut ninja topic 2 | unplace ninja | undo"),
        ("Try it", "check | playtest | play | play here | publish"),
    ),
    "For more on one, type help and its name. Talk, and all else, works as it does outside.",
)


@section.command("edit", family=True, shows=True)
def edit(call: Call) -> None:
    """List what works inside a draft, where none of it needs the word edit before it."""
    if call.text:
        word = call.text.split()[0]
        raise Refusal(
            f'There is no "{inert(word)}" inside a draft. {_advice(call.text)}`help` lists what '
            "is, and `done` comes out."
        )
    call.reply(CRIB)


def _advice(line: str) -> str:
    words = [each.removeprefix("edit ") for each in BY_WORD if each.startswith("edit ")]
    if near := get_close_matches(line.split()[0][:20], words, 1, 0.75):
        return f"Did you mean `{near[0]}`? "
    if speech := re.fullmatch(r'(.{1,40}?)(?: says[:,]? |: )"?(.+?)"?', line):
        return f"`topic {inert(speech[1])}: {inert(speech[2], 200)}` gives an NPC a line. "
    return ""


def command(
    name: str, *forms: str, also: tuple[str, ...] = (), **options: Any
) -> Callable[[Handler], Handler]:
    usage = [f"edit {name} {each}".strip() for each in forms or ("",)]
    aliases = tuple(f"edit {each}" for each in also)
    return section.command(*usage, name=f"edit {name}", aliases=aliases, **options)


def _text(request: Request) -> str:
    if not request.text:
        raise request.command.misused()
    return request.text


@command("look", "[NPC|THING|SCENERY]", also=("l", "exits"), shows=True)
async def look(request: Request) -> None:
    """Show this scene and room, and what they still need, or how one thing is described."""
    desk, who = await desk_of(request), targets.without_filler(request.text).lower()
    if who in ("", "here", "room", "around"):
        request.session.tell(overview(desk))
    elif found := _description_of(desk, who):
        text = desk.get(*found.path) or f"No description yet: `describe {inert(who)}: TEXT`."
        footer = f"`show {inert(who)}` has the rest."
        request.session.tell(Listing(found.name, (("", alternatives(text)),), footer))
    else:
        raise Refusal(f'This draft has no "{inert(who)}" of its own. `look` shows what is here.')


def _exits(desk: Desk) -> dict[str, Any]:
    return desk.get("rooms", desk.room, "exits") or {}


def _exit_named(desk: Desk, text: str) -> str:
    if (name := fold_exit(text)) not in _exits(desk):
        known = names.listed(map(inert, _exits(desk)))
        raise Refusal(
            f'There is no exit "{inert(name)}" here. '
            + (f"There is {known}." if known else "`dig` makes one.")
        )
    return name


@command("go", "EXIT|ROOM", also=("goto",))
async def go(request: Request) -> None:
    """Move to another room, and to its scene if this one does not have it."""
    desk, text = await desk_of(request), _text(request)
    room = None if fold_exit(text) in _exits(desk) else desk.find("rooms", text)
    room = room or _exits(desk)[_exit_named(desk, text)].get("to", "")
    scenes = [key for key, scene in desk.own("scenes").items() if room in scene.get("rooms", ())]
    if not scenes:
        raise Refusal(f"No scene has that room. `link EXIT {inert(room)}` brings it into this one.")
    desk.scene, desk.room = desk.scene if desk.scene in scenes else scenes[0], room
    await desk.stay()
    request.session.tell(overview(desk))


def _exit_and_rest(request: Request) -> tuple[str, str]:
    text = _text(request)
    found = re.fullmatch(r"(.+?) ?= ?(.+)", text) or re.fullmatch(r"(\S+) (?:to )?(.+)", text)
    if found is None or found[1].lower() in ("a", "an", "the", "to", "some"):
        raise request.command.misused()
    return fold_exit(names.checked_name(found[1], "name for the exit")), found[2]


def _joining(desk: Desk, name: str, to: str) -> tuple[list[Edit], str]:
    if name in _exits(desk) and _exits(desk)[name].get("to") != to:
        raise Refusal(f"There is an exit {name} already. `unlink {name}` first.")
    edits = [] if name in _exits(desk) else [Edit("set", (*desk.here, "exits", name), to)]
    if to not in desk.listed(*desk.this_scene, "rooms"):
        edits.append(Edit("set", (*desk.this_scene, "rooms", -1), to))
    back = OPPOSITE.get(name, "out")
    if back in (desk.get("rooms", to, "exits") or {}):
        return edits, ""
    return [*edits, Edit("set", ("rooms", to, "exits", back), desk.room)], f", with {back} back"


@command("dig", "EXIT NAME[: DESCRIPTION]", wary=True)
async def dig(request: Request) -> None:
    """Add a room to this scene, with an exit to it and one back."""
    desk, (name, rest) = await desk_of(request), _exit_and_rest(request)
    title, _, description = rest.partition(":")
    title = names.checked_name(title, "room name")
    key = desk.new_id("rooms", title)
    room = Edit("set", ("rooms", key), {"name": title, "description": description.strip() or BARE})
    edits, back = _joining(desk, name, key)
    await desk.change([room, *edits], f"Dug {title}{back}. `go {name}` goes there.")


@command("link", "EXIT ROOM")
async def link(request: Request) -> None:
    """Make an exit to one of the draft's rooms, and one back."""
    desk, (name, rest) = await desk_of(request), _exit_and_rest(request)
    to = desk.need("rooms", rest)
    edits, back = _joining(desk, name, to)
    await desk.change(edits, f"Now {name} leads to {inert(desk.name_of('rooms', to))}{back}.")


@command("unlink", "EXIT")
async def unlink(request: Request) -> None:
    """Remove an exit from this room. The way back stays."""
    desk = await desk_of(request)
    name = _exit_named(desk, _text(request))
    await desk.change(
        [Edit("remove", (*desk.here, "exits", name))], f"The exit {inert(name)} is gone."
    )


def _in_this_room(desk: Desk) -> dict[str, str]:
    """A scene's first room goes without saying."""
    return {} if desk.listed(*desk.this_scene, "rooms")[:1] == [desk.room] else {"room": desk.room}


def _read_npc(desk: Desk, text: str) -> casting.Casting:
    """As `spawn` would, but never from the adventure at their table, which may be a secret."""
    made: list[casting.Casting] = []

    def read(call: Call) -> None:
        made.append(cast := casting.npc(call, text))
        if cast.key in atlas.pinned(call.act, casting.scope_of(call)).npcs:
            raise Refusal(
                f'The world has no "{inert(text)}". '
                f"Give it a stat to make one up: `place {inert(text)} 6`."
            )

    desk.request.run(read)
    return made[0]


def _npc(desk: Desk, text: str, description: str) -> tuple[str, int, list[Edit]]:
    text, *barring = re.split(r"(?i) bars[= ] ?", text, maxsplit=1)
    way, _, options = "".join(barring).partition(" ")
    text = f"{text} {options}".strip()
    counted = re.fullmatch(r"(\d{1,2}) (.+)", text)
    copies, name = (int(counted[1]), counted[2]) if counted else (1, text)
    key = desk.find("npcs", name) or desk.find("npcs", casting.singular(name))
    edits = []
    if not key:
        cast = _read_npc(desk, text)
        key, copies = desk.new_id("npcs", cast.entry.name), cast.copies
        fields = plain(cast.entry) | ({"description": description} if description else {})
        edits.append(Edit("set", ("npcs", key), fields))
    if way:
        edits.append(Edit("set", (*desk.here, "exits", _exit_named(desk, way), "barred_by"), key))
    return key, copies, edits


def _scenery_called(desk: Desk, name: str) -> str | None:
    """What `describe wu` made, if it came before `place Mrs Wu`."""
    for key, detail in (desk.get("rooms", desk.room, "details") or {}).items():
        if f" {name.lower()}".endswith(f" {key}") and set(detail) == {"look"}:
            return str(key)
    return None


@command(
    "place", "[COUNT] NPC [STAT [OPTIONS]][: TEXT]", "item THING[: TEXT]", also=("spawn", "add")
)
async def place(request: Request) -> None:
    """Put an NPC or a thing in this room, for this scene. Write a new NPC as for `spawn`: `place
    door 5 bars=north`. With no stat, it is one of the draft's or the world's."""
    desk = await desk_of(request)
    what, description, _ = phrasing.parts(_text(request))
    word, _, rest = what.partition(" ")
    placed: dict[str, Any]
    if word.lower() in ("item", "thing"):
        key, edits = desk.item(rest, description)
        kind, among, placed = "items", "props", {"item": key}
    else:
        key, copies, edits = _npc(desk, what, description)
        kind, among, placed = "npcs", "cast", {"npc": key}
        placed |= {"count": copies} if copies > 1 else {}
    entry = next((each.value for each in edits if each.path == (kind, key)), None)
    name = entry["name"] if entry else desk.name_of(kind, key)
    news = f"{_titled(name)} is in the scene."
    if entry and not description and (scenery := _scenery_called(desk, name)):
        entry["description"] = desk.get(*desk.here, "details", scenery, "look")
        edits.append(Edit("remove", (*desk.here, "details", scenery)))
        news += f' It takes the place of the scenery "{inert(scenery)}", and its description.'
    elif description and not entry and key in desk.own(kind):
        edits.append(Edit("set", (kind, key, "description"), description))
    edits.append(Edit("set", (*desk.this_scene, among, -1), placed | _in_this_room(desk)))
    await desk.change(edits, news)


def _titled(name: str) -> str:
    return inert(names.capital(names.the(name)), 60)


@command("unplace", "NPC|THING", also=("remove",))
async def unplace(request: Request) -> None:
    """Take an NPC or a thing out of this scene. The draft keeps its entry."""
    desk, text = await desk_of(request), _text(request)
    edits = []
    for section_, key, field in (("npcs", "cast", "npc"), ("items", "props", "item")):
        found, placed = desk.find(section_, text), desk.get(*desk.this_scene, key) or []
        at = [n for n, each in enumerate(placed) if found and (each or {}).get(field) == found]
        edits += [Edit("remove", (*desk.this_scene, key, n)) for n in reversed(at)]
        barred = (
            name for name, way in _exits(desk).items() if at and way.get("barred_by") == found
        )
        edits += [Edit("remove", (*desk.here, "exits", name, "barred_by")) for name in barred]
    if not edits:
        raise Refusal(f'Nothing called "{inert(text)}" is placed in this scene.')
    await desk.change(edits, "The crew carries it off.")


@command("describe", "here|scene|NPC|THING|SCENERY: TEXT", also=("desc",))
async def describe(request: Request) -> None:
    """Say what a look shows, or what is read out as the scene begins. A new name makes scenery."""
    desk = await desk_of(request)
    who, colon, text = re.sub(r"^([^:=]*?) ?= ?", r"\1: ", _text(request)).partition(":")
    if not colon and who.partition(" ")[0].lower() in ("here", "room", "scene"):
        who, _, text = who.partition(" ")
    if not text.strip():
        raise request.command.misused()
    who, told = re.sub(r"^the ", "", who.strip().lower()), text.strip()
    if who in ("here", "room", ""):
        path, news = (*desk.here, "description"), "The room is described."
    elif who == "scene":
        path, news = (*desk.this_scene, "text"), "That is read out as the scene begins."
    elif found := _description_of(desk, who):
        path, news = found.path, f"{found.name} is described."
    else:
        who = names.checked_name(who, "name for scenery")
        path = *desk.here, "details", who, "look"
        news = f"That is new scenery, for `look {who}`. For an NPC, go on to `place {who} 6`."
    await desk.change([Edit("set", path, told.split(" / ") if " / " in told else told)], news)


class _Description(NamedTuple):
    name: str
    path: Path


def _description_of(desk: Desk, who: str) -> _Description | None:
    if who in (desk.get("rooms", desk.room, "details") or {}):
        return _Description(_titled(who), (*desk.here, "details", who, "look"))
    for kind in ("npcs", "items", "rooms"):
        if key := desk.find(kind, who, lent=False):
            return _Description(_titled(desk.name_of(kind, key)), (kind, key, "description"))
    return None
