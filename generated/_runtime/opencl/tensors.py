"""Contiguous arrays on a device, and the steps between fused kernels: copies, sums and matrix products."""

import math
from collections.abc import Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pyopencl as cl
import pyopencl.array
from pyopencl.cltypes import make_long8

from .. import memory
from ..arrays import contracted, has_nan, split_dimensions, total
from ..operands import FLOAT16, FLOAT32, FLOAT64
from .devices import Device, Target, Unfit, device_for, library
from .launch import FLUSHED, MARKS, SUMMED

Shape = tuple[int, ...]
Memory: TypeAlias = cl.Buffer | cl.SVM
_FLAGS = cl.mem_flags
_RUN = 256  # terms that one work-item adds
_BESIDE_BLAS = 64  # workers that are not worth a fight with BLAS's threads, which go on spinning
_SMALL = 8192  # work-items that are not worth waking a thread for


class Tensor(NamedTuple):
    buffer: Memory
    shape: Shape
    host: Any = None  # the memory behind the buffer, on a CPU


class View(NamedTuple):
    """A buffer read through strides, in elements."""

    buffer: Memory
    dtype: np.dtype
    start: int
    strides: Sequence[int]

    @staticmethod
    def of(x: cl.array.Array, shape: Shape) -> "View":
        strides = [0] * (len(shape) - x.ndim) + [s // x.dtype.itemsize * (n > 1) for s, n in zip(x.strides, x.shape)]
        return View(x.base_data, x.dtype, x.offset // x.dtype.itemsize, strides)


def _strides(shape: Shape) -> list[int]:
    return [math.prod(shape[d + 1 :]) * (n > 1) for d, n in enumerate(shape)]


def _unlocked(x: np.ndarray) -> np.ndarray:
    """The same memory marked writeable, which pyopencl wants even of a pointer that is only read."""
    return np.asarray(SimpleNamespace(__array_interface__=x.__array_interface__ | {"data": (x.ctypes.data, False)}))


def _c_type(dtype: np.dtype) -> str:
    if dtype.kind == "f":
        return {2: "half", 4: "float", 8: "double"}[dtype.itemsize]
    return ("" if dtype.kind == "i" else "u") + {1: "char", 2: "short", 4: "int", 8: "long"}[dtype.itemsize]


def _conversion(device: Device, source: np.dtype, target: np.dtype) -> str:
    """The macros of the `copy` kernel. Within one dtype it moves bits, which any device can."""
    if source == target:
        source = target = np.dtype(f"u{source.itemsize}")
    is_double = FLOAT64 in (source, target)
    flushes = device.flushes and is_double and FLOAT32 in (source, target)
    if flushes or (is_double and not device.has_float64) or not (source.isnative and target.isnative):
        raise Unfit(f"{device} cannot convert {source} to {target}")
    lines = [
        "#pragma OPENCL EXTENSION cl_khr_fp64 : enable" if is_double else "",
        f"#define SOURCE {_c_type(source)}",
        f"#define TARGET {_c_type(target)}",
        f"#define READ(i, p) {'vload_half(i, p)' if source == FLOAT16 else 'p[i]'}",
        f"#define WRITE(v, i, p) {'vstore_half_rte(v, i, p)' if target == FLOAT16 else 'p[i] = v'}",
    ]
    return "\n".join(lines) + "\n"


def download(x: cl.array.Array) -> np.ndarray:
    device = device_for(x.queue)
    device.keep_order()
    if x.flags.forc or not x.size:
        return x.get()
    workspace = Workspace(device, x.dtype, False, False)
    return workspace.to_host(workspace.take(x, x.shape))


class Workspace:
    """The tensors of one call. Kernels leave their marks with it."""

    def __init__(self, device: Device, dtype: np.dtype, like_cpu: bool, for_host: bool, allocator: Any = None) -> None:
        self.allocator = allocator or partial(cl.Buffer, device.context, _FLAGS.READ_WRITE)
        self.device, self.dtype, self.like_cpu = device, dtype, like_cpu
        self.shares_memory = for_host and device.is_cpu
        self.points = for_host and device.takes_pointers
        self.width = device.register_bytes // dtype.itemsize if like_cpu else 1
        self.borrowed: list[tuple[np.ndarray, Tensor]] = []
        self.held: list[Any] = []  # host memory must outlive the commands that use it
        self._marks, self._is_busy = np.zeros(MARKS, np.int32), False
        self._used_blas = False
        self.marks = self._wrap(self._marks, _FLAGS.READ_WRITE)

    def _wrap(self, x: np.ndarray, access: int) -> Memory:
        if self.points and x.size:
            return cl.SVM(x if x.flags.writeable else _unlocked(x))
        if not x.size:
            return cl.Buffer(self.device.context, access, self.dtype.itemsize)
        how = _FLAGS.USE_HOST_PTR if self.shares_memory else _FLAGS.COPY_HOST_PTR
        return cl.Buffer(self.device.context, access | how, 0, x)

    def _must_fit(self, shape: Shape) -> None:
        if math.prod(shape) * self.dtype.itemsize > self.device.largest_buffer:
            raise Unfit(f"an array of shape {shape} is past the largest buffer of {self.device}")

    def empty(self, shape: Shape, into: Any = None) -> Tensor:
        """A new tensor, or `into` if a kernel can write there."""
        self._must_fit(shape)
        if isinstance(into, cl.array.Array) and into.flags.c_contiguous and into.size and not into.offset:
            into.finish()
            return Tensor(into.base_data, shape)
        if not self.shares_memory:
            self.held.append(Tensor(self.allocator(max(math.prod(shape), 1) * self.dtype.itemsize), shape))
            return self.held[-1]
        usable = isinstance(into, np.ndarray) and into.flags.c_contiguous and into.flags.aligned
        host = into if usable else memory.empty(shape, self.dtype)
        self.held.append(Tensor(self._wrap(host, _FLAGS.READ_WRITE), shape, host))
        return self.held[-1]

    def take(self, x: Any, shape: Shape) -> Tensor:
        """An operand as a tensor, without a copy where that is safe."""
        self._must_fit(shape)
        if isinstance(x, cl.array.Array):
            x.finish()
            if x.flags.c_contiguous and x.size and not x.offset and x.dtype == self.dtype and x.shape == shape:
                return Tensor(x.base_data, shape)
            return self._gathered(View.of(x, shape), shape)
        for other, tensor in self.borrowed:
            if other is x:
                return tensor
        # OpenCL leaves buffers over the same host memory undefined.
        shared = (
            self.shares_memory and not self.points and any(np.may_share_memory(x, other) for other, _ in self.borrowed)
        )
        own = x if x.flags.c_contiguous and x.flags.aligned and not shared else x.copy()
        self.borrowed.append((x, Tensor(self._wrap(own, _FLAGS.READ_ONLY), shape, own)))
        return self.borrowed[-1][1]

    def to_host(self, tensor: Tensor, wait: bool = True) -> np.ndarray:
        host = memory.empty(tensor.shape, self.dtype) if tensor.host is None else tensor.host
        if host.size and not self.points:
            self.held.append(self.device.read(host, tensor.buffer, wait))
            self._is_busy = not wait
        return host

    def marked(self) -> int:
        """Every mark that was left. Waits for all that was enqueued."""
        if self._is_busy:
            self.device.read(self._marks, self.marks)
            self._is_busy = False
        return self._marks.item(0)

    def launch(self, kernel: cl.Kernel, arguments: Sequence[Any], items: int, group: int, small: bool) -> None:
        if items and self.points:
            small = small or (self._used_blas and items < _BESIDE_BLAS)
            self.device.launch_and_wait(kernel, arguments, items, group, small)
        elif items:
            self.device.launch(kernel, arguments, items, group)
            self._is_busy = True

    def _step(self, name: str, arguments: Sequence[Any], count: int, width: int, conversion: str = "") -> None:
        dtype = FLOAT32 if conversion else self.dtype  # a copy computes nothing
        arguments = (*arguments, count)
        types = [np.int64 if isinstance(a, int) else getattr(a, "dtype", None) for a in arguments]
        kernel = self.device.kernel(conversion + library("tensors.cl"), name, types, Target(dtype, dtype, width))
        group = min(64, self.device.largest_group(kernel)) if count > 1024 or not self.like_cpu else 1
        self.launch(kernel, arguments, count, group, count < _SMALL)

    def mark_small(self, x: Tensor, limit: float, spares_zero: bool) -> None:
        """Leave the mark FLUSHED if a float32 tensor has a magnitude below the limit."""
        bits = int(np.float32(limit).view(np.uint32))
        self._step("mark_between", (x.buffer, self.marks, int(spares_zero), bits, FLUSHED), math.prod(x.shape), 1)

    def copy(self, source: View, target: View, shape: Shape) -> None:
        dims = [d for d in reversed(range(len(shape))) if shape[d] > 1]
        if len(dims) > 8:
            raise ValueError("an OpenCL kernel rearranges arrays of at most 8 dimensions")
        reads, writes, sizes = (
            make_long8(*(v[d] for d in dims), *[1] * (8 - len(dims))) for v in (source.strides, target.strides, shape)
        )
        arguments = (source.buffer, source.start, reads, target.buffer, target.start, writes, sizes)
        self._step("copy", arguments, math.prod(shape), 1, _conversion(self.device, source.dtype, target.dtype))

    def _gathered(self, source: View, shape: Shape) -> Tensor:
        result = self.empty(shape)
        self.copy(source, View(result.buffer, self.dtype, 0, _strides(shape)), shape)
        return result

    def transposed(self, x: Tensor, order: Sequence[int]) -> Tensor:
        shape, moving = tuple(x.shape[d] for d in order), [d for d in order if x.shape[d] > 1]
        if moving == sorted(moving):
            return x._replace(shape=shape)
        return self._gathered(View(x.buffer, self.dtype, 0, [_strides(x.shape)[d] for d in order]), shape)

    def broadcast(self, x: Tensor, shape: Shape) -> Tensor:
        """x in a shape of as many dimensions."""
        return x if x.shape == shape else self._gathered(View(x.buffer, self.dtype, 0, _strides(x.shape)), shape)

    def total(self, x: Tensor, dim: int, repeats: int = 1) -> Tensor:
        """The sum along a dimension, which is kept, times `repeats`."""
        if self._uses_numpy(x):
            return self._from_numpy(total(x.host.reshape(x.shape), dim) * repeats)
        outer, n, inner = math.prod(x.shape[:dim]), x.shape[dim], math.prod(x.shape[dim + 1 :])
        runs, width = max(-(-n // _RUN), 1), self.width if inner >= self.width else 1
        sums = self.empty((*x.shape[:dim], runs, *x.shape[dim + 1 :]))
        self._step(
            "add_runs",
            (x.buffer, sums.buffer, self.marks, n, runs, inner, repeats),
            outer * runs * -(-inner // width),
            width,
        )
        return sums if runs == 1 else self.total(sums, dim)

    def stacked(self, parts: Sequence[Tensor]) -> Tensor:
        """Tensors of one shape, along a new first dimension."""
        size = math.prod(parts[0].shape)
        whole = self.empty((len(parts), *parts[0].shape))
        for i, part in enumerate(parts):
            self.copy(View(part.buffer, self.dtype, 0, [1]), View(whole.buffer, self.dtype, i * size, [1]), (size,))
        return whole

    def _uses_numpy(self, *tensors: Tensor) -> bool:
        """The device may be this very processor, which NumPy's sums and matrix products are tuned for."""
        return self.points and self.like_cpu and all(x.host is not None for x in tensors)

    def _from_numpy(self, x: np.ndarray) -> Tensor:
        x = np.ascontiguousarray(x)
        self._marks[0] |= SUMMED * has_nan(x)
        self.held.append(Tensor(self._wrap(x, _FLAGS.READ_WRITE), x.shape, x))
        return self.held[-1]

    def contract(self, a: Tensor, b: Tensor, inner: Sequence[int]) -> Tensor:
        """The sum of a * b, which have as many dimensions, over those in `inner`."""
        if self._uses_numpy(a, b):
            self._used_blas = True
            return self._from_numpy(contracted(a.host.reshape(a.shape), b.host.reshape(b.shape), tuple(inner)))
        for d in inner:
            if a.shape[d] != b.shape[d]:
                a, b = self.total(a, d), self.total(b, d)
        shared, rows, columns = split_dimensions(a.shape, b.shape, inner)
        if math.prod(b.shape[d] for d in columns) < min(self.width, math.prod(a.shape[d] for d in rows)):
            a, b, rows, columns = b, a, columns, rows  # vectors run along the columns
        batch, m, k, n = (
            math.prod(x.shape[d] for d in dims) for x, dims in ((a, shared), (a, rows), (a, inner), (b, columns))
        )
        left, right = (
            self.transposed(a, [*shared, *rows, *inner, *columns]),
            self.transposed(b, [*shared, *inner, *columns, *rows]),
        )
        order = [*shared, *rows, *columns, *inner]
        result = self.empty(tuple(1 if d in inner else (b if d in columns else a).shape[d] for d in order))
        width = self.width if n >= self.width else 1
        tiles = batch * -(-m // 4) * -(-n // (2 * width))
        self._step("multiply", (left.buffer, right.buffer, result.buffer, self.marks, m, k, n), tiles, width)
        return self.transposed(result, [order.index(d) for d in range(len(order))])
