"""The floor: bare telnetlib3 and asyncssh, with one write to a client for each pass of the loop.

It has no game and no database. It answers the mixed load with stock text of about our length.
"""

import asyncio
from collections import defaultdict
from itertools import count

import asyncssh
import telnetlib3

from tests.bench.clients import LOOPBACK

_PROMPT = "[K 10/10 S 11/11 T 11/11 One 3] > "
_ROOM = "  " + "Nothing much. " * 10 + "\r\nExits: south, north\r\n"
_ROLL = "4+6 = 10 against Something 10: success\r\n"
_DICE = f"{_ROLL}| the dummy: {_ROLL}" + f"| Somebody: {_ROLL}" * 4

_numbers = count()
_rooms = defaultdict(set)
_unsent = {}


def _flush():
    for player, parts in _unsent.items():
        player.write("".join(parts).encode())
    _unsent.clear()


class Player:
    def __init__(self, write):
        self.write = write
        self.name = f"Floor Guest {next(_numbers)}"
        self.table, self.room = "", set()
        self._unfinished = b""

    def tell(self, text):
        if not _unsent:
            asyncio.get_running_loop().call_soon(_flush)
        _unsent.setdefault(self, []).append(text)

    def show(self, text):
        for player in self.room:
            player.tell(f"{self.name} {text}\r\n")

    def look(self):
        self.tell(f"A Room (table {self.table}, shop)\r\n{_ROOM}")

    def go(self, way):
        self.room.discard(self)
        self.show(f"leaves {way}.")
        self.room = _rooms[self.table, way]
        self.show("arrives.")
        self.room.add(self)
        self.look()

    def read(self, data):
        *lines, self._unfinished = (self._unfinished + data).split(b"\r")
        for line in lines:
            self.obey(line.decode().split())
            self.tell(_PROMPT)

    def obey(self, words):
        match words:
            case ["say", *text]:
                self.show(f'says, "{" ".join(text)}"')
            case ["look"]:
                self.look()
            case ["north" | "south" as way]:
                self.go(way)
            case ["fight", _]:
                self.show(f"attacks.\r\n| {self.name}: {_DICE}")
            case ["shop"]:
                self.show("is as good as new.")
            case ["guest", _]:
                self.tell(f"You are {self.name}, a guest.\r\n")
            case ["table", _, table]:
                self.table = table
                self.go("south")


async def _telnet_shell(reader, writer):
    player = Player(writer.write)
    while data := await reader.read(4096):
        player.read(data)


class _SshSession(asyncssh.SSHServerSession):
    def connection_made(self, channel):
        self.player = Player(channel.write)

    def shell_requested(self):
        return True

    def data_received(self, data, _kind):
        self.player.read(data)


class _SshServer(asyncssh.SSHServer):
    def begin_auth(self, _username):
        return False

    def session_requested(self):
        return _SshSession()


async def main():
    telnet = await telnetlib3.create_server(
        LOOPBACK, 0, shell=_telnet_shell, encoding=False, timeout=0, connect_maxwait=0.01
    )
    key = asyncssh.generate_private_key("ssh-ed25519")
    ssh = await asyncssh.create_server(
        _SshServer, LOOPBACK, 0, server_host_keys=[key], line_editor=False, encoding=None
    )
    for name, server in (("telnet", telnet), ("ssh", ssh)):
        print(f"{name} {LOOPBACK}:{server.sockets[0].getsockname()[1]}")
    print("ready", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
