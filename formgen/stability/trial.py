"""A set of samples with exact values, against which forms of the fast path are measured."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..accuracy.arithmetic import Simulation, WideEvaluation
from ..accuracy.error import Errors, Exact, Tolerances, Values, by_row, judges, measure, ulps
from ..accuracy.oracle import Oracle
from ..accuracy.samples import Samples
from ..graph.node import Node
from ..runtime.careful import is_lost
from ..runtime.locks import cached_property
from .careful import CarefulPath, with_exact_shifts

_MOST_SETTLED = 96


class Trial:
    """Samples of several dtypes, one after another. Exact values come from the careful path, where it is sure."""

    def __init__(self, parts: Sequence[Samples], results: Mapping[str, Node], careful: CarefulPath) -> None:
        self.parts, self.results, self.careful, self.lower = parts, results, careful, careful.context.lower
        self.samples = Samples.joined(parts)
        self.wide = WideEvaluation(self.samples)
        lost = [by_row(self._along(node, is_lost(self.wide(self.lower(node))))) for node in results.values()]
        # The rows that need the careful path's alternatives. Those tell the elements of an axis by their places.
        self.hard = np.flatnonzero(np.any(lost, axis=0) & ~self.samples.is_repeated)
        self.thorough = WideEvaluation(self.samples[self.hard])
        self.simulations = [Simulation(part) for part in parts]
        ends = np.cumsum([len(part) for part in parts]).tolist()
        self.rows = [slice(end - len(part), end) for part, end in zip(parts, ends)]
        self._asked: list[int] = []
        self._exact: dict[Node, np.ndarray] = {}
        self._errors: dict[tuple[Node, Node], np.ndarray] = {}

    def _shape(self, node: Node, count: int) -> tuple[int, ...]:
        return (count, *self.samples.call.spread([axis.name for axis in node.axes]))

    def _along(self, node: Node, x: np.ndarray) -> np.ndarray:
        return np.broadcast_to(x, self._shape(node, len(self.samples)))

    def careful_value(self, node: Node) -> tuple[np.ndarray, np.ndarray]:
        """What wide arithmetic gives, in float64, and where it has lost the value."""
        ball = self.wide(self.lower(node))
        value, lost = self._along(node, ball.to_float()).copy(), self._along(node, is_lost(ball)).copy()
        if lost[self.hard].any():
            ball = self.careful.value(node, self.thorough)
            value[self.hard], lost[self.hard] = ball.to_float(), is_lost(ball)
        return value, lost

    def exact(self, node: Node) -> np.ndarray:
        """NaN where there is no value, or no certain one."""
        if node not in self._exact:
            value, lost = self.careful_value(node)
            self._exact[node] = np.where(lost, np.nan, value)
        return self._exact[node]

    @cached_property
    def want(self) -> dict[str, np.ndarray]:
        """The exact results, which `settle` adds to."""
        return {
            key: np.where(self.samples.single(key), self.spread(key, self.exact(x)), np.nan)
            for key, x in self.results.items()
        }

    @cached_property
    def _lost(self) -> dict[str, np.ndarray]:
        return {
            key: self.spread(key, self.careful_value(x)[1]) & self.samples.single(key)
            for key, x in self.results.items()
        }

    def unsettled(self, key: str) -> np.ndarray:
        """Where a result has a value, but not a known one."""
        return self._lost[key] & np.isnan(self.want[key])

    def settle(self, rows: np.ndarray) -> None:
        """Ask Arb about the rows that wide arithmetic has lost, if they are not too many."""
        rows = np.setdiff1d(rows, self._asked)[: _MOST_SETTLED - len(self._asked)]
        self._asked += rows.tolist()
        for key, x in Oracle([self.results], (512, 2560))(self.samples[rows]).items() if rows.size else ():
            self.want[key][rows] = np.where(np.isnan(x), self.want[key][rows], x)
        for part, own in zip(self.rows, self._judges):
            for judge in own:
                judge.known[rows[(part.start <= rows) & (rows < part.stop)] - part.start] = False

    def simulated(self, lowered: Node) -> np.ndarray:
        return np.concatenate(
            [np.broadcast_to(run(lowered), self._shape(lowered, len(run.samples))) for run in self.simulations]
        )

    def holds(self, condition: Node) -> np.ndarray:
        """The rows where a condition holds anywhere."""
        return by_row(self.simulated(self.lower(condition))).astype(bool)

    def errors(self, form: Node, original: Node) -> np.ndarray:
        """The worst ULPs of each row, when `form` stands for `original`."""
        if (form, original) not in self._errors:
            got, want = np.broadcast_arrays(self.simulated(self.lower(form)), self.exact(original))
            found = [by_row(ulps(got[rows], want[rows], part.dtype)) for rows, part in zip(self.rows, self.parts)]
            self._errors[form, original] = np.concatenate(found)
        return self._errors[form, original]

    def nearby(self, samples: Samples) -> dict[str, np.ndarray]:
        """The results at moved inputs, for a tolerance. That needs few digits, and a lost one makes it stricter."""
        evaluate, found = WideEvaluation(samples), {}
        for key, node in self.results.items():
            ball = evaluate(self.lower(with_exact_shifts(node)))
            values = np.where(is_lost(ball, 2.0**-12), np.nan, ball.to_float())
            found[key] = self.spread(key, np.broadcast_to(values, self._shape(node, len(samples))))
        return found

    def spread(self, key: str, x: np.ndarray) -> np.ndarray:
        """Along all of a result's axes."""
        return np.broadcast_to(x, (len(x), *self.samples.call.spread(self.samples.program.signature.results[key])))

    def _of_part(self, values: Mapping[str, np.ndarray], rows: slice) -> dict[str, np.ndarray]:
        return {key: self.spread(key, values[key])[rows] for key in self.results}

    @cached_property
    def _judges(self) -> list[list[Tolerances]]:
        return [judges(part, self._of_part(self.want, rows), self.nearby) for rows, part in zip(self.rows, self.parts)]

    def thinned(self, want: Values, every: int) -> Values:
        """Exact values for every so many rows, and fewer if many inputs make a row's tolerance costly."""
        every *= 1 + sum(x[0].size for x in self.samples.operands if len(x)) // 14
        return {key: np.where(np.indices(x.shape)[0] % every, np.nan, x) for key, x in want.items()}

    def measure(self, got: Values, want: Values, above: float, last: Exact | None = None) -> list[Errors]:
        """The errors in each dtype. `last` gives exact values for another look at what seems unstable."""
        found = []
        for rows, part, own in zip(self.rows, self.parts, self._judges):
            result, truth = self._of_part(got, rows), self._of_part(want, rows)
            found.append(
                measure(part, result, truth, [*own, *([Tolerances(part, truth, last)] if last else [])], above)
            )
        return found
