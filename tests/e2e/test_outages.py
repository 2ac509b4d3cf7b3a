"""A running game whose disk fills up, or whose database goes away, and then comes back."""

import asyncio
import resource
import signal

import pytest

from tests.game import PASSWORD, STUDIO
from tests.live import Server
from tests.postgres import PostgresCluster


async def play_through_an_outage(server, begin, end):
    ann, bob = await server.telnet(), await server.telnet()
    for client, name in ((ann, "Ann"), (bob, "Bob")):
        client.send(f"create {name} {PASSWORD}")
        await client.ask(f"new toon {name}", "Exits")
    await ann.ask("get pistol", "takes a pistol")

    await begin()
    heard = await ann.ask("give pistol to bob", "Play is on hold")
    heard += await ann.ask("drop pistol", "did not happen")
    bob.send("say Can you hear me?")
    heard += await ann.expect("Can you hear me") + await bob.expect("Can you hear me")
    assert "gives" not in heard
    assert "drops" not in heard

    await end()
    await ann.expect("Play on")
    await ann.ask("get pie", "takes a pie")
    await server.stop(signal.SIGKILL)
    await server.start()
    for name, carried in (
        ("ann", r"carrying\s+(pie\s+pistol|pistol\s+pie)"),
        ("bob", "carrying nothing"),
    ):
        client = await server.telnet()
        client.send(f"connect {name} {PASSWORD}")
        await client.ask("inventory", carried)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_disk_that_refuses_every_write(tmp_path):
    async with Server(tmp_path, "--world", STUDIO) as server:
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)

        async def limit_files(size):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, usual[1]))

        await play_through_an_outage(server, lambda: limit_files(0), lambda: limit_files(usual[0]))


async def test_a_postgresql_that_crashes_and_restarts(tmp_path):
    with PostgresCluster() as cluster:
        async with Server(
            tmp_path, "--world", STUDIO, "--database", cluster.new_database()
        ) as server:
            await play_through_an_outage(
                server,
                lambda: asyncio.to_thread(cluster.stop),
                lambda: asyncio.to_thread(cluster.start),
            )
