"""Always a next step: lessons for a newcomer, and `hint` for anyone."""

from dataclasses import replace

from world import atlas, company, names, rests, sheets
from world.act import Act
from world.events import Tone
from world.fights import roster, rounds
from world.files.schema import Lesson
from world.games import game_of
from world.records import PUBLIC, Character


def next_lesson(act: Act, character: Character) -> Lesson | None:
    lessons = (each for each in act.definitions.lessons if character.game in each.games)
    return next((each for each in lessons if each.deed not in character.deeds), None)


def learn(act: Act, character: Character, deed: str) -> None:
    if deed in character.deeds:
        return
    was_next = next_lesson(act, character)
    character = act.store.put(replace(character, deeds=character.deeds | {deed}))
    for lesson in act.definitions.lessons:
        if lesson.deed == deed and lesson.oneness and character.game in lesson.games:
            sheets.reward(act, character, lesson.oneness, "a first lesson", to_start=True)
            break
    now_next = next_lesson(act, character)
    if now_next and now_next is not was_next and character.scope == PUBLIC:
        act.tell(character.id, f"Tip: {now_next.text}", Tone.HINT)


def hint(act: Act, character: Character) -> list[str]:
    window = roster.floor_at(act, character.place).window
    if window and window.asked == character.id and window.ask:
        return [window.ask.text]
    conditions = game_of(character).conditions(character.sheet)
    tips = [each.advice for each in conditions if each.advice][-1:]
    table, room = act.table(character.place), atlas.room(act, character.place)
    if roster.fighter(act, character):
        tips.append(rounds.your_move(act, character))
    elif rests.could_use_breather(character) and not tips:
        tips.append("You are hurt, and have a `breather` due.")
    if table is None:
        lesson = next_lesson(act, character)
        tips += [text for text in (lesson and lesson.text, room.hint) if text]
        return tips or ["`map` shows what is near, and `adventures` lists stories to play."]
    if not atlas.in_scene(table):
        return [
            *tips,
            "`adventures` lists what this table can `start`. `table invite` brings friends.",
        ]
    scene = atlas.scene(act, table)
    tips += [text for text in (scene and scene.hint, room.hint) if text]
    if not any(company.standing(each) for each in company.party(act, table)):
        tips.append("The whole party is out: `retake` plays the scene again.")
    elif gm := company.game_master(act, character.place):
        tips.append(f"{names.capital(gm.name)} is the GM: say what you do.")
    return tips or ["`look` at everything here, and `talk` to everyone."]
