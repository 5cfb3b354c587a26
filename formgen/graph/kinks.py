"""Outputs in, outputs whose plain derivative is right at their kinks out.

The derivative at a kink is the mean of those on its two sides. Each side is the formula with one decision held, so the
mean of both is a smooth function with the right derivatives, of every order. It stands in for the formula at the tie.
Where two decisions meet, or one is touched without being crossed, the careful path has to work the sides out.
"""

from collections.abc import Callable, Sequence
from functools import cache

from . import build as g
from .decisions import EXTREMES, RELATIONS, STEPS, at_zero, gap, held, switch
from .lowering import CONDITIONS
from .node import FALSE, INF, NAN, PI, TRUE, ZERO, Dim, Node, inputs, summed, terms, walk
from .operations import partials
from .ranges import bounds

_OPAQUE = ("frozen", "kink")
_PIECEWISE_LINEAR = ("input", "add", "sum", "within", "absolute", "maximum", "minimum", "amax", "amin", "where")
_STEEP = ("log", "root", "power", "asin", "acos", "acosh")  # these can end with an infinite slope
_SAME = 2.0**-18  # two sides this close meet in a kink, not a jump
_MOST_WORK = 6000  # the nodes of a region times its switches; beyond that, the careful path takes every tie
_MOST_COMPARED = 16  # switches that are checked one by one for whether they can meet another


def moving_with(order: Sequence[Node], name: str) -> set[Node]:
    """The nodes that change continuously with an argument."""
    moving: set[Node] = set()
    for node in order:
        is_still = node.op in CONDITIONS or node.op in ("frozen", *STEPS)
        if (node.op == "input" and node.attr.name == name) or (not is_still and moving.intersection(node.args)):
            moving.add(node)
    return moving


def _tie(x: Node) -> Node:
    (scale, last), *others = reversed(terms(x))
    return g.equal(last, (scale * last - x) / scale) if len(others) == 1 else g.equal(x, 0)


def _is_opaque(node: Node) -> bool:
    return node.op in _OPAQUE


def _is_along(node: Node, axes: frozenset[Dim]) -> bool:
    return bool(node.args) and isinstance(node.attr, Dim) and node.attr in axes


def _is_shared(node: Node) -> Node:
    """The condition that a maximum or minimum, along an axis or of over two operands, has several winners."""
    if node.op not in EXTREMES or len(node.args) == 2:
        return FALSE
    count = summed(g.where(g.equal(x, node), 1, 0) for x in node.args)
    return g.less(1, g.total(count, node.attr) if node.attr else count)


