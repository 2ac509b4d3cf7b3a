import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from icalendar import Calendar

from mud.storage import schema
from tests.campaigns import WEEK, follow, link_in
from tests.tables import party

NOW = datetime(2031, 3, 3, 12, tzinfo=UTC).timestamp()  # a Monday, before either's clocks change


@pytest.fixture
def game(make_game):
    return make_game(now=NOW)


@pytest.fixture
def people(game):
    gwen, max, daffy = party(game)
    gwen("set timezone london")
    max("set timezone New York")
    return gwen, max, daffy


def test_it_is_said_back_in_full_in_each_readers_own_zone(people):
    gwen, max, daffy = people
    assert "Friday 7 March 2031, 8:00 pm GMT (in 4 days)" in gwen("schedule friday 8pm")
    assert "Friday 7 March 2031, 3:00 pm EST" in max.read()
    assert "8:00 pm GMT" in daffy("schedule")
    assert "set timezone CITY" in daffy("schedule")
    assert daffy("zoneinfo Asia/Tokyo") == max("zoneinfo Asia/Tokyo") == max("zoneinfo ../x") == ""
    assert "Saturday 8 March 2031, 5:00 am JST" in daffy("schedule")
    assert "EST" in max("schedule")
    assert "JST" in max("set timezone auto", "schedule")


def test_a_weekly_game_keeps_its_hour_as_the_clocks_change(game, people):
    people[0]("schedule every friday 8pm")
    for london, new_york in (
        ("14 March 2031, 8:00 pm GMT", "14 March 2031, 4:00 pm EDT"),
        ("21 March 2031, 8:00 pm GMT", "21 March 2031, 4:00 pm EDT"),
        ("28 March 2031, 8:00 pm GMT", "28 March 2031, 4:00 pm EDT"),
        ("4 April 2031, 8:00 pm BST", "4 April 2031, 3:00 pm EDT"),
    ):
        game.restart(after=WEEK, killed=True)
        assert london in game.log_in("Gwen").greeting
        assert new_york in game.log_in("Max").greeting


def test_it_asks_for_a_zone_and_for_an_ambiguous_date(game):
    gwen, *_ = party(game)
    gwen("schedule 5/4 8pm")
    assert "time zone" in gwen.prompt
    asked = gwen("Paris")
    assert "1.  Saturday 5 April 2031, 8:00 pm CEST\n  2.  Sunday 4 May 2031" in asked
    assert "Nothing was scheduled" in gwen("look")
    assert not game.archive.fetch(schema.schedules.select())
    gwen("schedule 5/4 8pm", "2")
    assert "4 May 2031" in gwen("schedule")


def test_answers_are_for_one_game(game, people):
    gwen, max, daffy = people
    assert "nothing to answer" in max("rsvp yes")
    assert "owner or GM" in max("schedule friday 8pm")
    gwen("schedule every friday 8pm")
    max("rsvp no", "rsvp yes")
    assert 'called "late" has a game coming. `rsvp maybe` by itself' in daffy("rsvp maybe late")
    assert "Daffy says" not in gwen.read()
    daffy("table leave", "rsvp maybe")
    assert "Daffy says maybe" in gwen.read()
    assert "Yes: Max. Maybe: Daffy. No answer: Gwen." in gwen("schedule")
    game.restart()
    assert "Coming?" not in game.log_in("Max").greeting
    game.restart(after=WEEK)
    assert "Coming?" in game.log_in("Max").greeting
    gwen = game.log_in("Gwen")
    assert "Yes: Gwen." in gwen("rsvp yes", "schedule")
    assert "Yes:" not in gwen("schedule saturday 8pm", "schedule")
    assert "is off" in gwen("schedule cancel")
    assert "None of your tables" in gwen("schedule")


def test_those_who_are_connected_are_reminded_unless_they_said_no(game, people):
    gwen, max, daffy = people
    gwen("schedule every monday 2pm")
    max("table leave")
    daffy("rsvp no")
    late, stranger = game.tks("Late"), game.tks("Stranger")
    late("table join Friday")
    for each in (*people, late, stranger):
        each.read()
    game.wait(5390)
    assert "game at" not in max.read()
    game.wait(20)
    assert "is in 30 minutes. `table join Friday`" in max.read()
    game.wait(1800)
    heard = [each.read().count("The game at Friday") for each in (*people, late, stranger)]
    assert heard == [2, 1, 0, 2, 0]
    game.restart(after=WEEK - 3600)
    daffy = game.log_in("Daffy")
    game.wait(3600)
    assert daffy.read().count("The game at Friday") == 2


def test_nobody_is_reminded_of_a_game_that_is_off_or_of_a_table_they_quit(game, people):
    gwen, max, daffy = people
    gwen("schedule today 2pm")
    max("table quit Friday")
    game.wait(5500)
    assert ("game at" in max.read(), "in 30 minutes" in daffy.read()) == (False, True)
    gwen("schedule cancel")
    game.wait(3600)
    assert "on now" not in daffy.read()


def test_the_feed_has_an_accounts_games_until_it_is_relinked(game, people):
    gwen, max, _ = people
    gwen("schedule every friday 8pm")
    max("table new Tea; cake", "schedule 4 July 2031 8pm")
    token = link_in(max("schedule"))
    calendar = Calendar.from_ical(follow(game, token, ".ics"))
    weekly, once = calendar.events
    assert (str(weekly.start.tzinfo), weekly.start.hour) == ("Europe/London", 20)
    assert weekly["rrule"]["freq"] == ["WEEKLY"]
    assert [each.tz_name for each in calendar.timezones] == ["Europe/London"]
    assert once.start == datetime(2031, 7, 5, 0, tzinfo=UTC)
    assert once["summary"] == "Test Studio: Tea; cake"
    assert follow(game, token, "") is None
    gwen("table close Friday")
    assert len(Calendar.from_ical(follow(game, token, ".ics")).events) == 1
    max("schedule relink")
    assert follow(game, token, ".ics") is None


def test_the_libraries_for_dates_are_not_imported_to_start():
    script = (
        "import sys, mud.server.serving, mud.server.lobby\n"
        "print({'dateparser', 'icalendar'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[3])
    assert printed == b"set()\n"


def test_it_names_characters_and_cities(game, people):
    _, max, _ = people
    game.tks("Bo Diddley")("table join Friday", "table leave", "quit")
    people[0]("set timezone New York", "schedule every friday 8pm")
    shown = " ".join(max("schedule").split())
    assert "every week by New York time" in shown
    assert "No answer: Gwen, Max, Daffy and Bo Diddley." in shown
