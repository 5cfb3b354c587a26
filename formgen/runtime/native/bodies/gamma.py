"""The gamma function, its logarithm and that one's derivatives. Numbers in brackets are equations of the DLMF."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, reduce
from math import comb, factorial, inf, nan

from ... import coefficients
from ...arrays import horner
from .circular import sinpi
from .exponential import exp, exp_of_sum, log, log_in_two_parts
from .primitives import (
    DIGAMMA_ROOT,
    PI,
    Real,
    floor,
    fma,
    function,
    lead,
    only_if,
    pick,
    polynomial,
    truncated,
    two_product,
    two_sum,
    where,
)

_STIRLING = Fraction(coefficients.HALF_LOG_TWO_PI)
_HIGHEST_ORDER = 20  # beyond it the factorial leaves too little of float32's range


def _by_size(x: Real, small: Callable, large: Callable) -> Real:
    """One body below 3, and the other from there."""
    is_small = lead(x) < 3
    return where(is_small, only_if(is_small, small, x), only_if(~is_small, large, x))


def _raised_lgamma(x: Real) -> Real:
    """lgamma of x, or below 1 of x + 1, with its two zeros factored out."""
    is_raised = lead(x) < 1
    z = x - where(is_raised, x.like(1), 2)
    return where(is_raised, fma(x, x, -x), fma(z, z, z)) * polynomial("lgamma", z) + 0  # the sum makes -0.0 positive


def _small_lgamma(x: Real) -> Real:
    is_raised, y = lead(x) < 1, _raised_lgamma(x)
    return where(is_raised, y - only_if(is_raised, log, x), y)


def _stirling_rest(x: Real, offset: Fraction) -> Real:
    """lgamma(x) - (x - 1/2) log(x) + x + offset [5.11.1]."""
    inverse = 1 / x
    return fma(inverse, polynomial("lgamma_tail", inverse * inverse), _STIRLING + offset)


def _large_lgamma(x: Real) -> Real:
    return fma(x - 0.5, log(x, offset=-1), _stirling_rest(x, Fraction(-1, 2)))


@function({0: inf, 1: 0, 2: 0, inf: inf}, (0, inf))
def lgamma(x: Real) -> Real:
    return _by_size(x, _small_lgamma, _large_lgamma)


def _small_gamma(x: Real) -> Real:
    return exp(_raised_lgamma(x)) / where(lead(x) < 1, x, 1)


def _large_gamma(x: Real) -> Real:
    high, low = log_in_two_parts(x)
    product, lost_product = two_product(x - 0.5, high)
    difference, lost_difference = two_sum(product, -x)
    total, lost = two_sum(difference, _stirling_rest(x, Fraction(0)))
    found = exp_of_sum(total, fma(x - 0.5, low, lost_product + lost_difference + lost))
    return where(lead(x) > 200, lead(x).like(inf) + x, found)


def _reflected_gamma(x: Real, of_size: Real) -> Real:
    """[5.5.3], while the gamma function of -x is finite."""
    has_value = (lead(x) > pick(x, -34, -170)) & ~(floor(x) == lead(x))
    return where(has_value, where(lead(x) > -(2.0**-120), -of_size, -PI / sinpi(x) / (x * of_size)), nan)


@function({1: 1, 2: 1, inf: inf})
def gamma(x: Real) -> Real:
    is_negative = lead(x) < 0
    y = _by_size(where(is_negative, -x, x), _small_gamma, _large_gamma)
    is_factorial = (floor(x) == lead(x)) & (lead(x) < pick(x, 11, 18, -inf))  # small enough to be rounded to exactly
    return where(is_negative, only_if(is_negative, _reflected_gamma, x, y), where(is_factorial, floor(y + 0.5), y))


def _small_digamma(x: Real) -> Real:
    """With its root factored out, and below 1 from x + 1 [5.5.2]."""
    is_raised = lead(x) < 1
    step, root = where(is_raised, x.like(1), 0), Fraction(lead(x).like(DIGAMMA_ROOT).attr)
    p = polynomial("digamma", x - (2 - step))
    return fma(x - (root - step), p, fma(p, root - DIGAMMA_ROOT, where(is_raised, -1 / x, 0)))


def _large_digamma(x: Real) -> Real:
    """[5.11.2]."""
    inverse = 1 / x
    return fma(-inverse, fma(inverse, polynomial("digamma_tail", inverse * inverse), 0.5), log(x))


@cache
def _bernoulli(n: int) -> Fraction:
    return -sum((comb(n + 1, k) * _bernoulli(k) for k in range(n)), Fraction(0)) / (n + 1) if n else Fraction(1)


def _raised(x: Real, n: int) -> Real:
    if n == 1:
        return x
    half = _raised(x, n // 2)
    return half * half * x if n % 2 else half * half


def _hurwitz(x: Real, n: int) -> Real:
    """n! zeta(n + 1, x): a few terms, and the Euler-Maclaurin remainder [5.15.8]."""
    terms, orders = pick(x, (5, 5), (10, 9), (22, 16))
    inverse = 1 / (x + terms)
    weights: list[Real] = [
        _bernoulli(2 * j) * factorial(2 * j + n - 1) / factorial(2 * j) for j in range(1, orders + 2)
    ]
    series = horner(inverse * inverse, weights[:-1], fma)
    series = truncated(series, _raised(inverse, 2 * orders) * weights[-1])
    remainder = fma(fma(series, inverse, Fraction(factorial(n), 2)), inverse, factorial(n - 1)) * _raised(inverse, n)
    total = reduce(lambda y, k: y + _raised(1 / (x + k), n + 1), reversed(range(terms)), x.like(0))
    has_underflowed = (lead(_raised(inverse, n)) < pick(x, 2.0**-126, 2.0**-1022)) & (n > 2) & (lead(x) < inf)
    return where(has_underflowed | (n > _HIGHEST_ORDER), nan, fma(total, Fraction(factorial(n)), remainder))


def _positive_polygamma(x: Real, n: int) -> Real:
    if n == 0:
        return _by_size(x, _small_digamma, _large_digamma)
    return _hurwitz(x, min(n, _HIGHEST_ORDER + 1)) * (1 if n % 2 else -1)


def _reflected_polygamma(x: Real, mirrored: Real, n: int) -> Real:
    """From the distances to the poles on both sides, and the value at 1 - x [5.15.6]."""
    pole = x.like(floor(x))
    below, above = _positive_polygamma(x - pole, n), _positive_polygamma((pole + 1) - x, n)
    found = below + (above - mirrored) if n % 2 else (below - above) + mirrored
    return where(lead(x) == lead(pole), x.like(inf if n % 2 else nan), found)


@function({})
def polygamma(x: Real, n: int) -> Real:
    is_negative = lead(x) < 0
    y = _positive_polygamma(where(is_negative, 1 - x, x), n)
    return where(is_negative, only_if(is_negative, _reflected_polygamma, x, y, settings=(n,)), y)
