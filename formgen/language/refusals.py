"""The error for a term that cannot be compiled."""

from typing import Any

import sympy
from sympy.printing.str import StrPrinter

from ..errors import FormulaError


def is_users(term: Any) -> bool:
    """Whether its class is not SymPy's own."""
    return not str(type(term).__module__).startswith("sympy.")


class _Printer(StrPrinter):
    """SymPy's printer would take a user's function for its own class of that name."""

    def _print(self, term: Any, **options: Any) -> str:
        if isinstance(term, sympy.Function) and is_users(term):
            return self._print_Function(term)
        return super()._print(term, **options)


def refusal(term: sympy.Basic, reason: str) -> FormulaError:
    return FormulaError(f"cannot compile the term {_Printer().doprint(term)}: {reason}")
