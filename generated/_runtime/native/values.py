"""The typed graph of machine operations that a kernel is lowered to.

Equal values are the same object. A value knows the axes that it varies along: the dimensions of the batch are
numbered from 0, and the formula's axis is -1. Operators build values and never reorder them.
"""

from __future__ import annotations

import operator
import weakref
from collections.abc import Callable, Container, Iterable, Sequence
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

import numpy as np

Number = Fraction | float | int


class Type(NamedTuple):
    kind: str  # "float", "int", "bool", "address", or "several" for what has parts
    bits: int

    def __call__(self, number: Number) -> Value:
        """A constant, rounded to this type."""
        if self.kind != "float":
            return Value("constant", self, attr=int(number))
        with np.errstate(over="ignore"):
            return Value("constant", self, attr=float(np.dtype(f"f{self.bits // 8}").type(float(number))))


SINGLE, DOUBLE, INDEX = Type("float", 32), Type("float", 64), Type("int", 64)
BOOL, ADDRESS, SEVERAL = Type("bool", 1), Type("address", 64), Type("several", 0)


def _operator(op: str, result: Type | None = None, is_reflected: bool = False) -> Callable[[Value, Any], Any]:
    def apply(self: Value, other: Any) -> Value:
        if not isinstance(other, Value | Number | np.bool_):
            return NotImplemented
        a, b = (self.like(other), self) if is_reflected else (self, self.like(other))
        if a.dtype != b.dtype:
            raise TypeError(f"{op} of {a.dtype} and {b.dtype}")
        return _simplified(op, a, b) or Value(op, result or a.dtype, (a, b))

    return apply


_ON_CONSTANTS = {"add": operator.add, "multiply": operator.mul}


def _simplified(op: str, a: Value, b: Value) -> Value | None:
    """Only what is exact, and lets other work fall away."""
    if op in _ON_CONSTANTS and a.op == b.op == "constant":
        return a.dtype(_ON_CONSTANTS[op](a.attr, b.attr))
    neutral = {"multiply": 1, "and": 1, "or": 0, "add": 0 if a.dtype.kind == "int" else None}
    if op not in neutral or (op in ("and", "or") and a.dtype != BOOL):
        return None
    for x, other in ((a, b), (b, a)):
        if x.op == "constant" and x.attr == neutral[op]:
            return other
        if x.op == "constant" and a.dtype == BOOL:
            return x
    return a if a is b and a.dtype == BOOL else None


class Value:
    __slots__ = ("__weakref__", "args", "attr", "axes", "dtype", "op")
    __array_ufunc__ = None  # so that NumPy's scalars leave an operation to this class
    _interned: ClassVar[weakref.WeakValueDictionary[tuple, Value]] = weakref.WeakValueDictionary()

    op: str
    dtype: Type
    args: tuple[Value, ...]
    attr: Any
    axes: frozenset[int]

    def __new__(
        cls, op: str, dtype: Type, args: tuple[Value, ...] = (), attr: Any = None, axes: frozenset[int] | None = None
    ) -> Value:
        key = (op, dtype, repr(attr) if op == "constant" else attr, axes, *map(id, args))
        if (value := cls._interned.get(key)) is None:
            value = cls._interned[key] = object.__new__(cls)
            value.op, value.dtype, value.args, value.attr = op, dtype, args, attr
            value.axes = frozenset().union(*[x.axes for x in args]) if axes is None else axes
        return value

    __hash__ = object.__hash__
    __add__, __radd__ = _operator("add"), _operator("add", is_reflected=True)
    __sub__, __rsub__ = _operator("subtract"), _operator("subtract", is_reflected=True)
    __mul__, __rmul__ = _operator("multiply"), _operator("multiply", is_reflected=True)
    __truediv__, __rtruediv__ = _operator("divide"), _operator("divide", is_reflected=True)
    __mod__, __lshift__, __rshift__ = _operator("remainder"), _operator("left"), _operator("right")
    __and__ = __rand__ = _operator("and")
    __or__ = __ror__ = _operator("or")
    __xor__ = _operator("xor")
    __lt__, __gt__ = _operator("less", BOOL), _operator("less", BOOL, is_reflected=True)
    __le__, __ge__ = _operator("at_most", BOOL), _operator("at_most", BOOL, is_reflected=True)
    __eq__: Any = _operator("equal", BOOL)

    def __neg__(self) -> Value:
        return self.dtype(-self.attr) if self.op == "constant" else Value("negative", self.dtype, (self,))

    def __abs__(self) -> Value:
        if self.op in ("absolute", "negative"):
            return abs(self.args[0])
        return self.dtype(abs(self.attr)) if self.op == "constant" else Value("absolute", self.dtype, (self,))

    def __invert__(self) -> Value:
        return BOOL(not self.attr) if self.op == "constant" else self ^ 1

    def like(self, x: Any) -> Value:
        return x if isinstance(x, Value) else self.dtype(x)

    def astype(self, dtype: Type) -> Value:
        if self.dtype == BOOL:
            return select(self, dtype(1), dtype(0))
        return self if dtype == self.dtype else Value("convert", dtype, (self,))

    def any(self, axis: int, keepdims: bool = True) -> Value:
        return fold(_either, axis, [self], [FALSE])[0] if axis in self.axes else self


