"""Sums along an axis in which one element outweighs the rest.

Its share of the different sums may cancel, and only algebra on that element by itself can show it.
"""

from collections.abc import Iterator

from ..graph import build as g
from ..graph.node import TRUE, Dim, Node, in_order, inputs, mul, walk
from ..graph.ranges import bounds
from .amplification import is_exact
from .rational import Field, Intractable, Ratio


def dominated(root: Node, ignored: set[Node], parts: float = 4) -> Node:
    """The condition that one term is a large part of a sum of like-signed terms beneath the root, if it has any."""
    sums = [n for n in walk([root]) if n.op == "sum" and bounds(n).sign and ignored.isdisjoint(inputs([n]))]
    sums = [n for n in sums if not is_exact(n)]  # a count of ties says nothing about sizes
    tests = [g.at_most(g.absolute(n), parts * g.reduce("amax", g.absolute(n.args[0]), n.attr)) for n in sums]
    return g.either(*(g.anywhere(test, test.axes - root.axes) for test in tests)) if tests else TRUE


class _Split(Field):
    """Reads each sum as the top element's term plus a sum over the others."""

    def __init__(self, axis: Dim, is_top: Node) -> None:
        super().__init__(opened=False, allowance=60_000)
        self.axis, self.is_top = axis, is_top

    def top(self, atom: Node) -> Ratio:
        return self.atom(g.total(g.where(self.is_top, atom, 0), self.axis) if self.axis in atom.axes else atom)

    def at_top(self, x: Ratio) -> Ratio:
        """With every element in it the top one."""
        tops = [self.top(atom).above if n else None for atom, n in zip(list(self.atoms), (x.above * x.below).degrees())]
        generators = x.above.context().gens()
        images = [top if top is not None else own for top, own in zip([*tops, *[None] * len(generators)], generators)]
        return self.reduced(x.above.compose(*images), x.below.compose(*images))

    def _function(self, node: Node) -> Ratio:
        if node.op != "sum" or node.attr != self.axis:
            return super()._function(node)
        body = self.of(node.args[0])
        if self.axis in self.node(Ratio(self, body.below, self.one.above)).axes:
            return self.at_top(body) + self.atom(g.total(g.where(self.is_top, 0, node.args[0]), self.axis))
        result = self.at_top(body)
        for powers, coefficient in body.above.terms():
            varying = mul((atom, int(n)) for atom, n in zip(self.atoms, powers) if n and self.axis in atom.axes)
            others = g.total(g.where(self.is_top, 0, varying), self.axis)
            term = Ratio(self, body.above.context().term(coefficient, powers), body.below)
            result += term / self.of(varying) * (self.atom(others) if varying.axes else self.of(g.size(self.axis) - 1))
        return result


def without_the_largest(root: Node) -> Iterator[Node]:
    """The root with the largest element of an argument taken out of each sum, for each argument."""
    for axis in in_order({node.attr for node in walk([root]) if node.op == "sum"}):
        for pivot in [x for x in inputs([root]) if axis in x.axes and x.axes <= root.axes | {axis}][:4]:
            size = g.absolute(pivot)
            position = g.where(g.equal(size, g.reduce("amax", size, axis)), g.index(axis), -1)
            field = _Split(axis, g.equal(g.index(axis), g.reduce("amax", position, axis)))
            try:
                whole = field.of(root)
                general = field.node(whole)
                yield g.where(field.is_top, field.node(field.at_top(whole)), general) if axis in root.axes else general
            except Intractable:
                continue
