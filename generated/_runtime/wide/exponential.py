"""Exponentials and logarithms, and the roots, powers and hyperbolic functions made from them."""

import math
from collections.abc import Callable
from functools import cache
from itertools import accumulate

import numpy as np

from . import fixed, pairs
from .arrays import absolute, blur, broadcast, equal, floor, ldexp
from .ball import ASTRONOMICAL, EPSILON, FAR, ROUNDING, UNDERFLOW, Operand, Wide, make, where
from .fixed import ONE
from .pairs import Array, Pair
from .tools import cases, ln2, midpoint, negate, odd, rounded, tiny, unknown, unpack

STEPS = 1024  # table entries per octave


@cache
def _ln2_words() -> Array:
    return fixed.table([fixed.log(2)], words=3)[0]


@cache
def _exp_tables() -> tuple[Array, Array, Array]:
    """2**(j/STEPS) for |j| <= STEPS/2, the same less 1, and the series of expm1(r)/r."""
    step = 2 * ONE
    for _ in range(STEPS.bit_length() - 1):
        step = fixed.sqrt(step)
    up = list(accumulate([step] * (STEPS // 2), lambda a, b: a * b // ONE))
    powers = [*(ONE * ONE // p for p in reversed(up)), ONE, *up]
    series = fixed.table(ONE // math.factorial(k) for k in range(1, 9))
    return fixed.table(powers), fixed.table(p - ONE for p in powers), series


def _exp_parts(x: Pair) -> tuple[Array, Pair]:
    """n and e with exp(x) = 2**n * (1 + e), for |x| <= 2**32."""
    powers, excesses, series = _exp_tables()
    step = _ln2_words() / STEPS
    k = np.rint(x[0] / step[0])
    r = pairs.remainder(x, k, step)
    n = np.rint(k / STEPS)
    j = k - STEPS * n + STEPS // 2
    small = pairs.multiply(r, pairs.polynomial(r, series, 4))
    return n, pairs.add(pairs.lookup(excesses, j), pairs.multiply(pairs.lookup(powers, j), small))


def _exp_near(w: Wide) -> Wide:
    x, radius = unpack(w)
    size, period, octaves = np.abs(x[0]), _ln2_words(), np.zeros(w.shape)
    if (large := size > 2.0**32).any():
        octaves = np.where(large, np.rint(x[0] / period[0]), 0.0)
        x = pairs.remainder(x, octaves, period)
    n, excess = _exp_parts(x)
    hi, lo = pairs.add((1.0, 0.0), excess)
    error = np.minimum(EPSILON, 4 * ROUNDING * size) + np.minimum(size, UNDERFLOW)
    # A large radius is better kept as doubt about the exponent.
    loose = radius > np.where(size > ASTRONOMICAL, 1 / 16, 1.0)
    relative = np.where(loose, 0.0, radius * (1 + radius)) + error
    return make(hi, lo, hi * relative, n + octaves, np.where(loose, radius / period[0], 0.0))


def _exp_far(w: Wide) -> Wide:
    (x, _), radius = unpack(w, highest=1010.0)
    doubt = (radius + 2 * ROUNDING * np.abs(x)) / _ln2_words()[0]
    result = make(np.ones(w.shape), 0.0, 0.0, np.rint(x / _ln2_words()[0]), doubt)
    return where(np.isfinite(x), result, np.maximum(x, 0.0))


def exp(w: Wide) -> Wide:
    near = np.abs(unpack(w)[0][0]) < FAR * _ln2_words()[0]
    return cases([(near, _exp_near), (True, _exp_far)], w)


def _expm1_small(w: Wide) -> Wide:
    x, radius = unpack(w)
    hi, lo = _exp_parts(x)[1]
    return rounded(make(hi, lo, (1 + hi) * radius * (1 + radius), 0.0))


def expm1(w: Wide) -> Wide:
    return cases([(tiny(w), rounded), (w.exponent < -2, _expm1_small), (True, lambda w: exp(w) - 1)], w)


@cache
def _log_tables() -> tuple[Array, Array]:
    """-log(k/STEPS) from k = 2/3 STEPS to 4/3 STEPS, and the series of log1p(z)/z."""
    logs = fixed.table(fixed.log(STEPS, k) for k in range(2 * STEPS // 3, 4 * STEPS // 3 + 2))
    return logs, fixed.table((-1) ** k * ONE // (k + 1) for k in range(10))


def _log1p_pair(d: Pair) -> Pair:
    """log(1 + d) for -1/4 <= d <= 1/2: multiplying 1 + d by a tabulated factor brings it next to 1."""
    logs, series = _log_tables()
    k = np.rint(STEPS / (1 + d[0]))
    factor = k / STEPS
    hi, lo = pairs.two_product(d[0], factor)
    z = pairs.two_sum(hi + (factor - 1), lo + d[1] * factor)
    return pairs.add(pairs.lookup(logs, k - 2 * STEPS // 3), pairs.multiply(z, pairs.polynomial(z, series, 5)))


def _log_positive(w: Wide) -> Wide:
    upper = w.hi >= 1.5
    factor = np.where(upper, 0.5, 1.0)
    fraction = _log1p_pair(pairs.two_sum(w.hi * factor - 1, w.lo * factor))
    words = _ln2_words() * 1024  # moving a factor across keeps the largest exponents splittable
    octaves = pairs.multiply(((w.exponent + upper) / 1024, 0.0), (words[0], words[1]))
    radius = w.spread / (w.hi - w.spread)
    if not w.plain:
        radius = np.where(w.saturated, np.inf, radius + w.doubt * words[0] / 1024)
    return rounded(make(*pairs.add(octaves, fraction), radius, 0.0))


def _log_unsigned(w: Wide) -> Wide:
    stand_in = make(np.ones(w.shape), 0.0, 0.0, np.maximum(w.exponent, -1075.0))
    return unknown(_log_positive(where(w.hi > 0, midpoint(w), stand_in)))


def _log_special(w: Wide) -> Wide:
    return Wide.of(np.where(w.hi == 0, -np.inf, np.where(w.hi > 0, np.inf, np.nan)))


def log(w: Wide) -> Wide:
    positive = (w.hi > w.spread) & (w.hi < np.inf)
    return cases([(positive, _log_positive), (w.unsigned, _log_unsigned), (True, _log_special)], w)


def _log1p_small(w: Wide) -> Wide:
    x, radius = unpack(w)
    return rounded(make(*_log1p_pair(x), radius / (1 + x[0] - radius), 0.0))


def log1p(w: Wide) -> Wide:
    return cases([(tiny(w), rounded), (w.exponent < -2, _log1p_small), (True, lambda w: log(1 + w))], w)


def _from_edge(function: Callable[[Wide], Wide], w: Wide) -> Wide:
    """A function that rises from f(0) = 0, of a ball that holds zero."""
    reach = make(np.abs(w.hi) + w.radius, 0.0, 0.0, w.exponent)
    return blur(function(where(w.hi > 0, midpoint(w), 0)), function(reach))


def _sqrt_signed(w: Wide) -> Wide:
    half = np.floor(w.exponent / 2)
    factor = 1 + (w.exponent - 2 * half)
    x, tail, spread = w.hi * factor, w.lo * factor, w.spread * factor
    head = np.sqrt(x)
    square, square_error = pairs.two_product(head, head)
    rest = (x - square) - square_error
    hi, lo = pairs.ordered_sum(head, (rest + tail) / (2 * head))
    tails = np.abs(rest) + np.abs(tail)
    radius = (spread + 3 * ROUNDING * tails) / (head + np.sqrt(x - spread)) + np.minimum(tails, UNDERFLOW)
    regular = np.isfinite(hi)
    fields = np.where(regular, hi, head), np.where(regular, lo, 0.0), np.where(regular, radius, 0.0)
    if w.plain:
        return make(*fields, half)
    return make(*fields, np.where(w.saturated, w.exponent, half), w.doubt / 2)


def sqrt(w: Wide) -> Wide:
    return cases([(w.unsigned, lambda w: _from_edge(_sqrt_signed, w)), (True, _sqrt_signed)], w)


def root(w: Wide, n: int) -> Wide:
    """The principal n-th root, for n >= 1."""
    if n <= 2:
        return sqrt(w) if n == 2 else where((w.hi < 0) & ~w.unsigned, np.nan, w)

    def signed(w: Wide) -> Wide:
        octaves = np.where(w.vague | w.zero, 0.0, np.rint(w.exponent / n))
        return where(w.saturated & (w.hi > 0), w, ldexp(exp(log(ldexp(w, -n * octaves)) / n), octaves))

    return cases([(w.unsigned, lambda w: _from_edge(signed, w)), (True, signed)], w)


def _whole_power(a: Wide, b: Wide) -> Wide:
    """Repeated squaring, which is exact where it can be."""
    n = b.to_float().astype(int)
    result = where(n & 1, a, 1)
    for bit in range(1, int(np.abs(n).max(initial=0)).bit_length()):
        a = a * a
        result = where(np.abs(n) >> bit & 1, result * a, result)
    return cases([(n < 0, lambda w: 1 / w), (True, lambda w: w)], result)


def _positive_power(a: Wide, b: Wide) -> Wide:
    """The octaves of a bypass the logarithm, whose error b would magnify."""
    moderate = (np.abs(a.exponent) < ASTRONOMICAL) & (b.exponent < 20) & np.isfinite(a.hi + b.hi)
    octaves = np.where(moderate, a.exponent + (a.hi >= 1.5), 0.0)
    scaled = where(moderate, b * octaves, 0)
    whole = np.rint(scaled.to_float())
    return ldexp(exp((scaled - whole) * ln2() + b * log(ldexp(a, -octaves))), whole)


def _unsigned_power(a: Wide, b: Wide) -> Wide:
    return unknown(_from_edge(lambda a: _positive_power(a, b), a), (b.hi < 0) | b.unsigned)


def _negative_power(a: Wide, b: Wide) -> Wide:
    size, whole, half = _real_power(-a, b), floor(b), ldexp(b, -1)
    integer = equal(whole, b)
    undecided = (whole.radius > 0) & ~a.zero & ~a.unsigned
    undefined = ~integer & (whole.radius == 0) & np.isfinite(a.hi) & ~a.zero & ~a.unsigned
    return where(undefined, np.nan, unknown(negate(size, integer & ~equal(floor(half), half)), undecided))


def _real_power(a: Wide, b: Wide) -> Wide:
    one = (a.hi == 1) & (a.lo == 0) & (a.radius == 0) & (a.exponent == 0)
    branches: list[tuple[Array | bool, Callable[..., Wide]]] = [
        (one, lambda a, _: a),
        (np.signbit(a.hi), _negative_power),
        (a.unsigned, _unsigned_power),
        (True, _positive_power),
    ]
    return cases(branches, a, b)


def power(a: Operand, b: Operand) -> Wide:
    """a**b with the special cases of C's pow."""
    a, b = broadcast(a, b)
    n = b.to_float()
    whole = (n == np.rint(n)) & (np.abs(n) >= 1) & (np.abs(n) <= 16) & (b.lo == 0) & (b.radius == 0) | b.zero
    return cases([(whole, _whole_power), (True, _real_power)], a, b)


def _sinh(w: Wide) -> Wide:
    excess = expm1(w)
    return ldexp(excess * (1 + 1 / (excess + 1)), -1)


def sinh(w: Wide) -> Wide:
    return odd(_sinh, w)


def cosh(w: Wide) -> Wide:
    growth = exp(absolute(w))
    return ldexp(growth + 1 / growth, -1)


def _tanh(w: Wide) -> Wide:
    deficit = expm1(ldexp(-w, 1))
    return -deficit / (deficit + 2)


def tanh(w: Wide) -> Wide:
    return odd(_tanh, w)


def _asinh_small(w: Wide) -> Wide:
    square = w * w
    return log1p(w + square / (1 + sqrt(square + 1)))


def _asinh(w: Wide) -> Wide:
    return cases([(w.exponent < 0, _asinh_small), (True, lambda w: log(w + sqrt(w * w + 1)))], w)


def asinh(w: Wide) -> Wide:
    return odd(_asinh, w)


def acosh(w: Wide) -> Wide:
    excess = w - 1
    excess = where(excess.unsigned & (excess.hi < 0), blur(Wide.of(0.0), excess), excess)
    return log1p(excess + sqrt(excess) * sqrt(excess + 2))


def _atanh(w: Wide) -> Wide:
    gap = 1 - w
    return where((gap.hi < 0) & ~gap.unsigned, np.nan, ldexp(log1p(ldexp(w, 1) / gap), -1))


def atanh(w: Wide) -> Wide:
    return odd(_atanh, w)
