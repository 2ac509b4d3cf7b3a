import asyncio
import datetime
import gc
import random
import re
import socket
import ssl
import struct
import weakref
import zlib
from unittest.mock import patch

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from telnetlib3 import telopt as t
from telnetlib3.telopt import DO, DONT, IAC, SB, SE, WILL, WONT

from mud.gateway import listening, telnet
from mud.gateway.connection import Terminal, WireLimits
from mud.gateway.telnet import listen_telnet
from tests.gateway.fakes import Client, until, watched_door


def sub(option, body=b""):
    return IAC + SB + option + body + IAC + SE


class Server:
    def __init__(self, door):
        self.door = door
        self.clients = []

    async def start(self, host="127.0.0.1", tls=None, **limits):
        self.listening = await listen_telnet(self.door, host, 0, WireLimits(**limits), lambda: tls)

    async def connect(self, host="127.0.0.1", tls=None):
        streams = await asyncio.open_connection(host, self.listening.port, ssl=tls)
        self.clients.append(Client(*streams))
        return self.clients[-1]

    async def join(self, **limits):
        """A client that answers nothing, and is not waited for."""
        await self.start(**limits)
        with patch.object(telnet, "_FIRST_ANSWER_SECONDS", 0):
            client = await self.connect()
            await client.through(b"Welcome.\r\n> ")
        return client, self.door.sessions[-1]


@pytest.fixture
async def server():
    async with watched_door() as door:
        server = Server(door)
        yield server
        for client in server.clients:
            client.writer.transport.abort()
        await server.listening.close()


@pytest.fixture
def tls(tmp_path):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=test")
    start, end = datetime.datetime(2020, 1, 1), datetime.datetime(2120, 1, 1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, start, end)
    pem = serialization.Encoding.PEM
    path = tmp_path / "both.pem"
    path.write_bytes(
        builder.sign(key, hashes.SHA256()).public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    ours = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    ours.load_cert_chain(path)
    theirs = ssl.create_default_context(cafile=path)
    theirs.check_hostname = False
    return ours, theirs


async def test_a_script_that_half_closes_gets_plain_answers(server):
    client, game = await server.join()
    client.send(b"help\nhalf typed")
    client.writer.write_eof()
    assert await client.rest() == b"Heard 4.\r\n> \r\n"
    assert game.lines == ["help"]
    assert game.connection.terminal == Terminal()


async def test_negotiation_inside_a_character_leaves_the_line_whole(server):
    client, game = await server.join()
    for byte in b"caf\xc3" + sub(t.NAWS, b"\0\xff\xff\0\x18") + b"\xa9x" + IAC + t.EC + b"\r\n":
        client.send(bytes([byte]))
        await asyncio.sleep(0)
    await client.through(b"Heard")
    assert (game.lines, game.widths) == (["café"], [255])


@pytest.mark.parametrize(("told", "used"), [(0, 80), (1, 20), (60000, 500)])
async def test_impossible_widths_are_made_usable(server, told, used):
    client, game = await server.join()
    client.send(sub(t.NAWS, struct.pack("!HH", told, 24)) + b"\n")
    await client.through(b"Heard")
    assert game.connection.terminal.width == used


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ([b"XTERM", b"XTERM"], Terminal("XTERM", colour=True)),
        ([b"DUMB\x1b", b"DUMB\x1b"], Terminal("DUMB")),
        ([b"MUDLET", b"ANSI", b"MTTS 68"], Terminal("MUDLET", screen_reader=True)),
        ([b"OLD", b"DUMB", b"MTTS 1"], Terminal("OLD", colour=True, utf8=False)),
    ],
)
async def test_the_terminal_type_is_asked_for_until_it_repeats(server, names, expected):
    client, game = await server.join()
    client.send(IAC + WILL + t.TTYPE)
    for name in names:
        await client.through(sub(t.TTYPE, t.SEND))
        client.send(sub(t.TTYPE, t.IS + name))
    client.send(b"\n")
    assert SB not in await client.through(b"Heard")
    assert game.connection.terminal == expected


