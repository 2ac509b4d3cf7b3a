from click.testing import CliRunner

from mud.cli.backups import backup, restore
from tests.storage.samples import assert_whole, filled


def run(command, file, site):
    return CliRunner().invoke(command, [str(file), "--state", str(site.state)])


def test_a_game_moves_to_another_state_folder(sqlite, new_site, tmp_path):
    file, other = tmp_path / "game.db", new_site("sqlite", "other")
    assert (
        f"Backed up {sqlite.state / 'mud.db'} to {file}" in run(backup, file, filled(sqlite)).output
    )
    assert run(restore, file, other).output == f"Restored {file} into {other.state / 'mud.db'}.\n"
    assert "is kept in" in run(restore, file, other).output
    assert_whole(other.open())


def test_a_mistake_gets_one_line_and_a_failing_exit(sqlite, tmp_path):
    for command, cause in ((backup, "no game to back up"), (restore, "no file at")):
        result = run(command, tmp_path / "game.db", sqlite)
        [message] = result.output.splitlines()
        assert result.exit_code == 1 and cause in message
