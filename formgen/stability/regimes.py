"""A function of one variable in; a polynomial fitted to it near a point where it cancels, out."""

import math

from flint import arb, arb_poly, ctx

from ..graph import build as g
from ..graph.exact import evaluate
from ..graph.interval import Interval
from ..graph.node import REDUCTIONS, Node, Polynomial, factors, mul, walk
from ..graph.operations import OPERATIONS
from ..graph.ranges import bounds

_NODES = 32  # of the interpolation; the last of its coefficients bound the remainder
_HIGHEST_DEGREE = 22
_VARYING = ("input", "size", "index", *REDUCTIONS)


def variables(root: Node) -> list[Node]:
    """The nodes that the root is a function of alone, innermost first."""
    sole: dict[Node, list[Node] | None] = {}  # None for a constant
    for node in walk([root], leaf=lambda n: n.op in REDUCTIONS):
        chains = [] if node.op in _VARYING else [chain for arg in node.args if (chain := sole[arg]) is not None]
        shared = [n for n in chains[0] if all(n in chain for chain in chains)] if chains else []
        sole[node] = [*shared[:8], node] if chains or node.op in _VARYING else None
    return [node for node in sole[root] or () if node is not root]


def regrouped(root: Node) -> Node:
    """With each product that is a function's argument kept whole elsewhere too, so that it can be the variable."""
    root = g.transform([root], lambda n: n.args[0] * n.args[1] if n.op == "weighted" else n)[0]
    arguments = [n.args[0] for n in walk([root]) if n.args and OPERATIONS[n.op].cost > 5]
    products = [factors(u)[1] for u in dict.fromkeys(arguments) if len(factors(u)[1]) > 1]

    def gather(node: Node) -> Node:
        held = dict(factors(node)[1]) if node.op == "mul" else {}
        for parts in products:
            if (count := min((int(held.get(base, 0) / n) for base, n in parts), default=0)) > 0:
                return node / mul(parts) ** count * g.grouped(mul(parts)) ** count
        return node

    return g.transform([root], gather)[0]


def _fitted(values: list[arb], lo: float, hi: float) -> Polynomial | None:
    """The Chebyshev series through values at the Chebyshev nodes, cut where the rest is below each dtype's rounding."""
    least, largest = min(abs(v).mid() for v in values), max(abs(v).mid() for v in values)
    if not all(v.rel_accuracy_bits() > 70 and v * values[0] > 0 for v in values) or largest > 8 * least:
        return None
    cosines = [(arb(i) / (2 * _NODES)).cos_pi() for i in range(4 * _NODES)]
    weights = [
        sum(v * cosines[n * (2 * i + 1) % (4 * _NODES)] for i, v in enumerate(values)) * (2 if n else 1) / _NODES
        for n in range(_NODES)
    ]
    unit = arb_poly([-(arb(hi) + lo), 2]) * (1 / (arb(hi) - lo))
    basis = [arb_poly([1]), unit]
    while len(basis) <= _HIGHEST_DEGREE:
        basis.append(2 * unit * basis[-1] - basis[-2])
    coefficients = []
    for digits in (24, 53):
        enough = (n for n in range(2, _HIGHEST_DEGREE + 2) if sum(map(abs, weights[n:])) < least / 2 ** (digits + 3))
        if (count := next(enough, None)) is None:
            return None
        polynomial = sum((basis[n] * weights[n] for n in range(count)), arb_poly([0]))
        coefficients.append(tuple(float(c) for c in polynomial.coeffs()))
    span = Interval(float(least) / 2, float(largest) * 2)
    return Polynomial(coefficients[0], coefficients[1], span if values[0] > 0 else span.negated())


def near(root: Node, variable: Node, centre: float, radius: float) -> tuple[Node, Node] | None:
    """The condition of being within the radius, and the root there as t**n * polynomial(t).

    t is the distance to the centre, or 1/variable if that is infinite.
    """
    allowed = bounds(variable)
    if math.isinf(centre):
        t, lo, hi = 1 / variable, *sorted((0.0, math.copysign(radius, centre)))
        inside = g.less(1 / radius, variable) if centre > 0 else g.less(variable, -1 / radius)
    else:
        t, lo, hi = g.grouped(variable - centre), max(-radius, allowed.lo - centre), min(radius, allowed.hi - centre)
        inside = g.less(g.absolute(t), radius)
    if not lo <= 0 <= hi or lo == hi:
        return None

    def f(offset: arb) -> arb:
        return evaluate(root, {variable: 1 / offset if math.isinf(centre) else offset + centre})

    with ctx.workprec(400):
        close = arb(hi or lo) / 2**30
        slope = (f(2 * close) / f(close)).log() / arb(2).log()
        if not slope.is_finite() or abs(slope) > 12 or not abs(slope - (order := round(float(slope)))) < 1e-6:
            return None
        probe = arb(hi) / 3
        even = lo < 0 < hi and abs(f(probe) / f(-probe) - (-1) ** order) < 2.0**-100
        lo, hi = (0.0, max(lo * lo, hi * hi)) if even else (lo, hi)
        places = [(arb(hi) + lo + (arb(hi) - lo) * (arb(2 * i + 1) / (2 * _NODES)).cos_pi()) / 2 for i in range(_NODES)]
        offsets = [place.sqrt() for place in places] if even else places
        polynomial = _fitted([f(offset) / offset**order for offset in offsets], lo, hi)
    return polynomial and (inside, t**order * Node("polynomial", (t**2 if even else t,), polynomial))
