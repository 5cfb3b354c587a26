"""An OpenCL kernel. pyopencl loads at its first call, so that importing a module of kernels is quick."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from ..call import Call
from ..kernel import Kernel, Shortcut
from ..operands import on_device, on_host
from ..signature import Signature
from .stages import Pipeline


class OpenCLKernel(Kernel):
    def __init__(self, signature: Signature, careful: Callable, doc: str, pipeline: Pipeline) -> None:
        super().__init__(signature, careful, inspect.cleandoc(doc))
        self.pipeline = pipeline
        self.source = pipeline.source

    def has_float64(self) -> bool:
        from .devices import device_for

        return device_for().has_float64

    def adopt(self, call: Call, operands: list[Any]) -> list[Any]:
        if all(type(x) is np.ndarray for x in operands):
            return super().adopt(call, operands)
        hosted = super().adopt(call, [np.zeros(()) if on_device(x) else x for x in operands])
        return [x if on_device(x) else y for x, y in zip(operands, hosted)]

    def shortcut(self, call: Call) -> Shortcut | None:
        def repeat(given: Sequence[Any]) -> list[Any] | None:
            results, suspect = call.prepared["shortcut"](given) or (None, False)
            if results and suspect:
                with np.errstate(all="ignore"):
                    self.mend(call, list(map(np.asarray, given)), results)
            return results and [x if x.ndim else x[()] for x in map(results.__getitem__, call.keys)]

        return repeat if "shortcut" in call.prepared else None

    def evaluate(self, call: Call, operands: Sequence[Any], out: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
        from .run import evaluate

        return evaluate(self.pipeline, call, operands, out)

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
