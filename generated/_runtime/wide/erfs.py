"""The error function and its relatives, all from erfcx and the series of erf."""

import math
from functools import cache

import numpy as np

from . import fixed, pairs
from .arrays import absolute, ldexp
from .ball import EPSILON, Wide, make, where
from .exponential import exp, log
from .fixed import ONE
from .pairs import Array
from .tools import cases, irrational, midpoint, odd, rounded, series, tiny, unknown, unpack

NODES = 32  # Taylor expansions of erfcx per unit
END = 16  # where its asymptotic series takes over


@cache
def _slope() -> int:
    """erf'(0) = 2/sqrt(pi)."""
    return 2 * ONE * ONE // fixed.sqrt(fixed.pi())


@cache
def _erf_series() -> Array:
    return fixed.table((-1) ** k * _slope() // (math.factorial(k) * (2 * k + 1)) for k in range(16))


def _asymptotic_terms(count: int) -> list[int]:
    """The series of x * erfcx(x) in 1/(x*x)."""
    return [(-1) ** k * _slope() * math.prod(range(1, 2 * k, 2)) >> k + 1 for k in range(count)]


@cache
def _asymptotic_series() -> Array:
    return fixed.table(_asymptotic_terms(22))


@cache
def _erfcx_table() -> Array:
    """Indexed by term, word and node. y' = 2xy - erf'(0) is followed from END down, its stable direction."""
    value = sum(term // END ** (2 * k + 1) for k, term in enumerate(_asymptotic_terms(40)))
    rows = []
    for j in range(END * NODES, -1, -1):
        terms = [value, 2 * j * value // NODES - _slope()]
        for k in range(2, 22):
            terms.append(2 * (j * terms[-1] // NODES + terms[-2]) // k)
        rows.append(fixed.table(terms[:15]))
        value = sum(term // (-NODES) ** k for k, term in enumerate(terms))
    return np.stack(rows[::-1], axis=-1)


def _erfcx_near(w: Wide) -> Wide:
    x, radius = unpack(w)
    j = np.rint(x[0] * NODES)
    coefficients = _erfcx_table().take(j.astype(int), axis=-1)
    hi, lo = pairs.polynomial(pairs.two_sum(x[0] - j / NODES, x[1]), coefficients, 8)
    radius = np.where(radius < 0.5, hi * radius / (x[0] + 0.7 - radius), np.inf)
    return where(w.zero, 1, rounded(make(hi, lo, radius, 0.0), 2 * EPSILON))


def _erfcx_far(w: Wide) -> Wide:
    inverse = 1 / w
    return inverse * series(inverse * inverse, _asymptotic_series(), 8, 0.3)


def _erfcx_positive(w: Wide) -> Wide:
    return cases([(w.to_float() < END, _erfcx_near), (True, _erfcx_far)], w)


def erfcx(w: Wide) -> Wide:
    def reflected(w: Wide) -> Wide:
        return ldexp(exp(w * w), 1) - _erfcx_positive(-w)

    return cases([(w.hi < 0, reflected), (True, _erfcx_positive)], w)


def _erf_small(w: Wide) -> Wide:
    return w * series(w * w, _erf_series(), 8, 0.4)


def _erfc_large(w: Wide) -> Wide:
    tail = exp(-w * w) * _erfcx_positive(absolute(w))
    return where(w.hi < 0, 2 - tail, tail)


def erf(w: Wide) -> Wide:
    return cases([(w.exponent < -2, _erf_small), (True, lambda w: odd(lambda w: 1 - _erfc_large(w), w))], w)


def erfc(w: Wide) -> Wide:
    return cases([(w.exponent < -2, lambda w: 1 - _erf_small(w)), (True, _erfc_large)], w)


def _erfinv_central(w: Wide) -> Wide:
    """One step of Halley's method on erf, for |w| <= 1/2."""
    from scipy import special

    guess = special.erfinv(w.to_float())
    y = Wide.of(guess)
    step = (w - erf(y)) * exp(y * y) / irrational(_slope())
    (size, _), radius = unpack(step)
    return unknown(rounded(y + (step + guess * size * size)), radius > 0.25)


def _erfcinv_tail(w: Wide) -> Wide:
    """One step of Halley's method on log(erfc), for 0 < w <= 1/2."""
    from scipy import special

    target = log(w)
    guess = -special.ndtri_exp(target.to_float() - 0.6931471805599453) * np.sqrt(0.5)
    y = Wide.of(np.maximum(guess, 0.25))
    scaled = _erfcx_positive(y)
    rate = irrational(_slope()) / scaled
    step = (log(scaled) - y * y - target) / rate
    size, bend = midpoint(step).to_float(), np.clip(rate.to_float() / 2 - guess, 0.0, 0.5 / guess)
    return rounded(y + (step - bend * size * size))


def _erfinv(w: Wide, complement: Wide) -> Wide:
    """The y >= 0 with erf(y) = w and erfc(y) = complement."""

    def edge(w: Wide, complement: Wide) -> Wide:
        outside = (complement.hi < 0) & ~complement.unsigned | np.isnan(w.hi)
        return unknown(Wide.of(np.where(outside, np.nan, np.inf)), complement.unsigned)

    return cases(
        [
            (tiny(w), lambda w, _: rounded(w / irrational(_slope()))),
            (w.to_float() <= 0.5, lambda w, _: _erfinv_central(w)),
            (complement.hi > 0, lambda _, complement: _erfcinv_tail(complement)),
            (True, edge),
        ],
        w,
        complement,
    )


def erfinv(w: Wide) -> Wide:
    return odd(lambda w: _erfinv(w, 1 - w), w)


def erfcinv(w: Wide) -> Wide:
    central = 1 - w
    return odd(lambda size: _erfinv(size, where(central.hi < 0, 2 - w, w)), central)
