"""The table of operations. Each is declared once, here.

In `derivative`, `y` is the operation's own result. In a spelling, {0}, {1}, ... are the operands and {attr}
is the attribute. The careful path calls the function of the same name in `runtime.wide` unless told otherwise.
"""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from flint import arb

from ..runtime.exact import Ball
from . import balls, composites
from .build import (
    at_most,
    cos,
    cosh,
    cospi,
    equal,
    erfc,
    erfcx,
    exp,
    expm1,
    less,
    log,
    polygamma,
    sigmoid,
    sign,
    sin,
    sinh,
    sinpi,
    sqrt,
    weighted,
    where,
)
from .interval import NONNEGATIVE, NONPOSITIVE, REALS, SIGNED_UNIT, SIZES, UNIT, Interval
from .node import ONE, PI, ZERO, Node, mul, summed


@dataclass(frozen=True)
class Operation:
    exact: Callable[..., arb] | None = None  # on Arb balls; for a reduction, the step of its fold
    interval: Callable[..., Interval] = lambda *_: REALS
    derivative: Callable[..., Any] | None = None  # (y, *args) -> a partial, or a list with one per operand
    cost: float = 1  # in additions
    numpy: str = ""
    opencl: str = ""
    wide: str = ""
    sympy: str = ""  # the SymPy function with the same meaning and arguments
    framework: str = ""  # for PyTorch and JAX, unless it is NumPy's spelling with `arrays` for `np`
    meaning: Callable[..., Node] | None = None  # a composite's textbook definition
    expansion: Callable[..., Node] | None = None  # and how it is computed
    domain: Interval = REALS  # of the first operand; beyond it there is no real value


def _always(lo: float, hi: float) -> Callable[..., Interval]:
    return lambda *_: Interval(lo, hi)


def _function(
    exact: Callable[..., arb],
    derivative: Callable[..., Any],
    spellings: str,
    image: Interval = REALS,
    domain: Interval = REALS,
    slope: int = 1,
    cost: float = 15,
) -> Operation:
    """A function of one variable that rises, falls or (slope 0) turns. Spelled in NumPy, OpenCL and SymPy."""
    numpy, opencl, *sympy = spellings.split()
    interval = balls.monotone(exact, domain, image, slope > 0) if slope else _always(*image)
    return Operation(
        exact, interval, derivative, cost, numpy + "({0})", opencl + "({0})", "", "".join(sympy), domain=domain
    )


def _infix(symbol: str, exact: Callable, interval: Callable[..., Interval], cost: float = 1) -> Operation:
    spelling = f"{{0}} {symbol} {{1}}"
    return Operation(exact, interval, None, cost, spelling, spelling, spelling)


def _angle(y: arb, x: arb) -> arb:
    return arb("nan") if y.is_zero() and x.is_zero() else arb.atan2(y, x)


def _extreme(pick: Callable, name: str, exact: Callable[[arb, arb], arb], wins: Callable) -> Operation:
    def shares(y: Node, *args: Node) -> list[Node]:
        if len(args) == 2:
            return [where(wins(a, b), where(equal(a, b), 0.5, 1), 0) for a, b in (args, args[::-1])]
        ties = summed(where(equal(arg, y), 1, 0) for arg in args)
        return [where(equal(arg, y), 1 / ties, 0) for arg in args]

    def interval(*parts: Interval) -> Interval:
        return Interval(*map(pick, zip(*parts)))

    call = name + "({0}, {1})"
    return Operation(
        lambda *xs: reduce(exact, xs), interval, shares, 1, "arrays." + call, "fg_" + call, "", name[:3].title()
    )


def _reduction(name: str, step: Callable, interval: Callable[[Interval], Interval]) -> Operation:
    call = name + "({0}, {attr})"
    return Operation(step, interval, None, 2, "arrays." + call, name, "wide." + call)


def _identity(interval: Callable[..., Interval], slope: Node | None) -> Operation:
    return Operation(lambda x, *_: x, interval, (lambda y, x: slope) if slope else None, 0, "{0}", "{0}", "{0}")


