"""Finds an OpenCL device that works, and builds and launches programs on it."""

import os
import threading
import warnings
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
import pyopencl as cl

from ..locks import cached_property

_NO_DEVICE = (
    'no working OpenCL device was found. Install a driver: your GPU vendor\'s, `pip install ".[intel]"` in '
    "formgen's checkout for x86-64 CPUs, or PoCL (`apt install pocl-opencl-icd`). The NumPy kernels need none."
)
SCHEDULE = "FORMGEN_OPENCL_SCHEDULE"  # the environment variable that forces one
_IN_THIS_THREAD = 1 << 31  # the queue property of cl_intel_exec_by_local_thread
_PRELUDE = ("types.cl", "pocl.cl", "coefficients.cl", "elementary.cl", "special.cl", "loops.cl")
_TRIAL = """
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
kernel void trial(global float *single, global ulong *wide) {
    single[0] *= single[1];
#ifdef cl_khr_fp64
    wide[0] = as_ulong(as_double(wide[0]) * as_double(wide[1]));
#endif
}"""


class DeviceError(RuntimeError):
    """There is no OpenCL device that can do what was asked."""


class Unfit(DeviceError):
    """Work that a device cannot do, and that the host does in its place."""


class Target(NamedTuple):
    """What a program is built for: the dtype that it computes in, the one in memory, and its vectors."""

    dtype: np.dtype
    stored: np.dtype
    width: int
    team: int = 1
    across: bool = False

    def defines(self) -> str:
        macros = {"DOUBLE": int(self.dtype.itemsize == 8), "stored": "double" if self.stored.itemsize == 8 else "float"}
        macros |= {"WIDTH": self.width, "TEAM": self.team, "ACROSS": int(self.across)}
        return "".join(f"#define {name} {value}\n" for name, value in macros.items())


_WIDEST = Target(np.dtype(np.float32), np.dtype(np.float32), 64)


@cache
def library(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _built(context: cl.Context, text: str, name: str, numbers: Sequence[Any], options: Sequence[str] = ()) -> cl.Kernel:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", cl.CompilerWarning)
            kernel = cl.Kernel(cl.Program(context, text).build(list(options)), name)
        kernel.set_scalar_arg_dtypes(numbers)
        return kernel
    except Exception as error:
        if isinstance(error, cl.Error) or cl._PYOPENCL_NO_CACHE:
            raise
    cl._PYOPENCL_NO_CACHE = True  # pyopencl fails in many ways if its own cache is damaged or read-only
    return _built(context, text, name, numbers, options)


def _power_of_two(limit: int) -> int:
    """The largest one up to the limit, and at least 1."""
    return 1 << max(limit.bit_length() - 1, 0)


def _has_system_memory(hardware: cl.Device) -> bool:
    with suppress(cl.Error):  # OpenCL 1.2 does not know the question
        return bool(hardware.svm_capabilities & cl.device_svm_capabilities.FINE_GRAIN_SYSTEM)
    return False


def _has_float64(hardware: cl.Device) -> bool:
    return "cl_khr_fp64" in hardware.extensions


def _keeps_subnormals(context: cl.Context, hardware: cl.Device) -> list[bool]:
    """In float32 and in float64. It is tried, because a build option can flush them on any device."""
    queue, pairs = cl.CommandQueue(context, hardware), [np.array([1e-40, 0.5], np.float32), np.array([1e-310, 0.5])]
    buffers = [cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=pair) for pair in pairs]
    kernel = _built(context, _TRIAL, "trial", [None, None])
    kernel.set_args(*buffers)
    cl.enqueue_nd_range_kernel(queue, kernel, (1,), (1,))
    for pair, buffer in zip(pairs, buffers):
        cl.enqueue_copy(queue, pair, buffer)
    return [bool(pair[0]) for pair in pairs]


