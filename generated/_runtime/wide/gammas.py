"""The gamma function, its logarithm and the derivatives of that."""

import math
from functools import cache

import numpy as np

from . import fixed
from .arrays import absolute, blur, ldexp, product, total
from .ball import Wide, constant, where
from .circular import cospi, sinpi
from .exponential import exp, log
from .fixed import ONE, bernoulli
from .pairs import Array
from .tools import cases, irrational, pi, series, unknown

STIRLING = 18  # where Stirling's series takes over


def _tail_terms(n: int) -> list[int]:
    """Euler-Maclaurin: the sum of (x + j)**-(n + 1) over j has these terms in x**-(n + 2k), k >= 1."""
    return [ONE * bernoulli(2 * k) * math.comb(2 * k + n - 1, n) // (2 * k) for k in range(1, 21)]


@cache
def _tail_series(n: int) -> Array:
    return fixed.table(_tail_terms(n))


@cache
def _stirling_series() -> Array:
    return fixed.table(term // (2 * k + 1) for k, term in enumerate(_tail_terms(0)[:16]))


def _fixed_zeta(x: int, n: int) -> int:
    """`_zeta` in fixed point, to some 150 bits, for x near 2."""

    def inverse_power(y: int, k: int) -> int:
        return ONE ** (k + 1) // y**k

    cut = x + 32 * ONE
    head = sum(inverse_power(y, n + 1) for y in range(x, cut, ONE)) + inverse_power(cut, n + 1) // 2
    integral = inverse_power(cut, n) // n if n else -fixed.log(cut, 32 * ONE) - 5 * fixed.log(2)
    tail = 0
    for term in reversed(_tail_terms(n)):
        tail = (tail + term) * ONE**2 // cut**2
    return head + integral + tail * inverse_power(cut, n) // ONE


@cache
def _taylor_series() -> Array:
    """lgamma(2 + z) / z."""
    return fixed.table((-1) ** (n + 1) * _fixed_zeta(2 * ONE, n) // (n + 1) for n in range(52))


@cache
def _digamma_root() -> tuple[float, Wide, Array]:
    """The positive zero as a float and a correction, and the series of digamma(root + z) / z."""
    root = 3 * ONE // 2
    for _ in range(7):
        root += _fixed_zeta(root, 0) * ONE // _fixed_zeta(root, 1)
    head = root / ONE
    terms = fixed.table((-1) ** (n + 1) * _fixed_zeta(root, n) for n in range(1, 25))
    return head, blur(irrational(root - int(head * ONE)), constant(1, 2**150)), terms


@cache
def _stirling_constant() -> Wide:
    """(log(2 pi) - 1) / 2."""
    return irrational((fixed.log(fixed.pi(), 3 * ONE) + fixed.log(6) - ONE) // 2)


def _stirling(w: Wide) -> Wide:
    inverse = 1 / w
    correction = inverse * series(inverse * inverse, _stirling_series(), 6, 0.003)
    return (w - 0.5) * (log(w) - 1) + (_stirling_constant() + correction)


def _recurrence(w: Wide) -> tuple[Wide, Wide, Array]:
    """s, f and a mask: gamma(w) is exp(s) / f where it holds and exp(s) * f elsewhere."""
    n = np.rint(w.to_float())
    z = w - n

    def falling(w: Wide) -> Wide:
        k = np.arange(1.0, STIRLING - 1)
        return product(where(k + 2 <= np.rint(w.to_float())[..., None], w[..., None] - k, 1), -1)[..., 0]

    factor = cases([(n == 0, lambda w: w * (w + 1)), (n <= 2, lambda w: w), (True, falling)], w)
    return z * series(z, _taylor_series(), 24, 0.4), where(n == 2, 1, factor), n < 2


def _lgamma_small(w: Wide) -> Wide:
    central, factor, below = _recurrence(w)
    shift = log(factor)
    return central + where(below, -shift, shift)


def lgamma(w: Wide) -> Wide:
    """log(gamma(w)) for w >= 0."""
    size = absolute(w)
    result = cases([(size.to_float() < STIRLING, _lgamma_small), (True, _stirling)], size)
    return where((w.hi < 0) & ~w.unsigned, np.nan, result)


def _gamma_small(w: Wide) -> Wide:
    central, factor, below = _recurrence(w)
    growth = exp(central)
    return where(below, growth / factor, growth * factor)


def _gamma_positive(w: Wide) -> Wide:
    return cases([(w.to_float() < STIRLING, _gamma_small), (True, lambda w: exp(_stirling(w)))], w)


def _gamma_negative(w: Wide) -> Wide:
    sine = sinpi(w)
    return where(sine.zero, np.nan, pi() / (sine * _gamma_positive(1 - w)))


def gamma(w: Wide) -> Wide:
    return cases([(w.hi < 0, _gamma_negative), (True, _gamma_positive)], w)


def _zeta(w: Wide, n: int) -> Wide:
    """The sum of (w + j)**-(n + 1) over j >= 0, for w >= 0; -digamma(w) for n = 0."""
    start = 24 + n

    def far(w: Wide) -> Wide:
        inverse, terms = 1 / w, _tail_series(n)
        square = inverse * inverse
        correction = ldexp(inverse, -1) + square * series(square, terms, 9, abs(terms[1, 0]))
        return inverse**n * (correction + constant(1, n)) if n else correction - log(w)

    def near(w: Wide) -> Wide:
        shifted = where(np.arange(start) == 0, w[..., None], w[..., None] + np.arange(start))
        return total(shifted ** -(n + 1), -1)[..., 0] + far(w + start)

    return cases([(w.to_float() < start, near), (True, far)], w)


def _digamma_near_root(w: Wide) -> Wide:
    head, tail, terms = _digamma_root()
    z = w - head - tail
    return z * series(z, terms, 11, 0.5)


def _cotangent_derivative(cotangent: Wide, n: int) -> Wide:
    """(-1)**n times the n-th derivative of cot: a polynomial in cot with no negative coefficient."""
    terms = [0, 1]
    for _ in range(n):
        slopes = [k * term for k, term in enumerate(terms)][1:]
        terms = [a + b for a, b in zip([*slopes, 0, 0], [0, 0, *slopes])]
    square, result = cotangent * cotangent, constant(terms[-1])
    for term in terms[-3::-2]:
        result = result * square + term
    return result if n % 2 else result * cotangent


def polygamma(w: Wide, n: int) -> Wide:
    """The n-th derivative of digamma."""
    factor = (-1) ** (n + 1) * math.factorial(n)

    def positive(w: Wide) -> Wide:
        near_root = (n == 0) & (np.abs(w.to_float() - 1.46) < 1 / 16)
        return cases([(near_root, _digamma_near_root), (True, lambda w: factor * _zeta(w, n))], w)

    def negative(w: Wide) -> Wide:
        sine = sinpi(w)
        result = positive(1 - w) - pi() ** (n + 1) * _cotangent_derivative(cospi(w) / sine, n)
        return where(sine.zero, np.inf if n % 2 else np.nan, -result if n % 2 else result)

    return unknown(cases([(w.hi < 0, negative), (True, positive)], w), w.unsigned)
