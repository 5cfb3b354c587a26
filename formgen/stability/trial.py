"""A set of samples with exact values, against which forms of the fast path are measured."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..accuracy.arithmetic import Simulation, WideEvaluation
from ..accuracy.error import Errors, Exact, by_row, measure, ulps
from ..accuracy.samples import Samples
from ..graph.node import Node
from ..runtime.careful import is_lost
from .careful import CarefulPath


class Trial:
    """Samples of several dtypes, one after another. Exact values come from the careful path, where it is sure."""

    def __init__(self, parts: Sequence[Samples], results: Mapping[str, Node], careful: CarefulPath) -> None:
        self.parts, self.careful, self.lower = parts, careful, careful.context.lower
        self.samples = Samples.joined(parts)
        self.wide = WideEvaluation(self.samples)
        self.results = results
        lost = [by_row(self._along(node, is_lost(self.wide(self.lower(node))))) for node in results.values()]
        self.hard = np.flatnonzero(np.any(lost, axis=0))  # the rows that need the careful path's alternatives
        self.thorough = WideEvaluation(self.samples[self.hard])
        self.simulations = [Simulation(part) for part in parts]
        ends = np.cumsum([len(part) for part in parts]).tolist()
        self.rows = [slice(end - len(part), end) for part, end in zip(parts, ends)]
        self._exact: dict[Node, np.ndarray] = {}
        self._errors: dict[tuple[Node, Node], np.ndarray] = {}

    def _shape(self, node: Node, count: int) -> tuple[int, ...]:
        return (count, *self.samples.call.spread([axis.name for axis in node.axes]))

    def _along(self, node: Node, x: np.ndarray) -> np.ndarray:
        return np.broadcast_to(x, self._shape(node, len(self.samples)))

    def careful_value(self, node: Node) -> tuple[np.ndarray, np.ndarray]:
        """What the careful path gives, in float64, and where it has lost the value."""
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

    def exact_results(self) -> dict[str, np.ndarray]:
        return {key: self.spread(key, self.exact(node)) for key, node in self.results.items()}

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
        """The results at moved inputs, for a tolerance. One that is lost only makes that stricter."""
        evaluate = WideEvaluation(samples)
        balls = {key: evaluate(self.lower(node)) for key, node in self.results.items()}
        values = {key: np.where(is_lost(ball), np.nan, ball.to_float()) for key, ball in balls.items()}
        return {
            key: self.spread(key, np.broadcast_to(x, self._shape(self.results[key], len(samples))))
            for key, x in values.items()
        }

    def spread(self, key: str, x: np.ndarray) -> np.ndarray:
        """Along all of a result's axes."""
        return np.broadcast_to(x, (len(x), *self.samples.call.spread(self.samples.program.signature.results[key])))

    def measure(
        self,
        got: Mapping[str, np.ndarray],
        want: Mapping[str, np.ndarray],
        above: float,
        every: int = 1,
        judges: Sequence[Exact] = (),
    ) -> list[Errors]:
        """The errors in each dtype, on every so many samples."""
        found = []
        for rows, part in zip(self.rows, self.parts):
            result, truth = [
                {key: self.spread(key, x[key])[rows][::every] for key in self.results} for x in (got, want)
            ]
            found.append(measure(part[::every], result, truth, [self.nearby, *judges], above))
        return found
