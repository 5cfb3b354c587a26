"""Quicker ways to repeat a call."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ..call import Call
from ..operands import as_arrays, conform
from .entry import entry
from .launch import evaluate, prepared

if TYPE_CHECKING:
    from ..numpy.kernel import NumpyKernel

_MOST_ROWS, _MOST_ELEMENTS = 2**13, 2**14  # for a call that keeps the interpreter's lock, and takes fresh memory


class Shortcut:
    """An entry in machine code if the call is small. Like the launch, it leaves no NaN to be mended."""

    def __init__(self, kernel: "NumpyKernel", call: Call, given: Sequence[Any]) -> None:
        self.kernel, self.call, self.ones = kernel, call, (1.0,) * (len(call.shapes) - len(given))
        self.launch, arrays = prepared(kernel, call, self._operands(given), {})
        results = arrays[len(call.shapes) :]
        is_small = call.rows <= _MOST_ROWS and sum(x.size for x in results) <= _MOST_ELEMENTS
        # A cotangent that happens to be 1 may be another number next time.
        is_general = all(i >= len(given) for i in self.launch.pattern.ones) and all(x.flags.aligned for x in arrays)
        self.results = results if is_small and is_general and len(self.launch.blocks) == 1 else None
        self._entry: Callable | None = None
        self._plain_entries: dict[int, Callable] = {}

    def _operands(self, given: Sequence[Any]) -> list[np.ndarray]:
        return conform(self.call, [np.asarray(x) for x in as_arrays([*given, *self.ones])])

    def _launched(self, *given: Any, out: Sequence[np.ndarray] = ()) -> list[Any]:
        found = evaluate(self.kernel, self.call, self._operands(given), dict(zip(self.call.keys, out)))
        return [x if x.ndim or out else x[()] for x in found.values()]

    def __call__(self, given: Sequence[Any], out: Sequence[np.ndarray] = ()) -> tuple[Any, bool]:
        if out or self.results is None:
            return self._launched(*given, out=out), False
        if self._entry is None:
            self._entry = entry(self.launch, given, self.ones, self.results, True, self._launched)
        return self._entry(*given), False

    def of_plain_call(self, args: Sequence[Any], otherwise: Callable) -> Callable:
        """What a user's call of the kernel itself runs, with the defaults that it leaves out."""
        if self.results is None:
            return otherwise
        if len(args) not in self._plain_entries:
            signature = self.call.signature
            rest = [a.default or 0.0 for a in signature.operands[len(args) :]]
            self._plain_entries[len(args)] = entry(
                self.launch, args, rest, self.results, signature.returns_tuple, otherwise
            )
        return self._plain_entries[len(args)]
