"""Where a trainer keeps its arrays, and the little that it does to them besides the update rule."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from operator import attrgetter
from typing import Any

import numpy as np

from ..backends import EAGER, check_backend
from ..runtime.operands import on_host
from .leaves import Parameter


class Host:
    backend, joins = "numpy", 4096  # parameters up to this size are updated together, to save calls
    read: Any = attrgetter("value")
    number: Any = float

    def library(self, category: str) -> Any:
        return import_module(f"formgen.generated.{self.backend}.{category}")

    def put(self, x: np.ndarray) -> Any:
        return x

    def joined(self, gradients: Sequence[Any], dtype: np.dtype) -> Any:
        flat = np.concatenate(gradients, None) if len(gradients) > 1 else gradients[0].ravel()
        return flat if flat.dtype is dtype else flat.astype(dtype)

    def norm(self, x: Any) -> float:
        """The library's, unless a plain dot product will do."""
        if 1e-30 < (square := float(np.vdot(x, x))) < math.inf:
            return math.sqrt(square)
        return float(self.library("maths").norm(x.astype(np.float64)))

    def mover(self, parameters: Sequence[Parameter], cuts: Sequence[slice]) -> Callable[[Any], None]:
        """What adds a flat step to the parameters."""
        pairs: list[tuple[Any, slice]] = [
            (parameter.array.reshape(-1), cut) for parameter, cut in zip(parameters, cuts)
        ]

        def move(step: np.ndarray) -> None:
            for flat, cut in pairs:
                if len(flat) == 1:  # NumPy copies one element that overlaps
                    flat[0] += step[cut.start]
                else:
                    flat += step[cut]

        return move


class Device(Host):
    backend, joins = "opencl", -1

    def __init__(self) -> None:
        from ..runtime.opencl.devices import device_for

        self.queue = device_for().queue

    def read(self, leaf: Any) -> Any:
        if not isinstance(leaf, Parameter):
            return leaf.value
        if leaf.resident is None:
            leaf.resident = self.put(leaf.array)
        return leaf.resident

    def number(self, x: Any) -> float:
        return float(on_host(x))

    def put(self, x: np.ndarray) -> Any:
        from pyopencl.array import to_device

        return to_device(self.queue, x)

    def joined(self, gradients: Sequence[Any], dtype: np.dtype) -> Any:
        (gradient,) = gradients
        return (gradient if gradient.dtype == dtype else self.put(gradient.get().astype(dtype))).ravel()

    def norm(self, x: Any) -> float:
        found = self.number(self.library("maths").norm(x))
        return found if found != math.inf else Host().norm(x.get())

    def mover(self, parameters: Sequence[Parameter], cuts: Sequence[slice]) -> Callable[[Any], None]:
        (parameter,), moved = parameters, self.library("optim").moved

        def move(step: Any) -> None:
            parameter.resident = moved(parameter.resident, step.reshape(parameter.shape))

        return move


@cache
def place(backend: str) -> Host:
    check_backend(backend, EAGER)
    return Host() if backend == "numpy" else Device()
