"""Runs an emitted pipeline on a device, for NumPy arrays or for arrays that are there already."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pyopencl.array as cl_array

from ..call import Call, Shape
from ..operands import on_device
from ..signature import operand_tensor
from .devices import SCHEDULE, Device, DeviceError, Unfit, device_for
from .division import Division, Port
from .launch import DOUBTED, FLUSHED, SUMMED, UNUSUAL, Launcher, Pass, passes
from .stages import Contraction, Pipeline, Pipelines
from .subnormals import screen
from .tensors import Tensor, Workspace


def _runs_like_cpu(device: Device) -> bool:
    forced = os.environ.get(SCHEDULE, "")
    if forced not in ("", "cpu", "gpu"):
        raise DeviceError(f"{SCHEDULE} must be cpu or gpu, not {forced!r}")
    return forced == "cpu" if forced else device.is_cpu


def first_resident(arrays: Sequence[Any]) -> Any:
    """The first device array, whose queue and allocator the results get."""
    resident = [x for x in arrays if on_device(x)]
    if resident and (resident[0].queue is None or any(x.context != resident[0].context for x in resident[1:])):
        raise DeviceError("device arrays must have a queue and share one context")
    return resident[0] if resident else None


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
        self.summed: set[str] = set()
        if pipeline not in call.prepared:
            operand_axes = {operand_tensor(a.name): a.axes for a in call.signature.operands}
            axes = call.signature.results | pipeline.temporaries | operand_axes
            call.prepared[pipeline] = axes, pipeline.needed_for(call.keys)
        self.axes, self.steps = call.prepared[pipeline]

    def stage_by_stage(self) -> dict[str, Tensor]:
        for stage, wanted in self.steps:
            if isinstance(stage, Contraction):
                a, b = map(self._placed, stage.inputs)
                summed = self.workspace.contract(a, b, [len(self.call.batch) + self.call.layout.index(stage.axis)])
                self.tensors[stage.output] = self._unplaced(summed, self.axes[stage.output])
            else:
                self.fused([Pass(self.pipeline.source, stage)], [name for name in wanted if name not in stage.checks])
        return self.results()

    def results(self) -> dict[str, Tensor]:
        return {key: self._result(key) for key in self.call.want}

    def operands(self) -> list[Tensor]:
        return list(map(self._tensor, self.given))

    def _tensor(self, name: str) -> Tensor:
        if name not in self.tensors:
            self.tensors[name] = self.workspace.take(*self.given[name])
        return self.tensors[name]

    def _argument(self, name: str) -> Any:
        if name in self.given and not self.axes[name] and type(x := self.given[name][0]) is np.ndarray and not x.ndim:
            return x[()]
        return self._tensor(name).buffer

    def _fit(self, steps: Sequence[Pass], kinds: Mapping[str, tuple], wanted: Sequence[str], alone: bool) -> Launcher:
        call, workspace = self.call, self.workspace
        inputs = []
        for name, kind in kinds.items():
            shape, axes = self.tensors[name].shape if name in self.tensors else (), self.axes[name]
            inputs.append(Port(name, shape[: len(shape) - len(axes)], call.core(axes), *kind))
        batch = call.batch if alone else np.broadcast_shapes(*(x.batch for x in inputs))
        outputs = [Port(x, call.result_batches[x] if alone else batch, call.core(self.axes[x])) for x in wanted]
        elementwise, lengths = steps[0].stage.elementwise, call.core(call.layout)
        spans = call.core([axis for step in steps for axis in step.stage.along])
        division = Division(workspace.device, workspace.like_cpu, elementwise, batch, inputs, outputs, lengths, spans)
        return Launcher(call, division, steps)

    def fused(self, steps: Sequence[Pass], wanted: Sequence[str], alone: bool = False) -> Launcher:
        """Run one stage. If it is `alone` in its pipeline, it sums what it can over the batch."""
        call, workspace = self.call, self.workspace
        arguments = {name: self._argument(name) for step in steps for name in step.stage.inputs}
        cotangents = list(self.given)[len(call.signature.arguments) :]
        kinds = {
            name: (True, name in cotangents and x == 1) if isinstance(x, np.generic) else (False, False)
            for name, x in arguments.items()
        }
        key = (steps[0].stage.function, len(steps), workspace.device, workspace.like_cpu, *kinds.values())
        if key not in call.prepared:
            call.prepared[key] = self._fit(steps, kinds, wanted, alone)
        launcher = call.prepared[key]
        for name, shape in launcher.division.shapes.items():
            direct = name in self.out and shape == call.result_shapes[name] and call.result_batches[name] == call.batch
            self.tensors[name] = workspace.empty(shape, self.out[name] if direct else None)
        buffers = [*arguments.values(), *(self.tensors[name].buffer for name in wanted), workspace.marks]
        launcher.run(workspace.launch, workspace.marked, buffers)
        for name in launcher.division.summed:
            self.tensors[name] = workspace.total(self.tensors[name], 0)._replace(shape=call.result_shapes[name])
            self.summed.add(name)
        return launcher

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
        if key in self.summed or (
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


def _is_screened(call: Call, device: Device) -> bool:
    return device.flushes and call.dtype.itemsize == 4


def _compute(run: _Run, pipelines: Pipelines) -> tuple[dict[str, Tensor], int]:
    """The results of pipelines of one stage, and the marks that mean a NaN in them."""
    call, workspace = run.call, run.workspace
    launcher = run.fused(passes(pipelines, call, workspace.device), list(dict.fromkeys(call.keys)), alone=True)
    if not _is_screened(call, workspace.device):  # a shortcut would skip the screen
        call.prepared["launcher"] = launcher
    return run.results(), launcher.final | SUMMED


def _delivered(run: _Run, tensors: Mapping[str, Tensor], queue: Any, allocator: Any) -> dict[str, Any]:
    """Host arrays, or arrays on the queue's device. Copies to the host may still be under way."""
    results, out = {}, run.out
    for key, x in tensors.items():
        if key in out and (x.host is out[key] or x.buffer is getattr(out[key], "base_data", None)):
            results[key] = out[key]
            if queue is None:
                run.workspace.to_host(x, wait=False)
        elif queue is None:
            host = run.workspace.to_host(x, wait=False)
            results[key] = host if host.shape == x.shape else host.reshape(x.shape)
        else:
            results[key] = cl_array.Array(
                queue, x.shape, run.call.dtype, allocator=allocator, data=None if 0 in x.shape else x.buffer
            )
    return results


