"""Inside a draft: reading and altering any key, taking edits back, trying it out and leaving."""

import re
from dataclasses import replace

from mud.commands.authors import phrasing, proofing
from mud.commands.authors.building import command, section
from mud.commands.authors.desk import Desk, desk_of
from mud.commands.authors.naming import move_to
from mud.commands.players import starting
from mud.parser import access
from mud.parser.definition import Request, Who
from mud.text import inert
from world.content.drafting.edits import Edit
from world.content.drafting.outline import Path, shape_at
from world.content.drafting.shapes import form, inside
from world.content.reader import fold_exit
from world.kernel.action import Refusal
from world.kernel.events import Listing, Tone
from world.words import names

__all__ = ["section"]

LONGEST_NAME = 6  # words


def _thing(desk: Desk, text: str) -> Path | None:
    word = text.lower()
    if word in ("here", "room"):
        return desk.here
    if word in ("scene", "adventure", "draft"):
        return desk.this_scene if word == "scene" else desk.adventure
    for key, name in (("exits", fold_exit(text)), ("details", word)):
        if name in (desk.get("rooms", desk.room, key) or {}):
            return *desk.here, key, name
    for each in ("npcs", "items", "clocks", "decks", "scenes", "rooms"):
        if found := desk.find(each, text, lent=False):
            return *desk.path_of(each), found
    return None


def _named_first(desk: Desk, text: str) -> tuple[Path | None, list[str]]:
    """The thing whose name takes up the most of the first words, and the words that are left."""
    words = text.split()
    for at in range(min(len(words), LONGEST_NAME), 0, -1):
        if path := _thing(desk, " ".join(words[:at])):
            return path, words[at:]
    return None, words


def _reached(desk: Desk, text: str) -> tuple[Path, list[str]]:
    """A thing, then any keys and numbers that lead into it. The words that are left follow."""
    words = text.split()
    for at in range(1, min(len(words), LONGEST_NAME) + 1):
        path, rest = _thing(desk, " ".join(words[:at])), words[at:]
        if path and (not rest or _step(desk, path, rest[0]) is not None):
            while rest and (step := _step(desk, path, rest[0])) is not None:
                path, rest = (*path, step), rest[1:]
            return path, rest
    path, rest = _named_first(desk, text)
    if not path and words and _step(desk, desk.this_scene, words[0]):  # as in `cut trigger 2`
        return _reached(desk, f"scene {text}")
    if path and rest and (shape := shape_at(path)).entry:
        keys = names.listed(form(shape.entry).fields, "or")
        raise Refusal(f'That has no key "{inert(rest[0])}". It can have {keys}.')
    raise Refusal(
        f'Nothing in this draft is called "{inert(text)}". Name here, scene, adventure, an exit, '
        "or one of its NPCs, things, clocks or decks."
    )


def _step(desk: Desk, path: Path, word: str) -> str | int | None:
    shape, known = shape_at(path), desk.get(*path) or ()
    word = word.rstrip(":")
    if shape.kind == "entry":
        return phrasing.key_in(shape, word)
    if shape.kind == "list" and shape.of and shape.of.entry and word.isdecimal():
        return int(word) - 1 if 1 <= int(word[:9]) <= len(known) else None
    return (
        word.lower() if shape.kind == "map" and not shape.counts and word.lower() in known else None
    )


@command("show", "THING [KEY]", also=("examine", "x"))
async def show(request: Request) -> None:
    """Show every key of here, scene, adventure, an exit, an NPC or a thing, with lists numbered."""
    desk = await desk_of(request)
    path, spare = _reached(desk, request.text or "scene")
    if spare or (value := desk.get(*path)) is None:
        raise Refusal("Nothing is written there.")
    shape, rows = shape_at(path), []
    members = value.items() if isinstance(value, dict) else [(str(path[-1]), value)]
    for key, member in members:
        within = inside(shape, key) if isinstance(value, dict) else shape
        if within.kind == "list" and within.of and within.of.entry:
            rows += [(f"{key} {n}", phrasing.brief(each)) for n, each in enumerate(member, start=1)]
        else:
            rows.append((key, ", ".join(member) if key == "scenes" else phrasing.brief(member)))
    footer = "`change THING KEY VALUE` alters a key, and `cut THING KEY [NUMBER]` removes one."
    request.session.tell(Listing(inert(request.text or "scene"), tuple(rows), footer))


