"""A network in, the formulas between its matrix products out. Each is a small program, and equal ones are the same.

A region keeps only the axes that it works along. The others are its batch.
"""

import heapq
import math
from collections.abc import Container, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from ..graph.build import grouped
from ..graph.inlining import inlined
from ..graph.interval import REALS
from ..graph.lowering import CONDITIONS, split_product
from ..graph.node import ZERO, Dim, Input, Node, add, factors, in_order, inputs, mul, terms, walk
from ..graph.ranges import bounds
from ..language.program import Program, input_node
from ..runtime.signature import Argument, Domain, Signature

_MOST_ARGUMENTS, _MOST_AXES = 5, 2  # past these, a region is cut further
_MOST_CUTS = 16  # the places that are tried for that
# A region of numbers is searched along this axis, which keeps guards from firing by chance among many elements.
ELEMENTS = Dim("element", 1)
_CHOOSING = {"where", "maximum", "minimum", "amax", "amin", "absolute", "within", *CONDITIONS}


def _is_lookup(total: Node) -> bool:
    body, position = total.args[0], Node("index", attr=total.attr)
    return body.op == "where" and body.args[2] is ZERO and body.args[0].op == "equal" and position in body.args[0].args


@lru_cache(4096)
def operands_of_product(node: Node) -> tuple[Node, ...]:
    """The factors of a matrix product, or the table of a lookup. Any other node has none."""
    if node.op != "sum":
        return ()
    body = node.args[0]
    parts = [x for base, _ in factors(body)[1] for x in (base.args if base.op == "weighted" else [base])]
    if (pair := split_product(mul((x, 1) for x in parts))) and all(node.attr in x.axes for x in pair):
        return tuple(parts)
    if _is_lookup(node):
        choice, table = body.args[:2]
        return (table,) if table.op == "input" or not choice.axes <= table.axes else ()
    return ()


@dataclass(frozen=True)
class Region:
    root: Node
    program: Program
    arguments: tuple[Node, ...]  # what each argument of the program is in the network
    axes: dict[Dim, Dim]  # and each of its axes


class _Cone:
    """What a root is computed from, down to the products, the inputs and the nodes that are `cut`."""

    def __init__(self, root: Node, cut: Container[Node] = ()) -> None:
        def is_end(node: Node) -> bool:
            return node.op == "input" or bool(operands_of_product(node)) or (node in cut and node is not root)

        order = walk([root], leaf=is_end)
        self.root, self.inner = root, [node for node in order if node.args and not is_end(node)]
        self.axes = in_order({node.attr for node in order if isinstance(node.attr, Dim) and not is_end(node)})
        own = {axis.size for axis in self.axes}
        self.ends = [node for node in order if is_end(node) or (node.op == "size" and node.attr not in own)]
        self.arguments = self._joined()

    def _joined(self) -> dict[Node, Node]:
        """Ends that are only added, in one proportion, as a bias is, make one argument. The first stands for it."""
        groups: dict[object, list[tuple[Fraction, Node]]] = {}
        used: dict[Node, list[Node]] = {end: [] for end in self.ends}
        for node in self.inner:
            for end in used.keys() & node.args:
                used[end].append(node)
        for end, users in used.items():
            scales = [user.attr[user.args.index(end)] for user in users if user.op == "add"]
            if users and len(scales) == len(users):
                groups.setdefault((*users, *(x / scales[0] for x in scales)), []).append((scales[0], end))
            else:
                groups[end] = [(Fraction(1), end)]
        return {each[0][1]: grouped(add((x / each[0][0], end) for x, end in each)) for each in groups.values()}

    @property
    def is_small(self) -> bool:
        return len(self.arguments) <= _MOST_ARGUMENTS and len(self.axes) <= _MOST_AXES

    def written(self, stand_ins: dict[Node, Node], axes: dict[Dim, Dim]) -> Node:
        return inlined([self.root], dict.fromkeys(self.ends, ZERO) | stand_ins, axes)[0]


def _domain(x: Node) -> Domain:
    """An input's own. Of anything else only the sign is kept, so that more regions are equal."""
    if x.op == "input":
        return Domain(x.attr.domain.lo, x.attr.domain.hi, integers=x.attr.whole)
    if x.op == "size":
        return Domain(1, bounds(x).hi, integers=True)
    return Domain(0 if bounds(x).lo >= 0 else -math.inf, 0 if bounds(x).hi <= 0 else math.inf)


