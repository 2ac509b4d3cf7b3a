"""`python -m tests.bench.plot RESULTS.json PLOT.svg` draws the figures that have a rival."""

import json
import sys
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from tests.bench.figures import short

_STYLE = {"svg.fonttype": "none", "svg.hashsalt": "bench", "font.size": 9}
_OURS, _THEIRS = "#c2410c", "#94a3b8"


def draw(results, path):
    """False if there is nothing to compare."""
    parts = json.loads(results.read_text()).values()
    figures = [each for part in parts for each in part["figures"] if len(each["bars"]) > 1]
    if not figures:
        return False
    rows = (len(figures) + 1) // 2
    with rc_context(_STYLE):
        page = Figure(figsize=(8, 0.3 + 1.05 * rows), layout="constrained")
        page.suptitle("Shorter is better", x=0.01, ha="left", fontsize=9, color="#475569")
        for number, figure in enumerate(figures, start=1):
            _panel(page.add_subplot(rows, 2, number), figure)
        page.savefig(path, metadata={"Date": None, "Creator": None})
    return True


def _panel(axes, figure):
    names, values = zip(*figure["bars"].items(), strict=True)
    bars = axes.barh(names, values, color=[_OURS if n == "ours" else _THEIRS for n in names])
    axes.bar_label(bars, [short(value) for value in values], padding=3)
    title = f"{figure['name'].removesuffix(', ours')} ({figure['unit']})"
    axes.set_title(title, loc="left", fontsize=9, fontweight="bold")
    axes.set(xticks=[], xlim=(0, max(values) * 1.2), frame_on=False)
    axes.tick_params(length=0)
    axes.invert_yaxis()


if __name__ == "__main__":
    if not draw(*map(Path, sys.argv[1:3])):
        sys.exit("Those results hold nothing to compare. Run a part that has a peer or the floor.")
