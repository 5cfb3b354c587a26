"""The arithmetic that a careful path is traced in: double-word balls, the exact infinities, and "no real value".

It stands in for `wide`. What that decides with its wider range stays unknown here, and goes on to the host.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial, reduce
from math import inf, nan
from typing import Any

from .balls import UNKNOWN, ZERO, Ball, chosen, multiply_add, sum_of
from .bodies import FUNCTIONS
from .bodies.primitives import PI, only_if
from .plain import place_of
from .values import BOOL, DOUBLE, FALSE, TRUE, Type, Value, at_position, fold, isnan, kept, primitive, select

_NORMAL = 2.0**-900  # above it, nothing of a double-word has underflowed
_NEGLECTED = 2.0**-100  # the share of its value that a body may leave out, as it does near an asymptote
_CANCELLED = 2.0**-600  # a smaller error may be that of an underflow, and then it hides a sign


class Verdict:
    """A condition, and whether the balls leave it open."""

    def __init__(self, holds: Value, is_open: Value = FALSE) -> None:
        self.holds, self.is_open = holds, is_open

    def __invert__(self) -> Verdict:
        return Verdict(~self.holds, self.is_open)

    def __or__(self, other: Verdict) -> Verdict:
        is_sure = (self.holds & ~self.is_open) | (other.holds & ~other.is_open)
        return Verdict(self.holds | other.holds, (self.is_open | other.is_open) & ~is_sure)

    def __and__(self, other: Verdict) -> Verdict:
        return ~(~self | ~other)

    def __mul__(self, one: float) -> Extended:
        return Extended(Ball(self.holds.astype(DOUBLE)).unless(self.is_open))

    def any(self, axis: int, keepdims: bool = True) -> Verdict:
        is_sure = (self.holds & ~self.is_open).any(axis)
        return Verdict(is_sure, self.is_open.any(axis) & ~is_sure)


def _is_zero(x: Value) -> Value:
    return TRUE if x is ZERO else x == 0


class Extended:
    """An infinity with no error is a true one. An overflow has an unknown error.

    What is made from an infinity is singular: it may have a limit where it has no value.
    """

    def __init__(self, ball: Ball, *operands: Extended) -> None:
        self.ball, self.high, self.error = ball, ball.high, ball.error
        self.is_undefined: Value = reduce(operator.or_, (x.is_undefined for x in operands), FALSE)
        self.is_singular: Value = reduce(operator.or_, (x.is_singular | x.is_infinite for x in operands), FALSE)

    def undefined_if(self, condition: Value) -> Extended:
        self.is_undefined |= condition & ~self.is_singular
        return self

    @property
    def is_float(self) -> Value:
        return _is_zero(self.ball.low) & _is_zero(self.error)

    @property
    def is_infinite(self) -> Value:
        return BOOL(abs(self.high.attr) == inf) if self.high.op == "constant" else abs(self.high) == inf

    @property
    def has_sign(self) -> Value:
        """Whether it is known to be negative, 0 or positive."""
        return _is_zero(self.error) | (self.error < abs(self.high))

    def rounded(self, dtype: Type) -> Value:
        """NaN unless the error is below the last bit."""
        is_accurate = self.error <= multiply_add(abs(self.high), 2.0**-54)
        if dtype != DOUBLE:
            is_accurate = self.error <= multiply_add(abs(self.high), 2.0**-26, DOUBLE(2.0**-160))
        return select(is_accurate & (self.error < inf), self.high, UNKNOWN).astype(dtype)

    def _result(self, other: Extended, ball: Ball, head: Value, at_edge: Value, is_exact: Value) -> Extended:
        """At a zero or an infinity floats decide, and `head` is their result."""
        ball = Ball(ball.high, ball.low, select(is_exact & (abs(ball.high) < inf), ZERO, ball.error))
        edge = Ball(head).unless(isnan(head) | ~(self.has_sign & other.has_sign))
        return Extended(chosen(at_edge, edge, ball), self, other)

    @property
    def _is_edge(self) -> Value:
        if self.high.op == "constant" and 0 < abs(self.high.attr) < inf:
            return FALSE
        return self.is_infinite | ((self.high == 0) & _is_zero(self.error))

    def __add__(self, other: Extended) -> Extended:
        ball = self.ball + other.ball
        ball = ball.unless(~(abs(ball.high) < inf))
        return self._result(other, ball, self.high + other.high, self._adds_at_edge(other), FALSE)

    def _adds_at_edge(self, other: Extended) -> Value:
        return self.is_infinite | other.is_infinite | (self._is_edge & other._is_edge)

    def __mul__(self, other: Extended) -> Extended:
        head = self.high * other.high
        is_exact = self.is_float & other.is_float & (abs(head) > _NORMAL)
        return self._result(other, self.ball * other.ball, head, self._is_edge | other._is_edge, is_exact)

    def __truediv__(self, other: Extended) -> Extended:
        ball, head = self.ball / other.ball, self.high / other.high
        is_exact = self.is_float & other.is_float & (ball.low == 0) & (abs(head) > _NORMAL) & (abs(self.high) > _NORMAL)
        return self._result(other, ball, head, self._is_edge | other._is_edge, is_exact)

    def __neg__(self) -> Extended:
        return Extended(-self.ball, self)

    def __sub__(self, other: Extended) -> Extended:
        return self + -other

    def __pow__(self, two: int) -> Extended:
        return self * self

    def compared(self, other: Extended, relation: Callable[[Value, float], Value]) -> Verdict:
        """Balls that have cancelled to the same centre count as equal. A formula's own steps ask `is_unsure` too."""
        gap = select(self.high == other.high, ZERO, self.high - other.high) + (self.ball.low - other.ball.low)
        error = sum_of(self.error, other.error)
        is_tie = (gap == 0) & (_is_zero(error) | ((error > _CANCELLED) & (error < 2.0**-60)))
        return Verdict(relation(gap, 0), ~((abs(gap) > error + error) | is_tie))

    def __lt__(self, other: Extended) -> Verdict:
        return self.compared(other, operator.lt)

    def __le__(self, other: Extended) -> Verdict:
        return self.compared(other, operator.le)

    def __gt__(self, other: Extended) -> Verdict:
        return other < self

    def __ge__(self, other: Extended) -> Verdict:
        return other <= self

    def parts(self) -> list[Value]:
        return [*self.ball, self.is_undefined, self.is_singular]


