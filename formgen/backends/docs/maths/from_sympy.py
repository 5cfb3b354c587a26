"""A SymPy expression in, a term out."""

import math
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from functools import partial, reduce

import sympy
from sympy.codegen import cfunctions
from sympy.core.symbol import Str
from sympy.functions.elementary.piecewise import ExprCondPair

from ....graph.interval import REALS
from ....graph.node import Dim, Input, Node
from ....graph.operations import OPERATIONS, meaning
from ....language import symbols
from ....language.functions import FUNCTIONS
from ....language.scopes import parts
from ....language.to_sympy import to_sympy
from . import terms as t
from .terms import HALF, MINUS_ONE, ONE, ZERO, Term, add, bind, function, inverse, make, minus, mul, power, where


class Unreadable(Exception):
    """An expression has no term of its own, as an unevaluated derivative does not."""


def softmax(z: Term, axis: Term) -> Term:
    return make("softmax", bind("array", axis, z), axis)


def _exp(x: Term) -> Term:
    return function("exp", x)


def _log(x: Term) -> Term:
    return function("log", x)


def _truth(term: Term) -> Term:
    return term if term.op in t.CONDITIONS else make("!=", term, ZERO)


def as_number(term: Term) -> Term:
    return where(term, ONE, ZERO) if term.op in t.CONDITIONS else term


def _case(rest: Term, pair: Term) -> Term:
    value, condition = pair.args
    return where(_truth(condition), as_number(value), rest)


def _delta(a: Term, b: Term, ends: Term | None = None) -> Term:
    inside = t.logic("and", make("<=", ends.args[0], a), make("<=", a, ends.args[1])) if ends else t.TRUE
    return where(inside, t.delta(a, b), ZERO)


def _step(x: Term, at_zero: Term = HALF) -> Term:
    return where(make(">", x, ZERO), ONE, where(make("<", x, ZERO), ZERO, at_zero))


def _is_nan(x: Term) -> Term:
    return make("!=", x, x)


def _product(*args: Term) -> Term:
    """SymPy splits the root of a product, and this joins it again."""
    scale, powers = t.factors(mul(*args))
    roots = {base: 2 * n for base, n in powers.items() if abs(n) == HALF.attr}
    rest = t.product(scale, {base: n for base, n in powers.items() if base not in roots})
    return mul(rest, power(t.product(1, roots), HALF)) if 1 in roots.values() else mul(*args)


_NAN = make("constant", attr="nan")
_ATOMS = {sympy.pi: t.PI, sympy.E: _exp(ONE), sympy.oo: t.INF, -sympy.oo: minus(t.INF), sympy.nan: _NAN}
_ATOMS |= {sympy.true: t.TRUE, sympy.false: t.FALSE}
_MAKERS: dict[type, Callable[..., Term]] = {
    sympy.Mul: _product,
    sympy.Pow: power,
    sympy.Add: lambda *args: add(*sorted(args, key=lambda arg: t.factors(arg)[0] < 0)),
    sympy.And: lambda *args: t.logic("and", *map(_truth, args)),
    sympy.Or: lambda *args: t.logic("or", *map(_truth, args)),
    sympy.Not: lambda condition: t.negation(_truth(condition)),
    symbols.where: lambda condition, *branches: where(_truth(condition), *map(as_number, branches)),
    ExprCondPair: partial(make, "list"),
    sympy.Tuple: partial(make, "list"),
    Str: lambda: ZERO,
    sympy.Piecewise: lambda *pairs: reduce(_case, reversed(pairs), _NAN),
    symbols.AxisMax: lambda body, axis: bind("largest", axis, as_number(body)),
    symbols.AxisMin: lambda body, axis: bind("smallest", axis, as_number(body)),
    sympy.KroneckerDelta: _delta,
    sympy.Heaviside: _step,
    sympy.Max: partial(function, "Max"),
    sympy.Min: partial(function, "Min"),
    sympy.log: lambda x, base=None: mul(_log(x), inverse(_log(base))) if base else _log(x),
    sympy.beta: lambda a, b=None: function("beta", a, b or a),
    sympy.polygamma: partial(function, "polygamma"),
    cfunctions.expm1: lambda x: add(_exp(x), MINUS_ONE),
    cfunctions.log1p: lambda x: _log(add(ONE, x)),
    cfunctions.Sqrt: lambda x: power(x, HALF),
    cfunctions.isnan: _is_nan,
    **dict.fromkeys((sympy.re, sympy.conjugate, sympy.UnevaluatedExpr), lambda x: x),
    **dict.fromkeys((sympy.im, sympy.DiracDelta), lambda *_: ZERO),
}
# How the graph's operations read. Any other reads as its meaning, or else as a function of its name.
_OPERATIONS: dict[str, Callable[..., Term]] = {
    **{name: partial(make, op) for name, op in {"less": "<", "at_most": "<=", "equal": "=="}.items()},
    **{name: partial(t.logic, name) for name in ("and", "or")},
    "not": t.negation,
    "any": lambda condition, k: make(">", bind("largest", k, as_number(condition)), ZERO),
    "isnan": _is_nan,
    "kink": lambda condition, tie: tie,
    "erf_between": lambda a, b: add(function("erf", b), minus(function("erf", a))),
    "sigmoid": lambda x: function("sigmoid", x),
    "erfcx": lambda x: mul(_exp(mul(x, x)), function("erfc", x)),
    "sinpi": lambda x: function("sin", mul(t.PI, x)),
    "cospi": lambda x: function("cos", mul(t.PI, x)),
    "softmax": softmax,
    "log_softmax": lambda z, k: _log(softmax(z, k)),
    "log_softmax_pullback": lambda z, g, k: add(g, minus(mul(softmax(z, k), bind("sum", k, g)))),
}


