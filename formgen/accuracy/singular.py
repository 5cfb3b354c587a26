"""A program in, inputs on its singular sets out: random samples never land there.

Each critical node is solved for each argument by a secant step from small round numbers, where arithmetic is exact.
Rows are then chosen so that each combination of nodes that vanish together is among them.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..graph.decisions import gap
from ..graph.lowering import Lowering
from ..graph.node import Node, inputs, walk
from ..graph.operations import OPERATIONS
from ..graph.ranges import bounds
from ..language.program import Program
from .arithmetic import Simulation, admits
from .error import by_row
from .samples import MIXED, ORDINARY, Sampler, Samples

_ROUND = (0.25, 0.5, 0.75, 1.5, 2.0, 3.0, 4.0, 8.0)
_MOST_CRITICAL, _STARTS = 24, 6
_GRID = 64  # a root counts if it is below this, and a whole number of so many parts


def critical(program: Program) -> list[Node]:
    """What is 0 on a singular set: a divisor, an exponent, a radicand or the like, and the gap of a step or a kink."""
    found = []
    for node in walk([*program.outputs, *program.assumptions]):
        if node.op == "mul":
            found += [base for base, n in zip(node.args, node.attr) if n < 0]
        elif node.op in ("power", "atan2", "gamma", "polygamma", "hypot"):
            found += node.args
        elif x := gap(node):
            found.append(x)
        elif node.args:
            found += [node.args[0] - end for end in OPERATIONS[node.op].domain if math.isfinite(end)]
    return [x for x in dict.fromkeys(found) if inputs([x]) and not bounds(x).least][:_MOST_CRITICAL]


class Solver:
    def __init__(self, sampler: Sampler) -> None:
        self.sampler, self.program, self.random = sampler, sampler.program, sampler.random
        self.critical = list(map(Lowering(), critical(self.program)))
        arguments = enumerate(self.program.signature.arguments)
        self.free = [(i, a) for i, a in arguments if not a.domain.members and a.name not in sampler.labels]

    def _with(self, samples: Samples, position: int, x: np.ndarray) -> Samples:
        """With other values for one argument, where they lie in its domain or at its ends."""
        domain, old = self.program.signature.arguments[position].domain, samples.operands[position]
        x = x.astype(samples.dtype).astype(float)
        fits = (domain.lo <= x) & (x <= domain.hi) & (domain.continuous | (x == np.floor(x)))
        operands = (*samples.operands[:position], np.where(fits, x, old), *samples.operands[position + 1 :])
        return replace(samples, operands=operands)

    def _some(self, x: np.ndarray, share: float) -> np.ndarray:
        """A mask of whole rows, or of single elements."""
        whole = self.random.random((len(x), *[1] * (x.ndim - 1)))
        return np.where(self.random.random(whole.shape) < 0.5, whole, self.random.random(x.shape)) < share

    def _lattice(self, count: int, share: float) -> Samples:
        """Round numbers. A share of them are landmarks, ends of the domain, or equal to others."""
        samples, random = replace(self.sampler.rows(ORDINARY, count), repeats={}), self.random
        for i, argument in self.free:
            shape, ends = samples.operands[i].shape, [argument.domain.lo, argument.domain.hi]
            samples = self._with(samples, i, random.choice(_ROUND, shape))
            samples = self._with(samples, i, random.choice([-1, 1, 1], shape) * random.choice(_ROUND, shape))
            marks = [0, 0, 0, 1, 1, random.choice(self.sampler.landmarks), *filter(math.isfinite, ends)]
            twins = [x for x in samples.operands[:i] if x.shape == shape]
            for special in [random.choice(marks, (count, *[1] * (len(shape) - 1))), *twins[-2:]]:
                samples = self._with(
                    samples, i, np.where(self._some(special + samples.operands[i], share), special, samples.operands[i])
                )
        return samples

    def _solved(self, start: Samples) -> Iterator[Samples]:
        """Each critical node for each of its arguments, along the secant through 1/2 and 1."""
        for i, argument in self.free:
            x = start.operands[i]
            ends = [
                Simulation(
                    replace(start, operands=(*start.operands[:i], np.full(x.shape, at), *start.operands[i + 1 :]))
                )
                for at in (0.5, 1.0)
            ]
            for node in (n for n in self.critical if any(leaf.attr.name == argument.name for leaf in inputs([n]))):
                a, b = (
                    np.broadcast_to(end(node), (len(x), *end(node).shape[1:])).reshape(len(x), -1)[:, 0] for end in ends
                )
                root = np.nan_to_num(1 - b / (b - a) / 2, nan=np.nan, posinf=np.nan, neginf=np.nan)
                root = np.where((root * _GRID == np.rint(root * _GRID)) & (abs(root) < _GRID), root, np.nan)
                yield self._with(start, i, np.broadcast_to(root.reshape(-1, *[1] * (x.ndim - 1)), x.shape))

    @np.errstate(all="ignore")
    def finite(self, count: int) -> Samples:
        """Up to `count` rows. Each combination of vanishing nodes comes once before any comes again."""
        start = Samples.joined([self._lattice(_STARTS, share) for share in (0, 0.25)])
        samples = Samples.joined([*self._solved(start), *(self._lattice(64, share) for share in (0.15, 0.3, 0.6))])
        samples = samples[admits(samples)]
        simulate, shape = Simulation(samples), (len(samples), *[1] * len(self.program.layout))
        zeros = [(simulate(node) == 0) & np.ones(shape, bool) for node in self.critical]
        marks = [by_row(x) + 2 * by_row(~x) for x in zeros]
        marks += [by_row(a.domain.at_end(samples.operands[i])) for i, a in self.free]
        is_special = np.any([np.zeros(len(samples)), *map(by_row, zeros), *marks[len(zeros) :]], axis=0)
        samples, table = samples[is_special], np.transpose([np.zeros(len(samples)), *marks])[is_special]
        counters = defaultdict[bytes, Iterator[int]](itertools.count)
        turns = np.array([next(counters[row.tobytes()]) for row in table])
        chosen = samples[np.lexsort((self.random.random(len(turns)), turns))[:count]]
        return replace(chosen, families=np.full(len(chosen), MIXED))

    def near(self, count: int) -> Samples:
        """Neighbours of those, which may lie outside the assumptions."""
        return self.sampler.around(self.finite(count // 2), 2)

    @np.errstate(all="ignore")
    def all_kinds(self, count: int) -> Samples:
        """Those, some with -0.0 for their zeros, and some with infinities."""
        finite = self.finite(count // 2)
        signed = finite[np.any([np.zeros(len(finite)), *(by_row(finite.operands[i] == 0) for i, _ in self.free)], 0)]
        signed, infinite = signed[: count // 6], self._lattice(count // 3, 0.15)
        turn = self.random.integers(len(self.free) or 1, size=len(infinite))
        for n, (i, _) in enumerate(self.free):
            signed = self._with(signed, i, np.where(signed.operands[i] == 0, -0.0, signed.operands[i]))
            x = infinite.operands[i]
            chosen = self._some(x, 0.1) | (self._some(x, 1 if x.ndim == 1 else 0.4).T & (turn == n)).T
            for end in (np.inf, self.random.choice([-np.inf, np.inf], x.shape)):
                infinite = self._with(infinite, i, np.where(chosen, end, infinite.operands[i]))
        infinite = infinite[np.any([by_row(np.isinf(x)) for x in infinite.operands], axis=0)]
        return Samples.joined([finite, signed, infinite[admits(infinite)]])
