"""The operations that emitted NumPy code needs and NumPy lacks. Reductions keep their axis."""

import math
from collections.abc import Callable, Sequence
from functools import cache, reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]
where, maximum, minimum, sign, log1p = np.where, np.maximum, np.minimum, np.sign, np.log1p  # these have quicker forms
_RUN = 16  # the most terms that are added one after another
_PANEL, _VECTOR_PANEL = 2048, 512  # and the most that one product adds, of matrices and with a vector
_STRETCH = 1024  # bytes in one dot product, so that none of its partial sums takes more than a run


def has_nan(x: Any) -> bool:
    return x.size > 0 and math.isnan(x.item(x.argmin()))


def __getattr__(name: str) -> Any:
    """SciPy's functions, which take long to import."""
    if name not in ("erf", "erfc", "erfcx", "erfinv", "erfcinv", "gamma"):
        raise AttributeError(name)
    from scipy import special

    return getattr(special, name)


def void(x: Any, condition: Any) -> Any:
    """x, with NaN where the condition holds."""
    return (
        np.where(condition, np.float32("nan"), x)
        if (np.count_nonzero(condition) if condition.ndim else condition)
        else x
    )


def cleared(x: Any, condition: Any) -> Any:
    """x, with 0 where the condition holds."""
    return np.where(condition, np.float32(0), x) if np.any(condition) else x


def weighted(weight: Any, x: Any) -> Any:
    """weight * x, with 0 * inf = 0."""
    result = weight * x
    return np.where((weight == 0) & np.isinf(x), 0, result) if has_nan(result) else result


def total(x: Array, axis: int) -> Array:
    """A sum that stays accurate along any axis. NumPy's own is pairwise along a contiguous one only."""
    count = x.shape[axis]
    if count <= _RUN or x.strides[axis] == x.itemsize:
        return np.add.reduce(x, axis, keepdims=True)
    x = x.swapaxes(axis, 0)
    whole = count - count % _RUN
    runs = np.add.reduce(x[:whole].reshape(_RUN, -1, *x.shape[1:]) if x.size else x[None, :1], 0)
    return (total(runs, 0) + total(x[whole:], 0) if whole < count else total(runs, 0)).swapaxes(0, axis)


@cache
def _ones(dtype: np.dtype) -> Array:
    return np.ones(_STRETCH, dtype)


