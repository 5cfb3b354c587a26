"""A kernel on a framework's arrays: from a user's call to steps, and from a step to the emitted function."""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from .. import operands as convert
from .. import precision
from ..call import Call
from ..home import Home
from ..kernel import OPTIONS, Kernel, bind
from ..signature import Signature
from .arrays import Arrays
from .steps import Step


class Options(NamedTuple):
    """What is known of a call before its arrays are traced."""

    sizes: tuple[tuple[str, int], ...]
    axis: int | None
    numbers: tuple[int, ...]  # the positions of Python's numbers
    is_wide: bool  # whether one of those needs float64


class _Traced(Call):
    """A call whose numbers are a framework's arrays, as emitted code asks for them."""

    def like(self, kernel: "FrameworkKernel", model: Any) -> "_Traced":
        self.kernel, self.library, self.model, self.real = kernel, kernel.library, model, self._real
        self.tiny, self.slack = self._real(float(self.tiny)), self._real(1.0)
        self.full_precision = self._real(float(self.full_precision)) > 0
        return self

    def _real(self, x: Any) -> Any:
        return x if hasattr(x, "shape") else self.kernel.number(x, self.model.dtype, self.model)

    def index(self, axis: str) -> Any:
        return self.kernel.positions(self.lengths[axis], self.model).reshape(self.spread([axis]))


class FrameworkKernel(Kernel):
    library: Any  # the module of functions with NumPy's names
    floats: Mapping[int, Any]  # its float32 and float64, by their sizes

    def __init__(self, function: Callable, signature: Signature, home: Home, sure: Collection[str]) -> None:
        super().__init__(signature, home, inspect.getdoc(function))
        self.function, self.sure = function, frozenset(sure)

    @property
    def source(self) -> str:
        return inspect.getsource(self.function)

    # What a framework provides.

    def is_array(self, x: Any) -> bool:
        raise NotImplementedError

    def as_arrays(self, given: Sequence[Any]) -> tuple[list[Any], Any]:
        """All but Python's numbers as arrays on one device, with nothing rounded, and the dtype of the results."""
        raise NotImplementedError

    def is_float(self, x: Any) -> bool:
        raise NotImplementedError

    def cast(self, x: Any, dtype: Any) -> Any:
        raise NotImplementedError

    def number(self, value: Any, dtype: Any, beside: Any) -> Any:
        """On the device of another array, if there is one."""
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
        """The results, after `mend_on_host` if any holds a NaN or an operand may have lost too much in rounding."""
        raise NotImplementedError

    def on_host(self, x: Any) -> np.ndarray:
        raise NotImplementedError

    # From a user's call to steps.

    def bound(self, cotangents: tuple, args: tuple, keywords: dict[str, Any]) -> tuple[list[Any], Options]:
        """The operands as the framework's arrays, NumPy's or numbers."""
        out, axis, check = [self._option(name, keywords) for name in OPTIONS]
        if out is not None:
            raise TypeError(f"{self.__name__}: the backend {self.home.backend} takes no `out`")
        arguments, sizes = bind(self.signature, args, keywords)
        given = [self._operand(i, x) for i, x in enumerate((*arguments, *cotangents))]
        if check:
            hosted = [self.on_host(x) if self.is_array(x) else x for x in given]
            self.home.find("numpy").check(hosted, sizes, axis)
        needs = {
            i: precision.needs(self.signature, i, x, convert.FLOAT32)
            for i, x in enumerate(given)
            if type(x) in (int, float)
        }
        return given, Options(tuple(sizes.items()), axis, tuple(needs), convert.FLOAT64 in needs.values())

    def _operand(self, position: int, x: Any) -> Any:
        if self.is_array(x) or type(x) in (int, float):
            return x
        if np.ma.is_masked(x):
            raise TypeError(f"{self.__name__}: {self.signature.operands[position].name} is masked; fill it first")
        x = convert.real_array(self.signature, position, x)
        return x.astype(f"{x.dtype.kind}{x.itemsize}")  # in the machine's byte order

    def _converted(self, given: Sequence[Any], options: Options) -> tuple[list[Any], Step, Any]:
        """The operands of a step, the step of the values, and the dtype of the results."""
        arrays, dtype = self.as_arrays(given)
        working = self.floats[8 if options.is_wide else max(dtype.itemsize, 4)]
        beside = next(filter(self.is_array, arrays), None)

        def operand(position: int, x: Any) -> Any:
            if type(x) in (int, float):
                return self.number(float(x), working, beside)
            may_not_fit = precision.may_not_fit(self.is_float(x), x.dtype.itemsize, working.itemsize)
            return x if may_not_fit and position not in options.numbers else self.cast(x, working)

        return [operand(i, x) for i, x in enumerate(arrays)], Step(self, options.sizes, working), dtype

    def results_for(self, want: tuple[str, ...], options: Options, given: Sequence[Any]) -> list[Any]:
        signature, library, count = self.signature, self.library, len(self.signature.arguments)
        (operands, values, dtype), axis = (
            self._converted([*given, *self._ones][: len(signature.operands)], options),
            options.axis,
        )
        if axis is not None:
            operands = convert.axis_last(signature, operands, axis)
        call = values.call(operands)
        if signature.counts and call.dtype.itemsize == 4 and any(n > 2**24 for n in call.lengths.values()):
            raise ValueError(f"{self.__name__}: float32 cannot count along so long an axis; use float64")
        shapes = [(1,) * (len(call.batch) - len(batch)) + shape for batch, shape in zip(call.batches, call.shapes)]
        shapes[count:] = [call.batch + call.core(axes) for axes in signature.outputs]
        full = [x if x.shape == shape else library.broadcast_to(x, shape) for x, shape in zip(operands, shapes)]

        found: dict[str, Any] = {}
        if signature.values[0] in want:
            found |= zip(signature.values, values(*full[: count or None]))
        if wrt := tuple(dict.fromkeys(signature.gradients[key] for key in want if key in signature.gradients)):
            for key, i, x in zip((step := replace(values, wrt=wrt)).keys, wrt, step(*full)):
                found[key] = x.reshape(operands[i].shape) if operands[i].ndim else x.sum()
        if axis is not None:
            found |= {key: convert.moved(x, -1, axis) for key, x in found.items() if signature.results[key] and x.ndim}
        return [self.cast(found[key], dtype) for key in want]

    # From a step to its results.

    @np.errstate(over="ignore")
    def fast(self, step: Step, operands: Sequence[Any]) -> dict[str, Any]:
        operands = [self.cast(x, step.dtype) for x in operands]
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
        operands = step.masked(operands)
        results, rounds = self.fast(step, operands), any(x.dtype != step.dtype for x in operands)
        if doubted := {key: x for key, x in results.items() if rounds or key not in self.sure}:
            results |= self.mended(step, operands, doubted)
        return list(results.values())

    @np.errstate(all="ignore")
    def mend_on_host(self, sizes: Mapping, operands: Sequence[np.ndarray], results: dict[str, np.ndarray]) -> None:
        """Replace each NaN by what the NumPy kernel's careful path gives, or all if an operand needs float64."""
        host, dtype = self.home.find("numpy"), next(iter(results.values())).dtype
        operands = [*operands, *(np.ones((), dtype) for _ in self.signature.operands[len(operands) :])]
        call = host.prepare(tuple(results), precision.working(self.signature, operands, dtype), operands, sizes)
        if call.dtype == dtype:
            host.mend(call, host.adopt(call, operands), results)
        else:
            for key, x in host.run(call, operands).items():
                results[key][...] = x
