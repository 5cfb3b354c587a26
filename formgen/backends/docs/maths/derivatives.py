"""Equations in, the entries of their Jacobian out, by the chain rule through each named step."""

from collections.abc import Sequence
from functools import cache

import sympy

from ....graph.operations import partials
from . import terms as t
from .from_sympy import Translator, read
from .terms import HALF, MINUS_ONE, ONE, ZERO, Equation, Term, add, function, inverse, make, minus, mul, where
from .tidying import folded, tidy, total

_STEPS = ("sign", "floor", "ceiling", "arg")
_LONGEST_REPEATED, _LONGEST_INLINED = 12, 24  # of the derivative in a step, which otherwise has an equation of its own


@cache
def _rule(name: str, count: int, position: int) -> tuple[list[Term], Term]:
    """Stand-ins for the arguments of a function, and SymPy's derivative in one of them."""
    symbols = sympy.symbols(f"argument:{count}", real=True)
    translate = Translator(())
    return list(map(translate, symbols)), translate(getattr(sympy, name)(*symbols).diff(symbols[position]))


def _slope(term: Term, position: int) -> Term:
    x = term.args[position]
    match term.attr:
        case "sigmoid":
            return mul(term, add(ONE, minus(term)))
        case "ndtr":
            return mul(function("exp", minus(mul(HALF, x, x))), t.power(mul(t.number(2), t.PI), minus(HALF)))
        case "factorial":
            return mul(term, function("polygamma", ZERO, add(x, ONE)))
        case "frac":
            return ONE
        case "Mod":
            return minus(function("floor", mul(term.args[0], inverse(x)))) if position else ONE
        case "Max" | "Min":
            others = (other for other in term.args if other is not x)
            return where(t.logic("and", *(make(">" if term.attr == "Max" else "<", x, y) for y in others)), ONE, ZERO)
    if term.attr in _STEPS:
        return ZERO
    if not hasattr(sympy, term.attr):
        return read(lambda node: partials(node)[position], term.attr, term.args)
    stand_ins, slope = _rule(term.attr, len(term.args), position)
    return t.replaced(slope, dict(zip(stand_ins, term.args)))


def _divisors(term: Term) -> set[Term]:
    """What a term may be singular at the zeros of."""
    powers = (p for p in t.walk([term]) if p.op == "pow" and (p.args[1].op != "number" or p.args[1].attr < 0))
    return {p.args[0] for p in powers}


class _Partial:
    """Differentiates in one element of a variable, with every other variable held fixed."""

    def __init__(self, element: Term, steps: Sequence[Equation]) -> None:
        self.element, self.steps = element, {left.attr: right for left, right in steps}

    def __call__(self, term: Term) -> Term:
        if self.element.attr not in t.variables(term):
            return ZERO
        match term.op, term.args:
            case "variable", indices if term.attr == self.element.attr:
                return mul(*map(t.delta, indices, self.element.args))
            case "add", args:
                return add(*map(self, args))
            case "mul", args:
                return add(*(mul(*args[:i], self(arg), *args[i + 1 :]) for i, arg in enumerate(args)))
            case "pow", (base, exponent):
                lower = t.power(base, add(exponent, MINUS_ONE))
                return add(mul(exponent, lower, self(base)), mul(term, function("log", base), self(exponent)))
            case "function", (x,) if term.attr == "log":
                return self.of_log(x)
            case "function", args:
                return add(*(mul(_slope(term, i), d) for i, d in enumerate(map(self, args)) if d is not ZERO))
            case "where", (condition, then, otherwise):
                return where(self._region(condition), self(then), self(otherwise))
            case "sum", _:
                axis, body = self._opened(term)
                return total(axis, self(body))
            case "product", _:
                return mul(term, self.of_log(term))
            case "largest" | "smallest", _:
                axis, body = self._opened(term)
                return total(axis, mul(where(make("==", body, term), ONE, ZERO), self(body)))
            case "softmax", _:
                return mul(term, self.of_log(term))
        return ZERO

    def of_log(self, term: Term) -> Term:
        """The derivative of the logarithm of a term, in which its factors part."""
        match term.op, term.args:
            case "mul", args:
                return add(*map(self.of_log, args))
            case "pow", (base, exponent):
                return add(mul(exponent, self.of_log(base)), mul(function("log", base), self(exponent)))
            case "product", _:
                axis, body = self._opened(term)
                return total(axis, self.of_log(body))
            case "softmax", (scores, at):
                axis, body = self._opened(scores, at)
                mean = total(axis, mul(make("softmax", scores, axis), self(body)))
                return add(self(t.reindexed(body, {axis: at})), minus(mean))
        return mul(self(term), inverse(term))

    def of_equation(self, left: Term, right: Term) -> Term:
        """The derivative of the right side, in terms of the left where that is shorter and as well defined."""
        if right.op == "where":
            return where(self._region(right.args[0]), *(self.of_equation(left, branch) for branch in right.args[1:]))
        plain = self(right)
        if plain is ZERO or right.op != "mul":
            return folded(plain, Equation(left, right))
        relative, shorter = tidy(mul(left, self.of_log(right))), tidy(folded(plain, Equation(left, right)))
        is_worth_it = relative.size + (left.op == "result") < shorter.size
        return relative if is_worth_it and _divisors(relative) <= _divisors(plain) else shorter

    def _opened(self, binder: Term, *others: Term) -> tuple[Term, Term]:
        bound, body = binder.args
        axis = t.unused(bound, binder.free | self.element.free | set(others))
        return axis, t.reindexed(body, {bound: axis})

    def _region(self, condition: Term) -> Term:
        """Without the single points, where the derivative is that of the function around them."""
        if condition.op in ("and", "or"):
            return t.logic(condition.op, *map(self._region, condition.args))
        if condition.op not in ("==", "!="):
            return condition
        parts = [condition]
        for part in parts:
            parts += [p for p in (*part.args, *filter(None, [self.steps.get(part.attr)])) if p not in parts]
        is_flat = any(p.op in ("largest", "smallest", "where") or p.attr in (*_STEPS, "Max", "Min") for p in parts)
        if is_flat or not any(p.op == "variable" and p.attr == self.element.attr for p in parts):
            return condition
        return t.FALSE if condition.op == "==" else t.TRUE