def dot(*factors: Array) -> Array:
    """The sum of one or two factors along the last axis. BLAS keeps many partial sums only for contiguous ones."""
    first, count, most = factors[0], factors[0].shape[-1], _STRETCH // factors[0].itemsize
    if any(x.strides[-1] != x.itemsize for x in factors):
        return total(first * factors[1] if factors[1:] else first, -1)
    if count <= most:
        return np.vecdot(first, factors[1] if factors[1:] else _ones(first.dtype)[:count])[..., None]
    whole = count - count % most
    parts = np.add.reduce(dot(*(x[..., :whole].reshape(*x.shape[:-1], whole // most, most) for x in factors)), -2)
    return parts + dot(*(x[..., whole:] for x in factors)) if whole < count else parts


def product(x: Any, axis: int, xp: Any = np) -> Any:
    """A product, or NaN where it may have underflowed on the way. `xp` is the library of x."""
    result = xp.prod(x, axis, keepdims=True)
    least = xp.prod(xp.minimum(xp.abs(x), 1), axis, keepdims=True)
    return xp.where((least < xp.finfo(x.dtype).tiny) & (x != 0).all(axis, keepdims=True), math.nan, result)


def largest(x: Array, axis: int) -> Array:
    return np.maximum.reduce(x, axis, keepdims=True, initial=-np.inf)


def smallest(x: Array, axis: int) -> Array:
    return np.minimum.reduce(x, axis, keepdims=True, initial=np.inf)


def pick(x: Array, label: Array, axis: int) -> Array:
    """The entries that labels select. A label out of range selects the nearest."""
    ndim = max(x.ndim, label.ndim)
    x, label = (a[(None,) * (ndim - a.ndim)] for a in (x, label))
    if not x.shape[axis]:
        return total(x, axis) + label
    return np.take_along_axis(x, np.clip(label.astype(np.intp), 0, x.shape[axis] - 1), axis)


def split_dimensions(a: Sequence[int], b: Sequence[int], inner: Sequence[int]) -> tuple[list[int], ...]:
    """For a product of two shapes, the dimensions outside `inner` that both have, only a has, and only b has."""
    free = [d for d in range(len(a)) if d not in inner]
    return tuple([d for d in free if (a[d] != b[d] == 1, b[d] != a[d] == 1) == own] for own in ((0, 0), (1, 0), (0, 1)))


def contracted(a: Array, b: Array, summed: tuple[int, ...]) -> Array:
    """The sum of a * b over some dimensions, as one matrix product."""
    ndim = max(a.ndim, b.ndim)
    a, b = (x[(None,) * (ndim - x.ndim)] for x in (a, b))
    inner = [d % ndim for d in summed]
    for d in inner:
        if a.shape[d] != b.shape[d]:
            a, b = total(a, d), total(b, d)
    shared, rows, columns = split_dimensions(a.shape, b.shape, inner)

    def stack(x: Array, first: list[int], second: list[int], absent: list[int]) -> Array:
        groups = (shared, first, second)
        return x.transpose(*shared, *first, *second, *absent).reshape(
            [math.prod(x.shape[d] for d in g) for g in groups]
        )

    left, right = stack(a, rows, inner, columns), stack(b, inner, columns, rows)
    order = [*shared, *rows, *columns, *inner]
    shape = [1 if d in inner else (b if d in columns else a).shape[d] for d in order]
    found = matmul(left, right) if rows or columns else dot(left[:, 0], right[..., 0])
    return found.reshape(shape).transpose(np.argsort(order))


def matmul(a: Array, b: Array) -> Array:
    count = a.shape[-1]
    if count <= (_VECTOR_PANEL if count == b.size or count == a.size else _PANEL):
        return a @ b
    halves = zip(np.split(a, [count // 2], -1), np.split(b, [count // 2], -min(b.ndim, 2)))
    return np.add(*(matmul(*half) for half in halves))


def contract(a: Array, b: Array, axis: int) -> Array:
    return contracted(a, b, (axis,))


class Outer(NamedTuple):
    """A product that is summed over the batch without being formed."""

    a: Array
    b: Array


def sum_to(x: Any, full: tuple[int, ...], shape: tuple[int, ...]) -> Array:
    """Broadcast x to `full` and sum it down to `shape`, which has as many dimensions.

    x is an array, an `Outer`, or a tuple of such terms.
    """
    if isinstance(x, tuple) and not isinstance(x, Outer):
        return sum((sum_to(term, full, shape) for term in x[1:]), sum_to(x[0], full, shape))
    summed = tuple(d for d in range(-len(full), 0) if shape[d] != full[d])
    own = np.broadcast_shapes(*(np.shape(f) for f in (x if isinstance(x, Outer) else [x])), (1,) * len(full))
    if isinstance(x, Outer):
        x = contracted(x.a, x.b, tuple(d for d in summed if own[d] != 1))
    for d in summed:
        x = x if own[d] == 1 or x.shape[d] == 1 else total(x, d)
    repeats = math.prod(full[d] for d in summed if own[d] == 1)
    return x if repeats == 1 else x * repeats if repeats else np.zeros_like(x)


def root(x: Array, degree: int) -> Array:
    if degree == 3:
        return void(np.cbrt(x), x < 0)
    return np.sqrt(np.sqrt(x))


def _half_turns(x: Any, xp: Any) -> tuple[Any, Any]:
    """x as r + n with n whole and |r| <= 1/2; returns r and (-1)**n."""
    whole = xp.round(x)
    return x - whole, 1 - 2 * xp.abs(whole - 2 * xp.round(whole / 2))


def sinpi(x: Any, xp: Any = np) -> Any:
    rest, sign = _half_turns(x, xp)
    return sign * xp.sin(math.pi * rest)


def cospi(x: Any, xp: Any = np) -> Any:
    rest, sign = _half_turns(x, xp)
    return sign * xp.where(xp.abs(rest) < 0.25, xp.cos(math.pi * rest), xp.sin(math.pi * (0.5 - xp.abs(rest))))


def lgamma(x: Array) -> Array:
    from scipy import special

    return void(special.gammaln(x), x < 0)


def polygamma(x: Array, order: int) -> Array:
    from scipy import special

    if order == 0:
        return special.psi(x)
    # SciPy walks up from a negative x one step at a time, so far negative ones take the careful path.
    values = special.zeta(order + 1, void(x, x < -100).astype(np.float64))
    return ((-1) ** (order + 1) * special.gamma(order + 1) * values).astype(x.dtype)


def multiply_add(a: Any, b: Any, c: Any) -> Any:
    return a * b + c


def horner(x: Any, coefficients: Sequence[float], fma: Callable = multiply_add) -> Any:
    """A polynomial of degree 1 or more, with its coefficients lowest order first."""
    return reduce(lambda rest, coefficient: fma(rest, x, coefficient), reversed(coefficients))


def polynomial(x: Any, coefficients: Sequence[Sequence[float]], fma: Callable = multiply_add) -> Any:
    """With float32's or float64's coefficients."""
    return horner(x, coefficients[x.dtype.itemsize == 8], fma)


def scaled_tail(size: Any, coefficients: Sequence[float], fma: Callable = multiply_add) -> Any:
    """erfcx of a magnitude, from the coefficients of that name."""
    q = 1 - 3 / (size + 3)
    return fma(q, horner(q - 0.5, coefficients, fma), 0.5) / (size + 0.5)
