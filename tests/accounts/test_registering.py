"""Making accounts: `create`, `keep`, `claim` and invitations."""

import re

import pytest

from tests.game import PASSWORD


def account_names(game):
    return sorted(each.name for each in game.archive.accounts() if not each.guest)


def test_create_asks_for_what_is_missing_and_hides_the_password(game):
    ann = game.connect()
    ann("create")
    assert (ann.prompt, ann.hidden) == ("Account name (one word): ", False)
    ann("Ann")
    assert (ann.prompt, ann.hidden) == ("Choose a password: ", True)
    ann(PASSWORD)
    assert ann.hidden
    assert "account is made" in ann(PASSWORD)
    assert not ann.hidden
    assert "Welcome back, Ann" in game.log_in("aNN").greeting


def test_passwords_that_differ_make_no_account(game):
    ann = game.connect()
    assert "did not match" in ann("create ann", PASSWORD, "open barley")
    assert not ann.hidden
    assert account_names(game) == []


def test_hanging_up_at_a_question_makes_no_account(game):
    ann = game.connect()
    ann("create ann", PASSWORD)
    ann.drop()
    assert account_names(game) == []
    assert not game.lobby.services.directory.sessions


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("a secret1", "2 to 24"),
        ("a/b secret1", "one word"),
        ("new secret1", "means something else"),
        ("ME secret1", "means something else"),
        ("guest7 secret1", "for guests"),
        ("[GM] secret1", "cannot begin"),
        ("ann short", "6 to 256"),
        ("ann " + "x" * 257, "6 to 256"),
    ],
)
def test_a_bad_name_or_password_is_explained(game, words, why):
    assert why in game.connect()(f"create {words}")
    assert account_names(game) == []


def test_two_racing_for_one_account_name_get_one_winner(game):
    racers = [game.connect(), game.connect()]
    game.together(*((each, f"create neo password{n}") for n, each in enumerate(racers)))
    replies = [each.read() for each in racers]
    assert ["account is made" in each for each in replies] == [True, False]
    assert "is taken" in replies[1]
    assert account_names(game) == ["neo"]
    assert "do not match" in game.connect()("connect neo password1")


def test_a_name_taken_while_choosing_a_password_is_refused(game):
    slow = game.connect()
    slow("create neo", PASSWORD)
    game.account("neo")
    assert "is taken" in slow(PASSWORD)


def test_keep_turns_a_guest_into_an_account_with_all_it_had(make_game):
    game = make_game(seed=1)
    guest = game.connect()
    guest("guest", "get pistol", "table new Friday")
    name = guest.character.name
    assert "Kept" in guest(f"keep ann {PASSWORD}")
    assert "already" in guest(f"keep bob {PASSWORD}")
    guest("quit")
    game.restart()
    game.wait(24 * 3600)
    ann = game.log_in("ann")
    assert ann.character.name == name
    assert "table Friday" in ann.greeting
    assert "pistol" in ann("inventory")


def test_a_guest_can_name_the_account_after_its_character(make_game):
    guest = make_game(seed=1).connect()
    guest("guest", "new tks female Nyx")
    assert "Kept" in guest(f"keep nyx {PASSWORD}")


def test_the_claim_code_makes_one_admin_once(game):
    code = game.lobby.services.hosting.claim_code
    ann, bob = game.account("ann"), game.account("bob")
    assert "not the code" in ann("claim 0123456789ab")
    assert "not the code" in ann("claim")
    game.together((ann, f"claim {code}"), (bob, f"claim {code}"))
    assert "You are this server's admin" in ann.read()
    assert "has an admin already" in bob.read()
    game.restart()
    assert game.lobby.services.hosting.claim_code == ""
    assert "Server status" in game.log_in("ann")("status")
    assert "admins" in game.log_in("bob")("status")


def test_a_guest_cannot_claim(make_game):
    game = make_game(seed=1)
    code = game.lobby.services.hosting.claim_code
    assert "A guest cannot" in game.connect()("guest", f"claim {code}")


def test_a_claim_that_could_not_be_saved_leaves_the_code_good(game):
    code, ann = game.lobby.services.hosting.claim_code, game.account("ann")
    game.scribe.holding = True
    ann(f"claim {code}")
    game.do(game.scribe.fail)
    game.do(game.scribe.recover)
    assert "You are this server's admin" in ann(f"claim {code}")


@pytest.fixture
def invitation(make_game):
    """An invite-only game, and a code from its host, who got in with the claim code."""
    game = make_game(seed=1, invite_only=True)
    claim, host = game.lobby.services.hosting.claim_code, game.connect()
    said = host(f"create host {PASSWORD}", claim, f"claim {claim}", "new toon Host", "invite")
    return game, re.search(r"The code is (\w+)", said)[1]


def test_invite_only_refuses_create_and_keep_without_a_code(invitation):
    game, _ = invitation
    assert "unknown" in game.connect()(f"create ann {PASSWORD}", "")
    assert "unknown" in game.connect()("guest", f"keep ann {PASSWORD}", "please")
    assert account_names(game) == ["host"]


def test_an_invitation_survives_a_restart_and_admits_one_of_two_racers(invitation):
    game, code = invitation
    game.restart()
    ann, bob = game.connect(), game.connect()
    ann(f"create ann {PASSWORD}")
    bob(f"create bob {PASSWORD}")
    game.together((ann, code.upper()), (bob, code))
    assert "has been used" in bob.read()
    assert account_names(game) == ["ann", "host"]


def test_the_code_is_asked_for_before_anyone_has_to_think_of_a_password(invitation):
    game, _ = invitation
    said = game.connect()("create ann", "wrong")
    assert "unknown" in said
    assert "password" not in said
