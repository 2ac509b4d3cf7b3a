"""The part that types every command at its worst, and times how long each holds the loop."""

import asyncio
import json
import signal
from contextlib import asynccontextmanager
from itertools import cycle
from statistics import median

import aiohttp

from mud.commands.catalogue import COMMANDS
from mud.parser.definition import Who
from mud.settings import Settings
from tests.bench import loads, seeding
from tests.bench.clients import LOOPBACK, BenchError, Client
from tests.bench.figures import Figure
from tests.bench.servers import Ours

HOLD_MS = 20
SHOWN = 8
LIMITS = Settings()
_MARKER, _MARKED = "help idle", b"silently"


def _longest(unit):
    return (unit * ((LIMITS.line_bytes - 40) // len(unit.encode()))).strip()


TEXTS = {
    "words": _longest("a b "),
    "one word": _longest("x"),
    "Cyrillic": _longest("привет "),
    "Chinese": _longest("忍者太郎"),
    "U+FDFA": _longest("\ufdfa"),
    "accents": _longest("e\u0301"),
    "emoji": _longest("👩\u200d💻"),
    "punctuation": _longest("a, `b`: "),
    "names": _longest("ninja and "),
}
# These may ask a question, and take the next line for its answer.
ASKING = ("new", "new tks male", "new toon", "password", "keep", "connect", "create", "guest")
UNSWEPT = {*ASKING, "quit", "shutdown", "restart", "table leave", "table close", "table gm"}
UNSWEPT |= {"remove", "retake", "undo", "reload", "paste"}  # `HEAVY` has these
UNSWEPT |= {"account delete", "draft import"}  # the `drafts` part times an import
TEXT_AFTER = (
    *("", '"', "I", "fight ninja", "look ninja", "whisper Extra 0:", "tell Extra 0:"),
    *("narrate to", "narrate to Extra 0:", "as ninja:", "talk ninja about", "describe me"),
    *("describe here", "describe ninja", "award all", "call all", "give hat to"),
)
HEAVY = (
    *("look", "gm", "table", "where", "who", "inventory", "map", "hint", "odds ninja", "help"),
    *("drop all", "get all", "heal all", "damage all 1", "adjust all 5", "award all 1"),
    *("call all katana", "peace", "fight ninja", "peace", "shopping", "undo", "summon all"),
    *("remove all", "undo", "retake", "undo", "scene new Next: Rain.", "undo", "start rain"),
    *("paste\r\n" + f"{'слово ' * 12}\r\n" * 60 + ".", "look; " * 7 + "look"),
    *("undo", "reload", "tables", "table join a a a a", "whois nobody at all"),
)


class Browser(Client):
    """Takes every panel, as the page does."""

    enter = b""

    @classmethod
    async def connect(cls, http, port):
        client = cls()
        client.socket = await http.ws_connect(f"http://{LOOPBACK}:{port}/ws")
        client.wire, client.tasks = client, {asyncio.create_task(client._read())}
        return client

    async def _read(self):
        async for frame in self.socket:
            text = json.dumps(json.loads(frame.data), ensure_ascii=False)
            self.data_received(f"{text}\n".encode())

    def write(self, line):
        self.tasks.add(task := asyncio.create_task(self.socket.send_str(f"line {line.decode()}")))
        task.add_done_callback(self.tasks.discard)


class Stage:
    """An admin who is GM of a full table, with a crowd outside. No two have the same width."""

    def __init__(self, server, http, holds):
        self.server, self.http, self.holds = server, http, holds
        self._widths = cycle(range(20, 251))

    async def connect(self, transport):
        if transport == "web":
            return await Browser.connect(self.http, self.server.ports["web"])
        return await self.server.connect(transport)

    async def type(self, client, *lines):
        for line in lines:
            client.send(line)
            await client.ask(_MARKER, _MARKED)

    async def worst_pass(self):
        """In either process."""
        printed = [await self.server.signal(pid, signal.SIGUSR1) for pid in self.server.processes]
        return max(tuple(map(float, each.split())) for each in printed)

    async def time(self, client, line, label=None):
        await self.type(client, line)
        await self.note(label or line)

    async def note(self, label):
        self.holds.setdefault(label, []).append(await self.worst_pass())

    async def guests(self, count, *lines):
        found = []
        for number, transport in zip(range(count), cycle(("telnet", "web", "telnet", "ssh"))):
            found.append(client := await self.connect(transport))
            style = f"set width {next(self._widths)}", f"set ascii {'off' if number % 3 else 'on'}"
            await self.type(client, "guest tks", *style, "set colour on", *lines)
        return found

    async def log_in(self, transport, ascii_only):
        client = await self.connect(transport)
        login = f"connect {seeding.account_name(0)} {seeding.PASSWORD}"
        await self.type(client, login, "set width 20", "set colour on", f"set ascii {ascii_only}")
        return client

    async def dress(self, gm, party, take):
        await self.type(gm, f"table new Stage{take}", "table gm", "set timezone UTC")
        for each in party:
            await self.type(each, f"table join Stage{take}")
        await self.type(gm, "start bench", "pause on", "spawn 19 ninja 9", "spawn 20 goon 9")
        for number in range(LIMITS.carried_items):
            await self.type(gm, f"award all hat with a long name no {number}")
        for each in party[: LIMITS.dropped_items // LIMITS.carried_items]:
            await self.type(each, "drop all")
        await self.type(gm, "puppet ninja", "release")
        await self.worst_pass()

    async def with_every_text(self, client, start, who):
        for name, text in TEXTS.items():
            await self.time(client, f"{start} {text}".strip(), f"{who}: {start} <{name}>")

    async def every_command(self, client, who, commands):
        for command in commands:
            if command.name not in UNSWEPT and command.who is not Who.VISITOR:
                await self.time(client, command.name, f"{who}: {command.name}")
                await self.with_every_text(client, command.name, who)
        for start in TEXT_AFTER:
            await self.with_every_text(client, start, who)

    async def long_records(self, transport, ascii_only, name):
        gm = await self.log_in(transport, ascii_only)
        await self.worst_pass()
        for line in ("recall 300", "more", "stafflog 1000", "more"):
            await self.time(gm, line, f"{transport}, ascii {ascii_only}: {line} of <{name}>")
        return gm


async def _getting_in(stage, talker):
    for start in (*ASKING, "reconnect"):
        for name, text in TEXTS.items():
            client = await stage.connect("telnet")
            visiting = start in ("connect", "create", "guest", "reconnect")
            await stage.type(client, "idle" if visiting else "guest tks")
            await stage.worst_pass()
            client.send(f"{start} x {text}")
            client.wire.write_eof()  # the server answers what it has, and hangs up
            if not await loads.until(lambda client=client: client.lost):
                raise BenchError(f"`{start}` was never answered.")
            await stage.note(f"getting in: {start} <{name}>")
    login = f"connect {seeding.account_name(1)} {seeding.PASSWORD}"
    await stage.type(client := await stage.connect("telnet"), login, "set width 20")
    client.close()
    await stage.type(talker, *[f"chat {TEXTS['Cyrillic']}", f"say {TEXTS['Cyrillic']}"] * 20)
    await stage.worst_pass()
    await stage.time(await stage.connect("telnet"), login, "coming back to what was missed")


async def _round(stage, party, crowd, take):
    gm = await stage.log_in("telnet", "off")
    await stage.dress(gm, party, take)
    for line in HEAVY:
        await stage.time(gm, line, f"GM: {line.splitlines()[0]}")
    await stage.time(gm, f"table close Stage{take}", "GM: table close")
    await stage.dress(gm, party, f"{take}b")
    await stage.every_command(gm, "GM", COMMANDS)
    await stage.every_command(party[0], "player", [c for c in COMMANDS if c.who is Who.PLAYER])
    await gm.ask("gm", b"Stage", b"Bench", b"Workout")  # the sweep has not unseated anyone
    for line in ("say Hello.", "chat Hello.", "north", "home", "who", "where", "look"):
        await stage.time(crowd[0], line, f"in the crowd: {line}")
    for start in ("say", "chat"):
        await stage.with_every_text(crowd[0], start, "in the crowd")
    await _getting_in(stage, crowd[0])
    for transport in ("ssh", "web"):
        gm = await stage.log_in(transport, "on")
        await stage.worst_pass()
        await stage.with_every_text(gm, "say", transport)
    for name, text in TEXTS.items():
        await gm.socket.send_str(f"complete look {text}")
        await gm.ask("", b"Katanas.Completions")
        await stage.note(f"web: completing <{name}>")
    for each in party:
        await stage.type(each, "table leave")
    await stage.type(gm, "table leave")


async def _records(stage):
    gm = await stage.log_in("telnet", "off")
    await stage.type(gm, "table new Records", "table gm")
    for name in ("words", "Cyrillic", "U+FDFA", "accents"):
        await stage.type(gm, *[f"say {TEXTS[name]}"] * 300, *[f"wall {TEXTS[name]}"] * 250)
        for _ in range(3):
            for transport in ("telnet", "ssh", "web"):
                for ascii_only in ("on", "off"):
                    gm = await stage.long_records(transport, ascii_only, name)
    await stage.type(gm, "table leave")


async def _crowded_table(stage, crowd, take):
    gm = await stage.log_in("telnet", "off")
    await stage.type(gm, f"table new Crowd{take}", "table gm")
    for each in crowd:
        await stage.type(each, f"table join Crowd{take}")
    await stage.worst_pass()
    for line in ("start bench", "retake", "scene new Next: Rain.", "undo"):
        await stage.time(gm, line, f"{len(crowd)} at the table: {line}")
    await stage.time(gm, f"table close Crowd{take}", f"{len(crowd)} at the table: table close")


async def _many_rooms(stage, rooms):
    admin, last = await stage.log_in("telnet", "off"), rooms - 1
    await stage.worst_pass()
    for start in ("goto", "link up"):
        for name in (f"room{last}", f"corridor {last // 2}", "nowhere at all", "c " * 10):
            await stage.time(admin, f"{start} {name}", f"{rooms:,} rooms: {start} {name}")
        await stage.with_every_text(admin, start, f"{rooms:,} rooms")
    await stage.type(admin, "unlink up", "home")


@asynccontextmanager
async def staged(run, name, rooms, found):
    state = seeding.state(run.scratch, name, 2000, 100)
    server = Ours(state, seeding.world(run.scratch, rooms), launcher=("tests.bench.timed",))
    async with server, aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        yield Stage(server, http, found)
        if errors := sum(path.read_text().count(" ERROR ") for path in state.glob("server.log*")):
            raise BenchError(f"The server logged {errors} errors.")


def longest(found):
    cpu = {line: median(cpu for cpu, _ in rounds) for line, rounds in found.items()}
    yield Figure("different lines timed", len(cpu), "")
    for line in sorted(cpu, key=cpu.get, reverse=True)[:SHOWN]:
        rounds = [each for each, _ in found[line]]
        yield Figure(f"hold, {line}", cpu[line], "ms of CPU", HOLD_MS, rounds=rounds)
    every = [each for rounds in found.values() for each in rounds]
    yield Figure("longest single hold", max(cpu for cpu, _ in every), "ms of CPU")
    wall = max(median(wall for _, wall in rounds) for rounds in found.values())
    yield Figure("longest hold on the clock", wall, "ms")


async def large(run):
    """the same for commands that touch a very large table, or search a very large world"""
    async with staged(run, "large-holds", run.rooms, found := {}) as stage:
        for _ in range(run.rounds):
            await _many_rooms(stage, run.rooms)
        crowd = await stage.guests(run.clients)
        for take in range(run.rounds):
            await _crowded_table(stage, crowd, take)
    for figure in longest(found):
        yield figure


async def holds(run):
    """the longest that any one command holds the loop, with the worst text and a full table"""
    async with staged(run, "holds", 100, found := {}) as stage:
        await _records(stage)
        party, crowd = await stage.guests(run.party - 1), await stage.guests(run.clients)
        await stage.server.seat(max(0, run.online - run.party - run.clients))
        for take in range(run.rounds):
            await _round(stage, party, crowd, take)
    for figure in longest(found):
        yield figure
