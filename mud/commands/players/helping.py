"""`help`, which is made from the commands' own definitions."""

import difflib

from mud.parser import access, referents
from mud.parser.definition import BY_WORD, Call, Command, Section, Who
from mud.parser.help_topics import TOPICS, topic_named
from mud.text import inert
from world.games import GAMES
from world.kernel.action import Refusal
from world.kernel.events import Listing
from world.sights import closeups
from world.words.names import listed

section = Section("help", Who.ANYONE)


_FOR_NOW = (
    ("Get about", Who.PLAYER, "look go map home"),
    ("Talk", Who.PLAYER, "say pose shout talk tell who"),
    ("Act", Who.PLAYER, "fight try flee odds breather study {own}"),
    ("Judge", Who.PLAYER, "cool sucks"),
    ("Things", Who.PLAYER, "get drop give use inventory"),
    ("Stories", Who.PLAYER, "adventures start table"),
    ("This table", Who.SEATED, "choose retake advance recall journal transcript schedule mail"),
    ("The GM", Who.GM, "gm narrate spawn call scene undo draft"),
    ("Staff", Who.STAFF, "reports mute dig place"),
    ("You", Who.PLAYER, "sheet set keep quit"),
)


def _commands() -> list[Command]:
    return [command for word, command in BY_WORD.items() if word == command.name]


def _everything(call: Call) -> Listing:
    sections: dict[str, list[str]] = {}
    unlisted = ["help", *["the browser"] * bool(call.session.account)]
    for command in _commands():
        word = command.name.split()[0]
        if not access.refusal(call.act, call.session, command) and command.section not in unlisted:
            sections.setdefault(command.section, []).append(word)
    rows = tuple((name, " ".join(dict.fromkeys(words))) for name, words in sections.items())
    topics = ", ".join(f"`help {name}`" for name in TOPICS)
    return Listing("Commands", rows, f"Add any of these after help, or try {topics}.")


def _for_now(call: Call) -> Listing:
    """What somebody who is playing is likeliest to want, where they are."""
    act, session, game = call.act, call.session, call.character.game
    own = " ".join(dict.fromkeys(each.name.split()[0] for each in _commands() if each.game == game))
    rows = []
    for label, who, words in _FOR_NOW:
        known = (word for word in words.format(own=own).split() if word in BY_WORD)
        usable = [word for word in known if not access.refusal(act, session, BY_WORD[word])]
        if usable and access.allows(act, session, who):
            rows.append((label, " ".join(usable)))
    topics = ["basics", game, "solo", *["gm"] * access.allows(act, session, Who.GM)]
    more = listed((f"`help {each}`" for each in topics if each in TOPICS), "or")
    footer = f"Add any of these after help, or try {more}. `help all` lists everything."
    return Listing("Commands", tuple(rows), f"Stuck? `hint` always has a next step.\n{footer}")


def _first_sentence(text: str) -> str:
    return text.partition(". ")[0].replace("`", "").rstrip(".")


def _about(command: Command) -> Listing:
    rows = [("Usage", usage) for usage in command.usage]
    rows += [("Also", ", ".join(command.aliases))] if command.aliases else []
    relatives = [each for each in _commands() if each.name.startswith(f"{command.name} ")]
    rows += [(each.usage[0], _first_sentence(each.help)) for each in relatives]
    if command.game or command.who in (Who.HOST, Who.GM, Who.STAFF, Who.ADMIN):
        rows.append(("For", GAMES[command.game].title if command.game else command.who.value))
    return Listing(command.name, tuple(rows), command.help)


@section.command("help [COMMAND|TOPIC]", "help all", aliases=("commands",))
def help_(call: Call) -> None:
    """List the commands that you need most, or all that you can use, or explain one, or a topic."""
    word = call.text.lower().lstrip("@+/").replace("screen reader", "screenreader")
    if word in ("", "all", "everything"):
        call.reply(_everything(call) if word or not call.session.character else _for_now(call))
        return
    sections = {command.section for command in _commands()}
    known = [*TOPICS, *BY_WORD, *sections]
    begun = {
        BY_WORD[each].name if each in BY_WORD else each for each in known if each.startswith(word)
    }
    if word not in sections:
        word = topic_named(word) or (begun.pop() if len(begun) == 1 else word)
    if word in TOPICS:
        call.reply(TOPICS[word])
    elif word in sections and word != "help":
        rows = [(c.usage[0], _first_sentence(c.help)) for c in _commands() if c.section == word]
        call.reply(
            Listing(f"Commands: {word}", tuple(rows), "For more on one, type help and its name.")
        )
    elif word in BY_WORD:
        call.reply(_about(BY_WORD[word]))
    elif call.session.character and (npc := referents.npc_named(call.act, call.character, word)):
        call.reply(closeups.npc_seen(call.act, call.character, npc))
    else:
        mentions = [c.name for c in _commands() if len(word) > 3 and word in c.help.lower()]
        near = sorted(begun) or difflib.get_close_matches(word[:40], known, 3, 0.7) or mentions
        guess = (
            f" Try {listed((f'`help {each}`' for each in near[:6]), 'or')}."
            if near
            else " `help all` lists everything."
        )
        raise Refusal(f'There is no help on "{inert(word)}".{guess}')
