"""An expression with its kernel, which is shared by all expressions of the same structure."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..backends import EAGER, check_backend
from ..compiler import load
from ..runtime import precision
from ..runtime.eager import EagerKernel
from ..runtime.operands import FLOAT32, FLOAT64, on_device, on_host
from .expressions import Expression, lift
from .leaves import Parameter
from .translation import ordered, translate

_kernels: dict[tuple, tuple[EagerKernel, list[int]]] = {}  # each with the places of its arguments among the expressions


def _structure(order: Sequence[Expression]) -> tuple:
    places = {x: i for i, x in enumerate(order)}
    return tuple(
        (x.kind, x.detail, x.links, *[n is None for n in x.dims], *[places[y] for y in x.operands]) for x in order
    )


class Compiled:
    def __init__(self, root: Expression, backend: str, is_trained: bool) -> None:
        order = ordered(root)
        if (key := (_structure(order), backend, is_trained)) not in _kernels:
            check_backend(backend, EAGER)
            program, leaves = translate(order, is_trained)
            places = {x: i for i, x in enumerate(order)}
            _kernels[key] = load(program, backend), [places[leaf] for leaf in leaves]
        self.kernel, chosen = _kernels[key]
        self.leaves: list[Any] = [order[i] for i in chosen]
        self.parameters = tuple(x for x in self.leaves if isinstance(x, Parameter))
        self.keys = ("value", *self.kernel.signature.gradients)
        # Parameters decide the dtype, so that data in float64 or in lists does not widen a float32 model.
        deciding = self.parameters or [x for x in self.leaves if x.array.dtype.kind == "f" and not x.is_weak]
        self.dtype = FLOAT32 if deciding and all(x.array.itemsize <= 4 for x in deciding) else FLOAT64

    @staticmethod
    def of(expression: Any, backend: str, is_trained: bool) -> "Compiled":
        root = lift(expression)
        if (found := root.compiled.get((backend, is_trained))) is None:
            found = root.compiled[backend, is_trained] = Compiled(root, backend, is_trained)
        return found

    def results(self, read: Callable[[Any], Any]) -> list[Any]:
        """The value, then each parameter's gradient if it is trained. `read` gives a leaf's array."""
        given, dtype = list(map(read, self.leaves)), self.dtype
        if all(x.dtype is dtype for x in given):
            return self.kernel.results(self.keys, given)
        if precision.working(self.kernel.signature, given, dtype) is dtype:
            return self.kernel.results(self.keys, [x if on_device(x) else x.astype(dtype, copy=False) for x in given])
        with np.errstate(over="ignore"):
            return [
                x.astype(dtype) for x in self.kernel.results(self.keys, [on_host(x).astype(FLOAT64) for x in given])
            ]


def _on_host(leaf: Any) -> np.ndarray:
    return leaf.value


def compute_value(expression: Any, backend: str = "numpy") -> Any:
    """Its value now: an array, or a NumPy scalar if it has no dimensions."""
    root = lift(expression)
    (value,) = Compiled.of(root, backend, is_trained=False).results(_on_host)
    return value[tuple(None if n is None else slice(None) for n in root.dims)] if None in root.dims else value


def compute_gradients(expression: Any, backend: str = "numpy") -> dict[Parameter, Any]:
    """For each parameter in it, the gradient of the sum of its elements."""
    compiled = Compiled.of(expression, backend, is_trained=True)
    return dict(zip(compiled.parameters, compiled.results(_on_host)[1:]))
