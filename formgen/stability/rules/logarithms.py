"""Log space: a logarithm is pushed through whatever would overflow or underflow beneath it."""

from functools import reduce

from ...graph.build import (
    erfc,
    exp,
    expm1,
    gamma,
    lgamma,
    log,
    log1mexp,
    log1p,
    log_half_erfc,
    logaddexp,
    power,
    sigmoid,
    softplus,
    within,
)
from ...graph.build import reduce as along
from ...graph.interval import NONNEGATIVE
from ...graph.node import ONE, ZERO, Node, factors, mul, summed, terms
from ...graph.ranges import nonnegative
from ..matching import AXIS, Rule
from .wildcards import a, b, c, p, z


def _log_of_product(node: Node) -> Node | None:
    product = node.args[0]
    if product.op == "product" and nonnegative(product.args[0]):
        return along("sum", log(product.args[0]), product.attr)
    return None


_LOGARITHMS = [
    Rule("log space", log(exp(a)), a),
    Rule("log space", log(power(p, a)), a * log(p)),
    Rule("log space", log(gamma(p)), lgamma(p)),
    Rule("log space", log(along("product", z**2, AXIS)), _log_of_product),
    Rule("softplus", log(sigmoid(a)), -softplus(-a)),
    Rule("log-softmax", log(along("softmax", z, AXIS)), along("log_softmax", z, AXIS)),
    Rule("log-sum-exp", log(along("sum", exp(z), AXIS)), along("logsumexp", z, AXIS)),
]


def _has_logarithm(x: Node) -> bool:
    return any(rule(log(x)) for rule in _LOGARITHMS) or _log_of_exponentials(log(x)) is not None


def _split_factors(node: Node) -> Node | None:
    """Take out of a logarithm each factor that has a logarithm of its own."""
    scale, parts = factors(node.args[0])
    known = [(base, n) for base, n in parts if _has_logarithm(base)]
    if not known or (scale, parts) == (1, [(node.args[0], 1)]):
        return None
    return summed(n * log(base) for base, n in known) + log(scale * mul(set(parts) - set(known)))


def _log_of_reciprocal(node: Node) -> Node | None:
    scale, parts = factors(node.args[0])
    return -log(parts[0][0]) if scale == 1 and [n for _, n in parts] == [-1] else None


def _log_of_exponentials(node: Node) -> Node | None:
    parts = terms(node.args[0])
    if len(parts) < 2 or not all(scale > 0 and (term is ONE or term.op == "exp") for scale, term in parts):
        return None
    return reduce(logaddexp, [log(scale) + log(term) for scale, term in reversed(parts)])


def _exponents(node: Node) -> list[Node]:
    if node.op == "softplus":
        return [node.args[0], ZERO]
    return [leaf for arg in node.args for leaf in _exponents(arg)] if node.op == "logaddexp" else [node]


def _lead_over_one_term(node: Node) -> Node | None:
    """log(exp(a) + others) - a, without the subtraction."""
    for scale, term in terms(node):
        leaves = _exponents(term) if term.op in ("logaddexp", "softplus") else []
        for i, leaf in enumerate(leaves):
            rest = node - scale * term + summed(scale * k * part for k, part in terms(leaf))
            if terms(leaf) and len(terms(rest)) == len(terms(node)) - 1 - len(terms(leaf)):
                return rest + scale * softplus(reduce(logaddexp, leaves[:i] + leaves[i + 1 :]) - leaf)
    return None


RULES = [
    *_LOGARITHMS,
    Rule("log space", log(b**2 * exp(a) / 3), _split_factors),
    Rule("tidying", log(within(a, NONNEGATIVE)), log(a)),  # one node, so one rounding, wherever it is needed
    Rule("tidying", log(1 / p), _log_of_reciprocal),
    Rule("log space", exp(log(p)), p),
    Rule("log space", log1p(expm1(a)), a),
    Rule("log of a tail", log(erfc(a) / 2), log_half_erfc(a)),
    Rule("log1mexp", log(-expm1(a)), log1mexp(a)),
    Rule("log1mexp", log1p(-exp(a)), log1mexp(a)),
    Rule("softplus", log1p(exp(a)), softplus(a)),
    Rule("softplus", logaddexp(a, 0), softplus(a)),
    Rule("softplus", softplus(a) - softplus(-a), a),
    Rule("softplus", log1p(-sigmoid(a)), -softplus(a)),
    Rule("log-sum-exp", log(exp(a) + 2 * exp(b) + exp(c)), _log_of_exponentials),
    Rule("log-softmax", logaddexp(logaddexp(a, b), c) - b, _lead_over_one_term),
    Rule("log1p", log(1 + a), log1p(a)),
]
