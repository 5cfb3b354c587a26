"""Formulas as LaTeX, the way that a textbook would set them."""

import re
from collections.abc import Sequence
from typing import Any

import sympy
from sympy.printing.latex import LatexPrinter, greek_letters_set

from ...language.program import Program

_ESCAPES = {"\\": r"\backslash{}", "~": r"\sim{}", "^": r"\wedge{}", **{c: "\\" + c for c in "#$%&_{} "}}


def _word(text: str) -> str:
    if text.lower() in greek_letters_set and text[0].islower() and text != "omicron":
        return "\\" + text
    escaped = "".join(_ESCAPES.get(c, c) for c in text)
    return escaped if len(text) == 1 or text.isdigit() else rf"\mathrm{{{escaped}}}"


def name_latex(name: str, indices: Sequence[str] = ()) -> str:
    """A name: Greek by its letter, a word upright, and a short ending such as the 2 of W2 as a subscript."""
    short = re.fullmatch(r"([^\W\d_]+)(?:_([^\W_]{1,2})|(\d+))", name)
    stem, subscripts = (short[1], [_word(short[2] or short[3]), *indices]) if short else (name, list(indices))
    return _word(stem) + f"_{{{','.join(subscripts)}}}" * bool(subscripts)


class _Printer(LatexPrinter):
    def _print_Symbol(self, symbol: Any, **_: str) -> str:
        return name_latex(symbol.name)

    def _print_Idx(self, axis: Any) -> str:
        return name_latex(str(axis).rstrip("'")) + "'" * str(axis).endswith("'")

    def _print_Indexed(self, term: Any) -> str:
        return "{" + name_latex(term.base.name, list(map(self._print, term.indices))) + "}"

    def _over_axes(self, term: Any, sign: str, default: Any) -> str:
        if not all(isinstance(variable, sympy.Idx) for variable in term.variables):
            return default(term)
        body = self._print(term.function)
        body = rf"\left({body}\right)" if term.function.is_Add or term.function.could_extract_minus_sign() else body
        return rf"\{sign}_{{{','.join(map(self._print, term.variables))}}} {body}"

    def _print_Sum(self, term: Any) -> str:
        return self._over_axes(term, "sum", super()._print_Sum)

    def _print_Product(self, term: Any) -> str:
        return self._over_axes(term, "prod", super()._print_Product)


def latex(expression: sympy.Basic) -> str:
    return _Printer({"ln_notation": False, "mul_symbol": r"\,", "inv_trig_style": "full"}).doprint(expression)


def output_names(program: Program, prime: str = "") -> list[str]:
    """What the equations call each output, with its indices."""
    outputs = program.signature.outputs
    stems = [f"f^{{({i + 1})}}" for i in range(len(outputs))] if program.signature.returns_tuple else ["f"]
    return [
        stem + f"_{{{','.join(name_latex(axis) + prime for axis in axes)}}}" * bool(axes)
        for stem, axes in zip(stems, outputs)
    ]
