"""Inside a draft: its scenes, and what happens in them."""

import re
from typing import Any

from mud.commands.authors import phrasing
from mud.commands.authors.building import command, section
from mud.commands.authors.desk import Desk, desk_of
from mud.commands.authors.overviews import overview
from mud.parser.definition import Request
from mud.text import inert
from world.authoring.building import BARE
from world.content.drafting.edits import Edit
from world.content.drafting.outline import Path, shape_at
from world.content.drafting.shapes import Shape, inside
from world.content.entries import LARGEST_CLOCK
from world.content.scripting import Conditional
from world.content.vocabulary import CAUSES
from world.improvising import writing_up
from world.kernel.action import Refusal
from world.kernel.events import Listing
from world.words import names

__all__ = ["section"]

_TRIGGER = shape_at(("rooms", "", "triggers", 0))
# For each cause, the key that its next words are for.
_SUBJECT = {"enter": "room", "defeat": "npc", "gain": "item", "say": "words", "full": "clock"}
_SUBJECT |= {"flag": "needs", "round": "round", "talk": "npc", "use": "item"}
_ALSO = {"get": "gain", "take": "gain", "beat": "defeat", "begin": "start", "lose": "out"}
_ALSO |= {"open": "defeat", "kill": "defeat", "find": "gain"}
# As in "the alarm is full", where the cause comes last.
_BEFALLS = {"full": "full", "fills": "full", "defeated": "defeat", "beaten": "defeat"}
_BEFALLS |= {"dies": "defeat", "falls": "defeat", "opens": "defeat", "open": "defeat"}
WHEN = "start, enter ROOM, defeat [NPC], gain THING, use THING on X, say WORDS, after SECONDS"


def _parts(request: Request) -> tuple[str, str, str]:
    if not request.text:
        raise request.command.misused()
    return phrasing.parts(request.text)


def _effects(desk: Desk, shape: Shape, text: str, keys: str) -> dict[str, Any]:
    told = (
        {"narrate": phrasing.value(desk, inside(shape, "narrate"), text, "narrate")} if text else {}
    )
    return told | phrasing.keys(desk, shape, keys)


def _scenes_listed(desk: Desk) -> Listing:
    rows = []
    for number, key in enumerate(desk.own("scenes"), start=1):
        ways = (
            w["to"] and desk.name_of("scenes", w["to"])
            for w in desk.review.ways
            if w["scene"] == key
        )
        onward = names.listed(dict.fromkeys(each or "The End" for each in ways), "or")
        here = " (you are here)" * (key == desk.scene)
        rows.append(
            (
                str(number),
                f"{desk.name_of('scenes', key)}{here}, leading to {onward or 'nothing yet'}",
            )
        )
    return Listing(
        "Scenes", tuple(rows), "`scene NUMBER` goes to one, and `scene new TITLE` adds one."
    )


@command("scene", "", "NAME|NUMBER", "new TITLE[: TEXT]", also=("scenes",))
async def scene(request: Request) -> None:
    """List the scenes, go to one, or add one with a room of its own."""
    desk, (word, _, rest) = await desk_of(request), request.text.partition(" ")
    if not word:
        request.session.tell(_scenes_listed(desk))
        return
    if word.lower() != "new":
        desk.scene, desk.room = desk.need("scenes", request.text), ""
        await desk.stay()
    else:
        title, _, text = rest.partition(":")
        title = names.checked_name(title, "title")
        came_from = desk.scene
        desk.scene, room = desk.new_id("scenes", title), desk.new_id("rooms", title)
        fields = {"name": title, "rooms": [room], "text": text.strip() or None}
        edits = [Edit("set", desk.this_scene, fields)]
        edits.append(Edit("set", ("rooms", room), {"name": title, "description": BARE}))
        number = list(desk.own("scenes")).index(came_from) + 1 if came_from else 0
        how = f" To lead here: `scene {number}`, then `trigger WHEN -> scene {title}`." * bool(
            number
        )
        await desk.change(edits, f"{title} is a new scene.{how}")
    request.session.tell(overview(desk))


