"""The `mud` command."""

import click

from mud.cli import accounts, backups, odds, serve, transcript, worlds


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="katanas-and-anvils")
def main() -> None:
    """Katanas & Anvils: two comedy tabletop games in one shared world."""


for _command in (
    serve.serve,
    accounts.account,
    odds.odds,
    worlds.world,
    backups.backup,
    backups.restore,
    transcript.transcript,
):
    main.add_command(_command)
