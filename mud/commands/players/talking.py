"""Talking, in character and out of it."""

import re
from dataclasses import replace
from functools import partial

from mud.host.session import Session
from mud.parser import catchphrases, people, prose, referents
from mud.parser.catchphrases import Catchphrase, phrase_in
from mud.parser.definition import Call, Request, Section, Who
from mud.storage.entries import StaffNote
from world.exploring import talk
from world.fights import voting
from world.games import game_of
from world.kernel.action import Actor, Refusal
from world.kernel.events import Listing, Speech, Tone
from world.kernel.records import Character, Npc, Presence
from world.places import atlas, settings
from world.presence import attendance
from world.tables import regrouping
from world.words import names
from world.words.targets import Found

section = Section("talk", Who.PLAYER, anytime=True)

MOST_IGNORED = 200
_SECOND_NAME = re.compile(
    r"(?i)(?P<joiner>(?:and|&|\+) )?(?P<name>[^ ,:=]{1,32})"
    r"(?P<end>(?:(?:,| and) [^ ,:=]+){0,9} ?[:=](?![()]))?"
)


def _speak(call: Call, mode: str, text: str) -> None:
    talk.speak(call.act, call.actor, mode, call.spoken(text), call.session.account)


@section.command("say TEXT", '"TEXT', puppet=True)
def say(call: Call) -> None:
    """Say something to the room."""
    _speak(call, "say", call.argument())
    if phrase := phrase_in(call.text):
        call.reply(f"Louder! That only counts when you `shout {phrase.text}`", Tone.HINT)


@section.command("pose TEXT", ":TEXT", aliases=("emote", "me"), puppet=True)
def pose(call: Call) -> None:
    """Act something out: `pose waves` shows your name, then "waves"."""
    _speak(call, "pose", f" {call.argument()}")


@section.command("semipose TEXT", ";TEXT", puppet=True)
def semipose(call: Call) -> None:
    """A pose with no space after your name: ;'s hat blows off."""
    text = call.argument()
    # Letters stuck to a name would make it somebody else's.
    _speak(call, "pose", f" {text}" if text[0] not in "'’,:;.!?" else text)


@section.command("shout TEXT", aliases=("yell",), puppet=True)
def shout(call: Call) -> None:
    """Shout. Three shouts are rules: I AM THE ONE, That's cool, and THAT SUCKS."""
    typed, meant = call.argument(), call.question_id()
    phrase, boost = phrase_in(call.text), game_of(call.character).boost
    if boost and settings.is_its_shout(call.act, call.character.scope, call.text):
        phrase = phrase_in(boost.label)
    if phrase is None or isinstance(call.actor, Npc):
        _speak(call, "shout", typed)
    else:
        phrase.shout(call, meant)


def _vote_aloud(text: str, hands: int, call: Call, meant: int | None) -> None:
    act, voter = call.act, call.character
    if not voting.may_vote(act, voter, voting.tray_for(act, voter).window):
        _speak(call, "shout", text)
    voting.vote(act, voter, hands, meant=meant)


_COOL, _SUCKS = "That's cool!", "THAT SUCKS!"
catchphrases.add(
    Catchphrase(_COOL, partial(_vote_aloud, _COOL, 1)), "that is cool", "that's really cool"
)
catchphrases.add(Catchphrase(_SUCKS, partial(_vote_aloud, _SUCKS, -1)), "that really sucks")


@section.command("whisper WHO TEXT", puppet=True)
def whisper(call: Call) -> None:
    """Say something that only one person in the room hears."""
    here = attendance.characters_in(call.act, call.actor.place)
    listener, text = people.among(call, _without_to(call.argument()), here, "here")
    check_message(call, text)
    talk.whisper(call.act, call.character, call.actor, listener, call.spoken(text))


def _without_to(text: str) -> str:
    return re.sub(r"(?i)^(?:to |@)", "", text)


def check_message(call: Call, text: str) -> None:
    if not text:
        raise call.command.misused()
    parting = call.text.removesuffix(text).rstrip()[-1:]
    second = _SECOND_NAME.match(text) if parting not in ":=" else None
    listed = second and (second["joiner"] or second["end"] or parting == ",")
    if second and listed and _is_somebody(call, second["name"]):
        raise Refusal(
            f"`{call.command.name}` goes to one person, so nothing was sent. If the second name "
            "is part of the message, put a colon after the first."
        )


def _is_somebody(call: Call, name: str) -> bool:
    namesake = call.act.store.first(Character, "first_name", name.casefold())
    return bool(namesake or people.owner(call, name))


def _tell(call: Call, listener: Session, text: str) -> None:
    act, session = call.act, call.session
    if not text:
        raise call.command.misused()
    speaker, to = people.known_as(act, session), people.known_as(act, listener)
    speech = Speech("tell", speaker, call.spoken(text), session.account, to)
    act.tell(dict.fromkeys((session.id, listener.id)), speech)
    if session.account not in listener.outbox.ignoring:
        listener.memory.reply_to = session.account


@section.command("tell WHO TEXT", "page WHO=TEXT", who=Who.ACCOUNT, aliases=("page",))
def tell(call: Call) -> None:
    """Send a private message to anyone who is connected. For the others there is `mail`."""
    try:
        listener, text = people.online(call, _without_to(call.argument()))
    except Refusal as refusal:
        away = people.away(call, _without_to(call.text))
        if away and away.rest and not call.account.guest:
            call.session.memory.undelivered = _without_to(call.text)
            raise Refusal(f"{refusal} `mail it` leaves that message for them.") from None
        playing = call.session.character
        if not (playing and (npc := referents.npc_named(call.act, call.character, call.text))):
            raise
        _, about, subject = call.text.lower().partition(" about ")
        # The room hears only the topic's name, in case the words were meant for somebody else.
        if about and (topic := talk.topic_meant(call.act, call.character, npc, subject)):
            regrouping.before_play(call.act, call.character.id)
            talk.talk_to(call.act, call.character, npc, f"about {topic}")
            return
        handle = names.handle(call.act, npc)
        raise Refusal(f"`tell` is for players. For the cast, `talk {handle}`.") from None
    check_message(call, text)
    _tell(call, listener, text)


