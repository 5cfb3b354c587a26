"""Operations that hold formgen's conventions for zeros, infinities and labels."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from .. import arrays
from .arrays import equal, ldexp
from .ball import Wide, where
from .exponential import power


def void(x: Wide, condition: np.ndarray) -> Wide:
    return where(condition, Wide.of([np.nan]), x) if condition.any() else x


def cleared(x: Wide, condition: np.ndarray) -> Wide:
    return where(condition, 0, x) if condition.any() else x


def plus_zero(x: Wide) -> Wide:
    return where(x.zero, 0, x)


def is_unsure(x: Wide) -> np.ndarray:
    return x.unsigned


def weighted(weight: Wide, x: Wide) -> Wide:
    return where(equal(weight, 0) & np.isinf(x.hi), weight, weight * x)


def strict_power(base: Wide, exponent: Wide) -> Wide:
    """1**inf and inf**0 depend on how they are approached."""
    open_ended = (equal(base, 1) & np.isinf(exponent.hi)) | (np.isinf(base.hi) & equal(exponent, 0))
    return void(power(base, exponent), open_ended)


def less_periods(x: Wide, period: int) -> Wide:
    """x less some whole number of periods, exactly."""
    hi, lo = (ldexp(Wide.of(part), x.exponent).to_float() for part in (x.hi, x.lo))
    reduced = Wide.of(np.fmod(hi, period)) + Wide.of(np.fmod(lo, period))
    return where((x.radius == 0) & (x.exponent > 0) & np.isfinite(hi), reduced, x)


def polynomial(x: Wide, coefficients: tuple[Sequence[float], Sequence[float]]) -> Wide:
    return reduce(lambda y, c: y * x + c, reversed(coefficients[1]), Wide.of([0.0]))


def pick(x: Wide, label: Wide, axis: int) -> Wide:
    return x.map(lambda field: arrays.pick(field, label.to_float(), axis))
