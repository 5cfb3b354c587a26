"""Expressions in, a `Program` out. Dimensions become named axes, whose sizes stay open."""

import itertools
import math
import operator
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

from ..graph import build as g
from ..graph.inlining import inlined
from ..graph.lowering import CONDITIONS
from ..graph.node import NAN, ONE, ZERO, Dim, Node, const, inputs, walk
from ..language.program import Program, input_node, labels
from ..runtime.signature import Argument, Domain, Signature
from .expressions import Expression
from .formulas import Applied

Axes = tuple[Dim | None, ...]  # what each dimension is read along; None for one of length 1 that is broadcast
Reading = tuple[Expression, Axes]
Recipe = tuple[list[Reading], Callable[..., Node]]  # what to read, and how to put that together
_ROW_NUMBERS = Domain(0, math.inf, "[)", integers=True)


def _truth(relation: Callable[[Node, Node], Node]) -> Callable[[Node, Node], Node]:
    return lambda a, b: g.where(relation(a, b), 1, 0)


def _holds(x: Node) -> Node:
    if x.op == "where" and {*x.args[1:]} == {ONE, ZERO} and x.args[0].op in CONDITIONS:
        return x.args[0] if x.args[1] is ONE else g.negate(x.args[0])
    return g.negate(g.equal(x, 0))


