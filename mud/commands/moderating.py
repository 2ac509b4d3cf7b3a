"""Keeping order, and keeping an eye on the server."""

import asyncio
import ipaddress
import re
import secrets
import time
from dataclasses import replace

from mud.accounts.records import ROLES, Account, Ban, Invitation
from mud.commands import finding, profile
from mud.commands.definition import Call, Request, Section, Who
from mud.play import entering
from mud.play.session import Session
from mud.text import duration, inert
from world.act import Refusal
from world.events import Listing, Tone
from world.names import name_key
from world.records import Character, Table

section = Section("staff", Who.ADMIN)

NOTES_SHOWN = 30
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}


def _span(text: str) -> tuple[float | None, str]:
    """A leading length of time such as 10m, 2h or 7 days, and the rest."""
    found = re.match(
        r"(?i)(?:for )?([0-9]{1,5}) ?(?:([smhdw])(?:ec|in|our|r|ay|eek)?(?:ond|ute)?s?)?(?: |$)",
        text,
    )
    return (
        (int(found[1]) * _UNITS[(found[2] or "m").lower()], text[found.end() :])
        if found
        else (None, text)
    )


async def _person(request: Request) -> tuple[Account, str]:
    """An account by its own name, or else by a character's, connected or not; and the rest."""
    services, words = request.services, request.text.split(" ")
    if not request.text:
        raise request.command.misused()
    if account := await services.shelf.account_named(words[0]):
        return account, " ".join(words[1:])
    keys = {
        length: name_key(" ".join(words[:length])) for length in range(min(len(words), 6), 0, -1)
    }
    owners = await services.hub.ledger.read(
        lambda a: {n: a.account_of_character(key) for n, key in keys.items()}
    )
    for length, owner in owners.items():
        if account := await services.shelf.account(owner):
            return account, " ".join(words[length:])
    call = Call(services, request.session, request.command, request.text, services.hub.view())
    try:
        session, rest = finding.online(call, request.text)
    except Refusal:
        raise Refusal(f'No account or character is called "{inert(words[0])}".') from None
    return services.hub.store.need(Account, session.account), rest


async def _subordinate(request: Request) -> tuple[Account, str]:
    account, rest = await _person(request)
    if ROLES.index(account.role) >= ROLES.index(request.account.role):
        raise Refusal(
            f"{account.name} does not rank below you. An admin can `grant` a lower role first."
        )
    return account, rest


def _session_of(request: Request, account: Account) -> Session | None:
    return request.services.directory.by_account.get(account.id)


@section.command("boot WHO [REASON]", who=Who.STAFF, in_full=True)
async def boot(request: Request) -> None:
    """Disconnect someone. They can come straight back."""
    account, reason = await _subordinate(request)
    if (session := _session_of(request, account)) is None:
        raise Refusal(f"{account.name} is not connected.")
    entering.put_out(
        request.services, session, f"The staff have disconnected you. {inert(reason, 200)}".strip()
    )
    request.session.tell(f"{account.name} is disconnected.")


@section.command("mute WHO [TIME|off]", who=Who.STAFF, in_full=True)
async def mute(request: Request) -> None:
    """Stop someone's words reaching anyone, for an hour unless you give a time such as 10m or
    2d."""
    account, rest = await _subordinate(request)
    span = 0 if rest.lower() == "off" else _span(rest)[0] or 3600
    await request.commit(
        lambda call: call.act.store.put(replace(account, muted_until=call.act.now + span))
    )
    state = f"muted for {duration(span)}" if span else "no longer muted"
    if session := _session_of(request, account):
        session.tell(f"You are {state}.", Tone.SERVER)
    request.session.tell(f"{account.name} is {state}.")


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        return ""


def _bans(request: Request) -> Listing:
    hub = request.services.hub
    now = hub.clock()
    rows = tuple(
        (
            ban.id.partition("/")[2],
            f"{duration(ban.until - now) + ' left' if ban.until else 'for good'}. {ban.reason}",
        )
        for ban in hub.store.all(Ban)
        if ban.until is None or ban.until > now
    )
    return Listing("Bans" if rows else "Nobody is banned.", rows)


@section.command("ban", "ban WHO|ADDRESS [TIME] [REASON]", in_full=True)
async def ban(request: Request) -> None:
    """Keep out an account, an address or a network, for a time such as 7d or for good. On its
    own, it lists the bans. `whois` shows someone's address."""
    services, (first, _, rest) = request.services, request.text.partition(" ")
    if not first:
        request.session.tell(_bans(request))
        return
    account = None
    if network := _network(first):
        if ipaddress.ip_address(request.session.connection.address) in ipaddress.ip_network(
            network
        ):
            raise Refusal("That would ban your own address.")
    else:
        account, rest = await _subordinate(request)
    span, reason = _span(rest)
    id = f"account/{account.name_key}" if account else f"address/{network}"
    made = Ban(
        id=id, until=services.hub.clock() + span if span else None, reason=inert(reason, 200)
    )
    await request.commit(lambda call: call.act.store.put(made))
    for session in list(services.directory.sessions):
        if (
            why := services.guard.explain(made)
            if account and session.account == account.id
            else services.guard.address_ban(session.connection.address)
        ):
            entering.put_out(services, session, why)
    guest = (
        " A guest can come back as another: ban the address too."
        if account and account.guest
        else ""
    )
    request.session.tell(
        f"{account.name if account else network} is banned "
        f"{f'for {duration(span)}' if span else 'for good'}.{guest}"
    )


