"""The web port. It keeps WebSockets, and passes every other request's socket to the game."""

import logging
from collections.abc import Callable
from typing import cast

from aiohttp import web

from mud.gateway.connection import Door, WireLimits
from mud.gateway.frontage import Frontage
from mud.gateway.http_socket import SERVER_NAME, UNHEARD, HttpPort, HttpSocket
from mud.gateway.listening import Listening
from mud.gateway.websocket import WebSocket

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 40  # under the minute after which proxies drop a quiet connection

# Takes what has been read of a request, and its descriptor. False if no game will answer it.
PassOn = Callable[[bytes, int], bool]


async def listen_web(
    door: Door, host: str, port: int, limits: WireLimits, site: Frontage, pass_on: PassOn
) -> Listening:
    front = _WebFront(door, limits, site, pass_on)
    await front.start(lambda: HttpSocket(front), host, port)
    return front


class _Response(web.WebSocketResponse):
    def _reset_heartbeat(self) -> None:
        """aiohttp sets it going again for a frame that crosses the goodbye, and never stops it."""
        if not self.closed:
            super()._reset_heartbeat()


class _WebFront(HttpPort):
    def __init__(self, door: Door, limits: WireLimits, site: Frontage, pass_on: PassOn) -> None:
        super().__init__(limits)
        self.site = site
        self._door = door
        self._pass_on = pass_on
        self._http = web.Server(
            self._answer, logger=UNHEARD, access_log=None, auto_decompress=False, lingering_time=0
        )

    def head_received(self, socket: HttpSocket) -> None:
        _, target, *_ = *socket.head.decode("latin-1").split(), "", ""
        descriptor = socket.wire.get_extra_info("socket").fileno()
        if not self._is_for_play(target) and self._pass_on(socket.head, descriptor):
            socket.abort()  # which closes only this process's copy
        else:
            socket.speak(self._http())

    def _is_for_play(self, target: str) -> bool:
        return self.site.page_name(target.partition("?")[0]) == "ws"

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            if self._is_for_play(request.raw_path):
                return await self._play(request)
        except Exception:
            log.exception("Error in a WebSocket")
            return _refusal(500, "That hit a bug in the server. It is in the log.")
        return _refusal(503, "The game is not answering just now. Try again shortly.")

    async def _play(self, request: web.BaseRequest) -> web.StreamResponse:
        site, headers = self.site, request.headers
        if not site.allows_origin(headers.get("Origin"), headers.get("Host", "")):
            return _refusal(
                403, "That page is not this server's. Behind a proxy, set --public-url."
            )
        websocket = _Response(
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,  # which would leak secrets through their length under TLS
            max_msg_size=4 * self.limits.line_bytes + 64,  # room to be told that a line is too long
        )
        websocket.force_close()
        # Without this, aiohttp's own log would quote whatever protocols a client asked for.
        wanted_protocol = "Sec-WebSocket-Protocol" in headers
        if request.transport is None or wanted_protocol or not websocket.can_prepare(request):
            return _refusal(400, "This is for a WebSocket, with no subprotocol.")
        socket = cast(HttpSocket, request.transport.get_protocol())
        address = site.client_address(socket.peer, headers.getall("X-Forwarded-For", ()))
        encrypted = site.is_encrypted(socket.peer, headers.getall("X-Forwarded-Proto", ()))
        try:
            await websocket.prepare(request)
        except ConnectionError:
            return _refusal(400, "The connection closed.")
        await WebSocket(self, socket, websocket, address, encrypted).serve(self._door)
        return websocket


def _refusal(status: int, text: str) -> web.Response:
    headers = {"Server": SERVER_NAME, "Cache-Control": "no-store"}
    response = web.Response(status=status, text=f"{text}\n", headers=headers)
    response.force_close()
    return response
