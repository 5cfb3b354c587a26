"""The search's last samples in, its report out. A declared range that a sample breaks is an error."""

from collections.abc import Mapping

import numpy as np

from ..accuracy.error import SLACK, Values, by_row
from ..accuracy.oracle import Oracle
from ..accuracy.samples import ORDINARY, Samples
from ..errors import FormulaError
from ..runtime.exact import PRECISIONS
from ..runtime.report import Report
from .context import Context
from .derivatives import results
from .trial import Trial
from .watch import Watch


def check_ranges(trial: Trial) -> None:
    program = trial.samples.program
    for key, span in zip(program.signature.values, program.ranges):
        exact = trial.want[key]
        outside = (exact < span.lo - abs(span.lo) * 1e-15) | (exact > span.hi + abs(span.hi) * 1e-15)
        if span.members:
            outside |= ~np.isin(exact, span.members) & ~np.isnan(exact)
        if outside.any():
            row = int(np.argmax(by_row(outside)))
            at = ", ".join(f"{name}={value}" for name, value in trial.samples.describe(row).items())
            raise FormulaError(
                f"its range is not {span}: it is {exact[row][outside[row]][0]} at {at}; change the range or the domain"
            )


def _last_resort(trial: Trial, rows: np.ndarray) -> Values:
    """What a kernel finds when it turns to Arb, or NaN."""
    forms = {key: trial.careful.form(node) for key, node in trial.results.items()}
    return Oracle([forms], PRECISIONS)(trial.samples[rows])


def report(context: Context, watches: Mapping[str, Watch], trial: Trial) -> Report:
    """Arb judges the samples that the careful path is unsure of, and a few others as a check on the rewrites."""
    textbook, ordinary = results(trial.samples.program), trial.samples.families == ORDINARY
    oracle = Oracle([textbook], (128, PRECISIONS[0]))
    rescued = {key: trial.careful_value(node) for key, node in trial.results.items()}
    unsure = np.any([by_row(lost) for _, lost in rescued.values()], axis=0)
    rows = np.union1d(
        np.flatnonzero(unsure & ~trial.samples.is_repeated)[:24],
        np.flatnonzero(ordinary & ~trial.samples.is_repeated)[:8],
    )
    # Arb is the careful path's last resort, so the other samples that it is unsure of say nothing new.
    want = {key: np.where(trial.spread(key, rescued[key][1]), np.nan, x) for key, x in trial.want.items()}
    for key, x in oracle(trial.samples[rows]).items():
        want[key][rows] = np.where(np.isnan(x), want[key][rows], x)
    for key, x in _last_resort(trial, rows).items():
        value, lost = (trial.spread(key, part).copy() for part in rescued[key])
        value[rows] = np.where(lost[rows], x, value[rows])
        rescued[key] = value, lost

    def judge(moved: Samples) -> Values:
        return oracle(moved) if len(moved) <= 512 else trial.nearby(moved)

    fast = {key: watch.simulated(trial) for key, watch in watches.items()}
    got = {key: np.where(np.isnan(x), rescued[key][0], x) for key, x in fast.items()}
    naive = {key: trial.simulated(context.lower(node)) for key, node in textbook.items()}
    diverted = np.any([by_row(np.isnan(x) & ~np.isnan(want[key])) for key, x in fast.items()], axis=0)
    return Report(
        tuple(name for name in context.used if name != "tidying"),
        tuple(figure for errors in trial.measure(got, want, SLACK, judge) for figure in errors.figures()),
        tuple(figure for errors in trial.measure(naive, trial.thinned(want, 4), SLACK) for figure in errors.figures()),
        round(float(diverted[ordinary].mean()), 3) if ordinary.any() else 0.0,
        context.out_of_budget,
    )
