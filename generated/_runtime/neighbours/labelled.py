"""xarray: dimensions broadcast by name, and results keep their coordinates."""

from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np
import xarray as xr

from ..operands import require_one_axis
from . import Request, library_of

KIND = "xarray objects"


def _core(request: Request, position: int, x: xr.DataArray, axis: int | str | None) -> tuple[Hashable, ...]:
    """The dimensions that hold an operand's axes: the one in `axis`, or those named as the axes are, or the last."""
    axes = request.kernel.signature.operands[position].axes
    if not (axes and x.ndim):
        return ()
    if axis is None:
        return axes if set(axes) <= set(x.dims) else x.dims[-len(axes) :]
    if not (axis in x.dims or (isinstance(axis, int) and -x.ndim <= axis < x.ndim)):
        raise ValueError(f"{request.name(position)} has the dimensions {x.dims}, so `axis` cannot be {axis!r}")
    return (axis if axis in x.dims else x.dims[int(axis)],)


def _aligned(request: Request, given: Sequence[Any]) -> dict[int, xr.DataArray]:
    for position, x in enumerate(given):
        if library_of(x) in ("xarray", "pandas") and not isinstance(x, xr.DataArray):
            raise TypeError(f"{request.name(position)} is a {type(x).__name__}; make it a DataArray")
    arrays = {i: x for i, x in enumerate(given) if isinstance(x, xr.DataArray)}
    try:
        return dict(zip(arrays, xr.align(*arrays.values(), join="exact", copy=False)))
    except ValueError as error:
        raise ValueError(f"{request.kernel.__name__}: align the arguments first: {error}") from None


class _Dimensions:
    """The names of the batch's dimensions and of the formula's axes, as the operands have them."""

    def __init__(self, request: Request, arrays: dict[int, xr.DataArray], axis: int | str | None) -> None:
        self.signature, self.arrays = request.kernel.signature, arrays
        self.cores = {i: _core(request, i, x, axis) for i, x in arrays.items()}
        self.names: dict[str, Hashable] = {}
        for i, core in self.cores.items():
            for own, name in zip(self.signature.operands[i].axes[::-1], core[::-1]):
                if self.names.setdefault(own, name) != name:
                    raise ValueError(
                        f"{request.name(i)} has {name!r} for the axis {own}, where an earlier argument has "
                        f"{self.names[own]!r}; rename or transpose it"
                    )
        self.batch = list(dict.fromkeys(d for i, x in arrays.items() for d in x.dims if d not in self.cores[i]))
        if shared := set(self.batch) & set(self.names.values()):
            raise ValueError(f"{self.signature.name}: {shared.pop()!r} is a named axis in only some of its arguments")

    def plain(self, position: int) -> Any:
        x = self.arrays[position].variable
        return (x.set_dims([*self.batch, *self.cores[position]]) if x.ndim else x).data

    def _of(self, key: str) -> list[Hashable]:
        return [*self.batch, *(self.names.get(own, own) for own in self.signature.results[key])]

    def value(self, key: str, x: Any) -> xr.DataArray:
        dims, arrays = self._of(key), self.arrays.values()
        if x.ndim != len(dims) or len(set(dims)) < len(dims):
            raise ValueError(f"{self.signature.name}: a dimension of the result has no name; give only DataArrays")
        merged = xr.merge([a.coords.to_dataset() for a in arrays], compat="minimal", combine_attrs="override")
        result = xr.DataArray(x, {name: c for name, c in merged.coords.items() if set(c.dims) <= set(dims)}, dims)
        alike = next((a for a in arrays if set(a.dims) == set(dims) and len(self.signature.results[key]) < 2), result)
        return result.transpose(*alike.dims)

    def gradient(self, key: str, x: Any) -> xr.DataArray:
        source = self.arrays[self.signature.gradients[key]]
        whole = xr.Variable(self._of(key) if source.ndim else [], x)
        own = whole.squeeze([name for name in whole.dims if name not in source.dims])
        return xr.DataArray(own.transpose(*source.dims), source.coords, name=source.name)


def results(request: Request, given: Sequence[Any], axis: int | str | None) -> list[Any]:
    signature, arrays = request.kernel.signature, _aligned(request, given)
    if axis is not None:
        require_one_axis(signature)
    dimensions = _Dimensions(request, arrays, axis)

    def unlabelled(x: Any, axes: Sequence[str], *places: Any) -> Any:
        return np.moveaxis(x, *places) if isinstance(axis, int) and axes and np.ndim(x) else x

    plain = [
        dimensions.plain(i) if i in arrays else unlabelled(x, operand.axes, axis, -1)
        for i, (x, operand) in enumerate(zip(given, signature.operands))
    ]

    def labelled(key: str, x: Any) -> Any:
        if key not in signature.gradients:
            return dimensions.value(key, x)
        is_labelled = signature.gradients[key] in arrays
        return dimensions.gradient(key, x) if is_labelled else unlabelled(x, signature.results[key], -1, axis)

    return list(map(labelled, request.keys, request(*plain)))
