"""Exact values: graphs evaluated on Arb's balls, at rising precision until every digit is certain."""

from collections.abc import Mapping, Sequence

import numpy as np
from flint import arb, ctx

from ..graph.node import REDUCTIONS, Node, walk
from ..graph.operations import OPERATIONS, attributes, meaning
from ..runtime.exact import to_float
from .samples import Samples

PRECISIONS = (128, 512, 2560, 8192)
# The operations that have no real value at some finite operands.
_PARTIAL = {
    "mul",
    "root",
    "power",
    "log",
    "log1p",
    "asin",
    "acos",
    "acosh",
    "atanh",
    "erfinv",
    "erfcinv",
    "lgamma",
    "nan",
    "inf",
}
_balls = np.frompyfunc(arb, 1, 1)
_REPEATED = {
    "sum": np.frompyfunc(lambda x, n: x if n == 1 else x * n if n else arb(0), 2, 1),
    "product": np.frompyfunc(lambda x, n: x if n == 1 else x**n if n else arb(1), 2, 1),
}


def _array(x: object) -> np.ndarray:
    return x if isinstance(x, np.ndarray) else np.array(x, dtype=object)


class Enclosures:
    """The balls of any node over some samples, at the precision in force."""

    def __init__(self, samples: Samples) -> None:
        self.samples = samples
        self.values: dict[Node, np.ndarray] = {}

    def __call__(self, node: Node) -> np.ndarray:
        for part in walk([node], known=self.values):
            if part not in self.values:
                self.values[part] = _array(self._enclose(part))
        return self.values[node]

    def _enclose(self, node: Node) -> object:
        call, exact, args = self.samples.call, OPERATIONS[node.op].exact, [self.values[arg] for arg in node.args]
        match node.op:
            case "input":
                return _balls(self.samples.read(node))
            case "size":
                return _balls(self.samples.size(node.attr).astype(float))
            case "index":
                return _balls(self.samples.index(node.attr.name))
        if exact is None:
            return self(meaning(node))
        if node.op in REDUCTIONS:
            if node.op in _REPEATED and (weights := self.samples.weights(node.attr.name)) is not None:
                args = [_REPEATED[node.op](args[0], weights.astype(object))]
            return np.frompyfunc(exact, 2, 1).reduce(args[0], axis=call.axis(node.attr.name), keepdims=True)
        extra = attributes(node)
        if not 0 < len(args) < 32:  # beyond what a ufunc takes
            columns = np.broadcast_shapes(*(arg.shape for arg in args))
            rows = zip(*(np.broadcast_to(arg, columns).flat for arg in args)) if args else [()]
            return np.array([exact(*row, *extra) for row in rows], dtype=object).reshape(columns)
        return np.frompyfunc((lambda *xs: exact(*xs, *extra)) if extra else exact, len(args), 1)(*args)

    def is_undefined(self, node: Node, row: int) -> bool:
        """Whether a node that has no finite ball has no real value, so that more precision would not help."""

        def at(part: Node) -> list[arb]:
            x = self.values[part]
            return list((x[row : row + 1] if x.ndim > len(self.samples.call.layout) and len(x) > 1 else x).flat)

        while True:
            node = meaning(node)
            args = node.args
            if node.op == "where" and all(c.is_exact() for c in at(args[0])):
                args = tuple(args[1 if c == 1 else 2] for c in at(args[0]))
            broken = [arg for arg in args if not all(x.is_finite() for x in at(arg))]
            if not broken:
                sharp = all(x.rel_accuracy_bits() > 64 for arg in args for x in at(arg))
                return sharp and node.op in _PARTIAL
            node = broken[0]


class Oracle:
    """Exact results, rounded to float64. Each of `forms` gives the same results in another, equal way."""

    def __init__(self, forms: Sequence[Mapping[str, Node]], precisions: Sequence[int] = PRECISIONS) -> None:
        self.forms, self.precisions = forms, precisions

    def __call__(self, samples: Samples) -> dict[str, np.ndarray]:
        return self.decide(samples)[0]

    @np.errstate(all="ignore")
    def decide(self, samples: Samples) -> tuple[dict[str, np.ndarray], dict[str, np.ndarray]]:
        """The values, NaN where there is none or none was decided, and for each result the undecided rows."""
        call, results = samples.call, samples.program.signature.results
        values = {key: np.full((len(samples), *call.spread(results[key])), np.nan) for key in self.forms[0]}
        pending = {key: np.ones(len(samples), bool) for key in values}
        for precision in self.precisions:
            for form in self.forms:
                rows = np.flatnonzero(np.any(list(pending.values()), axis=0))
                enclose = Enclosures(samples[rows])
                for key, node in form.items():
                    if pending[key].any():
                        with ctx.workprec(precision):
                            found = np.broadcast_to(enclose(node), values[key][rows].shape)
                            known = values[key][rows]
                            values[key][rows] = known = np.where(np.isnan(known), to_float(found), known)
                            for i in np.flatnonzero(pending[key][rows]).tolist():
                                unsettled = found[i : i + 1][np.isnan(known[i : i + 1])]
                                hopeless = (
                                    len(unsettled)
                                    and not any(x.is_finite() for x in unsettled)
                                    and enclose.is_undefined(node, i)
                                )
                                pending[key][rows[i]] = len(unsettled) and not hopeless
        return {key: np.where(samples.single(key), x, np.nan) for key, x in values.items()}, pending
