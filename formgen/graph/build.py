"""Constructors for everything but sums and products, and the rebuilding of a graph."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction

from .interval import Interval
from .node import FALSE, ONE, TRUE, ZERO, Dim, Node, Operand, add, const, flatten_limit, in_order, lift, mul, walk


def function(op: str) -> Callable[..., Node]:
    return lambda *args: Node(op, tuple(map(lift, args)))


exp, expm1, log, log1p = map(function, ("exp", "expm1", "log", "log1p"))
sin, cos, tan, sinpi, cospi = map(function, ("sin", "cos", "tan", "sinpi", "cospi"))
asin, acos, atan, atan2 = map(function, ("asin", "acos", "atan", "atan2"))
sinh, cosh, tanh = map(function, ("sinh", "cosh", "tanh"))
asinh, acosh, atanh = map(function, ("asinh", "acosh", "atanh"))
erf, erfc, erfcx, erfinv, erfcinv = map(function, ("erf", "erfc", "erfcx", "erfinv", "erfcinv"))
gamma, lgamma, absolute, sign, floor = map(function, ("gamma", "lgamma", "absolute", "sign", "floor"))
sigmoid, softplus, logaddexp, hypot, erf_between = map(
    function, ("sigmoid", "softplus", "logaddexp", "hypot", "erf_between")
)
log1mexp, log_half_erfc, frozen, isnan = map(function, ("log1mexp", "log_half_erfc", "frozen", "isnan"))


def root(x: Operand, degree: int) -> Node:
    return Node("root", (lift(x),), degree)


def sqrt(x: Operand) -> Node:
    return root(x, 2)


def power(base: Operand, exponent: Operand) -> Node:
    """A power. Small rational exponents become roots and products."""
    base, exponent = lift(base), lift(exponent)
    if exponent.op == "const":
        p, q = exponent.attr.as_integer_ratio()
        if q <= 4 and abs(p) < 2**31:
            return (root(base, q) if q > 1 else base) ** p
    return Node("power", (base, exponent))


def polygamma(x: Node, order: int) -> Node:
    return Node("polygamma", (x,), order)


def weighted(weight: Node, x: Node) -> Node:
    """weight * x, which is 0 for a zero weight even where x is infinite."""
    return weight * x if "const" in (weight.op, x.op) else Node("weighted", (weight, x))


def within(x: Node, bounds: Interval) -> Node:
    """x, known to lie in `bounds`. Sums and products around it leave it whole."""
    return Node("within", (x,), bounds)


def grouped(x: Node) -> Node:
    """x in parentheses: computed by itself, whatever it is added to or multiplied by."""
    return within(x, Interval()) if x.op in ("add", "mul") else x


def _symmetric(op: str, operands: Iterable[Operand], empty: Node = ZERO) -> Node:
    flat = (
        arg
        for node in map(lift, operands)
        for arg in (node.args if node.op == op and len(node.args) <= flatten_limit.get() else (node,))
    )
    args = sorted(set(flat), key=lambda n: n.order)
    return Node(op, tuple(args)) if len(args) > 1 else args[0] if args else empty


def maximum(*operands: Operand) -> Node:
    return _symmetric("maximum", operands)


def minimum(*operands: Operand) -> Node:
    return _symmetric("minimum", operands)


def _relation(op: str, holds: Callable[[Fraction, Fraction], bool]) -> Callable[[Operand, Operand], Node]:
    def relate(left: Operand, right: Operand) -> Node:
        a, b = lift(left), lift(right)
        if a.op == b.op == "const":
            return TRUE if holds(a.attr, b.attr) else FALSE
        return Node(op, (a, b))

    return relate


less = _relation("less", Fraction.__lt__)
at_most = _relation("at_most", Fraction.__le__)
equal = _relation("equal", Fraction.__eq__)


def both(*conditions: Node) -> Node:
    return FALSE if FALSE in conditions else _symmetric("and", set(conditions) - {TRUE}, TRUE)


def either(*conditions: Node) -> Node:
    return TRUE if TRUE in conditions else _symmetric("or", set(conditions) - {FALSE}, FALSE)


def conjuncts(condition: Node) -> set[Node]:
    return set(condition.args) if condition.op == "and" else {condition}


def negate(condition: Node) -> Node:
    if condition in (TRUE, FALSE):
        return FALSE if condition is TRUE else TRUE
    return condition.args[0] if condition.op == "not" else Node("not", (condition,))


def where(condition: Node, then: Operand, otherwise: Operand) -> Node:
    a, b = lift(then), lift(otherwise)
    if condition.op == "not":
        condition, a, b = condition.args[0], b, a
    a, b = (n.args[i] if n.op == "where" and n.args[0] is condition else n for i, n in ((1, a), (2, b)))
    if condition is TRUE or a is b:
        return a
    return b if condition is FALSE else Node("where", (condition, a, b))


def kink(condition: Node, border: Node) -> Node:
    """A condition that can hold only on a border, so that code for ordinary data may leave it out."""
    return FALSE if FALSE in (condition, border) else Node("kink", (condition, border))


def void(x: Node, condition: Node) -> Node:
    """x, with NaN where the condition holds. That sends an element down the careful path."""
    return x if condition is FALSE else Node("void", (x, condition))


def size(axis: Dim) -> Node:
    return const(axis.size) if isinstance(axis.size, int) else Node("size", attr=axis.size)


def index(axis: Dim) -> Node:
    return Node("index", attr=axis)


def reduce(op: str, x: Node, axis: Dim) -> Node:
    """An operation along an axis, which x need not have."""
    if op == "any" and x.op == "or" and len(kinds := {part.axes for part in x.args}) > 1:
        return either(*(reduce(op, either(*(p for p in x.args if p.axes == axes)), axis) for axes in kinds))
    if op == "any" and x.op == "and" and (fixed := [part for part in x.args if axis not in part.axes]):
        return both(*fixed, reduce(op, both(*set(x.args) - set(fixed)), axis))
    if axis in x.axes:
        return Node(op, (x,), axis)
    if op in ("any", "amax", "amin"):
        return x
    n = size(axis)
    repeated = {"sum": x * n, "product": power(x, n), "logsumexp": x + log(n)}
    return {**repeated, "softmax": ONE / n, "log_softmax": -log(n)}[op]


def total(x: Node, *axes: Dim) -> Node:
    for axis in axes:
        x = reduce("sum", x, axis)
    return x


def anywhere(condition: Node, axes: Iterable[Dim]) -> Node:
    for axis in in_order(axes):
        condition = reduce("any", condition, axis)
    return condition


_CONSTRUCTORS: dict[str, Callable[..., Node]] = {
    "power": power,
    "weighted": weighted,
    "maximum": maximum,
    "minimum": minimum,
    "less": less,
    "at_most": at_most,
    "equal": equal,
    "and": both,
    "or": either,
    "not": negate,
    "where": where,
    "kink": kink,
    "void": void,
}


def rebuild(node: Node, args: Sequence[Node]) -> Node:
    """The same operation on other operands."""
    if tuple(args) == node.args:
        return node
    if node.op == "add":
        return add(zip(node.attr, args))
    if node.op == "mul":
        return mul(zip(args, node.attr))
    if isinstance(node.attr, Dim) and len(args) == 1:
        return reduce(node.op, args[0], node.attr)
    return _CONSTRUCTORS[node.op](*args) if node.op in _CONSTRUCTORS else Node(node.op, tuple(args), node.attr)


def transform(roots: Sequence[Node], change: Callable[[Node], Node], leaf: Callable | None = None) -> list[Node]:
    """Rebuild from the inputs up, passing each rebuilt node through `change`. A `leaf` stays as it is."""
    done: dict[Node, Node] = {}
    for node in walk(roots, leaf=leaf):
        done[node] = node if leaf and leaf(node) else change(rebuild(node, [done[arg] for arg in node.args]))
    return [done[node] for node in roots]


def substitute(node: Node, replacements: Mapping[Node, Node]) -> Node:
    done: dict[Node, Node] = {}
    for part in walk([node], known=replacements):
        done[part] = rebuild(part, [replacements.get(arg) or done[arg] for arg in part.args])
    return replacements.get(node) or done[node]


def without_voids(roots: Sequence[Node]) -> tuple[list[Node], Node]:
    """The graphs as if nothing in them were doubted, and the condition that something is."""
    doubts = [node.args[1] for node in walk(roots) if node.op == "void"]
    if not doubts:
        return list(roots), FALSE
    *bare, doubt = transform([*roots, either(*doubts)], lambda node: node.args[0] if node.op == "void" else node)
    return bare, doubt


def rename_axes(node: Node, names: Mapping[Dim, Dim]) -> Node:
    """Rename axes all at once, bound ones too."""
    done: dict[Node, Node] = {}
    for part in walk([node]):
        attr = part.attr
        if part.op == "input":
            attr = attr._replace(axes=tuple(names.get(axis, axis) for axis in attr.axes))
        elif isinstance(attr, Dim):
            attr = names.get(attr, attr)
        done[part] = rebuild(Node(part.op, part.args, attr), [done[arg] for arg in part.args])
    return done[node]
