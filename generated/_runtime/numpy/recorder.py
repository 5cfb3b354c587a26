"""Stands in for `arrays` and `call` while an emitted function is recorded, and picks the quickest form of each step."""

import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial, reduce
from typing import Any

import numpy as np

from .. import arrays
from ..call import Call
from . import steps
from .plan import Plan, plan_of
from .special import VECTOR_FORMS
from .tape import ALIAS, AMENDS, APART, FRESH, Tape, Traced, anywhere, sample_of

FEW, MANY, SHORT_ROWS = range(3)  # the elements in a block; short rows are held transposed
_ABORT = "raise FloatingPointError"
_OWN_MEMORY = ("total", "product", "largest", "smallest", "pick", "contract")


@cache
def _is_vectorised(name: str) -> bool:
    found = np.lib.introspect.opt_func_info(f"^{name}$").get(name, {}).get("ff", {})
    return not found.get("current", "baseline").startswith("baseline")


@cache
@np.errstate(all="raise")
def _dot_raises_flags() -> bool:
    with suppress(FloatingPointError):
        np.vecdot(*[np.full(64, 1e-30, np.float32)] * 2)
        return False
    return True


def _parts(x: Any, ufunc: np.ufunc) -> list[Any]:
    """The operands of a chain of one operation."""
    found, pending = [], [x]
    while pending:
        if isinstance(x := pending.pop(), Traced) and (operands := x.operands_of(ufunc)):
            pending += reversed(operands)
        else:
            found.append(x)
    return found


def _extent(x: Any) -> tuple[int, int]:
    return np.size(sample_of(x)), min(np.ndim(sample_of(x)), 1)


class _Sizes:
    """A call whose sizes are left open, so that one plan serves them all."""

    def __init__(self, tape: Tape, call: Call) -> None:
        self.tape, self.call, self.traced = tape, call, tape.input(call)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.call, name)

    def size(self, name: str) -> Traced:
        return self.tape.call(Call.size, self.traced, name)

    def index(self, axis: str) -> Traced:
        return self.tape.step("{0}.index({1})", (self.traced, axis), miniature(self.call.index(axis)))

    def view(self, x: Traced, declared: Sequence[str], axes: Sequence[str]) -> Traced:
        return self.tape.call(Call.view, self.traced, x, declared, axes, writes=ALIAS)


