"""Debian's Firefox and WebKit, which Playwright cannot drive. Both speak WebDriver's commands."""

import asyncio
import os
import shutil
import subprocess
from contextlib import contextmanager

from tests.live import PATIENCE
from tests.web.conftest import needed

ENTER, UP, TAB = "\ue007", "\ue013", "\ue004"
POLL_SECONDS = 0.05

_NAMED = """const [selector, text] = arguments;
const roots = [document, document.querySelector(".code")?.shadowRoot].filter(Boolean);
return roots.flatMap((root) => [...root.querySelectorAll(selector)]).find(
    (each) => (each.ariaLabel ?? each.textContent).includes(text) && each.checkVisibility()
) ?? null;"""


class Tab:
    def __init__(self, driver, go_to, resize):
        self.driver, self.go_to, self.resize = driver, go_to, resize

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def enter_frame(self, frame):
        """With None, it goes back to the page."""
        self.driver.switch_to.frame(frame)

    async def until(self, script, *arguments):
        for _ in range(round(PATIENCE / POLL_SECONDS)):
            if found := self.run(script, *arguments):
                return found
            await asyncio.sleep(POLL_SECONDS)
        page = self.run("return document.body.innerText.slice(-1000)")
        raise AssertionError(f"never true of {arguments}: {script}\n{page}")

    async def find(self, selector, text=""):
        return await self.until(_NAMED, selector, text)

    async def tap(self, selector, text=""):
        await self.find(selector, text)
        await self.until("return !document.querySelector('[data-settling]')")
        target = await self.find(selector, text)
        self.run("arguments[0].scrollIntoView({ block: 'nearest' })", target)
        target.click()

    async def type(self, keys, into="#line"):
        (await self.find(into)).send_keys(keys)

    async def input_reads(self, text):
        await self.until("return document.querySelector('#line').value === arguments[0]", text)


class _Marionette(Tab):
    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def enter_frame(self, frame):
        self.driver.switch_to_frame(frame)


@contextmanager
def firefox(folder):
    needed(path := shutil.which("firefox-esr"), "there is no firefox-esr on PATH")
    from marionette_driver.marionette import Marionette

    log = str(folder / "firefox.log")
    driver = Marionette(bin=path, port=0, headless=True, workspace=str(folder), gecko_log=log)
    try:
        driver.start_session()
        yield _Marionette(
            driver, driver.navigate, lambda w, h: driver.set_window_rect(width=w, height=h)
        )
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    needed(shutil.which("WebKitWebDriver"), "there is no WebKitWebDriver on PATH")
    needed(shutil.which("Xvfb"), "there is no Xvfb on PATH")
    from selenium import webdriver

    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            service = webdriver.WebKitGTKService(
                env={**os.environ, "DISPLAY": display, "HOME": str(folder)}
            )
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield Tab(driver, driver.get, driver.set_window_size)
        finally:
            screen.terminate()
