"""Writing an adventure in Chromium."""

import re

import pytest
from playwright.async_api import expect

from tests.drafting import PIE
from tests.web.editing import answer, press, saved, sign_up
from tests.web.pages import check_with_axe, enter, shown

pytestmark = pytest.mark.asyncio(loop_scope="module")
LABELS = "Read aloud", "GM's notes"
FOCUSED = """() => {
    const at = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    if (at === document.body) return "BODY";
    return (at.ariaLabel ?? (at.labels?.[0] ?? at).innerText).trim();
}"""
TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}


async def test_a_newcomer_writes_tests_and_plays_an_adventure_on_a_tablet(visit):
    page = await visit(**TABLET)
    await sign_up(page)
    await enter(page, "editor")
    editor, keys = page.frame_locator("iframe"), page.keyboard.insert_text
    await answer(editor, "New adventure", {"Name": "The Night Bus"})
    await expect(editor.get_by_role("list", name="To mend")).to_contain_text("Press “End here”")
    await answer(editor, "Add an item", {"Name": "exact change"})
    await answer(editor, "Lead on to a scene", {"The new scene's name": "The Top Deck"})
    await keys("Every seat is taken by the <same> man.")
    await answer(editor, "Add an NPC", {"Name": "inspector", "Strength": "A pushover (4)"})
    await press(editor, "Add a topic")
    await keys("fare")
    await editor.get_by_label("Answer", exact=True).fill("Your shadow.")
    await answer(editor, "Add a room", {"Name": "The Cab"})
    await answer(editor, "End here", {"When": "somebody enters The Cab", "Closing words": "Ding."})
    await saved(editor)
    await expect(editor.locator(".graph")).to_contain_text("Leads to The Top Deck.")
    await check_with_axe(page.frames[1])

    await press(editor, "Playtest")
    await press(editor, "Send in the bots")
    await expect(editor.locator(".verdict")).to_contain_text("12 of 12", timeout=120_000)
    await check_with_axe(page.frames[1])
    await press(editor, "The Top Deck")
    await press(editor, "Play from this scene")
    await expect(page.locator("iframe")).to_be_hidden()
    await shown(page, "taken by the <same> man")
    await enter(page, "ask inspector about fare", "Your shadow.")
    await enter(page, "north", "Ding.")


async def test_one_press_makes_a_boss(visit):
    page = await visit()
    await sign_up(page)
    await enter(page, "editor")
    editor = page.frame_locator("iframe")
    await answer(editor, "New adventure", {"Name": "The Tank"})
    await answer(editor, "Add an NPC", {"Name": "King Eel"})
    npc = editor.locator(".entry", has=editor.get_by_label("Stat", exact=True)).last
    await npc.get_by_role("button", name="More").last.click()
    await press(editor, "Boss")
    await expect(editor.get_by_label("Weak point")).to_be_visible()
    await saved(editor)
    await enter(page, "draft export", "boss: {}")


async def test_a_double_click_on_a_dialogs_button_leaves_its_box_ready_for_typing(visit):
    page = await visit()
    await sign_up(page)
    await enter(page, "editor")
    editor = page.frame_locator("iframe")
    await answer(editor, "New adventure", {"Name": "The Cellar Job"})
    await editor.get_by_role("button", name="Add a scene").dblclick(delay=50)
    await page.keyboard.insert_text("Cellar")
    await expect(editor.get_by_role("dialog").get_by_label("Name")).to_have_value("Cellar")


async def test_the_suggested_answers_make_a_conversation_an_obstacle_and_a_choice(visit):
    page = await visit()
    await sign_up(page)
    await enter(page, "editor")
    editor = page.frame_locator("iframe")
    await answer(editor, "New adventure", {"Name": "The Lighthouse"})
    await answer(editor, "Add an NPC", {"Name": "keeper"})
    await press(editor, "Add a topic")
    await expect(editor.locator(".remark")).to_have_text("Fill in “When asked about”.")
    await page.keyboard.insert_text("strike")
    await editor.get_by_label("Answer", exact=True).fill("The lamp wants weekends.")
    await answer(editor, "Lead on to a scene", {"The new scene's name": "The Lamp"})
    endings = {"Option 1": "Yes", "Closing words 1": "On.", "Option 2": "No"}
    await answer(
        editor, "Offer a choice", {"Question": "Well?", **endings, "Closing words 2": "Off."}
    )
    await answer(editor, "Add an NPC", {"Name": "hatch", "Part": "An obstacle, such as a door"})
    await expect(editor.get_by_role("button", name="Add an approach")).to_be_visible()
    await press(editor, "Add an approach")
    menu = editor.get_by_role("combobox", name="Skill", exact=True)
    await expect(menu.locator("optgroup[label=Toon]")).to_contain_text("Sneak")
    await expect(menu.locator("optgroup[label^=Trench]")).to_contain_text("Katananess")
    await press(editor, "Undo")
    await expect(menu).to_have_count(0)
    await saved(editor)
    await expect(editor.locator(".graph")).to_contain_text("ask about strike")
    await editor.locator(".graph").get_by_role("button", name="Start").click()
    ways = editor.get_by_role("region", name="What happens")
    await expect(ways).to_contain_text("Somebody asks keeper about strike → The Lamp")
    await press(editor, "Add a trigger")
    await ways.get_by_role("button", name="More").click()
    await press(editor, "Tick clocks")
    await answer(editor, "Add a clock", {"Name": "The Tide"})
    await saved(editor)
    for line in ("draft edit", "trigger every 60 -> tick tide", "done"):
        await enter(page, line)
    await expect(ways).to_contain_text("Every 60 seconds → tick clocks: The Tide")
    await press(editor, "Play")
    await expect(page.locator(".echo").last).to_contain_text("start draft lighthouse from")
    await shown(page, "Here: the keeper")
    await enter(page, "fight keeper", "The plot needs this one.")
    await enter(page, "ask keeper about strike", "The lamp wants weekends.")
    await shown(page, "Well?")


