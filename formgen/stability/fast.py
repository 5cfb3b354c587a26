"""The fast path: for each node that loses digits in plain floats, the cheapest equal form that loses fewest."""

import math
from collections.abc import Callable, Iterator, Mapping

import numpy as np

from ..accuracy.error import SLACK, by_row
from ..accuracy.samples import BITS, EVERYDAY, MIXED, ORDINARY
from ..graph import build as g
from ..graph.lowering import CONDITIONS, cost
from ..graph.node import FALSE, Node, walk
from . import regimes
from .amplification import amplifies, cancels
from .context import Context
from .guards import Doubts
from .proposals import LARGEST_ELEMENT
from .trial import Trial

FEW_ULPS = 4
_WEIGHTS = {ORDINARY: 6, EVERYDAY: 3, BITS: 1, MIXED: 1}  # what it costs to send such a sample to the careful path
_CENTRES = (0.0, 1.0, -1.0, 0.5, 2.0, math.inf, -math.inf)


def blame(root: Node, rows: np.ndarray, trial: Trial) -> dict[Node, np.ndarray]:
    """Follow the error in some rows of a result down the graph: each node, with the rows where it takes part."""
    felt = {root: rows}
    for node in reversed(walk([root])):
        if node not in felt or not felt[node].any():
            felt.pop(node, None)
            continue
        for position, arg in enumerate(node.args):
            if arg.op in CONDITIONS or not arg.args:
                continue
            error = trial.errors(arg, arg)
            passed = felt[node] & ((error > 1) | np.isnan(by_row(trial.exact(arg))))
            if node.op == "where":
                passed &= trial.holds(node.args[0] if position == 1 else g.negate(node.args[0]))
            elif node.op == "add":
                sizes = [
                    by_row(np.abs(trial.simulated(trial.lower(x)).astype(float)))
                    for x in (node.attr[position] * arg, node)
                ]
                passed &= ~(16 * error * sizes[0] < np.minimum(trial.errors(node, node), 16) * sizes[1])
            felt[arg] = felt.get(arg, False) | passed
    return felt


def _in_play(root: Node, trial: Trial) -> dict[Node, np.ndarray]:
    """For each node, the rows where the result has a value and takes a branch that holds the node."""
    rows = {root: ~np.isnan(by_row(trial.exact(root)))}
    for node in reversed(walk([root])):
        for position, arg in enumerate(node.args):
            taken = rows[node]
            if node.op == "where" and position:
                taken = taken & trial.holds(node.args[0] if position == 1 else g.negate(node.args[0]))
            rows[arg] = rows.get(arg, False) | taken
    return rows


