"""Interval analysis: the values that a node can take while the inputs stay in their domains."""

from functools import lru_cache

from .interval import Interval
from .node import Dim, Node, walk
from .operations import NARROWER, OPERATIONS, attributes


def bounds(node: Node) -> Interval:
    if node.bounds is None:
        for part in walk([node], leaf=lambda n: n.bounds is not None):
            if part.bounds is None:
                extra = () if isinstance(part.attr, Dim) else attributes(part)
                part.bounds = OPERATIONS[part.op].interval(*(arg.bounds for arg in part.args), *extra)
    assert node.bounds is not None
    return node.bounds


def nonnegative(node: Node) -> bool:
    return bounds(node).lo >= 0


@lru_cache(4096)
def may_be_undefined(root: Node) -> bool:
    """Whether some function in it may get an operand that is outside its domain."""
    return any(node.args and not bounds(node.args[0]).within(OPERATIONS[node.op].domain) for node in walk([root]))


def narrower(node: Node) -> str | None:
    """The name of a cheaper function that will do for this operand."""
    span, name = NARROWER.get(node.op, (None, None))
    return name if span and bounds(node.args[0]).within(span) else None
