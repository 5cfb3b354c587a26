"""Computes again each result that the fast path left as NaN: float32 in float64, and float64 in wide arithmetic."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import TYPE_CHECKING

import numpy as np

from . import careful
from .arrays import has_nan, sum_to
from .blocks import blocks, extent, part
from .call import Call, Shape
from .operands import FLOAT32, FLOAT64

if TYPE_CHECKING:
    from .eager import EagerKernel

_SEARCHED = 2**20  # elements that are searched for NaNs at a time
_WIDENED, _WIDE = 2**18, 2**14  # and that are computed again; wide arithmetic holds many temporaries
_HELD = 2**24  # wide numbers at a time, over all the terms of a formula that has thousands


def _padded(x: np.ndarray, batch: Shape, axes: Sequence[str]) -> np.ndarray:
    return x[(None,) * (len(batch) + len(axes) - x.ndim)]


def _rows(x: np.ndarray, batch: Shape, chosen: np.ndarray) -> np.ndarray:
    """Of an array with every dimension of the batch, the rows with these numbers."""
    core = x.shape[len(batch) :]
    if x.shape[: len(batch)] == batch and x.flags.c_contiguous:
        return x.reshape(math.prod(batch), *core).take(chosen, 0)
    return np.broadcast_to(x, batch + core)[np.unravel_index(chosen, batch)]


def _with_nan(x: np.ndarray, axes: Sequence[str]) -> np.ndarray:
    """A mask over the flattened batch."""
    return (np.isnan(x).any(axis=tuple(range(-len(axes), 0))) if axes else np.isnan(x)).ravel()


class _Repair:
    def __init__(self, kernel: "EagerKernel", call: Call, operands: Sequence[np.ndarray]) -> None:
        self.kernel, self.call, self.operands, self.batch = kernel, call, operands, call.batch or (1,)
        self.widens = call.dtype == FLOAT32 and kernel.has_float64()
        self.row = math.prod(call.lengths.values()) or 1

    def _rerun(self, keys: tuple[str, ...], given: Sequence[np.ndarray]) -> dict[str, np.ndarray]:
        call = self.call
        again = self.kernel.prepare(
            keys, FLOAT64 if self.widens else call.dtype, given, call.sizes, self.widens or call.widened
        )
        return self.kernel.run(again, list(given))

    def _blocks(self, results: Mapping[str, np.ndarray], rows: int) -> Iterator[tuple[Shape, list, dict]]:
        """Each block's batch, operands and results."""
        signature = self.call.signature
        operands = [_padded(x, self.batch, a.axes) for x, a in zip(self.operands, signature.operands)]
        padded = {key: _padded(x, self.batch, signature.results[key]) for key, x in results.items()}
        for block in blocks(self.batch, max(rows, 1)):
            yield (
                extent(self.batch, block),
                [part(x, block) for x in operands],
                {k: part(x, block) for k, x in padded.items()},
            )

    def sums(self, results: Mapping[str, np.ndarray]) -> None:
        """Which rows spoilt a sum is not known, so all are taken again: in float64, or each row's share by itself."""
        call, sums = self.call, {key: np.zeros(x.shape) for key, x in results.items()}
        for batch, operands, own in self._blocks(
            sums, _SEARCHED // (max(call.lengths.values(), default=1) or 1 if self.widens else self.row)
        ):
            if not self.widens:
                operands = [np.broadcast_to(x, batch + x.shape[len(batch) :]) for x in operands]
            for key, shares in self._rerun(tuple(results), operands).items():
                own[key] += sum_to(shares, shares.shape, own[key].shape)
        for key, x in results.items():
            np.copyto(x, sums[key], where=np.isnan(x))

    def rows(self, results: Mapping[str, np.ndarray]) -> None:
        call, keys, signature = self.call, tuple(results), self.call.signature
        function = None if self.widens else self.kernel.home.find("careful")
        step = max((min(_WIDE, _HELD // function.__code__.co_nlocals) if function else _WIDENED) // self.row, 1)
        for batch, operands, own in self._blocks(results, _SEARCHED // self.row):
            doubted = np.flatnonzero(
                reduce(np.logical_or, (_with_nan(x, signature.results[k]) for k, x in own.items()))
            )
            for chosen in (doubted[start : start + step] for start in range(0, len(doubted), step)):
                rows = [_rows(x, batch, chosen) for x in operands]
                if spoilt := [_with_nan(x, a.axes) for x, a in zip(rows, signature.operands) if has_nan(x)]:
                    # NaN in, NaN out, unless a cotangent of 0 masks it.
                    masks = [(g == 0).reshape(len(g), -1).any(1) for g in rows[len(signature.arguments) :]]
                    given = reduce(np.logical_or, masks, ~reduce(np.logical_or, spoilt))
                    chosen, rows = chosen[given], [x[given] for x in rows]
                if not len(chosen):
                    continue
                if function:
                    values = careful.evaluate(function, self.kernel.prepare(keys, FLOAT64, rows, call.sizes), rows)
                else:
                    values = self._rerun(keys, rows)
                index = np.unravel_index(chosen, batch) if len(batch) > 1 else chosen
                for key, x in own.items():
                    old = x[index]
                    x[index] = (
                        np.where(np.isnan(old), values[key], old) if len(keys) > 1 or old.ndim > 1 else values[key]
                    )


def repair(
    kernel: "EagerKernel", call: Call, operands: Sequence[np.ndarray], results: Mapping[str, np.ndarray]
) -> None:
    doubted = {key: results[key] for key in sorted(call.want.intersection(results)) if has_nan(results[key])}
    summed = {key: x for key, x in doubted.items() if math.prod(call.result_batches[key]) != call.rows}
    if summed:
        _Repair(kernel, call, operands).sums(summed)
    if whole := {key: x for key, x in doubted.items() if key not in summed}:
        _Repair(kernel, call, operands).rows(whole)
