"""Taps, keys and small screens, in a real browser."""

import re

import pytest
from playwright.async_api import expect

from mud.render.terminal import _ANSI as INKS
from tests.web.pages import (
    PHONE,
    Wire,
    as_gm,
    as_guest,
    at_a_table,
    attacked,
    button,
    by_telnet,
    check_the_fit,
    check_with_axe,
    enter,
    settled,
    shown,
    tap,
)

pytestmark = pytest.mark.asyncio(loop_scope="module")

SHOW = "async (message) => (await import('./story.js')).show(message)"
DELIVER_EXITS = """async (names) => {
    const { deliver, latest } = await import("./packages.js");
    const exits = names.map((name) => ({ name, to: "", barred_by: "", dangerous: false }));
    deliver("Katanas.Here", { ...latest("Katanas.Here"), exits });
}"""


async def stop_the_clock(page):
    """So that two taps are as close together as a double one, however slow the machine."""
    await settled(page)
    await page.evaluate("void (window.setTimeout = () => 0)")


async def test_a_button_is_never_the_answer_to_a_question(visit):
    page = await visit()
    await as_guest(page)
    await enter(page, "new tks")
    await expect(page.get_by_label("Name (several")).to_be_visible()
    await tap(button(page, "who", "#shortcuts"))
    await shown(page, "That question is dropped")
    await enter(page, "keep Bea")
    await expect(page.get_by_label("Choose a password")).to_be_visible()
    await tap(button(page, "east", "#here"))
    await expect(page.locator("#here h2")).to_have_text("The Street")
    await expect(page.get_by_label("Command")).to_have_attribute("type", "text")
    await enter(page, "keep Bea")
    await tap(button(page, "Cancel", "#entry"))
    await expect(page.get_by_text("That question is dropped")).to_have_count(3)

    await tap(button(page, "east", "#story"))  # of the room that has been left
    await shown(page, "Things have moved on")
    await tap(page.locator(".room-seen").last.get_by_role("button", name="west"))
    await expect(page.locator("#here h2")).to_have_text("The Yard")


async def test_no_stray_tap_or_key_takes_a_defence(server, visit):
    gm, page, name = await at_a_table(server, visit)
    await attacked(gm, page, name)
    await expect(page.locator("#window p")).to_have_text(re.compile("^The butler comes at you"))
    await tap(page.locator("#go"))
    await settled(page)
    option_3 = {"key": "#", "code": "Digit3", "altKey": True, "bubbles": True}
    await page.locator("#line").dispatch_event("keydown", option_3)
    await stop_the_clock(page)
    await enter(page, "say Wait.", 'says, "Wait."')
    await page.press("#line", "Enter")
    await enter(page, "say Ready.", 'says, "Ready."')
    await expect(page.locator(".roll")).to_have_count(0)

    await page.reload()
    await expect(page.locator("#window")).to_be_visible()
    await shown(page, "Welcome back")
    await settled(page)
    await page.press("#line", "Enter")
    await expect(page.locator(".roll")).to_have_count(1)


async def test_a_double_click_moves_on_by_one_scene(visit):
    page = await visit()
    await as_gm(page, "Monday")
    await stop_the_clock(page)
    way = page.locator("#gm button.exit").first
    await way.click()
    await expect(way).to_have_text("The End")
    await way.click()
    await enter(page, "say Cut.", 'says, "Cut."')
    await expect(page.locator(".echo", has_text="scene ")).to_have_text(["scene showdown"])


async def test_a_button_that_the_page_has_not_caught_up_with_is_refused(visit):
    page = await visit()
    await as_gm(page, "Tuesday")
    wire = await Wire().fit(page)
    wire.to_page = False
    await enter(page, "scene showdown")
    await wire.lost("The Lair")
    await settled(page)
    wire.to_page = True
    await tap(button(page, "Undo", "#gm"))
    await shown(page, "Things have moved on")


