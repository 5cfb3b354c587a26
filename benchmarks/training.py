"""Times one step of gradient descent beside PyTorch and JAX: python benchmarks/training.py

Each contender runs in a process of its own, holds the data in its own arrays and gives the loss as a float. They
take turns. The first step includes compilation, with an empty cache, and all must agree on the third loss.
"""

import os
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import numpy as np
from measuring import BLAS_PAUSE
from tables import markdown

RATE, ROUNDS, BUDGET = 0.1, 7, 0.2
Step = Callable[[], float]
_held: list[Step] = []


def problem(name: str) -> tuple[list[np.ndarray], np.ndarray, np.ndarray]:
    """Weights and biases, an input and its target."""
    random = np.random.default_rng(0)
    if name == "XOR":
        return [random.uniform(-1, 1, shape) for shape in ((2, 3), 3, (3, 1), 1)], np.array([1.0, -1]), np.ones(1)
    weights = [random.normal(0, 0.05, shape).astype("f") for shape in ((784, 256), 256, (256, 10), 10)]
    return weights, random.random((128, 784), "f"), random.integers(10, size=128)


def loss(name: str, tanh: Callable, crossentropy: Callable, weights: list, x: object, target: object) -> object:
    V, a, W, b = weights
    scores = tanh(x @ V + a) @ W + b
    return ((tanh(scores) - target) ** 2).sum() if name == "XOR" else crossentropy(scores, target).mean()


def with_formgen(backend: str, name: str) -> Step:
    from formgen.models import SGD, constant, parameter, tanh
    from formgen.specs.costs import sparse_crossentropy

    weights, *data = problem(name)
    expression = loss(name, tanh, sparse_crossentropy, list(map(parameter, weights)), *map(constant, data))
    return partial(SGD(RATE, backend=backend).receive, expression)


def with_torch(name: str) -> Step:
    import torch

    weights, *data = problem(name)
    tensors, given = [torch.tensor(w, requires_grad=True) for w in weights], list(map(torch.tensor, data))
    optimizer = torch.optim.SGD(tensors, RATE)

    def step() -> float:
        optimizer.zero_grad()
        (value := loss(name, torch.tanh, torch.nn.functional.cross_entropy, tensors, *given)).backward()
        optimizer.step()
        return value.item()

    return step


def with_jax(name: str) -> Step:
    import jax

    jax.config.update("jax_enable_x64", name == "XOR")
    weights, *data = jax.device_put(problem(name))

    def crossentropy(scores: jax.Array, labels: jax.Array) -> jax.Array:
        return -jax.numpy.take_along_axis(jax.nn.log_softmax(scores), labels[:, None], 1)

    @partial(jax.jit, donate_argnums=0)
    def update(weights: list, *data: jax.Array) -> tuple:
        value, slopes = jax.value_and_grad(partial(loss, name, jax.numpy.tanh, crossentropy))(weights, *data)
        return value, [w - RATE * slope for w, slope in zip(weights, slopes)]

    def step() -> float:
        value, weights[:] = update(weights, *data)
        return float(value)

    return step


def only_products(name: str) -> Step:
    """The limit for anything on NumPy: the five matrix products of a step, and nothing else."""
    (V, _, W, _), x, _ = problem(name)
    x = np.atleast_2d(x)

    def step() -> float:
        scores = (hidden := x @ V) @ W
        return (hidden.T @ scores, x.T @ (scores @ W.T), np.nan)[-1]

    return step


CONTENDERS = {backend: partial(with_formgen, backend) for backend in ("numpy", "opencl")}
CONTENDERS |= {"torch": with_torch, "jax.jit": with_jax, "NumPy's products alone": only_products}


def prepare(contender: str, name: str) -> tuple[float, float]:
    """Seconds for the first step, and the third loss."""
    _held[:] = [step := CONTENDERS[contender](name)]
    start = time.perf_counter()
    step()
    return time.perf_counter() - start, [step(), step()][-1]


def microseconds() -> float:
    times, end = [], time.perf_counter() + BUDGET
    while (start := time.perf_counter()) < end:
        _held[0]()
        times.append(time.perf_counter() - start)
    return 1e6 * float(np.median(times))


def measure(name: str) -> list[list[str]]:
    processes, firsts = {c: ProcessPoolExecutor(1, get_context("spawn")) for c in CONTENDERS}, {}
    with tempfile.TemporaryDirectory() as caches:
        for contender, process in processes.items():
            os.environ["XDG_CACHE_HOME"] = os.environ["FORMGEN_CACHE"] = tempfile.mkdtemp(dir=caches)
            firsts[contender] = process.submit(prepare, contender, name).result()
        losses = [third for _, third in firsts.values() if third == third]
        np.testing.assert_allclose(losses, losses[0], rtol=1e-3)
        turns = [
            [time.sleep(BLAS_PAUSE) or p.submit(microseconds).result() for p in processes.values()]
            for _ in range(ROUNDS)
        ]
        for process in processes.values():
            process.shutdown()
    return [
        [f"{name}, µs", *(f"{t:,.0f}" for t in np.median(turns, axis=0))],
        [f"{name}, first step, s", *(f"{seconds:.2f}" for seconds, _ in firsts.values())],
    ]


if __name__ == "__main__":
    print(markdown(["Step", *CONTENDERS], [*measure("XOR"), *measure("784-256-10")]))
