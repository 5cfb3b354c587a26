"""A SymPy expression in, a graph out."""

import math
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import reduce

import sympy

from ..errors import FormulaError
from ..graph import build as g
from ..graph.gradient import gradient
from ..graph.lowering import CONDITIONS
from ..graph.node import FALSE, INF, NAN, ONE, PI, TRUE, ZERO, Dim, Node, const, mul, summed
from ..graph.operations import OPERATIONS
from .symbols import Primitive, parts, replace

MOST_NODES = 60_000


def _odd(f: Callable[[Node], Node]) -> Callable[[Node], Node]:
    return lambda x: g.where(g.less(x, 0), -f(-x), f(x))


def _differ(a: Node, b: Node) -> Node:
    return g.either(g.both(a, g.negate(b)), g.both(b, g.negate(a)))


# By the name of the SymPy class.
_FUNCTIONS: dict[str, Callable[..., Node]] = {
    **{operation.sympy: g.function(name) for name, operation in OPERATIONS.items() if operation.sympy},
    "Add": lambda *xs: summed(xs),
    "Mul": lambda *xs: mul((x, 1) for x in xs),
    "Pow": g.power,
    "Max": g.maximum,
    "Min": g.minimum,
    "cot": lambda x: 1 / g.tan(x),
    "sec": lambda x: 1 / g.cos(x),
    "csc": lambda x: 1 / g.sin(x),
    "sinc": lambda x: g.where(g.equal(x, 0), 1, g.sin(x) / x),
    "acot": lambda x: g.atan(1 / x),
    "asec": lambda x: g.acos(1 / x),
    "acsc": lambda x: g.asin(1 / x),
    "coth": lambda x: 1 / g.tanh(x),
    "sech": lambda x: 1 / g.cosh(x),
    "csch": lambda x: 1 / g.sinh(x),
    "acoth": lambda x: g.atanh(1 / x),
    "asech": lambda x: g.acosh(1 / x),
    "acsch": lambda x: g.asinh(1 / x),
    "erf2": lambda a, b: g.erf(b) - g.erf(a),
    "factorial": lambda n: g.gamma(n + 1),
    "binomial": lambda n, k: g.gamma(n + 1) / (g.gamma(k + 1) * g.gamma(n - k + 1)),
    "beta": lambda a, b: g.gamma(a) * g.gamma(b) / g.gamma(a + b),
    "digamma": lambda x: g.polygamma(x, 0),
    "trigamma": lambda x: g.polygamma(x, 1),
    "ceiling": lambda x: -g.floor(-x),
    "frac": lambda x: x - g.floor(x),
    "Mod": lambda a, b: a - b * g.floor(a / b),
    "Heaviside": lambda x, at_zero: g.where(g.equal(x, 0), at_zero, g.where(g.less(0, x), 1, 0)),
    "KroneckerDelta": lambda a, b, *_: g.where(g.equal(a, b), 1, 0),
    # sympy.codegen
    "exp2": lambda x: g.power(2, x),
    "log2": lambda x: g.log(x) / g.log(2),
    "log10": lambda x: g.log(x) / g.log(10),
    "fma": lambda a, b, c: a * b + c,
    "Sqrt": g.sqrt,
    "Cbrt": _odd(lambda x: g.root(x, 3)),
    "hypot": lambda a, b: g.sqrt(a**2 + b**2),
    "isnan": g.isnan,
    "isinf": lambda x: g.equal(g.absolute(x), INF),
    "logaddexp": g.logaddexp,
    # What SymPy emits unasked. Every value here is real.
    "DiracDelta": lambda *_: ZERO,
    "re": lambda x: x,
    "im": lambda x: ZERO,
    "conjugate": lambda x: x,
    "arg": lambda x: g.where(g.less(x, 0), PI, 0),
    "UnevaluatedExpr": lambda x: x,
    # Conditions.
    "StrictLessThan": g.less,
    "LessThan": g.at_most,
    "StrictGreaterThan": lambda a, b: g.less(b, a),
    "GreaterThan": lambda a, b: g.at_most(b, a),
    "Equality": g.equal,
    "Unequality": lambda a, b: g.negate(g.equal(a, b)),
    "And": g.both,
    "Or": g.either,
    "Not": g.negate,
    "Xor": lambda *cs: reduce(_differ, cs),
    "ITE": lambda c, a, b: g.either(g.both(c, a), g.both(g.negate(c), b)),
    "where": g.where,
}
_LOGIC = {"And": None, "Or": None, "Not": None, "Xor": None, "ITE": None, "where": 1}  # leading conditions
_ATOMS = {sympy.pi: PI, sympy.E: g.exp(1), sympy.oo: INF, -sympy.oo: -INF, sympy.nan: NAN}
_ATOMS |= {sympy.true: TRUE, sympy.false: FALSE}
_REDUCTIONS = {"Sum": "sum", "Product": "product", "AxisMax": "amax", "AxisMin": "amin"}


