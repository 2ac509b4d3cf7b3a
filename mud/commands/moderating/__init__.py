"""The staff's commands."""

from mud.commands.moderating import accounts, oversight, reloading, sanctions
from mud.commands.moderating.staff import section

__all__ = ["accounts", "oversight", "reloading", "sanctions", "section"]
