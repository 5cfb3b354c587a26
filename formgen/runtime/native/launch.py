"""Runs the passes of a kernel over its batch, in blocks that threads share."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from .. import memory
from ..arrays import sum_to
from ..blocks import Block, blocks, extent, part
from ..call import Call
from ..numpy import threads
from .layout import Layout, Tier
from .passes import Pass, compiled

if TYPE_CHECKING:
    from ..numpy.kernel import NumpyKernel

_BLOCK_SECONDS = 200e-6  # the least work that is worth handing to another thread
_LARGEST_BLOCK = 2**18  # elements


def _address(x: np.ndarray) -> int:
    return x.ctypes.data


class Launch:
    """For arrays of one layout."""

    def __init__(self, kernel: "NumpyKernel", call: Call, layout: Layout) -> None:
        self.kernel, self.call, self.layout, self.pattern = kernel, call, layout, layout.pattern
        self.count = len(call.signature.operands)
        self.summed = [i for i in range(self.count, len(layout.table)) if self.pattern.is_summed(i)]
        self.tiers = [Tier.FAST, Tier.WIDENED, Tier.CAREFUL] if call.dtype.itemsize == 4 else [Tier.FAST, Tier.CAREFUL]
        self.addresses = np.zeros(len(self.tiers), np.int64)  # of their passes, once those are compiled
        self.fast = self.compiled(Tier.FAST)
        per_row = self.fast.seconds * layout.length
        most, least = max(_LARGEST_BLOCK // layout.length, 1), math.ceil(_BLOCK_SECONDS / per_row)
        pieces = max(-(-call.rows // most), min(call.rows // least, 8), 1)
        self.blocks = blocks(layout.batch, -(-call.rows // pieces))
        self.is_shared = len(self.blocks) > 1 and call.rows >= 2 * least
        self._numbers: dict[tuple, np.ndarray] = {}

    def compiled(self, tier: Tier) -> Pass:
        kernel, key = self.kernel, (self.pattern, tier)
        if key not in kernel.passes:
            function = kernel.home.find("careful") if tier == Tier.CAREFUL else kernel.guarded
            kernel.passes[key] = compiled(function, kernel.signature, self.pattern, tier)
        self.addresses[self.tiers.index(tier)] = kernel.passes[key].address
        return kernel.passes[key]

    def numbers(self, batch: tuple[int, ...]) -> np.ndarray:
        if batch not in self._numbers:
            lengths = [*batch, *[self.layout.length] * self.pattern.has_axis]
            self._numbers.setdefault(batch, np.array([*lengths, *self.layout.table.flat, 0], np.int64))
        return self._numbers[batch]

    def run(self, arrays: Sequence[np.ndarray]) -> None:
        starts, pending, shares = list(map(_address, arrays)), iter(enumerate(self.blocks)), dict[int, list]()
        if len(self.blocks) == 1:
            return self._block(arrays, starts, (), np.empty(self.call.rows, np.int64))

        def work(_: int) -> None:
            rows = np.empty(math.prod(extent(self.layout.batch, self.blocks[0])), np.int64)
            for number, block in pending:
                own = [*arrays]
                for i in self.summed:
                    own[i] = np.empty_like(arrays[i])
                self._block(
                    own, [_address(x) if i in self.summed else starts[i] for i, x in enumerate(own)], block, rows
                )
                shares[number] = [part(self.layout.view(i, own[i]), block).copy() for i in self.summed]

        threads.each(work, range(threads.count(most=len(self.blocks)) if self.is_shared else 1))
        for column, i in enumerate(self.summed):
            total = np.zeros((view := self.layout.view(i, arrays[i])).shape, np.longdouble)
            for number, block in enumerate(self.blocks):
                part(total, block)[...] += shares[number][column]
            view[...] = total

    def _block(self, arrays: Sequence[np.ndarray], starts: Sequence[int], block: Block, rows: np.ndarray) -> None:
        layout, batch = self.layout, extent(self.layout.batch, block)
        addresses = np.array([*starts, _address(rows)], np.int64)
        if block:
            addresses[:-1] += layout.table[:, : len(block)] @ [cut.start * self.pattern.itemsize for cut in block]
        where = _address(addresses), _address(self.numbers(batch))
        count = self.fast.run(*where, 0)
        for tier in () if self.summed else self.tiers[1:]:
            count = self.compiled(tier).run(*where, count) if count > 0 else count
        if count < 0:
            raise MemoryError(f"{self.kernel.__name__}: there is no memory for a row's temporaries")
        if count:
            with np.errstate(all="ignore"):
                views = [part(layout.view(i, x), block) for i, x in enumerate(arrays)]
                if self.summed:
                    self._unsummed(views, batch)
                else:
                    self._on_the_host(views, batch, rows[:count])

    def _unsummed(self, views: Sequence[np.ndarray], batch: tuple[int, ...]) -> None:
        """A block that spoils a sum is computed again, with each row's share by itself."""
        kernel, call = self.kernel, self.call
        operands = [np.broadcast_to(x, batch + x.shape[len(batch) :]) for x in views[: self.count]]
        found = kernel.run(kernel.prepare(call.keys, call.dtype, operands, call.sizes, call.widened), operands)
        for key, view in zip(call.keys, views[self.count :]):
            shares = found[key] if found[key].shape == view.shape else found[key].astype(np.float64)
            view[...] = sum_to(shares, shares.shape, view.shape)

    def _on_the_host(self, views: Sequence[np.ndarray], batch: tuple[int, ...], rows: np.ndarray) -> None:
        kernel, call, index = self.kernel, self.call, np.unravel_index(rows, batch) if batch else (None,)
        chosen = [np.broadcast_to(x, batch + x.shape[len(batch) :])[index].copy() for x in views]
        operands, results = chosen[: self.count], dict(zip(call.keys, chosen[self.count :]))
        kernel.mend(kernel.prepare(call.keys, call.dtype, operands, call.sizes, call.widened), operands, results)
        for key, view in zip(call.keys, views[self.count :]):
            view[index] = results[key]


