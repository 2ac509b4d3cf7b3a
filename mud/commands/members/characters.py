"""Making, choosing and retiring characters."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace

from mud.commands.staff import building
from mud.host import entering
from mud.parser import access, referents
from mud.parser.definition import Call, Request, Section, Who
from mud.text import inert
from world.games import GAMES, game_of
from world.kernel.action import Act, Refusal, Unplaced, View, new_id
from world.kernel.events import Listing, Tone
from world.kernel.records import PUBLIC, Character
from world.places import atlas
from world.sights import closeups
from world.tables import characters
from world.turns import combatants
from world.words import names, targets
from world.words.targets import Candidate

section = Section("characters", Who.ACCOUNT)

LONGEST_DESCRIPTION = 1000
_STATS = re.compile(  # "12 10", "katana 12 sushi 10", "k12 s10 t8" or "k=12", but not "R2 D2"
    r"(?i)\b[0-9]{1,2}[ ,/]+(?:[a-z]+[ =:])?[0-9]{1,2}\b|(?:\b[a-z]+:?[0-9]{1,2}\b[ ,/]*){3}"
    r"|\w=[0-9]"
)


async def _keep_asking(
    request: Request, question: str, given: str, check: Callable[[str], Awaitable[str]]
) -> str:
    """Take what was given on the line, or else ask until there is a good answer."""
    if given:
        return await check(given)
    while (answer := await request.session.ask(question)).lower() not in ("", "cancel", "quit"):
        try:
            return await check(answer)
        except Refusal as refusal:
            request.session.tell(f"{refusal} (Enter gives up.)", Tone.REFUSAL)
    raise Refusal("No character was made. `new` starts again.")


def _refuse_numbers(text: str) -> None:
    """One number can be part of a name, as in Agent 47. Several are a try at picking stats."""
    if _STATS.search(text):
        raise Refusal(
            "The numbers are rolled, not chosen, so no character was made. Leave them out, and "
            "you will see the dice fall."
        )


def _check_not_fighting(view: View, id: str) -> None:
    if (character := view.store.get(Character, id)) and combatants.fighter(view, character):
        raise Refusal("Finish this fight first, or `flee`.")


@section.command("new", *(game.new_usage for game in GAMES.values()), wary=True)
async def new(request: Request) -> None:
    """Roll a character and start playing it. On its own, `new` asks for each part."""
    services, session = request.services, request.session
    characters.check_room_on_account(services.hub.view(), session.account)
    _check_not_fighting(services.hub.view(), session.character)
    first, _, rest = request.text.partition(" ")

    async def a_game(text: str) -> str:
        for number, (key, game) in enumerate(GAMES.items(), start=1):
            if (
                text == str(number)
                or key == text.lower()
                or (len(text) > 1 and f" {text.lower()}" in f" {game.title.lower()}")
            ):
                return key
        raise Refusal(
            f"Say which game. {entering.HOW_TO_START}" if first else f"Type {' or '.join(GAMES)}."
        )

    async def a_name(text: str) -> str:
        _refuse_numbers(text)
        name = names.checked_character_name(text)
        holder = await services.shelf.name_holder(name)
        twin = services.hub.store.first(Character, "name_key", names.name_key(name))
        if twin or holder not in (None, session.account):
            raise characters.name_taken(name)
        return name

    async def a_detail(text: str) -> str:
        return game.checked_detail(text)

    if not first:
        session.tell(
            Listing("Which game?", tuple((g.key, f"{g.pitch} ({g.title})") for g in GAMES.values()))
        )
    game = GAMES[await _keep_asking(request, f"Game ({' or '.join(GAMES)})?", first, a_game)]
    _refuse_numbers(rest)
    name, detail = game.split_new(rest)
    detail = detail or (name and game.default_detail) or ""
    name = await _keep_asking(request, "Name (several words are fine)?", name, a_name)
    detail = await _keep_asking(request, game.detail_question, detail, a_detail)
    await a_name(name)  # somebody may have taken it during the last question
    id, account = new_id(services.hub.clock()), request.account

    def begin(act: Act) -> None:
        Call(services, session, request.command, request.text, act).spoken(name)
        _check_not_fighting(act, session.character)  # one may have begun during the questions
        entering.take_the_stage(
            act, session, characters.create(act, id, account.id, game.key, name, detail)
        )

    entering.run_as(services, session, id, begin)


def _own(view: View, account: str, text: str) -> Character:
    owned = [Candidate(each, each.name) for each in view.store.find(Character, "account", account)]
    found = targets.find(text, owned) if text else None
    if found and not found.rest:
        return found.thing
    if not text and len(owned) == 1:
        return owned[0].thing
    if text.lower() in view.definitions.adventures:
        raise Refusal(f"That is an adventure: `start {text.lower()}`.")
    advice = "`characters` lists yours, and `new` makes one."
    if text:
        raise Unplaced(f'You have no character called "{inert(text)}". {advice}')
    raise Refusal(f"Which one? {advice}")


@section.command("characters", aliases=("chars",), shows=True)
def characters_(call: Call) -> None:
    """List your characters."""
    rows = []
    for each in call.act.store.find(Character, "account", call.session.account):
        where = atlas.room(call.act, each.place).name if each.scope == PUBLIC else "at a table"
        playing = ", playing now" if each.id == call.session.character else ""
        rows.append((each.name, f"{game_of(each).summary(each.sheet)}; {where}{playing}"))
    if not rows:
        raise Refusal(f"You have no characters yet. {entering.HOW_TO_START}")
    footer = "`play NAME` switches, and `new` makes another."
    buttons = tuple((name, "Play", f"play {name}") for name, _ in rows)
    call.reply(Listing("Your characters", tuple(rows), footer, buttons))


@section.command("play NAME")
async def play(request: Request) -> None:
    """Switch to another of your characters."""
    session, view = request.session, request.services.hub.view()
    try:
        character = _own(view, session.account, request.text)
    except Unplaced:
        if not session.character:
            raise
        raise Unplaced(
            f'Nothing here called "{inert(request.text)}" can be played. To switch to another of '
            "your own parts, see `characters`."
        ) from None
    if character.id == session.character:
        raise Refusal(f"You are playing {character.name} already.")
    _check_not_fighting(view, session.character)
    await entering.play(request.services, session, character.id)


@section.command("retire NAME", in_full=True)
async def retire(request: Request) -> None:
    """Delete one of your characters, with all it carries, for good. It takes the whole name."""
    services, session = request.services, request.session
    view = services.hub.view()
    current = view.store.get(Character, session.character)
    character = (
        current if current and not request.text else _own(view, session.account, request.text)
    )
    if names.name_key(request.text) != character.name_key:
        raise Refusal(
            f"That deletes {character.name} for good. If you are sure: retire {character.name}"
        )
    if character.scope != PUBLIC:
        await services.shelf.table(character.scope)  # which keeps what is its own
    request.run(lambda call: characters.retire(call.act, character))
    if character.id == session.character:
        entering.stop_playing(services, session)
    session.tell(f"{character.name} retires to write a memoir. `characters` shows who is left.")


@section.command("sheet", who=Who.PLAYER, aliases=("score", "stats", "skills"), shows=True)
def sheet(call: Call) -> None:
    """Show your character's numbers and states. A GM can add a name to see a player's."""
    character = call.character
    if call.text and call.text.lower() != "me":
        access.require(call.act, call.session, Who.GM, "sheet NAME")
        character = referents.charge(call, call.text, Character).thing
    call.reply(closeups.sheet_seen(call.act, character))


@section.command(
    "describe me TEXT", "describe here|THING: TEXT", who=Who.PLAYER, aliases=("desc",), anytime=True
)
def describe(call: Call) -> None:
    """Set what others see when they look at you. A GM can describe an NPC, and staff a room."""
    found = re.fullmatch(r"me(?: ?[=:,] ?| )(.+)", call.argument(), re.IGNORECASE)
    names.check_description(call.text, LONGEST_DESCRIPTION)
    if found:
        call.act.store.put(replace(call.character, description=call.spoken(found[1])))
        call.reply("That is how you look now.")
    elif access.allows(call.act, call.session, Who.GM):
        building.describe_other(call)
    else:
        raise Refusal("Say how you look: `describe me tall, damp and mysterious`.")