@command("note", "TEXT", also=("notes",))
async def note(request: Request) -> None:
    """Add to this scene's notes, which only its GM is shown."""
    desk = await desk_of(request)
    known = desk.get(*desk.this_scene, "notes") or ""
    if not request.text:
        request.session.tell(Listing("Notes", (("", known or "None. Add some with: note TEXT"),)))
        return
    notes = writing_up.run_together([known, request.text])
    await desk.change([Edit("set", (*desk.this_scene, "notes"), notes)], "Noted, for the GM.")


def _own_npc(desk: Desk, text: str) -> tuple[Path, str]:
    """With the words that follow its name."""
    words = text.split()
    for at in range(min(len(words), 8), 0, -1):
        if key := desk.find("npcs", " ".join(words[:at]), lent=False):
            return ("npcs", key), " ".join(words[at:])
    if words and desk.find("npcs", words[0]):
        raise Refusal("That is one of the world's, which a draft cannot alter. `place` your own.")
    return ("npcs", desk.need("npcs", text, lent=False)), ""


def _lines_listed(desk: Desk, npc: Path) -> Listing:
    rows = [("talk", phrasing.brief(each)) for each in desk.listed(*npc, "talk")]
    for number, each in enumerate(desk.get(*npc, "topics") or (), start=1):
        rows.append((f"topic {number}", phrasing.brief(each)))
    name = inert(desk.name_of("npcs", str(npc[1])), 60)
    footer = f"`topic {name} about WORDS: ANSWER` adds one, and `play here` tries them out."
    return Listing(f"Lines for {names.the(name)}" + ": none" * (not rows), tuple(rows), footer)


@command("topic", "NPC about WORDS: ANSWER [-> KEYS]", "NPC", also=("ask", "talk"))
async def topic(request: Request) -> None:
    """Give an NPC an answer to `ask`. For example: `topic guard about key, door: Under the mat. ->
    flag told`. With no about, it is what they say to `talk`. With no answer, it lists their
    lines."""
    desk, (head, answer, keys) = await desk_of(request), _parts(request)
    who, _, words = re.sub(r"(?i) about ", " about ", head).partition(" about ")
    npc, spare = _own_npc(desk, who)
    words = words or spare
    if not (answer or keys):
        request.session.tell(_lines_listed(desk, npc))
        return
    if not answer or (keys and not words):
        raise request.command.misused()
    if not words:
        await desk.change([Edit("set", (*npc, "talk", -1), answer)], "They say that to `talk`.")
        return
    shape = shape_at((*npc, "topics", 0))
    fields = {
        key: phrasing.value(desk, inside(shape, key), text, key)
        for key, text in (("about", words), ("say", answer))
    }
    fields |= phrasing.keys(desk, shape, keys)
    news = f"They can be asked about {inert(names.listed(fields['about'], 'or'), 80)}."
    await _add_topic(desk, (*npc, "topics"), fields, news)


async def _add_topic(desk: Desk, path: Path, fields: dict[str, Any], news: str) -> None:
    """The first that fits is given, so an answer with no conditions would hide a later one."""

    def words(topic: dict[str, Any]) -> set[str]:
        return {each.lower() for each in topic.get("about", ()) if each}

    def always(topic: dict[str, Any]) -> bool:
        return topic.keys().isdisjoint(Conditional.fields())

    known = desk.get(*path) or []
    edits = [Edit("set", (*path, -1), fields)]
    for at, old in enumerate(known):
        if old and always(old) and always(fields) and words(old) == words(fields):
            edits = [Edit("set", (*path, at), fields)]
            news += f" It replaces their topic {at + 1}, which `undo` brings back."
            break
        if old and always(old) and not always(fields) and words(old) & words(fields):
            edits.append(Edit("move", (*path, len(known)), at))
            news += " It comes before their usual answer."
            break
    await desk.change(edits, news)


@command("protect", "NPC[: WHY]")
async def protect(request: Request) -> None:
    """Keep an NPC that the plot needs from being attacked. Whoever tries is told why."""
    desk, (who, why, _) = await desk_of(request), _parts(request)
    npc, spare = _own_npc(desk, who)
    why = why or spare or "Not that one. The plot needs them."
    news = f'Nobody can attack them. Whoever tries is told: "{inert(why, 200)}"'
    await desk.change([Edit("set", (*npc, "protected"), why)], news)


