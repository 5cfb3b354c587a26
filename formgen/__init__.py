"""Compile textbook formulas into numerically stable kernels.

The names below load on first use, so that `formgen.generated` imports without SymPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .compiler import compile
    from .derived import grad, vjp
    from .errors import FormulaError, StabilityWarning
    from .language.formula import Family, Formula, formula
    from .language.symbols import Axis, AxisMax, AxisMin, where

_MODULES = {
    "compile": "compiler",
    **dict.fromkeys(("grad", "vjp"), "derived"),
    **dict.fromkeys(("FormulaError", "StabilityWarning"), "errors"),
    **dict.fromkeys(("Family", "Formula", "formula"), "language.formula"),
    **dict.fromkeys(("Axis", "AxisMax", "AxisMin", "where"), "language.symbols"),
}
__all__ = [
    "Axis",
    "AxisMax",
    "AxisMin",
    "Family",
    "Formula",
    "FormulaError",
    "StabilityWarning",
    "compile",
    "formula",
    "grad",
    "vjp",
    "where",
]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'formgen' has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
