"""Leaving messages for people who are away."""

import re
from contextlib import suppress
from functools import partial

from mud.accounts.records import Account
from mud.commands.campaigns import belonging, saving
from mud.commands.campaigns.story import section
from mud.commands.players import talking
from mud.parser import people, prose, referents
from mud.parser.definition import Call, Request, Who
from mud.render import dates
from mud.storage.campaigns import mail, seats
from mud.storage.campaigns.mail import Letter
from mud.text import counted, day, duration, inert
from world.kernel.action import Refusal, new_id
from world.kernel.events import Listing, Tone
from world.kernel.records import Character
from world.words import names
from world.words.targets import Found

LONGEST_LETTER = 2000
MOST_RECIPIENTS = 50
PAGE = 15

command = partial(section.command, who=Who.ACCOUNT)


def _member(request: Request) -> Account:
    if request.account.guest:
        raise Refusal("A guest has no mailbox. `keep` makes an account, which has.")
    return request.account


def _addressee(request: Request, text: str) -> Found[Character | Account]:
    found: list[Found[Character | Account]] = []

    def find(call: Call) -> None:
        try:
            found.append(person := people.anyone(call, text))
        except people.Nobody:
            raise Refusal(
                f'Nobody is called "{inert(re.split("[ :=,]", text)[0])}", so nothing was done. '
                "For somebody who is away, it takes a character's or an account's whole name."
            ) from None
        if person.rest:
            call.text = text
            talking.check_message(call, person.rest)

    request.run(find)
    return found[0]


async def _send(
    request: Request, text: str, to: dict[str, str], name: str, table: str = ""
) -> None:
    """`to` has the name of each recipient, by account."""
    services, session, sender = request.services, request.session, _member(request)
    text, hub = saving.checked_words(request, text, "A letter", LONGEST_LETTER), services.hub
    now, stamps = hub.clock(), services.guard.letters
    if (wait := stamps.wait(sender.id, now)) and not services.settings.unthrottled:
        raise Refusal(f"That is a lot of mail. Send more in {duration(wait + 1)}.")
    stamps.take(sender.id, now)
    signed = people.known_as(hub.view(), session)
    letter = Letter(new_id(now), sender.id, signed, name, table, text, now)
    size = mail.size_for(text) * len(to)
    delivery = await saving.save(request, lambda a: mail.send(a, letter, list(to)), size=size)
    for account, number in delivery.numbers.items():
        if reader := services.directory.by_account.get(account):
            row = f"{number}. {signed}", inert(text, mail.OPENING)
            button = row[0], "Read", f"mail {number}"
            reader.tell(Listing("You have mail", (row,), f"`mail {number}` reads it.", (button,)))
    full = names.listed(to[each] for each in delivery.full)
    no_room = full and f"It did not go to {full}: too much is waiting in their mailbox."
    if not delivery.taken:
        raise Refusal(no_room or "Only an account has a mailbox, so nothing was sent.")
    whom = f"{counted(delivery.taken, 'player')} at {name}" if table else name
    session.tell(f"Sent to {whom}. {no_room}".strip(), Tone.GOOD)


async def _send_to_one(request: Request, text: str) -> None:
    _member(request)
    person, words = _addressee(request, re.sub(r"(?i)^(?:to |@)", "", text))
    await _send(request, words, {people.account_of(person): person.name}, person.name)


async def _list(request: Request, skip: int = 0) -> None:
    session, account = request.session, _member(request)
    found = await request.services.hub.ledger.read(lambda a: mail.mailbox(a, account.id))
    letters = [each for each in found if each.sender not in account.ignoring]
    zone, rows, buttons = dates.zone(dates.zone_name(session.preferences)), [], []
    for each in letters[skip : skip + PAGE]:
        label = f"{each.number}. {each.sender_name}" + " (new)" * (not each.opened)
        rows.append((label, f"{inert(each.text, mail.OPENING)} ({day(each.at, zone)})"))
        buttons.append((label, "Read", f"mail {each.number}"))
    advice = ["`mail NUMBER` reads one."] * bool(rows)
    advice.append("`mail WHO TEXT` writes to somebody, and `mail table TEXT` to your whole table.")
    if hidden := len(found) - len(letters):
        advice.append(f"`mail delete ignored` clears {hidden} from people whom you ignore.")
    if letters[skip + PAGE :]:
        session.outbox.rest = partial(_list, request, skip + PAGE)
        advice.append("`more` goes further back.")
    title = "Your mail" if rows else "You have no mail."
    session.tell(Listing(title, tuple(rows), " ".join(advice), tuple(buttons)))


