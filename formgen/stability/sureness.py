"""Which results never need the careful path. A framework then computes them without looking for a NaN."""

from ..graph.interval import Interval
from ..graph.lowering import CONDITIONS
from ..graph.node import Node, walk
from ..graph.ranges import bounds
from .guards import LARGEST, SMALLEST

# These give a number for any number or infinity.
_TOTAL = {"input", "const", "irrational", "inf", "size", "index", "within", "frozen", "indicator", "where", *CONDITIONS}
_TOTAL |= {
    "negative",
    "absolute",
    "sign",
    "floor",
    "square",
    "maximum",
    "minimum",
    "amax",
    "amin",
    "cleared",
    "plus_zero",
}
_TOTAL |= {"exp", "expm1", "sinh", "cosh", "tanh", "atan", "asinh", "erf", "erfc", "erfcx"}


def _may_be_infinite(x: Interval) -> bool:
    return x.largest > LARGEST


def _may_be_zero(x: Interval) -> bool:
    return x.least < SMALLEST


def _makes_no_nan(node: Node, cotangent: Node) -> bool:
    a, b, *_ = [*map(bounds, node.args), Interval(), Interval()]
    match node.op:
        case "plus" | "minus":
            b = b if node.op == "plus" else b.negated()
            return not any(x.hi > LARGEST and y.lo < -LARGEST for x, y in ((a, b), (b, a)))
        case "times" if node.args[0] is cotangent:  # an infinite one has no limit to find, and a zero is cleared
            return True
        case "times":
            return not any(_may_be_infinite(x) and _may_be_zero(y) for x, y in ((a, b), (b, a)))
        case "divide":
            return not any(test(a) and test(b) for test in (_may_be_infinite, _may_be_zero))
        case "log" | "sqrt" | "log1p":
            return a.lo >= 0
    return node.op in _TOTAL


def is_sure(result: Node, cotangent: Node) -> bool:
    """Whether a guarded result has no guard, and is NaN only if an input is."""
    return all(_makes_no_nan(node, cotangent) for node in walk([result]))
