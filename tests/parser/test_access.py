"""Every GM and staff command, typed by every kind of person."""

import re

import pytest

from mud.commands.catalogue import COMMANDS
from tests.tables import seat

ROLES = {
    "visitor", "guest", "player", "member", "watcher", "owner", "table gm", "gm away from table",
    "staff", "staff at table", "admin", "admin at table",
}  # fmt: skip
SEATED = {"member", "watcher", "owner", "table gm", "staff at table", "admin at table"}
HOSTS = {"owner", "table gm", "admin at table"}
GMS = {"table gm", "staff", "admin", "admin at table"}
STAFF = {"staff", "staff at table", "admin", "admin at table"}
ADMINS = {"admin", "admin at table"}

# Each line is harmless, or names nobody, so that only the question of access is put.
ALLOWED = [
    (HOSTS, "table unlock, table lock, table gm zed, table boot zed, table close zed"),
    (HOSTS, "table rename zed"),
    (GMS, "gm, spawn, puppet, release zed, as, remove zed, narrate, call zed, mod, defence"),
    (GMS, "award, adjust zed, paste zed"),
    (GMS, "consequence, shopping, peace, pause zed, unpause, undo, goto, summon zed, house"),
    (GMS, "boggle, choice, draw zed, damage, heal, next, breather all, describe zed: tall"),
    (GMS & SEATED, "scene zed"),
    (HOSTS, "previously write, previously auto, table advertise"),
    (GMS, "dig zed, link, unlink, place zed, invent zed"),
    (GMS, "cast save, offstage, conceal zed, reveal zed"),
    (HOSTS, "update"),
    (STAFF, "submissions, approve, decline, takedown, reinstate"),
    (ADMINS, "restart zed"),
    (GMS, "handout new, handout show"),
    (STAFF, "unplace, room, boot, mute, unmute, invite, reports"),
    (ADMINS, "reload, ban, unban, whois, grant, resetpassword, stafflog, wall, status"),
    (ADMINS, "shutdown zed"),
]
LINES = {line: roles for roles, lines in ALLOWED for line in lines.split(", ")}
TURNED_AWAY = re.compile(
    r"is for (a GM|this table's|this server's)|not at a table|First get in|Say how you look"
)


def person(game, role):
    owner, gm = game.tks("Olive"), game.tks("Gwen")
    seat(owner, gm, gm=False)
    owner("table gm gwen")
    if role == "gm away from table":
        gm("leave")
    if someone := {"owner": owner, "table gm": gm, "gm away from table": gm}.get(role):
        return someone
    if role in ("visitor", "guest"):
        someone = game.connect()
        game.dice(*[3] * 3 * (role == "guest"))
        someone(*["guest tks"] * (role == "guest"))
        return someone
    rank = "admin" if role in ADMINS else "gm" if role in STAFF else "player"
    someone = game.toon("Pat", role=rank)
    if role in SEATED:
        someone("watch friday" if role == "watcher" else "join friday")
    return someone


@pytest.mark.parametrize("role", sorted(ROLES))
def test_each_command_is_open_to_those_it_is_for_and_nobody_else(game, role):
    someone = person(game, role)
    let_in = {line for line in LINES if not TURNED_AWAY.search(someone(line))}
    assert let_in == {line for line, roles in LINES.items() if role in roles}


def test_no_restricted_command_is_missing_from_that_list():
    everyones = {"ANYONE", "VISITOR", "ACCOUNT", "PLAYER", "SEATED"}
    everyones |= {"AUTHOR"}  # which is anyone inside a draft of their own
    restricted = {command.name for command in COMMANDS if command.who.name not in everyones}
    assert restricted - {line.removesuffix(" zed") for line in LINES} == set()


def test_staff_with_no_character_can_moderate_but_not_build(game):
    stef = game.account("stef", "gm")
    assert "need a character" in stef("dig south The Shed")
    assert "need a character" not in stef("reports", "boot zed", "mute zed", "invite")


def test_an_npc_is_no_way_round_it(game):
    gwen = game.tks("Gwen")
    seat(gwen)
    assert "An NPC can say" in gwen("spawn mime 4", "as mime dig north Tunnel")