def _of_parts(parts: Sequence[Value]) -> Extended:
    x = Extended(Ball(*parts[:3]))
    x.is_undefined, x.is_singular = parts[3:]
    return x


def _where(condition: Verdict, a: Extended, b: Extended) -> Extended:
    x = _of_parts([select(condition.holds, *pair) for pair in zip(a.parts(), b.parts())])
    return _of_parts([*x.ball.unless(condition.is_open), x.is_undefined & ~condition.is_open, x.is_singular])


def _maximum(a: Extended, b: Extended) -> Extended:
    """Whichever wins, it is within the larger error."""
    is_less = (a.high < b.high) | ((a.high == b.high) & (a.ball.low < b.ball.low))
    winner, is_close = chosen(is_less, b.ball, a.ball), ~(abs(a.high - b.high) > sum_of(a.error, b.error) * 2)
    error = select(is_close, select((a.error < b.error) | isnan(b.error), b.error, a.error), winner.error)
    return Extended(Ball(winner.high, winner.low, error), a, b)


def _on_parts(combine: Callable[[Extended, Extended], Extended]) -> Callable:
    return lambda a, b: combine(_of_parts(a), _of_parts(b)).parts()


_FOLDS = {
    "total": (_on_parts(Extended.__add__), 0.0),
    "product": (_on_parts(Extended.__mul__), 1.0),
    "largest": (_on_parts(_maximum), -inf),
}


def _applied(name: str, x: Extended, *others: Any) -> Extended:
    body, exact, (start, end) = FUNCTIONS[name]
    operands = [x, *(y for y in others if isinstance(y, Extended))]
    is_outside = _is_beyond(-x, -start) | _is_beyond(x, end)
    is_listed, listed = FALSE, x.high  # a zero that maps to 0 keeps its sign
    for point, value in exact.items():
        is_listed |= x.high == point
        listed = select(x.high == point, DOUBLE(value), listed) if point != value else listed
    is_listed &= x.is_float
    settings = tuple(y for y in others if not isinstance(y, Extended))
    found = only_if(~(is_listed | is_outside), body, *(y.ball for y in operands), settings=settings)
    is_sound = (abs(found.high) < inf) & ~is_outside
    for y in operands:
        is_sound &= (y.error < inf) & ~y.is_infinite
    found = chosen(is_listed, Ball(listed), found.blurred(abs(found.high) * _NEGLECTED).unless(~is_sound))
    return Extended(Ball(*map(kept, found)), *operands).undefined_if(is_outside)


def _is_beyond(x: Extended, end: float) -> Value:
    return FALSE if end == inf else (x.high - end) + x.ball.low > x.error * 2


