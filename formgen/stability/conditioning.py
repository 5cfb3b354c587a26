"""A lowered graph in, a lower bound on its conditioning out, as a graph too. The unit is the dtype's epsilon.

That is how far it drifts when half of the arguments move by one epsilon, plus the same for the other half. For up to
two numbers it is the whole conditioning, to first order.
"""

from collections.abc import Sequence

from ..graph.build import equal, less, where
from ..graph.node import INF, ONE, ZERO, Node, walk
from ..language.program import Program
from .rounding import KEEPING, STEPWISE, RunningError, magnitude, plus


def _negative(x: Node) -> Node:
    return x if x is ZERO else Node("negative", (x,))


def _scaled(drift: Node, factor: Node, op: str = "times") -> Node:
    return drift if drift is ZERO or factor is ONE else Node(op, (drift, factor))


def _along(drift: Node, x: Node) -> Node:
    """With all the axes of x, which a sum counts on."""
    return drift if drift.axes == x.axes else Node("times", (drift, Node("indicator", (Node("equal", (x, x)),))))


class _Drift:
    """The named arguments move at once, up and down by turns."""

    def __init__(self, names: Sequence[str], error: RunningError) -> None:
        self.error, self.drifts = error, dict[Node, Node]()
        self.rises = {name: i % 2 == 0 for i, name in enumerate(names)}

    def __call__(self, root: Node) -> Node:
        for node in walk([root], known=self.drifts):
            each = [self.drifts[arg] for arg in node.args]
            if node.op == "input" and node.attr.name in self.rises:
                self.drifts[node] = node if self.rises[node.attr.name] else _negative(node)
            else:
                self.drifts[node] = ZERO if node.op in STEPWISE or {*each} <= {ZERO} else self._drift(node, each)
        return self.drifts[root]

    def _drift(self, node: Node, drifts: list[Node]) -> Node:
        op, args, first = node.op, node.args, drifts[0]
        match op:
            case "negative":
                return _negative(first)
            case "absolute":
                return _scaled(first, Node("sign", args))
            case _ if op in KEEPING:
                return first
            case "where":
                return where(args[0], *drifts[1:])
            case "maximum" | "minimum":
                return where(less(*args), *drifts[:: -1 if op == "maximum" else 1])
            case "amax" | "amin":
                return Node("amax", (where(equal(args[0], node), first, _negative(INF)),), node.attr)
            case "plus":
                return plus(drifts)
            case "minus":
                return _negative(drifts[1]) if first is ZERO else first if drifts[1] is ZERO else Node(op, (*drifts,))
            case "sum" | "gather":
                return first if first is ZERO else Node(op, (_along(first, args[0]), *args[1:]), node.attr)
            case "product":
                return _scaled(Node("sum", (_scaled(first, args[0], "divide"),), node.attr), node)
            case "contract":
                moving = (each for each in zip(drifts, args, args[::-1]) if each[0] is not ZERO)
                return plus(Node(op, (_along(drift, x), other), node.attr) for drift, x, other in moving)
            case "times" | "weighted":
                return plus(map(_scaled, drifts, args[::-1]))
            case "square":
                return _scaled(first, plus(args * 2))
            case "divide":
                return _scaled(plus([first, _negative(_scaled(drifts[1], node))]), args[1], "divide")
        return plus(_scaled(x, slope, "weighted") for x, slope in zip(drifts, self.error.slopes(node)))


class Conditioning:
    def __init__(self, program: Program, error: RunningError) -> None:
        names = [argument.name for argument in program.signature.arguments if argument.domain.continuous]
        self.error, self.halves = error, [_Drift(names[start::2], error) for start in (0, 1)]

    def __call__(self, root: Node) -> Node:
        return plus(magnitude(drift(root)) for drift in self.halves)
