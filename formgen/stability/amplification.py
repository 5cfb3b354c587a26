"""Where an operation magnifies the rounding errors of its operands."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from ..graph import build as g
from ..graph.lowering import CONDITIONS, split_product
from ..graph.node import FALSE, INF, ONE, TRUE, ZERO, Node, Operand, lift, summed, terms, walk
from ..graph.operations import OPERATIONS, partials
from ..graph.ranges import bounds

_CLOSE = g.where(Node("full_precision"), 2**48, 2**20 * Node("slack"))  # two floats agree to this many parts
_EXACT = ("absolute", "maximum", "minimum", "amax", "amin", "within", "frozen", "where")
_POLES_AT_ENDS = ("atanh", "erfinv", "erfcinv")
_HARMLESS = ("mul", "weighted", "root", "atan", "atan2", "tanh", "erf", "asinh", "sign", "floor", *_EXACT)


def _is_whole(node: Node) -> bool:
    """Whether a node is a sum of whole numbers, as the count of ties in a maximum is."""
    if node.op in ("sum", "where", "within", "add"):
        whole = node.op != "add" or all(scale.denominator == 1 for scale in node.attr)
        return whole and node.order[0] < 200 and all(map(_is_whole, node.args[node.op == "where" :]))
    if node.op == "const":
        return node.attr.denominator == 1 and abs(node.attr) < 2**20
    return node.op in ("size", "index") or (node.op == "input" and node.attr.whole)


def _summands(node: Node) -> list[Node]:
    """The inputs that a node adds up, and does not merely compare."""
    return [part for part in walk([node], leaf=lambda n: n.op in CONDITIONS) if part.op == "input"]


def _miscounts(node: Node) -> Node:
    """The condition that a sum of whole numbers is too large to be exact."""
    if (
        node.op not in ("add", "sum")
        or not _is_whole(node)
        or not any(x.attr.whole and bounds(x).largest > 2**20 for x in _summands(node))
    ):
        return FALSE
    sizes = summed(abs(scale) * g.absolute(term) for scale, term in terms(node) if term.op != "const")
    limit = g.where(Node("full_precision"), 2**52, 2**23 * Node("slack"))
    return g.less(limit, g.total(g.absolute(node.args[0]), node.attr) if node.op == "sum" else sizes)


def shift(node: Node) -> Node | None:
    """For scores less their largest, that largest."""
    tops = (term for scale, term in terms(node) if scale == -1)
    return next((top for top in tops if top.op == "amax" or (top.op == "frozen" and top.args[0].op == "amax")), None)


@lru_cache(4096)
def is_exact(node: Node, depth: int = 6) -> bool:
    """Whether a node is computed without any rounding."""
    if node.op in ("sum", "add") and _is_whole(node):
        return True
    if node.op == "const":
        return abs(node.attr) < 2**24 and node.attr == float(np.float32(float(node.attr)))
    if node.op == "add":
        scale = abs(node.attr[0])
        product = scale.numerator * scale.denominator
        return len(node.args) == 1 and product & (product - 1) == 0 and depth > 0 and is_exact(node.args[0], depth - 1)
    if node.op in _EXACT:
        return depth > 0 and all(is_exact(arg, depth - 1) for arg in node.args[node.op == "where" :])
    return node.op in ("input", "size", "index", "sign", "floor", "inf")


def cancels(node: Node, factor: Operand, exact_too: bool = False, floor: Operand = 0) -> Node:
    """The condition that a sum, with the floor added to its size, is smaller than its rounded terms by the factor."""
    parts = terms(node)
    signs = {bounds(term).sign * (1 if scale > 0 else -1) for scale, term in parts}
    rounded = [abs(scale) * term for scale, term in parts if exact_too or len(parts) > 2 or not is_exact(scale * term)]
    if len(parts) < 2 or signs in ({1}, {-1}) or not rounded:
        return FALSE
    sizes = [x if bounds(x).lo >= 0 else g.absolute(x) for x in rounded[: 1 if len(parts) == 2 else None]]
    return g.less(g.grouped(lift(factor)) * g.grouped(g.absolute(node) + floor), g.maximum(*sizes))


def felt_above(node: Node, users: Mapping[Node, Sequence[Node]], factor: Operand) -> tuple[Node, Node]:
    """The last sum that a node is only added into, and the condition that its absolute error still matters there."""
    if node.op in ("log", "lgamma"):
        error = ONE  # near their zeros
    elif node.op == "add" and len(node.args) > 1 and not shift(node):
        error = g.maximum(*(abs(scale) * g.absolute(term) for scale, term in terms(node)))
    else:
        return node, TRUE
    top = node
    while len(users.get(top, ())) == 1 and (user := users[top][0]).op in ("add", "sum"):
        error = g.reduce("amax", error, user.attr) if user.op == "sum" else abs(user.attr[user.args.index(top)]) * error
        top = user
    return top, TRUE if top is node else g.less(g.grouped(lift(factor)) * g.absolute(top), 2 * error)


def too_close(comparison: Node, factor: Operand = _CLOSE) -> Node:
    """The condition that rounding may have decided a comparison. One with 0 fails only if an operand cancels."""
    if ZERO in comparison.args or all(map(is_exact, comparison.args)):
        return FALSE
    a, b = map(g.grouped, comparison.args)
    return g.less(g.grouped(lift(factor)) * g.absolute(a - b), g.absolute(min(a, b, key=lambda n: n.order)))


@lru_cache(4096)
def amplifies(node: Node, factor: Operand) -> Node:
    """The condition that the node's relative error is over `factor` times that of its operands."""
    if node.op == "add" and len(node.args) == 2 and (top := shift(node)):  # an exponential follows
        return FALSE if is_exact(top) else g.less(factor, g.absolute(top))
    if node.op in ("add", "sum") and _is_whole(node):
        return _miscounts(node)
    if node.op == "add":
        return cancels(node, factor)
    if node.op == "sum" and not bounds(node).sign and not split_product(node.args[0]):
        return g.less(factor * g.absolute(node), g.total(g.absolute(node.args[0]), node.attr))
    if node.op == "product":  # the errors of its factors add up
        return FALSE if is_exact(node.args[0]) else g.less(factor, g.size(node.attr))
    if node.op in _HARMLESS or not OPERATIONS[node.op].derivative or all(map(is_exact, node.args)):
        return FALSE
    x = node.args[0]
    match node.op:
        case "log":
            return g.less(g.absolute(node), 1 / factor)
        case "log1p":
            return g.less(x, 1 / (2 * factor) - 1) if bounds(x).lo < 0 else FALSE
        case "exp" | "sinh" | "cosh":
            return g.less(factor, g.absolute(x))
        case "expm1":
            return g.less(factor, x)
        case "sigmoid" | "softplus":
            return g.less(x, -factor)
    # The slope is taken at the operands as they were rounded, and one that is undefined counts as steep.
    rounded = g.rebuild(node, list(map(g.grouped, node.args)))
    slopes = (
        g.substitute(arg * slope, {rounded: node})
        for arg, slope in zip(rounded.args, partials(rounded))
        if not is_exact(arg)
    )
    # A huge angle has lost its phase, even where it was rounded on to a flat spot.
    lost = g.less(16 * lift(factor), g.absolute(x)) if node.op in ("sin", "cos", "sinpi", "cospi") else FALSE
    # An operand that was rounded on to a pole gives an infinity, and an infinite slope.
    pole = g.equal(g.absolute(node), INF) if node.op in _POLES_AT_ENDS else FALSE
    steep = (g.negate(g.at_most(g.absolute(slope), factor * g.absolute(node))) for slope in slopes)
    return g.either(lost, pole, *steep)
