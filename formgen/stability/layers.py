"""Range guards for a network. One at each product would always fire there, so these follow whole chains of products.

An underflow is doubted if the largest elements of the factors that it meets on its way multiply to too much.
"""

import math
from collections import Counter
from collections.abc import Iterable
from functools import reduce

from ..graph import build as g
from ..graph.lowering import CONDITIONS, Lowering
from ..graph.node import FALSE, NUMBERS, ONE, Node, const, in_order, mul
from ..graph.ranges import bounds
from .guards import PRODUCTS, ROOM_BITS, TINY, RangeGuards, not_finite

Factors = Counter[Node]  # a product of numbers that are at least 1, each with its power
_LINEAR = ("plus", "minus", "sum", "where", "maximum", "minimum", "negative", "absolute", "within", "plus_zero")
_FEW = 4  # a factor up to this counts as a sum of so many terms does
# What an underflow may be multiplied by before its error is a normal number, in float64 and in float32.
_FULL_PRECISION, _ROOM = Node("full_precision"), (const(2**48), 2**ROOM_BITS * Node("slack") ** 2)
_MASKED = -(2**20)  # no chain is long enough to bring back the exponential of a score below this
# log2 of the usual size of an input, of a computed array, and of a chain that is unlikely to use up the room.
_INPUT_BITS, _COMPUTED_BITS, _SHORT_BITS = 0.5, 2, 14


def largest(x: Node) -> Node:
    """The largest magnitude among all its elements."""
    return reduce(lambda y, axis: g.reduce("amax", y, axis), in_order(x.axes), g.absolute(x))


def _is_multiplied(node: Node, position: int) -> bool:
    return node.op in PRODUCTS or (node.op == "divide" and position == 0)


def _is_nonzero(x: Node) -> Node:
    return g.negate(g.equal(x, 0))


def _has_underflowed(node: Node) -> Node:
    def anywhere(*conditions: Node) -> Node:
        return g.anywhere(condition := g.both(*conditions), condition.axes)

    small = g.less(g.absolute(node), TINY)
    if node.op == "contract":  # a term underflows only if one of its factors is below the root of the least float
        slight = (anywhere(g.less(g.absolute(x), Node("sqrt", (TINY,))), _is_nonzero(x)) for x in node.args)
        return g.both(anywhere(small), g.either(*slight))
    if node.op == "exp":
        return anywhere(small, g.less(_MASKED, node.args[0]))
    return anywhere(small, *(_is_nonzero(x) for x in node.args if node.op != "product"))


class LayerGuards(RangeGuards):
    """An attempt tests the factors of a short chain. In a long one those are large, so it looks for underflows."""

    def __init__(self) -> None:
        super().__init__()
        self.sizes: dict[Node, Factors] = {}  # what bounds each node, but for the count of terms in a sum
        self.met: dict[Node, Factors] = {}  # the most that an underflow beneath it has been multiplied by
        self.lost: dict[Node, Node] = {}  # the condition that there has been one
        self.multiplied: list[Node] = []  # the operands that carry one into a product
        self.usual: dict[Node, float] = {}  # log2 of the usual size of each factor
        self.lower = Lowering()

    def at_result(self, node: Node) -> Node:
        if not self._is_short(node):
            self.magnified += self.multiplied
        return g.either(super().at_result(node), g.both(self._is_magnified(node), self.lost.get(node, FALSE)))

    def alarm(self, node: Node) -> Node:
        return self._is_magnified(node) if self._is_short(node) else FALSE

    def may_underflow(self, node: Node) -> Node:
        return g.both(*(g.anywhere(_is_nonzero(x), [node.attr]) for x in node.args if node.op == "contract"))

    def _bits(self, factors: Factors) -> float:
        return sum(self.usual[x] * power for x, power in factors.items())

    def _is_short(self, node: Node) -> bool:
        return self._bits(self.met.get(node, Counter())) <= _SHORT_BITS

    def _is_magnified(self, node: Node) -> Node:
        if (gain := mul(self.met.get(node, Counter()).items())) is ONE:
            return FALSE
        return self.lower(g.negate(g.less(gain, g.where(_FULL_PRECISION, *_ROOM))))

    @staticmethod
    def _gain(node: Node, position: int) -> tuple[float, Node]:
        return (0.0, FALSE) if _is_multiplied(node, position) else RangeGuards._gain(node, position)

    def _factor(self, size: Node, bits: float) -> Factors:
        self.usual[size] = bits
        return Counter([size])

    def _measured(self, x: Node) -> Factors:
        bits = math.log2(bounds(x).largest) if x.op in NUMBERS else _INPUT_BITS if x.op == "input" else _COMPUTED_BITS
        return self._factor(g.maximum(largest(x), 1), bits)

    def _greater(self, a: Factors, b: Factors) -> Factors:
        if not (a - b and b - a):
            return a | b
        rests = (a - b, b - a)
        return (a & b) + self._factor(g.maximum(*(mul(x.items()) for x in rests)), max(map(self._bits, rests)))

    def _most(self, each: Iterable[Factors]) -> Factors:
        return reduce(self._greater, each, Counter())

    def _multiplier(self, node: Node, position: int) -> Factors:
        if node.op in PRODUCTS:
            return self.sizes[node.args[1 - position]]
        if _is_multiplied(node, position) and bounds(node.args[1]).least < 1 / _FEW:
            return self._measured(Node("divide", (ONE, node.args[1])))
        return Counter()

    def _size(self, node: Node) -> Factors:
        if node.op in CONDITIONS or bounds(node).largest <= _FEW:
            return Counter()
        if node.op in _LINEAR or node.op == "gather":
            return self._most(self.sizes[arg] for arg in node.args[: 1 if node.op == "gather" else None])
        if node.op in ("times", "weighted", "divide"):
            return self.sizes[node.args[0]] + self._multiplier(node, 0)
        return self._measured(node)

    def _underflow(self, node: Node) -> Node:
        count = len(self.magnified)
        guard, self.sizes[node] = super()._underflow(node), self._size(node)
        for arg in (arg for arg in self.magnified[count:] if self.met.get(arg)):  # its error has had room to grow
            limit = self.lower(g.where(_FULL_PRECISION, *(TINY * room for room in _ROOM)))
            small = g.both(g.less(g.absolute(arg), limit), g.negate(self._is_zero(arg)))
            guard = g.either(guard, g.anywhere(small, arg.axes - node.axes))
        carried = [(arg, self._multiplier(node, i)) for i, arg in enumerate(node.args) if arg in self.met]
        self.multiplied += [arg for arg, factors in carried if factors]
        if (met := self._most(self.met[arg] + factors for arg, factors in carried)) or self.growth[node] > -math.inf:
            own = _has_underflowed(node) if self.underflows(node) else FALSE
            self.met[node], self.lost[node] = met, g.either(own, *(self.lost[arg] for arg, _ in carried))
        if node.op == "divide" and self.infinity[node.args[1]]:  # its error may be a whole subnormal
            guard = g.either(guard, g.anywhere(not_finite(node.args[1]), node.args[1].axes))
        return g.either(guard, self.at_result(node)) if node.op == "outer" else guard
