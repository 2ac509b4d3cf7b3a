"""A real server, and Chromium, driven by Playwright."""

import os
import shutil
import sys

import pytest
import pytest_asyncio

from tests.game import STUDIO
from tests.live import PATIENCE, Server

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def skip_unless_asked_for():
    if not os.environ.get("MUD_TEST_BROWSER"):
        pytest.skip("browsers are slow, so they run only with MUD_TEST_BROWSER=1")


def needed(found, complaint):
    skip_unless_asked_for()
    if not found:
        pytest.fail(complaint)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    needed(path, "there is no chromium on PATH")
    from playwright.async_api import async_playwright, expect

    expect.set_options(timeout=PATIENCE * 1000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def server(tmp_path_factory):
    skip_unless_asked_for()  # before it is started for nothing
    state = tmp_path_factory.mktemp("state")
    world = tmp_path_factory.mktemp("world")
    for folder in (STUDIO, STUDIO.parent / "lighthouse"):
        shutil.copytree(folder, world / folder.name)
    command = (sys.executable, "-m", "tests.web.with_conkers")
    async with Server(
        state, "--world", world, "--seed", 5, "--unthrottled", command=command
    ) as running:
        running.options += ["--web-port", str(running.ports["web"])]  # for when it starts again
        yield running
    assert "Traceback" not in (state / "server.log").read_text()


@pytest_asyncio.fixture(loop_scope="module")
async def visit(chromium, server):
    """Opens pages, and fails the test if one threw an error or broke the security policy."""
    contexts, errors = [], []

    async def open_page(url=None, *, beside=None, **options):
        if beside is None:
            contexts.append(await chromium.new_context(**options))
        page = await (beside.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda said: "WebSocket" in said.text or errors.append(said.text))
        page.set_default_timeout(PATIENCE * 1000)
        await page.goto(url or f"http://127.0.0.1:{server.ports['web']}/")
        return page

    yield open_page
    for context in contexts:
        await context.close()
    assert errors == []
