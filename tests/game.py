"""Playing by typing, with scripted dice and a clock that moves only when told to."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from pathlib import Path

from mud import bundled
from mud.accounts.records import Account
from mud.server.rehearsal import Rehearsal
from mud.settings import Settings
from mud.workshop import tasks
from rules.dice import RandomDice, ScriptedDice
from world.content.load import load_world

STUDIO = Path(__file__).parent / "studio"
PASSWORD = "open sesame"


@cache
def studio():
    return load_world(STUDIO)


@cache
def bundled_world():
    return bundled.load(None)


class BenchInProcess:
    """The workshop's own code with no process. A thread, since its bots have loops of their own."""

    async def work(self, job, base, progress):
        notes = []
        with ThreadPoolExecutor(1) as thread:
            answer = thread.submit(tasks.do, job, base, notes.append).result()
        for note in notes:
            progress(note)
        return answer

    def close(self):
        pass


class Game(Rehearsal):
    """`max = game.tks("Max")`, `game.dice(1, 2)`, then `max("fight ninja")` returns the reply.

    With a seed the dice are random. Without one, a die that was not scripted is an error.
    """

    def __init__(self, definitions=None, *, seed=None, archive=None, now=1_000_000, **settings):
        self.script = ScriptedDice()
        self._options = {"seed": seed, **settings}
        dice = self.script if seed is None else RandomDice(seed)
        chosen = Settings(**{"seed": seed or 0, "command_burst": 100_000, **settings})
        super().__init__(definitions or studio(), chosen, dice, archive, now)
        self.lobby.services.library.workshop.use(BenchInProcess(), BenchInProcess())

    def dice(self, *faces):
        assert not self.script.faces, f"dice left over: {list(self.script.faces)}"
        self.script.faces.extend(faces)

    def account(self, name, role="player"):
        """Logged in, with no character."""
        player = self.connect()
        assert "account is made" in player(f"create {name} {PASSWORD}")
        if role != "player":
            self.change(player.session.account, role=role)
        return player

    def tks(self, name, sex="male", *, k=9, s=9, t=9, role="player"):
        """The account is the name's first word."""
        return self._character(name, role, f"new tks {sex} {name}", k - 6, s - 6, t - 6)

    def toon(self, name, *, muscle=3, zip=3, smarts=3, chutzpah=3, hp=10, role="player"):
        """With the spread points: Fight 8, Fast-Talk 8, Dodge 7, Throw 7, and so on."""
        faces = muscle, zip, smarts, chutzpah, hp - 6
        return self._character(name, role, f"new toon {name}, duck", *faces)

    def _character(self, name, role, line, *faces):
        player = self.account(name.split()[0], role)
        self.dice(*faces)
        player(line)
        assert player.character.name == name
        self.script.faces.clear()
        return player

    def change(self, id, **fields):
        """Set fields of an account, a character or an NPC, as an action."""

        def put(act):
            act.store.put(replace(act.actor(id) or act.store.need(Account, id), **fields))

        self.do(self.lobby.services.hub.run, put)

    def set_sheet(self, player, **fields):
        self.change(player.character.id, sheet=replace(player.character.sheet, **fields))

    def log_in(self, account):
        player = self.connect()
        player.greeting = player(f"connect {account} {PASSWORD}")
        return player

    def restart(self, definitions=None, *, after=1, killed=False):
        """Stop, and start again on the same database. Players have to `log_in` again.

        Random dice and choices go on from where they were, as if luck knew nothing of it.
        """
        old = self.lobby.services.hub.engine.world
        if killed:
            self.loop.close()
        else:
            self.close()
        self.__init__(
            definitions or old.definitions,
            archive=self.archive,
            now=self.loop.now + after,
            **self._options,
        )
        if self._options["seed"] is not None:
            new = self.lobby.services.hub.engine.world
            new.dice, new.chance = old.dice, old.chance