def _refuse(term: sympy.Basic, reason: str) -> FormulaError:
    return FormulaError(f"cannot compile the term {term}: {reason}")


def find_axes(expressions: Iterable[sympy.Basic]) -> dict[sympy.Basic, Dim]:
    """The axis that each index runs over. An index without a range takes one from its Sum or its array."""
    everything = [part for expression in expressions for part in parts(expression)]
    limits = {lim[0]: lim[1:] for e in everything if isinstance(e, sympy.Sum | sympy.Product) for lim in e.limits}
    axes: dict[sympy.Basic, Dim] = {}
    for term in everything:
        indices = term.indices if isinstance(term, sympy.Indexed) else [term] if isinstance(term, sympy.Idx) else []
        for position, index in enumerate(indices):
            if not isinstance(index, sympy.Idx | sympy.Symbol):
                raise _refuse(term, "an index must be a plain axis")
            shape = getattr(term, "shape", None) if isinstance(term, sympy.Indexed) and term.base.shape else None
            whole = (0, shape[position] - 1) if shape else limits.get(index, (0, sympy.Symbol(f"n_{index}") - 1))
            lower, upper = whole if getattr(index, "upper", None) is None else (index.lower, index.upper)
            size = sympy.expand(upper + 1)
            if lower != 0 or not (size.is_Symbol or size.is_Integer):
                raise _refuse(term, f"{index} must run over a whole axis, from 0 to a size less 1")
            axis = axes.setdefault(index, Dim(str(index), int(size) if size.is_Integer else size.name))
            if any(other.name == axis.name and other != axis for other in axes.values()):
                raise _refuse(term, f"two axes of different sizes are both named {axis.name}; rename one")
    return axes


