"""`mud account`."""

from contextlib import closing

import pytest
from click.testing import CliRunner

from mud.accounts.passwords import matches_now
from mud.cli import main
from mud.storage.archive import open_archive


@pytest.fixture
def account(tmp_path):
    def run(words, typed=None):
        arguments = ["account", *words.split(), "--state", str(tmp_path)]
        return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)

    return run


def password_is(state, password):
    with closing(open_archive(state)) as archive:
        return matches_now(archive.accounts()[0].password_hash, password)


def test_add_list_role_and_password(account, tmp_path):
    added = account("add Ann --role admin --password-stdin", "open sesame\r\n")
    assert added.output == f"Added Ann (admin) to {tmp_path / 'mud.db'}.\n"
    assert password_is(tmp_path, "open sesame")
    assert account("list").output.split() == ["Ann", "admin"]
    account("role ann GM")
    assert account("list").output.split() == ["Ann", "gm"]
    assert "second one" not in account("password ann", "second one\nsecond one\n").output
    assert password_is(tmp_path, "second one")


@pytest.mark.parametrize(
    ("words", "typed", "why"),
    [
        ("add ANN --password-stdin", "secret1", "is taken"),
        ("add guest1 --password-stdin", "secret1", "for guests"),
        ("add bob --password-stdin", "", "6 to 256"),
        ("add bob --password-stdin", b"\xff", "6 to 256"),
        ("password bob --password-stdin", "secret1", "no account called bob"),
        ("role bob gm", None, "no account called bob"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(account, words, typed, why):
    account("add ann --password-stdin", "secret1")
    result = account(words, typed)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert why in result.output
    assert account("list").output.split() == ["ann", "player"]


@pytest.mark.parametrize("words", ["list", "role ann gm", "password ann"])
def test_a_wrong_state_is_not_taken_for_an_empty_game(account, tmp_path, words):
    result = account(words)
    assert (result.exit_code, f"no game is kept in {tmp_path}" in result.output) == (1, True)
    assert not list(tmp_path.iterdir())
