"""A page in a real browser, while the game behind the gateway is replaced or killed."""

import pytest
from playwright.async_api import expect

from tests.e2e.test_crash import newcomer, reply
from tests.e2e.test_restarts import IMPATIENT, ROUNDS
from tests.e2e.test_supervising import append, checkout
from tests.game import STUDIO
from tests.live import Server
from tests.web.editing import press, sign_up
from tests.web.pages import as_guest, button, enter, shown, tap

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_vote_stays_on_the_page_through_restarts_and_kills(visit, tmp_path):
    options = "--world", STUDIO, "--unthrottled"
    async with Server(tmp_path, *options, command=IMPATIENT) as server:
        gm = await newcomer(server, "Ida", "table new arena", "table gm", "spawn door 99")
        fay = await newcomer(server, "Fay", "table join arena")
        await reply(gm, "house reaction window 300")
        page, sockets = await visit(f"http://127.0.0.1:{server.ports['web']}/"), []
        name = await as_guest(page)
        page.on("websocket", sockets.append)
        await enter(page, "table join arena", "table arena")
        for number, upset in enumerate([server.restart, server.kill_the_game] * (ROUNDS // 2)):
            await reply(gm, "adjust door 99")
            await reply(gm, "adjust Fay katana 11")
            await fay.ask("fight door I leap high", "leap high")
            await expect(button(page, "That's cool!", "#window")).to_be_visible()
            await upset()
            await enter(page, f"say Take {number}.", f'{name} says, "Take {number}."')
            await tap(button(page, "That's cool!", "#window"))
            await fay.expect(f"{name} raises a fist")
            await gm.ask("cool", r"Fay: \d")
            await expect(page.get_by_text(f'says, "Take {number}."')).to_have_count(1)
        assert sockets == [], "it never had to connect again"
        await page.close()


async def test_an_open_page_picks_up_a_new_client(visit, tmp_path):
    code = checkout(tmp_path / "code")
    async with Server(tmp_path / "state", "--world", STUDIO, cwd=code) as server:
        page = await visit(f"http://127.0.0.1:{server.ports['web']}/")
        name, editor = await sign_up(page), page.frame_locator("iframe")
        await enter(page, "editor")
        await press(editor, "New adventure")
        await page.keyboard.type("Half a Ti")
        append(code / "mud/web/static/main.js", 'document.body.dataset.version = "next";\n')
        await server.restart()
        await shown(page, "The game has restarted.")
        await page.keyboard.type("tle\n")
        await expect(editor.get_by_role("heading", name="Half a Title")).to_be_visible()
        await expect(page.locator("body")).to_have_attribute("data-version", "next")
        await expect(page.locator("#sheet h2")).to_have_text(name)
        await enter(page, "say Still here.", f'{name} says, "Still here."')
        await expect(page.get_by_text("The game has restarted.")).to_have_count(1)
        await expect(page.get_by_role("log")).not_to_contain_text("already")
        await page.close()