def evaluate(pipelines: Pipelines, call: Call, operands: Sequence[Any], out: Mapping[str, Any]) -> tuple[dict, bool]:
    """The results, and whether any holds a NaN. Raises `Unfit` for a call that the device cannot compute."""
    model = first_resident([*operands, *out.values()])
    queue, allocator = (None, None) if model is None else (model.queue, model.allocator)
    pipelines = pipelines if call.can_attempt else Pipelines(pipelines.guarded)
    device, (guarded, attempt, _) = device_for(queue), pipelines
    if call.dtype.itemsize == 8 and not device.has_float64:
        raise Unfit(f"{device} has no float64")
    alone = guarded.is_one_stage and not (attempt and attempt.shape != guarded.shape)
    for pipeline in [guarded] if alone or not attempt else [attempt, guarded]:
        workspace = Workspace(device, call.dtype, _runs_like_cpu(device), queue is None, allocator)
        run = _Run(pipeline, call, workspace, operands, out)
        try:
            tensors, final = _compute(run, pipelines) if alone else (run.stage_by_stage(), DOUBTED | SUMMED)
            if _is_screened(call, device):
                screen(workspace, call, run.operands(), tensors)
            results, marked = _delivered(run, tensors, queue, allocator), workspace.marked()
        except BaseException:
            device.queue.finish()  # earlier stages still use the workspace's memory
            raise
        if not marked & (UNUSUAL | (DOUBTED | SUMMED) * (call.dtype.itemsize == 8 or not device.has_float64)):
            break
    if marked & FLUSHED:
        raise Unfit(f"{device} flushes subnormal numbers, which this call may feel")
    return results, bool(marked & final)
