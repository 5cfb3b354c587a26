"""Measures emitted kernels against the oracle, on samples that the search never saw."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ..accuracy.arithmetic import admits
from ..accuracy.error import Errors, by_row, judges, measure
from ..accuracy.oracle import Oracle
from ..accuracy.paths import Judges, Verdict
from ..accuracy.samples import Sampler, Samples, fits
from ..accuracy.singular import Solver
from ..derived import pullback
from ..errors import StabilityWarning
from ..graph.build import without_voids
from ..language.program import Program
from ..runtime import Accuracy, Domain, Kernel
from ..runtime.eager import EagerKernel
from ..stability.derivatives import Identities, results, zero_factors
from ..stability.guards import ROOM_BITS

SEED = 1000  # the search draws from the seeds 0 to 5


def oracle_for(program: Program) -> Oracle:
    """The formula as written, and where Arb cannot decide that, with the identities applied."""
    return Oracle([results(program), results(program, Identities())])


def _at_full_length(
    results: Callable[[Any, Samples], dict[str, np.ndarray]],
) -> Callable[[Any, Samples], dict[str, np.ndarray]]:
    """Runs a kernel on rows with their repeats written out, and keeps each element's first place."""

    def shortened(kernel: Any, samples: Samples) -> dict[str, np.ndarray]:
        signature, call = samples.program.signature, samples.call
        keys = (*signature.values, *signature.gradients)
        found = {key: np.empty((len(samples), *call.spread(signature.results[key]))) for key in keys}
        for rows, full in samples.written_out():
            for key, x in results(kernel, full).items():
                for axis in signature.results[key]:
                    if (repeats := samples.repeats.get(str(signature.sizes[axis]))) is not None:
                        x = x.take(np.cumsum(repeats[rows[0]] > 0) - 1, call.axis(axis))
                found[key][rows] = x
        return found

    return shortened


@_at_full_length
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
    found = [x.cpu() if hasattr(x, "cpu") else x for x in found]  # PyTorch's tensors
    return {
        key: call.place(np.broadcast_to(np.asarray(x), (len(samples), *call.core(axes))), axes).astype(float)
        for x, (key, axes) in zip(found, signature.results.items())
    }


@_at_full_length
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


def _sampled(sampler: Sampler, kernels: Sequence[Kernel], count: int) -> list[list[Accuracy]]:
    """Each kernel's figures on random samples, and on neighbours of the worst and of singular points."""
    program, oracle = sampler.program, oracle_for(sampler.program)

    def errors(samples: Samples, want: dict[str, np.ndarray], results: Callable) -> list[Errors]:
        shared = judges(samples, want, oracle)
        return [measure(samples, results(kernel, samples), want, shared) for kernel in kernels]

    samples = sampler.draw(count, admits)
    want, undecided = oracle.decide(samples)
    worst = np.unique(np.concatenate([e.worst_rows(4) for e in errors(samples, want, run)]))
    neighbours = Samples.joined(
        [sampler.around(samples[worst], max(count // 32, 2)), Solver(sampler).near(count // 16)]
    )
    neighbours = neighbours[admits(neighbours)]
    more, open_too = oracle.decide(neighbours)

    def left_open(part: str) -> int:
        keys = program.signature.values if part == "value" else program.signature.gradients
        return int(np.any([np.concatenate([undecided[key], open_too[key]]) for key in keys], axis=0).sum())

    want = {key: np.concatenate([want[key], more[key]]) for key in want}
    measured = errors(Samples.joined([samples, neighbours]), want, partial(_worse, want=want))
    return [[replace(figure, undecided=left_open(figure.part)) for figure in e.figures()] for e in measured]


@np.errstate(all="ignore")
def wrong_at(points: Samples, kernels: Sequence[Kernel]) -> list[dict[str, np.ndarray]]:
    """For each kernel's value and gradient, the special points where it gives a number that the paths there refute."""
    outputs, _ = without_voids(points.program.outputs)  # a derivative's doubts are for its kernel
    undoubted = replace(points, program=replace(points.program, outputs=tuple(outputs)))
    judges, found = Judges(undoubted, zero_factors(outputs)), []
    for kernel in kernels:
        runs = [together := run(kernel, points)]
        if isinstance(kernel, EagerKernel):
            runs.append({key: np.where(np.isnan(x), together[key], x) for key, x in row_by_row(kernel, points).items()})
        verdicts = list(map(judges, runs))
        found.append({part: np.any([x[part] == Verdict.WRONG for x in verdicts], axis=0) for part in verdicts[0]})
    return found


def _with_points(figure: Accuracy, points: Samples, wrong: np.ndarray) -> Accuracy:
    figure = replace(figure, samples=figure.samples + len(points), unstable=figure.unstable + int(wrong.sum()))
    return (
        replace(figure, worst_ulps=2.0 ** (8 * points.dtype.itemsize), worst_input=points.describe(int(wrong.argmax())))
        if wrong.any()
        else figure
    )


def audit(
    program: Program,
    kernels: Sequence[Kernel],
    dtype: np.dtype,
    count: int,
    seed: int = SEED,
    length: int | None = None,
) -> list[list[Accuracy]]:
    """The figures of each kernel of one program. Axes have the given length, or else several."""
    if not fits(program, dtype):
        return [[] for _ in kernels]
    longest = 12 if len(program.layout) > 1 else 1000  # in a matrix product, BLAS rounds equal terms all one way
    sampler = Sampler(program, dtype, seed, length) if length else Sampler(program, dtype, seed, longest=longest)
    figures = _sampled(sampler, kernels, count)
    points = Solver(Sampler(program, dtype, seed)).all_kinds(max(count // 16, 12))
    return [
        [_with_points(figure, points, wrong[figure.part]) for figure in own]
        for own, wrong in zip(figures, wrong_at(points, kernels))
    ]


def _sampled_pullback(program: Program, position: int) -> Program:
    """Its cotangents are drawn as for a first derivative, with sizes near 1."""
    derived, count = pullback(program, position), len(program.outputs)
    arguments = derived.signature.arguments
    cotangents = (replace(argument, domain=Domain(-2, 2)) for argument in arguments[:count])
    return replace(derived, signature=replace(derived.signature, arguments=(*cotangents, *arguments[count:])))


def second_derivatives(
    program: Program, kernels: Sequence[Kernel], dtype: np.dtype, count: int, seed: int = SEED
) -> list[list[Accuracy]]:
    """For each kernel, a figure for each of its gradients whose own gradient is not stable."""
    faults: list[list[Accuracy]] = [[] for _ in kernels]
    for position in program.signature.gradients.values():
        with warnings.catch_warnings(action="ignore", category=StabilityWarning):
            pullbacks = [kernel.home.pullback(position) for kernel in kernels]
        for own, figures in zip(faults, audit(_sampled_pullback(program, position), pullbacks, dtype, count, seed)):
            own += [replace(f, part="second derivative") for f in figures if f.part == "gradient" and f.unstable]
    return faults
