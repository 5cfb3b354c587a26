"""Guards: a lowered graph in, the condition under which its result cannot be trusted out.

A kernel turns a doubted result into NaN, and its runtime computes every NaN again on the careful path.
The range guards here follow from interval analysis alone, with float32's limits, which serve float64 too.
"""

import math
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import cache

from ..graph.build import absolute, anywhere, both, either, equal, less, negate
from ..graph.lowering import CONDITIONS
from ..graph.node import FALSE, INF, REDUCTIONS, TRUE, ZERO, Node, const, walk
from ..graph.ranges import bounds
from ..language.program import Program

LARGEST, SMALLEST = 2.0**127, 2.0**-126
TINY = Node("tiny")  # the smallest normal number of the dtype
WHOLE_RESULT = Node("parts")  # among guards, the place of one that holds in any branch

_GROWING = {"plus", "minus", "times", "weighted", "divide", "square", "sum", "product", "contract", "power"}
_GROWING |= {"exp", "expm1", "sinh", "cosh", "gamma", "lgamma", "polygamma", "erfcx", "const", "irrational"}
_SHRINKING = {"times", "weighted", "divide", "square", "product", "contract", "power", "exp", "erfc", "gamma"}
_SHRINKING |= {"polygamma", "atan2", "const", "irrational"}
# Past the float range these are flat, or overflow themselves.
_SATURATING = {"exp", "expm1", "sinh", "cosh", "gamma", "lgamma", "tanh", "atan", "erf", "erfc", "erfcx", "sign"}
_SELECTING = {"where", "maximum", "minimum", "amax", "amin"}
_PASSING = {"negative", "absolute", "within", "frozen", "floor", "gather", "square", "plus_zero"}
# These give a small argument's error no room to grow.
_GENTLE = {
    "plus",
    "minus",
    "sum",
    "exp",
    "expm1",
    "log1p",
    "sin",
    "cos",
    "tan",
    "sinpi",
    "cospi",
    "asin",
    "acos",
    "atan",
}
_GENTLE |= (
    {"sinh", "cosh", "tanh", "asinh", "atanh", "erf", "erfc", "erfcx", "erfinv", "parts"}
    | _SELECTING
    | _PASSING - {"floor"}
)
_ZERO_AT_ZERO = {
    "divide",
    "square",
    "negative",
    "within",
    "plus_zero",
    "absolute",
    "power",
    "expm1",
    "log1p",
    "sin",
    "tan",
    "tanh",
    "atan",
}

PRODUCTS = ("times", "weighted", "contract", "outer")
_INFINITIES = {INF, Node("negative", (INF,))}
_STEP_BITS, ROOM_BITS = 8, 19  # an underflow's error may grow this much at one step, and in all
LARGE = const(2**_STEP_BITS)


class Infinity(IntEnum):
    """What an infinite value of a node can mean."""

    NEVER = 0
    TRUE = 1  # the exact value is beyond the float range too
    MAYBE_FALSE = 2


def not_finite(x: Node) -> Node:
    """Unless it is so by choice, as a masked score is."""
    if x.op == "where" and _INFINITIES.intersection(x.args):
        then, otherwise = (FALSE if branch in _INFINITIES else not_finite(branch) for branch in x.args[1:])
        return either(both(x.args[0], then), both(negate(x.args[0]), otherwise))
    return negate(less(absolute(x), INF))


def _can_overflow(node: Node) -> bool:
    """Whether finite operands can give an infinite result."""
    sizes = [bounds(arg).largest for arg in node.args]
    if node.op in ("plus", "minus") and min(sizes) < 2.0**64:
        return False
    if node.op in ("times", "weighted") and min(sizes) <= 1:
        return False
    return node.op in _GROWING and not (node.op == "divide" and bounds(node.args[1]).least >= 1)


def _is_sizeable(x: Node) -> Node:
    """Whether a term is so large that its own rounding hides any underflow beneath it."""
    return less(Node("times", (TINY, const(2 ** (ROOM_BITS + 1)))), absolute(x))


def _is_product(x: Node) -> bool:
    """Whether x is small only when a product in it is, and not by cancellation."""
    while x.op in _PASSING - {"frozen", "square"} or x.op == "sum":
        x = x.args[0]
    if x.op == "plus":
        return bounds(x.args[0]).sign * bounds(x.args[1]).sign == 1 or all(map(_is_product, x.args))
    return x.op in _SHRINKING - {"contract"}


