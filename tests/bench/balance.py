"""The balance figures in docs/balance.md: `python -m tests.bench.balance --help`."""

import copy
import random
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache

import click

from mud import bundled
from mud.playtest import run as playtest
from mud.server.rehearsal import Rehearsal
from mud.settings import Settings
from rules.dice import RandomDice
from rules.npc import Attack
from world.cast import rests, sheets, spawning
from world.content.schema import Definitions, NpcEntry
from world.features import FEATURES
from world.fights import clash as clashes
from world.fights import moves
from world.games import GAMES, game_of
from world.games.terms import Intent
from world.growth import careers, credits
from world.kernel.action import Act, Refusal, View, World
from world.kernel.engine import Engine
from world.kernel.records import Character, Npc, Place, Presence, Table
from world.places import atlas, house
from world.presence import attendance
from world.sights import closeups
from world.turns import combatants, trays

PLACE = Place("table", atlas.TABLE_ROOM)
MOST_TURNS = 400
_FEATURES = copy.copy(FEATURES)  # in which a party that is out stays out, with no retake
_FEATURES.reactions = {**FEATURES.reactions, "down": lambda act, happening: None}
VETERAN_CREDITS = 20  # five adventures
# What a veteran buys, in order, while the credits last.
WISHES = {
    "tks": ["Hackerness", *["Katananess", "Trenchcoatness", "Hackerness", "Sunglassness"] * 3],
    "toon": ["Chance of Anvils", "Fight", "Fight", "Spare Hole", *["Hit points", "Dodge"] * 4],
}


@cache
def empty_world() -> Definitions:
    room = {"name": "Nowhere", "description": "Bare."}
    return Definitions.model_validate(
        {"world": {"name": "Bench", "start": "a"}, "rooms": {"a": room}}
    )


def spend(act: Act, id: str, wishes: Sequence[str]) -> None:
    scope = act.character(id).scope
    house.choose(act, scope, house.ADVANCED, True)
    careers.keep(act, replace(careers.of(act, scope, id), earned=VETERAN_CREDITS))
    careers.refit(act, id)
    for wish in wishes:
        offer = next(each for each in credits.on_offer(act.character(id)) if each.name == wish)
        if not offer.why_not and offer.price <= careers.of(act, scope, id).credits:
            credits.buy(act, act.character(id), offer)


class Arena:
    """Newly rolled characters at a table, played with no server. They never spend Oneness."""

    def __init__(self, games: Sequence[str], wishes: Sequence[str], seed: int) -> None:
        world = World(empty_world(), _FEATURES, RandomDice(seed), random.Random(seed))
        self.engine, self.view = Engine(world), View(world, 0)
        self.ids = [f"c{number}" for number in range(len(games))]
        self.engine.run(0, lambda act: self._seat(act, games, wishes))

    def _seat(self, act: Act, games: Sequence[str], wishes: Sequence[str]) -> None:
        act.store.put(Table(id=PLACE.scope, name="T", name_key="t", key="k", owner=""))
        for id, key in zip(self.ids, games, strict=True):
            game = GAMES[key]
            sheet, _ = game.create(
                act.dice, act.definitions.world.house, game.random_detail(act.chance)
            )
            orders = {"defence": "best", "soak": "no"}
            act.store.put(
                Character(
                    id=id,
                    account=id,
                    name=id,
                    name_key=id,
                    game=key,
                    sheet=sheet,
                    place=PLACE,
                    orders=orders,
                )
            )
            act.store.put(Presence(id=id, account=id, scope=PLACE.scope))
            act.notice(id)
            spend(act, id, wishes)

    def _standing(self) -> list[Character]:
        return [each for each in map(self.view.character, self.ids) if attendance.standing(each)]

    def _foes(self) -> list[Npc]:
        return [npc for npc in attendance.npcs_in(self.view, PLACE) if npc.standing]

    def _best(self, me: Character) -> Intent | None:
        """By its chance, its dice, and a flat guess at whatever else it does or risks."""
        foe, scored = min(self._foes(), key=lambda npc: npc.stat.value), []
        for _, intent in closeups.options(self.view, me, foe):
            if not intent.attack:
                continue
            try:
                clash = clashes.build(self.view, intent, me, trays.at(self.view, PLACE))
            except Refusal:
                continue
            move, chance = clash.move, float(clashes.referee(clash).preview(clash)[1])
            stunt = move.stunt
            if move.manner is Attack.SOCIAL:
                scored.append((-1.0, intent))  # only when there is nothing else left
                continue
            worth = move.damage_dice + 0.3 * bool(stunt and stunt.if_won)
            scored.append(
                (chance * worth - (1 - chance) * 0.5 * bool(stunt and stunt.if_lost), intent)
            )
        return max(scored, key=lambda each: each[0])[1] if scored else None

    def _take_a_turn(self, act: Act) -> None:
        if not combatants.fight_at(act, PLACE):
            for each in (*self._standing(), *self._foes()):
                combatants.join(act, each)
            return
        fight = combatants.fight_at(act, PLACE)
        assert fight
        me = next(each for each in self._standing() if each.id not in fight.acted)
        self.rounds = fight.round
        if intent := self._best(me):
            moves.declare(act, me, intent)
        else:
            moves.pass_turn(act, me, me)

    def fight(self, entry: NpcEntry, count: int = 1, *, scaled: bool = True) -> bool:
        """Whether the party wins. Afterwards the fallen get up, and everyone has a breather."""

        def begin(act: Act) -> None:
            act.store.put(replace(act.store.need(Table, PLACE.scope), adventure="bench"))
            bonus = spawning.toughening_for([*map(act.character, self.ids)]) * scaled
            spawning.spawn(act, PLACE, "", entry, count, bonus)

        def rest(act: Act) -> None:
            for id in self.ids:
                sheets.get_up(act, id)
                rests.touch_up(act, act.character(id), "breather")

        self.engine.run(0, begin)
        for _ in range(MOST_TURNS):
            if not (self._foes() and self._standing()):
                break
            self.engine.run(0, self._take_a_turn)
        if won := not self._foes() and bool(self._standing()):
            self.engine.run(0, rest)
        return won


