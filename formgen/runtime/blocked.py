"""Runs an emitted NumPy function over the batch, in blocks that stay in the cache."""

import inspect
import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from . import memory, threads
from .arrays import has_nan, sum_to, within
from .call import Call, Shape
from .kernel import Kernel, Shortcut
from .operands import conform
from .signature import Signature

BLOCK_BYTES = 256 * 1024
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
        self.optimistic: Any = None

    def tries_first(self, function: Callable) -> None:
        """Take the version without range guards, which serves until it raises a floating-point error."""
        self.optimistic = function

    @property
    def source(self) -> str:
        return "\n\n".join(inspect.getsource(function) for function in (self.function, self.optimistic) if function)

    def _rows_per_block(self, call: Call) -> int:
        if not self.contracts:
            return max(BLOCK_BYTES // (call.dtype.itemsize * math.prod(call.lengths.values()) or 1), 1)
        return max(_MATRIX_BLOCK_BYTES // (call.dtype.itemsize * max(1, *call.lengths.values())), 1)

    def _prepare(self, call: Call) -> None:
        usable = call.rows and all(call.lengths.values()) and not call.widened and "assumptions" not in call.want
        top, operands = float(np.finfo(call.dtype).max), self.signature.operands
        spans = [(max(a.domain.lo, -top), min(a.domain.hi, top)) for a in operands]
        call.prepared.update(rows=self._rows_per_block(call), spans=spans if self.optimistic and usable else None)

    @np.errstate(all="raise")
    def _attempt(self, call: Call, given: Sequence[Any], placed: bool = True) -> dict[str, Any] | None:
        """What the optimistic function gives, unless an operand or a floating-point flag rules that out."""
        operands = []
        try:
            for x, (lo, hi) in zip(given, call.prepared["spans"]):
                is_array = type(x) is np.ndarray
                if not (within(x, lo, hi) if is_array else lo <= x <= hi):
                    return None
                operands.append(x if is_array else call.real(x))
            return self.optimistic(*(operands if placed else self._placed(call, conform(call, operands))), call=call)
        except FloatingPointError:
            return None

    def _placed(self, call: Call, operands: Sequence[Any]) -> Sequence[Any]:
        return [call.place(x, a.axes) for x, a in zip(operands, self.signature.operands)] if call.layout else operands

    def shortcut(self, call: Call) -> Shortcut | None:
        def repeat(given: Sequence[Any]) -> list[Any] | None:
            if not (values := self._attempt(call, given, placed=not call.layout)):
                return None
            results, suspect = self._as_results(call, given, values, {})
            return None if suspect else [x if x.ndim else x[()] for x in map(results.__getitem__, call.keys)]

        return repeat if call.prepared["spans"] and call.rows <= call.prepared["rows"] else None

    def evaluate(self, call: Call, operands: Sequence[Any], out: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
        if not call.prepared:
            self._prepare(call)
        operands = self._placed(call, operands)
        if call.rows > call.prepared["rows"]:
            return self._in_blocks(call, operands, out)
        return self._as_results(call, operands, self.function(*operands, call=call), out)

    def _as_results(
        self, call: Call, operands: Sequence[Any], values: dict[str, Any], out: Mapping[str, Any]
    ) -> tuple[dict[str, Any], bool]:
        """What the emitted function gave, as arrays of their own in the right shapes."""
        suspect, taken = False, list(map(id, operands))
        for key, shape in call.plain_shapes.items():
            result = value = values[key]
            if type(value) is not np.ndarray or value.shape != shape or value.base is not None or id(value) in taken:
                result = values[key] = self._summed(call, key, value, out)
            taken.append(id(result))
            suspect = suspect or has_nan(result)
        return values, suspect

    @np.errstate(all="ignore")
    def _summed(self, call: Call, key: str, value: Any, out: Mapping[str, Any]) -> np.ndarray:
        result, target = self._allocate(call, key, out)
        target[...] = sum_to(value, self._full(call, key, call.batch), target.shape)
        return result

    def _full(self, call: Call, key: str, batch: Shape) -> Shape:
        return batch + call.spread(self.signature.results[key])

    def _allocate(self, call: Call, key: str, out: Mapping[str, Any]) -> tuple[np.ndarray, np.ndarray]:
        """A result, and a view of it in the shape that emitted code gives."""
        result = out[key] if key in out else memory.empty(call.result_shapes[key], call.dtype)
        padding = (None,) * (len(call.batch) - len(call.result_batches[key]))
        return result, call.place(result, self.signature.results[key])[(*padding, ...)]

    def _in_blocks(self, call: Call, operands: Sequence[Any], out: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
        ndim = len(call.batch) + len(call.layout)
        operands = [x[(None,) * (ndim - x.ndim)] if x.ndim else x[()] for x in operands]
        results, targets = {}, {}
        for key in call.keys:
            results[key], targets[key] = self._allocate(call, key, out)

        blocks = list(_blocks(call.batch, call.prepared["rows"]))
        workers = 1 if self.contracts else min(threads.count(), len(blocks))
        shares = [blocks[len(blocks) * i // workers : len(blocks) * (i + 1) // workers] for i in range(workers)]
        sums, suspects = zip(*threads.each(partial(self._fill, call, operands, targets), shares))
        for key in sums[0]:
            targets[key][...] = sum(own[key] for own in sums)
        return results, any(suspects) or any(has_nan(targets[key]) for key in sums[0])

    @np.errstate(all="ignore")
    def _fill(
        self,
        call: Call,
        operands: Sequence[Any],
        targets: Mapping[str, np.ndarray],
        blocks: Sequence[tuple[slice, ...]],
    ) -> tuple[dict[str, np.ndarray], bool]:
        """Write these blocks. Gives their share of each result that is summed over the batch, in float64."""
        sums = {key: np.zeros(x.shape) for key, x in targets.items() if x.shape[: len(call.batch)] != call.batch}
        hopeful, suspect = call.prepared["spans"] is not None, False
        for block in blocks:
            parts = [_part(x, block) for x in operands]
            values = self._attempt(call, parts) if hopeful else None
            hopeful = values is not None  # the next blocks are probably no different
            batch = (*(cut.stop - cut.start for cut in block), *call.batch[len(block) :])
            for key, value in (values or self.function(*parts, call=call)).items():
                target = _part(sums.get(key, targets[key]), block)
                if key in sums:
                    target += sum_to(value, self._full(call, key, batch), target.shape)
                else:
                    target[...] = sum_to(value, target.shape, target.shape) if isinstance(value, tuple) else value
                    suspect = suspect or has_nan(target)
        return sums, suspect


def numpy_kernel(signature: Signature, careful: Callable, contracts: bool = False) -> Callable[[Callable], NumpyKernel]:
    return lambda function: NumpyKernel(function, signature, careful, contracts)
