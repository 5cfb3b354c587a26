"""A NumPy kernel: its emitted functions, the plans that are recorded from them, and shortcuts for small calls."""

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from contextvars import Context
from functools import cache, partial
from operator import attrgetter, itemgetter, methodcaller
from typing import Any

import numpy as np

from .. import native
from ..arrays import has_nan, sum_to
from ..call import Call, Shape
from ..eager import EagerKernel, Shortcut, kind_of_call
from ..home import Home
from ..signature import Signature
from .evaluation import BLOCK_BYTES, Evaluation, full_shape, rows_per_block, scale_of, target_of
from .plan import Plan, as_written
from .recorder import MANY, record

_MOST_NATIVE = 600  # named terms; machine code for more takes seconds to compile


@cache
def _flags(action: Any, underflow: Any, buffer: int) -> Context:
    """NumPy's settings as a context to run in, which costs less to enter than `errstate`."""
    context = Context()
    context.run(np.seterr, all=action, under=underflow)
    context.run(np.setbufsize, buffer)
    return context


class NumpyKernel(EagerKernel):
    _backend = "numpy"

    def __init__(self, function: Callable, signature: Signature, home: Home, contracts: bool) -> None:
        super().__init__(signature, home, inspect.getdoc(function))
        self.guarded, self.contracts = function, contracts
        self.attempt: Callable | None = None
        self._underflow = "ignore"
        self._plans: dict[tuple, Plan] = {}
        self._has_native_form = (
            len(signature.sizes) <= 1 and not contracts and function.__code__.co_nlocals <= _MOST_NATIVE
        )
        self.passes: dict[tuple, Any] = {}  # in machine code
        self._entry: Callable = self._call_and_remember

    __call__: Any = property(attrgetter("_entry"), doc=EagerKernel.__call__.__doc__)

    def _call_and_remember(self, /, *args: Any, **keywords: Any) -> Any:
        """Leaves an entry in machine code for the next call that is like this one."""
        value = EagerKernel.__call__(self, *args, **keywords)
        known = (
            None if keywords else self._shortcuts.get(kind_of_call(self._values, args + self._defaults[len(args) :]))
        )
        if known and (enter := getattr(known[0], "of_plain_call", None)):
            self._entry = enter(args, self._call_and_remember)
        return value

    def _is_native(self, call: Call) -> bool:
        return self._has_native_form and call.can_attempt and native.is_enabled()

    def tries_first(self, minds_underflow: bool = False) -> Callable[[Callable], None]:
        """Take the version without guards, which serves until a check fails or it raises a floating-point flag."""
        self._underflow = "raise" if minds_underflow else "ignore"
        return partial(setattr, self, "attempt")

    @property
    def source(self) -> str:
        return "\n\n".join(inspect.getsource(function) for function in (self.guarded, self.attempt) if function)

    def planned(self, call: Call, operands: Sequence[Any], scale: int, attempts: bool) -> tuple[Plan, Context]:
        """A plan for placed operands of these shapes, with the settings that it runs under."""
        if not self.attempt:
            return as_written(self.guarded, call, operands), _flags("ignore", "ignore", 8192)
        shapes = [x if x is None else tuple([min(n, 2) for n in x.shape]) for x in operands]
        key = (
            call.keys,
            call.dtype,
            call.widened,
            call.sums,
            scale,
            attempts,
            *shapes,
            *[min(n, 2) for n in call.sizes.values()],
        )
        if key not in self._plans:
            function = self.attempt if attempts else self.guarded
            self._plans[key] = record(function, call, operands, scale, attempts)
        # With a buffer no longer than a row, NumPy broadcasts along the row without copying.
        buffer = 1024 if min(call.lengths.values(), default=0) >= 1024 else 8192
        return self._plans[key], _flags(*(("raise", self._underflow) if attempts else ("ignore", "ignore")), buffer)

    def placed(self, call: Call, operands: Sequence[Any]) -> list[Any]:
        """As emitted code holds them, with None for a cotangent that is a plain 1."""
        count = len(self.signature.arguments)
        return [
            call.place(x, a.axes) if x.ndim else None if i >= count and x == 1 else x[()]
            for i, (x, a) in enumerate(zip(operands, self.signature.operands))
        ]

    def evaluate(self, call: Call, operands: Sequence[Any], out: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
        if self._is_native(call):
            from ..native.launch import evaluate

            return evaluate(self, call, operands, out), False
        return Evaluation(self, call, self.placed(call, operands), out).results()

    @np.errstate(all="ignore")
    def shortcut(self, call: Call, given: Sequence[Any]) -> Shortcut | None:
        if self._is_native(call):
            from ..native import shortcuts

            return shortcuts.Shortcut(self, call, given)
        if not call.can_attempt or call.rows > rows_per_block(self, call, BLOCK_BYTES):
            return None
        signature, count = self.signature, len(given)
        ones = [np.ones(call.spread(a.axes), call.dtype) if a.axes else None for a in signature.operands[count:]]

        placers = [
            (i, f) for i, (x, a) in enumerate(zip(given, signature.operands)) if (f := _placer(call, x, i, a.axes))
        ]

        def arranged(given: Sequence[Any]) -> list[Any]:
            placed = [*given]
            for i, place in placers:
                placed[i] = place(placed[i])
            return placed

        placed, fixed = [*map(np.asarray, arranged(given))], [x for x in ones if x is not None]
        placed = [x.astype(call.dtype, copy=False) for x in placed]
        plan, flags = self.planned(call, [*placed, *ones], min(scale_of(call), MANY), attempts=True)
        finishers = [(i, f) for i, key in enumerate(call.keys) if (f := _finisher(call, key, plan.owned[i]))]
        run = plan.run

        def repeat(given: Sequence[Any]) -> tuple[list[Any], bool]:
            results, suspect = run(call, *arranged(given), *fixed)
            for i, finish in finishers:
                results[i] = finish(results[i])
            return results, suspect or (call.sums and any(map(has_nan, results)))

        quick = partial(run, call)
        if not (placers or fixed or finishers):
            return lambda given, out=None: flags.copy().run(quick, *given)
        return lambda given, out=None: flags.copy().run(repeat, given)


def _placer(call: Call, x: Any, position: int, axes: Sequence[str]) -> Callable | None:
    """What turns an operand like x into one for a plan, unless it is that already."""
    if np.shape(x) != (shape := call.shapes[position]):
        return lambda x: call.place(np.broadcast_to(np.asarray(x, call.dtype), shape), axes)
    if not shape:
        return itemgetter(()) if type(x) is np.ndarray else None  # the plan may take a number to be unchanging
    return None if tuple(axes) == call.layout else call.placer(axes)


def _finisher(call: Call, key: str, owned: Shape | None) -> Callable | None:
    """What turns a plan's result into the user's, unless it is that already."""
    shape, axes, full = call.result_shapes[key], call.signature.results[key], full_shape(call, key, call.batch)
    is_summed = math.prod(call.result_batches[key]) != call.rows
    if owned is not None and (1,) * (len(full) - len(owned)) + owned == tuple(min(n, 2) for n in full):
        if not is_summed and [axis for axis in call.layout if axis in axes] != list(axes):
            return lambda x: call.unplace(x.reshape(full), axes).reshape(shape)
        if not is_summed:
            is_ready = len(owned) == len(shape) and shape == full
            return itemgetter((0,) * len(owned)) if not shape else None if is_ready else methodcaller("reshape", shape)
        if not shape:
            return lambda x: np.add.reduce(x.ravel())

    def copied(x: Any) -> Any:
        result = np.empty(shape, call.dtype)
        target = target_of(call, key, result) if call.layout or is_summed else result
        target[...] = sum_to(x, full, target.shape) if is_summed or isinstance(x, tuple) else x
        return result[()]

    return copied


def numpy_kernel(signature: Signature, home: Home, contracts: bool = False) -> Callable[[Callable], NumpyKernel]:
    return lambda function: NumpyKernel(function, signature, home, contracts)