@pytest.mark.parametrize(("answer", "utf8"), [(t.ACCEPTED + b"utf-8", True), (t.REJECTED, False)])
async def test_utf8_is_offered(server, answer, utf8):
    client, game = await server.join()
    client.send(IAC + DO + t.CHARSET)
    await client.through(sub(t.CHARSET, t.REQUEST + b" UTF-8"))
    client.send(sub(t.CHARSET, answer) + b"\n")
    await client.through(b"Heard")
    assert game.connection.terminal.utf8 is utf8


@pytest.mark.parametrize(("answer", "mark"), [(DO, IAC + t.CMD_EOR), (DONT, IAC + t.GA)])
async def test_prompts_and_only_prompts_are_marked(server, answer, mark):
    client, game = await server.join()
    client.send(IAC + answer + t.EOR)
    assert await client.through(mark) == mark
    game.connection.write("One.\n")
    game.connection.write("Two.\n", "")
    game.connection.write("Three.\n", "? ")
    assert await client.through(mark) == b"\r\nOne.\r\nTwo.\r\nThree.\r\n? " + mark


async def test_each_password_is_hidden_even_before_the_client_has_answered(server):
    client, game = await server.join()
    for hidden in (True, False, True):
        game.connection.hide_input(hidden)
    hide, show = IAC + WILL + t.ECHO, IAC + WONT + t.ECHO
    await client.through(hide + show + hide)
    game.connection.write("", "Password: ")
    await client.through(b"Password: ")
    client.send(IAC + DO + t.ECHO + b"secret\r\n")
    assert (await client.through(b"Heard")).endswith(show + b"\r\nHeard")


async def test_a_client_may_turn_hiding_off_and_on_during_a_password(server):
    client, game = await server.join()
    game.connection.hide_input(True)
    await client.through(IAC + WILL + t.ECHO)
    client.send(b"".join(IAC + verb + t.ECHO for verb in (DO, DONT, DONT, DO, DO)) + b"\n")
    said = re.findall(rb"\xff(.)\x01", await client.through(b"Heard"))
    assert said == [WONT, WILL, WONT]  # the last because the password is over


@pytest.mark.parametrize(
    ("request_", "answer"),
    [
        (b";LATIN1;utf-8", t.ACCEPTED + b"utf-8"),
        (b"[TTABLE]\x01;LATIN1;UTF-8", t.ACCEPTED + b"UTF-8"),
        (b"[TTABLE ]\x01 UTF-8", t.ACCEPTED + b"UTF-8"),
        (b"[TTABLE]\x01;LATIN1", t.REJECTED),
        (b"[TTABLE]\x01", t.REJECTED),
    ],
)
async def test_a_clients_own_charset_request_is_answered(server, request_, answer):
    client, _ = await server.join()
    client.send(IAC + WILL + t.CHARSET + sub(t.CHARSET, t.REQUEST + request_))
    await client.through(sub(t.CHARSET, answer))


@pytest.fixture
def endless_patience(monkeypatch):
    monkeypatch.setattr(telnet, "_FIRST_ANSWER_SECONDS", 3600)
    monkeypatch.setattr(telnet, "_DESCRIPTION_SECONDS", 3600)


async def test_the_game_opens_only_once_the_client_has_described_itself(server, endless_patience):
    await server.start()
    client = await server.connect()
    client.send(IAC + WILL + t.TTYPE)
    for name in (b"MUDLET", b"ANSI", b"MTTS 64"):
        await client.through(sub(t.TTYPE, t.SEND))
        assert server.door.sessions == []
        client.send(sub(t.TTYPE, t.IS + name))
    await client.through(b"Welcome")
    terminal = server.door.sessions[0].connection.terminal
    assert (terminal.described, terminal.screen_reader) == (True, True)


@pytest.mark.parametrize(("sent", "described"), [(IAC + WONT + t.TTYPE, True), (b"hi\n", False)])
async def test_a_client_that_declines_or_types_waits_for_nothing(
    server, endless_patience, sent, described
):
    await server.start()
    client = await server.connect()
    client.send(sent)
    await client.through(b"Welcome")
    assert server.door.sessions[0].connection.terminal.described is described


async def test_a_client_that_never_finishes_describing_itself_gets_in(server, monkeypatch):
    monkeypatch.setattr(telnet, "_FIRST_ANSWER_SECONDS", 3600)
    monkeypatch.setattr(telnet, "_DESCRIPTION_SECONDS", 0)
    await server.start()
    client = await server.connect()
    client.send(IAC + WILL + t.TTYPE)
    await client.through(b"Welcome")


