"""The examples in hosting.md and moderation.md, and the README's commands."""

import asyncio
import configparser
import re
import shlex
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from mud.storage.archive import open_archive
from tests import postgres
from tests.game import PASSWORD, STUDIO, Game
from tests.live import Client, Server
from tests.manual.pages import ROOT, example, quoted, text_of, typed
from tests.manual.shell import commands, mud, settings_of
from tests.programs import needs

SERVICE = example("hosting.md", "[Service]")


@pytest.fixture
def state(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MUD_STATE", str(tmp_path / "state"))
    return tmp_path / "state"


@pytest.fixture
def served(state):
    with (
        closing(open_archive(state, serving=True)) as archive,
        closing(Game(archive=archive)) as game,
    ):
        yield game


def last_step_of(words):
    """Of a `make` command, which is not run."""
    steps = subprocess.check_output([*words, "-n", "--no-print-directory"], cwd=ROOT, text=True)
    return [word.removeprefix(".venv/bin/") for word in commands(steps)[-1]]


@needs("make")
def test_the_readme_serves_at_the_addresses_that_it_gives():
    run, test = commands(example("README.md", "make run"))
    settings = settings_of(last_step_of(run))
    assert quoted("README.md", "telnet 127.0.0.1 4000").endswith(
        f"{settings.host} {settings.telnet_port}"
    )
    assert quoted("README.md", "ssh -p 4022 new@127.0.0.1").endswith(
        f"{settings.ssh_port} new@{settings.host}"
    )
    assert f"<http://{settings.host}:{settings.web_port}/>" in text_of("README.md")
    assert "pytest" in last_step_of(test)
    for_friends = shlex.split(quoted("README.md", 'make run ARGS="--host 0.0.0.0"'))
    assert [last_step_of(for_friends)] == commands(example("hosting.md", "serve --host 0.0.0.0"))
    assert settings_of(last_step_of(for_friends)).host == "0.0.0.0"


def test_accounts_from_the_shell(served):
    add, list_, role, password = commands(example("hosting.md", "mud account add"))
    mud(add, typed=f"{PASSWORD}\n" * 2)
    assert mud(list_).split() == ["ann", "admin"]
    mud(role)
    assert mud(list_).split() == ["ann", "gm"]
    mud(password, typed="another one\n" * 2)
    assert not served.log_in("ann").session.account
    assert "Welcome" in served.connect()("connect ann another one")


def test_transcripts_from_the_shell(served):
    tables, markdown, page = commands(example("hosting.md", "mud transcript Friday"))
    served.tks("Max")("table new Friday", "say Lights!")
    assert mud(tables).startswith("Friday\n")
    assert "> Lights" in mud(markdown)
    mud(page)
    assert re.match("<!doctype html>.*Lights!", Path(page[-1]).read_text("utf-8"), re.DOTALL)


def test_a_backup_brings_back_the_game_as_it_was(state):
    backup, restore = commands(example("hosting.md", "mud restore game.db"))
    mud(["mud", "account", "add", "ann", "--password-stdin"], typed=PASSWORD)
    mud(backup)
    mud(["mud", "account", "add", "bob", "--password-stdin"], typed=PASSWORD)
    mud(restore)
    assert mud(["mud", "account", "list"]).split() == ["ann", "player"]
    assert list((state / "backups").iterdir())


def test_the_proxy_and_the_server_agree():
    """test_browser_proxied.py plays through the two."""
    (serve,) = commands(example("hosting.md", "serve --public-url"))
    settings, nginx = settings_of(serve), example("hosting.md", "location /mud/")
    assert f"location {urlsplit(settings.public_url).path} " in nginx
    assert f"proxy_pass http://{settings.host}:{settings.web_port}/" in nginx
    assert settings.host in settings.trusted_proxies


def test_moderation(game):
    mute, whois, ban, status = typed(example("moderation.md", "> mute"))
    ann, max_ = game.tks("Ann", role="admin"), game.tks("Max")
    ann(mute)
    max_("say He was dead all along.")
    assert "dead" not in ann.read()
    game.wait(10 * 60 + 1)
    max_("say Sorry.")
    assert "Sorry." in ann.read()
    assert "127.0.0.1" in ann(whois)
    inside, outside = game.connect("192.0.2.9"), game.connect("192.0.3.9")
    ann(ban)
    assert (inside.closed, outside.closed) == (True, False)
    assert re.search("Players +2.*Saving +working", ann(status), re.DOTALL)


@needs("openssl")
async def test_telnet_over_tls(state):
    certify, serve, connect = commands(example("hosting.md", "openssl req"))
    subprocess.run(certify, check=True, capture_output=True)
    port = str(settings_of(serve).tls_port)
    options = ["0" if word == port else word for word in serve[2:]]
    async with Server(state, "--world", STUDIO, *options) as server:
        words = [word.replace(port, str(server.ports["tls"])) for word in connect]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        openssl = await asyncio.create_subprocess_exec(*words, **pipes)
        try:
            player = Client(openssl.stdout, openssl.stdin, None, b"\n")
            assert "not encrypted" not in await player.ask("guest", "Exits")
        finally:
            openssl.kill()
            await openssl.communicate()


@needs("systemd-analyze")
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "mud.service"
    unit.write_text(SERVICE.replace("/opt/mud/bin/mud", sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (done.returncode, re.findall(".*mud.service.*", done.stderr)) == (0, [])


async def test_the_unit_serves_from_its_file_and_its_reload_drops_nobody(tmp_path):
    (unit := configparser.ConfigParser()).read_string(SERVICE)
    service = unit["Service"]
    (config := tmp_path / "mud.toml").write_text(example("hosting.md", 'state = "'))
    _, *start = service["ExecStart"].replace("/etc/mud.toml", str(config)).split()
    settings = settings_of(["mud", *start])
    assert (settings.host, settings.state) == ("::", Path("/var/lib", service["StateDirectory"]))
    assert commands(example("hosting.md", "systemctl reload"))[-1] == ["systemctl", "reload", "mud"]

    here = "--host", "127.0.0.1", "--world", STUDIO
    async with Server(tmp_path / "state", *start[1:], *here) as server:
        player = await server.telnet()
        await player.ask("guest", "Exits")
        reload = service["ExecReload"].replace("$MAINPID", str(server.process.pid))
        subprocess.run(["sh", "-c", reload], check=True)
        await server.restarted()
        await player.ask("east", "The Street")


async def test_postgresql(state, monkeypatch):
    with postgres.PostgresCluster() as cluster:
        script = example("hosting.md", "createdb").replace("USER", "mud")
        install, create, export, serve = commands(script)
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
        assert install[-1].strip(".[]") in project["optional-dependencies"]
        program = Path(postgres.BIN, create[0])
        subprocess.run([program, f"--maintenance-db={cluster.url}", *create[1:]], check=True)
        monkeypatch.setenv(*export[1].replace("localhost", f"127.0.0.1:{cluster.port}").split("="))
        async with Server(state, *serve[2:], "--world", STUDIO) as server:
            await (await server.telnet()).ask(f"create ann {PASSWORD}", "account is made")
            assert mud(["mud", "account", "list"]).split() == ["ann", "player"]
        assert not (state / "mud.db").exists()


def test_a_setting_in_its_three_forms(tmp_path, monkeypatch):
    (config := tmp_path / "mud.toml").write_text(quoted("hosting.md", "max_guests = 50"))
    for options in (quoted("hosting.md", "--max-guests 50").split(), ["--config", str(config)]):
        assert settings_of(["mud", "serve", *options]).max_guests == 50
    monkeypatch.setenv(*quoted("hosting.md", "MUD_MAX_GUESTS=50").split("="))
    assert settings_of(["mud", "serve"]).max_guests == 50


def test_a_private_game_lets_no_stranger_in(make_game):
    options = quoted("hosting.md", "--invite-only --no-guests").split()
    settings = settings_of(["mud", "serve", *options])
    stranger = make_game(guests=settings.guests, invite_only=settings.invite_only).connect()
    stranger("guest", f"create ann {PASSWORD}")
    assert not stranger.session.account
