"""One kind of call to a kernel: its dtype, its shapes and the results that it wants."""

import math
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import Any

import numpy as np

from .signature import Signature

Shape = tuple[int, ...]


def rearranged(x: Any, change: Callable[[np.ndarray], np.ndarray]) -> Any:
    return x.map(change) if hasattr(x, "map") else change(x)


def broadcast(*shapes: Shape) -> Shape:
    """As `np.broadcast_shapes`, for sizes that may be a framework's symbols."""
    found = [1] * max(map(len, shapes), default=0)
    for shape in shapes:
        for d, n in enumerate(shape, len(found) - len(shape)):
            if n != 1:
                if found[d] != 1 and found[d] != n:
                    raise ValueError("the shapes do not broadcast")
                found[d] = n
    return tuple(found)


class Call:
    """Emitted code holds every array as (*batch, *all of the formula's axes), with 1 for an axis that it lacks."""

    WIDE_SLACK = 2**13
    library: Any = np  # of the arrays that it places

    def __init__(
        self,
        signature: Signature,
        want: Sequence[str],
        dtype: np.dtype,
        shapes: Sequence[Shape],
        sizes: Mapping,
        widened: bool = False,
    ) -> None:
        self.signature, self.keys, self.want = signature, tuple(want), frozenset(want)
        self.dtype, self.tiny = dtype, np.finfo(dtype).tiny
        self.real: Any = dtype.type
        # float32 that is computed in float64 has digits to spare, so its guards can be lenient: by half of
        # those digits, since one cancellation may follow another.
        self.widened, self.slack = widened, self.real(self.WIDE_SLACK if widened else 1)
        self.full_precision = np.bool_(dtype.itemsize == 8 and not widened)
        self.layout = tuple(signature.sizes)
        self.sizes = self._find_sizes(shapes, sizes)
        self.lengths = {axis: self.sizes[size] for axis, size in signature.sizes.items()}
        # An operand with a default may leave out its axes, and a cotangent may broadcast along them.
        self.batches = [shape[: max(len(shape) - len(a.axes), 0)] for a, shape in zip(signature.operands, shapes)]
        self.batch = self._find_batch(shapes)
        self.rows = math.prod(self.batch)
        self.shapes = [batch + self.core(a.axes) for a, batch in zip(signature.operands, self.batches)]
        self.result_batches = {
            key: self.batches[signature.gradients[key]] if key in signature.gradients else self.batch for key in want
        }
        self.result_shapes = {
            key: batch + self.core(signature.results[key]) for key, batch in self.result_batches.items()
        }
        self.sums = any(math.prod(batch) != self.rows for batch in self.result_batches.values())
        self.can_attempt = bool(self.rows and all(self.lengths.values())) and "assumptions" not in self.want
        self.prepared: dict[Any, Any] = {}  # whatever a backend works out once for calls of this kind

    def _find_sizes(self, shapes: Sequence[Shape], given: Mapping) -> dict[str | int, int]:
        signature = self.signature
        sizes = {size: size for size in signature.sizes.values() if isinstance(size, int)} | dict(given)
        source = dict.fromkeys(sizes, "the formula") | dict.fromkeys(given, "its keyword")
        for argument, shape in zip(signature.arguments, shapes):
            if shape == () and argument.default is not None:
                continue
            if len(shape) < len(argument.axes):
                axes = ", ".join(argument.axes)
                raise ValueError(f"{signature.name}: {argument.name} needs the axes ({axes}), but its shape is {shape}")
            for axis, length in zip(reversed(argument.axes), reversed(shape)):
                size = signature.sizes[axis]
                source.setdefault(size, argument.name)
                if sizes.setdefault(size, length) != length:
                    raise ValueError(
                        f"{signature.name}: axis {axis} has size {length} in {argument.name}, "
                        f"but {sizes[size]} in {source[size]}"
                    )
        for axis, size in signature.sizes.items():
            if size not in sizes:
                raise TypeError(f"{signature.name}: no argument has the axis {axis}; give its size as {axis}=...")
        return sizes

    def _find_batch(self, shapes: Sequence[Shape]) -> Shape:
        signature, count = self.signature, len(self.signature.arguments)
        try:
            batch = broadcast(*self.batches[: count or None])
        except ValueError:
            listed = ", ".join(f"{a.name} {shape}" for a, shape in zip(signature.arguments, shapes))
            raise ValueError(f"{signature.name}: the shapes do not broadcast: {listed}") from None
        for axes, shape in zip(signature.outputs, shapes[count:]):
            full = batch + self.core(axes)
            if len(shape) > len(full) or any(n not in (1, m) for n, m in zip(shape[::-1], full[::-1])):
                raise ValueError(f"{signature.name}: the cotangent has shape {shape}, but the result has {full}")
        return batch

    def core(self, axes: Sequence[str]) -> Shape:
        return tuple(self.lengths[axis] for axis in axes)

    def spread(self, axes: Sequence[str]) -> Shape:
        """The sizes of these axes, in their places among all."""
        return tuple(self.lengths[axis] if axis in axes else 1 for axis in self.layout)

    def placer(self, axes: Sequence[str]) -> Callable[[Any], Any]:
        """What turns (*batch, *axes) into (*batch, *all axes). A repeated axis takes the diagonal."""
        numbers = [self.layout.index(axis) for axis in axes]
        widen = itemgetter((..., *(slice(None) if axis in axes else None for axis in self.layout)))
        if numbers == sorted(set(numbers)):
            return widen
        return lambda x: widen(self.library.einsum(x, [..., *numbers], [..., *sorted(set(numbers))]))

    def place(self, x: Any, axes: Sequence[str]) -> Any:
        return x if tuple(axes) == self.layout else rearranged(x, self.placer(axes))

    def unplace(self, x: Any, axes: Sequence[str]) -> Any:
        """The reverse of `place`."""
        if tuple(axes) == self.layout:
            return x
        narrow = (..., *(slice(None) if axis in axes else 0 for axis in self.layout))
        held = [axis for axis in self.layout if axis in axes]
        order = [held.index(axis) - len(axes) for axis in axes]
        return rearranged(x, lambda a: self.library.moveaxis(a[narrow], order, [*range(-len(axes), 0)]))

    # What emitted code asks for.

    def view(self, x: Any, declared: Sequence[str], axes: Sequence[str]) -> Any:
        """An argument read along other axes than it is declared with."""
        return self.place(self.unplace(x, declared), axes)

    def axis(self, name: str) -> int:
        return self.layout.index(name) - len(self.layout)

    def size(self, name: str) -> Any:
        return self.real(self.sizes[name])

    def index(self, axis: str) -> Any:
        return np.arange(self.lengths[axis], dtype=self.dtype).reshape(self.spread([axis]))
