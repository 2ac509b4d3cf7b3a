"""What each path on the web port answers."""

import logging

from aiohttp import web

from mud.gateway.http_socket import SERVER_NAME, UNHEARD
from mud.web import api, calls, client, documents, mudlet, remembering, streaming
from mud.web.port import WebPort
from mud.web.sockets import socket_of

log = logging.getLogger(__name__)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
# The game's page shows the editor's in a frame.
_FRAMING = {
    "index.html": f"{_POLICY}; frame-src 'self'",
    "editor.html": _POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'"),
}
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Server": SERVER_NAME,
}


def http_server(port: WebPort) -> web.Server:
    async def answer(request: web.BaseRequest) -> web.StreamResponse:
        try:
            response = await _route(port, request)
        except Exception:
            log.exception("Error in a web request")
            response = _plain(500, "That hit a bug in the server. It is in the log.")
        if not response.prepared:
            for name, value in _HEADERS.items():
                response.headers.setdefault(name, value)
        response.force_close()
        return response

    return web.Server(
        answer, logger=UNHEARD, access_log=None, auto_decompress=False, lingering_time=0
    )


def _plain(status: int, text: str) -> web.Response:
    return web.Response(status=status, text=f"{text}\n")


async def _route(port: WebPort, request: web.BaseRequest) -> web.StreamResponse:
    name = port.site.page_name(request.path) or "index.html"
    if name == remembering.ROUTE:
        return remembering.answer(request, secure=_is_encrypted(port, request))
    if name.startswith(calls.FOLDER):
        return await api.answer(request, name.removeprefix(calls.FOLDER), port.site, _HEADERS)
    if request.method not in ("GET", "HEAD"):
        return web.Response(status=405, headers={"Allow": "GET, HEAD"})
    if name.startswith(documents.FOLDER):
        return await streaming.answer(request, name, port.site.linked, _HEADERS)
    if name == "healthz":
        return _plain(200, "ok") if port.site.healthy() else _plain(503, "cannot save")
    if name == mudlet.FILE_NAME:
        return web.Response(body=mudlet.package(), content_type="application/zip")
    file = client.FILES.get(name)
    if file is None:
        return _plain(404, "There is no such page.")
    if any(tag.value == file.etag for tag in request.if_none_match or ()):
        response = web.Response(status=304)
    else:
        response = web.Response(body=file.body, content_type=file.content_type, charset="utf-8")
    response.etag = file.etag
    if name in _FRAMING:
        response.headers["Content-Security-Policy"] = _FRAMING[name]
    return response


def _is_encrypted(port: WebPort, request: web.BaseRequest) -> bool:
    if request.transport is None:
        return False
    forwarded = request.headers.getall("X-Forwarded-Proto", ())
    return port.site.is_encrypted(socket_of(request).peer, forwarded)
