"""Reloads, dead links and restarts, in a real browser."""

import re

import pytest
from playwright.async_api import expect

from tests.web.pages import (
    PHONE,
    Wire,
    as_guest,
    at_a_table,
    attacked,
    back,
    button,
    come_up,
    enter,
    go_down,
    restart,
    settled,
    shown,
    tap,
)

pytestmark = pytest.mark.asyncio(loop_scope="module")

STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}])"
BELOW = "(pane) => pane.scrollHeight - pane.scrollTop - pane.clientHeight"
FLOOD = """async ([first, last]) => {
    const story = await import("./story.js");
    story.updating(() => {
        for (let n = first; n <= last; n++) {
            story.show({kind: "notice", lines: [[[`Line ${n}.`, ""]]]});
        }
    });
}"""


async def test_a_reload_keeps_the_story_the_input_and_an_open_defence(server, visit):
    gm, page, name = await at_a_table(server, visit)
    await gm.ask(f"tell {name} Meet me on the roof.", "roof")
    await enter(page, "say First words.", 'says, "First words."')
    await attacked(gm, page, name)
    before = await page.locator(".entry").all_text_contents()
    await page.fill("#line", "say half a thou")
    await page.reload()
    await back(page)
    assert (await page.locator(".entry").all_text_contents())[: len(before)] == before
    await expect(page.locator("#line")).to_have_value("say half a thou")
    await page.press("#line", "ArrowUp")
    await expect(page.locator("#line")).to_have_value("say First words.")
    await enter(page, "reply On my way.")
    assert "link lost" not in await gm.expect("On my way")
    await expect(page.locator(".roll")).to_have_count(0)
    await tap(page.locator("#window .block").first)
    await expect(page.locator(".roll")).to_have_count(1)
    await expect(page.get_by_text('says, "First words."')).to_have_count(1)


async def test_a_reload_opens_at_the_end_of_a_story_that_has_had_scenes(visit):
    page = await visit(**PHONE)
    await as_guest(page)
    await enter(page, "start heist", "Quiet on set")
    await page.evaluate(FLOOD, [1, 100])
    await page.reload()
    await back(page)
    await expect(page.locator(".entry").last).to_be_in_viewport()
    await expect(page.locator("#newer")).to_be_hidden()


async def test_a_command_in_the_story_runs_at_a_tap_or_says_that_it_waits(visit):
    page = await visit(**PHONE)
    await tap(button(page, "set screenreader on", "#story"))
    await shown(page, "screenreader setting is now on")
    await as_guest(page)
    await enter(page, "table new Chips", "Next:")
    await tap(button(page, "table gm", "#story"))
    await expect(page.locator("#options")).to_have_text("Press Go to send it.")
    await expect(page.locator("#line")).to_have_value("table gm")


async def test_a_second_tab_has_the_story_and_quitting_empties_both(server, visit):
    gm, first, name = await at_a_table(server, visit)
    await gm.ask(f"tell {name} A secret.", "secret")
    await enter(first, "reply Another secret.", ": Another secret.")
    await first.fill("#line", "keep Somebody hunter22")
    await first.wait_for_function("() => JSON.stringify({...localStorage}).includes(': Another')")
    second = await visit(beside=first)
    await back(second)
    await shown(second, "A secret.")
    await expect(first.locator("#status")).to_contain_text("Disconnected")
    assert "hunter22" not in await first.evaluate(STORED)

    async with second.expect_response(lambda response: response.request.method == "DELETE"):
        await enter(second, "quit anyway", "That's a wrap")
    for page in (first, second):
        await expect(page.locator("#welcome")).to_be_visible()
        await expect(page.locator("#sheet")).to_be_empty()
        await page.press("#line", "ArrowUp")
        await expect(page.locator("#line")).to_have_value("")
        assert not re.search(rf"secret\.|{name}", await page.content())
        assert await page.evaluate(STORED) == "[{},{}]"
    assert await second.context.cookies() == []
    await as_guest(second)


async def test_the_login_outlasts_the_pages_own_storage(visit):
    page = await visit()
    async with page.expect_response(lambda response: response.request.method == "PUT"):
        name = await as_guest(page)
    (cookie,) = await page.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"], cookie["path"]) == (True, "Strict", "/login")
    await page.evaluate("localStorage.clear()")
    await page.reload()
    await expect(page.locator("#sheet h2")).to_have_text(name)


