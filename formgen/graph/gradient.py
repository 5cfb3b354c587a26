"""Reverse-mode differentiation: outputs and their cotangents in, an argument's gradient out.

An adjoint travels with the condition under which it is in play. So a branch that is not taken
contributes an exact 0, whatever its own derivative is there.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from . import composites
from .build import (
    anywhere,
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
    sigmoid,
    tanh,
    total,
    transform,
    void,
    weighted,
    where,
    without_voids,
)
from .kinks import Kinks, moving_with
from .node import FALSE, ONE, TRUE, ZERO, Dim, Node, factors, in_order, mul, summed, walk
from .operations import OPERATIONS, meaning, partials

Seeds = Sequence[tuple[Node, Node, Sequence[Dim]]]  # each output with its cotangent and its axes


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


def _gathered(parts: Sequence[Adjoint]) -> tuple[Adjoint, Node]:
    """As `_merged`, with what holds at a kink and what holds elsewhere as the two branches of one choice."""
    for kink in (x for part in parts for x in conjuncts(part.live) if x.op == "kink"):
        sides = [
            [Adjoint(value, both(*conjuncts(live) - {side})) for value, live in parts if side in conjuncts(live)]
            for side in (kink, negate(kink))
        ]
        if all(sides) and sum(map(len, sides)) == len(parts):
            return Adjoint(where(kink, *(_gathered(side)[0].masked for side in sides))), TRUE
    return _merged(_by_condition(parts))


def _is_linear(x: Node, degree: int = 1) -> bool:
    """Whether x is a sum of inputs, or for degree 2 of squares of such sums."""
    if x.op in ("add", "sum", "within", "apart"):
        return all(_is_linear(arg, degree) for arg in x.args)
    if degree == 2 and x.op == "mul":
        return x.attr == (2,) and _is_linear(x.args[0])
    return not x.args


def _all_but_one(x: Node, axis: Dim) -> Node:
    """For each element, the product of the others."""
    zero = equal(frozen(x), 0)
    nonzero = where(zero, 1, x)
    others = total(where(zero, 1, 0), axis) - where(zero, 1, 0)
    lone_zero = total(where(zero, x, 0), axis) - where(zero, x, 0)  # 0, but it keeps second derivatives right
    rest = reduce("product", nonzero, axis) / nonzero
    return where(equal(others, 0), rest, where(equal(others, 1), rest * lone_zero, 0))


def _vanishing_slope(node: Node) -> Node:
    """Where an operation's slope is 0 by symmetry or by convention, even if what follows it is infinitely steep."""
    x = node.args[0]
    if node.op == "weighted" and (logarithm := node.args[1]).op in ("log", "log1p"):
        return both(equal(x, 0), negate(less(OPERATIONS[logarithm.op].domain.lo, logarithm.args[0])))
    if node.op in ("absolute", "hypot") and _is_linear(x, 1 + (node.op == "hypot")):
        return equal(x, 0) if node.op == "absolute" else negate(less(0, x))
    return FALSE


def _product_partials(node: Node) -> list[Node]:
    """sigmoid(a) * sigmoid(-a) counts as one factor, as the slopes of the two cancel near 0."""
    shares, powers = dict(zip(node.args, partials(node))), dict(zip(node.args, node.attr))
    for x in (x for x in node.args if x.op == "sigmoid"):
        if powers.get(mirror := sigmoid(-x.args[0])) == powers[x] and shares[x] is not ZERO:
            shares[x], shares[mirror] = shares[x] / mirror * tanh(-x.args[0] / 2), ZERO
    return list(shares.values())


def _pull_back(node: Node, adjoint: Adjoint, is_masked: bool) -> list[Adjoint]:
    """The adjoint that `node` hands to each operand, before any sum over broadcast axes."""
    x, axis = node.args[0], node.attr
    match node.op:
        case "where":
            shares = [ZERO, where(x, 1, 0), where(x, 0, 1)]
        case "sum":
            shares = [ONE]
        case "product":
            shares = [_all_but_one(x, axis) if is_masked else node / x]
        case "amax" | "amin":
            shares = [where(equal(x, node), 1 / total(where(equal(x, node), 1, 0), axis), 0)]
        case "logsumexp":
            shares = [reduce("softmax", x, axis)]
        case "softmax" | "log_softmax" if axis in adjoint.live.axes:
            pulled = _pull_back(node, Adjoint(adjoint.masked), is_masked)[0]
            return [Adjoint(pulled.value, adjoint.live_along([axis]))]
        case "softmax":
            shifted = composites.centred(adjoint.value, x, axis) if axis in adjoint.value.axes else ZERO
            return [Adjoint(weighted(node, shifted - total(weighted(node, shifted), axis)), adjoint.live)]
        case "log_softmax":
            varying = mul(part for part in factors(adjoint.value)[1] if axis in part[0].axes)
            return [Adjoint(adjoint.value / varying * Node("log_softmax_pullback", (x, varying), axis), adjoint.live)]
        case "mul":
            shares = _product_partials(node)
        case "hypot" if _vanishing_slope(node) is FALSE:
            return [Adjoint(adjoint.value * partials(node)[0], adjoint.live)]
        case _:
            *shares, last = partials(node)
            shares.append(where(_vanishing_slope(node), 0, last) if is_masked else last)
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


def _reverse(seeds: Sequence[tuple[Node, Adjoint, Sequence[Dim]]], argument: Node, is_masked: bool) -> Node:
    order = walk(output for output, _, _ in seeds)
    moving = moving_with(order, argument.attr.name)
    incoming: dict[Node, list[Adjoint]] = {}
    for output, adjoint, axes in seeds:
        incoming.setdefault(output, []).append(adjoint.summed_over(frozenset(axes) - output.axes))
    found = []
    for node in reversed(order):
        if node not in moving or node not in incoming:
            continue
        adjoint, any_live = _gathered(incoming.pop(node))
        if node.op == "input":
            view, declared = node.attr.axes, argument.attr.axes
            found.append(adjoint.masked if view == declared else _as_declared(adjoint.masked, view, declared))
            continue
        adjoint = Adjoint(adjoint.value, both(adjoint.live, any_live))
        for arg, part in zip(node.args, _pull_back(node, adjoint, is_masked)):
            if arg in moving and part.masked is not ZERO:
                incoming.setdefault(arg, []).append(part.summed_over(node.axes - arg.axes))
    return summed(found)


def gradient(seeds: Seeds, argument: Node, every_order: bool = True) -> Node:
    """The gradient in `argument` of the sum of output * cotangent. It is void where only a series can tell it.

    Unless it is for `every_order`, it is not to be differentiated again.
    """
    outputs, inherited = without_voids([output for output, _, _ in seeds])
    outputs = transform(outputs, lambda n: meaning(n) if n.op == "log_softmax_pullback" else n)
    kinks = Kinks(outputs, argument.attr.name, every_order)
    found = _reverse([(y, Adjoint(g), axes) for y, (_, g, axes) in zip(kinks.outputs, seeds)], argument, True)
    if kinks.switches:
        (found,) = transform([found], lambda n: n.args[0] if n.op == "apart" else n)
    doubt = either(inherited, kinks.doubt)
    return void(found, anywhere(doubt, doubt.axes - argument.axes))


def gradient_off_ties(seeds: Seeds, argument: Node) -> Node:
    """The gradient wherever the formula is smooth, with no convention elsewhere. A cotangent of 0 masks its term."""
    return _reverse([(y, Adjoint(g, negate(equal(g, 0))), axes) for y, g, axes in seeds], argument, False)