@command("approach", "NPC SKILLS [MODIFIER]: TEXT [-> KEYS]")
async def approach(request: Request) -> None:
    """Let `try` get past an NPC. For example: `approach guard sneak or shades +1: He sees nothing.`
    With no keys, the NPC gives way. Name a skill from each game, so that anyone can try."""
    desk, (head, text, keys) = await desk_of(request), _parts(request)
    npc, rest = _own_npc(desk, head)
    if not (found := re.fullmatch(r"(?i)(?:with |by )?(.+?)(?: ([+-]\d))?", rest)):
        raise request.command.misused()
    shape = shape_at((*npc, "approaches", 0))
    fields = {"skill": phrasing.value(desk, inside(shape, "skill"), found[1], "skill")}
    if found[2]:
        fields["modifier"] = phrasing.value(desk, inside(shape, "modifier"), found[2], "modifier")
    gives_way = {} if keys else {"open": [npc[1]]}
    fields["win"] = _effects(desk, inside(shape, "win"), text, keys) | gives_way
    news = f"They can be tried with {names.listed(fields['skill'], 'or')}."
    await desk.change([Edit("set", (*npc, "approaches", -1), fields)], news)


@command("verb", "VERB [SCENERY|NPC|THING]: TEXT [-> KEYS]")
async def verb(request: Request) -> None:
    """Answer a verb. For example: `verb pull lever: Clunk. -> open gate`, or for the room itself,
    `verb listen: Rain.`"""
    desk, (head, text, keys) = await desk_of(request), _parts(request)
    word, _, what = re.sub(r"(?i) the ", " ", head.lower()).partition(" ")
    if not (text or keys):
        raise request.command.misused()
    holder = desk.here
    if what:
        scenery = what in (desk.get(*desk.here, "details") or {})
        found = ((s, k) for s in ("npcs", "items") if (k := desk.find(s, what, lent=False)))
        holder = (not scenery and next(found, None)) or (*desk.here, "details", what)
    path = *holder, "verbs", word, -1
    await desk.change(
        [Edit("set", path, _effects(desk, shape_at(path), text, keys))],
        f"`{inert(head)}` has an answer.",
    )


def _cause_and_subject(text: str) -> tuple[str, str]:
    word, _, rest = text.partition(" ")
    when = _ALSO.get(word.lower(), word.lower())
    subject, _, last = text.rpartition(" ")
    if when not in (*CAUSES.names, "after", "every") and last.lower() in _BEFALLS:
        return _BEFALLS[last.lower()], re.sub(r" (?:is|are)$", "", subject)
    return when, rest


def _cause(desk: Desk, text: str) -> dict[str, Any]:
    text, *condition = re.split(r"(?i),? (?=(?:if|unless) )", text, maxsplit=1)
    when, rest = _cause_and_subject(re.sub(r"(?i)^(?:when|on) ", "", text))
    fields: dict[str, Any] = {"when": when}
    if when in ("after", "every"):
        seconds = re.sub(r" ?s(?:ec(?:ond)?s?)?$", "", rest)
        fields = {"when": "time", when: phrasing.value(desk, inside(_TRIGGER, when), seconds, when)}
    elif when not in CAUSES.names:
        raise Refusal(f'"{inert(when)}" is not a cause. Some are: {WHEN}, full CLOCK and out.')
    elif when == "use" and " on " in rest:
        thing, _, other = rest.partition(" on ")
        npc, item = desk.find("npcs", other, lent=False), desk.find("items", other, lent=False)
        fields["item"] = desk.need("items", thing)
        fields |= {"npc": npc} if npc else {"on_item": item} if item else {"detail": other}
    elif rest and when in _SUBJECT:
        key = _SUBJECT[when]
        here = when == "enter" and rest.lower() == "here"
        fields[key] = desk.room if here else phrasing.value(desk, inside(_TRIGGER, key), rest, key)
    elif rest:
        fields |= phrasing.keys(desk, _TRIGGER, rest)
    return fields | phrasing.keys(desk, _TRIGGER, "".join(condition))


async def _add_trigger(desk: Desk, fields: dict[str, Any], news: str) -> None:
    await desk.change([Edit("set", (*desk.this_scene, "triggers", -1), fields)], news)


