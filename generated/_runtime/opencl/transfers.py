"""Fills a user's device arrays, from the host or from arrays of another dtype or layout."""

from typing import Any

import numpy as np
import pyopencl.array as cl_array

from ..operands import on_device, on_host
from .devices import DeviceError, Unfit, device_for
from .tensors import View, Workspace


def upload(x: np.ndarray, model: cl_array.Array) -> cl_array.Array:
    """x on the queue of `model`, and from its allocator."""
    device = device_for(model.queue)
    if x.nbytes > device.largest_buffer:
        raise DeviceError(f"an array of shape {x.shape} is past the largest buffer of {device}; pass NumPy arrays")
    device.keep_order()  # a pool may hand out memory that an earlier command still uses
    return cl_array.to_device(model.queue, np.asarray(x, order="C"), model.allocator)


def copy_to_device(x: Any, target: cl_array.Array) -> None:
    if not on_device(x):
        with np.errstate(over="ignore"):
            x = upload(x.astype(target.dtype, copy=False), target)
    x.finish()
    target.finish()
    workspace = Workspace(device_for(target.queue), x.dtype, False, False)
    try:
        workspace.copy(View.of(x, x.shape), View.of(target, x.shape), x.shape)
    except Unfit:
        return copy_to_device(on_host(x), target)
    target.queue.finish()


def converted(x: Any, dtype: np.dtype) -> Any:
    """As `astype`, which pyopencl lacks for float16."""
    if not on_device(x):
        return x.astype(dtype)
    copy_to_device(x, target := cl_array.Array(x.queue, x.shape, dtype, allocator=x.allocator))
    return target