async def reach(editor, name, key="Tab"):
    """The names of the stops on the way, which never include the page itself."""
    passed = []
    while not (stop := await editor.evaluate(FOCUSED)).startswith(name):
        assert stop != "BODY" and len(passed) < 60, passed
        passed.append(stop)
        await editor.keyboard.press(key)
    return passed


async def test_an_adventure_is_written_by_keyboard_alone(visit):
    game = await visit()
    await sign_up(game)
    editor = await visit(f"{game.url}editor.html", beside=game)
    keys = editor.keyboard

    async def use(name, typed="", key="Tab"):
        await reach(editor, name, key)
        await keys.press("Enter")
        if typed:
            await expect(editor.get_by_role("dialog")).to_be_visible()
            await keys.type(f"{typed}\n")
            await expect(editor.get_by_role("dialog")).to_have_count(0)

    await expect(editor.get_by_role("button", name="New adventure")).to_be_visible()
    await keys.press("Tab")
    await use("New adventure", "Keys")
    await expect(editor.get_by_role("heading", name="Keys")).to_be_focused()
    await reach(editor, "Read aloud")
    await keys.type("Rain.")
    assert await reach(editor, "GM's notes") == ["Read aloud"]
    await use("Add an NPC", "clerk")
    await use("Add a topic")
    await keys.type("rent")
    assert await reach(editor, "Answer") == ["When asked about", "Add a word"]
    await keys.type("Overdue.")
    await use("More")
    await use("Vary “Answer”")
    await keys.type("Late.")
    await use("End here")
    await reach(editor, "Closing words")
    await keys.type("Evicted.\n")
    await expect(editor.get_by_role("button", name="End here", exact=True)).to_be_focused()
    await saved(editor)
    await use("YAML", key="Shift+Tab")
    await expect(editor.locator(".cm-content")).to_contain_text(re.compile(r"Overdue\W+Late"))
    await reach(editor, "The draft")
    await use("Play", key="Shift+Tab")
    await shown(game, "Rain.")
    await enter(game, "ask clerk about rent", "Evicted.")


async def test_leaving_the_editor_for_the_game_saves_at_once(visit):
    page = await visit()
    await sign_up(page)
    await enter(page, "draft new Haste")
    editor = page.frame_locator("iframe")
    await press(editor, "Drafts")
    await enter(page, "draft open")  # which is their only one
    await saved(editor)
    await page.frames[1].evaluate("() => { window.setTimeout = () => 0; }")  # so no pause ends
    await editor.get_by_label("GM's notes").fill("Last words.")
    await expect(editor.locator("#state")).to_have_text("Saving…")
    await page.click("#line")
    await saved(editor)
    await enter(page, "draft export", "Last words.")


async def with_the_pie(visit):
    """The game, and the editor in a tab of its own."""
    game = await visit()
    await sign_up(game)
    editor = await visit(f"{game.url}editor.html", beside=game)
    file = {"name": "pie.yaml", "mimeType": "text/yaml", "buffer": PIE.encode()}
    await editor.route("**/api/list", lambda route: None)  # an upload does not wait for the list
    await editor.reload()
    await expect(editor.get_by_text("Fetching your drafts")).to_be_visible()
    await editor.locator("[type=file]").set_input_files(file)
    await saved(editor)
    await editor.unroute("**/api/list")
    return game, editor