@command("trigger", "WHEN[: TEXT] [-> KEYS]", also=("when",))
async def trigger(request: Request) -> None:
    """Make something happen in this scene. For example: `trigger defeat ninja: He drops a map. ->
    scene Roof`. WHEN is start, enter ROOM, defeat [NPC], gain THING, use THING on X, say WORDS,
    after SECONDS, every SECONDS, round NUMBER (as it ends), full CLOCK, flag FLAG or out, and may
    end in: if FLAG."""
    desk, (head, text, keys) = await desk_of(request), _parts(request)
    if not (head and (text or keys)):
        raise request.command.misused()
    fields = _cause(desk, head) | _effects(desk, _TRIGGER, text, keys)
    number = len(desk.get(*desk.this_scene, "triggers") or ()) + 1
    news = f"That is this scene's trigger {number}: {inert(phrasing.brief(fields), 200)}"
    await _add_trigger(desk, fields, news)


@command("ending", "WHEN: TEXT", also=("end",))
async def ending(request: Request) -> None:
    """End the adventure from this scene. For example: `ending defeat fridge: Lunch is saved.` WHEN
    is as for `trigger`."""
    desk, (head, text, keys) = await desk_of(request), _parts(request)
    if not (head and text):
        raise request.command.misused()
    fields = _cause(desk, head) | phrasing.keys(desk, _TRIGGER, keys) | {"end": text}
    await _add_trigger(desk, fields, "That is an ending.")


@command("choice", "WHEN: QUESTION")
async def choice(request: Request) -> None:
    """Put a question to the party, and then give it each `option`. WHEN is as for `trigger`."""
    desk, (head, text, keys) = await desk_of(request), _parts(request)
    if not (head and text) or keys:
        raise request.command.misused()
    fields = _cause(desk, head) | {"choice": {"text": text, "options": [_NO_OPTIONS_YET]}}
    await _add_trigger(desk, fields, "Now its answers: `option LABEL: TEXT -> scene TITLE`.")


_NO_OPTIONS_YET = {"label": "Carry on"}


@command("option", "LABEL[: TEXT] [-> KEYS]")
async def option(request: Request) -> None:
    """Add an answer to this scene's latest choice. For example: `option Run -> end You flee.`"""
    desk, (label, text, keys) = await desk_of(request), _parts(request)
    triggers = desk.get(*desk.this_scene, "triggers") or []
    asking = [at for at, each in enumerate(triggers) if each and "choice" in each]
    if not asking:
        raise Refusal("This scene has no choice yet. `choice WHEN: QUESTION` makes one.")
    path = *desk.this_scene, "triggers", asking[-1], "choice", "options"
    fields = {"label": label} | _effects(desk, shape_at((*path, 0)), text, keys)
    at = 0 if desk.get(*path) == [_NO_OPTIONS_YET] else -1
    await desk.change([Edit("set", (*path, at), fields)], f'They can choose "{inert(label)}".')


@command("clock", "NAME SIZE [secret]")
async def clock(request: Request) -> None:
    """Add a clock. `-> tick NAME` fills it, and `trigger full NAME` waits for it."""
    found = re.fullmatch(r"(?i)(?:new )?(.+) (\d{1,2})( secret)?", request.text)
    if not found or not 1 <= int(found[2]) <= LARGEST_CLOCK:
        raise request.command.misused()
    desk, name = await desk_of(request), names.checked_name(found[1])
    fields = {"name": name, "size": found[2], "secret": bool(found[3]) or None}
    key = desk.called("clocks", name) or desk.new_id("clocks", name)
    news = f"{name} is a clock of {found[2]}."
    if not found[3]:
        news += f" Players see it in every scene, unless it is `clock {name} {found[2]} secret`."
    await desk.change([Edit("set", (*desk.adventure, "clocks", key), fields)], news)


@command("card", "DECK: TEXT [-> KEYS]")
async def card(request: Request) -> None:
    """Add a card to a deck, new or old. `-> draw DECK` draws one."""
    desk, (name, text, keys) = await desk_of(request), _parts(request)
    if not (name and (text or keys)):
        raise request.command.misused()
    key = desk.find("decks", name, lent=False) or desk.new_id("decks", name)
    path = "decks", key, -1
    await desk.change(
        [Edit("set", path, _effects(desk, shape_at(path), text, keys))],
        f"The deck {key} has another card.",
    )
