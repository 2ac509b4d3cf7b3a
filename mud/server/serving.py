"""The game process: it takes the steps that the gateway gives it, from opening to stopping."""

import asyncio
import contextlib
import logging
import signal
import socket
import time
from collections.abc import Callable, Mapping
from functools import partial

from mud import collector, logs
from mud.accounts.passwords import Passwords
from mud.gateway import processes
from mud.gateway.connection import WireLimits
from mud.gateway.frontage import bracketed, is_loopback
from mud.gateway.link import PROTOCOL, Link
from mud.host import linking
from mud.host.ledger import Ledger
from mud.server import upkeep
from mud.server.editor_door import EditorDoor
from mud.server.lobby import Lobby
from mud.server.relay import Relay
from mud.settings import Settings
from mud.storage.archive import open_archive
from mud.storage.errors import Overtaken, StorageError
from mud.storage.writer import Loss, Writer
from mud.text import counted
from mud.web.port import WebPort
from mud.web.site import Site, checked_proxies, checked_url
from world.content.schema import Definitions

log = logging.getLogger(__name__)

REQUESTS_SECONDS = 1.0  # for web requests in hand to finish, before the game stops
_FOR_THE_GATEWAY = {
    *("host", "telnet_port", "ssh_port", "web_port", "tls_port", "tls_certificate", "tls_key"),
    *("state", "database", "unthrottled", "connections", "connections_per_address"),
    *("line_bytes", "input_bytes_per_second", "subnegotiation_bytes", "output_buffer_bytes"),
    "login_seconds",
}


class CannotServe(Exception):
    pass


async def serve(settings: Settings, definitions: Definitions, say: Callable[[str], None]) -> None:
    if processes.inherited is None:
        raise CannotServe("Only `mud serve` can start the game.")
    shared = _for_the_gateway(settings)
    link = await Link.over(processes.inherited.link)
    # A gateway that is not reading sends no more work, and so gets no more output.
    link.when_backed_up = lambda full: (
        link.wire.pause_reading if full else link.wire.resume_reading
    )()
    link.send("hello", PROTOCOL, shared)
    try:
        while (await link.next_step())[0] == "open":
            stint = _Stint(settings, link, processes.inherited.requests)
            if not await stint.run(definitions, say):
                break
            definitions = stint.lobby.services.hub.engine.world.definitions  # as last reloaded
    finally:
        await link.close()


