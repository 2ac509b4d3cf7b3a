"""Finding adventures: in the files, among one's drafts, and among what members have published."""

import re
from functools import partial

from mud.accounts.works import Draft, Edition, Standing
from mud.commands.players import dealt
from mud.parser import prose, referents
from mud.parser.definition import Request
from mud.storage import works
from mud.storage.works import Poster
from mud.text import counted, inert
from world.campaigns import history
from world.games import GAMES
from world.kernel.action import Refusal, View
from world.kernel.events import Listing
from world.kernel.records import Character
from world.words import names, targets
from world.words.targets import Candidate

PAGE = 10
MOST_WORDS, DEEPEST_PAGE = 6, 100


def _in_the_files(view: View) -> list[Candidate[str]]:
    adventures = view.definitions.adventures.items()
    return [Candidate(key, name) for key, each in adventures for name in (key, each.name)]


def _search_words(text: str) -> list[str]:
    return targets.without_filler(text).casefold().split()[:MOST_WORDS]


async def _edition(request: Request, text: str) -> Edition | None:
    read = request.services.library.read
    id = await read(lambda archive: works.published_as(archive, text.lower()))
    if not id and (words := _search_words(text)):
        posters = await read(lambda archive: works.posters(archive, Standing.LISTED, words, 0, 6))
        posters = [each for each in posters if each.name.lower() == text.lower()] or posters
        if posters[1:]:
            which = names.listed((f"{p.key} ({inert(p.name)})" for p in posters), "or")
            raise Refusal(f"That could be {which}. Give the id.")
        id = posters[0].draft if posters else None
    return await read(lambda archive: works.edition(archive, id, Standing.LISTED)) if id else None


async def adventure_named(request: Request, text: str) -> str | Draft | Edition:
    """A key, for one in the files. They come first, so that no member can divert `start rain`."""
    library, view = request.services.library, request.services.hub.view()
    among, _, rest = text.partition(" ")
    if text.lower() in view.definitions.adventures:
        return text.lower()
    if not rest or (among := among.lower()) not in ("draft", "published"):
        among, rest = "", text
        found = targets.find(text, _in_the_files(view))
        titles = await library.titles(request.account) if found else []
        if found and not found.rest and all(text.lower() != each.key for each in titles):
            return found.thing
    if among != "published" and (title := await library.titled(request.account, rest)):
        return await library.open(request.account, title.id)
    if among != "draft" and (edition := await _edition(request, rest)):
        return edition
    complaint = "No adventure is called _."
    return prose.only(request, referents.pick(text, _in_the_files(view), complaint, str))


def for_whom(games: tuple[str, ...] | list[str]) -> str:
    return "any cast" if len(games) == len(GAMES) else f"for {games[0]}"


def billed(poster: Poster) -> str:
    facts = (
        f"by {poster.authors}",
        for_whom(poster.games),
        counted(poster.scenes, "scene") + f", about {poster.minutes} min" * bool(poster.minutes),
        f"finished by {counted(poster.finishes, 'table')}",
    )
    return f"{poster.name} ({'; '.join(facts)}). {poster.blurb} {poster.credit}".strip()


async def show_page(request: Request, words: list[str], page: int) -> None:
    session, read = request.session, request.services.library.read
    view, rows = request.services.hub.view(), []
    playing, known = view.store.get(Character, session.character), view.definitions.adventures
    done = (
        {each.story.adventure for each in history.finishes(view, playing.scope)} if playing else ()
    )
    for key, each in known.items():
        text = f"{each.name} ({for_whom(each.games)}). {' '.join(each.blurb.split())}"
        if page == 1 and all(word in f"{key} {text}".casefold() for word in words):
            rows.append((key, text + " Finished at this table." * (key in done)))
    rows += dealt.rows(view) if page == 1 and not words else []
    skip = (page - 1) * PAGE
    posters = await read(lambda a: works.posters(a, Standing.LISTED, words, skip, PAGE + 1))
    buttons = [(key, "Start", f"start {key}") for key, _ in rows]
    buttons += [(each.key, "Start", f"start published {each.key}") for each in posters]
    rows += [(each.key, billed(each)) for each in posters[:PAGE]]
    if not rows and (words or page > 1):
        raise Refusal("No adventure fits that. `adventures` lists them all.")
    if not rows:
        raise Refusal("This world has no adventures. A GM can make one up: `help gm`.")
    fresh = [key for key, _ in rows if key not in done] or [rows[0][0]]
    suited = (
        key for key in fresh if playing and key in known and known[key].games == (playing.game,)
    )
    footer = [f"To play one: `start {next(suited, fresh[0])}`."]
    if posters[PAGE:]:
        session.outbox.rest = partial(show_page, request, words, page + 1)
        footer.append("`more` shows older ones, and `adventures WORDS` searches.")
    if not words and page == 1 and not request.account.guest:
        footer.append("To write your own: `help draft`.")
    title = "Adventures" + f", page {page}" * (page > 1)
    session.tell(Listing(title, tuple(rows), " ".join(footer), tuple(buttons)))


async def show_list(request: Request) -> None:
    found = re.fullmatch(
        r"(?i)(?:(?:list|search|find)\b ?)?(.*?) ?(?:\bpage (\d{1,9}))?", request.text
    )
    assert found
    if not 1 <= (page := int(found[2] or 1)) <= DEEPEST_PAGE:
        raise Refusal(f"Pages go from 1 to {DEEPEST_PAGE}. `adventures WORDS` finds older ones.")
    await show_page(request, _search_words(found[1]), page)