TRUE, FALSE = BOOL(True), BOOL(False)


def select(condition: Value, a: Value, b: Value) -> Value:
    if condition.op == "constant" or a is b:
        return a if condition.attr else b
    return Value("select", a.dtype, (condition, a, b))


def primitive(op: str, *args: Value) -> Value:
    """One of "fma", "sqrt", "floor" and "copysign"."""
    return Value(op, args[0].dtype, args)


def isnan(x: Value) -> Value:
    return BOOL(x.attr != x.attr) if x.op == "constant" else Value("isnan", BOOL, (x,))


def bits_of(x: Value) -> Value:
    return Value("reinterpret", Type("int", x.dtype.bits), (x,))


def from_bits(x: Value) -> Value:
    return Value("reinterpret", Type("float", x.dtype.bits), (x,))


def position(axis: int) -> Value:
    return Value("position", INDEX, attr=axis, axes=frozenset([axis]))


def kept(x: Value) -> Value:
    """Marks a value that costs more than memory does, so that later passes along a row read it back."""
    return Value("kept", x.dtype, (x,)) if -1 in x.axes else x


def _parts(whole: Value, dtypes: Iterable[Type]) -> list[Value]:
    return [Value("part", dtype, (whole,), i) for i, dtype in enumerate(dtypes)]


Combination = Callable[[Sequence[Value], Sequence[Value]], Sequence[Value]]


class Fold(NamedTuple):
    combine: Combination  # associative
    axis: int


def fold(combine: Combination, axis: int, terms: Sequence[Value], identity: Sequence[Value]) -> list[Value]:
    """A reduction whose state has several parts."""
    axes = frozenset[int]().union(*[x.axes for x in terms]) - {axis}
    return _parts(Value("fold", SEVERAL, (*terms, *identity), Fold(combine, axis), axes), [x.dtype for x in terms])


def _either(a: Sequence[Value], b: Sequence[Value]) -> list[Value]:
    return [a[0] | b[0]]


class Routine(NamedTuple):
    """A function of values, which is traced where it is printed."""

    body: Callable[..., Sequence[Value]]  # takes the settings, then the operands
    settings: tuple
    is_shared: bool  # whether it is printed once and called, or else in place


def call(routine: Routine, condition: Value, args: Sequence[Value], dtypes: Sequence[Type]) -> list[Value]:
    """The routine's results where the condition holds. It is skipped if that is in no lane."""
    return _parts(Value("call", SEVERAL, (condition, *args), routine), dtypes)


def walk(roots: Iterable[Value], known: Container[Value] = ()) -> list[Value]:
    """Every value under the roots but for those that are known, operands first."""
    order: dict[Value, None] = {}
    stack = [(root, False) for root in reversed(list(roots))]
    while stack:
        value, is_ready = stack.pop()
        if is_ready:
            order[value] = None
        elif value not in order and value not in known:
            stack += [(value, True), *[(arg, False) for arg in reversed(value.args)]]
    return list(order)


def at_position(x: Value, axis: int, place: Value) -> Value:
    """x at one place along an axis."""
    moved = {position(axis): place}
    for value in walk([x], moved):
        if axis in value.axes:
            args = tuple(moved.get(arg, arg) for arg in value.args)
            moved[value] = args[0] if value.op == "kept" else Value(value.op, value.dtype, args, value.attr)
    return moved.get(x, x)
