"""Fits a fused function to one kind of call: writes the kernel that walks the batch, and divides the work.

CPU schedule: one work-item takes a stretch of the batch, in explicit vectors.
GPU schedule: a work-group shares a row or a stretch, so that neighbouring items load neighbouring elements.
"""

import math
import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pyopencl as cl

from .. import memory
from .devices import Device
from .stages import Fused
from .tensors import Shape, Workspace

SCHEDULE = "FORMGEN_OPENCL_SCHEDULE"  # the environment variable that forces one
_CPU_STRETCH = 16384  # elements per work-item
_GPU_VECTORS = 4  # and vectors


class Operand(NamedTuple):
    batch: Shape
    core: Shape
    by_value: bool  # a single number from the host
    is_one: bool  # as the cotangent of a plain gradient is

    def number(self, position: int) -> str:
        return "R(1.0)" if self.is_one else f"(real)(in{position})"


class Launch(NamedTuple):
    kernel: cl.Kernel
    numbers: list[int]
    items: int
    group: int


class Repeat(NamedTuple):
    """Repeats a call that was one launch on plain pointers, with the least Python."""

    device: Device
    launch: Launch
    inputs: list[tuple[int, int, bool]]  # each one's position among the operands, size (0 if by value) and `is_one`
    results: dict[str, Shape]
    dtype: np.dtype
    schedule: str | None

    def __call__(self, given: Sequence[Any]) -> tuple[dict[str, np.ndarray], bool] | None:
        """What `evaluate` gives, or None if these numbers and host arrays need the long way."""
        device, (kernel, numbers, items, group), inputs, shapes, dtype, schedule = self
        if schedule != os.environ.get(SCHEDULE) or device.process != os.getpid():
            return None
        arguments = []
        for position, size, is_one in inputs:
            x = given[position]
            if size and type(x) is np.ndarray and x.size == size and x.flags.carray:
                arguments.append(cl.SVM(x))
            elif type(x) is np.ndarray and x.ndim:
                return None
            elif x == 1 if is_one else -1e38 < float(x) < 1e38:
                arguments.append(cl.SVM(np.full(size, x, dtype)) if size else float(x))
            else:
                return None
        results, flag = {key: memory.empty(shape, dtype) for key, shape in shapes.items()}, np.zeros(1, np.int32)
        try:
            device.launch(kernel, [*arguments, *map(cl.SVM, results.values()), cl.SVM(flag), *numbers], items, group)
        finally:
            device.queue.finish()
        return results, bool(flag[0])


def _collapse(batch: Shape, operands: Sequence[Operand]) -> tuple[list[int], list[tuple[bool, ...]]]:
    """The batch in as few dimensions as its broadcasting allows, and for each, the operands that vary along it."""
    sizes: list[int] = []
    varying: list[tuple[bool, ...]] = []
    for d in range(-len(batch), 0):
        pattern = tuple(len(x.batch) >= -d and x.batch[d] == batch[d] for x in operands)
        if batch[d] != 1 and varying[-1:] == [pattern]:
            sizes[-1] *= batch[d]
        elif batch[d] != 1:
            sizes.append(batch[d])
            varying.append(pattern)
    return (sizes, varying) if sizes else ([1], [(True,) * len(operands)])


def _row_of(position: int, varying: Sequence[tuple[bool, ...]]) -> str:
    """C for the row of an operand that goes with `row` of the batch."""
    if all(pattern[position] for pattern in varying):
        return "row"
    text = "0"
    for d, pattern in enumerate(varying):
        if pattern[position]:
            after = " * ".join(f"size{e}" for e in range(d + 1, len(varying))) or "1"
            text = f"({text}) * size{d} + row / ({after}) % size{d}"
    return text


def _elementwise_body(
    stage: Fused, operands: Sequence[Operand], wanted: Sequence[int], varying: Sequence, sizes: str
) -> str:
    *outer, inner = varying
    n = f"size{len(outer)}"
    rows, loads = [], []
    for i, x in enumerate(operands):
        if not x.by_value:
            rows.append(f"input row{i} = in{i} + ({_row_of(i, outer)}){f' * {n}' * inner[i]};")
        loads.append(
            x.number(i) if x.by_value else f"fg_load(row{i} + i, 1, i_left)" if inner[i] else f"(real)(*row{i})"
        )
    results = [f"result{i}" for i in range(len(stage.outputs))]
    stores = " ".join(f"suspect |= fg_store(result{i}, out{i} + row * {n} + i, i_left);" for i in wanted)
    step = (
        f"real {', '.join(results)}; {stage.function}({', '.join(loads + ['&' + r for r in results])}{sizes}); {stores}"
    )
    return f"""
        long row = unit / stretches, first = unit % stretches * stretch, last = min(first + stretch, {n});
        {" ".join(rows)}
        EACH(i, first, last) {{ {step} }}"""


