"""The examples in clients.md."""

import asyncio
import os
import re
import shutil
import subprocess
import termios

from tests.game import STUDIO
from tests.live import Client, Server
from tests.manual.pages import example, quoted
from tests.programs import needs
from tests.tables import party
from tests.throws import LOSE, WIN, play
from tests.web.players import sent, take_data

TINTIN = shutil.which("tt++") or "/usr/games/tt++"


def shape(line):
    """The pattern for a line of the page, in which capitals and numbers stand for any."""
    pattern = re.escape(line).replace(r"\[", "(?:").replace(r"\]", ")?")
    pattern = pattern.replace(r"success\|failure", "(?:success|failure)")
    pattern = pattern.replace(r"\-2\ fists)?", r"[-+]2\ [\w ]+?)*")
    return re.sub(r"\d+", r"\\d+", re.sub(r"[A-Z]{4,}", ".+", pattern))


def rolls(text):
    return [line for line in text.splitlines() if line.startswith("| ")]


def test_a_fights_lines_have_the_shapes_given(game):
    tries, votes, throw, verdict, change, free = map(
        shape, example("clients.md", "NAME tries").splitlines()
    )
    max_, ann, bob = map(game.tks, ("Max", "Ann", "Bob"))
    max_("shout I AM THE ONE")
    seen = max_("fight door with a flourish")
    ann("cool")
    play(game, bob, "sucks", 1, 2, 6, 6, 6, 2)
    seen += max_.read() + play(game, max_, "roll 2d6", 3, 4)
    shapes = (tries, votes, throw, throw, verdict, change, free)
    for pattern, line in zip(shapes, rolls(seen), strict=True):
        assert re.fullmatch(pattern, line), seen


def test_a_contests_lines_have_the_shapes_given(game):
    sides, exchange = map(shape, example("clients.md", "(TRAIT 8) v").splitlines())
    first, second, *_ = rolls(
        play(game, game.toon("Dot"), "fight ninja", *WIN, *WIN, 6, *LOSE, *LOSE, 1)
    )
    assert re.fullmatch(sides, first)
    assert re.fullmatch(exchange.replace(r"\ \ fail", r"\ +fail"), second)


def test_an_answer_with_an_id_is_for_that_question_alone(game):
    gwen, max_, daffy = party(game)
    take_data(max_)("stance ask")
    gwen("spawn ninja 8")

    def answer(line, package, *faces):
        asked = int(re.search(r"\d+", str(sent(max_, package)[-1]["id"]))[0])
        gwen.read()
        max_(re.sub(r"#\d+", f"#{asked + 50}", line))
        assert gwen.read() == ""
        return play(game, max_, re.sub(r"#\d+", f"#{asked}", line), *faces)

    gwen("choice Well? red or green")
    assert "Green" in answer(quoted("clients.md", "choose #13 2"), "Katanas.Choice")
    gwen("choice cancel", "as ninja fight max")
    block = quoted("clients.md", "block #12 coat")
    assert "against Trenchcoatness" in answer(block, "Katanas.Window", *LOSE)
    daffy("fight ninja by sneezing")
    assert "Max raises a fist" in answer(quoted("clients.md", "cool #12"), "Katanas.Window")


@needs(TINTIN)
async def test_tintin_shows_the_hit_points(tmp_path):
    async with Server(tmp_path, "--world", STUDIO) as server:
        script = example("clients.md", "#session").replace("4000", str(server.ports["telnet"]))
        (tmp_path / "mud.tin").write_text(script + "#action {log in again} {guest}\n")
        screen, terminal = os.openpty()
        termios.tcsetwinsize(terminal, (24, 80))
        tintin = await asyncio.create_subprocess_exec(
            *(TINTIN, "-G", tmp_path / "mud.tin"),
            stdin=terminal,
            stdout=subprocess.PIPE,
            env={"HOME": str(tmp_path), "TERM": "xterm"},
        )
        try:
            shown = await Client(tintin.stdout, None, None, None).expect(r"HP \d+ of \d+\D")
            assert re.search(r"HP (\d+) of \1\D", shown)
        finally:
            tintin.kill()
            await tintin.communicate()
            os.close(screen)
            os.close(terminal)
