"""The SymPy classes that a formula may contain, each with the graph that it stands for."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce

import sympy
from sympy.codegen import cfunctions, numpy_nodes

from ..graph import build as g
from ..graph.lowering import CONDITIONS
from ..graph.node import INF, NAN, PI, TRUE, ZERO, Node, mul, summed
from ..graph.operations import OPERATIONS
from ..graph.ranges import bounds, nonnegative

# By operation, the class with the same meaning and arguments.
CLASSES: dict[str, type] = {
    name: getattr(sympy, operation.sympy, None) or getattr(cfunctions, operation.sympy)
    for name, operation in OPERATIONS.items()
    if operation.sympy
}
_REFLECTED_BELOW = Fraction(-1, 2)  # between the poles of a binomial coefficient's two forms


def truth(node: Node) -> Node:
    return node if node.op in CONDITIONS else g.negate(g.equal(node, 0))


def as_number(node: Node) -> Node:
    return g.where(node, 1, 0) if node.op in CONDITIONS else node


def _odd(f: Callable[[Node], Node]) -> Callable[[Node], Node]:
    return lambda x: g.where(g.less(x, 0), -f(-x), f(x))


def _differ(a: Node, b: Node) -> Node:
    return g.either(g.both(a, g.negate(b)), g.both(b, g.negate(a)))


def _beta(a: Node, b: Node | None = None) -> Node:
    b = b or a
    return g.gamma(a) * g.gamma(b) / g.gamma(a + b)


def _binomial(n: Node, k: Node) -> Node:
    """At a negative whole n the quotient of gammas is a pole over a pole, so a whole k takes other forms there."""
    value = g.gamma(n + 1) / (g.gamma(k + 1) * g.gamma(n - k + 1))
    if bounds(n).lo >= _REFLECTED_BELOW:
        return value
    is_special = g.both(g.less(n, _REFLECTED_BELOW), g.equal(k, g.floor(k)))
    if not nonnegative(n - k + 1):
        value = g.where(is_special, g.cospi(k) * g.gamma(k - n) / (g.gamma(k + 1) * g.gamma(-n)), value)
    return value if nonnegative(k) else g.where(g.both(is_special, g.negate(g.at_most(0, k))), 0, value)


def _kronecker_delta(a: Node, b: Node, *ends: Node) -> Node:
    inside = g.both(g.at_most(ends[0], a), g.at_most(a, ends[1])) if ends else TRUE
    return g.where(g.both(g.equal(a, b), inside), 1, 0)


def _imaginary_part(x: Node) -> Node:
    return ZERO if x.op == "input" else g.where(g.isnan(x), NAN, 0)


# A subclass may mean something else, so each is looked up by its own class alone.
FUNCTIONS: dict[type, Callable[..., Node]] = {
    **{kind: g.function(name) for name, kind in CLASSES.items()},
    sympy.Add: lambda *xs: summed(xs),
    sympy.Mul: lambda *xs: mul((x, 1) for x in xs),
    sympy.Pow: g.power,
    sympy.Max: g.maximum,
    sympy.Min: g.minimum,
    sympy.log: lambda x, base=None: g.log(x) / g.log(base) if base else g.log(x),
    sympy.cot: lambda x: 1 / g.tan(x),
    sympy.sec: lambda x: 1 / g.cos(x),
    sympy.csc: lambda x: 1 / g.sin(x),
    sympy.sinc: lambda x: g.where(g.equal(x, 0), 1, g.sin(x) / x),
    sympy.acot: _odd(lambda x: g.atan2(1, x)),
    sympy.asec: lambda x: g.acos(1 / x),
    sympy.acsc: lambda x: g.asin(1 / x),
    sympy.coth: lambda x: 1 / g.tanh(x),
    sympy.sech: lambda x: 1 / g.cosh(x),
    sympy.csch: lambda x: 1 / g.sinh(x),
    sympy.acoth: lambda x: g.atanh(1 / x),
    sympy.asech: lambda x: g.acosh(1 / x),
    sympy.acsch: lambda x: g.asinh(1 / x),
    sympy.erf2: lambda a, b: g.erf(b) - g.erf(a),
    sympy.factorial: lambda n: g.gamma(n + 1),
    sympy.binomial: _binomial,
    sympy.beta: _beta,
    sympy.digamma: lambda x: g.polygamma(x, 0),
    sympy.trigamma: lambda x: g.polygamma(x, 1),
    sympy.ceiling: lambda x: -g.floor(-x),
    sympy.frac: lambda x: x - g.floor(x),
    sympy.Mod: lambda a, b: a - b * g.floor(a / b),
    sympy.Heaviside: lambda x, at_zero: g.where(g.equal(x, 0), at_zero, g.where(g.less(0, x), 1, 0)),
    sympy.KroneckerDelta: _kronecker_delta,
    cfunctions.exp2: lambda x: g.power(2, x),
    cfunctions.log2: lambda x: g.log(x) / g.log(2),
    cfunctions.log10: lambda x: g.log(x) / g.log(10),
    cfunctions.fma: lambda a, b, c: a * b + c,
    cfunctions.Sqrt: g.sqrt,
    cfunctions.Cbrt: _odd(lambda x: g.root(x, 3)),
    cfunctions.hypot: lambda a, b: g.sqrt(a**2 + b**2),
    cfunctions.isnan: g.isnan,
    cfunctions.isinf: lambda x: g.equal(g.absolute(x), INF),
    numpy_nodes.logaddexp: g.logaddexp,
    # What SymPy emits unasked. Every value here is real, or else NaN.
    sympy.DiracDelta: lambda x, order=None: g.where(g.less(0, g.absolute(x)), 0, NAN),
    sympy.re: lambda x: x,
    sympy.im: _imaginary_part,
    sympy.conjugate: lambda x: x,
    sympy.arg: lambda x: g.where(g.less(x, 0), PI, g.where(g.less(0, x), 0, NAN)),
    sympy.UnevaluatedExpr: lambda x: x,
    # Conditions.
    sympy.Lt: g.less,
    sympy.Le: g.at_most,
    sympy.Gt: lambda a, b: g.less(b, a),
    sympy.Ge: lambda a, b: g.at_most(b, a),
    sympy.Eq: g.equal,
    sympy.Ne: lambda a, b: g.negate(g.equal(a, b)),
}
# These take conditions.
LOGIC: dict[type, Callable[..., Node]] = {
    sympy.And: g.both,
    sympy.Or: g.either,
    sympy.Not: g.negate,
    sympy.Xor: lambda *cs: reduce(_differ, cs),
    sympy.ITE: lambda c, a, b: g.either(g.both(c, a), g.both(g.negate(c), b)),
}
