"""A node and an input where it cancels in; a series for it, with its remainder and its regime, out.

At that input some terms are far smaller than their neighbours, and some arguments are tiny or huge. Each such
ratio is one order of smallness. Coefficients are exact ratios of polynomials, so whatever cancels is gone.
"""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np
from flint import arb, ctx, fmpq

from ..accuracy.oracle import Enclosures
from ..graph import balls
from ..graph import build as g
from ..graph.exact import applied
from ..graph.gradient import gradient_off_ties
from ..graph.node import NAN, ONE, PI, REDUCTIONS, Node, const, summed, walk
from ..graph.operations import meaning
from ..graph.ranges import bounds
from .matching import wildcard
from .rational import OPENED, Field, Intractable, Ratio, normal

Index = tuple[int, ...]  # a sample, then a position along each axis
Series = list[Ratio]  # by order; what follows the last entry is unknown
_PRECISION = 256
_IN_REGIME = Fraction(1, 8)  # a small ratio stays below this wherever the series is offered
_LONGEST = 15
_MOST_TERMS = 80  # of polynomials in all coefficients; a series in many variables is cut short


class _TooShort(Exception):
    """Cancellation used up the terms."""


def element(x: np.ndarray, index: Index) -> Any:
    """One element of an array that may lack some of the axes."""
    return x[tuple(min(i, n - 1) for i, n in zip(index[::-1], x.shape[::-1]))[::-1]]


class Point:
    """The value of any node at one element of one sample."""

    def __init__(self, enclose: Enclosures, index: Index) -> None:
        self.enclose, self.index = enclose, index
        self.values: dict[Node, arb] = {}

    def __call__(self, node: Node) -> arb:
        for part in walk([node], known=self.values, leaf=lambda n: n.op in REDUCTIONS):
            if part.op in REDUCTIONS or part.op in ("input", "size", "index"):
                value = element(self.enclose(part), self.index)
            elif part.op == "exp" and 32 < (size := balls.log2_size(self.values[part.args[0]])) < 10_000:
                with ctx.workprec(int(size)):
                    value = self.values[part.args[0]].mid().exp()  # only its order of magnitude matters
            else:
                value = applied(part, [self.values[arg] for arg in part.args])
            self.values[part] = value
        return self.values[node]


@cache
def _derivative(op: str, attr: int | None, order: int) -> Node:
    """Of a function of the wildcard x."""
    x = wildcard("x")
    if order == 0:
        return Node(op, (x,), attr)
    slope = gradient_off_ties([(_derivative(op, attr, order - 1), ONE, ())], x)
    return normal(slope) or slope


def _bernoulli(n: int) -> Fraction:
    value = fmpq.bernoulli(n)
    return Fraction(int(value.p), int(value.q))


