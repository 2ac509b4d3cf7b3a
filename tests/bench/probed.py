"""`python -m tests.bench.probed BACKUP_SECONDS serve ...` is `mud serve`, with two pauses on call.

The first daily backup comes after BACKUP_SECONDS. SIGUSR1 brings on a full garbage collection,
which Python would get round to in its own time, and prints a line when it is over.
"""

import gc
import signal
import sys

from mud import upkeep
from mud.cli import main


def _collect(*_):
    gc.collect()
    print("collected", flush=True)


if __name__ == "__main__":
    upkeep.FIRST_BACKUP_SECONDS = float(sys.argv.pop(1))
    signal.signal(signal.SIGUSR1, _collect)
    main()
