"""Expressions over arrays, with NumPy's operators and broadcasting. Shapes are checked as they are written."""

from __future__ import annotations

import numbers
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

Dims = tuple[int | None, ...]  # None is a dimension of length 1 that no array has, as `keepdims` leaves one
Links = tuple[int | None, ...]  # for each dimension of an operand, the one that it runs along; None if it broadcasts
_TEXTBOOK_NUMBERS = (0, 1, -1, 2, 0.5)  # the rewrites look for these; any other may change without a new compilation


def broadcast(what: str, each: Sequence[Dims]) -> tuple[Dims, tuple[Links, ...]]:
    count = max(map(len, each), default=0)
    dims: list[int | None] = [None] * count
    for own in each:
        for d, n in enumerate(own, count - len(own)):
            if n not in (None, 1) and dims[d] not in (None, 1, n):
                shapes = " and ".join(str(as_shape(x)) for x in each)
                raise ValueError(f"{what}: the shapes {shapes} do not broadcast")
            dims[d] = n if dims[d] is None or (dims[d] == 1 and n is not None) else dims[d]
    links = (
        tuple(d if n is not None and n == dims[d] else None for d, n in enumerate(x, count - len(x))) for x in each
    )
    return tuple(dims), tuple(links)


def as_shape(dims: Dims) -> tuple[int, ...]:
    return tuple(1 if n is None else n for n in dims)


def lift(x: Any) -> Expression:
    if isinstance(x, Expression):
        return x
    from .leaves import constant

    return number(x) if isinstance(x, numbers.Real) and x in _TEXTBOOK_NUMBERS else constant(x, is_weak=np.isscalar(x))


def number(x: Any) -> Expression:
    return Expression("number", (), (), (), float(x))


def mapped(name: str, *given: Any) -> Expression:
    """One of the elementwise operations that `translation` knows by name."""
    operands = tuple(map(lift, given))
    dims, links = broadcast(name, [x.dims for x in operands])
    return Expression("map", operands, dims, links, name)


def _operator(name: str, is_reflected: bool = False) -> Callable[[Any, Any], Any]:
    return (lambda a, b: mapped(name, b, a)) if is_reflected else (lambda a, b: mapped(name, a, b))


