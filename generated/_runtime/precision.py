"""Which dtype a call is computed in: that of its results, unless an operand would lose too much on the way there."""

import math
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np

from .operands import FLOAT32, FLOAT64, at_least_float32, on_device, on_host
from .signature import Signature

TINY, HUGE = float(np.finfo(FLOAT32).tiny), float(np.finfo(FLOAT32).max)
WHOLE32, WHOLE64 = 2.0**24, 2.0**53  # each dtype holds every integer up to here
_DOWNLOADED = 2**16  # elements of a device array that cost less to fetch than to search there


def whole_limit(itemsize: int) -> float:
    return WHOLE32 if itemsize == 4 else WHOLE64


def leaves_range(size: Any) -> Any:
    """Where a magnitude is one that float32 has no normal number for."""
    return ((size > 0) & (size < TINY)) | ((size > HUGE) & (size < math.inf))


def is_at_risk(size: Any) -> Any:
    """Where a float64 of this magnitude may lose more than its last bit in float32: its range, or whole units."""
    return leaves_range(size) | ((size > WHOLE32) & (size <= WHOLE64))


def number_needs(x: float) -> np.dtype | None:
    """The narrowest dtype that a Python number may be rounded to. An integer must stay exact, so it may have none."""
    if TINY <= (size := abs(x)) <= WHOLE32 or not x:
        return FLOAT32
    if type(x) is int:
        if size > sys.float_info.max or float(x) != x:
            return None
    elif not is_at_risk(size):
        return FLOAT32
    return FLOAT32 if size <= HUGE and float(np.float32(x)) == x else FLOAT64


def _any_beyond(x: Any, limit: float) -> bool:
    """Whether an array of integers has a magnitude above the limit."""
    if on_device(x) and x.size > _DOWNLOADED and x.flags.forc:
        from .opencl.integers import any_beyond

        return any_beyond(x, int(limit))
    flat = on_host(x).ravel("K")
    return max(-flat.item(flat.argmin()), flat.item(flat.argmax())) > limit  # they start sooner than `min` and `max`


def _array_needs(x: Any, least: np.dtype) -> np.dtype | None:
    """As `number_needs`, but no narrower than `least`."""
    if x.dtype.kind != "f" and not _any_beyond(x, whole_limit(least.itemsize)):
        return least
    x = on_host(x)
    chosen = x[is_at_risk(abs(x))] if x.dtype.kind == "f" else x
    with np.errstate(all="ignore"):
        return next((kind for kind in (least, FLOAT64) if _holds(kind, chosen)), None)


def _holds(dtype: np.dtype, x: np.ndarray) -> bool:
    rounded = x.astype(dtype)
    if x.dtype.kind != "f" and (rounded >= float(np.iinfo(x.dtype).max + 1)).any():
        return False  # the way back is undefined
    return bool((rounded.astype(x.dtype) == x).all())


def may_not_fit(is_float: bool, itemsize: int, working_itemsize: int) -> bool:
    """Whether an array's dtype has numbers that the working dtype lacks."""
    return itemsize > working_itemsize if is_float else itemsize >= working_itemsize


def needs(signature: Signature, position: int, x: Any, least: np.dtype) -> np.dtype:
    """The dtype that one operand needs, which is `least` or float64."""
    if type(x) is float or type(x) is int:
        found = number_needs(x)
    elif may_not_fit(x.dtype.kind == "f", x.dtype.itemsize, least.itemsize) and x.size:
        found = _array_needs(x, least)
    else:
        return least
    if found is None:
        raise ValueError(
            f"{signature.name}: {signature.operands[position].name} holds an integer beyond 2**53 that float64 "
            "would round; subtract an offset first, or convert it to a float"
        )
    return least if found is FLOAT32 else found


def working(signature: Signature, operands: Sequence[Any], dtype: np.dtype) -> np.dtype:
    """The dtype to compute results of `dtype` in, from Python's numbers and arrays."""
    found = at_least_float32(dtype)
    for position, x in enumerate(operands):
        found = needs(signature, position, x, found)
    return found


def kind_of(x: Any) -> Any:
    """What two calls must agree in to share a shortcut, for an operand that is not a NumPy array."""
    if type(x) is int or type(x) is float:
        return type(x), (needed := number_needs(x)) is FLOAT32, needed is None
    return (type(x), x.shape, x.dtype) if on_device(x) else type(x)
