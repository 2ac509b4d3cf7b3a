"""What a host sees: starting, refusing to start, and the command line beside a running game."""

import asyncio
import shutil
import socket
import sqlite3
import ssl
import subprocess
import sys
from contextlib import closing

import asyncssh
import pytest

from mud.storage.archive import open_archive
from tests.game import PASSWORD, STUDIO
from tests.live import PATIENCE, Client, Server

FREE_PORTS = ("--telnet-port", 0, "--ssh-port", 0, "--web-port", 0)


async def mud(*arguments, typed=""):
    command = [sys.executable, "-m", "mud", *map(str, arguments)]
    return await asyncio.to_thread(
        subprocess.run,
        command,
        input=typed,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        start_new_session=True,  # so that nothing can ask a question at the developer's terminal
    )


async def refusal_to_serve(state, *options):
    done = await mud("serve", "--state", state, "--world", STUDIO, *FREE_PORTS, *options)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()[-1]


async def client_of(server, host, port, **options):
    reader, writer = await asyncio.open_connection(host, server.ports[port], **options)
    server.clients.append(Client(reader, writer, writer.transport.abort, b"\r\n"))
    return server.clients[-1]


async def test_a_second_server_and_a_port_in_use_are_refused_and_the_first_plays_on(tmp_path):
    async with Server(tmp_path / "one", "--world", STUDIO) as server:
        port = server.ports["ssh"]
        same_state, same_port = await asyncio.gather(
            refusal_to_serve(tmp_path / "one"),
            refusal_to_serve(tmp_path / "two", "--ssh-port", port),
        )
        assert str(tmp_path / "one") in same_state
        assert f"port {port}: Address already in use" in same_port
        assert "--ssh-port" in same_port
        await (await server.telnet()).ask("guest", "Exits")


@pytest.mark.parametrize("fields", [["{torn"], ["{}", "{torn"]], ids=["first row", "later row"])
async def test_a_row_that_cannot_be_loaded_stops_the_server_with_advice(tmp_path, fields):
    open_archive(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / "mud.db")) as database, database:
        database.executemany("INSERT INTO built VALUES (?, 'rooms', 'x', ?)", enumerate(fields))
    assert "mud restore" in await refusal_to_serve(tmp_path)


async def test_ipv6(tmp_path):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    async with Server(tmp_path, "--world", STUDIO, "--host", "::1") as server:
        assert "telnet [::1]:" in server.printed
        await (await client_of(server, "::1", "telnet")).ask("guest", "Exits")
        assert await server.stop() == 0
    assert "from ::1" in (tmp_path / "server.log").read_text()


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs the openssl program")
async def test_tls_is_served_once_the_advice_is_followed_and_only_plain_telnet_warns(tmp_path):
    def run(command):
        subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)

    request = "openssl req -x509 -newkey ed25519 -subj /CN=localhost -keyout key -out cert"
    run(f"{request} -passout pass:rhubarb")
    tls = ("--tls-port", 0, "--tls-certificate", tmp_path / "cert")
    no_key = await refusal_to_serve(tmp_path, *tls)
    assert "its key in the same file or in --tls-key" in no_key
    assert "needs --tls-port" in await refusal_to_serve(tmp_path, *tls[2:])
    locked = await refusal_to_serve(tmp_path, *tls, "--tls-key", tmp_path / "key")
    assert "has a passphrase" in locked
    run(locked.rpartition(": ")[2] + " -passin pass:rhubarb")
    tls += ("--tls-key", tmp_path / "plain.key")
    async with Server(tmp_path, "--world", STUDIO, *tls) as server:
        trusting = ssl.create_default_context(cafile=tmp_path / "cert")
        secure = await client_of(
            server, "127.0.0.1", "tls", ssl=trusting, server_hostname="localhost"
        )
        for client, warnings in ((secure, 0), (await server.telnet(), 1), (await server.ssh(), 0)):
            assert (await client.ask("guest", "Exits")).count("not encrypted") == warnings


async def test_state_files_are_private_and_a_backup_taken_in_play_restores(tmp_path):
    state, copy = tmp_path / "state", tmp_path / "copy.db"
    async with Server(state, "--world", STUDIO) as server:
        ann = await server.telnet()
        ann.send(f"create ann {PASSWORD}")
        ann.send("new toon Ann")
        await ann.ask("get pistol", "takes a pistol")
        assert (await mud("backup", copy, "--state", state)).returncode == 0
        await ann.ask("retire ann", "memoir")
        files = [state, *state.rglob("*"), copy]
        assert {"mud.db", "mud.db-wal", "server.log", "ssh_host_key"} <= {f.name for f in files}
        assert [each.name for each in files if each.stat().st_mode & 0o077] == []

        assert (await mud("restore", copy, "--state", state)).returncode == 1
        assert await server.stop() == 0
        await ann.expect("shutting down")
        assert (await mud("restore", copy, "--state", state)).returncode == 0
        await server.start()
        ann = await server.telnet()
        await ann.ask(f"connect ann {PASSWORD}", "Exits")
        await ann.ask("inventory", "pistol")


async def test_an_ssh_key_logs_in_until_mud_account_resets_the_password(tmp_path):
    key, other = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))
    async with Server(tmp_path, "--world", STUDIO) as server:
        stdin = ("--password-stdin", "--state", tmp_path)
        await mud("account", "add", "ann", "--role", "admin", *stdin, typed=PASSWORD)
        first = await server.ssh("ann", password=PASSWORD)
        await first.ask(f"sshkey add {key.export_public_key().decode().strip()}", "Added SHA256")
        second = await server.ssh("Ann", client_keys=[other, key])
        await first.expect("somewhere else")
        await second.ask("status", "Commit time")
        with pytest.raises(asyncssh.PermissionDenied):
            await server.ssh("ann", client_keys=[other])

        await mud("account", "password", "ann", *stdin, typed="a new one")
        await second.ask("set brief on", "now on")  # saves the account as the server has it
        for stale in ({"client_keys": [key]}, {"password": PASSWORD}):
            with pytest.raises(asyncssh.PermissionDenied):
                await server.ssh("ann", **stale)
        await (await server.ssh("ann", password="a new one")).ask("shutdown", "shutting down")
        assert await asyncio.wait_for(server.process.wait(), PATIENCE) == 0
