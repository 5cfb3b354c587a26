"""What the functions are built with: branching, moving between balls and pairs, and adjusting radii."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from . import fixed, pairs
from .ball import EPSILON, LIMIT, UNDERFLOW, Wide, constant, make, where
from .pairs import Array, Pair


def cases(branches: list[tuple[Any, Callable[..., Wide]]], *operands: Wide) -> Wide:
    """Give each element to the first (mask, function) that claims it. The last mask is True."""
    shape = operands[0].shape
    left = np.ones(shape, dtype=bool)
    result = Wide(*np.empty((4, *shape)))
    for mask, function in branches:
        index = np.nonzero(left & mask)
        if index[0].size == left.size:
            return function(*operands)
        if index[0].size:
            left[index] = False
            for field, values in zip(result.fields, function(*(w[index] for w in operands)).fields):
                field[index] = values
    return result


def unpack(w: Wide, lowest: float = -2200.0, highest: float = 1023.0) -> tuple[Pair, Array]:
    """The midpoint and radius as floats, with the exponent clamped."""
    shift = np.minimum(np.maximum(w.exponent, lowest), highest).astype(np.int32)
    underflow = np.where((shift < -900) & ~w.zero, UNDERFLOW, np.minimum(w.spread, UNDERFLOW))
    return (np.ldexp(w.hi, shift), np.ldexp(w.lo, shift)), np.ldexp(w.spread, shift) + underflow


def tiny(w: Wide) -> Array:
    """Where a function is its first Taylor term."""
    return w.exponent < -120


def rounded(w: Wide, error: float = EPSILON) -> Wide:
    """w with a relative error of less than 2**-60 added."""
    return Wide(w.hi, w.lo, w.radius + error * np.fmin(np.abs(w.hi), 2.0) * np.isfinite(w.hi), w.exponent)


def series(w: Wide, coefficients: Array, precise: int, slope: float) -> Wide:
    """A polynomial whose constant term dominates, and whose derivative is about `slope` at most."""
    x, radius = unpack(w)
    radius = np.where(radius < 0.5, slope * radius, np.inf)
    return rounded(make(*pairs.polynomial(x, coefficients, precise), radius, 0.0))


def midpoint(w: Wide) -> Wide:
    return make(w.hi, w.lo, 0.0, w.exponent)


def unknown(w: Wide, mask: Any = True) -> Wide:
    """w as a mere guess where `mask` holds. NaN stays NaN."""
    if not np.any(mask):
        return w
    infinite = np.isinf(w.hi)
    guess = make(np.where(infinite, np.sign(w.hi), w.hi), w.lo, np.inf, np.where(infinite, LIMIT, w.exponent))
    return where(mask, guess, w)


def negate(w: Wide, mask: Array) -> Wide:
    factor = np.where(mask, -1.0, 1.0)
    return Wide(w.hi * factor, w.lo * factor, w.radius, w.exponent)


def odd(function: Callable[[Wide], Wide], w: Wide) -> Wide:
    """An odd function, from its values at non-negative midpoints."""
    negative = np.signbit(w.hi)
    return negate(function(negate(w, negative)), negative)


def irrational(value: int) -> Wide:
    return constant(value, fixed.ONE, exact=False)


@cache
def ln2() -> Wide:
    return irrational(fixed.log(2))


def pi() -> Wide:
    return irrational(fixed.pi())
