"""Closed intervals of the extended reals, rounded outwards."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

Exact = Fraction | float  # a float only for the infinities
_LARGEST = Fraction(sys.float_info.max)


def _exact(x: float) -> Exact:
    return x if math.isinf(x) else Fraction(x)


def _below(x: Exact) -> float:
    """The largest float that is at most x."""
    if not -_LARGEST <= x <= _LARGEST:
        return sys.float_info.max if x > 0 else -math.inf
    nearest = float(x)
    return nearest if nearest <= x else math.nextafter(nearest, -math.inf)


def _times(a: float, b: float) -> Exact:
    if not (a and b):
        return Fraction(0)
    return a * b if math.isinf(a) or math.isinf(b) else Fraction(a) * Fraction(b)


def _plus(a: float, b: float) -> Exact:
    return a + b if math.isinf(a) or math.isinf(b) else Fraction(a) + Fraction(b)


class Interval(NamedTuple):
    lo: float = -math.inf
    hi: float = math.inf

    @staticmethod
    def around(*values: Exact) -> Interval:
        return Interval(_below(min(values)) + 0.0, -_below(-max(values)) + 0.0)

    @staticmethod
    def hull(parts: Iterable[Interval]) -> Interval:
        los, his = zip(*parts)
        return Interval(min(los), max(his))

    @property
    def largest(self) -> float:
        """The largest magnitude inside."""
        return max(-self.lo, self.hi)

    @property
    def least(self) -> float:
        """The least magnitude inside."""
        return max(self.lo, -self.hi, 0.0)

    @property
    def sign(self) -> int:
        """1 if nothing inside is negative, else -1 if nothing is positive, else 0."""
        return 1 if self.lo >= 0 else -1 if self.hi <= 0 else 0

    def within(self, other: Interval) -> bool:
        return other.lo <= self.lo and self.hi <= other.hi

    def clip(self, other: Interval) -> Interval:
        """The intersection, or the nearest end of `other` if there is none."""
        return Interval(*(min(max(end, other.lo), other.hi) for end in self))

    def negated(self) -> Interval:
        return Interval(-self.hi, -self.lo)

    def absolute(self) -> Interval:
        return Interval(self.least, self.largest)

    def plus(self, other: Interval) -> Interval:
        return Interval.around(_plus(self.lo, other.lo), _plus(self.hi, other.hi))

    def times(self, other: Interval) -> Interval:
        return Interval.around(*(_times(a, b) for a in self for b in other))

    def power(self, exponent: int) -> Interval:
        if exponent < 0:
            return self.power(-exponent)._reciprocal()
        if exponent == 1:
            return self
        if exponent % 2:
            return self.times(self.power(exponent - 1))
        half = self.absolute().power(exponent // 2)
        return half.times(half)

    def _reciprocal(self) -> Interval:
        if not self.sign or not self.largest:
            return Interval()
        if self.sign < 0:
            return self.negated()._reciprocal().negated()
        return Interval.around(*(1 / _exact(end) if end else math.inf for end in self))


REALS, NONNEGATIVE, UNIT = Interval(), Interval(0.0, math.inf), Interval(0.0, 1.0)
NONPOSITIVE, SIGNED_UNIT = Interval(-math.inf, 0.0), Interval(-1.0, 1.0)
SIZES = Interval(0.0, 2.0**40)  # no array has a longer axis
