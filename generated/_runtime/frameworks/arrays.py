"""What emitted code finds under `arrays`, on a framework's own arrays. Reductions keep their axis."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from typing import Any

from .. import arrays
from ..arrays import Outer
from ..call import Shape
from . import special


class Arrays:
    """A function is the first of: one of `own`, a method here, one of `special`, or the library's."""

    Outer = Outer

    def __init__(self, library: Any, real: Callable[[Any], Any], own: Mapping[str, Callable]) -> None:
        self.library, self.real = library, real
        vars(self).update(own)

    def __getattr__(self, name: str) -> Any:
        if name in ("product", "sinpi", "cospi"):
            return partial(getattr(arrays, name), xp=self)
        return partial(getattr(special, name), self) if name in special.__all__ else getattr(self.library, name)

    def where(self, condition: Any, a: Any, b: Any) -> Any:
        return self.library.where(condition, self.real(a), self.real(b))

    def maximum(self, a: Any, b: Any) -> Any:
        return self.library.maximum(self.real(a), self.real(b))

    def minimum(self, a: Any, b: Any) -> Any:
        return self.library.minimum(self.real(a), self.real(b))

    def power(self, a: Any, b: Any) -> Any:
        return self.real(a) ** self.real(b)

    def polynomial(self, x: Any, coefficients: Sequence[Sequence[float]]) -> Any:
        return arrays.polynomial(x, coefficients, self.fma)

    def any(self, condition: Any, axis: int) -> Any:
        """The compilers reduce numbers faster than truth values."""
        return self.largest(self.where(condition, 1.0, 0.0), axis) > 0

    def divide(self, a: Any, b: Any) -> Any:
        return self.real(a) / self.real(b)  # PyTorch would divide a plain number by way of a reciprocal

    def sign(self, x: Any) -> Any:
        return self.void(self.library.sign(x), x != x)

    def void(self, x: Any, condition: Any) -> Any:
        return self.where(condition, math.nan, x)

    def cleared(self, x: Any, condition: Any) -> Any:
        return self.where(condition, 0, x)

    def weighted(self, weight: Any, x: Any) -> Any:
        return self.where((weight == 0) & (abs(x) == math.inf), 0, weight * x)

    def total(self, x: Any, axis: int) -> Any:
        return x.sum(axis, keepdims=True)

    def largest(self, x: Any, axis: int) -> Any:
        return self.amax(x, axis, keepdims=True) if x.shape[axis] else self.total(x, axis) - math.inf

    def smallest(self, x: Any, axis: int) -> Any:
        return self.amin(x, axis, keepdims=True) if x.shape[axis] else self.total(x, axis) + math.inf

    def pick(self, x: Any, label: Any, axis: int) -> Any:
        """The entries that labels select. A label out of range selects the first."""
        if not x.shape[axis]:
            return self.total(x, axis) + label
        x, label = self._aligned(x, self.where((label >= 0) & (label < x.shape[axis]), label, 0))
        return self.gather(x, label, axis)

    @staticmethod
    def _aligned(a: Any, b: Any) -> tuple[Any, Any]:
        return a[(None,) * (b.ndim - a.ndim)], b[(None,) * (a.ndim - b.ndim)]

    def contract(self, a: Any, b: Any, *summed: int) -> Any:
        a, b = self._aligned(a, b)
        every = list(range(-a.ndim, 0))
        kept = [d + a.ndim for d in every if d not in summed]
        product = self.einsum(a, [*range(a.ndim)], b, [*range(a.ndim)], kept)
        return product[tuple(None if d in summed else slice(None) for d in every)]

    def sum_to(self, x: Any, full: Shape, shape: Shape) -> Any:
        """Broadcast an array, an `Outer` or a tuple of those to `full`, and sum it down to `shape`."""
        summed = tuple(d for d in range(-len(full), 0) if shape[d] != full[d])
        if isinstance(x, Outer) and summed:
            a, b = self._aligned(x.a[(None,) * (len(full) - x.a.ndim)], x.b)
            spread = [full[d] if d in summed else a.shape[d] for d in range(-len(full), 0)]
            return self.broadcast_to(self.contract(self.broadcast_to(a, spread), b, *summed), shape)
        if isinstance(x, tuple) and not isinstance(x, Outer):
            whole = added([self.sum_to(term, full, shape) for term in x])
            return self.void(whole, abs(whole) == math.inf)  # a fused multiply-add hides that two infinities clash
        whole = self.broadcast_to(x.a * x.b if isinstance(x, Outer) else x, full)
        return whole.sum(summed, keepdims=True) if summed else whole


def added(terms: Sequence[Any]) -> Any:
    return reduce(operator.add, terms) if terms else None
