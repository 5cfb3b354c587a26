"""Runs an emitted pipeline on a device, for NumPy arrays or for arrays that are there already."""

import math
import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pyopencl.array as cl_array

from ..call import Call, Shape
from ..operands import on_device
from ..signature import operand_tensor
from .devices import Device, DeviceError, device_for
from .launch import SCHEDULE, Operand, Repeat, fit
from .stages import Contraction, Fused, Pipeline
from .tensors import Tensor, View, Workspace


def _runs_like_cpu(device: Device) -> bool:
    forced = os.environ.get(SCHEDULE, "")
    if forced not in ("", "cpu", "gpu"):
        raise DeviceError(f"{SCHEDULE} must be cpu or gpu, not {forced!r}")
    return forced == "cpu" if forced else device.is_cpu


def _queue(arrays: Sequence[Any]) -> Any:
    resident = [x for x in arrays if on_device(x)]
    if resident and (resident[0].queue is None or any(x.context != resident[0].context for x in resident)):
        raise DeviceError("device arrays must have a queue and share one context")
    return resident[0].queue if resident else None


class _Run:
    """One pass through a pipeline."""

    def __init__(
        self, pipeline: Pipeline, call: Call, workspace: Workspace, operands: Sequence[Any], out: Mapping[str, Any]
    ) -> None:
        self.pipeline, self.call, self.workspace, self.out = pipeline, call, workspace, out
        self.given = {
            operand_tensor(a.name): (x, shape) for a, x, shape in zip(call.signature.operands, operands, call.shapes)
        }
        self.tensors: dict[str, Tensor] = {}
        self.last: Repeat | None = None
        if "axes" not in call.prepared:
            operand_axes = {operand_tensor(a.name): a.axes for a in call.signature.operands}
            call.prepared["axes"] = call.signature.results | pipeline.temporaries | operand_axes
            call.prepared["steps"] = pipeline.needed_for(call.keys)
        self.axes = call.prepared["axes"]

    def results(self) -> dict[str, Tensor]:
        for stage, wanted in self.call.prepared["steps"]:
            if isinstance(stage, Contraction):
                a, b = map(self._placed, stage.inputs)
                summed = self.workspace.contract(a, b, [len(self.call.batch) + self.call.layout.index(stage.axis)])
                self.tensors[stage.output] = self._unplaced(summed, self.axes[stage.output])
            else:
                self._fused(stage, wanted)
        return {key: self._result(key) for key in self.call.want}

    def _tensor(self, name: str) -> Tensor:
        if name not in self.tensors:
            self.tensors[name] = self.workspace.take(*self.given[name])
        return self.tensors[name]

    def _argument(self, name: str) -> Any:
        if name in self.given and not self.axes[name] and type(x := self.given[name][0]) is np.ndarray and not x.ndim:
            return x[()]
        return self._tensor(name).buffer

    def _fused(self, stage: Fused, wanted: Sequence[str]) -> None:
        call, workspace = self.call, self.workspace
        arguments = list(map(self._argument, stage.inputs))
        cotangents = list(self.given)[len(call.signature.arguments) :]
        kinds = [
            (True, name in cotangents and x == 1) if isinstance(x, np.generic) else (False, False)
            for name, x in zip(stage.inputs, arguments)
        ]
        key = (stage.function, workspace.device, workspace.like_cpu, *kinds)
        if key not in call.prepared:
            shapes = [self.tensors[name].shape if name in self.tensors else () for name in stage.inputs]
            operands = [
                Operand(shape[: len(shape) - len(self.axes[name])], call.core(self.axes[name]), *kind)
                for name, shape, kind in zip(stage.inputs, shapes, kinds)
            ]
            batch = np.broadcast_shapes(*(x.batch for x in operands))
            cores = {stage.outputs.index(name): call.core(self.axes[name]) for name in wanted}
            settings = (
                f"#define SLACK R({call.slack:.1f})\n#define FULL_PRECISION (mask)({-int(call.full_precision)})\n"
            )
            launch = fit(
                workspace, settings + self.pipeline.source, stage, batch, operands, cores, call.core(call.layout)
            )
            call.prepared[key] = launch, [batch + core for core in cores.values()]
        launch, shapes = call.prepared[key]
        for name, shape in zip(wanted, shapes):
            direct = name in self.out and shape == call.result_shapes[name] and call.result_batches[name] == call.batch
            self.tensors[name] = workspace.empty(shape, self.out[name] if direct else None)
            arguments.append(self.tensors[name].buffer)
        workspace.launch(launch.kernel, [*arguments, workspace.flag, *launch.numbers], launch.items, launch.group)
        if all(name in self.given for name in stage.inputs) and shapes == [
            call.result_shapes.get(name) for name in wanted
        ]:
            positions = [
                (list(self.given).index(name), 0 if by_value else math.prod(self.given[name][1]), is_one)
                for name, (by_value, is_one) in zip(stage.inputs, kinds)
            ]
            self.last = Repeat(
                workspace.device, launch, positions, dict(zip(wanted, shapes)), call.dtype, os.environ.get(SCHEDULE)
            )

    def _padded(self, batch: Shape) -> Shape:
        return (1,) * (len(self.call.batch) - len(batch)) + batch

    def _placed(self, name: str) -> Tensor:
        """A tensor as (*batch, *all axes)."""
        x, axes = self._tensor(name), self.axes[name]
        split = len(x.shape) - len(axes)
        order = [*range(split), *(split + axes.index(axis) for axis in self.call.layout if axis in axes)]
        return self.workspace.transposed(x, order)._replace(
            shape=self._padded(x.shape[:split]) + self.call.spread(axes)
        )

    def _unplaced(self, x: Tensor, axes: Sequence[str]) -> Tensor:
        split, layout = len(self.call.batch), self.call.layout
        order = [
            *range(split),
            *(split + layout.index(axis) for axis in [*axes, *(a for a in layout if a not in axes)]),
        ]
        return self.workspace.transposed(x, order)._replace(shape=x.shape[:split] + self.call.core(axes))

    def _result(self, key: str) -> Tensor:
        """A result in its own shape: broadcast up to the batch, or summed down to its argument's."""
        call, workspace = self.call, self.workspace
        if (
            key in self.tensors
            and self.tensors[key].shape == call.result_shapes[key]
            and call.result_batches[key] == call.batch
        ):
            return self.tensors[key]
        batch = self._padded(call.result_batches[key])
        summed = [d for d, n in enumerate(batch) if n != call.batch[d]]
        parts = []
        for term in self.pipeline.terms.get(key, [[key]]):
            x, *other = map(self._placed, term)
            absent = [d for d in summed if all(factor.shape[d] == 1 for factor in (x, *other))]
            if other:
                x = workspace.contract(x, other[0], summed)
            for d in summed:
                if d in absent or x.shape[d] != 1:
                    x = workspace.total(x, d, call.batch[d] if d in absent else 1)
            parts.append(workspace.broadcast(x, batch + call.spread(self.axes[key])))
        whole = parts[0] if len(parts) == 1 else workspace.total(workspace.stacked(parts), 0)
        return self._unplaced(whole._replace(shape=parts[0].shape), self.axes[key])._replace(
            shape=call.result_shapes[key]
        )


