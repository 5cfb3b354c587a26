"""A program in; its fast path, its careful path and a report out.

Each round draws fresh samples, with neighbours of the singular sets or of the last round's worst, and mends what they
show. The search ends with a round that finds nothing to mend, and that round's errors go into the report.
"""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace

import numpy as np

from ..accuracy.arithmetic import admits
from ..accuracy.error import SLACK, Errors, by_row
from ..accuracy.samples import Sampler, Samples, fits
from ..accuracy.singular import Solver
from ..graph.build import either, without_voids
from ..graph.lowering import Lowering
from ..graph.node import Node, shallow, walk
from ..language.program import Program
from ..runtime.report import Report
from . import attempts, large
from .assembly import assemble, assemble_for_series
from .calibration import calibrated
from .careful import CarefulPath, saturating
from .conditioning import Conditioning
from .context import Context
from .derivatives import Identities, opened_for_search, results
from .fast import FastPath
from .fused import fused
from .guards import Doubts, range_guards
from .networks import Finding, Network, finding
from .poles import implied_signs
from .rounding import RunningError
from .sparing import spare
from .special_points import SpecialPoints, Written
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
    for_series: dict[str, Node]  # what limits are derived from
    report: Report


def _draw(program: Program, count: int, seed: int, errors: Sequence[Errors]) -> list[Samples]:
    parts, multiplies = [], any(node.op == "product" for node in walk(program.outputs))
    for i, dtype in enumerate(dtype for dtype in _DTYPES if fits(program, dtype)):
        sampler = Sampler(program, dtype, seed, longest=10**6 if multiplies else 1000)  # the errors of factors add up
        drawn = sampler.draw(count // (1 + i), admits)
        if errors:
            neighbours = sampler.around(errors[i].samples[errors[i].worst_rows(count // 64)], 12)
        else:
            neighbours = Solver(sampler).near(count // 16)
        parts.append(Samples.joined([drawn, neighbours[admits(neighbours)]]))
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
    for key, x in fast.items():  # what nothing can confirm counts as wrong, unless its row had no alternatives
        excess[key][by_row(trial.unsettled(key) & ~np.isnan(x)) & ~trial.samples.is_repeated] = np.inf
    return excess, errors


class _Results:
    """A program's values and gradients, with the identities applied."""

    def __init__(self, program: Program, prepare: Callable[[Node], Node]) -> None:
        self.program, self.prepare, identities = program, prepare, Identities()
        split = {key: without_voids([node]) for key, node in results(program, identities).items()}
        self.rewritten = {key: bare for key, ((bare,), _) in split.items()}
        self.doubts = {key: prepare(doubt) for key, (_, doubt) in split.items()}
        self.forms, self.rewrites = {key: prepare(node) for key, node in self.rewritten.items()}, identities.used

    def special_points(self, improved: Callable[[Node], Node] = lambda node: node) -> dict[str, SpecialPoints]:
        written = Written(self.program, self.rewritten, lambda node: improved(self.prepare(node)))
        return {key: SpecialPoints(improved(form), self.doubts[key], written) for key, form in self.forms.items()}

    def watches(self, lower: Lowering, improved: Callable[[Node], Node] = lambda node: node) -> dict[str, Watch]:
        cotangents, special = (
            self.program.operands[len(self.program.signature.arguments) :],
            self.special_points(improved),
        )
        return {key: Watch(improved(form), lower, cotangents, special[key]) for key, form in self.forms.items()}

    def careful(self, lower: Lowering, form_of: Callable[[Node], Node] = lambda x: x, is_large: bool = False) -> dict:
        doubts = {key: special.careful_doubts(lower, form_of) for key, special in self.special_points().items()}
        forms = {key: form_of(form) for key, form in self.forms.items()}
        return assemble(self.program, forms, lower, doubts, is_large, is_careful=True)


def _search(found: _Results, careful: CarefulPath) -> tuple[dict[str, Watch], Report]:
    """Each result's best form with its guards, and what the last round measured."""
    context, program, opened = careful.context, found.program, found.forms
    elements = sum(3 ** len(operand.axes) for operand in program.signature.operands)  # each one moves for a tolerance
    count = min(max(400_000 // len(walk(opened.values())), 32), max(50_000 // elements, 4 * _FEW), 1536)

    watches: dict[str, Watch] = {}
    errors: list[Errors] = []
    trials: list[Trial] = []
    for seed in range(_ROUNDS):
        trials.append(trial := Trial(_draw(program, count, seed, errors), opened, careful))
        changed = careful.improve(opened, trial.thorough)
        check_ranges(trial)
        if not watches:
            fast = FastPath(context, trial)
            if count >= _FEW:
                fast.improve(opened)
            watches = found.watches(context.lower, fast.improved)
        excess, errors = _excess(watches, trial)
        while sum(watch.tighten(excess[key], trial) for key, watch in watches.items()):
            (excess, errors), changed = _excess(watches, trial), True
        for key, watch in watches.items():
            while ((excess[key] > 1) & np.isfinite(excess[key])).any() and watch.bound_error():
                (excess, errors), changed = _excess(watches, trial), True
        if count < _FEW or (seed and not changed):
            break
    spare(list(watches.values()), trials, lambda trial: np.array([*_excess(watches, trial)[0].values()]))
    excess, _ = _excess(watches, trial, loose=False)
    for key, watch in watches.items():
        watch.relax(excess[key], trial)

    return watches, report(context, watches, trial)


def _search_by_regions(found: _Results, context: Context) -> tuple[dict[str, Watch], Report]:
    def search(region: Program) -> Finding | None:
        own, careful = _Results(region, opened_for_search), CarefulPath(Context(region))
        return finding(region, own.forms, *_search(own, careful))

    network, joined = Network(found.program, found.rewritten, search), copy(found)
    joined.rewritten, doubts = network.results()
    joined.forms = {key: found.prepare(node) for key, node in joined.rewritten.items()}
    joined.doubts = {key: either(found.doubts[key], found.prepare(doubt)) for key, doubt in doubts.items()}
    return joined.watches(context.lower), Report(tuple(dict.fromkeys([*context.used, *network.rewrites])))


@shallow()
def _bounded(program: Program) -> Stabilised:
    found, lower = _Results(large.as_trees(program), lambda node: node), Lowering(signs=implied_signs(program))
    conditioning = Conditioning(program, RunningError(lower))
    doubts = {
        key: large.ErrorBounds(program, conditioning, x.guards(lower)) for key, x in found.special_points().items()
    }
    report = replace(calibrated(found.program, found.forms, doubts, lower), rewrites=tuple(found.rewrites))
    fast, careful = assemble(program, found.forms, lower, doubts, is_large=True), found.careful(lower, is_large=True)
    series = assemble_for_series(found.program)
    return Stabilised(
        program,
        found.forms,
        fast,
        None,
        None,
        {key: fast[key] for key in found.forms},
        careful,
        careful,
        series,
        report,
    )


@np.errstate(all="ignore")
def stabilise(program: Program) -> Stabilised:
    if large.is_large(program):
        return _bounded(program)
    context, found = Context(program), _Results(program, opened_for_search)
    context.used |= dict.fromkeys(found.rewrites)
    careful = CarefulPath(context)
    if program.is_searched:
        watches, measured = _search(found, careful)
    else:
        watches, measured = _search_by_regions(found, context)
    forms = {key: watch.form for key, watch in watches.items()}
    guards = {key: Doubts(watch.guards(context.lower), range_guards(program)()) for key, watch in watches.items()}
    monitors = attempts.Monitors(program)
    return Stabilised(
        program,
        {key: found.rewritten[key] if form is found.forms[key] else form for key, form in forms.items()},
        assemble(program, forms, context.lower, guards),
        attempts.flagged(program, watches),
        attempts.monitored(program, watches, monitors),
        fused(program, watches, monitors),
        found.careful(context.lower, saturating),
        found.careful(Lowering(rounds=False, signs=context.lower.signs), lambda x: saturating(careful.form(x))),
        assemble_for_series(program),
        measured,
    )
