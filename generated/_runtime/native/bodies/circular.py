"""Circular functions and their inverses."""

from fractions import Fraction
from math import nan

from ..values import Value, bits_of
from .primitives import PI, Real, floor, fma, function, lead, pick, polynomial, rounder, signed, sqrt, where


def _quarter_turn(x: Real) -> list[Fraction]:
    """pi / 2 in three floats, of which the last is not yet rounded."""
    first = Fraction(lead(x).like(PI / 2).attr)
    second = Fraction(lead(x).like(PI / 2 - first).attr)
    return [first, second, PI / 2 - first - second]


def _sine_and_cosine(r: Real, turns: Value) -> tuple[Real, Real]:
    """Of r plus some quarter turns, which are the low bits of `turns`. |r| is at most about pi / 4."""
    square = r * r
    sine, cosine = fma(square * polynomial("sin", square), r, r), fma(square, polynomial("cos", square), 1)

    def turned(quarters: Value) -> Real:
        y = where((quarters & 1) == 0, sine, cosine)
        return where((quarters & 2) == 0, y, -y)

    return turned(bits_of(turns)), turned(bits_of(turns) + 1)


def _of_radians(a: Real) -> tuple[Real, Real]:
    """Cody and Waite's reduction of a magnitude, as far as three parts of pi reach."""
    turns, r = fma(lead(a), 2 / PI, rounder(a)), a
    for part in _quarter_turn(a):
        r = fma(a.like(turns - rounder(a)), -part, r)
    return _sine_and_cosine(where(lead(a) < pick(a, 2.0**16, 2.0**42), r, nan), turns)


def _of_half_turns(a: Real) -> tuple[Real, Real]:
    a -= a.like(floor(lead(a) * 0.5) * 2)
    turns = fma(lead(a), 2, rounder(a))
    return _sine_and_cosine((a - a.like((turns - rounder(a)) * 0.5)) * PI, turns)


def _odd(y: Real, x: Real) -> Real:
    """An odd function of x, from its value at |x|."""
    return y * signed(x.like(1), x)


@function({0: 0})
def sin(x: Real) -> Real:
    return _odd(_of_radians(abs(x))[0], x)


@function({0: 1})
def cos(x: Real) -> Real:
    return _of_radians(abs(x))[1]


@function({0: 0})
def tan(x: Real) -> Real:
    sine, cosine = _of_radians(abs(x))
    return _odd(sine / cosine, x)


@function({0: 0})
def sinpi(x: Real) -> Real:
    return _odd(_of_half_turns(abs(x))[0], x)


@function({0: 1})
def cospi(x: Real) -> Real:
    return _of_half_turns(abs(x))[1]


def _turned_back(angle: Real, quarters: int) -> Real:
    first, second, third = _quarter_turn(angle)
    return ((second + third) * quarters - angle) + first * quarters


@function({})
def atan2(y: Real, x: Real) -> Real:
    is_steep = abs(lead(y)) > abs(lead(x))
    q = where(is_steep, abs(x), abs(y)) / where(is_steep, abs(y), abs(x))
    angle = fma(q * q * polynomial("atan", q * q), q, q)
    angle = where(is_steep, _turned_back(angle, 1), angle)
    return signed(where(lead(x) < 0, _turned_back(angle, 2), angle), y)


@function({0: 0})
def atan(x: Real) -> Real:
    return atan2(x, x.like(1))


def _other_leg(x: Real) -> Real:
    return sqrt((1 - x) * (1 + x))


@function({0: 0}, (-1, 1))
def asin(x: Real) -> Real:
    return atan2(x, _other_leg(x))


@function({1: 0}, (-1, 1))
def acos(x: Real) -> Real:
    return atan2(_other_leg(x), x)