def _number(value: sympy.Number) -> Term:
    """A whole number or a simple fraction takes part in arithmetic. A decimal stays as it was written."""
    exact = Fraction(*map(int, sympy.Rational(value).as_numer_denom()))
    is_decimal = exact.denominator > 8 and (value.is_Float or 10**20 % exact.denominator == 0 == exact.denominator % 5)
    if not is_decimal and max(abs(exact.numerator), exact.denominator) < 10**12:
        return t.number(exact)
    digits = repr(float(abs(value))) if 0 < abs(float(value)) < math.inf else str(abs(value).evalf(16))
    return mul(MINUS_ONE if exact < 0 else ONE, make("constant", attr=digits))


def axis(index: sympy.Idx) -> Term:
    size = sympy.Symbol(f"n_{index}") if index.upper is None else sympy.expand(index.upper + 1)
    return t.index(str(index), int(size) if size.is_Integer else str(size))


class Translator:
    """Translates expressions in the named arguments. What is put in `known` is read as given there."""

    def __init__(self, arguments: Collection[str]) -> None:
        self.arguments = arguments
        self.known: dict[sympy.Basic, Term] = {}

    def __call__(self, value: object) -> Term:
        expression = sympy.sympify(value)
        if expression not in self.known:
            for part in parts(expression):
                if part not in self.known and (term := self._translate(part)):
                    self.known[part] = term
        if expression not in self.known:
            raise Unreadable(type(expression).__name__)
        return self.known[expression]

    def _translate(self, e: sympy.Basic) -> Term | None:
        if e in _ATOMS:
            return _ATOMS[e]
        if e.is_Rational or e.is_Float:
            return _number(e)
        if isinstance(e, sympy.Idx):
            return axis(e)
        if isinstance(e, sympy.Indexed):
            return make("variable", *map(self, e.indices), attr=e.base.name)
        if isinstance(e, sympy.Symbol):
            return make("variable" if e.name in self.arguments else "size", attr=e.name)
        if isinstance(e, sympy.NumberSymbol):
            return _number(e.evalf(17))
        if not all(arg in self.known for arg in e.args):
            return None
        kind, args = type(e), [self.known[arg] for arg in e.args]
        if kind in (sympy.Sum, sympy.Product) and all(isinstance(v, sympy.Idx) for v in e.variables):
            return reduce(lambda body, v: bind(kind.__name__.lower(), axis(v), body), e.variables, args[0])
        if isinstance(e, symbols.Operation):
            return self._operation(e)
        if e.is_Relational:
            return make(e.rel_op, *args)
        return apply(kind, *args)

    def _operation(self, e: symbols.Operation) -> Term:
        operands, along = list(map(self, e.operands)), [] if e.axis is None else [axis(e.axis)]
        if isinstance(e, symbols.Mark):
            return operands[0]
        if e.name in _OPERATIONS:
            return _OPERATIONS[e.name](*operands, *along)
        if OPERATIONS[e.name].meaning:
            return read(meaning, e.name, operands, *along)
        return function(e.name, *operands)


def read(rule: Callable[[Node], Node], name: str, operands: Sequence[Term], along: Term | None = None) -> Term:
    """What a rule of the table of operations makes of an operation on these terms."""
    axes = (Dim(*along.attr[:2]),) if along else ()
    stand_ins = tuple(Node("input", attr=Input(f"operand{i}", axes, REALS)) for i in range(len(operands)))
    translate = Translator(())
    translate.known |= zip(map(to_sympy, stand_ins), operands)
    return translate(to_sympy(rule(Node(name, stand_ins, *axes))))


def apply(kind: type, *args: Term) -> Term | None:
    """A SymPy class on some terms, unless it has no term."""
    if kind in _MAKERS:
        return _MAKERS[kind](*args)
    if kind in FUNCTIONS and getattr(sympy, kind.__name__, None) is kind:
        return function(kind.__name__, *args)
    return None
