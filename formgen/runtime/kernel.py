"""What every kernel does the same way, whichever backend computes it: the calls that users make."""

import operator
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any

import numpy as np

from . import operands as convert
from .call import Call
from .report import Report
from .signature import Signature

Wrt = str | Sequence[str] | None
# Takes the operands, and may take arrays that it is free to fill. Gives the results and whether any may hold a NaN.
Shortcut = Callable[..., tuple[list[Any], bool]]
LongWay = FloatingPointError  # what a shortcut raises for operands that it cannot take, as a failed attempt does
_REMEMBERED_CALLS = 256


def careful_twin(module: str, name: str, package: str | None) -> Callable[[], Callable]:
    """Where a kernel finds its careful path and report, which are imported when first needed."""
    return lambda: getattr(import_module(module, package), name)


class _Symbolic(Exception):
    """Leaves the call to an argument that is an expression of a model."""


def bind(signature: Signature, args: tuple, keywords: dict[str, Any]) -> tuple[list[Any], dict]:
    """The arguments in order, and the sizes that were given by keyword."""
    bound, sizes = list(args), {}
    if len(args) > len(signature.names):
        raise TypeError(
            f"{signature.name} takes {len(signature.names)} arguments ({', '.join(signature.names)}), not {len(args)}"
        )
    for argument in signature.arguments[len(args) :]:
        bound.append(keywords.pop(argument.name, argument.default))
        if bound[-1] is None:
            raise TypeError(f"{signature.name} is missing the argument {argument.name!r}")
    for name, length in keywords.items():
        size = signature.sizes.get(name, name)
        if size not in signature.sizes.values():
            fault = "two values for" if name in signature.names else "the unknown keyword"
            raise TypeError(f"{signature.name} got {fault} {name!r}")
        sizes[size] = operator.index(length)
        if length < 0:
            raise ValueError(f"{signature.name}: the size {name} is negative")
    return bound, sizes