class Expansion(Field):
    """The series of nodes near one point. Ratios of under 2**-gap count as small."""

    eliminates_cosines = True

    def __init__(self, point: Point, gap: int, length: int) -> None:
        super().__init__(opened=True, allowance=120_000)
        self.point, self.gap, self.length = point, gap, length
        self.regime: dict[Node, None] = {}  # what must hold for the series to be valid
        self.series: dict[Node, Series] = {}
        self._values: dict[Ratio, arb] = {}

    def sign(self, node: Node) -> int:
        if known := bounds(node).sign:
            return known
        sign = -1 if self.point(node).mid() < 0 else 1
        self.regime[g.at_most(0, sign * node)] = None
        return sign

    def value(self, x: Ratio) -> arb:
        if x not in self._values:
            atoms = [self.point(atom) for atom in self.atoms]
            above, below = (
                sum(
                    (math.prod((a**n for a, n in zip(atoms, powers) if n), start=arb(c)) for powers, c in p.terms()),
                    arb(0),
                )
                for p in (x.above, x.below)
            )
            self._values[x] = above / below
        return self._values[x]

    def size(self, x: Ratio) -> float:
        if (size := balls.log2_size(self.value(x))) == math.inf:
            raise Intractable
        return size

    def leading_exponentials(self, polynomial: Any) -> list[int]:
        exponential = [atom.op == "exp" for atom in self.atoms]
        if not any(flag and n for flag, n in zip(exponential, polynomial.degrees())):
            return super().leading_exponentials(polynomial)
        sizes = [balls.log2_size(self.point(atom)) if flag else 0 for atom, flag in zip(self.atoms, exponential)]
        if not all(isinstance(size, int) for size in sizes):
            raise Intractable
        largest = max(polynomial.monoms(), key=lambda powers: sum(int(n) * size for n, size in zip(powers, sizes)))
        return [int(n) * flag for n, flag in zip(largest, exponential)]

    def _rely_on_small(self, x: Ratio) -> None:
        self.regime[self.tidy(g.at_most(g.absolute(self.node(x)), _IN_REGIME))] = None

    # Arithmetic.

    def exactly(self, *leading: Ratio) -> Series:
        return [*leading, *[self.zero] * (self.length - len(leading))]

    def _settled(self, series: Series) -> Series:
        """With a first term that is nonzero and outweighs the others."""
        while len(series) > 2:
            if series[0] and all(self.size(c) < self.size(series[0]) - 2 for c in series[1:] if c):
                return series
            series = [series[0] + series[1], *series[2:]]
        raise _TooShort

    def add(self, parts: Sequence[Series]) -> Series:
        parts = [part for part in parts if any(part)] or [self.exactly()]
        top = max((part[0] for part in parts), key=self.size)
        graded = []
        for part in parts:
            small = self.size(part[0]) < self.size(top) - self.gap
            graded.append([self.zero, *part] if small else part)
            if small:
                self._rely_on_small(part[0] / top)
        return self._settled([sum(column, self.zero) for column in zip(*graded)]) if len(parts) > 1 else parts[0]

    def times(self, a: Series, b: Series) -> Series:
        count = min(len(a), len(b))
        return [sum((a[i] * b[n - i] for i in range(n + 1) if a[i] and b[n - i]), self.zero) for n in range(count)]

    def power(self, a: Series, exponent: Fraction | int, first: Ratio | None = None) -> Series:
        """a**exponent, given its first term if the exponent is not whole."""
        if not a[0]:
            if exponent < 0:
                raise Intractable
            return a
        result, relative = [first or a[0] ** int(exponent)], [c / a[0] if c else c for c in a]
        for n in range(1, len(a)):
            steps = (relative[i] * result[n - i] * Fraction(exponent * i - (n - i), n) for i in range(1, n + 1) if a[i])
            result.append(sum(steps, self.zero))
        return result

    def _composed(self, coefficient: Callable[[int], Ratio], small: Series) -> Series:
        """The sum of coefficient(n) * small**n, where `small` starts at order 1."""
        small = small[: self.length]
        result, power = self.exactly(coefficient(0))[: len(small)], small
        for n in range(1, len(small)):
            if any(power) and (factor := coefficient(n)):
                result = [r + p * factor if p else r for r, p in zip(result, power)]
            power = self.times(power, small)
        return self._settled(result) if any(small) else result

    # Functions.

    def _is_tiny(self, u: Series) -> bool:
        return self.size(u[0]) < -self.gap

    def _split(self, u: Series, absolute: bool) -> tuple[Ratio, Series]:
        """u as a centre and a small rest: small beside the centre, or small outright."""
        count = 0 if self._is_tiny(u) else 1
        while absolute and count < len(u) and (not u[count] or self.size(u[count]) >= -4) and any(u[count:]):
            count += 1
        if count == len(u):
            raise _TooShort
        if u[count] and (absolute or not count):
            self._rely_on_small(u[count])
        rest = u[count:] if any(u[count:]) or count < 2 else self.exactly()[: len(u) - count]
        return sum(u[:count], self.zero), [self.zero, *rest]

    def _taylor(self, op: str, u: Series, attr: int | None = None) -> Series:
        centre, small = self._split(u, absolute=op in ("exp", "sin", "cos", "sinpi", "cospi"))
        at = {wildcard("x"): self.node(centre)}
        return self._composed(
            lambda n: self.of(g.substitute(_derivative(op, attr, n), at)) * Fraction(1, math.factorial(n)), small
        )

    def _in_reciprocal(self, u: Series, exponent: int, coefficient: Callable[[int], Fraction]) -> Series:
        """A series in u**-exponent, for a large positive u."""
        small = self.power(u, -exponent)
        self.sign(self.node(u[0]))
        self._rely_on_small(small[0])
        return self._composed(lambda n: self.number(coefficient(n)), [self.zero, *small])

    def _log(self, u: Series) -> Series:
        if not u[0]:
            raise Intractable
        first = self.apply("log", u[0])
        return self._composed(
            lambda n: self.number(Fraction(-((-1) ** n), n)) if n else first, [self.zero, *(c / u[0] for c in u[1:])]
        )

    def _gamma_family(self, x: Node, order: int) -> Series | Node:
        """lgamma for order -1, else a polygamma."""
        u = self(x)
        if self.value(u[0]) < 0:
            raise Intractable
        if self._is_tiny(u):
            pole = g.log(x) if order < 0 else (-1) ** order * math.factorial(order) / x ** (order + 1)
            return (g.lgamma(1 + x) if order < 0 else g.polygamma(1 + x, order)) - pole
        if self.size(u[0]) <= self.gap:
            return self._taylor("lgamma", u) if order < 0 else self._taylor("polygamma", u, order)

        def stirling(n: int) -> Fraction:
            m = n - order  # the Bernoulli number that goes with u**-n
            if n == 0 or m < 0:
                return Fraction(0)
            return (-1) ** (n + 1) * _bernoulli(m) * Fraction(math.factorial(n - 1), math.factorial(m))

        tail = self._in_reciprocal(u, 1, lambda n: stirling(n + max(order, 1)))
        main = {-1: (x - 0.5) * g.log(x) - x + g.log(2 * PI) / 2, 0: g.log(x)}.get(order)
        return self.add([self.times(tail, self.power(u, -max(order, 1))), *([self(main)] if main else [])])

    def _error_function(self, op: str, x: Node) -> Series | Node:
        u = self(x)
        if op == "erfc":
            if self.value(u[0]) < 0:
                return 2 - g.erfc(-x)
            return g.exp(-(x**2)) * g.erfcx(x) if self.value(u[0]) > 2 else self._taylor(op, u)
        if not self.value(u[0]) > 2:
            return g.exp(x**2) * g.erfc(x)
        if 2 * self.size(u[0]) <= self.gap:
            return self._taylor(op, u)
        tail = self._in_reciprocal(u, 2, lambda n: Fraction(math.prod(range(1, 2 * n, 2)), (-2) ** n))
        return self.times(tail, self(1 / (x * g.sqrt(PI))))

    def _chosen(self, node: Node) -> Node:
        """The branch that is taken here."""
        if node.op == "where":
            holds = self.point(node.args[0]) == 1
            self.regime[node.args[0] if holds else g.negate(node.args[0])] = None
            return node.args[1 if holds else 2]
        side = 1 if node.op == "maximum" else -1
        winner = max(node.args, key=lambda arg: (side * self.point(arg)).mid())
        self.regime |= {g.at_most(side * other, side * winner): None for other in node.args if other is not winner}
        return winner

    def _expand(self, node: Node) -> Series | Node:
        """The series, or an equal node to expand instead."""
        op, x = node.op, node.args[0] if node.args else node
        match op:
            case "add":
                return self.add([[c * scale for c in self(term)] for scale, term in zip(node.attr, node.args)])
            case "mul":
                result = self.exactly(self.one)
                for base, n in zip(node.args, node.attr):
                    result = self.times(result, self(base) if n == 1 else self.power(self(base), n))
                return result
            case "weighted":
                return x * node.args[1]
            case "within":
                return x
            case "sigmoid" | "softplus":
                return meaning(node)
            case "where" | "maximum" | "minimum":
                return self._chosen(node)
            case "absolute" | "sign":
                return self.sign(x) * (x if op == "absolute" else ONE)
            case "power" if self.sign(x) > 0:
                return g.exp(node.args[1] * g.log(x))
            case "root":
                return self.power(self(x), Fraction(1, node.attr), self.apply("root", self(x)[0], node.attr))
            case "log":
                return self._log(self(x))
            case "asin":
                return g.atan(x / g.sqrt((1 - x) * (1 + x)))
            case "acos":
                return 2 * g.atan(g.sqrt((1 - x) / (1 + x)))
            case "asinh":
                return self.sign(x) * g.log(self.sign(x) * x + g.sqrt(1 + x**2))
            case "acosh":
                return g.log(x + g.sqrt((x - 1) * (x + 1)))
            case "atan2":
                return g.atan(x / node.args[1]) + (PI * self.sign(x) if self.sign(node.args[1]) < 0 else 0)
            case "atan" if self.size(self(x)[0]) > 2:
                return self.sign(x) * PI / 2 - g.atan(1 / x)
            case "gamma" if self.sign(x) > 0:
                return g.exp(g.lgamma(x))
            case "lgamma" | "polygamma":
                return self._gamma_family(x, -1 if op == "lgamma" else node.attr)
            case "erfc" | "erfcx":
                return self._error_function(op, x)
            case "exp" | "sin" | "cos" | "sinpi" | "cospi" | "atan" | "erfinv" | "erfcinv":
                return self._taylor(op, self(x))
        return (
            OPENED[op](x)
            if op in OPENED
            else self.exactly(self.number(node.attr) if op == "const" else self.atom(node))
        )

    def __call__(self, node: Node) -> Series:
        if node not in self.series:
            result = self._expand(node)
            self.series[node] = self(result) if isinstance(result, Node) else result
        return self.series[node]

    def centre(self, x: Node, centre: Node) -> None:
        """Read an input as a nearby value plus a small difference."""
        if self.point(x) == self.point(centre):
            self.series[x], self.regime[g.equal(x, centre)] = self.exactly(self.of(centre)), None
        else:
            difference = g.frozen(x - centre)  # an atom, which the algebra does not look into
            self.series[x] = self.exactly(self.of(centre), self.atom(difference))
            self._rely_on_small(self.series[x][1] / self.series[x][0])

    def bounded(self, series: Series) -> Node:
        """The sum, as a ball that takes in the last terms. It is NaN outside the regime."""
        first = series[0]
        relative = [c / first for c in series[1:]]
        count = min(len(relative) - 2, max((i for i, c in enumerate(relative) if c), default=0))
        while count and sum(len(c.above) for c in relative[: count + 2]) > _MOST_TERMS:
            count -= 1
        remainder = summed(g.absolute(self.node(c)) for c in relative[count : count + 2] if c)
        correction = summed(self.node(c) for c in relative[:count])
        value = self.node(first) * Node("blur", (1 + correction, remainder))
        return g.where(g.both(*self.regime, g.at_most(remainder, 2.0**-20)), value, NAN)


