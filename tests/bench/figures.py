"""Figures: working them out from rounds, printing them, and keeping them."""

import json
import os
import platform
import re
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from statistics import median


@dataclass
class Figure:
    """Less is better in all of them."""

    name: str
    value: float
    unit: str
    must: float | None = None
    aim: float | None = None
    bars: dict = field(default_factory=dict)  # what the plot shows, by server
    rounds: list = field(default_factory=list)

    @property
    def verdict(self):
        if self.must is None:
            return ""
        return "met" if self.value <= self.must else "MISSED"

    def __str__(self):
        text = f"{self.verdict:<7}{self.name}: {short(self.value)} {self.unit}".rstrip()
        targets = [] if self.must is None else [f"at most {self.must:g}"]
        if self.aim is not None:
            targets.append(f"aim {self.aim:g}, {'met' if self.value <= self.aim else 'missed'}")
        text += f" ({'; '.join(targets)})" if targets else ""
        if self.rounds and isinstance(self.rounds[0], dict):
            typical = (f"{key} {short(middle(self.rounds, key))}" for key in self.rounds[0])
            text += f"\n{'':<9}{', '.join(typical)}"
        elif self.rounds:
            text += f"\n{'':<9}rounds: {', '.join(map(short, self.rounds))}"
        return text


def short(number):
    return f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"


def middle(rounds, key):
    return median(each.get(key, 0) for each in rounds)


async def in_turn(rounds, loads):
    """Run each of the named loads once in every round. Returns each one's results, by name."""
    results = {name: [] for name in loads}
    for _ in range(rounds):
        for name, load in loads.items():
            results[name].append(await load())
    return results


def cost(name, rounds):
    return Figure(name, middle(rounds, "cpu_us"), "µs of CPU", rounds=rounds)


def ratio(name, ours, theirs, key, must, aim=None):
    """The median of each round's ratio."""
    ratios = [mine[key] / other[key] for mine, other in zip(ours, theirs, strict=True)]
    return Figure(name, median(ratios), "x", must, aim, rounds=ratios)


def _machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores = len(os.sched_getaffinity(0))
    return f"{cores} cores of {model[1] if model else platform.machine()}"


def record(path, part, figures, options, error):
    """Replaces this part's results in the file, and keeps the other parts'."""
    results = json.loads(path.read_text()) if path.exists() else {}
    results[part] = {
        "when": datetime.now(UTC).isoformat(timespec="seconds"),
        "machine": _machine(),
        "python": platform.python_version(),
        "options": options,
        "error": error,
        "figures": [asdict(figure) | {"verdict": figure.verdict.lower()} for figure in figures],
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(results, indent=1, ensure_ascii=False) + "\n")
