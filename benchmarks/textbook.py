"""A formula as written and its SymPy derivative: in floats as a peer, and in high precision as the right answer."""

from collections.abc import Callable
from functools import cache
from typing import Any

import mpmath
import numpy as np
import sympy
from cases import Case, Setting, checked_rows, inputs

total = sympy.Function("total")  # a sum along an array's axis, which is kept with length 1
FLOATS = [{"total": lambda x, axis: x.sum(axis, keepdims=True)}, "scipy", "numpy"]
PRECISE = [
    {
        name: np.frompyfunc(getattr(mpmath, name), 1, 1)
        for name in ("exp", "log", "sqrt", "tanh", "erf", "sign", "gamma")
    }
    | {"beta": mpmath.beta, "pi": mpmath.pi},
    *FLOATS,
]


class Textbook:
    """Expressions over arrays whose last dimensions are all the axes of the formula."""

    def __init__(self, case: Case) -> None:
        formula = case.find("formgen.specs")
        placeholders = formula.placeholders.values()
        self.case, self.symbols = case, [sympy.Symbol(name, real=True) for name in formula.placeholders]
        self.carried = {s: set(getattr(p, "indices", ())) for s, p in zip(self.symbols, placeholders)}
        self.axes = list(dict.fromkeys(axis for p in placeholders for axis in getattr(p, "indices", ())))
        self.sizes = [axis.size for axis in self.axes]
        self.sums: dict[sympy.Symbol, tuple[sympy.Expr, Any]] = {}  # the term and axis of each, innermost first
        self._leaves = dict(zip(placeholders, self.symbols))
        value = self._flatten(formula.expression)
        self.value_axes = self._axes_of(value)
        self.results = [value, self._derivative(value, self.symbols[case.wrt])]
        for symbol, (term, axis) in reversed(self.sums.items()):
            self.results = [result.xreplace({symbol: self._sum(term, {axis})}) for result in self.results]

    def _axes_of(self, e: sympy.Expr) -> set:
        if e.func == total:
            return self._axes_of(e.args[0]) - {self.axes[e.args[1]]}
        return set().union(self.carried.get(e, ()), *map(self._axes_of, e.args))

    def _flatten(self, e: sympy.Expr) -> sympy.Expr:
        """The expression in plain symbols, with one for each sum."""
        if e in self._leaves or not e.args:
            return self._leaves.get(e, e)
        if isinstance(e, sympy.Product):
            return sympy.exp(self._flatten(sympy.Sum(sympy.log(e.function), *e.limits)))
        if not isinstance(e, sympy.Sum):
            return e.func(*map(self._flatten, e.args))
        term, (axis,) = self._flatten(e.function), e.variables
        symbol = self._leaves[e] = sympy.Dummy(real=True)
        self.sums[symbol], self.carried[symbol] = (term, axis), self._axes_of(term) - {axis}
        return symbol

    def _sum(self, term: sympy.Expr, axes: set) -> sympy.Expr:
        for axis in sorted(axes, key=self.axes.index):
            factors = sympy.Mul.make_args(term)
            varying, fixed = sympy.sift(factors, lambda f, axis=axis: axis in self._axes_of(f), binary=True)
            summed = total(sympy.Mul(*varying), self.axes.index(axis) - len(self.axes)) if varying else axis.size
            term = sympy.Mul(*fixed, summed)
        return term

    def _derivative(self, value: sympy.Expr, x: sympy.Symbol) -> sympy.Expr:
        """The chain rule, backwards through the sums."""
        users = [(sympy.S.One, value, self.value_axes)]

        def slope(s: sympy.Symbol) -> sympy.Expr:
            return sympy.Add(*(self._sum(w * e.diff(s), axes - self.carried[s]) for w, e, axes in users))

        for symbol, (term, axis) in reversed(self.sums.items()):
            users.append((slope(symbol), term, self.carried[symbol] | {axis}))
        return slope(x)

    def bind(self, arguments: list[Any], wanted: tuple[int, ...], precise: bool = False) -> Callable[[], list]:
        """A function that computes the wanted results for these arguments."""
        results = [self.results[i] for i in wanted]
        if not precise:  # a constant such as numpy.sqrt(2) would turn float32 into float64
            results = [e.replace(lambda c: c.is_number and not c.is_Number, lambda c: c.evalf(17)) for e in results]
        function = sympy.lambdify([*self.symbols, *self.sizes], results, PRECISE if precise else FLOATS, cse=True)
        laid = [
            np.expand_dims(x, [i - len(self.axes) for i, a in enumerate(self.axes) if a not in self.carried[s]])
            if isinstance(x, np.ndarray)
            else x
            for s, x in zip(self.symbols, arguments)
        ]
        shape, data = np.broadcast_shapes(*map(np.shape, laid)), laid[self.case.wrt]
        laid += shape[len(shape) - len(self.axes) :]

        def whole(gradient: Any) -> np.ndarray:  # one that does not depend on the data lacks its shape
            return gradient if np.shape(gradient) == data.shape else np.full_like(data, gradient)

        return lambda: [whole(result) if i else result for i, result in zip(wanted, function(*laid))]


textbook = cache(Textbook)


def right_answers(case: Case, setting: Setting) -> list[np.ndarray]:
    """The wanted results on the checked rows."""
    arguments = inputs(case, setting)
    data = arguments[case.wrt]
    rows, exact = checked_rows(data), np.frompyfunc(lambda x: mpmath.mpf(float(x)), 1, 1)

    def sample(declared: Any, x: Any) -> Any:
        batched = np.ndim(x) and (declared.axes == "n" or (declared.axes == "nj" and x.ndim == data.ndim))
        return exact(x[rows] if batched else x)

    with mpmath.workdps(30 if case.outputs else 60 if case.rowwise else 350):  # 1 + erf cancels 270 digits at -35
        results = textbook(case).bind(list(map(sample, case.arguments, arguments)), setting.wanted, precise=True)()
    return [result.astype(float).ravel() for result in results]
