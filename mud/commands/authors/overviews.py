"""What an author is shown of the scene and the room that they stand in."""

from mud.accounts import bookmarks
from mud.accounts.works import Draft
from mud.commands.authors.desk import Desk, sit_at
from mud.commands.authors.readouts import remarks_listed
from mud.parser.definition import Request
from mud.text import counted, inert
from world.kernel.events import Listing, Tone


def alternatives(text: str | list[str] | None) -> str:
    return " / ".join(text) if isinstance(text, list) else text or ""


def _placed(desk: Desk, among: str, kind: str, field: str) -> list[str]:
    """What the scene puts in this room. One with no room of its own is in the first."""
    first = next(iter(desk.listed(*desk.this_scene, "rooms")), "")
    return [
        f"{each.get('count', '')} {desk.name_of(kind, each.get(field, ''))}".strip()
        for each in desk.listed(*desk.this_scene, among)
        if each.get("room", first) == desk.room
    ]


def _protected(desk: Desk) -> set[str]:
    npcs = desk.own("npcs").items()
    return {desk.name_of("npcs", key) for key, npc in npcs if npc.get("protected")}


def _cast(desk: Desk) -> list[str]:
    residents = (each.get("npc", "") for each in desk.listed("rooms", desk.room, "npcs"))
    return _placed(desk, "cast", "npcs", "npc") + [desk.name_of("npcs", key) for key in residents]


def _things(desk: Desk) -> list[str]:
    fixtures = desk.listed("rooms", desk.room, "items")
    return _placed(desk, "props", "items", "item") + [desk.name_of("items", k) for k in fixtures]


def _exits(desk: Desk) -> list[str]:
    exits = []
    for name, way in (desk.get("rooms", desk.room, "exits") or {}).items():
        bar = f" (barred by {desk.name_of('npcs', way['barred_by'])})" if "barred_by" in way else ""
        exits.append(f"{name} to {desk.name_of('rooms', way.get('to', ''))}{bar}")
    return exits


def _ways_on(desk: Desk) -> list[str]:
    return [
        f"{desk.name_of('scenes', way['to']) if way['to'] else 'The End'} "
        f"({way['label'] or 'by an effect'})"
        for way in desk.review.ways
        if way["scene"] == desk.scene
    ]


def _next_step(desk: Desk, cast: list[str], ways: list[str]) -> str:
    if not (ways or cast):
        return "Try `describe here: TEXT`, `place ninja 6 hostile` or `dig north The Roof`."
    if not ways:
        foes = [each for each in cast if not each.endswith(tuple(_protected(desk)))]
        when = f"defeat {inert(foes[0].split()[-1])}" if foes else "say please"
        return (
            f"The scene needs a way on: `ending {when}: TEXT`, or `scene new TITLE` and "
            f"`trigger {when} -> scene TITLE`."
        )
    if problems := desk.review.problems:
        return f"`check` lists {counted(len(problems), 'problem')}."
    return "Next: `check`, `playtest` or `play`."


def overview(desk: Desk) -> Listing:
    title = inert(desk.draft.name, 60)
    if not desk.scene:
        return Listing(title, (), "`scene new TITLE` makes a scene.")
    scene, room = desk.get(*desk.this_scene), desk.own("rooms").get(desk.room, {})
    scenes, cast, ways = list(desk.own("scenes")), _cast(desk), _ways_on(desk)
    number = f"{scenes.index(desk.scene) + 1} of {len(scenes)}"
    heading = f"{desk.name_of('scenes', desk.scene)} ({number})"
    rows = [
        ("Scene", f"{heading}. {alternatives(scene.get('text'))}"),
        ("Notes", scene.get("notes", "")),
        ("Room", f"{desk.name_of('rooms', desk.room)}. {alternatives(room.get('description'))}"),
        ("Cast", ", ".join(cast)),
        ("Things", ", ".join(_things(desk))),
        ("Scenery", ", ".join(room.get("details", {}))),
        ("Exits", ", ".join(_exits(desk))),
        ("Ways on", "; ".join(ways) or "none yet"),
    ]
    shown = tuple((label, " ".join(text.split())) for label, text in rows if text)
    return Listing(f"Inside {title}", shown, _next_step(desk, cast, ways))


async def step_inside(request: Request, draft: Draft) -> None:
    desk = await sit_at(request, draft, bookmarks.of(request.account.preferences))
    await desk.stay()
    request.session.tell(
        "You are inside the draft, and each change is saved. `help` lists what works here, and "
        "`done` comes out.",
        Tone.HINT,
    )
    if desk.review.outline is None:
        request.session.tell(remarks_listed(inert(draft.name, 60), desk.review.remarks))
    else:
        request.session.tell(overview(desk))
