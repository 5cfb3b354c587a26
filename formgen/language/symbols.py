"""What formgen adds to SymPy's vocabulary."""

import operator
from typing import Any

import sympy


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
