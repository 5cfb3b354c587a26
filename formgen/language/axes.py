"""SymPy expressions in, the axes that their indices run over out."""

from collections.abc import Iterable
from typing import NamedTuple

import sympy

from ..graph.node import Dim
from .refusals import refusal
from .scopes import parts
from .symbols import size_symbol


class Axes(NamedTuple):
    indices: dict[sympy.Basic, Dim]
    sizes: dict[sympy.Symbol, Dim]  # each with an axis of that size


def find_axes(expressions: Iterable[sympy.Basic]) -> Axes:
    """An index without a range takes one from its Sum or its array."""
    everything = [part for expression in expressions for part in parts(expression)]
    limits = {lim[0]: lim[1:] for e in everything if isinstance(e, sympy.Sum | sympy.Product) for lim in e.limits}
    axes, named = Axes({}, {}), dict[str, sympy.Basic]()
    for term in everything:
        indices = term.indices if isinstance(term, sympy.Indexed) else [term] if isinstance(term, sympy.Idx) else []
        for position, index in enumerate(indices):
            if not isinstance(index, sympy.Idx | sympy.Symbol):
                raise refusal(term, "an index must be a plain axis")
            shape = getattr(term, "shape", None) if isinstance(term, sympy.Indexed) and term.base.shape else None
            whole = (0, shape[position] - 1) if shape else limits.get(index, (0, size_symbol(f"n_{index}") - 1))
            lower, upper = whole if getattr(index, "upper", None) is None else (index.lower, index.upper)
            size = sympy.expand(upper + 1)
            if lower != 0 or not (size.is_Symbol or size.is_Integer):
                raise refusal(term, f"{index} must run over a whole axis, from 0 to a size less 1")
            if index in axes.indices:
                continue
            axis = axes.indices[index] = Dim(str(index), int(size) if size.is_Integer else size.name)
            own = {axis.name: index}
            if size.is_Symbol:
                own[size.name], axes.sizes[size] = size, axis
            for name, symbol in own.items():
                if named.setdefault(name, symbol) != symbol:
                    raise refusal(term, f"two different axes or sizes are both named {name}; rename one")
    return axes
