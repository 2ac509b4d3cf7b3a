"""The `mud` command."""

import atexit
import gc
import signal
import sys
from importlib import import_module
from typing import Any

import click

from mud.collector import NEW_OBJECTS
from mud.gateway import processes

# Each command's module and its line in `mud --help`. A module is imported only to run its command.
_COMMANDS = {
    "serve": ("serve", "Run the game."),
    "account": ("accounts", "Add and list accounts, and change their passwords and roles."),
    "backup": ("backups", "Copy the whole game to a file."),
    "restore": ("backups", "Replace the game with a backup."),
    "world": ("worlds", "Write, check, playtest, draw and export worlds."),
    "transcript": ("transcript", "Export a table's transcript, or list the tables."),
    "odds": ("odds", "Work out the exact chances of a roll."),
}


def _be_the_gateway() -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # until it has a loop, there is nothing to save
    launcher = processes.Launcher()
    first = launcher.launch()
    from mud.gateway.supervisor import supervise  # here, so that the two load side by side

    return supervise(launcher, first)


class _Commands(click.Group):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """`mud serve` is the gateway, which has its child read the options and be the game."""
        gc.set_threshold(NEW_OBJECTS)
        atexit.register(gc.freeze)  # or Python searches all that it loaded for garbage as it ends
        if sys.argv[1:2] == ["serve"] and not {"-h", "--help"} & {*sys.argv}:
            gc.disable()  # loading makes next to no garbage; `collector.short_pauses` takes over
            if not processes.become_the_game():
                sys.exit(_be_the_gateway())
        return super().__call__(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(
            import_module(f"mud.cli.{_COMMANDS[cmd_name][0]}"), cmd_name
        )
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"No such command {args[0]!r}. Choose from: {', '.join(_COMMANDS)}.")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="katanas-and-anvils")
def main() -> None:
    """Katanas & Anvils: two comedy tabletop games in one shared world."""
