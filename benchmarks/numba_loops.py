"""The cases as Numba loops. Numba has no autodiff, so their derivatives are written out."""

import math
from collections.abc import Callable
from functools import cache
from math import erfc, exp, expm1, log, log1p, sqrt

import numba
import numpy as np

FAST = {"contract", "reassoc", "arcp", "nsz"}  # sums may vectorise, and infinities still count
jit = numba.njit(fastmath=FAST, error_model="numpy")
Row = np.ndarray
Pair = tuple[float, float]


@cache
def formulas(dtype: str) -> dict[str, Callable]:
    """Functions of the data x, a second array y and the scalars p.

    One of an element gives its value and derivative. One of a row gives its value, and fills dx unless that is empty.
    """
    # Literals would turn float32 into float64.
    zero, half, one, two, three = np.array([0, 0.5, 1, 2, 3], dtype)
    root_half, log_root_tau = np.array([sqrt(0.5), log(math.tau) / 2], dtype)

    @jit
    def softplus(x: float) -> Pair:
        e = exp(-abs(x))
        return max(x, zero) + log1p(e), (one if x > 0 else e) / (one + e)

    def sigmoid_crossentropy(x: float, y: float, p: Row) -> Pair:
        value, slope = softplus(x)
        return value - x * y, slope - y

    def squared_error(x: float, y: float, p: Row) -> Pair:
        return (x - y) * (x - y), two * (x - y)

    def huber(x: float, y: float, p: Row) -> Pair:
        slope = min(max(x - y, -p[0]), p[0])
        return slope * (x - y - half * slope), slope

    def relu(x: float, y: float, p: Row) -> Pair:
        return max(x, zero), one if x > 0 else zero

    def gelu(x: float, y: float, p: Row) -> Pair:
        cdf = half * erfc(-root_half * x)
        return x * cdf, cdf + x * exp(-half * x * x - log_root_tau)

    def mish(x: float, y: float, p: Row) -> Pair:
        value, slope = softplus(x)
        gate = math.tanh(value)
        return x * gate, gate + x * slope * (one - gate * gate)

    def dropout(x: float, y: float, p: Row) -> Pair:
        slope = zero if y < p[0] else one / (one - p[0])
        return x * slope, slope

    def logistic_loss(x: float, y: float, p: Row) -> Pair:
        value, slope = softplus(-x * y)
        return value, -y * slope

    def standardize(x: float, y: float, p: Row) -> Pair:
        return (x - p[0]) / p[1], one / p[1]

    def planck(x: float, y: float, p: Row) -> Pair:
        n = one / expm1(x)
        return x * x * x * n, x * x * n * (three - x * (one + n))

    def kinetic_energy(x: float, y: float, p: Row) -> Pair:
        root = sqrt((one - x) * (one + x))
        return x * x / (root * (one + root)), x / (root * root * root)

    def morse(x: float, y: float, p: Row) -> Pair:
        e = expm1(p[0] * (one - x))
        return e * e, -two * p[0] * e * (e + one)

    def logsumexp(x: Row, y: Row, p: Row, dx: Row) -> float:
        top, total = x.max(), zero
        for j in range(len(x)):
            e = exp(x[j] - top)
            total += e
            if len(dx):
                dx[j] = e
        for j in range(len(dx)):
            dx[j] /= total
        return top + log(total)

    normaliser = jit(logsumexp)

    def categorical_crossentropy(x: Row, y: Row, p: Row, dx: Row) -> float:
        shift, value, mass = normaliser(x, y, p, dx), zero, zero
        for j in range(len(x)):
            value += y[j] * (shift - x[j])
            mass += y[j]
        for j in range(len(dx)):
            dx[j] = mass * dx[j] - y[j]
        return value

    def elastic_net(x: Row, y: Row, p: Row, dx: Row) -> float:
        value, ratio = zero, p[0]
        for j in range(len(x)):
            value += ratio * abs(x[j]) + half * (one - ratio) * x[j] * x[j]
        for j in range(len(dx)):
            dx[j] = math.copysign(ratio, x[j]) + (one - ratio) * x[j]
        return value

    costs = (sigmoid_crossentropy, categorical_crossentropy, squared_error, huber, logistic_loss, elastic_net)
    others = (relu, gelu, mish, dropout, standardize, logsumexp, planck, kinetic_energy, morse)
    return {f.__name__: jit(f) for f in costs + others}


@cache
def loop(formula: Callable, rowwise: bool, wanted: tuple[int, ...], parallel: bool) -> Callable:
    """Fills the wanted results for the rows of x. y has as many rows, or one."""
    wants_value, wants_gradient = 0 in wanted, 1 in wanted

    def by_row(x: np.ndarray, y: np.ndarray, p: Row, value: np.ndarray, dx: np.ndarray) -> None:
        for i in numba.prange(len(x)):
            value[i, 0] = formula(x[i], y[np.intp(i) % len(y)], p, dx[i])

    def by_element(x: np.ndarray, y: np.ndarray, p: Row, value: np.ndarray, dx: np.ndarray) -> None:
        for i in numba.prange(len(x)):
            other = y[np.intp(i) % len(y)]
            for j in range(x.shape[1]):
                f, slope = formula(x[i, j], other[j], p)
                if wants_value:
                    value[i, j] = f
                if wants_gradient:
                    dx[i, j] = slope

    return numba.njit(by_row if rowwise else by_element, fastmath=FAST, error_model="numpy", parallel=parallel)
