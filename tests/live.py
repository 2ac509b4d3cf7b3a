"""A real `mud serve` in its own process, and clients on real sockets."""

import asyncio
import json
import os
import re
import signal
import sys
from pathlib import Path

import aiohttp
import asyncssh

PATIENCE = 30  # seconds; only ever waited out by a test that is failing
# Importing aiohttp reads every certificate authority, twice. A server connects to nobody.
_NO_AUTHORITIES = {"SSL_CERT_FILE": os.devnull}
_NOISE = re.compile(rb"\xff[\xfb-\xfe].|\xff[\xef\xf9]|\x1b\[[0-9;?]*[A-Za-z]|\r", re.DOTALL)


class Server:
    """`async with Server(state, "--seed", "1") as server`. It can be stopped and started again."""

    def __init__(self, state, *options, command=(sys.executable, "-m", "mud"), **process):
        self.state = state
        self.options = [str(option) for option in options]
        self.command = command
        self.process_options = process
        self.process = None
        self.clients = []
        self._http = None

    async def start(self):
        ports = [word for name in ("telnet", "ssh", "web") for word in (f"--{name}-port", "0")]
        arguments = ["serve", "--state", str(self.state), *ports, *self.options]
        options = {"env": os.environ | _NO_AUTHORITIES, **self.process_options}
        self.process = await asyncio.create_subprocess_exec(
            *self.command, *arguments, stdout=asyncio.subprocess.PIPE, **options
        )
        printed = await asyncio.wait_for(self.process.stdout.readuntil(b"\nready\n"), PATIENCE)
        self.printed = printed.decode()
        listeners = re.findall(r"^(\w+) \S+:(\d+)$", self.printed, re.MULTILINE)
        self.ports = {name: int(port) for name, port in listeners}
        return self

    @property
    def game_pid(self):
        """Of the gateway's one child. Linux only."""
        pid = self.process.pid
        [child] = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return int(child)

    async def restart(self):
        self.process.send_signal(signal.SIGHUP)
        await self.restarted()

    async def kill_the_game(self):
        os.kill(self.game_pid, signal.SIGKILL)
        await self.restarted()

    async def restarted(self):
        assert await asyncio.wait_for(self.process.stdout.readline(), PATIENCE) == b"restarted\n"

    async def stop(self, how=signal.SIGTERM):
        if self.process.returncode is None:
            self.process.send_signal(how)
        await asyncio.wait_for(self.process.communicate(), PATIENCE)
        return self.process.returncode

    async def __aenter__(self):
        try:
            return await self.start()
        except BaseException:
            await self.__aexit__()
            raise

    async def __aexit__(self, *_):
        for client in self.clients:
            client.close()
        await self.stop(signal.SIGKILL)
        if self._http:
            await self._http.close()

    async def web(self):
        self._http = self._http or aiohttp.ClientSession()
        socket = await self._http.ws_connect(f"http://127.0.0.1:{self.ports['web']}/ws")
        return WebClient(socket)

    async def telnet(self, port="telnet", **options):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.ports[port], **options)
        self.clients.append(Client(reader, writer, writer.close, b"\r\n"))
        return self.clients[-1]

    async def ssh(self, username="new", *, pty=True, **options):
        options = {"client_keys": None, "known_hosts": None, "config": None, **options}
        connection = await asyncssh.connect(
            "127.0.0.1", self.ports["ssh"], username=username, agent_path=None, **options
        )
        terminal = {"term_type": "xterm", "term_size": (200, 50)} if pty else {}
        process = await connection.create_process(encoding=None, **terminal)
        enter = b"\r" if pty else b"\n"
        self.clients.append(Client(process.stdout, process.stdin, connection.abort, enter))
        return self.clients[-1]


class Client:
    def __init__(self, reader, writer, close, enter):
        self.reader, self.writer, self.close, self.enter = reader, writer, close, enter
        self._unread = b""
        self.raw = b""  # the latest that came, with its telnet commands

    @property
    def unread(self):
        """What has come since the last match."""
        return self._unread.decode(errors="replace")

    def send(self, line):
        self.writer.write(line.encode() + self.enter)

    async def expect(self, pattern):
        """Everything up to the end of the next match. Raises EOFError if the server hangs up."""
        try:
            async with asyncio.timeout(PATIENCE):
                while not (found := re.search(pattern.encode(), self._unread)):
                    if not (data := await self.reader.read(65536)):
                        raise EOFError(f"no {pattern!r} in {self._unread!r}")
                    self.raw = (self.raw + data)[-4000:]
                    self._unread = _NOISE.sub(b"", self._unread + data)
        except TimeoutError:
            raise AssertionError(f"no {pattern!r} in {self._unread!r}") from None
        text, self._unread = self._unread[: found.end()], self._unread[found.end() :]
        return text.decode(errors="replace")

    async def ask(self, line, pattern):
        self.send(line)
        return await self.expect(pattern)


class WebClient(Client):
    """It numbers its lines, as the page does, and reads the story and packages as rows."""

    def __init__(self, socket):
        super().__init__(self, None, None, None)
        self.socket = socket
        self._sending = []

    async def read(self, _most):
        frame = await self.socket.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            return b""
        rows = []
        for package, data in json.loads(frame.data):
            if package == "Katanas.Story":
                rows += ["".join(text for text, _ in line) for line in data["lines"]]
            else:
                rows.append(f"{package} {json.dumps(data)}")
        return "".join(f"{row}\n" for row in rows).encode() or b"\n"

    def send(self, line):
        frame = f"type n{len(self._sending)} {line}"
        self._sending.append(asyncio.create_task(self.socket.send_str(frame)))
