"""The careful path: the formula in wide arithmetic, with other forms for the nodes that even that loses.

Wide numbers carry their own error, so a kernel computes each form and keeps the best. No thresholds are needed.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..accuracy.arithmetic import WideEvaluation
from ..accuracy.oracle import Enclosures
from ..accuracy.samples import Samples, landmarks
from ..graph.build import absolute, both, equal, grouped, less, rebuild, sigmoid, total, transform, where
from ..graph.decisions import RELATIONS, finds_the_top
from ..graph.lowering import CONDITIONS
from ..graph.node import INF, REDUCTIONS, ZERO, Node, factors, terms, walk
from ..runtime import wide
from ..runtime.careful import ACCURATE, doubt, is_lost
from .amplification import shift
from .context import FOR_ALTERNATIVES, Context
from .proposals import LOG_SPACE
from .series import Index, Point, coincidences, element, expand

_GAPS = (20, 6)  # bits by which a term must trail to count as small, on the first try and the second
_TRIES = 8  # samples to give up on before a node is given up on
_LARGEST = 500  # nodes in one alternative


def _absolute_doubt(x: wide.Wide) -> float:
    """log2 of the radius of one ball."""
    radius = x.radius[0]
    return -np.inf if radius == 0 else np.inf if radius == np.inf else x.exponent[0] + np.frexp(radius)[1]


def _extremes(x: np.ndarray) -> np.ndarray:
    """1 for what is huge, -1 for what is tiny, else 0."""
    exponent = np.frexp(x)[1]
    return np.sign(exponent) * (np.abs(exponent) > 12)


def _levelled(sample: Samples) -> Samples:
    levelled = (np.where(_extremes(x), np.ldexp(np.frexp(x)[0], 60 * _extremes(x)), x) for x in sample.operands)
    return replace(sample, operands=tuple(levelled))


def _exact_shift(node: Node) -> Node:
    """A ball less itself is not 0, but the top score less itself is."""
    top = shift(node) if node.op == "add" else None
    return where(both(equal(node + top, top), less(absolute(top), INF)), 0, node) if top else node


def with_exact_shifts(root: Node) -> Node:
    return transform([root], _exact_shift)[0]


def _lone_infinity(node: Node) -> Node:
    """An infinite score less itself is 0, if no other is as large."""
    if not (top := shift(node) if node.op == "add" else None) or top.op != "amax":
        return node
    is_top = equal(node + top, INF)
    return where(both(is_top, equal(total(where(is_top, 1, 0), top.attr), 1)), 0, node)


def _from_the_top(node: Node) -> Node:
    """A comparison with a sigmoid, which may be closer to 1 than any precision shows, also by its distance from 1."""
    if node.op not in (*RELATIONS, "is_unsure") or finds_the_top(node):
        return node
    x = node.args[0] if node.op == "is_unsure" else grouped(node.args[1]) - grouped(node.args[0])
    for scale, term in terms(x):
        if term.op == "sigmoid":
            both_ways = Node("best", (x, grouped(x + scale * (1 - term)) - scale * sigmoid(-term.args[0])))
            return Node(node.op, (ZERO, both_ways)[node.op == "is_unsure" :])
    return node


def saturating(root: Node) -> Node:
    """With what no series need be derived for: an infinite top score, and a sigmoid that is all but 1."""
    return transform([root], lambda node: _from_the_top(_lone_infinity(node)))[0]


def _for_wide_numbers(node: Node) -> Iterator[tuple[str, Node]]:
    """Forms that only wide arithmetic has a use for."""
    if (shifted := _exact_shift(node)) is not node:
        yield "tidying", shifted
    if node.op in ("sinpi", "cospi") and 1 < (scale := factors(node.args[0])[0]).denominator < 2**50:
        turns = Node("less_periods", (node.args[0] / scale,), 2 * scale.denominator)  # such as degrees, modulo 360
        yield "half turns", rebuild(node, [scale * turns])


class CarefulPath:
    def __init__(self, context: Context) -> None:
        self.context, self.allowance = context, float(FOR_ALTERNATIVES)
        self.alternatives: dict[Node, list[Node]] = {}
        self._forms: dict[Node, Node] = {}
        self._failures: dict[Node, list[tuple]] = {}

    def form(self, root: Node) -> Node:
        """A node with every alternative beneath it in place."""
        for node in walk([root], known=self._forms):
            if node not in self._forms:
                self._forms[node] = rebuild(node, [self._forms[arg] for arg in node.args])
                for alternative in self.alternatives.get(node, ()):
                    self._forms[node] = Node("best", (self._forms[node], self.form(alternative)))
        return self._forms[root]

    def value(self, node: Node, evaluate: WideEvaluation) -> Any:
        """A node's balls, or a condition's truth values."""
        return evaluate(self.context.lower(self.form(node)))

    def improve(self, results: Mapping[str, Node], evaluate: WideEvaluation) -> bool:
        """Add alternatives until every sample is accurate or has been given up on. Says whether any was added."""
        samples, changed, context = evaluate.samples, False, self.context
        if not len(samples):
            return False
        extremes = sum(np.abs(_extremes(x)).reshape(len(x), -1).sum(axis=1) for x in samples.operands)
        simplest_first = np.argsort(extremes, kind="stable")
        # Series do not pass through sums, so alternatives seldom help a formula with matrices.
        thrift = 4 if len(samples.program.layout) > 1 else 1
        for done, root in enumerate(results.values()):
            lost, start = self._lost(root, evaluate), context.spent
            share = self.allowance / min(len(results) - done, 2)  # so that the later results get some too
            for row in simplest_first.tolist():
                for _ in range(4):  # one sample may need several nodes mended
                    context.charge(evaluate)
                    if not lost[row].any() or thrift * (context.spent - start) >= share:
                        break
                    index = (row, *map(int, np.unravel_index(np.argmax(lost[row]), lost[row].shape)))
                    if not self._mend(self._path(root, index, evaluate), evaluate):
                        break
                    lost, changed = self._lost(root, evaluate), True
            self.allowance -= thrift * (context.spent - start)
        return changed

    def _lost(self, root: Node, evaluate: WideEvaluation) -> np.ndarray:
        lost = is_lost(self.value(root, evaluate))
        return np.broadcast_to(
            lost, np.broadcast_shapes(lost.shape, (len(evaluate.samples), *[1] * len(evaluate.call.layout)))
        )

    def _path(self, node: Node, index: Index, evaluate: WideEvaluation) -> list[tuple[Node, Index]]:
        """The nodes that carry the error to a result, from the one where it arises upwards."""
        path = []
        while True:
            path.append((node, index))
            places = [(arg, index) for arg in node.args if arg.op not in CONDITIONS]
            if node.op == "where":
                places = [places[0 if element(self.value(node.args[0], evaluate), index) else 1]]
            elif node.op in REDUCTIONS:
                axis, length = evaluate.call.axis(node.attr.name) + len(index), evaluate.call.lengths[node.attr.name]
                places = [(node.args[0], (*index[:axis], i, *index[axis + 1 :])) for i in range(length)]
            balls = [(self._element(arg, place, evaluate), arg, place) for arg, place in places]
            measure = _absolute_doubt if node.op in ("add", "sum") else lambda ball: doubt(ball)[0]
            worst = max(balls, key=lambda entry: measure(entry[0]), default=None)
            if worst is None or doubt(worst[0])[0] <= ACCURATE:
                return path[::-1]
            _, node, index = worst

    def _element(self, node: Node, index: Index, evaluate: WideEvaluation) -> wide.Wide:
        return self.value(node, evaluate).map(lambda field: element(field, index))

    def _candidates(self, node: Node, index: Index, samples: Samples) -> Iterator[tuple[str, Node]]:
        yield from _for_wide_numbers(node)
        yield from self.context.proposals(node)
        sample = samples[index[0] : index[0] + 1]
        point, levelled = (Point(Enclosures(at), (0, *index[1:])) for at in (sample, _levelled(sample)))
        near = coincidences(node, point, landmarks(samples.program))
        zeros = {x: centre for x, centre in near.items() if centre is ZERO}
        # The widest regime first: one for inputs that are equally tiny or huge serves whatever their order.
        attempts = [
            (levelled, _GAPS[0], zeros),
            (point, _GAPS[0], zeros),
            (point, _GAPS[0], near),
            (point, _GAPS[1], near),
        ]
        for i, attempt in enumerate(attempts):
            if attempt not in attempts[:i]:
                series, work = expand(node, *attempt)
                self.context.spend(work)
                if series:
                    yield "series", series

    def _mend(self, path: Sequence[tuple[Node, Index]], evaluate: WideEvaluation) -> bool:
        if not path:
            return False
        origin, (row, *_) = path[0]
        self.context.spend(50 * len(path))
        if origin.op in ("sin", "cos", "tan"):
            return False  # no rewriting recovers the phase of a huge angle
        regime = tuple(np.concatenate([_extremes(x[row]).ravel() for x in evaluate.samples.operands]))
        failures = self._failures.setdefault(origin, [])
        if len(failures) >= _TRIES or failures.count(regime) >= 2:
            return False
        alone = WideEvaluation(evaluate.samples[row : row + 1])
        for node, index in dict.fromkeys([*path[:3], path[-1]]):
            for name, candidate in self._candidates(node, index, evaluate.samples):
                if len(walk([candidate], known=set(walk([node])))) > _LARGEST:
                    continue
                if name == LOG_SPACE and doubt(self._element(candidate, index, evaluate))[0] > ACCURATE:
                    self._mend(self._path(candidate, index, evaluate)[:-1], evaluate)  # the exponent may cancel in turn
                mended = self._element(Node("best", (node, candidate)), (0, *index[1:]), alone)
                self.context.charge(alone)
                if not wide.isnan(mended)[0] and doubt(mended)[0] <= ACCURATE / 4:
                    self.alternatives.setdefault(node, []).append(candidate)
                    self.context.used[name] = None
                    self._forms.clear()
                    return True
        failures.append(regime)
        return False
