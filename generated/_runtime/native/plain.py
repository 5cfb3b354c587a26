"""The functions that a fast path calls, on plain floats: what stands in for `np` and `arrays` while it is traced."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ..arrays import horner
from .balls import two_sum
from .bodies import FUNCTIONS
from .bodies.exponential import power as _power
from .bodies.primitives import fma
from .bodies.primitives import pick as by_precision
from .bodies.primitives import where as _where
from .values import FALSE, INDEX, SINGLE, TRUE, Type, Value, at_position, fold, isnan, kept, primitive, select


def compensated_sum(a: Sequence[Value], b: Sequence[Value]) -> list[Value]:
    """Each is a sum and what its roundings lost."""
    total, lost = two_sum(a[0], b[0])
    return [total, a[1] + (lost if b[1].op == "constant" else lost + b[1])]


def settled_sum(total: Value, lost: Value) -> Value:
    return select(abs(total) < math.inf, total + lost, total)


def _extreme(wins: Callable[[Value, Value], Value], a: Value, b: Value) -> Value:
    """NaN if either is."""
    a, b = (b, a) if b.op == "constant" else (a, b)
    return select(wins(a, b) | isnan(a), a, b)


def _largest(a: Sequence[Value], b: Sequence[Value]) -> list[Value]:
    return [select(a[0] > b[0], a[0], b[0]), a[1] | b[1]]


def _product(a: Sequence[Value], b: Sequence[Value]) -> list[Value]:
    return [a[0] * b[0], a[1] * b[1], a[2] | b[2]]


def place_of(label: Value, length: Value) -> Value:
    """A label out of range selects the nearest place."""
    whole = select(label > 0, select(label < 2.0**62, label, label.like(2.0**62)), label.like(0)).astype(INDEX)
    return select(whole < length, whole, length - 1)


class Plain:
    True_, False_, inf, nan = TRUE, FALSE, math.inf, math.nan
    abs, isnan, add = staticmethod(abs), staticmethod(isnan), staticmethod(Value.__add__)
    sqrt, floor = (staticmethod(partial(primitive, op)) for op in ("sqrt", "floor"))

    def __init__(self, real: Type, length: Value) -> None:
        self.real, self.length = real, length  # of the formula's axis

    def __getattr__(self, name: str) -> Callable[..., Value]:
        body = FUNCTIONS[name.replace("arc", "a")].body
        return lambda *operands: kept(body(*operands))

    def _lifted(self, *operands: Any) -> list[Value]:
        return [x if isinstance(x, Value) else self.real(x) for x in operands]

    def square(self, x: Value) -> Value:
        return x * x

    def power(self, x: Any, y: Any) -> Value:
        return kept(_power(*self._lifted(x, y)))

    def polynomial(self, x: Value, coefficients: Sequence[Sequence[float]]) -> Value:
        return x.like(horner(x, by_precision(x, *coefficients), fma))

    def sign(self, x: Value) -> Value:
        return _where(x > 0, 1, _where(x < 0, -1, abs(x)))

    def maximum(self, a: Any, b: Any) -> Value:
        return _extreme(operator.gt, *self._lifted(a, b))

    def minimum(self, a: Any, b: Any) -> Value:
        return _extreme(operator.lt, *self._lifted(a, b))

    def where(self, condition: Value, a: Any, b: Any) -> Value:
        return select(condition, *self._lifted(a, b))

    def weighted(self, weight: Value, x: Value) -> Value:
        return _where((weight == 0) & (abs(x) == math.inf), 0, weight * x)

    def void(self, x: Value, condition: Value) -> Value:
        return _where(condition, math.nan, x)

    def cleared(self, x: Value, condition: Value) -> Value:
        return _where(condition, 0, x)

    # Along the axis.

    def total(self, x: Value, axis: int) -> Value:
        zero = self.real(0)
        return settled_sum(*fold(compensated_sum, axis, [x, zero], [zero, zero]))

    def product(self, x: Value, axis: int) -> Value:
        """NaN where it may have underflowed on the way."""
        one, tiny = self.real(1), 2.0 ** (-126 if self.real == SINGLE else -1022)
        found, least, has_zero = fold(_product, axis, [x, self.minimum(abs(x), one), x == 0], [one, one, FALSE])
        return self.void(found, (least < tiny) & ~has_zero)

    def largest(self, x: Value, axis: int) -> Value:
        return self.void(*fold(_largest, axis, [x, isnan(x)], [self.real(-math.inf), FALSE]))

    def smallest(self, x: Value, axis: int) -> Value:
        return -self.largest(-x, axis)

    def pick(self, x: Value, label: Value, axis: int) -> Value:
        return at_position(x, axis, place_of(label, self.length))
