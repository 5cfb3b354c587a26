"""Guards for the sums of a network that no search of a region sees whole."""

from collections.abc import Iterable

from ..graph import build as g
from ..graph.node import FALSE, Dim, Node, in_order, terms, walk
from ..graph.ranges import bounds
from .amplification import cancels
from .layers import largest
from .regions import operands_of_product, summand

_SLACK, _FULL_PRECISION = Node("slack"), Node("full_precision")
# Factors of cancellation that chance all but never reaches: in one number, and in one element among a million.
_OF_A_TOTAL, _OF_AN_ELEMENT = 2**10 * _SLACK, g.where(_FULL_PRECISION, 2**32, 2**20 * _SLACK)
_OF_MOST = 8 * _SLACK  # and in most elements at once
MOST = 0.8


def mostly(condition: Node, axes: Iterable[Dim]) -> Node:
    share = g.where(condition, 1, 0)
    for axis in in_order(axes):
        share = g.total(share, axis) / g.size(axis)
    return g.less(MOST, share)


def cancelled_total(output: Node) -> Node:
    """The condition that the terms of a sum over the batch have cancelled."""
    term = summand(output)
    if output.axes or not term.axes or bounds(term).sign:
        return FALSE
    return g.less(g.grouped(_OF_A_TOTAL) * g.absolute(g.total(term, *in_order(term.axes))), largest(term))


def _proportional(order: list[Node]) -> dict[Node, frozenset[str]]:
    """For each node, the inputs that it is proportional to a power of."""
    found: dict[Node, frozenset[str]] = {}
    for node in order:
        each = [found[arg] for arg in node.args]
        if node.op in ("add", "sum", "within"):
            found[node] = frozenset.intersection(*each)
        else:
            found[node] = frozenset([node.attr.name] if node.op == "input" else []).union(*each * (node.op == "mul"))
    return found


def tangled_sums(output: Node) -> Node:
    """The condition that products with a factor in common have cancelled, which moving that factor does not explain."""
    order, doubts = walk([output]), []
    factors = _proportional(order)
    for node in (node for node in order if node.op == "add"):
        parts = [term for _, term in terms(node)]
        tangled = [
            x for x in parts if factors[x] and factors[x] <= {f for y in parts if y is not x for f in factors[y]}
        ]
        if any(map(operands_of_product, tangled)):
            doubts += [g.anywhere(cancels(node, _OF_AN_ELEMENT), node.axes), mostly(cancels(node, _OF_MOST), node.axes)]
    return g.either(*doubts)
