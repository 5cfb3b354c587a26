"""Fits fused functions to one kind of call, and runs them one after another until nothing is left in doubt."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pyopencl as cl

from ..call import Call
from ..signature import check_of
from .devices import Device, Target, Unfit, library
from .division import Division
from .entry import Entry
from .stages import Fused, Pipelines

# The marks that workers leave: a check failed, or there is a NaN in a sum or product of tensors, or after some pass.
UNUSUAL, SUMMED, DOUBTED, GUARDED, MENDED, LEFT = 1, 2, 4, 8, 16, 32
FLUSHED = 64  # the mark of a number that is too small for a device without subnormals
MARKS = 256  # one for all, and the workers' slots


class Pass(NamedTuple):
    source: str
    stage: Fused
    due: int = 0  # the marks of the workers that run it; 0 for all
    mark: int = DOUBTED
    mends: bool = False  # whether it computes in float64, and only where there is a NaN


def passes(pipelines: Pipelines, call: Call, device: Device) -> list[Pass]:
    """For pipelines of one stage. A NaN of the attempt may be one that the guarded function avoids."""
    guarded, attempt, careful = pipelines
    widens = call.dtype.itemsize == 4 and device.has_float64
    found = [Pass(attempt.source, attempt.sole_stage)] if attempt else []
    found.append(Pass(guarded.source, guarded.sole_stage, (UNUSUAL | DOUBTED * (not widens)) * bool(attempt), GUARDED))
    if widens:
        found.append(Pass(guarded.source, guarded.sole_stage, DOUBTED | GUARDED, MENDED, mends=True))
    if careful and device.has_float64:
        found.append(Pass(library("balls.cl") + careful.source, careful.sole_stage, found[-1].mark, LEFT, mends=True))
    return found


class Launch(NamedTuple):
    """A pass as it was built for a device."""

    kernel: cl.Kernel
    numbers: bytes  # its last argument
    items: int
    group: int


class Launcher:
    def __init__(self, call: Call, division: Division, passes: Sequence[Pass]) -> None:
        self.call, self.division, self.passes = call, division, passes
        self._launches: dict[int, Launch] = {}
        # No port takes over 8 bytes, nor do the marks, a pass's own two numbers, or any of the division's.
        if (
            8 * (len(division.inputs) + len(division.outputs) + 3 + len(division.numbers))
            > division.device.argument_bytes
        ):
            raise Unfit(f"{call.signature.name} has more arguments than {division.device} takes")
        # A mark counts in the end unless a later pass sees to it.
        self.final = sum(s.mark for i, s in enumerate(passes) if not any(s.mark & t.due for t in passes[i + 1 :]))

    def _kernel(self, index: int, numbers: bytes, team: int) -> cl.Kernel:
        call, division, step = self.call, self.division, self.passes[index]
        dtype = np.dtype(np.float64) if step.mends else call.dtype
        widened = call.widened or dtype != call.dtype
        settings = f"#define SLACK R({call.WIDE_SLACK if widened else 1}.0)\n"
        settings += f"#define FULL_PRECISION (mask)({-int(dtype.itemsize == 8 and not widened)})\n"
        checks = frozenset(map(check_of, call.keys)).intersection(step.stage.checks)
        entry = Entry(division, step.stage, checks, step.mends).source()
        types = [call.dtype if x.by_value else None for x in [*division.inputs, *division.outputs]]
        width = division.width(dtype.itemsize, min(step.stage.registers, 2 if index else 4))
        return division.device.kernel(
            settings + step.source + entry,
            "over_batch",
            [*types, None, np.dtype(f"V{len(numbers)}")],
            Target(dtype, call.dtype, width, team, division.across),
        )

    def built(self, index: int) -> Launch:
        """A pass with the largest team that its kernel allows. The workers are the same with any team."""
        if index not in self._launches:
            division, device, step = self.division, self.division.device, self.passes[index]
            numbers = np.array([step.due, step.mark, *division.numbers.values()], np.int64).tobytes()
            kernel = self._kernel(index, numbers, team := division.team)
            while team > 1 and not device.has_room_for(kernel, team):
                kernel = self._kernel(index, numbers, team := min(team // 2, device.largest_group(kernel)))
            group = team if team > 1 or division.like_cpu else min(64, device.largest_group(kernel))
            self._launches[index] = Launch(kernel, numbers, division.workers * team, group)
        return self._launches[index]

    def run(self, launch: Callable, marked: Callable[[], int], arguments: Sequence[Any], first: int = 0) -> None:
        """`arguments` has the ports, then the marks."""
        for index, step in enumerate(self.passes[first:], first):
            if not step.due or marked() & step.due:
                kernel, numbers, items, group = self.built(index)
                launch(kernel, [*arguments, numbers], items, group, self.division.is_small)
