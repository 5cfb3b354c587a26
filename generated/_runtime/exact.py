"""The last resort: the operations of `wide` on arrays of Arb's balls, at any precision but one element at a time."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from flint import arb

from . import arrays

PRECISIONS = (2560, 10240)  # the first spans every float, so no term of a sum is absorbed


def log2_size(x: arb) -> float:
    """log2 of an upper bound on |x|: a whole number of any size, or an infinity."""
    if not x.is_finite():
        return math.inf
    mantissa, exponent = x.abs_upper().man_exp()
    return int(exponent) + int(mantissa.bit_length()) if mantissa else -math.inf


class Ball:
    """On single balls, what Arb lacks or leaves undecided."""

    sign, sinpi, cospi, absolute = arb.sgn, arb.sin_pi, arb.cos_pi, abs

    @staticmethod
    def maximum(a: arb, b: arb) -> arb:
        """One of the two balls itself where that is decided, so that it can be recognised as the largest."""
        return a if a >= b or a is b else b if b >= a else a.max(b)

    @staticmethod
    def minimum(a: arb, b: arb) -> arb:
        return a if a <= b or a is b else b if b <= a else a.min(b)

    @staticmethod
    def power(base: arb, exponent: arb) -> arb:
        if base.is_zero() and exponent > 0:
            return base
        return base ** exponent.unique_fmpz() if exponent.is_integer() and abs(exponent) < 2**60 else base**exponent

    @staticmethod
    def root(x: arb, degree: int) -> arb:
        return x if x.is_zero() else x.root(degree)

    @staticmethod
    def erfcx(x: arb) -> arb:
        return (x * x).hypgeom_u(0.5, 0.5) / arb.pi().sqrt() if x > 100 else (x * x).exp() * Ball.erfc(x)

    @staticmethod
    def erfc(x: arb) -> arb:
        return Ball.erfcx(x) * (-x * x).exp() if x > 100 else 2 - Ball.erfc(-x) if x < -100 else x.erfc()

    @staticmethod
    def polygamma(x: arb, order: int) -> arb:
        return (-1) ** (order + 1) * math.factorial(order) * arb(order + 1).zeta(x) if order else x.digamma()

    @staticmethod
    def weighted(weight: arb, x: arb) -> arb:
        return weight if weight.is_zero() else weight * x

    @staticmethod
    def blur(x: arb, bound: arb) -> arb:
        return x + arb(0, bound.abs_upper())

    @staticmethod
    def best(a: arb, b: arb) -> arb:
        return a if a.rad() <= b.rad() or not b.is_finite() else b

    @staticmethod
    def less_periods(x: arb, period: int) -> arb:
        return x

    @staticmethod
    def rounded(x: arb) -> float:
        """The nearest float, or NaN if the ball does not decide it."""
        if not x.is_finite():
            return float(x) if x.rad().is_zero() and not x.is_nan() else math.nan
        if log2_size(x) < -1100:
            return 0.0
        if x.abs_lower() > arb(2) ** 1025:
            return math.inf if x > 0 else -math.inf
        return float(x) if x.rel_accuracy_bits() >= 60 else math.nan


def _each(function: Callable, *operands: Any) -> Any:
    return np.frompyfunc(function, len(operands), 1)(*operands)


def __getattr__(name: str) -> Callable:
    """An elementwise function: `Ball`'s, or else Arb's own."""
    function = getattr(Ball, name, None) or getattr(arb, name)
    return lambda *operands: _each(function, *operands)


def of(values: Any) -> np.ndarray:
    return _each(arb, np.atleast_1d(np.asarray(values, float)))


def operand(x: np.ndarray) -> np.ndarray:
    """Arb gives up on infinities, so each becomes a number whose very logarithm is beyond the floats."""
    return np.where(np.isinf(x), of(np.sign(x)) * arb((1, 2**1200)), of(x))


def to_float(x: np.ndarray) -> np.ndarray:
    return _each(Ball.rounded, x).astype(float)


def constant(numerator: int, denominator: int = 1) -> np.ndarray:
    return np.array([arb(numerator) / denominator], object)


def pi() -> np.ndarray:
    return np.array([arb.pi()], object)


def equal(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return _each(lambda x, y: x.mid() == y.mid(), a, b).astype(bool)


def isnan(x: np.ndarray) -> np.ndarray:
    return _each(arb.is_nan, x).astype(bool)


def void(x: np.ndarray, condition: np.ndarray) -> np.ndarray:
    return np.where(condition, of(np.nan), x)


def cleared(x: np.ndarray, condition: np.ndarray) -> np.ndarray:
    return np.where(condition, of(0), x)


def plus_zero(x: np.ndarray) -> np.ndarray:
    return x


def is_unsure(x: np.ndarray) -> np.ndarray:
    return _each(lambda ball: ball.contains(0) and not ball.is_exact(), x).astype(bool)


def pick(x: np.ndarray, label: np.ndarray, axis: int) -> np.ndarray:
    return arrays.pick(x, to_float(label), axis)


def _reduction(step: Callable) -> Callable[[np.ndarray, int], np.ndarray]:
    return lambda x, axis: np.frompyfunc(step, 2, 1).reduce(x, axis, keepdims=True)


where, strict_power = np.where, __getattr__("power")
total, product, largest, smallest = map(_reduction, (arb.__add__, arb.__mul__, Ball.maximum, Ball.minimum))
