"""Arrays that are more than NumPy's: each module takes its kind apart, calls the kernel, and puts the results together.

A module's `results` takes a `Request`, the operands and the `axis` keyword.
"""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from ..eager import EagerKernel

_MODULES = {"xarray": "labelled", "pandas": "frames", "dask": "lazy", "numpy.ma": "masked"}  # the outermost first
_PLAIN = (np.ndarray, float, int)


class Request(NamedTuple):
    kernel: "EagerKernel"
    keys: tuple[str, ...]
    sizes: Mapping
    check: bool | None

    def __call__(self, *operands: Any) -> list[Any]:
        return self.kernel.results(self.keys, operands, self.sizes, bool(self.check))

    def name(self, position: int) -> str:
        return f"{self.kernel.__name__}: {self.kernel.signature.operands[position].name}"


def library_of(x: Any) -> str | None:
    homes = [f"{kind.__module__}." for kind in type(x).__mro__]
    return next((name for name in _MODULES if any(home.startswith(f"{name}.") for home in homes)), None)


def without_float16(x: Any) -> Any:
    """An operand for a part of a call, whose results are summed before they are rounded."""
    return x.astype(np.float32) if hasattr(x, "dtype") and x.dtype.char == "e" else x


def among(given: Sequence[Any]) -> Any:
    """The module that should take these operands, if any. It imports its library, which is loaded by then."""
    found = {library_of(x) for x in given if type(x) not in _PLAIN}
    return next((import_module(f".{module}", __name__) for name, module in _MODULES.items() if name in found), None)
