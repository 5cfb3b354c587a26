"""A formula too large to search in, its fast path and its careful path out, in time that is linear in its size.

It gets the identities. In place of guards it carries a running bound on its rounding error, in units of the dtype's
epsilon. Any cancellation, overflow or underflow that the result feels shows in that bound, which is held against the
result's size and a lower bound on its conditioning.
"""

import operator
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from ..accuracy.error import SLACK
from ..errors import FormulaError
from ..graph.build import either, isnan, less, transform, where
from ..graph.decisions import RELATIONS
from ..graph.node import FALSE, ONE, SHALLOW, ZERO, Node, walk
from ..graph.operations import OPERATIONS
from ..language.from_sympy import MOST_NODES
from ..language.program import Program
from .conditioning import Conditioning
from .guards import Doubts, Unguarded
from .rounding import EPSILON, magnitude, plus

# A formula is searched up to so many nodes, gradients, levels, and factors in one product.
_SEARCHED = (500, 32, 64, 24)
MOST_GRADIENTS, MOST_WORK = 1000, 5_000_000  # the last is nodes times gradients
_TOLERATED = 1024  # the largest bound over the result's size, however ill-conditioned that is
_PERIODIC = ("sin", "cos", "tan", "sinpi", "cospi")


def is_large(program: Program) -> bool:
    """Refuses one past the limits."""
    graph = walk(program.outputs)
    nodes, gradients = len(graph), len(program.signature.gradients)
    if nodes > MOST_NODES or (program.is_searched and (gradients > MOST_GRADIENTS or nodes * gradients > MOST_WORK)):
        raise FormulaError(
            f"it has {nodes:,} nodes and {gradients:,} gradients, where the limits are {MOST_NODES:,}, "
            f"{MOST_GRADIENTS:,} and {MOST_WORK:,} for their product; put like terms on an Axis, or split the formula"
        )
    depth, factors = max(n.order[0] for n in graph), max(len(n.args) * (n.op == "mul") for n in graph)
    return program.is_searched and any(map(operator.gt, (nodes, gradients, depth, factors), _SEARCHED))


def _as_tree(node: Node) -> Node:
    """A long sum, product or maximum as a tree of ones that are just too long to be flattened again."""
    width = SHALLOW + 1
    while node.op in ("add", "mul", "maximum", "minimum") and len(node.args) > 2 * width:
        whole = len(node.args) - len(node.args) % width
        cuts = [slice(start, start + width) for start in range(0, whole, width)]
        parts = tuple(Node(node.op, node.args[cut], node.attr and node.attr[cut]) for cut in cuts)
        one = Fraction(1) if node.op == "add" else 1
        node = Node(node.op, parts + node.args[whole:], node.attr and (one,) * len(parts) + node.attr[whole:])
    return node


def as_trees(program: Program) -> Program:
    return replace(program, outputs=tuple(transform(program.outputs, _as_tree)))


class ErrorBounds(Doubts):
    """The doubt of a lowered result is that its bound is too large. An infinity anywhere makes it so."""

    def __init__(self, program: Program, conditioning: Conditioning, extra: Mapping[Node, Node]) -> None:
        super().__init__(extra, Unguarded())
        # Plain roundings add up to a few for each node. float32 cannot spare that, but is quick to do again.
        usual = max(16 * len(walk(program.outputs)), _TOLERATED)
        self.looseness = conditioning.error.lower(where(Node("full_precision"), usual, _TOLERATED * Node("slack")))
        self.conditioning, self.error = conditioning, conditioning.error
        self.tolerated: int = SLACK  # epsilons of the scale; so few make a result stable however it rounds

    def scale(self, result: Node) -> Node:
        """At most the result's size plus its conditioning."""
        return plus([magnitude(result), self.conditioning(result)])

    def _near_tie(self, node: Node) -> Node:
        """The condition that rounding may have decided which elements are the extreme, as its gradient asks."""
        x, top = node.args
        if top.op not in ("amax", "amin") or top.args[0] is not x or self.error(x) is ZERO:
            return FALSE
        reach = Node("times", (plus(map(self.error, node.args)), self.error.lower(EPSILON)))
        is_near = Node("indicator", (less(magnitude(Node("minus", node.args)), reach),))
        return less(1, Node("sum", (is_near,), top.attr))

    def _too_far(self, function: Node) -> Node:
        """The condition that an operand is too far off for the slope to tell the function's error."""
        x, reach = function.args[0], self.error.lower(1 / (16 * EPSILON))
        if self.error(x) is ZERO:
            return FALSE
        return less(
            reach if function.op in _PERIODIC else Node("times", (reach, plus([magnitude(x), ONE]))), self.error(x)
        )

    def _unseen(self, node: Node) -> Node:
        """What a bound of the first order does not show."""
        if node.op in RELATIONS:
            undefined = (isnan(x) for x in node.args if self.error(x) is not ZERO)
            return either(*undefined, self._near_tie(node) if node.op == "equal" else FALSE)
        return self._too_far(node) if OPERATIONS[node.op].cost > 5 else FALSE

    def _inherited(self, node: Node) -> Node:
        return either(super()._inherited(node), self._unseen(node))

    def __call__(self, result: Node) -> Node:
        unstable = self.error.exceeds(result, self.error.lower(self.tolerated * Node("slack")), self.scale(result))
        return either(super().__call__(result), unstable, self.error.exceeds(result, self.looseness))
