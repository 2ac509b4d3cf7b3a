"""What can go wrong with the database."""


class StorageError(Exception):
    """Its message is one line, with advice, and holds no stored value or password."""

    # Set on a failed save that is known to have left no trace. Any other may have landed.
    rolled_back = False


class Rejected(StorageError):
    """The database is well, but what it was given cannot be stored. Trying again will not help."""

    rolled_back = True

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"The database turned down a change ({cause}). If it happens again, report it as a bug."
        )


class Unreachable(StorageError):
    """There is no connection to the database."""


class Damaged(StorageError):
    def __init__(self, name: str, cause: str) -> None:
        super().__init__(
            f"{name} is damaged ({cause}). "
            "Run `mud restore FILE` with one of the state folder's backups, or move it away "
            "to start afresh."
        )
        self.cause = cause


class NewerFormat(StorageError):
    """A later version wrote it."""


class InUse(StorageError):
    def __init__(self, name: str, advice: str = "") -> None:
        advice = advice or "Stop it first, or choose another --state or --database."
        super().__init__(f"A server is already running on {name}. {advice}")


class Overtaken(StorageError):
    """Something else has had the database, so what is in memory must never be saved."""

    def __init__(self, name: str, by: str) -> None:
        super().__init__(
            f"{name} was taken over by {by}, so this process stops rather than overwrite it. "
            "Start it again once no other is using that database."
        )


def first_line(error: BaseException) -> str:
    """Drivers quote the offending row on later lines."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(error).strip().partition("\n")[0] or type(error).__name__
