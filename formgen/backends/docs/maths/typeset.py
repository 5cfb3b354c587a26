"""A formula in, its LaTeX out: from the cache, if nothing that the text depends on has changed."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from types import CodeType, FunctionType, ModuleType

from .... import cache
from ....errors import FormulaError
from ....graph.node import walk
from ....language.formula import Family, Formula
from ....language.latex_names import name_latex
from ..tags import callees
from .equations import equations
from .latex import Printer
from .terms import Equation, Term
from .width import WIDEST, letters

_MOST_OPERATIONS = 500


@dataclass(frozen=True)
class Maths:
    """Rows of an alignment, with & before each equals sign. There are none if the formula is too long to print."""

    value: list[str] = field(default_factory=list)
    gradient: list[str] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)  # not rows, but conditions


def _rows(printer: Printer, equation: Equation, lead: str = "", summary: Term | None = None) -> list[str]:
    first, *rest = printer.lines(equation)
    sides = [" ".join(printer.lines(Equation(equation.left, summary))), first] if summary else [first]
    if letters(" = ".join(sides)) < WIDEST / 2:
        sides = [" = ".join(sides)]
    rows = [f"&= {side}" for side in sides] + [rf"&\qquad {{}} {line}" for line in rest]
    return [f"{lead}{printer(equation.left)} {rows[0]}", *rows[1:]]


def _where(printer: Printer, steps: Sequence[Equation]) -> list[str]:
    return [row for i, step in enumerate(steps) for row in _rows(printer, step, r"\text{where}\quad " * (i == 0))]


def _typeset(formula: Formula, names: Mapping[Formula, str]) -> Maths:
    if len(walk(formula.program.outputs)) > _MOST_OPERATIONS:
        return Maths()
    found = equations(formula)
    variables = [*formula.placeholders, *(step.left.attr for step in found.value_steps)]
    printer = Printer(lambda callee: names.get(callee, callee.name), list(map(name_latex, variables)))
    values = [row for e, summary in zip(found.values, found.summaries) for row in _rows(printer, e, summary=summary)]
    return Maths(
        values + _where(printer, found.value_steps),
        [row for equation in found.gradients for row in _rows(printer, equation)]
        + _where(printer, found.gradient_steps),
        list(map(printer, found.assumptions)),
    )


def _wording(formula: Formula) -> Iterator[object]:
    """The code that a formula can reach. Its order of terms and its local names show in print, but not in a graph."""
    reached: list[object] = [formula]
    seen = set()
    for item in reached:
        if id(item) in seen:
            continue
        seen.add(id(item))
        if isinstance(item, Formula | Family):
            reached += [item.function] if isinstance(item, Formula) else dict(item).values()
        elif isinstance(item, FunctionType) and not (item.__module__ or "").startswith(("sympy.", "formgen.language")):
            codes = [item.__code__]
            for code in codes:
                codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
                yield code.co_code, code.co_names, code.co_varnames, code.co_cellvars
                yield [constant for constant in code.co_consts if isinstance(constant, int | float | str)]
            words = [word for code in codes for word in code.co_names]
            used = list(map(item.__globals__.get, words))
            for cell in item.__closure__ or ():
                with suppress(ValueError):  # a variable that was never set
                    used.append(cell.cell_contents)
            reached += used + [vars(m).get(word) for m in used if isinstance(m, ModuleType) for word in words]


def _digest(callee: Formula) -> str | None:
    """None if it compiles only as a part of its caller, whose symbols it uses."""
    with suppress(FormulaError):
        return callee.program.digest
    return None


def typeset(formula: Formula, names: Mapping[Formula, str]) -> Maths:
    """`names` says what to call the formulas that it uses."""
    called = [(names.get(callee, callee.name), _digest(callee)) for callee in callees(formula)]
    wording = hashlib.sha256(repr([*_wording(formula), called]).encode()).hexdigest()
    key = f"maths {formula.program.digest} {wording} {cache.source_digest('backends/docs/maths')}"
    if (fields := cache.load(key)) is not None:
        return Maths(**fields)
    try:
        maths = _typeset(formula, names)
    except RecursionError:
        maths = Maths()
    cache.store(key, asdict(maths))
    return maths
