"""A large formula on a few samples: how large each result's error bound may be, and the report.

A bound takes every rounding at its worst, so that of a long sum or product is far above its error.
"""

from collections.abc import Mapping

import numpy as np

from ..accuracy.arithmetic import admits
from ..accuracy.error import SLACK, Errors, Values, by_row, measure
from ..accuracy.samples import ORDINARY, Sampler, Samples
from ..graph.lowering import Lowering
from ..graph.node import Node, walk
from ..language.program import Program
from ..runtime.report import Report
from .careful import CarefulPath
from .context import Context
from .large import ErrorBounds
from .trial import Trial
from .verdict import check_ranges
from .watch import NEAR_FAILURE

_WORK, _FEWEST, _MOST = 2_000_000, 32, 384  # nodes times samples, and the samples in each dtype
_LOOSEST = 2**20


def _errors(samples: Samples, got: Values, want: Values, moves: Values) -> Errors:
    """With a lower bound on the conditioning, since the whole would take a pass for each input."""
    info = np.finfo(samples.dtype)

    def allowed(key: str, rows: np.ndarray) -> np.ndarray:
        spacing = np.spacing(np.minimum(np.abs(want[key][rows].astype(info.dtype)), info.max / 2)).astype(float)
        moved = np.nan_to_num(moves[key][rows].astype(float), posinf=0) * float(info.epsneg)
        return np.maximum(SLACK * (spacing + moved), info.tiny)

    return measure(samples, got, want, [lambda rows: {key: allowed(key, rows) for key in want}], 0)


def _tolerance(ratios: np.ndarray, excess: np.ndarray, is_ordinary: np.ndarray) -> int:
    """Enough for ordinary samples, but well short of what lets a sample come near to being unstable."""
    harmful = ratios[excess > NEAR_FAILURE].min(initial=np.inf)
    ordinary = np.sort(ratios[is_ordinary & np.isfinite(ratios)])
    needed = ordinary[len(ordinary) * 19 // 20] if ordinary.size else 0
    return int(max(min(1.5 * needed, harmful / 1.5), SLACK))


def calibrated(
    program: Program, forms: Mapping[str, Node], bounds: Mapping[str, ErrorBounds], lower: Lowering
) -> Report:
    """Sets what each of the bounds tolerates. A declared range that a sample breaks is an error."""
    count, context = min(max(_WORK // len(walk(forms.values())), _FEWEST), _MOST), Context(program)
    context.lower = lower
    parts = [Sampler(program, np.dtype(dtype), 0).draw(count, admits) for dtype in (np.float64, np.float32)]
    trial = Trial(parts, forms, CarefulPath(context))
    trial.hard = trial.hard[:0]  # there are no alternatives to try on those rows
    check_ranges(trial)
    is_ordinary, roots = trial.samples.families == ORDINARY, {key: lower(form) for key, form in forms.items()}

    def simulated(key: str, node: Node) -> np.ndarray:
        return trial.spread(key, trial.simulated(node))

    def guarded() -> tuple[dict[str, np.ndarray], list[Errors]]:
        """What is doubted, and the errors once the careful path has mended that."""
        got = {key: simulated(key, Node("void", (x, bounds[key](x)))) for key, x in roots.items()}
        mended = {key: np.where(np.isnan(x), trial.want[key], x) for key, x in got.items()}
        moves = {key: simulated(key, bounds[key].conditioning(x)) for key, x in roots.items()}
        each = (({key: x[rows] for key, x in y.items()} for y in (mended, trial.want, moves)) for rows in trial.rows)
        return {key: np.isnan(x) for key, x in got.items()}, [_errors(part, *x) for part, x in zip(parts, each)]

    for own in bounds.values():
        own.tolerated = _LOOSEST
    doubted, errors = guarded()
    for key, x in roots.items():
        ratios = simulated(key, bounds[key].error(x)) / simulated(key, bounds[key].scale(x))
        ratios = np.where(doubted[key] | np.isnan(ratios), np.inf, ratios)
        excess = np.concatenate([part.excess[key] for part in errors])
        bounds[key].tolerated = _tolerance(ratios, excess, is_ordinary.reshape(-1, *[1] * (ratios.ndim - 1)))
    doubted, errors = guarded()
    diverted = np.any([by_row(x & ~np.isnan(trial.want[key])) for key, x in doubted.items()], axis=0)[is_ordinary]
    figures = tuple(figure for part in errors for figure in part.figures())
    return Report(accuracy=figures, careful_share=round(float(diverted.mean()), 3) if diverted.size else 0.0)
