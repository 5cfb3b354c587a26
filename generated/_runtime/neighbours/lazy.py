"""Dask: one task for each chunk of the batch, which gives all the results that are wanted."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import dask.array as da
import numpy as np

from .. import operands as convert
from ..call import Call, Shape
from . import Request, library_of, without_float16

KIND = "Dask arrays"
_UNKNOWN = 2**40  # stands in for a length that only the data can tell


def _in_one_piece(x: da.Array, axes: int) -> da.Array:
    """A kernel needs the whole of each named axis."""
    cut = {d: -1 for d in range(x.ndim - axes, x.ndim) if x.numblocks[d] > 1}
    return x.rechunk({d: cut.get(d, "auto") for d in range(x.ndim)}) if cut else x


def _chunk(request: Request, *operands: Any) -> list[Any]:
    return [np.asanyarray(x) for x in request(*map(without_float16, operands))]


def _operand(request: Request, position: int, x: Any) -> Any:
    if library_of(x) not in ("dask", "numpy.ma"):
        return x if type(x) in (int, float) else convert.real_array(request.kernel.signature, position, x)
    if not isinstance(x, da.Array | np.ndarray):
        raise TypeError(f"{request.name(position)} is a Dask {type(x).__name__}; make it a Dask array first")
    convert.real_array(request.kernel.signature, position, np.empty(0, x.dtype))
    return x


def results(request: Request, given: Sequence[Any], axis: int | None) -> list[Any]:
    signature = request.kernel.signature
    operands = [_operand(request, i, x) for i, x in enumerate(given)]
    dtype, arrays = convert.result_dtype(operands), list(map(da.asanyarray, convert.as_arrays(operands)))
    arrays = arrays if axis is None else convert.axis_last(signature, arrays, axis)
    shapes = [tuple(_UNKNOWN if math.isnan(n) else n for n in x.shape) for x in arrays]
    call = Call(signature, request.keys, convert.at_least_float32(dtype), shapes, request.sizes)

    batch, inputs = tuple(f"batch {d}" for d in range(len(call.batch))), []
    for i, (x, own) in enumerate(zip(arrays, call.batches)):
        whole = tuple(f"{i} {d}" for d in range(x.ndim - len(own)))
        if type(operands[i]) in (int, float):  # as an array it would have a say in the dtype
            inputs += [operands[i], None]
        else:
            inputs += [_in_one_piece(x, len(whole)), batch[len(batch) - len(own) :] + whole]
    task, meta = partial(_chunk, request), np.empty((0,) * len(batch), object)
    together = da.blockwise(task, batch, *inputs, concatenate=True, meta=meta, token=signature.name)

    found = []
    for key in request.keys:
        is_number = key in signature.gradients and not arrays[signature.gradients[key]].ndim
        core = () if is_number else call.core(signature.results[key])
        x = _result(together, call, key, core)
        found.append((x if axis is None or not core else convert.moved(x, -1, axis)).astype(dtype))
    return found


def _result(together: da.Array, call: Call, key: str, core: Shape) -> da.Array:
    """One result of each task, summed over the chunks that its argument was broadcast to."""
    depth, absent = together.ndim, together.ndim - len(call.result_batches[key])
    summed = tuple(d for d, n in enumerate((1,) * absent + call.result_batches[key]) if n != call.batch[d])
    x = da.blockwise(
        partial(_padded, position=call.keys.index(key), ndim=depth + len(core)),
        tuple(range(depth + len(core))),
        *(together, tuple(range(depth))),
        new_axes=dict(enumerate(core, depth)),
        adjust_chunks=dict.fromkeys(summed, 1),
        meta=np.empty((0,) * (depth + len(core)), call.dtype),
    )
    return (x.sum(summed, np.float64, keepdims=True) if summed else x)[(0,) * absent]


def _padded(together: Sequence[np.ndarray], position: int, ndim: int) -> np.ndarray:
    x = together[position]
    return x.reshape((1,) * (ndim - x.ndim) + x.shape)
