"""Looks through an array of integers where it is, on the device."""

import numpy as np
import pyopencl.array as cl_array
from pyopencl.tools import dtype_to_ctype

from ..operands import FLOAT32
from .devices import Target, device_for
from .tensors import Workspace

_SOURCE = """
kernel void mark_beyond(global const {} *x, long start, long count, long limit, global int *marks) {{
    if (WORKER < count && abs(x[start + WORKER]) > limit) fg_mark(marks, 1);
}}
"""


def any_beyond(x: cl_array.Array, limit: int) -> bool:
    """Whether a contiguous array has a magnitude above the limit."""
    device, source = device_for(x.queue), _SOURCE.format(dtype_to_ctype(x.dtype))
    kernel = device.kernel(source, "mark_beyond", [None, *[np.int64] * 3, None], Target(FLOAT32, FLOAT32, 1))
    workspace = Workspace(device, FLOAT32, False, False)
    x.finish()
    arguments = (x.base_data, x.offset // x.dtype.itemsize, x.size, limit, workspace.marks)
    workspace.launch(kernel, arguments, x.size, min(64, device.largest_team), False)
    return bool(workspace.marked())