async def test_two_tabs_merge_what_they_can_and_ask_about_the_rest(visit):
    _, one = await with_the_pie(visit)
    two = await visit(one.url, beside=one)
    await saved(two)
    await two.route("**/api/open", lambda route: route.fulfill(body='{"answer":null}\n'))
    aloud, notes = ({p: p.get_by_label(n, exact=True) for p in (one, two)} for n in LABELS)
    await aloud[one].fill("First.")
    await saved(one)
    await notes[two].fill("Elsewhere, ")
    await saved(two)
    await expect(aloud[two]).to_have_value("First.")
    await two.keyboard.type("still typing")
    await expect(notes[two]).to_have_value("Elsewhere, still typing")
    await saved(two)

    await aloud[one].fill("Second.")
    await saved(one)
    await aloud[two].fill("Third.")
    await expect(two.get_by_role("dialog")).to_contain_text("You changed the same part")
    await expect(two.get_by_label("The other")).to_have_value("Second.")
    await expect(two.get_by_label("This one")).to_have_value("Third.")
    await press(two, "Keep this one")
    await saved(two)

    await one.reload()
    await press(one, "YAML")
    await one.locator(".cm-line", has_text="text: Third.").click()
    await one.keyboard.press("End")
    await one.keyboard.insert_text("\n        nots: x")
    await expect(one.locator(".cm-lintRange-error")).to_contain_text(["nots"])
    await check_with_axe(one)
    await press(one, "Undo")
    await expect(one.locator(".cm-lintRange-error")).to_have_count(0)
    await press(one, "Redo")
    await expect(one.locator(".cm-content")).to_contain_text("nots: x")
    await press(one, "Name and share")
    async with one.expect_download() as download:
        await press(one, "Download")
    text = (await (await download.value).path()).read_text()
    assert "text: Third." in text and "notes: Elsewhere, still typing" in text
    await press(one, "Drafts")
    await answer(one, "Delete", {})
    await expect(one.get_by_role("heading", name="Write an adventure")).to_be_visible()


async def test_unsaved_text_outlasts_a_reload_is_saved_once_and_goes_with_the_login(visit):
    game, editor = await with_the_pie(visit)
    editor.on("dialog", lambda leaving: leaving.accept())

    async def lose_the_answer(route):
        await route.fetch()
        await route.fulfill(body="")

    await editor.route("**/api/edit", lose_the_answer)
    await answer(editor, "Add an NPC", {"Name": "pigeon"})
    await editor.keyboard.insert_text("Secretly enormous.")
    await expect(editor.locator(".trouble")).to_contain_text("kept in this tab")
    await editor.reload()
    await editor.unroute_all(behavior="wait")
    await saved(editor)
    await press(editor, "pigeon in The Shop")
    cast = editor.get_by_role("region", name="Cast")
    await expect(cast.get_by_label("Description", exact=True)).to_have_value("Secretly enormous.")
    await expect(cast.locator("> .fold")).to_have_count(2)

    await editor.route("**/api/edit", lambda route: route.fulfill(body=""))
    await editor.get_by_label("GM's notes").fill("Unsaved secret.")
    await editor.wait_for_function("() => JSON.stringify(sessionStorage).includes('Unsaved')")
    await enter(game, "quit")
    await expect(editor.get_by_role("main")).to_contain_text("not logged in")
    assert await editor.evaluate("sessionStorage.length") == 0
    assert "Pie" not in await editor.content()


ROOM = {"name": "Shop", "items": ["a", "b"]}
MERGES = [  # theirs, my edit, whether it was sent; then how many changes are left, or a clash
    ({**ROOM, "hint": "x"}, ["set", ["r", "name"], "Mine"], False, 1),
    ({**ROOM, "name": "Theirs"}, ["set", ["r", "name"], "Mine"], True, "clash"),
    ({**ROOM, "name": "Mine"}, ["set", ["r", "name"], "Mine "], True, 0),
    (None, ["set", ["r", "hint"], "x"], False, "clash"),
    ({**ROOM, "items": ["b"]}, ["remove", ["r", "items", 0], None], False, "clash"),
    ({**ROOM, "items": ["b"]}, ["remove", ["r", "items", 0], None], True, 0),
    ({**ROOM, "items": ["b", "a"]}, ["set", ["r", "items", 1], "c"], True, "clash"),
    ({**ROOM, "items": ["a", "b", "d"]}, ["set", ["r", "items", -1], "c"], True, 1),
    ({**ROOM, "items": ["a", "b", "c"]}, ["set", ["r", "items", -1], "c"], True, 0),
]
MERGE = """async ([room, cases]) => {
    const { carriedOver } = await import("./editor/merging.js");
    const edits = cases.map(([r, edit, sent]) => {
        const mine = [{ edits: [edit], sent }];
        const merged = carriedOver({ outline: { r: room } }, mine, { outline: { r } });
        return merged.clash ? "clash" : merged.kept.length;
    });
    const lines = (letters) => ({ edits: [], source: [...letters].join("\\n") });
    const texts = ["abCde", "XbCde"].map((theirs) => {
        const { kept, clash } = carriedOver(lines("abcde"), [lines("AbcdE")], lines(theirs));
        const choices = [...kept, ...(clash ? [clash.insisting] : [])];
        return choices.map(({ source }) => source.replaceAll("\\n", ""));
    });
    return [edits, texts];
}"""


async def test_a_change_is_sent_again_only_if_what_it_changes_was_left_alone(visit):
    edits, texts = await (await visit()).evaluate(MERGE, [ROOM, MERGES])
    assert edits == [case[-1] for case in MERGES]
    assert texts == [["AbCdE"], ["XbCdE", "AbCdE"]]  # a line that one alone changed always stays
