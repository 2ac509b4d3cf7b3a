"""Takes jobs from `mud.host.drafts.workshop`, given a pipe's descriptor and a limit on memory."""

import gc
import os
import resource
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from mud.collector import NEW_OBJECTS
from mud.host.drafts.workshop import Reply
from world.kernel.action import Refusal


def _end_with_the_server() -> None:
    sys.stdin.buffer.read()
    os._exit(0)


def main(descriptor: str, memory: str) -> None:
    os.nice(5)
    gc.set_threshold(NEW_OBJECTS)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    from mud.workshop.tasks import do  # here, so that even its imports give way to the game

    gc.freeze()  # so that no collection looks at them again
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (int(memory), int(memory)))
    pipe = Connection(int(descriptor))
    base: Any = None
    while True:
        job, newer = pipe.recv()
        base = newer or base
        reply: Reply
        try:
            reply = "answer", do(job, base, lambda text: pipe.send(("progress", text)))
        except Refusal as refusal:
            reply = "refusal", str(refusal)
        except MemoryError:
            raise
        except Exception:
            reply = "bug", traceback.format_exc()
        pipe.send(reply)


if __name__ == "__main__":
    with suppress(EOFError, OSError, MemoryError):
        main(*sys.argv[1:])
    os._exit(0)
