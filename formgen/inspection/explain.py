"""What the compiler did to one formula, as text and as a plot."""

from pathlib import Path

import numpy as np

from .. import pipeline
from ..accuracy.arithmetic import Simulation, admits
from ..accuracy.error import by_row, ulps
from ..accuracy.samples import Sampler
from ..compiler import InMemory
from ..errors import FormulaError
from ..graph.lowering import Lowering
from ..language.program import Program
from ..language.to_sympy import to_sympy
from ..stability.derivatives import results
from ..stability.stabilise import stabilise
from .audit import SEED, oracle_for, run


def explain(program: Program) -> str:
    stabilised = stabilise(program)
    lines = [f"{argument.name} in {argument.domain}" for argument in program.signature.arguments]
    lines += [f"{key} as written: {to_sympy(node)}" for key, node in zip(program.signature.values, program.outputs)]
    lines += [f"{key} as compiled: {to_sympy(node)}" for key, node in stabilised.forms.items()]
    return "\n".join([*lines, "", str(stabilised.report)])


def plot(program: Program, file: Path) -> None:
    """The float64 error of the value and the gradient against each argument, as written and as compiled."""
    try:
        from matplotlib.figure import Figure
    except ImportError:
        raise FormulaError('plots need Matplotlib: run `pip install ".[docs]"` in formgen\'s checkout') from None

    signature, lower = program.signature, Lowering()
    samples = Sampler(program, np.dtype(np.float64), SEED).draw(2000, admits)
    want, simulate = oracle_for(program)(samples), Simulation(samples)
    home = InMemory(program, pipeline.cached(program) or pipeline.run(program), "numpy")
    got = {
        "as written": {key: simulate(lower(node)) for key, node in results(program).items()},
        "as compiled": run(home.find("numpy"), samples),
    }
    parts = {name: keys for name, keys in (("value", signature.values), ("gradient", signature.gradients)) if keys}
    figure = Figure(figsize=(1 + 4.5 * len(signature.arguments), 3 * len(parts)), layout="constrained")
    grid = figure.subplots(len(parts), len(signature.arguments), squeeze=False, sharey=True)
    for row, (part, keys) in zip(grid, parts.items()):
        for axes, argument, x in zip(row, signature.arguments, samples.operands):
            # A compressed exponent shows both everyday sizes and the ends of the float range.
            first = x.reshape(len(x), -1)[:, 0]
            place = np.arcsinh(np.log10(np.abs(first), where=first != 0, out=np.full(len(first), -324.0)))
            for label, values in got.items():
                error = np.max([by_row(ulps(values[key], want[key], samples.dtype)) for key in keys], axis=0)
                axes.scatter(place, np.log2(1 + error), s=5, label=label)
            powers = [-300, -30, -3, 0, 3, 30, 300]
            axes.set_xticks(np.arcsinh(powers), [f"1e{power}" for power in powers])
            axes.set_xlabel(f"|{argument.name}|", parse_math=False)
        row[0].set_ylabel(f"bits of error in the {part}")
    grid[0, 0].legend()
    figure.savefig(file)
