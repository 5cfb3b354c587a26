"""Times the formulas in formulas.jsonl beside their unstable textbook forms: python benchmarks/untuned.py

Nothing is tuned to these, and many cancel on ordinary data. Each gives its value and first gradient,
on 2^18 elements with sizes near 1. Each contender runs in a process of its own, and they take turns.
"""

import argparse
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import geometric_mean
from typing import Any

import numpy as np
import sympy
from accuracy import FORMULAS, program_of, read
from contenders import differentiated
from measuring import keep_pages
from tables import markdown

from formgen.accuracy.arithmetic import admits
from formgen.accuracy.samples import ORDINARY, Sampler
from formgen.compiler import load
from formgen.language.parsing import parse_expression

SIZE, BUDGET = 2**18, 0.03
PAIRS = [("numpy", "lambdify"), ("numpy", "jax.jit"), ("opencl", "jax.jit")]
Case = dict[str, Any]


def prepared(contender: str, case: Case, dtype: str) -> Callable:
    program, expression = program_of(case), parse_expression(case["expr"])
    samples = Sampler(program, np.dtype(dtype), 1).rows(ORDINARY, SIZE)
    arrays = [np.resize(x, SIZE).astype(dtype) for x in samples[admits(samples)].operands[:-1]]
    symbols = sorted(expression.free_symbols, key=lambda symbol: program.signature.names.index(symbol.name))
    wrt = next(iter(program.signature.gradients.values()))
    if contender == "jax.jit":
        import jax
        from jax.scipy import special

        jax.config.update("jax_enable_x64", dtype == "float64")
        names = {"erf": special.erf, "erfc": special.erfc, "loggamma": special.gammaln, "gamma": special.gamma}
        function = sympy.lambdify(symbols, expression, [names | {"polygamma": special.polygamma}, "jax"])
        compiled, arrays = jax.jit(differentiated(jax.grad, function, wrt, (0, 1))), jax.device_put(arrays)
        return lambda: jax.block_until_ready(compiled(*arrays))
    if contender == "lambdify":  # a constant such as numpy.sqrt(2) would turn float32 into float64
        both = sympy.Tuple(expression, expression.diff(symbols[wrt]))
        both = both.replace(lambda c: c.is_number and not c.is_Number, lambda c: c.evalf(17))
        return partial(sympy.lambdify(symbols, list(both), ["scipy", "numpy"], cse=True), *arrays)
    return partial(load(program, contender).value_and_grad, *arrays, wrt=symbols[wrt].name)


def seconds(contender: str, case: Case, dtype: str) -> float:
    warnings.simplefilter("ignore")
    (run := prepared(contender, case, dtype))()
    times, end = [], time.perf_counter() + BUDGET
    while (start := time.perf_counter()) < end or not times:
        run()
        times.append(time.perf_counter() - start)
    return float(np.median(times))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backends", nargs="*", default=["numpy", "opencl"])
    backends, cases, rows = parser.parse_args().backends, read(FORMULAS), []
    pairs = [pair for pair in PAIRS if pair[0] in backends]
    processes = {contender: ProcessPoolExecutor(1, get_context("spawn")) for pair in pairs for contender in pair}
    for dtype in ("float32", "float64"):
        times = [
            {c: process.submit(seconds, c, case, dtype).result() for c, process in processes.items()} for case in cases
        ]
        for ours, theirs in pairs:
            ratios = [each[ours] / each[theirs] for each in times]
            figures = (f"{x:.2f}" for x in (geometric_mean(ratios), np.median(ratios), max(ratios)))
            behind = f"{sum(x > 1 for x in ratios)} of {len(cases)}"
            rows.append([f"{ours} / {theirs}, {dtype}", *figures, cases[np.argmax(ratios)]["id"], behind])
    print(markdown(["Ratio of times", "Geometric mean", "Median", "Worst", "Worst formula", "Behind"], rows))


if __name__ == "__main__":
    keep_pages()
    main()
