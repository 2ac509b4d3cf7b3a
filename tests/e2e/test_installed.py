"""`mud` as installed from the wheel, away from the checkout."""

import os
import subprocess

import aiohttp
import pytest

from tests.live import Server

INSTALLED = os.environ.get("MUD_TEST_INSTALLED")
pytestmark = pytest.mark.skipif(not INSTALLED, reason="MUD_TEST_INSTALLED names no installed mud")


async def test_it_serves_the_bundled_world_and_the_browser_client(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with Server(tmp_path / "state", command=(INSTALLED,)) as server:
        player = await server.telnet()
        await player.ask("guest", "stunt ninja")
        await player.ask("fight ninja", "against Katananess")
        async with aiohttp.request("GET", f"http://127.0.0.1:{server.ports['web']}/") as page:
            assert "Katanas" in await page.text()
        assert await server.stop() == 0


def test_it_writes_a_world_that_checks(tmp_path):
    for arguments in (["new", "mine"], ["check", "mine"]):
        done = subprocess.run([INSTALLED, "world", *arguments], cwd=tmp_path, capture_output=True)
        assert done.returncode == 0, done.stderr
