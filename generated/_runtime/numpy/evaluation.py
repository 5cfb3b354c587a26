"""Runs the plans of a kernel over the batch, in blocks that stay in the cache."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from .. import memory
from ..arrays import has_nan, sum_to
from ..blocks import Block, blocks, cutter, extent, part
from ..call import Call, Shape
from . import threads
from .recorder import FEW, MANY, SHORT_ROWS

if TYPE_CHECKING:
    from .kernel import NumpyKernel

BLOCK_BYTES = 256 * 1024
_SHARED_BLOCK_BYTES = 1024 * 1024  # threads must not wait for the interpreter too often
_MATRIX_BLOCK_BYTES = 64 * 1024 * 1024  # BLAS does its own blocking
_ALL_BYTES = 2**29  # for a block of every named term, in a formula that has thousands
_FEW, _SHORT, _LONG = 1024, 24, 256  # elements in a call, and in a row


def scale_of(call: Call) -> int:
    row = math.prod(call.lengths.values())
    if call.rows * row < _FEW and (row <= _LONG or len(call.layout) > 1):
        return FEW
    return SHORT_ROWS if len(call.layout) == 1 and 1 < row < _SHORT else MANY


def full_shape(call: Call, key: str, batch: Shape) -> Shape:
    return batch + call.spread(call.signature.results[key])


def target_of(call: Call, key: str, result: np.ndarray) -> np.ndarray:
    """A view of a result in the shape that emitted code gives."""
    if not call.layout and result.ndim == len(call.batch):
        return result
    padding = (None,) * (len(call.batch) - len(call.result_batches[key]))
    return call.place(result, call.signature.results[key])[(*padding, ...)]


def rows_per_block(kernel: "NumpyKernel", call: Call, size: int) -> int:
    if kernel.contracts:
        return max(_MATRIX_BLOCK_BYTES // (call.dtype.itemsize * max(1, *call.lengths.values())), 1)
    size = min(size, _ALL_BYTES // kernel.guarded.__code__.co_nlocals)
    return max(size // (call.dtype.itemsize * math.prod(call.lengths.values()) or 1), 1)


class _Runner:
    """Runs a plan on blocks of one shape, in buffers of its own and in the results' memory."""

    def __init__(self, evaluation: "Evaluation", block: Block, attempts: bool) -> None:
        call, scale, self.batch = evaluation.call, evaluation.scale, extent(evaluation.call.batch, block)
        parts = [x if x is None else part(x, block) for x in evaluation.operands]
        key = (self.batch, attempts, *[x if x is None else x.shape for x in parts])
        if key not in call.prepared:
            plan, flags = evaluation.kernel.planned(call, parts, scale, attempts)
            full = self.batch + call.core(call.layout)
            kinds = [
                (tuple(n if m != 1 else 1 for n, m in zip(full[len(full) - len(s) :], s)), t) for s, t in plan.slots
            ]
            homes = {
                slot: name
                for name, slot in zip(call.keys, plan.homes)
                if slot is not None and scale != SHORT_ROWS and name not in evaluation.summed
                if kinds[slot][0] == full_shape(call, name, self.batch)
            }
            scratch = memory.several([x for i, x in enumerate(kinds) if i not in homes], "CF"[scale == SHORT_ROWS])
            call.prepared[key] = plan, flags, homes, scratch
        plan, flags, homes, scratch = call.prepared[key]
        self.run, self.homed, buffers = partial(flags.copy().run, plan.run, call), set(homes.values()), scratch()
        self.arguments = [x for x in evaluation.operands if x is not None]
        cut = [*range(len(self.arguments)), *(len(self.arguments) + slot for slot in homes)]
        self.arguments += [
            evaluation.targets[homes[i]] if i in homes else buffers.pop(0) for i in range(len(plan.slots))
        ]
        self.cutters = [(i, take) for i in cut if (take := cutter(self.arguments[i], call.batch, len(block)))]

    def __call__(self, block: Block) -> tuple[list[Any], bool]:
        arguments = self.arguments
        for i, take in self.cutters:
            arguments[i] = take(block)
        return self.run(*arguments)


