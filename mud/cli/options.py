"""Settings as command-line options."""

import functools
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from mud.settings import Settings, SettingsError, gather

Handler = Callable[..., None]

_METAVARS = {
    "publishing": "HOW",
    "state": "DIR",
    "world": "DIR",
    "database": "URL",
    "host": "ADDRESS",
    "tls_certificate": "FILE",
    "tls_key": "FILE",
    "public_url": "URL",
    "trusted_proxies": "LIST",
}


def warn(warning: object) -> None:
    click.echo(f"Warning: {warning}", err=True)


def _option(name: str) -> Callable[[Handler], Handler]:
    field, flag = Settings.model_fields[name], name.replace("_", "-")
    if field.annotation is bool:
        return click.option(f"--{flag}/--no-{flag}", name, default=None, help=field.description)
    plain = isinstance(field.default, int | float | str) and field.default != ""
    text = f"{field.description}" + (f" [{field.default}]" if plain else "")
    return click.option(f"--{flag}", name, metavar=_METAVARS.get(name, "N"), help=text)


def settings_options(names: Iterable[str]) -> Callable[[Handler], Handler]:
    """Gives a command these options and --config, and passes it `settings`."""
    names = tuple(names)

    def decorate(handler: Handler) -> Handler:
        @functools.wraps(handler)
        def with_settings(config: Path | None, **given: Any) -> None:
            flags = {name: given.pop(name) for name in names}
            try:
                settings = gather(flags, os.environ, config, warn)
            except SettingsError as error:
                raise click.ClickException(str(error)) from None
            handler(settings=settings, **given)

        decorated: Handler = click.option(
            "--config",
            type=click.Path(path_type=Path),
            envvar="MUD_CONFIG",
            metavar="FILE",
            help="A TOML file of settings",
        )(with_settings)
        for name in reversed(names):
            decorated = _option(name)(decorated)
        return decorated

    return decorate


state_options = settings_options(("state", "database"))
