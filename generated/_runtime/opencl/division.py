"""Divides the work of one fused stage among workers.

CPU schedule: a worker is one work-item, which takes some rows or a stretch of one, in explicit vectors.
GPU schedule: it is a work-group, so that neighbouring items load neighbouring elements.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..call import Shape
from .devices import Device

RUN = 32  # rows that are added up plainly, in a result that is summed over the batch
SHORT = 32  # rows below this length go across the lanes
_CPU_STRETCH = 16384  # elements per worker
_GPU_VECTORS = 4  # and vectors


class Port(NamedTuple):
    """An input or an output of a stage. An output whose batch is smaller than the stage's is a sum over the rest."""

    name: str
    batch: Shape
    core: Shape
    by_value: bool = False  # a single number from the host
    is_one: bool = False  # as the cotangent of a plain gradient is


def _collapse(batch: Shape, ports: Sequence[Port]) -> tuple[list[int], list[frozenset[str]]]:
    """The batch in as few dimensions as its broadcasting allows, and for each, the ports that vary along it."""
    sizes: list[int] = []
    varying: list[frozenset[str]] = []
    for d in range(-len(batch), 0):
        pattern = frozenset(x.name for x in ports if len(x.batch) >= -d and x.batch[d] == batch[d])
        if batch[d] != 1 and varying[-1:] == [pattern]:
            sizes[-1] *= batch[d]
        elif batch[d] != 1:
            sizes.append(batch[d])
            varying.append(pattern)
    return (sizes, varying) if sizes else ([1], [frozenset(x.name for x in ports)])


class Division:
    """The batch as rows. If no port has an axis, the last dimension of the batch serves as the row."""

    def __init__(
        self,
        device: Device,
        like_cpu: bool,
        elementwise: bool,
        batch: Shape,
        inputs: Sequence[Port],
        outputs: Sequence[Port],
        lengths: Sequence[int],
        spans: Sequence[int],
    ) -> None:
        """`lengths` has the size of every axis, and `spans` of those that vectors run along."""
        self.device, self.like_cpu, self.elementwise = device, like_cpu, elementwise
        self.inputs, self.outputs, ports = inputs, outputs, [*inputs, *outputs]
        self.dims, self.varying = _collapse(batch, ports)
        if elementwise:
            length, inner = self.dims.pop(), self.varying.pop()
            self.sizes = {x.name: length if x.name in inner else 1 for x in ports}
            self.long, self.spans = set(inner), [length]
        else:
            self.sizes = {x.name: math.prod(x.core) for x in ports}
            self.long, self.spans = {x.name for x in ports if x.core}, [*spans] or [1]
            length = max(self.sizes.values(), default=1)
        rows = math.prod(self.dims)
        self.across = like_cpu and rows >= 2 * RUN and 0 < length < SHORT

        # What is summed over all rows is added up as it is computed, so that it takes next to no memory.
        shared = {x.name for x in outputs if like_cpu and all(x.name not in names for names in self.varying)}
        self.by_run = {name for name in shared if rows >= 2 * RUN and (self.across or name in self.long)}
        self.by_worker = shared - self.long - self.by_run if elementwise and rows * length else set()

        if like_cpu:
            self.team, stretch, each = 1, _CPU_STRETCH, -(-_CPU_STRETCH // max(length, 1))
            if self.by_worker:  # a NaN in a sum has all of its terms computed again
                stretch, each = stretch // 8, -(-each // 8)
            each = -(-each // RUN) * RUN if self.across or self.by_run else each
        else:
            span = max(self.spans)
            self.team = min(device.largest_team, 256 if span >= 2048 else 64) if span >= 32 else 1
            stretch, each = self.team * _GPU_VECTORS, 1
        stretches = max(length // stretch, 1) if elementwise else 1
        workers = -(-rows // each) * stretches if length or not elementwise else 0
        self.workers, self.is_small = workers, rows * length < 2 * _CPU_STRETCH

        self.numbers = {"rows": rows, "each": each, "length": length, "stretch": stretch, "stretches": stretches}
        self.numbers |= {f"size{d}": n for d, n in enumerate(self.dims)}
        self.numbers |= {f"length{d}": n for d, n in enumerate(lengths)}
        if not elementwise:
            self.numbers |= {f"count{i}": self.sizes[x.name] for i, x in enumerate(ports) if x.name in self.long}
        parts = (
            dict.fromkeys(shared if rows > 1 else (), rows)
            | dict.fromkeys(self.by_run, -(-rows // RUN))
            | dict.fromkeys(self.by_worker, workers)
        )
        self.shapes = {x.name: ((parts[x.name], *x.batch) if x.name in parts else batch) + x.core for x in outputs}
        self.summed = set(parts)  # these have a first dimension that is still to be added up

    def width(self, itemsize: int, registers: int) -> int:
        """The lanes of a vector, which is never longer than a row that it runs along."""
        if not self.like_cpu:
            return 1
        native, shortest = self.device.register_bytes // itemsize, min(self.spans)
        if self.across:
            return native
        if shortest >= 256:
            return min(registers * native, self.device.widest) if registers * native > 16 else registers * native
        return native if shortest >= native else 4 if shortest >= 4 and self.numbers["rows"] > 1 else 1
