"""A graph in; the same graph in the operations that kernels execute out.

Composites expand, constants fold, sums and products become pairs, and a sum over an axis becomes a gather
or a contraction where it is one.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from itertools import groupby

from flint import arb, ctx

from . import balls
from .build import rebuild, where
from .exact import applied
from .node import FALSE, NUMBERS, ONE, TRUE, ZERO, Dim, Node, add, const, factors, mul, terms, walk
from .operations import OPERATIONS, expansion
from .ranges import bounds

_LOGIC = ("and", "or", "not", "any")
_TESTS = ("less", "at_most", "equal", "isnan", "is_unsure", "is_below", "is_negative", "reaches", "exceeds")
CONDITIONS = frozenset({*_LOGIC, *_TESTS, "true", "false", "full_precision", "kink", "never"})
_VARYING = ("input", "size", "index", "inf", "nan", "tiny", "slack", "full_precision")


def to_float(value: Fraction) -> float:
    return float(value) if abs(value) < 2**1024 - 2**970 else math.inf if value > 0 else -math.inf


def _pair(op: str, a: Node, b: Node) -> Node:
    return Node(op, (a, b))


def _fold(op: str, nodes: Sequence[Node]) -> Node:
    """Left to right, or by halves when there are many, so that rounding errors do not pile up."""
    if len(nodes) > 8:
        return _pair(op, _fold(op, nodes[: len(nodes) // 2]), _fold(op, nodes[len(nodes) // 2 :]))
    return reduce(lambda a, b: _pair(op, a, b), nodes)


def _raised(base: Node, exponent: int) -> Node:
    if exponent == 1:
        return base
    return (
        _pair("times", _raised(base, exponent - 1), base)
        if exponent % 2
        else Node("square", (_raised(base, exponent // 2),))
    )


def _is_dyadic(value: Fraction) -> bool:
    return value.denominator & (value.denominator - 1) == 0


def _may_be_minus_zero(x: Node, depth: int = 8) -> bool:
    each = (depth == 0 or _may_be_minus_zero(arg, depth - 1) for arg in x.args)
    if bounds(x).least or x.op in ("const", "absolute", "square", "exp", "erfc", "indicator", "index", "plus_zero"):
        return False
    match x.op:
        case "plus":
            return all(each)
        case "minus" | "within" | "sqrt" | "sum":
            return next(each)
        case "times" | "divide":
            return any(each) or any(bounds(arg).lo < 0 for arg in x.args)
    return True


def _plus_zero(x: Node) -> Node:
    return Node("plus_zero", (x,)) if _may_be_minus_zero(x) else x


def split_product(node: Node) -> tuple[Node, Node] | None:
    """A product as two factors on different axes, the way that a matrix product wants it."""
    scale, parts = factors(node)
    each = [base.axes for base, _ in parts if base.axes]
    widest = [axes for axes in each if not any(axes < other for other in each)]
    own = min(widest if len(set(widest)) == 2 else each, key=len, default=node.axes)
    first = [(base, n) for base, n in parts if base.axes <= own]
    second = [(base, n) for base, n in parts if not base.axes <= own]
    return (scale * mul(first), mul(second)) if second else None


def _masked_product(mask: Node, x: Node) -> tuple[Node, Node] | None:
    """As `split_product`, with the mask on a factor that has its axes. Gradients of ReLUs and of rows are such."""
    a, b = split_product(x) or (ONE, x)
    if a is not ONE and mask.axes <= b.axes < x.axes:
        return a, where(mask, b, 0)
    return (where(mask, a, 0), b) if not b.axes <= mask.axes | a.axes and not mask.axes | a.axes <= b.axes else None


def _selected(body: Node, axis: Dim) -> tuple[Node, Node] | None:
    """For a term that is 0 but at the position that a label picks: the term there, and the label."""
    if body.op != "where":
        return None
    condition, then, otherwise = body.args
    if otherwise is ZERO and condition.op == "equal":
        sides = set(condition.args) - {Node("index", attr=axis)}
        if len(sides) == 1 and axis not in (label := sides.pop()).axes:
            return then, label
    if ZERO in (then, otherwise) and (inner := _selected(otherwise if then is ZERO else then, axis)):
        return where(condition, *(ZERO if branch is ZERO else inner[0] for branch in (then, otherwise))), inner[1]
    return None


class Lowering:
    """Lowers nodes on demand and remembers them. Unless it `rounds`, constants stay expressions and quotients.

    `signs` are those that a formula implies beyond the intervals. A zero gets its node's sign where a pole shows it.
    """

    def __init__(
        self, rounds: bool = True, expand: Callable[[Node], Node] = expansion, signs: Mapping[Node, int] = {}
    ) -> None:
        self.rounds, self.expand, self.signs = rounds, expand, signs
        self.lowered: dict[Node, Node] = {}
        self._constants: dict[Node, arb | None] = {}

    def __call__(self, node: Node) -> Node:
        for part in walk([node], known=self.lowered):
            if part not in self.lowered:
                self.lowered[part] = self._folded(part) or self._lower(part)
        return self.lowered[node]

    def gradient(self, node: Node) -> Node:
        """Lower a gradient, leaving its outer products for the runtime to sum over the batch."""
        outer, others = [], []
        for scale, term in terms(node):
            pair = split_product(scale * term)
            if pair and all(factor.axes < term.axes for factor in pair):
                outer.append(Node("outer", tuple(map(self, pair))))
            else:
                others.append((scale, term))
        return Node("parts", (*outer, *([self(add(others))] if others else []))) if outer else self(node)

    def is_constant(self, node: Node) -> bool:
        return self._folded(node) is not None

    def _constant(self, node: Node) -> arb | None:
        with ctx.workprec(512):
            for part in walk([node], known=self._constants):
                args = [self._constants[arg] for arg in part.args]
                fixed = part.op not in _VARYING and not part.axes and all(arg is not None for arg in args)
                self._constants[part] = applied(part, args) if fixed else None
        return self._constants[node]

    def _folded(self, node: Node) -> Node | None:
        value = self._constant(node)
        if value is None or node.op == "const" or not value.is_finite():
            return None
        if node.op in CONDITIONS:
            return TRUE if value == 1 else FALSE
        if value.contains(0):
            return ZERO
        if abs(balls.log2_size(value)) > 10_000:
            return None
        if value.is_exact():
            return const(balls.midpoint(value))
        with ctx.workprec(120):
            return Node("irrational", attr=balls.midpoint(+value)) if self.rounds else None

    def _lower(self, node: Node) -> Node:
        if OPERATIONS[node.op].expansion:
            return self(self.expand(node))
        args = [self.lowered[arg] for arg in node.args]
        match node.op:
            case "add":
                return self._sum(node)
            case "mul":
                return self._product(node)
            case "sum":
                return self._axis_sum(node.args[0], node.attr)
            case "root" if node.attr == 2:
                return Node("sqrt", tuple(args))
            case "where" if args[1:] == [ONE, ZERO] and args[0] not in (TRUE, FALSE):
                return Node("indicator", (args[0],))
            case "maximum" | "minimum":
                return _fold(node.op, args)
            case "power" | "gamma" | "polygamma":
                args[0] = self._signed(node.args[0])
            case "atan2":
                args = list(map(_plus_zero, args))
            case "and" | "or" | "not" | "where" | "kink":
                return rebuild(node, args)
        return Node(node.op, tuple(args), node.attr)

    def _signed(self, node: Node) -> Node:
        sign = 0 if bounds(node).least else bounds(node).sign or self.signs.get(node, 0)
        return (
            Node("negative", (_plus_zero(self(-node)),)) if sign < 0 else _plus_zero(self(node)) if sign else self(node)
        )

    def _sum(self, node: Node) -> Node:
        fixed = {t: c for c, t in terms(node) if t is ONE or self._folded(t)}
        offset = add((c, t) for t, c in fixed.items())
        number = self._folded(offset) or offset
        if number.op not in NUMBERS:  # too large to write down
            fixed, number = {}, ZERO
        varying = sorted(((c, t) for c, t in terms(node) if t not in fixed), key=lambda pair: len(pair[1].axes))
        signed = [(c > 0, self._product(abs(c) * t)) for c, t in varying]
        if number is not ZERO:
            signed.insert(0, (number.attr > 0, Node(number.op, attr=abs(number.attr))))
        if len(signed) > 8:
            return _fold("plus", [term if plus else Node("negative", (term,)) for plus, term in signed])
        if not any(plus for plus, _ in signed):
            return Node("negative", (_fold("plus", [term for _, term in signed]),))
        _, result = signed.pop(next(i for i, (plus, _) in enumerate(signed) if plus))
        for plus, term in signed:
            result = _pair("plus" if plus else "minus", result, term)
        return result

    def _product(self, node: Node) -> Node:
        scale, parts = factors(node)
        fixed = [(base, n) for base, n in parts if self._folded(base)]
        number = self._folded(scale * mul(fixed)) if fixed else None
        if number:
            parts = [part for part in parts if part not in fixed]
        elif _is_dyadic(scale) or (scale.numerator != 1 and self.rounds):
            number = const(scale)
        else:
            number, parts = const(scale.numerator), [(const(scale.denominator), -1), *parts]
        above = [number] if number is not ONE else []
        below: list[Node] = []
        # Factors with fewer axes combine first, outside the loops over the other axes.
        for _, group in groupby(sorted(parts, key=lambda p: len(p[0].axes)), lambda p: len(p[0].axes)):
            if above and below:
                above, below = [_pair("divide", _fold("times", above), _fold("times", below))], []
            for base, n in group:
                (above if n > 0 else below).append(
                    _raised(self._signed(base) if n < 0 and n % 2 else self(base), abs(n))
                )
        numerator = _fold("times", above or [ONE])
        return _pair("divide", numerator, _fold("times", below)) if below else numerator

    def _axis_sum(self, body: Node, axis: Dim) -> Node:
        if found := _selected(body, axis):
            picked, label = map(self, found)
            return Node("gather", (picked, label), axis) if axis in picked.axes else picked
        pair = _masked_product(*body.args[:2]) if body.op == "where" and body.args[2] is ZERO else split_product(body)
        if pair and all(axis in factor.axes for factor in pair):
            return Node("contract", tuple(map(self, pair)), axis)
        return Node("sum", (self(body),), axis)


class Rewiring:
    """Rebuilds lowered graphs from the inputs up. `change` takes each node on its new operands, and as it was."""

    def __init__(self, change: Callable[[Node, Node], Node]) -> None:
        self.change, self.done = change, dict[Node, Node]()

    def __call__(self, root: Node) -> Node:
        for node in walk([root], known=self.done):
            args = tuple(self.done[arg] for arg in node.args)
            rebuilt = rebuild(node, args) if node.op in (*_LOGIC, "where") else Node(node.op, args, node.attr)
            self.done[node] = self.change(rebuilt, node) if rebuilt.op == node.op else rebuilt
        return self.done[root]


def cost(roots: Sequence[Node]) -> float:
    """The work in a lowered graph, in additions."""
    return sum(OPERATIONS[node.op].cost * (len(node.args) - 1 or 1) for node in walk(roots) if node.args)
