"""The formulas that are timed, and their inputs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

Draw = Callable[[np.random.Generator, tuple[int, ...], bool], np.ndarray]  # the flag asks for tail-heavy data
DISTINCT = 2**18  # larger inputs repeat this many draws


def mixed(ordinary: Callable, tail: Callable | None = None) -> Draw:
    """Tail-heavy data takes half of its elements, at random, from the second distribution."""

    def draw(random: np.random.Generator, shape: tuple[int, ...], tails: bool) -> np.ndarray:
        x = ordinary(random, shape)
        return np.where(random.random(shape) < 0.5, tail(random, shape), x) if tails and tail else x

    return draw


def real(reach: float) -> Draw:
    return mixed(lambda r, shape: r.normal(0, 3, shape), lambda r, shape: r.uniform(-reach, reach, shape))


def between(lo: float, hi: float, tail_lo: float, tail_hi: float) -> Draw:
    return mixed(lambda r, s: r.uniform(lo, hi, s), lambda r, s: tail_lo * (tail_hi / tail_lo) ** r.random(s))


SCORE = real(100)
DEVIATE = real(35)
LOGVAR = mixed(lambda r, shape: r.normal(0, 1, shape), lambda r, shape: r.normal(0, 1e-4, shape))
UNIT = mixed(lambda r, shape: r.random(shape))
SIGN = mixed(lambda r, shape: r.choice([-1.0, 1.0], shape))
SHARES = mixed(lambda r, shape: r.dirichlet(np.ones(shape[-1]), shape[:-1]))
WEIGHT = mixed(lambda r, shape: r.normal(0, shape[-1] ** -0.5, shape))


class Array(NamedTuple):
    draw: Draw
    axes: str = "nj"  # n runs over the rows, j along one, and k over a layer's outputs


@dataclass(frozen=True)
class Case:
    path: str  # in the library, or in adhoc.py
    arguments: tuple[Array | float, ...]
    wrt: int = 0
    rowwise: bool = False
    light: bool = False  # so little arithmetic that memory should be the limit
    outputs: int = 0  # of its matrix, if it has one

    def find(self, package: str) -> Any:
        module, _, name = self.path.partition(":")
        return reduce(getattr, name.split("."), import_module(module if module == "adhoc" else f"{package}.{module}"))

    @property
    def broadcasts(self) -> bool:
        """Whether it has an argument as large as the data, which one row could replace."""
        return sum(isinstance(a, Array) and a.axes == "nj" for a in self.arguments) > 1


X, U = Array(SCORE), Array(UNIT)
MATRIX, ROW, BIAS = Array(WEIGHT, "kj"), Array(WEIGHT, "j"), Array(WEIGHT, "k")
CASES = {
    case.path.partition(":")[2]: case
    for case in (
        Case("costs:sigmoid_crossentropy", (X, U)),
        Case("costs:categorical_crossentropy", (X, Array(SHARES)), rowwise=True),
        Case("costs:squared_error", (X, X), light=True),
        Case("costs:huber", (X, X, 1.5), light=True),
        Case("regularization:elastic_net", (X, 0.25), rowwise=True, light=True),
        Case("linear:logistic_regression_loss", (ROW, X, 0.5, Array(UNIT, "n")), wrt=1, rowwise=True),
        Case("nnet:relu", (X,), light=True),
        Case("nnet:gelu", (Array(DEVIATE),)),
        Case("nnet:mish", (X,)),
        Case("nnet:layer_norm", (X, Array(UNIT, "j"), ROW, 1e-5), rowwise=True),
        Case("ae:gaussian_kl", (X, Array(LOGVAR)), wrt=1, rowwise=True),
        Case("noise:dropout", (X, U, 0.25), light=True),
        Case("rbm:free_energy", (MATRIX, ROW, BIAS, U), wrt=3, rowwise=True, outputs=16),
        Case("trees:entropy", (Array(between(1, 100, 1e-20, 1e6)),), rowwise=True),
        Case("boosting:logistic_loss", (X, Array(SIGN))),
        Case("maths:log_ndtr", (Array(DEVIATE),)),
        Case("maths:logsumexp", (X,), rowwise=True),
        Case("features:standardize", (X, 0.5, 1.5), light=True),
        Case("scipy.stats:norm.logpdf", (X, 0.5, 1.5), light=True),
        Case("scipy.stats:t.logpdf", (X, 5.0, 0.5, 1.5)),
        Case("adhoc:planck", (Array(between(0.1, 10, 1e-9, 120)),)),
        Case("adhoc:kinetic_energy", (Array(between(0.1, 0.9, 1e-9, 0.999)),)),
        Case("adhoc:morse", (Array(between(0.5, 4, 1e-3, 100)), 1.5)),
        Case("adhoc:normal_mixture", (X, 2.0)),
        Case("nnet:dense", (MATRIX, X, BIAS), wrt=1, rowwise=True, outputs=512),
    )
}
HEADLINE = [name for name in CASES if name != "dense"]


class Setting(NamedTuple):
    """How a formula is called. The defaults are the headline suite's."""

    interface: str = "value_and_grad"
    dtype: str = "float32"
    size: int = 2**18
    row: int = 1024
    data: str = "ordinary"
    parameters: str = "usual"
    device_arrays: str = "auto"

    @property
    def wanted(self) -> tuple[int, ...]:
        """Which of the value (0) and the gradient (1) the interface gives."""
        return {"grad": (1,), "value_and_grad": (0, 1)}.get(self.interface, (0,))


def inputs(case: Case, setting: Setting) -> list[Any]:
    """The same arguments in every process. Rows are cut to the size, and the size to whole rows."""
    random, broadcast = np.random.default_rng(0), setting.parameters == "broadcast" and case.broadcasts
    row = min(setting.row, setting.size) if case.rowwise or broadcast else 1
    lengths = {"n": setting.size // row, "j": row, "k": case.outputs}

    def make(position: int, argument: Array | float) -> Any:
        if not isinstance(argument, Array):
            return argument
        axes = argument.axes
        if axes == "nj" and broadcast and position != case.wrt:
            axes = "j"
        elif not (case.rowwise or broadcast):
            axes = "n"
        drawn = tuple(min(lengths[a], -(-DISTINCT // row)) if a == "n" else lengths[a] for a in axes)
        block = argument.draw(random, drawn, setting.data == "tails").astype(setting.dtype)
        return np.resize(block, [lengths[a] for a in axes])

    return [make(*each) for each in enumerate(case.arguments)]


def checked_rows(data: np.ndarray) -> np.ndarray:
    """The rows whose answers are checked: some hundred elements, or at least the first row and the last."""
    return np.unique(np.linspace(0, len(data) - 1, max(2, 256 // data[0].size)).astype(int))
