"""Guards for steps and comparisons, which act on the exact values of their operands."""

import math

from ..graph import build as g
from ..graph.decisions import EXTREMES, at_zero, gap, switch
from ..graph.lowering import CONDITIONS, Lowering
from ..graph.node import FALSE, INF, ZERO, Node, factors, inputs, terms, walk
from ..graph.ranges import bounds
from .amplification import is_exact
from .rounding import EPSILON, RunningError, plus

_MARGIN = 4  # for functions that round less well than arithmetic


def _has_exact_sign(x: Node) -> bool:
    parts = [scale * term for scale, term in terms(x)]
    return bool(bounds(x).least) or is_exact(x) or (len(parts) == 2 and all(map(is_exact, parts)))


def is_rounded(step: Node) -> bool:
    return gap(step) is not None and not all(map(is_exact, step.args))


def is_continuous(comparison: Node, users: list[Node]) -> bool:
    """Whether it only chooses between branches that are plainly equal at its border."""
    x = gap(comparison)
    if x is None or any(user.op != "where" for user in users):
        return False
    jumps = [user.args[1] - user.args[2] for user in users]
    is_plain = all(n.op != "mul" or min(n.attr) > 0 for n in walk(jumps, known=set(walk([x]))))
    return is_plain and all(at_zero(jump, switch(x)[0]) is ZERO for jump in jumps)


def undefined(step: Node) -> Node:
    """The condition that a comparison has an operand without a value. Any other step passes a NaN on."""
    return g.either(*(g.isnan(x) for x in step.args if step.op in CONDITIONS and not is_exact(x)))


def unordered(comparison: Node, has_flags: bool = False) -> Node:
    """The condition that the operands of a maximum have no order: one has no value, or two are computed infinities."""
    a, b = comparison.args
    computed = [x for x in (a, b) if any(y.args for y in (x.args if x.op in EXTREMES else [x]))]
    if computed and min(bounds(a).largest, bounds(b).largest) == math.inf:
        return g.isnan(g.grouped(a) - g.grouped(b))
    return FALSE if has_flags else g.either(*(g.isnan(x) for x in computed if inputs([x])))


def undecided(step: Node, lower: Lowering, error: RunningError) -> Node:
    """The lowered condition that rounding may have decided it."""

    def within_error(distance: Node, *operands: Node) -> Node:
        bound = plus(error(lower(x)) for x in operands)
        return g.negate(g.at_most(bound, lower(g.grouped(distance) / g.grouped(_MARGIN * EPSILON))))

    a, b = map(g.grouped, (step.args[0], step.args[-1]))
    if step.op == "floor":
        return within_error(g.minimum(a - step, g.grouped(step + 1) - a), a)
    if step.op != "sign" and ZERO not in step.args:
        return within_error(g.absolute(a - b), a, b)
    parts = factors(step.args[step.args[0] is ZERO])[1]
    infinite = (lower(g.equal(g.absolute(x), INF)) for x, n in parts if n < 0 and bounds(x).largest == math.inf)
    return g.either(*(within_error(g.absolute(x), x) for x, _ in parts if not _has_exact_sign(x)), *infinite)


def unsure(step: Node) -> Node:
    """For the careful path: the condition that its balls leave a step open, or that a tie is an infinity's doing."""
    x = step.args[0] - step if step.op == "floor" else g.grouped(step.args[-1]) - g.grouped(step.args[0])
    x = step.args[0] if step.op == "sign" else x
    unbounded = [n for n in walk(step.args) if n.op not in (*CONDITIONS, "add") and bounds(n).largest == math.inf]
    infinite = g.either(*(g.anywhere(g.equal(g.absolute(n), INF), n.axes - x.axes) for n in unbounded))
    return g.either(g.isnan(x), Node("is_unsure", (x,)), g.both(g.equal(x, 0), infinite)) if x is not ZERO else FALSE
