"""The one node type, with the sums and products that keep it canonical.

Equal expressions are the same object, so sharing a subexpression costs nothing. A sum holds a rational
coefficient per term and a product an integer exponent per factor, so like terms collect as they meet.
"""

from __future__ import annotations

import weakref
import zlib
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, TypeAlias

from ..runtime.locks import shared_state
from .interval import Interval

Operand: TypeAlias = "Node | Fraction | int | float"

# Operations whose `attr` is an axis that their result no longer has.
REDUCTIONS = frozenset({"sum", "product", "amax", "amin", "any", "logsumexp", "gather", "contract"})
NUMBERS = ("const", "irrational")
# Longer sums and products stay nested, which keeps a chain of them linear in size.
flatten_limit = ContextVar("flatten_limit", default=64)
SHALLOW = 4  # the limit for a large formula, whose every node would else cost as much as a long sum


@contextmanager
def shallow() -> Iterator[None]:
    token = flatten_limit.set(SHALLOW)
    try:
        yield
    finally:
        flatten_limit.reset(token)


class Dim(NamedTuple):
    """A named axis. Its size is a number, or the name of one that is known at call time."""

    name: str
    size: str | int


class Input(NamedTuple):
    """An argument, read along `axes`."""

    name: str
    axes: tuple[Dim, ...]
    domain: Interval
    whole: bool = False  # whether it is declared to be a whole number


class Polynomial(NamedTuple):
    """Fitted coefficients for each dtype, lowest order first, and the values that they give where they are used."""

    single: tuple[float, ...]
    double: tuple[float, ...]
    image: Interval


class Node:
    """An immutable, interned operation on other nodes."""

    __slots__ = ("__weakref__", "args", "attr", "axes", "bounds", "op", "order")
    _interned: ClassVar[weakref.WeakValueDictionary[tuple, Node]] = weakref.WeakValueDictionary()

    op: str
    args: tuple[Node, ...]
    attr: Any
    axes: frozenset[Dim]
    order: tuple[int, str, int]  # depth, name, digest: the same in every process
    bounds: Interval | None  # filled in by `ranges.bounds`

    def __new__(cls, op: str, args: tuple[Node, ...] = (), attr: Any = None) -> Node:
        if (node := cls._interned.get((op, args, attr))) is not None:
            return node
        node = object.__new__(cls)
        node.op, node.args, node.attr, node.bounds = op, args, attr, None
        own = attr.axes if op == "input" else (attr,) if op == "index" else ()
        node.axes = frozenset(own).union(*(a.axes for a in args))
        if op in REDUCTIONS:
            node.axes -= {attr}
        digest = hash((zlib.crc32(f"{op}{_stable(attr)}".encode()), *(a.order[2] for a in args)))
        depth = 1 + max(a.order[0] for a in args) if args else int(op != "const")
        node.order = (depth, attr.name if op == "input" else "", digest)
        with shared_state:
            return cls._interned.setdefault((op, args, attr), node)

    def __reduce__(self) -> tuple:
        return _from_table, (table([self])[0],)

    def __repr__(self) -> str:
        return f"<{self.op} {self.attr}>" if self.attr is not None else f"<{self.op}>"

    def __add__(self, other: Operand) -> Node:
        return add([(1, self), (1, lift(other))])

    def __sub__(self, other: Operand) -> Node:
        return add([(1, self), (-1, lift(other))])

    def __rsub__(self, other: Operand) -> Node:
        return lift(other) - self

    def __neg__(self) -> Node:
        return add([(-1, self)])

    def __mul__(self, other: Operand) -> Node:
        return mul([(self, 1), (lift(other), 1)])

    def __truediv__(self, other: Operand) -> Node:
        return mul([(self, 1), (lift(other), -1)])

    def __rtruediv__(self, other: Operand) -> Node:
        return lift(other) / self

    def __pow__(self, exponent: int) -> Node:
        return mul([(self, exponent)])

    __radd__, __rmul__ = __add__, __mul__


def _stable(attr: Any) -> str:
    """Text for an attribute. Rationals go by their hash, as they can be too long to print."""
    if isinstance(attr, tuple):
        return ",".join(map(_stable, attr))
    return f"{hash(abs(attr))} {attr < 0} {attr.numerator.bit_length()}" if isinstance(attr, Fraction) else str(attr)


def const(value: Fraction | int | float) -> Node:
    return Node("const", attr=Fraction(value))


def lift(value: Operand) -> Node:
    return value if isinstance(value, Node) else const(value)


ZERO, ONE = const(0), const(1)
PI, INF, NAN = Node("pi"), Node("inf"), Node("nan")
TRUE, FALSE = Node("true"), Node("false")