class Evaluation:
    def __init__(self, kernel: "NumpyKernel", call: Call, placed: Sequence[Any], out: Mapping[str, Any]) -> None:
        ndim = len(call.batch) + len(call.layout)
        self.kernel, self.call, self.scale = kernel, call, scale_of(call)
        self.operands = [x[(None,) * (ndim - x.ndim)] if x is not None and 0 < x.ndim < ndim else x for x in placed]
        self.arrays = {k: out[k] if k in out else memory.empty(call.result_shapes[k], call.dtype) for k in call.keys}
        self.targets = {key: target_of(call, key, x) for key, x in self.arrays.items()}
        self.summed = [key for key, x in self.targets.items() if x.shape[: len(call.batch)] != call.batch]

    def results(self) -> tuple[dict[str, Any], bool]:
        kernel, call = self.kernel, self.call
        is_large = not kernel.contracts and call.rows >= 2 * rows_per_block(kernel, call, _SHARED_BLOCK_BYTES)
        if (workers := threads.count() if is_large else 1) not in call.prepared:
            rows = rows_per_block(kernel, call, _SHARED_BLOCK_BYTES if workers > 1 else BLOCK_BYTES)
            cuts = blocks(call.batch, rows)
            shares = (cuts[len(cuts) * i // workers : len(cuts) * (i + 1) // workers] for i in range(workers))
            call.prepared[workers] = list(filter(None, shares))
        sums, suspects = zip(*threads.each(self._fill, call.prepared[workers]))
        for key in self.summed:
            self.targets[key][...] = sum((own[key] for own in sums[1:]), sums[0][key])
        return self.arrays, any(suspects) or any(has_nan(self.targets[key]) for key in self.summed)

    def _computed(self, cuts: Sequence[Block]) -> Iterator[tuple[Block, _Runner, list[Any], bool]]:
        """Each block with its values, by the attempt or else by the guarded function."""
        runners, failures = dict[tuple, _Runner](), 0 if self.call.can_attempt else 2
        for block in cuts:
            for attempts in (True, False)[failures > 1 :]:  # after two in a row, the next blocks are no different
                key = (block[-1].stop - block[-1].start if block else 0, attempts)
                runner = runners.get(key) or runners.setdefault(key, _Runner(self, block, attempts))
                try:
                    values, doubted = runner(block)
                except FloatingPointError:
                    failures += 1
                else:
                    failures *= not attempts
                    yield block, runner, values, doubted
                    break

    def _repaired_sums(self, block: Block) -> dict[str, np.ndarray]:
        """One block's share of the summed results, by the careful path where it needs that."""
        kernel, call = self.kernel, self.call
        operands = [
            np.ones((), call.dtype) if x is None else call.unplace(part(x, block), a.axes) if x.ndim else np.asarray(x)
            for x, a in zip(self.operands, call.signature.operands)
        ]
        own = kernel.prepare(tuple(self.summed), call.dtype, operands, call.sizes, call.widened)
        return {key: target_of(own, key, x) for key, x in kernel.run(own, operands).items()}

    @np.errstate(all="ignore")
    def _fill(self, cuts: Sequence[Block]) -> tuple[dict[str, np.ndarray], bool]:
        """Write these blocks. Gives their share of each result that is summed over the batch."""
        call, suspect = self.call, False
        sums = {key: np.zeros(self.targets[key].shape) for key in self.summed if cuts[0]}
        for block, runner, values, doubted in self._computed(cuts):
            shares = {}
            for key, value in zip(call.keys, values):
                if doubted or key not in runner.homed:
                    target = part(self.targets[key], block)
                    if key in self.summed or isinstance(value, tuple):
                        value = sum_to(value, full_shape(call, key, runner.batch), target.shape)
                        suspect = suspect or (key not in self.summed and has_nan(value))
                    if key in self.summed:
                        shares[key] = value
                    else:
                        target[...] = value
            if not block:
                sums = shares
            elif shares:
                for key, share in (
                    self._repaired_sums(block) if any(map(has_nan, shares.values())) else shares
                ).items():
                    part(sums[key], block)[...] += share
            suspect = suspect or doubted
        return sums, suspect
