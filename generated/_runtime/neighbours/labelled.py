"""xarray: dimensions broadcast by name, and results keep their coordinates."""

from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np
import xarray as xr

from . import Request, library_of

KIND = "xarray objects"


def _core(request: Request, position: int, x: xr.DataArray, axis: int | str | None) -> tuple[Hashable, ...]:
    """The dimensions that hold an operand's axes: the one in `axis`, or those named as the axes are, or the last."""
    axes = request.kernel.signature.operands[position].axes
    if not (axes and x.ndim):
        return ()
    if axis is None:
        return axes if set(axes) <= set(x.dims) else x.dims[-len(axes) :]
    if len(axes) > 1 or not (axis in x.dims or (isinstance(axis, int) and -x.ndim <= axis < x.ndim)):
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


def results(request: Request, given: Sequence[Any], axis: int | str | None) -> list[Any]:
    signature, arrays = request.kernel.signature, _aligned(request, given)
    cores = {i: _core(request, i, x, axis) for i, x in arrays.items()}
    names: dict[str, Hashable] = {}  # of each axis
    for i in cores:
        for own, name in zip(signature.operands[i].axes[::-1], cores[i][::-1]):
            if names.setdefault(own, name) != name:
                raise ValueError(
                    f"{request.name(i)} has {name!r} for the axis {own}, where an earlier argument has {names[own]!r}; "
                    "rename or transpose it"
                )
    batch = list(dict.fromkeys(name for i, x in arrays.items() for name in x.dims if name not in cores[i]))
    if shared := set(batch) & set(names.values()):
        raise ValueError(
            f"{signature.name}: {shared.pop()!r} is an axis of one argument, but not of another that has it"
        )

    plain = list(given)
    for i, x in enumerate(given):
        if i in arrays and arrays[i].ndim:
            plain[i] = arrays[i].variable.set_dims([*batch, *cores[i]]).data
        elif i in arrays:
            plain[i] = arrays[i].data
        elif isinstance(axis, int) and signature.operands[i].axes and np.ndim(x):
            plain[i] = np.moveaxis(x, axis, -1)
    coords = xr.merge(
        [x.coords.to_dataset() for x in arrays.values()], compat="minimal", combine_attrs="override"
    ).coords
    order = list(dict.fromkeys(name for x in arrays.values() for name in x.dims))

    found = []
    for key, x in zip(request.keys, request(*plain)):
        position, core = signature.gradients.get(key), [names.get(own, own) for own in signature.results[key]]
        if position is None:
            dims = [*batch, *core]
            if x.ndim != len(dims) or len(set(dims)) < len(dims):
                raise ValueError(
                    f"{signature.name}: the result has dimensions without names of their own; give DataArrays"
                )
            x = xr.DataArray(x, {n: c for n, c in coords.items() if set(c.dims) <= set(dims)}, dims)
            x = (
                x.transpose(*(name for name in order if name in dims), ...)
                if len(core) == 1 and core[0] in order
                else x
            )
        elif position in arrays:
            source, dims = arrays[position], [*batch, *core] if arrays[position].ndim else []
            whole = xr.Variable(dims, x).squeeze([name for name in dims if name not in source.dims])
            x = xr.DataArray(whole.transpose(*source.dims), source.coords, name=source.name)
        elif isinstance(axis, int) and core and x.ndim:
            x = np.moveaxis(x, -1, axis)
        found.append(x)
    return found
