"""A lowered graph in, a running bound on its rounding error out, as a graph too. The unit is the dtype's epsilon."""

from collections.abc import Iterable
from functools import reduce

from ..graph.build import equal, less, negate, where
from ..graph.interval import REALS
from ..graph.lowering import CONDITIONS, Lowering, Rewiring
from ..graph.node import FALSE, NUMBERS, ONE, TRUE, ZERO, Input, Node, Polynomial, const, walk
from ..graph.operations import partials
from .amplification import is_exact
from .guards import ROOM_BITS, TINY

KEEPING = ("negative", "absolute", "within", "frozen", "plus_zero", "void")
_UNSIGNED = ("absolute", "square", "exp", "sqrt", "indicator")
STEPWISE = ("sign", "floor", "indicator", *CONDITIONS)
# float32 that is computed in float64 has its slack twice over to spare.
EPSILON = where(Node("full_precision"), 2.0**-52, 2.0**-23 / Node("slack") ** 2)


def magnitude(x: Node) -> Node:
    if x.op in NUMBERS:
        return Node(x.op, attr=abs(x.attr))
    return x if x.op in _UNSIGNED else magnitude(x.args[0]) if x.op == "negative" else Node("absolute", (x,))


def plus(terms: Iterable[Node]) -> Node:
    kept = [term for term in terms if term is not ZERO]
    return reduce(lambda a, b: Node("plus", (a, b)), kept) if kept else ZERO


def _scaled(error: Node, factor: Node, op: str = "times") -> Node:
    return error if error is ZERO or factor is ONE else Node(op, (error, magnitude(factor)))


class RunningError:
    """Any cancellation, overflow or underflow that a node feels shows in its bound."""

    def __init__(self, lower: Lowering) -> None:
        self.lower, self.bounds, self._partials = lower, dict[Node, Node](), dict[tuple, list[Node]]()

    def __call__(self, root: Node) -> Node:
        for node in walk([root], known=self.bounds):
            self.bounds[node] = self._bound(node, [self.bounds[arg] for arg in node.args])
        return self.bounds[root]

    def exceeds(self, x: Node, epsilons: Node, size: Node | None = None) -> Node:
        """The condition that the bound is over so many epsilons of x, or of a size. Any infinity makes it so."""
        if epsilons is ZERO:
            return TRUE
        limit = plus([Node("times", (epsilons, size or magnitude(x))), Node("times", (TINY, const(2**ROOM_BITS)))])
        return FALSE if self(x) is ZERO else negate(less(self(x), limit))

    def _bound(self, node: Node, errors: list[Node]) -> Node:
        op, args, own = node.op, node.args, magnitude(node)
        if op in STEPWISE or not args:
            return own if op in NUMBERS and not is_exact(node) else ZERO
        if op in KEEPING:
            return errors[0]
        match op:
            case "where":
                return where(args[0], *errors[1:])
            case "maximum" | "minimum":
                if (both := plus(errors)) is ZERO:
                    return ZERO
                is_clear = less(Node("times", (both, self.lower(EPSILON))), magnitude(Node("minus", args)))
                return where(is_clear, where(equal(node, args[0]), *errors), both)
            case "amax" | "amin" | "gather" if node.attr not in errors[0].axes:
                return errors[0]
            case "amax" | "amin":
                return Node("amax", (errors[0],), node.attr)
            case "gather":
                return Node(op, (errors[0], args[1]), node.attr)
            case "plus" | "minus":
                return plus([*errors, own])
            case "sum":
                return Node(op, (plus([errors[0], magnitude(args[0])]),), node.attr)
            case "product":
                shares = _scaled(plus([errors[0], magnitude(args[0])]), args[0], "divide")
                carried = [_scaled(Node("sum", (shares,), node.attr), node)]
            case "contract":
                pairs = zip(errors, args, args[::-1])
                return plus(
                    Node(op, (plus([error, magnitude(x)]), magnitude(other)), node.attr) for error, x, other in pairs
                )
            case "times" | "weighted" | "square":
                (a, b), (of_a, of_b) = (args * 2)[:2], (errors * 2)[:2]
                carried = [_scaled(of_a, b), _scaled(of_b, a)]
                if ZERO not in (of_a, of_b):  # if both have cancelled to 0, the first order shows nothing
                    carried.append(Node("times", (Node("times", (of_a, self.lower(EPSILON))), of_b)))
            case "divide":
                carried = [_scaled(plus([errors[0], _scaled(errors[1], node)]), args[1], "divide")]
            case _:
                carried = [
                    _scaled(error, slope) for error, slope in zip(errors, self.slopes(node)) if error is not ZERO
                ]
        return plus([*carried, own, TINY])

    def slopes(self, node: Node) -> list[Node]:
        """A function's derivatives, at its operands as they were computed."""
        if node.op == "tanh":  # a bound has no need of the slope's tails
            return [Node("minus", (ONE, Node("square", (node,))))]
        if node.op == "polynomial":
            single, double = (tuple(n * c for n, c in enumerate(x))[1:] or (0.0,) for x in node.attr[:2])
            return [Node(node.op, node.args, Polynomial(single, double, REALS))]
        stand_ins = [Node("input", attr=Input(str(i), (), REALS)) for i in range(len(node.args))]
        if (key := (node.op, node.attr)) not in self._partials:
            self._partials[key] = list(map(self.lower, partials(Node(node.op, tuple(stand_ins), node.attr))))
        given = dict(zip(stand_ins, node.args))
        return list(map(Rewiring(lambda new, old: given.get(old, new)), self._partials[key]))
