"""The socket under a request, which knows its peer and how long it has left."""

from typing import cast

from aiohttp import web

from mud.gateway.http_socket import HttpSocket


def socket_of(request: web.BaseRequest) -> HttpSocket:
    if request.transport is None:
        raise ConnectionResetError
    return cast(HttpSocket, request.transport.get_protocol())
