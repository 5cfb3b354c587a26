"""Series in several small variables, each with a remainder that bounds all that it leaves out."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import NamedTuple

from .failures import NoLimit, TooShort, Undefined, Unsigned
from .point import Point
from .scale import (
    EXP,
    GAP,
    LOG,
    ONE,
    SIGN,
    SUM,
    SWING,
    VARIABLE,
    Generator,
    Monomial,
    Scale,
    common_factor,
    over,
    signs,
    times,
    unsigned,
)
from .terms import Number, ratio

Terms = dict[Monomial, Number]
_MOST_REMAINDERS = 12


class Length(NamedTuple):
    order: int  # the first power of a function's argument that goes into the remainder
    terms: int  # the most that a product keeps


class Series:
    """The sum of the terms, plus at most a constant times the sum of the monomials in `rest`."""

    __slots__ = ("algebra", "rest", "terms")

    def __init__(self, algebra: Algebra, terms: Terms, rest: Iterable[Monomial] = ()) -> None:
        self.algebra, self.terms, self.rest = algebra, terms, tuple(rest)

    @property
    def monomials(self) -> list[Monomial]:
        return [*self.terms, *self.rest]

    def __bool__(self) -> bool:
        return bool(self.terms or self.rest)

    def blurred(self) -> Series:
        """With its swings in the remainder. Only sums and products can keep them."""
        swings = [m for m in self.terms if any(g.kind == SWING for g, _ in m)]
        kept = {m: c for m, c in self.terms.items() if m not in swings}
        return Series(self.algebra, kept, [*self.rest, *map(unsigned, swings)]) if swings else self

    def scaled(self, factor: Number, m: Monomial = ONE) -> Series:
        if factor == 0:
            return Series(self.algebra, {})
        terms = {times(own, m): c * factor for own, c in self.terms.items()}
        return Series(self.algebra, terms, (unsigned(times(own, m)) for own in self.rest))

    def __neg__(self) -> Series:
        return self.scaled(-1)

    def __add__(self, other: Series | Number) -> Series:
        other = self.algebra.lift(other)
        return self.algebra.collected([*self.terms.items(), *other.terms.items()], self.rest + other.rest)

    def __sub__(self, other: Series | Number) -> Series:
        return self + -self.algebra.lift(other)

    def __rsub__(self, other: Number) -> Series:
        return -self + other

    def __mul__(self, other: Series | Number) -> Series:
        algebra = self.algebra
        if not isinstance(other, Series):
            return self.scaled(other)
        is_long = min(len(self.terms), len(other.terms)) > 1
        a, b = (algebra.shortened(x) if is_long else x for x in (self, other))
        products = [(times(m, n), c * d) for m, c in a.terms.items() for n, d in b.terms.items()]
        rest = [times(m, n) for x, y in ((a, b), (b, a)) if x.rest for n in algebra.bound(y) for m in x.rest]
        product = algebra.collected(products, rest)
        return algebra.shortened(product) if is_long else product

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: Series | Number) -> Series:
        divisor = self.algebra.cleaned(self.algebra.lift(other))
        if not divisor:
            raise NoLimit if self.algebra.cleaned(self) else Undefined
        return self * divisor**-1

    def __rtruediv__(self, other: Number) -> Series:
        return self.algebra.lift(other) / self

    def __pow__(self, n: int) -> Series:
        if n >= 0:
            return self.algebra.lift(1) if n == 0 else self if n == 1 else self ** (n // 2) * self ** (n - n // 2)
        m, c, small = self.algebra.factored(self)
        return self.algebra.taylor(lambda k: (-1) ** k, small).scaled(ratio(1, c), over(ONE, m)) ** -n


def _degree(m: Monomial) -> float:
    """A guess at how small it is, which only decides what a long series keeps."""
    return sum(n * {SIGN: 0, SWING: 0, LOG: 0.001, EXP: 1000, SUM: 2}.get(g.kind, 1) * 100**g.tier for g, n in m)


class Algebra:
    """The series of one length, with some small variables on given `sides`."""

    def __init__(self, point: Point, length: Length, sides: Mapping[Hashable, int]) -> None:
        self.point, self.scale, self.length, self.sides = point, Scale(point), length, sides
        self.named: list[tuple[Terms, Series]] = []  # sums without a leading term, each with its generator
        self.wild: list[Series] = []  # the arguments of swings
        self.place: Hashable = None  # what is being expanded, which names any sign that it brings up

    def lift(self, x: Series | Number) -> Series:
        return x if isinstance(x, Series) else Series(self, {} if x == 0 else {ONE: x})

    def variable(self, key: Hashable, tier: int, power: int = 1) -> Series:
        return Series(self, {times(ONE, self.scale.generator(VARIABLE, key, tier), power): 1})

    def infinity(self) -> Series:
        """A constant one. No two are the same, and each is beyond whatever the inputs tend to."""
        return self.variable(object(), 2, -1)

    def side(self, key: Hashable) -> Series:
        return self.lift(self.sides[key]) if key in self.sides else Series(self, {self.scale.generator(SIGN, key): 1})

    def at_most(self, ms: Iterable[Monomial]) -> Series:
        return Series(self, {}, map(unsigned, ms))

    # Keeping a series short.

    def collected(self, pairs: list[tuple[Monomial, Number]], rest: Iterable[Monomial]) -> Series:
        bounds = self._maximal(rest)
        self.point.charge(len(pairs) * (1 + len(bounds)))
        terms, met = Terms(), set()
        for m, c in pairs:
            if m in terms:
                terms[m] += c
                met.add(m)
            elif not any(self._is_within(m, bound) for bound in bounds):
                terms[m] = c
        for m in [m for m in terms if m in met and self.point.cancels(terms[m])]:
            del terms[m]
        for parts, name in self.named:
            terms = self._recognised(terms, parts, name)
        series = Series(self, terms, bounds)
        return self.shortened(series) if self.length.order == 1 else series

    def _is_within(self, m: Monomial, bound: Monomial) -> bool:
        """Judged by the exponents alone, so that the length of a series depends on no fact."""
        return all(n > 0 for _, n in over(m, bound))

    def _maximal(self, ms: Iterable[Monomial]) -> list[Monomial]:
        """Few monomials that bound these."""
        found: list[Monomial] = []
        for m in (every := sorted(dict.fromkeys(map(unsigned, ms)), key=_degree)):
            if not any(self._is_within(m, bound) for bound in found):
                found.append(m)
            if len(found) > (1 if self.length.order == 1 else _MOST_REMAINDERS):
                self.point.charge(len(every))
                factor = common_factor(every)
                if all(map(self.scale.is_small, every)) and any(n < 0 for _, n in factor):
                    return [self.scale.some]
                return [factor if factor in every else times(factor, self.scale.some)]
        return found

    def bound(self, x: Series) -> list[Monomial]:
        return self._maximal(x.monomials)

    def shortened(self, x: Series) -> Series:
        if len(x.terms) <= self.length.terms:
            return x
        ranked = sorted(x.terms, key=_degree)
        kept, rest = ranked[: self.length.terms], self._maximal([*x.rest, *ranked[self.length.terms :]])
        return Series(self, {m: x.terms[m] for m in kept if not any(self._is_within(m, r) for r in rest)}, rest)

    def cleaned(self, x: Series) -> Series:
        return Series(self, {m: c for m, c in x.terms.items() if not self.point.cancels(c)}, x.rest)

    def _recognised(self, terms: Terms, parts: Terms, name: Series) -> Terms:
        """With each multiple of a named sum replaced by its name."""
        (first, weight), *others = parts.items()
        for m in list(terms) if len(terms) >= len(parts) else ():
            factor = over(m, first)
            if m not in terms or not all(times(factor, part) in terms for part, _ in others):
                continue
            scale = ratio(terms[m], weight)
            if all(self.point.cancels(terms[times(factor, part)] - scale * c) for part, c in others):
                for part in parts:
                    del terms[times(factor, part)]
                for whole, c in name.scaled(scale, factor).terms.items():
                    if self.point.cancels(terms.setdefault(whole, 0) + c):
                        del terms[whole]
                    else:
                        terms[whole] += c
        return terms

    # Leading terms.

    def _leads(self, m: Monomial, x: Series) -> bool:
        return all(self.scale.is_small(over(other, m)) for other in x.monomials if other is not m)

    def _leader(self, x: Series) -> Monomial | None:
        best = next(iter(x.terms))
        for m in x.terms:
            best = m if self.scale.is_small(over(best, m)) else best
        return best if self._leads(best, x) and best not in x.rest else None

    def factored(self, x: Series) -> tuple[Monomial, Number, Series]:
        """x as a monomial times a nonzero coefficient times (1 + something small)."""
        x = self.cleaned(self.collected(list(x.terms.items()), x.rest) if self.named else x)
        if not x.terms:
            raise TooShort if x.rest else NoLimit
        if (m := self._leader(x)) is None:
            x = self._with_named_sum(x)
            if (m := self._leader(x)) is None:
                raise TooShort if x.rest else NoLimit
        self.point.sign(c := x.terms[m], is_needed=False)
        others = Series(self, {n: d for n, d in x.terms.items() if n is not m}, x.rest)
        return m, c, others.scaled(ratio(1, c), over(ONE, m))

    def _with_named_sum(self, x: Series) -> Series:
        """Give the largest terms one name. If they may cancel, the name is for all of x, and has either sign."""
        rivals = x.terms if len(x.terms) <= 4 * self.length.terms else ()
        largest = {m: c for m, c in x.terms.items() if not any(self.scale.is_small(over(m, n)) for n in rivals)}
        sizes = [unsigned(m) for m in largest]
        if len(largest) == 1 or any(self.scale.is_bounded(over(m, r)) for m in sizes for r in x.rest):
            raise TooShort
        each = {self.point.sign(c) for c in largest.values()}
        if len({signs(m) for m in largest}) > 1 and (len(largest) <= 3 or len(set(sizes)) < len(sizes)):
            self.settle_signs(next(m for m in largest if signs(m)))
        definite = {m: c for m, c in largest.items() if not signs(m)} or largest
        is_definite = len(each) == 1 and len(set(map(signs, definite))) == 1
        parts = definite if is_definite else x.terms
        factor = common_factor([*parts, *(() if is_definite else x.rest)])
        bounds = tuple(unsigned(over(m, factor)) for m in [*parts, *(() if is_definite else x.rest)])
        if ONE in bounds:
            raise NoLimit
        whole = Generator(SUM if is_definite else GAP, bounds, beneath=dict.fromkeys(g for m in bounds for g, _ in m))
        size = times(factor, ((whole, 1),))
        if is_definite:
            name = Series(self, {times(size, signs(next(iter(parts)))): each.pop()})
        else:
            name = self.side((GAP, self.place)).scaled(1, size)
        if is_definite or not x.rest:
            self.named.append((dict(parts), name))
        return name + Series(self, {m: c for m, c in x.terms.items() if m not in parts}, x.rest * is_definite)

    @staticmethod
    def settle_signs(m: Monomial) -> None:
        for g, _ in signs(m):
            raise Unsigned(g.of)

    def sign(self, x: Series) -> Series:
        """The sign near the point, which may be that of some small variables."""
        if not (x := self.cleaned(x)):
            return x
        m, c, _ = self.factored(x)
        return Series(self, {signs(m): self.point.sign(c)})

    def known_sign(self, x: Series) -> int:
        for m, sign in self.sign(x).terms.items():
            self.settle_signs(m)
            return 1 if sign == 1 else -1
        return 0

    def limit(self, x: Series) -> Number | float:
        """A coefficient, or an infinity."""
        if all(self.scale.is_small(m) for m in x.monomials if m) and ONE not in x.rest:
            return x.terms.get(ONE, 0)
        x = self.cleaned(x)
        open_terms = [m for m in x.terms if m and not self.scale.is_small(m)]
        if not open_terms and all(map(self.scale.is_small, x.rest)):
            return x.terms.get(ONE, 0)
        for m in open_terms:
            self.point.sign(x.terms[m], is_needed=False)
            self.settle_signs(() if unsigned(m) else m)
        if not any(map(self.scale.is_large, open_terms)) and len(open_terms) < 2:
            raise TooShort if not open_terms or not all(map(self.scale.is_small, x.rest)) else NoLimit
        m, c, _ = self.factored(x)
        if not unsigned(m):
            self.settle_signs(m)
            return c
        if self.scale.is_small(m):
            return 0
        if not self.scale.is_large(m):
            raise NoLimit
        self.settle_signs(m)
        return math.inf * self.point.sign(c)

    def taylor(self, coefficient: Callable[[int], Number], small: Series) -> Series:
        """A function that is analytic at 0, or has such an asymptotic series there."""
        result, power = self.lift(coefficient(0)), self.lift(1)
        for n in range(1, self.length.order) if small else ():
            power = power * small
            if not self.point.cancels(c := coefficient(n)):
                result += power * c
        return result + self.at_most(times(ONE, m, self.length.order) for m in self.bound(small))
