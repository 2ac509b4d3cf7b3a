"""Settings from flags, variables and a file, and the manual's table of them."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from mud.cli.serve import serve
from mud.settings import Settings, SettingsError, gather

MANUAL = Path(__file__).parents[1] / "docs/hosting.md"


@pytest.fixture
def config(tmp_path):
    def write(text):
        (path := tmp_path / "mud.toml").write_text(text, "utf-8")
        return path

    return write


def test_a_flag_beats_a_variable_which_beats_the_file(config):
    file = config("telnet-port = 1\nssh_port = 1\nweb_port = 1\nguests = false")
    variables = {"MUD_TELNET_PORT": "2", "MUD_SSH_PORT": "2", "MUD_WEB_PORT": ""}
    found = gather({"telnet_port": "0", "ssh_port": None, "guests": None}, variables, file)
    assert (found.telnet_port, found.ssh_port, found.web_port, found.guests) == (0, 2, 1, False)


def test_proxies_can_be_a_list_and_other_programs_variables_are_let_be(config):
    found = gather({}, {"MUD_CLIENT": "tintin"}, config('trusted_proxies = ["::1", "10.0.0.0/8"]'))
    assert found.trusted_proxies == "::1,10.0.0.0/8"


def test_serve_says_how_to_give_it_a_folder():
    assert "--world DIR" in CliRunner().invoke(serve, ["heist"]).output


def test_paths_in_a_file_are_relative_to_it_and_a_tilde_is_home(config, tmp_path):
    found = gather({}, {"MUD_WORLD": "~/world"}, config('state = "game"\ntls_key = "~no-such/k"'))
    assert (found.state, found.world) == (tmp_path / "game", Path.home() / "world")
    assert found.tls_key == tmp_path / "~no-such/k"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("max_guest = 3", "no setting max_guest. Did you mean max_guests?"),
        ("ssh_port = 70000", "mud.toml: ssh_port is 70000"),
        ("login_seconds = nan", "login_seconds is nan"),
        ("host = ", "is not TOML"),
        ("host = 127.0.0.1", "with text in quotes"),
        ("seed = 1\nguests\xa0= false", "line 2, column 7). That line holds a non-breaking space"),
        ("guests =\u2009false", "a thin space (U+2009)"),
        ("guests = false\u200b", "a zero width space (U+200B)"),
        ("host = :: # any\xa0address", "with text in quotes"),
        ("host = “::”", "That line has curly quotes"),
        ('host = "::”', "That line has curly quotes"),
        ("```toml\nguests = false\n```", "A Markdown fence"),
        ("guests = False", "Write true or false, in lower case"),
        ("guests = false\nguests = true", "given twice"),
        ('state = "C:\\games"', "put a Windows path in 'single quotes'"),
        ("[server]\nguests = false", "Remove the line [server]."),
        ('database = ["postgresql://me:hunter2@db/mud"]', "database is not text"),
    ],
)
def test_a_mistake_in_the_file_is_named(config, text, message):
    with pytest.raises(SettingsError, match=re.escape(message)):
        gather({}, {}, config(text))


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("guests = false\nGuests = true", "`guests` and `Guests` are the same setting"),
        ("max-guests = 1\nmax_guests = 2", "`max-guests` and `max_guests` are the same setting"),
        ('state = "C:\\new\\table"', "put a Windows path in 'single quotes'"),
        ('database = "postgresql://me:hunter2@db/mud\xa0"', "holds a non-breaking space"),
        ('state = "“game”"', "has curly quotes"),
        ('state = ""', "`state` is empty, which means this file's own folder"),
        ("\n", "mud.toml is empty"),
    ],
)
def test_what_is_probably_misread_loads_with_a_warning(config, text, warning):
    said = []
    gather({}, {}, config(text), said.append)
    (only,) = said
    assert (warning in only, "hunter2" in only) == (True, False)


def test_a_sound_file_gets_no_warning_and_a_repeated_setting_takes_its_last_value(config):
    said = []
    gather({}, {}, config("Guests = false # no\xa0guests\nstate = 'C:\\new “x”'"), said.append)
    assert said == []
    assert gather({}, {}, config("guests = false\nGuests = true"), said.append).guests


def test_a_file_in_another_encoding_is_told_how_to_save(tmp_path):
    (tmp_path / "mud.toml").write_text("guests = false", "utf-16")
    with pytest.raises(SettingsError, match="Save it as UTF-8"):
        gather({}, {}, tmp_path / "mud.toml")


@pytest.mark.parametrize(
    ("arguments", "variables", "message"),
    [
        (["--ssh-port", "ssh"], {}, "--ssh-port is 'ssh'"),
        ([], {"MUD_GUESTS": "perhaps"}, "MUD_GUESTS is 'perhaps'"),
        ([], {"MUD_INVITEONLY": "true"}, "Did you mean MUD_INVITE_ONLY?"),
        ([], {"MUD_CONFIG": "missing.toml"}, "cannot read missing.toml"),
    ],
)
def test_serve_names_the_source_of_a_mistake_in_one_line(arguments, variables, message):
    result = CliRunner().invoke(serve, arguments, env=variables)
    assert result.exit_code == 1
    assert message in result.output
    assert result.output.count("\n") == 1


def test_the_manual_has_every_setting_with_its_default_and_meaning():
    def shown(default):
        if isinstance(default, bool):
            return str(default).lower()
        return str(default) if isinstance(default, int | float | str) else ""

    rows = re.findall(
        r"^\| `(\w+)` \| (.*?) ?\| (.*) \|$", MANUAL.read_text().split("## Settings")[1], re.M
    )
    fields = Settings.model_fields.items()
    assert rows == [(name, shown(field.default), field.description) for name, field in fields]
