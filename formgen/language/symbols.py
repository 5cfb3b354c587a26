"""What formgen adds to SymPy's vocabulary."""

from collections.abc import Sequence
from typing import Any, Self

import sympy
from sympy.codegen.cfunctions import isnan
from sympy.core.symbol import Str
from sympy.logic.boolalg import Boolean
from sympy.printing.precedence import PRECEDENCE

_READABLE = {"less": sympy.Lt, "at_most": sympy.Le, "equal": sympy.Eq, "isnan": isnan}
_READABLE |= {"and": sympy.And, "or": sympy.Or, "not": sympy.Not}


class Axis(sympy.Idx):
    """An index that runs over a whole array axis, whose size is known when the kernel is called."""

    def __new__(cls, name: str | sympy.Symbol, size: Any = None) -> "Axis":
        size = size_symbol(f"n_{name}") if size is None else size
        # Written out, so that it is the same axis with SymPy's evaluation on or off.
        ends = (0, sympy.Add(-1, size, evaluate=False)) if getattr(size, "is_Symbol", False) else size
        return super().__new__(cls, sympy.Symbol(name, integer=True) if isinstance(name, str) else name, ends)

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
        condition, then, otherwise = map(printer._print, self.args)
        test = condition if isinstance(self.args[0], Boolean) and not self.args[0].is_Symbol else rf"{condition} \neq 0"
        return rf"\begin{{cases}} {then} & \text{{for}}\: {test} \\{otherwise} & \text{{otherwise}} \end{{cases}}"


class Operation(sympy.Basic):
    """An operation of the graph, which SymPy leaves alone: its name, its operands, then its axis in a tuple."""

    @classmethod
    def of(cls, name: str, *operands: sympy.Basic, axis: sympy.Idx | None = None) -> Self:
        return cls(Str(name), *operands, *([] if axis is None else [sympy.Tuple(axis)]))

    @property
    def name(self) -> str:
        return self.args[0].name

    @property
    def axis(self) -> sympy.Idx | None:
        return self.args[-1][0] if isinstance(self.args[-1], sympy.Tuple) else None

    @property
    def operands(self) -> tuple[sympy.Basic, ...]:
        return self.args[1:] if self.axis is None else self.args[1:-1]


class Primitive(Operation, sympy.Expr):
    """An operation on numbers that SymPy has no name for."""

    is_commutative = True
    is_extended_real = True

    def _sympystr(self, printer: Any) -> str:
        axis = "" if self.axis is None else f", {self.axis}"
        return f"{self.name}({', '.join(map(printer._print, self.operands))}{axis})"

    def _latex(self, printer: Any) -> str:
        axis = "" if self.axis is None else f"_{{{printer._print(self.axis)}}}"
        head = r"\sigma" if self.name == "sigmoid" else rf"\operatorname{{{self.name.replace('_', '-')}}}"
        return rf"{head}{axis}\left({', '.join(map(printer._print, self.operands))}\right)"


class Mark(Primitive):
    """A note that the compiler keeps on a value. It reads as that value, its first operand."""

    def _sympystr(self, printer: Any) -> str:
        return printer.parenthesize(self.operands[0], PRECEDENCE["Pow"])

    _latex = _sympystr


class Condition(Operation, Boolean):
    """A condition of the graph. SymPy would decide or reword its own, as if no value could be infinite or NaN."""

    def readable(self) -> Boolean:
        """In SymPy's own terms. A kink reads as its tie."""
        operands = [operand.readable() if isinstance(operand, Condition) else operand for operand in self.operands]
        if self.name == "any":
            return sympy.Gt(AxisMax(where(self.operands[0], 1, 0), self.axis), 0, evaluate=False)
        if sympy.nan in operands:  # SymPy refuses to compare it
            return sympy.true if self.name == "isnan" else sympy.false
        return operands[1] if self.name == "kink" else _READABLE[self.name](*operands, evaluate=False)

    def _sympystr(self, printer: Any) -> str:
        return printer._print(self.readable())

    _latex = _sympystr


def shown(term: sympy.Basic) -> tuple[sympy.Basic, ...]:
    """The operands that appear in print."""
    if isinstance(term, Mark):
        return term.operands[:1]
    return term.operands[1:] if isinstance(term, Condition) and term.name == "kink" else term.args


def size_symbol(name: str) -> sympy.Symbol:
    return sympy.Symbol(name, integer=True, positive=True)


def placeholder(name: str, axes: Sequence[sympy.Idx], scope: int = 0) -> sympy.Expr:
    """What a spec receives for an argument. An assumption of its own sets it apart from any symbol of a user's."""
    symbol = sympy.Symbol(name, real=True, **{f"argument_{scope}": True})
    return sympy.IndexedBase(symbol)[tuple(axes)] if axes else symbol
