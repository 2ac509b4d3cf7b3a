"""What a room's text mentions, but that is no NPC or item."""

import re
from collections.abc import Iterator

from world import atlas, company, names, targets
from world.act import Act
from world.records import Place

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[.!?]\")\s+")
_WORD = re.compile(r"[^\W\d_]{3,}")
_NOT_A_THING = re.compile(
    "about|all|and|any|are|but|can|for|from|had|has|have|her|here|him|his|into|its|not|one|out|"
    "she|some|that|the|them|there|they|this|was|what|when|who|will|with|you|your"
)


def _texts(act: Act, place: Place) -> Iterator[str]:
    room = atlas.room(act, place)
    yield room.description
    yield from (npc.description for npc in company.npcs_in(act, place))
    if scene := atlas.scene(act, act.table(place)):
        yield names.fill(act, scene.text, None)


def _stems(text: str) -> set[str]:
    return {
        word.removesuffix("s")
        for word in _WORD.findall(text.lower())
        if not _NOT_A_THING.fullmatch(word)
    }


def described(act: Act, place: Place, text: str) -> str | None:
    """The room's detail of that name, or else the first sentence that mentions it."""
    details = atlas.room(act, place).details
    if found := targets.find(text, [targets.Candidate(v, name) for name, v in details.items()]):
        return found.thing
    wanted = _stems(" ".join(targets.without_filler(text).split()[:2]))
    sentences = (each for whole in _texts(act, place) for each in _SENTENCE_END.split(whole))
    return next((each for each in sentences if wanted and wanted <= _stems(each)), None)
