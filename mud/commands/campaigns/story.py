"""The story so far."""

from mud.parser.definition import Call, Section, Who
from mud.render import dates
from mud.text import day
from world.campaigns import history, lore, recap
from world.kernel.action import Refusal
from world.kernel.events import Listing, Tone
from world.kernel.news import Finished
from world.places import atlas
from world.presence import attendance
from world.tables import seating
from world.words import names

section = Section("campaigns", Who.SEATED, anytime=True)

LONGEST_RECAP = 1000


def _credits(story: Finished) -> str:
    cast = story.cast and f"With {names.listed(each.name for each in story.cast)}."
    return " ".join(filter(None, (story.ending, cast or "", story.gm and f"GM: {story.gm.name}.")))


@section.command("campaign", shows=True)
def campaign(call: Call) -> None:
    """List the adventures that your table has finished, with their endings, dates and cast."""
    table, zone = call.table, dates.zone(dates.zone_name(call.session.preferences))
    rows = [
        (f"{number}. {each.story.name}", f"{day(each.at, zone)}. {_credits(each.story)}")
        for number, each in enumerate(history.finishes(call.act, table.id), 1)
    ]
    title = f"{table.name} has finished" + " nothing yet." * (not rows)
    flags = lore.flags(call.act, table.id)
    if flags and attendance.has_gm_powers(call.act, call.character):
        rows.append(("Lasting flags", ", ".join(sorted(flags))))
    call.reply(Listing(title, tuple(rows), "`adventures` lists what there is to play."))


def _nothing_yet(call: Call) -> str:
    adventure, scene = atlas.adventure(call.act, call.table), atlas.scene(call.act, call.table)
    if adventure and scene:
        return f"You are playing {adventure.name}, in {scene.name}. `recall` has what has happened."
    return "There is no story so far. Go and make some."


@section.command("previously", aliases=("recap",), family=True, slack="on")
def previously(call: Call) -> None:
    """Show the story so far, in a few lines, as it is shown to whoever sits down."""
    told = recap.previously(call.act, call.table)
    call.reply(told or _nothing_yet(call))
    if seating.runs(call.act, call.character, call.table):
        call.reply("`previously write TEXT` tells it your way.", Tone.HINT)


@section.command("previously write TEXT", name="previously write", who=Who.HOST, in_full=True)
def previously_write(call: Call) -> None:
    """Tell the story so far in your own words. What happens later is added after them."""
    if len(call.argument()) > LONGEST_RECAP:
        raise Refusal(f"A recap can be {LONGEST_RECAP:,} characters long. Cut it down.")
    recap.rewrite(call.act, call.table, call.spoken(call.text), call.session.account)
    call.reply("That is what people are told as they sit down. `previously auto` takes it back.")


@section.command("previously auto", name="previously auto", who=Who.HOST, in_full=True)
def previously_auto(call: Call) -> None:
    """Drop the GM's words, and have the story so far told as it happened."""
    recap.rewrite(call.act, call.table, "", "")
    call.reply("The story so far is told as it happened. `previously` shows it.")
