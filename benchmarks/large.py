"""Compiles ever larger formulas cold, each in a process of its own: python benchmarks/large.py [NODES...]"""

import os
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import sympy
from tables import markdown

import formgen

x, y = sympy.symbols("x y")


def bells(nodes: int) -> sympy.Expr:
    return sympy.Add(*(sympy.exp(-((x - sympy.Rational(i, 7)) ** 2) * y) for i in range(1, nodes // 4)))


def chain(nodes: int) -> sympy.Expr:
    term = x
    for _ in range(nodes // 2):
        term = sympy.Add(sympy.sin(term, evaluate=False), y, evaluate=False)
        hash(term)  # or SymPy would recurse through the whole chain at once
    return term


SHAPES = {"A sum of Gaussians": bells, "A chain of sines": chain}


def measure(shape: str, nodes: int) -> str:
    expression = SHAPES[shape](nodes)
    with tempfile.TemporaryDirectory() as os.environ["FORMGEN_CACHE"]:
        start = time.perf_counter()
        formgen.compile(expression, [x, y]).value_and_grad(0.3, 0.4)
    return f"{time.perf_counter() - start:.1f} s, {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10:,} MiB"


if __name__ == "__main__":
    sizes = list(map(int, sys.argv[1:])) or [2000, 10_000, 50_000]
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        rows = [[shape, *(pool.submit(measure, shape, nodes).result() for nodes in sizes)] for shape in SHAPES]
    print(markdown(["Compilation and first call", *(f"{nodes:,} nodes" for nodes in sizes)], rows))
