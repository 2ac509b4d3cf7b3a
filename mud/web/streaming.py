"""Answering a link: a transcript, a calendar or an account's download, a part at a time."""

from collections import Counter
from urllib.parse import quote

from aiohttp import web

from mud.web import documents
from mud.web.sockets import socket_of
from world.kernel.action import Refusal

MOST_AT_ONCE, MOST_FOR_ONE_LINK = 16, 4
FIRST_PART_SECONDS, PART_SECONDS = 120, 30

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "X-Robots-Tag": "noindex",
}
_GONE = "That link leads nowhere. It may have been revoked or cut short: ask for a new one.\n"

_under_way: Counter[str] = Counter()


def _later() -> web.Response:
    text = "The server cannot send that just now. Try again shortly.\n"
    return web.Response(status=503, text=text, headers={"Retry-After": "10"})


async def answer(
    request: web.BaseRequest, name: str, find: documents.Finder, headers: dict[str, str]
) -> web.StreamResponse:
    if not (link := documents.NAME.fullmatch(name)):
        return web.Response(status=404, text=_GONE)
    token = link["token"]
    if _under_way.total() >= MOST_AT_ONCE or _under_way[token] >= MOST_FOR_ONE_LINK:
        return _later()
    response = web.StreamResponse(headers=headers | _HEADERS)
    _under_way[token] += 1
    try:
        if (document := await find(token, link["suffix"] or "")) is None:
            return web.Response(status=404, text=_GONE)
        await _send(request, response, document)
    except (Refusal, ConnectionError):
        if not response.prepared:
            return _later()
        if request.transport:
            request.transport.abort()  # so that half of it cannot pass for the whole
    finally:
        _under_way[token] -= 1
        if not _under_way[token]:
            del _under_way[token]
    return response


async def _send(
    request: web.BaseRequest, response: web.StreamResponse, document: documents.Document
) -> None:
    response.content_type, response.charset = document.content_type, "utf-8"
    if document.file_name:
        named = quote(document.file_name, safe="")
        response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{named}"
    response.force_close()
    if request.method == "HEAD":
        return
    socket_of(request).abort_in(FIRST_PART_SECONDS)
    async for part in document.parts:
        socket_of(request).abort_in(PART_SECONDS)  # afresh, since it is getting somewhere
        await response.prepare(request)
        await response.write(part.encode())