class Recorder:
    """In an attempt, any flag ends the run, so a step need only be right for ordinary operands."""

    def __init__(self, tape: Tape, dtype: np.dtype, scale: int, attempts: bool, sums: bool) -> None:
        self.tape, self.dtype, self.scale, self.attempts, self.sums = tape, dtype, scale, attempts, sums
        self.flagged: set[Traced] = set()  # results of a library that need no check of their range after all
        self.products, self.finite = set[Any](), set[Any]()
        self.flags_every_nan = attempts

    def __getattr__(self, name: str) -> Callable:
        return partial(self._library, name)

    def _library(self, name: str, *args: Any) -> Any:
        """A function of `arrays` as one step, unless it has a quicker form."""
        if self._has_vector_form(name) and np.ndim(sample_of(args[0])):
            with suppress(NotImplementedError):
                return VECTOR_FORMS[name](self, *args)
        self.flags_every_nan &= name in ("largest", "smallest", "pick", "total", "Outer")
        function = getattr(arrays, name)
        if isinstance(function, np.ufunc):
            return function(*args)
        return self.tape.call(function, *args, writes=FRESH if name in _OWN_MEMORY else ALIAS)

    def _has_vector_form(self, name: str) -> bool:
        return name in VECTOR_FORMS and self.scale != FEW and self.dtype.itemsize == 4

    def _is_large(self, *xs: Any) -> bool:
        return self.scale != FEW and any(isinstance(x, Traced) and x.ndim for x in xs)

    def _typed(self, x: Any) -> Any:
        return x if isinstance(x, Traced) else np.asarray(x, self.dtype)

    # Checks.

    def _unless(self, holds: str, *args: Any) -> None:
        self.tape.step(f"if not {holds}: {_ABORT}", args)

    def _extreme(self, x: Any, which: str) -> Any:
        """The least or the most of x, or a NaN in it."""
        if not np.ndim(sample_of(x)):
            return x
        code = "{{0}}.item({{0}}.arg{0}())" if self.scale == FEW else "{{0}}.{0}()"
        return self.tape.step(code.format(which), (x,), 0.0)

    def expect_at_least(self, x: Any, bound: float) -> None:
        if bound == np.finfo(self.dtype).tiny and self.flagged.intersection(_parts(x, np.absolute)):
            return
        self._unless("{0} >= {1}", self._extreme(x, "min"), float(self._typed(bound)))

    def expect_at_most(self, x: Any, bound: float) -> None:
        self._unless("{0} <= {1}", self._extreme(x, "max"), float(self._typed(bound)))

    def expect_finite(self, x: Any, sign: int = 0) -> None:
        """A sign that is known saves a pass."""
        if x in self.flagged:
            return
        self.finite.add(x)
        if x in self.products:  # one pass, which fails in vain only if the squares overflow
            return self._unless("{0} < {1}", self.tape.call(np.vdot, x, x), np.inf)
        if sign <= 0:
            self.expect_at_least(x, np.finfo(self.dtype).min)
        if sign >= 0:
            self.expect_at_most(x, np.finfo(self.dtype).max)

    def never(self, condition: Any) -> None:
        self._unless("not " + anywhere(condition, 0), condition)

    def cleared(self, x: Any, condition: Any) -> Any:
        return self.void(x, condition, steps.cleared)

    def void(self, x: Any, condition: Any, amend: Callable = steps.voided) -> Any:
        """Reasons that need something of a whole row, or of a number, are not even worked out unless that holds."""
        if not isinstance(condition, Traced) and not condition:
            return x
        if np.shape(sample_of(x)) != np.broadcast_shapes(*(np.shape(sample_of(y)) for y in (x, condition))):
            x = x * (condition | ~condition).astype(self.dtype)  # later steps count on one shape either way
        x, gated = self._typed(x), dict[Any, list]()
        for reason in _parts(condition, np.bitwise_or):
            needs = _parts(reason, np.bitwise_and)
            narrow = [y for y in needs if _extent(y) < _extent(x) and len(needs) > 1]
            gate = min(narrow, key=lambda y: (y.ndim, ".any(" in y.code), default=None)
            gated.setdefault(gate if np.ndim(sample_of(reason)) else (), []).append(reason)
        for gate, reasons in gated.items():
            doubt = reduce(operator.or_, reasons)
            code = f"if {anywhere(doubt, 1)}: {{out}}, suspect = {{2}}({{0}}, {{1}}), True"
            x = self.tape.step(code, (x, doubt, amend, *[gate] * isinstance(gate, Traced)), sample_of(x), AMENDS)
        return x

    # Operations that NumPy does one element at a time.

    def where(self, condition: Any, a: Any, b: Any) -> Any:
        a, b = self._typed(a), self._typed(b)
        if not self._is_large(condition):
            return self.tape.call(np.where, condition, a, b)
        if not isinstance(a, Traced) and not a.any():
            condition, a, b = ~condition, b, a
        mask = self.tape.call(steps.all_bits, condition, np.dtype(f"i{self.dtype.itemsize}"), writes=APART)
        if not isinstance(b, Traced) and not b.any():
            return self.tape.call(steps.masked, mask, a, writes=APART)
        return self.tape.call(steps.blended, mask, a, b, writes=APART)

    def only(self, condition: Any, name: str, x: Any) -> Any:
        function = getattr(np if name == "expm1" else self, name)
        if not self._is_large(x) or self._has_vector_form(name) or _is_vectorised(name):
            return function(x)
        self.flags_every_nan = False
        return self.tape.call(steps.only, condition, getattr(np if name == "expm1" else arrays, name), x)

    def _beside(self, ufunc: np.ufunc, a: Any, b: Any) -> Any:
        """NumPy compares two arrays several times faster than an array and a number."""
        if self._is_large(a, b) and min(np.ndim(sample_of(x)) for x in (a, b)) == 0:
            a, b = sorted((a, b), key=lambda x: np.ndim(sample_of(x)))
            a = self.tape.call(steps.filled, self._typed(a), b, writes=APART)
        return ufunc(a, b)

    def maximum(self, a: Any, b: Any) -> Any:
        return self._beside(np.maximum, a, b)

    def minimum(self, a: Any, b: Any) -> Any:
        return self._beside(np.minimum, a, b)

    def sign(self, x: Any) -> Any:
        if not (self.attempts and self._is_large(x)):
            return np.sign(x)
        self.expect_at_least(x, -np.inf)
        return self.tape.call(steps.difference, x > 0, x < 0, writes=FRESH).astype(self.dtype)

    def log1p(self, x: Any) -> Any:
        if not (self.attempts and self._is_large(x)) or _is_vectorised("log1p"):
            return np.log1p(x)
        whole = x + 1  # the quotient gives back what this rounds away
        return (x - (whole - 1)) / whole + np.log(whole)

    def weighted(self, weight: Any, x: Any) -> Any:
        if self.attempts or (not isinstance(weight, Traced) and weight == 1):
            return weight * x
        return self._library("weighted", weight, x)

    def polynomial(self, x: Any, coefficients: Sequence[Sequence[float]]) -> Any:
        return arrays.horner(x, coefficients[self.dtype.itemsize == 8])

    def contract(self, a: Traced, b: Traced, axis: int) -> Any:
        """What is plainly a product of matrices or vectors needs no rearranging when it is called."""
        ndim = max(a.ndim, b.ndim)
        shapes, inner = [(1,) * (ndim - x.ndim) + x.shape for x in (a, b)], axis % ndim
        shared, rows, columns = arrays.split_dimensions(shapes[0], shapes[1], [inner])
        if shapes[0][inner] == shapes[1][inner] == 1:
            self.flagged.add(a * b)
            return a * b
        if rows[1:] or columns[1:] or any(shapes[0][d] != 1 for d in shared) or 0 in (*shapes[0], *shapes[1]):
            return self._library("contract", a, b, axis)
        if not rows and not columns and self.scale != FEW:  # two long vectors, to be summed in stretches
            return self._library("contract", a, b, axis)
        if rows and columns and columns < rows:
            a, b, rows, columns = b, a, columns, rows

        def matrix(x: Traced, kept: list[int]) -> Any:
            index = tuple(slice(None) if d in kept else 0 for d in range(ndim - x.ndim, ndim))
            x = self.tape.step("{0}[{1}]", (x, index), x.sample[index], ALIAS)
            return x if kept == sorted(kept) else self.tape.step("{0}.T", (x,), x.sample.T, ALIAS)

        multiply = np.matmul if self.scale == FEW else arrays.matmul
        product = self.tape.call(multiply, matrix(a, [*rows, inner]), matrix(b, [inner, *columns]))
        index = tuple(slice(None) if d in rows + columns else None for d in range(ndim))
        placed = self.tape.step("{0}[{1}]", (product, index), product.sample[index])
        if self.scale == FEW and _dot_raises_flags():  # BLAS starts no other thread for so little
            self.flagged.add(placed)
        else:
            self.products.add(placed)
            self.flags_every_nan = False
        return placed

    def Outer(self, a: Any, b: Any) -> Any:
        return self._library("Outer", a, b) if self.sums else a * b

    def total(self, x: Traced, axis: int) -> Any:
        if x.shape[axis] == 1:
            return x
        if self.scale != MANY or axis != -1 or not _dot_raises_flags():
            return self._library("total", x, axis)
        factors = x.operands_of(np.multiply) or x.operands_of(np.square) * 2
        whole = factors and all(factor.shape[-1:] == x.shape[-1:] for factor in factors)
        return self.tape.call(arrays.dot, *(factors if whole else [x]))


