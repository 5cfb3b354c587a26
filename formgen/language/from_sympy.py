"""A SymPy expression in, a graph out."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import reduce

import sympy
from sympy.core.evalf import PrecisionExhausted

from ..graph import build as g
from ..graph.gradient import gradient
from ..graph.interval import REALS
from ..graph.node import FALSE, INF, NAN, ONE, PI, TRUE, Dim, Input, Node, const, in_order, mul, summed, walk
from ..graph.operations import meaning
from .axes import Axes
from .functions import FUNCTIONS, LOGIC, as_number, truth
from .refusals import is_users, refusal
from .scopes import bindings, parts, rebound, replace, unshadowed
from .symbols import AxisMax, AxisMin, Condition, Mark, Operation, Primitive, where

MOST_NODES = 60_000

_ATOMS = {sympy.pi: PI, sympy.E: g.exp(1), sympy.oo: INF, -sympy.oo: -INF, sympy.nan: NAN}
_ATOMS |= {sympy.true: TRUE, sympy.false: FALSE}
_EXTREMA = {AxisMax: "amax", AxisMin: "amin"}


def _operands(term: sympy.Basic) -> tuple:
    """What is translated before the term."""
    kind = type(term)
    if kind is sympy.Piecewise:
        return tuple(part for pair in term.args for part in pair.args)
    if kind is sympy.KroneckerDelta:
        return (*term.args[:2], *(term.delta_range or ()))
    if kind is sympy.Derivative or kind in _EXTREMA:
        return term.args[:1]
    if isinstance(term, Operation):
        return term.operands
    return term.args if kind in FUNCTIONS or kind in LOGIC or kind in (where, sympy.polygamma) else ()


def _value(term: sympy.Basic) -> sympy.Float | None:
    """A real constant. SymPy would evaluate a user's function as whichever of mpmath's has its name."""
    if not getattr(term, "is_number", False):
        return None
    functions = (part for part in parts(term) if isinstance(part, sympy.Function) and is_users(part))
    if any(type(function)._eval_evalf is sympy.Function._eval_evalf for function in functions):
        return None
    with suppress(PrecisionExhausted):
        if (value := term.evalf(120, strict=True)).is_Float:
            return value
    return None


class Translator:
    """Translates expressions in the given symbols and arrays, which SymPy's equality tells apart, not their names."""

    def __init__(self, arguments: Mapping[sympy.Basic, Node], axes: Axes) -> None:
        self.arguments, self.axes = arguments, axes
        self.done = {size: g.size(axis) for size, axis in axes.sizes.items()}
        self.done |= {index: g.index(axis) for index, axis in axes.indices.items()}
        self.sign_tests: set[Node] = set()  # those that binomial coefficients have added

    def __call__(self, expression: sympy.Basic) -> Node:
        stack = [expression]
        while stack:
            term = stack[-1]
            operands = () if term in self.done else _operands(term)
            if missing := [operand for operand in operands if operand not in self.done]:
                stack += missing
            elif stack.pop() not in self.done:
                self.done[term] = self._translate(term, [self.done[operand] for operand in operands])
        return self.done[expression]

    def _translate(self, term: sympy.Basic, args: list[Node]) -> Node:
        kind = type(term)
        if term in _ATOMS:
            return _ATOMS[term]
        if term.is_Rational or term.is_Float:
            return const(Fraction(*map(int, sympy.Rational(term).as_numer_denom())))
        if isinstance(term, sympy.Symbol | sympy.Indexed):
            return self._argument(term)
        if kind is sympy.binomial and not args[1].axes:
            self.sign_tests.add(g.at_most(0, args[1]))
        if kind in FUNCTIONS:
            return FUNCTIONS[kind](*map(as_number, args))
        if kind in LOGIC:
            return LOGIC[kind](*map(truth, args))
        if kind is where:
            return self._choice(*args)
        if kind is sympy.Piecewise:
            branches = reversed(list(zip(args[1::2], args[::2])))
            return reduce(lambda rest, branch: self._choice(branch[0], branch[1], rest), branches, NAN)
        if kind in (sympy.Sum, sympy.Product):
            return self._over_limits(term)
        if kind in _EXTREMA:
            return g.reduce(_EXTREMA[kind], as_number(args[0]), self.axes.indices[term.args[1]])
        if kind in (Primitive, Mark, Condition):
            return self._operation(term, args)
        if kind is sympy.polygamma and args[0].op == "const" and args[0].attr.denominator == 1 and args[0].attr >= 0:
            return g.polygamma(as_number(args[1]), int(args[0].attr))
        if kind is sympy.Derivative:
            return self._derivative(term, as_number(args[0]))
        if kind is sympy.Subs:
            return self._at_point(term)
        if (value := _value(term)) is not None:
            return self(value)
        if term in (sympy.I, sympy.zoo):
            raise refusal(
                term, "it is not real; look for a division by 0, or the root or logarithm of a negative number"
            )
        name = f"{kind.__name__}, which is not SymPy's own," if is_users(term) else kind.__name__
        raise refusal(term, f"{name} is not supported; write it with the functions that the manual lists")

    def _argument(self, term: sympy.Symbol | sympy.Indexed) -> Node:
        variable, indices = (term.base, term.indices) if term.is_Indexed else (term, ())
        if variable not in self.arguments:
            name, names = getattr(variable, "name", variable), [argument.name for argument in self.arguments]
            if name in (*names, *(part for axis in self.axes.indices.values() for part in axis)):
                what = "argument" if name in names else "axis or size"
                raise refusal(
                    term, f"it is not the {what} {name}, but another symbol of that name; use that, or rename one"
                )
            raise refusal(term, f"{name} is not among the arguments ({', '.join(names)}); add it to them")
        declared, axes = self.arguments[variable].attr, tuple(self.axes.indices[index] for index in indices)
        if [axis.size for axis in axes] != [axis.size for axis in declared.axes]:
            raise refusal(term, f"{declared.name} has the axes ({', '.join(a.name for a in declared.axes)})")
        return Node("input", attr=declared._replace(axes=axes))

    def _choice(self, condition: Node, then: Node, otherwise: Node) -> Node:
        """A binomial coefficient in the first branch does not repeat a test that the condition has made."""
        condition, then = truth(condition), as_number(then)
        if made := g.conjuncts(condition) & self.sign_tests:
            then = g.substitute(then, dict.fromkeys(made, TRUE))
        return g.where(condition, then, as_number(otherwise))

    def _operation(self, term: Operation, args: list[Node]) -> Node:
        if term.name == "unevaluated":
            return args[0]
        axis = self.axes.indices.get(term.axis)
        node = g.rebuild(Node(term.name, attr=axis), args)
        return meaning(node) if axis and node.op == term.name and axis not in args[0].axes else node

    def _stand_in(self, axes: Sequence[Dim] = ()) -> Node:
        """An input that is none of the arguments."""
        name = "".join(node.attr.name for node in self.arguments.values()) + "'"
        return Node("input", attr=Input(name, tuple(axes), REALS))

    def _derivative(self, term: sympy.Derivative, body: Node) -> Node:
        for variable, order in term.variable_count:
            if not (variable.is_Symbol and variable in self.arguments and order.is_Integer):
                raise refusal(term, "it must be of a fixed order, in an argument without axes; use formgen.grad")
            for _ in range(order):
                body = self._slope(body, self(variable))
        return body

    def _slope(self, y: Node, x: Node) -> Node:
        """Of each element of y. A gradient sums them with weights, so its own gradient in those parts them again."""
        if not y.axes:
            return gradient([(y, ONE, [])], x)
        weights = self._stand_in(in_order(y.axes))
        summed_slope = gradient([(y, weights, weights.attr.axes)], x)
        return g.substitute(gradient([(summed_slope, ONE, [])], weights), {weights: ONE})

    def _at_point(self, term: sympy.Subs) -> Node:
        *inner, (variable, value) = bindings(term)
        if not variable.is_Symbol or variable in (*self.axes.indices, *self.axes.sizes):
            raise refusal(term, "it must replace a symbol that is neither an axis nor a size")
        stand_in, point = self._stand_in(), as_number(self(value))
        body = Translator({**self.arguments, variable: stand_in}, self.axes)(rebound(term, term.expr, inner))
        if any(isinstance(node.attr, Dim) and node.args and node.attr in point.axes for node in walk([body])):
            raise refusal(term, "its point carries an axis that its expression runs over")
        # A bare 0 would cancel a pole that it multiplies.
        return g.substitute(body, {stand_in: g.within(point, REALS) if point.op == "const" else point})

    def _over_limits(self, term: sympy.Sum | sympy.Product) -> Node:
        *inner, (index, lower, upper) = limits = bindings(term)
        body, is_sum = rebound(term, term.function, inner), isinstance(term, sympy.Sum)
        if axis := self.axes.indices.get(index):
            if lower != 0 or self(sympy.expand(upper + 1)) is not g.size(axis):
                raise refusal(term, f"it must run over the whole of {index}")
            return g.reduce("sum" if is_sum else "product", as_number(self(body)), axis)
        if not (lower.is_Integer and upper.is_Integer):
            raise refusal(term, "it must run over an Axis, or over fixed integers")
        count = math.prod(abs(int(b - a + 1)) for _, a, b in limits if (b - a).is_Integer)
        if count > MOST_NODES or len(self.done) > 4 * MOST_NODES:
            raise refusal(term, f"unrolled, it would pass the limit of {MOST_NODES:,} nodes; sum over an Axis")
        # With reversed limits, SymPy takes away the terms that lie between them.
        sign, places = (1, range(lower, upper + 1)) if lower <= upper else (-1, range(upper + 1, lower))
        body = unshadowed(body, [index])
        steps = [as_number(self(replace(body, {index: sympy.Integer(i)}))) for i in places]
        return sign * summed(steps) if is_sum else mul((step, sign) for step in steps)
