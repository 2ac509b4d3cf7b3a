"""A listening port and the clients that came in by it."""

import asyncio
import contextlib
import ipaddress
import socket
from collections.abc import Callable
from typing import Protocol

from mud import collector

DRAIN_SECONDS = 2.0  # how long a client that is being closed has to take its last output
DISMANTLE_SECONDS = 30.0  # after it has gone, by when nothing is still calling back

_BACKLOG = 4096
_READ_BYTES = 64 * 1024
_ACCEPTS_PER_PASS = 64
# TCP_KEEPALIVE is macOS's name for TCP_KEEPIDLE.
_KEEPALIVE = {"TCP_KEEPIDLE": 120, "TCP_KEEPALIVE": 120, "TCP_KEEPINTVL": 30, "TCP_KEEPCNT": 4}


class Client(Protocol):
    def close(self) -> None:
        """Send what has been written, then hang up."""

    def abort(self) -> None:
        """Hang up now."""


class Listening:
    """One port. Its clients `join` when they connect and `leave` when their socket has closed."""

    port: int
    _server: asyncio.Server

    def __init__(self) -> None:
        # Its clients read into this in turn. Left alone, asyncio allocates 256 KiB for each read.
        # A view, since asyncio's TLS reads each record after the first into a slice of it.
        self.read_buffer = memoryview(bytearray(_READ_BYTES))
        self._clients: set[Client] = set()
        self._empty = asyncio.Event()
        self.closed = False

    async def start(
        self, factory: Callable[[], asyncio.BaseProtocol], host: str, port: int
    ) -> None:
        sock = await _bind(host, port)
        self.port = sock.getsockname()[1]
        # asyncio takes its backlog to be also how many to accept before serving anyone else.
        self._server = await asyncio.get_running_loop().create_server(
            factory, sock=sock, backlog=_ACCEPTS_PER_PASS
        )
        sock.listen(_BACKLOG)

    def join(self, client: Client) -> bool:
        """False for a client that was accepted just as the port closed."""
        if self.closed:
            return False
        self._clients.add(client)
        self._empty.clear()
        return True

    def leave(self, client: Client, *remains: object) -> None:
        """`remains` are the parts of it that the libraries leave in cycles."""
        asyncio.get_running_loop().call_later(DISMANTLE_SECONDS, collector.dismantle, *remains)
        self._clients.discard(client)
        if not self._clients:
            self._empty.set()

    def stop_accepting(self) -> None:
        self.closed = True
        self._server.close()

    async def close(self) -> None:
        """Let written output drain briefly, then end every connection."""
        self.stop_accepting()
        for client in list(self._clients):
            client.close()
        await self.wait_until_empty(DRAIN_SECONDS)
        for client in list(self._clients):
            client.abort()
        await self.wait_until_empty(DRAIN_SECONDS)

    async def wait_until_empty(self, seconds: float) -> None:
        if self._clients:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._empty.wait(), seconds)


def plain_address(host: str) -> str:
    """A peer's address, with an IPv4 client of an IPv6 port given as IPv4."""
    address = ipaddress.ip_address(host)
    if isinstance(address, ipaddress.IPv6Address) and address.ipv4_mapped:
        return str(address.ipv4_mapped)
    return host


async def _bind(host: str, port: int) -> socket.socket:
    found = await asyncio.get_running_loop().getaddrinfo(
        host or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
    )
    # A name with both kinds of address, such as localhost, gets the one every client can reach.
    family, kind, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    # asyncio sets TCP_NODELAY on accepted sockets only if the protocol is named here.
    sock = socket.socket(family, kind, socket.IPPROTO_TCP)
    try:
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6:
            sock.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        # Accepted sockets inherit these, so the kernel finds dead links at no cost to us.
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in _KEEPALIVE.items():
            if hasattr(socket, name):
                sock.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
        sock.bind(address)
    except OSError:
        sock.close()
        raise
    return sock
