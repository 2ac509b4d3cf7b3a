"""Always a next step: lessons for a newcomer, and `hint` for anyone."""

from dataclasses import replace

from world.audience import director, reacting
from world.cast import cases, npcs, rests, sheets
from world.content.schema import Lesson
from world.fights import calls, rounds
from world.games import game_of
from world.kernel.action import Act, Happening, View
from world.kernel.events import Tone
from world.kernel.records import PUBLIC, Character
from world.oracle import consulting
from world.places import atlas
from world.presence import attendance
from world.sights import closeups
from world.turns import combatants, trays
from world.words import names

TOLD = "told "  # before a deed, among a character's deeds: its lesson has been offered


def next_lesson(view: View, character: Character) -> Lesson | None:
    """Lessons name things in the start room, so only the call to adventure is made elsewhere."""
    at_start = character.place == atlas.start(view)
    for lesson in view.definitions.lessons:
        due = character.game in lesson.games and lesson.deed not in character.deeds
        if due and (at_start or lesson.deed == "adventure"):
            return lesson
    return None


def learn(act: Act, character: Character, deed: str) -> None:
    if deed not in character.deeds:
        character = act.store.put(replace(character, deeds=character.deeds | {deed}))
        for lesson in act.definitions.lessons:
            if lesson.deed == deed and lesson.oneness and character.game in lesson.games:
                sheets.reward(act, character, lesson.oneness, "a first lesson", to_start=True)
                break
    if character.scope == PUBLIC and any(each.when != "deed" for each in act.happenings):
        # To the back of the queue, so that a tip follows whatever the deed led to.
        act.happenings.append(Happening("deed", character.place, character.id, detail=deed))
    else:
        offer_tip(act, character.id)


def offer_tip(act: Act, id: str) -> None:
    """The next lesson, once, and only in a lull: `hint` repeats it."""
    character = act.character(id)
    fight = combatants.fight_at(act, character.place)
    fighting = fight and (id in fight.fighters or id in fight.acted)
    learning = any(each.when == "deed" and each.actor == id for each in act.happenings)
    if fighting or learning or character.scope != PUBLIC:
        return
    lesson = next_lesson(act, character)
    on_arrival = next(
        (each for each in act.definitions.lessons if character.game in each.games), None
    )
    if lesson and lesson is not on_arrival and TOLD + lesson.deed not in character.deeds:
        act.store.put(replace(character, deeds=character.deeds | {TOLD + lesson.deed}))
        act.tell(id, f"Tip: {lesson.text}", Tone.HINT)


def _in_a_fight(view: View, character: Character) -> str:
    fight, move = combatants.fight_at(view, character.place), rounds.your_move(view, character)
    foe = view.actor(rounds.main_foe(fight, character.id)) if fight else None
    best = foe and closeups.best_blow(view, character, foe)
    return f"{move} Your best chance is `{best[0]}` ({float(best[1]):.0%})." if best else move


def _ways_opened(view: View, character: Character) -> list[str]:
    """Once an obstacle is beaten, the advice on beating it is no use."""
    place = character.place
    opened = [
        f"`{name}`"
        for name, way in atlas.exits(view, place).items()
        if way.barred_by and not npcs.barring(view, place, name, way)
    ]
    return [f"The way is clear: go {names.listed(opened, 'or')}."] if opened else []


def alone(view: View, character: Character) -> list[str]:
    """For somebody with nobody to play with: what they have yet to try."""
    learning = character.place == atlas.start(view) and next_lesson(view, character)
    if learning or trays.at(view, character.place).window or reacting.has_company(view, character):
        return []
    wanted = reacting.is_watching(view, character) and director.request(view, character.place)
    if combatants.fighter(view, character) or atlas.in_scene(view.table(character.place)):
        return [director.wording(wanted)] if wanted else []  # the story is enough to think about
    untried = []
    if character.scope == PUBLIC and cases.every(view) and not cases.marks(view, character):
        untried.append("`cases` to close")
    if wanted and reacting.DEED not in character.deeds:
        untried.append("an `audience` for your stunts")
    if consulting.DEED not in character.deeds and consulting.kinds_on_offer(view, character.scope):
        untried.append("an `oracle` for your questions")
    return [f"Alone, you still have {names.listed(untried)}."] if untried else []


