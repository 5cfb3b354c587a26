"""Repeats a call that is one fused stage, with the least Python."""

import itertools
import math
import os
import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import pyopencl as cl
import pyopencl.array

from .. import memory
from ..arrays import has_nan, total
from ..eager import LongWay
from ..operands import on_device
from ..signature import operand_tensor
from .devices import SCHEDULE
from .launch import MARKS, Launcher


class _Repeat:
    wrap: Callable[[np.ndarray], Any]  # a host array as a kernel's argument

    def __init__(self, launcher: Launcher, count: int) -> None:
        """Calls give `count` operands. Any others are cotangents of 1."""
        call, division = launcher.call, launcher.division
        names = [operand_tensor(operand.name) for operand in call.signature.operands]
        self.launcher, self.device, self.dtype = launcher, division.device, call.dtype
        self.schedule = os.environ.get(SCHEDULE)
        self.fixed: list[Any] = []  # the inputs, with those in place that never change
        self.open: list[tuple[int, int, int, bool]] = []  # for the others: where they go and come from, size, `is_one`
        for i, x in enumerate(division.inputs):
            size, position = 0 if x.by_value else math.prod(x.batch + x.core), names.index(x.name)
            self.fixed.append(self._filled(size, 1.0) if position >= count else None)
            self.open += [(i, position, size, x.is_one)] * (position < count)
        self.first = (*launcher.built(0), division.is_small)

    def _filled(self, size: int, x: float) -> Any:
        return self.wrap(np.full(size, x, self.dtype)) if size else x

    def _resident(self, x: Any, size: int) -> Any:
        raise LongWay

    def _inputs(self, given: Sequence[Any]) -> list[Any]:
        if self.schedule != os.environ.get(SCHEDULE) or self.device.process != os.getpid():
            raise LongWay
        inputs = self.fixed.copy()
        for place, position, size, is_one in self.open:
            x = given[position]
            if type(x) is np.ndarray and x.ndim:
                if x.size != size or not x.flags.carray:
                    raise LongWay
                inputs[place] = self.wrap(x)
            elif type(x) is not float and on_device(x):
                inputs[place] = self._resident(x, size)
            elif x == 1 if is_one else -1e38 < x < 1e38:
                inputs[place] = self._filled(size, float(x))
            else:
                raise LongWay
        return inputs

    def _passes(self, launch: Callable, arguments: list[Any], marks: np.ndarray) -> bool:
        """Whether a NaN is left. Each launch brings the marks to the host."""
        kernel, numbers, items, group, is_small = self.first
        launch(kernel, [*arguments, numbers], items, group, is_small)
        if not marks.item(0):
            return False
        self.launcher.run(launch, partial(marks.item, 0), arguments, first=1)
        return bool(marks.item(0) & self.launcher.final)

    def _launch_and_read(
        self, hosts: Sequence[np.ndarray], kernel: cl.Kernel, arguments: Sequence[Any], items: int, group: int, _: bool
    ) -> None:
        """`hosts` receive the last buffers. That copies nothing if a buffer lies over them already."""
        buffers = arguments[-len(hosts) - 1 :]
        try:
            self.device.launch(kernel, arguments, items, group)
            reads = [self.device.read(host, buffer, wait=False) for host, buffer in zip(hosts, buffers)]
        finally:
            self.device.queue.finish()
        del reads  # each waits for its end when it is dropped


class _OnHost(_Repeat):
    """For host arrays, where the device is the processor itself."""

    def __init__(self, launcher: Launcher, count: int) -> None:
        call, division, device = launcher.call, launcher.division, launcher.division.device
        self.wrap = (
            cl.SVM if device.takes_pointers else partial(cl.Buffer, device.context, cl.mem_flags.USE_HOST_PTR, 0)
        )
        super().__init__(launcher, count)
        self.makers = [memory.maker(division.shapes[key], call.dtype) for key in call.keys]
        kinds = ((key in division.summed, call.result_shapes[key]) for key in call.keys)
        self.unfinished = [(i, is_summed) for i, (is_summed, shape) in enumerate(kinds) if is_summed or not shape]

    def __call__(self, given: Sequence[Any], out: Sequence[np.ndarray] = ()) -> tuple[list[Any], bool]:
        results = [*out] if out and not self.unfinished else [make() for make in self.makers]
        marks = np.zeros(MARKS, np.int32)
        launch: Callable = self.device.launch_and_wait
        if not self.device.takes_pointers:
            if any(itertools.starmap(np.may_share_memory, itertools.combinations(given, 2))):
                raise LongWay  # OpenCL leaves buffers over the same memory undefined
            launch = partial(self._launch_and_read, (*results, marks))
        suspect = self._passes(launch, [*self._inputs(given), *map(self.wrap, (*results, marks))], marks)
        for i, is_summed in self.unfinished:
            if is_summed:
                with np.errstate(all="ignore"):
                    results[i] = total(results[i], 0)[0, ...]
                suspect = suspect or has_nan(results[i])
            results[i] = results[i][()]
        return results, suspect


class _OnDevice(_Repeat):
    def __init__(self, launcher: Launcher, given: Sequence[Any]) -> None:
        self.wrap = partial(cl.Buffer, launcher.division.device.context, cl.mem_flags.COPY_HOST_PTR, 0)
        super().__init__(launcher, len(given))
        self.shapes = list(launcher.division.shapes.values())
        self.model = next(i for i, x in enumerate(given) if on_device(x))
        self.local = threading.local()  # each thread's buffer of marks, while that is clear

    def _resident(self, x: Any, size: int) -> Any:
        if x.size != size or x.offset or not x.flags.c_contiguous or x.queue != self.device.queue:
            raise LongWay
        x.finish()
        return x.base_data

    def __call__(self, given: Sequence[Any]) -> tuple[list[Any], bool]:
        model, marks = given[self.model], np.zeros(MARKS, np.int32)
        if model.queue != self.device.queue:
            raise LongWay
        inputs, buffer = self._inputs(given), vars(self.local).pop("marks", None) or self.wrap(marks)
        results = [cl.array.Array(model.queue, shape, self.dtype, allocator=model.allocator) for shape in self.shapes]
        arguments = [*inputs, *(x.base_data for x in results), buffer]
        suspect = self._passes(partial(self._launch_and_read, [marks]), arguments, marks)
        if not marks.item(0):
            self.local.marks = buffer
        return results, suspect


def repeater(launcher: Launcher, given: Sequence[Any]) -> Callable | None:
    """If the stage's outputs are the results as they are, or on the host but for a sum over their first dimension."""
    call, division = launcher.call, launcher.division
    is_resident = any(map(on_device, given))
    summed = set() if is_resident else division.summed
    if any(
        0 in shape or (key not in summed and call.result_batches[key] != call.batch)
        for key, shape in division.shapes.items()
    ):
        return None
    if is_resident:
        return None if division.summed else _OnDevice(launcher, given)
    return _OnHost(launcher, len(given)) if division.device.is_cpu else None
