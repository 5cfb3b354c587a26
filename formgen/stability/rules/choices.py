"""An operation on a choice becomes a choice of operations, where that lets other rules see a branch."""

from ...graph.build import exp, less, log, where
from ...graph.node import INF, ONE, ZERO, Node, factors, terms
from ..matching import Rule
from .wildcards import a, b, p

NAME = "tidying"


def _log_of_choice(node: Node) -> Node | None:
    product = node.args[0]
    for choice, n in factors(product)[1]:
        if choice.op == "where" and n == 1:
            condition, *branches = choice.args
            if any(x is ZERO or any(f.op in ("where", "exp") for f, _ in factors(x)[1]) for x in branches) or (
                product is choice and "const" in [x.op for x in branches]
            ):
                return where(condition, *(-INF if x is ZERO else log(product / choice * x) for x in branches))
    return None


def _offset_choice(node: Node) -> Node | None:
    """1 - where(c, a, 1), as the complement of a probability is."""
    if [arg.op for arg in node.args] != ["const", "where"]:
        return None
    (offset, _), (scale, choice) = terms(node)
    condition, *branches = choice.args
    if condition.op != "equal" and any(
        x.op in ("const", "where") or (x.op == "add" and ONE in x.args) for x in branches
    ):
        return where(condition, *(offset + scale * x for x in branches))
    return None


RULES = [
    Rule(NAME, log(p * where(less(b, 0), exp(a), 0)), _log_of_choice),
    Rule(NAME, 1 - where(less(b, 0), a, 1), _offset_choice),
]