@pytest.mark.parametrize("name", ["TCP_KEEPIDLE", "TCP_KEEPALIVE"], ids=["Linux", "macOS"])
async def test_a_quiet_link_is_probed_after_two_minutes(server, monkeypatch, name):
    option = getattr(socket, "TCP_KEEPIDLE", None) or socket.TCP_KEEPALIVE
    for each in ("TCP_KEEPIDLE", "TCP_KEEPALIVE"):
        monkeypatch.delattr(socket, each, raising=False)
    monkeypatch.setattr(socket, name, option, raising=False)
    _, game = await server.join()
    assert (
        game.connection._wire.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, option) == 120
    )


async def test_character_mode_is_refused_and_ctrl_c_is_answered(server):
    client, game = await server.join()
    client.send(IAC + DO + t.ECHO + IAC + DO + t.SGA + IAC + WILL + t.LINEMODE)
    await client.through(IAC + WONT + t.ECHO + IAC + WONT + t.SGA + IAC + DONT + t.LINEMODE)
    for _ in range(2):
        client.send(b"oops" + IAC + t.IP + IAC + DO + t.TM)
        await client.through(IAC + WILL + t.TM)
    client.send(sub(t.MCCP3_COMPRESS) + b"look\n")
    await client.through(b"Heard")
    assert game.lines == ["look"]


async def test_mssp_is_sent_and_gmcp_waits_for_agreement(server):
    client, game = await server.join()
    game.connection.send_data("Too.Soon", 1)
    client.send(IAC + DO + t.MSSP + IAC + DO + t.GMCP)
    assert b"Soon" not in await client.through(sub(t.MSSP, b"\1NAME\2Test\1PLAYERS\0023"))
    await until(lambda: game.connection.terminal.wants_data)
    game.connection.send_data("Char.Vitals", {"hp": 3})
    await client.through(sub(t.GMCP, b'Char.Vitals {"hp":3}'))
    game.connection.send_data("Comm.Channel.Text", {"text": "ÿ 🗡\n"})
    await client.through(sub(t.GMCP, 'Comm.Channel.Text {"text":"ÿ 🗡\\n"}'.encode()))


async def test_compression_carries_everything_and_ends_cleanly(server):
    client, game = await server.join()
    client.send(IAC + DO + t.MCCP2_COMPRESS)
    await client.through(sub(t.MCCP2_COMPRESS))
    game.connection.write("ninja\n" * 500)
    game.connection.close()
    packed = await client.rest()
    assert len(packed) < 200
    assert zlib.decompress(packed) == IAC + t.GA + b"\r\n" + b"ninja\r\n" * 500


async def test_a_long_line_costs_only_itself(server):
    client, game = await server.join(input_bytes_per_second=None)
    client.send(b"x" * 500_000 + b"\nok\n")
    await client.through(b"Heard")
    assert (game.lines, game.too_long) == (["ok"], 1)


async def test_an_endless_subnegotiation_ends_the_connection_with_a_reason(server):
    client, game = await server.join(subnegotiation_bytes=100)
    client.send(sub(t.GMCP, b"x" * 90) * 3 + b"ok\n" + IAC + SB + t.GMCP + b"x\n" * 5000)
    assert b"more than 100 bytes" in await client.rest()
    assert game.lines == ["ok"]


async def test_random_commands_never_break_the_parser(server):
    client, game = await server.join(input_bytes_per_second=None)
    pieces = [IAC] * 6 + [DO, DONT, WILL, WONT, SB, SE, t.TM, t.TTYPE, t.NAWS, t.CHARSET, t.ECHO]
    pieces += [t.GMCP, t.MSSP, t.MCCP2_COMPRESS, t.LOGOUT, t.AYT, b"\0", b"\1", b"\2", b"a", b"\n"]
    client.send(b"".join(random.Random(1).choices(pieces, k=30_000)))
    client.send((b"a" + IAC + SE) * 3 + b"\nstill here\n")
    await until(lambda: game.lines[-1:] == ["still here"])


