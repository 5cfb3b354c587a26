"""A kernel of one variable in, a picture of its value and derivative out."""

import io
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure

_REACH = 4.0  # how far to look, where the domain does not end sooner
_INK = "#808080"  # legible on a light page and on a dark one
_STYLE: Any = {
    **dict.fromkeys(("axes.edgecolor", "axes.labelcolor", "text.color", "xtick.color", "ytick.color"), _INK),
    **{"axes.spines.top": False, "axes.spines.right": False, "axes.grid": True, "grid.alpha": 0.25},
    **{"font.size": 9, "svg.fonttype": "none", "svg.hashsalt": "formgen", "text.parse_math": False},
}


def _points(domain: Any) -> np.ndarray:
    if domain.members:
        return np.array(domain.members, float)
    reach = _REACH * (3 if domain.integers else 1)
    centre = min(max(0.0, domain.lo), domain.hi)
    lo, hi = max(domain.lo, centre - reach), min(domain.hi, centre + reach)
    if domain.hi - domain.lo < 50 * reach:
        lo, hi = domain.lo, domain.hi
    return np.arange(np.ceil(lo), np.floor(hi) + 1) if domain.integers else np.linspace(lo, hi, 402)[1:-1]


def _draw(axes: Any, x: np.ndarray, y: np.ndarray, style: str, colour: str) -> None:
    """A curve that is broken at its jumps, and whose poles do not flatten the rest of it."""
    y = np.where(np.abs(y) < 1e300, y, np.nan)
    if style == "-" and np.isfinite(y).sum() > 10:
        steps = np.pad(np.abs(np.diff(y)), 1, mode="edge")
        lo, hi = np.nanpercentile(y, [3, 97])
        y[1:][(steps[1:-1] > 10 * (steps[:-2] + steps[2:])) & (steps[1:-1] > (hi - lo) / 50)] = np.nan
        if 0 < 4 * (hi - lo) < np.nanmax(y) - np.nanmin(y):
            margin = (hi - lo) / 2
            axes.set_ylim(max(lo - margin, np.nanmin(y) - margin / 10), min(hi + margin, np.nanmax(y) + margin / 10))
    axes.plot(x, y, style, color=colour)
    axes.update_datalim([(x[0], 0), (x[-1], 0)], updatey=False)


def svg(kernel: Any) -> bytes:
    argument, several = kernel.signature.arguments[0], kernel.signature.returns_tuple
    x, count = _points(argument.domain), len(kernel.signature.outputs)
    curves = {"value": kernel(x) if several else [kernel(x)]}
    if argument.domain.continuous:
        seeds = [tuple(row) if several else row[0] for row in np.eye(count)]
        curves["derivative"] = [kernel.vjp(seed, x, wrt=argument.name) for seed in seeds]
    with matplotlib.rc_context(_STYLE), np.errstate(all="ignore"):
        figure = Figure(figsize=(7, 2.1))
        figure.subplots_adjust(0.08, 0.22, 0.98, 0.88, wspace=0.22)
        for place, (title, lines) in enumerate(curves.items()):
            axes = figure.add_subplot(1, 2, place + 1, title=title, xlabel=argument.name)
            for i, y in enumerate(lines):
                _draw(axes, x, y, "-" if argument.domain.continuous else "o", f"C{i}")
            if several:
                axes.legend([f"output {i + 1}" for i in range(count)], frameon=False)
        figure.savefig(picture := io.BytesIO(), format="svg", transparent=True, metadata={"Date": None})
    return picture.getvalue()