class Kernel:
    """A compiled formula. See `__call__`, `grad`, `value_and_grad` and `vjp`."""

    def __init__(self, signature: Signature, careful: Callable[[], Any], doc: str | None) -> None:
        self.signature, self.careful = signature, careful
        self.__name__, self.__doc__ = signature.name, doc
        self._names = signature.names
        self._ones = (1.0,) * len(signature.outputs)
        self._defaults = tuple(argument.default for argument in signature.arguments)
        self._gradient_keys: dict[str | None, tuple[str, ...]] = {None: tuple(signature.gradients)}
        self._gradient_keys |= {self._names[i]: (key,) for key, i in signature.gradients.items()}
        self._calls: dict[tuple, Call] = {}
        self._shortcuts: dict[tuple, tuple[Shortcut, Call]] = {}  # by the types and shapes that the user gave

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.__name__}({', '.join(self._names)})>"

    @property
    def report(self) -> Report:
        """The rewrites that were applied, and the errors measured before and after."""
        return self.careful().report

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        """The value. Keywords: the arguments by name, `out`, `axis`, `check`, and the size of an axis."""
        try:
            values = self._apply(self.signature.values, (), args, keywords)
        except _Symbolic as found:
            expression, given, sizes = found.args
            return expression._apply_formula(self, given, dict(sizes))
        return tuple(values) if self.signature.returns_tuple else values[0]

    def grad(self, /, *args: Any, **keywords: Any) -> Any:
        """The gradient of the sum of the outputs: a tuple, or one array if `wrt` is one name."""
        return self._pull_back((), args, keywords)

    def vjp(self, cotangent: Any, /, *args: Any, **keywords: Any) -> Any:
        """As `grad`, with each output weighted by its cotangent."""
        cotangents = cotangent if self.signature.returns_tuple else (cotangent,)
        if not isinstance(cotangents, tuple | list) or len(cotangents) != len(self._ones):
            raise TypeError(f"{self.__name__} has {len(self._ones)} outputs, so it takes a tuple of as many cotangents")
        return self._pull_back(tuple(cotangents), args, keywords)

    def value_and_grad(self, /, *args: Any, **keywords: Any) -> tuple[Any, Any]:
        """What a call and `grad` give, computed together."""
        wrt, count, signature = self._option("wrt", keywords), len(self._ones), self.signature
        results = self._apply(signature.values + self._gradients(wrt), (), args, keywords)
        value = tuple(results[:count]) if signature.returns_tuple else results[0]
        return value, results[count] if isinstance(wrt, str) else tuple(results[count:])

    def results(self, keys: tuple[str, ...], arguments: Sequence[Any]) -> list[Any]:
        """Values and gradients by the names that the signature gives them."""
        return self._apply(keys, (), tuple(arguments), {})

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

    def _option(self, name: str, keywords: dict[str, Any]) -> Any:
        """A keyword of the call itself, unless the formula has an argument of that name."""
        return None if name in self._names else keywords.pop(name, None)

    def _pull_back(self, cotangents: tuple, args: tuple, keywords: dict[str, Any]) -> Any:
        wrt = self._option("wrt", keywords)
        gradients = self._apply(self._gradients(wrt), cotangents, args, keywords)
        return gradients[0] if isinstance(wrt, str) else tuple(gradients)

    def _gradients(self, wrt: Wrt) -> tuple[str, ...]:
        if (wrt is None or type(wrt) is str) and wrt in self._gradient_keys:
            return self._gradient_keys[wrt]
        keys = (f"grad {wrt}",) if isinstance(wrt, str) else tuple(f"grad {name}" for name in wrt or ())
        for key in keys:
            if key not in self.signature.gradients:
                have = ", ".join(self._names[i] for i in self.signature.gradients.values())
                raise ValueError(f"{self.__name__} has no gradient in {key[5:]!r}; it has one in: {have}")
        return keys

    def _apply(self, want: tuple[str, ...], cotangents: tuple, args: tuple, keywords: dict[str, Any]) -> list[Any]:
        """Without cotangents, each is 1."""
        out = None
        if keywords:
            out, axis, check = [self._option(name, keywords) for name in ("out", "axis", "check")]
            bound, sizes = bind(self.signature, args, keywords)
            if axis is not None or check or sizes:
                return self._in_full(want, (*bound, *cotangents), None, sizes, out, axis, check)
            args = tuple(bound)
        elif len(args) != len(self._defaults):
            rest = self._defaults[len(args) :]
            args = args + rest if rest and None not in rest else tuple(bind(self.signature, args, keywords)[0])
        given = args + cotangents
        kind = (
            want,
            *[(x.shape, x.dtype) if type(x) is np.ndarray else type(x) is float or convert.kind_of(x) for x in given],
        )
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

    def _weighted(self, given: Sequence[Any]) -> Sequence[Any]:
        return given if len(given) > len(self._names) else (*given, *self._ones)

    @np.errstate(all="ignore")
    def _mended(self, call: Call, given: Sequence[Any], results: list[Any]) -> list[Any]:
        arrays = {key: np.asarray(x) if isinstance(x, np.generic) else x for key, x in zip(call.keys, results)}
        self.mend(call, self.adopt(call, convert.as_arrays(self.signature, self._weighted(given))[0]), arrays)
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
            raise _Symbolic(symbolic[0], tuple(given), sizes)
        operands, dtype = convert.as_arrays(signature, self._weighted(given))
        if axis is not None:
            operands = convert.axis_last(signature, operands, axis)
        call = self.prepare(want, convert.working(dtype), operands, sizes)
        if check:
            self._check(call, operands, sizes)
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
                finished.append(convert.finish(result, dtype, axis if signature.results[key] else None))
        return finished

    def _check(self, call: Call, operands: list[Any], sizes: Mapping) -> None:
        for argument, x in zip(self.signature.arguments, map(convert.on_host, operands)):
            if not (inside := argument.domain.holds(x)).all():
                index = tuple(map(int, np.unravel_index(np.argmin(inside), x.shape)))
                raise ValueError(
                    f"{self.__name__}: {argument.name}{list(index) or ''} is {x[index]}, outside {argument.domain}"
                )
        if self.signature.assumptions:
            failed = convert.on_host(
                self.run(self.prepare(("assumptions",), call.dtype, operands, sizes), operands)["assumptions"]
            )
            if failed.any():
                index = tuple(map(int, np.unravel_index(np.argmax(failed), failed.shape)))
                relation = self.signature.assumptions[int(failed[index]) - 1]
                raise ValueError(f"{self.__name__}: {relation} does not hold" + f" at {list(index)}" * bool(index))