@command("change", "THING KEY VALUE", "THING KEY new KEYS")
async def change(request: Request) -> None:
    """Set any key of the files' format, or add to a list. For example: `change ninja value 8`,
    `change north needs tipped`, `change scene trigger 2 give key`, `change ogre boss phase new at
    4, attack ranged`."""
    desk = await desk_of(request)
    path, words = _reached(desk, request.text)
    key, shape = inert(next(s for s in reversed(path) if isinstance(s, str))), shape_at(path)
    if shape.kind == "map" and not shape.counts and words[1:]:
        path, shape, words = (*path, fold_exit(words[0])), inside(shape, ""), words[1:]
    of = shape.of if shape.kind == "list" and shape.of and shape.of.entry else None
    if shape.entry and not words:
        raise request.command.misused()
    if of and words[1:] and words[0].lower() == "new":
        value = phrasing.member(desk, of, " ".join(words[1:]))
        path, news = (*path, -1), f"Added to {key}"
    elif of and (desk.get(*path) or not form(of.entry).shorthand):
        raise Refusal(
            f"Say which of its {key} by number, as `show` has them, or add one with new and its "
            "keys. `help change` has examples."
        )
    else:
        value, news = phrasing.value(desk, shape, " ".join(words), key), f"Set {key} to"
    await desk.change([Edit("set", path, value)], f"{news}: {inert(phrasing.brief(value), 200)}")


@command("rename", "here|scene|adventure|NPC|THING: NAME")
async def rename(request: Request) -> None:
    """Give something another name. Whatever refers to it still does."""
    desk = await desk_of(request)
    old, *new = re.split(r" ?[:=] ?| to ", request.text, maxsplit=1)
    path, name = _thing(desk, old), "".join(new)
    if not (path and name):
        path, words = _named_first(desk, request.text)
        name = " ".join(words)
    if not (path and name):
        raise request.command.misused()
    if path[-2] in ("exits", "details", "decks"):
        raise Refusal("That goes by its key, and has no other name. `cut` it and make it again.")
    name = names.checked_name(name)
    await desk.change([Edit("set", (*path, "name"), name)], f"It is now called {name}.")


@command("cut", "THING [KEY [NUMBER]]", also=("delete",), wary=True)
async def cut(request: Request) -> None:
    """Remove a key, one of a list, or a whole entry. For example: `cut guard topic 2`, `cut
    scene`."""
    desk = await desk_of(request)
    path, spare = _reached(desk, request.text)
    if spare or desk.get(*path) is None:
        raise Refusal("Nothing is written there. `show THING` lists its keys.")
    if path == desk.adventure:
        raise Refusal(f"`draft delete {desk.draft.key}` deletes the whole draft.")
    gone = inert(phrasing.brief(desk.get(*path)), 60)
    await desk.change([Edit("remove", path)], f"Cut: {gone.rstrip('.')}. `undo` brings it back.")


@command("undo", slack="that|it")
async def undo(request: Request) -> None:
    """Take back the draft's last edit, whoever made it. It goes 30 deep."""
    desk = await desk_of(request, readable=False)
    label = desk.draft.reverts[-1].label if desk.draft.reverts else ""
    desk.draft, desk.review = await request.services.library.undo(request.account, desk.draft)
    await desk.stay()
    request.session.tell(f"Taken back: {label}", Tone.GOOD)


@command("check", shows=True)
async def check(request: Request) -> None:
    """Find mistakes, and prove that every ending can be reached."""
    await proofing.draft_check(replace(request, text=""))


@command("playtest", shows=True, also=("test",))
async def playtest(request: Request) -> None:
    """Have bots play it."""
    await proofing.draft_playtest(replace(request, text=""))


@command("play", "[here]")
async def play(request: Request) -> None:
    """Come out of the draft and play it at your table, from the top or from this scene."""
    if request.text.lower().removesuffix("anyway").strip() not in ("", "here"):
        raise request.command.misused()
    access.require(request.services.hub.view(), request.session, Who.PLAYER, "play")
    desk = await desk_of(request)
    scene = desk.scene if "here" in request.text.lower() else ""
    await starting.begin(request, desk.draft, scene=scene, sure="anyway" in request.text.lower())


@command("done", also=("exit", "leave"), slack="editing|draft")
async def done(request: Request) -> None:
    """Come out of the draft. Everything is saved already."""
    await move_to(request, None)
    request.session.tell("You are out of the draft. `drafts` lists it.", Tone.HINT)
