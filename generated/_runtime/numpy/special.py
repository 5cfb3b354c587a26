"""The error functions for float32, from passes over whole arrays in float64. SciPy's go one element at a time."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..arrays import horner
from .coefficients import ERF, ERFCX
from .tape import Traced


def _scaled_tail(size: Any) -> Any:
    """erfcx of a magnitude in float64."""
    q = 1 - 3 / (size + 3)
    return (q * horner(q - 0.5, ERFCX) + 0.5) / (size + 0.5)


def _tail(x: Traced) -> Any:
    size = np.abs(x).astype(np.float64)
    return _scaled_tail(size) * np.exp(-np.square(size))


def _erfcx(arrays: Any, x: Traced) -> Any:
    if not x.operands_of(np.absolute):
        raise NotImplementedError
    return _scaled_tail(x.astype(np.float64)).astype(np.float32)


def _erfc(arrays: Any, x: Traced) -> Any:
    below = (x < 0).astype(np.float32)
    return np.abs(below + below - _tail(x).astype(np.float32))


def _erf(arrays: Any, x: Traced) -> Any:
    far = (1 - _tail(x)).astype(np.float32)
    return arrays.where(np.abs(x) < 1, horner(np.square(x), ERF) * x + x, arrays.where(x < 0, -far, far))


VECTOR_FORMS: dict[str, Callable[[Any, Traced], Any]] = {"erf": _erf, "erfc": _erfc, "erfcx": _erfcx}