class Careful:
    """The functions of `wide`, and the two of `np`."""

    inf, nan, where, maximum = inf, nan, staticmethod(_where), staticmethod(_maximum)

    def __init__(self, length: Value) -> None:
        self.length = length  # of the formula's axis

    def __getattr__(self, name: str) -> Callable[..., Extended]:
        return partial(self._folded if name in _FOLDS else _applied, name)

    def ones(self, *_: object) -> Verdict:
        return Verdict(TRUE)

    def zeros(self, *_: object) -> Verdict:
        return Verdict(FALSE)

    def of(self, x: Any) -> Extended:
        if isinstance(x, Extended):
            return x
        high = x.astype(DOUBLE) if isinstance(x, Value) else DOUBLE(x[0])
        return Extended(Ball(high).unless(isnan(high)))

    def constant(self, numerator: int, denominator: int = 1, exact: bool = True) -> Extended:
        ball = Ball.like(Fraction(numerator, denominator))
        return Extended(ball if exact else ball.blurred(abs(ball.high) * 2.0**-105))

    def pi(self) -> Extended:
        return self.constant(*PI.as_integer_ratio(), exact=False)

    # Steps and choices.

    def equal(self, a: Extended, b: Extended) -> Verdict:
        return a.compared(b, operator.eq)

    def isnan(self, x: Extended) -> Verdict:
        return Verdict(FALSE, ~(x.error < inf))

    def is_unsure(self, x: Extended) -> Verdict:
        return Verdict(FALSE, ~x.has_sign)

    def absolute(self, x: Extended) -> Extended:
        return Extended(abs(x.ball), x)

    def sign(self, x: Extended) -> Extended:
        zero = self.constant(0)
        return _where(x < zero, self.constant(-1), (x > zero) * 1.0)

    def floor(self, x: Extended) -> Extended:
        whole = primitive("floor", x.high)
        below = Extended(Ball(select((whole == x.high) & (x.ball.low < 0), whole - 1, whole)))
        is_sure = (x.error < abs((x - below).high)) & (x.error < abs((x - below - self.constant(1)).high))
        is_sure = x.is_float | (is_sure & (abs(x.high) < 2.0**52))
        return Extended(below.ball.unless(~is_sure), x)

    def minimum(self, a: Extended, b: Extended) -> Extended:
        return -_maximum(-a, -b)

    def void(self, x: Extended, condition: Verdict) -> Extended:
        return Extended(x.ball.unless(condition.holds | condition.is_open), x)

    def cleared(self, x: Extended, condition: Verdict) -> Extended:
        return _where(condition, self.constant(0), x)

    def plus_zero(self, x: Extended) -> Extended:
        return Extended(Ball(x.high + 0.0, x.ball.low, x.error), x)

    def weighted(self, weight: Extended, x: Extended) -> Extended:
        return _where(Verdict((weight.high == 0) & weight.is_float & x.is_infinite & x.is_float), weight, weight * x)

    def best(self, a: Extended, b: Extended) -> Extended:
        """Of two equal forms, the one with the smaller error."""
        return _where(Verdict((b.error < a.error) | isnan(a.error)), b, a)

    def less_periods(self, x: Extended, period: int) -> Extended:
        return x

    # Roots and powers.

    def sqrt(self, x: Extended) -> Extended:
        head = primitive("sqrt", x.high)
        is_square = (multiply_add(-head, head, x.high) == 0) & (x.high > _NORMAL)
        is_exact = x.is_float & (is_square | (x.high == 0) | (x.high == inf))
        return Extended(chosen(is_exact, Ball(head), x.ball.sqrt()), x).undefined_if(_is_beyond(-x, 0))

    def strict_power(self, base: Extended, exponent: Extended) -> Extended:
        """A negative base has powers only for whole exponents."""
        y, is_negative = exponent.high, primitive("copysign", DOUBLE(1), base.high) < 0
        size = self.exp(exponent * self.log(self.absolute(base)))
        is_whole = exponent.is_float & (primitive("floor", y) == y) & ~exponent.is_infinite
        is_odd = is_whole & ~(primitive("floor", y * 0.5) * 2 == y)
        found = chosen(is_negative & is_odd, -size.ball, size.ball).unless((base.high < 0) & ~is_whole)
        is_fractional = exponent.is_float & ~is_whole & ~exponent.is_infinite
        return Extended(found, base, exponent).undefined_if(_is_beyond(-base, 0) & is_fractional)

    # Along the axis.

    def _folded(self, name: str, x: Extended, axis: int) -> Extended:
        combine, identity = _FOLDS[name]
        return _of_parts(fold(combine, axis, x.parts(), self.of([identity]).parts()))

    def smallest(self, x: Extended, axis: int) -> Extended:
        return -self.largest(-x, axis)

    def pick(self, x: Extended, label: Extended, axis: int) -> Extended:
        return _of_parts([at_position(part, axis, place_of(label.high, self.length)) for part in x.parts()])