class RangeGuards:
    """Finds where an overflow or an underflow could change a result."""

    def __init__(self) -> None:
        self.infinity: dict[Node, Infinity] = {}
        self.growth: dict[Node, float] = {}  # log2 of an underflow's error in a node, in units of the least float
        self.base: dict[
            Node, Node
        ] = {}  # what a node is a whole power of; on the way there nothing comes back in range
        self.own: dict[Node, Node] = {}
        self.tested: dict[Node, list[Node]] = {}  # the operands of each node that must be finite
        self.magnified: list[Node] = []  # and those that must not have underflowed
        self._is_zero = cache(self._zero_test)

    def visit(self, node: Node) -> Node:
        """The node's own guard. Its operands have been visited."""
        if node not in self.own:
            bases = {self.base[arg] for arg in node.args}
            self.base[node] = bases.pop() if node.op in ("times", "square") and len(bases) == 1 else node
            self.own[node] = either(self._overflow(node), self._underflow(node))
        return self.own[node]

    def at_result(self, node: Node) -> Node:
        return not_finite(node) if self.infinity[node] is Infinity.MAYBE_FALSE else FALSE

    def alarm(self, node: Node) -> Node:
        """A condition that holds wherever an underflow beneath the node matters and is not among `magnified`."""
        return FALSE

    def may_underflow(self, node: Node) -> Node:
        """A condition without which a tiny value of the node is exact."""
        return TRUE

    def overflows(self, node: Node) -> bool:
        return bool(self.infinity[node]) and _can_overflow(node)

    def underflows(self, node: Node) -> bool:
        return node.op in _SHRINKING and self.growth[node] > -math.inf

    def _overflow(self, node: Node) -> Node:
        op, states = node.op, [self.infinity[arg] for arg in node.args]
        risky = [arg for arg, state in zip(node.args, states) if state]
        false = [arg for arg, state in zip(node.args, states) if state is Infinity.MAYBE_FALSE]
        state, checked = max(states, default=Infinity.NEVER), []
        if op in CONDITIONS:
            state, checked = Infinity.NEVER, risky if len(risky) > 1 else false
        elif op in _SATURATING or op in _SELECTING - {"where"}:
            state, checked = min(state, Infinity.TRUE), false
        elif op == "power":  # even a true infinity, for 1**inf and inf**0 are limits
            state, checked = Infinity.NEVER, [arg for arg in node.args if bounds(arg).largest > LARGEST]
        elif self.base[node] is not node:
            pass
        elif op in ("atan2", "polygamma", "contract", "outer"):
            state, checked = Infinity.NEVER, risky
        elif op == "divide":
            harmless = bounds(node.args[0]).largest <= 2 and states[1] is Infinity.TRUE
            checked = [node.args[1]] if states[1] and not harmless else []
            state = Infinity.MAYBE_FALSE if states[0] and bounds(node.args[1]).largest > 1 else states[0]
        elif state and not self._keeps_size(node):
            state = Infinity.MAYBE_FALSE
        if bounds(node).largest <= LARGEST:
            state = Infinity.NEVER
        elif _can_overflow(node):
            mixed = op in ("product", "contract") or (op == "sum" and not bounds(node).sign)
            state = max(state, Infinity.MAYBE_FALSE if mixed else Infinity.TRUE)
        self.infinity[node], self.tested[node] = state, checked
        return either(*(anywhere(not_finite(arg), arg.axes - node.axes) for arg in checked))

    def _keeps_size(self, node: Node) -> bool:
        """Whether an operand beyond the float range puts the result beyond it."""
        if node.op in ("plus", "minus"):
            a, b = map(bounds, node.args)
            return a.sign * b.sign == (1 if node.op == "plus" else -1) or min(a.largest, b.largest) < 2.0**64
        if node.op in ("times", "weighted"):
            return all(bounds(b).least >= 1 for a, b in (node.args, node.args[::-1]) if self.infinity[a])
        return node.op in _PASSING | {"where"} or (node.op == "sum" and bounds(node).sign != 0)

    def _underflow(self, node: Node) -> Node:
        guards, growth = [], -math.inf
        for position, arg in enumerate(node.args):
            if (bits := self.growth[arg]) == -math.inf or node.op in _GENTLE or self.base[node] is not node:
                growth = max(growth, bits)
                continue
            gain, large = self._gain(node, position)
            if bits + gain > ROOM_BITS:
                gain, large = (_STEP_BITS, large) if bits + _STEP_BITS <= ROOM_BITS else (-math.inf, TRUE)
                limit = Node("times", (TINY, const(2 ** math.ceil(max(bits, 0))))) if bits > 0 else TINY
                small = both(less(absolute(arg), limit), negate(self._is_zero(arg)))
                guards.append(both(anywhere(small, arg.axes - node.axes), anywhere(large, large.axes - node.axes)))
                self.magnified.append(arg)
                gain = -math.inf if large is TRUE else gain
            growth = max(growth, bits + gain)
        if node.op in _SHRINKING and node is not ZERO and not self._scales_up(node):
            growth = max(growth, 0.0)
        if node.op == "divide" and self.infinity[node.args[1]]:
            growth = max(growth, float(ROOM_BITS))  # 1/x is 0 where it should only be subnormal
        self.growth[node] = -math.inf if node.op in CONDITIONS or bounds(node).least > SMALLEST * 2**24 else growth
        return either(*guards)

    def _zero_test(self, x: Node, depth: int = 12) -> Node:
        """A condition under which x is 0 for another reason than underflow."""
        if bounds(x).least > 0:
            return FALSE
        if self.growth[x] == -math.inf:
            return equal(x, 0)
        if depth == 0:
            return FALSE
        first, *others = (self._is_zero(arg, depth - 1) for arg in x.args) if x.args else [FALSE]
        match x.op:
            case "times" | "weighted":
                return either(first, *others)
            case "plus" | "minus":
                return either(both(first, *others), both(equal(x, 0), _is_sizeable(x.args[0])))
            case "sum":
                cancelled = both(equal(x, 0), anywhere(_is_sizeable(x.args[0]), [x.attr]))
                return either(negate(anywhere(negate(first), [x.attr])), cancelled)
            case "where":
                return either(both(x.args[0], others[0]), both(negate(x.args[0]), others[1]))
        return first if x.op in _ZERO_AT_ZERO else FALSE

    @staticmethod
    def _scales_up(node: Node) -> bool:
        """Whether the node is an operand times a whole number, which is exact among the subnormals."""
        return node.op == "times" and any(a.op == "const" and a.attr.denominator == 1 for a in node.args)

    @staticmethod
    def _gain(node: Node, position: int) -> tuple[float, Node]:
        """log2 of the most that the node magnifies an operand's error by, and when it does so by over a step."""
        if node.op in PRODUCTS:
            other = node.args[1 - position]
            return math.log2(bounds(other).largest or 1), less(LARGE, absolute(other))
        if node.op == "divide" and position == 0:
            least = bounds(node.args[1]).least
            return -math.log2(least) if least else math.inf, less(absolute(node.args[1]), 2.0**-_STEP_BITS)
        if node.op in CONDITIONS and not (
            _is_product(node.args[position]) and bounds(node.args[position - 1]).least < SMALLEST * 2**24
        ):
            return -math.inf, FALSE
        return math.inf, TRUE


