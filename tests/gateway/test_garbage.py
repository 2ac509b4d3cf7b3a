"""A connection that has closed is freed without a sweep, which a busy server never has."""

import asyncio
import gc
import weakref

import aiohttp
import asyncssh
import pytest

from mud.gateway import listening
from mud.gateway.connection import WireLimits
from mud.gateway.frontage import Frontage
from mud.gateway.ssh import listen_ssh
from mud.gateway.switchboard import Switchboard
from mud.gateway.telnet import listen_telnet
from mud.gateway.web_front import listen_web
from tests.gateway.fakes import until

HERE = "127.0.0.1", 0, WireLimits()


async def by_telnet(door, opened, folder):
    port = await listen_telnet(door, *HERE)
    _, writer = await asyncio.open_connection("127.0.0.1", port.port)
    writer.write(b"look\r\n")
    await opened(port)
    writer.transport.abort()
    return port


async def by_ssh(door, opened, folder):
    port = await listen_ssh(door, *HERE, folder / "key")
    alone = {"known_hosts": None, "client_keys": None, "config": None, "agent_path": None}
    async with asyncssh.connect("127.0.0.1", port.port, username="new", **alone) as client:
        await client.create_process(term_type="xterm")
        await opened(port)
    return port


async def by_browser(door, opened, folder):
    port = await listen_web(door, *HERE, Frontage(), lambda *request: False)
    url = f"http://127.0.0.1:{port.port}/ws"
    async with aiohttp.ClientSession() as client, client.ws_connect(url):
        await opened(port)
    return port


@pytest.mark.parametrize("visit", [by_telnet, by_ssh, by_browser])
async def test_nothing_is_left(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(listening, "DISMANTLE_SECONDS", 0.1)
    door, parts = Switchboard(WireLimits()), weakref.WeakSet()

    async def opened(port):
        await until(lambda: door._callers)
        [socket], [caller] = port._clients, door._callers.values()
        parts.update([socket, caller.outlet, *socket.remains])

    gc.disable()
    try:
        port = await visit(door, opened, tmp_path)
        await port.close()
        await until(lambda: not parts)
    finally:
        gc.enable()


@pytest.mark.parametrize("passes", range(3))
async def test_a_frame_that_crosses_our_goodbye_leaves_no_heartbeat_behind(passes):
    door = Switchboard(WireLimits())
    port = await listen_web(door, *HERE, Frontage(), lambda *request: False)
    url = f"http://127.0.0.1:{port.port}/ws"
    async with aiohttp.ClientSession() as client, client.ws_connect(url) as page:
        await until(lambda: door._callers)
        [caller] = door._callers.values()
        assert caller.outlet._websocket._heartbeat_cb
        caller.outlet.close()
        for _ in range(passes):
            await asyncio.sleep(0)
        await page.send_str("ping")
    await port.close()
    assert caller.outlet._websocket._heartbeat_cb is None
