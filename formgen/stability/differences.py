"""f(a + d) - f(a) without the subtraction: a rule for each operation, composed like the chain rule."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import combinations

from ..graph import build as g
from ..graph.node import ONE, REDUCTIONS, ZERO, Node, add, mul, summed, terms, walk
from ..graph.operations import OPERATIONS, partials
from .matching import Rewriter
from .rational import normal
from .rules import tidying

# By operation: (old operand, new operand, their difference) -> the difference of the results.
DIFFERENCES: dict[str, Callable[[Node, Node, Node], Node]] = {
    "exp": lambda a, b, d: g.exp(a) * g.expm1(d),
    "expm1": lambda a, b, d: g.exp(a) * g.expm1(d),
    "log": lambda a, b, d: g.log1p(d / a),
    "sin": lambda a, b, d: g.cos(a) * g.sin(d) - 2 * g.sin(a) * g.sin(d / 2) ** 2,
    "cos": lambda a, b, d: -g.sin(a) * g.sin(d) - 2 * g.cos(a) * g.sin(d / 2) ** 2,
    "tan": lambda a, b, d: g.sin(d) / (g.cos(a) * g.cos(b)),
    "atan": lambda a, b, d: g.atan2(d, 1 + a * b),
    "sinh": lambda a, b, d: 2 * g.cosh(a + d / 2) * g.sinh(d / 2),
    "cosh": lambda a, b, d: 2 * g.sinh(a + d / 2) * g.sinh(d / 2),
    "tanh": lambda a, b, d: g.sinh(d) / (g.cosh(a) * g.cosh(b)),
    "sigmoid": lambda a, b, d: (
        -g.sign(d) * g.expm1(-g.absolute(d)) * g.sigmoid(g.maximum(a, b)) * g.sigmoid(-g.minimum(a, b))
    ),
    "softplus": lambda a, b, d: g.log1p(g.sigmoid(a) * g.expm1(d)),
}
# These have no such rule, so their derivative is integrated over a short step. The steps, relative to a:
_SHORT_STEPS: dict[str, Callable[[Node], Node]] = {
    **dict.fromkeys(("lgamma", "polygamma"), lambda a: a / 12),
    **dict.fromkeys(("erf", "erfc"), lambda a: 1 / (6 + 4 * g.absolute(a))),
}
# Five-point Gauss-Legendre quadrature on [-1, 1].
_GAUSS = [(ZERO, ONE * Fraction(128, 225))] + [
    (side * g.sqrt(5 + outer * 2 * g.sqrt(Fraction(10, 7))) / 3, (322 - outer * 13 * g.sqrt(70)) / 900)
    for side in (1, -1)
    for outer in (1, -1)
]


def _integrated(node: Node, a: Node, d: Node) -> Node:
    slopes = (weight * partials(g.rebuild(node, [a + d * (1 + place) / 2]))[0] for place, weight in _GAUSS)
    short = g.less(g.absolute(d), _SHORT_STEPS[node.op](a))
    return g.where(short, d * summed(slopes) / 2, node - g.rebuild(node, [a]))


def _of_power(a: Node, b: Node, d: Node, n: int) -> Node:
    if n < 0:
        return -_of_power(a, b, d, -n) * (a * b) ** n
    return d * summed(a**i * b ** (n - 1 - i) for i in range(n))


def _difference(node: Node, old: Node, olds: list[Node], changes: list[Node]) -> Node:
    """node - old, given the same for their operands."""
    op, a, b, d = node.op, olds[0], node.args[0], changes[0]
    if op == "add":
        return add(zip(node.attr, changes))
    if (
        op == "mul"
        and all(abs(n) < 8 for n in node.attr)
        and not any(x is ZERO and n < 0 for x, n in zip(olds, node.attr))
    ):
        steps = enumerate(zip(olds, node.args, changes, node.attr))
        return summed(
            _of_power(*step) * mul(zip([*olds[:i], ONE, *node.args[i + 1 :]], node.attr)) for i, step in steps
        )
    if op == "root":
        return d / _of_power(old, node, ONE, node.attr)
    if op == "power" and a is not ZERO:
        return old * g.expm1(node.args[1] * g.log1p(d / a) + changes[1] * g.log(a))
    if op in DIFFERENCES and not (a is ZERO and op == "log"):
        return DIFFERENCES[op](a, b, d)
    return _integrated(node, a, d) if op in _SHORT_STEPS and a is not ZERO else node - old


def _moves(root: Node) -> Iterator[tuple[Node, Node]]:
    """Parts of a sum, each with a nearby node for which the sum might vanish."""
    parts = walk(root.args, leaf=lambda n: n.op in REDUCTIONS)
    for f, h in combinations([n for n in parts if n.op not in ("add", "mul") and n.args], 2):
        if (f.op, f.attr, f.args[1:]) == (h.op, h.attr, h.args[1:]):
            near, far = sorted((f.args[0], h.args[0]), key=lambda n: n.order)
            yield far, near
    for part in parts:
        if part.op == "add" and 1 < len(part.args) < 4:
            yield from ((part, part - scale * term) for scale, term in terms(part))
        elif part.op == "input":
            yield part, ZERO


def differences(root: Node) -> Iterator[Node]:
    """A sum as what is left of it at a nearby point, plus its change from there."""
    tidy = Rewriter(tidying.RULES)
    root = g.transform([root], lambda n: g.log(1 + n.args[0]) if n.op == "log1p" else n)[0]
    for part, nearby in list(dict.fromkeys(_moves(root)))[:12] if root.op == "add" else ():
        old, change = {part: nearby}, {part: normal(part - nearby) or part - nearby}
        order = walk([root], known=set(old))
        for node in order:
            old[node] = tidy(g.rebuild(node, [old[arg] for arg in node.args]))
        if len(terms(old[root])) > len(terms(root)) - 2 or any(n.op == "inf" for n in walk([old[root]])):
            continue
        for node in order:
            changes = [change[arg] for arg in node.args]
            moved = any(d is not ZERO for d in changes) and node.op not in REDUCTIONS
            change[node] = (
                _difference(node, old[node], [old[arg] for arg in node.args], changes)
                if moved and OPERATIONS[node.op].derivative
                else node - old[node]
            )
        yield tidy(old[root] + change[root])