class _Stint:
    """From opening the database to closing it. There is a second if a successor cannot start."""

    lobby: Lobby

    def __init__(self, settings: Settings, link: Link, requests: socket.socket) -> None:
        self._settings = settings
        self._link = link
        self._requests = requests
        self._loop = asyncio.get_running_loop()

    async def run(self, definitions: Definitions, say: Callable[[str], None]) -> bool:
        """True if it has handed over, and False if the server is stopping."""
        settings, link = self._settings, self._link
        with contextlib.ExitStack() as stack:
            archive = open_archive(settings.state, settings.database, serving=True)
            stack.callback(archive.close)
            stack.enter_context(logs.logging_to(settings.state))

            def writer(ledger: Ledger) -> Writer:
                return Writer(
                    archive,
                    self._loop,
                    on_saved=ledger.on_saved,
                    on_failed=ledger.on_failed,
                    on_recovered=ledger.on_recovered,
                )

            lobby = self.lobby = Lobby(settings, definitions, writer, time.time, Passwords())
            relay = Relay(lobby, link)
            stack.enter_context(collector.short_pauses())
            try:
                await lobby.start()
                link.send("opened")
                handing_over = await self._play(relay, say)
            except BaseException:
                relay.close()  # which leaves its callers for another game
                await lobby.stop()
                raise
            if handing_over:
                log.info("Handing over")
                loss = await lobby.hand_over(relay.take_notes)
            else:
                log.info("Stopping")
                link.send("stopping")
                loss = await lobby.stop()
            if trouble := _trouble(loss, lobby.services.hub.ledger.outage):
                log.info("Stopped with an error: %s", trouble)  # the terminal gets the exception
                raise CannotServe(trouble)
        if handing_over:
            link.send("handed over")
        return handing_over

    async def _play(self, relay: Relay, say: Callable[[str], None]) -> bool:
        """True if it ends with the gateway asking it to hand over."""
        settings, lobby, link = self._settings, self.lobby, self._link
        hosting, definitions = lobby.services.hosting, lobby.services.hub.engine.world.definitions
        verb, *given = await link.next_step()
        if verb != "serve":
            return False
        ports, keepsake, callers = given
        site, name = site_for(lobby, settings), bracketed(_reachable_name(settings.host))
        hosting.telnet_port = ports["telnet"]
        hosting.web_address = site.public_url or f"http://{name}:{ports['web']}/"
        await relay.start(keepsake, callers)
        for number in (signal.SIGINT, signal.SIGTERM):
            self._loop.add_signal_handler(number, hosting.stopping.set)
        hosting.begin(upkeep.back_up_daily(settings))
        web = WebPort(self._requests, _request_limits(settings), site)
        link.send("serving")
        link.flush()  # so that the gateway is taking lines by the time that anyone reads `ready`
        log.info("%s, with %s", "Restarted" if keepsake else "Started", _contents(definitions))
        for text in [] if keepsake else _directions(lobby, settings, definitions, ports):
            say(text)
        while (handing_over := await self._next_step() == "hand over") and (
            outage := lobby.services.hub.ledger.outage
        ):
            link.send("cannot", f"It cannot save, and would lose what it is holding. {outage}")
        lobby.stop_the_clocks()  # at once, since nobody's lines are getting through
        await web.finish(REQUESTS_SECONDS)
        return handing_over and not hosting.stopping.is_set()

    async def _next_step(self) -> str:
        step = asyncio.create_task(self._link.next_step())
        stopping = asyncio.create_task(self.lobby.services.hosting.stopping.wait())
        await asyncio.wait((step, stopping), return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        return "stop" if step.cancel() else str(step.result()[0])


def _trouble(loss: Loss | None, outage: StorageError | None) -> str:
    if loss is None:
        return str(outage) if isinstance(outage, Overtaken) else ""
    facts = []
    if loss.entries:
        facts.append(f"{counted(loss.entries, 'line')} of transcripts and notes went unsaved.")
    if loss.doubt:
        facts.append("The last change, which no player was told of, may or may not be saved.")
    return " ".join([*facts, str(loss.cause)])


def _for_the_gateway(settings: Settings) -> dict[str, object]:
    try:
        url, proxies = checked_url(settings.public_url), checked_proxies(settings.trusted_proxies)
    except ValueError as error:
        raise CannotServe(str(error)) from None
    checked = {"public_url": url, "trusted_proxies": [str(each) for each in proxies]}
    return settings.model_dump(mode="json", include=_FOR_THE_GATEWAY) | checked


def site_for(lobby: Lobby, settings: Settings) -> Site:
    url, proxies = checked_url(settings.public_url), checked_proxies(settings.trusted_proxies)
    ledger = lobby.services.hub.ledger
    linked = partial(linking.document, lobby.services)
    admit = EditorDoor(lobby.services).admit
    return Site(
        url,
        proxies,
        is_loopback(settings.host),
        lambda: not ledger.outage,
        linked=linked,
        admit=admit,
    )


def _request_limits(settings: Settings) -> WireLimits:
    return WireLimits(
        input_bytes_per_second=None if settings.unthrottled else settings.input_bytes_per_second,
        output_buffer_bytes=settings.output_buffer_bytes,
    )


def _reachable_name(host: str) -> str:
    return socket.gethostname() if host in ("0.0.0.0", "::", "") else host


def _contents(definitions: Definitions) -> str:
    adventures = ", ".join(definitions.adventures) or "none"
    return f"{definitions.world.name} (adventures: {adventures})"


def _directions(
    lobby: Lobby, settings: Settings, definitions: Definitions, ports: Mapping[str, int]
) -> list[str]:
    host, hosting = _reachable_name(settings.host), lobby.services.hosting
    lines = [f"{name} {bracketed(settings.host)}:{port}" for name, port in ports.items()]
    ways = [f"telnet {host} {ports['telnet']}", f"ssh -p {ports['ssh']} new@{host}"]
    lines += [
        "",
        f"The world is {_contents(definitions)}.",
        "To play:",
        *(f"  {way}" for way in [*ways, hosting.web_address] if way),
    ]
    if is_loopback(settings.host):
        lines.append("Only this machine can connect. To let friends in, add --host 0.0.0.0")
    if hosting.claim_code:
        lines.append(
            f"There is no admin yet. Create an account, then type: claim {hosting.claim_code}"
        )
    return [*lines, f"The game is kept in {settings.state}. Ctrl-C stops it.", "ready"]