def coincidences(root: Node, point: Point, landmarks: Sequence[float]) -> dict[Node, Node]:
    """The inputs that are at or close to a landmark or another input, each with the closest."""
    centres, found = [const(mark) for mark in landmarks], {}
    with ctx.workprec(_PRECISION):
        for x in sorted(
            (n for n in walk([root], leaf=lambda n: n.op in REDUCTIONS) if n.op == "input"), key=lambda n: n.order
        ):
            distances = {centre: balls.log2_size(point(x) - point(centre)) for centre in centres}
            closest = min(distances, key=distances.__getitem__)
            if distances[closest] == -math.inf or distances[closest] < balls.log2_size(point(x)) - 10:
                found[x] = closest
            else:
                centres += [x, -x]
    return found


def _lumps(root: Node) -> list[Node]:
    """Sums of inputs that appear nowhere else. Each might as well be one input."""
    nodes = walk([root])
    uses = Counter(arg for node in nodes for arg in node.args)
    return [
        n for n in nodes if n.op == "add" and n is not root and all(a.op == "input" and uses[a] == 1 for a in n.args)
    ]


def expand(node: Node, point: Point, gap: int, centres: Mapping[Node, Node]) -> tuple[Node | None, int]:
    """The series, if there is one, and the work that it took.

    It is long enough to take over where wide arithmetic gives out: the more orders cancel, the sooner that is.
    """
    length, work, found = 6, 0, None
    with ctx.workprec(_PRECISION):
        while True:
            expansion = Expansion(point, gap, length)
            try:
                for lump in _lumps(node):
                    expansion.series[lump] = expansion.exactly(expansion.atom(g.frozen(lump)))
                for x, centre in centres.items():
                    expansion.centre(x, centre)
                series = expansion(node)
                needed = min(math.ceil(2.2 * (length - len(series))) + 3, _LONGEST)
                if series[0]:
                    found = expansion.bounded(series)
                if needed <= length:
                    return found, work + expansion.work
            except _TooShort:
                needed = length + 5
            except (Intractable, RecursionError):
                needed = _LONGEST + 2
            length, work = needed, work + expansion.work
            if length > _LONGEST + 1:
                return found, work