async def _letter(request: Request, word: str) -> Letter:
    account, number = _member(request), referents.whole_number(word)
    if number is None:
        raise request.command.misused()
    letter = await request.services.hub.ledger.read(lambda a: mail.numbered(a, account.id, number))
    if letter is None:
        raise Refusal(f"You have no letter {number}. `mail` lists them.")
    return letter


async def _read(request: Request) -> None:
    letter, session = await _letter(request, request.text), request.session
    if letter.sender in request.account.ignoring:
        raise Refusal(f"That is from somebody whom you ignore. `mail delete {letter.number}`?")
    with suppress(Refusal):  # it can be read while nothing can be saved
        await saving.save(request, partial(mail.mark_opened, letter=letter))
        await request.services.hub.allowance.recount_if_possible(letter.sender)
    n, zone = letter.number, dates.zone(dates.zone_name(session.preferences))
    rows = (
        ("From", letter.sender_name),
        ("To", f"everyone at {letter.addressed_to}" if letter.table else letter.addressed_to),
        ("Sent", dates.in_full(letter.at, zone)),
        ("", letter.text),
    )
    ways = [f"`mail reply {n} TEXT`", *[f"`mail replyall {n} TEXT`"] * bool(letter.table)]
    ways += [f"`mail delete {n}`", f"`mail report {n}`"]
    session.tell(Listing(f"Letter {n}", rows, f"{names.listed(ways, 'or')}."))


@command("mail", "mail NUMBER", "mail WHO TEXT", family=True, wary=True)
async def mail_(request: Request) -> None:
    """List your mail, read a letter, or write one to anybody, connected or not. If their name is
    also one of these words, put `to` before it."""
    if request.text.lower() in ("", "list"):
        await _list(request)
    elif referents.whole_number(request.text) is not None:
        await _read(request)
    else:
        await _send_to_one(request, request.text)


@command("mail read NUMBER", name="mail read", in_full=True)
async def mail_read(request: Request) -> None:
    """The same as `mail NUMBER`."""
    await _read(request)


@command("mail it", name="mail it", in_full=True)
async def mail_it(request: Request) -> None:
    """Send your last `tell` as a letter, if whoever it was for was away."""
    memory = request.session.memory
    if not memory.undelivered:
        raise Refusal("No `tell` of yours is undelivered. `mail WHO TEXT` writes a letter.")
    await _send_to_one(request, memory.undelivered)
    memory.undelivered = ""


async def _send_to_table(request: Request, table: seats.Membership, text: str) -> None:
    everyone = await request.services.hub.ledger.read(lambda a: seats.members(a, table.id))
    others = {id: name for id, name in everyone.items() if id != request.session.account}
    if not others:
        raise Refusal(f"Nobody else plays at {table.name} yet, so nothing was sent.")
    if len(others) > MOST_RECIPIENTS:
        raise Refusal(f"A letter can go to {MOST_RECIPIENTS} people. Try `journal add TEXT`.")
    await _send(request, text, others, table.name, table.id)


@command("mail table [TABLE:] TEXT", name="mail table", in_full=True)
async def mail_table(request: Request) -> None:
    """Write to everyone who plays at your table. If you play at several, name it."""
    _member(request)
    tables, (head, colon, rest) = await belonging.mine(request), request.text.partition(":")
    named = belonging.called(tables, head) if colon else None
    if (
        tables[1:]
        and not named
        and _may_name_one(request.text, tables, belonging.sitting_at(request))
    ):
        raise Refusal("It is not clear which table is meant. Type `mail table NAME: TEXT`.")
    table = named or belonging.pick(
        tables, "", "mail table {}: TEXT", belonging.sitting_at(request)
    )
    await _send_to_table(request, table, rest.strip() if named else request.text.lstrip(": "))


