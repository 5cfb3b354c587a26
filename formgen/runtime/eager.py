"""A kernel that computes as soon as it is called, as NumPy's and OpenCL's do: from a user's call to its results."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from . import neighbours
from . import operands as convert
from .call import Call
from .home import Home
from .kernel import OPTIONS, Kernel, Symbolic, bind
from .precision import TINY, WHOLE32, kind_of, working
from .signature import Signature

# Takes the operands, and may take arrays that it is free to fill. Gives the results and whether any may hold a NaN.
Shortcut = Callable[..., tuple[list[Any], bool]]
LongWay = FloatingPointError  # what a shortcut raises for operands that it cannot take, as a failed attempt does
_REMEMBERED_CALLS = 256


def kind_of_call(want: tuple[str, ...], given: Sequence[Any]) -> tuple:
    """What two calls must agree in to share a shortcut."""
    return (
        want,
        *[
            (x.shape, x.strides, x.dtype)
            if type(x) is np.ndarray
            else (type(x) is float and (TINY <= abs(x) <= WHOLE32 or not x)) or kind_of(x)
            for x in given
        ],
    )


class EagerKernel(Kernel):
    def __init__(self, signature: Signature, home: Home, doc: str | None) -> None:
        super().__init__(signature, home, doc)
        self._calls: dict[tuple, Call] = {}
        self._shortcuts: dict[tuple, tuple[Shortcut, Call]] = {}  # by the types and shapes that the user gave

    # What a backend provides.

    def evaluate(self, call: Call, operands: Sequence[Any], out: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
        """The results by the fast path, in `out` where that suits it, and whether any may hold a NaN."""
        raise NotImplementedError

    def shortcut(self, call: Call, given: Sequence[Any]) -> Shortcut | None:
        """A quicker way to repeat a call that was just made. `given` leaves out cotangents that are a plain 1."""
        return None

    def adopt(self, call: Call, operands: list[Any]) -> list[Any]:
        """Operands in the call's dtype and shapes."""
        return convert.conform(call, operands)

    def has_float64(self) -> bool:
        return True

    def mend(self, call: Call, operands: Sequence[Any], results: dict[str, Any]) -> None:
        from .repair import repair

        repair(self, call, operands, results)

    @np.errstate(over="ignore")
    def deliver(self, result: Any, target: Any) -> None:
        np.copyto(target, result)

    # From a user's call to its results.

    def prepare(
        self, want: tuple[str, ...], dtype: np.dtype, operands: Sequence[Any], sizes: Mapping, widened: bool = False
    ) -> Call:
        key = (want, dtype, widened, *[x.shape for x in operands], *sizes.items())
        if (call := self._calls.get(key)) is None:
            if len(self._calls) > _REMEMBERED_CALLS:
                self._calls.clear()
                self._shortcuts.clear()
            shapes = [x.shape for x in operands]
            call = Call(self.signature, want, dtype, shapes, sizes, widened)
            if self.signature.counts and max(call.lengths.values()) > 2**24:  # float32 cannot count further
                call = Call(self.signature, want, convert.FLOAT64, shapes, sizes, widened or dtype.itemsize == 4)
            self._calls[key] = call
        return call

    @np.errstate(all="ignore")
    def run(self, call: Call, operands: list[Any], out: Mapping[str, Any] = {}) -> dict[str, Any]:
        operands = self.adopt(call, operands)
        results, suspect = self.evaluate(call, operands, out)
        if suspect:
            self.mend(call, operands, results)
        return results

    def _apply(self, want: tuple[str, ...], cotangents: tuple, args: tuple, keywords: dict[str, Any]) -> list[Any]:
        """Without cotangents, each is 1."""
        out = None
        if keywords:
            out, axis, check = [self._option(name, keywords) for name in OPTIONS]
            bound, sizes = bind(self.signature, args, keywords)
            if axis is not None or check or sizes:
                return self._in_full(want, (*bound, *cotangents), None, sizes, out, axis, check)
            args = tuple(bound)
        elif len(args) != len(self._defaults):
            rest = self._defaults[len(args) :]
            args = args + rest if rest and None not in rest else tuple(bind(self.signature, args, keywords)[0])
        given = args + cotangents
        kind = kind_of_call(want, given)
        if not (known := self._shortcuts.get(kind)):
            return self._in_full(want, given, kind, {}, out)
        shortcut, call = known
        try:
            if out is None:
                results, suspect = shortcut(given)
                return self._mended(call, given, results) if suspect else results
            if targets := convert.plain_targets(call, out, given):
                results, suspect = shortcut(given, targets)
                for result, target in zip(self._mended(call, given, results) if suspect else results, targets):
                    if result is not target:
                        target[...] = result
                return targets
        except LongWay:
            pass
        return self._in_full(want, given, None, {}, out)

    def results(
        self, keys: tuple[str, ...], given: Sequence[Any], sizes: Mapping = {}, check: bool = False
    ) -> list[Any]:
        """Values and gradients by the names that the signature gives them. Cotangents follow the arguments."""
        if sizes or check or len(given) > len(self._names):
            return self._in_full(keys, given, None, sizes, check=check)
        return self._apply(keys, (), tuple(given), {})

    def _weighted(self, given: Sequence[Any]) -> Sequence[Any]:
        return given if len(given) > len(self._names) else (*given, *self._ones)

    @np.errstate(all="ignore")
    def _mended(self, call: Call, given: Sequence[Any], results: list[Any]) -> list[Any]:
        arrays = {key: np.asarray(x) if isinstance(x, np.generic) else x for key, x in zip(call.keys, results)}
        self.mend(call, self.adopt(call, self._operands(given, None)[0]), arrays)
        return [convert.finish(x, call.dtype, None) for x in arrays.values()]

    def _in_full(
        self,
        want: tuple[str, ...],
        given: Sequence[Any],
        kind: tuple | None,
        sizes: Mapping,
        out: Any = None,
        axis: int | None = None,
        check: bool = False,
    ) -> list[Any]:
        """The long way, which leaves a shortcut for later calls of this `kind`."""
        signature = self.signature
        if symbolic := [x for x in given if hasattr(x, "_apply_formula")]:
            if axis is not None or out is not None or want != signature.values:
                raise TypeError(f"{self.__name__}: only a plain call takes a model's expression")
            raise Symbolic(symbolic[0], tuple(given), sizes)
        if neighbour := neighbours.among(given):
            if out is not None:
                raise TypeError(f"{self.__name__}: `out` is for plain arrays, not for {neighbour.KIND}")
            return neighbour.results(neighbours.Request(self, want, sizes, check), self._weighted(given), axis)
        if check:
            self.check(given, sizes, axis)
        operands, dtype, computed_in = self._operands(given, axis)
        call = self.prepare(want, computed_in, operands, sizes)
        targets = {} if out is None else convert.targets(call, out, axis)
        results = self.run(call, operands, convert.safe_to_fill(call, targets, operands) if targets else targets)

        if (
            kind
            and dtype == call.dtype
            and convert.is_plain(call, given, targets)
            and (shortcut := self.shortcut(call, given))
        ):
            self._shortcuts[kind] = shortcut, call

        finished = []
        for key in want:
            result = results[key]
            if key in signature.gradients and operands[signature.gradients[key]].ndim < result.ndim:
                result = convert.summed_whole(result)  # a scalar stood in for an argument with axes
            if key in targets:
                whole, view = targets[key]
                if result is not view:
                    self.deliver(result, view)
                finished.append(whole)
            else:
                if call.dtype is not dtype and convert.on_device(result):
                    wide, result = result, type(result)(result.queue, result.shape, dtype, allocator=result.allocator)
                    self.deliver(wide, result)
                finished.append(convert.finish(result, dtype, axis if signature.results[key] else None))
        return finished

    def _operands(self, given: Sequence[Any], axis: int | None) -> tuple[list[Any], np.dtype, np.dtype]:
        """The operands as arrays, the dtype of the results, and the dtype to compute in."""
        real = convert.real_operands(self.signature, self._weighted(given))
        dtype = convert.result_dtype(real)
        computed_in, operands = working(self.signature, real, dtype), convert.as_arrays(real)
        return operands if axis is None else convert.axis_last(self.signature, operands, axis), dtype, computed_in

    def check(self, given: Sequence[Any], sizes: Mapping, axis: int | None) -> None:
        """Raise for an input outside its domain, or one that breaks an assumption."""
        operands, _, computed_in = self._operands(given, axis)
        for argument, x in zip(self.signature.arguments, map(convert.on_host, operands)):
            if not (inside := argument.domain.holds(x)).all():
                index = tuple(map(int, np.unravel_index(np.argmin(inside), x.shape)))
                raise ValueError(
                    f"{self.__name__}: {argument.name}{list(index) or ''} is {x[index]}, outside {argument.domain}"
                )
        if self.signature.assumptions:
            call = self.prepare(("assumptions",), computed_in, operands, sizes)
            failed = convert.on_host(self.run(call, operands)["assumptions"])
            if failed.any():
                index = tuple(map(int, np.unravel_index(np.argmax(failed), failed.shape)))
                relation = self.signature.assumptions[int(failed[index]) - 1]
                raise ValueError(f"{self.__name__}: {relation} does not hold" + f" at {list(index)}" * bool(index))
