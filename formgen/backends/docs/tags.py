"""What a formula can be looked up by."""

import re
from collections.abc import Mapping
from functools import cache

import sympy

from ...language.formula import Derived, Formula
from ...language.scopes import parts
from ...language.symbols import AxisMax, AxisMin, Mark, Primitive, shown, where

VOCABULARY = {
    "activation": "The nonlinearity of a neural network's units.",
    "binary": "For two classes, or for units that are on or off.",
    "cost": "How far a prediction is from its target, to be minimised.",
    "cross-entropy": "The expected negative log-probability of a target.",
    "distance": "A length, or how far apart two points are.",
    "distribution": "A function of a named probability distribution.",
    "divergence": "How far one distribution is from another.",
    "energy": "The energy of a state in an energy-based model.",
    "feature": "A transform of the inputs with nothing to learn.",
    "gaussian": "Built on the normal distribution.",
    "impurity": "How mixed the classes in a tree's node are.",
    "information": "An entropy, or a quantity made of entropies.",
    "latent": "Of a model with hidden units or factors.",
    "layer": "A building block of a neural network.",
    "likelihood": "The log-probability of data under a model, or its negative.",
    "log-space": "Takes or gives numbers as their logarithms.",
    "margin": "Depends on how far a score is on the right side of a boundary.",
    "model": "A whole predictor, from features to a prediction.",
    "multiclass": "For any number of classes.",
    "normalisation": "Brings values to a standard location, scale or shape.",
    "penalty": "A term added to a cost to constrain weights or activations.",
    "probability": "Takes or gives a probability or a density.",
    "recurrent": "One step of a network that carries a state.",
    "reduction": "Sums up a vector in one number.",
    "regression": "For real-valued targets.",
    "robust": "Grows slowly, so that outliers count for less.",
    "sampling": "Turns given random draws into a sample.",
    "sparsity": "Favours exact or near zeros.",
    "special-function": "A classical function beyond the elementary ones.",
    "split": "Scores a way to divide a tree's node.",
    "update": "One step of a fitting algorithm.",
}
# Any other function is tagged with its own name.
_FUNCTIONS = {sympy.Sum: "sum", sympy.Product: "product", sympy.Piecewise: "piecewise", where: "piecewise"}
_FUNCTIONS |= {sympy.Max: "max", AxisMax: "max", sympy.Min: "min", AxisMin: "min"}
_FUNCTIONS |= {sympy.KroneckerDelta: "kronecker-delta"}


def loosely(text: str, separator: str = "") -> str:
    """For comparing without regard to case, hyphens, underscores and spaces."""
    return re.sub(r"[-_\s]+", separator, text.casefold())


@cache
def callees(formula: Formula) -> list[Formula]:
    """The formulas that it uses, and those that they use."""
    formula.expression  # noqa: B018 (tracing finds the calls)
    found = (used for callee in formula.uses for used in (callee, *callees(callee)))
    return [callee for callee in dict.fromkeys(found) if not isinstance(callee, Derived)]


def _function(part: sympy.Basic) -> str | None:
    if part.is_Pow and not part.exp.is_Integer:
        return "sqrt" if part.exp.is_Rational and part.exp.q == 2 else "power"
    if isinstance(part, Primitive):
        return None if isinstance(part, Mark) else part.name
    return _FUNCTIONS.get(type(part)) or (type(part).__name__.lower() if isinstance(part, sympy.Function) else None)


def functions(formula: Formula) -> list[str]:
    """The lower-level functions that it applies to its arguments, in the formulas that it calls too."""
    results = formula.expression if formula.program.signature.returns_tuple else [formula.expression]
    varying: set[sympy.Basic] = set()
    for part in parts(sympy.Tuple(*results), shown):
        if isinstance(part, sympy.Symbol | sympy.Indexed | sympy.Idx) or not varying.isdisjoint(part.args):
            varying.add(part)
    return sorted(set(filter(None, map(_function, varying))))


def by_kind(category: str, formula: Formula, names: Mapping[Formula, str]) -> dict[str, list[str]]:
    return {
        "category": [category],
        "author": list(map(str, formula.tags)),
        "function": functions(formula),
        "formula": [names.get(callee, callee.name) for callee in callees(formula)],
    }


def tags(category: str, formula: Formula, names: Mapping[Formula, str]) -> list[str]:
    """`names` says what to call the formulas that it uses."""
    return list(dict.fromkeys(tag for own in by_kind(category, formula, names).values() for tag in own))
