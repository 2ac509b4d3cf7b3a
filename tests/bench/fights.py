"""The fight load. Every table attacks its dummy as fast as it can, each player in turn.

An action is one typed attack that rolled, and that all five players saw. It is charged with its
share of everything else: the dummy's turns, new dummies, and going to shop when hurt.
"""

import asyncio
import time
from collections import Counter

from tests.bench.servers import each
from tests.bench.usage import Meter

ATTACK = "fight dummy"
# The attacker's roll comes first, so only an attack on the dummy has its roll after another.
ATTACKED = tuple(
    b"%s\r\n| %s" % (outcome, dummy)
    for outcome in (b"success", b"failure")
    for dummy in (b"the dummy: ", b"dummy ")
)
SHOPPED = (b" is as good as new", b"perfect shape")
_DUMMY_ROLLED = b" against Dummyness"
_TOO_HURT = (b"Your blade is broken", b"Your hands are busy", b"You are out")


async def begin_adventure(tables):
    async def begin(table):
        await table[0].ask("start bench", b"The Gym")
        for player in table:
            await player.ask("stance best", b"defend with best")
            await player.ask("soak never", b"soak never.")

    await each(begin, tables, 20)


async def _attack(table, player, counts):
    """False if it was refused."""
    settled, unaware = asyncio.get_running_loop().create_future(), set(table)

    def listener(client):
        def hear(text):
            if client is player:
                counts["rolls"] += text.count(_DUMMY_ROLLED)
            if settled.done():
                return
            if any(roll in text for roll in ATTACKED):
                unaware.discard(client)
                if not unaware:
                    settled.set_result(True)
            elif client is player and player in unaware and any(why in text for why in _TOO_HURT):
                settled.set_result(False)

        return hear

    for client in table:
        client.listener = listener(client)
    player.send(ATTACK)
    return await player.patiently(settled, ATTACK)


async def _brawl(table, end, counts):
    while time.monotonic() < end:
        for player in table:
            if not await _attack(table, player, counts):
                await player.ask("flee", player.name + b" flees", b"not in a fight")
                await player.ask("shop", *SHOPPED)
                counts["shopping_trips"] += 1
            else:
                counts["actions"] += 1
    for player in table:
        player.listener = None


async def fight(server, tables, seconds):
    counts, meter, end = Counter(), Meter(server.pids), time.monotonic() + seconds
    await asyncio.gather(*(_brawl(table, end, counts) for table in tables))
    actions = counts.pop("actions")
    return meter.per(actions) | {f"{name}_each": n / actions for name, n in counts.items()}
