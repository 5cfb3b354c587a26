"""The one operation that a framework sees, and its rules for both modes of differentiation and for `vmap`.

Every derivative of a step is made of further steps, on the same kernel or on one of its pullbacks. So the
framework never differentiates emitted code, with its guards and fitted polynomials.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any

import numpy as np

from ..call import Call, Shape
from ..operands import moved
from .arrays import added

if TYPE_CHECKING:
    from .kernel import FrameworkKernel

Arrays = Sequence[Any]  # among tangents and cotangents, None is a zero


def _by_row(mask: Any, axes: Sequence[str]) -> Any:
    return mask.any(tuple(range(-len(axes), 0))) if axes else mask


@dataclass(frozen=True)
class Step:
    """The values from the arguments, or some gradients from the arguments and the cotangents.

    All operands have all their axes and as many dimensions before them. A cotangent has its value's shape.
    An operand has the step's dtype, or its own if only its numbers can tell whether it may be rounded to that.
    """

    kernel: "FrameworkKernel"
    sizes: tuple[tuple[str, int], ...]
    dtype: Any  # the framework's float32 or float64
    wrt: tuple[int, ...] | None = None  # the positions of arguments
    weights: tuple[tuple[int, ...], ...] = ()  # for a pullback: the arguments that were cotangents, order by order

    def __call__(self, *operands: Any) -> Arrays:
        return self.kernel.differentiable(self, operands)

    @property
    def keys(self) -> tuple[str, ...]:
        signature = self.kernel.signature
        return signature.values if self.wrt is None else tuple(f"grad {signature.names[i]}" for i in self.wrt)

    def call(self, operands: Arrays, kind: type[Call] = Call) -> Any:
        dtype, shapes = np.dtype(f"f{self.dtype.itemsize}"), [tuple(x.shape) for x in operands]
        return kind(self.kernel.signature, self.keys, dtype, shapes, dict(self.sizes))

    def shapes(self, operands: Arrays) -> list[Shape]:
        return list(self.call(operands).result_shapes.values())

    def _gradients(self, wrt: Sequence[int], *operands: Any) -> Arrays:
        """Those in earlier cotangents take steps of their own, as they do not vanish with them."""
        found: dict[int, Any] = {}
        for group in (*self.weights, wrt):
            if own := tuple(i for i in wrt if i in group and i not in found):
                found |= zip(own, replace(self, wrt=own)(*operands))
        return [found[i] for i in wrt]

    def masked(self, operands: Arrays) -> Arrays:
        """With cotangents of 0 in each row that an earlier order gave no weight, since that row adds 0."""
        signature, library = self.kernel.signature, self.kernel.library
        count, found = len(signature.arguments), list(operands)
        for group in (group for group in self.weights if set(group).isdisjoint(self.wrt or ())):
            is_weighted = reduce(or_, (_by_row(operands[i] != 0, signature.operands[i].axes) for i in group))
            for i, axes in enumerate(signature.outputs, count):
                found[i] = library.where(is_weighted[(..., *[None] * len(axes))], found[i], 0)
        return found

    def _filled(self, cotangents: Arrays, arguments: Arrays, fill: float = 0.0) -> list[Any]:
        kernel, shapes = self.kernel, replace(self, wrt=None).shapes(arguments)
        return [
            kernel.library.broadcast_to(kernel.number(fill, self.dtype, arguments[0]) if g is None else g, shape)
            for g, shape in zip(cotangents, shapes)
        ]

    def _second(self, directions: dict[int, Any], operands: Arrays, wrt: Sequence[int]) -> list[Any]:
        """In some operands, the gradient of the sum of each direction times the gradient in its argument."""
        count, outputs, parts = len(self.kernel.signature.arguments), len(self.kernel.signature.outputs), []
        turned = [*operands[count:], *operands[:count]]  # a pullback takes the cotangents first
        for position, direction in directions.items():
            earlier = (tuple(i + outputs for i in group) for group in self.weights if position not in group)
            weights = (tuple(range(outputs)), *earlier)
            step = Step(self.kernel.home.pullback(position), self.sizes, self.dtype, weights=weights)
            places = [(i - count) % len(operands) for i in wrt]
            parts.append(step._gradients(places, *turned, *step._filled([direction], turned)))
        return [added([part[i] for part in parts]) for i in range(len(wrt))]

    def is_continuous(self, position: int) -> bool:
        signature = self.kernel.signature
        return position >= len(signature.arguments) or position in signature.gradients.values()

    def pull(self, operands: Arrays, moving: Sequence[int], cotangents: Arrays) -> Arrays:
        """Reverse mode: the gradient in each moving operand."""
        if self.wrt is None:
            return self._gradients(moving, *operands, *self._filled(cotangents, operands))
        return self._second({i: g for i, g in zip(self.wrt, cotangents) if g is not None}, operands, moving)

    def push(self, operands: Arrays, moving: Sequence[int], tangents: Arrays) -> Arrays:
        """Forward mode: the tangent of each result."""
        signature, library = self.kernel.signature, self.kernel.library
        count, outputs = len(signature.arguments), range(len(signature.outputs))
        directions = {i: t for i, t in zip(moving, tangents) if i < count}
        if self.wrt is not None:  # the Hessian is symmetric, and a gradient is linear in the cotangents
            parts: list[Arrays] = [self._second(directions, operands, self.wrt)] if directions else []
            if weights := {i - count: t for i, t in zip(moving, tangents) if i >= count}:
                parts.append(self(*operands[:count], *self._filled([*map(weights.get, outputs)], operands[:count])))
            return [added(terms) for terms in zip(*parts)]
        if signature.sizes:
            ones = self._filled([None for _ in outputs], operands, 1.0)
            return self._second(directions, [*operands, *ones], [count + i for i in outputs])
        # Without axes the Jacobian is diagonal, so a tangent can go in as a cotangent.
        full = [library.broadcast_to(x, self.shapes(operands)[0]) for x in operands]
        return [
            added(
                [self.pull(full, [i], [t if o == output else None for o in outputs])[0] for i, t in directions.items()]
            )
            for output in outputs
        ]

    def mapped(self, operands: Arrays, dims: Sequence[int | None]) -> Arrays:
        """`vmap`: the mapped dimension becomes the first of the batch, and of each result."""
        library, count = self.kernel.library, len(self.kernel.signature.arguments)
        size = next(x.shape[d] for x, d in zip(operands, dims) if d is not None)

        def leading(position: int, x: Any, dim: int | None) -> Any:
            if dim is not None:
                return moved(x, dim, 0)  # PyTorch cannot map `moveaxis` in turn
            is_shared = position < count and position not in (self.wrt or ())
            return x[None] if is_shared else library.broadcast_to(x, (size, *x.shape))

        return self(*map(leading, range(len(operands)), operands, dims))