def range_guards(program: Program) -> type[RangeGuards]:
    from .layers import LayerGuards  # which builds on this module

    return RangeGuards if program.is_searched else LayerGuards


class Unguarded(RangeGuards):
    """For a graph whose range is watched in another way."""

    def visit(self, node: Node) -> Node:
        return FALSE

    def at_result(self, node: Node) -> Node:
        return FALSE


class Doubts:
    """Carries guards forward to the results. A guard in a branch that is not taken does not count."""

    def __init__(self, extra: Mapping[Node, Node] = {}, ranges: RangeGuards | None = None) -> None:
        self.ranges, self.extra = ranges or RangeGuards(), extra
        self.carried: dict[Node, Node] = {}

    def __call__(self, result: Node) -> Node:
        for node in walk([result], known=self.carried):
            self.carried[node] = either(self._inherited(node), self.ranges.visit(node), self.extra.get(node, FALSE))
        return either(self.carried[result], self.ranges.at_result(result), self.extra.get(WHOLE_RESULT, FALSE))

    def _inherited(self, node: Node) -> Node:
        doubts = [self.carried[arg] for arg in node.args]
        if node.op == "kink":
            return FALSE
        if node.op == "where":
            common = either(doubts[0], *set(alternatives(doubts[1])) & set(alternatives(doubts[2])))
            then, otherwise = (either(*set(alternatives(d)) - set(alternatives(common))) for d in doubts[1:])
            return either(common, both(node.args[0], then), both(negate(node.args[0]), otherwise))
        if node.op in ("and", "or") and set(doubts) != {FALSE}:  # one sure operand may decide it
            open_ended = (either(d, x if node.op == "and" else negate(x)) for x, d in zip(node.args, doubts))
            return both(either(*doubts), *(x for x, d in zip(open_ended, doubts) if d is not either(*doubts)))
        return anywhere(either(*doubts), [node.attr] if node.op in REDUCTIONS else [])


def alternatives(condition: Node) -> Iterable[Node]:
    return condition.args if condition.op == "or" else [condition]