@cache
def gauntlet(size: int) -> list[tuple[NpcEntry, int]]:
    boss = 4 + 8 * size
    tricks = {"move": "Flop", "phases": [{"at": boss // 2}]}
    entries = (
        ({"name": "thug", "value": 6}, 3 * size - 1),
        ({"name": "mob", "value": 5, "mob": 8 * size - 4}, 1),
        ({"name": "boss", "value": boss, "boss": tricks}, 1),
    )
    return [(NpcEntry.model_validate(entry), count) for entry, count in entries]


def success(game: str, size: int, wishes: Sequence[str], runs: int, *, scaled: bool = True) -> str:
    arenas = (Arena([game] * size, wishes, seed) for seed in range(runs))
    won = sum(all(arena.fight(*each, scaled=scaled) for each in gauntlet(size)) for arena in arenas)
    return f"{won / runs:.1%}"


@click.group()
def main() -> None:
    """Every figure is seeded, and comes out the same each time."""


@main.command()
@click.option("--runs", default=300)
def mobs(runs: int) -> None:
    """Rounds for three characters to clear `spawn 12 goon 5 mob`."""
    dozen = NpcEntry(name="goon", value=5, mob=12)
    for games in (*([key] * 3 for key in GAMES), [*GAMES, *GAMES][:3]):
        arenas = [Arena(games, (), seed) for seed in range(runs)]
        rounds = [arena.rounds for arena in arenas if arena.fight(dozen)]
        click.echo(f"{' '.join(games)}: {statistics.mean(rounds):.1f}, in {len(rounds)} wins")


@main.command()
@click.option("--runs", default=400)
@click.option("--size", "sizes", multiple=True, default=(1, 3), type=int)
@click.argument("names", nargs=-1)
def talents(runs: int, sizes: Sequence[int], names: Sequence[str]) -> None:
    """How often a party gets through three fights, when each of them has one talent."""
    for key, game in GAMES.items():
        for name in ("nothing", *game.bought_traits):
            if not names or any(each in name for each in names):
                wishes = [name] * (name in game.bought_traits)
                rates = [success(key, size, wishes, runs) for size in sizes]
                click.echo(f"{key:5}{name:18}{'  '.join(rates)}")


@main.command()
@click.option("--runs", default=200)
@click.option("--size", "sizes", multiple=True, default=(1, 3), type=int)
def veterans(runs: int, sizes: Sequence[int]) -> None:
    """The same three fights with five adventures' credits: as written, and then toughened."""
    for key in GAMES:
        for scaled in (False, True):
            rates = [success(key, size, WISHES[key], runs, scaled=scaled) for size in sizes]
            click.echo(f"{key:5}{'toughened' if scaled else 'as written':18}{'  '.join(rates)}")


class _Veterans(playtest._Party):
    def _gather(self) -> None:
        super()._gather()
        hub = self._rehearsal.lobby.services.hub
        for seat in self._seats.values():
            me = seat.character
            self._rehearsal.do(
                hub.run, lambda act, me=me: spend(act, me.id, WISHES[game_of(me).key])
            )


def _plays(party: type[playtest._Party], runs: int) -> Iterator[playtest.Run]:
    world = bundled.load(None)
    for adventure in ("rain", "gravity", "budget"):
        for game in GAMES:
            for seed in range(runs):
                run = playtest.Run(playtest.Setup(adventure, game, 1), seed)
                settings = Settings.model_validate({"seed": seed, "unthrottled": True})
                rehearsal = Rehearsal(world, settings)
                with closing(rehearsal.archive), closing(rehearsal):
                    party(rehearsal, run, None).play()
                yield run


@main.command()
@click.option("--runs", default=15, help="For each bundled adventure and each game.")
def adventures(runs: int) -> None:
    """The playtest's own bots, alone in the bundled adventures: new, and as veterans."""
    for label, party in (("new", playtest._Party), ("veteran", _Veterans)):
        tally: Counter[str] = Counter()
        for run in _plays(party, runs):
            tally.update(
                runs=1, finished=run.finished, never_out=run.finished and not run.wipe_outs
            )
        click.echo(f"{label}: {dict(tally)}")


if __name__ == "__main__":
    main()
