"""Exponentials, logarithms, powers and hyperbolic functions, with Cody and Waite's reduction."""

from fractions import Fraction
from math import inf, nan

from ..values import Value
from .primitives import (
    LN2,
    Real,
    at_least,
    at_most,
    bias,
    digits,
    exponent_of,
    floor,
    fma,
    function,
    lead,
    pick,
    polynomial,
    rounder,
    scaled,
    signed,
    split,
    sqrt,
    two_product,
    two_sum,
    two_to,
    where,
    widely_scaled,
)

_ODD = {-inf: -inf, 0: 0, inf: inf}


def _ln2(x: Real) -> tuple[Fraction, Fraction]:
    """A head so short that its product with any exponent is exact, and the rest."""
    grid = 2 ** pick(x, 16, 42)
    return (head := Fraction(round(LN2 * grid), grid)), LN2 - head


def _reduced(x: Real, offset: int) -> tuple[Real, Real, Value]:
    """A head and a tail of r in x = k log(2) + r with |r| <= log(2) / 2, and rounder + offset + k."""
    biased = fma(lead(x), 1 / LN2, rounder(x) + offset)
    k, (head, tail) = x.like(biased - (rounder(x) + offset)), _ln2(x)
    return fma(k, -head, x), k * -tail, biased


def _in_range(x: Real) -> Real:
    """At the lower bound both factors of the scale are 0, which spares -inf a slow underflow."""
    return at_most(at_least(x, pick(x, -176.0, -1418.0)), pick(x, 90.0, 711.0))


def _scaled_exp(x: Real, doublings: int) -> Real:
    head, tail, biased = _reduced(_in_range(x), 2 * bias(x) + doublings)
    r = head + tail
    return widely_scaled(fma(fma(polynomial("exp", r), r, 1), r, 1), biased)


@function({-inf: 0, 0: 1, inf: inf})
def exp(x: Real) -> Real:
    return _scaled_exp(x, 0)


def exp_of_sum(high: Real, low: Real, factor: Real = None) -> Real:
    """exp(high + low) times a moderate factor, for a low part that is small unless the result is out of range."""
    head, tail, biased = _reduced(_in_range(high), 2 * bias(high))
    r, rest = two_sum(head, tail + where(abs(lead(high)) < 1500, low, 0))
    y, lost = two_sum(high.like(1), r)
    y += fma(r * r, polynomial("expm1", r), fma(rest, y, lost))
    return widely_scaled(y if factor is None else y * factor, biased)


@function({-inf: -1, 0: 0, inf: inf})
def expm1(x: Real) -> Real:
    """With h = 2**(k - 1), which cannot overflow, half of it is (h - 1/2) + h expm1(r)."""
    head, tail, biased = _reduced(at_most(at_least(x, pick(x, -40.0, -40.0, -80.0)), pick(x, 89.0, 710.0)), bias(x) - 1)
    r, h = head + tail, x.like(two_to(biased))
    half = fma(h, fma(r * r, polynomial("expm1", r), tail), fma(h, head, h - 0.5))
    return where(abs(lead(x)) < 2.0 ** -(digits(x) + 2), x, half + half)


def _log_reduced(f: Real, k: Real, offset: int = 0) -> Real:
    """log(2**k (1 + f)) + offset."""
    head, tail = _ln2(f)
    rest = f + fma(f * f, polynomial("log", f), k * tail)
    return fma(k, head, offset) + rest if offset else fma(k, head, rest)


def _at_the_ends(y: Real, x: Real) -> Real:
    """A logarithm of x, which y is for a positive finite x."""
    return where(lead(x) > 0, where(lead(x) < inf, y, x), where(lead(x) == 0, x.like(-inf), nan))


@function({0: -inf, 1: 0, inf: inf}, (0, inf))
def log(x: Real, offset: int = 0) -> Real:
    """The offset is added before the digits that it would cancel are rounded away."""
    m, k = split(x)
    return _at_the_ends(_log_reduced(m - 1, k, offset), x)


@function({-1: -inf, 0: 0, inf: inf}, (-1, inf))
def log1p(x: Real) -> Real:
    """1 + x only chooses k, and x 2**-k + (2**-k - 1) is exact. Four times 2**-k is normal for every k."""
    k, divided = exponent_of(lead(x + 1))
    scale = x.like(divided(4.0))
    return _at_the_ends(signed(abs(_log_reduced(fma(x, scale, scale - 4) * 0.25, x.like(k))), x), x + 1)


def log_in_two_parts(x: Real) -> tuple[Real, Real]:
    """A few more digits than x has, for a positive finite x."""
    (m, k), (head, tail) = split(x), _ln2(x)
    f = m - 1
    square, lost_square = two_product(f, f * -0.5)
    linear, lost_linear = two_sum(k * head, f)
    quadratic, lost_quadratic = two_sum(linear, square)
    rest = fma(k, tail, lost_square + lost_linear + lost_quadratic)
    return two_sum(quadratic, fma(f * f * f, polynomial("log_cubic", f), rest))


def power(x: Value, y: Value) -> Value:
    size = abs(x)
    high, low = log_in_two_parts(size)
    product, lost = two_product(y, _at_the_ends(high, size))
    found = where(y == 0, where(size <= inf, x.like(1), x), exp_of_sum(product, fma(y, low, lost)))
    is_whole, is_even = floor(y) == y, floor(y * 0.5) * 2 == y
    return where(is_whole, where(is_even, found, signed(found, x)), where(x < 0, nan, found))


@function({0: 0, 1: 1, inf: inf}, (0, inf))
def root(x: Real, degree: int) -> Real:
    """A cube root ends with a step of Newton's method."""
    if degree == 4:
        return sqrt(sqrt(x))
    y = exp(log(x) / 3)
    return where((lead(x) == 0) | (lead(x) == inf), abs(x), fma(x / (y * y) - y, Fraction(1, 3), y))


@function(_ODD)
def sinh(x: Real) -> Real:
    a = abs(x)
    half = _scaled_exp(a, -1)
    return signed(where(lead(a) < 1, fma(a * a * polynomial("sinh", a * a), a, a), half - 0.25 / half), x)


@function({-inf: inf, 0: 1, inf: inf})
def cosh(x: Real) -> Real:
    half = _scaled_exp(abs(x), -1)
    return half + 0.25 / half


@function({-inf: -1, 0: 0, inf: 1})
def tanh(x: Real) -> Real:
    """Its slope takes the same exponential."""
    a, decay = abs(x), exp(-abs(2 * x))
    near = fma(a * a * polynomial("tanh", a * a), a, a)
    return signed(where(lead(a) < 0.875, near, fma(decay / (1 + decay), -2, 1)), x)


def _log1p_or_twice(a: Real, near: Real) -> Real:
    """log1p(near), which is log(2 a) for a huge a."""
    is_huge = lead(a) > 2.0 ** (digits(a) + 2)
    return log1p(where(is_huge, a, near)) + where(is_huge, a.like(LN2), 0)


@function(_ODD)
def asinh(x: Real) -> Real:
    a = abs(x)
    return signed(_log1p_or_twice(a, a + a * a / (1 + sqrt(fma(a, a, 1)))), x)


@function({1: 0, inf: inf}, (1, inf))
def acosh(x: Real) -> Real:
    return where(lead(x) < 1, nan, _log1p_or_twice(x, (x - 1) + sqrt((x - 1) * (x + 1))))


@function({-1: -inf, 0: 0, 1: inf}, (-1, 1))
def atanh(x: Real) -> Real:
    a = abs(x)
    return signed(scaled(log1p((a + a) / (1 - a)), lead(x).like(0.5)), x)
