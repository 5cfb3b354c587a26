"""The arrays in an expression: constants, and the parameters that a trainer moves."""

from typing import Any

import numpy as np

from .expressions import Expression


def _real(value: Any) -> np.ndarray:
    array = np.array(value, order="C")
    if array.dtype.kind not in "biuf" or array.dtype.itemsize > 8:
        raise TypeError(f"a value must hold real numbers of at most 64 bits, not {array.dtype}")
    return array


class Constant(Expression):
    """Data. Write into `value`, or assign to it an array with as many dimensions."""

    def __init__(self, value: Any, is_weak: bool) -> None:
        self.array, self.is_weak = _real(value), is_weak
        super().__init__("constant", (), self.array.shape, ())

    @property
    def value(self) -> np.ndarray:
        return self.array

    @value.setter
    def value(self, value: Any) -> None:
        if (array := _real(value)).ndim != self.ndim:
            raise ValueError(f"a constant of shape {self.shape} cannot take a value of shape {array.shape}")
        self.array, self.dims = array, array.shape


class Parameter(Expression):
    """Write into `value`, or assign to it an array of the same shape."""

    def __init__(self, value: Any) -> None:
        array = _real(value)
        self.array = array.astype(np.float32 if array.dtype.kind == "f" and array.itemsize <= 4 else np.float64)
        self.resident: Any = None  # a copy on an OpenCL device, which is the true one while it exists
        super().__init__("parameter", (), array.shape, ())

    @property
    def value(self) -> np.ndarray:
        if self.resident is not None:
            self.array[...], self.resident = self.resident.get(), None
        return self.array

    @value.setter
    def value(self, value: Any) -> None:
        if (array := _real(value)).shape != self.shape:
            raise ValueError(f"a parameter of shape {self.shape} cannot take a value of shape {array.shape}")
        self.array[...], self.resident = array, None


def constant(value: Any, *, is_weak: bool = False) -> Constant:
    """A copy of the value, which training leaves alone. A weak one, as a Python number is, has no say in the dtype."""
    return Constant(value, is_weak)
