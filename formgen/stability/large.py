"""A formula too large to search in, its fast path and its careful path out, in time that is linear in its size.

It gets the identities. In place of guards it carries a running bound on its rounding error, in units of the dtype's
epsilon. Any cancellation, overflow or underflow that the result feels shows in that bound.
"""

import operator
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from ..errors import FormulaError
from ..graph.build import either, transform, where
from ..graph.node import SHALLOW, Node, walk
from ..language.from_sympy import MOST_NODES
from ..language.program import Program
from .guards import Doubts, Unguarded
from .rounding import RunningError

# A formula is searched up to so many nodes, gradients, levels, and factors in one product.
_SEARCHED = (500, 32, 64, 24)
MOST_GRADIENTS, MOST_WORK = 1000, 5_000_000  # the last is nodes times gradients
_TOLERATED = 1024  # the largest bound, over the result's size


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

    def __init__(self, program: Program, error: RunningError, extra: Mapping[Node, Node]) -> None:
        super().__init__(extra, Unguarded())
        # Plain roundings add up to a few for each node. float32 cannot spare that, but is quick to do again.
        usual = max(16 * len(walk(program.outputs)), _TOLERATED)
        self.looseness = error.lower(where(Node("full_precision"), usual, _TOLERATED * Node("slack")))
        self.error = error

    def __call__(self, result: Node) -> Node:
        return either(super().__call__(result), self.error.exceeds(result, self.looseness))
