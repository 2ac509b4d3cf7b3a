"""Telnet and SSH clients that cost little, since they share a machine with the server."""

import asyncio
import re
import socket
from collections import deque

import asyncssh

LOOPBACK = "127.0.0.1"
PATIENCE = 30  # seconds

_OFFER = re.compile(rb"\xff([\xfb\xfd])(.)", re.DOTALL)
_DECLINE = {b"\xfb": b"\xff\xfe", b"\xfd": b"\xff\xfc"}  # WILL gets DONT, and DO gets WONT
_ESCAPE = re.compile(rb"\x1b\[[0-9;?]*[A-Za-z]")


class BenchError(Exception):
    pass


class Client:
    """Reads whole lines, and matches them to its commands in order."""

    enter = b"\r\n"

    def __init__(self):
        self.name = b""
        self.wire = None
        self.lost = False
        self.listener = None  # is given everything that arrives
        self.awaited = deque()
        self.last_heard = self._unfinished = b""

    def connection_made(self, wire):
        self.wire = wire

    def connection_lost(self, _error):
        self.lost = True

    def data_received(self, data, _kind=None):
        text, newline, self._unfinished = (self._unfinished + data).rpartition(b"\n")
        if not newline:
            return
        if b"\x1b" in text:
            text = _ESCAPE.sub(b"", text)
        self.last_heard = text
        if self.listener:
            self.listener(text)
        start = 0
        for _ in range(len(self.awaited)):  # not those that the callbacks add
            answers, then = self.awaited[0]
            for answer in answers:
                if (found := text.find(answer, start)) >= 0:
                    break
            else:
                return
            start = found + len(answer)
            self.awaited.popleft()
            then(text)

    def send(self, line, answers=(), then=None):
        """`then(text)` is called when any one of the answers comes."""
        if answers:
            self.awaited.append((answers, then))
        if line and not self.lost:
            self.wire.write(line.encode() + self.enter)

    async def ask(self, line, *answers):
        reply = asyncio.get_running_loop().create_future()
        self.send(line, answers, lambda text: reply.done() or reply.set_result(text))
        return await self.patiently(reply, line)

    async def patiently(self, reply, line):
        try:
            async with asyncio.timeout(PATIENCE):
                return await reply
        except TimeoutError:
            state = "was dropped" if self.lost else "got no answer"
            raise BenchError(f"{line!r} {state}. Last heard: {self.last_heard[-400:]!r}") from None


class Telnet(Client, asyncio.Protocol):
    """Declines every option, so its output is plain and uncompressed."""

    def __init__(self):
        super().__init__()
        self.quick_ack = False
        self._declined = set()

    @classmethod
    async def connect(cls, port):
        _, client = await asyncio.get_running_loop().create_connection(cls, LOOPBACK, port)
        return client

    def data_received(self, data):
        if self.quick_ack:  # or a server that leaves Nagle's algorithm on stalls for 40 ms
            wire = self.wire.get_extra_info("socket")
            wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        if b"\xff" in data:
            for verb, option in set(_OFFER.findall(data)) - self._declined:
                self._declined.add((verb, option))
                self.wire.write(_DECLINE[verb] + option)
        super().data_received(data)

    def close(self):
        self.wire.abort()


class Ssh(Client, asyncssh.SSHClientSession):
    """Asks for a terminal, as a person's client does, so the server echoes and colours."""

    enter = b"\r"

    @classmethod
    async def connect(cls, port):
        connection = await asyncssh.connect(
            LOOPBACK,
            port,
            username="new",
            config=None,
            known_hosts=None,
            client_keys=None,
            agent_path=None,
            encryption_algs=["aes128-gcm@openssh.com"],
        )
        _, client = await connection.create_session(
            cls, term_type="xterm", term_size=(80, 24), encoding=None
        )
        return client

    def close(self):
        self.wire.get_connection().abort()
