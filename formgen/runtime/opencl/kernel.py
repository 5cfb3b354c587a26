"""An OpenCL kernel. pyopencl loads at its first call, so that importing a module of kernels is quick."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..call import Call
from ..eager import EagerKernel, Shortcut
from ..home import Home
from ..operands import on_device, on_host
from ..signature import Signature
from .stages import Pipeline, Pipelines


class OpenCLKernel(EagerKernel):
    _backend = "opencl"

    def __init__(self, signature: Signature, home: Home, doc: str, **pipelines: Pipeline) -> None:
        super().__init__(signature, home, inspect.cleandoc(doc))
        self.pipelines = Pipelines(**pipelines)
        self.source = "".join(pipeline.source for pipeline in pipelines.values())

    def has_float64(self) -> bool:
        from .devices import device_for

        return device_for().has_float64

    def adopt(self, call: Call, operands: list[Any]) -> list[Any]:
        if all(type(x) is np.ndarray for x in operands):
            return super().adopt(call, operands)
        hosted = super().adopt(call, [np.zeros(()) if on_device(x) else x for x in operands])
        return [x if on_device(x) else y for x, y in zip(operands, hosted)]

    def shortcut(self, call: Call, given: Sequence[Any]) -> Shortcut | None:
        from .repeat import repeater

        launcher = call.prepared.pop("launcher", None)
        return launcher and repeater(launcher, given)

    def evaluate(self, call: Call, operands: Sequence[Any], out: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
        from .run import evaluate
        from .tensors import TooLarge

        try:
            return evaluate(self.pipelines, call, operands, out)
        except TooLarge:
            if any(map(on_device, [*operands, *out.values()])):
                raise
        return self.home.find("numpy").evaluate(call, operands, out)  # which works in blocks

    def mend(self, call: Call, operands: Sequence[Any], results: dict[str, Any]) -> None:
        hosted = {key: on_host(x) for key, x in results.items()}
        super().mend(call, super().adopt(call, list(map(on_host, operands))), hosted)
        for key, x in results.items():
            if on_device(x) and x.size:
                x.set(hosted[key])

    def deliver(self, result: Any, target: Any) -> None:
        if not on_device(target):
            return super().deliver(on_host(result), target)
        from .run import copy_to_device

        copy_to_device(result, target)
