"""The sessions in the README and the players' pages."""

import re

from rules.dice import RandomDice
from tests.campaigns import follow, link_in
from tests.game import STUDIO
from tests.manual.pages import example, quoted, typed
from tests.tables import carried, scene_of, seat
from tests.throws import LOSE, WIN, fighters, play, stats
from world.content.load import load_world

KITCHEN = """
adventures:
  soup:
    name: Soup
    clocks: {boil: {name: The Boil, size: 4}}
    scenes:
      kitchen:
        name: The Kitchen
        rooms: kitchen
        cast: [chef, door]
        triggers:
          - when: use
            item: key
            npc: door
            choice:
              text: Well?
              options: [{label: Leave, end: Gone.}, {label: Stay, tick: boil}]
rooms:
  kitchen:
    name: The Kitchen
    description: A pot.
    details: {pot: {look: Deep., verbs: {search: [{give: key}]}}}
npcs:
  chef: {name: chef, value: 5, talk: Out!, topics: [{about: door, say: Try the pot.}]}
items:
  key: {name: key}
"""


def test_the_readmes_fight_is_one_that_happens(backlot, bundled_world):
    session = example("README.md", "> fight")
    fight, shout = typed(session)
    max_, trinitess = backlot.tks("Max Damage", k=7), backlot.tks("Trinitess", "female")
    seen = max_(fight, shout)
    play(backlot, trinitess, "cool", 3, 3, 6, 5, 2, 5)
    seen += max_.read()

    ninja = next(each for each in bundled_world.npcs.values() if each.name == "stunt ninja")
    drawn_from = *bundled_world.flavour["tks_oneness"], *ninja.lines.defeat
    could_be = [each.replace("{target}", "The stunt ninja") for each in drawn_from]
    told = iter(seen.splitlines())
    for line in re.findall("^[^>].*", session, re.MULTILINE):
        assert line in could_be or line in told, f"{line}\n{seen}"


def test_a_fight(game):
    odds, fight, block, stunt, flee, breather = typed(example("player.md", "> odds ninja"))
    max_, dot = game.tks("Max"), game.toon("Dot")
    assert re.search(r"Katananess 9 against Ninjaness 8: \d+", max_(odds))
    assert "Enter blocks" in play(game, max_, fight, *LOSE)
    play(game, max_, block, *WIN, 4)
    assert stats(max_) == (9, 9, 5)
    max_(stunt)
    assert re.search("some doves.*`cool`.*`sucks`", dot.read(), re.DOTALL)
    max_(flee)
    assert fighters(game, max_) == set()
    play(game, max_, breather, 3)
    assert stats(max_) == (9, 9, 8)


def test_a_story(make_game, tmp_path):
    talk, ask, search, unlock, choose, clocks = typed(example("player.md", "> talk chef"))
    (tmp_path / "soup.yaml").write_text(KITCHEN)
    game = make_game(load_world(tmp_path, beside=STUDIO))
    max_ = game.tks("Max")
    max_("start soup")
    assert "`ask chef about door`" in max_(talk)
    assert "Try the pot." in max_(ask)
    max_(search)
    assert carried(game, max_) == ["key"]
    assert unlock == quoted("scripting.md", "unlock door with key")
    assert "Well?" in max_(unlock)
    assert "Stay" in max_(choose)
    assert re.search("The Boil.*1 of 4", max_(clocks))


def test_a_table_with_friends(backlot):
    new, invite, adventures, start = typed(example("player.md", "> table new"))
    max_, dot = backlot.tks("Max"), backlot.toon("Dot")
    max_(new)
    dot(re.search("table join .*", max_(invite))[0])
    assert re.search("rain +Sunny Spells", max_(adventures))
    max_(start)
    assert "=== Sunny Spells" in dot.read()


def test_what_there_is_to_play_alone(make_game, bundled_world):
    random, daily, cases = typed(example("solo.md", "> start random"))
    game = make_game(bundled_world, seed=1)
    ann, bob, cyd = map(game.tks, ("Ann", "Bob", "Cyd"))
    assert "The seed is" in ann(random)
    assert scene_of(game, ann)
    titles = {re.search("=== .* ===", each(daily))[0] for each in (bob, cyd)}
    assert len(titles) == 1
    assert "Cases closed: 0 of" in ann(cases)


def test_the_audience_cheers_a_prop(backlot):
    (stunt,) = typed(example("solo.md", "barrel"))
    assert "-1 fists" in play(backlot, backlot.tks("Max"), stunt, *WIN, 1)


def test_the_oracle(backlot):
    question, complication = typed(example("solo.md", "> oracle"))
    max_ = backlot.tks("Max")
    assert "The oracle: Yes." in play(backlot, max_, question, 4, 3, 3)
    assert "The oracle: No." in play(backlot, max_, question, 5, 3, 3)
    backlot.lobby.services.hub.engine.world.dice = RandomDice(1)
    assert re.search(r"Complication +\w", max_(complication))


def friday(game):
    people = game.tks("Gwen"), game.tks("Max"), game.toon("Dot")
    seat(*people)
    return people


def test_a_campaigns_evening(make_game):
    zone, schedule, rsvp, mail, journal, previously, transcript, campaign = typed(
        example("campaigns.md", "> rsvp")
    )
    gwen, max_, _ = friday(game := make_game(now=1_800_000_000))
    gwen("start heist", "narrate It was a dark night.", "scene end They win.")
    gwen(zone, schedule, rsvp, mail, journal)
    assert re.search("Friday .* 8:00 pm EST.*every week.*Yes: Gwen", max_("schedule"))
    assert "Bring snacks." in max_("mail 1")
    assert "two left feet" in max_("journal")
    assert "They win." in gwen(previously)
    assert "It was a dark night." in follow(game, link_in(gwen(transcript)))
    assert "The Heist" in gwen(campaign)


def test_a_handout(game):
    new, to_max, to_all = typed(example("campaigns.md", "> handout new"))
    gwen, max_, dot = friday(game)
    gwen(new)
    assert max_.read() == ""
    gwen(to_max)
    assert ("nine pies" in max_.read(), dot.read()) == (True, "")
    gwen(to_all)
    assert "nine pies" in dot.read()
    assert "nine pies" in game.tks("Late")("table join Friday", "handout 1")


def test_dates(make_game):
    once, elsewhere, weekly, show = typed(example("campaigns.md", "> schedule 4 July"))
    gwen, _, _ = friday(game := make_game(now=1_800_000_000))
    gwen("set timezone New York")
    assert "Friday 4 July 2031, 8:00 pm EDT" in gwen(once)
    assert re.search(r"Friday \d+ January 2027, 4:00 am EST", gwen(elsewhere))
    assert re.search("11 July 2027, 8:00 pm EDT.*every week", gwen(weekly))
    assert "No answer: " in (shown := gwen(show))
    assert "DTSTART" in follow(game, link_in(shown), ".ics")