def _rounds(node: Node) -> bool:
    """Whether a node does more than choose among its operands or scale one."""
    if node.op == "sum":
        return not _is_lookup(node)
    return bool(node.args) and node.op not in _CHOOSING and (node.op != "add" or len(node.args) > 1)


def _region(cone: _Cone, moving: Container[str]) -> Region | None:
    """None if only one operation in it rounds, since each is stable by itself."""
    sizes = list(dict.fromkeys(axis.size for axis in cone.axes))
    axes = {
        axis: Dim(f"k{i}", axis.size if isinstance(axis.size, int) else f"n{sizes.index(axis.size)}")
        for i, axis in enumerate(cone.axes)
    }

    def along(x: Node) -> tuple[Dim, ...]:
        return tuple(new for old, new in axes.items() if old in x.axes) if axes else (ELEMENTS,)

    def role(end: Node) -> tuple:
        """The same for the corresponding arguments of two equal regions."""
        marks = {x: Node("input", attr=Input(str(x is end), along(y), REALS)) for x, y in cone.arguments.items()}
        return cone.written(marks, axes).order

    declared, stand_ins = [], {}
    for i, end in enumerate(sorted(cone.arguments, key=role)):
        x = cone.arguments[end]
        is_data = not any(leaf.attr.name in moving for leaf in inputs([x]))
        declared.append(Argument(f"x{i}", tuple(axis.name for axis in along(x)), _domain(x), is_data=is_data))
        stand_ins[end] = input_node(declared[-1], along(x))
    output, back = cone.written(stand_ins, axes), {new: old for old, new in axes.items()} or {ELEMENTS: ELEMENTS}
    if sum(map(_rounds, walk([output]))) < 2:
        return None
    kept, counts = tuple(axis.name for axis in along(cone.root)), any(x.op == "index" for x in walk([output]))
    signature = Signature("region", tuple(declared), (kept,), dict(list(back)), counts=counts)
    return Region(cone.root, Program(signature, (output,)), tuple(cone.arguments[end] for end in stand_ins), back)


def _peeled(node: Node) -> Iterator[Node]:
    """The node, then without each of its parentheses and constant factors, and for a total, its sums over the batch."""
    is_total = not node.axes
    while True:
        yield node
        varying = [(base, n) for base, n in factors(node)[1] if base.op != "size"]
        is_summed = is_total and node.op == "sum" and not operands_of_product(node)
        if node.op == "within" or (is_summed and node.attr not in _Cone(node.args[0]).axes):
            node = node.args[0]
        elif len(varying) == 1 and varying[0][1] == 1 and varying[0][0] is not node:
            node = varying[0][0]
        else:
            return


def summand(node: Node) -> Node:
    return list(_peeled(node))[-1]


def _fitted(root: Node) -> _Cone:
    """A large region is cut at its totals, and then at the sum that leaves the most, such as a recurrent state."""
    if (whole := _Cone(root)).is_small:
        return whole
    totals = {node for node in whole.inner if node.op == "sum" and not node.axes}
    cone = _Cone(root, totals)
    sums = heapq.nlargest(_MOST_CUTS, (x for x in cone.inner if len(terms(x)) > 1), key=lambda x: x.order)
    options = [cone, *(_Cone(root, {*totals, x}) for x in sums)]
    return max((x for x in options if x.is_small), key=lambda x: len(x.inner), default=cone)


def regions(program: Program, output: Node) -> Iterator[list[Region]]:
    """Each region of one output. Elements that are summed come a second time with their sum."""
    moving = {program.signature.names[i] for i in program.signature.gradients.values()}
    pending, seen = [output, *(x for node in walk([output]) for x in operands_of_product(node))], set()
    while pending:
        *outer, root = _peeled(pending.pop())
        if root not in seen and (cone := _fitted(root)).inner and cone.ends:
            seen.add(root)
            pending += cone.ends
            sums = [_Cone(x, cone.ends) for x in outer if x.op == "sum" and not cone.axes]
            if region := _region(cone, moving):
                yield [region, *filter(None, (_region(x, moving) for x in sums[-1:]))]
