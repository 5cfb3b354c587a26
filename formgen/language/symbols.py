"""What formgen adds to SymPy's vocabulary, and the state that SymPy is kept in while a spec is traced."""

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import sympy
from sympy.concrete import expr_with_limits
from sympy.core.parameters import distribute

from ..runtime.locks import shared_state


class Axis(sympy.Idx):
    """An index that runs over a whole array axis, whose size is known when the kernel is called."""

    def __new__(cls, name: str | sympy.Symbol, size: Any = None) -> "Axis":
        if size is None:
            size = sympy.Symbol(f"n_{name}", integer=True, positive=True)
        return super().__new__(cls, sympy.Symbol(name, integer=True) if isinstance(name, str) else name, size)

    @property
    def size(self) -> sympy.Expr:
        return self.upper + 1


class _Extremum(sympy.Expr):
    is_commutative = True
    is_extended_real = True
    symbol: str

    def __new__(cls, expression: Any, axis: sympy.Idx) -> "_Extremum":
        if not isinstance(axis, sympy.Idx):
            raise TypeError(f"{cls.__name__} takes an expression and an Axis, not {axis!r}")
        return super().__new__(cls, sympy.sympify(expression, strict=True), axis)

    def _latex(self, printer: Any) -> str:
        body, axis = map(printer._print, self.args)
        return rf"\{self.symbol}_{{{axis}}}\left({body}\right)"


class AxisMax(_Extremum):
    """The largest value along an axis."""

    symbol = "max"


class AxisMin(_Extremum):
    """The smallest value along an axis."""

    symbol = "min"


class where(sympy.Expr):
    """`then` where the condition holds, else `otherwise`. SymPy leaves it alone, unlike a Piecewise."""

    is_commutative = True
    is_extended_real = True

    def __new__(cls, condition: Any, then: Any, otherwise: Any) -> "where":
        return super().__new__(cls, *(sympy.sympify(arg, strict=True) for arg in (condition, then, otherwise)))

    def _eval_derivative(self, symbol: sympy.Symbol) -> "where":
        return where(self.args[0], *(branch.diff(symbol) for branch in self.args[1:]))

    def _latex(self, printer: Any) -> str:
        condition, then, otherwise = self.args
        return printer._print(sympy.Piecewise((then, condition), (otherwise, True), evaluate=False))


class Primitive(sympy.Expr):
    """An operation of the graph that SymPy has no name for: its name, its operands, then its axis if any."""

    is_commutative = True
    is_extended_real = True

    def _sympystr(self, printer: Any) -> str:
        name, *args = self.args
        return f"{name}({', '.join(map(printer._print, args))})"

    def _latex(self, printer: Any) -> str:
        name, *args = self.args
        axis = f"_{{{printer._print(args.pop())}}}" if isinstance(args[-1], sympy.Idx) else ""
        head = r"\sigma" if str(name) == "sigmoid" else rf"\operatorname{{{str(name).replace('_', '-')}}}"
        return rf"{head}{axis}\left({', '.join(map(printer._print, args))}\right)"


_SIMPLIFY = import_module("sympy.simplify.simplify")


@contextmanager
def replaced(owner: Any, name: str, value: Any) -> Iterator[None]:
    """An attribute of a module or a class, for as long as the caller holds `shared_state`."""
    own = vars(owner).get(name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, own) if own else delattr(owner, name)


def _is_finite(tanh: sympy.Expr) -> bool | None:
    return tanh.args[0].is_extended_real or None


def _unchanged(expression: sympy.Basic, **_: Any) -> sympy.Basic:
    return expression


@contextmanager
def as_written() -> Iterator[None]:
    """Stop SymPy from distributing numbers over sums and from folding a Piecewise out of a Sum.

    The first moves roots. The second drops the condition of an inner Sum. Without distribution, the tidying of
    signs inside Abs never ends, so that stops too. Nor is a tanh split into real and imaginary parts to see
    that it is finite, which takes exponential time if they nest.
    """
    with (
        shared_state,
        distribute(False),
        replaced(expr_with_limits, "piecewise_fold", _unchanged),
        replaced(_SIMPLIFY, "signsimp", _unchanged),
        replaced(sympy.tanh, "_prop_handler", sympy.tanh._prop_handler | {"finite": _is_finite}),
    ):
        yield


def parts(expression: sympy.Basic) -> list[sympy.Basic]:
    """Each distinct subexpression once, operands first. An indexed argument or an index counts as one."""
    order, seen, stack = [], set(), [(expression, False)]
    while stack:
        part, ready = stack.pop()
        if ready:
            order.append(part)
        elif part not in seen:
            seen.add(part)
            stack.append((part, True))
            if not isinstance(part, sympy.Indexed | sympy.Idx):
                stack += [(arg, False) for arg in reversed(part.args)]
    return order


def replace(expression: sympy.Basic, replacements: dict) -> sympy.Basic:
    """`xreplace` in linear time: bound indices are replaced too, and everything at once."""
    kept, done = {part: part for part in parts(expression)}, dict[sympy.Basic, sympy.Basic]()
    for part in kept:
        if part in replacements or isinstance(part, sympy.Indexed | sympy.Idx):
            done[part] = part.xreplace(replacements)
        else:  # an equal operand may be another object, and a deep comparison would take exponential time
            args = [arg if done[arg] is kept[arg] else done[arg] for arg in part.args]
            done[part] = part if all(map(operator.is_, args, part.args)) else part.func(*args)
    return done[expression]


def free_axes(expression: sympy.Basic) -> set[sympy.Idx]:
    free: dict[sympy.Basic, set] = {}
    for part in parts(expression):
        if isinstance(part, sympy.Indexed | sympy.Idx):
            free[part] = part.atoms(sympy.Idx)
        elif isinstance(part, sympy.Sum | sympy.Product):
            free[part] = free[part.function] - set(part.variables)
        else:
            free[part] = set().union(*(free[arg] for arg in part.args))
            if isinstance(part, _Extremum) or (isinstance(part, Primitive) and str(part.args[0]) == "logsumexp"):
                free[part].discard(part.args[-1])
    return free[expression]