async def test_the_gm_sees_the_notes_and_a_refused_spawn_keeps_its_words(visit):
    page = await visit(viewport={"width": 1280, "height": 800})
    await as_gm(page, "Wednesday")
    box = page.get_by_label("Spawn")
    await box.fill("4 butler 6")
    await box.press("Enter")
    await expect(box).to_have_value("")
    await box.fill("9999 butler 6")
    await box.press("Enter")
    await expect(page.locator("#spawn").get_by_role("alert")).not_to_be_empty()
    await expect(box).to_have_value("9999 butler 6")
    await page.locator("#left").evaluate("(side) => side.scrollTo(0, 0)")
    await expect(page.locator("#gm dd", has_text="bluffing")).to_be_in_viewport(ratio=1)
    await check_with_axe(page)


async def test_a_defence_fits_small_screens(server, visit):
    gm, page, name = await at_a_table(server, visit, **PHONE)
    await tap(button(page, "More", "#tabs"))
    await tap(button(page, "map", "#shortcuts"))
    await expect(page.locator(".drawing")).to_have_count(1)
    await expect(button(page, "Guest Keep", "header")).to_be_in_viewport()
    await tap(button(page, "Sheet", "#tabs"))
    await attacked(gm, page, name)
    await expect(page.locator("#sheet")).to_be_hidden()
    await check_with_axe(page)
    await tap(button(page, "Sheet", "#tabs"))
    await check_the_fit(page, "#window button")


async def test_signing_up_and_making_characters_by_tapping(visit):
    page = await visit(**PHONE)
    await page.set_viewport_size({"width": 375, "height": 553})
    await expect(button(page, "Play as a toon")).to_be_in_viewport()
    await page.get_by_label("Account", exact=True).fill("tapper")
    await page.get_by_label("Password", exact=True).fill("open sesame")
    await check_with_axe(page)
    await tap(button(page, "Sign up"))
    maker = page.get_by_role("dialog", name="A new character")
    await maker.get_by_role("radio").first.check()
    await maker.get_by_label("rarely").check()
    await maker.get_by_role("textbox", name="Name").fill("Agent 9 9 9")
    await tap(button(page, "Roll the dice"))
    await expect(maker.get_by_role("alert")).to_contain_text("rolled, not chosen")
    await check_with_axe(page)
    await maker.get_by_role("textbox", name="Name").fill("Ada Lace")
    await tap(button(page, "Roll the dice"))
    await shown(page, "Ada Lace (TKS, rarely)")
    await expect(page.locator(".listing .die")).to_have_count(3)

    await tap(button(page, "More", "#tabs"))
    await tap(button(page, "new character"))
    await maker.get_by_role("radio", name=re.compile("^Toon")).check()
    await maker.get_by_role("textbox", name="Name").fill("Pop Tart")
    await maker.get_by_label("Species").fill("toaster")
    await tap(button(page, "Roll the dice"))
    await shown(page, "Pop Tart (toon toaster)")
    await expect(button(page, "Skill points", "#strip")).to_have_count(0)
    await tap(button(page, "Sheet", "#tabs"))
    await tap(button(page, "Skill points", "#sheet"))
    left, lower = page.locator("#points-left"), button(page, "Lower Fight")
    await expect(button(page, "Raise Drive")).to_be_disabled()
    await lower.click()
    await expect(left).to_have_text("1 left to spend")
    await expect(lower).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(left).to_have_text("2 left to spend")
    await check_with_axe(page)
    await button(page, "Raise Fight").click()
    await expect(left).to_have_text("1 left to spend")
    await tap(button(page, "Done", "#points"))
    await expect(button(page, "Skill points", "#strip")).to_be_visible()


