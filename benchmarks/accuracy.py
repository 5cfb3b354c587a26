"""Compiles the formulas in formulas.jsonl cold, and audits their kernels: python benchmarks/accuracy.py

Each line of that file has an id, an expression, a domain for each input and optionally some assumptions.
"""

import argparse
import json
import os
import tempfile
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from formgen.compiler import load
from formgen.inspection.audit import audit
from formgen.language.parsing import parse_expression
from formgen.language.program import Program, make_program

FORMULAS = Path(__file__).with_name("formulas.jsonl")


def read(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]


def program_of(case: dict[str, Any]) -> Program:
    declared = {"domain": case["domain"], "assume": case.get("assume")}
    return make_program(parse_expression(case["expr"]), list(case["domain"]), name="f", origin="", **declared)


def measure(options: argparse.Namespace, case: dict[str, Any]) -> dict[str, Any]:
    warnings.simplefilter("ignore")
    program, seconds = program_of(case), []
    for _ in ("cold", "cached"):
        start = time.perf_counter()
        kernel = load(program, options.backend)
        seconds.append(time.perf_counter() - start)
    (figures,) = audit(program, [kernel], np.dtype(options.dtype), options.samples)
    return {"id": case["id"], "seconds": seconds, "figures": figures, "careful": kernel.report.careful_share}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, default=FORMULAS)
    parser.add_argument("--backend", default="numpy")
    parser.add_argument("--dtype", default="float64")
    parser.add_argument("--samples", type=int, default=256)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as os.environ["FORMGEN_CACHE"], ProcessPoolExecutor() as pool:
        rows = list(pool.map(partial(measure, options), read(options.cases)))

    for part in ("value", "gradient"):
        figures = {row["id"]: f for row in rows for f in row["figures"] if f.part == part}
        unstable = [name for name, figure in figures.items() if figure.unstable]
        bits = np.mean([figure.mean_bits for figure in figures.values()])
        print(f"{part}: {len(figures) - len(unstable)} of {len(figures)} stable, mean {bits:.2f} bits; not: {unstable}")
    cold, cached = np.transpose([row["seconds"] for row in rows])
    print(
        f"compile: median {np.median(cold):.2f} s, worst {cold.max():.1f} s; cached, worst {cached.max() * 1e3:.0f} ms"
    )
    shares = np.array([row["careful"] for row in rows])
    print(f"careful path: at most 1% for {(shares <= 0.01).sum()} formulas, over 10% for {(shares > 0.1).sum()}")


if __name__ == "__main__":
    main()