def _something_new(view: View) -> list[str]:
    text = "`start random` makes up a new story, and `start daily` is today's, for everyone."
    return [text] if view.definitions.random.are_enough else []


def between_stories(view: View, id: str) -> list[str]:
    """For somebody who comes back to a table with no story going on, and no GM to start one."""
    table = view.table(view.character(id).place)
    return _something_new(view) if table and not (table.gm or atlas.in_scene(table)) else []


def _open_cases(view: View, character: Character) -> list[str]:
    """Those of whoever is here, for somebody who has begun to talk to the cast."""
    here = attendance.npcs_in(view, character.place) if "talk" in character.deeds else []
    entries = (atlas.entry_of(view, npc) for npc in here if npc.standing)
    found = (entry.case for entry in entries if entry and entry.case)
    open_ = {case.name: case.lead for case in found if case.flag not in character.flags}
    return [f"An open case, {name}: {lead}" for name, lead in open_.items() if lead]


def _trouble(view: View, character: Character) -> list[str]:
    """For a scene whose author gave no hint."""
    here = attendance.npcs_in(view, character.place)
    if foe := next((npc for npc in here if npc.hostile and npc.standing), None):
        fight = f"`fight {closeups.short_handle(view, foe)}`"
        return [f"{names.subject(view, foe)} is looking for trouble: {fight} obliges."]
    return []


def hint(view: View, character: Character) -> list[str]:
    window = trays.at(view, character.place).facing(character.id).window
    if window and window.asked == character.id and window.ask:
        return [window.ask.text]
    if called := calls.awaiting(view, character):
        return [calls.question(called.intent).text]
    conditions = game_of(character).conditions(character.sheet)
    tips = [each.advice for each in conditions if each.advice][-1:]
    table, room = view.table(character.place), atlas.room(view, character.place)
    if fighting := combatants.fighter(view, character):
        tips.append(_in_a_fight(view, character))
    elif rests.could_use_breather(character) and not tips:
        tips.append(rests.remedy(view, character.place))
    if table is None:
        lesson = next_lesson(view, character)
        # One thing at a time: the lessons first in the start room, and the room's own elsewhere.
        texts = [text for text in (lesson and lesson.text, room.hint) if text]
        tips += texts[:1] if character.place == atlas.start(view) else texts[-1:]
        tips += [] if fighting else _open_cases(view, character)
        usual = "`map` shows what is near, and `adventures` lists stories to play."
        return tips or [usual, *_something_new(view)]
    if not atlas.in_scene(table):
        return [
            *tips,
            "`adventures` lists what this table can `start`. `table invite` brings friends, and "
            "`table leave` goes back out.",
            *_something_new(view),
        ]
    scene = atlas.scene(view, table)
    tips += _ways_opened(view, character) or [t for t in (scene and scene.hint, room.hint) if t]
    if (bars := npcs.in_the_way(view, character.place)) and not fighting:
        odds = (f"`odds {closeups.short_handle(view, npc)}`" for npc in bars)
        tips.append(f"For your own best way past: {names.listed(dict.fromkeys(odds), 'or')}.")
    if character.place != atlas.entrance(view, table) and not atlas.exits(view, character.place):
        tips.append("There is no way out of this room, but `home` goes back to the scene's first.")
    party = attendance.party(view, table)
    if table.gm == character.account:
        tips.append("You are the GM: `gm` shows the scene and the ways on, and `help gm` the rest.")
    elif table.improvised_name and not attendance.game_master(view, character.place):
        tips.append(
            "This scene was made up by a GM, and only a GM can move it on. Wait for one, or "
            "`table leave` and `start` an adventure."
        )
    elif not (table.improvised_name or any(map(attendance.standing, party))):
        tips.append("The whole party is out: `retake` plays the scene again.")
    elif gm := attendance.game_master(view, character.place):
        tips.append(f"{names.capital(gm.name)} is the GM: say what you do.")
    return (
        tips
        or _trouble(view, character)
        or ["`look` at everything, and `talk` to everyone. Failing that, `retake`."]
    )