def _row_body(stage: Fused, operands: Sequence[Operand], wanted: Sequence[int], varying: Sequence, sizes: str) -> str:
    arguments = []
    for i, x in enumerate(operands):
        row = _row_of(i, varying)
        arguments.append(
            x.number(i) if x.by_value else f"in{i} + ({row}) * in{i}_size" if x.core else f"(real)(in{i}[{row}])"
        )
    arguments += [f"out{i} + row * out{i}_size, true" if i in wanted else "0, false" for i in range(len(stage.outputs))]
    return f"long row = unit; suspect |= {stage.function}({', '.join(arguments)}{sizes}, team);"


def fit(
    workspace: Workspace,
    source: str,
    stage: Fused,
    batch: Shape,
    operands: Sequence[Operand],
    cores: Mapping[int, Shape],
    lengths: Sequence[int],
) -> Launch:
    """`cores` has the row shape of each wanted output, by position; `lengths` has the size of each axis."""
    device, rows = workspace.device, math.prod(batch)
    dims, varying = _collapse(batch, operands)
    row_size = max(math.prod(core) for core in [*(x.core for x in operands), *cores.values()])
    span = (
        dims[-1]
        if stage.elementwise
        else max((n for x in [*(x.core for x in operands), *cores.values()] for n in x), default=1)
    )

    if workspace.like_cpu:
        width, team, stretch = (
            workspace.width if span >= 4 or len(dims) == 1 == stage.elementwise else 1,
            1,
            _CPU_STRETCH,
        )
        if stage.heavy and span >= 256:  # two registers at a time hide the latency of a polynomial
            width = min(2 * width, 16)
    else:
        team = min(device.largest_team, 256 if span >= 2048 else 64) if span >= 32 else 1
        width, stretch = 1, team * _GPU_VECTORS
    stretches = -(-span // stretch) if stage.elementwise else 1
    units = rows // (span or 1) * stretches if stage.elementwise else rows
    each = (
        max(_CPU_STRETCH // max(min(span, stretch) if stage.elementwise else row_size, 1), 1)
        if workspace.like_cpu
        else 1
    )

    numbers = {"units": units, "each": each} | {f"size{d}": n for d, n in enumerate(dims)}
    numbers |= {f"length{d}": n for d, n in enumerate(lengths)}
    if stage.elementwise:
        numbers |= {"stretch": stretch, "stretches": stretches}
    else:
        numbers |= {f"in{i}_size": math.prod(x.core) for i, x in enumerate(operands) if x.core}
        numbers |= {f"out{i}_size": math.prod(core) for i, core in cores.items()}
    parameters = [f"{'scalar' if x.by_value else 'input restrict'} in{i}" for i, x in enumerate(operands)]
    parameters += [
        *(f"output restrict out{i}" for i in cores),
        "global int *flag",
        *(f"long {name}" for name in numbers),
    ]
    body = (_elementwise_body if stage.elementwise else _row_body)(
        stage, operands, list(cores), varying, "".join(f", length{d}" for d in range(len(lengths)))
    )
    entry = f"""
kernel __attribute__((vec_type_hint(real))) void over_batch({", ".join(parameters)}) {{
    local scalar team[TEAM];
    mask suspect = 0;
    for (long unit = WORKER * each; unit < min((WORKER + 1) * each, units); unit++) {{ {body}
    }}
    if (ANY(suspect)) atomic_or(flag, 1);
}}"""
    types = [
        *(workspace.dtype if x.by_value else None for x in operands),
        *[None] * (len(cores) + 1),
        *[np.int64] * len(numbers),
    ]
    kernel = device.kernel(source + entry, "over_batch", types, workspace.dtype, width, team)
    group = team if team > 1 or workspace.like_cpu else min(device.largest_team, 64)
    return Launch(kernel, list(numbers.values()), -(-units // each) * team, group)