def _result(call: Call, key: str, operands: Sequence[np.ndarray]) -> Callable[[], np.ndarray]:
    """What makes it, with its dimensions in the order that an operand of its shape has in memory."""
    shape = call.result_shapes[key]
    model = next((x for x in operands if x.shape == shape and 0 not in x.strides), None)
    if model is None or model.flags.c_contiguous:
        return memory.maker(shape, call.dtype)
    order = np.argsort([-abs(stride) for stride in model.strides], kind="stable").tolist()
    make, back = memory.maker(tuple(shape[d] for d in order), call.dtype), np.argsort(order).tolist()
    return lambda: make().transpose(back)


def _is_one(x: np.ndarray) -> bool:
    return not any(x.strides) and x.flat[0] == 1


def prepared(
    kernel: "NumpyKernel", call: Call, operands: Sequence[np.ndarray], out: Mapping[str, Any]
) -> tuple[Launch, list]:
    """The launch for these operands, and all of its arrays."""
    ones = tuple(i for i in range(len(call.signature.arguments), len(operands)) if _is_one(operands[i]))
    key = (ones, *[x.strides for x in operands], *[(name, x.strides) for name, x in out.items()])
    makers, launch = call.prepared.get(key) or ([_result(call, name, operands) for name in call.keys], None)
    arrays = [*operands, *[out[name] if name in out else make() for name, make in zip(call.keys, makers)]]
    if launch is None:
        call.prepared[key] = makers, (launch := Launch(kernel, call, Layout(call, arrays, ones)))
    return launch, arrays


def evaluate(
    kernel: "NumpyKernel", call: Call, operands: Sequence[np.ndarray], out: Mapping[str, Any]
) -> dict[str, Any]:
    """The results, in `out` where that is a plain array."""
    plain = {key: x for key, x in out.items() if type(x) is np.ndarray and x.flags.carray}
    launch, arrays = prepared(kernel, call, [x if x.flags.aligned else x.copy() for x in operands], plain)
    launch.run(arrays)
    return dict(zip(call.keys, arrays[len(operands) :]))