async def test_keeping_a_guest_and_finding_company_by_tapping(server, visit):
    host = await by_telnet(server, "Hilda")
    await host.ask("table new Late Night", "Next:")
    page = await visit(permissions=["clipboard-read", "clipboard-write"])
    name = await as_guest(page)
    await expect(button(page, "editor", "#shortcuts")).to_be_hidden()
    await enter(page, "drafts", "Drafts are for members")
    await tap(button(page, "keep NAME", "#story"))
    await expect(page.get_by_label("Account name")).to_have_value(re.sub(r"[^\w-]", "", name))
    await page.get_by_label("New password").fill("open sesame")
    await check_with_axe(page)
    await tap(button(page, "Keep", "#keeper"))
    await shown(page, "Kept.")
    await expect(page.locator(".guest")).to_have_count(0)
    await expect(button(page, "editor", "#shortcuts")).to_be_visible()

    await tap(button(page, "tables", "#shortcuts"))
    await tap(button(page, "Join Late Night"))
    await host.expect("joins|sits")
    await tap(button(page, "Invite", "#here"))
    await tap(button(page, "Copy link"))
    await shown(page, "Copied.")
    assert await page.evaluate("navigator.clipboard.readText()") in await host.ask(
        "table invite", r"#key-\S+\s"
    )
    await enter(page, "table leave", "You leave")
    await tap(button(page, "adventures", "#shortcuts"))
    await tap(button(page, "Start heist"))
    await expect(page.locator(".scene-began")).to_have_count(1)
    await check_with_axe(page)


async def test_every_ink_can_be_read(visit):
    page = await visit()
    await as_guest(page)
    lines = [[[f"This is {ink}.", ink]] for ink in INKS]
    await page.evaluate(SHOW, {"kind": "notice", "lines": lines})
    assert await check_with_axe(page) == []
    await page.evaluate("document.documentElement.style.setProperty('--fog', '#556')")
    with pytest.raises(AssertionError, match="color-contrast"):
        await check_with_axe(page)


async def test_a_vote_and_many_exits_fit_small_screens(server, visit):
    gm, page, _ = await at_a_table(server, visit, **PHONE)
    await gm.ask("start lamp", "Exits")
    await expect(page.locator("#clocks")).to_be_visible()
    await page.evaluate(DELIVER_EXITS, ["northeast", "southwest", "trapdoor", "fire escape", "out"])
    await expect(page.locator("#strip [data-command^='go ']")).to_have_count(5)
    await check_the_fit(page, "#strip button, #tabs button:visible")
    await gm.ask("table gm none", "GM")
    gm.send("fight keeper I " + "somersault along the jetty, " * 12 + "and bow")
    await expect(page.locator("#window q")).to_contain_text("I somersault")
    await tap(button(page, "Hold", "#window"))
    await expect(button(page, "Hold", "#window")).to_have_count(0)
    await check_the_fit(page, "#window button, #window q")
    await check_with_axe(page)


async def test_the_strip_offers_the_way_on(server, visit):
    gm, page, _ = await at_a_table(server, visit, **PHONE)
    await page.evaluate(DELIVER_EXITS, ["out", "south", "north"])
    await expect(page.locator("#strip button")).to_have_text(["north", "south", "out"])
    await enter(page, "stance best")
    await enter(page, "soak never")
    await gm.ask("spawn butler 99", "utler")
    await enter(page, "fight butler")
    await expect(page.locator("#strip button")).to_have_text(["fight", "how?", "flee"])
    await tap(button(page, "saying how", "#strip"))
    await expect(page.locator("#line")).to_have_value(re.compile(" butler $"))
    await tap(button(page, "flee", "#strip"))
    await shown(page, "flees")


async def test_a_tall_list_or_scene_is_read_from_its_first_line(visit):
    page = await visit(**PHONE)
    await as_guest(page)
    await page.set_viewport_size({"width": 360, "height": 330})
    await enter(page, "help all", "Commands")
    await expect(page.locator(".listing .title").last).to_be_in_viewport()
    await tap(page.locator("#newer"))
    await expect(page.locator(".listing p").last).to_be_in_viewport()
    await enter(page, "start heist", "Quiet on set")
    await expect(page.locator("#newer")).to_be_visible()
    await enter(page, "say action", "says")
    await expect(page.locator(".speech").last).to_be_in_viewport()