def terms(node: Node) -> list[tuple[Fraction, Node]]:
    """Any node as a sum: (coefficient, term) pairs, with ONE as the constant's term."""
    if node.op == "const":
        return [(node.attr, ONE)] if node.attr else []
    return list(zip(node.attr, node.args)) if node.op == "add" else [(Fraction(1), node)]


def factors(node: Node) -> tuple[Fraction, list[tuple[Node, int]]]:
    """Any node as a product: its coefficient and (base, exponent) pairs."""
    if node.op == "const":
        return node.attr, []
    scale = Fraction(1)
    if node.op == "add" and len(node.args) == 1:
        scale, node = node.attr[0], node.args[0]
    return scale, list(zip(node.args, node.attr)) if node.op == "mul" else [(node, 1)]


def add(pairs: Iterable[tuple[Fraction | int, Node]]) -> Node:
    """A sum. A coefficient other than 1 or -1 is not distributed, which would move a root."""
    collected: dict[Node, Fraction] = {}
    pending = list(pairs)
    while pending:
        scale, node = pending.pop()
        count = len(node.args)
        if node.op == "const":
            collected[ONE] = collected.get(ONE, 0) + scale * node.attr
        elif node.op == "add" and (count == 1 or (abs(scale) == 1 and count <= flatten_limit.get())):
            pending += [(scale * c, term) for c, term in terms(node)]
        else:
            collected[node] = collected.get(node, Fraction(0)) + scale
    kept = sorted((node for node in collected if collected[node]), key=lambda n: n.order)
    if not kept or kept == [ONE]:
        return const(collected.get(ONE, 0))
    if len(kept) == 1 and collected[kept[0]] == 1:
        return kept[0]
    return Node("add", tuple(kept), tuple(collected[node] for node in kept))


def mul(pairs: Iterable[tuple[Node, int]]) -> Node:
    """A product of integer powers. A root's whole powers turn into its radicand."""
    scale = Fraction(1)
    collected: dict[Node, int] = {}
    pending = list(pairs)
    while pending:
        node, exponent = pending.pop()
        if node is ZERO and exponent < 0:
            node, exponent = INF, 1
        coefficient, parts = factors(node)
        if len(parts) > flatten_limit.get():  # with its coefficient, which might else grow past the float range
            coefficient, parts = Fraction(1), [(node, 1)]
        scale *= coefficient**exponent
        for base, power in parts:
            total = collected[base] = collected.get(base, 0) + power * exponent
            if base.op == "root" and (whole := int(total / base.attr)):
                collected[base] -= whole * base.attr
                pending.append((base.args[0], whole))
    kept = sorted((base for base in collected if collected[base]), key=lambda n: n.order)
    if not scale or not kept:
        return const(scale)
    exponents = tuple(collected[base] for base in kept)
    product = kept[0] if exponents == (1,) else Node("mul", tuple(kept), exponents)
    return product if scale == 1 else add([(scale, product)])


def summed(nodes: Iterable[Node]) -> Node:
    return add((1, node) for node in nodes)


def walk(roots: Iterable[Node], known: Container[Node] = (), leaf: Callable | None = None) -> list[Node]:
    """Every node under `roots`, operands first. Skips `known` nodes and does not enter a `leaf`."""
    order: list[Node] = []
    seen: set[Node] = set()
    stack = [(root, False) for root in reversed(list(roots))]
    while stack:
        node, ready = stack.pop()
        if ready:
            order.append(node)
        elif node not in seen and node not in known:
            seen.add(node)
            stack.append((node, True))
            if not (leaf and leaf(node)):
                stack += [(arg, False) for arg in reversed(node.args)]
    return order


def table(roots: Sequence[Node]) -> tuple[list[tuple[str, Any, list[int]]], list[int]]:
    """A graph as flat rows that name their operands by number, and the numbers of the roots."""
    number = {node: i for i, node in enumerate(walk(roots))}
    rows = [(node.op, node.attr, [number[arg] for arg in node.args]) for node in number]
    return rows, [number[root] for root in roots]


def _from_table(rows: Iterable[tuple[str, Any, list[int]]]) -> Node:
    nodes: list[Node] = []
    for op, attr, args in rows:
        nodes.append(Node(op, tuple(nodes[i] for i in args), attr))
    return nodes[-1]


def inputs(roots: Iterable[Node]) -> list[Node]:
    return sorted((node for node in walk(roots) if node.op == "input"), key=lambda n: n.order)


def in_order(axes: Iterable[Dim]) -> list[Dim]:
    return sorted(axes, key=lambda axis: axis.name)
