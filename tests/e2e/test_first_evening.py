"""The main job, over real sockets."""

import re
import signal

from tests.game import STUDIO
from tests.live import Server


async def sheet(client):
    return re.findall(r"\w+ness  +\d+(?: of \d+)?", await client.ask("sheet", "Orders"))


async def fight_on(fighters, watcher, ending):
    """Everyone attacks once a round, until the watcher reads the ending."""
    for _ in range(60):
        for fighter in fighters:
            fighter.send("fight ninja")
        if re.search(ending, await watcher.expect(rf"Round \d+\. Your move|{ending}")):
            return
    raise AssertionError("the fight never ended")


async def test_two_players_and_a_gm_play_and_find_it_all_again_after_a_restart(tmp_path):
    async with Server(tmp_path, "--world", STUDIO, "--seed", 5) as server:
        ann, bob, gm = await server.telnet(), await server.ssh(), await server.telnet()
        for client, name, character in (
            (ann, "ann", "Max Ample"),
            (bob, "bob", "Nyx"),
            (gm, "gwen", "Gwen"),
        ):
            await client.ask(f"create {name} open sesame", "account is made")
            await client.ask(f"new tks female {character}", "Exits")
            await client.ask("stance best", "Standing order")
            await client.ask("soak never", "Standing order")

        ann.send("say Nice coat.")
        await bob.expect('Max Ample says, "Nice coat."')
        bob.send("shout I AM THE ONE")
        await ann.expect("Nyx: Oneness 3 -> 2")
        await bob.ask("fight ninja", r"Nyx: \d\+\d \(\d dropped\)")
        await ann.ask("fight ninja", r"Max Ample: \d\+\d = \d+ against Katananess")
        bob.send("fight ninja")  # or the round would wait out his turn
        await ann.expect(r"Round \d+\. Your move")
        await fight_on([ann, bob], ann, "The fight is over")

        await gm.ask("table new Friday", "Next:")
        await gm.ask("table gm", "GM's chair")
        for player in (ann, bob):
            await player.ask("shop", "good as new|perfect shape")
            await player.ask("table join friday", "Exits")
        await gm.ask("start heist", "Notes: The ninja is bluffing")
        await gm.ask("spawn ninja 3", "Ninja 2 appears")
        await gm.ask("puppet ninja 2", "You are ninja 2")
        gm.send("say Hiss.")
        await ann.expect('Ninja 2 says, "Hiss."')
        gm.send("fight nyx drops from the ceiling.")
        await bob.expect("Ninja 2 drops from the ceiling")
        await bob.expect(r"ninja 2: \d\+\d = \d+ against Ninjaness 3")
        await gm.ask("release", "yourself again")
        gm.send("scene next")
        for player in (ann, bob):
            await player.expect("The Heist: The Showdown")
        await gm.ask("adjust nyx coat 4", "Trenchcoatness")
        await gm.ask("award max rubber duck", "gets a rubber duck")
        await gm.ask("spawn butler 6", "appears")
        before = [await sheet(ann), await sheet(bob)]

        assert await server.stop(signal.SIGINT) == 0
        for client in (ann, bob):
            await client.expect("shutting down")

        await server.start()
        ann, bob = await server.telnet(), await server.ssh("bob", password="open sesame")
        ann.send("connect ann open sesame")
        for player in (ann, bob):
            room = await player.expect("Exits")
            assert "The Lair (table Friday)" in room
            assert "the butler (Butlerness 6)" in room
        assert [await sheet(ann), await sheet(bob)] == before
        assert re.search(r"Trenchcoatness +4 of", " ".join(before[1]))
        await ann.ask("inventory", "rubber duck")
        await ann.ask("recall", 'Ninja 2 says, "Hiss."')

    assert "open sesame" not in (tmp_path / "server.log").read_text()
