"""An evening's awards. Rolls are read from their lines, whose shapes are fixed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from mud.storage.entries import NOTE, TranscriptLine
from mud.text import counted
from world.campaigns import margins
from world.words.names import listed

_FAILURE = re.compile(r"^([^:\n]+): (.+ = (-?\d+) against .+ (\d+)): failure$", re.MULTILINE)
_CONTEST = re.compile(r"^(.+) \((.+ (\d+))\) v (.+) \((.+ (\d+))\)$", re.MULTILINE)
_EXCHANGE = re.compile(r"^\d+\. (.+ = (-?\d+)) +(\w+) +v +(.+ = (-?\d+)) +(\w+)", re.MULTILINE)
_DAMAGE = re.compile(r"([^:]+): [^:]+ (\d+) -> (\d+) \((?:(?:[\d+= ]+ )?damage|the GM's ruling)")


def _failures(text: str) -> Iterator[tuple[str, str, int]]:
    """Whose roll it was, its working, and by how much it missed."""
    for name, working, total, level in _FAILURE.findall(text):
        yield name, working, int(total) - int(level)
    if sides := _CONTEST.search(text):
        for throws in _EXCHANGE.findall(text):
            for at in (0, 3):
                name, test, level = sides.groups()[at : at + 3]
                sum_, total, result = throws[at : at + 3]
                if result == "fail":
                    yield name, f"{sum_} against {test}", int(total) - int(level)


class Awards:
    def __init__(self, cast: Iterable[str]) -> None:
        self._cast = frozenset(cast)
        self._stunt = self._roll = (0, "")  # how good or bad, and the citation
        self._anvils: Counter[str] = Counter()

    def consider(self, line: TranscriptLine) -> None:
        if line.kind == NOTE + margins.STUNT:
            hands, _, words = line.text.partition(" ")
            if (fists := int(hands)) > self._stunt[0]:
                self._stunt = fists, f'{line.speaker}, for "{words}" ({counted(fists, "fist")})'
        elif line.kind == "roll":
            for name, working, miss in _failures(line.text):
                if name in self._cast and miss > self._roll[0]:
                    self._roll = miss, f"{name}, for {working}"
            blow = _DAMAGE.match(line.text)
            if blow and blow[1] in self._cast and int(blow[3]) < int(blow[2]):
                self._anvils[blow[1]] += 1

    def citations(self) -> list[str]:
        most = max(self._anvils.values(), default=0)
        flattened = listed(name for name, count in self._anvils.items() if count == most)
        winners = {
            "Best stunt": self._stunt[1],
            "Worst roll": self._roll[1],
            "Most anvils": flattened and f"{flattened}, for taking {counted(most, 'blow')}",
        }
        return [f"{award}: {winner}." for award, winner in winners.items() if winner]
