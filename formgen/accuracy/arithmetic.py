"""Lowered graphs evaluated as kernels would: in wide arithmetic, or in simulated floats.

Neither uses the platform's elementary functions, so both give the same bits on every machine.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from ..graph.build import both
from ..graph.lowering import CONDITIONS, Lowering, to_float
from ..graph.node import Dim, Node, walk
from ..graph.operations import OPERATIONS, wide_spelling
from ..runtime import arrays, wide
from .error import by_row, from_ordinal, to_ordinal
from .samples import Samples

# Libraries round these less well than the elementary functions.
_ROUGH = ("erf", "erfc", "erfcx", "erfinv", "erfcinv", "gamma", "lgamma", "polygamma")


@cache
def _function(spelling: str) -> Callable:
    """One of the table's spellings, as a function."""
    code = spelling.format("x[0]", "x[1]", "x[2]", attr="attr")
    return eval(f"lambda call, attr, *x: {code}", {"np": np, "arrays": arrays, "wide": wide})


class _Evaluation:
    """Computes any node on demand, once."""

    def __init__(self, samples: Samples) -> None:
        self.samples, self.call = samples, samples.call
        self.values: dict[Node, Any] = {}
        self.work = 0.0  # in additions per sample

    @np.errstate(all="ignore")
    def __call__(self, node: Node) -> Any:
        for part in walk([node], known=self.values) if node not in self.values else ():
            self.values[part] = self._compute(part, self._repeated(part, [self.values[arg] for arg in part.args]))
            self.work += 3 + OPERATIONS[part.op].cost
        return self.values[node]

    def _compute(self, node: Node, args: list[Any]) -> Any:
        raise NotImplementedError

    def _repeated(self, node: Node, args: list[Any]) -> list[Any]:
        """The operands of a sum or product, with each element standing for all of its copies."""
        weights = self.samples.weights(node.attr.name) if node.op in ("sum", "contract", "product") else None
        if weights is None:
            return args
        return [self._weighted(args[0], weights.astype(float), is_power=node.op == "product"), *args[1:]]

    def _weighted(self, x: Any, weights: np.ndarray, is_power: bool) -> Any:
        raise NotImplementedError

    def _apply(self, spelling: str, node: Node, args: list[Any]) -> Any:
        attr = node.attr
        if isinstance(attr, Dim):
            attr = self.call.axis(attr.name)
        while len(args) > 2 and node.op != "where":
            args[:2] = [_function(spelling)(self.call, attr, *args[:2])]
        return _function(spelling)(self.call, attr, *args)


def _wide_weighted(x: wide.Wide, weights: np.ndarray, is_power: bool) -> wide.Wide:
    many = wide.power(x, wide.of(weights)) if is_power else wide.where(weights == 0, 0, x * weights)
    return wide.where(weights == 1, x, many)


class WideEvaluation(_Evaluation):
    _weighted = staticmethod(_wide_weighted)

    def _compute(self, node: Node, args: list[Any]) -> Any:
        if node.op == "size":
            return wide.of(self.samples.size(node.attr))
        if node.op == "index":
            return wide.of(self.samples.index(node.attr.name))
        if node.op == "input":
            return wide.Wide.of(self.samples.read(node))
        if node.op in ("const", "irrational"):
            return wide.constant(*node.attr.as_integer_ratio(), exact=node.op == "const")
        return self._apply(wide_spelling(node), node, args)


def _roughened(x: np.ndarray) -> np.ndarray:
    """Up to two floats off, as a function of x alone. Short values such as 0 and 1 stay exact."""
    places = to_ordinal(x)
    return np.where(places % 4096 == 0, x, from_ordinal(places + (places % 4096) % 5 - 2, x.dtype))


class Simulation(_Evaluation):
    def _weighted(self, x: Any, weights: np.ndarray, is_power: bool) -> Any:
        if is_power:
            return _wide_weighted(wide.of(x), weights, is_power).to_float().astype(x.dtype)
        return np.where(weights == 0, 0, x * weights.astype(x.dtype))

    def _compute(self, node: Node, args: list[Any]) -> Any:
        dtype = self.samples.dtype
        if node.op == "size":
            return self.samples.size(node.attr).astype(dtype)
        if node.op == "index":
            return self.samples.index(node.attr.name).astype(dtype)
        if node.op == "input":
            return self.samples.read(node).astype(dtype)
        if node.op in ("const", "irrational"):
            return np.array([to_float(node.attr)], dtype)
        if OPERATIONS[node.op].cost > 5 or node.op == "contract":
            rounded = self._apply(wide_spelling(node), node, list(map(wide.Wide.of, args))).to_float().astype(dtype)
            return _roughened(rounded) if node.op in _ROUGH else rounded
        return np.atleast_1d(self._apply(OPERATIONS[node.op].numpy, node, args)).astype(
            bool if node.op in CONDITIONS else dtype
        )


def admits(samples: Samples) -> np.ndarray:
    """The samples that meet the assumptions. No sample would meet an equation, so those are left out."""
    holds = both(*(relation for relation in samples.program.assumptions if relation.op != "equal"))
    exact = replace(samples, dtype=np.dtype(np.float64))
    found = Simulation(exact)(Lowering()(holds))
    return np.broadcast_to(~by_row(~found).astype(bool), len(samples))
