"""Steps that only recorded plans take. Those with `out` allocate their result if that is None."""

from collections.abc import Callable
from typing import Any

import numpy as np

_MANY = 1024  # elements, from which arithmetic is quicker than a choice


def terms(*parts: Any) -> tuple:
    return parts


def all_bits(condition: np.ndarray, dtype: np.dtype, out: Any = None) -> np.ndarray:
    """With such a mask, a choice needs no branch, which the processor could not predict."""
    return np.negative(condition.view(np.int8), out, dtype=dtype)


def masked(mask: np.ndarray, x: np.ndarray, out: Any = None) -> np.ndarray:
    out = np.empty(np.broadcast(mask, x).shape, x.dtype) if out is None else out
    np.bitwise_and(x.view(mask.dtype), mask, out.view(mask.dtype))
    return out


def blended(mask: np.ndarray, a: np.ndarray, b: np.ndarray, out: Any = None) -> np.ndarray:
    out = np.empty(np.broadcast(mask, a, b).shape, a.dtype) if out is None else out
    bits, a, b = out.view(mask.dtype), a.view(mask.dtype), b.view(mask.dtype)
    np.bitwise_and(np.bitwise_xor(a, b, bits if a.ndim or b.ndim else None), mask, bits)
    np.bitwise_xor(bits, b, bits)
    return out


def voided(x: Any, condition: Any) -> Any:
    """x, with NaN where the condition holds."""
    if condition.size < _MANY:
        return np.where(condition, np.nan, x)
    return blended(all_bits(condition, np.dtype(f"i{x.itemsize}")), np.array(np.nan, x.dtype), x)


def cleared(x: Any, condition: Any) -> Any:
    """x, with 0 where the condition holds."""
    return (
        np.where(condition, 0, x)
        if condition.size < _MANY
        else masked(all_bits(~condition, np.dtype(f"i{x.itemsize}")), x)
    )


def filled(value: Any, like: np.ndarray, out: Any = None) -> np.ndarray:
    out = np.empty(like.shape, like.dtype) if out is None else out
    out[...] = value
    return out


def difference(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return a.view(np.int8) - b.view(np.int8)


def only(condition: Any, function: Callable, x: np.ndarray) -> np.ndarray:
    """The function where the condition holds. Elsewhere it may be 1."""
    if condition.shape != x.shape or np.count_nonzero(condition) > 0.75 * x.size:
        return function(x)
    places, result = np.flatnonzero(condition), np.ones(x.shape, x.dtype)
    result.reshape(-1)[places] = function(x.take(places))
    return result
