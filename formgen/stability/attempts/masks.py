"""Gradients mask their terms so that 0 * inf stays 0. An attempt may give NaN there, so it drops those masks."""

from itertools import product

from ...graph.build import equal, negate, substitute, where
from ...graph.node import FALSE, TRUE, ZERO, Node, walk

_CONNECTIVES = ("and", "or", "not")
_MOST_ATOMS, _DEPTH = 4, 6
Case = dict[Node, Node]  # a truth value for each of some comparisons


def _vanishes(x: Node, case: Case, depth: int = _DEPTH) -> bool:
    """Whether x is 0 or NaN in this case."""
    if x is ZERO or case.get(equal(x, 0)) is TRUE:
        return True
    each = (_vanishes(arg, case, depth - 1) for arg in x.args)
    match x.op if depth else "":
        case "times" | "weighted":
            return any(each)
        case "plus" | "minus":
            return all(each)
        case "divide" | "negative" | "sign" | "within" | "square":
            return next(each)
        case "where":
            taken = {TRUE: x.args[1:2], FALSE: x.args[2:]}.get(_under(x.args[0], case), x.args[1:])
            return all(_vanishes(branch, case, depth - 1) for branch in taken)
    return False


def _atoms(condition: Node) -> list[Node]:
    return [n for n in walk([condition], leaf=lambda n: n.op not in _CONNECTIVES) if n.op not in _CONNECTIVES]


def _under(condition: Node, case: Case) -> Node:
    return substitute(condition, {atom: case.get(atom, atom) for atom in _atoms(condition)})


def unmasked(node: Node) -> Node:
    """A choice between a term and 0, without the comparisons that only matter where the term is 0 anyway."""
    mask, term = node.args[:2] if node.args[2] is ZERO else (negate(node.args[0]), node.args[2])
    if len(atoms := _atoms(mask)) > _MOST_ATOMS:
        return node
    cases = [dict(zip(atoms, values)) for values in product((TRUE, FALSE), repeat=len(atoms))]
    telling = [case for case in cases if not _vanishes(term, case)]
    for atom, value in product(atoms, (TRUE, FALSE)):
        simpler = _under(mask, {atom: value})
        if all(_under(simpler, case) is _under(mask, case) for case in telling):
            mask = simpler
    return where(mask, term, 0)
