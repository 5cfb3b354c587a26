"""Times value-and-gradient beside JAX and torch.compile: python benchmarks/speed.py

Each contender runs in a process of its own, holds the inputs in its own array type, allocates its results
and uses its own stable built-ins. The processes take turns, so that a noisy machine slows all of them alike.
"""

import argparse
import multiprocessing
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

import numpy as np

ROW = 1024
FORMULAS = ("sigmoid_crossentropy", "categorical_crossentropy")
Timed = Callable[[], Any]


def inputs(formula: str, size: int) -> tuple[np.ndarray, np.ndarray]:
    random = np.random.default_rng(0)
    scores, target = 3 * random.standard_normal(size, np.float32), random.random(size, np.float32)
    if formula == "sigmoid_crossentropy":
        return scores, target
    target = target.reshape(-1, ROW)
    return scores.reshape(-1, ROW), target / target.sum(-1, keepdims=True)


def with_formgen(backend: str, formula: str, x: np.ndarray, target: np.ndarray) -> Timed:
    from importlib import import_module

    kernel = getattr(import_module(f"formgen.generated.{backend}.costs"), formula)
    wrt = kernel.signature.arguments[0].name
    return lambda: kernel.value_and_grad(x, target, wrt=wrt)


def with_jax(formula: str, x: Any, target: Any) -> Timed:
    import jax

    def loss(x: Any, t: Any) -> Any:
        if formula == "sigmoid_crossentropy":
            value = jax.nn.softplus(x) - x * t
        else:
            value = -(t * jax.nn.log_softmax(x)).sum(-1)
        return value.sum(), value

    compiled, x, target = jax.jit(jax.grad(loss, has_aux=True)), jax.device_put(x), jax.device_put(target)
    return lambda: jax.block_until_ready(compiled(x, target))[::-1]


def with_torch(formula: str, x: Any, target: Any) -> Timed:
    import torch
    from torch.nn import functional

    builtin = functional.binary_cross_entropy_with_logits if formula.startswith("sigmoid") else functional.cross_entropy

    def loss(x: Any, t: Any) -> Any:
        value = builtin(x, t, reduction="none")
        return value.sum(), value

    torch.compiler.reset()  # torch.func lets value and gradient compile into one graph
    compiled = torch.compile(torch.func.grad(loss, has_aux=True), dynamic=False, fullgraph=True)
    x, target = torch.from_numpy(x), torch.from_numpy(target)
    return lambda: compiled(x, target)[::-1]


CONTENDERS: dict[str, Callable[..., Timed]] = {
    "formgen OpenCL": lambda *case: with_formgen("opencl", *case),
    "formgen NumPy": lambda *case: with_formgen("numpy", *case),
    "jax.jit": with_jax,
    "torch.compile": with_torch,
}


def serve(contender: str, pipe: Connection) -> None:
    """Answers a case with a sample of its results, and then each `None` with the seconds that a call takes."""
    while (case := pipe.recv()) != "stop":
        if case:
            timed = CONTENDERS[contender](case[0], *inputs(*case))
            pipe.send([np.asarray(result).ravel()[:4096].copy() for result in timed()])
            continue
        times, end = [], time.perf_counter() + 0.25
        while (start := time.perf_counter()) < end or len(times) < 5:
            timed()
            times.append(time.perf_counter() - start)
        pipe.send(float(np.median(times)))


def ask(pipe: Connection, question: Any) -> Any:
    time.sleep(0.1)  # lets the last contender's threads stop spinning
    pipe.send(question)
    return pipe.recv()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds, pipes = parser.parse_args().rounds, {}
    for contender in CONTENDERS:
        pipes[contender], theirs = multiprocessing.Pipe()
        multiprocessing.get_context("spawn").Process(target=serve, args=(contender, theirs), daemon=True).start()
    print("| Microseconds per call | Elements | " + " | ".join(CONTENDERS) + " |\n|" + "---|" * (len(CONTENDERS) + 2))
    for formula in FORMULAS:
        for power in (10, 18, 23):
            first, *others = (ask(pipe, (formula, 2**power)) for pipe in pipes.values())
            for results in others:
                for ours, theirs in zip(first, results):
                    np.testing.assert_allclose(ours, theirs, rtol=1e-4, atol=1e-5)
            seconds = np.median([[ask(pipe, None) for pipe in pipes.values()] for _ in range(rounds)], axis=0)
            print(f"| {formula} | 2^{power} | " + " | ".join(f"{s * 1e6:,.0f}" for s in seconds) + " |", flush=True)
    for pipe in pipes.values():
        pipe.send("stop")


if __name__ == "__main__":
    main()
