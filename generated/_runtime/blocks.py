"""Cuts a batch into blocks."""

import itertools
import math
from collections.abc import Callable
from functools import partial

import numpy as np

from .call import Shape

Block = tuple[slice, ...]


def blocks(batch: Shape, rows: int) -> list[Block]:
    """Slices of the leading dimensions that cover the batch, at most `rows` rows at a time."""
    if math.prod(batch) <= rows:
        return [()]
    split = next(d for d in range(len(batch)) if math.prod(batch[d + 1 :]) <= rows)
    step = rows // math.prod(batch[split + 1 :])
    leading = ([slice(i, i + 1) for i in range(n)] for n in batch[:split])
    cuts = [slice(i, min(i + step, batch[split])) for i in range(0, batch[split], step)]
    return list(itertools.product(*leading, cuts))


def extent(batch: Shape, block: Block) -> Shape:
    return (*[cut.stop - cut.start for cut in block], *batch[len(block) :])


def part(x: np.ndarray, block: Block) -> np.ndarray:
    """Of an array that has every dimension of the batch, or none at all."""
    return x[tuple([cut if n > 1 else slice(None) for cut, n in zip(block, x.shape)])] if x.ndim and block else x


def cutter(x: np.ndarray, batch: Shape, depth: int) -> Callable[[Block], np.ndarray] | None:
    """The quickest way to take `part` for blocks of so many slices, or None if that is all of x."""
    leading = x.shape[:depth]
    return None if math.prod(leading) == 1 else x.__getitem__ if leading == batch[:depth] else partial(part, x)
