"""The attempt for NumPy. The processor flags any overflow, underflow or NaN of plain arithmetic for free.

Only library functions, whose flags are not reliable, have their results looked at.
"""

from collections.abc import Callable, Mapping, Sequence

from ...graph.build import absolute, both, either, exp, less, log1p, negate, within
from ...graph.composites import either_sign
from ...graph.interval import UNIT
from ...graph.lowering import CONDITIONS, Rewiring
from ...graph.node import FALSE, NUMBERS, REDUCTIONS, TRUE, ZERO, Node, walk
from ...graph.operations import OPERATIONS
from ...graph.ranges import bounds
from ...language.program import Program
from ..guards import LARGEST, SMALLEST, TINY, Doubts, RangeGuards, not_finite, range_guards
from .peepholes import one_sided, unsigned

_SLOW = ("expm1", "erf", "erfc", "erfcx", "erfinv", "erfcinv", "gamma", "lgamma")  # these may go one by one
_LIMITS = (*CONDITIONS, "power", "atan2", "polygamma")  # these take an infinite input for a number, and raise no flag


def expansions(forms: Sequence[Node]) -> Callable[[Node], Node]:
    """Sigmoids and a softplus as the textbook has them: half the passes, and as good short of overflow."""
    exponents: dict[Node, set[Node]] = {}
    nodes = [n for n in walk(forms) if n.op in ("sigmoid", "softplus") and not bounds(n.args[0]).sign]
    for node in (n for n in nodes if n.op == "softplus"):
        exponents.setdefault(either_sign(node.args[0]), set()).add(node.args[0])
    for node in nodes:
        exponents.setdefault(either_sign(node.args[0]), {-node.args[0]})

    def expand(node: Node) -> Node:
        if node not in nodes or len(shared := exponents[either_sign(node.args[0])]) > 1:
            return one_sided(node)
        (exponent,) = shared
        if node.op == "softplus":
            return log1p(exp(exponent))
        return within((exp(exponent) if exponent is node.args[0] else 1) / (1 + exp(exponent)), UNIT)

    return expand


def _analysed(program: Program, root: Node) -> RangeGuards:
    (doubts := Doubts({}, range_guards(program)()))(root)
    return doubts.ranges


def minds_underflow(program: Program, root: Node) -> bool:
    return bool(_analysed(program, root).magnified)


def unflagged(program: Program, root: Node) -> Node:
    """The condition of a departure from the float range that matters and raises no flag."""
    ranges, checks = _analysed(program, root), []
    infinite = [x for xs in ranges.tested.values() for x in xs] + [root] * (ranges.at_result(root) is not FALSE)
    for node in walk(infinite):
        if (OPERATIONS[node.op].cost > 5 or node.op == "contract") and ranges.overflows(node):
            checks.append(not_finite(node))
    for node in walk(ranges.magnified):
        if (OPERATIONS[node.op].cost > 5 or node.op == "contract") and ranges.underflows(node):
            checks.append(both(less(unsigned(absolute(node)), TINY), ranges.may_underflow(node)))
    checks += [not_finite(x) for node, xs in ranges.tested.items() if node.op in _LIMITS for x in xs]
    for node in walk([root]):
        if node.op in NUMBERS and node is not ZERO and not SMALLEST <= abs(node.attr) <= LARGEST:
            checks += [less(absolute(node), TINY), not_finite(node)]
    return either(*checks, ranges.alarm(root))


def branching(results: Mapping[str, Node], values: Sequence[Node]) -> dict[str, Node]:
    """With each slow function that one branch alone needs told the condition of that branch."""
    taken, order = dict.fromkeys(values, TRUE), walk(values)
    for node in reversed(order):
        for position, arg in enumerate(node.args):
            own = TRUE if node.op in REDUCTIONS else taken[node]
            if node.op == "where" and position and own is TRUE:
                own = node.args[0] if position == 1 else negate(node.args[0])
            taken[arg] = own if taken.get(arg, own) is own else TRUE

    def told(node: Node, original: Node) -> Node:
        condition = rewire.done.get(taken.get(original, TRUE), TRUE)
        return Node("only", (condition, *node.args), node.op) if node.op in _SLOW and condition is not TRUE else node

    rewire = Rewiring(told)
    for node in order:
        if node.op in _SLOW:
            rewire(taken[node])
    return {key: rewire(node) for key, node in results.items()}