def _add_interval(*parts: Any) -> Interval:
    *args, coefficients = parts
    return reduce(Interval.plus, (x.times(Interval.around(c)) for x, c in zip(args, coefficients)))


def _mul_partials(y: Node, *args: Node) -> list[Node]:
    return [n * mul((b, k - (b is a)) for b, k in zip(args, y.attr)) for a, n in zip(args, y.attr)]


def _power_partials(y: Node, base: Node, exponent: Node) -> list[Node]:
    # Without the mark of its sign, the base cancels against the next factor of the chain.
    bare = base.args[0] if base.op == "within" and base.attr != REALS else base
    return [exponent * y / bare, weighted(y, log(bare))]


def _power_interval(base: Interval, exponent: Interval) -> Interval:
    if base.lo < 0:
        return REALS
    return OPERATIONS["exp"].interval(exponent.times(OPERATIONS["log"].interval(base)))


_ANGLE, _QUADRANT = math.nextafter(math.pi, 4), math.nextafter(math.pi / 2, 2)
_ABOVE_ONE, _ABOVE_MINUS_ONE = Interval(1.0, math.inf), Interval(-1.0, math.inf)
_GAUSS = 2 / sqrt(PI)
_root_interval = balls.monotone(Ball.root, NONNEGATIVE, NONNEGATIVE)
_cosh_interval = balls.monotone(arb.cosh, NONNEGATIVE, _ABOVE_ONE)

