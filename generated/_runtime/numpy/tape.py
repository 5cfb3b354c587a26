"""Records what an emitted function does to its arrays."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

# Where a step puts its result. The last two need a buffer, which may be an operand's for IN_PLACE.
# AMENDS is a statement that may replace its first operand. A fourth operand is a gate: unless that holds somewhere,
# the statement is passed over, with all that only its second operand needs.
AMENDS, ALIAS, FRESH, APART, IN_PLACE = range(5)
_OPERATORS: dict[Any, str] = {
    np.add: "+",
    np.subtract: "-",
    np.multiply: "*",
    np.divide: "/",
    np.less: "<",
    np.less_equal: "<=",
}
_OPERATORS |= {np.greater: ">", np.greater_equal: ">=", np.bitwise_and: "&", np.bitwise_or: "|"}


class Traced(NDArrayOperatorsMixin):
    """A step and its result. `sample` is that result for miniature operands."""

    __hash__ = object.__hash__

    def __init__(self, tape: "Tape", code: str, args: tuple, sample: Any, writes: int) -> None:
        self.tape, self.code, self.args, self.sample, self.writes = tape, code, args, sample, writes
        self.shape: tuple[int, ...] = getattr(sample, "shape", ())
        self.dtype: Any = getattr(sample, "dtype", None)
        self.ndim = len(self.shape)
        self.is_fixed: bool = not self.ndim and all(
            x.is_fixed for x in args if isinstance(x, Traced)
        )  # by numbers alone

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *args: Any, out: Any = None) -> Any:
        return self.tape.ufunc(ufunc, *args)

    def astype(self, dtype: Any) -> Any:
        return self.tape.call(_converted, self, np.dtype(dtype), writes=APART)

    def any(self, axis: int, keepdims: bool) -> Any:
        if self.shape[axis] == 1:
            return self
        return self.tape.step("{0}.any({1}, keepdims=True)", (self, axis), self.sample.any(axis, keepdims=True))

    def operands_of(self, ufunc: np.ufunc) -> tuple:
        """Empty unless this is the result of that ufunc."""
        return self.args[1:] if self.args and self.args[0] is ufunc else ()


def _converted(x: Any, dtype: np.dtype, out: np.ndarray | None = None) -> Any:
    if out is None:
        return x.astype(dtype)
    out[...] = x
    return out


def _identity(x: Any) -> Any:
    if isinstance(x, np.ndarray | np.generic):  # their text is rounded
        return type(x), x.dtype, x.tobytes()
    return id(x) if isinstance(x, Traced) else repr(x)


def sample_of(x: Any) -> Any:
    return x.sample if isinstance(x, Traced) else x


def anywhere(condition: Any, position: int) -> str:
    """Code that tests a condition which is a step's operand at this position."""
    return f"count_nonzero({{{position}}})" if np.ndim(sample_of(condition)) else f"{{{position}}}"


class Tape:
    def __init__(self) -> None:
        self.inputs: list[Traced] = []
        self.steps: dict[tuple, Traced] = {}
        self.effects: list[Traced] = []  # steps that count though nothing uses their result

    def input(self, sample: Any) -> Traced:
        self.inputs.append(Traced(self, "", (), sample, ALIAS))
        return self.inputs[-1]

    def step(self, code: str, args: tuple, sample: Any = None, writes: int = FRESH) -> Traced:
        """`code` is an expression in {0}, {1}, ... and {out}, or a statement if there is no sample."""
        key = (code, *map(_identity, args))
        if key not in self.steps:
            self.steps[key] = Traced(self, code, args, sample, writes)
            self.effects += [self.steps[key]] * (sample is None)
        return self.steps[key]

    def call(self, function: Callable, *args: Any, writes: int = FRESH) -> Any:
        """A function that needs a buffer takes it last, and allocates one if it is given None."""
        sample = function(*map(sample_of, args))
        if not any(isinstance(x, Traced) for x in args):
            return sample
        writes = writes if writes == ALIAS or np.ndim(sample) else FRESH
        out = [("out=" if function in (np.maximum, np.minimum) else "") + "{out}"] * (writes >= APART)
        listed = ", ".join([*(f"{{{i + 1}}}" for i in range(len(args))), *out])
        return self.step(f"{{0}}({listed})", (function, *args), sample, writes)

    def ufunc(self, ufunc: np.ufunc, *args: Any) -> Any:
        traced = [x for x in args if isinstance(x, Traced)]
        known = next((x for x in args if not isinstance(x, Traced)), None)
        if ufunc in (np.bitwise_and, np.bitwise_or) and isinstance(known, np.bool_):
            return traced[0] if known == (ufunc is np.bitwise_and) else known
        if ufunc is np.multiply and known is not None and np.shape(known) == () and known == 1:
            return traced[0]
        if any(x.ndim for x in traced):  # NumPy takes a 0-d array quicker than a number
            args = tuple(x if isinstance(x, Traced) else np.asarray(x, traced[0].dtype) for x in args)
        elif ufunc in _OPERATORS and not getattr(known, "ndim", 0):
            return self.step(f"{{1}} {_OPERATORS[ufunc]} {{2}}", (ufunc, *args), ufunc(*map(sample_of, args)))
        is_single = all(max(x.shape, default=1) == 1 for x in traced)  # NumPy copies one element that overlaps
        return self.call(ufunc, *args, writes=APART if is_single else IN_PLACE)
