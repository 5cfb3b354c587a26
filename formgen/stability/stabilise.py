"""A program in; its fast path, its careful path and a report out.

Each round draws fresh samples, with neighbours of the last round's worst, and mends what they show. The
search ends with a round that finds nothing to mend, and that round's errors go into the report.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..accuracy.arithmetic import admits
from ..accuracy.error import SLACK, Errors, by_row
from ..accuracy.samples import Sampler, Samples
from ..graph.lowering import Lowering
from ..graph.node import Node, shallow, walk
from ..language.program import Program
from ..runtime.report import Report
from . import attempts, large
from .assembly import assemble
from .careful import CarefulPath
from .context import Context
from .derivatives import Identities, opened_for_search, results
from .fast import FastPath
from .fused import fused
from .guards import Doubts, range_guards
from .trial import Trial
from .verdict import check_ranges, report
from .watch import MARGIN, Watch

_DTYPES: tuple[np.dtype, ...] = (np.dtype(np.float64), np.dtype(np.float32))
_ROUNDS = 6
_FEW = 100  # a graph so large that it gets fewer samples than this is only guarded, in one round


@dataclass(frozen=True)
class Stabilised:
    program: Program
    forms: dict[str, Node]  # each result as rewritten, for people to read
    fast: dict[str, Node]  # lowered and guarded
    flagged: attempts.Attempt | None  # what NumPy tries first
    monitored: attempts.Attempt | None  # and OpenCL
    fused: dict[str, Node]  # the fast path for PyTorch and JAX
    careful: dict[str, Node]
    thorough: dict[str, Node]  # the careful path with its alternatives, and with constants good to any precision
    report: Report


def _draw(program: Program, count: int, seed: int, errors: Sequence[Errors]) -> list[Samples]:
    parts = []
    for i, dtype in enumerate(_DTYPES):
        sampler = Sampler(program, dtype, seed)
        parts.append(sampler.draw(count // (1 + i), admits))
        if errors:
            neighbours = sampler.around(errors[i].samples[errors[i].worst_rows(count // 64)], 12)
            parts[-1] = Samples.joined([parts[-1], neighbours[admits(neighbours)]])
    return parts


def _excess(
    watches: Mapping[str, Watch], trial: Trial, loose: bool = True
) -> tuple[dict[str, np.ndarray], list[Errors]]:
    """By result and row, the error of what passes the guards, as a share of the stable bound."""
    exact, fast = trial.want, {key: watch.simulated(trial, loose) for key, watch in watches.items()}
    trial.settle(
        np.flatnonzero(np.any([by_row(trial.unsettled(key) & ~np.isnan(x)) for key, x in fast.items()], axis=0))
    )
    errors = trial.measure(
        {key: np.where(np.isnan(x), exact[key], x) for key, x in fast.items()}, exact, MARGIN * SLACK
    )
    excess = {key: np.concatenate([by_row(e.excess[key]) for e in errors]) for key in fast}
    for key, x in fast.items():  # what nothing can confirm counts as wrong
        excess[key][by_row(trial.unsettled(key) & ~np.isnan(x))] = np.inf
    return excess, errors


def _watches(program: Program, forms: Mapping[str, Node], lower: Lowering, jumps: set[Node]) -> dict[str, Watch]:
    cotangents = program.operands[len(program.signature.arguments) :]
    return {key: Watch(form, lower, cotangents, jumps) for key, form in forms.items()}


def _search(
    program: Program, opened: dict[str, Node], jumps: set[Node], careful: CarefulPath
) -> tuple[dict[str, Watch], Report]:
    """Each result's best form with its guards, and what the last round measured."""
    context = careful.context
    elements = sum(3 ** len(operand.axes) for operand in program.signature.operands)  # each one moves for a tolerance
    count = min(max(400_000 // len(walk(opened.values())), 32), max(50_000 // elements, 4 * _FEW), 1536)

    watches: dict[str, Watch] = {}
    errors: list[Errors] = []
    for seed in range(_ROUNDS):
        trial = Trial(_draw(program, count, seed, errors), opened, careful)
        changed = careful.improve(opened, trial.thorough)
        check_ranges(trial)
        if not watches:
            fast = FastPath(context, trial)
            forms = fast.improve(opened) if count >= _FEW else opened
            watches = _watches(program, forms, context.lower, set(map(fast.improved, jumps)))
        excess, errors = _excess(watches, trial)
        while sum(watch.tighten(excess[key], trial) for key, watch in watches.items()):
            (excess, errors), changed = _excess(watches, trial), True
        if count < _FEW or (seed and (context.out_of_budget or not changed)):
            break
    excess, _ = _excess(watches, trial, loose=False)
    for key, watch in watches.items():
        watch.relax(excess[key], trial)

    return watches, report(context, watches, trial)


@shallow()
def _bounded(program: Program) -> Stabilised:
    identities, lower = Identities(), Lowering()
    forms = results(large.as_trees(program), identities)
    fast = assemble(program, forms, lower, dict.fromkeys(forms, large.ErrorBounds(program, lower)), is_large=True)
    careful, report = assemble(program, forms, lower, is_large=True), Report(tuple(identities.used))
    return Stabilised(program, forms, fast, None, None, {key: fast[key] for key in forms}, careful, careful, report)


@np.errstate(all="ignore")
def stabilise(program: Program) -> Stabilised:
    if large.is_large(program):
        return _bounded(program)
    context, identities = Context(), Identities()
    rewritten = results(program, identities)
    context.used |= dict.fromkeys(identities.used)
    opened, careful = {key: opened_for_search(node) for key, node in rewritten.items()}, CarefulPath(context)
    # Only the formula's own comparisons can be jumps. The compiler's choose between equal forms.
    jumps = {opened_for_search(n) for n in walk(rewritten.values()) if n.op in ("less", "at_most")}
    if program.is_searched:
        watches, found = _search(program, opened, jumps, careful)
    else:
        watches, found = _watches(program, opened, context.lower, jumps), Report(tuple(context.used))
    forms = {key: watch.form for key, watch in watches.items()}
    guards = {key: Doubts(watch.guards(context.lower), range_guards(program)()) for key, watch in watches.items()}
    monitors = attempts.Monitors(program)
    return Stabilised(
        program,
        {key: rewritten[key] if form is opened[key] else form for key, form in forms.items()},
        assemble(program, forms, context.lower, guards),
        attempts.flagged(program, watches),
        attempts.monitored(program, watches, monitors),
        fused(program, watches, monitors),
        assemble(program, opened, context.lower),
        assemble(program, {key: careful.form(node) for key, node in opened.items()}, Lowering(rounds=False)),
        found,
    )
