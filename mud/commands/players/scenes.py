"""Scenes: showing, changing and retaking them."""

import re

from mud.commands.players.dealt import section
from mud.parser import access, prose, referents
from mud.parser.definition import Call, Who
from mud.text import inert
from world.kernel.action import Act, Refusal, View
from world.kernel.events import Listing, Tone
from world.kernel.records import Table
from world.places import atlas
from world.places.records import Sketch
from world.story import scenes, script, sketching
from world.story.events import SceneBegan
from world.tables import regrouping
from world.words import names, targets
from world.words.targets import Candidate


@section.command("retake", who=Who.SEATED, in_full=True, slack="scene|it|that")
def retake(call: Call) -> None:
    """Play the scene again, with everyone as they entered it. It takes the GM's word, or with no
    GM that of everyone playing."""
    scenes.ask_for_retake(call.act, call.character)


@section.command("next", who=Who.GM, in_full=True, slack="scene")
def next_(call: Call) -> None:
    """The same as `scene next`."""
    call.text = "next"
    scene(call)


def _earlier(view: View, table: Table) -> list[Sketch]:
    """The made-up scenes that it has left, the latest first."""
    left = (s for s in sketching.every(view, table) if s.scene_number != table.scene_number)
    return sorted(left, key=lambda each: -each.scene_number)


def _sketch_like(view: View, table: Table, text: str) -> Sketch | None:
    earlier = _earlier(view, table)
    found = targets.find(text, [Candidate(each, each.name) for each in earlier])
    if not text:
        return next(iter(earlier), None)
    return found.thing if found and targets.is_slack(found.rest) else None


def _show_scene(call: Call, table: Table) -> None:
    act = call.act
    if access.allows(act, call.session, Who.GM):
        adventure = atlas.adventure(act, table)
        rows = script.summary(act, table) + (
            [("All scenes", ", ".join(adventure.scenes))] if adventure else []
        )
        earlier = [each.name for each in _earlier(act, table)]
        rows += [(name, "made up earlier") for name in dict.fromkeys(earlier)]
        buttons = tuple((name, "Go back", f"scene back {name}") for name in dict.fromkeys(earlier))
        footer = "`scene next`, `scene ID`, `scene new TITLE: TEXT` or `scene end`."
        footer += " `scene back TITLE` returns to one." * bool(earlier)
        call.reply(Listing("", tuple(rows), footer, buttons))
    elif scene := atlas.scene(act, table):
        call.reply(SceneBegan(scene.name, names.fill(act, scene.text, call.character)))
    else:
        call.reply(
            table.improvised_name or "No scene is being played. `adventures` lists some.", Tone.HINT
        )


@section.command(
    "scene",
    "scene next",
    "scene ID",
    "scene new TITLE[: DESCRIPTION]",
    "scene back [TITLE]",
    "scene end [NUMBER|TEXT]",
    who=Who.SEATED,
    aliases=("scenes",),
    anytime=True,
)
def scene(call: Call) -> None:
    """Show the scene. The GM can take the next way on, jump to any scene, make one up, go back to
    one that was made up, as it was left, or end the story: with one of the scene's endings, or in
    their own words."""
    act, table = call.act, call.table
    if call.text.lower() in ("", "list"):
        _show_scene(call, table)
        return
    access.require(act, call.session, Who.GM, f"scene {inert(call.text.partition(' ')[0].lower())}")
    regrouping.before_play(act, call.character.id)
    act.undoable(call.character.place, "the change of scene")
    word, _, rest = call.text.partition(" ")
    # A scene's text may mark commands, which what a player types must not.
    word, rest = word.lower(), rest.replace("`", "'")
    adventure = atlas.adventure(act, table)
    written = adventure and (word == "next" or script.scene_like(adventure, call.text))
    if word == "next" and not re.fullmatch(r"(?i)(?:scene|please|now)?[.!]?", rest):
        raise prose.spare(act, call.session, call.command, rest)
    if word not in ("new", "end", "ending", "next") or (word != "next" and rest[:1].islower()):
        prose.refuse_a_sentence(act, call.session, call.command)
        prose.refuse_running_on(act, call.session, call.command, rest)
    if adventure and word in adventure.scenes and not rest and word != "next":
        scenes.begin(act, table, word)
    elif word == "new":
        _improvise(call, rest)
    elif word in ("end", "ending") and atlas.in_scene(table):
        _end(call, rest)
    elif word == "back" and not (adventure and script.scene_like(adventure, call.text)):
        if not (sketch := _sketch_like(act, table, rest.removeprefix("to "))):
            raise Refusal(
                "This table has left no made-up scene like that. `scene` lists them, and "
                "`scene ID` begins a written one afresh."
            )
        scenes.go_back(act, table, sketch)
    elif not written and (sketch := _sketch_like(act, table, call.text)):
        scenes.go_back(act, table, sketch)
    elif ": " in call.text and not (adventure and script.scene_like(adventure, call.text)):
        _improvise(call, call.text)
    elif adventure is None:
        raise Refusal(
            "No adventure is running. `start` one, or make a scene up: `scene new TITLE`."
        )
    elif word == "next":
        _go_on(act, table)
    elif key := script.scene_like(adventure, call.text):
        scenes.begin(act, table, key)
    else:
        raise Refusal(
            f'No scene is called "{inert(call.text)}". There is {names.listed(adventure.scenes)}. '
            "`scene new TITLE` makes one up."
        )
    if not atlas.in_scene(act.table(call.character.place)):
        act.marks[-1] = act.marks[-1]._replace(label="the ending")


def _go_on(act: Act, table: Table) -> None:
    if ways := script.unchosen(act, table):
        each = (
            f"`{script.command_for(act, table, w)}` ({script.title(act, table, w)})" for w in ways
        )
        raise Refusal(f"The party has not chosen a way on. Pick one: {names.listed(each, 'or')}.")
    scenes.take(act, table, script.ways(act, table)[0])


def _end(call: Call, text: str) -> None:
    act, table = call.act, call.table
    endings = script.endings(act, table)
    if (number := referents.whole_number(text)) is None:
        if text:
            scenes.finish(act, table, "", call.spoken(text))
        else:
            scenes.take(act, table, script.likeliest_ending(act, table))
    elif 1 <= number <= len(endings):
        scenes.take(act, table, endings[number - 1])
    else:
        raise Refusal(f"This scene has no ending {number}. `scene` lists its ways on.")


def _improvise(call: Call, text: str) -> None:
    text = call.spoken(text).replace("`", "'")
    title, _, setting = re.sub(r"^([^:=]*)=", r"\1:", text).partition(":")
    scenes.improvise(call.act, call.table, title, setting.strip())
