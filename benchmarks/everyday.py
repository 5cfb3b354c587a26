"""What a user meets first, with default settings and float64: python benchmarks/everyday.py [TABLE ...]

Each row is formgen's time over its peer's, from calls that take turns in one process.
"""

import argparse
import timeit
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from statistics import geometric_mean

import numpy as np
import scipy.stats
import sympy as sp
from formgen.generated.numpy.scipy import stats
from measuring import keep_pages
from sympy import Abs, atan, cos, erf, exp, log, sin, sqrt, tanh
from tables import markdown

import formgen

SIZE = 10**5
x, y, t = sp.symbols("x y t", real=True)
FORMULAS = {
    "damped wave": exp(-x * t) * cos(y * t),
    "Hill": x**t / (y**t + x**t),
    "Gompertz": exp(-y * exp(-x * t)),
    "two decays": y * (exp(-x * t) - exp(-y * t)) / (y - x),
    "Lorentzian": y / ((x - t) ** 2 + y**2),
    "log ratio": log(x / y) * t,
    "diffusion": 1 - erf(x / (2 * sqrt(y * t))),
    "pendulum": sqrt(x**2 + y**2 - 2 * x * y * cos(t)),
    "soft threshold": tanh(x - y) * Abs(t - 1) + log(1 + exp(t)),
    "phase": atan(x * t / y) + sin(x) / x,
}
DIRT = {"NaN": lambda a: a * np.nan, "zero": lambda a: a * 0, "negated": lambda a: -a}
Pairs = Iterator[tuple[str, Callable, Callable]]  # a name, formgen's call and the peer's


def positive(size: int, seed: int) -> np.ndarray:
    return np.random.default_rng(seed).uniform(0.5, 3, size)


def density_cases() -> Iterator[tuple[str, Callable, Callable, list[np.ndarray]]]:
    """Each with draws from it, and arrays for its shapes."""
    random = np.random.default_rng(0)
    for name in (
        name
        for name in dir(stats)
        if isinstance(getattr(scipy.stats, name, None), scipy.stats.rv_continuous | scipy.stats.rv_discrete)
    ):
        theirs = getattr(scipy.stats, name)
        method = "logpmf" if isinstance(theirs, scipy.stats.rv_discrete) else "logpdf"
        kernel, shapes = getattr(getattr(stats, name), method), []
        for i, argument in enumerate(kernel.signature.arguments[1 : 1 + theirs.numargs]):
            if argument.domain.integers or (method, argument.name) == ("logpmf", "n"):
                shapes.append(random.integers(5, 30, SIZE).astype(float))
            else:
                shapes.append(random.uniform(0.1, 0.9, SIZE) if argument.domain.hi == 1 else positive(SIZE, i))
        shapes = [-shapes[0], shapes[1]] if name == "truncnorm" else shapes
        draws = theirs.rvs(
            *(a.astype(int) if (a % 1 == 0).all() else a for a in shapes), size=SIZE, random_state=random
        )
        yield f"{name}.{method}", kernel, getattr(theirs, method), [draws.astype(float), *shapes]


def densities() -> Pairs:
    for name, ours, theirs, arrays in density_cases():
        yield name, partial(ours, *arrays), partial(theirs, *arrays)


def gradients() -> Pairs:
    arrays = [positive(SIZE, seed) for seed in range(3)]
    for name, formula in FORMULAS.items():
        theirs = sp.lambdify([x, y, t], [formula, formula.diff(x)], ["scipy", "numpy"], cse=True)
        yield (
            name,
            partial(formgen.compile(formula, [x, y, t]).value_and_grad, *arrays, wrt="x"),
            partial(theirs, *arrays),
        )


def small(arguments: list, module: str | list[str]) -> Pairs:
    for name, formula in FORMULAS.items():
        ours, theirs = formgen.compile(formula, [x, y, t]), sp.lambdify([x, y, t], formula, module)
        yield name, partial(ours, *arguments), partial(theirs, *arguments)


def dirty() -> Pairs:
    arrays = [positive(SIZE, seed) for seed in range(3)]
    cases = [
        (name, partial(formgen.compile(f, [x, y, t]).value_and_grad, wrt="x"), arrays) for name, f in FORMULAS.items()
    ]
    for name, kernel, (first, *rest) in [*cases, *((name, ours, given) for name, ours, _, given in density_cases())]:
        for kind, spoil in DIRT.items():
            column = np.where(np.random.default_rng(0).random(SIZE) < 0.1, spoil(first), first)
            yield f"{name}, {kind}", partial(kernel, column, *rest), partial(kernel, first, *rest)


TABLES = {
    "densities": ("Library densities on 10^5 elements, over SciPy", densities),
    "gradients": ("Formulas with a gradient on 10^5 elements, over `lambdify`", gradients),
    "floats": ("Their values on Python floats, over `lambdify` with `math`", partial(small, [0.7, 1.9, 1.3], "math")),
    "ten": (
        "And on ten elements, over `lambdify`",
        partial(small, [positive(10, i) for i in range(3)], ["scipy", "numpy"]),
    ),
    "dirty": ("A tenth of one column NaN, zero or negated, over clean data", dirty),
}


def seconds(*runs: Callable) -> np.ndarray:
    counts = [max(int(0.005 / min(timeit.repeat(run, number=1, repeat=3))), 1) for run in runs]
    return np.median([[timeit.timeit(run, number=n) / n for run, n in zip(runs, counts)] for _ in range(5)], axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES), help=", ".join(TABLES))
    parser.add_argument("--each", action="store_true", help="also print every case")
    options, rows = parser.parse_args(), []
    warnings.simplefilter("ignore")
    for title, pairs in (TABLES[name] for name in options.tables):
        ratios = {}
        for name, ours, theirs in pairs():
            own, peer = seconds(ours, theirs)
            ratios[name] = own / peer
            if options.each:
                print(f"{name}: {own * 1e6:.2f} / {peer * 1e6:.2f} µs = {own / peer:.2f}", flush=True)
        worst = max(ratios, key=ratios.__getitem__)
        rows.append(
            [title, f"{len(ratios)}", f"{geometric_mean(ratios.values()):.2f}", f"{ratios[worst]:.2f} ({worst})"]
        )
    print(markdown(["Ratio of times", "Cases", "Geometric mean", "Worst"], rows))


if __name__ == "__main__":
    keep_pages()
    main()
