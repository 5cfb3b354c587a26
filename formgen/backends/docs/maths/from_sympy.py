"""A SymPy expression in, a term out."""

import math
from collections.abc import Callable, Collection
from fractions import Fraction
from functools import reduce

import sympy

from ....language.symbols import Primitive, parts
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


def _product(*args: Term) -> Term:
    """SymPy splits the root of a product, and this joins it again."""
    scale, powers = t.factors(mul(*args))
    roots = {base: 2 * n for base, n in powers.items() if abs(n) == HALF.attr}
    rest = t.product(scale, {base: n for base, n in powers.items() if base not in roots})
    return mul(rest, power(t.product(1, roots), HALF)) if 1 in roots.values() else mul(*args)


_NAN = make("constant", attr="nan")
_ATOMS = {sympy.pi: t.PI, sympy.E: _exp(ONE), sympy.oo: t.INF, -sympy.oo: minus(t.INF), sympy.nan: _NAN}
_ATOMS |= {sympy.true: t.TRUE, sympy.false: t.FALSE}
# By the name of the SymPy class.
_MAKERS: dict[str, Callable[..., Term]] = {
    "Mul": _product,
    "Pow": power,
    "Add": lambda *args: add(*sorted(args, key=lambda arg: t.factors(arg)[0] < 0)),
    "And": lambda *args: t.logic("and", *map(_truth, args)),
    "Or": lambda *args: t.logic("or", *map(_truth, args)),
    "Not": lambda condition: t.negation(_truth(condition)),
    "where": lambda condition, *branches: where(_truth(condition), *map(as_number, branches)),
    "ExprCondPair": lambda *args: make("list", *args),
    "Tuple": lambda *args: make("list", *args),
    "Str": lambda: ZERO,
    "Piecewise": lambda *pairs: reduce(_case, reversed(pairs), _NAN),
    "KroneckerDelta": lambda a, b, *_: t.delta(a, b),
    "AxisMax": lambda body, axis: bind("largest", axis, body),
    "AxisMin": lambda body, axis: bind("smallest", axis, body),
    "Max": lambda *args: function("Max", *args),
    "Min": lambda *args: function("Min", *args),
    "expm1": lambda x: add(_exp(x), MINUS_ONE),
    "log1p": lambda x: _log(add(ONE, x)),
    "Sqrt": lambda x: power(x, HALF),
    **dict.fromkeys(("re", "conjugate", "UnevaluatedExpr"), lambda x: x),
    **dict.fromkeys(("im", "DiracDelta"), lambda *_: ZERO),
}
# What the compiler's primitives mean. They come with a formula that `grad` or `vjp` made.
_PRIMITIVES: dict[str, Callable[..., Term]] = {
    "frozen": lambda x: x,
    "sigmoid": lambda x: function("sigmoid", x),
    "softplus": lambda x: _log(add(ONE, _exp(x))),
    "logaddexp": lambda a, b: _log(add(_exp(a), _exp(b))),
    "erfcx": lambda x: mul(_exp(mul(x, x)), function("erfc", x)),
    "log_half_erfc": lambda x: _log(mul(HALF, function("erfc", x))),
    "sinpi": lambda x: function("sin", mul(t.PI, x)),
    "cospi": lambda x: function("cos", mul(t.PI, x)),
    "softmax": softmax,
    "logsumexp": lambda z, k: _log(bind("sum", k, _exp(z))),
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
        name, args = type(e).__name__, [self.known[arg] for arg in e.args]
        if isinstance(e, sympy.Sum | sympy.Product) and all(isinstance(v, sympy.Idx) for v in e.variables):
            return reduce(lambda body, v: bind(name.lower(), axis(v), body), e.variables, args[0])
        if isinstance(e, Primitive):
            return _PRIMITIVES[str(e.args[0])](*args[1:])
        if e.is_Relational:
            return make(e.rel_op, *args)
        return apply(type(e), *args)


def apply(kind: type, *args: Term) -> Term | None:
    """A SymPy class on some terms, unless it has no term."""
    if kind.__name__ in _MAKERS:
        return _MAKERS[kind.__name__](*args)
    if kind.__name__ == "isnan":
        return make("!=", args[0], args[0])
    if kind is sympy.log and len(args) == 2:
        return mul(_log(args[0]), inverse(_log(args[1])))
    if kind is sympy.Heaviside:
        at_zero = args[1] if len(args) > 1 else HALF
        return where(make(">", args[0], ZERO), ONE, where(make("<", args[0], ZERO), ZERO, at_zero))
    if issubclass(kind, sympy.Function) and getattr(sympy, kind.__name__, None) is kind:
        return function(kind.__name__, *args)
    return None
