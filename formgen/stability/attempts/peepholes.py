"""A lowered graph in, a cheaper one out. It is equal to the first wherever it has no kink and gives no NaN."""

from collections import Counter
from collections.abc import Callable, Sequence

from ...graph.build import absolute, both, equal, exp, less, negate, where, within
from ...graph.interval import UNIT
from ...graph.lowering import Rewiring
from ...graph.node import FALSE, INF, NUMBERS, ONE, REDUCTIONS, TRUE, ZERO, Node, inputs, walk
from ...graph.operations import expansion
from ...graph.ranges import bounds, nonnegative
from .masks import unmasked

_HUGE = 2**18
_SWALLOWING = ("less", "at_most", "equal", "power")  # a NaN operand may leave no trace


def _negative(x: Node) -> Node:
    if x.op == "negative":
        return x.args[0]
    if x.op in NUMBERS:
        return Node(x.op, attr=-x.attr)
    if x.op == "times" and x.args[0].op in NUMBERS:
        return Node("times", (_negative(x.args[0]), x.args[1]))
    return Node("negative", (x,))


def one_sided(node: Node) -> Node:
    """As `expansion`, but a sigmoid whose argument has a known sign needs no choice."""
    if node.op != "sigmoid" or not (sign := bounds(x := node.args[0]).sign):
        return expansion(node)
    return within((1 if sign > 0 else exp(x)) / (1 + exp(-sign * x)), UNIT)


def unsigned(x: Node) -> Node:
    """Without a magnitude that can only change the sign of a zero."""
    if x.op == "absolute" and (sign := bounds(x.args[0]).sign):
        return x.args[0] if sign > 0 else _negative(x.args[0])
    if x.op == "negative":
        return _negative(unsigned(x.args[0]))
    return Node("times", (x.args[0], unsigned(x.args[1]))) if x.op == "times" and x.args[0].op in NUMBERS else x


def _compared(node: Node) -> Node:
    a, b = map(unsigned, node.args)
    if node.op == "less" and bounds(a).lo >= bounds(b).hi:
        return FALSE
    if a is ZERO and b.op == "negative":
        a, b = b.args[0], ZERO
    elif b is ZERO and a.op == "negative":
        a, b = ZERO, a.args[0]
    return Node(node.op, (a, b))


def _with_hint(guard: Node) -> Node:
    """A sum cancels a positive term only if the other is negative, which is quick to see if that is a parameter."""
    if guard.op == "less" and (scaled := guard.args[0]).op == "times" and scaled.args[1].op == "absolute":
        total, term = scaled.args[1].args[0], guard.args[1]
        if total.op == "plus" and term in total.args and nonnegative(term) and bounds(scaled.args[0]).lo >= 1:
            other = total.args[total.args[0] is term]
            return both(less(other, 0), guard) if set(inputs([other])) < set(inputs([term])) else guard
    return guard


def _signs_gathered(node: Node) -> Node:
    """A sum or difference without the negations that it can absorb."""
    a, b = node.args
    if b.op == "negative":
        return Node("minus" if node.op == "plus" else "plus", (a, b.args[0]))
    return Node("minus", (b, a.args[0])) if node.op == "plus" and a.op == "negative" else node


def _scaled_inside(node: Node) -> Node:
    """A weight's gradient is a product of two matrices, and likely the largest array of the three."""
    scale, product = node.args
    data, computed = sorted(product.args, key=lambda x: x.op != "input")
    if len(product.axes) < 2 or computed.op == "input":
        return node
    return Node("contract", (data, Node("times", (scale, computed))), product.attr)


def _joined(node: Node) -> Node | None:
    """A sum or difference of two branches that exclude each other, as one choice."""
    a, b = node.args
    if not (a.op == b.op == "where" and a.args[0] is b.args[0]):
        return None
    pairs = list(zip(a.args[1:], b.args[1:]))
    if not all(ZERO in pair for pair in pairs):
        return None
    return where(a.args[0], *(x if y is ZERO else y if node.op == "plus" else _negative(y) for x, y in pairs))


class Simplifier(Rewiring):
    """Without `happens`, every NaN that arises is noticed. With it, only one that reaches a result is.

    It then says whether a condition holds on data that is nothing special.
    """

    def __init__(self, roots: Sequence[Node], happens: Callable[[Node], bool] | None = None) -> None:
        super().__init__(self._simplified)
        self.happens = happens
        self.values = set(walk(roots))  # any other node belongs to a guard
        self.signed = {x for node in self.values if node.op in ("atan2", "gamma", "polygamma") for x in node.args}
        self.uses = Counter([*roots, *(arg for node in self.values for arg in node.args)])
        self.assumed: dict[Node, Node] = {}  # guards that only huge values trip, each with a check to stand for it
        live = walk(roots if happens else [], leaf=lambda node: node.op == "kink")
        self.hidden = set(walk(arg for node in live if node.op in _SWALLOWING for arg in node.args))

    def merges(self, node: Node) -> bool:
        """Whether a sum turns out to be a choice, which cannot cancel."""

        def bare(x: Node) -> Node:
            return x.args[0] if x.op == "negative" else x

        return bare(node).op in ("plus", "minus") and bare(self(node)).op == "where"

    def _simplified(self, node: Node, original: Node) -> Node:
        args, may_give_nan = node.args, original not in self.hidden
        if node.op in REDUCTIONS and not all(node.attr in arg.axes for arg in args[: 1 + (node.op == "contract")]):
            return original  # what is left has no axis to run along
        match node.op:
            case "kink":
                return FALSE
            case "indicator" if args[0] in (TRUE, FALSE):
                return ONE if args[0] is TRUE else ZERO
            case "void" if args[1] is FALSE:
                return args[0]
            case "times" | "divide" | "weighted" if args[1] is ONE:
                return args[0]
            case "times" if args[0] is ONE:
                return args[1]
            case "times" if args[1].op == "contract" and self.uses[original.args[1]] == 1 and not args[0].axes:
                return _scaled_inside(node)
            case "plus" | "minus":
                return args[0] if args[1] is ZERO else _joined(node) or _signs_gathered(node)
            case "plus_zero" if not self.happens:  # a quotient's pole raises a flag
                return node if original in self.signed else args[0]
            case "negative":
                return _negative(args[0])
            case "absolute" if args[0].op == "negative":
                return absolute(args[0].args[0])
            case "maximum" | "minimum" if all(arg.op in NUMBERS for arg in args):
                return (max if node.op == "maximum" else min)(args, key=lambda number: number.attr)
            case "maximum" if self.happens and original not in self.values and all(map(nonnegative, args)):
                return Node("most", args)
            case "exp":
                return Node("exp", (unsigned(args[0]),))
            case "less" if original not in self.values and (floor := bounds(args[0]).lo) >= _HUGE:
                self.assumed[original] = less(min(floor, 2**20), args[1])
                return FALSE
            case "less" if not self.happens and original not in self.values:
                return _with_hint(_compared(node))
            case "less" | "at_most" | "equal":
                return _compared(node)
            case "sum" if not self.happens and args[0].op == "where" and ZERO in args[0].args[1:]:
                mask, then, otherwise = args[0].args  # a product is summed in one pass
                factors = (mask, then) if otherwise is ZERO else (negate(mask), otherwise)
                return Node("sum", (Node("times", (Node("indicator", factors[:1]), factors[1])),), node.attr)
            case "where" if may_give_nan and ZERO in args[1:]:
                return unmasked(node)
            case "weighted" if may_give_nan:
                masks = both(equal(args[0], 0), negate(less(absolute(args[1]), INF)))
                return node if self.happens and self.happens(masks) else Node("times", args)
        return node