def _apart(variable: Term, taken: frozenset[Term]) -> dict[Term, Term]:
    """Indices for a variable that differ from those taken."""
    fresh: dict[Term, Term] = {}
    for axis in variable.args:
        fresh[axis] = t.unused(axis, {*taken, *fresh.values()})
    return fresh


def _longest_case(term: Term) -> int:
    return max(map(_longest_case, term.args[1:])) if term.op == "where" else term.size


def jacobian(output: Equation, steps: Sequence[Equation], arguments: Sequence[Term]) -> list[Equation]:
    """The derivative of an element of the output in an element of each argument, after those that they share."""
    moving = {argument.attr for argument in arguments}
    for left, right in steps:
        moving |= {left.attr} if moving & t.variables(right) else set()
    bodies, result = dict(steps), output.left
    found: dict[Term, Equation] = {}  # by step: an element of it, and the derivative in that element
    equations = []
    for variable in [*(left for left in reversed(bodies) if left.attr in moving), *arguments]:
        element = t.reindexed(variable, _apart(variable, result.free))
        partial = _Partial(element, steps)
        paths = [partial.of_equation(*output)]
        for step, (own, outer) in found.items():
            if variable.attr in t.variables(bodies[step]):
                fresh = _apart(step, result.free | element.free)
                inner = partial.of_equation(t.reindexed(step, fresh), t.reindexed(bodies[step], fresh))
                path = mul(t.reindexed(outer, dict(zip(own.args, fresh.values()))), inner)
                for axis in reversed(fresh.values()):
                    path = total(axis, path)
                paths.append(path)
        slope = tidy(add(*paths))
        for known in (*steps, output):
            if (shorter := folded(slope, known)) is not slope:
                slope = tidy(shorter)
        equation = Equation(make("partial", result, element), slope)
        if variable in bodies:
            repeated = len(moving & t.variables(bodies[variable])) > 1
            if _longest_case(slope) <= (_LONGEST_REPEATED if repeated else _LONGEST_INLINED):
                found[variable] = Equation(element, equation.right)
                continue
            found[variable] = Equation(element, equation.left)
        equations.append(equation)
    needed: list[Equation] = []
    for equation in reversed(equations):
        used = {part.args[1].attr for part in t.walk(right for _, right in needed) if part.op == "partial"}
        if equation.left.args[1].attr in used | {argument.attr for argument in arguments}:
            needed.append(equation)
    return needed[::-1]
