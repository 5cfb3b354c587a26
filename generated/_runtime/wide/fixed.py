"""Fixed-point integers, from which every constant and table is computed on first use."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import cache

import numpy as np

from .pairs import Array

BITS = 256
ONE = 1 << BITS


def table(values: Iterable[int], words: int = 2) -> Array:
    """One row per value: the floats, largest first, whose sum is value / ONE."""
    rows = []
    for value in values:
        row = []
        for _ in range(words):
            row.append(value / ONE)
            value -= int(math.ldexp(row[-1], BITS))
        rows.append(row)
    return np.array(rows)


def _odd_series(p: int, q: int, sign: int, one: int) -> int:
    result, power, k = 0, one * p // q, 0
    while power:
        result += sign**k * (power // (2 * k + 1))
        power, k = power * p * p // (q * q), k + 1
    return result


def atan(p: int, q: int, one: int = ONE) -> int:
    """atan(p/q) for 0 <= p < q."""
    return _odd_series(p, q, -1, one)


def log(p: int, q: int = 1) -> int:
    """log(p/q), quick where the ratio is near 1."""
    return 2 * _odd_series(p - q, p + q, 1, ONE) if p >= q else -log(q, p)


@cache
def pi(one: int = ONE) -> int:
    return 16 * atan(1, 5, one) - 4 * atan(1, 239, one)


def sqrt(value: int) -> int:
    return math.isqrt(value * ONE)


@cache
def bernoulli(n: int) -> Fraction:
    if n == 0:
        return Fraction(1)
    earlier = (math.comb(n + 1, k) * bernoulli(k) for k in range(n) if k < 2 or k % 2 == 0)
    return -sum(earlier, Fraction()) / (n + 1)