class Kinks:
    """For one argument. A lone `Abs` or `Max` needs no mean, unless the result is for `every_order`."""

    def __init__(self, outputs: Sequence[Node], name: str, every_order: bool) -> None:
        order = walk(outputs, leaf=_is_opaque)
        self.moving, self.every_order = moving_with(order, name), every_order
        self.doubt = FALSE  # the condition under which the derivative is not to be trusted
        self.switches: dict[Node, tuple[Node, int]] = {}
        self.touched: set[Node] = set()  # the decisions whose tie is no border, as their gap cannot change its sign
        for node in order:
            is_extreme = node.op in RELATIONS and any(x.op in ("amax", "amin") for x in node.args)  # on a whole region
            if self.moving.intersection(node.args) and not is_extreme and (x := gap(node)):
                self.switches[node] = switch(x)
                if node.op == "equal" or (node.op != "floor" and bounds(x).sign):
                    self.touched.add(node)
        self.moving |= moving_with(walk((x for x, _ in self.switches.values()), leaf=_is_opaque), name)
        self._tangents: dict[Node, Node] = {}
        self._is_flat, self._crosses = cache(self._flatness), cache(self._crossing)
        self.outputs = list(outputs)
        if self.switches:
            self._find_doubts(order)
            self.outputs = self._smoothed(outputs, order)

    # Whether the argument takes a switch through 0.

    def _tangent(self, root: Node) -> Node:
        """A derivative in a direction that tells the elements of an axis apart. Only its being 0 matters."""
        for node in walk([root], known=self._tangents, leaf=lambda n: n not in self.moving):
            slopes = [self._tangents.get(arg, ZERO) for arg in node.args]
            if node not in self.moving:
                tangent = ZERO
            elif node.op == "input":
                tangent = 1 + summed(PI**i * g.index(axis) for i, axis in enumerate(node.attr.axes))
            elif isinstance(node.attr, Dim):
                tangent = g.total(summed(map(g.absolute, slopes)), node.attr) / PI
            elif node.op == "where":
                tangent = g.where(node.args[0], *slopes[1:])
            else:
                tangent = summed(slope * partial for slope, partial in zip(slopes, partials(node)) if slope is not ZERO)
            self._tangents[node] = tangent
        return self._tangents[root]

    def _flatness(self, x: Node) -> Node:
        tangent = self._tangent(x)
        return FALSE if bounds(tangent).least > 0 else g.equal(tangent, 0)

    def _crossing(self, x: Node) -> Node:
        return g.both(_tie(x), g.negate(self._is_flat(x)))

    def _is_linear(self, x: Node) -> bool:
        """Piecewise so, which makes it constant nearby wherever it is flat."""
        for node in self.moving.intersection(walk([x], leaf=lambda n: n not in self.moving)):
            powers = [n for arg, n in zip(node.args, node.attr) if arg in self.moving] if node.op == "mul" else None
            if node.op not in _PIECEWISE_LINEAR and powers != [1]:
                return False
        return True

    def _distrust(self, x: Node, condition: Node) -> None:
        if condition is not FALSE:
            doubt = g.kink(g.both(_tie(x), condition), _tie(x))
            self.doubt = g.either(self.doubt, g.anywhere(doubt, x.axes if self._mixes(x) else ()))

    def _mixes(self, x: Node) -> bool:
        """Whether the other elements of its row move a switch too."""
        return bool(x.axes) and any(_is_along(node, x.axes) for node in self.moving.intersection(walk([x])))

    def _meeting(self, x: Node, others: Sequence[Node]) -> Node:
        """The condition that another switch crosses 0."""
        if len(others) <= _MOST_COMPARED:
            others = [y for y in others if not any(bounds(at_zero(*pair)).least for pair in ((x, y), (y, x)))]
        return g.either(*(self._crosses(y) for y in others if y is not x))

    def _is_rough(self, x: Node) -> Node:
        """The condition that a switch is infinitely steep, or that a maximum of many in it has a tie."""
        parts = [node for node in walk([x], leaf=lambda n: n not in self.moving) if node in self.moving]
        is_steep = any(node.op in _STEEP for node in parts)
        tied = (g.anywhere(tie, tie.axes - x.axes) for tie in map(_is_shared, parts))
        return g.either(*tied, g.negate(g.less(g.absolute(self._tangent(x)), INF)) if is_steep else FALSE)

    def _borders(self) -> list[Node]:
        """What a root, a power or a logarithm in every branch takes: the formula ends where that crosses 0."""
        always = walk(self.outputs, leaf=lambda node: _is_opaque(node) or node.op == "where")
        ending = (node.args[0] for node in always if node.op in ("log", "root", "power") and node in self.moving)
        unsigned = (x for x in ending if x in self.moving and not bounds(x).least)
        return [x for x in dict.fromkeys(unsigned) if self.switches.keys().isdisjoint(walk([x]))]

    def _find_doubts(self, order: Sequence[Node]) -> None:
        """A decision on the result of another, and a switch that may only touch 0, or end there."""
        if borders := self._borders():
            for x in dict.fromkeys(x for node, (x, _) in self.switches.items() if node not in self.touched):
                own = (y for y in borders if y.axes <= x.axes and not bounds(at_zero(y, x)).least)
                self._distrust(x, g.both(g.negate(self._is_flat(x)), g.either(*map(self._crosses, own))))
        beneath: dict[Node, tuple[Node, ...] | None] = {}  # the switches, unless they are many
        crossed: dict[Node, Node] = {}
        for node in order:
            operands = () if isinstance(node.attr, Dim) or _is_opaque(node) else node.args
            each = [beneath[arg] for arg in operands]
            inner = None if None in each else tuple(dict.fromkeys(x for xs in each for x in xs or ()))
            crossed[node] = g.either(*(crossed[arg] for arg in operands))
            for arg in node.args if node in self.moving and _is_shared(node) is not FALSE else ():
                wins = g.both(crossed[arg], g.equal(arg, node), _is_shared(node))
                self.doubt = g.either(self.doubt, g.kink(wins, crossed[arg]))
            if node.op in _STEEP and crossed[node] is not FALSE and any(n.op in EXTREMES for n in walk([node])):
                is_vertical = g.equal(g.absolute(partials(node)[0]), INF)  # so one side may have no value
                self.doubt = g.either(self.doubt, g.kink(g.both(crossed[node], is_vertical), crossed[node]))
            if node in self.switches:
                x = self.switches[node][0]
                self._distrust(x, crossed[node] if inner is None else self._meeting(x, inner))
                if node.op in STEPS and self._is_flat(x) is not FALSE and not self._is_linear(x):
                    self._distrust(x, self._is_flat(x))
                if inner and x in inner and any(part.op == "floor" for part in walk([x])):  # the gap itself jumps
                    self._distrust(x, self._crosses(x))
                if node.op in STEPS and self._mixes(x):
                    self._distrust(x, TRUE)  # some elements of the row may take it through 0, and others not
                self._distrust(x, self._is_rough(x))
                crossed[node], inner = g.either(crossed[node], self._crosses(x)), None if inner is None else (*inner, x)
            beneath[node] = inner if inner is not None and len(inner) <= _MOST_COMPARED else None

    # The means.

    def _around(self, decision: Node, operands: Sequence[Node]) -> Node:
        """A tie that is no border counts only where it holds all around the point."""
        x, orientation = self.switches[decision]
        beside = held(Node(decision.op, tuple(operands)), orientation * (bounds(x).sign or 1))
        stays = g.kink(g.both(_tie(x), self._is_flat(x)), _tie(x))
        if decision.op not in RELATIONS:
            return g.where(stays, g.rebuild(decision, operands), beside)
        return g.both(beside, g.negate(stays)) if decision.op == "less" else g.either(beside, stays)

    def _rebuilt(self, node: Node, operands: Sequence[Node]) -> Node:
        return self._around(node, operands) if node in self.touched else g.rebuild(node, operands)

    def _region(self, root: Node, x: Node) -> list[Node]:
        """What one element of the root is made of, down to the operations along the switch's axes."""
        return walk([root], leaf=lambda n: _is_opaque(n) or _is_along(n, x.axes))

    def _beside(self, root: Node, x: Node, side: int, leaf: Callable[[Node], Node]) -> Node:
        done: dict[Node, Node] = {}
        for node in self._region(root, x):
            if node.op == "kink":
                done[node] = FALSE if node.args[1] is _tie(x) else node
            elif not node.args or _is_opaque(node) or _is_along(node, x.axes):
                done[node] = leaf(node)
            elif node in self.switches and self.switches[node][0] is x:
                operands = tuple(done[arg] for arg in node.args)
                done[node] = held(Node(node.op, operands), side * self.switches[node][1])
            else:
                done[node] = self._rebuilt(node, [done[arg] for arg in node.args])
        return done[root]

    def _mean(self, root: Node, x: Node, smooth: dict[Node, Node]) -> tuple[Node, Node]:
        """The condition of a kink at this switch, and the formula's mean there."""

        def marked(leaf: Node) -> Node:
            """So that the adjoints of the mean mix with no others."""
            return Node("apart", (smooth[leaf],)) if leaf in self.moving else leaf

        sides = [self._beside(root, x, side, lambda leaf: leaf) for side in (1, -1)]
        jump = sides[0] - sides[1]
        if {*sides} & {INF, -INF, NAN} or bounds(jump).least > 0:
            return FALSE, root
        size = summed(abs(scale) * g.absolute(term) for scale, term in terms(jump))
        meets = TRUE if jump is ZERO else g.both(g.at_most(g.absolute(jump), _SAME * size), g.less(size, INF))
        self._distrust(x, FALSE if jump is ZERO else g.isnan(jump))
        if self.every_order and at_zero(jump, x) is not ZERO:  # a factor may close a jump at this point alone
            self._distrust(x, g.equal(size, 0))
        if any(node.op in ("floor", "sign") and own is x for node, (own, _) in self.switches.items()):
            for node in walk(sides, known=set(walk([root]))):  # a step may land on another tie
                if (y := gap(node)) and self.moving.intersection(inputs([y])):
                    self._distrust(x, g.anywhere(_tie(y), y.axes - x.axes))
        above, below = (self._beside(root, x, side, marked) for side in (1, -1))
        return g.kink(g.both(self._crosses(x), meets), _tie(x)), (above + below) / 2

    def _with_means(self, root: Node, smooth: dict[Node, Node], axis: Dim | None) -> Node:
        """For an output, or for the operand of an operation along an axis."""
        result, order = smooth[root], walk([root], leaf=_is_opaque)
        needed = [n for n in order if n in self.switches and n not in self.touched]
        needed = [n for n in needed if self.every_order or n.op in (*STEPS, "atan2")]
        others = list(dict.fromkeys(self.switches[n][0] for n in order if n in self.switches))
        for x in dict.fromkeys(self.switches[n][0] for n in order if n in self.touched and n.op == "sign"):
            self._distrust(x, g.both(g.negate(self._is_flat(x)), self._meeting(x, others)))
        switches = [x for x in dict.fromkeys(self.switches[n][0] for n in needed) if axis is None or axis in x.axes]
        for x in switches:
            if len(switches) * len(order) > _MOST_WORK and len(switches) > 2:
                self._distrust(x, g.negate(self._is_flat(x)))
                continue
            present = dict.fromkeys(self.switches[n][0] for n in self._region(root, x) if n in self.switches)
            if x in present:
                condition, mean = self._mean(root, x, smooth)
                result = g.where(condition, mean, result)
                if len(present) > 1:
                    self._distrust(x, g.both(g.negate(self._is_flat(x)), self._meeting(x, list(present))))
        return result

    def _jumps(self, original: Node, smooth: Node) -> Node:
        """The condition that an element jumps at a lone point. If the others move it too, that is doubted."""
        region = walk([original], leaf=lambda node: _is_opaque(node) or isinstance(node.attr, Dim))
        tie = g.either(*(_tie(self.switches[x][0]) for x in region if x in self.touched and x.op in STEPS and x.axes))
        jumps = g.kink(g.both(tie, g.negate(g.equal(original, smooth))), tie)
        if any(isinstance(node.attr, Dim) for node in self.moving.intersection(region)):
            self.doubt = g.either(self.doubt, g.anywhere(jumps, jumps.axes))
        return jumps

    def _operand(self, original: Node, smooth: dict[Node, Node], axis: Dim) -> Node:
        """Of an operation along an axis. An element that jumps has the slope around it; the others feel its value."""
        around = self._with_means(original, smooth, axis)
        if (jumps := self._jumps(original, around)) is FALSE:
            return around
        is_lost = g.both(jumps, g.negate(g.less(g.absolute(around), INF)))  # no finite step leads back to its value
        self.doubt = g.either(self.doubt, g.anywhere(is_lost, [axis]))
        return around + g.frozen(g.where(jumps, g.grouped(original) - around, 0))

    def _smoothed(self, outputs: Sequence[Node], order: Sequence[Node]) -> list[Node]:
        smooth: dict[Node, Node] = {}
        for node in order:
            if _is_opaque(node):
                smooth[node] = node
            elif isinstance(node.attr, Dim) and node.op != "any":
                smooth[node] = g.rebuild(node, [self._operand(arg, smooth, node.attr) for arg in node.args])
            else:
                smooth[node] = self._rebuilt(node, [smooth[arg] for arg in node.args])
                if node.op in STEPS and any(smooth[arg] is not arg for arg in node.args) and (x := gap(node)):
                    self._distrust(switch(x)[0], TRUE)  # the guards of a step do not know it on other operands
        for output in outputs:
            self._jumps(output, smooth[output])
        return [self._with_means(output, smooth, None) for output in outputs]
