"""How each contender is called. Each imports its library only when it is asked for."""

import math
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import peers
from cases import CASES, Setting

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Entry(NamedTuple):
    run: Callable[[], Sequence[Any]]  # gives the wanted results, once they are ready
    device: str = "CPU"
    to_host: Callable[[Any], np.ndarray] = np.asarray


def converted(convert: Callable, arguments: list[Any]) -> list[Any]:
    return [convert(x) if isinstance(x, np.ndarray) else x for x in arguments]


def of_arrays(function: Callable, arguments: list[Any]) -> tuple[Callable, list[int]]:
    """The function with its scalars as constants, and the positions of the arrays that it still takes."""
    positions = [i for i, x in enumerate(arguments) if isinstance(x, np.ndarray)]
    scalars = [None if i in positions else x for i, x in enumerate(arguments)]

    def bound(*arrays: Any) -> Any:
        return function(*[arrays[positions.index(i)] if x is None else x for i, x in enumerate(scalars)])

    return bound, positions


def differentiated(grad: Callable, function: Callable, wrt: int, wanted: tuple[int, ...]) -> Callable:
    """One function for the wanted results, so that they compile together. `grad` is JAX's or torch.func's."""

    def summed(*arrays: Any) -> tuple[Any, Any]:
        value = function(*arrays)
        return value.sum(), value

    def results(*arrays: Any) -> list[Any]:
        if wanted == (0,):
            return [function(*arrays)]
        gradient, value = grad(summed, argnums=wrt, has_aux=True)(*arrays)
        return [value, gradient] if 0 in wanted else [gradient]

    return results


def opencl_device(setting: Setting) -> tuple[Any, bool]:
    """The device that formgen uses, and whether arrays stay on it."""
    from formgen.runtime.opencl.devices import device_for

    device = device_for()
    return device, setting.device_arrays == "yes" or (setting.device_arrays == "auto" and not device.is_cpu)


def with_formgen(backend: str, name: str, setting: Setting, arguments: list[Any]) -> Entry:
    import formgen

    case = CASES[name]
    kernel = case.find(f"formgen.generated.{backend}")
    if case.path.startswith("adhoc"):
        kernel = formgen.compile(kernel, backend=backend)
    wrt = kernel.signature.names[case.wrt]
    device, resident = opencl_device(setting) if backend == "opencl" else ("CPU", False)
    if resident:
        from pyopencl import array, tools

        pool = tools.MemoryPool(tools.ImmediateAllocator(device.queue))
        arguments = converted(partial(array.to_device, device.queue, allocator=pool), arguments)
    out = kernel(*arguments) if setting.interface == "out" else None
    run = {
        "call": lambda: (kernel(*arguments),),
        "grad": lambda: (kernel.grad(*arguments, wrt=wrt),),
        "value_and_grad": lambda: kernel.value_and_grad(*arguments, wrt=wrt),
        "out": lambda: (kernel(*arguments, out=out),),
    }[setting.interface]
    if resident:
        return Entry(lambda: (run(), device.queue.finish())[0], f"{device}, device arrays", lambda x: x.get())
    return Entry(run, str(device))


def with_jax(name: str, setting: Setting, arguments: list[Any]) -> Entry | None:
    if setting.interface == "out":
        return None
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # the contenders share a GPU
    import jax

    jax.config.update("jax_enable_x64", setting.dtype == "float64")
    jax.config.update("jax_default_matmul_precision", "highest")
    function, positions = of_arrays(peers.in_jax()[name], arguments)
    compiled = jax.jit(differentiated(jax.grad, function, positions.index(CASES[name].wrt), setting.wanted))
    arrays = [jax.device_put(arguments[i]) for i in positions]
    return Entry(lambda: [x.block_until_ready() for x in compiled(*arrays)], jax.devices()[0].device_kind)


def with_torch(compiled: bool, name: str, setting: Setting, arguments: list[Any]) -> Entry | None:
    if setting.interface == "out":
        return None
    import torch

    gpu, wrt, wanted = torch.cuda.is_available(), CASES[name].wrt, setting.wanted
    function = peers.in_torch()[name]
    tensors = converted(lambda x: torch.tensor(x, device="cuda" if gpu else "cpu"), arguments)
    if compiled:
        torch.compiler.reset()
        function, positions = of_arrays(function, arguments)
        function = differentiated(torch.func.grad, function, positions.index(wrt), wanted)
        run = partial(torch.compile(function, dynamic=False, fullgraph=True), *[tensors[i] for i in positions])
    else:
        ones = torch.ones_like(function(*tensors))
        data = tensors[wrt].requires_grad_(1 in wanted)

        def run() -> list[Any]:
            value = function(*tensors)
            results = (value, *torch.autograd.grad(value, data, ones)) if 1 in wanted else (value,)
            return [results[i] for i in wanted]

    return Entry(
        (lambda: (run(), torch.cuda.synchronize())[0]) if gpu else run,
        torch.cuda.get_device_name() if gpu else "CPU",
        lambda x: x.numpy(force=True),
    )


