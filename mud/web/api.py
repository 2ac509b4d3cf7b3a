"""Answering a call with lines of JSON: any progress, then an answer or a refusal."""

import asyncio
import json
from contextlib import suppress
from http import HTTPStatus

from aiohttp import web

from mud.web.calls import Caller, Rejection
from mud.web.site import Site
from mud.web.sockets import socket_of
from world.kernel.action import Refusal

LARGEST_BODY = 600_000  # the largest draft, however JSON has to escape it
BODY_SECONDS = 120
PULSE_SECONDS = 15  # between lines, under the minute after which proxies give up

_HEADERS = {
    "Content-Type": "application/x-ndjson",
    "Cache-Control": "no-store",
    "X-Accel-Buffering": "no",
}


def _line(**parts: object) -> bytes:
    return f"{json.dumps(parts, separators=(',', ':'))}\n".encode()


async def answer(
    request: web.BaseRequest, name: str, site: Site, headers: dict[str, str]
) -> web.StreamResponse:
    response = web.StreamResponse(headers=headers | _HEADERS)
    response.force_close()
    try:
        if request.method != "POST":
            return web.Response(status=405, headers={"Allow": "POST"})
        caller = await _admit(request, site)
        await _stream(request, response, caller, name, await _body(request))
    except Rejection as rejection:
        body = _line(refusal=str(rejection))
        return web.Response(status=rejection.status, body=body, headers=_HEADERS)
    except Refusal as refusal:  # the database is away
        return web.Response(status=503, body=_line(refusal=str(refusal)), headers=_HEADERS)
    except (ConnectionError, asyncio.IncompleteReadError):
        pass
    return response


async def _admit(request: web.BaseRequest, site: Site) -> Caller:
    """Never by a cookie, which a browser would send for any site's page."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    forwarded = request.headers.getall("X-Forwarded-For", ())
    address = site.client_address(socket_of(request).peer, forwarded)
    return await site.admit(token if scheme == "Bearer" and token.isascii() else "", address)


async def _body(request: web.BaseRequest) -> bytes:
    if request.content_length is None:
        raise Rejection(HTTPStatus.LENGTH_REQUIRED, "A call needs a Content-Length.")
    if request.content_length > LARGEST_BODY:
        why = f"That is over {LARGEST_BODY:,} bytes, which is more than a draft can hold."
        raise Rejection(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, why)
    socket_of(request).abort_in(BODY_SECONDS)
    return await request.content.readexactly(request.content_length)


async def _stream(
    request: web.BaseRequest, response: web.StreamResponse, caller: Caller, name: str, body: bytes
) -> None:
    lines: asyncio.Queue[bytes | None] = asyncio.Queue()

    async def call() -> None:
        try:
            given = await caller(name, body, lambda text: lines.put_nowait(_line(progress=text)))
            lines.put_nowait(_line(answer=given))
        except Refusal as refusal:
            lines.put_nowait(_line(refusal=str(refusal)))
        finally:
            lines.put_nowait(None)

    work = asyncio.create_task(call())
    try:
        while True:
            socket_of(request).abort_in(4 * PULSE_SECONDS)
            line: bytes | None = b"\n"
            with suppress(TimeoutError):
                line = await asyncio.wait_for(lines.get(), PULSE_SECONDS)
            if line is None:
                break
            await response.prepare(request)
            await response.write(line)
    finally:
        await work  # a save is seen through even if its page has gone
