"""How the stable primitives are computed from simpler operations."""

from .build import (
    absolute,
    equal,
    erf,
    erfc,
    erfcx,
    exp,
    expm1,
    frozen,
    grouped,
    less,
    log,
    log1p,
    maximum,
    minimum,
    reduce,
    sqrt,
    total,
    where,
    within,
)
from .interval import NONNEGATIVE, NONPOSITIVE, UNIT
from .node import INF, PI, Dim, Node, add, factors, terms


def either_sign(x: Node) -> Node:
    """x or -x, the same node for both."""
    return min(x, -x, key=lambda n: (factors(n)[0] < 0, n.order))


def decay(x: Node) -> Node:
    return exp(-absolute(either_sign(x)))


def sigmoid(x: Node) -> Node:
    return within(maximum(decay(x), where(less(0, x), 1, 0)), UNIT) / (1 + decay(x))


def softplus(x: Node) -> Node:
    return maximum(x, 0) + log1p(decay(x))


def log1mexp(x: Node) -> Node:
    return where(less(x, -0.75), log1p(-exp(x)), log(-expm1(x)))


def logaddexp(a: Node, b: Node) -> Node:
    return maximum(a, b) + log1p(decay(a - b))


def log_half_erfc(x: Node) -> Node:
    scaled = erfcx(absolute(x)) / 2
    return where(less(0, x), log(scaled) - x**2, log1p(-scaled * exp(-(x**2))))


def erfc_hazard(x: Node) -> Node:
    """-erfc'(x) / erfc(x), from the terms that the logarithm of erfc has too."""
    scaled, bell = erfcx(absolute(x)) / 2, exp(-(x**2))
    is_tail = less(0, x)
    return where(is_tail, 1, bell) / (sqrt(PI) * where(is_tail, scaled, 1 - scaled * bell))


def erf_between(a: Node, b: Node) -> Node:
    """erf(b) - erf(a). In a tail, both are taken as their distances from its end."""
    side = grouped(where(less(a, 0), -1, 1))
    near, far = side * a, side * b
    return where(less(0.5, minimum(near, far)), side * (erfc(near) - erfc(far)), erf(b) - erf(a))


class _Shifted:
    """Scores less their largest. The top score's own 1 is kept out of the sum, so that the rest survives."""

    def __init__(self, z: Node, axis: Dim) -> None:
        self.top = reduce("amax", z, axis)
        self.scores = within(grouped(z) - self.top, NONPOSITIVE)
        self.is_top = equal(self.scores, 0)
        self.weights = exp(self.scores)
        self.ties = total(where(self.is_top, 1, 0), axis)
        self.below = total(where(self.is_top, 0, self.weights), axis)
        self.rest = within(within(self.ties - 1, NONNEGATIVE) + self.below, NONNEGATIVE)


def logsumexp(z: Node, axis: Dim) -> Node:
    shifted = _Shifted(z, axis)
    return shifted.top + log1p(shifted.rest)


def log_softmax(z: Node, axis: Dim) -> Node:
    shifted = _Shifted(z, axis)
    return shifted.scores - log1p(shifted.rest)


def softmax(z: Node, axis: Dim) -> Node:
    shifted = _Shifted(z, axis)
    return within(shifted.weights / (1 + shifted.rest), UNIT)


def log_softmax_pullback(z: Node, cotangent: Node, axis: Dim) -> Node:
    """g - softmax(z) * sum(g), where the top score's probability is never subtracted from 1."""
    shifted = _Shifted(z, axis)
    at_top = total(where(shifted.is_top, cotangent, 0), axis)
    elsewhere = total(where(shifted.is_top, 0, cotangent), axis)
    share = within(1 / (1 + shifted.rest), UNIT)
    surplus = grouped(cotangent * shifted.ties - at_top)
    top = (surplus + grouped(cotangent * shifted.below - elsewhere)) * share
    return where(shifted.is_top, top, cotangent - shifted.weights * grouped((at_top + elsewhere) * share))


def centred(x: Node, z: Node, axis: Dim) -> Node:
    """x less its value at the top score: a shift that a softmax's pullback does not depend on."""
    varying = [(scale, term) for scale, term in terms(x) if axis in term.axes]
    x = add((scale, t.args[0] if t.op == "log_softmax" and t.attr == axis else t) for scale, t in varying)
    is_top = equal(z, reduce("amax", z, axis))
    return grouped(x - frozen(reduce("amax", where(is_top, x, -INF), axis)))


def textbook_logsumexp(z: Node, axis: Dim) -> Node:
    return log(total(exp(z), axis))


def textbook_softmax(z: Node, axis: Dim) -> Node:
    return exp(z) / total(exp(z), axis)


def textbook_log_softmax_pullback(z: Node, cotangent: Node, axis: Dim) -> Node:
    return cotangent - reduce("softmax", z, axis) * total(cotangent, axis)
