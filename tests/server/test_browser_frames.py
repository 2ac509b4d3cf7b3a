"""What the game makes of a WebSocket's frames, through a real gateway."""

import aiohttp

from tests.game import PASSWORD, STUDIO
from tests.live import Server


async def test_long_lines_strange_frames_and_passwords(tmp_path):
    async with Server(tmp_path, "--world", STUDIO, "--line-bytes", 40) as server:
        page = await server.web()
        await page.ask("create ann", "Choose a password")
        heard = await page.ask(PASSWORD, "The same again")
        heard += await page.ask(PASSWORD, "account is made")
        heard += await page.ask("é" * 21, "over 40 bytes")
        heard += await page.ask(f"password {PASSWORD} x", 'Katanas.Done {"id": "n4"')
        heard += await page.ask("who", 'Katanas.Echo {"line": "who"}')
        assert "sesame" not in heard + await page.expect("Playing now")
        await page.socket.send_str("complete wh")
        await page.expect('"options":.*"who"')
        await page.socket.send_str("hello")
        await page.expect("A frame starts with")
        await page.socket.receive()
        assert page.socket.close_code == aiohttp.WSCloseCode.UNSUPPORTED_DATA
