"""The one place that decides who may use a command."""

from mud.accounts.records import Account
from mud.host.entering import HOW_TO_START
from mud.host.session import Session
from mud.parser.definition import Command, Who
from world.games import GAMES
from world.kernel.action import Refusal, View
from world.kernel.records import Character
from world.presence import attendance
from world.tables import seating


def why_not(view: View, session: Session, who: Who, name: str) -> str | None:
    if who is Who.PLAYER and session.outbox.character and session.open:
        return None
    if who is Who.ANYONE:
        return None
    if who is Who.VISITOR:
        return _why_not_again(view, session) if session.account else None
    account = view.store.get(Account, session.account) if session.open else None
    if account is None:
        return "First get in: `guest` plays at once, `create` makes an account, `connect` logs in."
    if who is Who.ACCOUNT:
        return None
    if who is Who.AUTHOR:
        return None if session.outbox.draft else "That is for inside a draft: `draft edit NAME`."
    if who is Who.ADMIN:
        return None if account.role == "admin" else f"`{name}` is for this server's admins."
    if who is Who.STAFF:
        return None if account.role in attendance.STAFF else f"`{name}` is for this server's staff."
    character = view.store.get(Character, session.character)
    if character is None:
        return f"You need a character for that. {HOW_TO_START}"
    return _why_not_here(view, character, who, name)


def has_played(character: Character | None) -> bool:
    return bool(character and (character.has_rolled or character.deeds or character.description))


def _why_not_again(view: View, session: Session) -> str:
    account = view.store.get(Account, session.account)
    if not (account and account.guest):
        return "You are logged in already. `quit` first to be someone else."
    character = view.store.get(Character, session.character)
    name = character.name if character else "this guest"
    loss = " and all that you have done" * has_played(character)
    return (
        f"You are playing as a guest. `keep NAME` makes an account that keeps {name}. To log in "
        f"as somebody else, `quit` first, which deletes {name}{loss}."
    )


def _why_not_here(view: View, character: Character, who: Who, name: str) -> str | None:
    table = view.table(character.place)
    if who is Who.GM and not attendance.has_gm_powers(view, character):
        if table is None:
            return f"`{name}` is for a GM. Anyone can be one: `table new NAME`, then `table gm`."
        chair = " `table gm` takes the chair." if table.owner == character.account else ""
        return f"`{name}` is for this table's GM.{chair}"
    if who in (Who.SEATED, Who.HOST) and table is None:
        return "You are not at a table. `tables` lists them, and `table new NAME` starts one."
    if who is Who.HOST and table and not seating.runs(view, character, table):
        return f"`{name}` is for this table's owner or GM."
    return None


def refusal(view: View, session: Session, command: Command) -> str | None:
    reason = why_not(view, session, command.who, command.name)
    if reason is None and command.section == "building" and command.who is Who.STAFF:
        # A builder has to stand somewhere.
        reason = why_not(view, session, Who.PLAYER, command.name)
    if reason is None and command.game and view.character(session.character).game != command.game:
        mine = GAMES[view.character(session.character).game].key
        return (
            f"`{command.name}` belongs to {GAMES[command.game].title}. `help {mine}` lists yours."
        )
    if reason is None and command.unless:
        return command.unless(view, view.character(session.character)) or None
    return reason


def require(view: View, session: Session, who: Who, name: str) -> None:
    """For a command that is open to all, but has a form that is not."""
    if reason := why_not(view, session, who, name):
        raise Refusal(reason)


def allows(view: View, session: Session, who: Who) -> bool:
    return why_not(view, session, who, "") is None