async def test_paused_input_waits_and_none_is_lost(server):
    client, game = await server.join()
    game.connection.pause_input(True)
    client.send(b"go\n" * 50)
    other = await server.connect()
    other.send(b"\n")
    await other.through(b"Heard")
    assert game.lines == []
    game.connection.pause_input(False)
    await until(lambda: game.lines == ["go"] * 50)


async def test_a_client_that_stops_reading_is_dropped_but_not_from_inside_write(server):
    _, game = await server.join(output_buffer_bytes=10_000)
    for _ in range(300):
        game.connection.write("x" * 100_000 + "\n")
    assert not game.lost
    await until(lambda: game.lost)
    game.connection.write("Nobody is there.\n", "> ")
    game.connection.hide_input(True)
    game.connection.close()


async def test_closing_the_port_says_goodbye_and_outwaits_nobody(server, monkeypatch):
    monkeypatch.setattr(listening, "DRAIN_SECONDS", 0.05)
    _, stalled = await server.join(output_buffer_bytes=1 << 30)
    reading = await server.connect()
    await reading.through(b"> ")
    stalled.connection.write("x" * 20_000_000)
    server.door.sessions[1].connection.write("Goodbye.\n")
    await server.listening.close()
    assert await reading.rest() == b"\r\nGoodbye.\r\n"
    assert len(server.door.released) == 2


async def test_a_refused_client_is_told_why(server):
    server.door.refusal = "The house is full."
    await server.start()
    client = await server.connect()
    client.send(b"hello\n")
    assert await client.rest() == b"The house is full.\r\n"
    assert server.door.sessions == []


async def test_a_port_in_use_is_an_error(server):
    await server.start()
    with pytest.raises(OSError, match="in use"):
        await listen_telnet(server.door, "127.0.0.1", server.listening.port, WireLimits())


async def test_small_writes_are_not_delayed(server):
    _, game = await server.join()
    sock = game.connection._wire.get_extra_info("socket")
    assert sock.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize(("bound", "peer"), [("::1", "::1"), ("::ffff:127.0.0.1", "127.0.0.1")])
async def test_an_ipv6_port_takes_both_kinds_of_client(server, bound, peer):
    try:
        await server.start(bound)
    except OSError:
        await server.start()
        pytest.skip("this machine has no IPv6 loopback")
    await (await server.connect(peer)).through(b"> ")
    assert server.door.admitted == [peer]


async def test_tls_carries_a_session_and_offers_no_compression(server, tls):
    await server.start(tls=tls[0])
    client = await server.connect(tls=tls[1])
    client.send(b"quit\n")
    output = await client.rest()
    assert output.endswith(b"Bye.\r\n")
    assert WILL + t.MCCP2_COMPRESS not in output
    assert server.door.sessions[0].connection.encrypted


async def test_tls_records_that_arrive_together_are_all_read(server, tls):
    await server.start(tls=tls[0])
    client = await server.connect(tls=tls[1])
    for line in (b"one\r\n", b"two\r\n", b"quit\r\n"):
        client.send(line)
    await client.rest()
    assert server.door.sessions[0].lines == ["one", "two", "quit"]


async def test_unfinished_tls_handshakes_are_counted_and_released(server, tls):
    await server.start(tls=tls[0])
    wrong, _silent = await server.connect(), await server.connect()
    wrong.send(b"this is not TLS\r\n")
    await until(lambda: (len(server.door.admitted), len(server.door.released)) == (2, 1))
    await server.listening.close()
    assert (len(server.door.released), server.door.sessions) == (2, [])


async def test_a_refused_tls_client_is_told_why(server, tls):
    server.door.refusal = "The house is full."
    await server.start(tls=tls[0])
    assert await (await server.connect(tls=tls[1])).rest() == b"The house is full.\r\n"


async def test_a_closed_connection_is_freed_without_the_garbage_collector(server):
    gc.disable()
    try:
        client, session = await server.join()
        client.send(IAC + WILL + t.NAWS + b"quit\r\n")
        await client.rest()
        parts = [weakref.ref(session.connection), weakref.ref(session.connection._options)]
        session.connection = None
        await until(lambda: not any(part() for part in parts))
        assert session.lost == 1
    finally:
        gc.enable()
