"""The fight loads. Every table attacks its dummy as fast as it can.

An action is one typed attack that rolled. It is charged with its share of everything else: the
dummy's turns, new dummies, and going to shop when hurt.
"""

import asyncio
import re
import time
from collections import Counter
from itertools import chain

from tests.bench.servers import TABLE, each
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
# The end of a fight drops whatever was lined up, and with every dummy down an attack is refused.
_AGAIN = (b"The fight is over", b"is back for another take")


async def stop_the_questions(player):
    await player.ask("stance best", b"defend with best")
    await player.ask("soak never", b"soak never.")


async def begin_adventure(tables):
    async def begin(table):
        await table[0].ask("start bench", b"The Gym")
        for player in table:
            await stop_the_questions(player)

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


async def _flee(player):
    await player.ask("flee", player.name + b" flees", b"not in a fight")


async def _recover(player, counts):
    await _flee(player)
    await player.ask("shop", *SHOPPED)
    counts["shopping_trips"] += 1


async def _keep_attacking(player, end, counts):
    own_roll = re.compile(rb"\| %s: .*\n\| (?:the )?dummy" % re.escape(player.name))

    def hear(text):
        counts["actions"] += (rolled := len(own_roll.findall(text)))
        counts["rolls"] += text.count(_DUMMY_ROLLED) / TABLE
        too_hurt = any(why in text for why in _TOO_HURT)
        if not settled.done() and (rolled or too_hurt or any(each in text for each in _AGAIN)):
            settled.set_result(not too_hurt)

    player.listener = hear
    while time.monotonic() < end:
        settled = asyncio.get_running_loop().create_future()
        player.send(ATTACK)
        if not await player.patiently(settled, ATTACK):
            await _recover(player, counts)
    await _flee(player)  # or the others would wait for this one's turn


async def all_at_once(table, end, counts):
    """Every player keeps one attack in flight, as every talker keeps one `say`."""
    await asyncio.gather(*(_keep_attacking(player, end, counts) for player in table))


async def one_at_a_time(table, end, counts):
    """Nobody attacks until all five have seen the last roll, so no output is written together."""
    while time.monotonic() < end:
        for player in table:
            if not await _attack(table, player, counts):
                await _recover(player, counts)
            else:
                counts["actions"] += 1


async def fight(server, tables, seconds, manner=all_at_once):
    counts, meter, end = Counter(), Meter(server.pids), time.monotonic() + seconds
    await asyncio.gather(*(manner(table, end, counts) for table in tables))
    for player in chain(*tables):
        player.listener = None
    actions = counts.pop("actions")
    return meter.per(actions) | {f"{name}_each": n / actions for name, n in counts.items()}
