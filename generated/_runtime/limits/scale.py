"""The asymptotic scale: positive quantities that tend to 0, their products, and which products tend to 0 as well.

The small variables are independent, so two products may have no order. An answer of False means "not shown".
"""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from .point import Point
from .terms import Number

Exponent = Fraction | int
Monomial = tuple[tuple["Generator", Exponent], ...]
ONE: Monomial = ()

VARIABLE = "variable"
SIGN = "sign"  # not small, but 1 or -1
SWING = "swing"  # not small, but a bounded function of what has no limit
LOG = "log"  # 1 / |log g|
EXP = "exp"  # exp(-1 / m)
FALL = "fall"  # the exponential of a series that tends to -inf
POWER = "power"  # g**c, for a positive coefficient c
SUM = "sum"  # of several products, with positive coefficients
GAP = "gap"  # the magnitude of a sum with mixed signs, which may be far below its terms

_numbers = itertools.count()


class Generator:
    """One of a higher `tier` reaches its limit before those of lower tiers move."""

    def __init__(self, kind: str, of: Any = None, tier: int = 0, beneath: Iterable[Generator] = ()) -> None:
        self.kind, self.of, self.number, self.beneath = kind, of, next(_numbers), list(beneath)
        self.tier: int = max([tier, *(g.tier for g in self.beneath)])
        self.variables: frozenset[Generator] = frozenset([self] * (kind == VARIABLE)).union(
            *(g.variables for g in self.beneath)
        )
        self.parts: dict[Generator, list[Monomial]] = {}  # of a sum, under the first generator of each
        for part in of if kind == SUM else ():
            self.parts.setdefault(part[0][0], []).append(part)

    @property
    def base(self) -> Generator:
        return self.of[0] if self.kind == POWER else self


def monomial(exponents: Mapping[Generator, Exponent]) -> Monomial:
    kept = ((g, n % 2 if g.kind == SIGN else n) for g, n in exponents.items())
    return tuple(sorted(((g, n) for g, n in kept if n), key=lambda pair: pair[0].number))


def times(a: Monomial, b: Monomial, power: Exponent = 1) -> Monomial:
    """a * b**power"""
    if not b or (not a and power == 1):
        return a or b
    exponents = dict(a)
    for g, n in b:
        exponents[g] = exponents.get(g, 0) + n * power
    return monomial(exponents)


def over(a: Monomial, b: Monomial) -> Monomial:
    return times(a, b, -1)


def signs(m: Monomial) -> Monomial:
    return tuple(pair for pair in m if pair[0].kind == SIGN)


def unsigned(m: Monomial) -> Monomial:
    return tuple(pair for pair in m if pair[0].kind not in (SIGN, SWING))


def common_factor(ms: Iterable[Monomial]) -> Monomial:
    """The least power of each generator."""
    first, *others = map(dict, map(unsigned, ms))
    generators = {g for each in (first, *others) for g, n in each.items() if n < 0}.union(first)
    return monomial({g: min(each.get(g, 0) for each in (first, *others)) for g in generators})


