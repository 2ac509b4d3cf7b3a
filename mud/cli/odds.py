"""`mud odds`: exact chances, from the same code that resolves rolls in play."""

import json
from collections.abc import Mapping
from fractions import Fraction

import click

from rules.roll import Modifier, Test
from rules.tks import opposed
from rules.toon import checks

LEVEL = click.IntRange(0, 99)
MODIFIER = click.IntRange(-99, 99)
json_option = click.option("--json", "as_json", is_flag=True, help="Print exact fractions as JSON.")


def _test(level: int, modifier: int = 0, oneness: bool = False) -> Test:
    return Test("", level, (Modifier("", modifier),), oneness)


def _report(chances: Mapping[str, Fraction], as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({name: str(chance) for name, chance in chances.items()}))
        return
    for name, chance in chances.items():
        click.echo(f"{name.replace('_', ' '):<10}{float(chance):7.2%}  {chance}")


@click.group()
def odds() -> None:
    """Exact chances for a roll. A positive modifier makes it harder."""


@odds.command()
@click.argument("attack", type=click.IntRange(1, 99))
@click.argument("defend", type=click.IntRange(1, 99))
@click.option("--attack-mod", type=MODIFIER, default=0, help="Added to the attacker's dice.")
@click.option("--defend-mod", type=MODIFIER, default=0, help="Added to the defender's dice.")
@click.option("--attack-oneness", is_flag=True, help="The attacker drops the highest of 3 dice.")
@click.option("--defend-oneness", is_flag=True, help="The defender drops the highest of 3 dice.")
@json_option
def tks(
    attack: int,
    defend: int,
    attack_mod: int,
    defend_mod: int,
    attack_oneness: bool,
    defend_oneness: bool,
    as_json: bool,
) -> None:
    """An opposed test in Trenchcoats, Katanas & Sunglasses."""
    sides = _test(attack, attack_mod, attack_oneness), _test(defend, defend_mod, defend_oneness)
    _report({"win": opposed.chance_to_win(*sides)}, as_json)


@odds.command()
@click.argument("level", type=LEVEL)
@click.option("--mod", type=MODIFIER, default=0, help="Added to the dice.")
@json_option
def check(level: int, mod: int, as_json: bool) -> None:
    """A skill check in Toon."""
    _report({"win": checks.check_chance(_test(level, mod))}, as_json)


@odds.command()
@click.argument("level", type=LEVEL)
@click.argument("other", metavar="LEVEL", type=LEVEL)
@click.option("--strict", is_flag=True, help="A success has to roll lower even than a failure.")
@json_option
def contest(level: int, other: int, strict: bool, as_json: bool) -> None:
    """A contest in Toon, as the first side sees it."""
    chances = checks.contest_chances(_test(level), _test(other), strict=strict)
    _report({result.value: chance for result, chance in chances.items()}, as_json)
