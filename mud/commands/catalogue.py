"""Every command. A new module of commands is added here."""

from importlib import import_module

from mud.commands.definition import BY_WORD, Section

_MODULES = (
    "welcome",
    "browser",
    "characters",
    "profile",
    "looking",
    "things",
    "talking",
    "fighting",
    "games.tks",
    "games.toon",
    "tables",
    "scenes",
    "puppeting",
    "directing",
    "building",
    "moderating",
    "helping",
)
SECTIONS: list[Section] = [import_module(f"mud.commands.{name}").section for name in _MODULES]
COMMANDS = [command for section in SECTIONS for command in section.commands]

__all__ = ["BY_WORD", "COMMANDS", "SECTIONS"]
