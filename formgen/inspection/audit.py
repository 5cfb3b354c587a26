"""Measures emitted kernels against the oracle, on samples that the search never saw."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ..accuracy.arithmetic import admits
from ..accuracy.error import Errors, by_row, judges, measure
from ..accuracy.oracle import Oracle
from ..accuracy.samples import Sampler, Samples
from ..language.program import Program
from ..runtime import Accuracy, Kernel
from ..runtime.eager import EagerKernel
from ..stability.derivatives import Identities, results
from ..stability.guards import ROOM_BITS

SEED = 1000  # the search draws from the seeds 0 to 5


def oracle_for(program: Program) -> Oracle:
    """The formula as written, and where Arb cannot decide that, with the identities applied."""
    return Oracle([results(program), results(program, Identities())])


def run(kernel: Kernel, samples: Samples) -> dict[str, np.ndarray]:
    """A kernel's values and its vector-Jacobian product, called as users call them."""
    signature, call = kernel.signature, samples.call
    operands = [x.astype(samples.dtype) for x in samples.operands]
    arguments, cotangents = operands[: len(signature.arguments)], tuple(operands[len(signature.arguments) :])
    sizes: dict[str, Any] = {name: size for name, size in call.sizes.items() if isinstance(name, str)}
    values = kernel(*arguments, **sizes)
    found = list(values) if signature.returns_tuple else [values]
    if signature.gradients:
        found += kernel.vjp(cotangents if signature.returns_tuple else cotangents[0], *arguments, **sizes)
    return {
        key: call.place(np.broadcast_to(np.asarray(x), (len(samples), *call.core(axes))), axes).astype(float)
        for x, (key, axes) in zip(found, signature.results.items())
    }


@np.errstate(all="ignore")
def row_by_row(kernel: EagerKernel, samples: Samples) -> dict[str, np.ndarray]:
    """As `run`, but NaN in place of the careful path. Among other rows, a hard one would end the attempt for all."""
    signature, call = kernel.signature, samples.call
    keys, rows = (*signature.values, *signature.gradients), []
    for i in range(len(samples)):
        operands = [x[i : i + 1].astype(samples.dtype) for x in samples.operands]
        rows.append(kernel.evaluate(kernel.prepare(keys, samples.dtype, operands, call.sizes), operands, {})[0])
    return {
        key: call.place(np.concatenate([row[key] for row in rows], dtype=float), signature.results[key]) for key in keys
    }


def _but_for_flushing(got: dict[str, np.ndarray], samples: Samples, want: dict[str, np.ndarray]) -> dict:
    """XLA takes a subnormal number for 0: in an input, and on the way, where the guards let its error grow a little."""
    tiny = np.finfo(samples.dtype).tiny
    rows = np.any([by_row((x != 0) & (abs(x) < tiny)) for x in samples.operands], axis=0)
    excused = {key: (tiny * 2.0**ROOM_BITS > abs(x - want[key]).T) | rows for key, x in got.items()}
    return {key: np.where(excused[key].T, want[key], x) for key, x in got.items()}


@np.errstate(all="ignore")
def _worse(kernel: Kernel, samples: Samples, want: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    if not isinstance(kernel, EagerKernel):  # it has no attempt
        got = run(kernel, samples)
        return _but_for_flushing(got, samples, want) if kernel.home.backend == "jax" else got
    together, alone = run(kernel, samples), row_by_row(kernel, samples)
    return {
        key: np.where(
            np.isnan(alone[key]) | np.isnan(x) | (abs(alone[key] - want[key]) < abs(x - want[key])), x, alone[key]
        )
        for key, x in together.items()
    }


def audit(
    program: Program, kernels: Sequence[Kernel], dtype: np.dtype, count: int, seed: int = SEED, length: int = 3
) -> list[list[Accuracy]]:
    """The figures of each kernel of one program, after a hunt around the worst samples."""
    oracle, sampler = oracle_for(program), Sampler(program, dtype, seed, length)

    def errors(samples: Samples, want: dict[str, np.ndarray], results: Callable) -> list[Errors]:
        shared = judges(samples, want, oracle)
        return [measure(samples, results(kernel, samples), want, shared) for kernel in kernels]

    samples = sampler.draw(count, admits)
    want, undecided = oracle.decide(samples)
    worst = np.unique(np.concatenate([e.worst_rows(4) for e in errors(samples, want, run)]))
    neighbours = sampler.around(samples[worst], max(count // 32, 2))
    neighbours = neighbours[admits(neighbours)]
    more, open_too = oracle.decide(neighbours)

    def left_open(part: str) -> int:
        keys = program.signature.values if part == "value" else program.signature.gradients
        return int(np.any([np.concatenate([undecided[key], open_too[key]]) for key in keys], axis=0).sum())

    want = {key: np.concatenate([want[key], more[key]]) for key in want}
    measured = errors(Samples.joined([samples, neighbours]), want, partial(_worse, want=want))
    return [[replace(figure, undecided=left_open(figure.part)) for figure in e.figures()] for e in measured]
