"""Which symbol in a formula each argument is, and which argument a declaration names."""

import difflib
from collections.abc import Mapping, Sequence
from typing import Any

import sympy

from ..errors import FormulaError
from .axes import Axes
from .scopes import free, replace


def variable(term: sympy.Basic) -> sympy.Basic:
    """The array of an indexed term; a symbol or an array as it is."""
    return term.base if isinstance(term, sympy.Indexed) else term


def _name(symbol: Any) -> str:
    if not isinstance(symbol, str | sympy.Symbol | sympy.IndexedBase | sympy.Indexed):
        raise FormulaError(f"an argument must be a symbol or an IndexedBase, not {symbol!r}")
    return symbol if isinstance(symbol, str) else variable(symbol).name


def declare(given: Sequence[Any] | None, expressions: Sequence[sympy.Basic], axes: Axes) -> dict[str, sympy.Expr]:
    """By name, each argument with its indices: as it was given, or else as it is first used."""
    used = [term for term in free(*expressions) if term not in axes.indices and term not in axes.sizes]
    first = {key: term for term in reversed(used) for key in (_name(term), variable(term))}
    reserved = {part for axis in axes.indices.values() for part in axis}
    declared: dict[str, sympy.Expr] = {}
    for symbol in sorted(set(map(_name, used)) - reserved) if given is None else given:
        name = _name(symbol)
        if name in declared:
            raise FormulaError(f"two arguments are named {name!r}; rename one")
        if name in reserved:
            raise FormulaError(
                f"{name} is an axis or its size, which comes from the arrays: leave it out of the arguments"
            )
        declared[name] = first.get(symbol, sympy.Symbol(name, real=True) if isinstance(symbol, str) else symbol)
    return declared


def by_name(table: Mapping | None, names: Sequence[str], what: str) -> dict[str, Any]:
    """A table keyed by arguments, as one keyed by their names."""
    if not isinstance(table, Mapping | None):
        raise FormulaError(f"`{what}` is a dict by argument: write {what}={{{[*names, 'x'][0]!r}: {table!r}}}")
    named = {_name(key): value for key, value in (table or {}).items()}
    if unknown := [name for name in named if name not in names]:
        near = difflib.get_close_matches(unknown[0], names, 1)
        remedy = f"did you mean {near[0]!r}?" if near else "use one of those, or add it to them"
        raise FormulaError(
            f"`{what}` names {unknown[0]!r}, which is not among the arguments ({', '.join(names)}); {remedy}"
        )
    return named


def in_terms_of(relation: sympy.Basic, declared: Mapping[str, sympy.Expr], axes: Axes) -> sympy.Basic:
    """A declared relation names the arguments, since a spec's own symbols do not exist outside its body."""
    known = {size.name: size for size in axes.sizes} | {name: variable(term) for name, term in declared.items()}
    used = [term for term in free(relation) if not isinstance(term, sympy.Idx)]
    own, renamed = set(map(variable, used)), {}
    for term in used:
        meant = known.get(_name(term))
        if meant is not None and meant not in own and isinstance(meant, sympy.IndexedBase) == term.is_Indexed:
            renamed[term] = meant[term.indices] if term.is_Indexed else meant
    return replace(relation, renamed)
