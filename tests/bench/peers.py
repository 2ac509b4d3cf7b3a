"""TinyMUX and Evennia, each set up in a scratch folder, on loopback, with its throttles lifted."""

import asyncio
import os
import secrets
import socket
import time
from contextlib import suppress
from itertools import count

from tests.bench.clients import LOOPBACK, PATIENCE, BenchError
from tests.bench.servers import Server, run

_LOTS = 1_000_000
_TRIES = 6
_PASSWORD = f"pw-{secrets.token_hex(8)}"


def _free_ports(number):
    held = [socket.create_server((LOOPBACK, 0)) for _ in range(number)]
    ports = [each.getsockname()[1] for each in held]
    for each in held:
        each.close()
    return ports


class _Peer(Server):
    """Its builder digs a lounge for each table, with an exit to it from the first room."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.names = (f"Player{number}" for number in count())

    async def greeted(self):
        """A client at the first screen, as soon as there is one."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(ConnectionError):
                client = await self.connect()
                await client.ask("", self.greeting)
                return client
            await asyncio.sleep(0.02)
        raise BenchError(f"{self.name} is not listening.")

    async def enter(self, _transport, room, *, first):
        if first:
            await self.dig(room)
        client = await self.greeted()
        await self.log_in(client, next(self.names))
        await client.ask(f"lounge{room}", f"Room{room}".encode())
        return client


class TinyMux(_Peer):
    name = "TinyMUX"
    greeting = b'"news"'

    def __init__(self, folder, installer):
        super().__init__(folder)
        self.installer = installer
        self.game = folder / "tinymux" / "game"

    async def prepare(self):
        self.folder.mkdir()
        await run(self.installer, cwd=self.folder)
        (self.ports["telnet"],) = _free_ports(1)
        lifted = ("command_quota_max", "command_quota_increment", "pcreate_per_hour")
        lines = [f"port {self.ports['telnet']}", f"ip_address {LOOPBACK}", "hostnames no"]
        lines += [f"{setting} {_LOTS}" for setting in (*lifted, "output_limit")]
        config = self.game / "netmux.conf"
        kept = [line for line in config.read_text().splitlines() if not line.startswith("port")]
        config.write_text("\n".join([*kept, *lines, ""]))

    async def start(self):
        await self.spawn(
            *(self.game / "bin" / "netmux", "-c", "netmux.conf", "-p", "netmux.pid", "-e", "."),
            cwd=self.game,
            env=os.environ | {"LD_LIBRARY_PATH": "bin"},
            stdout=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.DEVNULL,
        )
        self.builder = await self.greeted()
        await self.builder.ask("connect wizard potrzebie", b"MAIL:")  # as every new game has it
        await self.builder.ask("@teleport me=#0", b"Limbo")

    async def dig(self, room):
        await self.builder.ask(f"@dig Room{room}=lounge{room}", b"Linked")

    async def log_in(self, client, name):
        await client.ask(f"create {name} {_PASSWORD}", b"Limbo")


_EVENNIA_SETTINGS = """
TELNET_PORTS, TELNET_INTERFACES = [{telnet}], [{host!r}]
AMP_PORT, AMP_HOST, AMP_INTERFACE = {amp}, {host!r}, {host!r}
WEBSERVER_ENABLED = WEBCLIENT_ENABLED = WEBSOCKET_CLIENT_ENABLED = False
SSH_ENABLED = SSL_ENABLED = False
GAME_INDEX_ENABLED = IRC_ENABLED = RSS_ENABLED = GRAPEVINE_ENABLED = DISCORD_ENABLED = False
MAX_CONNECTION_RATE = MAX_COMMAND_RATE = {lots}
CREATION_THROTTLE_LIMIT = LOGIN_THROTTLE_LIMIT = {lots}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # logins are not measured
"""


class Evennia(_Peer):
    name = "Evennia"
    greeting = b"will re-show this screen"
    logins_at_once = 4

    def __init__(self, folder, venv):
        super().__init__(folder)
        self.bin = venv.absolute() / "bin"
        self.environment = os.environ | {
            "PATH": f"{self.bin}{os.pathsep}{os.environ['PATH']}",
            "EVENNIA_SUPERUSER_USERNAME": "builder",
            "EVENNIA_SUPERUSER_PASSWORD": _PASSWORD,
            "EVENNIA_SUPERUSER_EMAIL": "",
        }

    async def _launcher(self, *arguments, cwd=None):
        await run(self.bin / "evennia", *arguments, cwd=cwd or self.folder, env=self.environment)

    async def prepare(self):
        if self.ports:
            return
        await self._launcher("--init", self.folder.name, cwd=self.folder.parent)
        telnet, amp = _free_ports(2)
        with (self.folder / "server" / "conf" / "settings.py").open("a") as settings:
            settings.write(
                _EVENNIA_SETTINGS.format(telnet=telnet, amp=amp, host=LOOPBACK, lots=_LOTS)
            )
        await self._launcher("migrate")
        self.ports["telnet"] = telnet
        await self.start()
        await self._log_builder_in()
        await self.__aexit__()

    def _pid_files(self):
        return list((self.folder / "server").glob("*.pid"))

    def _find_processes(self):
        """The launcher leaves two daemons behind it."""
        self.pids = [int(path.read_text()) for path in self._pid_files()]

    async def start(self):
        """On a busy machine the launcher can give up on the portal, and never start the server."""
        for _ in range(_TRIES):
            await self._launcher("start")
            self._find_processes()
            if len(self.pids) == 2:
                return
        raise BenchError("Evennia's launcher did not start both its portal and its server.")

    async def __aexit__(self, *_):
        try:
            if self._pid_files():
                await self._launcher("stop")
        finally:
            self._find_processes()
            await super().__aexit__()

    async def _log_builder_in(self):
        """The first start builds the game and restarts itself, ignoring whoever calls then."""
        for _ in range(_TRIES):
            with suppress(TimeoutError):
                async with asyncio.timeout(10):
                    self.builder = await self.greeted()
                    await self.builder.ask(f"connect builder {_PASSWORD}", b"Limbo")
                    return
        raise BenchError("Evennia started, but its builder could not log in.")

    async def seat(self, *arguments):
        await self._log_builder_in()
        return await super().seat(*arguments)

    async def dig(self, room):
        await self.builder.ask(f"dig Room{room} = lounge{room}", b"Created room")

    async def log_in(self, client, name):
        await client.ask(f"create {name} {_PASSWORD}", b"[Y]/N?")
        await client.ask("y", b"can now log")
        await client.ask(f"connect {name} {_PASSWORD}", b"Limbo")
