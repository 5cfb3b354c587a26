"""What users pass in and get back: dtypes, the `axis` keyword and the `out` keyword."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from .call import Call
from .signature import Signature

FLOAT16, FLOAT32, FLOAT64 = map(np.dtype, ("float16", "float32", "float64"))
_BY_SIZE = {0: FLOAT64, 2: FLOAT16, 4: FLOAT32, 8: FLOAT64}


def on_device(x: Any) -> bool:
    return hasattr(x, "base_data")  # a pyopencl.array.Array


def on_host(x: Any) -> np.ndarray:
    if not on_device(x):
        return x
    from .opencl.tensors import download

    return download(x)


def not_real(signature: Signature, position: int, dtype: Any) -> TypeError:
    name = signature.operands[position].name
    return TypeError(f"{signature.name}: {name} must hold real numbers of at most 64 bits, not {dtype}")


def real_array(signature: Signature, position: int, x: Any) -> Any:
    if type(x) is not np.ndarray and not on_device(x):
        name = f"{signature.name}: {signature.operands[position].name}"
        if getattr(x, "requires_grad", False):
            raise TypeError(f'{name} is a tensor that needs gradients, which takes backend="torch"')
        try:
            x = np.asarray(x)
        except ValueError as error:  # rows of unequal lengths
            raise ValueError(f"{name} is not an array: {error}") from None
    if x.dtype.kind not in "fbiu" or x.dtype.itemsize > 8:
        raise not_real(signature, position, x.dtype)
    return x


def result_dtype(given: Sequence[Any]) -> np.dtype:
    """Only float arrays have a say in it."""
    return _BY_SIZE[max([x.dtype.itemsize for x in given if hasattr(x, "dtype") and x.dtype.kind == "f"], default=0)]


def real_operands(signature: Signature, given: Sequence[Any]) -> list[Any]:
    """Python's numbers as they are, and all else as arrays."""
    return [x if type(x) is float or type(x) is int else real_array(signature, i, x) for i, x in enumerate(given)]


def as_arrays(operands: Sequence[Any]) -> list[Any]:
    return [x if hasattr(x, "dtype") else np.array(x, FLOAT64) for x in operands]


def is_plain(call: Call, given: Sequence[Any], out: Mapping[str, tuple[Any, Any]]) -> bool:
    """Whether the operands are numbers and arrays of the call's dtype, and each gradient has its argument's shape."""
    if any(on_device(whole) for whole, _ in out.values()):
        return False
    arguments = [call.signature.gradients[key] for key in call.keys if key in call.signature.gradients]
    return (
        len(call.want) == len(call.keys)
        and all(
            x.dtype == call.dtype if type(x) is np.ndarray or on_device(x) else type(x) in (float, int, call.real)
            for x in given
        )
        and all(getattr(given[i], "shape", ()) == call.shapes[i] for i in arguments)
    )


def at_least_float32(dtype: np.dtype) -> np.dtype:
    return FLOAT32 if dtype is FLOAT16 else dtype


def conform(call: Call, operands: Sequence[np.ndarray]) -> list[np.ndarray]:
    converted = [x if x.dtype is call.dtype else x.astype(call.dtype, copy=False) for x in operands]
    if not call.layout:
        return converted
    return [x if x.shape == shape else np.broadcast_to(x, shape) for x, shape in zip(converted, call.shapes)]


def moved(x: Any, source: int, destination: int) -> Any:
    order = list(range(x.ndim))
    order.insert(range(x.ndim)[destination], order.pop(source))
    return x.permute(order) if hasattr(x, "permute") else x.transpose(order)  # PyTorch's name for it


def require_one_axis(signature: Signature) -> None:
    if len(set(signature.sizes.values())) != 1 or any(len(operand.axes) > 1 for operand in signature.operands):
        raise TypeError(f"{signature.name}: `axis` is for formulas with one named axis")


def axis_last(signature: Signature, operands: Sequence[Any], axis: int) -> list[Any]:
    """Operands whose named axis is at `axis`, with it moved to the end."""
    require_one_axis(signature)
    found = []
    for operand, x in zip(signature.operands, operands):
        if operand.axes and x.ndim and not -x.ndim <= axis < x.ndim:
            raise np.exceptions.AxisError(axis, x.ndim, f"{signature.name}: {operand.name}")
        found.append(moved(x, axis, -1) if operand.axes and x.ndim else x)
    return found


def targets(call: Call, out: Any, axis: int | None) -> dict[str, tuple[Any, Any]]:
    """For each result, the array that the user gave for it, and that array with its named axis last."""
    name, arrays = call.signature.name, _flattened(out)
    if len(arrays) != len(call.keys):
        raise ValueError(f"{name}: `out` needs {len(call.keys)} arrays, one for each result, not {len(arrays)}")
    found = {}
    for key, whole in zip(call.keys, arrays):
        if not (on_device(whole) or isinstance(whole, np.ndarray)) or whole.dtype.kind != "f":
            raise TypeError(f"{name}: `out` must be a float array")
        view = moved(whole, axis, -1) if axis is not None and call.signature.results[key] and whole.ndim else whole
        if view.shape != call.result_shapes[key]:
            raise ValueError(f"{name}: `out` has shape {view.shape}, but the result has {call.result_shapes[key]}")
        if not (on_device(whole) or whole.flags.writeable):
            raise ValueError(f"{name}: `out` is read-only")
        found[key] = whole, view
    return found


def plain_targets(call: Call, out: Any, given: Sequence[Any]) -> list[np.ndarray]:
    """The arrays in `out` if each can simply be filled, else none."""
    if any(map(on_device, given)):
        return []
    safe = safe_to_fill(call, targets(call, out, None), [x for x in given if type(x) is np.ndarray])
    plain = [x for x in safe.values() if type(x) is np.ndarray and x.flags.carray]
    return plain if len(plain) == len(call.keys) else []


def _flattened(out: Any) -> list[Any]:
    return [array for part in out for array in _flattened(part)] if isinstance(out, tuple | list) else [out]


def _overlap(a: Any, b: Any) -> bool:
    if on_device(a) or on_device(b):
        return on_device(a) and on_device(b) and a.base_data == b.base_data
    return np.may_share_memory(a, b)


def safe_to_fill(call: Call, given: Mapping[str, tuple[Any, Any]], operands: Sequence[Any]) -> dict[str, Any]:
    """The targets that can be written while the operands are still being read."""
    views = {key: view for key, (_, view) in given.items()}
    return {
        key: view
        for key, view in views.items()
        if view.dtype == call.dtype
        and not any(_overlap(view, x) for x in [*operands, *(views[k] for k in views if k != key)])
    }


def summed_whole(x: Any) -> Any:
    whole = np.asarray(on_host(x).sum(dtype=FLOAT64), x.dtype)
    if on_device(x):
        from pyopencl.array import to_device

        return to_device(x.queue, whole)
    return whole


def finish(result: Any, dtype: np.dtype, axis: int | None) -> Any:
    """A result as users get it: a NumPy scalar if it has no dimensions, as from a ufunc."""
    if result.dtype is not dtype and result.dtype != dtype:
        with np.errstate(all="ignore"):
            result = result.astype(dtype)
    if not result.ndim:
        return result if on_device(result) else result[()]
    return result if axis is None else moved(result, -1, axis)
