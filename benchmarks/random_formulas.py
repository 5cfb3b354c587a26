"""Audits random formulas at their special points: singular sets, kinks, ties, -0.0 and infinities.

python benchmarks/random_formulas.py FIRST_SEED COUNT [--backend NAME] [--order 2]
"""

import argparse
import multiprocessing
import random
import warnings
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import sympy as sp

import formgen
from formgen.accuracy.samples import Sampler
from formgen.accuracy.singular import Solver
from formgen.inspection.audit import wrong_at

x, y, t = sp.symbols("x y t", real=True)
k = formgen.Axis("k")
z = sp.IndexedBase("z")[k]
UNARY = [sp.exp, sp.log, sp.sqrt, sp.sin, sp.cos, sp.tanh, sp.atan, sp.erf, sp.Abs, sp.sign, sp.asinh, sp.floor]
UNARY += [lambda a: sp.exp(a) - 1, lambda a: sp.log(1 + a), lambda a: 1 / (1 + sp.exp(-a)), lambda a: a**2]
UNARY += [lambda a: 1 - sp.cos(a), lambda a: 1 / a, lambda a: 1 - a, lambda a: sp.exp(-a)]
BINARY = [sp.Add, sp.Mul, sp.Mul, sp.Pow, sp.Max, sp.Min, sp.atan2, lambda a, b: formgen.where(a > b, a * b, a)]
BINARY += [lambda a, b: a - b, lambda a, b: a / b] * 3
BINARY += [lambda a, b: formgen.where(sp.Eq(a, 0), 1, b)]
ALONG = [lambda a: sp.Sum(a, k), lambda a: sp.Product(a, k), lambda a: formgen.AxisMax(a, k)]
ALONG += [lambda a: sp.log(sp.Sum(sp.exp(a), k)), lambda a: a / sp.Sum(a, k)]
DOMAINS = ["(-inf, inf)"] * 3 + ["[0, inf)", "(0, inf)", "[0, 1]", "[-1, 1]"]


def expression(choose, depth, leaves):
    if depth == 0:
        return choose.choice(leaves)
    operand = expression(choose, depth - 1, leaves)
    if operand.has(z) and choose.random() < 0.3:
        return choose.choice(ALONG)(operand)
    if choose.random() < 0.45:
        return choose.choice(UNARY)(operand)
    pair = [operand, expression(choose, choose.randrange(depth), [*leaves, sp.Integer(choose.choice([1, 2]))])]
    return choose.choice(BINARY)(*choose.sample(pair, 2))


def formula(seed):
    """An expression of three levels, its arguments and their domains. Every fifth may have an axis."""
    choose = random.Random(seed)
    leaves = [x, x, y, y, t] if seed % 5 else [x, z, z]
    while True:
        try:
            found = expression(choose, 3, leaves)
        except (TypeError, ValueError):  # SymPy refuses to compare what is not real
            continue
        arguments = [a for a in (x, y, t, z) if found.has(a)]
        if arguments and not found.has(sp.I, sp.zoo, sp.nan, sp.re, sp.im, sp.arg):
            return found, arguments, {"z" if a is z else a.name: choose.choice(DOMAINS) for a in arguments}


def wrong_points(kernel, seed, count=30):
    """Where a kernel's value or gradient is a wrong number, in either dtype."""
    for dtype in (np.float64, np.float32):
        points = Solver(Sampler(kernel.home.program, dtype, seed)).all_kinds(count)
        for part, wrong in wrong_at(points, [kernel])[0].items():
            yield from (f"{part}, {dtype.__name__}: {points.describe(row)}" for row in np.flatnonzero(wrong))


def outcome(options, seed):
    found, arguments, domain = formula(seed)
    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            kernel = formgen.compile(found, arguments, domain=domain, backend=options.backend)
        except formgen.FormulaError as error:
            return "refused", f"{seed}: {found} {domain}: {error}"
        notes = [str(w.message) for w in caught if w.category is formgen.StabilityWarning]
        positions = kernel.signature.gradients.values() if options.order > 1 else ()
        wrong = [x for f in (kernel, *map(kernel.home.pullback, positions)) for x in wrong_points(f, seed)]
    is_real = any(figure.samples for figure in kernel.report.accuracy)
    kind = "wrong" if wrong else "nowhere real" if not is_real else "warns" if notes else "right"
    return kind, "\n    ".join([f"{seed}: {found} {domain}", *notes, *wrong[:3]])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int)
    parser.add_argument("count", type=int)
    parser.add_argument("--backend", default="numpy")
    parser.add_argument("--order", type=int, default=1, help="of the highest derivative")
    options, counts = parser.parse_args(), Counter()
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        for kind, text in pool.map(partial(outcome, options), range(options.first, options.first + options.count)):
            counts[kind] += 1
            if kind != "right":
                print(kind, text, flush=True)
    print(dict(counts))