class Scale:
    def __init__(self, point: Point) -> None:
        self.point = point
        self.some: Monomial = ((Generator(VARIABLE), 1),)  # in a remainder: whatever tends to 0
        self._made: dict[Hashable, Generator] = {}
        self._powers: dict[Generator, list[Generator]] = {}
        self._small: dict[Monomial, bool] = {}

    def generator(self, kind: str, of: Hashable, tier: int = 0, beneath: Iterable[Generator] = ()) -> Monomial:
        if (kind, of) not in self._made:
            self._made[kind, of] = Generator(kind, of, tier, beneath)
        return ((self._made[kind, of], 1),)

    def log(self, g: Generator) -> Monomial:
        return self.generator(LOG, g, beneath=[g])

    def power(self, g: Generator, exponent: Number) -> Monomial:
        """Of a generator that is no power itself."""
        if isinstance(exponent, Fraction | int):
            return monomial({g: exponent})
        whole = Fraction(self.point.nearest_whole(exponent * 12), 12)
        if self.point.cancels(exponent - whole):
            return monomial({g: whole})
        sign, known = self.point.sign(exponent), self._powers.setdefault(g, [])
        found = next((p for p in known if self.point.cancels(p.of[1] - sign * exponent)), None)
        if found is None:
            known.append(found := Generator(POWER, (g, sign * exponent), beneath=[g]))
        return ((found, sign),)

    def is_small(self, m: Monomial) -> bool:
        if all(n > 0 for _, n in m):
            return bool(unsigned(m))
        if m not in self._small:
            self.point.charge(len(m))
            self._small[m] = any(self._is_plainly_small(bound) for bound in self._bounds(unsigned(m)))
            self._small[m] = self._small[m] or self._has_small_parts(m)
        return self._small[m]

    def is_large(self, m: Monomial) -> bool:
        return self.is_small(over(ONE, m))

    def is_bounded(self, m: Monomial) -> bool:
        return self.is_small(m) or any(not self._merged(bound) for bound in self._bounds(unsigned(m)))

    def _bounds(self, m: Monomial) -> Iterator[Monomial]:
        """m, and what is no smaller: a sum outweighs its parts, which can so make up for dividing by it."""
        yield m
        sums = [g for g, _ in m if g.kind == SUM]
        sums += [h for g, _ in m if g.kind != SUM for h in self._sums_beneath(g)]
        for share in (0, Fraction(1, 2), 1) if sums else ():
            bound = m
            for whole in dict.fromkeys(sums):
                bound = self._absorbed(bound, whole, share)
            yield bound

    def _sums_beneath(self, g: Generator) -> list[Generator]:
        return [g] if g.kind == SUM else [h for part in g.beneath for h in self._sums_beneath(part)]

    @staticmethod
    def _absorbed(m: Monomial, whole: Generator, share: Exponent) -> Monomial:
        """With the parts of a sum traded for the sum: as many as it is divided by, and a share of the rest."""
        rest, held = m, {}
        for part in (part for g, _ in m for part in whole.parts.get(g, ())):
            exponents = dict(rest)
            if (count := min(Fraction(exponents.get(g, 0)) / n for g, n in part)) > 0:
                rest, held[part] = times(rest, part, -count), count
        total = sum(held.values())
        needed = min(max(-dict(m).get(whole, 0), 0), total)
        for part, count in held.items():
            m = times(m, over(((whole, 1),), part), count * (needed + share * (total - needed)) / total)
        return m

    def _has_small_parts(self, m: Monomial) -> bool:
        """A sum is no larger than its largest part."""
        for g, n in m:
            if g.kind in (SUM, GAP) and n > 0 and any(k < 0 and h.variables & g.variables for h, k in m):
                return all(self.is_small(times(m, over(part, ((g, 1),)), n)) for part in g.of)
        return False

    def _merged(self, m: Monomial) -> dict[Generator, int]:
        """The sign of the whole exponent of each generator that is no power, where that is not 0."""
        exponents: dict[Generator, list[tuple[Generator, Exponent]]] = {}
        for g, n in m:
            exponents.setdefault(g.base, []).append((g, n))
        found = {}
        for base, powers in exponents.items():
            if len({n > 0 for _, n in powers}) == 1:
                found[base] = 1 if powers[0][1] > 0 else -1
            elif sign := self.point.sign(sum(n if g is base else g.of[1] * n for g, n in powers)):
                found[base] = sign
        return found

    def _is_plainly_small(self, m: Monomial) -> bool:
        merged = self._merged(m)
        top = max((g.tier for g in merged), default=0)
        rising, falling = ([g for g, sign in merged.items() if g.tier == top and sign == side] for side in (-1, 1))
        return bool(falling) and all(any(self._outruns(g, h) for g in falling) for h in rising)

    def _outruns(self, g: Generator, h: Generator) -> bool:
        """Whether g is below every power of h, which is so if its logarithm is far the larger."""
        if EXP in (g.kind, h.kind):
            own, other = (x.of if x.kind == EXP else self.log(x) for x in (g, h))
            return self.is_small(over(own, other))
        return h.kind == LOG and (h.of is g or self._outruns(g, h.of))
