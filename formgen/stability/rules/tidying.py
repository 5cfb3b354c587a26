"""Rules that change no rounding but let the others match: constants, and what intervals decide."""

from collections.abc import Callable

from flint import ctx

from ...graph import balls
from ...graph.build import absolute, both, conjuncts, either, exp, less, maximum, rebuild, sign, sqrt, where
from ...graph.exact import evaluate
from ...graph.node import FALSE, ONE, TRUE, ZERO, Node, const, factors
from ...graph.operations import OPERATIONS
from ...graph.ranges import bounds, may_be_undefined
from ..matching import Rule
from .wildcards import a, b, m, p

NAME = "tidying"
_FUNCTIONS = tuple(name for name, o in OPERATIONS.items() if o.derivative and name not in ("add", "mul"))


def _exact_constant(node: Node) -> Node | None:
    """exp(0), cos(0), sqrt(4) and the like."""
    if any(arg.op != "const" for arg in node.args):
        return None
    if node.op == "root" and (value := node.args[0].attr) > 0 and value.denominator > 1:
        top, bottom = (_exact_constant(rebuild(node, [const(n)])) for n in value.as_integer_ratio())
        return top and bottom and top / bottom
    with ctx.workprec(256):
        result = evaluate(node, {})
        return const(balls.midpoint(result)) if result.is_exact() and balls.log2_size(result) < 4096 else None


def _if_defined(decide: Callable[[Node], Node | None]) -> Callable[[Node], Node | None]:
    """An interval says nothing of an operand that has no value."""
    return lambda node: found if (found := decide(node)) not in (None, node) and not may_be_undefined(node) else None


@_if_defined
def _decided(node: Node) -> Node | None:
    left, right = map(bounds, node.args)
    if node.op == "equal":
        reciprocal = (
            node.args[1] is ZERO and node.args[0].op != "const" and all(n < 0 for _, n in factors(node.args[0])[1])
        )
        return FALSE if reciprocal or left.hi < right.lo or right.hi < left.lo else None
    if left.hi < right.lo or (left.hi == right.lo and node.op == "at_most"):
        return TRUE
    return FALSE if left.lo > right.hi or (left.lo == right.hi and node.op == "less") else None


def _absorbed(node: Node) -> Node | None:
    """a or (a and b) is a."""
    return either(*(x for x in node.args if not any(conjuncts(other) < conjuncts(x) for other in node.args)))


@_if_defined
def _dominated(node: Node) -> Node | None:
    spans = [bounds(arg) if node.op == "maximum" else bounds(arg).negated() for arg in node.args]
    leader = max(range(len(spans)), key=lambda i: spans[i])
    return rebuild(node, [x for i, x in enumerate(node.args) if i == leader or spans[i].hi > spans[leader].lo])


@_if_defined
def _known_sign(node: Node) -> Node | None:
    span = bounds(node.args[0])
    return const(span.sign) if span.least > 0 else None


def _indicator(node: Node) -> Node | None:
    """A factor that is 1 or 0 selects, so that it never meets an infinity."""
    for base, n in factors(node)[1]:
        if base.op == "where" and n > 0 and set(base.args[1:]) == {ONE, ZERO}:
            return where(base.args[0], *(branch * node / base**n for branch in base.args[1:]))
    return None


RULES = [
    Rule(NAME, exp(0), _exact_constant, _FUNCTIONS),
    Rule(NAME, absolute(p), p),
    Rule(NAME, absolute(m), -m),
    Rule(NAME, absolute(a) ** 2, a**2),
    Rule(NAME, sqrt(a**2), absolute(a)),
    Rule(NAME, sign(p + 1), _known_sign),
    Rule(NAME, less(p, -1), _decided, ("less", "at_most", "equal")),
    Rule(NAME, either(less(a, 0), both(less(a, 0), less(b, 0))), _absorbed),
    Rule(NAME, maximum(p, m), _dominated, ("maximum", "minimum")),
    Rule(NAME, where(less(a, 0), 1, 0) * b, _indicator),
]
