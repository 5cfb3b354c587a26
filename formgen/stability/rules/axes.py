"""Rules for sums along an axis."""

from ...graph.build import (
    equal,
    exp,
    expm1,
    frozen,
    grouped,
    index,
    less,
    log,
    reduce,
    size,
    total,
    weighted,
    where,
)
from ...graph.node import INF, ONE, ZERO, Dim, Node, factors, mul, terms, walk
from ..matching import AXIS, Rule
from .wildcards import a, w, z

n = size(AXIS)
_OTHER = Dim("j", 2)


def _sum(x: Node) -> Node:
    return total(x, AXIS)


def _centred(x: Node) -> Node:
    return x - _sum(x) / n


def _invariants(node: Node) -> Node | None:
    scale, parts = factors(node.args[0])
    inside = mul(part for part in parts if node.attr in part[0].axes)
    outside = scale * mul(part for part in parts if node.attr not in part[0].axes)
    return outside * total(inside, node.attr)


def _exponential(x: Node, axis: Dim) -> Node | None:
    """The factor of x that is an exponential along the axis."""
    return next((base for base, k in factors(x)[1] if base.op == "exp" and k == 1 and axis in base.axes), None)


def _largest_exponent(node: Node) -> Node | None:
    """For a sum of weighted exponentials, the largest exponent that has a weight."""
    if node.op != "sum" or not (power := _exponential(node.args[0], node.attr)):
        return None
    if any(term.op == "frozen" for _, term in terms(power.args[0])):
        return None  # already shifted
    return frozen(reduce("amax", where(equal(node.args[0] / power, 0), -INF, power.args[0]), node.attr))


def _shifted(x: Node, axis: Dim, shift: Node) -> Node | None:
    """x / exp(shift), if x has an exponential to take it from."""
    if power := _exponential(x, axis):
        return weighted(x / power, exp(grouped(power.args[0]) - shift))
    sums = (base for base, k in factors(x)[1] if k == 1 and base.op == "sum" and base.attr == axis)
    return next((x / s * total(inner, axis) for s in sums if (inner := _shifted(s.args[0], axis, shift))), None)


def _ratio_of_exponentials(node: Node) -> Node | None:
    """Take the largest exponential out of a ratio whose denominator sums over them."""
    parts = factors(node)[1]
    for base, k in parts:
        if k != -1 or not (shift := _largest_exponent(base)):
            continue
        body, axis = base.args[0], base.attr
        for other, j in parts:
            if j == 1 and other.op == "sum" and other.attr == axis and _exponential(other.args[0], axis) is body:
                return node * base / other * total(other.args[0] / base, axis)  # a mean under a softmax
        if (above := _shifted(node * base, axis, shift)) and (below := _shifted(base, axis, shift)):
            return above / below
    return None


def _log_of_weighted_exponentials(node: Node) -> Node | None:
    inner = node.args[0]
    shift = _largest_exponent(inner)
    if not shift or inner.args[0].op == "exp":
        return None
    return shift + log(_shifted(inner, inner.attr, shift))


def _nested_exponentials(node: Node) -> Node | None:
    """A sum of exponentials over two axes is one over the outer axis."""
    inner = node.args[0]
    if inner.op == "sum" and inner.args[0].op == "exp":
        return total(exp(reduce("logsumexp", inner.args[0].args[0], inner.attr)), node.attr)
    return None


def _masked(node: Node) -> Node | None:
    """An exponential that is switched off is that of -inf, which a softmax then sees."""
    condition, *branches = node.args
    if any(part.op == "amax" for part in walk([condition])):
        return None  # the top score, which a softmax keeps apart on purpose
    if node.axes and ZERO in branches and any(branch.op == "exp" for branch in branches):
        return exp(where(condition, *(-INF if branch is ZERO else branch.args[0] for branch in branches)))
    return None


def _picked_score(node: Node) -> Node | None:
    """logsumexp(z) less the score that a label picks."""
    for scale, term in terms(node):
        if term.op == "sum" and (choice := term.args[0]).op == "where" and choice.args[2] is ZERO:
            condition, score, axis = *choice.args[:2], term.attr
            whole = reduce("logsumexp", score, axis)
            if condition.op == "equal" and index(axis) in condition.args and (-scale, whole) in terms(node):
                picked = total(where(condition, reduce("log_softmax", score, axis), 0), axis)
                return node + scale * whole - scale * term + scale * picked
    return None


_softmax, _log_softmax, _logsumexp = (reduce(op, z, AXIS) for op in ("softmax", "log_softmax", "logsumexp"))

RULES = [
    Rule("tidying", _sum(2 * a * z), _invariants),
    Rule("tidying", _sum(_softmax), ONE),
    Rule("tidying", Node("log_softmax_pullback", (z, _softmax), AXIS), ZERO),
    Rule("log-sum-exp", total(total(exp(z * index(_OTHER)), _OTHER), AXIS), _nested_exponentials),
    Rule("masked scores", where(less(0, w), exp(z), 0), _masked),
    Rule("softmax", exp(z) / _sum(exp(z)), _softmax),
    Rule("softmax", exp(_log_softmax), _softmax),
    Rule("softmax", 1 - _softmax, -expm1(_log_softmax)),
    Rule("log-softmax", z - _logsumexp, _log_softmax),
    Rule("log-softmax", _logsumexp - _sum(where(equal(index(AXIS), 1), z, 0)), _picked_score),
    Rule("largest exponential", w**2 * exp(z) / _sum(w**2 * exp(z)), _ratio_of_exponentials),
    Rule("largest exponential", log(_sum(w**2 * exp(z))), _log_of_weighted_exponentials),
    Rule("centred variance", _sum(z**2) - _sum(z) ** 2 / n, _sum(_centred(z) ** 2)),
    Rule("centred variance", _sum(z * w) - _sum(z) * _sum(w) / n, _sum(_centred(z) * _centred(w))),
]
