"""Runs an emitted NumPy function over the batch, in blocks that stay in the cache."""

import inspect
import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from . import memory
from .arrays import has_nan, sum_to
from .call import Call, Shape
from .kernel import Kernel
from .signature import Signature

BLOCK_BYTES = 96 * 1024
_MATRIX_BLOCK_BYTES = 64 * 1024 * 1024  # BLAS does its own blocking


def _blocks(batch: Shape, rows: int) -> Iterator[tuple[slice, ...]]:
    """Slices of the leading dimensions that cover the batch, at most `rows` rows at a time."""
    split = next(d for d in range(len(batch)) if math.prod(batch[d + 1 :]) <= rows)
    step = rows // math.prod(batch[split + 1 :])
    leading = ([slice(i, i + 1) for i in range(n)] for n in batch[:split])
    return itertools.product(*leading, [slice(i, min(i + step, batch[split])) for i in range(0, batch[split], step)])


def _part(x: np.ndarray, block: tuple[slice, ...]) -> np.ndarray:
    return x[tuple([cut if n > 1 else slice(None) for cut, n in zip(block, x.shape)])] if x.ndim else x


class NumpyKernel(Kernel):
    def __init__(self, function: Callable, signature: Signature, careful: Callable, contracts: bool) -> None:
        super().__init__(signature, careful, inspect.getdoc(function))
        self.function, self.contracts = function, contracts

    @property
    def source(self) -> str:
        return inspect.getsource(self.function)

    def _rows_per_block(self, call: Call) -> int:
        if not self.contracts:
            return max(BLOCK_BYTES // (call.dtype.itemsize * math.prod(call.lengths.values()) or 1), 1)
        return max(_MATRIX_BLOCK_BYTES // (call.dtype.itemsize * max(1, *call.lengths.values())), 1)

    def evaluate(self, call: Call, operands: Sequence[Any], out: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
        if not call.prepared:
            call.prepared["rows"] = self._rows_per_block(call)
        if call.layout:
            operands = [call.place(x, a.axes) for x, a in zip(operands, self.signature.operands)]
        if call.rows > call.prepared["rows"]:
            return self._in_blocks(call, operands, out)

        results = self.function(*operands, call=call)
        suspect, taken = False, list(map(id, operands))
        for key in call.keys:
            value = results[key]
            fits = type(value) is np.ndarray and value.shape == call.result_shapes[key] and value.base is None
            if (
                not fits
                or call.layout != self.signature.results[key]
                or id(value) in taken
                or call.result_batches[key] != call.batch
            ):
                results[key], target = self._allocate(call, key, out)
                target[...] = sum_to(value, self._full(call, key, call.batch), target.shape)
            taken.append(id(value))
            suspect = suspect or has_nan(results[key])
        return results, suspect

    def _full(self, call: Call, key: str, batch: Shape) -> Shape:
        return batch + call.spread(self.signature.results[key])

    def _allocate(self, call: Call, key: str, out: Mapping[str, Any]) -> tuple[np.ndarray, np.ndarray]:
        """A result, and a view of it in the shape that emitted code gives."""
        result = out[key] if key in out else memory.empty(call.result_shapes[key], call.dtype)
        padding = (None,) * (len(call.batch) - len(call.result_batches[key]))
        return result, call.place(result, self.signature.results[key])[(*padding, ...)]

    def _in_blocks(self, call: Call, operands: Sequence[Any], out: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
        ndim = len(call.batch) + len(call.layout)
        operands = [x[(None,) * (ndim - x.ndim)] if x.ndim else x for x in operands]
        results, targets, sums = {}, {}, {}
        for key in call.keys:
            results[key], targets[key] = self._allocate(call, key, out)
            if targets[key].shape[: len(call.batch)] != call.batch:
                sums[key] = np.zeros(targets[key].shape)  # in float64, as it adds up many blocks

        suspect = False
        for block in _blocks(call.batch, call.prepared["rows"]):
            values = self.function(*[_part(x, block) for x in operands], call=call)
            batch = (*(cut.stop - cut.start for cut in block), *call.batch[len(block) :])
            for key, value in values.items():
                target = _part(sums.get(key, targets[key]), block)
                if key in sums:
                    target += sum_to(value, self._full(call, key, batch), target.shape)
                else:
                    target[...] = sum_to(value, target.shape, target.shape) if isinstance(value, tuple) else value
                    suspect = suspect or has_nan(target)
        for key, whole in sums.items():
            targets[key][...] = whole
        return results, suspect or any(map(has_nan, sums.values()))


def numpy_kernel(signature: Signature, careful: Callable, contracts: bool = False) -> Callable[[Callable], NumpyKernel]:
    return lambda function: NumpyKernel(function, signature, careful, contracts)
