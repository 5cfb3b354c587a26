"""The parts of a SymPy expression, the symbols that are free in it, and substitution. All are linear in its size."""

import operator
from collections.abc import Callable, Collection, Mapping, Sequence

import sympy
from sympy.concrete.expr_with_limits import ExprWithLimits

from ..graph.node import REDUCTIONS
from .symbols import AxisMax, AxisMin, Operation

Replacements = Mapping[sympy.Basic, sympy.Basic]
_WHOLE = sympy.Indexed | sympy.Idx


def parts(expression: sympy.Basic, operands: Callable = operator.attrgetter("args")) -> list[sympy.Basic]:
    """Each distinct subexpression once, operands first. An indexed argument or an index counts as one."""
    order, seen, stack = [], set(), [(expression, False)]
    while stack:
        part, ready = stack.pop()
        if ready:
            order.append(part)
        elif part not in seen:
            seen.add(part)
            stack.append((part, True))
            if not isinstance(part, _WHOLE):
                stack += [(arg, False) for arg in reversed(operands(part))]
    return order


def bindings(term: sympy.Basic) -> list[tuple]:
    """What a term binds in its first operand, innermost first: each variable, then its ends or its value."""
    if isinstance(term, sympy.Subs):
        return list(zip(term.variables, term.point))
    if isinstance(term, AxisMax | AxisMin):
        return [term.args[1:]]
    return list(map(tuple, term.limits)) if isinstance(term, ExprWithLimits) else []


def rebound(term: sympy.Basic, body: sympy.Basic, bound: Sequence[tuple]) -> sympy.Basic:
    """A Sum, Product or Subs with another body and other bindings."""
    if not bound:
        return body
    return term.func(body, *zip(*bound)) if isinstance(term, sympy.Subs) else term.func(body, *bound)


def _scopes(term: sympy.Basic) -> list[tuple[sympy.Basic, Sequence[sympy.Basic]]]:
    """Each operand, with the variables that the term binds in it."""
    if bound := bindings(term):
        variables = [variable for variable, *_ in bound]
        ends = [(end, variables[i + 1 :]) for i, binding in enumerate(bound) for end in binding[1:]]
        return [(term.args[0], variables), *ends]
    if isinstance(term, Operation) and term.name in REDUCTIONS:
        return [(operand, [term.axis]) for operand in term.operands]
    return [(arg, ()) for arg in (term.indices if isinstance(term, sympy.Indexed) else term.args)]


def free(*expressions: sympy.Basic) -> list[sympy.Basic]:
    """The symbols and indices that nothing binds, and the indexed arguments, in the order of their first use."""
    found: dict[sympy.Basic, None] = {}
    seen, stack = set(), [(expression, frozenset[sympy.Basic]()) for expression in reversed(expressions)]
    while stack:
        if (place := stack.pop()) in seen:
            continue
        seen.add(place)
        part, bound = place
        if isinstance(part, sympy.Symbol | _WHOLE) and part not in bound:
            found[part] = None
        if not isinstance(part, sympy.Idx):
            stack += [(operand, bound.union(own)) for operand, own in reversed(_scopes(part))]
    return list(found)


def _rebuilt(expression: sympy.Basic, change: Callable[[sympy.Basic, sympy.Basic], sympy.Basic]) -> sympy.Basic:
    """Rebuild from the leaves up. `change` takes each part on its new operands, and as it was."""
    kept, done = {part: part for part in parts(expression)}, dict[sympy.Basic, sympy.Basic]()
    for part in kept:
        # An equal operand may be another object, and a deep comparison would take exponential time.
        args = [] if isinstance(part, _WHOLE) else [arg if done[arg] is kept[arg] else done[arg] for arg in part.args]
        done[part] = change(part if all(map(operator.is_, args, part.args)) else part.func(*args), part)
    return done[expression]


def replace(expression: sympy.Basic, replacements: Replacements) -> sympy.Basic:
    """`xreplace`, but for the labels of arrays and indices: bound variables too, and everything at once."""

    def change(new: sympy.Basic, old: sympy.Basic) -> sympy.Basic:
        if old in replacements or not isinstance(old, _WHOLE):
            return replacements.get(old, new)
        label, *rest = old.args
        moved = [_rebuilt(arg, change) for arg in rest]
        return old if moved == rest else old.func(label, *moved)

    return _rebuilt(expression, change)


def _fresh(symbol: sympy.Symbol) -> sympy.Dummy:
    return sympy.Dummy(symbol.name, **symbol.assumptions0)


def _with_own_variables(term: sympy.Basic, taken: Collection[sympy.Basic]) -> sympy.Basic:
    """A derivative in a symbol is one in a variable of its own, taken at that symbol."""
    if isinstance(term, sympy.Derivative) and (fresh := {v: _fresh(v) for v, _ in term.variable_count if v in taken}):
        return sympy.Subs(replace(term, fresh), list(fresh.values()), list(fresh))
    bound = bindings(term)
    if not any(variable in taken for variable, *_ in bound):
        return term
    fresh = {}
    for i, (variable, *ends) in reversed(list(enumerate(bound))):
        ends = [replace(end, fresh) for end in ends]
        if variable in taken:
            fresh[variable] = _fresh(variable)
        bound[i] = (fresh.get(variable, variable), *ends)
    return rebound(term, replace(term.args[0], fresh), bound)


def unshadowed(expression: sympy.Basic, variables: Collection[sympy.Basic]) -> sympy.Basic:
    """The same expression, in which nothing binds any of these symbols. Axes stay as they are."""
    taken = {variable for variable in variables if isinstance(variable, sympy.Symbol)}
    return _rebuilt(expression, lambda term, _: _with_own_variables(term, taken))