class Device:
    """A command queue, with the programs that were built for it. Its commands run in order on any queue."""

    def __init__(self, queue: cl.CommandQueue, context: cl.Context) -> None:
        self.queue, self.context, self.hardware = queue, context, queue.device
        self.is_cpu = bool(self.hardware.type & cl.device_type.CPU) and not self.hardware.type & cl.device_type.GPU
        in_float32, in_float64 = _keeps_subnormals(context, self.hardware)
        self.flushes = not (in_float32 and self.hardware.single_fp_config & cl.device_fp_config.DENORM)
        self.has_float64 = _has_float64(self.hardware) and in_float64  # OpenCL's own float64 has subnormals
        self.largest_buffer, self.argument_bytes = self.hardware.max_mem_alloc_size, self.hardware.max_parameter_size
        self.local_bytes = self.hardware.local_mem_size
        self.largest_team = _power_of_two(  # each member has a number in local memory
            min(256, self.hardware.max_work_group_size, self.hardware.max_work_item_sizes[0], self.local_bytes // 8)
        )
        self.register_bytes = 64 if self.hardware.native_vector_width_float >= 16 else 32
        # Intel's CPU runtime copies an unaligned array into any buffer over it, but takes plain pointers.
        self.takes_pointers = self.is_cpu and _has_system_memory(self.hardware)
        self.process = os.getpid()
        self._is_in_order = not queue.properties & cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE
        self._kernels: dict[tuple, cl.Kernel] = {}
        self._lock = threading.Lock()  # a kernel object holds its arguments

    def __str__(self) -> str:
        return f"{self.hardware.name.strip()} ({self.hardware.platform.name.strip()})"

    def kernel(self, source: str, name: str, numbers: Sequence[Any], target: Target) -> cl.Kernel:
        """`numbers` has the dtype of each argument that is a number, and None for the others."""
        key = (source, name, target)
        if key not in self._kernels:
            rounds = self.hardware.single_fp_config & cl.device_fp_config.CORRECTLY_ROUNDED_DIVIDE_SQRT
            options = ["-w"] + ["-cl-fp32-correctly-rounded-divide-sqrt"] * bool(rounds)
            prelude = (*_PRELUDE, "flushing.cl") if self.flushes and target.dtype.itemsize == 4 else _PRELUDE
            text = "\n".join([target.defines(), *map(library, prelude), source])
            with self._lock:
                self._kernels[key] = _built(self.context, text, name, numbers, options)
        return self._kernels[key]

    def largest_group(self, kernel: cl.Kernel) -> int:
        """The most work-items in a group of this kernel, as a power of two. Its registers may allow only a few."""
        limit = kernel.get_work_group_info(cl.kernel_work_group_info.WORK_GROUP_SIZE, self.hardware)
        return min(_power_of_two(limit), self.largest_team)

    def has_room_for(self, kernel: cl.Kernel, team: int) -> bool:
        """Whether a kernel that was built for a team of this size can run with one."""
        used = kernel.get_work_group_info(cl.kernel_work_group_info.LOCAL_MEM_SIZE, self.hardware)
        return team <= self.largest_group(kernel) and used <= self.local_bytes

    def keep_order(self) -> None:
        """Make the next command wait for all earlier ones."""
        if not self._is_in_order:
            cl.enqueue_barrier(self.queue)

    def read(self, host: np.ndarray, buffer: Any, wait: bool = True) -> cl.Event:
        """Enqueue a copy to the host."""
        self.keep_order()
        return cl.enqueue_copy(self.queue, host, buffer, is_blocking=wait)

    def launch(self, kernel: cl.Kernel, arguments: Sequence[Any], items: int, group: int, queue: Any = None) -> None:
        """Enqueue at least `items` work-items, in groups of the given size."""
        self.keep_order()
        with self._lock:
            kernel.set_args(*arguments)
            cl.enqueue_nd_range_kernel(queue or self.queue, kernel, (-(-items // group) * group,), (group,))

    @cached_property
    def widest(self) -> int:
        """The most lanes in a vector. Past OpenCL's 16, it takes a compiler that lets Clang's own types through."""
        try:
            self.kernel(
                "kernel void trial(output x) { fg_store(fg_exp(fg_load(x, 1)), x, 1, MEND); }", "trial", [None], _WIDEST
            )
        except cl.Error:
            return 16
        return _WIDEST.width

    @cached_property
    def _small_queue(self) -> cl.CommandQueue:
        """Waking another thread costs more than a little work does."""
        if "cl_intel_exec_by_local_thread" not in self.hardware.extensions:
            return self.queue
        return cl.CommandQueue(self.context, properties=_IN_THIS_THREAD)

    def launch_and_wait(self, kernel: cl.Kernel, arguments: Sequence[Any], items: int, group: int, small: bool) -> None:
        queue = self._small_queue if small else self.queue
        try:
            self.launch(kernel, arguments, items, group, queue)
        finally:  # nothing may go on writing after an interrupt
            queue.finish()


def _is_integrated(hardware: cl.Device) -> bool:
    with suppress(cl.Error):  # OpenCL 2.0 deprecates the question
        return bool(hardware.host_unified_memory)
    return False


def _rank(hardware: cl.Device) -> tuple[int, bool]:
    if hardware.type & cl.device_type.GPU:
        kind = 1 if _is_integrated(hardware) else 0
    else:
        kind = 2 if "Intel" in hardware.platform.name else 3
    return kind, not _has_float64(hardware)


def listed() -> list[cl.Device]:
    """Every device, best first: discrete GPUs, integrated ones, Intel's CPU runtime, the rest. float64 breaks ties."""
    found: list[cl.Device] = []
    with suppress(cl.Error):  # raised when there is no platform
        for platform in cl.get_platforms():
            with suppress(cl.Error):  # or one without devices
                found += platform.get_devices()
    return sorted(found, key=_rank)


def _candidates() -> list[cl.Device]:
    if not (choice := os.environ.get("PYOPENCL_CTX")):
        return listed()
    try:
        return list(cl.choose_devices(interactive=False))
    except (cl.Error, RuntimeError) as error:
        raise DeviceError(f"PYOPENCL_CTX={choice} names no device: {error}") from None


def trial(hardware: cl.Device) -> Device | str:
    """The device if it can run a program, else why not. Some drivers list devices that cannot."""
    try:
        context = cl.Context([hardware])
        return Device(cl.CommandQueue(context), context)
    except cl.Error as error:
        return str(error).splitlines()[0]


_in_use: dict[int | None, Device] = {}
_users: dict[str, int] = {}  # the process that first asked for a device
_choosing = threading.Lock()


def device_for(queue: cl.CommandQueue | None = None) -> Device:
    """The device behind a queue, or the best one that works."""
    if _users.setdefault("process", os.getpid()) != os.getpid():
        raise DeviceError('OpenCL does not survive a fork: start worker processes with the "spawn" method')
    key = None if queue is None else queue.int_ptr
    if key not in _in_use:
        with _choosing:
            if queue is not None:
                _in_use.setdefault(key, Device(queue, queue.context))
            elif key not in _in_use:
                found = next((d for d in map(trial, _candidates()) if isinstance(d, Device)), None)
                if found is None:
                    raise DeviceError(_NO_DEVICE)
                _in_use[key] = _in_use[found.queue.int_ptr] = found
    return _in_use[key]
