"""Double-word balls of finite numbers: about 104 bits in two doubles, and a bound on the error.

The sums and products are those of Joldes, Muller and Popescu (2017). An error of NaN says that nothing is known.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any

from .values import DOUBLE, Value, primitive, select

ZERO, UNKNOWN = DOUBLE(0.0), DOUBLE(math.nan)
UNDERFLOW = 2.0**-1000  # more than any underflow loses


def two_sum(a: Value, b: Value) -> tuple[Value, Value]:
    """A rounded sum and its error."""
    total = a + b
    taken = total - a
    return total, (a - (total - taken)) + (b - taken)


def fast_two_sum(a: Value, b: Value) -> tuple[Value, Value]:
    """As `two_sum`, if b is the smaller."""
    total = a + b
    return total, b - (total - a)


def sum_of(*terms: Value) -> Value:
    """With no work for a term that is known to be 0."""
    return reduce(Value.__add__, [x for x in terms if x is not ZERO] or [ZERO])


def multiply_add(a: Value, b: Value | float, c: Value = ZERO) -> Value:
    if a is ZERO or b is ZERO:
        return c
    return a * b if c is ZERO else primitive("fma", a, a.like(b), c)


def _negated(x: Value) -> Value:
    return x if x is ZERO else -x


class Ball:
    def __init__(self, high: Value, low: Value = ZERO, error: Value = ZERO) -> None:
        self.high, self.low, self.error = high, low, error

    def __iter__(self) -> Iterator[Value]:
        return iter((self.high, self.low, self.error))

    @staticmethod
    def like(x: Any) -> Ball:
        if isinstance(x, Ball):
            return x
        if not isinstance(x, Fraction):
            return Ball(x if isinstance(x, Value) else DOUBLE(x))
        if x and not 2.0**-900 < abs(x) < 2.0**1000:
            return Ball(ZERO, ZERO, UNKNOWN)
        low = float(rest := x - Fraction(high := float(x)))
        return Ball(DOUBLE(high), DOUBLE(low), ZERO if low == rest else DOUBLE(abs(high) * 2.0**-105))

    def blurred(self, error: Value) -> Ball:
        return Ball(self.high, self.low, sum_of(self.error, error))

    def unless(self, is_wrong: Value) -> Ball:
        return Ball(self.high, self.low, select(is_wrong, UNKNOWN, self.error))

    def scaled(self, power_of_two: Value) -> Ball:
        error = multiply_add(self.error, power_of_two, DOUBLE(UNDERFLOW))
        return Ball(self.high * power_of_two, multiply_add(self.low, power_of_two), error)

    def __neg__(self) -> Ball:
        return Ball(-self.high, _negated(self.low), self.error)

    def __abs__(self) -> Ball:
        return Ball(abs(self.high), select(self.high < 0, _negated(self.low), self.low), self.error)

    def __add__(self, other: Any) -> Ball:
        other = self.like(other)
        head, rest = two_sum(self.high, other.high)
        error, lows = sum_of(self.error, other.error), sum_of(abs(self.low), abs(other.low))
        if lows is ZERO:
            return Ball(head, rest, error)
        rounding = abs(rest) * 2.0**-52
        rounding = multiply_add(lows, 2.0**-52, select(lows < rounding, lows, rounding))
        return Ball(*two_sum(head, rest + sum_of(self.low, other.low)), sum_of(error, rounding))

    def __mul__(self, other: Any) -> Ball:
        a, b = self, self.like(other)
        head = a.high * b.high
        rest = multiply_add(a.high, b.low, multiply_add(a.low, b.high, multiply_add(a.high, b.high, -head)))
        error = multiply_add(abs(head), 2.0**-102, DOUBLE(UNDERFLOW))
        error = multiply_add(a.error, abs(b.high), multiply_add(b.error, sum_of(abs(a.high), a.error), error))
        return Ball(*fast_two_sum(head, rest), error)

    def __truediv__(self, other: Any) -> Ball:
        a, b = self, self.like(other)
        head = a.high / b.high
        rest = multiply_add(-head, b.low, sum_of(multiply_add(-head, b.high, a.high), a.low)) / b.high
        least = sum_of(abs(b.high), _negated(b.error))
        carried = multiply_add(abs(head), b.error, sum_of(a.error, DOUBLE(UNDERFLOW))) / select(least < 0, ZERO, least)
        return Ball(*fast_two_sum(head, rest), carried + multiply_add(abs(head), 2.0**-101, DOUBLE(UNDERFLOW)))

    def __sub__(self, other: Any) -> Ball:
        return self + -self.like(other)

    def __rsub__(self, other: Any) -> Ball:
        return -self + other

    def __rtruediv__(self, other: Any) -> Ball:
        return self.like(other) / self

    __radd__, __rmul__ = __add__, __mul__

    def sqrt(self) -> Ball:
        head = primitive("sqrt", self.high)
        rest = sum_of(multiply_add(-head, head, self.high), self.low) / (head + head)
        carried = (self.error + UNDERFLOW) / primitive("sqrt", self.high - self.error)
        return Ball(*fast_two_sum(head, rest), multiply_add(head, 2.0**-102, carried))

    def polynomial(self, highs: Sequence[float], lows: Sequence[float]) -> Ball:
        """By Horner's rule, with no error. The terms that have no low part need no more than doubles."""
        x, count = self, len(lows)
        high = reduce(lambda y, c: multiply_add(y, x.high, DOUBLE(c)), reversed(highs[count:]), ZERO)
        low = ZERO
        for c_high, c_low in zip(reversed(highs[:count]), reversed(lows)):
            product = high * x.high
            rest = multiply_add(high, x.low, multiply_add(low, x.high, multiply_add(high, x.high, -product)))
            high, lost = two_sum(DOUBLE(c_high), product)
            low = rest + (lost + c_low)
        return Ball(*two_sum(high, low))


def chosen(condition: Value, a: Ball, b: Ball) -> Ball:
    return Ball(*(select(condition, x, y) for x, y in zip(a, b)))
