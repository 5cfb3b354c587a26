"""The nodes at which a formula changes from one smooth piece to another: steps, comparisons and kinks."""

from fractions import Fraction
from itertools import permutations

from .build import frozen, less, substitute, where
from .node import FALSE, INF, ONE, PI, TRUE, ZERO, Node, add, const, factors, mul, terms
from .ranges import bounds

RELATIONS = ("less", "at_most", "equal")
STEPS = ("sign", "floor", *RELATIONS)
EXTREMES = ("maximum", "minimum", "amax", "amin")


def gap(decision: Node) -> Node | None:
    """What is 0 where a decision changes: its operand, or its second less its first. None for any other node."""
    if decision.op in ("absolute", "sign", "floor"):
        return decision.args[0] - (decision if decision.op == "floor" else ZERO)
    if decision.op == "atan2":  # along its cut
        return None if bounds(decision.args[0]).sign or bounds(decision.args[1]).lo >= 0 else decision.args[0]
    if decision.op not in (*RELATIONS, "maximum", "minimum") or len(decision.args) != 2:
        return None
    a, b = decision.args
    return None if {a, b} & {INF, -INF} or all(term is ONE for _, term in terms(b - a)) else b - a


def finds_the_top(step: Node) -> bool:
    """Whether it compares a maximum with one of its own operands, which is a tie for one of them in every row."""
    return any(a.op in EXTREMES and b in a.args for a, b in permutations(step.args, 2))


def switch(x: Node) -> tuple[Node, int]:
    """One node for all multiples of x, and the sign of x where that node is positive."""
    scale, parts = factors(x)
    signed = [(base, n) for base, n in parts if bounds(base).sign and (n < 0 or bounds(base).least)]
    if len(signed) < len(parts):
        scale, x = scale * bounds(mul(signed)).sign, mul(part for part in parts if part not in signed)
    else:
        scale = Fraction(1)
    last = terms(x)[-1][0]
    return add((c / last, term) for c, term in terms(x)), 1 if scale * last > 0 else -1


def held(decision: Node, side: int) -> Node:
    """A decision as it is just beside its tie, where its gap has this sign."""
    match decision.op:
        case "absolute":
            return side * decision.args[0]
        case "sign":
            return const(side)
        case "floor":
            return frozen(decision) - int(side < 0)
        case "atan2":
            y, x = decision.args
            return where(less(x, 0), Node("atan", (y / x,)) + side * PI, decision)
        case "maximum" | "minimum":
            return decision.args[(side > 0) == (decision.op == "maximum")]
    return TRUE if side > 0 and decision.op != "equal" else FALSE


def at_zero(x: Node, switch: Node) -> Node:
    """x where a switch is 0, as far as substitution shows. It takes 0 / 0 for 0."""
    term = terms(switch)[-1][1]
    return substitute(x, {term: term - switch, switch: ZERO})
