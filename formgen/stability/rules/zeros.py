"""A factor that is exactly zero wins over an infinite logarithm."""

from ...graph.build import log, weighted
from ...graph.node import Node, factors, inputs, mul
from ...graph.ranges import bounds
from ..matching import Rule
from .wildcards import a, p

_SLOW = ("log", "log1p")  # any power of the weight outruns these
_LINEAR = ("softplus", "log_softmax", "log_half_erfc")  # these are outrun by exponentials only
_EXPONENTIAL = ("exp", "sigmoid", "softmax")


def _wins_over(weight: Node, logarithm: Node) -> bool:
    if weight.op in _SLOW + _LINEAR or bounds(weight).least > 0 or not (weight.axes or inputs([weight])):
        return False
    return logarithm.op in _SLOW or weight.op in _EXPONENTIAL or set(inputs([weight])).isdisjoint(inputs([logarithm]))


def _xlogy(node: Node) -> Node | None:
    parts = factors(node)[1]
    for logarithm, n in parts:
        if n == 1 and logarithm.op in _SLOW + _LINEAR:
            weights = [(base, k) for base, k in parts if k > 0 and _wins_over(base, logarithm)]
            if weights:
                return node / (mul(weights) * logarithm) * weighted(mul(weights), logarithm)
    return None


RULES = [Rule("xlogy", a * log(p), _xlogy)]
