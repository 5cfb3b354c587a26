"""Reverse-mode differentiation: outputs and their cotangents in, an argument's gradient out.

An adjoint travels with the condition under which it is in play. So a branch that is not taken
contributes an exact 0, whatever its own derivative is there.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from . import composites
from .build import (
    absolute,
    anywhere,
    at_most,
    both,
    conjuncts,
    either,
    equal,
    frozen,
    index,
    less,
    negate,
    reduce,
    rename_axes,
    substitute,
    total,
    transform,
    weighted,
    where,
)
from .node import FALSE, INF, NAN, ONE, TRUE, ZERO, Dim, Node, factors, in_order, mul, summed, walk
from .operations import meaning, partials
from .ranges import bounds

_STEPS = ("sign", "floor", "frozen", "isnan")
_FARTHEST = 16  # branches between the two sides of a kink; a search of them all would take quadratic time
_SAME = 2.0**-18  # two branches this close at their border meet in a kink, not a jump


class Adjoint(NamedTuple):
    value: Node
    live: Node = TRUE

    @property
    def masked(self) -> Node:
        return where(self.live, self.value, 0)

    def times(self, slope: Node) -> "Adjoint":
        """A slope of the form where(c, p, 0) narrows the condition."""
        live = self.live
        while slope.op == "where" and ZERO in slope.args[1:]:
            condition, then, otherwise = slope.args
            live = both(live, condition if otherwise is ZERO else negate(condition))
            slope = then if otherwise is ZERO else otherwise
        return Adjoint(self.value * slope, live)

    def summed_over(self, axes: frozenset[Dim]) -> "Adjoint":
        """The transpose of a broadcast."""
        if not axes & self.live.axes:
            return Adjoint(total(self.value, *in_order(axes)), self.live)
        return Adjoint(total(self.masked, *in_order(axes)), self.live_along(axes))

    def live_along(self, axes: Iterable[Dim]) -> Node:
        if self.live.op == "equal" and any(arg.op == "index" for arg in self.live.args):
            return TRUE  # a label always selects something
        return anywhere(self.live, axes)


def _by_condition(parts: Sequence[Adjoint]) -> list[Adjoint]:
    groups: dict[Node, list[Node]] = {}
    for value, live in parts:
        groups.setdefault(live, []).append(value)
    merged = [Adjoint(summed(values), live) for live, values in groups.items()]
    if len(merged) == 2 and merged[0].live is negate(merged[1].live):
        return [Adjoint(where(merged[0].live, merged[0].value, merged[1].value))]
    return merged


def _merged(parts: Sequence[Adjoint]) -> tuple[Adjoint, Node]:
    """Their sum, under the conditions that they share, and the rest of the condition that any is in play."""
    shared = set.intersection(*(conjuncts(part.live) for part in parts))
    rests = [Adjoint(part.value, both(*conjuncts(part.live) - shared)) for part in parts]
    return Adjoint(summed(rest.masked for rest in rests), both(*shared)), either(*(rest.live for rest in rests))


def _sides(condition: Node, moving: set[Node]) -> tuple[Node, Node]:
    """A condition without its border, and with it. Points that are all border count for neither."""
    if condition not in moving:
        return condition, condition
    if condition.op == "not":
        inside, closure = _sides(condition.args[0], moving)
        return negate(closure), negate(inside)
    if condition.op in ("and", "or"):
        join = both if condition.op == "and" else either
        insides, closures = zip(*(_sides(arg, moving) for arg in condition.args))
        return join(*insides), join(*closures)
    if condition.op not in ("less", "at_most", "equal"):
        return condition, condition
    a, b = condition.args
    if condition.op == "equal" and {a.op, b.op} & {"amax", "amin", "maximum", "minimum"}:
        return condition, condition  # being the largest holds on a region, not at a point
    if condition.op == "equal" or bounds(a - b).lo >= 0:
        return FALSE, FALSE
    return (TRUE, TRUE) if bounds(a - b).hi <= 0 else (less(a, b), at_most(a, b))


def _branches(node: Node, moving: set[Node]) -> list[Node]:
    """The share of each branch: a half where they meet in a kink."""
    condition, a, b = node.args
    inside, closure = _sides(condition, moving)
    if inside is closure:
        return [ZERO, where(inside, 1, 0), where(inside, 0, 1)]
    if {a, b} & {INF, -INF, NAN}:
        return [ZERO, where(condition, 1, 0), where(condition, 0, 1)]
    meet = at_most(absolute(a - b), _SAME * absolute(b)) if b is not ZERO else equal(a, 0)
    relations = walk([condition], leaf=lambda n: n.op not in ("and", "or", "not"))
    border = either(*(equal(*n.args) for n in relations if n.op in ("less", "at_most") and n in moving))
    kink = both(closure, negate(inside), Node("kink", (both(meet, less(absolute(b), INF)), border)))
    share = where(kink, 0.5, 1)
    return [ZERO, *(where(either(taken, kink), share, 0) for taken in (condition, negate(condition)))]


def _all_but_one(x: Node, axis: Dim) -> Node:
    """For each element, the product of the others."""
    zero = equal(frozen(x), 0)
    nonzero = where(zero, 1, x)
    others = total(where(zero, 1, 0), axis) - where(zero, 1, 0)
    lone_zero = total(where(zero, x, 0), axis) - where(zero, x, 0)  # 0, but it keeps second derivatives right
    rest = reduce("product", nonzero, axis) / nonzero
    return where(equal(others, 0), rest, where(equal(others, 1), rest * lone_zero, 0))


def _pull_back(node: Node, adjoint: Adjoint, moving: set[Node]) -> list[Adjoint]:
    """The adjoint that `node` hands to each operand, before any sum over broadcast axes."""
    x, axis = node.args[0], node.attr
    match node.op:
        case "where":
            shares = _branches(node, moving)
        case "sum":
            shares = [ONE]
        case "product":
            shares = [_all_but_one(x, axis)]
        case "amax" | "amin":
            shares = [where(equal(x, node), 1 / total(where(equal(x, node), 1, 0), axis), 0)]
        case "logsumexp":
            shares = [reduce("softmax", x, axis)]
        case "softmax" | "log_softmax" if axis in adjoint.live.axes:
            pulled = _pull_back(node, Adjoint(adjoint.masked), moving)[0]
            return [Adjoint(pulled.value, adjoint.live_along([axis]))]
        case "softmax":
            shifted = composites.centred(adjoint.value, x, axis) if axis in adjoint.value.axes else ZERO
            return [Adjoint(weighted(node, shifted - total(weighted(node, shifted), axis)), adjoint.live)]
        case "log_softmax":
            varying = mul(part for part in factors(adjoint.value)[1] if axis in part[0].axes)
            return [Adjoint(adjoint.value / varying * Node("log_softmax_pullback", (x, varying), axis), adjoint.live)]
        case "weighted" if node.args[1].op not in ("log", "log1p"):
            shares = [node.args[1], x]  # its own derivative is finite, so the weight needs no mask
        case _:
            shares = partials(node)
    return [adjoint.times(share) for share in shares]


def _as_declared(gradient: Node, view: Sequence[Dim], declared: Sequence[Dim]) -> Node:
    """A gradient along the axes that an argument was read on, moved to those it is declared with."""
    names: dict[Dim, Dim] = {}
    for read, own in zip(view, declared):
        names.setdefault(read, own)
    freed = in_order(set(names) - set(names.values()))
    renamed = rename_axes(gradient, names | dict(zip(in_order(set(names.values()) - set(names)), freed)))
    diagonal = [equal(index(names[read]), index(own)) for read, own in zip(view, declared) if names[read] != own]
    return where(both(*diagonal), renamed, 0)


def _moving(order: Sequence[Node], name: str) -> set[Node]:
    """The nodes that change continuously with an argument."""
    moving: set[Node] = set()
    for node in order:
        operands = node.args[1:] if node.op == "where" else () if node.op in _STEPS else node.args
        if (node.op == "input" and node.attr.name == name) or moving.intersection(operands):
            moving.add(node)
    return moving


def _without_gaps(node: Node, name: str) -> Node:
    """After x > 0, a later branch for x < 0 takes the border too, so that it is the other side of the kink."""
    if node.op != "where" or node.args[2].op != "where":
        return node
    tests = walk([node.args[0]], leaf=lambda n: n.op not in ("and", "or"))
    mirrored = [test.args[::-1] for test in tests if test.op in ("less", "at_most") and _moving(walk([test]), name)]
    closed = {less(*sides): at_most(*map(frozen, sides)) for sides in mirrored}
    chain, rest = list[tuple[Node, Node]](), node.args[2]
    while rest.op == "where" and len(chain) < _FARTHEST:
        chain.append((substitute(rest.args[0], closed), rest.args[1]))
        rest = rest.args[2]
    for condition, value in reversed(chain):
        rest = where(condition, value, rest)
    return where(node.args[0], node.args[1], rest)


def gradient(seeds: Sequence[tuple[Node, Node, Sequence[Dim]]], argument: Node) -> Node:
    """The gradient in `argument` of the sum of output * cotangent over each (output, cotangent, axes)."""
    outputs = transform([s[0] for s in seeds], lambda n: meaning(n) if n.op == "log_softmax_pullback" else n)
    outputs = transform(outputs, partial(_without_gaps, name=argument.attr.name))
    order = walk(outputs)
    moving = _moving(order, argument.attr.name)

    incoming: dict[Node, list[Adjoint]] = {}
    for output, (_, cotangent, axes) in zip(outputs, seeds):
        incoming.setdefault(output, []).append(Adjoint(cotangent).summed_over(frozenset(axes) - output.axes))
    found = []
    for node in reversed(order):
        if node not in moving or node not in incoming:
            continue
        adjoint, any_live = _merged(_by_condition(incoming.pop(node)))
        if node.op == "input":
            view, declared = node.attr.axes, argument.attr.axes
            found.append(adjoint.masked if view == declared else _as_declared(adjoint.masked, view, declared))
            continue
        adjoint = Adjoint(adjoint.value, both(adjoint.live, any_live))
        for arg, part in zip(node.args, _pull_back(node, adjoint, moving)):
            if arg in moving and part.masked is not ZERO:
                incoming.setdefault(arg, []).append(part.summed_over(node.axes - arg.axes))
    return summed(found)