def with_numba(name: str, setting: Setting, arguments: list[Any]) -> Entry | None:
    from numba_loops import formulas, loop

    if (formula := formulas(setting.dtype).get(name)) is None:
        return None
    rowwise, wanted, data = CASES[name].rowwise, setting.wanted, arguments[0]
    arrays = [x for x in arguments if isinstance(x, np.ndarray)]
    row = data.shape[1] if data.ndim == 2 else math.gcd(data.size, 1024)
    x, y, scalars = data.reshape(-1, row), arrays[-1].reshape(-1, row), np.array(arguments[len(arrays) :], data.dtype)
    fill = loop(formula, rowwise, wanted, parallel=data.size > 2**14)
    shapes = (len(x), 1 if rowwise else row * (0 in wanted)), (len(x), row * (1 in wanted))
    out = [np.empty(shape, x.dtype) for shape in shapes] if setting.interface == "out" else None

    def run() -> list[np.ndarray]:
        results = out or [np.empty(shape, x.dtype) for shape in shapes]
        fill(x, y, scalars, *results)
        return [results[i] for i in wanted]

    return Entry(run)


def with_scipy(name: str, setting: Setting, arguments: list[Any]) -> Entry | None:
    if setting.interface != "call":
        return None
    function = peers.in_scipy()[name]
    return Entry(lambda: (function(*arguments),))


def with_blas(name: str, setting: Setting, arguments: list[Any]) -> Entry | None:
    if (name, setting.interface) != ("dense", "call"):
        return None
    W, x, b = arguments
    return Entry(lambda: (np.add(product := x @ W.T, b, out=product),))


def with_lambdify(name: str, setting: Setting, arguments: list[Any]) -> Entry | None:
    if CASES[name].outputs or setting.interface == "out":  # it cannot turn a sum into a matrix product
        return None
    from textbook import textbook

    typed = [x if isinstance(x, np.ndarray) else np.dtype(setting.dtype).type(x) for x in arguments]
    return Entry(textbook(CASES[name]).bind(typed, setting.wanted))


def staggered(source: np.ndarray) -> np.ndarray:
    """An empty array half a page out of step with the source: some CPUs copy slowly between near offsets."""
    memory = np.empty(source.nbytes + 4096, np.uint8)
    start = (source.ctypes.data - memory.ctypes.data + 2048) % 4096
    return memory[start : start + source.nbytes].view(source.dtype)


def with_copy(fresh: bool, name: str, setting: Setting, arguments: list[Any]) -> Entry:
    """Reads and writes as many bytes in all as the inputs and results hold, on all cores if that pays."""
    case = CASES[name]
    data = arguments[case.wrt]
    width = {"dense": case.outputs, "layer_norm": data.shape[-1]}.get(name, 1 if case.rowwise else data[0].size)
    results = (len(data) * width, data.size)
    count = sum(x.size for x in arguments if isinstance(x, np.ndarray)) + sum(results[i] for i in setting.wanted)
    source = np.ones(count // 2, data.dtype)
    kept = staggered(source)
    if not fresh and setting.device_arrays != "no" and (entry := device_copy(setting, source)):
        return entry
    step, pool = -(-source.size // CORES), ThreadPoolExecutor(CORES)

    def run() -> tuple:
        target = staggered(source) if fresh else kept
        if source.nbytes < 2**22:
            np.copyto(target, source)
        else:
            list(pool.map(lambda i: np.copyto(target[i : i + step], source[i : i + step]), range(0, len(source), step)))
        return ()

    return Entry(run)


def device_copy(setting: Setting, source: np.ndarray) -> Entry | None:
    """The copy within a GPU, if that is where formgen's arrays are."""
    from formgen.runtime.opencl.devices import DeviceError

    try:
        device, _ = opencl_device(setting)
    except DeviceError:
        return None
    if device.is_cpu:
        return None
    from pyopencl import array, enqueue_copy

    first, second = (array.to_device(device.queue, source) for _ in range(2))

    def run() -> tuple:
        enqueue_copy(device.queue, second.data, first.data).wait()
        return ()

    return Entry(run, str(device))


FORMGEN = {"opencl": partial(with_formgen, "opencl"), "numpy": partial(with_formgen, "numpy")}
PEERS = {
    "jax.jit": with_jax,
    "torch": partial(with_torch, False),
    "torch.compile": partial(with_torch, True),
    "numba": with_numba,
    "scipy": with_scipy,
    "blas": with_blas,
    "lambdify": with_lambdify,
}
COPIES = {"copy": partial(with_copy, False), "fresh-copy": partial(with_copy, True)}
CONTENDERS: dict[str, Callable[[str, Setting, list[Any]], Entry | None]] = FORMGEN | PEERS | COPIES
