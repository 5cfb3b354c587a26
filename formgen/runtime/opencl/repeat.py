"""Repeats a call that is one fused stage on host arrays, with the least Python. The device is the processor itself."""

import itertools
import math
import os
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import pyopencl as cl

from .. import memory
from ..arrays import has_nan, total
from ..signature import operand_tensor
from .devices import SCHEDULE
from .launch import MARKS, Launcher


def suits(launcher: Launcher) -> bool:
    """Whether the stage's outputs are the results as they are, but for a sum over their first dimension."""
    call, division = launcher.call, launcher.division
    return all(
        0 not in shape and (key in division.summed or call.result_batches[key] == call.batch)
        for key, shape in division.shapes.items()
    )


class Repeat:
    def __init__(self, launcher: Launcher, count: int) -> None:
        """Calls give `count` operands. Any others are cotangents of 1."""
        call, division = launcher.call, launcher.division
        names = [operand_tensor(operand.name) for operand in call.signature.operands]
        self.launcher, self.device, self.dtype = launcher, division.device, call.dtype
        self.schedule = os.environ.get(SCHEDULE)
        self.wrap: Any = cl.SVM
        if not self.device.takes_pointers:
            self.wrap = partial(cl.Buffer, self.device.context, cl.mem_flags.USE_HOST_PTR, 0)
        self.arguments: list[Any] = []  # with those in place that never change
        self.open: list[tuple[int, int, int, bool]] = []  # for the others: where they go and come from, size, `is_one`
        for i, x in enumerate(division.inputs):
            size = 0 if x.by_value else math.prod(x.batch + x.core)
            self.arguments.append(self._filled(size, 1.0) if names.index(x.name) >= count else None)
            self.open += [(i, names.index(x.name), size, x.is_one)] * (self.arguments[-1] is None)
        self.makers = [memory.maker(division.shapes[key], call.dtype) for key in call.keys]
        self.unfinished = [
            (i, key in division.summed)
            for i, key in enumerate(call.keys)
            if key in division.summed or not call.result_shapes[key]
        ]
        self.first = (launcher.kernel(0), launcher.numbers[0], division.items, division.group, division.is_small)

    def _filled(self, size: int, x: float) -> Any:
        return self.wrap(np.full(size, x, self.dtype)) if size else x

    def _launch_and_read(
        self, hosts: Sequence[np.ndarray], kernel: cl.Kernel, arguments: Sequence[Any], items: int, group: int, _: bool
    ) -> None:
        """A buffer over host memory has to be read, though that copies nothing."""
        queue = self.device.queue
        try:
            self.device.launch(kernel, arguments, items, group)
            reads = [
                cl.enqueue_copy(queue, *pair, is_blocking=False) for pair in zip(hosts, arguments[-len(hosts) - 1 :])
            ]
        finally:
            queue.finish()
        del reads  # each waits for its end when it is dropped

    def __call__(self, given: Sequence[Any], out: Sequence[np.ndarray] = ()) -> tuple[list[Any], bool]:
        device, wrap, arguments = self.device, self.wrap, self.arguments.copy()
        if self.schedule != os.environ.get(SCHEDULE) or device.process != os.getpid():
            raise FloatingPointError
        for place, position, size, is_one in self.open:
            x = given[position]
            if type(x) is np.ndarray and x.ndim:
                if x.size != size or not x.flags.carray:
                    raise FloatingPointError
                arguments[place] = wrap(x)
            elif x == 1 if is_one else -1e38 < x < 1e38:
                arguments[place] = self._filled(size, float(x))
            else:
                raise FloatingPointError
        results = [*out] if out and not self.unfinished else [make() for make in self.makers]
        marks = np.zeros(MARKS, np.int32)
        arguments += map(wrap, (*results, marks))
        launch: Any = device.launch_and_wait
        if not device.takes_pointers:
            if any(itertools.starmap(np.may_share_memory, itertools.combinations(given, 2))):
                raise FloatingPointError  # OpenCL leaves buffers over the same memory undefined
            launch = partial(self._launch_and_read, (*results, marks))
        kernel, numbers, items, group, is_small = self.first
        launch(kernel, [*arguments, numbers], items, group, is_small)
        if suspect := marks.item(0):
            self.launcher.run(launch, lambda: marks.item(0), arguments, first=1)
            suspect = marks.item(0) & self.launcher.final
        for i, is_summed in self.unfinished:
            if is_summed:
                with np.errstate(all="ignore"):
                    results[i] = total(results[i], 0)[0, ...]
                suspect = suspect or has_nan(results[i])
            results[i] = results[i][()]
        return results, bool(suspect)