@section.command("reply TEXT", who=Who.ACCOUNT)
def reply(call: Call) -> None:
    """Answer the last private message."""
    listener = call.services.directory.by_account.get(call.session.memory.reply_to)
    if listener is None:
        raise Refusal(
            "They have gone. `mail WHO TEXT` leaves them a message."
            if call.session.memory.reply_to
            else "Nobody has sent you a `tell` yet."
        )
    _tell(call, listener, call.text)


@section.command("ooc TEXT")
def ooc(call: Call) -> None:
    """Say something to the room out of character. It stays out of the transcript."""
    talk.speak(call.act, call.character, "ooc", call.spoken(call.argument()), call.session.account)


@section.command("chat TEXT", who=Who.ACCOUNT)
def chat(call: Call) -> None:
    """Say something to everyone on the server."""
    directory, speaker = call.services.directory, people.known_as(call.act, call.session)
    speech = Speech("chat", speaker, call.spoken(call.argument()), call.session.account)
    call.act.tell([each.id for each in directory.by_account.values()], speech)
    directory.recent_chat.append(speech)


def _listener(call: Call) -> Found[Actor]:
    """With no name given, the only one here who could be meant."""
    act, text = call.act, call.text
    if not text or text.lower().startswith("about "):
        cast = [npc for npc in attendance.npcs_in(act, call.character.place) if npc.standing]
        talkers = [npc for npc in cast if (e := atlas.entry_of(act, npc)) and e.speaks]
        choice = talkers or cast
        if len({npc.name for npc in choice}) == 1:
            return Found(choice[0], text)
        ideas = (f"`talk {names.handle(act, npc)}`" for npc in choice[: referents.MOST_SUGGESTED])
        raise Refusal(
            f"To whom? Try {names.listed(ideas, 'or')}." if choice else "Nobody here has any lines."
        )
    try:
        return referents.actor_here(call, text)
    except Refusal:
        referents.actor_here(call, text.partition(" about ")[0])  # to complain of the name alone
        raise


@section.command("talk NPC [about TOPIC]", aliases=("ask", "greet"), aims=True, anytime=False)
def talk_(call: Call) -> None:
    """Talk to an NPC, or ask about something. Most have more to say if you try again, and
    will let you know what is worth asking."""
    act, character = call.act, call.character
    npc, topic = _listener(call)
    if isinstance(npc, Character):
        raise Refusal(f"{npc.name} is a player: `say` something.")
    if attendance.game_master(act, npc.place):
        call.spoken(topic)  # which the table may be shown
    talk.talk_to(act, character, npc, topic)


@section.command("ignore [WHO]", who=Who.ACCOUNT, aliases=("unignore",))
async def ignore(request: Request) -> None:
    """Stop seeing anything that someone says, or start again. On its own, it lists them."""

    def toggle(call: Call) -> None:
        ignoring = dict(call.account.ignoring)
        wanted = names.name_key(call.text)
        known = next((id for id, name in ignoring.items() if names.name_key(name) == wanted), None)
        other = None if known else prose.only(call, people.anyone(call, call.text))
        id = people.account_of(other) if other else known or ""
        if id == call.session.account:
            raise Refusal("We have all wanted to, but you cannot ignore yourself.")
        if other and id not in ignoring:
            if len(ignoring) >= MOST_IGNORED:
                raise Refusal(f"You can ignore {MOST_IGNORED} people. `ignore` lists them.")
            name = ignoring[id] = other.name
            call.reply(
                f"You are ignoring {name}, under any name. `ignore {name}` again stops that."
            )
        else:
            call.reply(f"You can hear {ignoring.pop(id)} again.")
        call.act.store.put(replace(call.account, ignoring=ignoring))

    if request.text:
        await request.commit(toggle)
        request.session.adopt(request.account)
    else:
        rows = tuple((name, "") for name in request.account.ignoring.values())
        request.session.tell(
            Listing("You are ignoring" if rows else "You are ignoring nobody.", rows)
        )


@section.command("report TEXT", who=Who.ACCOUNT)
def report(call: Call) -> None:
    """Tell this server's staff about a player, an adventure or a problem. Only staff see it."""
    act, account, allowance = call.act, call.account, call.services.guard.reports
    text, ledger = call.argument(), call.services.hub.ledger
    if ledger.outage:
        raise Refusal("The server cannot save just now. Please send that again shortly.")
    if allowance.wait(account.id, act.now):
        raise Refusal("That is a lot of reports. The staff have them; send more in a few minutes.")
    who = people.known_as(act, call.session)
    playing = act.store.get(Character, call.session.character)
    if (origin := playing and atlas.origin(act, playing.scope)) and origin.version:
        who += f", playing version {origin.version} of {origin.key}"
    note = StaffNote(act.now, "report", account.name, f"(as {who}) {text}", account.id)
    call.services.hub.allowance.append_if_room(note)
    allowance.take(account.id, act.now)
    staff = [id for role in attendance.STAFF for id in act.store.ids(Presence, "staff", role)]
    act.tell(staff, f"{who} has sent a report. `reports` shows it.", Tone.SERVER)
    call.reply("Your report has gone to the staff. Meanwhile, `ignore` may help.")