class Translator:
    """Translates expressions over the given arguments, by name, and axes."""

    def __init__(self, arguments: Mapping[str, Node], axes: Mapping[sympy.Basic, Dim]) -> None:
        self.arguments, self.axes = arguments, axes
        self.sizes = {axis.size: g.size(axis) for axis in axes.values()}
        self.done: dict[sympy.Basic, Node] = {}

    def __call__(self, expression: sympy.Basic) -> Node:
        stack = [expression]
        while stack:
            term = stack[-1]
            operands = () if term in self.done else self._operands(term)
            if missing := [operand for operand in operands if operand not in self.done]:
                stack += missing
            elif stack.pop() not in self.done:
                self.done[term] = self._translate(term, [self.done[operand] for operand in operands])
        return self.done[expression]

    def _operands(self, term: sympy.Basic) -> tuple:
        if isinstance(term, sympy.Piecewise):
            return tuple(part for pair in term.args for part in pair.args)
        if isinstance(term, sympy.KroneckerDelta):
            return term.args[:2]
        if isinstance(term, sympy.polygamma | Primitive):
            return term.args[1:]
        if type(term).__name__ in ("AxisMax", "AxisMin", "Derivative"):
            return term.args[:1]
        return term.args if self._function(term) else ()

    @staticmethod
    def _function(term: sympy.Basic) -> Callable[..., Node] | None:
        is_undefined = isinstance(term, sympy.core.function.AppliedUndef)
        return None if is_undefined else _FUNCTIONS.get(type(term).__name__)

    def _translate(self, term: sympy.Basic, args: list[Node]) -> Node:
        name = type(term).__name__
        if term in _ATOMS:
            return _ATOMS[term]
        if term.is_Rational or term.is_Float:
            return const(Fraction(*map(int, sympy.Rational(term).as_numer_denom())))
        if term in self.axes:
            return g.index(self.axes[term])
        if isinstance(term, sympy.Symbol | sympy.Indexed):
            return self._argument(term)
        if isinstance(term, sympy.Piecewise):
            branches = reversed(list(zip(args[::2], args[1::2])))
            return reduce(lambda rest, branch: g.where(_truth(branch[1]), branch[0], rest), branches, NAN)
        if name in ("Sum", "Product"):
            return self._over_limits(term, _REDUCTIONS[name])
        if name in _REDUCTIONS:
            return g.reduce(_REDUCTIONS[name], args[0], self.axes[term.args[1]])
        if isinstance(term, Primitive):
            axis = self.axes.get(term.args[-1])
            return Node(str(term.args[0]), tuple(args[:-1] if axis else args), axis)
        if isinstance(term, sympy.polygamma) and term.args[0].is_Integer and term.args[0] >= 0:
            return g.polygamma(args[0], int(term.args[0]))
        if isinstance(term, sympy.Derivative) and all(v.is_Symbol for v in term.variables):
            return reduce(lambda y, x: gradient([(y, ONE, list(y.axes))], self(x)), term.variables, args[0])
        if isinstance(term, sympy.Subs) and isinstance(getattr(term.expr, "expr", None), sympy.floor | sympy.sign):
            return ZERO  # the derivative of a step
        if function := self._function(term):
            count = _LOGIC.get(name, 0)
            conditions = args[:count]
            return function(*map(_truth, conditions), *map(as_number, args[len(conditions) :]))
        if getattr(term, "is_number", False) and (value := term.evalf(120)).is_Float:
            return self(value)
        if term in (sympy.I, sympy.zoo):
            raise _refuse(
                term, "it is not real; look for a division by 0, or the root or logarithm of a negative number"
            )
        raise _refuse(term, f"{name} is not supported; write it with the functions that the manual lists")

    def _argument(self, term: sympy.Symbol | sympy.Indexed) -> Node:
        name, indices = (term.base.name, term.indices) if term.is_Indexed else (term.name, ())
        if name not in self.arguments:
            if name in self.sizes:
                return self.sizes[name]
            raise _refuse(term, f"{name} is not among the arguments ({', '.join(self.arguments)}); add it to them")
        declared, axes = self.arguments[name].attr, tuple(self.axes[index] for index in indices)
        if [axis.size for axis in axes] != [axis.size for axis in declared.axes]:
            raise _refuse(term, f"{name} has the axes ({', '.join(a.name for a in declared.axes)})")
        return Node("input", attr=declared._replace(axes=axes))

    def _over_limits(self, term: sympy.Expr, op: str) -> Node:
        *inner, (index, lower, upper) = term.limits
        function = term.func(term.function, *inner) if inner else term.function
        if index in self.axes:
            axis = self.axes[index]
            if lower != 0 or self(sympy.expand(upper + 1)) is not g.size(axis):
                raise _refuse(term, f"it must run over the whole of {index}")
            return g.reduce(op, as_number(self(function)), axis)
        if not (lower.is_Integer and upper.is_Integer and lower <= upper):
            raise _refuse(term, "it must run over an Axis, or over fixed integers")
        count = math.prod(int(b - a + 1) for _, a, b in term.limits if (b - a).is_Integer)
        if count > MOST_NODES or len(self.done) > 4 * MOST_NODES:
            raise _refuse(term, f"unrolled, it would pass the limit of {MOST_NODES:,} nodes; sum over an Axis")
        steps = [self(replace(function, {index: sympy.Integer(i)})) for i in range(lower, upper + 1)]
        return summed(steps) if op == "sum" else mul((step, 1) for step in steps)


def _truth(node: Node) -> Node:
    return node if node.op in CONDITIONS else g.negate(g.equal(node, 0))


def as_number(node: Node) -> Node:
    return g.where(node, 1, 0) if node.op in CONDITIONS else node
