"""pandas: results get the labels of the operands. Operands must agree in them, as nothing is aligned."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from .. import operands as convert
from ..precision import needs
from ..signature import Argument, Signature
from . import Request, library_of

KIND = "pandas objects"


def _plain(signature: Signature, position: int, x: Any) -> Any:
    """A missing value is NaN."""
    if library_of(x) != "pandas":
        return x
    values = np.asarray(x)
    kinds = list(x.dtypes) if isinstance(x, pd.DataFrame) else [x.dtype]
    if values.dtype.kind not in "iu":  # beside floats or missing values, pandas turns integers into floats
        for i in (i for i, kind in enumerate(kinds) if kind.kind in "iu"):
            column = x.iloc[:, i] if isinstance(x, pd.DataFrame) else x
            needs(signature, position, np.asarray(column.dropna()), convert.FLOAT64)
    is_mixed = values.dtype == object and all(map(pd.api.types.is_numeric_dtype, kinds))
    return x.to_numpy(float, na_value=np.nan) if is_mixed and not any(kind.kind == "c" for kind in kinds) else values


def _places(ndim: int, axes: Sequence[str], axis: int | None) -> list[int | str]:
    """For each dimension: the name of its axis, or its place in the batch, counted from the end."""
    named = list(axes)[max(len(axes) - ndim, 0) :]
    places: list[int | str] = [*range(len(named) - ndim, 0), *named]
    if axis is not None and named:
        places.insert(range(ndim)[axis], places.pop())
    return places


def _labels(request: Request, given: Sequence[Any], operands: Sequence[Argument], axis: int | None) -> dict:
    labels: dict[int | str, pd.Index] = {}
    for position, (x, operand) in enumerate(zip(given, operands)):
        if isinstance(x, pd.Series | pd.DataFrame):
            for place, index in zip(_places(x.ndim, operand.axes, axis), x.axes):
                if not labels.setdefault(place, index).equals(index):
                    raise ValueError(
                        f"{request.name(position)} has other labels than an earlier argument; "
                        "align them first, or pass .to_numpy() to go by position"
                    )
    return labels


def results(request: Request, given: Sequence[Any], axis: int | None) -> list[Any]:
    signature = request.kernel.signature
    if strays := {library_of(x) for x in given} - {"pandas", None}:
        raise TypeError(f"{signature.name}: pandas objects do not mix with arrays of {strays.pop()}")
    plain = convert.real_operands(signature, [_plain(signature, i, x) for i, x in enumerate(given)])
    if axis is not None:
        moved = convert.axis_last(signature, list(map(np.asarray, plain)), axis)
        plain = [y if np.ndim(x) else x for x, y in zip(plain, moved)]
    labels, found = _labels(request, given, signature.operands, axis), []
    for key, x in zip(request.keys, request(*plain)):
        axes = signature.results[key]
        x = convert.finish(x, x.dtype, axis if axes else None)
        own = [labels.get(place) for place in _places(x.ndim, axes, axis)]
        own = [index if index is not None and len(index) == n else None for index, n in zip(own, x.shape)]
        source = given[signature.gradients[key]] if key in signature.gradients else None
        if x.ndim == 0 or (key in signature.gradients and library_of(source) is None):
            found.append(x)
        elif x.ndim == 1:
            names = {y.name for y in (given if source is None else [source]) if isinstance(y, pd.Series)}
            found.append(pd.Series(x, own[0], name=names.pop() if len(names) == 1 else None, copy=False))
        elif x.ndim == 2:
            found.append(pd.DataFrame(x, *own, copy=False))
        else:
            raise ValueError(
                f"{signature.name}: pandas cannot hold {x.ndim} dimensions; pass .to_numpy(), or use xarray"
            )
    return found
