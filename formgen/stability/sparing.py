"""Guards that fire on long rows of ordinary data in; guards that spare those rows out, where samples allow it.

A row of three distinct elements can cancel beyond its conditioning where a row of many does not. So such a sum is
doubted only if it has cancelled by more than the last bits of its inputs explain.
"""

from collections.abc import Callable, Sequence

import numpy as np

from ..accuracy.arithmetic import Simulation, admits
from ..accuracy.error import by_row
from ..accuracy.samples import Sampler, fits
from ..graph import build as g
from ..graph.gradient import gradient_off_ties
from ..graph.node import FALSE, INF, ONE, REDUCTIONS, Node, in_order, inputs, summed, walk
from ..graph.operations import OPERATIONS
from ..language.program import Program
from .trial import Trial
from .watch import NEAR_FAILURE, Watch

_ROWS, _ELEMENTS = 8, 1024  # of the ordinary sample, and in each of its rows
_SHORT = 12  # an axis up to this long keeps its guards
_ALONG = ("sum", "amax", "amin", "logsumexp")


def _sensitivity(node: Node, watch: Watch) -> Node | None:
    """What the last bits of the inputs do to a node, in epsilons. For an element of a row, those of that element."""
    order = walk([node], leaf=lambda x: x.op in REDUCTIONS and bool(node.axes))
    held = g.substitute(node, {x: g.frozen(x) for x in order if x.op in REDUCTIONS}) if node.axes else node
    moving = walk([held], leaf=lambda x: x.op in ("frozen", "less", "at_most", "equal"))
    plain = ("where", "frozen", "less", "at_most", "equal", "and", "or", "not", *_ALONG)
    if not all(not x.args or x.op in plain or OPERATIONS[x.op].derivative for x in moving):
        return None
    arguments = {x.attr.name: x for x in inputs([node]) if not x.attr.whole and x not in watch.cotangents}
    if any(x is not arguments.get(x.attr.name, x) for x in inputs([node])):  # read along two axes
        return None
    own = (x for x in arguments.values() if node.axes <= x.axes)
    moves = ((x, g.absolute(x * gradient_off_ties([(held, ONE, in_order(node.axes))], x))) for x in own)
    found = g.grouped(summed(g.total(move, *in_order(x.axes - node.axes)) for x, move in moves))
    is_long = (g.less(_SHORT, g.size(x.attr)) for x in order if x.op in REDUCTIONS)
    at_risk = g.anywhere(watch.row_at_risk, watch.row_at_risk.axes - node.axes) if node.axes else FALSE
    return g.where(g.both(g.less(found, INF), *is_long, g.negate(at_risk)), found, 0)


def _ordinary_rows(program: Program) -> Simulation:
    length = int(_ELEMENTS ** (1 / len(program.layout)))
    dtype = np.dtype(np.float32 if fits(program, np.dtype(np.float32)) else np.float64)
    rows = Sampler(program, dtype, 0, length).bell_shaped(_ROWS)
    return Simulation(rows[admits(rows)])


def spare(watches: Sequence[Watch], trials: Sequence[Trial], excess: Callable[[Trial], np.ndarray]) -> None:
    """`excess` gives the errors of all results as they are guarded now."""
    program = trials[0].samples.program
    close = [(watch, node) for watch in watches for node in watch.closely_watched() if node.op in ("add", "log1p")]
    if not program.layout or not close:
        return
    simulate = _ordinary_rows(program)

    def diverted(watch: Watch, node: Node) -> int:
        return int(np.count_nonzero(by_row(simulate(watch.lower(watch.guard(node))))))

    for watch, node in close:
        if (before := diverted(watch, node)) < 2 or not (sensitivity := _sensitivity(node, watch)):
            continue
        allowed = [np.maximum(excess(trial), NEAR_FAILURE) for trial in trials]
        for share in (1, 0.5, 0.25):
            watch.explained[node] = share * sensitivity
            if diverted(watch, node) < before and not any((excess(x) > y).any() for x, y in zip(trials, allowed)):
                break
        else:
            del watch.explained[node]
