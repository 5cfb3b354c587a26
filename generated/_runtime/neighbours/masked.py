"""Masked arrays: a row of the batch with a masked entry is masked in the values, and adds nothing to a gradient."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np

from .. import operands as convert
from ..arrays import sum_to
from ..call import Call
from . import Request, without_float16

KIND = "masked arrays"


def results(request: Request, given: Sequence[Any], axis: int | None) -> list[Any]:
    signature = request.kernel.signature
    real = convert.real_operands(signature, [x.data if np.ma.isMaskedArray(x) else x for x in given])
    arrays, dtype = convert.as_arrays(real), convert.result_dtype(real)
    masks = [np.ma.getmaskarray(x) if np.ma.isMaskedArray(x) else np.zeros((), bool) for x in given]
    if axis is not None:
        arrays, masks = (convert.axis_last(signature, each, axis) for each in (arrays, masks))
    call = Call(signature, request.keys, convert.at_least_float32(dtype), [x.shape for x in arrays], request.sizes)
    row_masks = [_by_row(request, i, mask, len(own)) for i, (mask, own) in enumerate(zip(masks, call.batches))]
    kept = ~np.broadcast_to(reduce(np.logical_or, row_masks), call.batch)

    # An operand without a batch stays as it is, so a matrix of weights is not repeated for each row.
    rows = [
        np.broadcast_to(x, call.batch + x.shape[len(own) :])[kept] if own or mask.any() else x
        for x, own, mask in zip(arrays, call.batches, row_masks)
    ]
    rows = [without_float16(row if isinstance(x, np.ndarray) else x) for x, row in zip(real, rows)]
    found = []
    for key, x in zip(request.keys, request(*rows)):
        position, core = signature.gradients.get(key), call.core(signature.results[key])
        if position is None or np.ndim(rows[position]) > len(core):
            whole = np.zeros(call.batch + core, call.dtype)
            whole[kept] = x
            shape = call.result_shapes[key]
            x = sum_to(whole, whole.shape, (1,) * (whole.ndim - len(shape)) + shape).reshape(shape)
        x = np.asarray(x).astype(dtype)
        if position is None or np.ma.isMaskedArray(given[position]):
            mask = (~kept)[(..., *[None] * len(core))] if position is None else masks[position]
            x = np.ma.array(x, mask=np.broadcast_to(mask, x.shape).copy())
        found.append(convert.finish(x, dtype, axis if core else None))
    return found


def _by_row(request: Request, position: int, mask: np.ndarray, depth: int) -> Any:
    core = tuple(range(min(depth, mask.ndim), mask.ndim))
    if (mask.any(core) & ~mask.all(core)).any():
        raise TypeError(f"{request.name(position)} is masked along part of a named axis; fill it, or mask whole rows")
    return mask.any(core)
