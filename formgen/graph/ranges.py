"""Interval analysis: the values that a node can take while the inputs stay in their domains."""

from .interval import Interval
from .node import Dim, Node, walk
from .operations import OPERATIONS, attributes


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
