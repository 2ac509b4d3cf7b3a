"""The game process is replaced, or killed, in mid-fight, and nobody is dropped.

MUD_TEST_RESTART_ROUNDS sets how many times.
"""

import asyncio
import os
import random
import re
import signal
import sys

import pytest

from tests.certificates import self_signed
from tests.e2e.test_crash import Duelling, reply
from tests.game import PASSWORD, STUDIO
from tests.live import Server

ROUNDS = int(os.environ.get("MUD_TEST_RESTART_ROUNDS", 2))
IMPATIENT = (sys.executable, "-m", "tests.e2e.impatient")
HIDE, SHOW = b"\xff\xfb\x01", b"\xff\xfc\x01"  # telnet's WILL ECHO and WONT ECHO


class Talker:
    """Counts aloud without waiting to be heard, and notes what comes back."""

    def __init__(self, client, name):
        self.client, self.name = client, name
        self.said, self.heard, self.doubted = 0, [], 0
        self.tasks = asyncio.create_task(self._talk()), asyncio.create_task(self._listen())

    async def _talk(self):
        while True:
            self.client.send(f"say {self.said}")
            self.said += 1
            await asyncio.sleep(0.1)

    async def _listen(self):
        pattern = rf'{self.name} says, "(\w+)"|(\d+) lines? of yours may or may not'
        while (found := re.search(pattern, await self.client.expect(pattern)))[1] != "done":
            if found[1]:
                self.heard.append(int(found[1]))
            else:
                self.doubted += int(found[2])

    async def finish(self):
        self.tasks[0].cancel()
        self.client.send("say done")
        await self.tasks[1]


async def one_of_each(server, tls):
    return [
        await server.telnet(),
        await server.ssh(),
        await server.web(),
        await server.telnet("tls", **tls),
    ]


@pytest.mark.parametrize("killing", [False, True], ids=["restarts", "kills"])
async def test_nobody_is_dropped_and_nothing_is_lost_or_doubled(tmp_path, killing):
    serving, tls = self_signed(tmp_path)
    chance, duel = random.Random(1), Duelling()
    options = "--world", STUDIO, "--unthrottled", *serving

    async def fight_on():
        while True:
            await duel.step(chance)
            await asyncio.sleep(chance.choice((0, 0, 0, 0.2)))  # leaving the new game some CPU

    async with Server(tmp_path, *options, command=IMPATIENT) as server:
        await duel.set_up(server)
        duel.clients = dict(
            zip(("Fay", "Gil", "Hal", "Ida"), await one_of_each(server, tls), strict=True)
        )
        for name, client in duel.clients.items():
            await client.ask(f"connect {name} {PASSWORD}", "Exits")
        talkers = []
        for client in await one_of_each(server, tls):
            name = re.search(r"You are (.+), a guest", await client.ask("guest", "a guest"))[1]
            await client.ask(f"table new Chat{len(talkers)}", "Next:")
            talkers.append(Talker(client, name))

        for _ in range(ROUNDS):
            await duel.survey()
            fighting = asyncio.create_task(fight_on())
            await asyncio.sleep(chance.uniform(0.05, 0.4))
            if not killing:
                await server.restart()
                before = duel.changes
                while duel.changes < before + 2 and not fighting.done():
                    await asyncio.sleep(0.01)
            fighting.cancel()
            if killing:
                await server.kill_the_game()
            with pytest.raises(asyncio.CancelledError):
                await fighting
            for client in duel.clients.values():
                await reply(client, "look")
            found = await duel.survey()
            assert duel.could_be(found), f"told {duel.told}, found {found}"
            duel.told = duel.asked = found

        for each in talkers:
            await each.finish()
            assert each.heard == sorted(set(each.heard))
            assert each.said - each.doubted <= len(each.heard) <= each.said
            assert killing or not each.doubted
        assert await server.stop() == 0
    log = (tmp_path / "server.log").read_text()
    assert log.count(" ERROR ") == log.count("killed by signal 9") == ROUNDS * killing
    assert log.count("Restarted, with") == ROUNDS
    print(f"{ROUNDS} rounds: {duel.changes} moves, and the duel stood at {dict(duel.kills_at)}")
    print("said, heard, doubted:", [(t.said, len(t.heard), t.doubted) for t in talkers])


async def test_questions_outlast_a_restart_and_lapse_safely_after_a_kill(tmp_path):
    async with Server(tmp_path, "--world", STUDIO) as server:
        ann, bob, gm = await server.telnet(), await server.ssh(), await server.web()
        for client, name in ((ann, "ann"), (bob, "bob")):
            await client.ask(f"create {name}", "Choose a password")
            await client.ask(PASSWORD, "The same again")
        await gm.ask("guest", "Exits")
        await gm.ask("table new Friday", "Next:")
        await gm.ask("table gm", "GM")
        await gm.ask("paste", "Narration")
        await gm.ask("quit while you are ahead,", "Narration")

        await server.restart()
        await ann.expect("restarted[^>]*The same again")
        assert ann.raw.rfind(HIDE) > ann.raw.rfind(SHOW)
        for client in (ann, bob):
            assert "sesame" not in await client.ask(PASSWORD, "account is made")
        gm.send("she said.")
        await gm.ask(".", r"quit while you are ahead,\n.*she said")
        claim = re.search(r"claim \w+", server.printed)[0]
        await ann.ask(claim, "admin")

        await bob.ask("new tks male Bob", "Exits")
        await bob.ask("password", "present password")
        await gm.ask("paste", "Narration")
        await server.kill_the_game()
        heard = await bob.expect("Stay connected(?s:.*)lost what you were in the middle of")
        heard += await bob.ask(f"say {PASSWORD}", "Press Enter")
        await bob.ask("", "] > ")
        heard += await bob.ask("say Back.", "Back")
        assert "sesame" not in heard
        await gm.ask("quit anyway", "Press Enter(?s:.*)Done(?s:.*)Press Enter")
        await gm.ask("", '"question": ""')
        await gm.ask("say Still here.", 'says, "Still here')


async def test_a_vote_and_its_deadline_hold_still_while_the_game_is_away(tmp_path):
    async with Server(tmp_path, "--world", STUDIO) as server:
        duel = Duelling()
        await duel.set_up(server)
        ida, fay, gil, hal = server.clients
        await reply(ida, "house reaction window 3")
        await fay.ask("fight troll I leap high", "leap high")
        await gil.ask("cool", "raises a fist")
        old = server.game_pid
        os.kill(old, signal.SIGSTOP)
        hal.send("say Lost?")
        await asyncio.sleep(3)  # all that the vote had
        os.kill(old, signal.SIGKILL)
        await hal.expect("Stay connected")
        hal.send("sucks")
        await hal.expect(r'1 line of yours may or may not have been run: "say Lost\?"')
        assert "Lost?" not in await fay.expect("Hal points a finger")
        assert "how you voted already" in await reply(gil, "cool")
        await fay.expect("Fay: ")  # the clock runs again, and Ida lets it run out


async def test_those_who_dropped_hold_nobody_up_and_a_public_room_keeps_its_cast(tmp_path):
    async with Server(tmp_path, "--world", STUDIO) as server:
        await Duelling().set_up(server)
        _, fay, gil, hal = server.clients
        guest = await server.telnet()
        cast = re.search(r"Here: .*", await guest.ask("guest tks", "Exits"))[0]
        gil.close()
        await fay.expect("Gil freezes")
        server.process.send_signal(signal.SIGHUP)
        hal.close()  # at some moment during it
        await server.restarted()
        await fay.ask("fight troll", "Fay: ")
        assert cast in await guest.ask("look", "Exits")
