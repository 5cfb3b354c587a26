"""A kernel on a framework's arrays: from a user's call to steps, and from a step to the emitted function."""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import numpy as np

from .. import operands as convert
from ..call import Call
from ..home import Home
from ..kernel import OPTIONS, Kernel, bind
from ..signature import Signature
from .arrays import Arrays
from .steps import Step


class _Traced(Call):
    """A call whose numbers are a framework's arrays, as emitted code asks for them."""

    def like(self, kernel: "FrameworkKernel", model: Any) -> "_Traced":
        self.kernel, self.library, self.model, self.real = kernel, kernel.library, model, self._real
        self.tiny, self.slack = self._real(float(self.tiny)), self._real(1.0)
        self.full_precision = self._real(float(self.full_precision)) > 0
        return self

    def _real(self, x: Any) -> Any:
        return x if hasattr(x, "shape") else self.kernel.number(x, self.model)

    def index(self, axis: str) -> Any:
        return self.kernel.positions(self.lengths[axis], self.model).reshape(self.spread([axis]))


class FrameworkKernel(Kernel):
    library: Any  # the module of functions with NumPy's names

    def __init__(self, function: Callable, signature: Signature, home: Home, sure: Collection[str]) -> None:
        super().__init__(signature, home, inspect.getdoc(function))
        self.function, self.sure = function, frozenset(sure)

    @property
    def source(self) -> str:
        return inspect.getsource(self.function)

    # What a framework provides.

    def is_array(self, x: Any) -> bool:
        raise NotImplementedError

    def converted(self, given: Sequence[Any]) -> tuple[list[Any], Any]:
        """Arrays and numbers as arrays in the dtype to compute in, and the dtype of the results."""
        raise NotImplementedError

    def cast(self, x: Any, dtype: Any) -> Any:
        raise NotImplementedError

    def number(self, value: Any, like: Any) -> Any:
        raise NotImplementedError

    def positions(self, count: int, like: Any) -> Any:
        raise NotImplementedError

    def functions(self) -> Mapping[str, Callable]:
        """`gather`, `einsum`, `fma` and `zeta`, and any function that should replace the usual one."""
        raise NotImplementedError

    def differentiable(self, step: Step, operands: Sequence[Any]) -> Sequence[Any]:
        """`compute`, with the step's rules attached."""
        raise NotImplementedError

    def mended(self, step: Step, operands: Sequence[Any], results: dict[str, Any]) -> dict[str, Any]:
        """The results, after `mend_on_host` if any holds a NaN."""
        raise NotImplementedError

    def on_host(self, x: Any) -> np.ndarray:
        raise NotImplementedError

    # From a user's call to steps.

    def bound(self, cotangents: tuple, args: tuple, keywords: dict[str, Any]) -> tuple[list[Any], tuple, int | None]:
        """The operands as the framework's arrays, NumPy's or numbers, with the sizes and the axis that were given."""
        out, axis, check = [self._option(name, keywords) for name in OPTIONS]
        if out is not None:
            raise TypeError(f"{self.__name__}: the backend {self.home.backend} takes no `out`")
        arguments, sizes = bind(self.signature, args, keywords)
        given = [self._operand(i, x) for i, x in enumerate((*arguments, *cotangents))]
        if check:
            hosted = [self.on_host(x) if self.is_array(x) else x for x in given]
            self.home.find("numpy").check(hosted, sizes, axis)
        return given, tuple(sizes.items()), axis

    def _operand(self, position: int, x: Any) -> Any:
        if self.is_array(x) or type(x) in (int, float):
            return float(x) if type(x) is int else x
        if np.ma.is_masked(x):
            raise TypeError(f"{self.__name__}: {self.signature.operands[position].name} is masked; fill it first")
        x = convert.real_array(self.signature, position, x)
        return x.astype(x.dtype.newbyteorder("=") if x.dtype.kind == "f" else np.int64 if x.itemsize > 1 else x.dtype)

    def results_for(self, want: tuple[str, ...], sizes: tuple, axis: int | None, given: Sequence[Any]) -> list[Any]:
        signature, library, count = self.signature, self.library, len(self.signature.arguments)
        operands, dtype = self.converted([*given, *self._ones][: len(signature.operands)])
        if axis is not None:
            operands = convert.axis_last(signature, operands, axis)
        call = Step(self, sizes).call(operands)
        if signature.counts and operands[0].dtype.itemsize == 4 and any(n > 2**24 for n in call.lengths.values()):
            raise ValueError(f"{self.__name__}: float32 cannot count along so long an axis; use float64")
        shapes = [(1,) * (len(call.batch) - len(batch)) + shape for batch, shape in zip(call.batches, call.shapes)]
        shapes[count:] = [call.batch + call.core(axes) for axes in signature.outputs]
        full = [x if x.shape == shape else library.broadcast_to(x, shape) for x, shape in zip(operands, shapes)]

        found: dict[str, Any] = {}
        if signature.values[0] in want:
            found |= zip(signature.values, Step(self, sizes)(*full[: count or None]))
        if wrt := tuple(dict.fromkeys(signature.gradients[key] for key in want if key in signature.gradients)):
            for key, i, x in zip((step := Step(self, sizes, wrt)).keys, wrt, step(*full)):
                found[key] = x.reshape(operands[i].shape) if operands[i].ndim else x.sum()
        if axis is not None:
            found |= {key: convert.moved(x, -1, axis) for key, x in found.items() if signature.results[key] and x.ndim}
        return [self.cast(found[key], dtype) for key in want]

    # From a step to its results.

    @np.errstate(over="ignore")
    def fast(self, step: Step, operands: Sequence[Any]) -> dict[str, Any]:
        signature, call = self.signature, step.call(operands, _Traced).like(self, operands[0])
        arrays = Arrays(self.library, call.real, self.functions())
        placed = [call.place(x, a.axes) for x, a in zip(operands, signature.operands)]
        placed += [None] * (len(signature.operands) - len(placed))  # values take no cotangent
        found, results = self.function(*placed, call=call, arrays=arrays), {}
        for key, batch in call.result_batches.items():
            axes = signature.results[key]
            summed = arrays.sum_to(found[key], call.batch + call.spread(axes), batch + call.spread(axes))
            results[key] = call.unplace(summed, axes)
        return results

    def compute(self, step: Step, operands: Sequence[Any]) -> list[Any]:
        results = self.fast(step, operands)
        if doubted := {key: x for key, x in results.items() if key not in self.sure}:
            results |= self.mended(step, operands, doubted)
        return list(results.values())

    @np.errstate(all="ignore")
    def mend_on_host(self, sizes: Mapping, operands: Sequence[np.ndarray], results: dict[str, np.ndarray]) -> None:
        """Replace each NaN by what the NumPy kernel's careful path gives."""
        host, dtype = self.home.find("numpy"), operands[0].dtype
        operands = [*operands, *(np.ones((), dtype) for _ in self.signature.operands[len(operands) :])]
        call = host.prepare(tuple(results), dtype, operands, sizes)
        host.mend(call, host.adopt(call, operands), results)