class FastPath:
    def __init__(self, context: Context, trial: Trial) -> None:
        self.context, self.trial = context, trial
        self.weights = np.vectorize(_WEIGHTS.get)(trial.samples.families) if len(trial.samples) else np.zeros(0)
        self.in_range = Doubts()
        self.chosen: dict[Node, Node] = {}

    def _faults(self, form: Node, original: Node) -> np.ndarray:
        """The rows where a form is inaccurate, or leaves the float range."""
        return (self.trial.errors(form, original) > FEW_ULPS) | self._out_of_range(form)

    def _out_of_range(self, form: Node) -> np.ndarray:
        return by_row(self.trial.simulated(self.in_range(self.context.lower(form)))).astype(bool)

    def _score(self, form: Node, original: Node, counted: np.ndarray) -> float:
        """Lower is better: weighted faults first, then typical error and work as the tie-breakers."""
        faults = self._faults(form, original)
        typical = np.where(faults, 0, self.trial.errors(form, original)) / (4 * FEW_ULPS)
        share = math.fsum((self.weights * (faults + typical))[counted]) / max(self.weights[counted].sum(), 1)
        return share + cost([self.context.lower(form)]) / (1000 if form.axes else 2500)

    def improved(self, root: Node) -> Node:
        """With the choices made so far in place."""
        done: dict[Node, Node] = {}
        for node in walk([root], leaf=self.chosen.__contains__):
            done[node] = self.chosen.get(node) or g.rebuild(node, [done[arg] for arg in node.args])
        return done[root]

    def _algebraic(self, node: Node, current: Node) -> Iterator[tuple[str, Node]]:
        for name, proposal in self.context.proposals(node):
            if name == LARGEST_ELEMENT:  # too many passes over a row
                continue
            form = self.improved(proposal)
            yield name, form
            if current.op == "add" and (cancelling := cancels(current, 1.5, exact_too=True)) is not FALSE:
                yield name, g.where(cancelling, form, current)

    def _fitted(self, node: Node, current: Node) -> Iterator[tuple[str, Node]]:
        errors = self.trial.errors(current, node)
        wrong = (errors > FEW_ULPS) & ~self._out_of_range(current)
        for variable in regimes.variables(node)[:2]:
            values = self.trial.simulated(self.context.lower(variable)).astype(float)
            for centre in _CENTRES:
                away = (
                    np.where(values * centre > 0, 1 / np.abs(values), np.inf)
                    if math.isinf(centre)
                    else np.abs(values - centre)
                )
                distances = away.min(axis=tuple(range(1, away.ndim)))
                if np.count_nonzero(wrong & (distances < 1 / 16) & (errors > 16 * FEW_ULPS)) >= 2:
                    reach = distances[wrong & (distances < 1)].max()
                    radii = [r for r in (2, 1, 0.5, 0.25, 0.125) if r < 4 * max(reach, 0.1)]
                    self.context.spend(4000)
                    found = (regimes.near(node, variable, centre, radius) for radius in radii)
                    if regime := next(filter(None, found), None):
                        inside, polynomial = (self.improved(self.context.tidy.plain(part)) for part in regime)
                        yield "polynomial", g.where(inside, polynomial, current)

    def _fitted_within(self, node: Node, current: Node) -> Iterator[tuple[str, Node]]:
        """Algebra may leave the cancellation in a sum of one variable, which a polynomial can then take."""
        forms = (regimes.regrouped(form) for _, form in self.context.proposals(node))
        for form in dict.fromkeys([regimes.regrouped(current), *forms]):
            sums = (n for n in reversed(walk([form])) if n.op == "add" and cancels(n, 2) is not FALSE)
            if part := next(filter(regimes.variables, sums), None):
                yield from ((name, g.substitute(form, {part: fitted})) for name, fitted in self._fitted(part, part))

    def _choose(
        self, node: Node, offer: Callable[[Node, Node], Iterator[tuple[str, Node]]], counted: np.ndarray
    ) -> bool:
        current = self.improved(node)
        if np.count_nonzero(self._faults(current, node) & counted) < 2 or not self.context.can_afford(self.trial.wide):
            return False
        offers = [(self._score(form, node, counted), name, form) for name, form in offer(node, current)]
        score, name, form = min(offers, key=lambda entry: entry[0], default=(math.inf, "", current))
        before, after = (self.weights[self._faults(x, node) & counted].sum() for x in (current, form))
        if score >= self._score(current, node, counted) or after > 0.8 * before:  # a small gain may be chance
            return False
        self.chosen[node], self.context.used[name] = form, None
        return True

    def _worth_mending(self, results: Mapping[str, Node]) -> dict[str, np.ndarray]:
        """The inaccurate rows. Along axes a rewrite costs passes over the data, so there it takes unstable ones."""
        trial = self.trial
        if not trial.samples.program.layout:
            return {key: trial.errors(root, root) > FEW_ULPS for key, root in results.items()}
        got = {key: trial.simulated(self.context.lower(root)) for key, root in results.items()}
        errors = trial.measure(got, trial.thinned(trial.want, 1), SLACK)
        return {key: np.concatenate([by_row(e.excess[key]) > 1 for e in errors]) for key in results}

    @np.errstate(all="ignore")
    def improve(self, results: Mapping[str, Node]) -> None:
        targets = self._worth_mending(results)
        for key, root in results.items():
            counted = _in_play(root, self.trial)
            felt = blame(root, targets[key] & ~self._out_of_range(root), self.trial)
            suspects = [node for node in walk([root]) if node in felt and np.count_nonzero(felt[node]) >= 2]
            for node in suspects:
                arises = np.count_nonzero(felt[node] & self.trial.holds(amplifies(node, 2))) >= 2
                if arises or node is root:
                    self._choose(node, self._algebraic, counted[node])
            # A polynomial stands in for as much of the formula as it can.
            fitted: set[Node] = set()
            for node in reversed(suspects):
                if node not in fitted and self._choose(node, self._fitted, counted[node]):
                    self._choose(node, self._fitted, counted[node])  # there may be a second centre
                    fitted.update(walk([node]))
            for node in suspects:
                if node.op == "add" and node not in fitted and not regimes.variables(node):
                    self._choose(node, self._fitted_within, counted[node])
