"""Textbook spellings of functions that libraries compute without cancellation or overflow."""

from ...graph.build import (
    cos,
    cospi,
    erf,
    erf_between,
    erfc,
    erfcinv,
    erfinv,
    exp,
    expm1,
    hypot,
    log,
    sigmoid,
    sin,
    sinpi,
    sqrt,
    tan,
    tanh,
)
from ...graph.node import ONE, PI, Node, add, const, factors, terms
from ..matching import Rule
from .wildcards import a, b, c, p


def _is_sum_of_squares(node: Node) -> bool:
    def is_square(term: Node) -> bool:
        # A cosine is only a weight: it is not 0 at any float.
        raised = [(base, n) for base, n in factors(term)[1] if n > 0 and (base.op != "cos" or n > 1)]
        nested = [base.args[0] if base.op == "sum" else base for base, n in raised if n % 2]
        return bool(raised) and all(part.op in ("add", "mul") and _is_sum_of_squares(part) for part in nested)

    return all(scale > 0 and is_square(term) for scale, term in terms(node))


def _hypot(node: Node) -> Node | None:
    return hypot(node.args[0]) if node.attr == 2 and _is_sum_of_squares(node.args[0]) else None


def _softmax_of_terms(node: Node) -> Node | None:
    """exp(a) / (exp(a) + others) is the sigmoid of a's lead over the others."""
    parts = factors(node)[1]
    for base, n in parts:
        if n < 0 and base.op == "add" and all(k > 0 and (t is ONE or t.op == "exp") for k, t in terms(base)):
            for scale, term in terms(base):
                if term is not ONE and dict(parts).get(term, 0) >= -n:
                    share = sigmoid(term.args[0] - log((base - scale * term) / scale)) / scale
                    return node * (share * base / term) ** -n
    return None


def _between(node: Node) -> Node | None:
    """Two values of erf or of erfc with opposite factors."""
    seen: dict[tuple[str, Node], Node] = {}
    for scale, term in terms(node):
        for tail in (base for base, n in factors(term)[1] if n == 1 and base.op in ("erf", "erfc")):
            factor = scale * term / tail
            if other := seen.get((tail.op, -factor)):
                gap = erf_between(other.args[0], tail.args[0]) * (1 if tail.op == "erf" else -1)
                return node - factor * tail + factor * other + factor * gap
            seen[tail.op, factor] = tail
    return None


def _complement_of_a_share(node: Node) -> Node | None:
    """1 - part / whole, where the part cancels against terms of the whole."""
    if len(node.args) != 2 or node.args[0] is not ONE:
        return None
    (offset, _), (scale, share) = terms(node)
    for whole in (base for base, n in factors(share)[1] if n == -1 and base.op == "add"):
        part = terms(share * whole)
        rest = add([*((offset * k, term) for k, term in terms(whole)), *((scale * k, term) for k, term in part)])
        if len(terms(rest)) <= len(part) and len(terms(rest)) <= len(whole.args):
            return rest / whole
    return None


def _constant_exponent(node: Node) -> Node | None:
    """SymPy turns exp(x - 1000.0) into 5e-435 * exp(x), and no float holds that factor."""
    scale, parts = factors(node)
    if abs(scale.numerator.bit_length() - scale.denominator.bit_length()) > 1000:
        for base, n in parts:
            if base.op == "exp" and n == 1:
                return node / (base * abs(scale)) * exp(base.args[0] + log(abs(scale)))
    return None


RULES = [
    Rule("sigmoid", 1 / (1 + exp(a)), sigmoid(-a)),
    Rule("sigmoid", sigmoid(a) * exp(-a), sigmoid(-a)),
    Rule("sigmoid", sigmoid(a) / exp(a), sigmoid(-a)),
    Rule("sigmoid", 1 - sigmoid(a), sigmoid(-a)),
    Rule("sigmoid", 2 * sigmoid(a) - 1, tanh(a / 2)),
    Rule("sigmoid", sigmoid(a) - sigmoid(-a), tanh(a / 2)),
    Rule("sigmoid", 1 + tanh(a), 2 * sigmoid(2 * a)),
    Rule("sigmoid", 1 - tanh(a), 2 * sigmoid(-2 * a)),
    Rule("sigmoid", 1 - tanh(a) ** 2, 4 * sigmoid(2 * a) * sigmoid(-2 * a)),
    Rule("softmax", exp(a) / (exp(a) + exp(b) + exp(c)), _softmax_of_terms),
    Rule("expm1", exp(a) - 1, expm1(a)),
    Rule("expm1", expm1(a) + 1, exp(a)),
    Rule("erfc", 1 + erf(a), erfc(-a)),
    Rule("erfc", 1 - erf(a), erfc(a)),
    Rule("erfc", 1 - erfc(a), erf(a)),
    Rule("erfc", 2 - erfc(a), erfc(-a)),
    Rule("erfc", erfc(a) - erfc(b), _between),
    Rule("erfcinv", erfinv(1 - p), erfcinv(p)),
    Rule("erfcinv", erfinv(p - 1), -erfcinv(p)),
    Rule("common denominator", 1 - (a - b) / (c - b), _complement_of_a_share),
    Rule("hypot", sqrt(a**2 + b**2), _hypot),
    Rule("half turns", sin(PI * a), sinpi(a)),
    Rule("half turns", cos(PI * a), cospi(a)),
    Rule("half turns", tan(PI * a), sinpi(a) / cospi(a)),
    Rule("constant exponent", const(2) ** -1500 * exp(a), _constant_exponent),
]