def evaluate(pipeline: Pipeline, call: Call, operands: Sequence[Any], out: Mapping[str, Any]) -> tuple[dict, bool]:
    queue = _queue([*operands, *out.values()])
    device = device_for(queue)
    workspace = Workspace(device, call.dtype, _runs_like_cpu(device), for_host=queue is None)
    try:
        run = _Run(pipeline, call, workspace, operands, out)
        tensors = run.results()
    except BaseException:
        device.queue.finish()  # earlier stages still use the workspace's memory
        raise
    results = {}
    for key, x in tensors.items():
        if key in out and (x.host is out[key] or x.buffer is getattr(out[key], "base_data", None)):
            results[key] = out[key]
            if queue is None:
                workspace.to_host(x, wait=False)
        elif queue is None:
            host = workspace.to_host(x, wait=False)
            results[key] = host if host.shape == x.shape else host.reshape(x.shape)
        else:
            results[key] = cl_array.Array(queue, x.shape, call.dtype, data=x.buffer if math.prod(x.shape) else None)
    if (
        workspace.points
        and workspace.launches == 1
        and all(x.size for x in results.values())
        and run.last
        and set(run.last.results) == call.want
    ):
        call.prepared["shortcut"] = run.last
    return results, workspace.saw_nan()


def copy_to_device(result: Any, target: Any) -> None:
    if not on_device(result):
        result = cl_array.to_device(target.queue, result)
    target.finish()
    workspace = Workspace(device_for(target.queue), result.dtype, False, False)
    workspace.copy(View.of(result, result.shape), View.of(target, target.shape), target.shape)
    target.queue.finish()
