"""The shapes and strides of a call's arrays in, the fewest loops that walk them out."""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

from ..call import Call

_FILLS_LANES = 12  # the shortest axis that vectors run along, if a longer one is there


class Step(IntEnum):
    """From one element of an array to the next along an axis. It is ONE only along the lanes."""

    NONE, ONE, ANY = range(3)


class Tier(IntEnum):
    """The first pass takes every row. Each later one takes those that the one before has reported."""

    FAST, WIDENED, CAREFUL = range(3)


class Pattern(NamedTuple):
    """All that machine code is specialised for. The arrays are the operands, and then the wanted results."""

    want: tuple[str, ...]
    itemsize: int
    is_widened: bool
    depth: int  # of the batch
    has_axis: bool
    lanes: int | None  # the axis that vectors run along
    steps: tuple[tuple[Step, ...], ...]  # by array and axis
    ones: tuple[int, ...]  # the cotangents that are a plain 1

    @property
    def axes(self) -> tuple[int, ...]:
        return (*range(self.depth), *[-1] * self.has_axis)

    def is_summed(self, i: int) -> bool:
        return Step.NONE in self.steps[i][: self.depth]


def _steps(x: np.ndarray, depth: int, has_axis: bool) -> list[int]:
    """In elements, along each dimension of the batch and then the formula's axis. It is 0 where x broadcasts."""
    steps = [stride // x.itemsize if n > 1 else 0 for stride, n in zip(x.strides, x.shape)]
    return [0] * (depth + has_axis - x.ndim) + steps + [0] * (not has_axis)


def _lanes(batch: Sequence[int], length: int, table: np.ndarray) -> int | None:
    """Of the axes that are long enough, the one along which most arrays are contiguous."""
    lengths = {**dict(enumerate(batch)), -1: length}
    enough = min(max(lengths.values()), _FILLS_LANES)
    long = [axis for axis, n in lengths.items() if n >= enough and n > 1]
    return max(reversed(long), key=lambda axis: np.count_nonzero(table[:, axis] == 1), default=None)


class Layout:
    """The dimensions of the batch are put in the order of memory, and merged where every array allows it."""

    def __init__(self, call: Call, arrays: Sequence[np.ndarray], ones: tuple[int, ...]) -> None:
        signature, has_axis = call.signature, bool(call.layout)
        self.own_axes = [bool(a.axes) for a in signature.operands] + [bool(signature.results[k]) for k in call.keys]
        given = np.array([_steps(x, len(call.batch), own) for x, own in zip(arrays, self.own_axes)])
        batch, columns = list[int](), list[np.ndarray]()
        for d in sorted(range(len(call.batch)), key=lambda d: -np.abs(given[:, d]).max()):
            if (n := call.batch[d]) > 1 and columns and (columns[-1] == given[:, d] * n).all():
                batch[-1], columns[-1] = batch[-1] * n, given[:, d]
            elif n > 1:
                batch, columns = [*batch, n], [*columns, given[:, d]]
        self.batch, self.length = tuple(batch), math.prod(call.lengths.values())
        table = np.stack([*columns, given[:, -1]], axis=1)
        lanes = _lanes(batch, self.length, table)
        self.table = table[:, : len(batch) + has_axis].astype(np.int64)  # the steps, by array and axis
        axes = (*range(len(batch)), *[-1] * has_axis)
        steps = tuple(
            tuple(
                Step.NONE if not n else Step.ONE if n == 1 and axis == lanes else Step.ANY for axis, n in zip(axes, row)
            )
            for row in self.table.tolist()
        )
        self.pattern = Pattern(call.keys, call.dtype.itemsize, call.widened, len(batch), has_axis, lanes, steps, ones)

    def view(self, i: int, x: np.ndarray) -> np.ndarray:
        """One of the arrays with the merged dimensions, of length 1 where it broadcasts along the batch."""
        depth, steps = len(self.batch), self.table[i].tolist()
        shape = [n if step else 1 for n, step in zip(self.batch, steps)] + [self.length] * self.own_axes[i]
        return as_strided(x, shape, [step * x.itemsize for step in steps[: depth + self.own_axes[i]]])