class Expression:
    """`links` tie each operand's dimensions to its own, which go on into those that it sums over."""

    __array_ufunc__ = None  # so that NumPy leaves `array * expression` to the expression
    __hash__ = object.__hash__

    def __init__(
        self, kind: str, operands: tuple[Expression, ...], dims: Dims, links: tuple[Links, ...], detail: Any = None
    ) -> None:
        self.kind, self.operands, self.dims, self.links, self.detail = kind, operands, dims, links, detail
        self.compiled: dict[tuple, Any] = {}

    @property
    def shape(self) -> tuple[int, ...]:
        return as_shape(self.dims)

    @property
    def ndim(self) -> int:
        return len(self.dims)

    def __repr__(self) -> str:
        return f"<{type(self).__name__.lower()} of shape {self.shape}>"

    def __bool__(self) -> bool:
        raise TypeError("an expression has no truth value; use where(), or compute_value() for its numbers")

    def __array__(self, *_: Any, **__: Any) -> Any:
        raise TypeError("an expression is not an array; use the functions of formgen.models, or compute_value()")

    __add__, __radd__ = _operator("+"), _operator("+", True)
    __sub__, __rsub__ = _operator("-"), _operator("-", True)
    __mul__, __rmul__ = _operator("*"), _operator("*", True)
    __truediv__, __rtruediv__ = _operator("/"), _operator("/", True)
    __lt__, __le__, __gt__, __ge__ = _operator("<"), _operator("<="), _operator("<", True), _operator("<=", True)
    __eq__, __ne__ = _operator("=="), _operator("!=")

    def __neg__(self) -> Expression:
        return mapped("negative", self)

    def __abs__(self) -> Expression:
        return mapped("abs", self)

    def __pow__(self, exponent: Any) -> Expression:
        return mapped("**", self, number(exponent) if isinstance(exponent, numbers.Real) else exponent)

    def __rpow__(self, base: Any) -> Expression:
        return mapped("**", base, self)

    def __matmul__(self, other: Any) -> Expression:
        a, b = self, lift(other)
        if not (a.ndim and b.ndim) or a.shape[-1] != b.shape[-min(b.ndim, 2)]:
            raise ValueError(f"the shapes {a.shape} and {b.shape} do not fit in a matrix product")
        batch, (left, right) = broadcast("a matrix product", [a.dims[:-2], b.dims[:-2]])
        rows, columns = a.dims[-2:-1], b.dims[-1:] * (b.ndim > 1)
        inner = len(dims := batch + rows + columns)
        links = (*left, *[len(batch)] * len(rows), inner), (*right, inner, *[inner - 1] * len(columns))
        return Expression("product", (a, b), dims, links)

    def __rmatmul__(self, other: Any) -> Expression:
        return lift(other) @ self

    def _arranged(self, order: Sequence[int | None]) -> Expression:
        dims = tuple(None if d is None else self.dims[d] for d in order)
        return Expression("map", (self,), dims, (tuple(map(order.index, range(self.ndim))),), "same")

    def transpose(self, *axes: Any) -> Expression:
        listed = axes[0] if len(axes) == 1 and not isinstance(axes[0], int) else axes
        order = normalize_axis_tuple(listed or range(self.ndim)[::-1], self.ndim)
        if len(order) != self.ndim:
            raise ValueError(f"transpose: the axes {order} do not fit the shape {self.shape}")
        return self._arranged(order)

    T = property(transpose)

    def __getitem__(self, index: Any) -> Expression:
        """Rows by their numbers, as from an embedding table; or new axes, as in `x[:, None]`."""
        parts = index if isinstance(index, tuple) else (index,)
        if all(part is None or (isinstance(part, slice) and part == slice(None)) for part in parts):
            own = iter(range(self.ndim))
            if sum(part is not None for part in parts) <= self.ndim:
                return self._arranged([*(None if part is None else next(own) for part in parts), *own])
        elif self.ndim and not isinstance(index, tuple | slice) and index is not Ellipsis:
            rows = index if isinstance(index, Expression) else self._row_numbers(np.asarray(index))
            dims = rows.dims + self.dims[1:]
            links = (len(dims), *range(rows.ndim, len(dims))), tuple(range(rows.ndim))
            return Expression("rows", (self, rows), dims, links)
        raise IndexError(f"an expression of shape {self.shape} takes row numbers, or `:` and None, not {index!r}")

    def _row_numbers(self, rows: np.ndarray) -> Expression:
        from .leaves import constant

        if rows.dtype.kind not in "iu" or ((rows < -self.shape[0]) | (rows >= self.shape[0])).any():
            raise IndexError(f"row numbers must be integers below {self.shape[0]}, not {rows}")
        return constant(rows.astype(np.int64) % self.shape[0])

    def _reduced(self, name: str, axis: Any, keepdims: bool) -> Expression:
        summed = range(self.ndim) if axis is None else normalize_axis_tuple(axis, self.ndim)
        kept = [d for d in range(self.ndim) if keepdims or d not in summed]
        dims = tuple(None if d in summed else self.dims[d] for d in kept)
        links = tuple(len(dims) + summed.index(d) if d in summed else kept.index(d) for d in range(self.ndim))
        return Expression("reduce", (self,), dims, (links,), name)

    def sum(self, axis: Any = None, keepdims: bool = False) -> Expression:
        return self._reduced("sum", axis, keepdims)

    def mean(self, axis: Any = None, keepdims: bool = False) -> Expression:
        return self._reduced("mean", axis, keepdims)

    def max(self, axis: Any = None, keepdims: bool = False) -> Expression:
        return self._reduced("amax", axis, keepdims)

    def min(self, axis: Any = None, keepdims: bool = False) -> Expression:
        return self._reduced("amin", axis, keepdims)

    @staticmethod
    def _apply_formula(formula: Any, args: tuple, keywords: dict[str, Any]) -> Any:
        """A formula or a kernel hands its call over to this, if an argument is an expression."""
        from .formulas import applied

        return applied(formula, args, keywords)