@section.command("unban ACCOUNT|ADDRESS")
def unban(call: Call) -> None:
    """Lift a ban."""
    network = _network(call.argument())
    id = f"address/{network}" if network else f"account/{name_key(call.text)}"
    if not call.act.store.get(Ban, id):
        raise Refusal("There is no such ban. `ban` lists them.")
    call.act.store.delete(Ban, id)
    call.reply("The ban is lifted.")


@section.command("whois WHO")
async def whois(request: Request) -> None:
    """Show the account, role, address and characters behind a name."""
    account, _ = await _person(request)
    owned = request.services.hub.store.find(Character, "account", account.id)
    rows = (
        ("Role", "guest" if account.guest else account.role),
        (
            "Address",
            account.last_address + (" (connected)" if _session_of(request, account) else ""),
        ),
        ("Characters", ", ".join(each.name for each in owned)),
    )
    request.session.tell(Listing(f"The account {account.name}", rows))


@section.command("grant WHO player|gm|admin", in_full=True)
async def grant(request: Request) -> None:
    """Set someone's role. A gm has a GM's powers in the public world, and can build, boot and
    mute."""
    account, role = await _person(request)
    if (role := role.lower()) not in ROLES:
        raise request.command.misused()
    if account.guest or account.id == request.session.account:
        raise Refusal(
            "A guest has to `keep` an account first."
            if account.guest
            else "Another admin has to change your role."
        )
    await request.commit(lambda call: profile.set_role(call.act, account, role))
    if session := _session_of(request, account):
        session.tell(f"Your role is now {role}.", Tone.SERVER)
    request.session.tell(f"{account.name}'s role is now {role}.")


@section.command("resetpassword WHO", in_full=True)
async def resetpassword(request: Request) -> None:
    """Give someone a new, random password for you to pass on."""
    account, _ = await _subordinate(request)
    if account.guest:
        raise Refusal("A guest has no password.")
    password = secrets.token_hex(6)
    password_hash = await request.services.passwords.hash(password)
    await request.commit(lambda call: profile.set_password(call.act, account.id, password_hash))
    request.session.tell(
        f"{account.name}'s password is now {password}. They can change it with `password`."
    )


@section.command("invite", who=Who.STAFF)
def invite(call: Call) -> None:
    """Make a code that is good for one account on an invite-only server."""
    if call.text:
        raise Refusal(f"To bring someone to your table: `table invite {inert(call.text)}`.")
    made = call.act.store.put(Invitation(id=secrets.token_hex(5), issued_by=call.session.account))
    call.reply(f"The code is {made.id}. `create` asks for it, if this server is invite-only.")


async def _notes(request: Request, kind: str, title: str) -> None:
    notes = await request.services.hub.ledger.read(lambda archive: archive.notes(kind, NOTES_SHOWN))
    rows = tuple(
        (time.strftime("%d %b %H:%M", time.localtime(n.at)), f"{n.account}: {n.text}")
        for n in notes
    )
    request.session.tell(Listing(title if rows else f"{title}: none", rows))


@section.command("reports", who=Who.STAFF)
async def reports(request: Request) -> None:
    """Show the latest reports from players."""
    await _notes(request, "report", "Reports")


@section.command("stafflog")
async def stafflog(request: Request) -> None:
    """Show the latest things that staff did."""
    await _notes(request, "action", "Staff actions")


@section.command("wall TEXT")
def wall(call: Call) -> None:
    """Announce something to everyone who is connected."""
    everyone = [each.id for each in call.services.directory.sessions]
    call.act.tell(everyone, f"{call.account.name} announces: {call.argument()}", Tone.SERVER)


@section.command("status")
async def status(request: Request) -> None:
    """Show how the server is doing."""
    services, hub = request.services, request.services.hub
    asked = hub.loop.time()
    await asyncio.sleep(0)
    lag, worst, hub.worst_lag = hub.loop.time() - asked, hub.worst_lag, 0
    directory, outage = services.directory, hub.ledger.outage
    rows = (
        (
            "Players",
            f"{len(directory.by_account)} ({len(directory.guests)} guests), on "
            f"{len(directory.sessions)} connections",
        ),
        ("Tables", f"{len(hub.store.all(Table))} in memory"),
        ("Uptime", duration(hub.clock() - services.hosting.started)),
        (
            "Loop lag",
            f"{lag * 1000:.1f} ms now; timers up to {worst * 1000:.0f} ms late since you last "
            "asked",
        ),
        ("Commit time", f"{hub.ledger.scribe.commit_seconds * 1000:.1f} ms"),
        ("Saving", f"FAILING: {outage}" if outage else "working"),
    )
    request.session.tell(Listing("Server status", rows))


@section.command("shutdown", in_full=True)
def shutdown(call: Call) -> None:
    """Tell everyone, save and stop the server."""
    call.services.hosting.stopping.set()
