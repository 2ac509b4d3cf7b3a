"""The benchmark. `python -m tests.bench --help` says how to run it."""

import warnings

warnings.filterwarnings("ignore", ".*DSA.*")  # from importing asyncssh
