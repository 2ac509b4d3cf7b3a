"""Clients that guess, flood, stall or say nothing, over real sockets."""

import asyncio
import contextlib
import socket

import asyncssh
import pytest

from tests.game import PASSWORD, STUDIO
from tests.live import Client, Server


async def test_telnet_and_ssh_share_one_allowance_of_wrong_passwords(tmp_path):
    async with Server(tmp_path, "--world", STUDIO, "--wrong-passwords", 2) as server:
        await (await server.telnet()).ask(f"create ann {PASSWORD}", "account is made")
        guesser = await server.telnet()
        await guesser.ask("connect ann hunter2", "do not match")
        for password in ("hunter2", PASSWORD):  # the last guess, then one too many
            with pytest.raises(asyncssh.PermissionDenied):
                await server.ssh("ann", password=password)
        await guesser.ask(f"connect ann {PASSWORD}", "Too many wrong passwords")
        await guesser.ask("connect hunter2 ann", "do not match")
        await server.stop()
    log = (tmp_path / "server.log").read_text()
    assert log.count("Wrong password from 127.0.0.1 for ann") == 2
    assert "hunter2" not in log
    assert PASSWORD not in log


async def test_the_login_deadline_and_the_cap_on_connections(tmp_path):
    limits = ("--login-seconds", 4, "--connections-per-address", 2)
    async with Server(tmp_path, "--world", STUDIO, *limits) as server:
        player, idler = await server.telnet(), await server.telnet()
        await player.ask("guest", "Exits")
        await (await server.telnet()).expect("too many connections from your address")
        await idler.expect("You did not log in")
        with pytest.raises(EOFError):
            await idler.expect("anything more")
        await player.ask("say Still here.", "Still here")


async def test_a_line_of_8_kib_runs_and_a_longer_one_is_refused_whole(tmp_path):
    async with Server(tmp_path, "--world", STUDIO) as server:
        for client in (await server.telnet(), await server.ssh(pty=False)):
            await client.ask("guest", "Exits")
            assert (await client.ask("say " + "z" * 8187 + "!", '!"')).count("z") >= 8187
            await client.ask("say " + "q" * 8189, "over 8192 bytes")
            assert "qq" not in await client.ask("say Done.", "Done")


async def test_a_client_that_stops_reading_is_dropped_while_its_room_talks_on(tmp_path):
    limits = ("--unthrottled", "--output-buffer-bytes", 65536)
    async with Server(tmp_path, "--world", STUDIO, *limits) as server:
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(("127.0.0.1", server.ports["telnet"]))
        reader, writer = await asyncio.open_connection(sock=narrow)
        with contextlib.closing(Client(reader, writer, writer.transport.abort, b"\r\n")) as deaf:
            await deaf.ask("guest", "Exits")
            writer.transport.pause_reading()
            talker = await server.telnet()
            await talker.ask("guest", "Exits")
            for _ in range(4000):  # 32 MB, far more than the system's own buffers hold
                if "link lost" in await talker.ask("say " + "z" * 8000 + "!", '!"'):
                    return
    raise AssertionError("it was never dropped")
