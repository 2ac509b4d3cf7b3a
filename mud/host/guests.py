"""Clearing away guests, and their tables, once they have gone."""

import logging

from mud.host import deleting
from mud.host.services import Services
from world.kernel.action import Refusal
from world.kernel.records import Presence

log = logging.getLogger(__name__)


def arrived(services: Services, id: str) -> None:
    services.directory.guests.add(id)
    _reprieve(services, id)


def _reprieve(services: Services, id: str) -> None:
    if ending := services.directory.guest_endings.pop(id, None):
        ending.cancel()


def left(services: Services, id: str) -> None:
    """One who only dropped is kept for a while, since a browser can come back as the same guest."""
    services.directory.guests.discard(id)
    dropped = services.hub.store.first(Presence, "account", id)
    _clear_later(services, id, services.settings.guest_minutes * 60 if dropped else 0)


async def clear_leftovers(services: Services) -> None:
    """Those from before a restart get the same time to come back, and go one at a time."""
    ids = await services.hub.ledger.read(lambda archive: archive.guest_ids())
    for number, id in enumerate(ids):
        _clear_later(services, id, services.settings.guest_minutes * 60 + number * 0.05)


def _clear_later(services: Services, id: str, seconds: float) -> None:
    def start() -> None:
        del services.directory.guest_endings[id]
        services.hosting.begin(_clear(services, id))

    _reprieve(services, id)
    if not services.hosting.stopping.is_set():
        services.directory.guest_endings[id] = services.hub.loop.call_later(seconds, start)


async def _clear(services: Services, id: str) -> None:
    try:
        tables = await deleting.load_tables(services, id)
        account = await services.shelf.account(id)
        if account and account.guest and id not in services.directory.by_account:
            services.hub.run(lambda act: deleting.erase(act, services, account, tables))
            await services.hub.ledger.all_saved()
    except Refusal:
        _clear_later(services, id, 60)  # the database is away
    except Exception:
        log.exception("Error in clearing away a guest")
