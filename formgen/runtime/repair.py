"""Computes again each result that the fast path left as NaN: float32 in float64, and float64 in wide arithmetic."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import TYPE_CHECKING

import numpy as np

from . import careful
from .arrays import has_nan
from .call import Call
from .operands import FLOAT32, FLOAT64

if TYPE_CHECKING:
    from .kernel import Kernel

_CHUNK = 2**14  # elements; wide arithmetic holds many temporaries of this size


def _chunks(
    call: Call, rows: np.ndarray, operands: Sequence[np.ndarray], elements: int
) -> Iterator[tuple[tuple, list[np.ndarray]]]:
    """Some rows at a time: their index in the batch, and each operand with one entry per row."""
    step = max(elements // (math.prod(call.lengths.values()) or 1), 1)
    batch = call.batch or (1,)
    spread = [np.broadcast_to(x, batch + call.core(a.axes)) for x, a in zip(operands, call.signature.operands)]
    for start in range(0, len(rows), step):
        index = np.unravel_index(rows[start : start + step], batch)
        yield index, [x[index] for x in spread]


def _rows_with_nan(x: np.ndarray, axes: Sequence[str]) -> np.ndarray:
    """A mask over the flattened batch."""
    return (np.isnan(x).any(axis=tuple(range(-len(axes), 0))) if axes else np.isnan(x)).ravel()


def repair(kernel: "Kernel", call: Call, operands: Sequence[np.ndarray], results: dict[str, np.ndarray]) -> None:
    signature = call.signature
    keys = [key for key in call.want.intersection(results) if has_nan(results[key])]
    summed = tuple(sorted(key for key in keys if math.prod(call.result_batches[key]) != call.rows))
    whole = tuple(sorted(set(keys) - set(summed)))
    widen = call.dtype == FLOAT32 and kernel.has_float64()

    def rerun(want: tuple[str, ...], dtype: np.dtype, given: list[np.ndarray]) -> dict[str, np.ndarray]:
        return kernel.run(kernel.prepare(want, dtype, given, call.sizes, widen or call.widened), given)

    if summed and widen:
        for key, value in rerun(summed, FLOAT64, list(operands)).items():
            np.copyto(results[key], value, where=np.isnan(results[key]))
    elif summed:
        # Which rows spoilt a sum is not known, so take every row's share by itself.
        sums = {
            key: np.zeros(results[key].shape)[(None,) * (len(call.batch) - len(call.result_batches[key]))]
            for key in summed
        }
        for index, rows in _chunks(call, np.arange(call.rows), operands, 64 * _CHUNK):
            for key, shares in rerun(summed, call.dtype, rows).items():
                np.add.at(sums[key], tuple(i * (n > 1) for i, n in zip(index, sums[key].shape)), shares)
        for key in summed:
            np.copyto(results[key], sums[key].reshape(results[key].shape), where=np.isnan(results[key]))

    views = {key: results[key][(None,) * (max(len(call.batch), 1) - len(call.result_batches[key]))] for key in whole}
    masks = (_rows_with_nan(x, signature.results[key]) for key, x in views.items())
    doubted = np.flatnonzero(reduce(np.logical_or, masks) if views else False)
    for index, rows in _chunks(call, doubted, operands, 64 * _CHUNK if widen else _CHUNK):
        given = np.ones(len(rows[0]), bool)  # NaN in, NaN out
        for x, operand in zip(rows, signature.operands):
            given[_rows_with_nan(x, operand.axes)] = False
        if not given.any():
            continue
        index, rows = tuple(i[given] for i in index), [x[given] for x in rows]
        if widen:
            values = rerun(whole, FLOAT64, rows)
        else:
            values = careful.evaluate(kernel.careful(), kernel.prepare(whole, FLOAT64, rows, call.sizes), rows)
        for key, view in views.items():
            old = view[index]
            view[index] = np.where(np.isnan(old), values[key], old)
