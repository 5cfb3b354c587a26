"""Memory for results. Fresh pages cost more than a light formula does, so large blocks are used again."""

import math
from collections import deque
from contextlib import suppress

import numpy as np

_SMALLEST, _LARGEST = 2**17, 2**26  # bytes in a block that is kept
_ALIGNMENT = 64
_spare: deque[tuple[int, list[tuple[np.ndarray, int]]]] = deque(maxlen=4)  # by size: a block and its aligned address


class _Lease:
    """Owns a block for as long as any array looks at it."""

    def __init__(self, size: int, block: tuple[np.ndarray, int], shape: tuple[int, ...], dtype: np.dtype) -> None:
        self.entry, self.spare = (size, [block]), _spare
        self.__array_interface__ = {"shape": shape, "typestr": dtype.str, "data": (block[1], False), "version": 3}

    def __del__(self) -> None:
        self.spare.append(self.entry)


def empty(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    size = math.prod(shape) * dtype.itemsize
    if not _SMALLEST <= size <= _LARGEST:
        return np.empty(shape, dtype)
    for spare_size, holder in reversed(_spare.copy()):
        if spare_size == size:
            with suppress(IndexError):  # taken already; one pop is atomic, so two threads never share a block
                return np.asarray(_Lease(size, holder.pop(), shape, dtype))
    memory = np.empty(size + _ALIGNMENT, np.uint8)
    return np.asarray(_Lease(size, (memory, -(-memory.ctypes.data // _ALIGNMENT) * _ALIGNMENT), shape, dtype))
