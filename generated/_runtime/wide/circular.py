"""Trigonometric functions and their inverses."""

import math
from functools import cache
from itertools import accumulate

import numpy as np

from . import fixed, pairs
from .arrays import absolute, broadcast, ldexp
from .ball import EPSILON, ROUNDING, UNDERFLOW, Operand, Wide, make, where
from .exponential import sqrt
from .fixed import ONE
from .pairs import Array, Pair
from .tools import cases, negate, pi, rounded, tiny, unknown, unpack

STEPS = 256  # table entries per right angle, and per unit of tangent
Angle = tuple[Array, Pair, Array]  # a number of steps, the radians left over, and their radius


@cache
def _pi_words() -> Array:
    return fixed.table([fixed.pi()], words=3)[0]


@cache
def _sine_tables() -> tuple[Array, Array, Array]:
    """The sine of every step in a turn, and the series in r*r of sin(r)/r and (cos(r) - 1)/(r*r)."""
    cosine = 0
    for _ in range(STEPS.bit_length() - 1):
        cosine = fixed.sqrt((ONE + cosine) // 2)
    rising = [0, fixed.sqrt(ONE - cosine * cosine // ONE)]
    while len(rising) < STEPS:
        rising.append(2 * cosine * rising[-1] // ONE - rising[-2])
    half = [*rising, ONE, *rising[:0:-1]]
    taylor = [(-1) ** (k // 2) * ONE // math.factorial(k) for k in range(1, 13)]
    return fixed.table(half + [-s for s in half]), fixed.table(taylor[::2]), fixed.table(taylor[1::2])


@cache
def _octave_table() -> Array:
    """2**(e - 53) / pi modulo 2, for every exponent e >= 0 of a float."""
    one = 1 << 1300
    inverse = one * one // fixed.pi(one)
    return fixed.table(((inverse * ONE << e >> 53) // one % (2 * ONE) for e in range(1025)), words=3)


def _modulo_two(x: Array) -> Array:
    return x - 2 * np.rint(x / 2)


def _half_turns(x: Array) -> Pair:
    """x / pi modulo 2 for any float, to about 2**-104."""
    exponent = np.maximum(np.frexp(x)[1], 0)
    digits, words = np.ldexp(x, 53 - exponent), _octave_table()[exponent].T
    first, first_error = pairs.two_product(digits, words[0])
    second, second_error = pairs.two_product(digits, words[1])
    hi, lo = pairs.add(pairs.two_sum(_modulo_two(first), first_error), (second, second_error + digits * words[2]))
    return pairs.two_sum(_modulo_two(hi), lo)


def _steps(half_turns: Pair) -> tuple[Array, Pair]:
    k = np.rint(half_turns[0] * (2 * STEPS))
    rest = pairs.two_sum(half_turns[0] - k / (2 * STEPS), half_turns[1])
    return k, pairs.multiply(rest, (_pi_words()[0], _pi_words()[1]))


def _from_radians(w: Wide) -> Angle:
    x, radius = unpack(w)
    step, size = _pi_words() / (2 * STEPS), np.abs(x[0])
    k = np.rint(x[0] / step[0])
    hi, lo = pairs.remainder(x, k, step)
    if (large := size > 2.0**32).any():
        k[large], (hi[large], lo[large]) = _steps(pairs.add(_half_turns(x[0][large]), _half_turns(x[1][large])))
    radius = radius + np.where(large, 4 * EPSILON, np.abs(k) * 2.0**-163)
    return k, (hi, lo), np.where(w.exponent > 1023, np.inf, radius)


def _from_half_turns(w: Wide) -> Angle:
    x, radius = unpack(w, highest=2200.0)
    # A word that overflows is an even number.
    hi, lo = (np.where(np.isinf(word) & np.isfinite(w.hi), 0.0, _modulo_two(word)) for word in x)
    return *_steps(pairs.two_sum(hi, lo)), np.where(w.vague & (w.exponent > 0), np.inf, np.pi * radius)


def _sines(angle: Angle, *right_angles: int) -> list[Wide]:
    """The sine of the angle plus each of some numbers of right angles."""
    k, r, radius = angle
    table, sine_series, cosine_series = _sine_tables()
    square = pairs.multiply(r, r)
    sine = pairs.multiply(r, pairs.polynomial(square, sine_series, 3))
    sag = pairs.multiply(square, pairs.polynomial(square, cosine_series, 2))
    underflow = np.minimum(np.abs(r[0]) + radius, UNDERFLOW)
    results = []
    for turn in right_angles:
        s, c = (pairs.lookup(table, (k.astype(int) + STEPS * j) % (4 * STEPS)) for j in (turn, turn + 1))
        hi, lo = pairs.add(s, pairs.add(pairs.multiply(c, sine), pairs.multiply(s, sag)))
        error = EPSILON * np.abs(hi)
        error = np.where(c[0] == 0, np.minimum(error, 2 * ROUNDING * square[0]), error) + underflow
        moved = np.where(radius > 1, 1.99, radius * (np.abs(c[0] - s[0] * r[0]) + radius))  # a sine is bounded
        results.append(make(hi, lo, moved + error, 0.0))
    return results


def sin(w: Wide) -> Wide:
    return cases([(tiny(w), rounded), (True, lambda w: _sines(_from_radians(w), 0)[0])], w)


def cos(w: Wide) -> Wide:
    return _sines(_from_radians(w), 1)[0]


def tan(w: Wide) -> Wide:
    return cases([(tiny(w), rounded), (True, lambda w: Wide.__truediv__(*_sines(_from_radians(w), 0, 1)))], w)


def sinpi(w: Wide) -> Wide:
    return cases([(tiny(w), lambda w: w * pi()), (True, lambda w: _sines(_from_half_turns(w), 0)[0])], w)


def cospi(w: Wide) -> Wide:
    return _sines(_from_half_turns(w), 1)[0]


@cache
def _atan_tables() -> tuple[Array, Array]:
    """atan(j/STEPS) for |j| <= STEPS, and the series in z*z of atan(z)/z."""
    up = list(accumulate(fixed.atan(STEPS, STEPS**2 + j * (j + 1)) for j in range(STEPS)))
    angles = fixed.table([*(-a for a in reversed(up)), 0, *up])
    return angles, fixed.table((-1) ** k * ONE // (2 * k + 1) for k in range(6))


def _atan_unit(w: Wide) -> Wide:
    """atan for midpoints in [-1, 1]."""
    angles, series = _atan_tables()
    x, radius = unpack(w, highest=64.0)
    j = np.rint(np.clip(x[0], -1.0, 1.0) * STEPS)
    node = j / STEPS
    z = pairs.divide(pairs.two_sum(x[0] - node, x[1]), pairs.add((1.0, 0.0), pairs.multiply(x, (node, 0.0))))
    rest = pairs.multiply(z, pairs.polynomial(pairs.multiply(z, z), series, 3))
    least = np.maximum(np.abs(x[0]) - radius, 0.0)
    return rounded(make(*pairs.add(pairs.lookup(angles, j + STEPS), rest), radius / (1 + least * least), 0.0))


def atan2(y: Operand, x: Operand) -> Wide:
    y, x = broadcast(y, x)
    steep, behind = absolute(y) > absolute(x), np.signbit(x.hi)
    ratio = where(steep, x, y) / where(steep, y, x)
    if (corner := np.isinf(x.hi) & np.isinf(y.hi) | x.zero & y.zero).any():
        ratio = where(corner, np.copysign(np.sign(y.hi), y.hi) * np.copysign(1.0, x.hi), ratio)
    angle = negate(cases([(tiny(ratio), rounded), (True, _atan_unit)], ratio), steep)
    turns, words = np.copysign(np.where(steep, 0.5, behind), y.hi), _pi_words()
    offset = make(turns * words[0], turns * words[1], np.abs(turns * words[2]), 0.0)
    return unknown(offset + angle, behind & ~steep & y.unsigned)


def atan(w: Wide) -> Wide:
    return atan2(w, 1)


def asin(w: Wide) -> Wide:
    return atan2(w, sqrt((1 - w) * (1 + w)))


def acos(w: Wide) -> Wide:
    return ldexp(atan2(sqrt(1 - w), sqrt(1 + w)), 1)