# fmt: off
OPERATIONS: dict[str, Operation] = {
    # Leaves.
    "input": Operation(interval=lambda argument: argument.domain, cost=0),
    "const": Operation(balls.ball, Interval.around, cost=0),
    "irrational": Operation(balls.ball, Interval.around, cost=0),  # a constant, to more digits than any arithmetic here
    "pi": Operation(arb.pi, _always(math.pi, _ANGLE), cost=0),
    "inf": Operation(lambda: arb("inf"), _always(1e308, math.inf), None, 0, "np.inf", "FG_INF", "wide.of([np.inf])"),
    "nan": Operation(lambda: arb("nan"), cost=0, numpy="np.nan", opencl="FG_NAN", wide="wide.of([np.nan])"),
    "true": Operation(lambda: balls.YES, cost=0, numpy="np.True_", opencl="(mask)(-1)", wide="np.ones(1, bool)", framework="(call.real(1) > 0)"),
    "false": Operation(lambda: balls.NO, cost=0, numpy="np.False_", opencl="(mask)(0)", wide="np.zeros(1, bool)", framework="(call.real(0) > 0)"),
    "tiny": Operation(interval=_always(*UNIT), cost=0, numpy="call.tiny", opencl="TINY"),
    "slack": Operation(interval=_always(1.0, 2.0**13), cost=0, numpy="call.slack", opencl="SLACK"),  # the digits to spare
    "full_precision": Operation(cost=0, numpy="call.full_precision", opencl="FULL_PRECISION"),  # whether float64 is wanted
    "size": Operation(interval=_always(1.0, SIZES.hi), cost=0, numpy="call.size({attr})", wide="wide.of(call.size({attr}))"),
    "index": Operation(interval=_always(*SIZES), cost=0, numpy="call.index({attr})", wide="wide.of(call.index({attr}))"),

    # Arithmetic, as the compiler holds it and then as it is emitted.
    "add": Operation(lambda *xs: sum(x if c == 1 else -x if c == -1 else x * balls.ball(c) for x, c in zip(xs, xs[-1])),
                     _add_interval, lambda y, *args: [c * ONE for c in y.attr]),
    "mul": Operation(lambda *xs: reduce(operator.mul, (x if n == 1 else x**n for x, n in zip(xs, xs[-1]))),
                     lambda *xs: reduce(Interval.times, map(Interval.power, xs[:-1], xs[-1])), _mul_partials),
    "plus": _infix("+", operator.add, Interval.plus),
    "minus": _infix("-", operator.sub, lambda a, b: a.plus(b.negated())),
    "times": _infix("*", operator.mul, Interval.times),
    "divide": replace(_infix("/", operator.truediv, lambda a, b: a.times(b.power(-1)), cost=4), framework="arrays.divide({0}, {1})"),
    "negative": Operation(operator.neg, Interval.negated, None, 1, "-{0}", "-{0}", "-{0}"),
    "square": Operation(lambda x: x * x, lambda x: x.power(2), None, 1, "np.square({0})", "fg_square({0})", "{0} ** 2"),
    "indicator": Operation(lambda c: c, _always(*UNIT), numpy="{0}.astype(call.real)", opencl="{0} ? R(1.0) : R(0.0)", wide="wide.of(({0}) * 1.0)",
                           framework="arrays.where({0}, 1.0, 0.0)"),
    "weighted": Operation(Ball.weighted, Interval.times, lambda y, w, x: [x, w],
                          2, "arrays.weighted({0}, {1})", "fg_weighted({0}, {1})"),
    "root": Operation(Ball.root, _root_interval, lambda y, x: y ** (1 - y.attr) / y.attr, 20,
                      "arrays.root({0}, {attr})", "fg_root({0}, {attr})", "wide.root({0}, {attr})", domain=NONNEGATIVE),
    "sqrt": _function(arb.sqrt, lambda y, x: 1 / (2 * y), "np.sqrt sqrt", NONNEGATIVE, NONNEGATIVE, cost=5),
    "power": Operation(Ball.power, _power_interval, _power_partials,
                       40, "np.power({0}, {1})", "pow({0}, {1})", "wide.strict_power({0}, {1})", sympy="Pow", domain=NONNEGATIVE),

    # Elementary functions.
    "exp": _function(arb.exp, lambda y, x: y, "np.exp fg_exp exp", NONNEGATIVE),
    "expm1": _function(arb.expm1, lambda y, x: exp(x), "np.expm1 fg_expm1 expm1", _ABOVE_MINUS_ONE),
    "log": _function(arb.log, lambda y, x: 1 / x, "np.log fg_log log", REALS, NONNEGATIVE),
    "log1p": _function(arb.log1p, lambda y, x: 1 / (1 + x), "arrays.log1p fg_log1p log1p", REALS, _ABOVE_MINUS_ONE),
    "sin": _function(arb.sin, lambda y, x: cos(x), "np.sin sin sin", SIGNED_UNIT, slope=0),
    "cos": _function(arb.cos, lambda y, x: -sin(x), "np.cos cos cos", SIGNED_UNIT, slope=0),
    "tan": _function(arb.tan, lambda y, x: 1 + y**2, "np.tan tan tan", slope=0),
    "sinpi": _function(arb.sin_pi, lambda y, x: PI * cospi(x), "arrays.sinpi sinpi", SIGNED_UNIT, slope=0),
    "cospi": _function(arb.cos_pi, lambda y, x: -PI * sinpi(x), "arrays.cospi cospi", SIGNED_UNIT, slope=0),
    "asin": _function(arb.asin, lambda y, x: 1 / sqrt((1 - x) * (1 + x)), "np.arcsin asin asin",
                      Interval(-_QUADRANT, _QUADRANT), SIGNED_UNIT),
    "acos": _function(arb.acos, lambda y, x: -1 / sqrt((1 - x) * (1 + x)), "np.arccos acos acos",
                      Interval(0.0, _ANGLE), SIGNED_UNIT, -1),
    "atan": _function(arb.atan, lambda y, x: 1 / (1 + x**2), "np.arctan atan atan", Interval(-_QUADRANT, _QUADRANT)),
    "atan2": Operation(_angle, _always(-_ANGLE, _ANGLE), lambda y, a, b: [b / (a**2 + b**2), -a / (a**2 + b**2)],
                       25, "np.arctan2({0}, {1})", "atan2({0}, {1})", sympy="atan2"),
    "sinh": _function(arb.sinh, lambda y, x: cosh(x), "np.sinh sinh sinh"),
    "cosh": Operation(arb.cosh, lambda x: _cosh_interval(x.absolute()), lambda y, x: sinh(x), 15,
                      "np.cosh({0})", "cosh({0})", sympy="cosh"),
    "tanh": _function(arb.tanh, lambda y, x: 4 * sigmoid(2 * x) * sigmoid(-2 * x), "np.tanh fg_tanh tanh", SIGNED_UNIT),
    "asinh": _function(arb.asinh, lambda y, x: 1 / sqrt(1 + x**2), "np.arcsinh asinh asinh"),
    "acosh": _function(arb.acosh, lambda y, x: 1 / (sqrt(x - 1) * sqrt(x + 1)), "np.arccosh acosh acosh", NONNEGATIVE, _ABOVE_ONE),
    "atanh": _function(arb.atanh, lambda y, x: 1 / ((1 - x) * (1 + x)), "np.arctanh atanh atanh", REALS, SIGNED_UNIT),

    # Special functions.
    "erf": _function(arb.erf, lambda y, x: _GAUSS * exp(-(x**2)), "arrays.erf fg_erf erf", SIGNED_UNIT),
    "erfc": _function(Ball.erfc, lambda y, x: -_GAUSS * exp(-(x**2)), "arrays.erfc fg_erfc erfc", Interval(0.0, 2.0), slope=-1),
    "erfcx": _function(Ball.erfcx, lambda y, x: 2 * x * y - _GAUSS, "arrays.erfcx fg_erfcx", NONNEGATIVE, slope=-1, cost=25),
    "erfinv": _function(arb.erfinv, lambda y, x: exp(y**2) / _GAUSS, "arrays.erfinv fg_erfinv erfinv", REALS, SIGNED_UNIT, cost=50),
    "erfcinv": _function(arb.erfcinv, lambda y, x: -exp(y**2) / _GAUSS, "arrays.erfcinv fg_erfcinv erfcinv",
                         REALS, Interval(0.0, 2.0), -1, cost=50),
    "gamma": Operation(arb.gamma, lambda x: Interval(0.885, math.inf) if x.lo >= 0 else REALS, lambda y, x: y * polygamma(x, 0),
                       50, "arrays.gamma({0})", "tgamma({0})", sympy="gamma"),
    "lgamma": _function(arb.lgamma, lambda y, x: polygamma(x, 0), "arrays.lgamma fg_lgamma loggamma",
                        Interval(-0.122, math.inf), NONNEGATIVE, slope=0, cost=50),
    "polygamma": Operation(Ball.polygamma, lambda x, n: (NONNEGATIVE if n % 2 else NONPOSITIVE) if n and x.lo >= 0 else REALS,
                           lambda y, x: polygamma(x, y.attr + 1), 60,
                           "arrays.polygamma({0}, {attr})", "fg_polygamma({0}, {attr})", "wide.polygamma({0}, {attr})"),

    # Kinks, steps and choices.
    "absolute": Operation(abs, Interval.absolute, lambda y, x: sign(x), 1, "np.abs({0})", "fg_magnitude({0})", sympy="Abs"),
    "sign": Operation(arb.sgn, lambda x: Interval(-float(x.lo < 0), float(x.hi > 0)), lambda y, x: ZERO, 2,
                      "arrays.sign({0})", "fg_sign({0})", sympy="sign"),
    "floor": Operation(arb.floor, lambda x: Interval(*(end // 1 if math.isfinite(end) else end for end in x)), lambda y, x: ZERO,
                       1, "np.floor({0})", "floor({0})", sympy="floor"),
    "maximum": _extreme(max, "maximum", Ball.maximum, lambda a, b: at_most(b, a)),
    "minimum": _extreme(min, "minimum", Ball.minimum, at_most),
    "where": Operation(balls.choose, lambda c, a, b: Interval.hull([a, b]), None, 3,
                       "arrays.where({0}, {1}, {2})", "{0} ? {1} : {2}"),
    "less": _infix("<", lambda a, b: balls.decide(a < b, a >= b), _always(*UNIT)),
    "at_most": _infix("<=", lambda a, b: balls.decide(a <= b, a > b), _always(*UNIT)),
    "equal": Operation(lambda a, b: balls.decide(a == b or a is b, a != b), numpy="{0} == {1}", opencl="{0} == {1}"),
    "isnan": Operation(lambda x: balls.decide(x.is_nan(), x.is_finite()), numpy="np.isnan({0})", opencl="fg_isnan({0})"),
    "and": _infix("&", lambda *xs: reduce(arb.min, xs), _always(*UNIT)),
    "or": _infix("|", lambda *xs: reduce(arb.max, xs), _always(*UNIT)),
    "not": Operation(lambda c: 1 - c, numpy="~{0}", opencl="!{0}", wide="~{0}"),

    # Along an axis. Their derivatives are in `gradient`.
    "sum": _reduction("total", operator.add, lambda x: x.times(SIZES)),
    "product": _reduction("product", operator.mul, lambda x: UNIT if x.within(UNIT) else NONNEGATIVE if x.lo >= 0 else REALS),
    "amax": _reduction("largest", Ball.maximum, lambda x: x),
    "amin": _reduction("smallest", Ball.minimum, lambda x: x),
    "any": Operation(arb.max, numpy="{0}.any({attr}, keepdims=True)", wide="{0}.any({attr}, keepdims=True)",
                     framework="arrays.any({0}, {attr})"),
    "gather": Operation(interval=lambda x, label: x, numpy="arrays.pick({0}, {1}, {attr})", wide="wide.pick({0}, {1}, {attr})"),
    "contract": Operation(interval=lambda a, b: a.times(b).times(SIZES), numpy="arrays.contract({0}, {1}, {attr})",
                          wide="wide.total({0} * {1}, {attr})"),
    "outer": Operation(interval=Interval.times, numpy="arrays.Outer({0}, {1})", wide="{0} * {1}"),  # a gradient's unformed product
    "parts": Operation(),  # the terms of a gradient that has such products

    # Marks that the compiler leaves for itself.
    "within": _identity(lambda x, known: x.clip(known), ONE),
    "frozen": _identity(lambda x: x, ZERO),  # a shift or scale that the result does not depend on
    "apart": _identity(lambda x: x, ONE),  # a leaf of the mean that stands in at a kink, while that is differentiated
    "kink": _identity(_always(*UNIT), None),  # whether two branches meet, which matters only on the border that follows
    "void": Operation(lambda x, c: x if c == 0 else arb("nan"), lambda x, c: x, numpy="arrays.void({0}, {1})", opencl="{1} ? FG_NAN : {0}"),
    "cleared": Operation(interval=lambda x, c: Interval.hull([x, Interval(0.0, 0.0)]),  # 0 where the condition holds, whatever x is
                         numpy="arrays.cleared({0}, {1})", opencl="{1} ? R(0.0) : {0}"),
    "plus_zero": Operation(lambda x: x, lambda x: x, None, 1, "np.add({0}, 0.0)", "fg_plus({0}, R(0.0))",  # -0.0 becomes 0.0
                           framework="arrays.where({0} == 0, 0.0, {0})"),
    "is_unsure": Operation(),  # whether a ball of the careful path leaves its sign open
    "only": Operation(numpy="arrays.only({0}, {attr}, {1})"),  # a costly function, for the elements that take its branch
    "never": Operation(cost=0),  # a check, which ends an attempt if its condition holds
    "least": Operation(opencl="fg_least({0}, {1})", framework="arrays.fmin({0}, {1})"),  # of two magnitudes; both let no NaN hide the other
    "most": Operation(interval=_always(*NONNEGATIVE), opencl="fg_most({0}, {1})", framework="arrays.maximum({0}, {1})"),
    "is_below": Operation(opencl="fg_is_below({0}, {1})"),  # alarms, which hold in their sign bit and may do so in vain
    "is_negative": Operation(opencl="fg_is_negative({0})"),
    "reaches": Operation(opencl="fg_reaches({0}, {1})"),  # a magnitude, or a NaN
    "exceeds": Operation(opencl="fg_exceeds({0}, {1})"),
    "less_periods": Operation(Ball.less_periods, wide="wide.less_periods({0}, {attr})"),  # under a periodic function
    "best": Operation(Ball.best, lambda a, b: a),
    "polynomial": Operation(lambda x, p: reduce(lambda y, c: y * x + c, reversed(p.double), balls.NO), lambda x, p: p.image, None, 5,
                            "arrays.polynomial({0}, {attr})", wide="wide.polynomial({0}, {attr})"),
    "blur": Operation(Ball.blur, lambda x, bound: x),

    # Stable primitives, which carry their own derivatives.
    "sigmoid": Operation(None, balls.monotone(lambda x: 1 / (1 + (-x).exp()), REALS, UNIT), lambda y, x: y * sigmoid(-x),
                         meaning=lambda x: 1 / (1 + exp(-x)), expansion=composites.sigmoid),
    "softplus": Operation(None, balls.monotone(lambda x: x.exp().log1p(), REALS, NONNEGATIVE), lambda y, x: sigmoid(x),
                          meaning=lambda x: log(1 + exp(x)), expansion=composites.softplus),
    "log1mexp": Operation(None, _always(*NONPOSITIVE), lambda y, x: exp(x) / expm1(x),
                          meaning=lambda x: log(-expm1(x)), expansion=composites.log1mexp, domain=NONPOSITIVE),
    "logaddexp": Operation(None, lambda a, b: Interval(max(a.lo, b.lo), max(a.hi, b.hi) + 1), lambda y, a, b: [sigmoid(a - b), sigmoid(b - a)],
                           meaning=lambda a, b: log(exp(a) + exp(b)), expansion=composites.logaddexp),
    "log_half_erfc": Operation(None, _always(*NONPOSITIVE), lambda y, x: -Node("erfc_hazard", (x,)),
                               meaning=lambda x: log(erfc(x) / 2), expansion=composites.log_half_erfc),
    "erfc_hazard": Operation(None, _always(*NONNEGATIVE), lambda y, x: y * (y - 2 * x),
                             meaning=lambda x: _GAUSS / erfcx(x), expansion=composites.erfc_hazard),
    "erf_between": Operation(None, _always(-2.0, 2.0), lambda y, a, b: [-_GAUSS * exp(-(a**2)), _GAUSS * exp(-(b**2))],
                             meaning=composites.erf_between, expansion=composites.erf_between),
    "hypot": Operation(None, lambda x: _root_interval(x, 2), lambda y, x: where(less(0, x), 1 / (2 * y), 0),
                       meaning=sqrt, expansion=sqrt),  # the root of a sum of squares, which has a kink at 0
    "logsumexp": Operation(None, lambda x: x.plus(Interval(0.0, 28.0)),
                           meaning=composites.textbook_logsumexp, expansion=composites.logsumexp),
    "softmax": Operation(None, _always(*UNIT), meaning=composites.textbook_softmax, expansion=composites.softmax),
    "log_softmax": Operation(None, _always(*NONPOSITIVE), meaning=lambda z, k: log(composites.textbook_softmax(z, k)),
                             expansion=composites.log_softmax),
    "log_softmax_pullback": Operation(meaning=composites.textbook_log_softmax_pullback, expansion=composites.log_softmax_pullback),
}
# fmt: on

# Cheaper versions, for an operand whose interval is known.
NARROWER = {
    "erfcx": (NONNEGATIVE, "erfcx_nonnegative"),
    "exp": (NONPOSITIVE, "exp_nonpositive"),
    "log1p": (UNIT, "log1p_unit"),
}


def attributes(node: Node) -> tuple:
    """What follows the operands in a call to one of the operation's rules."""
    return () if node.attr is None else (node.attr,)


def partials(node: Node) -> list[Node]:
    """The derivative of an elementwise operation in each of its operands."""
    derivative = OPERATIONS[node.op].derivative
    assert derivative, f"{node.op} has no derivative"
    result = derivative(node, *node.args)
    return result if isinstance(result, list) else [result]


def meaning(node: Node) -> Node:
    """A composite in textbook form; any other node as it is."""
    define = OPERATIONS[node.op].meaning
    return define(*node.args, *attributes(node)) if define else node


def expansion(node: Node) -> Node:
    """A composite as it is computed; any other node as it is."""
    expand = OPERATIONS[node.op].expansion
    return expand(*node.args, *attributes(node)) if expand else node


def wide_spelling(node: Node) -> str:
    operands = ", ".join(f"{{{i}}}" for i in range(min(len(node.args), 2 + (node.op == "where"))))
    return OPERATIONS[node.op].wide or f"wide.{node.op}({operands})"
