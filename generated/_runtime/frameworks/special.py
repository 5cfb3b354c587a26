"""Functions that a framework lacks, rounds badly or does not vectorise, from those that it does well.

`xp` is an `Arrays`. A NaN for a negative argument sends that element to the careful path.
"""

import math
from typing import Any

from .. import coefficients as fitted
from ..arrays import scaled_tail

__all__ = [
    "arctanh",
    "cosh",
    "erf",
    "erfc",
    "erfcinv",
    "erfcx",
    "erfcx_nonnegative",
    "erfinv",
    "exp_nonpositive",
    "gamma",
    "lgamma",
    "log1p",
    "log1p_unit",
    "polygamma",
    "root",
    "sinh",
]


def _signed(xp: Any, y: Any, x: Any) -> Any:
    return xp.where(x < 0, -y, y)


def exp_nonpositive(xp: Any, x: Any) -> Any:
    return xp.exp(x)


def log1p(xp: Any, x: Any) -> Any:
    whole = xp.maximum(1 + x, -1)  # the bound keeps a compiler from cancelling the 1
    log = xp.log(whole)
    return xp.where(abs(log) < math.inf, log + (x - (whole - 1)) / whole, log)


def log1p_unit(xp: Any, x: Any) -> Any:
    return x * xp.polynomial(x, fitted.LOG1P_UNIT) * x + x


def arctanh(xp: Any, x: Any) -> Any:
    return _signed(xp, 0.5 * xp.log1p(2 * abs(x) / (1 - abs(x))), x)


def _half_exp(xp: Any, x: Any) -> Any:
    root = xp.exp(0.5 * abs(x))
    return xp.maximum(0.5 * root, 0) * root  # and here from merging two exponentials


def sinh(xp: Any, x: Any) -> Any:
    half = _half_exp(xp, x)
    return xp.where(abs(x) < 1, xp.library.sinh(x), _signed(xp, half - xp.real(0.25) / half, x))


def cosh(xp: Any, x: Any) -> Any:
    half = _half_exp(xp, x)
    return xp.where(abs(x) < 1, xp.library.cosh(x), half + xp.real(0.25) / half)


def root(xp: Any, x: Any, degree: int) -> Any:
    if degree == 4:
        return xp.sqrt(xp.sqrt(x))
    rough = xp.power(x, 1 / 3)  # the exponent is rounded, which a step of Newton's makes up for
    return xp.where((x > 0) & (x < math.inf), rough + (x / xp.square(rough) - rough) / 3, rough)


def _exp_of_square(xp: Any, size: Any, sign: int) -> Any:
    """exp(sign * size**2), with the square's rounding error put back."""
    size = xp.minimum(size, 30)
    square, head = xp.square(size), xp.floor(size * 64) / 64
    error = (xp.square(head) - square) + (size - head) * (size + head)
    return xp.exp(sign * square) * (1 + sign * error)


def erfcx_nonnegative(xp: Any, x: Any) -> Any:
    return scaled_tail(x, fitted.ERFCX[x.dtype.itemsize == 8], xp.fma)


def erfcx(xp: Any, x: Any) -> Any:
    tail = xp.erfcx_nonnegative(abs(x))
    return xp.where(x < 0, 2 * _exp_of_square(xp, abs(x), 1) - tail, tail)


def erfc(xp: Any, x: Any) -> Any:
    tail = xp.erfcx_nonnegative(abs(x)) * _exp_of_square(xp, abs(x), -1)
    return xp.where(x < 0, 2 - tail, tail)


def erf(xp: Any, x: Any) -> Any:
    return xp.where(abs(x) < 1, xp.polynomial(xp.square(x), fitted.ERF) * x + x, _signed(xp, 1 - xp.erfc(abs(x)), x))


def _erfinv(xp: Any, x: Any, rest: Any) -> Any:
    """Given rest = 1 - x**2, as a function of its logarithm."""
    w = -xp.log(rest)
    near = x * (w * xp.polynomial(w - 3, fitted.ERFINV) + math.sqrt(math.pi) / 2)
    far = xp.sqrt(w) * (xp.polynomial(w**-0.25 - 0.4375, fitted.ERFINV_TAIL) + 1)
    return xp.where(w > 6, _signed(xp, xp.where(rest == 0, math.inf, far), x), near)


def erfinv(xp: Any, x: Any) -> Any:
    return _erfinv(xp, x, (1 - x) * (1 + x))


def erfcinv(xp: Any, x: Any) -> Any:
    return _erfinv(xp, 1 - x, x * (2 - x))


def _stirling(xp: Any, x: Any) -> Any:
    """What Stirling's formula leaves of lgamma."""
    return xp.polynomial(xp.square(1 / x), fitted.LGAMMA_TAIL) / x


def lgamma(xp: Any, x: Any) -> Any:
    """On [1, 3] the two zeros are factored out. Below, it is lgamma(x + 1) - log(x)."""
    log, less_1 = xp.log(x), x - 1
    z = xp.where(x < 1, less_1, x - 2)
    near = xp.polynomial(z, fitted.LGAMMA) * z * xp.where(x < 1, x, less_1) - xp.where(x < 1, log, 0)
    far = (x - 0.5) * (log - 1) + (_stirling(xp, x) + (math.log(2 * math.pi) - 1) / 2)
    return xp.where(x < 3, near, far)


def gamma(xp: Any, x: Any) -> Any:
    near = xp.exp(xp.lgamma(xp.where(x < 1, x + 1, x))) / xp.where(x < 1, x, 1)
    size = xp.minimum(x, 40 if x.dtype.itemsize == 4 else 180)  # it has overflowed by then
    root = xp.power(size, 0.5 * size - 0.25)
    far = root * xp.exp(-size) * (math.sqrt(2 * math.pi) * xp.exp(_stirling(xp, size))) * root
    return xp.void(xp.where(x < 3, near, far), x <= 0)


def _digamma(xp: Any, x: Any) -> Any:
    """On [1, 3] the zero is factored out. Below, it is digamma(x + 1) - 1 / x."""
    step, (high, low) = xp.where(x < 1, 1, 0), fitted.DIGAMMA_ROOT[x.dtype.itemsize == 8]
    slope = xp.polynomial(x - xp.where(x < 1, 1, 2), fitted.DIGAMMA)
    near = (x - xp.where(x < 1, high - 1, high)) * slope - (low * slope + step / x)
    return xp.where(x < 3, near, xp.log(x) - (xp.polynomial(xp.square(1 / x), fitted.DIGAMMA_TAIL) / x + 0.5) / x)


def polygamma(xp: Any, x: Any, order: int) -> Any:
    if order == 0:
        return xp.void(_digamma(xp, x), x <= 0)
    zeta = xp.zeta(xp.real(order + 1), abs(x))
    scale = xp.real((-1) ** (order + 1) * math.gamma(min(order, 170) + 1))
    value = scale * zeta
    return xp.void(value, (x <= 0) | (zeta < xp.finfo(x.dtype).tiny) | (abs(value) == math.inf) | (order > 170))
