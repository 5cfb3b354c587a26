"""A formula as one line of LaTeX, for notebooks."""

from collections.abc import Sequence
from typing import Any

import sympy
from sympy.printing.latex import LatexPrinter

from ..graph.node import walk
from .isolation import as_written
from .latex_names import escaped, name_latex
from .program import Program
from .scopes import parts
from .symbols import shown
from .to_sympy import to_sympy

_LONGEST = 500  # terms in print, where a shared one counts each time


class _Printer(LatexPrinter):
    """Names stay text, whatever they hold."""

    def _print_Symbol(self, symbol: sympy.Symbol, style: str = "plain") -> str:
        return name_latex(symbol.name)

    def _print_Indexed(self, term: sympy.Indexed) -> str:
        return name_latex(term.base.name, [name_latex(str(index)) for index in term.indices])

    def _print_Idx(self, index: sympy.Idx) -> str:
        return name_latex(str(index))

    def _print_KroneckerDelta(self, term: sympy.KroneckerDelta, exp: str | None = None) -> str:
        text = super()._print_KroneckerDelta(term, exp)
        if term.delta_range is None:
            return text
        lower, upper = map(self._print, term.delta_range)
        return rf"{text} \left[{lower} \leq {self._print(term.args[0])} \leq {upper}\right]"


def _length(expression: sympy.Basic) -> int:
    lengths: dict[sympy.Basic, int] = {}
    for part in parts(expression, shown):
        lengths[part] = 1 + sum(lengths.get(arg, 0) for arg in shown(part))
    return lengths[expression]


def equation(name: str, arguments: Sequence[str], result: Any) -> str | None:
    """None if it is too long to read."""
    whole = sympy.Tuple(*result) if isinstance(result, tuple | list) else sympy.sympify(result, strict=True)
    if _length(whole) > _LONGEST:
        return None
    with as_written():
        right = _Printer().doprint(whole)
    left = rf"\operatorname{{{escaped(name)}}}\left({', '.join(map(name_latex, arguments))}\right)"
    return rf"$\displaystyle {left} = {right}$"


def program_equation(program: Program) -> str | None:
    if len(walk(program.outputs)) > _LONGEST:
        return None
    signature, results = program.signature, tuple(map(to_sympy, program.outputs))
    return equation(signature.name, signature.names, results if signature.returns_tuple else results[0])
