"""The error functions for float32, from passes over whole arrays in float64. SciPy's go one element at a time."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..arrays import horner, scaled_tail
from ..coefficients import ERF, ERFCX
from .tape import Traced


def _tail(x: Traced) -> Any:
    size = np.abs(x).astype(np.float64)
    return scaled_tail(size, ERFCX[0]) * np.exp(-np.square(size))


def _erfcx(arrays: Any, x: Traced) -> Any:
    if not x.operands_of(np.absolute):
        raise NotImplementedError
    return scaled_tail(x.astype(np.float64), ERFCX[0]).astype(np.float32)


def _erfc(arrays: Any, x: Traced) -> Any:
    below = (x < 0).astype(np.float32)
    return np.abs(below + below - _tail(x).astype(np.float32))


def _erf(arrays: Any, x: Traced) -> Any:
    far = (1 - _tail(x)).astype(np.float32)
    return arrays.where(np.abs(x) < 1, horner(np.square(x), ERF[0]) * x + x, arrays.where(x < 0, -far, far))


VECTOR_FORMS: dict[str, Callable[[Any, Traced], Any]] = {"erf": _erf, "erfc": _erfc, "erfcx": _erfcx}
