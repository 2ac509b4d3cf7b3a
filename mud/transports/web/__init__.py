"""The browser transport: a static client, its WebSocket, and /healthz."""

from mud.transports.connection import Door, WireLimits
from mud.transports.listening import Listening
from mud.transports.web.http_socket import HttpSocket, WebPort
from mud.transports.web.site import Site


async def listen_web(door: Door, host: str, port: int, limits: WireLimits, site: Site) -> Listening:
    listening = WebPort(door, limits, site)
    await listening.start(lambda: HttpSocket(listening), host, port)
    return listening