async def test_a_full_pane_follows_and_a_reader_is_left_in_peace(server, visit):
    gm, page, name = await at_a_table(server, visit)
    wire, pane = await Wire().fit(page), page.locator("#scroller")
    await page.evaluate(FLOOD, [1, 1600])
    await gm.ask("say The last word.", "last word")
    await expect(page.get_by_text("The last word.")).to_be_in_viewport()
    await expect(page.locator(".entry")).to_have_count(1500)

    await page.press("#line", "PageUp")
    assert await pane.evaluate(BELOW) > 300
    await pane.evaluate("(pane) => pane.scrollTo(0, 0)")
    top = page.get_by_text(await page.locator(".entry").first.text_content(), exact=True)
    await page.evaluate(FLOOD, [1601, 1700])
    await wire.snap()
    await shown(page, "Welcome back")
    await gm.ask("spawn butler 6", "utler")
    await gm.ask("table gm none", "GM")
    gm.send("fight butler I bow, and lunge")
    await expect(page.locator("#window q")).to_have_text("I bow, and lunge")
    await settled(page)
    await page.press("#line", "Alt+1")
    await shown(page, f"{name} raises a fist")
    await expect(top).to_be_in_viewport()

    await page.press("#newer", "Enter")
    await expect(page.locator("#line")).to_be_focused()
    assert await pane.evaluate(BELOW) < 2


async def test_a_dead_link_loses_no_line_and_runs_none_twice(server, visit):
    gm, page, _ = await at_a_table(server, visit)
    wire, unsent = await Wire().fit(page), page.locator("#unsent")
    wire.to_page = False
    await enter(page, "say Arrived.")
    await gm.expect("Arrived")
    await gm.ask("say Into the void.", "void")
    await wire.lost("void")
    wire.to_server = False
    await enter(page, "say Lost.")
    await expect(unsent).to_contain_text("Sending… say Lost.")
    await wire.snap()
    await shown(page, "up to date")
    await expect(unsent.locator("p")).to_have_text(["Not sent: say Lost."])
    await page.reload()
    await back(page)
    await tap(button(page, "Send again"))
    assert "Arrived" not in await gm.expect("Lost")
    await expect(unsent).to_be_empty()
    for words in ("Arrived.", "Into the void.", "Lost."):
        await expect(page.locator(".speech", has_text=words)).to_have_count(1)


async def test_a_restart_shows_no_password_repeats_nothing_and_keeps_the_forms(server, visit):
    gm, player, _ = await at_a_table(server, visit)
    await gm.ask("start heist", "Exits")
    await enter(player, "roll 2d6", "throws")
    await gm.ask("choice Tea? | Yes | No", "choose 2")
    await enter(player, "keep Kit")
    await expect(player.get_by_label("Choose a password")).to_be_visible()
    await player.keyboard.type("open ses")
    visitor = await visit()
    await visitor.get_by_label("Account", exact=True).fill("nobody")
    await visitor.get_by_label("Password", exact=True).fill("open sesame")

    await go_down(server, visitor)
    await tap(button(visitor, "Log in"))
    await expect(visitor.locator("#login").get_by_role("alert")).to_contain_text("not sent")
    await come_up(server, visitor)
    await tap(button(visitor, "Log in"))
    await expect(visitor.locator("#login").get_by_role("alert")).to_contain_text("do not match")
    await expect(visitor.get_by_text("play at once")).to_have_count(1)

    await shown(player, "Welcome back")
    await expect(player.locator("#line")).to_have_attribute("type", "password")
    await player.type("#line", "ame\n")
    await shown(player, "thrown away")
    await enter(player, "say Still here.", 'says, "Still here."')
    assert "sesame" not in await player.content() + await player.evaluate(STORED)
    await expect(player.locator(".scene-began")).to_have_count(1)
    await expect(player.get_by_text("throws 2d6")).to_have_count(1)
    await expect(button(player, "Yes", "#choice")).to_be_visible()
    await tap(button(player, "choose 1", "#story"))
    await shown(player, "asked before the restart")


async def test_a_new_password_keeps_this_browser_logged_in(server, visit):
    page = await visit()
    await as_guest(page)
    await enter(page, "keep Pat sesame-one", "Kept.")
    await enter(page, "password sesame-one sesame-two", "password is changed")
    await page.reload()
    await shown(page, "Welcome back, Pat")
    await shown(page, "password is changed")


async def test_the_welcome_card_outlasts_the_time_for_logging_in(server, visit):
    page = await visit()
    await expect(page.locator("#welcome")).to_be_visible()
    server.options += ["--login-seconds", "3"]
    try:
        await restart(server, page)
        await shown(page, "You did not log in")
        await as_guest(page)
    finally:
        del server.options[-2:]
        await restart(server, page)