def _may_name_one(text: str, tables: list[seats.Membership], here: str) -> bool:
    """Other than the one that they are at, to which it would otherwise go."""
    headed = re.match(r"[^ :]+(?: [^ :]+){0,2}:(?!\d)", text)
    opening = names.name_key(text[: 2 * names.LONGEST_NAME])
    others = (names.name_key(each.name) for each in tables if each.id != here)
    return bool(here) and (bool(headed) or any(map(opening.startswith, others)))


@command("mail reply NUMBER TEXT", name="mail reply", in_full=True)
async def mail_reply(request: Request) -> None:
    """Answer whoever sent a letter, and nobody else."""
    number, _, text = request.text.partition(" ")
    letter = await _letter(request, number.rstrip(":"))
    if not letter.sender:
        raise Refusal(f"{letter.sender_name} has deleted their account, so nothing was sent.")
    await _send(request, text, {letter.sender: letter.sender_name}, letter.sender_name)


@command("mail replyall NUMBER TEXT", name="mail replyall", in_full=True)
async def mail_replyall(request: Request) -> None:
    """Answer everyone at the table that a letter went to."""
    number, _, text = request.text.partition(" ")
    letter = await _letter(request, number.rstrip(":"))
    table = next((t for t in await belonging.mine(request) if t.id == letter.table), None)
    if table is None:
        way = f"`mail reply {letter.number} TEXT` answers its sender."
        raise Refusal(f"That letter did not go to a table that you play at. {way}")
    await _send_to_table(request, table, text)


@command("mail delete NUMBER [NUMBER]|opened|ignored", name="mail delete", in_full=True)
async def mail_delete(request: Request) -> None:
    """Delete letters for good: some, all that you have opened, or all from people you ignore."""
    hub, account, which = request.services.hub, _member(request), request.text.lower()
    numbers: list[int] | None = None
    if which == "ignored":
        box = await hub.ledger.read(lambda archive: mail.mailbox(archive, account.id))
        numbers = [each.number for each in box if each.sender in account.ignoring]
    elif re.fullmatch(rf"\d{{1,9}}(?:,? \d{{1,9}}){{0,{mail.MOST_KEPT}}}", which, re.ASCII):
        numbers = [int(each) for each in re.findall(r"\d+", which)]
    elif which != "opened":
        raise request.command.misused()
    gone = await saving.save(request, lambda a: mail.throw_away(a, account.id, numbers))
    if not gone:
        raise Refusal("You have no such letter. `mail` lists them.")
    for sender in {each.sender for each in gone if not each.opened}:
        await hub.allowance.recount_if_possible(sender)
    request.session.tell(f"Deleted {counted(len(gone), 'letter')}.")


@command("mail unsend WHO|all", name="mail unsend", in_full=True)
async def mail_unsend(request: Request) -> None:
    """Take back your letters to somebody, or to all, that have not been opened."""
    if not request.text:
        raise request.command.misused()
    sender, to, count = _member(request).id, "", 0
    if request.text.lower() != "all":
        to = people.account_of(prose.only(request, _addressee(request, request.text)))
    while gone := await saving.save(request, lambda archive: mail.unsend(archive, sender, to)):
        count += len(gone)
    request.session.tell(f"Took back {counted(count, 'unopened letter')}.")


@command("mail report NUMBER [WHY]", name="mail report", in_full=True)
async def mail_report(request: Request) -> None:
    """Send a copy of a letter to this server's staff."""
    number, _, why = request.text.partition(" ")
    letter = await _letter(request, number)
    sender = await request.services.shelf.account(letter.sender)
    who = f"{letter.sender_name} ({f'account {sender.name}' if sender else 'account deleted'})"

    def report(call: Call) -> None:
        call.text = f'{why} [A letter from {who}: "{letter.text}"]'.strip()
        talking.report(call)

    request.run(report)