def miniature(x: np.ndarray) -> np.ndarray:
    return np.ones([min(n, 2) for n in x.shape], x.dtype)


@np.errstate(all="ignore")
def record(function: Callable, call: Call, operands: Sequence[Any], scale: int, attempts: bool) -> Plan:
    """The plan takes the call, then the operands. One that is None here is a plain 1, and the plan leaves it out."""
    tape = Tape()
    sizes, recorder, given = _Sizes(tape, call), Recorder(tape, call.dtype, scale, attempts, call.sums), []
    for x in operands:
        traced: Any = call.real(1) if x is None else tape.input(miniature(x))
        if x is not None and not x.ndim:
            traced = tape.call(call.real, traced)
        elif x is not None and scale == SHORT_ROWS and min(x.shape[-1], x.size // x.shape[-1]) > 1:
            traced = traced.astype(call.dtype)
        given.append(traced)
    found = function(*given, call=sizes, arrays=recorder)
    results = [found[key] for key in call.keys]
    for i, x in enumerate(results):
        if isinstance(x, tuple) and call.sums:
            results[i] = tape.call(steps.terms, *x, writes=ALIAS)
            continue
        results[i] = x = reduce(operator.add, x) if isinstance(x, tuple) else x
        if not (recorder.flags_every_nan or (isinstance(x, Traced) and x in recorder.finite)):
            tape.step("suspect = suspect or {0}({1})", (arrays.has_nan, x))
    return plan_of(tape, results)
