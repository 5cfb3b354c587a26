"""A formula too large to search in, its fast path and its careful path out, in time that is linear in its size.

It gets the identities. In place of guards it carries a running bound on its rounding error, in units of the dtype's
epsilon. Any cancellation, overflow or underflow that the result feels shows in that bound.
"""

import operator
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import reduce

from ..errors import FormulaError
from ..graph.build import less, negate, transform, where
from ..graph.interval import REALS
from ..graph.lowering import CONDITIONS, Lowering, Rewiring
from ..graph.node import FALSE, NUMBERS, ONE, SHALLOW, ZERO, Input, Node, const, walk
from ..graph.operations import partials
from ..language.from_sympy import MOST_NODES
from ..language.program import Program
from .amplification import is_exact
from .guards import ROOM_BITS, TINY, Doubts

# A formula is searched up to so many nodes, gradients, levels, and factors in one product.
_SEARCHED = (500, 32, 64, 24)
MOST_GRADIENTS, MOST_WORK = 1000, 5_000_000  # the last is nodes times gradients
_TOLERATED = 1024  # the largest bound, over the result's size
_KEEPING = ("negative", "absolute", "within", "frozen")
_UNSIGNED = ("absolute", "square", "exp", "sqrt", "indicator")
_EXACT = ("sign", "floor", "indicator", *CONDITIONS)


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


def _size(x: Node) -> Node:
    if x.op in NUMBERS:
        return Node(x.op, attr=abs(x.attr))
    return x if x.op in _UNSIGNED else _size(x.args[0]) if x.op == "negative" else Node("absolute", (x,))


def _sum(terms: Iterable[Node]) -> Node:
    kept = [term for term in terms if term is not ZERO]
    return reduce(lambda a, b: Node("plus", (a, b)), kept) if kept else ZERO


def _scaled(error: Node, factor: Node, op: str = "times") -> Node:
    return error if error is ZERO or factor is ONE else Node(op, (error, _size(factor)))


class ErrorBounds(Doubts):
    """The doubt of a lowered result is that its bound is too large. An infinity anywhere makes it so."""

    def __init__(self, program: Program, lower: Lowering) -> None:
        super().__init__()
        # Plain roundings add up to a few for each node. float32 cannot spare that, but is quick to do again.
        usual = max(16 * len(walk(program.outputs)), _TOLERATED)
        self.looseness = lower(where(Node("full_precision"), usual, _TOLERATED * Node("slack")))
        self.epsilon = lower(where(Node("full_precision"), 2.0**-52, 2.0**-23 / Node("slack") ** 2))
        self.lower, self.bounds, self.slopes = lower, dict[Node, Node](), dict[tuple, list[Node]]()

    def __call__(self, result: Node) -> Node:
        for node in walk([result], known=self.bounds):
            self.bounds[node] = self._bound(node, [self.bounds[arg] for arg in node.args])
        if (bound := self.bounds[result]) is ZERO:
            return FALSE
        limit = _sum([Node("times", (self.looseness, _size(result))), Node("times", (TINY, const(2**ROOM_BITS)))])
        return negate(less(bound, limit))

    def _bound(self, node: Node, errors: list[Node]) -> Node:
        op, args, own = node.op, node.args, _size(node)
        if op in _EXACT or not args:
            return own if op in NUMBERS and not is_exact(node) else ZERO
        if op in _KEEPING:
            return errors[0]
        match op:
            case "where":
                return where(args[0], *errors[1:])
            case "maximum" | "minimum":
                return _sum(errors)
            case "amax" | "amin" | "gather" if node.attr not in errors[0].axes:
                return errors[0]
            case "amax" | "amin":
                return Node("amax", (errors[0],), node.attr)
            case "gather":
                return Node(op, (errors[0], args[1]), node.attr)
            case "plus" | "minus":
                return _sum([*errors, own])
            case "sum":
                return Node(op, (_sum([errors[0], _size(args[0])]),), node.attr)
            case "product":
                shares = _scaled(_sum([errors[0], _size(args[0])]), args[0], "divide")
                carried = [_scaled(Node("sum", (shares,), node.attr), node)]
            case "contract":
                pairs = zip(errors, args, args[::-1])
                return _sum(Node(op, (_sum([error, _size(x)]), _size(other)), node.attr) for error, x, other in pairs)
            case "times" | "weighted" | "square":
                (a, b), (of_a, of_b) = (args * 2)[:2], (errors * 2)[:2]
                carried = [_scaled(of_a, b), _scaled(of_b, a)]
                if ZERO not in (of_a, of_b):  # if both have cancelled to 0, the first order shows nothing
                    carried.append(Node("times", (Node("times", (of_a, self.epsilon)), of_b)))
            case "divide":
                carried = [_scaled(_sum([errors[0], _scaled(errors[1], node)]), args[1], "divide")]
            case _:
                carried = [
                    _scaled(error, slope) for error, slope in zip(errors, self._slopes(node)) if error is not ZERO
                ]
        return _sum([*carried, own, TINY])

    def _slopes(self, node: Node) -> list[Node]:
        """A function's derivatives, at its operands as they were computed."""
        if node.op == "tanh":  # a bound has no need of the slope's tails
            return [Node("minus", (ONE, Node("square", (node,))))]
        stand_ins = [Node("input", attr=Input(str(i), (), REALS)) for i in range(len(node.args))]
        if (key := (node.op, node.attr)) not in self.slopes:
            self.slopes[key] = list(map(self.lower, partials(Node(node.op, tuple(stand_ins), node.attr))))
        given = dict(zip(stand_ins, node.args))
        return list(map(Rewiring(lambda new, old: given.get(old, new)), self.slopes[key]))
