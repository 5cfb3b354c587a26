"""`formgen.grad` and `formgen.vjp`: derivatives as programs and formulas of their own."""

from collections.abc import Sequence
from dataclasses import replace

from .errors import FormulaError
from .graph.node import ONE
from .language.formula import Derived, Formula
from .language.program import Program
from .stability.derivatives import Identities, gradients

Wrt = str | Sequence[str] | None


def derivative(program: Program, wrt: Wrt, weighted: bool) -> Program:
    """If it is `weighted`, it takes a cotangent for each output before the other arguments."""
    signature = program.signature
    names = [wrt] if isinstance(wrt, str) else wrt
    keys = list(signature.gradients) if names is None else [f"grad {name}" for name in names]
    if unknown := [key for key in keys if key not in signature.gradients]:
        raise FormulaError(f"{program.origin}: it has no gradient in {unknown[0].removeprefix('grad ')!r}")
    count, rewrite = len(signature.arguments), Identities()
    cotangents = program.operands[count:] if weighted else [ONE] * len(program.outputs)
    found = gradients(program, list(map(rewrite, program.outputs)), cotangents, every_order=True)
    added = tuple(replace(operand, default=None) for operand in signature.operands[count:]) * weighted
    derived = replace(
        signature,
        name=f"{signature.name}_{'vjp' if weighted else 'grad'}",
        arguments=added + signature.arguments,
        outputs=tuple(signature.results[key] for key in keys),
        returns_tuple=not isinstance(wrt, str),
    )
    doc = f"The {'vector-Jacobian product' if weighted else 'gradient'} of {signature.name}."
    return replace(program, signature=derived, outputs=tuple(rewrite(found[key]) for key in keys), ranges=(), doc=doc)


def pullback(program: Program, position: int) -> Program:
    """What a framework differentiates for second derivatives."""
    name = program.signature.names[position]
    return replace(derivative(program, name, weighted=True), origin=f"{program.origin}, its gradient in {name}")


def _derived(formula: Formula, wrt: Wrt, weighted: bool) -> Formula:
    if not isinstance(formula, Formula):
        raise TypeError(f"expected a function decorated with @formula, not {formula!r}")
    return Derived(derivative(formula.program, wrt, weighted), formula)


def grad(formula: Formula, wrt: Wrt = None) -> Formula:
    """The gradient of the sum of a formula's outputs, as a formula of the same arguments."""
    return _derived(formula, wrt, weighted=False)


def vjp(formula: Formula, wrt: Wrt = None) -> Formula:
    """As `grad`, with a cotangent for each output before the other arguments."""
    return _derived(formula, wrt, weighted=True)
