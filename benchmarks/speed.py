"""Times formgen's kernels beside their peers, and prints Markdown tables: python benchmarks/speed.py

It needs the `bench` extra, and uses a GPU wherever a contender finds one. Each contender runs in a process of its own,
uses its own stable built-ins, holds the inputs in its own array type and allocates its results. The processes take
turns, so that a noisy machine slows all of them alike. Answers are checked on sample rows against the textbook formula
in high precision: a wrong one is marked, and fails the run if it is formgen's.

With no options it runs the headline suite and the special tables. Several values of several options give their product.
"""

import argparse
import itertools
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from cases import CASES, HEADLINE, Setting
from contenders import CONTENDERS, FORMGEN
from measuring import Arena, keep_pages
from tables import COMPILERS, FASTEST, LEGEND, Table, describe, detail, environment, summary

SIZES = [2**18, 2**23]
SWEEP = {  # by field of Setting: the option, and the values that --all takes
    "interface": ("--interfaces", ["call", "grad", "value_and_grad", "out"]),
    "dtype": ("--dtypes", ["float32", "float64"]),
    "size": ("--sizes", [1, 2**10, *SIZES]),
    "row": ("--rows", [3, 10, 100, 1024, 50_000]),
    "data": ("--data", ["ordinary", "tails"]),
    "parameters": ("--parameters", ["usual", "broadcast"]),
    "device_arrays": ("--device-arrays", ["auto", "no", "yes"]),
}
RATIOS = [
    ("opencl", FASTEST),
    ("opencl", COMPILERS),
    ("opencl", "copy"),
    ("numpy", FASTEST),
    ("numpy", COMPILERS),
    ("numpy", "copy"),
    ("numpy", "lambdify"),
]


def against(peer: str, title: str, name: str, setting: Setting) -> Table:
    return Table(title, setting, [name], [*FORMGEN, peer], [(backend, peer) for backend in FORMGEN])


FEW = ["sigmoid_crossentropy", "categorical_crossentropy", "gelu"]
SPECIAL = {
    "overhead": [
        Table(
            "Small call", Setting(interface, size=10, device_arrays="no"), FEW, [*FORMGEN, "jax.jit", "torch", "scipy"]
        )
        for interface in ("call", "value_and_grad")
    ],
    "logpdf": [against("scipy", "Density", "norm.logpdf", Setting("call", "float64", n)) for n in (1, 10, *SIZES)],
    "dense": [against("blas", "512 x 512 x 512", "dense", Setting("call", size=512**2, row=512))],
    "memory": [
        Table(
            "Peak host memory beyond inputs and results",
            Setting(size=2**26, device_arrays="no"),
            FEW,
            [*FORMGEN, "lambdify"],
            memory=True,
        )
    ],
}


def count(text: str) -> int:
    base, _, exponent = text.partition("^")
    if (number := int(base) ** int(exponent or 1)) < 1:
        raise ValueError(text)
    return number


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("--formulas", nargs="+", choices=CASES, metavar="NAME", help=", ".join(CASES))
    add("--contenders", nargs="+", choices=CONTENDERS, metavar="NAME", help=", ".join(CONTENDERS))
    notes = {
        "interface": "out is a call with out=",
        "size": "elements, such as 1000 or 2^18",
        "row": "elements in a row",
        "data": "tails puts half of the elements in the tails",
        "parameters": "broadcast makes a second array as large as the data one row instead",
        "device_arrays": "whether OpenCL gets device arrays; auto is yes on a GPU",
    }
    for key, (option, values) in SWEEP.items():
        kind = {"type": count, "metavar": "N"} if isinstance(values[0], int) else {"choices": values}
        add(option, dest=key, nargs="+", help=notes.get(key), **kind)
    add("--all", action="store_true", help="also vary each dimension in turn, around the first setting")
    add("--tables", nargs="+", choices=["main", *SPECIAL], help="default: all, or main if an option picks a subset")
    add("--rounds", type=count, default=3, help="turns for each contender (default: %(default)s)")
    add("--budget", type=float, default=0.05, help="seconds in a turn, which has at least one call (%(default)s)")
    add("--plot", type=Path, metavar="FILE", help="also draw the times")
    options = parser.parse_args()
    if options.plot and not options.plot.parent.is_dir():
        parser.error(f"there is no directory {options.plot.parent}")
    return options


def main_tables(options: argparse.Namespace) -> list[Table]:
    defaults = {key: [value] for key, value in Setting._field_defaults.items()} | {"size": SIZES}
    settings = [Setting(*each) for each in itertools.product(*(vars(options)[k] or defaults[k] for k in defaults))]
    plan = dict.fromkeys(settings, options.formulas or HEADLINE)
    if options.all:
        for key, (_, values) in SWEEP.items():
            affected = [
                name
                for name in plan[settings[0]]
                if {"row": CASES[name].rowwise, "parameters": CASES[name].broadcasts}.get(key, True)
            ]
            for value in values:
                plan.setdefault(settings[0]._replace(**{key: value}), affected)
    return [Table("Formulas", setting, names, list(CONTENDERS), RATIOS) for setting, names in plan.items()]


def chosen_tables(options: argparse.Namespace) -> list[Table]:
    subset = any(vars(options)[key] for key in ("formulas", "contenders", *SWEEP))
    groups = {"main": main_tables(options), **SPECIAL}
    tables = [
        replace(table, contenders=[c for c in table.contenders if c in (options.contenders or CONTENDERS)])
        for name in options.tables or (["main"] if subset else groups)
        for table in groups[name]
    ]
    return [t for t in tables if t.formulas and t.contenders and (sys.platform == "linux" or not t.memory)]


def main() -> None:
    options = parse()
    tables = chosen_tables(options)
    print(f"# Speed\n\n{LEGEND}\n", flush=True)
    with closing(Arena(options.rounds, options.budget)) as arena:
        for table in tables:
            table.results = {n: arena.measure(n, table.setting, table.contenders, table.memory) for n in table.formulas}
            print(detail(table), flush=True)
    print(summary(tables), environment(arena.devices), sep="\n")
    if options.plot and (timed := [table for table in tables if table.columns and not table.memory]):
        from plot import plot

        plot(timed, options.plot)
    if wrong := [
        f"{contender} is wrong on {name}: {describe(table.setting)}"
        for table in tables
        for name, row in table.results.items()
        for contender, result in row.items()
        if contender in FORMGEN and not result.right
    ]:
        sys.exit("\n".join(wrong))


if __name__ == "__main__":
    keep_pages()
    main()
