"""The error function, its complements and their inverses."""

from fractions import Fraction
from math import inf, isqrt

from .exponential import exp, exp_of_sum, log
from .primitives import (
    PI,
    Real,
    at_most,
    fma,
    function,
    lead,
    only_if,
    pick,
    polynomial,
    signed,
    sqrt,
    two_product,
    where,
)

_HALF_ROOT_PI = Fraction(isqrt(int(PI * 4**160)), 2**161)


@function({-inf: -1, 0: 0, inf: 1})
def erf(x: Real) -> Real:
    """From 1 up the polynomial is log(erfc)."""
    a = at_most(abs(x), pick(x, 4.0, 6.0, 8.5))
    tail = exp(polynomial("erf_tail", a - pick(x, 1, 1, 4.75)))
    return signed(where(lead(a) < 1, fma(polynomial("erf", a * a), a, a), 1 - tail), x)


def _scaled_tail(a: Real) -> Real:
    """erfcx(a) = (1/2 + q p) / (a + 1/2) with q = a / (a + 3), after Shepherd and Laframboise (1981)."""
    inverse = 1 / (a + 0.5)
    a = at_most(a, pick(a, 3.4028234663852886e38, 1.7976931348623157e308))
    q = a / (a + 3)
    p = polynomial("erfcx", q - 0.5)
    y = fma(q, p, 0.5) * inverse
    return fma(fma(q, p, fma(-y, a, fma(y, -0.5, 0.5))), inverse, y)  # the residual corrects the quotient


@function({-inf: 2, 0: 1, inf: 0})
def erfc(x: Real) -> Real:
    tail = exp_of_sum(*two_product(x, -x), _scaled_tail(abs(x)))
    return where(lead(x) < 0, 2 - tail, tail)


def _twice_the_growth(x: Real) -> Real:
    return exp_of_sum(*two_product(x, x), x.like(2))


@function({-inf: inf, 0: 1, inf: 0})
def erfcx(x: Real) -> Real:
    is_negative, tail = lead(x) < 0, _scaled_tail(abs(x))
    return where(is_negative, only_if(is_negative, _twice_the_growth, x) - tail, tail)


def _far_inverse(w: Real) -> Real:
    s = sqrt(w)
    return where(lead(w) == inf, w, fma(s, polynomial("erfinv_tail", 1 / sqrt(s) - 0.4375), s))


def _inverse(x: Real, low: Real, gap: Real) -> Real:
    """erfinv(x + low) with gap = 1 - (x + low)**2, in the variable -log(gap) of Giles (2010)."""
    w = -log(gap)
    p, is_far = fma(w, polynomial("erfinv", w - 3), _HALF_ROOT_PI - 1), lead(w) > 6
    return where(is_far, signed(only_if(is_far, _far_inverse, w), x), fma(x, p, fma(low, p, low)) + x)


@function({-1: -inf, 0: 0, 1: inf}, (-1, 1))
def erfinv(x: Real) -> Real:
    return signed(_inverse(abs(x), x.like(0), fma(-x, x, 1)), x)


@function({0: inf, 1: 0, 2: -inf}, (0, 2))
def erfcinv(c: Real) -> Real:
    x = 1 - c
    return _inverse(x, 1 - x - c, fma(-c, c, c + c))
