"""Comparisons of Arb's balls, and its bridges to rationals and intervals."""

import math
from collections.abc import Callable
from fractions import Fraction

from flint import arb, ctx

from ..runtime.exact import log2_size
from .interval import REALS, Interval

# A comparison of balls is a ball too: 1, 0, or UNDECIDED.
YES, NO, UNDECIDED = arb(1), arb(0), arb(0.5, 0.5)


def ball(value: Fraction) -> arb:
    return arb(value.numerator) / value.denominator


def midpoint(x: arb) -> Fraction:
    mantissa, exponent = x.mid().man_exp()
    return int(mantissa) * Fraction(2) ** int(exponent)


def decide(holds: bool, fails: bool) -> arb:
    return YES if holds else NO if fails else UNDECIDED


def choose(condition: arb, a: arb, b: arb) -> arb:
    return a if condition == 1 else b if condition == 0 else a.union(b)


def monotone(exact: Callable[..., arb], domain: Interval, image: Interval, rises: bool = True) -> Callable:
    """The interval rule of a function that maps `domain` on to `image` without turning."""

    def at(x: float, limit: float, *attr: int) -> list[Fraction | float]:
        with ctx.workprec(64):
            y = exact(arb(x), *attr)
            if x in domain or not y.is_finite():
                return [limit]
            size = log2_size(y)
            if size > 1100:
                return [Fraction(2) ** 1100 * (1 if y > 0 else -1)]
            if -math.inf < size < -1100:
                return [Fraction(0), Fraction(1 if y > 0 else -1, 2**1100)]
            return [midpoint(y.lower()), midpoint(y.upper())]

    def rule(x: Interval, *attr: int) -> Interval:
        (lo, hi), (first, last) = x.clip(domain), image if rises else image[::-1]
        ends = at(lo, last if lo == domain.hi else first, *attr)
        ends += at(hi, first if hi == domain.lo else last, *attr)
        return REALS if math.isinf(ends[0]) and ends[0] == ends[-1] else Interval.around(*ends).clip(image)

    return rule
