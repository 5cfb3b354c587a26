"""Guards for the points where floating-point arithmetic gives a number that need not be the limit.

At a pole the sign of a zero picks a side. That is right for an input, which may be -0.0, and for a divisor that has
only one sign. Elsewhere the side is an accident, and the careful path has to find out whether both agree. The 0 that
`sign` gives at a tie is no pole at all.
"""

import math
from functools import lru_cache

from ..graph.build import anywhere, at_most, both, either, equal, less
from ..graph.decisions import RELATIONS, gap
from ..graph.node import FALSE, ONE, ZERO, Node, factors, inputs, terms, walk
from ..graph.operations import OPERATIONS
from ..graph.ranges import bounds
from ..language.program import Program
from .guards import not_finite

_KEEPING_SIGNS = ("within", "sin", "tan", "sinh", "tanh", "asin", "asinh", "atan", "atanh", "expm1", "log1p", "erf")
_PASSING_INFINITY = ("add", "sum", "within", "where", "weighted")


def _edges(node: Node) -> list[Node]:
    """What must not be negative for an operation to have a value, unless it never is."""
    if not node.args:
        return []
    x, (lo, hi) = node.args[0], OPERATIONS[node.op].domain
    return [x - lo for _ in range(bounds(x).lo < lo)] + [hi - x for _ in range(bounds(x).hi > hi)]


@lru_cache(16)
def _implied_signs(outputs: tuple[Node, ...]) -> dict[Node, int]:
    each = []
    for output in outputs:
        always = walk([output], leaf=lambda node: node.op == "where")
        edges = [edge for node in always if node.op != "power" or not _is_whole(node.args[1]) for edge in _edges(node)]
        each.append({side * x / abs(factors(x)[0]): side for x in edges if x is not ZERO for side in (1, -1)})
    return {x: sign for x, sign in each[0].items() if all(other.get(x) == sign for other in each)} if each else {}


def _is_whole(x: Node) -> bool:
    return all(leaf.attr.whole for leaf in inputs([x]))


def implied_signs(program: Program) -> dict[Node, int]:
    """The signs that nodes have wherever the formula has a value, as a radicand does."""
    return _implied_signs(program.outputs)


def _takes_an_inputs_side(x: Node) -> bool:
    """Whether x is 0 only with an input, and then has the sign that it would have beside that zero."""
    if x.op in ("mul", *_KEEPING_SIGNS) or (x.op == "add" and len(x.args) == 1):
        return all(map(_takes_an_inputs_side, x.args))
    return x.op == "input" or bool(bounds(x).least) or x.op in ("exp", "absolute")


def _is_linear(x: Node) -> bool:
    return all(term is ONE or term.op == "input" for _, term in terms(x))


class Poles:
    def __init__(self, program: Program) -> None:
        self.signs, order = implied_signs(program), walk([*program.outputs, *program.assumptions])
        ends = [x - end for x in inputs(program.outputs) for end in x.attr.domain if math.isfinite(end)]
        gaps = [x for node in order if node.op in RELATIONS and node.op != "equal" and (x := gap(node))]
        self.borders = {equal(x, 0): _names(x) for x in [*ends, *gaps]}
        self.borders |= {at_most(x, 0): _names(x) for node in order for x in _edges(node)}

    def guards(self, form: Node) -> dict[Node, Node]:
        order, absorbed, guards = walk([form]), set[Node](), {}
        for node in reversed(order):
            if node.op == "mul":
                absorbed.update(base for base, n in zip(node.args, node.attr) if n < 0 or node in absorbed)
            elif node.op not in _PASSING_INFINITY or node in absorbed:
                absorbed.update(node.args)
            if (guard := self._guard(node, node in absorbed)) is not FALSE:
                guards[node] = anywhere(guard, guard.axes - node.axes)
        for node in (node for node in order if node.op in ("add", "sum")):  # lowering may merge a quotient into these
            if (guard := either(*(guards.get(x, FALSE) for x in node.args if x.op == "mul"))) is not FALSE:
                guards[node] = anywhere(guard, guard.axes - node.axes)
        return guards

    def _guard(self, node: Node, is_absorbed: bool) -> Node:
        divisors = [(base, n) for base, n in zip(node.args, node.attr) if n < 0] if node.op == "mul" else []
        singular = node.args[:1] if node.op in ("log", "power") else [base for base, _ in divisors]
        stepped = (equal(x, 0) for x in singular if not bounds(x).least and any(n.op == "sign" for n in walk([x])))
        return either(*stepped, *(self._unsigned_zero(base, is_absorbed) for base, n in divisors if n % 2))

    def _unsigned_zero(self, x: Node, is_absorbed: bool) -> Node:
        if bounds(x).sign or x in self.signs:
            return FALSE
        if not (_takes_an_inputs_side(x) or (_is_linear(x) and not is_absorbed)):
            return equal(x, 0)
        near = [border for border, names in self.borders.items() if names & _names(x)]
        return both(equal(x, 0), either(*near))


def _names(x: Node) -> set[str]:
    return {leaf.attr.name for leaf in inputs([x])}


def indeterminate(node: Node) -> Node:
    """Where a value is a convention and no limit. 0**0 is 1 unless one input makes both zeros."""
    if node.op not in ("power", "atan2"):
        return FALSE
    a, b = node.args
    zeros = both(*(FALSE if bounds(x).least else equal(x, 0) for x in node.args))
    if node.op == "atan2":
        far = (anywhere(not_finite(x), x.axes) for x in inputs([a]) if x is not a)
        cut = both(equal(a, 0), less(b, 0), either(not_finite(b), *far))  # a 0 that is only a limit has a side
        return either(zeros, both(not_finite(a), not_finite(b)), FALSE if bounds(b).lo >= 0 else cut)
    alternates = FALSE if bounds(a).lo >= 0 else both(less(a, 0), not_finite(b))
    return either(alternates, zeros if _names(a) & _names(b) else FALSE)