_MAPS: dict[str, Callable[..., Node]] = {
    **{"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "**": g.power},
    **{"<": _truth(g.less), "<=": _truth(g.at_most), "==": _truth(g.equal)},
    **{name: getattr(g, name) for name in ("tanh", "exp", "log", "sqrt", "maximum", "minimum")},
    "!=": _truth(lambda a, b: g.negate(g.equal(a, b))),
    "where": lambda condition, then, otherwise: g.where(_holds(condition), then, otherwise),
    "negative": operator.neg,
    "abs": g.absolute,
    "same": lambda x: x,
}


def ordered(root: Expression) -> list[Expression]:
    """Every expression under the root, operands first."""
    done, stack = dict[Expression, None](), [root]
    while stack:
        if missing := [x for x in stack[-1].operands if x not in done]:
            stack += reversed(missing)
        else:
            done[stack.pop()] = None
    return list(done)


def _unmasked(order: Sequence[Expression]) -> set[Expression]:
    """The expressions that count whichever branch each `where` takes."""
    found = {order[-1]}
    for x in reversed(order):
        if x in found:
            found.update(x.operands[:1] if x.kind == "map" and x.detail == "where" else x.operands)
    return found


class _Sizes:
    """Finds the dimensions that must be equally long. One is named by its expression and its place there."""

    def __init__(self, order: Sequence[Expression]) -> None:
        self.parents: dict[tuple, tuple] = {}
        for x in order:
            for operand, links in zip(x.operands, x.links):
                for d, link in enumerate(links):
                    if link is not None and operand.dims[d] is not None:
                        self._join((id(operand), d), (id(x), link))
            if isinstance(applied := x.detail, Applied):
                for axis, link in applied.links.items():
                    self._join((id(x), applied.program.signature.sizes[axis], ""), (id(x), link))
        # A dimension that is broadcast must stay of length 1, whatever a constant is given later.
        spread = (
            (y, d)
            for x in order
            for y, links in zip(x.operands, x.links)
            for d, link in enumerate(links)
            if link is None
        )
        self.names: dict[tuple, str | int] = {self._root((id(y), d)): 1 for y, d in spread if y.dims[d] is not None}
        for leaf in (x for x in order if not x.operands):
            for d in range(leaf.ndim):
                self.names.setdefault(self._root((id(leaf), d)), f"n{len(self.names)}")
        for x in (x for x in order if isinstance(x.detail, Applied)):
            for axis, length in x.detail.literal.items():
                self.names.setdefault(self._root((id(x), x.detail.links[axis])), length)

    def _root(self, dimension: tuple) -> tuple:
        while (parent := self.parents.get(dimension, dimension)) != dimension:
            self.parents[dimension] = dimension = self.parents.get(parent, parent)
        return dimension

    def _join(self, a: tuple, b: tuple) -> None:
        self.parents[self._root(b)] = self._root(a)

    def bound(self, x: Expression, axes: Axes, count: int) -> Axes:
        """The axes, and more up to `count`, each the first of its size that is free."""
        found = list(axes)
        for d in range(len(axes), count):
            found.append(self.free(x, d, found))
        return tuple(found)

    def free(self, x: Expression, d: int, taken: Sequence[Dim | None]) -> Dim | None:
        if (size := self.names.get(self._root((id(x), d)))) is None:
            return None
        return next(axis for n in itertools.count() if (axis := Dim(f"i_{size}_{n}", size)) not in taken)


class _Translation:
    def __init__(self, order: Sequence[Expression], is_trained: bool) -> None:
        self.order, self.is_trained, self.sizes = order, is_trained, _Sizes(order)
        self.leaves = [x for x in order if x.kind in ("parameter", "constant")]
        self.domains: dict[Expression, Domain] = {}
        self.unmasked = _unmasked(order)
        self.arguments: dict[Expression, Argument] = {}
        self.declared: list[Dim] = []
        self.assumptions: dict[Node, tuple[str, bool]] = {}  # each with its text, and whether it is a requirement

    def graph(self, root: Reading) -> Node:
        """An expression is translated once for each set of axes that it is read along."""
        recipes: dict[Expression, dict[Axes, Any]] = {x: {} for x in self.order}
        recipes[root[0]][root[1]] = None
        for x in reversed(self.order):
            for axes in recipes[x]:
                recipes[x][axes] = recipe = self._recipe(x, axes)
                for operand, along in recipe[0]:
                    recipes[operand][along] = None
        nodes: dict[tuple[int, Axes], Node] = {}
        for x in self.order:
            for axes, (readings, build) in recipes[x].items():
                nodes[id(x), axes] = build(*(nodes[id(operand), along] for operand, along in readings))
        return nodes[id(root[0]), root[1]]

    def _recipe(self, x: Expression, given: Axes) -> Recipe:
        if x.kind == "number":
            return [], partial(_number, x.detail)
        if not x.operands:
            return [], partial(self._leaf, x, given)
        if x.kind == "formula":
            return self._formula(x, given)
        axes = self.sizes.bound(x, given, 1 + max((d for links in x.links for d in links if d is not None), default=0))
        inner = [axis for axis in axes[len(given) :] if axis]
        readings = [(y, tuple(None if d is None else axes[d] for d in links)) for y, links in zip(x.operands, x.links)]
        if x.kind == "product":
            return readings, lambda a, b: g.total(g.grouped(a) * g.grouped(b), *inner)
        if x.kind == "rows":
            self._restrict(x.operands[1], _ROW_NUMBERS, x)
            return readings, lambda table, row: g.total(g.where(g.equal(g.index(inner[0]), row), table, 0), *inner)
        if x.kind == "reduce":
            return readings, lambda y: reduce(partial(_reduced, x.detail), reversed(inner), y)
        return readings, _MAPS[x.detail]

    def _restrict(self, operand: Expression, domain: Domain, user: Expression) -> None:
        """A masked user leaves its operand free to be anything where it is masked, as an ignored label is."""
        if user in self.unmasked and domain != Domain():
            self.domains.setdefault(operand, domain)

    def _filled(self, x: Expression, axes: Axes, dims: Sequence[int]) -> tuple[dict[int, Dim], list[Dim]]:
        """An axis for each of these dimensions, and those of them that stand for a broadcast one of length 1."""
        found, singles = dict[int, Dim](), []
        for d in dims:
            found[d] = (
                (axes[d] if d < len(axes) else None)
                or self.sizes.free(x, d, [*axes, *found.values()])
                or Dim(f"i_{d}", 1)
            )
            singles += [found[d]] * (d < len(axes) and axes[d] is None)
        return found, singles

    def _leaf(self, x: Expression, given: Axes) -> Node:
        axes, singles = self._filled(x, given, range(x.ndim))
        if x not in self.arguments:
            domain = self.domains.get(x, Domain())
            self.declared += axes.values()
            self.arguments[x] = Argument(
                f"{x.kind}_{len(self.arguments)}",
                tuple(axis.name for axis in axes.values()),
                domain if domain.continuous or x.kind == "constant" else Domain(),
                is_data=not self.is_trained or x.kind == "constant",
            )
        return g.total(input_node(self.arguments[x], tuple(axes.values())), *singles)

    def _formula(self, x: Expression, given: Axes) -> Recipe:
        program, links = x.detail.program, x.detail.links
        found, singles = self._filled(x, given, list(links.values()))
        renamed = {axis: found[links[axis.name]] for axis in program.layout}
        roots = [program.outputs[x.detail.output], *program.assumptions]
        read, readings = inputs(roots), []
        for node in read:
            position = program.signature.names.index(node.attr.name)
            operand, argument = x.operands[position], program.signature.arguments[position]
            core = [renamed[axis] for axis in node.attr.axes if operand.ndim]
            batch = (None if d is None else given[d] for d in x.links[position][: operand.ndim - len(core)])
            readings.append((operand, (*batch, *core)))
            self._restrict(operand, argument.domain, x)

        def build(*nodes: Node) -> Node:
            output, *assumptions = inlined(roots, dict(zip(read, nodes)), renamed)
            for old, new, text in zip(program.assumptions, assumptions, program.signature.assumptions):
                self.assumptions[new] = text, old in program.requirements
            if x not in self.unmasked:
                stray = _outside(roots, dict(zip(read, nodes)))
                output *= g.where(g.anywhere(stray, {*renamed.values()} - output.axes), NAN, 1)
            return g.total(output, *singles)

        return readings, build


def _outside(roots: Sequence[Node], given: dict[Node, Node]) -> Node:
    """The condition that an array is outside its argument's domain. A label has a test of its own."""
    selecting = {label for label, _ in labels(roots)}
    spans = [(x, own.attr.domain) for own, x in given.items() if x.op == "input" and own not in selecting]
    below = (g.less(x, span.lo) for x, span in spans if span.lo > -math.inf)
    return g.either(*below, *(g.less(span.hi, x) for x, span in spans if span.hi < math.inf))


def _number(value: float) -> Node:
    return (
        const(value)
        if math.isfinite(value)
        else Node("nan")
        if value != value
        else Node("inf") * int(math.copysign(1, value))
    )


def _reduced(name: str, x: Node, axis: Dim) -> Node:
    return g.total(x, axis) / g.size(axis) if name == "mean" else g.reduce(name, x, axis)


def _is_layer(x: Expression) -> bool:
    if isinstance(x.detail, Applied):
        return any(len(argument.axes) > 1 for argument in x.detail.program.signature.arguments)
    return x.kind in ("product", "rows") and any(operand.ndim > 1 for operand in x.operands)


def translate(order: Sequence[Expression], is_trained: bool) -> tuple[Program, list[Expression]]:
    """The program for the last expression, and the leaf for each argument. One that `is_trained` is summed whole."""
    root, translation = order[-1], _Translation(order, is_trained)
    axes = translation.sizes.bound(root, (), root.ndim)
    output, kept = translation.graph((root, axes)), [axis for axis in axes if axis]
    if is_trained:
        output, kept = g.total(output, *kept), []
    assumptions = translation.assumptions
    read = (axis for node in walk([output, *assumptions]) for axis in sorted(node.axes))
    signature = Signature(
        "model",
        tuple(translation.arguments.values()),
        (tuple(axis.name for axis in kept),),
        dict([*translation.declared, *kept, *read]),
        assumptions=tuple(text for text, _ in assumptions.values()),
        counts=any(node.op == "index" for node in walk([output])),
    )
    required = tuple(node for node, (_, is_required) in assumptions.items() if is_required)
    # The search would take a minute over the samples of a network's weights, so it goes region by region.
    is_searched = not any(map(_is_layer, order))
    program = Program(signature, (output,), tuple(assumptions), required, is_searched=is_searched, origin="a model")
    return program, list(translation.arguments)
