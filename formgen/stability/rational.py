"""Exact algebra: a graph as a ratio of polynomials in its non-arithmetic parts, its atoms.

What cancels there cancels exactly, and what is left comes back factored.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from fractions import Fraction
from typing import Any

from flint import fmpq, fmpq_mpoly_ctx, fmpz

from ..graph import build as g
from ..graph.node import ONE, Node, add, const, factors, mul, summed, terms, walk
from ..graph.operations import meaning
from ..graph.ranges import bounds
from ..runtime.locks import cached_property
from .matching import Rewriter
from .rules import tidying

_ATOMS, _TERMS, _DEGREE = 40, 400, 16
_RING = fmpq_mpoly_ctx.get(("v", _ATOMS), "lex")
_GENERATORS = _RING.gens()
_ODD, _EVEN = ("sin", "atan", "erfinv", "sinpi"), ("cos", "cospi")

# Functions in terms of fewer others, so that the relations between them show.
OPENED: dict[str, Callable[..., Node]] = {
    "expm1": lambda x: g.exp(x) - 1,
    "log1p": lambda x: g.log(1 + x),
    "tan": lambda x: g.sin(x) / g.cos(x),
    "sinh": lambda x: (g.exp(x) - g.exp(-x)) / 2,
    "cosh": lambda x: (g.exp(x) + g.exp(-x)) / 2,
    "tanh": lambda x: (g.exp(2 * x) - 1) / (g.exp(2 * x) + 1),
    "atanh": lambda x: (g.log(1 + x) - g.log(1 - x)) / 2,
    "erf": lambda x: 1 - g.erfc(x),
}


class Intractable(Exception):
    """The algebra would take too much work, or does not apply."""


def _fraction(value: Any) -> Fraction:
    return Fraction(int(value.p), int(value.q))


class Ratio:
    """An element of a field, in lowest terms."""

    def __init__(self, field: Field, above: Any, below: Any) -> None:
        if below.is_zero():
            raise Intractable
        field.charge(len(above) + len(below))
        if not below.is_constant():
            common = above.gcd(below)
            above, below = above / common, below / common
        scale = below.leading_coefficient()
        self.field, self.above, self.below = field, above / scale, below / scale

    def __bool__(self) -> bool:
        return not self.above.is_zero()

    def __add__(self, other: Ratio) -> Ratio:
        if not (self and other):
            return self or other
        if self.below == other.below:
            return Ratio(self.field, self.above + other.above, self.below)
        common = self.below.gcd(other.below)
        own, theirs = self.below / common, other.below / common
        return self.field.reduced(self.above * theirs + other.above * own, own * other.below)

    def __sub__(self, other: Ratio) -> Ratio:
        return self + other * -1

    def __mul__(self, other: Ratio | Fraction | int) -> Ratio:
        if not isinstance(other, Ratio):
            return Ratio(self.field, self.above * fmpq(other.numerator, other.denominator), self.below)
        return self.field.reduced(self.above * other.above, self.below * other.below)

    def __truediv__(self, other: Ratio) -> Ratio:
        return self.field.reduced(self.above * other.below, self.below * other.above)

    def __pow__(self, n: int) -> Ratio:
        if max(len(self.above), len(self.below)) ** min(abs(n), 3) > 20 * _TERMS:
            raise Intractable
        above, below = (self.above, self.below) if n >= 0 else (self.below, self.above)
        return self.field.reduced(above ** abs(n), below ** abs(n))

    @cached_property
    def factored(self) -> tuple[Fraction, list[tuple[Any, int]]]:
        """A number, and irreducible polynomials with their exponents."""
        (top, above), (bottom, below) = self.above.factor(), self.below.factor()
        return _fraction(top / bottom), [*((p, int(n)) for p, n in above), *((p, -int(n)) for p, n in below)]


class Field:
    """Converts between graphs and ratios. An `opened` field also knows the laws of exp, log and roots."""

    eliminates_cosines = False

    def __init__(self, opened: bool, kept: Container[Node] = (), allowance: int = 20_000) -> None:
        self.opened, self.kept, self.allowance, self.work = opened, kept, allowance, 0
        self.atoms: list[Node] = []
        self.relations: dict[int, tuple[int, Ratio]] = {}  # atom**n = ratio
        self.known: dict[Node, Ratio] = {}
        self.tidy = Rewriter(tidying.RULES)
        self.zero, self.one = self.number(0), self.number(1)

    def charge(self, count: int) -> None:
        self.work += 4 + count
        if count > _TERMS or self.work > self.allowance:
            raise Intractable

    def sign(self, node: Node) -> int:
        """1 or -1 if the node may be taken to have that sign, else 0."""
        return bounds(node).sign

    def number(self, value: Fraction | int) -> Ratio:
        return Ratio(self, _RING.constant(fmpq(value.numerator, value.denominator)), _RING.constant(1))

    def atom(self, node: Node, relation: tuple[int, Ratio] | None = None) -> Ratio:
        if (exact := self.tidy(node)).op == "const":
            return self.number(exact.attr)
        if node not in self.atoms:
            if len(self.atoms) == _ATOMS:
                raise Intractable
            if relation:
                self.relations[len(self.atoms)] = relation
            self.atoms.append(node)
        return Ratio(self, _GENERATORS[self.atoms.index(node)], _RING.constant(1))

    def reduced(self, above: Any, below: Any) -> Ratio:
        """above / below, with the relations applied."""
        ratio = Ratio(self, above, below)
        if self.relations and ratio:
            degrees = ratio.above.degrees(), ratio.below.degrees()
            for i, (n, value) in self.relations.items():
                if max(degrees[0][i], degrees[1][i]) >= n:
                    (a, b), (c, d) = (divmod(p, _GENERATORS[i] ** n) for p in (ratio.above, ratio.below))
                    return self.reduced(a * value.above + b * value.below, c * value.above + d * value.below)
        return ratio

    # From a graph.

    def of(self, root: Node) -> Ratio:
        for node in walk([root], known=self.known, leaf=lambda n: not self._is_arithmetic(n)):
            if node not in self.known:
                self.known[node] = self._convert(node)
        return self.known[root]

    def _is_arithmetic(self, node: Node) -> bool:
        if node.op == "mul" and any(abs(n) > _DEGREE and a.op == "add" for a, n in zip(node.args, node.attr)):
            return False
        return node.op in ("add", "mul", "weighted", "within") and node not in self.kept

    def _convert(self, node: Node) -> Ratio:
        if node.op == "const":
            return self.number(node.attr)
        if not self._is_arithmetic(node):
            return self._function(node) if node.args and node not in self.kept else self.atom(node)
        args, result = [self.known[arg] for arg in node.args], self.zero if node.op == "add" else self.one
        for arg, n in zip(args, node.attr if node.op in ("add", "mul") else (1, 1)):
            result = result + arg * n if node.op == "add" else result * arg**n
        return result

    def _function(self, node: Node) -> Ratio:
        op, x = node.op, node.args[0]
        if not self.opened:
            return self.atom(node, (node.attr, self.of(x)) if op == "root" else None)
        if op in OPENED or op in ("sigmoid", "softplus"):
            return self.of(OPENED[op](x) if op in OPENED else meaning(node))
        if op == "power" and self.sign(x) > 0:
            return self.of(g.exp(node.args[1] * g.log(x)))
        if op in ("exp", "log", "root", "absolute", *_ODD, *_EVEN):
            return self.apply(op, self.of(x), node.attr)
        return self.atom(node, (2, self.one) if op == "sign" else None)

    def apply(self, op: str, x: Ratio, attr: int | None = None) -> Ratio:
        if op == "exp":
            return self._exp(x)
        if op in ("log", "root") and x:
            return self._of_factors(op, x, attr)
        if op == "absolute":
            return x * (self.sign(self.node(x)) or self.of(g.sign(self.node(x))))
        if op in _ODD + _EVEN and x and x.above.leading_coefficient() < 0:
            return self.apply(op, x * -1) * (-1 if op in _ODD else 1)
        if op == "cos" and self.eliminates_cosines:
            return self.atom(g.cos(self.node(x)), (2, self.one - self.apply("sin", x) ** 2))
        return self.atom(Node(op, (self.node(x),), attr))

    def _exp(self, x: Ratio) -> Ratio:
        """A product of powers of the exponentials of single terms."""
        result = self.one
        for exponents, coefficient in x.above.terms():
            term, scale = self.node(Ratio(self, _RING.term(1, exponents), x.below)), _fraction(coefficient)
            p, q = scale.as_integer_ratio()
            if term.op == "log" and q <= 4 and abs(p) <= _DEGREE:
                result *= self.of(g.power(term.args[0], scale))
            elif max(abs(p), q) > _DEGREE:
                result *= self.atom(g.exp(abs(scale) * term)) ** (1 if p > 0 else -1)
            else:
                result *= self.atom(g.exp(term / q), (q, self.atom(g.exp(term))) if q > 1 else None) ** p
        return result

    def _of_factors(self, op: str, x: Ratio, degree: int | None) -> Ratio:
        """The logarithm or a root, factor by factor where their signs are known."""
        scale, polynomials = x.factored
        parts, unknown = [], []
        for polynomial, n in polynomials:
            base = self.node(Ratio(self, polynomial, self.one.above))
            if (
                len(polynomial) > 1
                and (taken_out := mul(part for part in factors(base)[1] if part[0].op == "exp")) is not ONE
            ):
                parts.append((taken_out, n))
                base /= taken_out
            sign = self.sign(base)
            scale *= (sign or 1) ** (n % 2)
            if sign or n % 2 == 0:
                parts.append((sign * base if sign else g.absolute(base), n))
            else:
                unknown.append((base, n))
        if unknown:
            parts.append((mul(unknown) * (1 if scale > 0 else -1), 1))
        elif scale < 0:
            raise Intractable
        for whole, side in zip(abs(scale).as_integer_ratio(), (1, -1)):
            parts += [
                (const(int(p)), int(n) * side) for p, n in (fmpz(whole).factor() if whole < 2**32 else [(whole, 1)])
            ]
        result = self.zero if op == "log" else self.one
        for base, n in parts:
            if op == "log":
                inner = {"exp": lambda b: b.args[0], "root": lambda b: g.log(b.args[0]) / b.attr}.get(base.op)
                result += (self.of(inner(base)) if inner else self.atom(g.log(base))) * n
            elif degree and base.op == "exp":
                result *= self.of(g.exp(base.args[0] * n / degree))
            elif degree:
                result *= self.atom(g.root(base, degree), (degree, self.of(base))) ** n
        return result

    # And back.

    def node(self, ratio: Ratio) -> Node:
        if not ratio:
            return const(0)
        scale, polynomials = ratio.factored
        parts = []
        for polynomial, n in polynomials:
            leading = self.leading_exponentials(polynomial)
            parts += [(atom, k * n) for atom, k in zip(self.atoms, leading) if k]
            parts.append((self._polynomial(self._shortest(polynomial), leading), n))
        return scale * self._product(parts)

    def leading_exponentials(self, polynomial: Any) -> list[int]:
        """The powers of atoms to take out of a polynomial, so that no exponential inside it is huge."""
        return [0] * len(self.atoms)

    def _shortest(self, polynomial: Any) -> Any:
        """With sin**2 + cos**2 = 1 applied where that leaves fewer terms."""
        for i, atom in enumerate(self.atoms):
            other = (
                Node({"sin": "cos", "cos": "sin"}.get(atom.op, ""), atom.args) if atom.op in ("sin", "cos") else None
            )
            if other in self.atoms and polynomial.degrees()[i] >= 2:
                high, low = divmod(polynomial, _GENERATORS[i] ** 2)
                polynomial = min(polynomial, low + high * (1 - _GENERATORS[self.atoms.index(other)] ** 2), key=len)
        return polynomial

    def _polynomial(self, polynomial: Any, taken_out: list[int]) -> Node:
        self.charge(len(polynomial))
        return add(
            (
                _fraction(coefficient),
                self._product([(atom, int(n) - k) for atom, n, k in zip(self.atoms, exponents, taken_out) if n != k]),
            )
            for exponents, coefficient in polynomial.terms()
        )

    def _product(self, parts: list[tuple[Node, int]]) -> Node:
        """Exponentials merge, since each alone may be far out of range."""
        powers = [(base, n) for base, n in parts if base.op == "exp"]
        if not self.opened or not powers or (len(powers) == 1 == powers[0][1]):
            return mul(parts)
        exponent = self.node(self.of(summed(n * base.args[0] for base, n in powers)))
        return mul(part for part in parts if part not in powers) * (g.exp(exponent) if terms(exponent) else ONE)


def normal(node: Node, opened: bool = False, kept: Container[Node] = ()) -> Node | None:
    """The node over one denominator and factored, or None if that is too much work. `kept` nodes stay whole."""
    field = Field(opened, kept)
    try:
        return field.node(field.of(node))
    except Intractable:
        return None
