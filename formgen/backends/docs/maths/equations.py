"""A formula in, the equations of its value and gradient out."""

from dataclasses import dataclass

from ....language.formula import Formula
from ....language.to_sympy import to_sympy
from . import terms as t
from .derivatives import jacobian
from .from_sympy import Translator
from .latex import Printer
from .naming import Namer
from .terms import Equation, Term, make
from .tidying import signed
from .tracing import arguments, output_axes, symbolic, trace
from .width import WIDEST, letters

_LONGEST_SUMMARY = 60


@dataclass(frozen=True)
class Equations:
    summaries: list[Term | None]  # each output in terms of the formulas that it calls, if it calls any
    values: list[Equation]
    value_steps: list[Equation]
    gradients: list[Equation]
    gradient_steps: list[Equation]
    assumptions: list[Term]


def _calls(term: Term) -> list[Term]:
    return [term] * (term.op == "call") + [call for arg in term.args for call in _calls(arg)]


def _summary(output: Term) -> Term | None:
    """With the formulas that it calls by name, if that is short and repeats no call."""

    def plain(term: Term) -> Term:
        if term.op == "call":
            return make("call", t.ZERO, *term.args[1:], attr=term.attr)
        return term.args[0] if term.op == "group" else term

    summary = t.transform(output, plain)
    if summary.size > _LONGEST_SUMMARY or summary.op == "where" or letters(Printer()(summary)) > WIDEST - 10:
        return None
    calls = _calls(summary)
    return summary if calls and len(set(calls)) == len(calls) else None


def equations(formula: Formula) -> Equations:
    program, given = formula.program, arguments(formula)
    signature = program.signature
    namer = Namer([*signature.names, *signature.sizes, *map(str, signature.sizes.values()), "e"])
    letter = namer.fresh("fgF")
    results = [
        make("result", *axes, attr=(letter, (i + 1) * signature.returns_tuple))
        for i, axes in enumerate(output_axes(formula))
    ]
    outputs = list(map(Equation, results, namer.written_out(trace(formula))))
    steps = list(namer.steps)
    values = [namer.fitted(output) for output in outputs]
    value_steps = _fitted_steps(namer, 0)

    symbol = symbolic(formula, *given)
    moving = [given[i] for i in signature.gradients.values()]
    found = [e for left, right in outputs for e in jacobian(Equation(left, symbol or right), steps, moving)]
    gradients = [namer.fitted(Equation(left, signed(right))) for left, right in namer.shared(found)]
    gradient_steps = _fitted_steps(namer, len(value_steps))
    named = {right: left for left, right in gradient_steps}
    return Equations(
        [symbol] if symbol else list(map(_summary, trace(formula))),
        values,
        value_steps,
        [Equation(left, t.replaced(right, named)) for left, right in gradients],
        gradient_steps,
        list(map(Translator(signature.names), map(to_sympy, program.assumptions))),
    )


def _fitted_steps(namer: Namer, start: int) -> list[Equation]:
    fitted: list[Equation] = []
    while start + len(fitted) < len(namer.steps):
        fitted.append(namer.fitted(namer.steps[start + len(fitted)]))
    return fitted
