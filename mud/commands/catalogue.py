"""Every command. A new module of commands is added here."""

from importlib import import_module

from mud.parser.definition import BY_WORD, Section
from world.games import GAMES

_MODULES = (
    *(f"visitors.{name}" for name in ("welcome", "browser")),
    *(f"members.{name}" for name in ("characters", "profile", "aliasing", "storage", "leaving")),
    *(f"players.{name}" for name in ("looking", "things", "talking", "recalling")),
    *(f"players.{name}" for name in ("fighting", "trying", "dice", "voting", "resting")),
    *(f"games.{key}.playing" for key in GAMES),
    *(f"players.{name}" for name in ("tables", "table_hosts")),
    *(f"players.{name}" for name in ("scenes", "dealt", "choosing", "advancing")),
    *(f"gms.{name}" for name in ("puppeting", "narrating", "directing", "adjusting")),
    *(f"gms.{name}" for name in ("awarding", "house", "suspense", "troupe", "inventing", "notes")),
    *(f"campaigns.{name}" for name in ("story", "journal", "handouts", "transcripts")),
    *(f"campaigns.{name}" for name in ("mail", "dates", "advertising", "filmography")),
    *(f"players.{name}" for name in ("cases", "audience", "oracle")),
    *(f"authors.{name}" for name in ("drafts", "proofing", "exchanging", "keeping")),
    *(f"authors.{name}" for name in ("building", "plotting", "revising")),
    *(f"staff.{name}" for name in ("building", "accounts", "oversight", "reloading", "sanctions")),
    "staff.curating",
    "players.helping",
)
_DECLARED = [import_module(f"mud.commands.{name}").section for name in _MODULES]
SECTIONS: list[Section] = list({id(each): each for each in _DECLARED}.values())  # some are shared
COMMANDS = [command for section in SECTIONS for command in section.commands]

__all__ = ["BY_WORD", "COMMANDS", "SECTIONS"]
