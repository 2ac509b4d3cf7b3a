"""Where strangers' adventures are read and played: in other processes, one job at a time."""

import asyncio
import logging
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Any, Literal, Protocol, cast

from mud.host.drafts.jobs import Answer, Job
from world.content.schema import Definitions
from world.kernel.action import Refusal

log = logging.getLogger(__name__)

QUICK_SECONDS, SLOW_SECONDS = 30, 120
MEMORY_BYTES = 1 << 30  # of address space, for each process
MOST_WAITING = 20  # in each queue
MOST_FOR_ONE = {False: 3, True: 1}  # of one account's jobs, quick and slow
IDLE_SECONDS = 600  # after which a process is let go

Progress = Callable[[str], None]
Reply = tuple[Literal["progress", "answer", "refusal", "bug"], Any]
STARTING = "Opening the workshop. This takes a few seconds, the first time."
_TOO_MUCH = "so it was stopped. Make the adventure smaller, or split it in two."


class Bench(Protocol):
    async def work(self, job: Job[Any], base: Definitions, progress: Progress) -> Any: ...

    def close(self) -> None: ...


class Process:
    """It is started when there is work, and ends when its standard input does."""

    def __init__(self, seconds: float, memory: int = MEMORY_BYTES) -> None:
        self._seconds, self._memory = seconds, memory
        self._running: tuple[subprocess.Popen[bytes], Connection] | None = None
        self._base: Definitions | None = None  # as it has them

    async def work(self, job: Job[Any], base: Definitions, progress: Progress) -> Any:
        loop = asyncio.get_running_loop()

        def told(text: str) -> None:
            loop.call_soon_threadsafe(progress, text)

        try:
            kind, value = await asyncio.to_thread(self._exchange, job, base, told)
        except BaseException:
            self.close()
            raise
        if kind == "bug":
            log.error("Error in the workshop:\n%s", value)
            raise Refusal("That hit a bug in the server, and changed nothing. It is in the log.")
        if kind == "refusal":
            raise Refusal(value)
        return value

    def _exchange(self, job: Job[Any], base: Definitions, progress: Progress) -> Reply:
        if self._running and self._running[0].poll() is not None:
            self.close()
        if not self._running:
            progress(STARTING)
        _, pipe = self._running = self._running or self._start()
        deadline = time.monotonic() + self._seconds
        try:
            pipe.send((job, None if base is self._base else base))
            self._base = base
            while pipe.poll(max(0, deadline - time.monotonic())):
                reply: Reply = pipe.recv()
                if reply[0] != "progress":
                    return reply
                progress(reply[1])
        except (EOFError, OSError):
            raise Refusal(f"That needed more memory than it may have, {_TOO_MUCH}") from None
        raise Refusal(f"That took over {self._seconds:g} seconds, {_TOO_MUCH}")

    def _start(self) -> tuple[subprocess.Popen[bytes], Connection]:
        ours, theirs = Pipe()
        with theirs:
            process = subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "mud.workshop",
                    str(theirs.fileno()),
                    str(self._memory),
                ],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env={**os.environ, "PYTHONPATH": str(Path(__file__).parents[3])},
            )
        return process, ours

    def close(self) -> None:
        running, self._running, self._base = self._running, None, None
        if running:
            with running[0] as process, suppress(ProcessLookupError):
                process.kill()


class _Queue:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.turn = asyncio.Lock()
        self.waiting: Counter[str] = Counter()  # by account, the job in hand included
        self.idle: asyncio.TimerHandle | None = None


class Workshop:
    def __init__(self, base: Callable[[], Definitions], tell: Callable[[str, str], None]) -> None:
        """`tell` gives an account the progress of a job that has nowhere else to send it."""
        self._base, self._tell = base, tell
        self.use(Process(QUICK_SECONDS), Process(SLOW_SECONDS))

    def use(self, quick: Bench, slow: Bench) -> None:
        self._queues = {False: _Queue(quick), True: _Queue(slow)}

    async def ask(self, account: str, job: Job[Answer], progress: Progress | None = None) -> Answer:
        progress = progress or partial(self._tell, account)
        queue = self._queues[job.slow]
        if queue.waiting[account] >= MOST_FOR_ONE[job.slow]:
            raise Refusal("Something else of yours is being worked on. Try again when it is done.")
        if (ahead := queue.waiting.total()) >= MOST_WAITING:
            raise Refusal(f"There are {ahead} jobs waiting already. Try again in a minute.")
        if ahead and job.slow:
            progress(f"Waiting, with {ahead} ahead of you.")
        queue.waiting[account] += 1
        try:
            async with queue.turn:
                if queue.idle:
                    queue.idle.cancel()
                try:
                    return cast(Answer, await queue.bench.work(job, self._base(), progress))
                finally:
                    loop = asyncio.get_running_loop()
                    queue.idle = loop.call_later(IDLE_SECONDS, queue.bench.close)
        finally:
            queue.waiting -= Counter([account])

    def close(self) -> None:
        for queue in self._queues.values():
            queue.bench.close()
