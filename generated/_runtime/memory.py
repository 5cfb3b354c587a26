"""Memory for results. Fresh pages cost more than a light formula does, so large blocks are used again."""

import math
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

_SMALLEST, _LARGEST = 2**16, 2**26  # bytes in a block that is kept
_MOST_BLOCKS, _MOST_BYTES = 32, 2**28
_ALIGNMENT = 64


class _Block:
    def __init__(self, size: int) -> None:
        self.size, self.memory = size, np.empty(size + _ALIGNMENT, np.uint8)
        self.start = -self.memory.ctypes.data % _ALIGNMENT
        self.unused = sys.getrefcount(self.memory)  # every array that looks at the memory adds one


_blocks: tuple[_Block, ...] = ()  # the newest first


def _pooled(shape: tuple[int, ...], dtype: np.dtype, size: int) -> np.ndarray:
    global _blocks
    for block in _blocks:
        if block.size == size and sys.getrefcount(block.memory) == block.unused:
            array = np.ndarray(shape, dtype, block.memory, block.start)
            if sys.getrefcount(block.memory) == block.unused + 1:  # or another thread took it too
                return array
    block = _Block(size)
    array, kept = np.ndarray(shape, dtype, block.memory, block.start), [block, *_blocks[: _MOST_BLOCKS - 1]]
    while sum(block.size for block in kept) > _MOST_BYTES:
        kept.pop()
    _blocks = tuple(kept)
    return array


def maker(shape: tuple[int, ...], dtype: np.dtype) -> Callable[[], np.ndarray]:
    """Makes arrays whose contents are undefined."""
    size = math.prod(shape) * dtype.itemsize
    return partial(_pooled, shape, dtype, size) if _SMALLEST <= size <= _LARGEST else partial(np.empty, shape, dtype)


def empty(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    return maker(shape, dtype)()


def several(kinds: Sequence[tuple[tuple[int, ...], np.dtype]], order: Any) -> Callable[[], list[np.ndarray]]:
    """Makes arrays of these shapes and dtypes, side by side in one block."""
    starts = [0]
    for shape, dtype in kinds:
        starts.append(starts[-1] + -(-math.prod(shape) * dtype.itemsize // _ALIGNMENT) * _ALIGNMENT)
    make = maker((1 << starts[-1].bit_length(),), np.dtype(np.uint8))  # few sizes, so that blocks are found again

    def made() -> list[np.ndarray]:
        whole = make()
        return [np.ndarray(shape, dtype, whole, start, None, order) for (shape, dtype), start in zip(kinds, starts)]

    return made
