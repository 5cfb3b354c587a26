"""Times the backends torch and jax beside each framework's built-ins: python benchmarks/frameworks.py

A call gives the value and the gradient for a random cotangent, by the framework's own differentiation, in float32.
Each framework has a process of its own, in which the kernel and the built-in take turns. It uses a GPU if it has one.
"""

import argparse
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import Any

import numpy as np
from tables import markdown

import formgen
from formgen.specs import costs, nnet

FORMULAS = {"softplus": nnet.softplus, "gelu": nnet.gelu, "cross-entropy": costs.sparse_crossentropy}
MORE = {
    "gelu_tanh": nnet.gelu_tanh,
    "mish": nnet.mish,
    "log_softmax": nnet.log_softmax,
    "binary cross-entropy": costs.sigmoid_crossentropy,
}


def inputs(name: str, size: int, row: int) -> tuple[list[np.ndarray], np.ndarray]:
    random = np.random.default_rng(0)
    x = random.normal(scale=2, size=(max(size // row, 1), min(row, size))).astype(np.float32)
    labels = {"cross-entropy": random.integers(x.shape[1], size=len(x)), "binary cross-entropy": np.float32(x > 1)}
    cotangent = random.normal(size=len(x) if name == "cross-entropy" else x.shape).astype(np.float32)
    return [x, *([labels[name]] if name in labels else [])], cotangent


def in_torch(name: str, ours: Callable | None, compiled: bool, arrays: list, cotangent: Any) -> Callable:
    import torch
    from torch.nn import functional

    builtins = {
        "cross-entropy": partial(functional.cross_entropy, reduction="none"),
        "binary cross-entropy": partial(functional.binary_cross_entropy_with_logits, reduction="none"),
        "gelu_tanh": partial(functional.gelu, approximate="tanh"),
        "log_softmax": partial(functional.log_softmax, dim=-1),
    }
    function = ours or builtins.get(name) or getattr(functional, name)
    torch._dynamo.config.recompile_limit = 1000
    function = torch.compile(partial(function), dynamic=False, fullgraph=True) if compiled else function
    device = torch.accelerator.current_accelerator(check_available=True)
    x, *rest, weight = (torch.as_tensor(a, device=device) for a in (*arrays, cotangent))
    x.requires_grad_()

    def run() -> tuple:
        value = function(x, *rest)
        results = value.detach(), *torch.autograd.grad(value, x, weight)
        if device:
            torch.accelerator.synchronize()
        return results

    return run


def in_jax(name: str, ours: Callable | None, compiled: bool, arrays: list, cotangent: Any) -> Callable:
    import jax
    from jax import nn
    from jax import numpy as jnp

    builtins = {
        "cross-entropy": lambda z, label: nn.logsumexp(z, -1) - jnp.take_along_axis(z, label[:, None], -1)[:, 0],
        "binary cross-entropy": lambda x, t: -t * nn.log_sigmoid(x) - (1 - t) * nn.log_sigmoid(-x),
        "gelu": partial(nn.gelu, approximate=False),
        "gelu_tanh": nn.gelu,
    }
    function = ours or builtins.get(name) or getattr(nn, name)

    def both(weight: Any, x: Any, *rest: Any) -> tuple:
        value, pull = jax.vjp(lambda x: function(x, *rest), x)
        return value, *pull(weight)

    run, given = jax.jit(both) if compiled else both, jax.device_put([cotangent, *arrays])
    return lambda: jax.block_until_ready(run(*given))


def microseconds(backend: str, name: str, compiled: bool, size: int, row: int) -> np.ndarray:
    """The kernel's and the built-in's."""
    kernel, make = formgen.compile((FORMULAS | MORE)[name], backend=backend), {"torch": in_torch, "jax": in_jax}
    runs = [make[backend](name, ours, compiled, *inputs(name, size, row)) for ours in (kernel, None)]
    for got, want in zip(*(run() for run in runs)):
        np.testing.assert_allclose(*(x.cpu() if backend == "torch" else x for x in (got, want)), rtol=1e-3, atol=1e-4)

    def turn(run: Callable) -> float:
        times, end = [], time.perf_counter() + 0.05
        while (start := time.perf_counter()) < end or len(times) < 3:
            run()
            times.append(time.perf_counter() - start)
        return float(np.median(times))

    return 1e6 * np.median([list(map(turn, runs)) for _ in range(7)], axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("formulas", nargs="*", default=list(FORMULAS), help=f"also: {', '.join(MORE)}")
    parser.add_argument("--backends", nargs="+", default=["torch", "jax"])
    parser.add_argument("--sizes", nargs="+", type=int, default=[2**10, 2**18, 2**23])
    parser.add_argument("--row", type=int, default=1024)
    parser.add_argument("--eager", action="store_true", help="without torch.compile and jax.jit")
    options, rows = parser.parse_args(), []
    for backend in options.backends:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            for name in options.formulas:
                task = partial(process.submit, microseconds, backend, name, not options.eager)
                times = [task(size, options.row).result() for size in options.sizes]
                rows.append([f"{backend}, {name}", *(f"{a:,.0f} / {b:,.0f} = {a / b:.2f}" for a, b in times)])
    print(markdown(["µs, formgen / built-in", *(f"{size:,} elements" for size in options.sizes)], rows))


if __name__ == "__main__":
    main()
