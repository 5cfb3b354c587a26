"""An OpenCL kernel. pyopencl loads at its first call, so that importing a module of kernels is quick."""

import inspect
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from ..call import Call
from ..eager import EagerKernel, Shortcut
from ..home import Home
from ..operands import FLOAT16, FLOAT32, on_device, on_host
from ..signature import Signature
from .stages import Pipeline, Pipelines


class OpenCLKernel(EagerKernel):
    _backend = "opencl"

    def __init__(self, signature: Signature, home: Home, doc: str, **pipelines: Pipeline) -> None:
        super().__init__(signature, home, inspect.cleandoc(doc))
        self.pipelines = Pipelines(**pipelines)
        self.source = "".join(pipeline.source for pipeline in pipelines.values())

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
        from .devices import Unfit
        from .run import evaluate, first_resident
        from .transfers import upload

        with suppress(Unfit):
            return evaluate(self.pipelines, call, operands, out)
        stand_in, model = self.home.find("numpy"), first_resident([*operands, *out.values()])
        if model is None:
            return stand_in.evaluate(call, operands, out)
        results, suspect = stand_in.evaluate(call, self._hosted(call, operands), {})
        return {key: upload(x, model) for key, x in results.items()}, suspect

    def _hosted(self, call: Call, operands: Sequence[Any]) -> list[np.ndarray]:
        return super().adopt(call, list(map(on_host, operands)))

    def mend(self, call: Call, operands: Sequence[Any], results: dict[str, Any]) -> None:
        hosted = {key: on_host(x) for key, x in results.items()}
        super().mend(call, self._hosted(call, operands), hosted)
        for key, x in results.items():
            if on_device(x) and x.size:
                x.set(hosted[key])

    def deliver(self, result: Any, target: Any) -> None:
        if not on_device(target):
            return super().deliver(on_host(result), target)
        from .transfers import copy_to_device

        copy_to_device(result, target)

    def _in_full(
        self,
        want: tuple[str, ...],
        given: Sequence[Any],
        kind: tuple | None,
        sizes: Mapping,
        out: Any = None,
        *rest: Any,
        **options: Any,
    ) -> list[Any]:
        """float16 results on a device are those of a float32 call, rounded."""
        if out is not None or not any(map(on_device, given)) or self._operands(given, None)[1] != FLOAT16:
            return super()._in_full(want, given, kind, sizes, out, *rest, **options)
        from .transfers import converted

        widened = [converted(x, FLOAT32) if hasattr(x, "dtype") and x.dtype == FLOAT16 else x for x in given]
        return [converted(x, FLOAT16) for x in super()._in_full(want, widened, None, sizes, None, *rest, **options)]
