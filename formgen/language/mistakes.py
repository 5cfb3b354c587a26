"""Mistakes in the body of a spec: catching those that Python lets pass, and what to tell the author about each."""

import dis
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import sympy

from ..errors import FormulaError
from .isolation import replaced

_CHOICE = "use Piecewise or formgen.where in place of `if`, `max` and `min`, and & or | to join conditions"
_REMEDIES = {
    "cannot determine truth value": _CHOICE,
    "Cannot convert expression to float": "use SymPy's functions in place of math's",
    "Cannot convert symbols to int": "use SymPy's floor in place of `int`",
    "ufunc": "use SymPy's functions in place of NumPy's",
    "is not defined": "make it an argument, or import it",
    "operand type(s) for ^": "write a power with **",
    "Than'": "a condition is no number; use formgen.where(condition, 1, 0)",
    "'Indexed' object": "an argument with axes arrives indexed, so sum it with Sum(z, k)",
    "specify dummy variables": "name the axis, as in Sum(z, k)",
    "maximum recursion depth": "a formula cannot call itself, and SymPy cannot nest terms without limit",
}
_spec_file: ContextVar[str | None] = ContextVar("spec_file", default=None)


def explained(error: Exception) -> str:
    if isinstance(error, FormulaError):
        return str(error)
    remedy = next((f"; {cure}" for symptom, cure in _REMEDIES.items() if symptom in str(error)), "")
    return f"{type(error).__name__}: {error}{remedy}"


def _is_in_spec(*operations: str) -> bool:
    """Whether the caller's caller is the spec, at such an instruction. A lookup in a dict compares keys too."""
    frame = sys._getframe(2)
    if frame.f_code.co_filename != _spec_file.get():
        return False
    return any(word in dis.opname[frame.f_code.co_code[frame.f_lasti]] for word in operations)


def _is_undecided(a: sympy.Expr, b: Any) -> bool:
    """A test for an infinite end, or of a term against itself, asks about the form, and is right."""
    if not isinstance(b, sympy.Expr | int | float):
        return False
    sides = set(sympy.Tuple(a, b))
    return len(sides) > 1 and sides.isdisjoint((sympy.oo, -sympy.oo)) and any(side.free_symbols for side in sides)


def _comparison(original: Callable, advice: str) -> Callable:
    def compare(self: sympy.Expr, other: Any) -> bool:
        if _is_in_spec("COMPARE_OP") and _is_undecided(self, other):
            raise FormulaError(f"Python decides `==` and `!=` before {self} has a value; use {advice} in a Piecewise")
        return original(self, other)

    return compare


_EQUAL, _UNEQUAL = _comparison(sympy.Expr.__eq__, "Eq(a, b)"), _comparison(sympy.Expr.__ne__, "Ne(a, b)")


def _truth(self: sympy.Expr) -> bool:
    if _is_in_spec("JUMP", "UNARY_NOT", "TO_BOOL") and self.free_symbols:
        raise FormulaError(f"Python takes {self} for true, whatever its value; {_CHOICE}")
    return True


@contextmanager
def watching(function: Callable) -> Iterator[None]:
    """Refuse `x == 0` and `if x` in the function's file. SymPy would answer them at once, and drop a branch.

    The caller is inside `as_written`.
    """
    token = _spec_file.set(function.__code__.co_filename)
    try:
        with (
            replaced(sympy.Expr, "__eq__", _EQUAL),
            replaced(sympy.Expr, "__ne__", _UNEQUAL),
            replaced(sympy.Expr, "__bool__", _truth),
        ):
            yield
    finally:
        _spec_file.reset(token)
