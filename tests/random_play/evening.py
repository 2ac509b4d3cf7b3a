"""A GM and four players of both games, with a bystander who never leaves the public world."""

import re
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from mud.gateway.connection import Terminal
from mud.parser.interpreter import Interpreter
from tests.game import Game, bundled_world
from tests.random_play import secrets
from tests.random_play.repertoire import PROMPTS, REGROUPING, THEMES
from tests.tables import lighthouse
from world.presence import attendance
from world.things import items

PLAYERS = {"Ada": "tks", "Bo": "tks", "Dot": "toon", "Ed": "toon"}
GM, BYSTANDER = "Gem", "Pip"
PARTY = (*PLAYERS, GM)
TYPISTS = {"gm": (GM,), "any": ("Ada", *PARTY), "tks": ("Bo", "Ada"), "toon": ("Dot", "Ed")}


@cache
def world():
    """The studio and the lighthouse, with the bundled decks, settings and random parts."""
    own, lent = lighthouse(), bundled_world()
    sections = ("decks", "settings", "npcs", "items", "rooms")
    both = {name: getattr(lent, name) | getattr(own, name) for name in sections}
    return own.model_copy(update=both | {"random": lent.random})


class Evening:
    def __init__(self, game, seated=PLAYERS, *, chaired=True):
        self.game, self.secrets_made = game, 0
        self.people = {GM: game.tks(GM), BYSTANDER: game.tks(BYSTANDER)}
        self.people[GM]("table new Den", *["table gm"] * chaired)
        for name, kind in PLAYERS.items():
            self.people[name] = getattr(game, kind)(name)
            self.people[name]("pvp on", "get all", "table join Den" * (name in seated))
        self.accounts = {name: each.session.account for name, each in self.people.items()}
        self.ids = {name: each.session.character for name, each in self.people.items()}

    def log_in(self, name):
        """Two are sent the browser's panels, so that those are drawn in every state."""
        terminal = Terminal(width=250, wants_data=name in (GM, "Dot"), draws_text=name == "Dot")
        with patch.object(self.game, "connect", lambda: Game.connect(self.game, terminal=terminal)):
            self.people[name] = self.game.log_in(name)

    def connected(self, name):
        if self.people[name].closed:
            self.log_in(name)
        return self.people[name]

    def filled_in(self, line, pick):
        """Who types it, and what. `pick` chooses one of several."""
        who, _, text = line.partition("> ")
        name, view = pick(TYPISTS[who]), self.game.view()
        actor = view.actor(self.ids[name])
        foes = attendance.npcs_in(view, actor.place) if actor else []
        things = [*items.in_sight(view, actor.place), *items.carried(view, actor)] if actor else []
        self.secrets_made += 1
        return name, text.format(
            foe=pick([each.name for each in foes] or ["ninja"]),
            player=pick(list(PLAYERS)),
            item=pick([each.name for each in things] or ["pie"]),
            **{kind: secrets.word(kind, self.secrets_made) for kind in secrets.KINDS},
        )


def lines_at_random(chance, themes):
    """Without end, and some in their order. With only a few themes, those meet often."""
    chosen = [THEMES[name] for name in (*themes, "fights")]
    prompts = [lines for name in themes for lines in PROMPTS.get(name, ())]
    while True:
        luck, lines = chance.random(), chance.choice(chosen)
        start = chance.randrange(len(lines))
        if luck < 0.2:
            lines = chance.choice(prompts) if luck < 0.17 else REGROUPING
        else:
            lines = lines[start : start + chance.choice([1, 1, 1, 2, 5])]
        for line in lines:
            yield re.sub("^gm", "any", line) if chance.random() < 0.03 else line


def watching_commands(game, done, tried=lambda name: None):
    """A patch that reports each command as it is tried, and with its text once it is done."""
    call, wait_for = Interpreter._call, Interpreter._wait_for

    @contextmanager
    def watched(interpreter, command, text):
        ours = interpreter._services is game.lobby.services  # a draft's bots have games too
        if ours:
            tried(command.name)
        yield
        if ours:
            done(command.name, text)

    def _call(self, session, command, text, act):
        with watched(self, command, text):
            call(self, session, command, text, act)

    async def _wait_for(self, request):
        with watched(self, request.command, request.text):
            await wait_for(self, request)

    return patch.multiple(Interpreter, _call=_call, _wait_for=_wait_for)
